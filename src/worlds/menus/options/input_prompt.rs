//! Waits for the input that an option needs: a line of text, or a key to bind.

use crate::base::{Controls, Key, KeySlot, KeyboardLayout, TICKS_PER_SECOND, Timer};
use crate::online::leaderboard::Name;

use crate::worlds::widgets::{Shortcut, TextField};
use crate::worlds::{Context, Profile};

/// Every key can be bound, so none cancels: the prompt times out instead.
const WAIT_TICKS: u16 = 4 * TICKS_PER_SECOND as u16;

pub(super) enum InputPrompt {
    Name(TextField),
    Address(TextField),
    Key(KeySlot, Timer),
}

/// A message for the player: what else a change did, or why it was refused.
pub(super) type ChangeResult = Result<String, String>;

impl InputPrompt {
    pub fn for_key(slot: KeySlot) -> Self {
        Self::Key(slot, Timer::new(WAIT_TICKS))
    }

    pub fn field(&self) -> Option<&TextField> {
        match self {
            Self::Name(field) | Self::Address(field) => Some(field),
            Self::Key(..) => None,
        }
    }

    pub fn instruction(&self) -> Option<String> {
        let Self::Key(KeySlot(action, column), timer) = self else { return None };
        let device = if column.takes(Key::Enter) { "key" } else { "gamepad button" };
        let seconds = timer.left().div_ceil(TICKS_PER_SECOND as u16);
        Some(format!("Press a {device} for {}, or wait {seconds}s to cancel.", action.label()))
    }

    /// Gives `None` while it is still waiting.
    pub fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<ChangeResult> {
        let field = match self {
            Self::Key(slot, timer) => {
                if let Some(&key) = controls.pressed_keys().iter().find(|&&key| slot.1.takes(key)) {
                    return Some(bind(
                        &mut ctx.profile,
                        *slot,
                        Some(key),
                        &controls.key_labels.layout,
                    ));
                }
                return (timer.tick() || controls.clicked().is_some()).then(|| Ok(String::new()));
            }
            _ if Shortcut::CANCEL.is_pressed(controls) => return Some(Ok(String::new())),
            Self::Name(field) | Self::Address(field) => field,
        };
        field.update(controls, &mut ctx.cues);
        Shortcut::ACCEPT.is_pressed(controls).then(|| self.accept(&mut ctx.profile))
    }

    fn accept(&self, profile: &mut Profile) -> ChangeResult {
        match self {
            Self::Name(field) => {
                let name = field.text().parse::<Name>().map(String::from).unwrap_or_default();
                profile.change_settings(|settings| settings.name = name);
            }
            Self::Address(field) => profile.choose_server(field.server()?),
            Self::Key(..) => {}
        }
        Ok(String::new())
    }
}

pub fn bind(
    profile: &mut Profile,
    slot: KeySlot,
    key: Option<Key>,
    layout: &KeyboardLayout,
) -> ChangeResult {
    let mut bindings = profile.settings().controls;
    let swapped = bindings.bind(slot, key).map_err(|KeySlot(action, _)| {
        format!("{} would have no key. Give it another first.", action.label())
    })?;
    profile.change_settings(|settings| settings.controls = bindings);
    let swaps = swapped.into_iter().map(|other| match bindings.get(other) {
        Some(key) => format!("{} is now {}.", other.0.label(), layout.label(key)),
        None => format!("{} no longer has it.", other.0.label()),
    });
    Ok(swaps.collect::<Vec<_>>().join(" "))
}
