//! The list of a scene's enemies, and the systems that spawn, move and remove them.

use std::ops::{Deref, DerefMut};

use super::agents::{AnyAgent, EnemyAction, Senses};
use super::{Body, Enemy, Pose};
use crate::adventure::data::{Behaviour, Cell, KindId};
use crate::adventure::rules::flow_field::FlowFields;
use crate::adventure::rules::{Event, Hero, Mobility, Rules, Shot, Stage, Weapon};
use crate::base::{CellPos, Direction, Grid, Length, Point, Rng, TILE, Timer};

/// The angle of a fan's outer fireballs, as a tangent in percent.
const FAN_SPREAD: i32 = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct EnemyId(pub u32);

#[derive(Clone, Debug, Default)]
pub(crate) struct Enemies {
    /// Oldest first, and so in order of id.
    list: Vec<Enemy>,
    next_id: EnemyId,
    /// Whether they chase the hero from any distance.
    pub hunting: bool,
    /// How many are heading for each cell.
    crowd: Grid<u16>,
    /// The actions chosen in this tick, each with its enemy's index.
    actions: Vec<(usize, EnemyAction)>,
}

impl Deref for Enemies {
    type Target = [Enemy];
    fn deref(&self) -> &[Enemy] {
        &self.list
    }
}

impl DerefMut for Enemies {
    fn deref_mut(&mut self) -> &mut [Enemy] {
        &mut self.list
    }
}

impl Enemies {
    /// Whether nothing is left that can be killed.
    pub fn all_defeated(&self) -> bool {
        self.iter().all(|enemy| enemy.health.is_none())
    }

    /// Empties the list, for a new stage.
    pub(in crate::adventure::rules) fn clear(&mut self, stage: &Stage) {
        self.list.clear();
        self.crowd.reset(stage.grid().columns(), stage.grid().rows(), 0);
    }

    pub(in crate::adventure::rules) fn find_mut(&mut self, id: EnemyId) -> Option<&mut Enemy> {
        let index = self.binary_search_by_key(&id, |enemy| enemy.id).ok()?;
        self.get_mut(index)
    }

    pub(in crate::adventure::rules) fn spawn(
        &mut self,
        kind: KindId,
        home: CellPos,
        rules: &Rules,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        let row = &rules.tables.enemies[kind];
        let rest = Timer::new(rng.between(row.rest));
        let mut agent = AnyAgent::new(row.behaviour, rest);
        if agent.traits().needs_room && rules.is_arena() {
            agent = AnyAgent::new(Behaviour::Walker, rest);
        }
        let is_visible = agent.pose() != Pose::Hidden;
        let facing = if row.large { Direction::Left } else { Direction::Down };
        self.list.push(Enemy {
            id: self.next_id,
            kind,
            home,
            health: row.health.map(u16::from),
            appearing: Timer::new(if is_visible { rules.tables.enemies.appear_ticks } else { 0 }),
            stun: Timer::default(),
            safe: Timer::default(),
            deflect_cooldown: Timer::default(),
            knockback: None,
            body: Body { position: home.corner(), facing, goal: home },
            agent,
        });
        self.next_id.0 += 1;
        add_to_crowd(&mut self.crowd, home, 1);
        if is_visible {
            events.push(Event::Appeared);
        }
    }
}

fn add_to_crowd(crowd: &mut Grid<u16>, pos: CellPos, change: i16) {
    if let Some(count) = crowd.get_mut(pos) {
        *count = count.saturating_add_signed(change);
    }
}

/// What the enemies chase in one tick.
#[derive(Clone, Copy)]
pub struct Target {
    /// The hero's centre.
    hero: Point,
    /// The cell of the bait, or else of the hero.
    pos: CellPos,
    is_bait: bool,
}

impl Target {
    pub fn new(hero: &Hero, shots: &[Shot], stage: &Stage) -> Self {
        let bait = shots.iter().find(|shot| shot.weapon == Weapon::Bait);
        let pos = bait.map_or(stage.cell_under(hero.position), |bait| bait.centre.cell_pos());
        Self { hero: hero.centre(), pos, is_bait: bait.is_some() }
    }
}

