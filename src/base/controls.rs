//! The state of the keys and the mouse in one tick, and the actions that the keys are bound to.

use super::{Action, Direction, Key, KeyLabels, Ticks};

/// A held key first repeats after the delay, and then once in each period.
const REPEAT_DELAY: Ticks = 24;
const REPEAT_PERIOD: Ticks = 6;

/// What a key does in a text field. It follows the keyboard's layout, and repeats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TextEdit {
    Insert(char),
    #[cfg(feature = "interactive")]
    Paste(String),
    Erase,
    /// The whole text, from a field of the page.
    #[cfg(web)]
    Replace(String),
}

/// Collects key and mouse events between ticks, so that each press counts in exactly one tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct Controls {
    pub key_labels: KeyLabels,
    /// Oldest first.
    held: Vec<Key>,
    /// The latest pressed key while it is held, and the ticks since it was pressed.
    repeating: Option<(Key, Ticks)>,
    pressed: Vec<Key>,
    /// The second direction of each stick or touch pad that is held diagonally.
    diagonal_keys: Vec<Key>,
    edits: Vec<TextEdit>,
    /// The movement key that was pressed last.
    last_move_key: Option<Key>,
    mouse: Option<(i32, i32)>,
    hovered: Option<(i32, i32)>,
    clicked: Option<(i32, i32)>,
}

impl Controls {
    /// Ignores a key that is already down, because a keyboard sends repeated presses.
    pub fn press(&mut self, key: Key) {
        if !self.held.contains(&key) {
            self.held.push(key);
            self.pressed.push(key);
            self.repeating = Some((key, 0));
            self.key_labels.is_pad = key.is_pad();
            if self.move_direction(key).is_some() {
                self.last_move_key = Some(key);
            }
        }
    }

    /// Presses a key and types its character. Scripts and tests use it, as they send no text events.
    #[cfg(native)]
    pub fn press_and_type(&mut self, key: Key) {
        match key {
            _ if self.held.contains(&key) => {}
            Key::Char(character) => self.edits.push(TextEdit::Insert(character)),
            Key::Space => self.type_text(" "),
            Key::Backspace => self.erase(),
            _ => {}
        }
        self.press(key);
    }

    /// Enter, Escape and the like come with control characters, which are left out.
    pub fn type_text(&mut self, text: &str) {
        self.edits.extend(text.chars().filter(|c| !c.is_control()).map(TextEdit::Insert));
    }

    /// Copied text often comes with a space or a line break at one end, which is left out.
    #[cfg(feature = "interactive")]
    pub fn paste(&mut self, text: &str) {
        self.edits.push(TextEdit::Paste(text.trim().into()));
    }

    #[cfg(web)]
    pub fn replace_text(&mut self, text: String) {
        self.edits.push(TextEdit::Replace(text));
    }

    pub fn erase(&mut self) {
        self.edits.push(TextEdit::Erase);
    }

    /// Releases every held key for which `keep` is false.
    pub fn release_unless(&mut self, keep: impl Fn(Key) -> bool) {
        self.held.retain(|&key| keep(key));
        self.repeating.take_if(|(key, _)| !keep(*key));
    }

    /// These keys are not pressed. Only `cross_direction` reads them, so a stick has four directions
    /// in menus and in the other modes.
    #[cfg(feature = "interactive")]
    pub fn set_diagonal_keys(&mut self, keys: Vec<Key>) {
        self.diagonal_keys = keys;
    }

    #[cfg(feature = "interactive")]
    #[cfg(native)]
    pub fn forget_pads(&mut self) {
        self.release_unless(|key| !key.is_pad());
        self.pressed.retain(|key| !key.is_pad());
        self.diagonal_keys.clear();
    }

    /// Stops a key that was held on one screen from moving through the menu of the next.
    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    pub fn point(&mut self, pixel: (i32, i32)) {
        (self.mouse, self.hovered) = (Some(pixel), Some(pixel));
    }

    pub fn click(&mut self, pixel: (i32, i32)) {
        self.point(pixel);
        self.clicked = Some(pixel);
    }

    pub fn end_tick(&mut self) {
        self.repeating = self.repeating.map(|(key, ticks)| (key, ticks + 1));
        self.pressed.clear();
        self.edits.clear();
        self.hovered = None;
        self.clicked = None;
    }

    pub fn pressed_keys(&self) -> &[Key] {
        &self.pressed
    }

    pub fn edits(&self) -> &[TextEdit] {
        &self.edits
    }

    /// This tick's presses, and a held key each time that it repeats.
    pub fn presses_and_repeats(&self) -> impl Iterator<Item = Key> {
        self.pressed.iter().copied().chain(self.repeated())
    }

    fn repeated(&self) -> Option<Key> {
        let (key, ticks) = self.repeating?;
        ticks.checked_sub(REPEAT_DELAY)?.is_multiple_of(REPEAT_PERIOD).then_some(key)
    }

