//! Runs the real agent in a temporary folder, so that tests can press keys and read the screen.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tempfile::TempDir;

use super::{GameStateAgent, Launcher, Profile, ScoreTable};
use crate::base::{Input, Mode, Outcome, Setup};
use crate::content::art::{Atlas, PixelRect};
use crate::content::{KeyScript, Pack, Source};
use crate::profile::{Home, SaveSlot, Storage};
use crate::render::{Cue, Quad};
use crate::replay::{Bot, Content, Game, HeroReport, Replay, Report, Run};

pub(crate) struct Tester {
    pub agent: GameStateAgent,
    home: Arc<TempDir>,
}

/// Gives the bot's inputs to a player's run, until the run is over or `is_done`.
pub fn play_with_bot(pack: &Pack, mode: Mode, setup: Setup, is_done: impl Fn(&Run) -> bool) -> Run {
    let mut run = Run::start(&Content::load(pack, mode).unwrap(), setup).unwrap();
    let mut bot = Bot::new(&run);
    while run.outcome() == Outcome::Running && !is_done(&run) {
        run.step(bot.input(&run));
    }
    run
}

impl GameStateAgent {
    pub fn play(&mut self, run: Run) {
        let slot = SaveSlot::of(&run.content, &self.ctx.launcher.pack);
        let transition = self.ctx.start(run, slot, None);
        self.apply(transition);
    }
}

impl Tester {
    pub fn at_title() -> Self {
        Self::at_home(tempfile::tempdir().unwrap())
    }

    pub fn at_home(home: TempDir) -> Self {
        let storage = Home::at(home.path().into()).open_storage();
        Self::with_storage(home.into(), storage)
    }

    pub fn with_storage(home: Arc<TempDir>, storage: Arc<dyn Storage>) -> Self {
        let launcher = Launcher::new(Pack::built_in(), Home::at(home.path().into()));
        let launcher = Launcher { seed: Some(1), ..launcher };
        let agent = GameStateAgent::new(launcher, Atlas::built_in().clone(), storage);
        Self { agent, home }
    }

    /// Opens the game again on the same home, and leaves this one open.
    pub fn second_window(&self) -> Self {
        Self::with_storage(self.home.clone(), self.agent.ctx.launcher.home.open_storage())
    }

    pub fn new(mode: Mode) -> Self {
        Self::with(mode, Setup::default())
    }

    pub fn with(mode: Mode, setup: Setup) -> Self {
        let mut tester = Self::at_title();
        tester.launcher().setup = setup;
        tester.launch(mode);
        tester
    }

    /// At the title, with two dungeon saves: one of 0 ticks and one of 30.
    pub fn after_a_walk() -> Self {
        let mut tester = Self::new(Mode::Dungeon);
        tester.press("30 up");
        tester.reopened()
    }

    pub fn launch(&mut self, mode: Mode) -> &mut Self {
        self.agent.launch(mode).unwrap();
        self
    }

    /// Chooses Continue on the title, and waits until the save is loaded.
    pub fn continue_save(&mut self) -> &mut Self {
        assert!(self.screen().starts_with("Continue"), "{}", self.screen());
        self.press("1 enter\n2")
    }

    /// Plays inputs directly, and lets the agent save after each.
    pub fn play_inputs(&mut self, inputs: &[Input]) {
        for &input in inputs {
            self.agent.ctx.session_mut().step(input, &mut Vec::new());
            self.agent.ctx.save(false);
        }
    }

    pub fn launcher(&mut self) -> &mut Launcher {
        &mut self.agent.ctx.launcher
    }

