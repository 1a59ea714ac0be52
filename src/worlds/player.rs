//! What belongs to the player from one run to the next. None of it makes a frame wait.

use std::time::Duration;

use crate::content::{Pack, Problems};
use crate::online::outbox::Scorekeeper;
use crate::online::{Board, Name};
use crate::profile::{Home, Saves, ScoreId, Server, Settings, SettingsFile};
use crate::replay::{Replay, Report};

const SETTLING_NAP: Duration = Duration::from_millis(1);

pub(crate) struct Player {
    pub scores: Scorekeeper,
    pub saves: Saves,
    settings: SettingsFile,
    troubles: Problems,
}

impl Player {
    pub fn open(home: &Home, pack: &Pack) -> Self {
        let mut troubles = Problems::default();
        let settings = SettingsFile::open(home, &mut troubles);
        let scores = Scorekeeper::open(home, pack, settings.get().server.clone(), &mut troubles);
        Self { scores, saves: Saves::open(home), settings, troubles }
    }

    pub fn settings(&self) -> &Settings {
        self.settings.get()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings.change(change);
    }

    /// Remembers where scores go.
    pub fn choose_server(&mut self, server: Option<Server>) {
        self.change_settings(|settings| settings.server.clone_from(&server));
        self.scores.choose(server);
    }

    /// Keeps a finished run, sends it if there is a server, and remembers the name.
    pub fn enter_score(&mut self, name: Name, report: &Report, replay: Replay) -> ScoreId {
        self.change_settings(|settings| settings.name = name.to_string());
        self.scores.enter(Some(name), Board::of_replay(&replay), report, replay)
    }

    /// Keeps a run under the remembered name, and sends it. With no name yet, it only keeps it.
    pub fn keep_score(&mut self, report: &Report, replay: Replay) -> ScoreId {
        let name = self.settings().name.parse::<Name>().ok();
        self.scores.enter(name, Board::of_replay(&replay), report, replay)
    }

    /// Puts a name to a score that has been kept, sends it, and remembers the name.
    pub fn name_score(&mut self, name: Name, id: ScoreId) -> ScoreId {
        self.change_settings(|settings| settings.name = name.to_string());
        self.scores.rename(&id, name);
        id
    }

    /// Takes in whatever is done, and starts whatever is due.
    pub fn poll(&mut self) {
        self.scores.poll();
        self.settings
            .poll()
            .into_iter()
            .chain(self.saves.poll())
            .for_each(|problem| self.troubles.push(problem));
    }

    /// Blocks until everything under way is done.
    pub fn settle(&mut self) {
        self.poll();
        while self.scores.is_busy() || self.settings.is_busy() || self.saves.is_busy() {
            std::thread::sleep(SETTLING_NAP);
            self.poll();
        }
    }

    /// What has gone wrong with the player's files since this was last asked.
    pub fn take_troubles(&mut self) -> Problems {
        std::mem::take(&mut self.troubles)
    }
}
