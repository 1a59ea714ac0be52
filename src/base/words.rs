//! Singular and plural forms in messages.

/// Like `1 enemy` or `3 enemies`.
pub(crate) fn counted(count: impl Into<u64>, one: &str, many: &str) -> String {
    let count = count.into();
    format!("{count} {}", if count == 1 { one } else { many })
}
