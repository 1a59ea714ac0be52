//! Turns each contact into collision commands.

use super::commands::Command;
use super::contacts::Contact;
use crate::adventure::data::{
    BoomerangEffect, Cell, DamageSource, DoorKind, KindId, ShutterTrigger,
};
use crate::adventure::rules::projectiles::HitEffect;
use crate::adventure::rules::{
    DenyReason, Elite, Flight, PickupState, Rules, SaleState, Scene, Terrain,
};
use crate::base::{CellPos, Direction, Item, Point};

const FATAL: u16 = u16::MAX;

pub(super) fn respond(scene: &Scene, rules: &Rules, contact: Contact, commands: &mut Vec<Command>) {
    let mut out = Responder { scene, rules, commands };
    let hero = &scene.hero;
    match contact {
        Contact::SwordEnemy { enemy } => {
            out.strike(enemy, hero.sword_damage(rules), DamageSource::Sword, hero.facing);
        }
        Contact::SwordShot { shot } => out.add(Command::Parry { shot }),
        Contact::ShotEnemy { shot, enemy } => out.shot_hits_enemy(shot, enemy),
        Contact::ShotHero { shot } if hero.can_be_hurt(rules) => {
            let projectile = &scene.shots[shot];
            out.hurt_hero(
                projectile.weapon.stats(&rules.tables).damage,
                projectile.velocity,
                projectile.owner,
            );
            out.add(Command::Stop { shot });
        }
        Contact::ShotWall { shot } => out.add(match scene.shots[shot].flight {
            Flight::Straight { bounces: 1.., .. } => Command::Bounce { shot },
            _ => Command::Stop { shot },
        }),
        Contact::BlastDoor { side } if scene.stage.room.door(side) == Some(DoorKind::Bombable) => {
            out.add(Command::BlowOpen { side });
        }
        Contact::WeaponPickup { pickup } => {
            let (item, state) = (scene.pickups[pickup].item, scene.pickups[pickup].state);
            let can_fetch = matches!(state, PickupState::Dropped(_))
                || (state == PickupState::Placed && item == Item::Key);
            if can_fetch && hero.has_room_for(item) {
                out.add(Command::Fetch { pickup });
            }
        }
        Contact::WeaponFixture { strike, shot } => out.add(Command::Strike { strike, shot }),
        Contact::WeaponPot { pos } => out.add(Command::BreakPot { pos }),
        Contact::HookEnemy { enemy } => {
            if rules.tables.enemies[scene.enemies[enemy].kind].boomerang != BoomerangEffect::Nothing
            {
                out.add(Command::Stun { enemy });
            }
        }
        Contact::HeroEnemy { enemy } => out.hero_hits_enemy(enemy),
        Contact::HeroPickup { pickup } => match scene.pickups[pickup].state {
            PickupState::ForSale { sale: SaleState::Offered, .. } if rules.survival().is_none() => {
                out.add(Command::Buy { pickup })
            }
            _ if scene.pickups[pickup].is_free() => out.add(Command::Collect { pickup }),
            _ => {}
        },
        Contact::HeroSolid { pos, ticks } => out.hero_pushes(pos, ticks),
        Contact::ShotHero { .. } | Contact::BlastDoor { .. } => {}
    }
}

struct Responder<'a> {
    scene: &'a Scene,
    rules: &'a Rules,
    commands: &'a mut Vec<Command>,
}

