//! An overview of a wave file's canonical text, for a web page. It needs no tables, because a board
//! may be from a pack that its server no longer has.

use std::collections::BTreeMap;

use super::WaveKind;
use super::text::{self, CellContext};

pub(crate) struct Outline {
    pub author: Option<String>,
    pub has_relics: bool,
    pub ends_in_win: bool,
    pub waves: Vec<WaveOutline>,
}

#[derive(Default)]
pub(crate) struct WaveOutline {
    pub kind: WaveKind,
    pub name: Option<String>,
    pub is_dark: bool,
    /// In the order of their first arrival.
    pub enemies: Vec<EnemyTotal>,
}

pub(crate) struct EnemyTotal {
    pub name: String,
    /// The enemy that it is a variant of, or else its own name.
    pub base: String,
    pub count: [u64; 2],
    pub repeats: bool,
}

impl Outline {
    pub fn of(canonical: &str) -> Self {
        let has_line = |wanted: &str| canonical.lines().any(|line| line == wanted);
        let (mut author, mut waves, mut bases) = (None, Vec::new(), BTreeMap::new());
        for line in canonical.lines() {
            let (first, rest) = line.split_once(',').unwrap_or((line, ""));
            if let Some(kind) = WaveKind::named(first) {
                waves.push(WaveOutline::of(kind, rest, &bases));
            } else if let Some(value) = line.strip_prefix("author=") {
                author = text::read(value, CellContext::Bare(',')).map(|(text, _)| text);
            } else if let Some((name, rest)) =
                line.strip_prefix("enemy ").and_then(|it| it.split_once('='))
            {
                let like = rest.split(' ').next().unwrap_or(rest);
                bases.insert(name, bases.get(like).copied().unwrap_or(like));
            }
        }
        Self {
            author,
            has_relics: !has_line("relics=off"),
            ends_in_win: has_line("ending=win"),
            waves,
        }
    }
}

impl WaveOutline {
    fn of(kind: WaveKind, mut rest: &str, bases: &BTreeMap<&str, &str>) -> Self {
        let mut wave = Self { kind, ..Self::default() };
        while !rest.is_empty() {
            let mut length = rest.find(',').unwrap_or(rest.len());
            let cell = &rest[..length];
            if let Some((key @ ("name" | "say"), _)) = cell.split_once('=') {
                let Some((text, used)) = text::read(&rest[key.len() + 1..], CellContext::Bare(','))
                else {
                    break;
                };
                length = key.len() + 1 + used;
                wave.name = wave.name.or((key == "name").then_some(text));
            } else if let Some((name, count)) =
                cell.split_once(':').filter(|_| kind != WaveKind::Shop && !cell.contains('='))
            {
                wave.add(name.trim_start_matches("elite "), count, bases);
            }
            wave.is_dark |= cell == "dark";
            rest = rest.get(length + 1..).unwrap_or_default();
        }
        wave
    }

    /// `count` is like `2-4/3s@north`.
    fn add(&mut self, name: &str, count: &str, bases: &BTreeMap<&str, &str>) {
        let range = count.split(['/', '@']).next().unwrap_or(count);
        let (min, max) = range.split_once('-').unwrap_or((range, range));
        let index = self.enemies.iter().position(|enemy| enemy.name == name).unwrap_or_else(|| {
            let base = bases.get(name).copied().unwrap_or(name).into();
            self.enemies.push(EnemyTotal {
                name: name.into(),
                base,
                count: [0; 2],
                repeats: false,
            });
            self.enemies.len() - 1
        });
        let enemy = &mut self.enemies[index];
        enemy.count[0] += min.parse().unwrap_or(0);
        enemy.count[1] += max.parse().unwrap_or(0);
        enemy.repeats |= count.contains('/');
    }
}
