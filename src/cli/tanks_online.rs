//! `tanks-online` and `tanks-ai`, for `play` and `run`.

use std::path::Path;
use std::time::{Duration, Instant};

use super::Failure;
use super::options::RunOptions;
use crate::arcade::tanks::protocol::RoomName;
use crate::base::{Outcome, TICKS_PER_SECOND, Ticks};
use crate::content::KeyScript;
use crate::online::tanks::Broker;
use crate::replay::Report;
use crate::worlds::{Bulletin, Driver, Entrant, GameStateAgent, Profile};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
const NO_BROKER: &str = "no broker is named; add --broker amqp://user:password@host:5672";

/// From the flags, or else the settings. None if neither names a broker.
pub(super) fn entrant(
    options: &RunOptions,
    driver: Driver,
    player: &Profile,
) -> Result<Option<Entrant>, Failure> {
    if options.changes_the_run() {
        return Err(Failure::Usage(
            "online the server sets the rules and there is no replay; leave out --record, \
             --seed, --difficulty, --hearts, --invincible, --give, --level, --wave and --waves",
        ));
    }
    let room = room(options, player)?;
    let from_environment = || std::env::var("EAGLEKEEP_BROKER").ok().filter(|url| !url.is_empty());
    let broker = match options.broker.clone().or_else(from_environment) {
        Some(url) => Some(url.parse::<Broker>().map_err(Failure::Usage)?),
        None => player.broker(),
    };
    let driver = if options.bot { Driver::Program } else { driver };
    Ok(broker.map(|broker| Entrant { broker, room, driver }))
}

pub(super) fn room(options: &RunOptions, player: &Profile) -> Result<RoomName, Failure> {
    match options.room.as_deref().map(Path::to_string_lossy) {
        Some(name) => name.parse().or(Err(Failure::Usage("--room is room-1 to room-30"))),
        None => Ok(player.tank_room()),
    }
}

/// Joins a round and plays it in real time: to the end of the keys or, with none, of the round.
pub(super) fn play_out(
    agent: &mut GameStateAgent,
    entrant: Option<Entrant>,
    keys: Option<&KeyScript>,
    most_ticks: Option<Ticks>,
) -> Result<Report, Failure> {
    agent.join_tanks(entrant.ok_or(Failure::Machine(NO_BROKER.into()))?);
    connect(agent);
    let mut due = Instant::now();
    let mut wait = |agent: &GameStateAgent| {
        // Time lost to a stall is not made up in a rush, which the server would see as one instant.
        due = (due + TICK).max(Instant::now());
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
        agent.bulletin()
    };
    let mut is_done = |agent: &GameStateAgent| match wait(agent) {
        Some(Bulletin::Joined(report)) => {
            most_ticks.is_some_and(|most| report.ticks >= most)
                || (keys.is_none() && report.outcome != Outcome::Running)
        }
        Some(Bulletin::Connecting) => false,
        Some(Bulletin::Failed(_)) | None => true,
    };
    match keys {
        Some(script) => agent.follow(script, is_done),
        None => {
            while !is_done(agent) {
                agent.tick();
            }
        }
    }
    // So that a screenshot has the final screen, which comes a moment after the round's end.
    if keys.is_none()
        && matches!(agent.bulletin(), Some(Bulletin::Joined(report)) if report.outcome != Outcome::Running)
    {
        for _ in 0..TICKS_PER_SECOND {
            agent.tick();
        }
    }
    // The keys may have ended just after asking for another round.
    connect(agent);
    match agent.bulletin() {
        Some(Bulletin::Joined(report)) => Ok(*report),
        Some(Bulletin::Failed(trouble)) => Err(Failure::Machine(trouble.to_string())),
        Some(Bulletin::Connecting) | None => Ok(agent.report()),
    }
}

/// The link gives up by itself after a few seconds.
fn connect(agent: &mut GameStateAgent) {
    while matches!(agent.bulletin(), Some(Bulletin::Connecting)) && !agent.wants_to_quit() {
        std::thread::sleep(TICK);
        agent.tick();
    }
}
