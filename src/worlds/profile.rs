//! The player's settings, saves, scores and codex. Reading and writing them never blocks a frame.

use std::sync::Arc;
#[cfg(native)]
use std::time::Duration;

#[cfg(native)]
use crate::arcade::tanks::protocol::RoomName;
use crate::content::{Pack, Problem, Problems};
use crate::online::leaderboard::outbox::ScoreService;
use crate::online::leaderboard::{Name, parse_server};
#[cfg(native)]
use crate::online::tanks::Broker;
use crate::profile::{
    CodexFile, Home, KeyRing, PlayerKey, Save, SaveHandle, Saves, ScoreId, ServerSetting, Settings,
    SettingsFile, Storage, Task, Writer, recovery,
};
use crate::replay::{Replay, Run, Standing};

#[cfg(native)]
const IDLE_POLL_INTERVAL: Duration = Duration::from_millis(1);

type UnscoredRuns = Result<Vec<(ScoreId, Run)>, Problem>;

pub(crate) struct Profile {
    pub scores: ScoreService,
    pub saves: Saves,
    pub codex: CodexFile,
    settings: SettingsFile,
    writer: Writer,
    /// Stored runs that are being played back to work out their scores.
    recoveries: Vec<Task<UnscoredRuns>>,
    problems: Problems,
}

impl Profile {
    /// Also starts to recover any score that the last game could not write.
    pub fn open(storage: Arc<dyn Storage>, home: &Home, pack: &Pack) -> Self {
        let mut problems = Problems::default();
        let writer = Writer::start(storage.clone());
        let settings = SettingsFile::open(writer.clone(), &mut problems);
        check_text_settings(&settings, &mut problems);
        let server = settings.get().server.clone();
        Self {
            scores: ScoreService::open(writer.clone(), home, pack, server, &mut problems),
            saves: Saves::new(writer.clone()),
            codex: CodexFile::open(writer.clone(), &mut problems),
            settings,
            writer,
            recoveries: vec![Task::spawn_async(async move || {
                recovery::find_unscored_runs(&*storage).await
            })],
            problems,
        }
    }

    pub fn settings(&self) -> &Settings {
        self.settings.get()
    }

    /// The key that new runs are played with. A guest has none.
    pub fn key(&self) -> Option<&PlayerKey> {
        self.scores.keys().map(|keys| &keys.key)
    }

    /// Reads the player's key, or makes one. If that fails, it is reported and gives `None`.
    pub(super) fn read_or_create_keys(&mut self) -> Option<KeyRing> {
        self.problems.ok_or_report(KeyRing::read_or_create(&**self.writer.storage()))
    }

    /// Stores a key as the current one. The former key is kept, to sign its unsent scores.
    pub(super) fn use_key(&mut self, key: PlayerKey) -> Result<(), Problem> {
        self.scores.set_keys(KeyRing::restore(&**self.writer.storage(), key)?);
        Ok(())
    }

    /// A run's replay for sharing. The player's own run is signed with `name`, or else with the
    /// remembered name if there is one.
    pub fn signed_replay(&self, run: &Run, name: Option<Name>) -> Replay {
        let replay = run.replay();
        let name = name.or_else(|| self.settings().name.parse().ok());
        let signed = name.and_then(|name| self.scores.keys()?.sign_replay(&replay, name.as_str()));
        signed.unwrap_or(replay)
    }

    #[cfg(native)]
    pub fn broker(&self) -> Option<Broker> {
        self.settings().broker.parse().ok()
    }

    #[cfg(native)]
    pub fn tank_room(&self) -> RoomName {
        self.settings().room.parse().unwrap_or_default()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings.change(change);
    }

    /// The server that the options show. A page's own server is in use without being a setting.
    pub fn chosen_server(&self) -> Option<&ServerSetting> {
        if cfg!(web) { self.scores.server() } else { self.settings().server.as_ref() }
    }

    /// Remembers where scores go.
    pub fn choose_server(&mut self, server: Option<ServerSetting>) {
        self.change_settings(|settings| settings.server.clone_from(&server));
        self.scores.change_server(server);
    }

