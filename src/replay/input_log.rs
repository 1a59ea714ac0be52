//! A run's inputs, stored with run-length encoding.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::base::{Direction, Input, MAX_RUN_TICKS, Order, Ticks};

const DIRECTION_LETTERS: [(char, Direction); 4] =
    [('u', Direction::Up), ('d', Direction::Down), ('l', Direction::Left), ('r', Direction::Right)];
const SWORD: char = 'z';
const ITEM: char = 'x';
const DASH: char = 'c';

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "InputLogJson", into = "InputLogJson")]
pub(super) struct InputLog {
    /// Each input, and the number of ticks for which it was held.
    holds: Vec<(Input, Ticks)>,
}

/// A read position in an `InputLog`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cursor {
    hold: usize,
    played: Ticks,
}

impl InputLog {
    pub fn push(&mut self, input: Input) {
        match self.holds.last_mut() {
            Some((last, ticks)) if *last == input && input.order.is_none() => *ticks += 1,
            _ => self.holds.push((input, 1)),
        }
    }

    /// The input of each tick.
    pub fn iter(&self) -> impl Iterator<Item = Input> {
        self.holds.iter().flat_map(|&(input, ticks)| std::iter::repeat_n(input, ticks as usize))
    }

    /// The same inputs as the game would record them, with equal neighbours merged.
    pub fn normalized(&self) -> Self {
        let mut log = Self::default();
        for input in self.iter() {
            log.push(input);
        }
        log
    }

    pub fn starts_with(&self, other: &Self) -> bool {
        let mut own = self.iter();
        other.iter().all(|input| own.next() == Some(input))
    }

    pub fn read(&self, cursor: &mut Cursor) -> Option<Input> {
        let &(input, ticks) = self.holds.get(cursor.hold)?;
        cursor.played += 1;
        if cursor.played == ticks {
            *cursor = Cursor { hold: cursor.hold + 1, played: 0 };
        }
        Some(input)
    }
}

/// `buttons` is like `30u 1uz 8`. Each hold is a number of ticks and the buttons that are down, with a
/// capital letter for aiming. A second small letter is a diagonal. Each order has the index of its hold, which lasts one tick.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct InputLogJson {
    buttons: String,
    orders: Vec<(usize, Order)>,
}

impl From<InputLog> for InputLogJson {
    fn from(inputs: InputLog) -> Self {
        let mut json = Self { buttons: String::new(), orders: Vec::new() };
        for (index, (input, ticks)) in inputs.holds.into_iter().enumerate() {
            let _ = write!(json.buttons, "{}{ticks}", if index == 0 { "" } else { " " });

            let aim = letter(input.aim).map(|letter| letter.to_ascii_uppercase());
            let [walk, strafe] = [input.walk, input.strafe].map(letter);
            let buttons = [(input.sword, SWORD), (input.item, ITEM), (input.dash, DASH)];
            json.buttons.extend([walk, strafe, aim].into_iter().flatten());
            let down = buttons.map(|(is_down, letter)| is_down.then_some(letter));
            json.buttons.extend(down.into_iter().flatten());
            json.orders.extend(input.order.map(|order| (index, order)));
        }
        json
    }
}

impl TryFrom<InputLogJson> for InputLog {
    type Error = String;
    fn try_from(json: InputLogJson) -> Result<Self, String> {
        let mut holds = Vec::new();
        let mut total: Ticks = 0;
        for word in json.buttons.split_ascii_whitespace() {
            let hold = parse_hold(word)
                .ok_or_else(|| format!("the input at tick {total} is unreadable"))?;
            total = total.saturating_add(hold.1);
            if total > MAX_RUN_TICKS {
                return Err("it is longer than the limit of 6 hours".into());
            }
            holds.push(hold);
        }
        for (index, order) in json.orders {
            match holds.get_mut(index) {
                Some((input, 1)) => input.order = Some(order),
                _ => return Err(format!("the order for input {index} has no tick of its own")),
            }
        }
        Ok(Self { holds })
    }
}

fn letter(direction: Option<Direction>) -> Option<char> {
    DIRECTION_LETTERS.iter().find(|(_, own)| Some(*own) == direction).map(|&(letter, _)| letter)
}

fn parse_hold(word: &str) -> Option<(Input, Ticks)> {
    let (ticks, keys) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    let mut input = Input::default();
    for key in keys.chars() {
        let found = DIRECTION_LETTERS.iter().find(|(letter, _)| letter.eq_ignore_ascii_case(&key));
        match key {
            SWORD => input.sword = true,
            ITEM => input.item = true,
            DASH => input.dash = true,
            'A'..='Z' => input.aim = Some(found?.1),
            _ if input.walk.is_some() => input = input.strafing(found?.1),
            _ => input.walk = Some(found?.1),
        }
    }
    Some((input, ticks.parse().ok().filter(|&ticks| ticks > 0)?))
}
