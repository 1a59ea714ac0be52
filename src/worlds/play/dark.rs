//! The dark world. The debug overlay would show what the dark hides, so here it unranks the run.

use super::PlayingWorld;
use super::playing::KeyOptions;
use crate::base::{Controls, WorldId};
use crate::render::Pen;
use crate::worlds::{Context, Transition, World};

#[derive(Default)]
pub(in crate::worlds) struct DarkWorld(PlayingWorld);

impl World for DarkWorld {
    fn id(&self) -> WorldId {
        WorldId::Dark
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
