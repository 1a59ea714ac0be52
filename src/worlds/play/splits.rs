//! Split times in a race through a dungeon: when each treasure was found, against the player's best.

use crate::adventure::rules::{Adventure, Event};
use crate::base::{Item, TICKS_PER_SECOND, Ticks, Timer, clock};
use crate::profile::{Task, TimeSlice};
use crate::render::{FIELD, Font, Pen, colour};
use crate::replay::Playback;
use crate::worlds::Context;

const SHOWN_TICKS: u16 = 240;

/// Each treasure, in the order found, with its tick.
type Times = Vec<(Item, Ticks)>;

#[derive(Default)]
pub(super) struct Splits {
    /// It plays the best run's replay, to find its times.
    loading: Option<Task<Times>>,
    best: Times,
    has_started: bool,
    /// The latest treasure's time, the best run's for that item, and how long they stay on screen.
    shown: Option<(Ticks, Option<Ticks>, Timer)>,
}

impl Splits {
    /// Call it after each tick that the player plays.
    pub fn update(&mut self, ctx: &Context) {
        let Some((_, game)) = ctx.session().adventure() else { return };
        if !ctx.session().run.mode().is_race() || ctx.session().run.unranked().is_some() {
            self.shown = None;
            return;
        }
        if !std::mem::replace(&mut self.has_started, true) {
            self.loading = start_loading(ctx);
        }
        if let Some(times) = self.loading.as_mut().and_then(Task::poll) {
            self.best = times;
        }
        self.shown.take_if(|(.., timer)| timer.tick());
        if let Some(item) = treasure_found(game) {
            let best = self.best.iter().find(|&&(own, _)| own == item).map(|&(_, ticks)| ticks);
            self.shown = Some((game.ticks, best, Timer::new(SHOWN_TICKS)));
        }
    }

    pub fn draw(&self, pen: &mut Pen<'_>) {
        let Some((ticks, best, _)) = self.shown else { return };
        let (text, tint) = match best {
            None => (clock(ticks), colour::WHITE),
            Some(best) => {
                let (sign, tint) =
                    if ticks <= best { ('-', colour::GREEN) } else { ('+', colour::RED) };
                let seconds = f64::from(ticks.abs_diff(best)) / f64::from(TICKS_PER_SECOND);
                (format!("{}  {sign}{seconds:.1} s", clock(ticks)), tint)
            }
        };
        let width = Font::Small.width_of(&text) + 6;
        let backing = FIELD.part(FIELD.width - width - 2, 2, width, 11);
        pen.fill(backing, colour::INK);
        pen.text(Font::Small, &text, backing.x + 3, backing.y + 2, tint);
    }
}

fn treasure_found(game: &Adventure) -> Option<Item> {
    game.scene.events.iter().find_map(|event| match *event {
        Event::Collected(item) if item.is_treasure() => Some(item),
        _ => None,
    })
}

fn start_loading(ctx: &Context) -> Option<Task<Times>> {
    let (run, scores) = (&ctx.session().run, &ctx.profile.scores);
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
