//! The survival world. It has debug keys, but no cheat codes and no jump map.

use super::PlayingWorld;
use super::move_hints::MoveHints;
use super::playing::KeyOptions;
use crate::base::{Controls, WorldId};
use crate::render::Pen;
use crate::worlds::{Context, Transition, World};

#[derive(Default)]
pub(in crate::worlds) struct SurvivalWorld {
    playing: PlayingWorld,
    hints: MoveHints,
}

impl World for SurvivalWorld {
    fn id(&self) -> WorldId {
        WorldId::Survival
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        let options = KeyOptions { has_cheats: false, overlay_unranks: false };
        if let Some(transition) = self.playing.handle_keys(ctx, controls, options) {
            return Some(transition);
        }
        let session = ctx.session.as_ref()?;
        let (_, game) = session.adventure()?;
        if game.rules.survival().is_some() && !session.run.setup.bot {
            self.hints.update(game, controls, &mut ctx.profile.codex);
        }
        None
    }

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>) {
        ctx.session().draw_scene(pen);
        self.hints.draw(pen);
        ctx.session().draw_prompt(pen);
    }

    fn allows_quit_key(&self) -> bool {
        false
    }
}
