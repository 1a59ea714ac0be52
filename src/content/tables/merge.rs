//! Fills in what a pack's table leaves out: from the built-in table, and from `like` in an enemy's row.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::content::{Problems, Source, names, suggest};

const ROWS: &str = "kinds";
const LIKE: &str = "like";
const FALLBACK_SPRITE: &str = "fallback_sprite";
/// A row that is like another keeps its own name and description.
const NOT_INHERITED: [&str; 3] = ["title", "text", LIKE];

/// Completes a pack's table from the built-in one. A row that is like another enemy takes its
/// fields from that enemy, and not from the built-in row of its own name.
pub(super) fn merge_over<'a>(table: &mut DeTable<'a>, mut base: DeTable<'a>) {
    if let Some(DeValue::Table(base_rows)) = base.get_mut(ROWS).map(Spanned::get_mut) {
        for (name, _) in rows(table).filter(|(_, row)| row.contains_key(LIKE)) {
            if let Some(DeValue::Table(row)) = base_rows.get_mut(name).map(Spanned::get_mut) {
                let kept = NOT_INHERITED.into_iter().filter_map(|key| row.remove_entry(key));
                *row = kept.collect();
            }
        }
    }
    fill_from(table, &base);
}

/// Adds each key of `base` that `table` lacks, at every depth. A list is never merged.
fn fill_from<'a>(table: &mut DeTable<'a>, base: &DeTable<'a>) {
    for (key, value) in base {
        match (table.get_mut(key.get_ref().as_ref()).map(Spanned::get_mut), value.get_ref()) {
            (None, value) => {
                _ = table.insert(unplaced(key.get_ref().clone()), without_spans(value))
            }
            (Some(DeValue::Table(own)), DeValue::Table(base)) => fill_from(own, base),
            (Some(_), _) => {}
        }
    }
}

fn unplaced<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}

/// A value from another file has no place in this one, so no error may point at it.
fn without_spans<'a>(value: &DeValue<'a>) -> Spanned<DeValue<'a>> {
    unplaced(match value {
        DeValue::Array(values) => {
            DeValue::Array(values.iter().map(|it| without_spans(it.get_ref())).collect())
        }
        DeValue::Table(table) => {
            let mut copy = DeTable::new();
            fill_from(&mut copy, table);
            DeValue::Table(copy)
        }
        plain => plain.clone(),
    })
}

fn rows<'t, 'a>(
    table: &'t DeTable<'a>,
) -> impl Iterator<Item = (&'t str, &'t DeTable<'a>)> + Clone {
    let rows = table.get(ROWS).and_then(|rows| rows.get_ref().as_table());
    let rows: Vec<_> = rows.into_iter().flatten().collect();
    rows.into_iter()
        .filter_map(|(name, row)| Some((name.get_ref().as_ref(), row.get_ref().as_table()?)))
}

pub(super) fn has_like(table: &DeTable<'_>) -> bool {
    rows(table).any(|(_, row)| row.contains_key(LIKE))
}

/// Completes each row that has `like = "NAME"` from the row of that name, in this table or `others`.
pub(super) fn expand_likes<'a>(
    table: &mut DeTable<'a>,
    others: &[DeTable<'a>],
    source: &Source,
    problems: &mut Problems,
) {
    let written = table.clone();
    let known = rows(&written).chain(others.iter().flat_map(rows));
    let Some(DeValue::Table(own_rows)) = table.get_mut(ROWS).map(Spanned::get_mut) else { return };
    for (name, row) in own_rows.iter_mut() {
        let DeValue::Table(row) = row.get_mut() else { continue };
        let Some(first) = row.remove(LIKE) else { continue };
        let (mut next, mut seen) = (Some(first.get_ref()), vec![name.get_ref().as_ref()]);
        while let Some(like) = next {
            let typed = like.as_str().unwrap_or_default();
            let mut unseen = known.clone().filter(|(name, _)| !seen.contains(name));
            let Some((base_name, base)) = unseen.clone().find(|(name, _)| names::same(typed, name))
            else {
                let message = if seen.iter().any(|name| names::same(typed, name))
                    && unseen.next().is_some()
                {
                    "an enemy cannot be like itself; name another, or remove this line".into()
                } else {
                    suggest(typed, "an enemy", known.clone().map(|(name, _)| name))
                };
                source.report(problems, first.span(), message);
                break;
            };
            let mut inherited = base.clone();
            for key in NOT_INHERITED {
                inherited.remove(key);
            }
            next = base.get(LIKE).map(Spanned::get_ref);
            if next.is_none() {
                let sprite = DeValue::String(base_name.to_owned().into());
                inherited.entry(unplaced(FALLBACK_SPRITE.into())).or_insert(unplaced(sprite));
            }
            fill_from(row, &inherited);
            seen.push(base_name);
        }
    }
}
