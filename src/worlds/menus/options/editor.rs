//! What the options are waiting for: a line of text, or a key to bind.

use super::page::Row;
use crate::base::{Controls, Key, Layout, Slot, TICKS_PER_SECOND, Timer};
use crate::online::leaderboard::Name;
use crate::profile::Settings;
use crate::render::Cue;
use crate::worlds::Profile;
use crate::worlds::widgets::{Shortcut, TextField};

/// Every key can be bound, so none cancels: the wait runs out instead.
const WAIT_TICKS: u16 = 4 * TICKS_PER_SECOND as u16;

pub(super) enum Editor {
    Name(TextField),
    Server(TextField),
    Key(Slot, Timer),
}

/// What to tell the player of a change, or why there was none.
pub(super) type Verdict = Result<String, String>;

impl Editor {
    pub fn for_text(row: Row, settings: &Settings) -> Self {
        match row {
            Row::Name => Self::Name(TextField::for_name(&settings.name)),
            _ => Self::Server(TextField::for_server(settings.server.as_ref())),
        }
    }

    pub fn for_key(slot: Slot) -> Self {
        Self::Key(slot, Timer::new(WAIT_TICKS))
    }

    pub fn field(&self) -> Option<&TextField> {
        match self {
            Self::Name(field) | Self::Server(field) => Some(field),
            Self::Key(..) => None,
        }
    }

    pub fn prompt(&self) -> Option<String> {
        let Self::Key(Slot(action, column), timer) = self else { return None };
        let thing = if column.takes(Key::Enter) { "key" } else { "gamepad button" };
        let seconds = timer.left().div_ceil(TICKS_PER_SECOND as u16);
        Some(format!("Press a {thing} for {}, or wait {seconds} s to leave it.", action.label()))
    }

    /// None while it is still waiting.
    pub fn update(
        &mut self,
        player: &mut Profile,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Verdict> {
        let field = match self {
            Self::Key(slot, timer) => {
                let key = controls.pressed_keys().iter().find(|&&key| slot.1.takes(key));
                let is_given_up = timer.tick() || controls.clicked().is_some();
                let bound = key.map(|&key| bind(player, *slot, Some(key), &controls.legend.layout));
                return bound.or(is_given_up.then(|| Ok(String::new())));
            }
            _ if Shortcut::CANCEL.is_pressed(controls) => return Some(Ok(String::new())),
            Self::Name(field) | Self::Server(field) => field,
        };
        field.update(controls, cues);
        Shortcut::ACCEPT.is_pressed(controls).then(|| self.accept(player))
    }

    fn accept(&self, player: &mut Profile) -> Verdict {
        match self {
            Self::Name(field) => {
                let name = field.text().parse::<Name>().map(String::from).unwrap_or_default();
                player.change_settings(|settings| settings.name = name);
            }
            Self::Server(field) => player.choose_server(field.server()?),
            Self::Key(..) => {}
        }
        Ok(String::new())
    }
}

pub(super) fn bind(player: &mut Profile, slot: Slot, key: Option<Key>, layout: &Layout) -> Verdict {
    let mut bindings = player.settings().controls;
    let swapped = bindings.bind(slot, key).map_err(|Slot(action, _)| {
        format!("{} would be left with nothing. Give it another first.", action.label())
    })?;
    player.change_settings(|settings| settings.controls = bindings);
    let news = swapped.into_iter().map(|other| match bindings.get(other) {
        Some(key) => format!("{} is now {}.", other.0.label(), layout.label(key)),
        None => format!("{} has lost it.", other.0.label()),
    });
    Ok(Vec::from_iter(news).join(" "))
}
