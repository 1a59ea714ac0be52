//! The pause screen, where the item for the item button is chosen.

use super::PausedWorld;
use crate::adventure::view::{SLOTS_PER_ROW, draw_inventory, slot_area};
use crate::base::{Action, Controls, Direction, Item, Order, Ticks, WorldId};
use crate::render::{Cue, Pen};
use crate::worlds::{Context, Transition, World};

#[derive(Clone, Copy)]
enum Command {
    Move(Direction),
    Resume,
    PauseMenu,
    StartOver,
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
    (Action::StartOver, Command::StartOver),
];

pub(in crate::worlds) struct InventoryWorld {
    cursor: usize,
    age: Ticks,
}

impl InventoryWorld {
    pub fn new(ctx: &Context) -> Option<Self> {
        let inventory = &ctx.session().adventure()?.1.scene.hero.inventory;
        let cursor = inventory
            .slots()
            .iter()
            .position(|&slot| slot.is_some() && slot == inventory.selected());
        Some(Self { cursor: cursor.unwrap_or(0), age: 0 })
    }
}

/// The next slot that holds something.
fn next_slot(slots: &[Option<Item>], from: usize, direction: Direction) -> usize {
    let count = slots.len();
    let step = if direction == Direction::Left { count - 1 } else { 1 };
    let first = if direction.is_horizontal() { from + step } else { from + SLOTS_PER_ROW };
    let mut candidates = (0..count).map(|index| (first + index * step) % count);
    candidates.find(|&slot| slots[slot].is_some()).unwrap_or(from)
}

impl World for InventoryWorld {
    fn id(&self) -> WorldId {
        WorldId::Paused
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.age += 1;
        ctx.session_mut().animate();
        let slots = ctx.session().adventure()?.1.scene.hero.inventory.slots();
        let before = self.cursor;
        let slot_at = |pixel| {
            (0..slots.len()).find(|&slot| slots[slot].is_some() && slot_area(slot).contains(pixel))
        };
        self.cursor = controls.clicked().and_then(slot_at).unwrap_or(before);
        let mut transition = None;
        for command in controls.commands(&KEYS) {
            match command {
                Command::Move(direction) => self.cursor = next_slot(&slots, self.cursor, direction),
                Command::Resume => transition = Some(Transition::Pop),
                Command::PauseMenu => transition = Some(Transition::replace(PausedWorld::new(ctx))),
                Command::StartOver => {
                    if let Some(restart) = ctx.press_restart() {
                        ctx.play_sound(Cue::Unpause);
                        return Some(restart);
                    }
                }
            }
        }
        if self.cursor != before {
            ctx.play_sound(Cue::MenuMove);
            let session = ctx.session_mut();
            session.orders.retain(|order| !matches!(order, Order::Select(_)));
            session.orders.extend(slots[self.cursor].map(Order::Select));
        }
        if transition.is_some() {
            ctx.play_sound(Cue::Unpause);
        }
        transition
    }

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>) {
        let session = ctx.session();
        if let Some((view, game)) = session.adventure() {
            pen.is_unranked = session.run.unranked().is_some();
            draw_inventory(view, game, self.cursor, self.age, pen);
        }
        session.draw_prompt(pen);
    }
}
