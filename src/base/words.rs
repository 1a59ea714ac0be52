//! Text in messages: singular and plural forms, and which characters can be shown.

/// Like `1 enemy` or `3 enemies`.
pub(crate) fn counted(count: impl Into<u64>, one: &str, many: &str) -> String {
    let count = count.into();
    format!("{count} {}", if count == 1 { one } else { many })
}

/// False for control characters, invisible characters, and marks that reorder the text around them.
pub(crate) fn is_printable(character: char) -> bool {
    // The standard library exposes its table of printable characters only through escaping. It
    // leaves an accent unescaped only after a letter.
    character.is_ascii_graphic() || format!("a{character}").escape_debug().count() == 2
}

/// The text with single spaces, and without invisible characters.
pub(crate) fn tidied(text: &str) -> String {
    let visible: String = text.chars().filter(|&c| c.is_whitespace() || is_printable(c)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    #[test]
    fn tidying_keeps_a_space_of_any_kind_and_drops_invisible_characters() {
        assert_eq!(super::tidied(" Quick\u{a0}\tFe\u{200b}et\n"), "Quick Feet");
    }
}
