//! What `play` and `run` can begin with.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

use crate::base::Mode;
use crate::worlds::Driver;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opening {
    Title,
    Mode(Mode),
    /// A round on a tank server, which has no replay and so is no `Mode`.
    Online(Driver),
}

impl Opening {
    /// Takes any mode's name, and `title` if it is among `others`.
    pub fn parser(others: &[&'static str]) -> impl TypedValueParser<Value = Self> {
        let names = [Mode::VARIANTS, &Driver::ALL.map(Driver::mode), others].concat();
        PossibleValuesParser::new(names).map(|name| {
            let online = Driver::ALL.into_iter().find(|driver| driver.mode() == name);
            online.map(Self::Online).or(name.parse().ok().map(Self::Mode)).unwrap_or(Self::Title)
        })
    }

    pub fn mode(self) -> Option<Mode> {
        if let Self::Mode(mode) = self { Some(mode) } else { None }
    }
}
