//! The list of a scene's enemies, and the systems that spawn and move them.

use std::collections::BTreeSet;
use std::ops::{Deref, DerefMut};

use super::agents::{AnyAgent, EnemyAction, Senses};
use super::{Body, Coast, Elite, Enemy, Pose, Status};
use crate::adventure::data::{Behaviour, KindId};
use crate::adventure::rules::flow_field::FlowFields;
use crate::adventure::rules::{Event, Hero, Mobility, Rules, Shot, Stage, Weapon};
use crate::base::{CellPos, Direction, Grid, HALF_TILE, Length, Point, Rng, Timer};

/// How strong the enemies of this fight are, compared with their rows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strength {
    pub health_percent: u32,
    pub boss_health_percent: u32,
    /// In half-hearts.
    pub extra_damage: u16,
}

impl Default for Strength {
    fn default() -> Self {
        Self { health_percent: 100, boss_health_percent: 100, extra_damage: 0 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct EnemyId(pub u32);

#[derive(Clone, Debug, Default)]
pub(crate) struct Enemies {
    /// Oldest first, and so in order of id.
    list: Vec<Enemy>,
    next_id: EnemyId,
    /// Whether they chase the hero from any distance.
    pub hunting: bool,
    pub can_heal: bool,
    pub strength: Strength,
    /// Every kind that has spawned in the run.
    pub kinds_met: BTreeSet<KindId>,
    /// How many are heading for each cell.
    crowd: Grid<u16>,
    count_by_mobility: [usize; 2],
    /// Whether any has died since the dead were last removed.
    pub(super) has_dead: bool,
    /// The actions chosen in this tick, each with its enemy's index.
    pub(super) actions: Vec<(usize, EnemyAction)>,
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
        self.count_by_mobility = [0; 2];
        self.crowd.reset(stage.grid().columns(), stage.grid().rows(), 0);
    }

    pub(in crate::adventure::rules) fn remove_where(&mut self, goes: impl Fn(&Enemy) -> bool) {
        self.list.retain(|enemy| {
            if !goes(enemy) {
                return true;
            }
            add_to_crowd(&mut self.crowd, enemy.body.goal, -1);
            self.count_by_mobility[enemy.mobility() as usize] -= 1;
            false
        });
    }

    #[cfg(test)]
    pub fn kill_where(&mut self, dies: impl Fn(&Enemy) -> bool) {
        for index in 0..self.len() {
            if self[index].health.is_some() && dies(&self[index]) {
                self.set_health(index, 0);
            }
        }
    }

    /// All damage goes through here, so that a tick with no death need not look for one.
    pub fn set_health(&mut self, index: usize, health: u16) {
        self.list[index].health = Some(health);
        self.has_dead |= health == 0;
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
    ) -> &mut Enemy {
        let row = &rules.tables.enemies[kind];
        let rest = Timer::new(rng.between(row.rest));
        let mut agent = AnyAgent::new(row.behaviour, rest);
        if agent.traits().needs_room && rules.is_arena() {
            agent = AnyAgent::new(Behaviour::Walker, rest);
        }
        let is_visible = agent.pose() != Pose::Hidden;
        let facing = if row.large { Direction::Left } else { Direction::Down };
        let mut enemy = Enemy {
            id: self.next_id,
            kind,
            home,
            health: row.health.map(u16::from),
            max_health: row.health.map_or(0, u16::from),
            elite: None,
            is_minion: false,
            is_leader: false,
            status: Status::default(),
            appearing: Timer::new(if is_visible { Enemy::appear_ticks(row, rules) } else { 0 }),
            stun: Timer::default(),
            safe: Timer::default(),
            deflect_cooldown: Timer::default(),
            knockback: None,
            body: Body { position: home.corner(), facing, goal: home },
            agent,
            coast: Coast::NONE,
        };
        let Strength { health_percent, boss_health_percent, .. } = self.strength;
        enemy.scale_health(if row.is_boss() { boss_health_percent } else { health_percent }.into());
        self.next_id.0 += 1;
        self.kinds_met.insert(kind);
        self.count_by_mobility[enemy.mobility() as usize] += 1;
        add_to_crowd(&mut self.crowd, home, 1);
        if row.is_boss() {
            events.push(Event::BossEntered(kind));
        } else if is_visible {
            events.push(Event::Appeared);
        }
        self.list.push_mut(enemy)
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
#[inline(never)]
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
    let large_avoid_walls = rules.survival().is_some();
    let may_chase = |kind| at_any_range || in_arena || rules.speed_and_range(kind).1 > Length::ZERO;
    let needs_field = |mobility| {
        enemies.count_by_mobility[mobility as usize] > 0
            && enemies.iter().any(|enemy| enemy.mobility() == mobility && may_chase(enemy.kind))
    };
    let walk_field = needs_field(Mobility::Walk).then(|| fields.walk.update(stage, pos));
    let fly_field = needs_field(Mobility::Fly).then(|| fields.fly.update(stage, pos));

    for (index, enemy) in enemies.list.iter_mut().enumerate() {
        if enemy.is_coasting() && !is_frozen {
            enemy.coast.tick(&mut enemy.body);
            continue;
        }
        let can_act = enemy.tick_timers() && !is_frozen;
        let old_goal = enemy.body.goal;
        if enemy.knockback.is_some() {
            enemy.slide_back(stage, rules);
        } else if can_act {
            let (mut speed, range) = rules.speed_and_range(enemy.kind);
            if enemy.elite == Some(Elite::Swift)
                && let Some(elites) = rules.elites()
            {
                speed = speed.percent(elites.swift_speed_percent.get()).min(HALF_TILE);
            }
            let is_chasing =
                at_any_range || (range > Length::ZERO && hero.is_within(range, enemy.centre()));
            let field = if enemy.mobility() == Mobility::Fly { fly_field } else { walk_field };
            let senses = Senses {
                body: enemy.body,
                home: enemy.home,
                kind: &rules.tables.enemies[enemy.kind],
                speed,
                health: (enemy.health, enemy.max_health),
                in_arena,
                large_avoid_walls,
                stage,
                hero,
                chase_field: if is_chasing { field } else { None },
                drift_field: if !is_chasing && in_arena { field } else { None },
                crowd: &enemies.crowd,
            };
            let intent = enemy.agent.step(&mut enemy.coast, &senses, rng);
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
