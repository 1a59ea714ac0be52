//! What a room publishes ten times a second. Positions are top-left corners, in pixels.

use serde::{Deserialize, Serialize};

use super::DirectionName;
use crate::arcade::tanks::rules::Body;
use crate::base::Direction;

/// Limits on an event's size and coordinates, because it comes from the network.
const MAX_EVENT_BYTES: usize = 64 * 1024;
const MAX_PIXELS: i32 = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StateEvent {
    /// In seconds.
    pub remaining_time: u32,
    pub game_field: GameField,
    /// This and the fields below cover only the time since the previous event. After a round ends,
    /// `winners`, `losers` and `kicked` repeat its result.
    pub hits: Vec<Hit>,
    pub winners: Vec<FinalScore>,
    pub losers: Vec<FinalScore>,
    pub kicked: Vec<FinalScore>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameField {
    pub width: i32,
    pub height: i32,
    pub tanks: Vec<TankState>,
    pub bullets: Vec<BulletState>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TankState {
    pub id: String,
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
    #[serde(with = "DirectionName")]
    pub direction: Direction,
    pub health: u16,
    pub score: u32,
}

impl TankState {
    pub fn body(&self) -> Body {
        Body::new((self.x, self.y), (self.width, self.height))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BulletState {
    pub owner: String,
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
    #[serde(with = "DirectionName")]
    pub direction: Direction,
}

impl BulletState {
    pub fn body(&self) -> Body {
        Body::new((self.x, self.y), (self.width, self.height))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hit {
    pub source: String,
    pub destination: String,
}

/// A tank that is leaving the round, and its final score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct FinalScore {
    pub tank_id: String,
    pub score: u32,
}

/// How a round ended for one tank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RoundOutcome {
    Won,
    Lost,
    Kicked,
}

impl StateEvent {
    /// Parses an event. Returns `None` if it is malformed or unsafe to compute with: the field must
    /// have an area, and no size or position may be huge.
    pub fn decode(body: &[u8]) -> Option<Self> {
        if body.len() > MAX_EVENT_BYTES {
            return None;
        }
        let event: Self = serde_json::from_slice(body).ok()?;
        let GameField { width, height, tanks, bullets } = &event.game_field;
        let is_valid = |[x, y, width, height]: [i32; 4]| {
            [x, y].iter().all(|position| (-MAX_PIXELS..=MAX_PIXELS).contains(position))
                && [width, height].iter().all(|size| (1..=MAX_PIXELS).contains(size))
        };
        let tanks = tanks.iter().map(|it| [it.x, it.y, it.width, it.height]);
        let bullets = bullets.iter().map(|it| [it.x, it.y, it.width, it.height]);
        tanks.chain(bullets).chain([[0, 0, *width, *height]]).all(is_valid).then_some(event)
    }

    pub fn tank(&self, id: &str) -> Option<&TankState> {
        self.game_field.tanks.iter().find(|tank| tank.id == id)
    }

    /// How the round ended for a tank, and its score, if this event reports that.
    pub fn round_outcome(&self, id: &str) -> Option<(RoundOutcome, u32)> {
        let find = |list: &[FinalScore], round_outcome| {
            list.iter().find(|entry| entry.tank_id == id).map(|entry| (round_outcome, entry.score))
        };
        find(&self.winners, RoundOutcome::Won)
            .or_else(|| find(&self.losers, RoundOutcome::Lost))
            .or_else(|| find(&self.kicked, RoundOutcome::Kicked))
    }
}
