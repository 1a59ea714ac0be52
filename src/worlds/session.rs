//! A run on screen, with its view and its save. Several worlds take turns with one session.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Profile;
use super::autosave::Autosave;
use super::play::{Ghost, Splits};
use super::run_view::RunView;
use crate::adventure::rules::Adventure;
use crate::adventure::view::AdventureView;
use crate::base::{Action, Input, Order, Outcome, Ticks, Timer};
use crate::profile::{Rival, SaveSlot, ScoreId};
use crate::render::{Cue, Pen, Tune, draw_band};
use crate::replay::{Bot, Run};

const SECOND_PRESS_TICKS: u16 = 120;

pub(super) struct Session {
    pub run: Run,
    pub view: RunView,
    /// Orders from menus and special keys. The run takes one in each tick.
    pub orders: VecDeque<Order>,
    pub shows_overlay: bool,
    /// The score that was kept when the run ended.
    pub score_id: Option<ScoreId>,
    /// `None` if the run is a recording, the bot's, one with a custom start, or over.
    pub autosave: Option<Autosave>,
    /// Where it is or was saved.
    pub slot: Option<SaveSlot>,
    /// A continued run plays on the content in its save, whatever the files now say.
    pub is_continued: bool,
    pub ghost: Option<Ghost>,
    splits: Option<Splits>,
    bot: Option<Bot>,
    /// Runs after a first press of the key that starts over.
    restart_timer: Timer,
    /// A debug key that is waiting for its second press, and the key's label.
    unconfirmed_key: Option<(Order, String, Timer)>,
}

impl Session {
    pub fn new(run: Run, cues: &mut Vec<Cue>) -> Self {
        let mut view = RunView::new(&run);
        view.observe(&run, cues);
        Self {
            bot: run.setup.bot.then(|| Bot::new(&run)),
            run,
            view,
            orders: VecDeque::new(),
            shows_overlay: false,
            score_id: None,
            autosave: None,
            slot: None,
            is_continued: false,
            ghost: None,
            splits: None,
            restart_timer: Timer::default(),
            unconfirmed_key: None,
        }
    }

    /// The view and the state of the dungeon, the dark or survival.
    pub fn adventure(&self) -> Option<(&AdventureView, &Adventure)> {
        Some((self.view.try_as_adventure_ref()?, self.run.game.try_as_adventure_ref()?))
    }

    /// Whether saving one of its files may restart it. A ranked result stays, to be given a name.
    #[cfg(native)]
    pub fn can_reload(&self) -> bool {
        !self.is_continued
            && self.ghost.is_none()
            && (self.run.outcome() == Outcome::Running || self.run.unranked().is_some())
    }

    /// Compares the run with a ghost or, without one, with the player's best times.
    pub fn start_comparing(&mut self, rival: Option<Arc<Rival>>, profile: &Profile) {
        match (rival, self.run.game.try_as_adventure_ref()) {
            (Some(rival), Some(game)) => self.ghost = Some(Ghost::new(rival, game)),
            _ => self.splits = Splits::of(&self.run, &profile.scores),
        }
    }

    /// Blocks until the run that this one is compared with has been played through.
    #[cfg(native)]
    pub fn wait_until_loaded(&mut self) {
        if let Some(ghost) = &mut self.ghost {
            ghost.wait_until_loaded();
        }
        if let Some(splits) = &mut self.splits {
            splits.wait_until_loaded();
        }
    }

    pub fn start_saving(&mut self, autosave: Autosave) {
        self.slot = Some(autosave.handle.slot.clone());
        self.autosave = Some(autosave);
    }

    /// Saves the run if that is due. As soon as the run is over, keeps its score in place of its save.
    pub fn save(&mut self, profile: &mut Profile, is_leaving: bool) {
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
        if is_over && let Some(autosave) = self.autosave.take() {
            self.score_id = profile.finish_run(&autosave.handle, &self.run);
        } else if let Some(autosave) = &mut self.autosave {
            autosave.update(&self.run, &mut profile.saves, is_leaving);
        }
    }

