//! The hero, a state machine driven by the player's input.

mod walking;

use super::knockback::Knockback;
use super::puzzles::Grapple;
use super::{Build, Event, Inventory, Mobility, Rules, Shot, Stage, Weapon, items};
use crate::adventure::data::{HeroTable, Kit, Moves, Stat};
use crate::base::{
    Direction, HALF_TILE, Input, Item, Length, MAX_HEARTS, Point, Rect, Setup, TILE, Timer, px,
};

/// The warning comes this long before the star ends.
const STAR_WARNING_TICKS: u16 = 120;
/// Relics cannot take the hero's speed, or the size of a blast, outside these percentages.
const PERCENT_LIMITS: [u16; 2] = [25, 300];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum HeroState {
    Standing,
    Walking,
    /// Walking into something solid, for this many ticks so far.
    Leaning(u16),
    Swinging {
        age: u16,
        again: bool,
    },
    Using(Timer),
    /// Dashing the way that the hero faces, and also along `strafe`.
    Dashing {
        timer: Timer,
        strafe: Option<Direction>,
    },
    Knocked(Knockback),
    /// Holding a treasure overhead, while the scene waits.
    Holding(Item, Timer),
    /// Held by a Wall Master, and taken to the entrance when the time is up.
    Grabbed(Timer),
    Grappling(Grapple),
    Falling(Timer),
}

impl HeroState {
    pub const FALL_TICKS: u16 = 36;
}

#[derive(Clone, Debug)]
pub(crate) struct Hero {
    /// The top-left corner of the hero's tile.
    pub position: Point,
    pub facing: Direction,
    pub state: HeroState,
    /// In half-hearts, like `max_health`.
    pub health: u16,
    pub max_health: u16,
    pub inventory: Inventory,
    /// Runs after a hit, while the hero cannot be hurt again.
    pub safe: Timer,
    pub star: Timer,
    pub party_cheat: bool,
    /// Runs from the start of a dash, and after a door in the Depths, while the hero cannot be hurt.
    pub dodge: Timer,
    pub dash_cooldown: Timer,
    pub build: Build,
}

impl Hero {
    pub(super) fn new(rules: &Rules, setup: &Setup) -> Self {
        let hearts = setup.hearts.unwrap_or(rules.default_hearts()).clamp(1, MAX_HEARTS);
        let mut hero = Self {
            position: Point::ZERO,
            facing: Direction::Up,
            state: HeroState::Standing,
            health: 2 * u16::from(hearts),
            max_health: 2 * u16::from(hearts),
            inventory: Inventory::new(rules),
            safe: Timer::default(),
            star: Timer::default(),
            party_cheat: false,
            dodge: Timer::default(),
            dash_cooldown: Timer::default(),
            build: Build::default(),
        };
        // After a reload, the hero has what is left of these in the progress.
        if setup.progress.is_none() {
            hero.equip_start(&rules.start, rules);
        }
        let relics = &rules.tables.relics;
        if let Some(kit) = relics.kits.get(setup.kit.as_deref().unwrap_or(Kit::DEFAULT)) {
            hero.equip_kit(kit, rules);
        }
        if setup.daily.is_some()
            && let Some((_, twist)) = relics.daily_choice(setup.seed)
        {
            hero.equip_kit(&relics.twists[twist], rules);
        }
        for id in setup.relics.iter().filter_map(|name| relics.find(name)) {
            hero.take_relic(id, rules);
        }
        if let Some(progress) = &setup.progress {
            hero.restore(progress, rules);
        }
        for &item in &setup.give {
            hero.receive(item, rules);
            if item != Item::Bombs {
                hero.inventory.select(item);
            }
        }
        hero
    }

    fn equip_kit(&mut self, kit: &Kit, rules: &Rules) {
        self.add_hearts(kit.hearts.into());
        let rupees = &mut self.inventory.rupees;
        rupees.set(rupees.count().saturating_add_signed(kit.rupees));
        for &item in &kit.items {
            self.receive(item, rules);
        }
        if rules.has_relics {
            for id in kit.relics.iter().filter_map(|name| rules.tables.relics.find(name)) {
                self.take_relic(id, rules);
            }
        }
    }

    fn percent(&self, stat: Stat) -> u16 {
        self.build.plus(100, stat).clamp(PERCENT_LIMITS[0], PERCENT_LIMITS[1])
    }

