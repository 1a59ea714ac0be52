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
