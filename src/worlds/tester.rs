//! The real agent with a home of its own, for tests to press keys on and read the screen of.

use std::path::Path;
use std::sync::Arc;

use tempfile::TempDir;

use super::{GameStateAgent, Launcher};
use crate::base::{Mode, Setup};
use crate::content::art::{Atlas, PixelRect};
use crate::content::{KeyScript, Pack, Source};
use crate::profile::{Home, SaveSlot, Storage};
use crate::render::{Cue, Quad};
use crate::replay::{HeroReport, Replay, Report, Run};

pub(crate) struct Tester {
    pub agent: GameStateAgent,
    home: Arc<TempDir>,
}

impl GameStateAgent {
    pub fn play(&mut self, run: Run) {
        let slot = SaveSlot::of(&run.content, &self.ctx.launcher.pack);
        let transition = self.ctx.start(run, slot);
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
        let usual = Launcher::new(Pack::built_in(), Home::at(home.path().into()));
        let launcher = Launcher { seed: Some(1), ..usual };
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
        tester.agent.ctx.launcher.setup = setup;
        tester.agent.launch(mode).unwrap();
        tester
    }

    pub fn in_room(room: &str) -> Self {
        Self::with(Mode::Dungeon, Setup { room: room.parse().ok(), ..Setup::default() })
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
        self.agent.follow(&KeyScript::parse(&Source::new("keys", script)).unwrap(), |_| false);
        assert_eq!(self.agent.frame().text_layout_error(), None, "after {script:?}");
        self
    }

    #[track_caller]
    pub fn types(&mut self, text: &str) -> &mut Self {
        self.agent.controls.type_text(text);
        self.press("1")
    }

    #[track_caller]
    pub fn clicks(&mut self, area: PixelRect) -> &mut Self {
        self.press(&format!("click {} {}\n1", area.x + area.width / 2, area.y + area.height / 2))
    }

    /// Clicks the last line of text that reads so.
    #[track_caller]
    pub fn clicks_on(&mut self, label: &str) -> &mut Self {
        let found = self.agent.frame().words.into_iter().rfind(|(text, _)| text == label);
        let Some((_, area)) = found else { panic!("no {label} in: {}", self.screen()) };
        self.clicks(area)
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

    /// All the text on it.
    pub fn screen(&self) -> String {
        Vec::from_iter(self.agent.frame().words.into_iter().map(|(text, _)| text)).join(" ")
    }

    /// How many times a sprite is on it.
    pub fn shows(&self, sprite: &str) -> usize {
        self.quads_of(sprite).len()
    }

    pub fn quads_of(&self, sprite: &str) -> Vec<Quad> {
        let strip = self.agent.atlas.sprite(sprite);
        let is_of_it =
            |quad: &Quad| (0..strip.frames()).any(|frame| strip.frame(frame) == quad.patch);
        self.agent.frame().quads.into_iter().filter(is_of_it).collect()
    }

    pub fn hears(&mut self, ticks: u32) -> Vec<Cue> {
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
