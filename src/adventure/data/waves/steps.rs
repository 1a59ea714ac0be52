//! Joins a row's groups and clauses into one wave, by their positions on the row.

use super::gifts::{self, Gift};
use super::groups::{TypedGroup, too_many};
use super::scan::{Clause, ClauseKind, is_seconds, prefix_length};
use super::words::find_enemy;
use super::{Entrance, Group, MAX_WAVE_SIZE, Step, Tenths, Wave, WaveKind, WaveNames, text};
use crate::base::Item;
use crate::content::{Problems, Source, Span, names, suggest};

const MAX_NAME_LETTERS: usize = 60;
const MAX_SAY_LETTERS: usize = 160;
const MAX_SECONDS: f64 = 120.0;
const MAX_REPEATED_GROUPS: usize = 16;
const MAX_REPEATED_COUNT: u32 = 100;
const MAX_REWARDS: usize = 16;

pub(super) struct WaveBuilder<'a> {
    pub source: &'a Source,
    /// Its enemies include the file's variants.
    pub names: &'a WaveNames<'a>,
    /// The wave's type, as typed.
    pub type_span: Span,
    /// Where the row starts. In a file of columns, a group's name is on an earlier row.
    pub row_start: usize,
    pub problems: &'a mut Problems,
}

impl WaveBuilder<'_> {
    pub fn build(
        &mut self,
        kind: WaveKind,
        groups: &[TypedGroup<'_>],
        clauses: &[&Clause],
    ) -> Wave {
        let mut wave = Wave { kind, ..Wave::default() };
        // Each step has its position on the row.
        let mut steps: Vec<(usize, Step)> = Vec::new();
        let errors_before = self.problems.error_count();
        if kind == WaveKind::Shop {
            wave.stock = self.stock(groups);
        } else {
            for typed in groups {
                let resolved = typed.resolve(self.source, self.names.enemies, self.problems);
                let Some((kind, count)) = resolved else { continue };
                let group = Group {
                    kind,
                    count: [count; 2],
                    is_elite: false,
                    entrance: None,
                    repeat: None,
                };
                steps.push((self.start_of(typed), Step::Spawn(group)));
            }
        }
        let are_groups_valid = self.problems.error_count() == errors_before;
        for clause in clauses {
            if let Err(message) = self.apply(clause, &mut wave, &mut steps, are_groups_valid) {
                let has_bad_value =
                    matches!(clause.kind, ClauseKind::Entrance | ClauseKind::Reward)
                        && !clause.value.is_empty();
                let span = if has_bad_value { &clause.value } else { &clause.span };
                self.source.report(self.problems, span.clone(), message);
            }
        }
        steps.retain(|(_, step)| !matches!(step, Step::Spawn(Group { count: [_, 0], .. })));
        steps.sort_by_key(|(start, _)| *start);
        wave.steps = steps.into_iter().map(|(_, step)| step).collect();
        if kind != WaveKind::Shop
            && self.problems.error_count() == errors_before
            && let Some(message) = self.fight_error(&wave)
        {
            self.source.report(self.problems, self.type_span.clone(), message);
        }
        wave
    }

    fn start_of(&self, group: &TypedGroup<'_>) -> usize {
        let starts = [&group.name, &group.count].into_iter().flatten().map(|word| word.span.start);
        starts.filter(|&start| start >= self.row_start).min().unwrap_or(self.row_start)
    }

    /// After an error in a group, the clauses that belong to groups are skipped.
    fn apply(
        &self,
        clause: &Clause,
        wave: &mut Wave,
        steps: &mut Vec<(usize, Step)>,
        are_groups_valid: bool,
    ) -> Result<(), String> {
        let (at, value) = (clause.span.start, self.source.text()[clause.value.clone()].trim());
        match &clause.kind {
            ClauseKind::Name(_) if wave.name.is_some() => {
                return Err("this wave has a name already; keep only one".into());
            }
            ClauseKind::Name(name) => {
                wave.name = Some(text::checked("name", name.as_deref(), MAX_NAME_LETTERS)?)
            }
            ClauseKind::Say(line) => {
                steps.push((at, Step::Say(text::checked("say", line.as_deref(), MAX_SAY_LETTERS)?)))
            }
            ClauseKind::Misspelt(meant) => {
                let typed = self.source.text()[at..clause.value.start - 1].trim();
                return Err(format!("{typed}: did you mean {meant}?"));
            }
            // Release 0.1.0 skipped whatever followed S, so a shop with no stock still does.
            _ if wave.kind == WaveKind::Shop && wave.stock.is_empty() && !clause.has_key() => {}
            _ if wave.kind == WaveKind::Shop => {
                return Err(
                    "a shop has only a name, a line to say and its stock; move this to a fight"
                        .into(),
                );
            }
            ClauseKind::Dark => wave.is_dark = true,
            ClauseKind::Wait if names::same(value, "clear") => {
                steps.push((at, Step::WaitUntilClear))
            }
            ClauseKind::Wait => {
                let time = seconds(value).ok_or(format!(
                    "a wait is up to {MAX_SECONDS} seconds; write it like wait=5 or wait=clear"
                ))?;
                steps.push((at, Step::Wait(time)));
            }
            ClauseKind::Reward if wave.rewards.len() == MAX_REWARDS => {
                return Err(format!("a wave may have {MAX_REWARDS} rewards; remove some"));
            }
            ClauseKind::Reward => wave.rewards.push(Gift::parse(value, self.names.relics)?),
            _ if !are_groups_valid => {}
            kind => {
                let mut groups = steps.iter_mut().filter_map(|(start, step)| match step {
                    Step::Spawn(group) => Some((*start, group)),
                    _ => None,
                });
                let found = match kind {
                    ClauseKind::Elite => groups.find(|(start, _)| *start > at),
                    _ => groups.rfind(|(start, _)| *start < at),
                };
                let (_, group) = found
                    .ok_or("this has no enemy beside it; write it like elite gel:2-4@north")?;
                self.change_group(group, kind, value)?;
            }
        }
        Ok(())
    }

    fn change_group(
        &self,
        group: &mut Group,
        clause: &ClauseKind,
        value: &str,
    ) -> Result<(), String> {
        let name = self.names.enemies.name(group.kind);
        match clause {
            ClauseKind::Elite if self.names.enemies[group.kind].is_boss() => {
                return Err(format!(
                    "a boss cannot be an elite; make a stronger one with a line like enemy big={name} health:9000"
                ));
            }
            ClauseKind::Elite => group.is_elite = true,
            ClauseKind::Entrance if group.entrance.is_some() => {
                return Err("this group has an entrance already; keep only one".into());
            }
            ClauseKind::Entrance => group.entrance = Some(self.entrance(value)?),
            ClauseKind::Repeat => {
                let time = seconds(value).filter(|time| time.0 >= 5 && group.repeat.is_none());
                group.repeat = Some(time.ok_or(format!(
                    "a group repeats every 0.5 to {MAX_SECONDS} seconds; write it like {name}:2/4s"
                ))?);
            }
            _ => match value.parse() {
                Ok(max) if max < group.count[0] => {
                    return Err(format!(
                        "the smaller count comes first; write it like {name}:{max}-{}",
                        group.count[0]
                    ));
                }
                Ok(max) if max <= MAX_WAVE_SIZE => group.count[1] = max,
                _ => return Err(too_many()),
            },
        }
        Ok(())
    }

    fn entrance(&self, typed: &str) -> Result<Entrance, String> {
        // The arena's names come first, so that they win over entrances that a later release adds.
        let all =
            self.names.spawns.iter().map(|&name| Entrance::Named(name)).chain(Entrance::built_in());
        let all: Vec<_> = all.map(|entrance| (entrance.to_string(), entrance)).collect();
        let found = all.iter().find(|(name, _)| names::same(typed, name));
        let unknown =
            || suggest(typed, "an entrance", all.iter().rev().map(|(name, _)| name.as_str()));
        found.map(|&(_, entrance)| entrance).ok_or_else(unknown)
    }

    /// Why a fight could not be played, or would never end.
    fn fight_error(&self, wave: &Wave) -> Option<String> {
        let letter = &self.source.text()[self.type_span.clone()];
        let is_sure_to_come = |group: &Group| group.repeat.is_none() && group.count[0] > 0;
        let repeated = || wave.groups().filter(|group| group.repeat.is_some());
        let Some(first) = wave.groups().next() else {
            return Some(format!("nobody is in this wave; add enemies, like {letter},gel:3"));
        };
        Some(if wave.size() > MAX_WAVE_SIZE.into() {
            too_many()
        } else if wave.kind == WaveKind::Boss && !is_sure_to_come(first) {
            format!(
                "the boss must come once, and first; write it like {letter},aquamentus:1,gel:2/4s"
            )
        } else if !wave.groups().any(is_sure_to_come) {
            format!(
                "a wave needs a group that neither repeats nor may be empty, like {letter},stalfos:3,gel:2/4s"
            )
        } else if repeated().count() > MAX_REPEATED_GROUPS
            || repeated().any(|group| group.count[1] > MAX_REPEATED_COUNT)
        {
            format!(
                "a wave may repeat {MAX_REPEATED_GROUPS} groups of up to {MAX_REPEATED_COUNT}; repeat fewer"
            )
        } else {
            return None;
        })
    }

    fn stock(&mut self, groups: &[TypedGroup<'_>]) -> Vec<(Item, u16)> {
        let (source, mut stock, mut has_warned) = (self.source, Vec::new(), false);
        for group in groups {
            let name = group
                .name
                .as_ref()
                .filter(|name| find_enemy(self.names.enemies, name.text).is_none());
            let item = name.and_then(|name| gifts::find_item(name.text));
            let is_misspelt =
                |typed| names::closest(typed, gifts::items().map(Item::name)).is_some();
            match (name, item, &group.count) {
                (Some(name), Some(_), Some(_)) if stock.len() == self.names.shop_places => {
                    let message =
                        format!("the shop has room for {} goods; remove the rest", stock.len());
                    source.report(self.problems, name.span.clone(), message);
                }
                (_, Some(item), Some(price)) => match gifts::amount(price.text, 0, u16::MAX) {
                    Ok(price) => stock.push((item, price)),
                    Err(message) => source.report(self.problems, price.span.clone(), message),
                },
                (Some(name), None, Some(_)) if self.names.relics.find(name.text).is_some() => {
                    let message = "a shop sells only items; give a relic with reward= in a fight";
                    source.report(self.problems, name.span.clone(), message);
                }
                (Some(name), None, Some(_)) if is_misspelt(name.text) => {
                    let message = suggest(name.text, "an item", gifts::items().map(Item::name));
                    source.report(self.problems, name.span.clone(), message);
                }
                (Some(name), Some(item), None) => {
                    let message =
                        format!("this has no price, so it is skipped; write it like {item}:20");
                    source.warn(self.problems, name.span.clone(), message);
                }
                _ if std::mem::replace(&mut has_warned, true) => {}
                _ => {
                    let at = self.start_of(group);
                    let length = prefix_length(&source.text()[at..], char::is_alphanumeric);
                    let message = "a shop has only items with prices, so this is skipped; move enemies to a D line";
                    source.warn(self.problems, at..at + length, message);
                }
            }
        }
        stock
    }
}

/// Reads a time like `5`, `1.5s` or `4 seconds`.
fn seconds(typed: &str) -> Option<Tenths> {
    let (number, unit) = typed.split_at(prefix_length(typed, |c| c.is_ascii_digit() || c == '.'));
    let seconds: f64 =
        number.parse().ok().filter(|_| unit.is_empty() || is_seconds(unit.trim()))?;
    (0.0..=MAX_SECONDS).contains(&seconds).then(|| Tenths((seconds * 10.0).round() as u16))
}
