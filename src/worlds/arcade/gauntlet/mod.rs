//! Gauntlet's game-over world: the credits after a win, and the failure screen after a loss.

use crate::arcade::gauntlet::view::{FADE_OUT_TICKS, draw_prompt};
use crate::base::{Action, Controls, Outcome, Ticks, WorldId};
use crate::render::{Cue, Pen, Tune};
use crate::worlds::scores::NameEntryWorld;
use crate::worlds::{Context, Transition, World};

pub(in crate::worlds) struct GauntletGameOver {
    has_won: bool,
    age: Ticks,
}

impl GauntletGameOver {
    pub fn new(ctx: &mut Context) -> Self {
        let has_won = ctx.session().run.outcome() == Outcome::Won;
        if !has_won {
            ctx.play_sound(Cue::Death);
        }
        Self { has_won, age: 0 }
    }

    fn is_shown(&self) -> bool {
        self.age >= FADE_OUT_TICKS
    }
}

impl World for GauntletGameOver {
    fn id(&self) -> WorldId {
        WorldId::after_run(self.has_won)
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        // Ignore input until the screen is visible, so that an attack key does not dismiss it.
        let was_shown = self.is_shown();
        self.age += 1;
        ctx.session_mut().animate();
        let is_confirmed = controls.just_pressed(Action::Confirm);
        let is_dismissed = if self.has_won {
            is_confirmed || controls.just_pressed(Action::Back)
        } else {
            !controls.is_idle()
        };
        if !was_shown || !is_dismissed {
            return None;
        }
        ctx.play_sound(Cue::MenuChoose);
        Some(match NameEntryWorld::new(ctx, None) {
            Some(name_entry) if is_confirmed => Transition::push(name_entry),
            _ => Transition::Pop,
        })
    }

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>) {
        ctx.session().draw_run_end(self.age, pen);
        let (confirm, back) = (pen.key(Action::Confirm), pen.key(Action::Back));
        let prompt = if !self.has_won {
            pen.options.key_labels.press_anything().to_owned()
        } else if ctx.session().score_id.is_some() {
            format!("{confirm}: enter your name    {back}: leave")
        } else {
            format!("{confirm}: leave")
        };
        if self.is_shown() {
            draw_prompt(&prompt, pen);
        }
    }

    fn tune(&self, _: &Context) -> Option<Tune> {
        (self.has_won && self.is_shown()).then_some(Tune::GauntletCredits)
    }

    fn allows_quit_key(&self) -> bool {
        self.has_won && self.is_shown()
    }
}

#[cfg(test)]
mod tests;
