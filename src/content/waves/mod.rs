//! Wave files: one wave a line, a type and then `enemy:count` cells.

use std::fmt::Write;

use super::sheet::{self, Field};
use super::tables::{Bestiary, KindId};
use super::{Address, Pack, Problems, Source, names, suggest};

pub(crate) const LARGEST_FILE_MB: usize = 1;
const MOST_WAVES: usize = 10_000;
const MOST_ENEMIES_A_WAVE: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WaveKind {
    Fight,
    Shop,
    Party,
}

impl WaveKind {
    const SPELLINGS: [(&str, Self); 7] = [
        ("D", Self::Fight),
        ("S", Self::Shop),
        ("P", Self::Party),
        ("default", Self::Fight),
        ("normal", Self::Fight),
        ("shop", Self::Shop),
        ("party", Self::Party),
    ];

    fn named(typed: &str) -> Option<Self> {
        let known = Self::SPELLINGS.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed));
        known.map(|&(_, kind)| kind)
    }

    pub fn letter(self) -> char {
        match self {
            Self::Fight => 'D',
            Self::Shop => 'S',
            Self::Party => 'P',
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Wave {
    pub kind: WaveKind,
    /// In the order written, without empty groups. A shop has none.
    pub groups: Vec<(KindId, u32)>,
}

impl Wave {
    pub fn size(&self) -> u32 {
        self.groups.iter().map(|(_, count)| count).sum()
    }
}

/// A list of waves with at least one fight in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Waves(Vec<Wave>);

impl Waves {
    pub const FOLDER: &str = "waves";
    pub const DEFAULT: &str = "default";

    /// Where a replay keeps its waves, whatever their file was called.
    pub const DEFAULT_PATH: &str = "waves/default.txt";

    pub fn load(
        pack: &Pack,
        address: &Address,
        bestiary: &Bestiary,
        problems: &mut Problems,
    ) -> Option<Self> {
        let source = problems.note(pack.source(address, LARGEST_FILE_MB))?;
        problems.strictly(|problems| Reader { source: &source, bestiary }.read(problems))
    }

    pub fn all(&self) -> &[Wave] {
        &self.0
    }

    /// The clean form, which is the same however the file was spelled.
    pub fn canonical(&self, bestiary: &Bestiary) -> String {
        let mut text = String::new();
        for wave in &self.0 {
            text.push(wave.kind.letter());
            for &(kind, count) in &wave.groups {
                let _ = write!(text, ",{}:{count}", bestiary.name(kind));
            }
            text.push('\n');
        }
        text
    }
}

struct Reader<'a> {
    source: &'a Source,
    bestiary: &'a Bestiary,
}

impl Reader<'_> {
    fn read(&self, problems: &mut Problems) -> Option<Waves> {
        let mut waves = Vec::new();
        sheet::read_rows(self.source, problems, |row, problems| {
            let cells: Vec<_> = row.iter().filter(|field| !field.text.is_empty()).collect();
            let Some((first, rest)) = cells.split_first() else { return Some(()) };
            if waves.is_empty() && self.is_title(first, rest) {
                let message = "this row is not a wave, so it is skipped as a title; \
                               start it with # to make it a comment";
                self.source.warn(problems, first.span.clone(), message);
            } else if waves.len() == MOST_WAVES {
                let message = format!("a file may have {MOST_WAVES} waves; remove the rest");
                self.source.report(problems, first.span.clone(), message);
                return None;
            } else {
                waves.push(self.wave(first, rest, problems));
            }
            Some(())
        })?;
        if waves.iter().all(|wave| wave.kind == WaveKind::Shop) {
            let message = "there is no fight in this file; add a line like D,gel:3";
            problems.push(self.source.problem(0..0, message));
        }
        Some(Waves(waves))
    }

    fn is_title(&self, first: &Field<'_>, rest: &[&Field<'_>]) -> bool {
        let names_an_enemy = |field: &Field<'_>| {
            let (name, _) = field.text.split_once(':')?;
            names::closest(name, self.bestiary.names()).or_else(|| {
                // "D gel:3" lacks its comma, and is no title.
                names::closest(name.split_whitespace().last()?, self.bestiary.names())
            })
        };
        let counts_something = |field: &Field<'_>| {
            field.text.split_once(':').is_some_and(|(name, count)| {
                name.chars().all(char::is_alphabetic) && sheet::whole_number(count).is_some()
            })
        };
        WaveKind::named(first.text).is_none()
            && names_an_enemy(first).is_none()
            && !rest.iter().any(|field| counts_something(field) || names_an_enemy(field).is_some())
    }

    fn wave(&self, first: &Field<'_>, rest: &[&Field<'_>], problems: &mut Problems) -> Wave {
        let kind = WaveKind::named(first.text).unwrap_or_else(|| {
            let message = if first.text.contains(':') {
                "a wave starts with its type and a comma, like D,gel:3".to_owned()
            } else {
                suggest(first.text, "a wave type", WaveKind::SPELLINGS.iter().map(|(n, _)| *n))
            };
            self.source.report(problems, first.span.clone(), message);
            WaveKind::Fight
        });
        let mut wave = Wave { kind, groups: Vec::new() };
        if kind == WaveKind::Shop {
            if let Some(field) = rest.first() {
                let message = "a shop has no enemies, so these are skipped; move them to a D line";
                self.source.warn(problems, field.span.clone(), message);
            }
            return wave;
        }
        let readable = problems.strictly(|problems| {
            wave.groups.extend(rest.iter().filter_map(|field| self.group(field, problems)));
            WaveKind::named(first.text)
        });
        wave.groups.retain(|&(_, count)| count > 0);
        let size: u64 = wave.groups.iter().map(|&(_, count)| u64::from(count)).sum();
        if size > MOST_ENEMIES_A_WAVE.into() {
            self.source.report(problems, first.span.clone(), too_many());
        } else if size == 0 && readable.is_some() {
            let message = format!("nobody is in this wave; add enemies, like {},gel:3", first.text);
            self.source.report(problems, first.span.clone(), message);
        }
        wave
    }

    fn group(&self, field: &Field<'_>, problems: &mut Problems) -> Option<(KindId, u32)> {
        let (name, count) = field.text.split_once(':').unwrap_or((field.text, ""));
        let (name, count) = (name.trim_end(), count.trim_start());
        let name_span = field.span.start..field.span.start + name.len();
        let count_span = field.span.end - count.len()..field.span.end;

        let kind = self.bestiary.find(name).filter(|&id| self.bestiary[id].survival.is_some());
        if kind.is_none() {
            self.source.report_with(problems, name_span, || self.no_such_fighter(name));
        }
        let name = kind.map_or("gel", |kind| self.bestiary.name(kind));
        let fault = match sheet::whole_number(count) {
            Some(count @ 0..) if count <= MOST_ENEMIES_A_WAVE.into() => {
                return Some((kind?, count as u32));
            }
            None if count.is_empty() && kind.is_none() => return None,
            None if count.is_empty() => format!("the count is missing; write it like {name}:3"),
            Some(..0) => format!("a count cannot be negative; write it like {name}:3"),
            _ if count.bytes().all(|digit| digit.is_ascii_digit()) => too_many(),
            _ => format!("a count is a whole number; write it like {name}:3"),
        };
        let span = if count.is_empty() { field.span.clone() } else { count_span };
        self.source.report(problems, span, fault);
        None
    }

    fn no_such_fighter(&self, name: &str) -> String {
        let fighters = self.bestiary.iter().filter(|(_, _, kind)| kind.survival.is_some());
        let fighters = fighters.map(|(_, name, _)| name);
        let uncounted = name.trim_end_matches(|c: char| c.is_ascii_digit() || " x*=".contains(c));
        if self.bestiary.find(name).is_some() {
            let fighters = Vec::from_iter(fighters).join(", ");
            format!("survival leaves out {name}; use one of {fighters}")
        } else if self.bestiary.find(uncounted).is_some() {
            format!("a colon goes before the count; write it like {uncounted}:3")
        } else if sheet::whole_number(name).is_some() {
            format!("a count shares its enemy's cell; write it like gel:{name}")
        } else {
            suggest(name, "an enemy", fighters)
        }
    }
}

fn too_many() -> String {
    format!("a wave may have {MOST_ENEMIES_A_WAVE} enemies; split it in two")
}

#[cfg(test)]
mod tests;
