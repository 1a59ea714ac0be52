//! All the enemies of a scene: bringing them in, letting each act, and clearing away the dead.

use std::ops::{Deref, DerefMut};

use super::agent::{Agent, Body, Deed, Senses};
use super::{Enemy, Pose};
use crate::base::{Direction, Grid, Length, Point, Spot, TILE, Timer};
use crate::content::rooms::Cell;
use crate::content::tables::KindId;
use crate::sim::{Event, Mobility, Rules, Scene, Shot, Stage, Weapon};

/// The outer fireballs of a fan, as the tangent of their angle in percent.
const FAN_SPREAD: i32 = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct EnemyId(pub u32);

#[derive(Clone, Debug, Default)]
pub(crate) struct Horde {
    /// Oldest first, and so in order of id.
    members: Vec<Enemy>,
    next_id: EnemyId,
    /// Whether they come for the hero from any distance.
    pub hunting: bool,
    /// How many are heading for each cell.
    crowd: Grid<u16>,
    deeds: Vec<(usize, Deed)>,
}

impl Deref for Horde {
    type Target = [Enemy];
    fn deref(&self) -> &[Enemy] {
        &self.members
    }
}

impl DerefMut for Horde {
    fn deref_mut(&mut self) -> &mut [Enemy] {
        &mut self.members
    }
}

impl Horde {
    /// Whether nothing is left that can be killed.
    pub fn is_beaten(&self) -> bool {
        self.iter().all(|enemy| enemy.health.is_none())
    }

    /// Empties it, for a new stage.
    pub(in crate::sim) fn clear(&mut self, stage: &Stage) {
        self.members.clear();
        self.crowd.reset(stage.grid().columns(), stage.grid().rows(), 0);
    }

    pub(in crate::sim) fn find_mut(&mut self, id: EnemyId) -> Option<&mut Enemy> {
        let index = self.binary_search_by_key(&id, |enemy| enemy.id).ok()?;
        self.get_mut(index)
    }
}

fn join(crowd: &mut Grid<u16>, spot: Spot, change: i16) {
    if let Some(count) = crowd.get_mut(spot) {
        *count = count.saturating_add_signed(change);
    }
}

impl Enemy {
    /// Runs its timers and any push, and says whether it is free to act.
    #[inline(always)]
    fn recover(&mut self, stage: &Stage, rules: &Rules) -> bool {
        self.safe.tick();
        self.ringing.tick();
        let is_free = self.appearing.tick() & self.stun.tick();
        let Some(knock) = self.knock else { return is_free };
        let (body, mobility) = (&mut self.body, self.agent.mobility());
        let speed = rules.tables.enemies.knockback_speed;
        self.knock = knock.push(&mut body.position, speed, |at| stage.fits(mobility, at));
        if stage.fits(mobility, body.position) {
            body.goal = body.centre().spot();
        }
        false
    }
}

impl Scene {
    pub(in crate::sim) fn spawn(&mut self, rules: &Rules, kind: KindId, home: Spot) {
        let row = &rules.tables.enemies[kind];
        let agent = Agent::new(row, rules, &mut self.dice);
        let is_seen = agent.pose() != Pose::Hidden;
        let horde = &mut self.enemies;
        horde.members.push(Enemy {
            id: horde.next_id,
            kind,
            home,
            health: row.health.map(u16::from),
            appearing: Timer::new(if is_seen { rules.tables.enemies.appear_ticks } else { 0 }),
            stun: Timer::default(),
            safe: Timer::default(),
            ringing: Timer::default(),
            knock: None,
            body: Body {
                position: home.corner(),
                facing: if row.large { Direction::Left } else { Direction::Down },
                goal: home,
            },
            agent,
        });
        horde.next_id.0 += 1;
        join(&mut horde.crowd, home, 1);
        if is_seen {
            self.events.push(Event::Appeared);
        }
    }

