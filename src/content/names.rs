//! Matching names as people type them, and guessing what a wrong one meant.

const CLOSE_ENOUGH: f64 = 0.6;
const LONGEST_QUOTED: usize = 40;
const MOST_LISTED: usize = 12;

fn letters(name: &str) -> impl Iterator<Item = char> {
    let is_gap = |c: &char| c.is_whitespace() || ['_', '-'].contains(c);
    name.chars().filter(move |c| !is_gap(c)).map(|c| c.to_ascii_lowercase())
}

/// Whether two names are the same but for case, spaces, hyphens and underscores.
pub(crate) fn same(typed: &str, name: &str) -> bool {
    letters(typed).eq(letters(name))
}

pub(crate) fn closest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = letters(typed).take(LONGEST_QUOTED).collect();
    let likeness =
        |name| strsim::normalized_damerau_levenshtein(&typed, &String::from_iter(letters(name)));
    names
        .map(|name| (likeness(name), name))
        .filter(|&(likeness, _)| likeness >= CLOSE_ENOUGH)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// What a user typed, cut to a length that suits a message.
pub(crate) fn quoted(typed: &str) -> &str {
    &typed[..typed.floor_char_boundary(LONGEST_QUOTED)]
}

/// A message for a name that is not `what` it should be ("an enemy"), with the likeliest cure.
pub(crate) fn suggest<'a>(
    typed: &str,
    what: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> String {
    let typed = quoted(typed);
    if let Some(name) = closest(typed, names.clone()) {
        return format!("{typed}: did you mean {name}?");
    }
    let mut listed: Vec<_> = names.take(MOST_LISTED + 1).collect();
    if let Some(overflow) = listed.get_mut(MOST_LISTED) {
        *overflow = "...";
    }
    format!("\"{typed}\" is not {what}; use one of {}", listed.join(", "))
}
