//! What is printed on the player's keys. A `Key` is a position, named after the US keyboard.

use super::Key;

/// The symbols that move between layouts. Every layout has its digits in the same places.
const US_SYMBOLS: &[u8; 37] = b"abcdefghijklmnopqrstuvwxyz,./;'-=[]\\`";
/// The end of Latin Extended-A. Keyboards for other scripts also carry the US letters.
const MAX_SYMBOL: char = '\u{17f}';

/// The lower-case symbol at the position of each of `US_SYMBOLS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeyboardLayout([char; US_SYMBOLS.len()]);

impl Default for KeyboardLayout {
    fn default() -> Self {
        Self::US
    }
}

impl KeyboardLayout {
    pub const US: Self = {
        let (mut symbols, mut index) = ([' '; US_SYMBOLS.len()], 0);
        while index < symbols.len() {
            symbols[index] = US_SYMBOLS[index] as char;
            index += 1;
        }
        Self(symbols)
    };

    /// Records the symbol on a key. The key that had that symbol takes this key's old one, which is
    /// right for the letters that French and German keyboards swap.
    #[cfg(feature = "interactive")]
    pub fn set(&mut self, key: Key, symbol: char) {
        let Some(index) = index_of(key) else { return };
        if symbol > MAX_SYMBOL || symbol.is_control() || symbol.is_whitespace() {
            return;
        }
        let symbol = symbol.to_ascii_lowercase();
        if let Some(other) = self.0.iter().position(|&other| other == symbol) {
            self.0[other] = self.0[index];
        }
        self.0[index] = symbol;
    }

    /// The key's name on the screen.
    pub fn label(&self, key: Key) -> String {
        let Some(index) = index_of(key) else { return key.us_label() };
        let symbol = self.0[index];
        match symbol.to_uppercase().collect::<Vec<_>>()[..] {
            [capital] if capital <= MAX_SYMBOL => capital.into(),
            _ => symbol.into(),
        }
    }

    /// The US key with the same symbol, for cheat codes and shortcuts that depend on the letter.
    pub fn by_symbol(&self, key: Key) -> Key {
        let Some(index) = index_of(key) else { return key };
        let symbol = self.0[index];
        Key::all().find(|key| key.us_symbol() == Some(symbol)).unwrap_or(Key::Char(symbol))
    }
}

fn index_of(key: Key) -> Option<usize> {
    let symbol = key.us_symbol()?;
    US_SYMBOLS.iter().position(|&other| char::from(other) == symbol)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::ExtraKey;

    #[test]
    fn one_german_key_gives_the_labels_of_both_swapped_keys() {
        let mut layout = KeyboardLayout::US;
        layout.set(Key::Char('y'), 'z');
        assert_eq!(['y', 'z', 'x'].map(|key| layout.label(Key::Char(key))), ["Z", "Y", "X"]);
        assert_eq!(layout.by_symbol(Key::Char('y')), Key::Char('z'));
    }

    #[test]
    fn accented_letters_are_labels_and_digits_and_other_scripts_keep_the_us_label() {
        let (semicolon, minus) = (Key::Extra(ExtraKey::Semicolon), Key::Extra(ExtraKey::Minus));
        for (key, symbol, label) in [
            (semicolon, 'ö', "Ö"),
            (minus, 'ß', "ß"),
            (Key::Char('2'), 'é', "2"),
            (Key::Char('z'), 'я', "Z"),
            (Key::Enter, 'x', "Enter"),
        ] {
            let mut layout = KeyboardLayout::US;
            layout.set(key, symbol);
            assert_eq!(layout.label(key), label);
        }
    }

    #[test]
    fn on_a_us_keyboard_every_key_is_itself() {
        for key in Key::all() {
            assert_eq!(
                (KeyboardLayout::US.by_symbol(key), KeyboardLayout::US.label(key)),
                (key, key.us_label())
            );
        }
    }
}
