//! A wave file as text that fits in a link: deflate, and then base64url.

use std::io::{Read, Write};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use super::MAX_WAVE_FILE_MB;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LinkError {
    #[error("The link is damaged or cut short. Ask for it again.")]
    Damaged,
    #[error("The file is over the limit of {MAX_WAVE_FILE_MB} MB.")]
    TooLarge,
}

pub(crate) fn pack(text: &str) -> String {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    let bytes = encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish());
    BASE64_URL_SAFE_NO_PAD.encode(bytes.expect("memory can be written to"))
}

pub(crate) fn unpack(packed: &str) -> Result<String, LinkError> {
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(packed).or(Err(LinkError::Damaged))?;
    let (mut text, limit) = (Vec::new(), MAX_WAVE_FILE_MB << 20);
    let mut decoder = DeflateDecoder::new(&bytes[..]).take(limit as u64 + 1);
    if decoder.read_to_end(&mut text).or(Err(LinkError::Damaged))? > limit {
        return Err(LinkError::TooLarge);
    }
    String::from_utf8(text).or(Err(LinkError::Damaged))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_gives_its_text_back_unless_it_is_cut_short_or_too_large() {
        let text = "title=Zoë's 🦅 siege\nD,gel:3\nD,keese:12@north\n";
        let packed = pack(text);
        assert_eq!(unpack(&packed).as_deref(), Ok(text));
        for length in 1..packed.len() {
            assert_eq!(unpack(&packed[..length]), Err(LinkError::Damaged), "{length}");
        }
        let largest = "#".repeat(MAX_WAVE_FILE_MB << 20);
        assert!(unpack(&pack(&largest)).is_ok());
        assert_eq!(unpack(&pack(&(largest + "#"))), Err(LinkError::TooLarge));
    }
}