impl Responder<'_> {
    fn add(&mut self, command: Command) {
        self.commands.push(command);
    }

    /// Returns whether the hit gets past the enemy's armour or shield.
    fn pierces_guard(&mut self, enemy: usize, source: DamageSource, direction: Direction) -> bool {
        let target = &self.scene.enemies[enemy];
        let is_blocked = source != DamageSource::Blast && target.blocks(direction);
        let is_deflected = is_blocked || (target.health.is_none() && !target.flinches());
        if is_deflected {
            self.add(Command::Deflect { enemy });
        }
        !is_deflected
    }

    fn strike(&mut self, enemy: usize, damage: u16, source: DamageSource, direction: Direction) {
        if !self.pierces_guard(enemy, source, direction) {
            return;
        }
        if !self.rules.tables.enemies[self.scene.enemies[enemy].kind].heavy {
            self.add(Command::KnockBack { enemy, direction });
        }
        self.add(Command::Hurt { enemy, damage, source });
    }

    fn shot_hits_enemy(&mut self, shot: usize, enemy: usize) {
        let (projectile, target) = (&self.scene.shots[shot], &self.scene.enemies[enemy]);
        let (weapon, source) = (projectile.weapon, projectile.weapon.source());
        let mut damage = weapon.stats(&self.rules.tables).damage;
        let away = (target.centre() - projectile.centre).direction();
        let direction = projectile.velocity.direction().or(away).unwrap_or(self.scene.hero.facing);
        let is_killable = target.health.is_some();
        match weapon.hit_effect() {
            HitEffect::Bait => {
                if is_killable {
                    self.add(Command::Bite { shot });
                }
                return;
            }
            HitEffect::Burn => {
                self.add(Command::Burn { enemy });
                return;
            }
            HitEffect::Explode | HitEffect::HurtHero => {}
            HitEffect::Damage | HitEffect::PiercingDamage => {
                self.strike(enemy, damage, source, direction);
            }
            HitEffect::SwordDamage => {
                self.strike(enemy, self.scene.hero.sword_damage(self.rules), source, direction);
            }
            HitEffect::RelicDamage => {
                if source == DamageSource::Sword {
                    damage = damage.saturating_add(self.scene.hero.sword_damage(self.rules));
                }
                if self.pierces_guard(enemy, source, direction) {
                    if source == DamageSource::Fire {
                        self.add(Command::Burn { enemy });
                    }
                    self.add(Command::Graze { enemy, damage, source });
                }
            }
            HitEffect::Boomerang => match self.rules.tables.enemies[target.kind].boomerang {
                BoomerangEffect::Nothing => self.add(Command::Deflect { enemy }),
                BoomerangEffect::Stuns => self.add(Command::Stun { enemy }),
                BoomerangEffect::Wounds => self.strike(enemy, damage, source, direction),
                BoomerangEffect::Kills if target.elite.is_some() => {
                    self.add(Command::Stun { enemy })
                }
                BoomerangEffect::Kills => self.strike(enemy, FATAL, source, direction),
            },
            HitEffect::PaidDamage => {
                if is_killable {
                    self.add(Command::Earn { enemy });
                }
                self.strike(enemy, damage, source, direction);
            }
        }
        self.add(Command::Land { shot, enemy });
    }

    fn hero_hits_enemy(&mut self, enemy: usize) {
        let (hero, attacker) = (&self.scene.hero, &self.scene.enemies[enemy]);
        let kind = &self.rules.tables.enemies[attacker.kind];
        let mut damage = kind.contact;
        if let (Some(Elite::Brutal), Some(elites)) = (attacker.elite, self.rules.elites()) {
            damage = damage.saturating_add(elites.brutal_extra_damage.into());
        }
        let is_harmless = attacker.is_harmless(kind) || self.scene.freeze.is_running();
        if hero.kills_by_touch() && attacker.health.is_some() {
            let damage = if kind.is_boss() { hero.sword_damage(self.rules) } else { FATAL };
            self.add(Command::Hurt { enemy, damage, source: DamageSource::Other });
        } else if damage > 0 && !is_harmless && hero.can_be_hurt(self.rules) {
            if attacker.grabs() {
                self.add(Command::Grab { enemy, damage });
            } else {
                self.hurt_hero(damage, hero.centre() - attacker.centre(), Some(attacker.kind));
            }
        }
    }

    fn hurt_hero(&mut self, damage: u16, away: Point, by: Option<KindId>) {
        let direction = away.direction().unwrap_or(self.scene.hero.facing.opposite());
        self.add(Command::HurtHero { damage, direction, by });
    }

    fn hero_pushes(&mut self, pos: CellPos, ticks: u16) {
        let (scene, push_ticks) = (self.scene, self.rules.tables.hero.push_ticks);
        let direction = scene.hero.facing;
        match scene.stage.terrain(pos) {
            Terrain::Door(side)
                if ticks == 1 && side == direction && !scene.stage.is_open(side) =>
            {
                match scene.stage.room.door(side) {
                    Some(DoorKind::Locked) => self.add(Command::Unlock { side }),
                    Some(DoorKind::Boss) => self.add(Command::UnlockBossDoor { side }),
                    Some(DoorKind::Shutter(ShutterTrigger::FromBehind)) => {
                        self.add(Command::Refuse { reason: DenyReason::Barred })
                    }
                    _ => {}
                }
            }
            Terrain::Obstacle
                if let Cell::Chest(item) = scene.stage.cell(pos)
                    && !scene.stage.marks.contains(pos)
                    && scene.hero.has_room_for(item) =>
            {
                self.add(Command::OpenChest { pos, item });
            }
            // It takes a long push, so that the player does not pay by accident in a fight.
            Terrain::Barrier(toll) if ticks == push_ticks => {
                self.add(Command::PayToll { pos, toll })
            }
            Terrain::Obstacle if ticks >= push_ticks => {
                let goal = pos.next(direction);
                let is_movable = scene
                    .stage
                    .movable_block(pos)
                    .is_some_and(|block| !block.once_clear || scene.enemies.all_defeated());
                let is_vacant = !scene.enemies.iter().any(|enemy| enemy.is_in_the_way(goal))
                    && !scene.pickups.iter().any(|pickup| pickup.centre().cell_pos() == goal);
                // The push could raise a gate under the hero.
                let is_on_gate = scene.stage.cell(scene.hero_cell()).is_gate();
                if is_movable && is_vacant && !is_on_gate && scene.stage.accepts_block(goal) {
                    self.add(Command::BreakPot { pos: goal });
                    self.add(Command::Push { pos, goal });
                }
            }
            _ => {}
        }
    }
}
