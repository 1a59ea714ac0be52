//! What the player is doing in one tick, as keys and as the actions that they are bound to.

use super::{Action, Direction, Key, Legend, Ticks};

/// In a menu a held direction repeats after the first of these, and then at the second.
const REPEAT_TICKS: (Ticks, Ticks) = (24, 6);

/// What a key does in a text field. It follows the keyboard's layout, and repeats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Insert(char),
    Paste(String),
    Erase,
}

/// Gathers key and mouse events between ticks, so that each press is spent on exactly one tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct Controls {
    pub legend: Legend,
    /// Oldest first.
    held: Vec<Key>,
    /// The latest press, for as long as it is held, and for how long that has been.
    repeating: Option<(Key, Ticks)>,
    pressed: Vec<Key>,
    edits: Vec<Edit>,
    /// The last key pressed of those that move.
    steering: Option<Key>,
    mouse: Option<(i32, i32)>,
    pointed: Option<(i32, i32)>,
    clicked: Option<(i32, i32)>,
}

impl Controls {
    /// Ignores a key that is already down, which is how a keyboard repeats.
    pub fn press(&mut self, key: Key) {
        if !self.held.contains(&key) {
            self.held.push(key);
            self.pressed.push(key);
            (self.repeating, self.legend.is_pad) = (Some((key, 0)), key.is_pad());
            self.steering = self.moves(key).and(Some(key)).or(self.steering);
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

    /// Copied text often comes with a space or a line break at one end, which is left out.
    pub fn paste(&mut self, text: &str) {
        self.edits.push(Edit::Paste(text.trim().into()));
    }

    pub fn erase(&mut self) {
        self.edits.push(Edit::Erase);
    }

    /// Releases every held key that `keep` turns down.
    pub fn release_unless(&mut self, keep: impl Fn(Key) -> bool) {
        self.held.retain(|&key| keep(key));
        self.repeating.take_if(|(key, _)| !keep(*key));
    }

    pub fn forget_pads(&mut self) {
        self.release_unless(|key| !key.is_pad());
        self.pressed.retain(|key| !key.is_pad());
    }

    /// So that a key held from one screen does not run through the menu of the next.
    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    pub fn point(&mut self, pixel: (i32, i32)) {
        (self.mouse, self.pointed) = (Some(pixel), Some(pixel));
    }

    pub fn click(&mut self, pixel: (i32, i32)) {
        self.point(pixel);
        self.clicked = Some(pixel);
    }

    pub fn end_tick(&mut self) {
        self.repeating.iter_mut().for_each(|(_, ticks)| *ticks += 1);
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

    /// This tick's presses, and a held key each time that it repeats.
    pub fn strokes(&self) -> impl Iterator<Item = Key> {
        self.pressed.iter().copied().chain(self.repeated())
    }

    fn repeated(&self) -> Option<Key> {
        let ((key, ticks), (delay, period)) = (self.repeating?, REPEAT_TICKS);
        ticks.checked_sub(delay)?.is_multiple_of(period).then_some(key)
    }

    /// What was pressed in this tick. Only directions repeat.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        let bound = |key| self.legend.bindings.actions_of(key);
        let repeats = self.repeated().into_iter().flat_map(bound);
        let moves = repeats.filter(|action| matches!(action, Action::Move(_)));
        self.pressed.iter().copied().flat_map(bound).chain(moves)
    }

    pub fn did(&self, action: Action) -> bool {
        self.actions().any(|done| done == action)
    }

    pub fn holds(&self, action: Action) -> bool {
        self.newest(|key| self.legend.bindings.actions_of(key).find(|&own| own == action)).is_some()
    }

    /// This tick's presses, translated by a world's own map. A key that does two of the map's
    /// actions gives the command that is listed first.
    pub fn commands<C: Copy>(&self, map: &[(Action, C)]) -> impl Iterator<Item = C> {
        self.strokes().filter_map(|key| {
            let does = |wanted| self.legend.bindings.actions_of(key).any(|own| own == wanted);
            let mut bound = map.iter().filter(|&&(action, _)| does(action) && self.did(action));
            bound.next().map(|&(_, command)| command)
        })
    }

    /// The newest direction held.
    pub fn direction(&self) -> Option<Direction> {
        self.newest(|key| self.moves(key))
    }

    /// The last direction pressed, while it is held. An older one does not come back.
    pub fn last_direction(&self) -> Option<Direction> {
        self.newest(|key| self.moves(key).filter(|_| Some(key) == self.steering))
    }

    /// The newest directions held to walk and to aim in. A key that could do either aims.
    pub fn twin_stick(&self) -> (Option<Direction>, Option<Direction>) {
        let walk = self.newest(|key| self.moves(key).filter(|_| self.aims(key).is_none()));
        (walk, self.newest(|key| self.aims(key)))
    }

    /// A tap that began and ended between two ticks still counts as held.
    fn newest<T>(&self, read: impl Fn(Key) -> Option<T>) -> Option<T> {
        self.held.iter().chain(&self.pressed).rev().find_map(|&key| read(key))
    }

    fn moves(&self, key: Key) -> Option<Direction> {
        let mut actions = self.legend.bindings.actions_of(key);
        actions.find_map(|action| if let Action::Move(way) = action { Some(way) } else { None })
    }

    fn aims(&self, key: Key) -> Option<Direction> {
        let mut actions = self.legend.bindings.actions_of(key);
        actions.find_map(|action| if let Action::Aim(way) = action { Some(way) } else { None })
    }

    /// Moves this tick's mouse into the pixels of a part of the screen.
    pub fn map_mouse(&mut self, map: impl Fn((i32, i32)) -> (i32, i32)) {
        (self.pointed, self.clicked) = (self.pointed.map(&map), self.clicked.map(&map));
    }

    /// Where the mouse last was.
    pub fn mouse(&self) -> Option<(i32, i32)> {
        self.mouse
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
    fn a_held_direction_repeats_and_a_held_button_does_not() {
        for (key, times) in [("pad_down", 7), ("down", 7), ("pad_y", 1)] {
            let mut controls = Controls::default();
            controls.press(key.parse().unwrap());
            let ticks = (0..60).map(|_| (controls.actions().count(), controls.end_tick()).0);
            assert_eq!(ticks.sum::<usize>(), times, "{key}");
        }
    }

    #[test]
    fn with_two_sticks_the_letters_aim_and_do_not_walk() {
        let mut controls = Controls::default();
        [Key::Up, Key::Char('d')].into_iter().for_each(|key| controls.press(key));
        assert_eq!(controls.twin_stick(), (Some(Direction::Up), Some(Direction::Right)));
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
