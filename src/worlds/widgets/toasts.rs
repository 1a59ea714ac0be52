//! Messages that show for a few seconds over whichever world is active.

use std::collections::VecDeque;

use crate::base::{Direction, Timer};
use crate::content::Problems;
use crate::render::{FIELD, Font, Pen, SCREEN, colour, draw_band, draw_band_at, draw_error};
use crate::worlds::codex::Feat;

const MESSAGE_TICKS: u16 = 120;
const FEAT_TICKS: u16 = 180;
const ERROR_TICKS: u16 = 480;
const REPEAT_ERROR_AFTER_TICKS: u16 = 5 * 60 * 60;

enum Toast {
    Message(&'static str),
    Feat(&'static Feat),
    Error(String),
}

/// They show one at a time, oldest first.
#[derive(Default)]
pub(in crate::worlds) struct Toasts {
    queue: VecDeque<(Toast, Timer)>,
    /// These are not shown again yet, so that a full disk is not reported at every save.
    recent_errors: Vec<(String, Timer)>,
}

impl Toasts {
    pub fn show_message(&mut self, message: &'static str) {
        self.drop_messages();
        self.queue.push_back((Toast::Message(message), Timer::new(MESSAGE_TICKS)));
    }

    pub fn show_feat(&mut self, feat: &'static Feat) {
        self.queue.push_back((Toast::Feat(feat), Timer::new(FEAT_TICKS)));
    }

    pub fn drop_messages(&mut self) {
        self.queue.retain(|(toast, _)| !matches!(toast, Toast::Message(_)));
    }

    /// Shows the first error, if there is one, and prints all of the problems to the terminal.
    pub fn show_error(&mut self, problems: &Problems) {
        let short_message = problems.short_message();
        if !short_message.is_empty()
            && self.recent_errors.iter().all(|(shown, _)| *shown != short_message)
        {
            eprint!("{problems}");
            self.recent_errors.push((short_message.clone(), Timer::new(REPEAT_ERROR_AFTER_TICKS)));
            self.queue.push_back((Toast::Error(short_message), Timer::new(ERROR_TICKS)));
        }
    }

    pub fn tick(&mut self) {
        self.recent_errors.retain_mut(|(_, timer)| !timer.tick());
        self.queue.pop_front_if(|(_, timer)| timer.tick());
    }

    pub fn draw(&self, pen: &mut Pen<'_>) {
        match self.queue.front() {
            Some((Toast::Message(message), _)) => draw_band(message, "", pen),
            Some((Toast::Feat(feat), _)) => draw_feat(feat, &mut pen.inset()),
            Some((Toast::Error(error), _)) => draw_error("Problem with a file", error, pen),
            None => {}
        }
    }
}

fn draw_feat(feat: &Feat, pen: &mut Pen<'_>) {
    let heading = format!("Feat: {}", feat.title);
    let reward = feat.kit.map(|kit| format!("The {kit} kit is unlocked"));
    draw_band_at(
        Direction::Up,
        &heading,
        colour::GOLD,
        reward.as_deref().unwrap_or(feat.text),
        pen,
    );
    let x = (SCREEN.width - Font::Small.width_of(&heading)) / 2 - 12;
    pen.sprite("feat_trophy", 0, x, FIELD.y + 3);
}
