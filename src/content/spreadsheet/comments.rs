//! Distinguishes a comment from a spreadsheet's error value. Both start with `#`.

use super::{SEPARATORS, is_padding};

const MAX_ERROR_BYTES: usize = 64;
/// These are error values anywhere, even alone on a line. Others are recognised by their shape.
const KNOWN_ERRORS: &str = "\
    N/A REF! VALUE! NAME? DIV/0! NUM! NULL! SPILL! CALC! FIELD! BLOCKED! CONNECT! BUSY! UNKNOWN! \
    ERROR! GETTING_DATA \
    NV BEZUG! WERT! ZAHL! ÜBERLAUF! KALK! DATEN_ABRUFEN VALEUR! NOM? NOMBRE! NUL! EPARS! \
    PROPAGATION! N/D VALOR! NOME? NÚM! NULO! DESPEJAR! TRANSPOSIÇÃO! RIF! VALORE! NULLO! \
    ESPANSIONE! N/B VERW! WAARDE! NAAM? DEEL/0! GETAL! LEEG! OVERLOOP! I/T REFERENCE! VÆRDI! NAVN? \
    VERDI! OVERLØB! SAKNAS! REFERENS! VÄRDEFEL! NAMN? DIVISION/0! OGILTIGT! PUUTTUU! VIITTAUS! \
    ARVO! NIMI? JAKO/0! LUKU! N/D! ADR! ARG! NAZWA? DZIEL/0! LICZBA! ROZLANIE! NENÍ_K_DISPOZICI \
    ODKAZ! HODNOTA! NÁZEV? ČÍSLO! DĚLENÍ_NULOU! HIÁNYZIK HIV! ÉRTÉK! NÉV? SZÁM! ZÉRÓOSZTÓ! YOK \
    BAŞV! DEĞER! AD? SAYI! SAYI/0! Н/Д ССЫЛКА! ЗНАЧ! ИМЯ? ДЕЛ/0! ЧИСЛО! ПУСТО! ПЕРЕНОС! Δ/Υ \
    スピル! 溢出!";

/// Where a line's comment starts, or the line's length if it has none.
pub(crate) fn comment_start(line: &str, declared: char) -> usize {
    let is_separator = |c: char| c == declared || SEPARATORS.contains(&c);
    let is_content = |c: char| !is_separator(c) && !is_padding(c);
    let first_separator = line.chars().find(|&c| is_separator(c));
    let first_content = line.find(is_content);
    for (at, sign) in line.match_indices(['#', '＃']) {
        let (before, after) = (line[..at].trim_end_matches('"'), &line[at + sign.len()..]);
        let start = &after[..after.floor_char_boundary(MAX_ERROR_BYTES)];
        let word = start.split(|c| !is_content(c)).next().unwrap_or_default();
        let rest = after[word.len()..].trim_start_matches('"');
        let fills_a_cell = (rest.is_empty() || rest.starts_with(is_separator))
            && (before.is_empty() || before.chars().next_back() == first_separator);
        // A line that holds only "#BOSS!" is a comment.
        let is_among_cells =
            fills_a_cell && (first_content != Some(at) || rest.contains(is_content));
        if !(is_known_error(word) || is_among_cells && is_shaped_like_an_error(word)) {
            return at;
        }
    }
    line.len()
}

/// Comments are already cut off, so any `#` in a cell starts an error value. LibreOffice also
/// writes numbered errors, such as `Err:502`.
pub(crate) fn holds_an_error_value(cell: &str) -> bool {
    cell.contains('#') || cell.starts_with("Err:5")
}

fn is_known_error(word: &str) -> bool {
    // Only Spanish error values start with these signs.
    let is_spanish = word.starts_with(['¡', '¿']) && is_shaped_like_an_error(word);
    is_spanish || KNOWN_ERRORS.split(' ').any(|known| known == word)
}

/// In every language, nearly all error values are in capitals, and end in `!` or `?` or have a `/`.
fn is_shaped_like_an_error(word: &str) -> bool {
    word.contains(char::is_alphabetic)
        && !word.contains(char::is_lowercase)
        && (word.ends_with(['!', '?']) || word.contains('/'))
}
