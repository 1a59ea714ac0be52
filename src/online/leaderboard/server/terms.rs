//! What a daily challenge or a contest requires of a run.

use axum::http::StatusCode;

use super::error::{ApiError, ApiResult};
use crate::base::{Date, Difficulty, Setup, UnixTime};
use crate::replay::Content;

/// A daily challenge takes runs for this long after its day ends.
const GRACE_SECONDS: i64 = 60 * 60;

/// An ordinary board has none of these.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Terms {
    pub daily: Option<Date>,
    pub seed: Option<u64>,
    pub difficulty: Option<Difficulty>,
    pub closes: Option<UnixTime>,
}

impl Terms {
    /// A daily challenge's terms take the place of its wave file's.
    pub fn of(content: &Content, setup: &Setup) -> Self {
        if let Some(daily) = setup.daily {
            let closes = Some(UnixTime(UnixTime::end_of(daily.date).0 + GRACE_SECONDS));
            return Self {
                daily: Some(daily.date),
                seed: Some(setup.seed),
                difficulty: None,
                closes,
            };
        }
        let Some(settings) = content.waves().map(|waves| &waves.settings) else {
            return Self::default();
        };
        Self {
            daily: None,
            seed: settings.seed,
            difficulty: settings.difficulty,
            closes: settings.closes,
        }
    }

    pub fn has_closed(&self, now: UnixTime) -> bool {
        self.closes.is_some_and(|closes| closes <= now)
    }

    pub fn check(&self, setup: &Setup, now: UnixTime) -> ApiResult<()> {
        let event = if self.daily.is_some() { "daily challenge" } else { "contest" };
        if let Some(closes) = self.closes
            && self.has_closed(now)
        {
            return Err(ApiError::new(
                StatusCode::CONFLICT,
                format!("this {event} closed at {closes}"),
            ));
        }
        if let Some(seed) = self.seed.filter(|&seed| seed != setup.seed) {
            return Err(ApiError::invalid(format!("this {event} is played on seed {seed}")));
        }
        if let Some(difficulty) = self.difficulty.filter(|&own| own != setup.difficulty) {
            return Err(ApiError::invalid(format!("this {event} is played on {difficulty}")));
        }
        if self.seed.is_some() && setup.player.is_none() {
            return Err(ApiError::invalid(format!(
                "a guest cannot enter a {event}; play it in the game's window, or with --signed"
            )));
        }
        Ok(())
    }
}
