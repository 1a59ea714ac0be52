//! The jump map: pick any room, the debug rooms too, and go there.

use super::session::Session;
use super::world::{Transition, World};
use crate::base::{Action, Controls, Direction, Input, Order, RoomId, Ticks};
use crate::content::art::Patch;
use crate::sim::{Crawl, Game};
use crate::view::screens::{Chart, draw_hint};
use crate::view::{Cue, Font, Pen, SCREEN, Tune, colour};

const PANEL: Patch = Patch { x: 8, y: 6, width: 240, height: 200 };
const ROOMS: Patch = PANEL.part(12, 24, 216, 156);
const PITCH: (i32, i32) = (36, 26);

pub(super) struct JumpMap {
    chosen: RoomId,
    /// The room that a map too large for the screen is centred on. The mouse does not move it.
    focus: RoomId,
    clock: Ticks,
}

impl JumpMap {
    pub fn new(session: &Session) -> Option<Self> {
        let room = session.game::<Game>()?.crawl()?.room;
        Some(Self { chosen: room, focus: room, clock: 0 })
    }

    fn chart(&self, crawl: &Crawl) -> Chart {
        Chart::around(self.focus, ROOMS, PITCH, crawl, true)
    }
}

/// The nearest room that lies that way, straight ahead if there is one.
fn room_toward(crawl: &Crawl, from: RoomId, direction: Direction) -> Option<RoomId> {
    let (x, y) = direction.delta();
    let placed = crawl.map.rooms.keys().map(|&id| {
        let (across, down) = (
            i32::from(id.column) - i32::from(from.column),
            i32::from(id.row) - i32::from(from.row),
        );
        ((across * y + down * x).abs(), across * x + down * y, id)
    });
    placed.filter(|&(_, ahead, _)| ahead > 0).min().map(|(_, _, id)| id)
}

impl World<Session> for JumpMap {
    fn name(&self, _: &Session) -> &'static str {
        "jump_map"
    }

    fn update(
        &mut self,
        session: &mut Session,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition> {
        self.clock += 1;
        let (crawl, before) = (session.game::<Game>()?.crawl()?, self.chosen);
        let chart = self.chart(crawl);
        let under = |pixel| {
            chart.rooms(crawl, 0).find(|(_, place)| place.contains(pixel)).map(|(id, _)| id)
        };
        self.chosen = controls.pointed().and_then(under).unwrap_or(before);
        let mut jumps = controls.clicked().and_then(under).is_some();
        for action in controls.actions() {
            match action {
                Action::Move(direction) => {
                    self.chosen = room_toward(crawl, self.chosen, direction).unwrap_or(self.chosen);
                    self.focus = self.chosen;
                }
                Action::Confirm => jumps = true,
                Action::Back | Action::JumpMap => {
                    Cue::Unpause.play(cues);
                    return Some(Transition::Resume);
                }
                _ => {}
            }
        }
        if jumps {
            Cue::Stairs.play(cues);
            session.step(Input::default().with_order(Order::Jump(self.chosen)), cues);
        } else if self.chosen != before {
            Cue::MenuMove.play(cues);
        }
        jumps.then_some(Transition::Resume)
    }

    fn draw(&self, session: &Session, pen: &mut Pen<'_>) {
        let middle = SCREEN.width / 2;
        pen.panel("panel", PANEL);
        pen.text_centred(Font::Bold, "JUMP TO A ROOM", middle, PANEL.y + 11, colour::GOLD);
        if let Some(crawl) = session.game().and_then(Game::crawl) {
            self.chart(crawl).draw_jump_map(crawl, self.chosen, self.clock, pen);
        }
        pen.text_centred(
            Font::Small,
            "A jump makes the run unranked",
            middle,
            PANEL.y + 183,
            colour::RED,
        );
        let (jump, close) = (pen.key(Action::Confirm), pen.key(Action::JumpMap));
        draw_hint(&format!("Click or {jump} jumps, {close} closes"), pen);
    }

    fn tune(&self, session: &Session) -> Option<Tune> {
        session.tune()
    }
}