    /// Removes the save to make way for a new run. Any points are kept as a score, as by End run.
    pub fn give_up(&mut self, profile: &mut Profile) {
        if self.run.rules().score() > 0 && !self.run.mode().is_ranked_by_time() {
            self.run.step(Input::default().with_order(Order::EndRun));
            self.save(profile, false);
        } else if let Some(autosave) = self.autosave.take() {
            profile.saves.remove(&autosave.handle);
        }
    }

    /// Plays one tick with the player's input or, if the run is the bot's, with the bot's.
    pub fn play(&mut self, mut input: Input, cues: &mut Vec<Cue>) {
        if let Some(bot) = &mut self.bot {
            input = bot.input(&self.run);
        }
        input.order = input.order.or_else(|| self.orders.pop_front());
        self.step(input, cues);
    }

    pub fn step(&mut self, input: Input, cues: &mut Vec<Cue>) {
        let before = self.run.ticks();
        self.run.step(input);
        if self.run.ticks() != before {
            self.view.observe(&self.run, cues);
            self.update_comparison();
        }
        self.animate();
    }

    fn update_comparison(&mut self) {
        let RunView::Adventure(view) = &mut self.view else { return };
        let Some(game) = self.run.game.try_as_adventure_ref() else { return };
        if let Some(ghost) = &mut self.ghost {
            ghost.update(game, view);
        }
        if self.run.unranked().is_some() {
            self.splits = None;
        }
        if let Some(splits) = &mut self.splits {
            splits.update(game);
        }
    }

    /// Advances animations and prompts by one tick, but not the run.
    pub fn animate(&mut self) {
        self.restart_timer.tick();
        self.unconfirmed_key.take_if(|(.., timer)| timer.tick());
        self.view.animate(&self.run);
    }

    /// Takes a press of the key that starts over, and says whether it was the second.
    pub fn confirm_restart(&mut self) -> bool {
        std::mem::replace(&mut self.restart_timer, Timer::new(SECOND_PRESS_TICKS)).is_running()
    }

    /// Takes a press of a debug key that would unrank the run, and says whether it was the second.
    pub fn confirm_debug_key(&mut self, order: Order, label: String) -> bool {
        let is_second_press = self.unconfirmed_key.take().is_some_and(|(first, ..)| first == order);
        if !is_second_press {
            self.unconfirmed_key = Some((order, label, Timer::new(SECOND_PRESS_TICKS)));
        }
        is_second_press
    }

    pub fn draw(&self, pen: &mut Pen<'_>) {
        self.draw_scene(pen);
        self.draw_prompt(pen);
    }

    pub fn draw_scene(&self, pen: &mut Pen<'_>) {
        self.view.draw(&self.run, pen);
        if self.shows_overlay
            && let Some((view, game)) = self.adventure()
        {
            view.draw_debug_overlay(game, pen.options.frame_time, pen);
        }
    }

    pub fn draw_split_time(&self, pen: &mut Pen<'_>) {
        let Some((_, game)) = self.adventure() else { return };
        if let Some(ghost) = &self.ghost {
            ghost.draw_gap(game, pen);
        }
        if let Some(splits) = &self.splits {
            splits.draw(game, pen);
        }
    }

    /// Asks for the second press of a key, if one is awaited.
    pub fn draw_prompt(&self, pen: &mut Pen<'_>) {
        if self.restart_timer.is_running() {
            draw_band(
                &format!("Press {} again to start over", pen.key(Action::StartOver)),
                "",
                pen,
            );
        } else if let Some((_, label, _)) = &self.unconfirmed_key {
            let heading = format!("Press {label} again to use this debug key");
            draw_band(&heading, "It will make the run unranked", pen);
        }
    }

    pub fn draw_run_end(&self, age: Ticks, pen: &mut Pen<'_>) {
        self.view.draw_run_end(&self.run, age, pen);
    }

    pub fn tune(&self) -> Option<Tune> {
        self.view.tune(&self.run)
    }
}
