//! What the player is doing in one tick, as keys and as the actions that they are bound to.

use super::{Direction, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move(Direction),
    Sword,
    Item,
    Inventory,
    Confirm,
    Back,
    Reset,
    Quit,
    JumpMap,
    Overlay,
}

impl Action {
    fn bound_to(key: Key) -> Option<Self> {
        Some(match key {
            Key::Up | Key::Char('w') => Self::Move(Direction::Up),
            Key::Down | Key::Char('s') => Self::Move(Direction::Down),
            Key::Left | Key::Char('a') => Self::Move(Direction::Left),
            Key::Right | Key::Char('d') => Self::Move(Direction::Right),
            Key::Char('z') => Self::Sword,
            Key::Char('x') => Self::Item,
            Key::Space => Self::Inventory,
            Key::Enter => Self::Confirm,
            Key::Escape => Self::Back,
            Key::Char('r') => Self::Reset,
            Key::Char('q') => Self::Quit,
            Key::Char('m') => Self::JumpMap,
            Key::Function(3) => Self::Overlay,
            _ => return None,
        })
    }
}

/// What a key does in a text field. It follows the keyboard's layout, and repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Insert(char),
    Erase,
}

/// Gathers key and mouse events between ticks, so that each press is spent on exactly one tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct Controls {
    /// Oldest first.
    held: Vec<Key>,
    pressed: Vec<Key>,
    edits: Vec<Edit>,
    pointed: Option<(i32, i32)>,
    clicked: Option<(i32, i32)>,
}

impl Controls {
    /// Ignores a key that is already down, which is how a keyboard repeats.
    pub fn press(&mut self, key: Key) {
        if !self.held.contains(&key) {
            self.held.push(key);
            self.pressed.push(key);
        }
    }

    /// Presses a key and types what is printed on it, for a player who has no keyboard layout.
    pub fn strike(&mut self, key: Key) {
        match key {
            _ if self.held.contains(&key) => {}
            Key::Char(character) => self.edits.push(Edit::Insert(character)),
            Key::Space => self.type_text(" "),
            Key::Backspace => self.erase(),
            _ => {}
        }
        self.press(key);
    }

    /// Enter, Escape and the like come with control characters, which are left out.
    pub fn type_text(&mut self, text: &str) {
        self.edits.extend(text.chars().filter(|c| !c.is_control()).map(Edit::Insert));
    }

    pub fn erase(&mut self) {
        self.edits.push(Edit::Erase);
    }

    /// Releases every held key that `keep` turns down.
    pub fn release_unless(&mut self, keep: impl Fn(Key) -> bool) {
        self.held.retain(|&key| keep(key));
    }

    pub fn point(&mut self, pixel: (i32, i32)) {
        self.pointed = Some(pixel);
    }

    pub fn click(&mut self, pixel: (i32, i32)) {
        self.point(pixel);
        self.clicked = Some(pixel);
    }

    pub fn end_tick(&mut self) {
        self.pressed.clear();
        self.edits.clear();
        self.pointed = None;
        self.clicked = None;
    }

    pub fn pressed_keys(&self) -> &[Key] {
        &self.pressed
    }

    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.pressed.iter().copied().filter_map(Action::bound_to)
    }

    pub fn did(&self, action: Action) -> bool {
        self.actions().any(|done| done == action)
    }

    /// This tick's presses, translated by a world's own map.
    pub fn commands<C: Copy>(&self, map: &[(Action, C)]) -> impl Iterator<Item = C> {
        self.actions().filter_map(|action| {
            map.iter().find(|(bound, _)| *bound == action).map(|&(_, command)| command)
        })
    }

    /// The newest direction held. A tap that began and ended between two ticks still counts.
    pub fn direction(&self) -> Option<Direction> {
        self.held.iter().chain(&self.pressed).rev().find_map(|&key| match Action::bound_to(key)? {
            Action::Move(direction) => Some(direction),
            _ => None,
        })
    }

    /// Where the mouse moved to in this tick, in logical pixels.
    pub fn pointed(&self) -> Option<(i32, i32)> {
        self.pointed
    }

    pub fn clicked(&self) -> Option<(i32, i32)> {
        self.clicked
    }

    pub fn is_idle(&self) -> bool {
        self.pressed.is_empty() && self.clicked.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_held_direction_wins_and_the_older_one_returns() {
        let mut controls = Controls::default();
        controls.press(Key::Up);
        controls.press(Key::Char('d'));
        controls.end_tick();
        assert_eq!(controls.direction(), Some(Direction::Right));
        controls.release_unless(|key| key == Key::Up);
        assert_eq!(controls.direction(), Some(Direction::Up));
    }

    #[test]
    fn a_struck_key_types_once_and_control_characters_never() {
        let mut controls = Controls::default();
        [Key::Char('q'), Key::Char('q'), Key::Enter, Key::Backspace]
            .into_iter()
            .for_each(|key| controls.strike(key));
        controls.type_text("\r:");
        assert_eq!(controls.edits(), [Edit::Insert('q'), Edit::Erase, Edit::Insert(':')]);
        controls.end_tick();
        assert_eq!(controls.edits(), []);
    }

    #[test]
    fn a_press_is_spent_on_one_tick_however_short_or_long_it_is() {
        let mut controls = Controls::default();
        controls.press(Key::Left);
        controls.release_unless(|_| false);
        controls.press(Key::Char('z'));
        assert_eq!(controls.direction(), Some(Direction::Left));
        assert!(controls.did(Action::Sword));
        controls.end_tick();
        controls.press(Key::Char('z'));
        assert_eq!(controls.direction(), None);
        assert!(!controls.did(Action::Sword));
    }
}
