//! Parses numbers as people and spreadsheets write them.

/// Thousands separators that no language uses as a decimal point.
const GROUPING_SIGNS: [char; 7] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’', '_'];
/// Each is a thousands separator in some languages, and a decimal point in others.
const AMBIGUOUS_SIGNS: [char; 2] = ['.', ','];

/// A whole number, also as a spreadsheet writes one: `3.0` or `1.2E+03`. Use `quantity` for a number
/// that could be in the thousands.
pub(crate) fn whole_number(text: &str) -> Option<i64> {
    let text = super::half_width(text.trim());
    if text.contains("E+") {
        let number: f64 = text.parse().ok()?;
        return (number.fract() == 0.0).then_some(number as i64);
    }
    let (whole, fraction) = text.split_once(AMBIGUOUS_SIGNS).unwrap_or((&text, ""));
    if fraction.bytes().all(|digit| digit == b'0') { whole.parse().ok() } else { None }
}

/// A count or a price. It reads `1 000`, but not `1.000` or `1,000`, which could be 1 or 1000.
pub(crate) fn quantity(text: &str) -> Option<i64> {
    if ungrouped(text, &AMBIGUOUS_SIGNS).is_some() {
        return None;
    }
    whole_number(ungrouped(text, &GROUPING_SIGNS).as_deref().unwrap_or(text))
}

/// The message for a number that is written with a thousands separator.
pub(crate) fn thousands_error(text: &str) -> Option<String> {
    let digits = ungrouped(text, &AMBIGUOUS_SIGNS).or_else(|| ungrouped(text, &GROUPING_SIGNS))?;
    let text = crate::content::quoted(text.trim());
    Some(format!("{text} seems to have a thousands separator; write {digits:.40}"))
}

/// The digits of a number whose thousands are separated by any of `signs`.
fn ungrouped(text: &str, signs: &[char]) -> Option<String> {
    let text = super::half_width(text.trim().trim_start_matches('+'));
    let (first, rest) = text.split_once(signs)?;
    let digits = text.replace(signs, "");
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(signs).all(|group| group.len() == 3)
        && digits.bytes().all(|digit| digit.is_ascii_digit());
    is_grouped.then_some(digits)
}
