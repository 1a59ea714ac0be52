//! Turns the state of gamepads into presses and releases. Every connected gamepad controls the game.

use std::collections::BTreeMap;

use super::{Controls, Key, PadButton};

/// A stick presses a direction above `PRESS_TILT`, and releases it below `RELEASE_TILT`.
const PRESS_TILT: f32 = 0.5;
const RELEASE_TILT: f32 = 0.35;
/// A new direction needs this much more tilt than the held one, so that a diagonal does not flicker.
const TURNING_MARGIN: f32 = 0.12;
/// A stick is diagonal once its weaker axis has this share of the stronger one's tilt, and stays so
/// down to the second share. They lie on either side of 22.5 degrees.
const DIAGONAL_SHARES: [f32; 2] = [0.46, 0.36];

/// The buttons that each stick presses: right, left, up and down.
const STICKS: [[PadButton; 4]; 2] = [
    [PadButton::Right, PadButton::Left, PadButton::Up, PadButton::Down],
    [PadButton::RsRight, PadButton::RsLeft, PadButton::RsUp, PadButton::RsDown],
];

#[derive(Default)]
pub(crate) struct Stick {
    tilt: [f32; 2],
    /// An index into its buttons.
    direction: Option<usize>,
    /// The direction at right angles to that, while the stick is diagonal.
    diagonal: Option<usize>,
}

impl Stick {
    /// Axis 0 points right, and axis 1 up.
    pub fn tilt(&mut self, axis: usize, value: f32) {
        self.tilt[axis] = value;
        let [x, y] = self.tilt;
        let tilts = [x, -x, y, -y];
        let strongest = (0..4).max_by(|&a, &b| tilts[a].total_cmp(&tilts[b])).unwrap_or(0);
        let stays_held = |&direction: &usize| {
            tilts[direction] > RELEASE_TILT && tilts[direction] + TURNING_MARGIN > tilts[strongest]
        };
        self.direction = self
            .direction
            .filter(stays_held)
            .or((tilts[strongest] > PRESS_TILT).then_some(strongest));
        let share = DIAGONAL_SHARES[usize::from(self.diagonal.is_some())];
        self.diagonal = self.direction.and_then(|main| {
            (0..4).find(|&other| other / 2 != main / 2 && tilts[other] > share * tilts[main])
        });
    }
}

#[derive(Default)]
pub(crate) struct Pad {
    pub buttons: Vec<PadButton>,
    /// The second direction of a touch pad that is held diagonally.
    pub diagonal: Option<PadButton>,
    /// The left and the right.
    pub sticks: [Stick; 2],
}

#[derive(Default)]
pub(crate) struct Gamepads {
    pads: BTreeMap<usize, Pad>,
    last_pressed: Option<usize>,
}

impl Gamepads {
    /// Changes the state of one gamepad, and presses or releases what has changed.
    pub fn update(&mut self, id: usize, controls: &mut Controls, change: impl FnOnce(&mut Pad)) {
        let before = self.held();
        change(self.pads.entry(id).or_default());
        let held = self.held();
        controls.release_unless(|key| !key.is_pad() || held.contains(&key));
        for key in held.into_iter().filter(|key| !before.contains(key)) {
            controls.press(key);
            self.last_pressed = Some(id);
        }
        controls.set_diagonal_keys(self.diagonal_keys());
    }

    pub fn is_in_use(&self, id: usize) -> bool {
        self.last_pressed == Some(id)
    }

    fn diagonal_keys(&self) -> Vec<Key> {
        let mut diagonals: Vec<PadButton> = Vec::new();
        for pad in self.pads.values() {
            diagonals.extend(pad.diagonal);
            for (stick, buttons) in pad.sticks.iter().zip(STICKS) {
                diagonals.extend(stick.diagonal.map(|direction| buttons[direction]));
            }
        }
        diagonals.into_iter().map(Key::Pad).collect()
    }

    fn held(&self) -> Vec<Key> {
        let mut held: Vec<PadButton> = Vec::new();
        for pad in self.pads.values() {
            held.extend(&pad.buttons);
            for (stick, buttons) in pad.sticks.iter().zip(STICKS) {
                held.extend(stick.direction.map(|direction| buttons[direction]));
            }
        }
        held.into_iter().map(Key::Pad).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Direction::{Down, Right, Up};

    #[test]
    fn a_diagonal_stick_presses_one_direction_and_gives_a_steady_second_one() {
        let (mut pads, mut controls) = (Gamepads::default(), Controls::default());
        for (y, across) in
            [(0.4, None), (0.7, Some(Up)), (0.4, Some(Up)), (0.2, None), (-0.6, Some(Down))]
        {
            pads.update(0, &mut controls, |pad| {
                pad.sticks[0].tilt(0, 1.0);
                pad.sticks[0].tilt(1, y);
            });
            assert_eq!((controls.direction(), controls.cross_direction()), (Some(Right), across));
        }
        assert_eq!(controls.pressed_keys(), [Key::Pad(PadButton::Right)]);
    }
}