    pub fn profile(&mut self) -> &mut Profile {
        &mut self.agent.ctx.profile
    }

    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.agent.ctx.session_mut().run.game
    }

    pub fn table(&self) -> ScoreTable {
        self.agent.score_table().unwrap()
    }

    pub fn save_path(&self, name: &str) -> PathBuf {
        self.home().join("saves").join(name)
    }

    pub fn saves_on_disk(&self) -> Vec<String> {
        Pack::files_in(&self.save_path("")).into_iter().collect()
    }

    pub fn in_room(room: &str) -> Self {
        Self::with(Mode::Dungeon, Setup { room: room.parse().ok(), ..Setup::default() })
    }

    /// In survival, on a wave file with this text.
    pub fn on_waves(text: &str, setup: Setup) -> Self {
        let mut tester = Self::at_title();
        tester.launcher().pack = Pack::built_in().with_file("waves/default.txt", text);
        tester.launcher().setup = setup;
        tester.launch(Mode::Survival);
        tester
    }

    /// Plays the bot's moves as the player's own, until `is_done`.
    #[track_caller]
    pub fn fight_until(&mut self, is_done: impl Fn(&Report) -> bool) -> &mut Self {
        let mut bot = Bot::new(self.run());
        while !is_done(&self.report()) {
            let run = self.run();
            assert!(run.outcome() == Outcome::Running && run.ticks() < 20_000, "{}", run.report());
            let input = bot.input(run);
            self.play_inputs(&[input]);
        }
        self
    }

    /// Fights until relics are on offer.
    #[track_caller]
    pub fn reach_offer(&mut self) -> &mut Self {
        self.fight_until(|report| report.offer.as_ref().is_some_and(|offer| !offer.is_empty()))
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// Closes the game, and opens it again.
    pub fn reopened(mut self) -> Self {
        self.agent.close();
        self.second_window()
    }

    /// Presses keys, and then checks that the screen's text is neither clipped nor overlapping.
    #[track_caller]
    pub fn press(&mut self, script: &str) -> &mut Self {
        self.agent
            .play_key_script(&KeyScript::parse(&Source::new("keys", script)).unwrap(), |_| false);
        assert_eq!(self.agent.frame().text_layout_error(), None, "after {script:?}");
        self
    }

    #[track_caller]
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.agent.controls.type_text(text);
        self.press("1")
    }

    #[track_caller]
    pub fn click(&mut self, area: PixelRect) -> &mut Self {
        self.press(&format!("click {} {}\n1", area.x + area.width / 2, area.y + area.height / 2))
    }

    /// Clicks the last line of text that equals `label`.
    #[track_caller]
    pub fn click_on(&mut self, label: &str) -> &mut Self {
        let found = self.agent.frame().words.into_iter().rfind(|(text, _)| text == label);
        let Some((_, area)) = found else { panic!("no {label} in: {}", self.screen()) };
        self.click(area)
    }

    pub fn report(&self) -> Report {
        self.agent.report()
    }

    pub fn run(&self) -> &Run {
        self.agent.latest_run().unwrap()
    }

    pub fn world(&self) -> String {
        self.report().world
    }

    pub fn hero(&self) -> HeroReport {
        self.report().hero.unwrap()
    }

    /// All of the text on the screen.
    pub fn screen(&self) -> String {
        let lines: Vec<_> = self.agent.frame().words.into_iter().map(|(text, _)| text).collect();
        lines.join(" ")
    }

    #[track_caller]
    pub fn expect_text(&mut self, phrase: &str) -> &mut Self {
        assert!(self.screen().contains(phrase), "{phrase:?} is not in {:?}", self.screen());
        self
    }

    /// How many times a sprite is on the screen.
    pub fn count_sprites(&self, sprite: &str) -> usize {
        self.quads_of(sprite).len()
    }

    pub fn quads_of(&self, sprite: &str) -> Vec<Quad> {
        let strip = self.agent.atlas.sprite(sprite);
        let frames: Vec<_> = (0..strip.frames()).map(|frame| strip.frame(frame)).collect();
        self.agent.frame().quads.into_iter().filter(|quad| frames.contains(&quad.region)).collect()
    }

    /// Runs some ticks, and gives their sounds.
    pub fn run_ticks(&mut self, ticks: u32) -> Vec<Cue> {
        (0..ticks).flat_map(|_| self.agent.tick()).collect()
    }

    /// Whether the run is ranked, having checked that the HUD agrees and that it replays exactly.
    #[track_caller]
    pub fn is_ranked(&self) -> bool {
        let stored = Replay::from_bytes(&self.run().replay().to_bytes()).unwrap();
        assert_eq!(stored.verify().unwrap(), self.run().report());
        assert_eq!(self.screen().contains("UNRANKED"), !self.report().ranked);
        self.report().ranked
    }
}
