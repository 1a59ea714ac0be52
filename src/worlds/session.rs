//! A run being shown to a player, which outlasts the worlds that take turns with it.

use std::any::Any;
use std::collections::VecDeque;
use std::time::Duration;

use super::Player;
use super::autosave::Autosave;
use crate::analysis::Bot;
use crate::base::{Action, Input, Order, Outcome, Ticks, Timer};
use crate::online::Standing;
use crate::profile::ScoreId;
use crate::replay::Run;
use crate::sim::Rulebook;
use crate::view::screens::draw_band;
use crate::view::{Cue, Pen, Presenter, Show, Staging, Tune, stage};

const SECOND_PRESS_TICKS: u16 = 120;

pub(super) struct Session {
    pub run: Run,
    /// Orders given in menus or at once, which go in at one a tick.
    pub orders: VecDeque<Order>,
    pub overlay: bool,
    pub frame_time: Option<Duration>,
    pub allows_debug_keys: bool,
    /// Its score, once it has ended with one.
    pub kept: Option<ScoreId>,
    pub autosave: Autosave,
    /// A continued run plays on the content in its save, whatever the files now say.
    pub is_continued: bool,
    show: Box<dyn Staging>,
    bot: Option<Bot>,
    /// Runs after a first press of the key that starts over.
    reset: Timer,
}

impl Session {
    pub fn new(run: Run, cues: &mut Vec<Cue>) -> Self {
        let mut show = stage(&run);
        show.observe(&run, cues);
        let bot = run.setup.bot.then(|| Bot::new(&run));
        Self {
            run,
            orders: VecDeque::new(),
            overlay: false,
            frame_time: None,
            allows_debug_keys: true,
            kept: None,
            autosave: Autosave::Off,
            is_continued: false,
            show,
            bot,
            reset: Timer::default(),
        }
    }

    pub fn game<G: Rulebook>(&self) -> Option<&G> {
        self.run.game()
    }

    /// Keeps the result of a run that has a place on a board. That is as soon as it ends, so that
    /// no way of leaving its result can cost the score.
    pub fn keep_score(&mut self, player: &mut Player) {
        let (run, is_over) = (&self.run, self.run.outcome() != Outcome::Running);
        let has_place =
            || run.unranked().is_none() && Standing::of(run.mode(), &run.report()).is_some();
        if is_over && self.kept.is_none() && has_place() {
            self.kept = Some(player.keep_score(run));
        }
    }

    /// The presenter and its game, if they are of this kind.
    pub fn staged<P: Presenter>(&self) -> Option<(&P, &P::Game)> {
        (&*self.show as &dyn Any).downcast_ref().zip(self.game())
    }

    /// Plays one tick with the player's input or, if the run is the bot's, with the bot's.
    pub fn play(&mut self, players: Input, cues: &mut Vec<Cue>) {
        let input = self.bot.as_mut().map_or(players, |bot| bot.input(&self.run));
        let order = input.order.or_else(|| self.orders.pop_front());
        self.step(Input { order, ..input }, cues);
    }

    pub fn step(&mut self, input: Input, cues: &mut Vec<Cue>) {
        let before = self.run.ticks();
        self.run.step(input);
        if self.run.ticks() != before {
            self.show.observe(&self.run, cues);
        }
        self.idle();
    }

    /// Lets a tick pass with the rules standing still.
    pub fn idle(&mut self) {
        self.reset.tick();
        self.show.animate(&self.run);
    }

    /// Takes a press of the key that starts over, and says whether it was the second.
    pub fn confirm_reset(&mut self, cues: &mut Vec<Cue>) -> bool {
        Cue::MenuMove.play(cues);
        std::mem::replace(&mut self.reset, Timer::new(SECOND_PRESS_TICKS)).is_running()
    }

    /// The run in play, with whatever is being asked about it.
    pub fn draw(&self, pen: &mut Pen<'_>) {
        self.draw_scene(pen);
        self.draw_question(pen);
    }

    pub fn draw_scene(&self, pen: &mut Pen<'_>) {
        self.show.draw(&self.run, pen);
        if let Some((show, game)) = self.staged::<Show>().filter(|_| self.overlay) {
            show.draw_overlay(game, self.frame_time, pen);
        }
    }

    pub fn draw_question(&self, pen: &mut Pen<'_>) {
        if self.reset.is_running() {
            draw_band(&format!("Press {} again to start over", pen.key(Action::Reset)), "", pen);
        }
    }

    /// `age` is how long the run has been over.
    pub fn draw_finale(&self, age: Ticks, pen: &mut Pen<'_>) {
        self.show.draw_finale(&self.run, age, pen);
    }

    pub fn tune(&self) -> Option<Tune> {
        self.show.tune(&self.run)
    }
}
