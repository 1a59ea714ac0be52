//! A run in progress, which records itself as it goes.

use super::file::RunResult;
use super::input_log::InputLog;
use super::{Content, Game, Replay, Report, build_names};
use crate::adventure::data::Maps;
#[cfg(native)]
use crate::base::HeroProgress;
use crate::base::{
    Assist, Daily, DailySource, Difficulty, Fingerprint, Input, MAX_HEARTS, MAX_RUN_TICKS, Mode,
    Order, Outcome, Setup, Simulation, TICKS_PER_SECOND, Ticks, Unranked,
};
use crate::content::{Problem, Problems, suggest};

pub(super) const CHECKPOINT_TICKS: Ticks = 10 * TICKS_PER_SECOND;
/// The cost of a tick with only the hero in it. Each enemy, shot or pickup adds 1.
pub(super) const EMPTY_TICK_COST: u64 = 10;

/// A game being played: content, a setup, and one input for each tick so far.
#[derive(Clone, Debug)]
pub struct Run {
    pub(crate) content: Content,
    pub(crate) setup: Setup,
    pub(crate) game: Game,
    ticks: Ticks,
    unranked: Option<Unranked>,
    is_invincible: bool,
    given_up: bool,
    inputs: InputLog,
    pub(super) checkpoints: Vec<Fingerprint>,
}

impl Run {
    /// Begins a run, unless the setup asks for a start that the content does not have.
    pub fn start(content: &Content, setup: Setup) -> Result<Self, Problems> {
        Ok(Self::begin(content.clone(), checked_setup(content, content.with_contest_terms(setup))?))
    }

    /// Begins a run on reloaded content. If the setup's room is gone, it starts at the entrance.
    pub(crate) fn begin_after_reload(content: &Content, setup: Setup) -> Self {
        let setup = build_names::without_unknown(content, content.with_contest_terms(setup));
        let room = if check_setup(content, &setup).is_ok() { setup.room } else { None };
        Self::begin(content.clone(), Setup { room, ..setup })
    }

    /// Begins a run with a setup that has already been checked.
    pub(crate) fn begin(content: Content, setup: Setup) -> Self {
        let game = Game::new(&content, &setup);
        let other_hearts = setup.hearts.is_some_and(|own| own != game.rules().default_hearts());
        let unranked = if setup.bot {
            Some(Unranked::Bot)
        } else if setup.invincible || other_hearts {
            Some(Unranked::Assist)
        } else if setup.daily.is_some_and(|daily| daily.source == DailySource::Practice) {
            Some(Unranked::Practice)
        } else {
            setup.has_custom_start(content.mode).then_some(Unranked::CustomStart)
        };
        Self {
            game,
            ticks: 0,
            unranked,
            is_invincible: setup.invincible,
            given_up: false,
            inputs: InputLog::default(),
            checkpoints: Vec::new(),
            content,
            setup,
        }
    }

    /// Plays one tick. A run that is over ignores it.
    pub fn step(&mut self, input: Input) {
        if self.was_ended() || !self.rules().accepts(input) {
            return;
        }
        // Record the input first, so that the replay of a crash includes the input that caused it.
        self.inputs.push(input);
        match input.order {
            Some(Order::EndRun) => self.given_up = true,
            Some(Order::Assist(assist)) => {
                self.unranked = self.unranked.or(Some(Unranked::Assist));
                if let Assist::Invincible(is_on) = assist {
                    self.is_invincible = is_on;
                    self.game.rules_mut().set_invincible(is_on);
                }
            }
            _ => {}
        }
        self.game.rules_mut().step(input);
        self.unranked = self.unranked.or(self.rules().unranked_by());
        self.ticks += 1;
        if self.ticks.is_multiple_of(CHECKPOINT_TICKS) {
            self.checkpoints.push(self.fingerprint());
        }
    }

    /// Whether the run is still going, won or lost.
    pub fn outcome(&self) -> Outcome {
        match self.rules().outcome() {
            Outcome::Running if self.was_ended() => Outcome::Lost,
            outcome => outcome,
        }
    }

    /// What a player could see of the run now.
    pub fn report(&self) -> Report {
        Report::of(self)
    }

    /// The run so far, as something that can be stored and played again.
    pub fn replay(&self) -> Replay {
        let (content, setup) = (self.content.clone(), self.setup.clone());
        let (inputs, checkpoints) = (self.inputs.clone(), self.checkpoints.clone());
        let result = RunResult::of(self);
        Replay { name: "replay".into(), content, setup, inputs, checkpoints, result, signed: None }
    }

    /// Whether the player or the time limit ended the run.
    fn was_ended(&self) -> bool {
        self.given_up || self.ticks >= MAX_RUN_TICKS
    }

    pub(crate) fn can_revive(&self) -> bool {
        self.rules().can_revive() && !self.was_ended()
    }

