//! Warns of what the hero can never get to in one room.

use super::area::Area;
use super::floor::{Floor, Stance};
use crate::base::{Direction, Item, Spot};
use crate::content::Problems;
use crate::content::rooms::{Cell, DoorKind, Doorway, Draft, Latch, Terms};
use crate::content::tables::{Behaviour, EnemyKind};

const UNREACHED: &str = "cannot be reached; clear a way to it, or move it";

/// A room, with every stance that the hero can get into there.
pub(super) struct Visit<'a> {
    pub floor: &'a Floor<'a>,
    pub draft: &'a Draft,
    pub stances: &'a [Stance],
    pub has_boomerang: bool,
}

impl Visit<'_> {
    pub fn warn(&self, problems: &mut Problems) {
        let mut warn = |spot, message: &str| self.draft.warn(problems, spot, message);
        let reach = self.stances.iter().fold(Area::EMPTY, |all, stance| all | stance.reach);
        let survivor = self.survivor();
        let never_cleared = survivor.map(|spot| format!("the enemy at {spot} cannot be killed"));

        for &(spot, cell) in &self.floor.features {
            match (cell, &never_cleared) {
                (Cell::Item(item, _), _)
                    if !reach.contains(spot) && !self.can_fetch(item, spot) =>
                {
                    warn(spot, &format!("this {item} {UNREACHED}"));
                }
                (Cell::Item(item, Terms::OnClear), Some(why)) => {
                    warn(
                        spot,
                        &format!("this {item} never appears, as {why}; clear a way to that"),
                    );
                }
                (Cell::Item(item @ (Item::Key | Item::Triforce), Terms::Price(1..)), _) => {
                    let why = "as the player may have no rupees; make it free if it is needed";
                    warn(spot, &format!("the solver does not count on this {item}, {why}"));
                }
                (Cell::Stairs(_), _) if !reach.grown().contains(spot) => {
                    warn(spot, "these stairs cannot be reached; clear a way to them");
                }
                _ => {}
            }
        }
        for &(home, kind) in &self.floor.foes {
            let is_met = |&stance| self.floor.haunt(stance, home, kind).meets(reach);
            let walks = !matches!(kind.behaviour, Behaviour::Flier | Behaviour::Grabber);
            if (walks && !self.stances.iter().any(is_met)) || !self.can_kill(home, kind) {
                let name = self.floor.room.cells[home].spelled(&self.floor.tables.enemies);
                warn(home, &format!("this {name} {UNREACHED}"));
            }
        }
        let can_push = self.stances.iter().any(|&stance| !self.floor.is_untouched(stance));
        for side in Direction::ALL {
            let why = match (self.floor.room.door(side), &never_cleared) {
                (Some(DoorKind::Shutter(Latch::OnClear)), Some(why)) => why,
                (Some(DoorKind::Shutter(Latch::OnPush)), _) if !can_push => {
                    "no block can be pushed"
                }
                _ => continue,
            };
            let message = format!("the {} shutter never opens, as {why}", side.compass_name());
            warn(Doorway(side).first_spot(), &format!("{message}; change that, or the door"));
        }
    }

    /// An enemy that keeps the room from ever being cleared.
    fn survivor(&self) -> Option<Spot> {
        let mut foes = self.floor.foes.iter();
        foes.find(|&&(home, kind)| !self.can_kill(home, kind)).map(|&(home, _)| home)
    }

    fn can_kill(&self, home: Spot, kind: &EnemyKind) -> bool {
        self.stances.iter().any(|&stance| self.floor.can_kill(stance, home, kind))
    }

    fn can_fetch(&self, item: Item, spot: Spot) -> bool {
        self.has_boomerang
            && item == Item::Key
            && self.stances.iter().any(|&stance| self.floor.is_within_a_throw(stance, spot))
    }
}
