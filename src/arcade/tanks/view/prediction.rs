//! Client-side prediction: makes 60 frames per second from 10 state events.
//!
//! Positions are extrapolated from the latest event at the protocol's speeds, so the picture is
//! never behind the server. When a turn makes a prediction wrong, the tank eases to its true
//! position.

use std::collections::BTreeMap;

use crate::arcade::tanks::data::TanksData;
use crate::arcade::tanks::protocol::{BulletState, StateEvent, TICKS_PER_EVENT, TankState};
use crate::arcade::tanks::rules::Body;
use crate::base::Direction;

const EVENT_TICKS: i32 = TICKS_PER_EVENT as i32;
/// Prediction stops after this many ticks without an event.
const MAX_LEAD_TICKS: i32 = 2 * EVENT_TICKS;
/// An event that is up to this many ticks early or late does not change the speed.
const MAX_JITTER_TICKS: i32 = 2;
/// A tank whose prediction is wrong by more pixels than this jumps, and is not eased.
const MAX_EASE_PIXELS: i32 = 40;

#[derive(Debug, Default)]
pub(super) struct Predictor {
    pub state: StateEvent,
    /// Ticks between the latest event and what is shown.
    lead: i32,
    /// In pixels, from where each tank should be to where it is shown.
    offsets: BTreeMap<String, (i32, i32)>,
}

impl Predictor {
    /// Returns the previous event.
    pub fn receive(&mut self, event: StateEvent) -> StateEvent {
        let tanks = self.state.game_field.tanks.iter();
        let shown: BTreeMap<_, _> = tanks.map(|tank| (tank.id.clone(), self.tank(tank))).collect();
        let mut lead = if shown.is_empty() { 0 } else { self.lead - EVENT_TICKS };
        if lead.abs() > MAX_JITTER_TICKS {
            lead -= lead.signum();
        }
        self.lead = lead.max(-EVENT_TICKS / 2);
        self.offsets.clear();
        for tank in &event.game_field.tanks {
            let Some(&body) = shown.get(&tank.id) else { continue };
            let (x, y) = self.tank(tank).offset_to(body);
            if x.abs() + y.abs() <= MAX_EASE_PIXELS {
                self.offsets.insert(tank.id.clone(), (x, y));
            }
        }
        std::mem::replace(&mut self.state, event)
    }

    pub fn tick(&mut self) {
        self.lead = (self.lead + 1).min(MAX_LEAD_TICKS);
        for (x, y) in self.offsets.values_mut() {
            (*x, *y) = (*x * 4 / 5, *y * 4 / 5);
        }
    }

    pub fn tank(&self, tank: &TankState) -> Body {
        let (x, y) = self.offsets.get(&tank.id).copied().unwrap_or_default();
        let body = tank.body().shifted(Direction::Right, x).shifted(Direction::Down, y);
        let speed = TanksData::built_in().table.rules.tank_speed;
        body.travelled(tank.direction, speed.into(), self.lead)
    }

    pub fn bullet(&self, bullet: &BulletState) -> Body {
        let speed = TanksData::built_in().table.rules.bullet_speed;
        bullet.body().travelled(bullet.direction, speed.into(), self.lead)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arcade::tanks::rules::TANK_SIZE;

    fn event_of(body: Body, direction: Direction) -> StateEvent {
        let ((x, y), (width, height), id) = (body.corner(), body.size(), "a".into());
        let mut event = StateEvent::default();
        let tank = TankState { id, x, y, width, height, direction, health: 3, score: 0 };
        event.game_field.tanks.push(tank);
        event
    }

    /// A tank's movement per frame as it crosses two edges, with events late by each delay in turn.
    fn steps(delays: &[i32], turns_at: i32) -> Vec<(i32, i32)> {
        let (mut body, mut predictor) = (Body::new((760, 570), TANK_SIZE), Predictor::default());
        let (mut in_flight, mut shown) = (Vec::new(), Vec::new());
        for tick in 0..180 {
            let direction = if tick < turns_at { Direction::Right } else { Direction::Down };
            body = body.travelled(direction, 50, 1);
            if tick % EVENT_TICKS == 0 {
                let delay = delays[(tick / EVENT_TICKS) as usize % delays.len()];
                in_flight.push((tick + delay, event_of(body, direction)));
            }
            predictor.tick();
            for (_, event) in in_flight.extract_if(.., |(due, _)| *due == tick) {
                predictor.receive(event);
            }
            let predicted = predictor.tank(&predictor.state.game_field.tanks[0]);
            shown.push(Body::new(predicted.corner(), TANK_SIZE));
        }
        shown.windows(2).map(|pair| pair[0].offset_to(pair[1])).collect()
    }

    #[test]
    fn straight_movement_is_smooth_across_an_edge_when_events_jitter() {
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
    fn prediction_soon_stops_without_events() {
        let mut predictor = Predictor::default();
        predictor.receive(event_of(Body::new((100, 100), TANK_SIZE), Direction::Right));
        for _ in 0..600 {
            predictor.tick();
        }
        assert_eq!(predictor.tank(&predictor.state.game_field.tanks[0]).corner(), (110, 100));
    }
}