    pub fn speed(&self, rules: &Rules) -> Length {
        rules.tables.hero.speed.percent(self.percent(Stat::SpeedPercent)).min(HALF_TILE)
    }

    pub fn swing_ticks(&self, rules: &Rules) -> u16 {
        self.build.plus(rules.tables.hero.swing.ticks, Stat::SwingTicks)
    }

    pub fn blast_size(&self, plain: Length) -> Length {
        plain.percent(self.percent(Stat::BlastSizePercent))
    }

    /// What relics add to the length of the blade.
    pub fn extra_reach(&self) -> Length {
        px(self.build.stat(Stat::Reach)).clamp(Length::ZERO, TILE * 4)
    }

    pub fn can_dash(&self, rules: &Rules) -> bool {
        let is_busy = matches!(self.state, HeroState::Swinging { .. } | HeroState::Using(_));
        (self.is_free() || is_busy)
            && !self.dash_cooldown.is_running()
            && rules.survival().is_some()
    }

    pub(super) fn place_at(&mut self, position: Point) {
        self.position = position;
        self.state = HeroState::Standing;
    }

    pub fn centre(&self) -> Point {
        self.position + Point::HALF_TILE
    }

    /// A little smaller than the sprite, so that a near miss does no damage.
    pub fn hitbox(&self) -> Rect {
        Rect::new(self.position + Point::pixels(3, 3), px(10), px(12))
    }

    /// Whether the hero would act on a button now.
    pub fn is_free(&self) -> bool {
        matches!(self.state, HeroState::Standing | HeroState::Walking | HeroState::Leaning(_))
    }

    pub fn kills_by_touch(&self) -> bool {
        self.party_cheat || self.star.is_running()
    }

    pub fn is_star_fading(&self) -> bool {
        (1..=STAR_WARNING_TICKS).contains(&self.star.left())
    }

    pub fn can_be_hurt(&self, rules: &Rules) -> bool {
        let shielded = rules.invincible || self.kills_by_touch() || self.safe.is_running();
        !shielded
            && !self.dodge.is_running()
            && !self.is_out_of_reach()
            && !matches!(self.state, HeroState::Grabbed(_))
    }

    /// Whether the grapple is pulling the hero.
    pub fn is_in_the_air(&self) -> bool {
        matches!(self.state, HeroState::Grappling(grapple) if grapple.is_pulling())
    }

    /// Whether the hero touches nothing, because of the grapple or a pit.
    pub fn is_out_of_reach(&self) -> bool {
        self.is_in_the_air() || matches!(self.state, HeroState::Falling(_))
    }

    /// Where the grapple's hook is.
    pub fn hook(&self) -> Option<Point> {
        let HeroState::Grappling(grapple) = self.state else { return None };
        Some(self.centre().moved(self.facing, grapple.length))
    }

    pub(super) fn hook_area(&self, rules: &Rules) -> Option<Rect> {
        let size = rules.tables.weapons.grapple.size;
        self.hook().map(|hook| Rect::centred(hook, size, size))
    }

    /// What the sword would touch if swung from `position`.
    pub fn reach(position: Point, facing: Direction, table: &HeroTable) -> Rect {
        // It starts at the hero's centre, so that it hits an enemy that overlaps the hero.
        let length = HALF_TILE + table.swing.reach;
        Rect::strip(position + Point::HALF_TILE, facing, length, table.swing.breadth)
    }

    /// The blade, in the part of a swing when it hurts.
    pub fn blade(&self, table: &HeroTable) -> Option<Rect> {
        let [first, end] = table.swing.sharp;
        let is_active =
            matches!(self.state, HeroState::Swinging { age, .. } if (first..end).contains(&age));
        let plain = Self::reach(self.position, self.facing, table);
        is_active.then(|| plain.union(plain.shifted(Point::along(self.facing, self.extra_reach()))))
    }

    /// A shot from the hero. `spread` is its angle from straight ahead, as a tangent in percent.
    pub(super) fn fire(&self, weapon: Weapon, spread: i32, rules: &Rules) -> Shot {
        Shot::new(rules, weapon, self.centre(), Point::along(self.facing, TILE).rotated(spread))
    }

    pub(super) fn can_fire_beam(&self, shots: &[Shot]) -> bool {
        self.health == self.max_health && !Weapon::Beam.is_in_flight(shots)
    }
}

