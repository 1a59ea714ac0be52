//! Key bindings: which keys and gamepad buttons trigger which actions.

use super::action::{ACTIONS, scope};
use super::{Action, Direction, Key, KeyboardLayout, PadButton};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyColumn {
    Key,
    SecondKey,
    Pad,
}

impl KeyColumn {
    pub const ALL: [Self; 3] = [Self::Key, Self::SecondKey, Self::Pad];

    pub fn takes(self, key: Key) -> bool {
        key.is_pad() == (self == Self::Pad)
    }
}

/// One cell of the bindings table, which holds one key or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeySlot(pub Action, pub KeyColumn);

impl KeySlot {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Action::all().flat_map(|action| KeyColumn::ALL.map(|column| Self(action, column)))
    }

    /// Whether the slot must have a key, because the player might not reach the options without it.
    pub fn is_required(self) -> bool {
        let opens_options = self.0.navigates_menus() || self.0 == Action::Pause;
        self.1 == KeyColumn::Key || (self.1 == KeyColumn::Pad && opens_options)
    }

    fn scope(self) -> u8 {
        match self {
            // In Gauntlet the second movement keys aim instead.
            Self(Action::Move(_), KeyColumn::SecondKey) => scope::ALL & !scope::GAUNTLET,
            Self(action, _) => action.scope(),
        }
    }

    fn overlaps(self, other: Self) -> bool {
        self != other && self.scope() & other.scope() != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bindings([[Option<Key>; 3]; ACTIONS.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Bindings {
    pub const DEFAULT: Self = {
        let (mut keys, mut index) = ([[None; 3]; ACTIONS.len()], 0);
        while index < ACTIONS.len() {
            keys[index] = ACTIONS[index].2;
            index += 1;
        }
        Self(keys)
    };

    pub fn get(&self, KeySlot(action, column): KeySlot) -> Option<Key> {
        self.0[action.index()][column as usize]
    }

    /// Sets a slot without checking for conflicts.
    pub fn set(&mut self, KeySlot(action, column): KeySlot, key: Option<Key>) {
        self.0[action.index()][column as usize] = key;
    }

    pub fn actions_of(&self, key: Key) -> impl Iterator<Item = Action> {
        let bound = Action::all().zip(&self.0).filter(move |(_, keys)| keys.contains(&Some(key)));
        bound.map(|(action, _)| action)
    }

    #[cfg(feature = "interactive")]
    pub fn is_bound(&self, key: Key) -> bool {
        self.actions_of(key).next().is_some()
    }

    /// Whether Ctrl or Alt makes a press a shortcut of the system, like Ctrl+Q. A modifier that the
    /// player has bound to an action is an ordinary key.
    #[cfg(feature = "interactive")]
    pub fn is_shortcut(&self, key: Key, holds_control: bool, holds_alt: bool) -> bool {
        use super::ExtraKey::{self, AltLeft, AltRight, ControlLeft, ControlRight};
        let modifies = |keys: [ExtraKey; 2]| {
            !keys.map(Key::Extra).iter().any(|&own| own == key || self.is_bound(own))
        };
        (holds_control && modifies([ControlLeft, ControlRight]))
            || (holds_alt && modifies([AltLeft, AltRight]))
    }

    /// Two slots that one press would trigger together.
    pub fn conflict(&self) -> Option<(KeySlot, KeySlot)> {
        KeySlot::all().find_map(|slot| Some((slot, self.conflicts(slot, self.get(slot)?).next()?)))
    }

    fn conflicts(&self, slot: KeySlot, key: Key) -> impl Iterator<Item = KeySlot> {
        KeySlot::all().filter(move |&other| slot.overlaps(other) && self.get(other) == Some(key))
    }

    /// If another slot has this slot's key, gives this one a key that nothing uses.
    pub fn give_way(&mut self, slot: KeySlot) {
        use PadButton::{Lt, Rs, Rt, X};
        if self.get(slot).is_none_or(|key| self.conflicts(slot, key).next().is_none()) {
            return;
        }
        // The first letters are those nearest to the default keys.
        let letters = "vbfgnehjkltyuiopcxzasdwrqm".chars().map(Key::Char);
        let others = Key::all().filter(|key| matches!(key, Key::Extra(_)));
        let mut spares = letters.chain(others).chain([X, Rt, Lt, Rs].map(Key::Pad));
        let spare = spares.find(|&key| slot.1.takes(key) && self.conflicts(slot, key).count() == 0);
        self.set(slot, spare);
    }

    /// Puts a key in a slot. A conflicting slot gets this slot's old key, and so on until no conflict
    /// is left. Returns the other slots that changed. If a required slot would become empty, nothing
    /// changes and that slot is the error.
    pub fn bind(&mut self, slot: KeySlot, key: Option<Key>) -> Result<Vec<KeySlot>, KeySlot> {
        let old = self.get(slot);
        let swapped = |slot: KeySlot| if self.get(slot) == old { key } else { old };
        let (mut chain, mut next) = (vec![slot], 0);
        while key != old && next < chain.len() {
            let link = chain[next];
            let conflicts = swapped(link).into_iter().flat_map(|key| self.conflicts(link, key));
            let fresh: Vec<_> = conflicts.filter(|other| !chain.contains(other)).collect();
            chain.extend(fresh);
            next += 1;
        }
        let is_emptied = |slot: &&KeySlot| slot.is_required() && swapped(**slot).is_none();
        if let Some(&slot) = chain.iter().find(is_emptied) {
            return Err(slot);
        }
        let changes: Vec<_> = chain.iter().map(|&slot| (slot, swapped(slot))).collect();
        for (slot, key) in changes {
            self.set(slot, key);
        }
        Ok(chain.split_off(1))
    }
}

/// Names keys for on-screen hints, from the bindings, the keyboard layout and the device in use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct KeyLabels {
    pub bindings: Bindings,
    pub layout: KeyboardLayout,
    pub is_pad: bool,
    /// Whether the gamepad in use is the one that a page draws on a touch screen.
    pub is_touch: bool,
}

impl KeyLabels {
    pub fn key(&self, action: Action) -> String {
        let pad =
            if self.is_pad { self.bindings.get(KeySlot(action, KeyColumn::Pad)) } else { None };
        self.label(pad.or(self.bindings.get(KeySlot(action, KeyColumn::Key))))
    }

    /// Asks for any input.
    pub fn press_anything(&self) -> &'static str {
        if self.is_touch { "Tap the screen" } else { "Press any key" }
    }

    /// What is printed on a key, or nothing for an empty slot.
    pub fn label(&self, key: Option<Key>) -> String {
        key.map(|key| self.layout.label(key)).unwrap_or_default()
    }

    /// The key that a press counts as in a cheat code. Codes use the letter on a key, not its position.
    pub fn cheat_key(&self, key: Key) -> Key {
        self.layout.by_symbol(key).cheat_key()
    }

    /// One name for the keys of the four directions, such as `Arrows` or `WASD`.
    pub fn direction_keys(&self, action: fn(Direction) -> Action) -> String {
        use Direction::{Down, Left, Right, Up};
        let labels = [Up, Left, Down, Right].map(|direction| self.key(action(direction)));
        match labels.each_ref().map(String::as_str) {
            ["Up", "Left", "Down", "Right"] => if self.is_pad { "D-pad" } else { "Arrows" }.into(),
            ["RS ^", "RS <", "RS v", "RS >"] => "RStick".into(),
            _ if labels.iter().all(|label| label.chars().count() == 1) => labels.concat(),
            [first, ..] => format!("{first:.4}.."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rng;

    const SWORD: KeySlot = KeySlot(Action::Sword, KeyColumn::Key);
    const ITEM: KeySlot = KeySlot(Action::Item, KeyColumn::Key);

    #[test]
    fn a_conflict_swaps_the_two_bindings() {
        let mut bindings = Bindings::default();
        assert_eq!(bindings.bind(SWORD, Some(Key::Char('x'))), Ok(vec![ITEM]));
        assert_eq!(bindings.get(SWORD), Some(Key::Char('x')));
        assert_eq!(bindings.get(ITEM), Some(Key::Char('z')));
    }

    #[test]
    fn actions_in_different_scopes_may_share_a_key() {
        let mut bindings = Bindings::default();
        assert_eq!(bindings.bind(SWORD, Some(Key::Enter)), Ok(vec![]));
        let actions: Vec<_> = bindings.actions_of(Key::Enter).collect();
        assert_eq!(actions, [Action::Sword, Action::Confirm]);
    }

    #[test]
    fn a_change_that_would_empty_a_required_slot_is_rejected() {
        let mut bindings = Bindings::default();
        let second = KeySlot(Action::Item, KeyColumn::SecondKey);
        assert_eq!(bindings.bind(second, Some(Key::Char('z'))), Err(SWORD));
        assert_eq!(bindings, Bindings::default());
    }

    #[test]
    fn random_changes_leave_no_conflict_and_no_required_slot_empty() {
        let (mut bindings, mut rng) = (Bindings::default(), Rng::new(1));
        for _ in 0..300 {
            let slot = rng.pick(KeySlot::all()).unwrap();
            let in_use = KeySlot::all().map(|slot| Bindings::DEFAULT.get(slot));
            let key =
                rng.pick(in_use.filter(|key| key.is_none_or(|key| slot.1.takes(key)))).unwrap();
            if bindings.bind(slot, key).is_ok() {
                assert_eq!(bindings.get(slot), key);
            }
            assert_eq!(bindings.conflict(), None);
            assert!(KeySlot::all().all(|slot| !slot.is_required() || bindings.get(slot).is_some()));
        }
    }
}
