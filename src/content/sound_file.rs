//! Checks that a WAV or Ogg file can be played, and names its encoding if it cannot.

use std::sync::Arc;

const WAV_EXTENSIBLE: u16 = 0xfffe;

/// The error says why the file would be silent.
pub(crate) fn check(bytes: &Arc<[u8]>) -> Result<(), String> {
    let fix = "save it as PCM WAV or Ogg Vorbis";
    let encoding =
        encoding(bytes).map_err(|found| format!("the game cannot play {found}; {fix}"))?;
    if !has_samples(bytes) {
        return Err(format!("no sound can be decoded from this {encoding} file; {fix} again"));
    }
    Ok(())
}

/// Decodes with the decoder that the speakers use.
#[cfg(feature = "window")]
fn has_samples(bytes: &Arc<[u8]>) -> bool {
    let decoder = rodio::Decoder::new(std::io::Cursor::new(bytes.clone()));
    decoder.is_ok_and(|mut samples| samples.next().is_some())
}

/// A build without a window has no decoder, so only the encoding is checked.
#[cfg(not(feature = "window"))]
fn has_samples(_: &Arc<[u8]>) -> bool {
    true
}

/// The name of the file's encoding, which is an error unless the game has a decoder for it.
fn encoding(bytes: &[u8]) -> Result<&'static str, String> {
    let has = |at: usize, mark: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
    if has(0, b"RIFF") && has(8, b"WAVE") {
        return wav_encoding(&bytes[12..]);
    }
    if has(0, b"OggS") && has(28, b"\x01vorbis") {
        return Ok("Ogg Vorbis");
    }
    let signatures: [(usize, &[u8], &str); 10] = [
        (28, b"OpusHead", "Ogg Opus"),
        (28, b"\x7fFLAC", "Ogg FLAC"),
        (28, b"Speex", "Ogg Speex"),
        (0, b"OggS", "an Ogg file that is not Vorbis"),
        (0, b"fLaC", "FLAC"),
        (0, b"ID3", "MP3"),
        (0, b"\xff\xfb", "MP3"),
        (4, b"ftyp", "MP4 or AAC"),
        (8, b"AIF", "AIFF"),
        (0, b"MThd", "MIDI"),
    ];
    let found = signatures.into_iter().find(|&(at, mark, _)| has(at, mark));
    Err(found.map_or("this kind of file", |(_, _, name)| name).into())
}

fn wav_encoding(mut chunks: &[u8]) -> Result<&'static str, String> {
    let damaged = || "a WAV file with a damaged header".to_owned();
    while !chunks.starts_with(b"fmt ") {
        let size = chunks.get(4..).and_then(<[u8]>::first_chunk).ok_or_else(damaged)?;
        let size = (u32::from_le_bytes(*size) as usize).next_multiple_of(2);
        chunks = chunks[8..].get(size..).ok_or_else(damaged)?;
    }
    let read_u16 = |at: usize| {
        let bytes = chunks.get(8 + at..).and_then(<[u8]>::first_chunk).ok_or_else(damaged)?;
        Ok::<_, String>(u16::from_le_bytes(*bytes))
    };
    // The decoder panics on a file with no channels or no sample rate.
    if read_u16(2)? == 0 || (read_u16(4)?, read_u16(6)?) == (0, 0) {
        return Err(damaged());
    }
    let tag = if read_u16(0)? == WAV_EXTENSIBLE { read_u16(24)? } else { read_u16(0)? };
    match tag {
        0x01 => Ok("PCM WAV"),
        0x03 => Ok("floating-point WAV"),
        0x06 => Ok("A-law WAV"),
        0x07 => Ok("mu-law WAV"),
        0x02 => Err("WAV encoded as Microsoft ADPCM".into()),
        0x11 => Err("WAV encoded as IMA ADPCM".into()),
        0x31 => Err("WAV encoded as GSM 6.10".into()),
        0x55 => Err("WAV encoded as MP3".into()),
        _ => Err(format!("WAV with the encoding number {tag:#06x}")),
    }
}
