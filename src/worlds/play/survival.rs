//! The survival world. It has debug keys, but no cheat codes and no jump map.

use super::PlayingWorld;
use super::playing::KeyOptions;
use crate::base::{Controls, WorldId};
use crate::render::Pen;
use crate::worlds::{Context, Transition, World};

#[derive(Default)]
pub(in crate::worlds) struct SurvivalWorld(PlayingWorld);

impl World for SurvivalWorld {
    fn id(&self) -> WorldId {
        WorldId::Survival
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.0.handle_keys(ctx, controls, KeyOptions { has_cheats: false })
    }

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>) {
        self.0.draw(ctx, pen);
    }

    fn allows_quit_key(&self) -> bool {
        false
    }
}
