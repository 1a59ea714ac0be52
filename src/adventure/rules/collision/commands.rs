//! Collision commands: the effects of contacts. Each checks that it still applies, because an
//! earlier command in the same tick may have hurt or removed its subject.

use crate::adventure::data::BarrierCost;
use crate::adventure::rules::enemies::AgentEvent;
use crate::adventure::rules::knockback::Knockback;
use crate::adventure::rules::{
    DenyReason, Event, Flight, Hero, HeroState, PickupState, Rules, Scene,
};
use crate::base::{CellPos, Direction, Timer};

const GRAB_TICKS: u16 = 45;
/// A deflected blade makes its sound once per swing, not once per tick.
const DEFLECT_TICKS: u16 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Hurt { enemy: usize, damage: u16 },
    KnockBack { enemy: usize, direction: Direction },
    Stun { enemy: usize },
    Deflect { enemy: usize },
    Earn { enemy: usize },
    HurtHero { damage: u16, direction: Direction },
    Grab { enemy: usize, damage: u16 },
    Stop { shot: usize },
    Bounce { shot: usize },
    Bite { shot: usize },
    Collect { pickup: usize },
    Fetch { pickup: usize },
    Buy { pickup: usize },
    Unlock { side: Direction },
    BlowOpen { side: Direction },
    Push { pos: CellPos, goal: CellPos },
    PayToll { pos: CellPos, toll: BarrierCost },
}

pub(super) fn execute(command: Command, scene: &mut Scene, rules: &Rules) {
    let Scene { stage, hero, enemies, shots, pickups, events, .. } = scene;
    use Command as C;
    let tables = &rules.tables;
    match command {
        C::Hurt { enemy, .. }
        | C::KnockBack { enemy, .. }
        | C::Deflect { enemy }
        | C::Earn { enemy }
            if !enemies[enemy].is_vulnerable() => {}
        C::Hurt { enemy, damage } => {
            let enemy = &mut enemies[enemy];
            enemy.hurt(damage, rules);
            if !enemy.is_dead() {
                events.push(Event::Hit { large: tables.enemies[enemy.kind].large });
            }
        }
        C::KnockBack { enemy, direction } => enemies[enemy].knock_back(direction, rules),
        C::Stun { enemy } => {
            let stun = Timer::new(tables.weapons.stun_ticks);
            let before = std::mem::replace(&mut enemies[enemy].stun, stun);
            if before.left().saturating_add(DEFLECT_TICKS) < stun.left() {
                events.push(Event::Stunned);
            }
        }
        C::Deflect { enemy } => {
            let enemy = &mut enemies[enemy];
            if !enemy.deflect_cooldown.is_running() {
                events.push(Event::Deflected(enemy.centre()));
            }
            enemy.deflect_cooldown = Timer::new(DEFLECT_TICKS);
        }
        C::Earn { enemy } => {
            hero.inventory.rupees.add(1);
            events.push(Event::Earned(enemies[enemy].centre()));
        }

        C::HurtHero { .. } | C::Grab { .. } if !hero.can_be_hurt(rules) => {}
        C::HurtHero { damage, direction } => {
            hurt_hero(hero, damage, rules, events);
            hero.state = HeroState::Knocked(Knockback { direction, left: tables.hero.knockback });
        }
        C::Grab { enemy, .. } if enemies[enemy].is_dead() => {}
        C::Grab { enemy, damage } => {
            hurt_hero(hero, damage, rules, events);
            hero.state = HeroState::Grabbed(Timer::new(GRAB_TICKS));
            enemies[enemy].notify(AgentEvent::GrabbedHero);
            events.push(Event::HeroGrabbed);
        }

        C::Stop { shot } => shots[shot].stop(rules, events),
        C::Bounce { shot } => {
            shots[shot].bounce(stage);
            events.push(Event::Bounced);
        }
        C::Bite { shot } => {
            let bait = &mut shots[shot];
            if let Flight::Lure { bites: bites @ 1.., chewing, .. } = &mut bait.flight
                && !chewing.is_running()
            {
                *bites -= 1;
                *chewing = Timer::new(if *bites > 0 { tables.weapons.bite_ticks } else { 0 });
                events.push(Event::Bitten(bait.centre));
            }
        }

        C::Collect { pickup } => events.extend(pickups[pickup].collect(hero, rules)),
        C::Fetch { pickup } => pickups[pickup].state = PickupState::Fetched,
        C::Buy { pickup } => events.extend(pickups[pickup].buy(hero, rules)),

        C::Unlock { side } => {
            if pay(hero, BarrierCost::Key, rules, events) {
                stage.set_door(side, true);
                events.push(Event::Unlocked(side));
            }
        }
        C::BlowOpen { side } if stage.is_open(side) => {}
        C::BlowOpen { side } => {
            stage.set_door(side, true);
            events.push(Event::BlownOpen(side));
        }
        C::Push { pos, goal } => {
            stage.push_block(pos, goal);
            events.push(Event::BlockPushed);
        }
        C::PayToll { pos, toll } => {
            if pay(hero, toll, rules, events) {
                let cells = stage.open_barrier(pos).into_iter();
                events.extend(cells.map(|cell| Event::BarrierOpened(cell.centre())));
            }
        }
    }
}

fn hurt_hero(hero: &mut Hero, damage: u16, rules: &Rules, events: &mut Vec<Event>) {
    hero.health = hero.health.saturating_sub(rules.damage_to_hero(damage));
    hero.safe = Timer::new(rules.tables.hero.safe_ticks);
    events.push(Event::HeroHurt);
}

/// Returns whether the hero could pay.
fn pay(hero: &mut Hero, toll: BarrierCost, rules: &Rules, events: &mut Vec<Event>) -> bool {
    let price = rules.tables.modes.survival.barrier_price;
    let (is_paid, reason) = match toll {
        BarrierCost::Key => (hero.inventory.keys.spend(1), DenyReason::NoKey),
        BarrierCost::Rupees => (hero.inventory.rupees.spend(price), DenyReason::TooFewRupees),
    };
    if !is_paid {
        events.push(Event::Refused(reason));
    }
    is_paid
}
