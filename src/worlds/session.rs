//! A run being shown to a player, which outlasts the worlds that take turns with it.

use std::any::Any;
use std::collections::VecDeque;
use std::time::Duration;

use super::Player;
use super::autosave::Autosave;
use crate::analysis::Bot;
use crate::base::{Action, Input, Order, Outcome, Ticks, Timer};
use crate::profile::{SaveSlot, ScoreId};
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
    /// Whether the first debug key of a ranked run needs a second press.
    pub confirms_debug_keys: bool,
    /// Its score, once it has ended with one.
    pub kept: Option<ScoreId>,
    /// `None` if the run is a recording, the bot's, one with a custom start, or over.
    pub autosave: Option<Autosave>,
    /// Where it is or was saved.
    pub slot: Option<SaveSlot>,
    /// A continued run plays on the content in its save, whatever the files now say.
    pub is_continued: bool,
    show: Box<dyn Staging>,
    bot: Option<Bot>,
    /// Runs after a first press of the key that starts over.
    reset: Timer,
    /// A debug key that is waiting for its second press, and the key's label.
    unconfirmed: Option<(Order, String, Timer)>,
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
            confirms_debug_keys: false,
            kept: None,
            autosave: None,
            slot: None,
            is_continued: false,
            show,
            bot,
            reset: Timer::default(),
            unconfirmed: None,
        }
    }

    pub fn game<G: Rulebook>(&self) -> Option<&G> {
        self.run.game()
    }

    pub fn start_saving(&mut self, autosave: Autosave) {
        self.slot = Some(autosave.handle.slot.clone());
        self.autosave = Some(autosave);
    }

    /// Saves the run if that is due. As soon as the run is over, keeps its score in place of its save.
    pub fn save(&mut self, player: &mut Player, is_leaving: bool) {
        if self.autosave.is_none() {
            return;
        }
        // A save holds only ticks, so an item chosen in the inventory needs one to be kept.
        if is_leaving
            && let Some(index) = self.orders.iter().position(|o| matches!(o, Order::Select(_)))
        {
            let order = self.orders.remove(index);
            self.step(Input { order, ..Input::default() }, &mut Vec::new());
        }
        // A hero who can be revived keeps the save.
        let is_over = self.run.outcome() != Outcome::Running && !self.run.can_revive();
        if let Some(autosave) = self.autosave.take_if(|_| is_over) {
            self.kept = player.finish_run(&autosave.handle, &self.run);
        } else if let Some(autosave) = &mut self.autosave {
            autosave.update(&self.run, &mut player.saves, is_leaving);
        }
    }

    /// Removes the save to make way for a new run. Any points are kept as a score, as by End run.
    pub fn give_up(&mut self, player: &mut Player) {
        if self.run.rules().score() > 0 && !self.run.mode().is_race() {
            self.run.step(Input::default().with_order(Order::EndRun));
            self.save(player, false);
        } else if let Some(autosave) = self.autosave.take() {
            player.saves.remove(&autosave.handle);
        }
    }

    /// Takes a press of a debug key that would unrank the run, and says whether it should act now.
    pub fn confirm_debug_key(&mut self, order: Order, label: String) -> bool {
        if !self.confirms_debug_keys || self.run.unranked().is_some() {
            return true;
        }
        let is_second_press = self.unconfirmed.take().is_some_and(|(first, ..)| first == order);
        if !is_second_press {
            self.unconfirmed = Some((order, label, Timer::new(SECOND_PRESS_TICKS)));
        }
        is_second_press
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
        self.unconfirmed.take_if(|(.., timer)| timer.tick());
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
        } else if let Some((_, label, _)) = &self.unconfirmed {
            let heading = format!("Press {label} again to use this debug key");
            draw_band(&heading, "It will make the run unranked", pen);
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
