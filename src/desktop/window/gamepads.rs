//! Passes gilrs's events to the game's gamepads.

use gilrs::{Axis, Button, EventType};

use crate::base::{Controls, Gamepads, PadButton};

impl Gamepads {
    pub(super) fn handle_event(&mut self, id: usize, event: EventType, controls: &mut Controls) {
        self.update(id, controls, |pad| match event {
            EventType::ButtonPressed(button, _) => pad.buttons.extend(pad_button(button)),
            EventType::ButtonReleased(button, _) => {
                pad.buttons.retain(|&held| Some(held) != pad_button(button))
            }
            EventType::AxisChanged(Axis::LeftStickX, value, _) => pad.sticks[0].tilt(0, value),
            EventType::AxisChanged(Axis::LeftStickY, value, _) => pad.sticks[0].tilt(1, value),
            EventType::AxisChanged(Axis::RightStickX, value, _) => pad.sticks[1].tilt(0, value),
            EventType::AxisChanged(Axis::RightStickY, value, _) => pad.sticks[1].tilt(1, value),
            EventType::Disconnected => *pad = Default::default(),
            _ => {}
        });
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
    use crate::base::{Action, Direction, Key};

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
