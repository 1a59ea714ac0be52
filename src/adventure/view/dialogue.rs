//! A room's dialogue, laid out in pages that are typed out and turn by themselves.

use crate::base::Ticks;
use crate::render::wrap;

const TICKS_PER_LETTER: Ticks = 3;
/// How long a page stays after its last letter.
const READING_TICKS: Ticks = 180;
const MAX_LINES: usize = 4;

#[derive(Debug, Default)]
pub(super) struct Dialogue {
    pages: Vec<Vec<String>>,
}

/// The page that is on the screen at some moment.
pub(super) struct Page<'a> {
    pub lines: &'a [String],
    /// Counted from 1.
    pub number: usize,
    /// The time since the page began.
    ticks: Ticks,
}

impl Dialogue {
    /// A line break in the text starts a line. A page never starts with a blank line.
    pub fn new(text: &str, columns: usize) -> Self {
        let mut lines = Vec::new();
        for line in text.trim().lines() {
            let wrapped = wrap(line, columns);
            if wrapped.is_empty() {
                lines.push(String::new());
            }
            lines.extend(wrapped);
        }
        let mut pages: Vec<Vec<String>> = Vec::new();
        for line in lines {
            match pages.last_mut() {
                Some(page) if page.len() < MAX_LINES => page.push(line),
                _ if line.is_empty() => {}
                _ => pages.push(vec![line]),
            }
        }
        Self { pages }
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// The time that it takes to show every page once.
    pub fn duration(&self) -> Ticks {
        self.pages.iter().map(|lines| page_ticks(lines)).sum()
    }

    /// A single page stays on the screen. Several pages repeat in a loop.
    pub fn page_at(&self, mut ticks: Ticks) -> Option<Page<'_>> {
        if let [lines] = &self.pages[..] {
            return Some(Page { lines, number: 1, ticks });
        }
        ticks = ticks.checked_rem(self.duration())?;
        for (lines, number) in self.pages.iter().zip(1..) {
            if ticks < page_ticks(lines) {
                return Some(Page { lines, number, ticks });
            }
            ticks -= page_ticks(lines);
        }
        None
    }
}

/// The end of a line takes as long as a letter.
fn page_ticks(lines: &[String]) -> Ticks {
    let letters: usize = lines.iter().map(|line| line.chars().count() + 1).sum();
    letters as Ticks * TICKS_PER_LETTER + READING_TICKS
}

impl Page<'_> {
    /// As much of each line as has been typed so far.
    pub fn typed_lines(&self) -> Vec<String> {
        let mut letters = (self.ticks / TICKS_PER_LETTER) as usize;
        let mut typed = Vec::new();
        for line in self.lines {
            typed.push(line.chars().take(letters).collect());
            letters = letters.saturating_sub(line.chars().count() + 1);
        }
        typed
    }

    /// Whether this is the tick on which a letter makes its sound.
    pub fn is_typing_a_letter(&self) -> bool {
        let mut letters = self.lines.iter().flat_map(|line| line.chars().chain([' ']));
        self.ticks % TICKS_PER_LETTER == 1
            && letters.nth((self.ticks / TICKS_PER_LETTER) as usize).is_some_and(|c| c != ' ')
    }
}