    pub(in crate::sim) fn move_enemies(&mut self, rules: &Rules) {
        let is_frozen = !self.freeze.tick();
        let bait = self.shots.iter().find(|shot| shot.weapon == Weapon::Bait);
        let at_any_range = bait.is_some() || self.enemies.hunting;
        let target = bait.map_or(self.hero_spot(), |bait| bait.centre.spot());
        let (stage, hero, horde) = (&self.stage, self.hero.centre(), &mut self.enemies);
        let needs_flow = |mobility| {
            let may_follow = |enemy: &Enemy| {
                at_any_range || rules.is_survival() || rules.pace(enemy.kind).1 > Length::ZERO
            };
            horde
                .members
                .iter()
                .any(|enemy| enemy.agent.mobility() == mobility && may_follow(enemy))
        };
        let walk_flow = needs_flow(Mobility::Walk).then(|| self.walk_flow.lead_to(stage, target));
        let fly_flow = needs_flow(Mobility::Fly).then(|| self.fly_flow.lead_to(stage, target));

        for (index, enemy) in horde.members.iter_mut().enumerate() {
            let old_goal = enemy.body.goal;
            if enemy.recover(stage, rules) && !is_frozen {
                let (speed, range) = rules.pace(enemy.kind);
                let is_drawn =
                    at_any_range || (range > Length::ZERO && hero.is_within(range, enemy.centre()));
                let flow =
                    if enemy.agent.mobility() == Mobility::Fly { fly_flow } else { walk_flow };
                let senses = Senses {
                    body: enemy.body,
                    home: enemy.home,
                    kind: &rules.tables.enemies[enemy.kind],
                    speed,
                    in_arena: rules.is_survival(),
                    stage,
                    hero,
                    trail: flow.filter(|_| is_drawn),
                    scent: flow.filter(|_| !is_drawn && rules.is_survival()),
                    crowd: &horde.crowd,
                };
                let intent = enemy.agent.step(&senses, &mut self.dice);
                enemy.body = intent.body;
                if let Some(deed) = intent.deed {
                    horde.deeds.push((index, deed));
                }
            }
            if enemy.body.goal != old_goal {
                join(&mut horde.crowd, old_goal, -1);
                join(&mut horde.crowd, enemy.body.goal, 1);
            }
        }

        for done in 0..self.enemies.deeds.len() {
            let (index, deed) = self.enemies.deeds[done];
            self.carry_out(deed, index, rules);
        }
        self.enemies.deeds.clear();
    }

    fn carry_out(&mut self, deed: Deed, index: usize, rules: &Rules) {
        let enemy = &self.enemies[index];
        let kind = &rules.tables.enemies[enemy.kind];
        let ahead = Point::along(enemy.facing(), TILE);
        let mouth =
            if kind.large { enemy.centre() + ahead.with_length(TILE / 2) } else { enemy.centre() };
        let mut launch = |weapon, from: Point, aim: Point| {
            let aim = if aim == Point::ZERO { ahead } else { aim };
            self.shots.push(Shot::new(rules, weapon, from, aim));
            self.events.push(Event::Launched(weapon));
        };
        let hero = self.hero.centre();
        match deed {
            Deed::Roar => self.events.push(Event::Roared),
            Deed::Charge => self.events.push(Event::Charged),
            Deed::Throw => launch(Weapon::EnemyBoomerang(enemy.id), mouth, ahead),
            Deed::Spit => launch(Weapon::Fireball, mouth, hero - mouth),
            Deed::SpitFan => {
                for veer in [-FAN_SPREAD, 0, FAN_SPREAD] {
                    launch(Weapon::Fireball, mouth, (hero - mouth).veered(veer));
                }
            }
            Deed::Conjure => {
                for fire in self.stage.room.find(Cell::Fire).map(Spot::centre) {
                    launch(Weapon::Fireball, fire, hero - fire);
                }
            }
        }
    }

    pub(in crate::sim) fn bury_the_dead(&mut self, rules: &Rules) {
        let Some(first) = self.enemies.iter().position(Enemy::is_dead) else { return };
        for index in first..self.enemies.len() {
            let enemy = &self.enemies[index];
            if enemy.is_dead() {
                let (kind, position) = (&rules.tables.enemies[enemy.kind], enemy.position());
                let goal = enemy.body.goal;
                self.kills += 1;
                self.events
                    .push(Event::Killed { at: enemy.hitbox(kind).centre(), large: kind.large });
                join(&mut self.enemies.crowd, goal, -1);
                if kind.drops || rules.is_survival() {
                    self.roll_drop(rules, position);
                }
            }
        }
        self.enemies.members.retain(|enemy| !enemy.is_dead());
    }
}
