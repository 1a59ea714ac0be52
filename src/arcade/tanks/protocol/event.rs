//! What a room publishes ten times a second. Positions are top-left corners, in pixels.

use serde::{Deserialize, Serialize};

use super::Heading;
use crate::arcade::tanks::rules::Body;
use crate::base::Direction;

/// Bounds on what is believed of an event, since it comes from the network.
const LARGEST_EVENT: usize = 64 * 1024;
const FARTHEST: i32 = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StateEvent {
    /// In seconds.
    pub remaining_time: u32,
    pub game_field: GameField,
    /// This and the rest tell only what happened since the previous event. After a round's end,
    /// the next three repeat its result.
    pub hits: Vec<Hit>,
    pub winners: Vec<Tally>,
    pub losers: Vec<Tally>,
    pub kicked: Vec<Tally>,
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
    #[serde(with = "Heading")]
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
    #[serde(with = "Heading")]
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
pub(crate) struct Tally {
    pub tank_id: String,
    pub score: u32,
}

/// How a round ended for one tank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Won,
    Lost,
    Kicked,
}

impl StateEvent {
    /// The event in `body`, if it is one and is safe to compute with: the field has an area, and no
    /// size or position is huge.
    pub fn decode(body: &[u8]) -> Option<Self> {
        if body.len() > LARGEST_EVENT {
            return None;
        }
        let event: Self = serde_json::from_slice(body).ok()?;
        let GameField { width, height, tanks, bullets } = &event.game_field;
        let is_sound = |[x, y, width, height]: [i32; 4]| {
            [x, y].iter().all(|place| (-FARTHEST..=FARTHEST).contains(place))
                && [width, height].iter().all(|size| (1..=FARTHEST).contains(size))
        };
        let tanks = tanks.iter().map(|it| [it.x, it.y, it.width, it.height]);
        let bullets = bullets.iter().map(|it| [it.x, it.y, it.width, it.height]);
        tanks.chain(bullets).chain([[0, 0, *width, *height]]).all(is_sound).then_some(event)
    }

    pub fn tank(&self, id: &str) -> Option<&TankState> {
        self.game_field.tanks.iter().find(|tank| tank.id == id)
    }

    /// How the round ended for a tank, and its score, if this is the event that says so.
    pub fn verdict(&self, id: &str) -> Option<(Verdict, u32)> {
        let lists = [
            (Verdict::Won, &self.winners),
            (Verdict::Lost, &self.losers),
            (Verdict::Kicked, &self.kicked),
        ];
        lists.into_iter().find_map(|(verdict, tallies)| {
            tallies.iter().find(|tally| tally.tank_id == id).map(|tally| (verdict, tally.score))
        })
    }
}