/// Steps every enemy's agent. The actions that they choose wait for `perform_actions`.
pub fn move_enemies(
    enemies: &mut Enemies,
    Target { hero, pos, is_bait }: Target,
    is_frozen: bool,
    stage: &Stage,
    fields: &mut FlowFields,
    rules: &Rules,
    rng: &mut Rng,
) {
    let at_any_range = is_bait || enemies.hunting;
    let in_arena = rules.is_arena();
    let may_chase = |kind| at_any_range || in_arena || rules.speed_and_range(kind).1 > Length::ZERO;
    let needs_field = |mobility| {
        enemies.iter().any(|enemy| enemy.mobility() == mobility && may_chase(enemy.kind))
    };
    let walk_field = needs_field(Mobility::Walk).then(|| fields.walk.update(stage, pos));
    let fly_field = needs_field(Mobility::Fly).then(|| fields.fly.update(stage, pos));

    for (index, enemy) in enemies.list.iter_mut().enumerate() {
        let old_goal = enemy.body.goal;
        if enemy.recover(stage, rules) && !is_frozen {
            let (speed, range) = rules.speed_and_range(enemy.kind);
            let is_chasing =
                at_any_range || (range > Length::ZERO && hero.is_within(range, enemy.centre()));
            let field = if enemy.mobility() == Mobility::Fly { fly_field } else { walk_field };
            let senses = Senses {
                body: enemy.body,
                home: enemy.home,
                kind: &rules.tables.enemies[enemy.kind],
                speed,
                in_arena,
                stage,
                hero,
                chase_field: if is_chasing { field } else { None },
                drift_field: if !is_chasing && in_arena { field } else { None },
                crowd: &enemies.crowd,
            };
            let intent = enemy.agent.step(&senses, rng);
            enemy.body = intent.body;
            if let Some(action) = intent.action {
                enemies.actions.push((index, action));
            }
        }
        if enemy.body.goal != old_goal {
            add_to_crowd(&mut enemies.crowd, old_goal, -1);
            add_to_crowd(&mut enemies.crowd, enemy.body.goal, 1);
        }
    }
}

pub fn perform_actions(
    enemies: &mut Enemies,
    hero: &Hero,
    stage: &Stage,
    shots: &mut Vec<Shot>,
    rules: &Rules,
    events: &mut Vec<Event>,
) {
    let hero = hero.centre();
    for (index, action) in enemies.actions.drain(..) {
        let enemy = &enemies.list[index];
        let ahead = Point::along(enemy.facing(), TILE);
        let mut mouth = enemy.centre();
        if rules.tables.enemies[enemy.kind].large {
            mouth += ahead.with_length(TILE / 2);
        }
        let mut launch = |weapon, from: Point, aim: Point| {
            let aim = if aim == Point::ZERO { ahead } else { aim };
            shots.push(Shot::new(rules, weapon, from, aim));
            events.push(Event::Launched(weapon));
        };
        match action {
            EnemyAction::Roar => events.push(Event::Roared),
            EnemyAction::Charge => events.push(Event::Charged),
            EnemyAction::Throw => launch(Weapon::EnemyBoomerang(enemy.id), mouth, ahead),
            EnemyAction::Spit => launch(Weapon::Fireball, mouth, hero - mouth),
            EnemyAction::SpitFan => {
                for spread in [-FAN_SPREAD, 0, FAN_SPREAD] {
                    launch(Weapon::Fireball, mouth, (hero - mouth).rotated(spread));
                }
            }
            EnemyAction::ShootFromFires => {
                for fire in stage.room.find(Cell::Fire).map(CellPos::centre) {
                    launch(Weapon::Fireball, fire, hero - fire);
                }
            }
        }
    }
}

/// Returns how many were removed. It calls `drop_at` for each one that may drop an item.
pub fn remove_dead(
    enemies: &mut Enemies,
    rules: &Rules,
    events: &mut Vec<Event>,
    mut drop_at: impl FnMut(Point),
) -> u32 {
    let mut kills = 0;
    for enemy in enemies.list.iter().filter(|enemy| enemy.is_dead()) {
        let kind = &rules.tables.enemies[enemy.kind];
        kills += 1;
        events.push(Event::Killed { at: enemy.hitbox(kind).centre(), large: kind.large });
        add_to_crowd(&mut enemies.crowd, enemy.body.goal, -1);
        if kind.drops || rules.every_enemy_drops() {
            drop_at(enemy.position());
        }
    }
    if kills > 0 {
        enemies.list.retain(|enemy| !enemy.is_dead());
    }
    kills
}
