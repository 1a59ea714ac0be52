//! `tanks-online` and `tanks-ai`, for `play` and `run`.

use std::path::Path;
use std::time::{Duration, Instant};

use super::CliError;
use super::options::RunOptions;
use crate::arcade::tanks::protocol::RoomName;
use crate::base::{Outcome, TICKS_PER_SECOND, Ticks};
use crate::content::KeyScript;
use crate::online::tanks::Broker;
use crate::replay::Report;
use crate::worlds::{GameStateAgent, OnlineSetup, OnlineStatus, Profile, TankController};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
const NO_BROKER: &str = "no broker is named; add --broker amqp://user:password@host:5672";

/// The broker and room from the flags, or else from the settings. None if neither names a broker.
pub(super) fn online_setup(
    options: &RunOptions,
    controller: TankController,
    profile: &Profile,
) -> Result<Option<OnlineSetup>, CliError> {
    if options.has_local_run_flags() {
        return Err(CliError::Usage(
            "online the server sets the rules and there is no replay; leave out --record, \
             --seed, --difficulty, --hearts, --invincible, --give, --level, --wave and --waves",
        ));
    }
    let room = room(options, profile)?;
    let from_environment = || std::env::var("EAGLEKEEP_BROKER").ok().filter(|url| !url.is_empty());
    let broker = match options.broker.clone().or_else(from_environment) {
        Some(url) => Some(url.parse::<Broker>().map_err(CliError::Usage)?),
        None => profile.broker(),
    };
    let controller = if options.bot { TankController::Bot } else { controller };
    Ok(broker.map(|broker| OnlineSetup { broker, room, controller }))
}

pub(super) fn room(options: &RunOptions, profile: &Profile) -> Result<RoomName, CliError> {
    match options.room.as_deref().map(Path::to_string_lossy) {
        Some(name) => name.parse().or(Err(CliError::Usage("--room is room-1 to room-30"))),
        None => Ok(profile.tank_room()),
    }
}

/// Joins a round and plays it in real time: until the key script ends, or else the round.
pub(super) fn play_round(
    agent: &mut GameStateAgent,
    online_setup: Option<OnlineSetup>,
    keys: Option<&KeyScript>,
    max_ticks: Option<Ticks>,
) -> Result<Report, CliError> {
    agent.join_tanks(online_setup.ok_or(CliError::Runtime(NO_BROKER.into()))?);
    wait_until_connected(agent);
    let mut next_tick = Instant::now();
    let mut is_done = |agent: &GameStateAgent| {
        // Do not catch up after a stall, because the server would get all those ticks at once.
        next_tick = (next_tick + TICK).max(Instant::now());
        std::thread::sleep(next_tick.saturating_duration_since(Instant::now()));
        match agent.online_status() {
            Some(OnlineStatus::Joined(report)) => {
                max_ticks.is_some_and(|max| report.ticks >= max)
                    || (keys.is_none() && report.outcome != Outcome::Running)
            }
            Some(OnlineStatus::Connecting) => false,
            Some(OnlineStatus::Failed(_)) | None => true,
        }
    };
    if let Some(script) = keys {
        agent.play_key_script(script, is_done);
    } else {
        while !is_done(agent) {
            agent.tick();
        }
        if let Some(OnlineStatus::Joined(report)) = agent.online_status()
            && report.outcome != Outcome::Running
        {
            // The final screen appears a moment after the round ends, and a screenshot needs it.
            for _ in 0..TICKS_PER_SECOND {
                agent.tick();
            }
        }
    }
    // The keys may have ended just after asking for another round.
    wait_until_connected(agent);
    match agent.online_status() {
        Some(OnlineStatus::Joined(report)) => Ok(*report),
        Some(OnlineStatus::Failed(error)) => Err(CliError::Runtime(error.to_string())),
        Some(OnlineStatus::Connecting) | None => Ok(agent.report()),
    }
}

/// The connection attempt times out after a few seconds.
fn wait_until_connected(agent: &mut GameStateAgent) {
    while matches!(agent.online_status(), Some(OnlineStatus::Connecting)) && !agent.wants_to_quit()
    {
        std::thread::sleep(TICK);
        agent.tick();
    }
}
