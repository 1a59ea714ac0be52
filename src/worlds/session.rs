//! A run being shown to a player, which outlasts the worlds that take turns with it.

use std::collections::VecDeque;
use std::time::Duration;

use crate::analysis::Bot;
use crate::base::{Input, Order, Timer};
use crate::replay::Run;
use crate::sim::Game;
use crate::view::{Cue, Pen, Show, colour};

const SECOND_PRESS_TICKS: u16 = 120;
pub(super) const RESET_QUESTION: &str = "Press R again to start over";

pub(super) struct Session {
    pub run: Run,
    pub show: Show,
    /// Orders given in menus or at once, which go in at one a tick.
    pub orders: VecDeque<Order>,
    pub overlay: bool,
    pub frame_time: Option<Duration>,
    bot: Option<Bot>,
    /// Runs after a first press of R.
    reset: Timer,
}

impl Session {
    pub fn new(run: Run, cues: &mut Vec<Cue>) -> Self {
        let mut show = Show::new(&run.game);
        show.observe(&run.game, cues);
        let bot = run.setup.bot.then(|| Bot::new(&run));
        Self {
            run,
            show,
            orders: VecDeque::new(),
            overlay: false,
            frame_time: None,
            bot,
            reset: Timer::default(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.run.game
    }

    /// Plays one tick with the player's input or, if the run is the bot's, with the bot's.
    pub fn play(&mut self, players: Input, cues: &mut Vec<Cue>) {
        let input = self.bot.as_mut().map_or(players, |bot| bot.input(&self.run));
        let order = input.order.or_else(|| self.orders.pop_front());
        self.step(Input { order, ..input }, cues);
    }

    pub fn step(&mut self, input: Input, cues: &mut Vec<Cue>) {
        self.run.step(input);
        self.show.observe(&self.run.game, cues);
        self.idle();
    }

    /// Lets a tick pass with the rules standing still.
    pub fn idle(&mut self) {
        self.reset.tick();
        self.show.animate(&self.run.game);
    }

    /// Takes a press of R, and says whether it was the second.
    pub fn confirm_reset(&mut self, cues: &mut Vec<Cue>) -> bool {
        Cue::MenuMove.play(cues);
        self.show.tell(RESET_QUESTION, colour::GOLD);
        std::mem::replace(&mut self.reset, Timer::new(SECOND_PRESS_TICKS)).is_running()
    }

    pub fn is_asking_to_reset(&self) -> bool {
        self.reset.is_running()
    }

    pub fn draw(&self, pen: &mut Pen<'_>) {
        self.show.draw(self.game(), pen);
        if self.overlay {
            self.show.draw_overlay(self.game(), self.frame_time, pen);
        }
    }
}