    /// Removes the save of a run that is over. If the run has a place on a board, keeps its score.
    pub fn finish_run(&mut self, handle: &SaveHandle, run: &Run) -> Option<ScoreId> {
        if !has_score(run) {
            self.saves.remove(handle);
            return None;
        }
        let id = ScoreId::generate();
        self.saves.finish(handle, &id, run.replay());
        self.keep_score(id.clone(), run);
        Some(id)
    }

    /// Removes a save to make way for a new run. Points in it are kept as a score, as by End run.
    pub fn give_up_save(&mut self, Save { replay, handle, .. }: Save) {
        if replay.is_ranked() && replay.score() > 0 && !handle.slot.mode.is_ranked_by_time() {
            let id = ScoreId::generate();
            self.saves.finish(&handle, &id, replay.clone());
            self.recoveries.push(Task::spawn_async(async move || {
                Ok(Vec::from_iter(recovery::play_to_the_end(&replay).await.map(|run| (id, run))))
            }));
        } else {
            self.saves.remove(&handle);
        }
    }

    /// Keeps a finished run under the remembered name. The maze asks for none, so its score is sent
    /// at once. The others wait for name entry.
    fn keep_score(&mut self, id: ScoreId, run: &Run) {
        let name = self.settings().name.parse::<Name>().ok();
        let sends_now = name.is_some() && !run.mode().info().asks_for_name;
        self.scores.save_run(id.clone(), name, run);
        if sends_now {
            self.scores.send(&id);
        }
    }

    /// Names a stored score, sends it, and remembers the name.
    pub fn name_score(&mut self, name: Name, id: &ScoreId) {
        self.change_settings(|settings| settings.name = name.to_string());
        self.scores.rename(id, name);
        self.scores.send(id);
    }

    /// Collects the results of background work, and starts any work that is due.
    pub fn poll(&mut self) {
        let finished: Vec<_> = self.recoveries.iter_mut().filter_map(Task::poll).collect();
        self.recoveries.retain(Task::is_pending);
        for result in finished {
            for (id, run) in self.problems.ok_or_report(result).unwrap_or_default() {
                if has_score(&run) && self.scores.entry(&id).is_none() {
                    self.keep_score(id, &run);
                }
            }
        }
        self.scores.poll();
        self.saves.poll();
        self.writer.take_errors(&mut self.problems);
    }

    /// Blocks until everything is stored, or has failed once more. It never waits for the network.
    pub fn flush(&mut self) {
        self.saves.cancel_loading();
        self.writer.flush();
        self.writer.take_errors(&mut self.problems);
    }

    /// Blocks until all background work is done.
    #[cfg(native)]
    pub fn wait_until_idle(&mut self) {
        loop {
            let was_writing = self.writer.is_busy();
            self.poll();
            let is_busy = self.writer.is_busy() || self.scores.is_busy() || self.saves.is_busy();
            if !was_writing && !is_busy && self.recoveries.is_empty() {
                return;
            }
            std::thread::sleep(IDLE_POLL_INTERVAL);
        }
    }

    /// What has gone wrong with the player's files since this was last asked.
    pub fn take_problems(&mut self) -> Problems {
        std::mem::take(&mut self.problems)
    }
}

/// A write that is still queued after a panic is finished too.
impl Drop for Profile {
    fn drop(&mut self) {
        if self.writer.is_busy() {
            self.flush();
        }
    }
}

fn has_score(run: &Run) -> bool {
    run.unranked().is_none() && Standing::of(run.mode(), &run.report()).is_some()
}

/// Reports the text settings that do not parse. No message repeats a password.
fn check_text_settings(file: &SettingsFile, problems: &mut Problems) {
    let settings @ Settings { name, .. } = file.get();
    let address =
        if let Some(ServerSetting::At(url)) = &settings.server { url.as_str() } else { "" };
    for (field, text, fix) in [
        ("name", name.as_str(), name.parse::<Name>().err().map(|fix| fix.to_string())),
        ("server", address, parse_server(address).err().map(|fix| fix.to_string())),
        #[cfg(native)]
        ("broker", &settings.broker, settings.broker.parse::<Broker>().err().map(String::from)),
        #[cfg(native)]
        (
            "room",
            &settings.room,
            settings.room.parse::<RoomName>().err().map(|fix| fix.to_string()),
        ),
    ] {
        if let Some(fix) = fix
            && !text.is_empty()
        {
            problems.push(file.problem(format!("its {field} is not valid: {fix}")));
        }
    }
}
