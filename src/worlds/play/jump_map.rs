//! The jump map: pick any room, the debug rooms too, and go there.

use crate::adventure::rules::DungeonState;
use crate::adventure::view::MapLayout;
use crate::base::{Action, Controls, Direction, Input, Order, RoomId, Ticks, WorldId};
use crate::content::art::PixelRect;
use crate::render::{Cue, Font, Pen, SCREEN, colour, draw_hint};
use crate::worlds::{Context, Transition, World};

const PANEL: PixelRect = PixelRect { x: 8, y: 6, width: 240, height: 200 };
const ROOMS: PixelRect = PANEL.part(12, 24, 216, 156);
const ROOM_SPACING: (i32, i32) = (36, 26);

pub(in crate::worlds) struct JumpMapWorld {
    chosen: RoomId,
    /// The room that a map too large for the screen is centred on. The mouse does not move it.
    focus: RoomId,
    clock: Ticks,
}

impl JumpMapWorld {
    pub fn new(ctx: &Context) -> Option<Self> {
        let room = ctx.session().adventure()?.1.dungeon()?.room;
        Some(Self { chosen: room, focus: room, clock: 0 })
    }

    fn chart(&self, dungeon: &DungeonState) -> MapLayout {
        MapLayout::around(self.focus, ROOMS, ROOM_SPACING, dungeon, true)
    }
}

/// The nearest room in a direction, straight ahead if there is one.
fn room_toward(dungeon: &DungeonState, from: RoomId, direction: Direction) -> Option<RoomId> {
    let (x, y) = direction.delta();
    let offsets = dungeon.map.rooms.keys().map(|&id| {
        let across = i32::from(id.column) - i32::from(from.column);
        let down = i32::from(id.row) - i32::from(from.row);
        let (sideways, ahead) = ((across * y + down * x).abs(), across * x + down * y);
        (sideways, ahead, id)
    });
    offsets.filter(|&(_, ahead, _)| ahead > 0).min().map(|(_, _, id)| id)
}

impl World for JumpMapWorld {
    fn id(&self) -> WorldId {
        WorldId::JumpMap
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.clock += 1;
        let (dungeon, before) = (ctx.session().adventure()?.1.dungeon()?, self.chosen);
        let chart = self.chart(dungeon);
        let room_at = |pixel| {
            chart.rooms(dungeon, 0).find(|(_, place)| place.contains(pixel)).map(|(id, _)| id)
        };
        self.chosen = controls.hovered().and_then(room_at).unwrap_or(before);
        let mut jumps = controls.clicked().and_then(room_at).is_some();
        for action in controls.actions() {
            match action {
                Action::Move(direction) => {
                    self.chosen =
                        room_toward(dungeon, self.chosen, direction).unwrap_or(self.chosen);
                    self.focus = self.chosen;
                }
                Action::Confirm => jumps = true,
                Action::Back | Action::JumpMap => {
                    ctx.play_sound(Cue::Unpause);
                    return Some(Transition::Pop);
                }
                _ => {}
            }
        }
        if jumps {
            ctx.play_sound(Cue::Stairs);
            ctx.step(Input::default().with_order(Order::Jump(self.chosen)));
        } else if self.chosen != before {
            ctx.play_sound(Cue::MenuMove);
        }
        jumps.then_some(Transition::Pop)
    }

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>) {
        let session = ctx.session();
        let middle = SCREEN.width / 2;
        pen.panel("panel", PANEL);
        pen.text_centred(Font::Bold, "JUMP TO A ROOM", middle, PANEL.y + 11, colour::GOLD);
        if let Some(dungeon) = session.adventure().and_then(|(_, game)| game.dungeon()) {
            self.chart(dungeon).draw_jump_map(dungeon, self.chosen, self.clock, pen);
        }
        let warning = "A jump makes the run unranked";
        pen.text_centred(Font::Small, warning, middle, PANEL.y + 183, colour::RED);
        let (jump, close) = (pen.key(Action::Confirm), pen.key(Action::JumpMap));
        draw_hint(&format!("Click or {jump} jumps, {close} closes"), pen);
    }
}
