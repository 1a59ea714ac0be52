//! Matches names as people type them, and suggests the right name for a wrong one.

const MIN_SIMILARITY: f64 = 0.6;
const MAX_QUOTED_LENGTH: usize = 40;
const MAX_LISTED: usize = 12;

pub(crate) const PLAIN_RULE: &str =
    "a name starts with a letter and has only lower-case letters, digits and _";

/// Whether the name of a table's row follows `PLAIN_RULE`.
pub(crate) fn is_plain(name: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
    name.starts_with(char::is_alphabetic) && name.chars().all(is_allowed)
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    let is_gap = |c: &char| c.is_whitespace() || ['_', '-'].contains(c);
    name.chars().filter(move |c| !is_gap(c)).map(|c| c.to_ascii_lowercase())
}

/// Whether two names are equal, ignoring letter case, spaces, hyphens and underscores.
pub(crate) fn same(typed: &str, name: &str) -> bool {
    letters(typed).eq(letters(name))
}

pub(crate) fn closest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = letters(typed).take(MAX_QUOTED_LENGTH).collect();
    let similarity =
        |name| strsim::normalized_damerau_levenshtein(&typed, &letters(name).collect::<String>());
    names
        .map(|name| (similarity(name), name))
        .filter(|&(similarity, _)| similarity >= MIN_SIMILARITY)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// What a user typed, cut to a length that suits a message.
pub(crate) fn quoted(typed: &str) -> &str {
    &typed[..typed.floor_char_boundary(MAX_QUOTED_LENGTH)]
}

/// The message for a name that is not `what` it should be ("an enemy"), with the most likely fix.
pub(crate) fn suggest<'a>(
    typed: &str,
    what: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> String {
    let typed = quoted(typed);
    if let Some(name) = closest(typed, names.clone()) {
        return format!("{typed}: did you mean {name}?");
    }
    let mut listed: Vec<_> = names.take(MAX_LISTED + 1).collect();
    if let Some(overflow) = listed.get_mut(MAX_LISTED) {
        *overflow = "...";
    }
    format!("\"{typed}\" is not {what}; use one of {}", listed.join(", "))
}
