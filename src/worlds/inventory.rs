//! The pause screen, where the item for the item button is chosen.

use super::session::Session;
use super::world::{Transition, World};
use crate::base::{Action, Controls, Direction, Item, Order, Ticks};
use crate::sim::Game;
use crate::view::screens::{SLOTS_A_ROW, draw_inventory, slot_area};
use crate::view::{Cue, Pen, Show, Tune};

#[derive(Clone, Copy)]
enum Command {
    Move(Direction),
    Resume,
    PauseMenu,
    Reset,
}

const KEYS: [(Action, Command); 9] = [
    (Action::Move(Direction::Up), Command::Move(Direction::Up)),
    (Action::Move(Direction::Down), Command::Move(Direction::Down)),
    (Action::Move(Direction::Left), Command::Move(Direction::Left)),
    (Action::Move(Direction::Right), Command::Move(Direction::Right)),
    (Action::Inventory, Command::Resume),
    (Action::Confirm, Command::Resume),
    (Action::Pause, Command::PauseMenu),
    (Action::Back, Command::Resume),
    (Action::Reset, Command::Reset),
];

pub(super) struct InventoryScreen {
    cursor: usize,
    age: Ticks,
}

impl InventoryScreen {
    pub fn new(game: &Game) -> Self {
        let carried = &game.scene.hero.inventory;
        let cursor =
            carried.slots().iter().position(|&slot| slot.is_some() && slot == carried.selected());
        Self { cursor: cursor.unwrap_or(0), age: 0 }
    }
}

/// The next slot that holds something.
fn next_slot(slots: &[Option<Item>], from: usize, direction: Direction) -> usize {
    let count = slots.len();
    let step = if direction == Direction::Left { count - 1 } else { 1 };
    let first = if direction.is_horizontal() { from + step } else { from + SLOTS_A_ROW };
    let mut onward = (0..count).map(|index| (first + index * step) % count);
    onward.find(|&slot| slots[slot].is_some()).unwrap_or(from)
}

impl World<Session> for InventoryScreen {
    fn name(&self, _: &Session) -> &'static str {
        "paused"
    }

    fn update(
        &mut self,
        session: &mut Session,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition> {
        self.age += 1;
        session.idle();
        let (slots, before) = (session.game::<Game>()?.scene.hero.inventory.slots(), self.cursor);
        let under = |pixel| {
            (0..slots.len()).find(|&slot| slots[slot].is_some() && slot_area(slot).contains(pixel))
        };
        self.cursor = controls.clicked().and_then(under).unwrap_or(before);
        let mut transition = None;
        for command in controls.commands(&KEYS) {
            match command {
                Command::Move(direction) => self.cursor = next_slot(&slots, self.cursor, direction),
                Command::Resume => transition = Some(Transition::Resume),
                Command::PauseMenu => transition = Some(Transition::PauseMenu),
                Command::Reset => {
                    transition = session.confirm_reset(cues).then_some(Transition::Restart)
                }
            }
        }
        if self.cursor != before {
            Cue::MenuMove.play(cues);
            session.orders.retain(|order| !matches!(order, Order::Select(_)));
            session.orders.extend(slots[self.cursor].map(Order::Select));
        }
        transition.inspect(|_| Cue::Unpause.play(cues))
    }

    fn draw(&self, session: &Session, pen: &mut Pen<'_>) {
        if let Some((show, game)) = session.staged::<Show>() {
            draw_inventory(show, game, self.cursor, self.age, &mut pen.showing(&session.run));
        }
        session.draw_question(pen);
    }

    fn tune(&self, session: &Session) -> Option<Tune> {
        session.tune()
    }
}
