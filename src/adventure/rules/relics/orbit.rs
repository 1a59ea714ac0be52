//! The coins that orbit the hero.

use crate::adventure::data::{RelicShot, Stat};
use crate::adventure::rules::{Flight, Hero, Rules, Shot, Weapon};
use crate::base::{Length, Point, Timer};

const COIN: Weapon = Weapon::Relic(RelicShot::OrbitCoin);
const MAX_COINS: i32 = 8;

pub(in crate::adventure::rules) fn orbit_position(
    hero: &Hero,
    degrees: i16,
    radius: Length,
) -> Point {
    hero.centre() + Point::new(radius, Length::ZERO).turned(degrees.into())
}

/// When the number of coins has changed, replaces them with a new ring.
pub(in crate::adventure::rules) fn update_orbit(hero: &Hero, shots: &mut Vec<Shot>, rules: &Rules) {
    let rupees = i32::from(hero.inventory.rupees.count());
    let bought = rupees.checked_div(hero.build.stat(Stat::RupeesPerOrbitCoin)).unwrap_or(0);
    let wanted = (hero.build.stat(Stat::OrbitCoins) + bought).clamp(0, MAX_COINS);
    if shots.iter().filter(|shot| shot.weapon == COIN).count() == wanted as usize {
        return;
    }
    shots.retain(|shot| shot.weapon != COIN);
    for index in 0..wanted {
        let degrees = (360 * index / wanted) as i16;
        let at = orbit_position(hero, degrees, COIN.stats(&rules.tables).range);
        let flight = Flight::Orbiting { degrees, rest: Timer::default() };
        shots.push(Shot { flight, ..Shot::new(rules, COIN, at, Point::ZERO) });
    }
}
