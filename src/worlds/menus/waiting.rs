//! Waits for an answer from the server, and then goes on or says what went wrong.

use super::{DialogWorld, draw_landscape};
use crate::base::{Action, Controls, Ticks, WorldId};
use crate::content::art::PixelRect;
use crate::online::leaderboard::outbox::Pending;
use crate::render::{Cue, Font, Pen, SCREEN, colour};
use crate::worlds::widgets::{Buttons, Shortcut};
use crate::worlds::{Context, Transition, World};

const PANEL: PixelRect = PixelRect { x: 40, y: 80, width: 176, height: 56 };

type OnAnswer<T> = Box<dyn FnOnce(&mut Context, T) -> Transition>;

pub(in crate::worlds) struct WaitingWorld<T> {
    pending: Pending<T>,
    on_answer: Option<OnAnswer<T>>,
    /// The title of the message if it fails.
    failure: &'static str,
    buttons: Buttons<()>,
    clock: Ticks,
}

impl<T> WaitingWorld<T> {
    pub fn new(
        pending: Pending<T>,
        failure: &'static str,
        on_answer: impl FnOnce(&mut Context, T) -> Transition + 'static,
    ) -> Self {
        let back = (Shortcut::Action(Action::Back), "Back", ());
        let buttons = Buttons(vec![(PANEL.y + 34, vec![back])]);
        Self { pending, on_answer: Some(Box::new(on_answer)), failure, buttons, clock: 0 }
    }
}

impl<T> World for WaitingWorld<T> {
    fn id(&self) -> WorldId {
        WorldId::Loading
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.clock += 1;
        if self.buttons.pressed(controls).is_some() {
            ctx.play_sound(Cue::MenuBack);
            return Some(Transition::Pop);
        }
        Some(match self.pending.take()? {
            Ok(answer) => self.on_answer.take()?(ctx, answer),
            Err(reason) => {
                ctx.play_sound(Cue::Refuse);
                Transition::replace(DialogWorld::message(self.failure, format!("Sorry: {reason}.")))
            }
        })
    }

    fn draw(&self, _: &Context, pen: &mut Pen<'_>) {
        draw_landscape(self.clock, pen);
        pen.panel("panel", PANEL);
        pen.text_centred(
            Font::Small,
            "One moment...",
            SCREEN.width / 2,
            PANEL.y + 16,
            colour::WHITE,
        );
        self.buttons.draw(pen);
    }

    /// It is below another world only if that one reports an error in the answer.
    fn on_resume(&mut self, _: &mut Context) -> Option<Transition> {
        Some(Transition::Pop)
    }
}
