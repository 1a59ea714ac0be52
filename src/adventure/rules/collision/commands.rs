//! Collision commands: the effects of contacts. Each checks that it still applies, because an
//! earlier command in the same tick may have hurt or removed its subject.

use crate::adventure::data::{BarrierCost, DamageSource, KindId, RelicShot, Stat};
use crate::adventure::rules::enemies::AgentEvent;
use crate::adventure::rules::knockback::Knockback;
use crate::adventure::rules::puzzles::Strike;
use crate::adventure::rules::{
    DenyReason, Event, Flight, Hero, HeroState, PickupState, Rules, Scene, Shot, Weapon, combat,
    items,
};
use crate::base::{CellPos, Direction, Item, Timer};

const GRAB_TICKS: u16 = 45;
/// A deflected blade makes its sound once per swing, not once per tick.
const DEFLECT_TICKS: u16 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Hurt {
        enemy: usize,
        damage: u16,
        source: DamageSource,
    },
    /// A relic's hit. It ignores the enemy's safe time and starts none, so it never blocks the sword.
    Graze {
        enemy: usize,
        damage: u16,
        source: DamageSource,
    },
    Burn {
        enemy: usize,
    },
    KnockBack {
        enemy: usize,
        direction: Direction,
    },
    Stun {
        enemy: usize,
    },
    Deflect {
        enemy: usize,
    },
    Earn {
        enemy: usize,
    },
    HurtHero {
        damage: u16,
        direction: Direction,
        by: Option<KindId>,
    },
    Grab {
        enemy: usize,
        damage: u16,
    },
    Stop {
        shot: usize,
    },
    /// A shot has hit an enemy. It stops, unless it can pierce.
    Land {
        shot: usize,
        enemy: usize,
    },
    Parry {
        shot: usize,
    },
    Bounce {
        shot: usize,
    },
    Bite {
        shot: usize,
    },
    Collect {
        pickup: usize,
    },
    Fetch {
        pickup: usize,
    },
    Buy {
        pickup: usize,
    },
    Unlock {
        side: Direction,
    },
    UnlockBossDoor {
        side: Direction,
    },
    Refuse {
        reason: DenyReason,
    },
    /// A blow on switches or a torch. A shot that made it strikes no other.
    Strike {
        strike: Strike,
        shot: Option<usize>,
    },
    BreakPot {
        pos: CellPos,
    },
    OpenChest {
        pos: CellPos,
        item: Item,
    },
    BlowOpen {
        side: Direction,
    },
    Push {
        pos: CellPos,
        goal: CellPos,
    },
    PayToll {
        pos: CellPos,
        toll: BarrierCost,
    },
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
        C::Hurt { enemy, damage, source } => {
            enemies[enemy].flinch(rules);
            combat::hit_enemy(scene, rules, enemy, damage, source);
        }
        C::Graze { enemy, damage, source } => {
            combat::hit_enemy(scene, rules, enemy, damage, source)
        }
        C::Burn { enemy } => combat::burn(scene, rules, enemy),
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
        C::HurtHero { damage, direction, by } => {
            hero.state = HeroState::Knocked(Knockback { direction, left: tables.hero.knockback });
            combat::hurt_hero(scene, rules, damage, by);
        }
        C::Grab { enemy, .. } if enemies[enemy].is_dead() => {}
        C::Grab { enemy, damage } => {
            hero.state = HeroState::Grabbed(Timer::new(GRAB_TICKS));
            enemies[enemy].notify(AgentEvent::GrabbedHero);
            let by = Some(enemies[enemy].kind);
            combat::hurt_hero(scene, rules, damage, by);
            scene.events.push(Event::HeroGrabbed);
        }

        C::Stop { shot } => shots[shot].stop(rules, events),
        C::Land { shot, enemy } => {
            let shot = &mut shots[shot];
            if shot.hits < shot.weapon.pierce(hero.build.plus(0, Stat::Pierce), tables) {
                shot.hits += 1;
                shot.last_hit = Some(enemies[enemy].id);
            } else {
                shot.stop(rules, events);
            }
        }
        C::Parry { shot } => {
            let Shot { centre, velocity, .. } = shots[shot];
            shots[shot] = Shot::new(rules, Weapon::Relic(RelicShot::Crescent), centre, -velocity);
            events.push(Event::Parried(centre));
        }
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
        C::UnlockBossDoor { side } if hero.inventory.has(Item::BossKey) => {
            stage.set_door(side, true);
            events.push(Event::Unlocked(side));
        }
        C::UnlockBossDoor { .. } => events.push(Event::Refused(DenyReason::NoBossKey)),
        C::Refuse { reason } => events.push(Event::Refused(reason)),
        C::Strike { strike, shot } => {
            if let Some(shot) = shot {
                shots[shot].hits += 1;
                shots[shot].stop(rules, events);
            }
            scene.strikes.push(strike);
        }
        C::BreakPot { pos } if !stage.has_pot(pos) => {}
        C::BreakPot { pos } => {
            stage.break_pot(pos);
            events.push(Event::PotBroke(pos.centre()));
            if let Some(item) = items::choose_drop(rules, &mut scene.rng) {
                items::drop_item(item, pos.corner(), scene, rules);
            }
        }
        C::OpenChest { pos, item } => {
            stage.marks.extend([pos]);
            items::give(item, hero, rules);
            events.extend([Event::ChestOpened(pos.centre(), item), Event::Collected(item)]);
        }
        C::BlowOpen { side } if stage.is_open(side) => {}
        C::BlowOpen { side } => {
            stage.set_door(side, true);
            events.push(Event::BlownOpen(side));
        }
        C::Push { pos, goal } => {
            stage.push_block(pos, goal);
            // A crate needs a new push for each cell.
            if stage.blocks.iter().any(|block| block.is_crate && block.cell() == goal) {
                hero.state = HeroState::Standing;
            }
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

/// Returns whether the hero could pay.
fn pay(hero: &mut Hero, toll: BarrierCost, rules: &Rules, events: &mut Vec<Event>) -> bool {
    let price = rules.barrier_price();
    let (is_paid, reason) = match toll {
        BarrierCost::Key => (hero.inventory.keys.spend(1), DenyReason::NoKey),
        BarrierCost::Rupees => (hero.inventory.rupees.spend(price), DenyReason::TooFewRupees),
    };
    if !is_paid {
        events.push(Event::Refused(reason));
    }
    is_paid
}
