//! `enemy NAME=BASE field:value ...`: an enemy that a wave file makes from another.

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use strum::IntoEnumIterator;

use super::gifts::{amount, split_words};
use super::groups::unknown_enemy;
use super::scan::CLAUSE_KEYS;
use super::settings::read_switch;
use super::words::find_enemy;
use crate::adventure::data::{EnemyKind, EnemyTable, KindId};
use crate::base::{Length, px};
use crate::content::art::Ramp;
use crate::content::{Problems, Source, Span, names, suggest};

pub(super) const FIELDS: [&str; 9] =
    ["health", "speed", "range", "contact", "size", "rest", "wind_up", "heavy", "colours"];
const MAX_VARIANTS: usize = 100;
const MAX_NAME_LETTERS: usize = 24;
/// The hero can corner an enemy of this speed, and can hit one of these sizes.
const MAX_SPEED: f64 = 4.0;
const SIZES: [u16; 2] = [6, 48];
const MAX_TICKS: u16 = 600;
const EXAMPLE: &str = "write it like enemy king=stalfos health:20";

#[derive(Clone, Debug)]
pub(super) struct Variant {
    pub id: KindId,
    /// The enemy that it was made from, which may be an earlier variant.
    pub like: KindId,
    /// The row of the pack's tables that it comes from.
    pub base: KindId,
    /// Each changed field, with its value in canonical text.
    pub fields: BTreeMap<&'static str, String>,
}

/// Reads the text after `enemy`, and adds the variant to `enemies`.
pub(super) fn read(
    source: &Source,
    span: Span,
    enemies: &mut EnemyTable,
    earlier: &[Variant],
    problems: &mut Problems,
) -> Option<Variant> {
    let sign = span.start + source.text()[span.clone()].find('=')?;
    let (name_words, words) =
        (split_words(source, span.start..sign), split_words(source, sign..span.end));
    let (Some((_, first)), false) = (name_words.first(), words.is_empty()) else {
        source.report(problems, sign..sign + 1, format!("a name is missing; {EXAMPLE}"));
        return None;
    };
    let name = name_words
        .iter()
        .map(|(word, _)| word.to_ascii_lowercase())
        .collect::<Vec<_>>()
        .join("_")
        .replace('-', "_");
    let is_taken = earlier.iter().any(|variant| names::same(enemies.name(variant.id), &name));
    if let Some(message) = name_error(&name, is_taken, earlier.len()) {
        source.report(problems, first.start..sign, message);
        return None;
    }

    // A base's name may have several words, as "wall master" does.
    let found = (1..=words.len().min(3)).rev().find_map(|count| {
        let phrase: String = words[..count].iter().map(|(word, _)| *word).collect();
        Some((find_enemy(enemies, &phrase).filter(|&id| enemies[id].survival.is_some())?, count))
    });
    let Some((like, count)) = found else {
        source.report_with(problems, words[0].1.clone(), || unknown_enemy(words[0].0, enemies));
        // A stand-in keeps the waves that use the name from being reported too.
        let (_, _, row) = enemies.iter().find(|(_, _, row)| row.survival.is_some())?;
        enemies.add_variant(name, row.clone());
        return None;
    };
    let base = earlier.iter().find(|variant| variant.id == like).map_or(like, |it| it.base);
    let mut fields = BTreeMap::new();
    let sprite = enemies[like].sprite.clone().or(Some(enemies.name(like).into()));
    let mut kind = EnemyKind { sprite, title: None, ..enemies[like].clone() };
    for pair in words[count..].chunks(2) {
        let (typed, field_span) = &pair[0];
        let is_spelt = |field: &&str| {
            names::same(typed, field) || (*field == "colours" && is_colour_field(typed))
        };
        let Some(field) = FIELDS.into_iter().find(is_spelt) else {
            source.report(
                problems,
                field_span.clone(),
                suggest(typed, "a field of an enemy", FIELDS.into_iter()),
            );
            break;
        };
        let (value, value_span) = pair.get(1).cloned().unwrap_or(("", field_span.clone()));
        match set_field(&mut kind, field, value) {
            Ok(text) => _ = fields.insert(field, text),
            Err(message) => source.report(problems, value_span, format!("{field}: {message}")),
        }
    }
    Some(Variant { id: enemies.add_variant(name, kind), like, base, fields })
}

fn is_colour_field(typed: &str) -> bool {
    ["colour", "color", "colors"].iter().any(|spelling| names::same(typed, spelling))
}

fn name_error(name: &str, is_taken: bool, variants: usize) -> Option<String> {
    let mut reserved = CLAUSE_KEYS.into_iter().chain(["dark", "elite", "wave", "x", "and"]);
    Some(if variants == MAX_VARIANTS {
        format!("a file may have {MAX_VARIANTS} enemy lines; remove some")
    } else if !names::is_plain(name) || name.len() > MAX_NAME_LETTERS {
        format!("{}, and at most {MAX_NAME_LETTERS} of them", names::PLAIN_RULE)
    } else if is_taken || reserved.any(|word| names::same(word, name)) {
        format!("{name} already has a meaning in this file; choose another name")
    } else {
        return None;
    })
}

/// Returns the value's canonical text.
fn set_field(kind: &mut EnemyKind, field: &str, value: &str) -> Result<String, String> {
    let stats = kind.survival.as_mut().expect("the base is a survival enemy");
    let [min, max] = match field {
        "speed" => {
            let speed = value.parse().ok().filter(|speed| (0.0..=MAX_SPEED).contains(speed));
            let speed: f64 =
                speed.ok_or(format!("this is a number from 0 to {MAX_SPEED}, like 1.5"))?;
            let speed = (speed.abs() * 100.0).round() / 100.0;
            stats.speed = Length::from_subpixels(
                (speed * f64::from(Length::SUBPIXELS_PER_PIXEL)).round() as i32,
            );
            return Ok(speed.to_string());
        }
        "rest" => {
            let (min, max) = value.split_once('-').unwrap_or((value, value));
            let min = amount(min, 1, MAX_TICKS)?;
            kind.rest = [min, amount(max, min, MAX_TICKS)?];
            return Ok(format!("{min}-{}", kind.rest[1]));
        }
        "heavy" => {
            kind.heavy = read_switch(value).ok_or("write yes or no")?;
            return Ok(if kind.heavy { "yes" } else { "no" }.into());
        }
        "colours" => {
            let ramps = Ramp::iter().filter(|&ramp| ramp != Ramp::Solid);
            let typed = if names::same(value, "gray") { "grey" } else { value };
            let ramp = ramps.clone().find(|&ramp| names::same(typed, ramp.into()));
            let ramp = ramp.ok_or_else(|| suggest(value, "a colour", ramps.map(Into::into)))?;
            kind.colours = Some(ramp);
            return Ok(<&str>::from(ramp).into());
        }
        "health" => [1, u16::MAX],
        "range" => [0, 16384],
        "contact" => [0, 40],
        "size" => SIZES,
        _ => [1, MAX_TICKS],
    };
    let number = amount(value, min, max)?;
    match field {
        "health" => kind.health = NonZeroU16::new(number),
        "range" => stats.range = px(number.into()),
        "contact" => kind.contact = number,
        "size" => kind.size = px(number.into()),
        _ => kind.wind_up = number,
    }
    Ok(number.to_string())
}