    /// What was pressed in this tick. Only directions repeat.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        let bound = |key| self.key_labels.bindings.actions_of(key);
        let repeats = self.repeated().into_iter().flat_map(bound);
        let moves = repeats.filter(|action| matches!(action, Action::Move(_)));
        self.pressed.iter().copied().flat_map(bound).chain(moves)
    }

    pub fn just_pressed(&self, action: Action) -> bool {
        self.actions().any(|done| done == action)
    }

    pub fn is_held(&self, action: Action) -> bool {
        self.held.iter().chain(&self.pressed).any(|&key| self.is_bound_to(key, action))
    }

    /// This tick's presses, translated by a world's own map. A key that is bound to two of the map's
    /// actions gives the command that is listed first.
    pub fn commands<C: Copy>(&self, map: &[(Action, C)]) -> impl Iterator<Item = C> {
        self.presses_and_repeats().filter_map(|key| {
            let is_triggered = |action| self.is_bound_to(key, action) && self.just_pressed(action);
            map.iter().find(|&&(action, _)| is_triggered(action)).map(|&(_, command)| command)
        })
    }

    /// The newest direction held.
    pub fn direction(&self) -> Option<Direction> {
        self.newest(|key| self.move_direction(key))
    }

    /// The newest direction held at right angles to `direction`.
    pub fn cross_direction(&self) -> Option<Direction> {
        let is_horizontal = self.direction()?.is_horizontal();
        let across =
            |key| self.move_direction(key).filter(|to| to.is_horizontal() != is_horizontal);
        self.newest(across).or_else(|| self.diagonal_keys.iter().find_map(|&key| across(key)))
    }

    /// The last direction pressed, while it is held. Older held directions are ignored.
    pub fn last_direction(&self) -> Option<Direction> {
        let key = self.last_move_key?;
        let is_down = self.held.contains(&key) || self.pressed.contains(&key);
        if is_down { self.move_direction(key) } else { None }
    }

    /// The newest held directions for walking and for aiming. A key that is bound to both only aims.
    pub fn twin_stick(&self) -> (Option<Direction>, Option<Direction>) {
        let aim = |key| self.aim_direction(key);
        let walk = |key| if aim(key).is_none() { self.move_direction(key) } else { None };
        (self.newest(walk), self.newest(aim))
    }

    /// A tap that began and ended between two ticks still counts as held.
    fn newest<T>(&self, read: impl Fn(Key) -> Option<T>) -> Option<T> {
        self.held.iter().chain(&self.pressed).rev().find_map(|&key| read(key))
    }

    fn is_bound_to(&self, key: Key, action: Action) -> bool {
        self.key_labels.bindings.actions_of(key).any(|own| own == action)
    }

    fn move_direction(&self, key: Key) -> Option<Direction> {
        let mut actions = self.key_labels.bindings.actions_of(key);
        actions.find_map(|action| if let Action::Move(to) = action { Some(to) } else { None })
    }

    fn aim_direction(&self, key: Key) -> Option<Direction> {
        let mut actions = self.key_labels.bindings.actions_of(key);
        actions.find_map(|action| if let Action::Aim(to) = action { Some(to) } else { None })
    }

    /// Converts this tick's mouse positions to the coordinates of a part of the screen.
    pub fn map_mouse(&mut self, map: impl Fn((i32, i32)) -> (i32, i32)) {
        (self.hovered, self.clicked) = (self.hovered.map(&map), self.clicked.map(&map));
    }

    /// Where the mouse last was.
    pub fn mouse(&self) -> Option<(i32, i32)> {
        self.mouse
    }

    /// Where the mouse moved to in this tick, in logical pixels.
    pub fn hovered(&self) -> Option<(i32, i32)> {
        self.hovered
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

    fn after_pressing(keys: &[Key]) -> Controls {
        let mut controls = Controls::default();
        for &key in keys {
            controls.press_and_type(key);
        }
        controls
    }

    #[test]
    fn the_newest_held_direction_wins_and_the_older_one_returns() {
        let mut controls = after_pressing(&[Key::Up, Key::Char('d')]);
        controls.end_tick();
        assert_eq!(controls.direction(), Some(Direction::Right));
        controls.release_unless(|key| key == Key::Up);
        assert_eq!(controls.direction(), Some(Direction::Up));
    }

    #[test]
    fn a_held_direction_repeats_and_a_held_button_does_not() {
        for (key, times) in [("pad_down", 7), ("down", 7), ("pad_y", 1)] {
            let mut controls = after_pressing(&[key.parse().unwrap()]);
            let mut count = 0;
            for _ in 0..60 {
                count += controls.actions().count();
                controls.end_tick();
            }
            assert_eq!(count, times, "{key}");
        }
    }

    #[test]
    fn with_two_sticks_the_letters_aim_and_do_not_walk() {
        let controls = after_pressing(&[Key::Up, Key::Char('d')]);
        assert_eq!(controls.twin_stick(), (Some(Direction::Up), Some(Direction::Right)));
    }

    #[test]
    fn a_key_types_once_and_control_characters_are_ignored() {
        let keys = [Key::Char('q'), Key::Char('q'), Key::Enter, Key::Backspace];
        let mut controls = after_pressing(&keys);
        controls.type_text("\r:");
        assert_eq!(
            controls.edits(),
            [TextEdit::Insert('q'), TextEdit::Erase, TextEdit::Insert(':')]
        );
        controls.end_tick();
        assert_eq!(controls.edits(), []);
    }

    #[test]
    fn a_short_or_long_press_counts_in_exactly_one_tick() {
        let mut controls = after_pressing(&[Key::Left]);
        controls.release_unless(|_| false);
        controls.press(Key::Char('z'));
        assert_eq!(controls.direction(), Some(Direction::Left));
        assert!(controls.just_pressed(Action::Sword));
        controls.end_tick();
        controls.press(Key::Char('z'));
        assert_eq!(controls.direction(), None);
        assert!(!controls.just_pressed(Action::Sword));
    }
}
