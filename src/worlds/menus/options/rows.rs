//! The rows on each page of the options.

use super::field::OptionField;
use crate::base::Action;

pub(super) const TABS: [&str; 5] = ["Game", "Comfort", "Window", "Scores", "Keys"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Row {
    Field(OptionField),
    Name,
    Leaderboard,
    RestoreKeys,
    Keys(Action),
}

pub(super) fn rows_of(tab: usize) -> Vec<Row> {
    use OptionField::*;
    let fields = |fields: &[OptionField]| fields.iter().copied().map(Row::Field).collect();
    match tab {
        0 => fields(&[Difficulty, Hearts, Speed, Invincible, WideLight, DebugKeys]),
        1 => fields(&[ReducedFlashing, ScreenShake, LowHealthBeep, Music, Effects]),
        // A page does not choose its own size.
        2 if cfg!(web) => fields(&[Fullscreen]),
        2 => fields(&[Fullscreen, Scale]),
        3 => vec![Row::Name, Row::Leaderboard],
        _ => [Row::RestoreKeys].into_iter().chain(Action::all().map(Row::Keys)).collect(),
    }
}

impl Row {
    pub fn label(self) -> String {
        match self {
            Self::Field(field) => field.label_and_help().0.into(),
            Self::Name => "Your name".into(),
            Self::Leaderboard => "Leaderboard".into(),
            Self::RestoreKeys => "Restore the defaults".into(),
            Self::Keys(action) => action.label(),
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Field(field) => field.label_and_help().1,
            Self::Name => "The name that is offered for your scores.",
            Self::Leaderboard => {
                "Where scores go, like scores.example.org. With none they stay on this computer."
            }
            Self::RestoreKeys => "Sets every key and button to its default.",
            Self::Keys(Action::Aim(_)) => {
                "In Gauntlet. A key that is in use changes places with this one."
            }
            Self::Keys(Action::Move(_)) => {
                "In Survival, two directions at once walk diagonally. A key that is in use changes places."
            }
            Self::Keys(Action::Sword) => {
                "In Survival, hold it to keep swinging. A key that is in use changes places."
            }
            Self::Keys(Action::Dash) => {
                "In Survival: a short rush in which nothing hurts. A key that is in use changes places."
            }
            Self::Keys(Action::NextItem) => {
                "In Survival: changes the item without a pause. A key that is in use changes places."
            }
            Self::Keys(Action::Confirm | Action::Back) => {
                "In menus. A key that is in use changes places with this one."
            }
            Self::Keys(_) => "A key that is in use changes places with this one.",
        }
    }
}
