//! The local scores, of which those that are waiting go out one at a time.
//!
//! A score is marked as sent only after the server's answer. If the game stops in between, it is
//! sent again, and the server knows it for the same run.

use super::Entry;
use super::host::Host;
use crate::content::Problems;
use crate::online::leaderboard::{Client, ClientError, Name, Receipt};
use crate::profile::{Delivery, Score, ScoreFolder, ScoreId, Server, Task};
use crate::replay::Replay;

struct Attempt {
    id: ScoreId,
    server: Server,
    answer: Result<Receipt, ClientError>,
}

pub(super) struct Queue {
    pub folder: ScoreFolder,
    /// Oldest first.
    pub entries: Vec<Entry>,
    sending: Task<Attempt>,
}

impl Queue {
    pub fn open(folder: ScoreFolder, problems: &mut Problems) -> Self {
        let stored = folder.read_all(problems).into_iter();
        let entries = stored.map(|(id, score)| Entry::new(id, score, None)).collect();
        Self { folder, entries, sending: Task::default() }
    }

    pub fn add(&mut self, id: ScoreId, score: Score, replay: Replay) {
        let mut entry = Entry::new(id, score, Some(replay));
        entry.record(Delivery::Unsent, &self.folder);
        self.entries.push(entry);
    }

    /// Has some scores wait for a server or, with none, stay where they are.
    pub fn address(&mut self, is_chosen: impl Fn(&Entry) -> bool, server: Option<&Server>) {
        let delivery =
            server.cloned().map_or(Delivery::Unsent, |server| Delivery::Waiting { server });
        for entry in self.entries.iter_mut().filter(|entry| is_chosen(entry)) {
            entry.record(delivery.clone(), &self.folder);
        }
    }

    /// Says whether a server has just taken a score.
    pub fn poll(&mut self, host: &mut Host) -> bool {
        self.entries.iter_mut().for_each(Entry::poll);
        let attempt = self.sending.poll();
        let was_taken = attempt.as_ref().is_some_and(|attempt| attempt.answer.is_ok());
        attempt.into_iter().for_each(|attempt| self.conclude(attempt));
        if !self.sending.is_out() {
            self.send_next(host);
        }
        was_taken
    }

    pub fn is_busy(&self) -> bool {
        self.sending.is_out() || self.entries.iter().any(Entry::is_writing)
    }

    fn send_next(&mut self, host: &mut Host) {
        // The newest is the one that the player is looking at.
        let mut due = self.entries.iter().rev().filter_map(|entry| Some((entry, entry.due_at()?)));
        let Some((entry, server)) = due.next() else { return };
        let Some(url) = host.locate(server) else { return };
        let (id, server, name) = (entry.id.clone(), server.clone(), entry.score.name.clone());
        let folder = self.folder.clone();
        self.sending = Task::begin(move || {
            let answer = url.and_then(|url| submit(&url, &name, &id, &folder));
            Attempt { id, server, answer }
        });
    }

    fn conclude(&mut self, Attempt { id, server, answer }: Attempt) {
        // The player may have chosen another server meanwhile.
        let mut bound = self.entries.iter_mut().filter(|e| e.destination() == Some(&server));
        let delivery = match answer {
            Ok(Receipt { rank, .. }) => Delivery::Sent { server: server.clone(), rank },
            Err(ClientError::Refused(reason)) => {
                Delivery::Refused { server: server.clone(), reason }
            }
            Err(ClientError::Away { reason, retry_after }) => {
                return bound.for_each(|entry| entry.put_off(&reason, retry_after));
            }
            Err(ClientError::Deferred { reason, retry_after }) => {
                let deferred = bound.filter(|entry| entry.id == id);
                return deferred.for_each(|entry| entry.put_off(&reason, retry_after));
            }
        };
        if let Some(entry) = bound.find(|entry| entry.id == id) {
            entry.record(delivery, &self.folder);
        }
    }
}

fn submit(
    url: &str,
    name: &str,
    id: &ScoreId,
    folder: &ScoreFolder,
) -> Result<Receipt, ClientError> {
    let name = name.parse::<Name>().map_err(|error| ClientError::Refused(error.to_string()))?;
    match folder.read_replay(id) {
        Ok(Some(replay)) => Client::new(url)?.submit(&name, &replay),
        Ok(None) => Err(ClientError::Refused(format!("its run, {id}.replay, has been deleted"))),
        Err(error) => {
            let reason = Problems::from(error).headline();
            Err(ClientError::Deferred { reason, retry_after: None })
        }
    }
}