    pub(crate) fn mode(&self) -> Mode {
        self.content.mode
    }

    pub(crate) fn ticks(&self) -> Ticks {
        self.ticks
    }

    pub(crate) fn unranked(&self) -> Option<Unranked> {
        self.unranked
    }

    pub(crate) fn is_invincible(&self) -> bool {
        self.is_invincible
    }

    pub(crate) fn rules(&self) -> &dyn Simulation {
        self.game.rules()
    }

    #[cfg(test)]
    pub(crate) fn adventure(&self) -> &crate::adventure::rules::Adventure {
        self.game.try_as_adventure_ref().unwrap()
    }

    /// The setup for a new run that begins this room, wave or level again, on edited content.
    #[cfg(native)]
    pub(crate) fn restart_here(&self, edited: &Content) -> Setup {
        let setup = Setup { progress: Some(HeroProgress::default()), ..self.setup.clone() };
        match &self.game {
            Game::Adventure(game) => game.restart_here(&self.setup, edited.waves()),
            Game::Gauntlet(game) => Setup { level: game.chapter().try_into().ok(), ..setup },
            Game::Maze(_) | Game::Tanks(_) => setup,
        }
    }

    pub(super) fn fingerprint(&self) -> Fingerprint {
        let mut hash = Fingerprint::default();
        hash.numbers([self.ticks, self.rules().score(), self.rules().kills()]);
        self.rules().fingerprint(&mut hash);
        self.setup.hash_player(self.mode(), &mut hash);
        hash
    }
}

/// The setup with its names spelt as the content spells them, or what is wrong with it.
pub(super) fn checked_setup(content: &Content, setup: Setup) -> Result<Setup, Problem> {
    check_setup(content, &setup)?;
    build_names::normalized(content, with_daily_rules(content, setup)?)
}

/// Everyone plays a daily challenge on normal difficulty, with the kit that its seed chooses.
fn with_daily_rules(content: &Content, setup: Setup) -> Result<Setup, Problem> {
    if setup.daily.is_none() {
        return Ok(setup);
    }
    let Some(data) = content.adventure().filter(|_| Daily::MODES.contains(&content.mode)) else {
        return Err(Problem::in_file("daily", "only survival and depths have a daily challenge"));
    };
    let Some((kit, _)) = data.tables.relics.daily_choice(setup.seed) else {
        let message = "a daily challenge needs a kit and a twist; add them to relics.toml";
        return Err(Problem::in_file("daily", message));
    };
    Ok(Setup { kit: Some(kit.into()), difficulty: Difficulty::Normal, ..setup })
}

fn check_setup(content: &Content, setup: &Setup) -> Result<(), Problem> {
    if setup.hearts.is_some_and(|hearts| !(1..=MAX_HEARTS).contains(&hearts)) {
        return Err(Problem::in_file("hearts", format!("choose from 1 to {MAX_HEARTS}")));
    }
    let (mode, levels) = (content.mode, content.mode.info().levels);
    if setup.level.is_some_and(|level| !(1..=levels).contains(&level)) {
        return Err(Problem::in_file("level", format!("{mode} has {levels} levels")));
    }
    match (content.adventure().map(|adventure| &adventure.maps), setup.room, setup.wave) {
        (Some(Maps::Quest(quest)), Some(room), _)
            if let Some(map) =
                quest.dungeons.get(setup.progress.as_ref().map_or(0, |it| it.dungeon))
                && !map.rooms.contains_key(&room) =>
        {
            let rooms: Vec<_> = map.rooms.keys().map(ToString::to_string).collect();
            let fix = suggest(&room.to_string(), "a room", rooms.iter().map(String::as_str));
            Err(Problem::in_file("maps/dungeon", format!("there is no such room. {fix}")))
        }
        (Some(Maps::Survival(_)), _, Some(0)) => {
            Err(Problem::in_file("wave", "waves count from 1"))
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Pack;

    fn new_run(mode: Mode) -> Run {
        Run::start(&Content::load(&Pack::built_in(), mode).unwrap(), Setup::default()).unwrap()
    }

    #[test]
    fn a_run_ends_after_six_hours() {
        let mut run = Run { ticks: MAX_RUN_TICKS - 1, ..new_run(Mode::Dungeon) };
        for _ in 0..5 {
            run.step(Input::default());
        }
        assert_eq!((run.outcome(), run.ticks), (Outcome::Lost, MAX_RUN_TICKS));
        assert!(!run.can_revive());
    }

    #[test]
    fn ending_the_run_keeps_its_score_and_its_rank() {
        let mut run = new_run(Mode::Survival);
        let mut bot = crate::replay::Bot::new(&run);
        while run.rules().score() == 0 {
            run.step(bot.input(&run));
        }
        run.step(Input::default().with_order(Order::EndRun));
        assert_eq!((run.outcome(), run.rules().score(), run.unranked), (Outcome::Lost, 1, None));
    }
}
