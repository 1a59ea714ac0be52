//! The pages of the options, and what each row shows.

use super::knob::Knob;
use super::view::{Cells, OptionRow};
use crate::base::{Action, Column, Legend, Slot};
use crate::profile::{Server, Settings};

pub(super) const TABS: [&str; 5] = ["Game", "Comfort", "Window", "Scores", "Keys"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Row {
    Knob(Knob),
    Name,
    Server,
    RestoreKeys,
    Keys(Action),
}

pub(super) fn rows_of(tab: usize) -> Vec<Row> {
    use Knob::{
        DebugKeys, Difficulty, Effects, Fullscreen, Hearts, Invincible, LowHealthBeep, Music,
    };
    use Knob::{ReducedFlashing, Scale, ScreenShake, Speed, WideLight};
    let knobs = |knobs: &[Knob]| knobs.iter().copied().map(Row::Knob).collect();
    match tab {
        0 => knobs(&[Difficulty, Hearts, Speed, Invincible, WideLight, DebugKeys]),
        1 => knobs(&[ReducedFlashing, ScreenShake, LowHealthBeep, Music, Effects]),
        2 => knobs(&[Fullscreen, Scale]),
        3 => vec![Row::Name, Row::Server],
        _ => [Row::RestoreKeys].into_iter().chain(Action::all().map(Row::Keys)).collect(),
    }
}

impl Row {
    pub fn shown(self, settings: &Settings, legend: &Legend) -> OptionRow {
        let (label, cells) = match self {
            Self::Knob(knob) => (knob.words().0.into(), Cells::Dial(knob.value(settings))),
            Self::Name if settings.name.is_empty() => {
                ("Your name".into(), Cells::Text("None".into()))
            }
            Self::Name => ("Your name".into(), Cells::Text(settings.name.clone())),
            Self::Server => {
                let address = match &settings.server {
                    None => "None",
                    Some(Server::ThisComputer) => "This computer",
                    Some(Server::At(url)) => url
                        .rsplit("://")
                        .next()
                        .and_then(|rest| rest.rsplit('@').next())
                        .unwrap_or(url),
                };
                ("Leaderboard".into(), Cells::Text(address.into()))
            }
            Self::RestoreKeys => ("Restore the defaults".into(), Cells::Nothing),
            Self::Keys(action) => {
                let keys = Column::ALL.map(|column| settings.controls.get(Slot(action, column)));
                (action.label(), Cells::Keys(keys.map(|key| legend.label(key))))
            }
        };
        let is_assisting = matches!(self, Self::Knob(knob) if knob.is_assisting(settings));
        OptionRow { label, cells, is_assisting }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Knob(knob) => knob.words().1,
            Self::Name => "The name that is offered for your scores.",
            Self::Server => {
                "Where scores go, like scores.example.org. With none they stay on this computer."
            }
            Self::RestoreKeys => "Puts every key and button back as it came.",
            Self::Keys(Action::Aim(_)) => {
                "In Gauntlet. A key that is in use changes places with this one."
            }
            Self::Keys(Action::Confirm | Action::Back) => {
                "In menus. A key that is in use changes places with this one."
            }
            Self::Keys(_) => "A key that is in use changes places with this one.",
        }
    }
}
