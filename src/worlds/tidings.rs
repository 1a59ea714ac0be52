//! Lines that show for a few seconds over whichever world is active.

use std::collections::VecDeque;

use crate::base::Timer;
use crate::content::Problems;
use crate::view::Pen;
use crate::view::screens::{draw_band, draw_complaint};

const NEWS_TICKS: u16 = 120;
const TROUBLE_TICKS: u16 = 480;
const REMINDER_TICKS: u16 = 5 * 60 * 60;

enum Tiding {
    News(&'static str),
    Trouble(String),
}

/// They show one at a time, oldest first.
#[derive(Default)]
pub(super) struct Tidings {
    queue: VecDeque<(Tiding, Timer)>,
    /// A disk that stays full is complained of now and then, and not at every door.
    recent: Vec<(String, Timer)>,
}

impl Tidings {
    pub fn tell(&mut self, news: &'static str) {
        self.drop_news();
        self.queue.push_back((Tiding::News(news), Timer::new(NEWS_TICKS)));
    }

    pub fn drop_news(&mut self) {
        self.queue.retain(|(tiding, _)| matches!(tiding, Tiding::Trouble(_)));
    }

    /// The terminal gets the whole of it.
    pub fn complain(&mut self, problems: &Problems) {
        let headline = problems.headline();
        if !headline.is_empty() && self.recent.iter().all(|(said, _)| *said != headline) {
            eprint!("{problems}");
            self.recent.push((headline.clone(), Timer::new(REMINDER_TICKS)));
            self.queue.push_back((Tiding::Trouble(headline), Timer::new(TROUBLE_TICKS)));
        }
    }

    pub fn tick(&mut self) {
        self.recent.retain_mut(|(_, timer)| !timer.tick());
        self.queue.pop_front_if(|(_, timer)| timer.tick());
    }

    pub fn draw(&self, pen: &mut Pen<'_>) {
        match self.queue.front() {
            Some((Tiding::News(news), _)) => draw_band(news, "", pen),
            Some((Tiding::Trouble(trouble), _)) => {
                draw_complaint("Trouble with a file", trouble, pen)
            }
            None => {}
        }
    }
}
