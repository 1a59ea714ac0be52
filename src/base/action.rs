//! The actions that a key can be bound to, and their default keys.

use super::Direction::{Down, Left, Right, Up};
use super::{Direction, ExtraKey, Key, PadButton};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move(Direction),
    Sword,
    Item,
    /// Survival's two extra buttons.
    Dash,
    NextItem,
    Inventory,
    Pause,
    Confirm,
    Back,
    StartOver,
    Quit,
    JumpMap,
    Overlay,
    Fullscreen,
    /// Gauntlet's shots.
    Aim(Direction),
    /// A tank's gun.
    Fire,
}

/// Bit flags for where an action is active. Two actions may share a key if they share no scope.
pub(super) mod scope {
    pub const MENUS: u8 = 1;
    pub const ADVENTURE: u8 = 2;
    pub const GAUNTLET: u8 = 4;
    pub const TANKS: u8 = 8;
    pub const PLAY: u8 = ADVENTURE | GAUNTLET | TANKS;
    pub const ALL: u8 = MENUS | PLAY;
}

/// An action, its name in the settings, and its default first key, second key and gamepad button.
pub(super) type Row = (Action, &'static str, [Option<Key>; 3]);

const fn row(action: Action, name: &'static str, key: Key, pad: Option<PadButton>) -> Row {
    let pad = if let Some(button) = pad { Some(Key::Pad(button)) } else { None };
    (action, name, [Some(key), None, pad])
}

const fn walk(to: Direction, name: &'static str, key: Key, letter: char, pad: PadButton) -> Row {
    (Action::Move(to), name, [Some(key), Some(Key::Char(letter)), Some(Key::Pad(pad))])
}

pub(super) const ACTIONS: [Row; 22] = [
    walk(Up, "move_up", Key::Up, 'w', PadButton::Up),
    walk(Down, "move_down", Key::Down, 's', PadButton::Down),
    walk(Left, "move_left", Key::Left, 'a', PadButton::Left),
    walk(Right, "move_right", Key::Right, 'd', PadButton::Right),
    row(Action::Sword, "sword", Key::Char('z'), Some(PadButton::A)),
    row(Action::Item, "item", Key::Char('x'), Some(PadButton::B)),
    row(Action::Inventory, "inventory", Key::Space, Some(PadButton::Y)),
    row(Action::Pause, "pause", Key::Escape, Some(PadButton::Start)),
    row(Action::Confirm, "confirm", Key::Enter, Some(PadButton::A)),
    row(Action::Back, "back", Key::Escape, Some(PadButton::B)),
    row(Action::StartOver, "start_over", Key::Char('r'), Some(PadButton::Ls)),
    row(Action::Quit, "quit", Key::Char('q'), None),
    row(Action::JumpMap, "jump_map", Key::Char('m'), Some(PadButton::Select)),
    row(Action::Overlay, "overlay", Key::Function(3), None),
    row(Action::Fullscreen, "fullscreen", Key::Function(11), None),
    row(Action::Aim(Up), "shoot_up", Key::Char('w'), Some(PadButton::RsUp)),
    row(Action::Aim(Down), "shoot_down", Key::Char('s'), Some(PadButton::RsDown)),
    row(Action::Aim(Left), "shoot_left", Key::Char('a'), Some(PadButton::RsLeft)),
    row(Action::Aim(Right), "shoot_right", Key::Char('d'), Some(PadButton::RsRight)),
    row(Action::Fire, "tank_fire", Key::Space, Some(PadButton::A)),
    row(Action::Dash, "dash", Key::Char('c'), Some(PadButton::Rb)),
    row(Action::NextItem, "next_item", Key::Extra(ExtraKey::Tab), Some(PadButton::Lb)),
];

impl Action {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        ACTIONS.into_iter().map(|(action, ..)| action)
    }

    /// What the settings file calls it.
    pub fn name(self) -> &'static str {
        ACTIONS[self.index()].1
    }

    /// What the screen calls it.
    pub fn label(self) -> String {
        let mut label = self.name().replace('_', " ");
        label[..1].make_ascii_uppercase();
        label
    }

    /// Whether the settings of release 0.1.0 may use its default keys for something else.
    pub fn is_new_since_0_1_0(self) -> bool {
        matches!(self, Self::Dash | Self::NextItem)
    }

    pub fn navigates_menus(self) -> bool {
        matches!(self, Self::Move(_) | Self::Confirm | Self::Back)
    }

    pub fn is_active_in_menus(self) -> bool {
        self.navigates_menus() || matches!(self, Self::Quit | Self::Fullscreen)
    }

    pub(super) fn index(self) -> usize {
        Self::all().take_while(|&other| other != self).count()
    }

    pub(super) fn scope(self) -> u8 {
        match self {
            Self::Move(_) | Self::StartOver | Self::Quit | Self::Fullscreen => scope::ALL,
            Self::Sword | Self::Item | Self::Inventory => scope::ADVENTURE,
            Self::Dash | Self::NextItem | Self::JumpMap | Self::Overlay => scope::ADVENTURE,
            Self::Pause => scope::PLAY,
            Self::Confirm | Self::Back => scope::MENUS,
            Self::Aim(_) => scope::GAUNTLET,
            Self::Fire => scope::TANKS,
        }
    }
}
