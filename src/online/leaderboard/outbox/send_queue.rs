//! Holds the local scores, and sends the waiting ones, one at a time.
//!
//! A score is marked as sent only after the server responds. If the game stops before that, the
//! score is sent again, and the server recognises it as the same run.

use super::ScoreEntry;
use super::server_launcher::ServerLauncher;
use crate::content::Problems;
use crate::online::leaderboard::ClientError::{Deferred, Refused, Unavailable};
use crate::online::leaderboard::client::{Client, ClientResult};
use crate::online::leaderboard::{Name, SubmitReceipt};
use crate::profile::{Delivery, KeyRing, Score, ScoreFolder, ScoreId, ServerSetting, Task};
use crate::replay::Replay;

struct Attempt {
    id: ScoreId,
    server: ServerSetting,
    result: ClientResult<SubmitReceipt>,
}

pub(super) struct SendQueue {
    pub folder: ScoreFolder,
    /// Oldest first.
    pub entries: Vec<ScoreEntry>,
    /// Signs each score with its name when it is sent.
    pub keys: Option<KeyRing>,
    sending: Task<Attempt>,
}

impl SendQueue {
    pub fn open(folder: ScoreFolder, problems: &mut Problems) -> Self {
        let stored = folder.read_all(problems).into_iter();
        let entries = stored.map(|(id, score)| ScoreEntry::new(id, score, None)).collect();
        Self { folder, entries, keys: None, sending: Task::default() }
    }

    pub fn add(&mut self, id: ScoreId, score: Score, replay: Replay) {
        let mut entry = ScoreEntry::new(id, score, Some(replay));
        entry.record(Delivery::Unsent, &self.folder);
        self.entries.push(entry);
    }

    /// Queues the chosen scores for a server. With no server, it marks them as unsent.
    pub fn set_destination(
        &mut self,
        is_chosen: impl Fn(&ScoreEntry) -> bool,
        server: Option<&ServerSetting>,
    ) {
        for entry in self.entries.iter_mut().filter(|entry| is_chosen(entry)) {
            let delivery = match server {
                Some(server) if !entry.score.is_local_only() => {
                    Delivery::Waiting { server: server.clone() }
                }
                _ => Delivery::Unsent,
            };
            entry.record(delivery, &self.folder);
        }
    }

    /// Returns whether a server has just accepted a score.
    pub fn poll(&mut self, launcher: &mut ServerLauncher) -> bool {
        for entry in &mut self.entries {
            entry.poll();
        }
        let mut was_accepted = false;
        if let Some(attempt) = self.sending.poll() {
            was_accepted = attempt.result.is_ok();
            self.apply(attempt);
        }
        if !self.sending.is_pending() {
            self.send_next(launcher);
        }
        was_accepted
    }

    #[cfg(native)]
    pub fn is_busy(&self) -> bool {
        self.sending.is_pending() || self.entries.iter().any(ScoreEntry::is_writing)
    }

    fn send_next(&mut self, launcher: &mut ServerLauncher) {
        // Send the newest score first, because the player is looking at it.
        let mut due = self.entries.iter().rev().filter_map(|it| Some((it, it.due_server()?)));
        let Some((entry, server)) = due.next() else { return };
        let Some(url) = launcher.server_url(server) else { return };
        let (id, server, name) = (entry.id.clone(), server.clone(), entry.score.name.clone());
        let (folder, keys) = (self.folder.clone(), self.keys.clone());
        self.sending = Task::spawn_async(async move || {
            let result = async { submit(&url?, &name, &id, &folder, keys).await }.await;
            Attempt { id, server, result }
        });
    }

    fn apply(&mut self, Attempt { id, server, result }: Attempt) {
        let folder = &self.folder;
        // A score that the player has moved to another server meanwhile is left alone.
        for entry in self.entries.iter_mut().filter(|it| it.destination() == Some(&server)) {
            let server = server.clone();
            match result.clone() {
                // An unavailable server delays all its scores. Other results affect only one.
                Err(Unavailable { reason, retry_after }) => entry.retry_later(&reason, retry_after),
                _ if entry.id != id => {}
                Err(Deferred { reason, retry_after }) => entry.retry_later(&reason, retry_after),
                Err(Refused(reason)) => entry.record(Delivery::Refused { server, reason }, folder),
                Ok(SubmitReceipt { rank, .. }) => {
                    entry.record(Delivery::Sent { server, rank }, folder)
                }
            }
        }
    }
}

async fn submit(
    url: &str,
    name: &str,
    id: &ScoreId,
    folder: &ScoreFolder,
    keys: Option<KeyRing>,
) -> ClientResult<SubmitReceipt> {
    let name = name.parse::<Name>().map_err(|error| Refused(error.to_string()))?;
    match folder.read_replay(id) {
        Ok(Some(mut file)) => {
            if let Some(keys) = keys {
                file = keys.sign_file(file, name.as_str());
            }
            Client::new(url)?.submit(&name, &file).await
        }
        Ok(None) => Err(Refused(format!("its run, {id}.replay, has been deleted"))),
        Err(error) => {
            Err(Deferred { reason: Problems::from(error).short_message(), retry_after: None })
        }
    }
}
