//! Parses a song's statements in order, then checks that the lengths of its voices match.

use std::collections::HashSet;

use super::phrase::{Definitions, Phrase};
use super::token::{Statement, Token, statements};
use super::{Instrument, Song, SongError, Voice, Waveform};

const MAX_BYTES: usize = 256 * 1024;
const MAX_MINUTES: f64 = 10.0;
const DEFAULT_STEPS_PER_BEAT: u32 = 4;
const DEFAULT_GAIN_PERCENT: u32 = 100;

pub(super) fn parse(text: &str) -> Result<Song, SongError> {
    if text.len() > MAX_BYTES {
        let message = format!("shorten the file to {} KiB or less", MAX_BYTES / 1024);
        return Err(Token::START.error(message));
    }
    let mut parser = Parser::default();
    for statement in statements(text) {
        parser.read(&statement)?;
    }
    parser.finish()
}

#[derive(Default)]
struct Parser<'a> {
    settings_seen: HashSet<&'a str>,
    beats_per_minute: Option<u32>,
    steps_per_beat: Option<u32>,
    step_milliseconds: Option<u32>,
    gain_percent: Option<u32>,
    loops: bool,
    known: Definitions<'a>,
    parts: Vec<Part<'a>>,
}

/// A voice that later statements may add notes to.
struct Part<'a> {
    name: &'a str,
    wave: Waveform,
    phrase: Phrase,
    last_token: Token<'a>,
}

impl<'a> Parser<'a> {
    fn read(&mut self, statement: &Statement<'a>) -> Result<(), SongError> {
        match statement.keyword.text {
            "tempo" => self.beats_per_minute = Some(self.setting(statement, 400)?),
            "beat" => self.steps_per_beat = Some(self.setting(statement, 24)?),
            "step" => self.step_milliseconds = Some(self.setting(statement, 1000)?),
            "bar" => self.known.steps_per_bar = Some(self.setting(statement, 999)?),
            "gain" => self.gain_percent = Some(self.setting(statement, 800)?),
            "loop" => {
                expect_end(&statement.arguments)?;
                self.loops = true;
            }
            "instrument" => {
                let name = self.new_name(statement)?;
                let properties = &statement.arguments[1..];
                self.known.instruments.insert(name, Instrument::parse(properties)?);
            }
            "pattern" => {
                let name = self.new_name(statement)?;
                let mut pattern = Phrase::default();
                pattern.read(&statement.arguments[1..], &mut self.known)?;
                self.known.patterns.insert(name, pattern);
            }
            "pulse1" | "pulse2" => self.continue_part(statement, Waveform::Pulse)?,
            "triangle" => self.continue_part(statement, Waveform::Triangle)?,
            "noise" => self.continue_part(statement, Waveform::Noise)?,
            _ => {
                return Err(statement.keyword.error(
                    "start a line with tempo, beat, step, bar, gain, loop, instrument, pattern, \
                     pulse1, pulse2, triangle or noise, or indent it to continue the line above",
                ));
            }
        }
        Ok(())
    }

    fn setting(&mut self, statement: &Statement<'a>, max: i32) -> Result<u32, SongError> {
        let keyword = statement.keyword;
        let name = keyword.text;
        if !self.settings_seen.insert(name) {
            return Err(keyword.error(format!("`{name}` is already set; remove one of the two")));
        }
        if !self.parts.is_empty() || !self.known.patterns.is_empty() {
            return Err(keyword.error(format!("move `{name}` above the patterns and voices")));
        }
        let seen = |name| self.settings_seen.contains(name);
        if seen("step") && (seen("tempo") || seen("beat")) {
            return Err(keyword.error("`step` replaces `tempo` and `beat`; keep one or the other"));
        }
        let Some((value, rest)) = statement.arguments.split_first() else {
            return Err(keyword.error(format!("put a number after `{name}`")));
        };
        expect_end(rest)?;
        value.count(&format!("`{name}`"), max)
    }

    /// The name that an `instrument` or `pattern` statement defines.
    fn new_name(&self, statement: &Statement<'a>) -> Result<&'a str, SongError> {
        let keyword = statement.keyword;
        let error = || keyword.error(format!("put a name after `{}`", keyword.text));
        let name = *statement.arguments.first().ok_or_else(error)?;
        self.known.check_name(name)?;
        Ok(name.text)
    }

    fn continue_part(
        &mut self,
        statement: &Statement<'a>,
        wave: Waveform,
    ) -> Result<(), SongError> {
        let name = statement.keyword.text;
        let last_token = *statement.arguments.last().unwrap_or(&statement.keyword);
        let index = self.parts.iter().position(|part| part.name == name);
        let mut phrase = index.map_or_else(Phrase::default, |at| self.parts.remove(at).phrase);
        phrase.read(&statement.arguments, &mut self.known)?;
        self.parts.push(Part { name, wave, phrase, last_token });
        Ok(())
    }

    fn finish(self) -> Result<Song, SongError> {
        let step_seconds = self.step_seconds()?;
        let longest = self.parts.iter().max_by_key(|part| part.phrase.steps);
        let Some(longest) = longest.filter(|part| part.phrase.steps > 0) else {
            return Err(Token::START.error("there are no notes; add a line such as `pulse1 c4:4`"));
        };
        if f64::from(longest.phrase.steps) * step_seconds > MAX_MINUTES * 60.0 {
            let message = format!("shorten `{}` to {MAX_MINUTES} minutes", longest.name);
            return Err(longest.last_token.error(message));
        }
        for part in &self.parts {
            self.check_length(part, longest)?;
        }
        let voice = |part: &Part| Voice { wave: part.wave, notes: part.phrase.notes() };
        let voices = self.parts.iter().map(voice).collect();
        let gain = self.gain_percent.unwrap_or(DEFAULT_GAIN_PERCENT) as f32 / 100.0;
        Ok(Song { step_seconds, gain, loops: self.loops, voices })
    }

    fn step_seconds(&self) -> Result<f64, SongError> {
        if let Some(milliseconds) = self.step_milliseconds {
            return Ok(f64::from(milliseconds) / 1000.0);
        }
        let message = "set the speed at the top, with `tempo 120` or `step 10`";
        let tempo = self.beats_per_minute.ok_or_else(|| Token::START.error(message))?;
        Ok(60.0 / f64::from(tempo * self.steps_per_beat.unwrap_or(DEFAULT_STEPS_PER_BEAT)))
    }

    fn check_length(&self, part: &Part, longest: &Part) -> Result<(), SongError> {
        let has_bars = self.known.steps_per_bar.is_some();
        if has_bars && part.phrase.steps_in_open_bar() > 0 {
            return Err(part.last_token.error("close the last bar with `|`"));
        }
        let missing = longest.phrase.steps - part.phrase.steps;
        if missing > 0 && (has_bars || self.loops) {
            let amount = match self.known.steps_per_bar {
                Some(steps) => format!("{} bar(s)", missing / steps),
                None => format!("{missing} step(s)"),
            };
            let cause = format!("`{}` ends before `{}`", part.name, longest.name);
            return Err(part.last_token.error(format!("{cause}; add {amount} of notes or rests")));
        }
        Ok(())
    }
}

fn expect_end(tokens: &[Token]) -> Result<(), SongError> {
    let Some(extra) = tokens.first() else { return Ok(()) };
    Err(extra.error("remove this, or start it at the margin of a new line"))
}