/// Continues what the hero is doing. When that is over, the input starts the next thing.
pub(super) fn update_hero(
    hero: &mut Hero,
    mut input: Input,
    stage: &Stage,
    shots: &mut Vec<Shot>,
    freeze: &mut Timer,
    rules: &Rules,
    events: &mut Vec<Event>,
) {
    let table = &rules.tables.hero;
    hero.safe.tick();
    hero.star.tick();
    hero.dodge.tick();
    hero.dash_cooldown.tick();
    if hero.star.left() == STAR_WARNING_TICKS {
        events.push(Event::StarFading);
    }
    let moves = rules.survival().map(|table| &table.moves);
    if let Some(moves) = moves.filter(|_| input.dash && hero.can_dash(rules)) {
        start_dash(hero, input, moves, events);
    }
    let (speed, swing_ticks) = (hero.speed(rules), hero.swing_ticks(rules));
    let can_act = match &mut hero.state {
        HeroState::Standing | HeroState::Walking | HeroState::Leaning(_) => true,
        HeroState::Swinging { age, again } => {
            *age += 1;
            let left = swing_ticks.saturating_sub(*age);
            *again |= input.sword && left <= table.swing.buffer_ticks;
            input.sword = *again;
            if left > 0 && *age == table.swing.sharp[0] && hero.can_fire_beam(shots) {
                shots.push(hero.fire(Weapon::Beam, 0, rules));
                events.push(Event::Launched(Weapon::Beam));
            }
            if let (Some(moves), Some(walk), true) = (moves, input.walk, left > 0) {
                let slow = speed.percent(moves.swing_walk_percent.get()).min(HALF_TILE);
                let heading = (walk, input.strafe);
                hero.position = walking::free_step(stage, table, hero.position, heading, slow);
            }
            left == 0
        }
        HeroState::Dashing { timer, strafe } => {
            let (is_over, heading) = (timer.tick(), (hero.facing, *strafe));
            let speed = moves.map_or(speed, |moves| moves.dash.speed);
            hero.position = walking::free_step(stage, table, hero.position, heading, speed);
            if is_over {
                hero.state = HeroState::Standing;
                events.push(Event::DashEnded);
            }
            false
        }
        HeroState::Using(timer) => timer.tick() || input.sword,
        HeroState::Knocked(knockback) => {
            // A hit never pushes the hero out through a door.
            let on_floor = |at| {
                stage.feet(at).cell_positions().all(|pos| stage.is_passable(Mobility::Walk, pos))
            };
            let rest = knockback.push(&mut hero.position, table.knockback_speed, on_floor);
            hero.state = rest.map_or(HeroState::Standing, HeroState::Knocked);
            false
        }
        HeroState::Grappling(grapple) => {
            if grapple.step(&mut hero.position, &rules.tables.weapons.grapple, events) {
                hero.state = HeroState::Standing;
            }
            false
        }
        HeroState::Grabbed(timer) | HeroState::Holding(_, timer) | HeroState::Falling(timer) => {
            timer.tick();
            false
        }
    };
    if !can_act {
        return;
    }

    let turned = input.walk.is_some_and(|direction| direction != hero.facing);
    hero.facing = input.walk.unwrap_or(hero.facing);
    hero.state = if input.sword {
        events.push(Event::Swung(hero.inventory.sword()));
        HeroState::Swinging { age: 0, again: false }
    } else if input.item && items::use_selected_item(hero, stage, shots, freeze, rules, events) {
        hero.state
    } else if let Some(direction) = input.walk {
        let from = hero.position;
        hero.position = if moves.is_some() {
            walking::free_step(stage, table, from, (direction, input.strafe), speed)
        } else {
            walking::step(stage, table, from, direction, speed)
        };
        match hero.state {
            _ if hero.position != from => HeroState::Walking,
            HeroState::Leaning(ticks) if !turned => HeroState::Leaning(ticks.saturating_add(1)),
            _ => HeroState::Leaning(1),
        }
    } else {
        HeroState::Standing
    };
}

/// A dash interrupts a swing or the use of an item.
fn start_dash(hero: &mut Hero, input: Input, moves: &Moves, events: &mut Vec<Event>) {
    hero.facing = input.walk.unwrap_or(hero.facing);
    hero.state = HeroState::Dashing { timer: Timer::new(moves.dash.ticks), strafe: input.strafe };
    hero.dodge = Timer::new(moves.dash.safe_ticks.max(hero.dodge.left()));
    hero.dash_cooldown = Timer::new(moves.dash.cooldown_ticks);
    events.push(Event::Dashed);
}
