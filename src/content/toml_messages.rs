//! Rewords the errors of the TOML reader, which name Rust's types, in a designer's terms.

use super::suggest;

const EXPECTED: [(&str, &str); 16] = [
    ("u8", "a whole number from 0 to 255"),
    ("u16", "a whole number from 0 to 65535"),
    ("u32", "a whole number from 0 to 4294967295"),
    ("a nonzero u8", "a whole number from 1 to 255"),
    ("a nonzero u16", "a whole number from 1 to 65535"),
    ("a nonzero u32", "a whole number from 1 to 4294967295"),
    ("i8", "a whole number from -128 to 127"),
    ("i16", "a whole number from -32768 to 32767"),
    ("i32", "a whole number"),
    ("i64", "a whole number"),
    ("u64", "a whole number"),
    ("f64", "a number, like 1.5"),
    ("a boolean", "true or false"),
    ("a string", "text in quotes"),
    ("a character", "one character in quotes"),
    ("a sequence", "a list in square brackets"),
];

pub(super) fn reworded(message: &str) -> String {
    // The names in a message are between backticks.
    let names: Vec<_> = message.split('`').skip(1).step_by(2).collect();
    match names[..] {
        [typed, ref known @ ..] if message.starts_with("unknown field") && !known.is_empty() => {
            return suggest(typed, "a field here", known.iter().copied());
        }
        [typed, ref known @ ..] if message.starts_with("unknown variant") && !known.is_empty() => {
            return suggest(typed, "a choice here", known.iter().copied());
        }
        [field] if message.starts_with("missing field") => {
            return format!("{field} is missing; add it");
        }
        _ => {}
    }
    let is_about_a_value = message.starts_with("invalid ") || message.starts_with("wanted ");
    let Some((_, expected)) = message.rsplit_once("expected ").filter(|_| is_about_a_value) else {
        return message.into();
    };
    let what = match EXPECTED.iter().find(|(rust, _)| *rust == expected) {
        Some((_, plain)) => (*plain).into(),
        None if expected == "a map" || expected.starts_with("struct ") => {
            "a table of fields, like { name = value }".into()
        }
        None => expected
            .replace("an array of length", "a list of")
            .replace("a tuple of size", "a list of"),
    };
    format!("this is {what}")
}
