//! The effects of contacts. Each checks that it still applies, as an earlier one in the same tick
//! may have hurt or removed its subject.

use crate::base::{Direction, Spot, Timer};
use crate::content::rooms::Toll;
use crate::sim::knock::Knock;
use crate::sim::{Event, Flight, HeroState, Presence, Refusal, Rules, Scene};

const GRAB_TICKS: u16 = 45;
/// A blade that glances off something rings once a swing, not once a tick.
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
    Push { spot: Spot, goal: Spot },
    PayToll { spot: Spot, toll: Toll },
}

impl Scene {
    pub(super) fn execute(&mut self, command: Command, rules: &Rules) {
        use Command as C;
        let tables = &rules.tables;
        match command {
            C::Hurt { enemy, .. }
            | C::KnockBack { enemy, .. }
            | C::Deflect { enemy }
            | C::Earn { enemy }
                if !self.enemies[enemy].is_vulnerable() => {}
            C::Hurt { enemy, damage } => {
                let enemy = &mut self.enemies[enemy];
                enemy.hurt(damage, rules);
                if !enemy.is_dead() {
                    self.events.push(Event::Hit { large: tables.enemies[enemy.kind].large });
                }
            }
            C::KnockBack { enemy, direction } => self.enemies[enemy].knock_back(direction, rules),
            C::Stun { enemy } => {
                let stun = Timer::new(tables.weapons.stun_ticks);
                let before = std::mem::replace(&mut self.enemies[enemy].stun, stun);
                if before.left().saturating_add(DEFLECT_TICKS) < stun.left() {
                    self.events.push(Event::Stunned);
                }
            }
            C::Deflect { enemy } => {
                let enemy = &mut self.enemies[enemy];
                if !std::mem::replace(&mut enemy.ringing, Timer::new(DEFLECT_TICKS)).is_running() {
                    self.events.push(Event::Deflected(enemy.centre()));
                }
            }
            C::Earn { enemy } => {
                self.hero.inventory.rupees.add(1);
                self.events.push(Event::Earned(self.enemies[enemy].centre()));
            }

            C::HurtHero { .. } | C::Grab { .. } if !self.hero.can_be_hurt(rules) => {}
            C::HurtHero { damage, direction } => {
                self.hurt_hero(damage, rules);
                self.hero.state =
                    HeroState::Knocked(Knock { direction, left: tables.hero.knockback });
            }
            C::Grab { enemy, .. } if self.enemies[enemy].is_dead() => {}
            C::Grab { enemy, damage } => {
                self.hurt_hero(damage, rules);
                self.hero.state = HeroState::Grabbed(Timer::new(GRAB_TICKS));
                self.enemies[enemy].close_fist();
                self.events.push(Event::HeroGrabbed);
            }

            C::Stop { shot } => self.shots[shot].stop(rules, &mut self.events),
            C::Bounce { shot } => {
                self.shots[shot].bounce(&self.stage);
                self.events.push(Event::Bounced);
            }
            C::Bite { shot } => self.bite(shot, rules),

            C::Collect { pickup } => self.collect(pickup, rules),
            C::Fetch { pickup } => self.pickups[pickup].presence = Presence::Fetched,
            C::Buy { pickup } => self.buy(pickup, rules),

            C::Unlock { side } => {
                if self.pay(Toll::Key, rules) {
                    self.stage.set_door(side, true);
                    self.events.push(Event::Unlocked(side));
                }
            }
            C::BlowOpen { side } if self.stage.is_open(side) => {}
            C::BlowOpen { side } => {
                self.stage.set_door(side, true);
                self.events.push(Event::BlownOpen(side));
            }
            C::Push { spot, goal } => {
                self.stage.push_block(spot, goal);
                self.events.push(Event::BlockPushed);
            }
            C::PayToll { spot, toll } => {
                if self.pay(toll, rules) {
                    let cells = self.stage.open_barrier(spot).into_iter();
                    self.events.extend(cells.map(|cell| Event::BarrierOpened(cell.centre())));
                }
            }
        }
    }

    fn hurt_hero(&mut self, damage: u16, rules: &Rules) {
        self.hero.health = self.hero.health.saturating_sub(rules.damage_to_hero(damage));
        self.hero.safe = Timer::new(rules.tables.hero.safe_ticks);
        self.events.push(Event::HeroHurt);
    }

    fn bite(&mut self, shot: usize, rules: &Rules) {
        let bait = &mut self.shots[shot];
        if let Flight::Lure { bites: bites @ 1.., chewing, .. } = &mut bait.flight
            && !chewing.is_running()
        {
            *bites -= 1;
            *chewing = Timer::new(if *bites > 0 { rules.tables.weapons.bite_ticks } else { 0 });
            self.events.push(Event::Bitten(bait.centre));
        }
    }

    /// Takes a toll, or says why it cannot.
    fn pay(&mut self, toll: Toll, rules: &Rules) -> bool {
        let (carried, price) =
            (&mut self.hero.inventory, rules.tables.modes.survival.barrier_price);
        let (is_paid, refusal) = match toll {
            Toll::Key => (carried.keys.spend(1), Refusal::NoKey),
            Toll::Rupees => (carried.rupees.spend(price), Refusal::TooPoor),
        };
        self.events.extend((!is_paid).then_some(Event::Refused(refusal)));
        is_paid
    }
}
