//! A run's inputs, with repeats counted rather than stored.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::base::{Direction, Input, MAX_RUN_TICKS, Order, Ticks};

const WALKS: [(char, Direction); 4] =
    [('u', Direction::Up), ('d', Direction::Down), ('l', Direction::Left), ('r', Direction::Right)];
const SWORD: char = 'z';
const ITEM: char = 'x';

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub(super) struct InputLog {
    stretches: Vec<(Input, Ticks)>,
}

/// A place on a tape.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Head {
    stretch: usize,
    played: Ticks,
}

impl InputLog {
    pub fn push(&mut self, input: Input) {
        match self.stretches.last_mut() {
            Some((last, ticks)) if *last == input && input.order.is_none() => *ticks += 1,
            _ => self.stretches.push((input, 1)),
        }
    }

    /// The same inputs as they would be recorded, with no repeat split in two.
    pub fn joined(&self) -> Self {
        let (mut inputs, mut head) = (Self::default(), Head::default());
        while let Some(input) = self.read(&mut head) {
            inputs.push(input);
        }
        inputs
    }

    pub fn starts_with(&self, other: &Self) -> bool {
        let (mut own_head, mut other_head) = (Head::default(), Head::default());
        while let Some(input) = other.read(&mut other_head) {
            if self.read(&mut own_head) != Some(input) {
                return false;
            }
        }
        true
    }

    pub fn read(&self, head: &mut Head) -> Option<Input> {
        let &(input, ticks) = self.stretches.get(head.stretch)?;
        head.played += 1;
        if head.played == ticks {
            *head = Head { stretch: head.stretch + 1, played: 0 };
        }
        Some(input)
    }
}

/// `buttons` is like `30u 1uz 8`: a number of ticks, then what is down, with a capital for an
/// aim. Each order goes with the stretch of that index, which lasts one tick.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    buttons: String,
    orders: Vec<(usize, Order)>,
}

impl From<InputLog> for Written {
    fn from(inputs: InputLog) -> Self {
        let mut written = Self { buttons: String::new(), orders: Vec::new() };
        for (index, (input, ticks)) in inputs.stretches.into_iter().enumerate() {
            let _ = write!(written.buttons, "{}{ticks}", if index == 0 { "" } else { " " });
            let letter = |way| WALKS.iter().find(|(_, own)| Some(*own) == way).map(|(key, _)| *key);
            let (walk, aim) =
                (letter(input.walk), letter(input.aim).map(|key| key.to_ascii_uppercase()));
            let down = [walk, aim, input.sword.then_some(SWORD), input.item.then_some(ITEM)];
            written.buttons.extend(down.into_iter().flatten());
            written.orders.extend(input.order.map(|order| (index, order)));
        }
        written
    }
}

impl TryFrom<Written> for InputLog {
    type Error = String;
    fn try_from(written: Written) -> Result<Self, String> {
        let mut stretches = Vec::new();
        let mut total: Ticks = 0;
        for word in written.buttons.split_ascii_whitespace() {
            let stretch = parse_stretch(word)
                .ok_or_else(|| format!("the input at tick {total} is unreadable"))?;
            total = total.saturating_add(stretch.1);
            if total > MAX_RUN_TICKS {
                return Err("it is longer than the limit of 6 hours".into());
            }
            stretches.push(stretch);
        }
        for (index, order) in written.orders {
            match stretches.get_mut(index) {
                Some((input, 1)) => input.order = Some(order),
                _ => return Err(format!("the order for input {index} has no tick of its own")),
            }
        }
        Ok(Self { stretches })
    }
}

fn parse_stretch(word: &str) -> Option<(Input, Ticks)> {
    let (ticks, keys) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    let mut input = Input::default();
    for key in keys.chars() {
        match key {
            SWORD => input.sword = true,
            ITEM => input.item = true,
            _ => {
                let way = WALKS.iter().find(|(known, _)| known.eq_ignore_ascii_case(&key))?.1;
                *(if key.is_ascii_uppercase() { &mut input.aim } else { &mut input.walk }) =
                    Some(way);
            }
        }
    }
    Some((input, ticks.parse().ok().filter(|&ticks| ticks > 0)?))
}
