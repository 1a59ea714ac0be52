//! One local score, and the state of saving it and sending it to a server.

use std::sync::Arc;

use web_time::{Duration, Instant};

use crate::content::Problems;
use crate::profile::{
    Delivery, Score, ScoreFolder, ScoreId, ServerSetting, WriteState, WriteStatus,
};
use crate::replay::{Board, Replay, Standing};

const MIN_RETRY_DELAY: Duration = Duration::from_secs(2);
const MAX_RETRY_DELAY: Duration = Duration::from_secs(120);

/// The status to show the player. A variant's text is the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SendStatus<'a> {
    Unsaved(&'a str),
    Unsent,
    Sending,
    Waiting(&'a str),
    Sent { rank: u64 },
    Refused(&'a str),
}

pub(super) struct RetryDelay {
    reason: String,
    since: Instant,
    pub pause: Duration,
}

pub(crate) struct ScoreEntry {
    pub id: ScoreId,
    pub score: Score,
    /// The replay, kept in memory until it has been written.
    pub(super) unwritten: Option<Arc<Replay>>,
    /// The latest write, until it is done.
    writing: Option<WriteStatus>,
    write_error: Option<String>,
    pub(super) delay: Option<RetryDelay>,
}

impl ScoreEntry {
    pub(super) fn new(id: ScoreId, score: Score, unwritten: Option<Replay>) -> Self {
        let unwritten = unwritten.map(Arc::new);
        Self { id, score, unwritten, writing: None, write_error: None, delay: None }
    }

    pub fn board(&self) -> Board {
        let Score { board, mode, difficulty, title, .. } = &self.score;
        Board { id: board.clone(), mode: *mode, difficulty: *difficulty, title: title.clone() }
    }

    pub fn standing(&self) -> Standing {
        let Score { mode, score, ticks, .. } = self.score;
        Standing::new(mode, score, self.score.points_or_kills(), ticks)
    }

    pub fn send_status(&self) -> SendStatus<'_> {
        match (&self.write_error, &self.score.delivery, &self.delay) {
            (_, &Delivery::Sent { rank, .. }, _) => SendStatus::Sent { rank },
            (Some(error), ..) => SendStatus::Unsaved(error),
            (_, Delivery::Unsent, _) => SendStatus::Unsent,
            (_, Delivery::Waiting { .. }, None) => SendStatus::Sending,
            (_, Delivery::Waiting { .. }, Some(delay)) => SendStatus::Waiting(&delay.reason),
            (_, Delivery::Refused { reason, .. }, _) => SendStatus::Refused(reason),
        }
    }

    pub fn was_sent_to(&self, target: &ServerSetting) -> bool {
        matches!(&self.score.delivery, Delivery::Sent { server, .. } if server == target)
    }

    pub(super) fn destination(&self) -> Option<&ServerSetting> {
        match &self.score.delivery {
            Delivery::Waiting { server } => Some(server),
            _ => None,
        }
    }

    /// The server to send it to now. There is none until it is saved and its retry delay is over.
    pub(super) fn due_server(&self) -> Option<&ServerSetting> {
        let is_delayed = || self.delay.as_ref().is_some_and(|it| it.since.elapsed() < it.pause);
        let server = self.destination()?;
        if self.writing.is_some() || is_delayed() { None } else { Some(server) }
    }

    pub(super) fn record(&mut self, delivery: Delivery, folder: &ScoreFolder) {
        self.score.delivery = delivery;
        self.delay = None;
        self.write_error = None;
        let status = folder.write(self.id.clone(), self.score.clone(), self.unwritten.clone());
        self.writing = Some(status);
    }

    /// Waits twice as long as the last time, or as long as the server asked if that is longer.
    pub(super) fn retry_later(&mut self, reason: &str, retry_after: Option<Duration>) {
        let longer = |delay: &RetryDelay| (2 * delay.pause).min(MAX_RETRY_DELAY);
        let pause = self.delay.as_ref().map_or(MIN_RETRY_DELAY, longer);
        let pause = pause.max(retry_after.unwrap_or_default());
        self.delay = Some(RetryDelay { reason: reason.into(), since: Instant::now(), pause });
    }

    pub(super) fn poll(&mut self) {
        match self.writing.as_ref().map(WriteStatus::get) {
            Some(WriteState::Done) => {
                self.writing = None;
                self.unwritten = None;
                self.write_error = None;
            }
            Some(WriteState::Failed(error)) => {
                self.write_error = Some(Problems::from(error).short_message());
            }
            Some(WriteState::Queued) | None => {}
        }
    }

    #[cfg(native)]
    pub(super) fn is_writing(&self) -> bool {
        self.writing.is_some() && self.write_error.is_none()
    }
}
