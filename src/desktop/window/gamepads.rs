//! Turns gamepad events into presses and releases. Every connected gamepad controls the game.

use std::collections::BTreeMap;

use gilrs::{Axis, Button, EventType};

use crate::base::{Controls, Key, PadButton};

/// A stick presses a direction above `PRESS_TILT`, and releases it below `RELEASE_TILT`.
const PRESS_TILT: f32 = 0.5;
const RELEASE_TILT: f32 = 0.35;
/// A new direction needs this much more tilt than the held one, so that a diagonal does not flicker.
const TURNING_MARGIN: f32 = 0.12;

/// The buttons that each stick presses: right, left, up and down.
const STICKS: [[PadButton; 4]; 2] = [
    [PadButton::Right, PadButton::Left, PadButton::Up, PadButton::Down],
    [PadButton::RsRight, PadButton::RsLeft, PadButton::RsUp, PadButton::RsDown],
];

#[derive(Default)]
struct Stick {
    tilt: [f32; 2],
    /// An index into its buttons.
    direction: Option<usize>,
}

impl Stick {
    fn tilt(&mut self, axis: usize, value: f32) {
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
    }
}

#[derive(Default)]
struct Pad {
    buttons: Vec<PadButton>,
    sticks: [Stick; 2],
}

#[derive(Default)]
pub(super) struct Gamepads {
    pads: BTreeMap<usize, Pad>,
    last_pressed: Option<usize>,
}

impl Gamepads {
    pub fn handle_event(&mut self, id: usize, event: EventType, controls: &mut Controls) {
        let before = self.held();
        let pad = self.pads.entry(id).or_default();
        match event {
            EventType::ButtonPressed(button, _) => pad.buttons.extend(pad_button(button)),
            EventType::ButtonReleased(button, _) => {
                pad.buttons.retain(|&held| Some(held) != pad_button(button))
            }
            EventType::AxisChanged(Axis::LeftStickX, value, _) => pad.sticks[0].tilt(0, value),
            EventType::AxisChanged(Axis::LeftStickY, value, _) => pad.sticks[0].tilt(1, value),
            EventType::AxisChanged(Axis::RightStickX, value, _) => pad.sticks[1].tilt(0, value),
            EventType::AxisChanged(Axis::RightStickY, value, _) => pad.sticks[1].tilt(1, value),
            EventType::Disconnected => drop(self.pads.remove(&id)),
            _ => {}
        }
        let held = self.held();
        controls.release_unless(|key| !key.is_pad() || held.contains(&key));
        for key in held.into_iter().filter(|key| !before.contains(key)) {
            controls.press(key);
            self.last_pressed = Some(id);
        }
    }

    pub fn is_in_use(&self, id: usize) -> bool {
        self.last_pressed == Some(id)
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

fn pad_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::South => PadButton::A,
        Button::East => PadButton::B,
        Button::West => PadButton::X,
        Button::North => PadButton::Y,
        Button::LeftTrigger => PadButton::Lb,
        Button::RightTrigger => PadButton::Rb,
        Button::LeftTrigger2 => PadButton::Lt,
        Button::RightTrigger2 => PadButton::Rt,
        Button::LeftThumb => PadButton::Ls,
        Button::RightThumb => PadButton::Rs,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::C | Button::Z | Button::Mode | Button::Unknown => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Action, Direction};

    #[derive(Default)]
    struct TestPads(Gamepads, Controls);

    impl TestPads {
        fn send(&mut self, id: usize, event: EventType) -> &Controls {
            self.1.end_tick();
            self.0.handle_event(id, event, &mut self.1);
            &self.1
        }

        fn press(&mut self, id: usize, button: Button) -> &Controls {
            self.send(id, EventType::ButtonPressed(button, button.to_nec().unwrap()))
        }

        fn tilt(&mut self, axis: Axis, value: f32) -> &Controls {
            self.send(0, EventType::AxisChanged(axis, value, Button::South.to_nec().unwrap()))
        }
    }

    #[test]
    fn buttons_do_their_actions_and_hints_follow_the_device() {
        use Button::{DPadLeft, East, North, Select, South, Start};
        for (button, actions) in [
            (South, &[Action::Sword, Action::Confirm, Action::Fire][..]),
            (East, &[Action::Item, Action::Back]),
            (North, &[Action::Inventory]),
            (Start, &[Action::Pause]),
            (Select, &[Action::JumpMap]),
            (DPadLeft, &[Action::Move(Direction::Left)]),
        ] {
            let mut pads = TestPads::default();
            assert_eq!(pads.press(0, button).actions().collect::<Vec<_>>(), actions);
            assert_eq!(pads.1.key_labels.key(Action::Sword), "A");
            pads.send(0, EventType::ButtonReleased(button, button.to_nec().unwrap()));
            assert!(!pads.1.is_held(actions[0]));
        }
    }

    #[test]
    fn a_stick_has_a_dead_zone_and_does_not_flicker_at_its_edge_or_on_a_diagonal() {
        use Axis::{LeftStickX as X, LeftStickY as Y};
        use Direction::{Down, Left, Right, Up};
        let mut pads = TestPads::default();
        for (axis, value, direction) in [
            (X, 0.45, None),
            (X, 0.55, Some(Right)),
            (X, 0.45, Some(Right)),
            (X, 0.7, Some(Right)),
            (Y, 0.75, Some(Right)),
            (Y, 0.9, Some(Up)),
            (X, -0.2, Some(Up)),
            (Y, 0.3, None),
            (X, -1.0, Some(Left)),
        ] {
            assert_eq!(pads.tilt(axis, value).direction(), direction, "{axis:?} at {value}");
        }
        assert_eq!(pads.tilt(Axis::RightStickY, -1.0).twin_stick(), (Some(Left), Some(Down)));
    }

    #[test]
    fn unplugging_a_pad_releases_only_what_it_held() {
        let mut pads = TestPads::default();
        pads.1.press(Key::Down);
        pads.send(1, EventType::Connected);
        pads.press(1, Button::DPadUp);
        assert_eq!(pads.tilt(Axis::LeftStickX, 1.0).direction(), Some(Direction::Right));
        assert!(pads.0.is_in_use(0) && !pads.0.is_in_use(1));
        assert_eq!(pads.send(0, EventType::Disconnected).direction(), Some(Direction::Up));
        assert_eq!(pads.send(1, EventType::Disconnected).direction(), Some(Direction::Down));
        assert_eq!(pads.press(0, Button::DPadLeft).direction(), Some(Direction::Left));
    }
}
