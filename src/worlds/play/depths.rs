//! The Depths world. It has the dungeon's cheat codes and jump map, and survival's hints.

use super::PlayingWorld;
use super::playing::KeyOptions;
use crate::base::{Controls, WorldId};
use crate::render::Pen;
use crate::worlds::{Context, Transition, World};

#[derive(Default)]
pub(in crate::worlds) struct DepthsWorld(PlayingWorld);

impl World for DepthsWorld {
    fn id(&self) -> WorldId {
        WorldId::Depths
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.0.handle_keys(ctx, controls, KeyOptions { has_cheats: true })
    }

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>) {
        self.0.draw(ctx, pen);
    }

    fn allows_quit_key(&self) -> bool {
        false
    }
}
