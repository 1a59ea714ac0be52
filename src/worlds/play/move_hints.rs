//! Teaches the controls: the basic ones in a dungeon's first room, survival's moves one at a time in
//! the first fights, and all of them while paused.

use strum::{EnumCount, EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::adventure::rules::{Adventure, Event, WavePhase};
use crate::base::{Action, Controls, KeyLabels, TICKS_PER_SECOND, Ticks};
use crate::content::art::PixelRect;
use crate::profile::CodexFile;
use crate::render::{Font, Pen, SCREEN, colour, ellipsize};

/// In each run, a move that the player has never used is shown for this long.
const HINT_TICKS: Ticks = 7 * TICKS_PER_SECOND;
/// A held move counts as learned after this long.
const PRACTICE_TICKS: Ticks = 40;
const LAST_TEACHING_FIGHT: u32 = 3;
/// Above the band that shows the price of a barrier.
const HINT_TOP: i32 = SCREEN.height - 39;
const LIST_PANEL: PixelRect = PixelRect { x: 16, y: 20, width: 224, height: 56 };

/// In the order taught. The names are those in the codex's file.
#[derive(Clone, Copy, PartialEq, Eq, EnumCount, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Move {
    HeldSword,
    Dash,
    Diagonal,
    NextItem,
}

impl Move {
    fn hint(self, labels: &KeyLabels) -> String {
        match self {
            Self::HeldSword => format!("Hold {} to keep swinging", labels.key(Action::Sword)),
            Self::Dash => format!("{} dashes through danger", labels.key(Action::Dash)),
            Self::Diagonal => {
                format!("{}: walk diagonally too", labels.direction_keys(Action::Move))
            }
            Self::NextItem => format!("{} selects the next item", labels.key(Action::NextItem)),
        }
    }

    fn is_useful_now(self, game: &Adventure) -> bool {
        let inventory = &game.scene.hero.inventory;
        let Some(survival) = game.survival() else {
            let has_choice = inventory.next_item() != inventory.selected();
            return !game.scene.enemies.is_empty()
                && game.offer().is_none()
                && (self != Self::NextItem || has_choice);
        };
        let is_due = match self {
            Self::NextItem => inventory.next_item() != inventory.selected(),
            _ => survival.fight() <= LAST_TEACHING_FIGHT,
        };
        is_due && matches!(survival.phase, WavePhase::Announcing(_) | WavePhase::Fighting(_))
    }
}

#[derive(Default)]
pub(super) struct MoveHints {
    current: Option<Move>,
    /// By move, like `held_ticks`.
    shown_ticks: [Ticks; Move::COUNT],
    held_ticks: [Ticks; Move::COUNT],
}

impl MoveHints {
    /// Call it after each tick that the player plays. A hint waits while `is_reading`.
    pub fn update(
        &mut self,
        game: &Adventure,
        is_reading: bool,
        controls: &Controls,
        codex: &mut CodexFile,
    ) {
        self.current = None;
        for taught in Move::iter() {
            let name: &str = taught.into();
            if codex.get().moves.contains(name) {
                continue;
            }
            if self.is_learned(taught, game, controls) {
                codex.change(|codex| codex.moves.extend([name.into()]));
            } else if self.current.is_none()
                && !is_reading
                && self.shown_ticks[taught as usize] < HINT_TICKS
                && taught.is_useful_now(game)
            {
                self.shown_ticks[taught as usize] += 1;
                self.current = Some(taught);
            }
        }
    }

    fn is_learned(&mut self, taught: Move, game: &Adventure, controls: &Controls) -> bool {
        let is_held = match taught {
            Move::HeldSword => controls.is_held(Action::Sword),
            Move::Diagonal => controls.cross_direction().is_some(),
            Move::Dash => return game.scene.events.contains(&Event::Dashed),
            Move::NextItem => return controls.just_pressed(Action::NextItem),
        };
        let ticks = &mut self.held_ticks[taught as usize];
        *ticks = if is_held { *ticks + 1 } else { 0 };
        *ticks >= PRACTICE_TICKS
    }

    /// `is_reading` says whether other text is at the bottom of the screen.
    pub fn draw(&self, game: &Adventure, is_reading: bool, pen: &mut Pen<'_>) {
        let labels = &pen.options.key_labels;
        let is_first_room = game.ticks < HINT_TICKS
            && game
                .dungeon()
                .is_some_and(|it| it.room == it.map.entrance && it.room_ticks == game.ticks);
        let (hint, top) = match self.current {
            _ if is_reading => return,
            Some(taught) => (taught.hint(labels), HINT_TOP),
            None if is_first_room && !labels.is_touch => {
                (basic_hints(labels)[..3].join("  "), SCREEN.height - 15)
            }
            None => return,
        };
        let hint = ellipsize(&hint, SCREEN.width - 8);
        let width = Font::Small.width_of(&hint) + 8;
        let backing = SCREEN.part((SCREEN.width - width) / 2, top, width, 13);
        pen.fill(backing, colour::faded(colour::INK, 200));
        #[cfg(test)]
        pen.frame.hide_words(pen.area_on_screen(backing));
        pen.text_centred(Font::Small, &hint, SCREEN.width / 2, top + 3, colour::WHITE);
    }
}

fn basic_hints(labels: &KeyLabels) -> [String; 4] {
    [
        format!("{}: walk", labels.direction_keys(Action::Move)),
        format!("{}: sword", labels.key(Action::Sword)),
        format!("{}: item", labels.key(Action::Item)),
        format!("{}: items and map", labels.key(Action::Inventory)),
    ]
}

/// Lists survival's moves or else the basic controls, above the pause menu.
pub(super) fn draw_move_list(game: &Adventure, pen: &mut Pen<'_>) {
    pen.panel("panel", LIST_PANEL);
    let labels = &pen.options.key_labels;
    let hints: Vec<_> = match game.rules.survival() {
        Some(_) => Move::iter().map(|it| it.hint(labels)).collect(),
        None => basic_hints(labels).into(),
    };
    let area = LIST_PANEL.part(6, 9, LIST_PANEL.width - 12, 40);
    pen.centred_paragraphs(&hints, area, colour::WHITE);
}
