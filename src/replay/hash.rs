//! A fingerprint of what a player could observe. It reads no struct's layout and no enum's order, so
//! refactoring cannot change it. What goes in, and in what order, is part of the replay format.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::{Direction, Point};
use crate::sim::{Game, Place, Presence};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct StateHash(u64);

impl StateHash {
    pub fn of(game: &Game) -> Self {
        let (scene, hero) = (&game.scene, &game.scene.hero);
        let carried = &hero.inventory;
        let mut hash = Self(FNV_OFFSET);
        hash.numbers([game.ticks, game.score(), scene.kills, game.is_party().into()]);
        match scene.stage.place {
            Place::Room(id) => hash.numbers([id.row, id.column]),
            place => hash.text(&place.to_string()),
        }
        hash.numbers(Direction::ALL.map(|side| scene.stage.is_open(side)));
        scene.stage.blocks.iter().for_each(|block| hash.thing("block", block.position));

        hash.thing(hero.facing.compass_name(), hero.position);
        hash.numbers([hero.health, hero.max_health]);
        hash.numbers([carried.rupees, carried.keys, carried.bombs].map(|purse| purse.count()));
        hash.text(carried.selected().map_or("", |item| item.name()));
        // Summed, so that the order in which items are declared does not matter.
        let named = carried.items().map(|item| Self::of_text(item.name()) as u32);
        hash.numbers([named.fold(0, u32::wrapping_add)]);

        for enemy in scene.enemies.iter() {
            hash.thing(game.rules.tables.enemies.name(enemy.kind), enemy.position());
            hash.numbers(enemy.health);
        }
        scene.shots.iter().for_each(|shot| hash.thing("shot", shot.centre));
        for pickup in scene.pickups.iter().filter(|pickup| pickup.presence != Presence::Hidden) {
            hash.thing(pickup.item.name(), pickup.position);
        }
        hash
    }

    fn of_text(text: &str) -> u64 {
        let mut hash = Self(FNV_OFFSET);
        hash.text(text);
        hash.0
    }

    fn thing(&mut self, name: &str, at: Point) {
        self.text(name);
        self.numbers(<[i32; 2]>::from(at.to_pixels()));
    }

    fn text(&mut self, text: &str) {
        text.bytes().chain([0]).for_each(|byte| self.byte(byte));
    }

    fn numbers(&mut self, numbers: impl IntoIterator<Item = impl Into<i64>>) {
        let bytes = numbers.into_iter().flat_map(|number| number.into().to_le_bytes());
        bytes.for_each(|byte| self.byte(byte));
    }

    fn byte(&mut self, byte: u8) {
        self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
    }
}

const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<StateHash> for String {
    fn from(hash: StateHash) -> Self {
        hash.to_string()
    }
}

impl TryFrom<String> for StateHash {
    type Error = &'static str;
    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self).map_err(|_| "a hash is 16 hexadecimal digits")
    }
}
