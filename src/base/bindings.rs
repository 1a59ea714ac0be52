//! Which keys and buttons do which actions.

use super::action::{TABLE, scope};
use super::{Action, Direction, Key, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    Key,
    SecondKey,
    Pad,
}

impl Column {
    pub const ALL: [Self; 3] = [Self::Key, Self::SecondKey, Self::Pad];

    pub fn takes(self, key: Key) -> bool {
        key.is_pad() == (self == Self::Pad)
    }
}

/// A place for one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot(pub Action, pub Column);

impl Slot {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Action::all().flat_map(|action| Column::ALL.map(|column| Self(action, column)))
    }

    /// Whether a player could be left with no way to the options if it were empty.
    pub fn is_needed(self) -> bool {
        let leads_there = self.0.works_menus() || self.0 == Action::Pause;
        self.1 == Column::Key || (self.1 == Column::Pad && leads_there)
    }

    fn scope(self) -> u8 {
        match self {
            // There the second set of keys gives way to aiming.
            Self(Action::Move(_), Column::SecondKey) => scope::ALL & !scope::GAUNTLET,
            Self(action, _) => action.scope(),
        }
    }

    fn competes_with(self, other: Self) -> bool {
        self != other && self.scope() & other.scope() != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bindings([[Option<Key>; 3]; TABLE.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Bindings {
    pub const DEFAULT: Self = {
        let (mut keys, mut index) = ([[None; 3]; TABLE.len()], 0);
        while index < TABLE.len() {
            keys[index] = TABLE[index].2;
            index += 1;
        }
        Self(keys)
    };

    pub fn get(&self, Slot(action, column): Slot) -> Option<Key> {
        self.0[action.index()][column as usize]
    }

    /// Fills a slot, whatever that clashes with.
    pub fn set(&mut self, Slot(action, column): Slot, key: Option<Key>) {
        self.0[action.index()][column as usize] = key;
    }

    pub fn actions_of(&self, key: Key) -> impl Iterator<Item = Action> {
        let bound = Action::all().zip(&self.0).filter(move |(_, keys)| keys.contains(&Some(key)));
        bound.map(|(action, _)| action)
    }

    pub fn is_bound(&self, key: Key) -> bool {
        self.actions_of(key).next().is_some()
    }

    /// Two slots that one press would set off together.
    pub fn clash(&self) -> Option<(Slot, Slot)> {
        Slot::all().find_map(|slot| Some((slot, self.rivals(slot, self.get(slot)?).next()?)))
    }

    fn rivals(&self, slot: Slot, key: Key) -> impl Iterator<Item = Slot> {
        Slot::all().filter(move |&other| slot.competes_with(other) && self.get(other) == Some(key))
    }

    /// Puts a key in a slot. Whatever it clashes with takes the slot's old key, and so on until
    /// nothing clashes. It gives the other slots that changed or, having changed nothing, a slot
    /// that would have been left empty and may not be.
    pub fn bind(&mut self, slot: Slot, key: Option<Key>) -> Result<Vec<Slot>, Slot> {
        let old = self.get(slot);
        let swapped = |slot: Slot| if self.get(slot) == old { key } else { old };
        let (mut chain, mut next) = (vec![slot], 0);
        while let Some(&link) = chain.get(next).filter(|_| key != old) {
            let rivals = swapped(link).into_iter().flat_map(|key| self.rivals(link, key));
            let fresh: Vec<_> = rivals.filter(|rival| !chain.contains(rival)).collect();
            chain.extend(fresh);
            next += 1;
        }
        let changes: Vec<_> = chain.iter().map(|&slot| (slot, swapped(slot))).collect();
        if let Some(&(slot, _)) =
            changes.iter().find(|(slot, key)| slot.is_needed() && key.is_none())
        {
            return Err(slot);
        }
        changes.into_iter().for_each(|(slot, key)| self.set(slot, key));
        Ok(chain.split_off(1))
    }
}

/// The bindings and the device in the player's hands, from which hints are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Legend {
    pub bindings: Bindings,
    pub layout: Layout,
    pub is_pad: bool,
}

impl Legend {
    pub fn key(&self, action: Action) -> String {
        let pad = self.bindings.get(Slot(action, Column::Pad)).filter(|_| self.is_pad);
        self.label(pad.or(self.bindings.get(Slot(action, Column::Key))))
    }

    /// What is printed on a key, or nothing for an empty slot.
    pub fn label(&self, key: Option<Key>) -> String {
        key.map(|key| self.layout.label(key)).unwrap_or_default()
    }

    /// The key that a press counts as in a cheat code, which goes by letter.
    pub fn in_a_code(&self, key: Key) -> Key {
        self.layout.by_symbol(key).in_a_code()
    }

    /// One name for the keys of the four directions, such as `Arrows` or `WASD`.
    pub fn cluster(&self, action: fn(Direction) -> Action) -> String {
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

    const SWORD: Slot = Slot(Action::Sword, Column::Key);
    const ITEM: Slot = Slot(Action::Item, Column::Key);

    #[test]
    fn a_clash_swaps_the_two_bindings() {
        let mut bindings = Bindings::default();
        assert_eq!(bindings.bind(SWORD, Some(Key::Char('x'))), Ok(vec![ITEM]));
        assert_eq!(
            [SWORD, ITEM].map(|slot| bindings.get(slot)),
            ['x', 'z'].map(Key::Char).map(Some)
        );
    }

    #[test]
    fn actions_that_are_never_wanted_together_may_share_a_key() {
        let mut bindings = Bindings::default();
        assert_eq!(bindings.bind(SWORD, Some(Key::Enter)), Ok(vec![]));
        assert_eq!(
            Vec::from_iter(bindings.actions_of(Key::Enter)),
            [Action::Sword, Action::Confirm]
        );
    }

    #[test]
    fn an_actions_only_key_cannot_be_taken_for_nothing() {
        let mut bindings = Bindings::default();
        let spare = Slot(Action::Item, Column::SecondKey);
        assert_eq!(bindings.bind(spare, Some(Key::Char('z'))), Err(SWORD));
        assert_eq!(bindings, Bindings::default());
    }

    #[test]
    fn no_series_of_changes_leaves_a_clash_or_a_needed_slot_empty() {
        let (mut bindings, mut rng) = (Bindings::default(), Rng::new(1));
        for _ in 0..300 {
            let slot = rng.pick(Slot::all()).unwrap();
            let in_use = Slot::all().map(|slot| Bindings::DEFAULT.get(slot));
            let key =
                rng.pick(in_use.filter(|key| key.is_none_or(|key| slot.1.takes(key)))).unwrap();
            if bindings.bind(slot, key).is_ok() {
                assert_eq!(bindings.get(slot), key);
            }
            assert_eq!(bindings.clash(), None);
            assert!(Slot::all().all(|slot| !slot.is_needed() || bindings.get(slot).is_some()));
        }
    }
}
