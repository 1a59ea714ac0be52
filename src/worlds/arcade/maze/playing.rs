//! Playing the maze, and the game-over caption that follows for a few seconds.

use crate::arcade::maze::view::EXIT_BUTTON;
use crate::base::{Controls, Mode, Outcome, Ticks, WorldId};
use crate::render::{Cue, Pen, Tune};
use crate::worlds::arcade::ArcadeWorld;
use crate::worlds::{Context, Transition, World};

fn go_to_maze_menu(ctx: &mut Context) -> Transition {
    Transition::ReplaceAll(ctx.menus_of(Mode::Maze))
}

/// The arcade world, with an exit button for the mouse.
#[derive(Default)]
pub(in crate::worlds) struct MazeWorld {
    is_pointing_at_exit: bool,
}

impl World for MazeWorld {
    fn id(&self) -> WorldId {
        WorldId::Maze
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        if let Some(pixel) = controls.hovered() {
            self.is_pointing_at_exit = EXIT_BUTTON.contains(pixel);
        }
        if self.is_pointing_at_exit && controls.clicked().is_some() {
            ctx.play_sound(Cue::MenuBack);
            return Some(go_to_maze_menu(ctx));
        }
        let mut arcade_world = ArcadeWorld::MAZE;
        arcade_world.update(ctx, controls)
    }

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>) {
        let session = ctx.session();
        session.draw_scene(pen);
        if let (Some(view), Some(maze)) =
            (session.view.try_as_maze_ref(), session.run.game.try_as_maze_ref())
        {
            view.draw_buttons(maze, self.is_pointing_at_exit, pen);
        }
        session.draw_prompt(pen);
    }
}

pub(in crate::worlds) struct MazeGameOver {
    has_won: bool,
    age: Ticks,
}

impl MazeGameOver {
    pub fn new(ctx: &mut Context) -> Self {
        let has_won = ctx.session().run.outcome() == Outcome::Won;
        ctx.play_sound(if has_won { Cue::Win } else { Cue::MazeGameOver });
        Self { has_won, age: 0 }
    }
}

impl World for MazeGameOver {
    fn id(&self) -> WorldId {
        WorldId::after_run(self.has_won)
    }

    fn update(&mut self, ctx: &mut Context, _: &Controls) -> Option<Transition> {
        self.age += 1;
        ctx.session_mut().animate();
        let duration = ctx.session().run.game.try_as_maze_ref()?.data.table.game_over_ticks;
        (self.age >= duration.into()).then(|| go_to_maze_menu(ctx))
    }

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>) {
        ctx.session().draw_run_end(self.age, pen);
    }

    fn tune(&self, _: &Context) -> Option<Tune> {
        None
    }
}
