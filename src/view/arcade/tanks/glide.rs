//! Sixty pictures a second from ten state events.
//!
//! Everything is carried on from the latest event at the protocol's speeds, so that what is shown
//! is never behind the server. Where a turn proves that guess wrong, the tank eases across.

use std::collections::BTreeMap;

use crate::arcade::tanks::Body;
use crate::arcade::tanks::protocol::{BulletState, StateEvent, TICKS_PER_EVENT, TankState};
use crate::base::Direction;
use crate::content::arcade::tanks::TanksData;

const PERIOD: i32 = TICKS_PER_EVENT as i32;
/// With no news for this many ticks, the picture waits.
const LONGEST_GUESS: i32 = 2 * PERIOD;
/// An event this many ticks early or late does not disturb the pace.
const JITTER: i32 = 2;
/// A tank that is farther out than this has jumped, and is not eased.
const FARTHEST_EASE: i32 = 40;

#[derive(Debug, Default)]
pub(super) struct Glide {
    pub state: StateEvent,
    /// Ticks between the latest event and what is shown.
    lead: i32,
    /// In pixels, from where each tank should be to where it is shown.
    errors: BTreeMap<String, (i32, i32)>,
}

impl Glide {
    /// Gives back the event that this one replaces.
    pub fn receive(&mut self, event: StateEvent) -> StateEvent {
        let tanks = self.state.game_field.tanks.iter();
        let shown = BTreeMap::from_iter(tanks.map(|tank| (tank.id.clone(), self.tank(tank))));
        let lead = if shown.is_empty() { 0 } else { self.lead - PERIOD };
        self.lead = if lead.abs() > JITTER { lead - lead.signum() } else { lead }.max(-PERIOD / 2);
        self.errors.clear();
        for tank in &event.game_field.tanks {
            let error = shown.get(&tank.id).map(|shown| self.tank(tank).offset_to(*shown));
            let error = error.filter(|(x, y)| x.abs() + y.abs() <= FARTHEST_EASE);
            self.errors.extend(error.map(|error| (tank.id.clone(), error)));
        }
        std::mem::replace(&mut self.state, event)
    }

    pub fn tick(&mut self) {
        self.lead = (self.lead + 1).min(LONGEST_GUESS);
        let eased = |error: i32| error * 4 / 5;
        self.errors.values_mut().for_each(|(x, y)| (*x, *y) = (eased(*x), eased(*y)));
    }

    pub fn tank(&self, tank: &TankState) -> Body {
        let (x, y) = self.errors.get(&tank.id).copied().unwrap_or_default();
        let body = tank.body().shifted(Direction::Right, x).shifted(Direction::Down, y);
        self.carried(body, tank.direction, TanksData::built_in().table.rules.tank_speed)
    }

    pub fn bullet(&self, bullet: &BulletState) -> Body {
        self.carried(
            bullet.body(),
            bullet.direction,
            TanksData::built_in().table.rules.bullet_speed,
        )
    }

    fn carried(&self, body: Body, direction: Direction, speed: u16) -> Body {
        body.travelled(direction, speed.into(), self.lead)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arcade::tanks::TANK_SIZE;

    fn event_of(body: Body, direction: Direction) -> StateEvent {
        let ((x, y), (width, height), id) = (body.corner(), body.size(), "a".into());
        let mut event = StateEvent::default();
        event.game_field.tanks.push(TankState {
            id,
            x,
            y,
            width,
            height,
            direction,
            health: 3,
            score: 0,
        });
        event
    }

    /// The steps that a tank is seen to take as it crosses two seams, with events this late in turn.
    fn steps(delays: &[i32], turns_at: i32) -> Vec<(i32, i32)> {
        let (mut body, mut glide) = (Body::new((760, 570), TANK_SIZE), Glide::default());
        let (mut posted, mut shown) = (Vec::new(), Vec::new());
        for tick in 0..180 {
            let direction = if tick < turns_at { Direction::Right } else { Direction::Down };
            body = body.travelled(direction, 50, 1);
            if tick % PERIOD == 0 {
                let delay = delays[(tick / PERIOD) as usize % delays.len()];
                posted.push((tick + delay, event_of(body, direction)));
            }
            glide.tick();
            for (_, event) in posted.extract_if(.., |(due, _)| *due == tick) {
                glide.receive(event);
            }
            shown.push(Body::new(glide.tank(&glide.state.game_field.tanks[0]).corner(), TANK_SIZE));
        }
        shown.windows(2).map(|pair| pair[0].offset_to(pair[1])).collect()
    }

    #[test]
    fn a_straight_run_is_even_across_a_seam_however_the_events_jitter() {
        let steps = steps(&[0, 2, 0, 1, 2], i32::MAX);
        assert!(steps.iter().all(|step| matches!(step, (0 | 1, 0))), "{steps:?}");
        assert!((148..=150).contains(&steps.iter().map(|step| step.0).sum::<i32>()));
    }

    #[test]
    fn a_turn_between_two_events_is_eased() {
        let steps = steps(&[0, 1], 85);
        assert!(steps.iter().all(|(x, y)| x.abs() <= 2 && y.abs() <= 3), "{steps:?}");
    }

    #[test]
    fn with_no_news_the_picture_soon_waits() {
        let mut glide = Glide::default();
        glide.receive(event_of(Body::new((100, 100), TANK_SIZE), Direction::Right));
        (0..600).for_each(|_| glide.tick());
        assert_eq!(glide.tank(&glide.state.game_field.tanks[0]).corner(), (110, 100));
    }
}
