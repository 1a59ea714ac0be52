//! The world in which an arcade game is played.

use crate::base::{Action, Controls, Input, WorldId};
use crate::render::{Cue, Pen};
use crate::worlds::play::PausedWorld;
use crate::worlds::{Context, Transition, World};

pub(in crate::worlds) struct ArcadeWorld {
    id: WorldId,
    read_input: fn(&Controls) -> Input,
    /// For a game whose own keys are next to the quit key. The first press then only pauses.
    quit_key_pauses: bool,
}

impl ArcadeWorld {
    pub const GAUNTLET: Self = Self {
        id: WorldId::Gauntlet,
        read_input: |controls| {
            let (walk, aim) = controls.twin_stick();
            Input { walk, aim, ..Input::default() }
        },
        quit_key_pauses: true,
    };

    pub const MAZE: Self = Self {
        id: WorldId::Maze,
        read_input: |controls| Input { walk: controls.last_direction(), ..Input::default() },
        quit_key_pauses: false,
    };

    pub const TANKS: Self = Self {
        id: WorldId::Tanks,
        read_input: |controls| Input {
            walk: controls.direction(),
            sword: controls.is_held(Action::Fire),
            ..Input::default()
        },
        quit_key_pauses: false,
    };
}

impl World for ArcadeWorld {
    fn id(&self) -> WorldId {
        self.id
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        if controls.just_pressed(Action::Pause) || controls.just_pressed(Action::Quit) {
            ctx.play_sound(Cue::Pause);
            return Some(Transition::push(PausedWorld::new(ctx)));
        }
        if controls.just_pressed(Action::StartOver)
            && let Some(restart) = ctx.press_restart()
        {
            return Some(restart);
        }
        ctx.play_tick((self.read_input)(controls));
        None
    }

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>) {
        ctx.session().draw(pen);
    }

    fn allows_quit_key(&self) -> bool {
        !self.quit_key_pauses
    }
}
