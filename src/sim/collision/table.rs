//! The one table that says what each contact means.

use super::commands::Command;
use super::contacts::Contact;
use crate::base::{Direction, Item, Point, Spot};
use crate::content::rooms::DoorKind;
use crate::content::tables::BoomerangEffect;
use crate::sim::{Flight, Presence, Rules, Scene, Shelf, Terrain, Weapon};

const FATAL: u16 = u16::MAX;

pub(super) fn respond(scene: &Scene, rules: &Rules, contact: Contact, commands: &mut Vec<Command>) {
    let mut table = Table { scene, rules, commands };
    let hero = &scene.hero;
    match contact {
        Contact::SwordEnemy { enemy } => table.strike(enemy, hero.sword_damage(rules), hero.facing),
        Contact::ShotEnemy { shot, enemy } => table.shot_meets_enemy(shot, enemy),
        Contact::ShotHero { shot } if hero.can_be_hurt(rules) => {
            let missile = &scene.shots[shot];
            table.wound_hero(missile.weapon.stats(&rules.tables.weapons).damage, missile.velocity);
            table.add(Command::Stop { shot });
        }
        Contact::ShotWall { shot } => table.add(match scene.shots[shot].flight {
            Flight::Straight { bounces: 1.., .. } => Command::Bounce { shot },
            _ => Command::Stop { shot },
        }),
        Contact::BlastDoor { side } if scene.stage.room.door(side) == Some(DoorKind::Bombable) => {
            table.add(Command::BlowOpen { side });
        }
        Contact::WeaponPickup { pickup } => {
            let (item, presence) = (scene.pickups[pickup].item, scene.pickups[pickup].presence);
            let is_loose = matches!(presence, Presence::Dropped(_))
                || (presence == Presence::Placed && item == Item::Key);
            if is_loose && (!item.is_one_use() || hero.objection_to(item).is_none()) {
                table.add(Command::Fetch { pickup });
            }
        }
        Contact::HeroEnemy { enemy } => table.hero_meets_enemy(enemy),
        Contact::HeroPickup { pickup } => match scene.pickups[pickup].presence {
            Presence::ForSale { shelf: Shelf::Offered, .. } => table.add(Command::Buy { pickup }),
            _ if scene.pickups[pickup].is_free() => table.add(Command::Collect { pickup }),
            _ => {}
        },
        Contact::HeroSolid { spot, ticks } => table.hero_leans(spot, ticks),
        Contact::ShotHero { .. } | Contact::BlastDoor { .. } => {}
    }
}

struct Table<'a> {
    scene: &'a Scene,
    rules: &'a Rules,
    commands: &'a mut Vec<Command>,
}

impl Table<'_> {
    fn add(&mut self, command: Command) {
        self.commands.push(command);
    }

    fn strike(&mut self, enemy: usize, damage: u16, direction: Direction) {
        let target = &self.scene.enemies[enemy];
        if target.health.is_none() && !target.flinches() {
            return self.add(Command::Deflect { enemy });
        }
        if !self.rules.tables.enemies[target.kind].heavy {
            self.add(Command::KnockBack { enemy, direction });
        }
        self.add(Command::Hurt { enemy, damage });
    }

    fn shot_meets_enemy(&mut self, shot: usize, enemy: usize) {
        let (missile, target) = (&self.scene.shots[shot], &self.scene.enemies[enemy]);
        let damage = missile.weapon.stats(&self.rules.tables.weapons).damage;
        let away = (target.centre() - missile.centre).direction();
        let direction = missile.velocity.direction().or(away).unwrap_or(self.scene.hero.facing);
        match missile.weapon {
            Weapon::Bait if target.health.is_none() => return,
            Weapon::Bait => return self.add(Command::Bite { shot }),
            Weapon::LaunchedBomb => {}
            Weapon::Beam => self.strike(enemy, self.scene.hero.sword_damage(self.rules), direction),
            Weapon::Boomerang | Weapon::WorldBoomerang => {
                match self.rules.tables.enemies[target.kind].boomerang {
                    BoomerangEffect::Nothing => self.add(Command::Deflect { enemy }),
                    BoomerangEffect::Stuns => self.add(Command::Stun { enemy }),
                    BoomerangEffect::Wounds => self.strike(enemy, damage, direction),
                    BoomerangEffect::Kills => self.strike(enemy, FATAL, direction),
                }
            }
            Weapon::Coin if target.health.is_some() => {
                self.add(Command::Earn { enemy });
                self.strike(enemy, damage, direction);
            }
            _ => self.strike(enemy, damage, direction),
        }
        self.add(Command::Stop { shot });
    }

    fn hero_meets_enemy(&mut self, enemy: usize) {
        let (hero, foe) = (&self.scene.hero, &self.scene.enemies[enemy]);
        let damage = self.rules.tables.enemies[foe.kind].contact;
        let is_helpless = foe.stun.is_running() || self.scene.freeze.is_running();
        if hero.kills_by_touch() && foe.health.is_some() {
            self.add(Command::Hurt { enemy, damage: FATAL });
        } else if damage > 0 && !is_helpless && hero.can_be_hurt(self.rules) {
            if foe.grabs() {
                self.add(Command::Grab { enemy, damage });
            } else {
                self.wound_hero(damage, hero.centre() - foe.centre());
            }
        }
    }

    fn wound_hero(&mut self, damage: u16, away: Point) {
        let direction = away.direction().unwrap_or(self.scene.hero.facing.opposite());
        self.add(Command::HurtHero { damage, direction });
    }

    fn hero_leans(&mut self, spot: Spot, ticks: u16) {
        let (scene, push_ticks) = (self.scene, self.rules.tables.hero.push_ticks);
        let direction = scene.hero.facing;
        let is_locked = |side| {
            scene.stage.room.door(side) == Some(DoorKind::Locked) && !scene.stage.is_open(side)
        };
        match scene.stage.terrain(spot) {
            Terrain::Door(side) if ticks == 1 && side == direction && is_locked(side) => {
                self.add(Command::Unlock { side })
            }
            // A fight against a barrier should not cost its price by accident.
            Terrain::Barrier(toll) if ticks == push_ticks => {
                self.add(Command::PayToll { spot, toll })
            }
            Terrain::Obstacle if ticks >= push_ticks => {
                let goal = spot.next(direction);
                let is_loose = scene
                    .stage
                    .unmoved_block(spot)
                    .is_some_and(|block| !block.once_clear || scene.enemies.is_beaten());
                let is_vacant = !scene.enemies.iter().any(|enemy| enemy.is_in_the_way(goal))
                    && !scene.pickups.iter().any(|pickup| pickup.centre().spot() == goal);
                if is_loose && is_vacant && scene.stage.takes_a_block(goal) {
                    self.add(Command::Push { spot, goal });
                }
            }
            _ => {}
        }
    }
}
