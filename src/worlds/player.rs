//! What belongs to the player from one run to the next. None of it makes a frame wait.

use std::time::Duration;

use crate::base::Mode;
use crate::content::{Pack, Problems};
use crate::online::outbox::Scorekeeper;
use crate::online::tanks::{Broker, RoomName};
use crate::online::{Name, server_at};
use crate::profile::{Home, Saves, ScoreId, Server, Settings, SettingsFile};
use crate::replay::Run;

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
        check(settings.get()).for_each(|fault| troubles.push(settings.problem(fault)));
        let scores = Scorekeeper::open(home, pack, settings.get().server.clone(), &mut troubles);
        Self { scores, saves: Saves::open(home), settings, troubles }
    }

    pub fn settings(&self) -> &Settings {
        self.settings.get()
    }

    pub fn broker(&self) -> Option<Broker> {
        self.settings().broker.parse().ok()
    }

    pub fn tank_room(&self) -> RoomName {
        self.settings().room.parse().unwrap_or_default()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings.change(change);
    }

    /// Remembers where scores go.
    pub fn choose_server(&mut self, server: Option<Server>) {
        self.change_settings(|settings| settings.server.clone_from(&server));
        self.scores.choose(server);
    }

    /// Keeps a finished run under the remembered name. The maze asks for none, so its score is sent
    /// at once. The others wait for name entry.
    pub fn keep_score(&mut self, run: &Run) -> ScoreId {
        let name = self.settings().name.parse::<Name>().ok();
        let is_signed = name.is_some() && run.mode() == Mode::Maze;
        let id = self.scores.keep(name, run);
        if is_signed {
            self.scores.send(&id);
        }
        id
    }

    /// Puts a name to a score that has been kept, sends it, and remembers the name.
    pub fn name_score(&mut self, name: Name, id: &ScoreId) {
        self.change_settings(|settings| settings.name = name.to_string());
        self.scores.rename(id, name);
        self.scores.send(id);
    }

    /// Takes in whatever is done, and starts whatever is due.
    pub fn poll(&mut self) {
        self.scores.poll(&mut self.troubles);
        self.settings.poll(&mut self.troubles);
        self.saves.poll(&mut self.troubles);
    }

    /// Blocks until all is on disk, trying again whatever the disk has refused.
    pub fn flush(&mut self) {
        self.scores.flush(&mut self.troubles);
        self.settings.flush(&mut self.troubles);
        self.saves.flush(&mut self.troubles);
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

/// What is wrong with the settings that are kept as text. None of it repeats a password.
fn check(Settings { name, server, broker, room, .. }: &Settings) -> impl Iterator<Item = String> {
    let address = if let Some(Server::At(url)) = server { url.as_str() } else { "" };
    let faults = [
        ("name", name.as_str(), name.parse::<Name>().err().map(|cure| cure.to_string())),
        ("server", address, server_at(address).err().map(|cure| cure.to_string())),
        ("broker", broker, broker.parse::<Broker>().err().map(String::from)),
        ("room", room, room.parse::<RoomName>().err().map(|cure| cure.to_string())),
    ];
    let written = faults.into_iter().filter(|(_, text, _)| !text.is_empty());
    written.filter_map(|(field, _, cure)| Some(format!("its {field} will not do: {}", cure?)))
}
