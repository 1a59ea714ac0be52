//! One local score, on its way to the disk and then to a server.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::content::Problems;
use crate::profile::{Delivery, Score, ScoreFolder, ScoreId, Server, WriteState, WriteStatus};
use crate::replay::{Board, Replay, Standing};

const FIRST_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(120);

/// What to tell the player about a score. The text says why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress<'a> {
    Unsaved(&'a str),
    Unsent,
    Sending,
    Waiting(&'a str),
    Sent { rank: u64 },
    Refused(&'a str),
}

struct Delay {
    reason: String,
    since: Instant,
    pause: Duration,
}

pub(crate) struct Entry {
    pub id: ScoreId,
    pub score: Score,
    /// Held until the disk has it.
    pub(super) unwritten: Option<Arc<Replay>>,
    /// The latest write, until it is done.
    writing: Option<WriteStatus>,
    write_failure: Option<String>,
    delay: Option<Delay>,
}

impl Entry {
    pub(super) fn new(id: ScoreId, score: Score, unwritten: Option<Replay>) -> Self {
        let unwritten = unwritten.map(Arc::new);
        Self { id, score, unwritten, writing: None, write_failure: None, delay: None }
    }

    pub fn board(&self) -> Board {
        let Score { board, mode, difficulty, title, .. } = &self.score;
        Board { id: board.clone(), mode: *mode, difficulty: *difficulty, title: title.clone() }
    }

    pub fn standing(&self) -> Standing {
        let Score { mode, score, kills, ticks, .. } = self.score;
        Standing::new(mode, score, kills, ticks)
    }

    pub fn progress(&self) -> Progress<'_> {
        match (&self.write_failure, &self.score.delivery, &self.delay) {
            (_, &Delivery::Sent { rank, .. }, _) => Progress::Sent { rank },
            (Some(failure), ..) => Progress::Unsaved(failure),
            (_, Delivery::Unsent, _) => Progress::Unsent,
            (_, Delivery::Waiting { .. }, None) => Progress::Sending,
            (_, Delivery::Waiting { .. }, Some(delay)) => Progress::Waiting(&delay.reason),
            (_, Delivery::Refused { reason, .. }, _) => Progress::Refused(reason),
        }
    }

    pub fn was_sent_to(&self, there: &Server) -> bool {
        matches!(&self.score.delivery, Delivery::Sent { server, .. } if server == there)
    }

    pub(super) fn destination(&self) -> Option<&Server> {
        match &self.score.delivery {
            Delivery::Waiting { server } => Some(server),
            _ => None,
        }
    }

    /// Where it should be sent now, which is nowhere until it is safely on disk.
    pub(super) fn due_at(&self) -> Option<&Server> {
        let is_stored = self.writing.is_none();
        let has_rested = || self.delay.as_ref().is_none_or(|d| d.since.elapsed() >= d.pause);
        self.destination().filter(|_| is_stored && has_rested())
    }

    pub(super) fn record(&mut self, delivery: Delivery, folder: &ScoreFolder) {
        (self.score.delivery, self.delay, self.write_failure) = (delivery, None, None);
        self.writing =
            Some(folder.write(self.id.clone(), self.score.clone(), self.unwritten.clone()));
    }

    /// Waits twice as long as the last time, or as long as the server asked if that is longer.
    pub(super) fn put_off(&mut self, reason: &str, retry_after: Option<Duration>) {
        let longer = |delay: &Delay| (2 * delay.pause).min(LONGEST_PAUSE);
        let pause =
            self.delay.as_ref().map_or(FIRST_PAUSE, longer).max(retry_after.unwrap_or_default());
        self.delay = Some(Delay { reason: reason.into(), since: Instant::now(), pause });
    }

    #[cfg(test)]
    pub(super) fn pause(&self) -> Option<Duration> {
        self.delay.as_ref().map(|delay| delay.pause)
    }

    pub(super) fn poll(&mut self) {
        match self.writing.as_ref().map(WriteStatus::get) {
            Some(WriteState::Done) => {
                (self.writing, self.unwritten, self.write_failure) = (None, None, None);
            }
            Some(WriteState::Failed(error)) => {
                self.write_failure = Some(Problems::from(error).headline());
            }
            Some(WriteState::Queued) | None => {}
        }
    }

    pub(super) fn is_writing(&self) -> bool {
        self.writing.is_some() && self.write_failure.is_none()
    }
}
