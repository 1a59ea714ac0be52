//! Split times in a race through a dungeon: when each treasure was found, against the player's best.

use super::split_label::{self, SHOWN_TICKS};
use crate::adventure::rules::{Adventure, Event};
use crate::base::{Item, Ticks};
use crate::online::leaderboard::outbox::ScoreService;
use crate::profile::{Task, TimeSlice};
use crate::render::Pen;
use crate::replay::{Playback, Run};

/// Each treasure, in the order found, with its tick.
type Times = Vec<(Item, Ticks)>;

pub(in crate::worlds) struct Splits {
    /// It plays the best run's replay, to find its times.
    loading: Task<Times>,
    best: Times,
    /// The player's latest treasure, and its tick.
    latest: Option<(Item, Ticks)>,
}

impl Splits {
    /// Only a ranked run of a mode that is ranked by time has split times.
    pub fn of(run: &Run, scores: &ScoreService) -> Option<Self> {
        (run.mode().is_ranked_by_time() && run.unranked().is_none()).then(|| Self {
            loading: start_loading(run, scores).unwrap_or_default(),
            best: Times::new(),
            latest: None,
        })
    }

    /// Call it after each tick that the player plays.
    pub fn update(&mut self, game: &Adventure) {
        if let Some(times) = self.loading.poll() {
            self.best = times;
        }
        if let Some(item) = treasure_found(game) {
            self.latest = Some((item, game.ticks));
        }
    }

    pub fn draw(&self, game: &Adventure, pen: &mut Pen<'_>) {
        if let Some((item, ticks)) = self.latest
            && game.ticks < ticks + SHOWN_TICKS
        {
            let best = self.best.iter().find(|&&(own, _)| own == item);
            split_label::draw(ticks, best.map(|&(_, ticks)| ticks), pen);
        }
    }

    #[cfg(native)]
    pub fn wait_until_loaded(&mut self) {
        if let Some(times) = self.loading.wait() {
            self.best = times;
        }
    }
}

fn treasure_found(game: &Adventure) -> Option<Item> {
    game.scene.events.iter().find_map(|event| match *event {
        Event::Collected(item) if item.is_treasure() => Some(item),
        _ => None,
    })
}

fn start_loading(run: &Run, scores: &ScoreService) -> Option<Task<Times>> {
    let best = *scores.ranking(&scores.board_of(&run.content, &run.setup).id).first()?;
    let read = scores.replay_reader(&best.id);
    Some(Task::spawn_async(async move || {
        let mut times = Times::new();
        // Without its replay there is nothing to compare with, and the high scores say why.
        let Ok(replay) = read() else { return times };
        let ((mut playback, mut run), mut slice) = (Playback::start(replay), TimeSlice::start());
        while let Ok(Some(input)) = playback.next_input(&run) {
            run.step(input);
            let game = run.game.try_as_adventure_ref();
            times.extend(game.and_then(|game| Some((treasure_found(game)?, game.ticks))));
            slice.yield_if_over().await;
        }
        times
    }))
}
