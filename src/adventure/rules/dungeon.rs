//! The dungeon, the dark and the Depths: moving the scene from room to room, and saving the state of each.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::quest::give_skipped_tools;
use super::{
    Event, Hero, HeroState, Pickup, Place, RelicOffer, Rules, Scene, Stage, items, puzzles,
};
use crate::adventure::data::{
    Cell, CellSet, Circuit, DoorKind, Doorway, Dungeon, KindId, Quest, ShutterTrigger,
};
use crate::base::{CellPos, Direction, Input, Item, Length, Point, RoomId, Setup, Ticks, Timer};

/// Where the hero is put in a room that has no start, landing, door or stairs.
const DEFAULT_START: CellPos = CellPos::new(7, 8);

#[derive(Clone, Debug)]
pub(crate) enum RoomTransition {
    /// The player controls the hero.
    Playing,
    /// The next room is sliding in from the side that the hero left by.
    Scrolling { from: Stage, side: Direction, timer: Timer },
    /// The hero is walking in from a doorway.
    Entering { door: Direction },
    /// The hero took the stairs or was grabbed.
    FadingOut { to: RoomId, by_stairs: bool, timer: Timer },
    /// The new room is fading in.
    FadingIn { timer: Timer },
    /// The hero has finished a dungeon of a quest, and it is fading out.
    Descending { timer: Timer },
    /// The scene waits while the player chooses a relic.
    Choosing(RelicOffer),
}

/// A room as the hero left it.
#[derive(Clone, Debug)]
pub(crate) struct SavedRoom {
    pub pickups: Vec<Pickup>,
    pub enemies: Vec<(KindId, CellPos)>,
}

#[derive(Clone, Debug)]
pub(crate) struct DungeonState {
    pub quest: Arc<Quest>,
    /// The index in the quest of `map`, and of the dungeon that the run began in.
    pub floor: usize,
    pub(super) first_floor: usize,
    pub map: Arc<Dungeon>,
    pub room: RoomId,
    pub transition: RoomTransition,
    /// How long the hero has been in this room.
    pub room_ticks: Ticks,
    pub revivals: u32,
    pub rerolls: u16,
    pub seed: u64,
    /// The marks of each room that has any, as the hero left it.
    pub marks: BTreeMap<RoomId, CellSet>,
    /// Every visited room. The entry for the current room is as the hero found it.
    visited: BTreeMap<RoomId, SavedRoom>,
    pub(super) opened: BTreeSet<(RoomId, Direction)>,
}

impl DungeonState {
    pub(super) fn begin(
        quest: Arc<Quest>,
        rules: &Rules,
        setup: &Setup,
        mut hero: Hero,
    ) -> (Self, Scene) {
        let from_level = usize::from(setup.level.unwrap_or(1)).saturating_sub(1);
        let floor = setup.progress.as_ref().map_or(from_level, |progress| progress.dungeon);
        let floor = floor.min(quest.dungeons.len() - 1);
        if setup.progress.is_none() {
            give_skipped_tools(&mut hero, &quest, floor, rules);
        }
        let map = quest.dungeons[floor].clone();
        let room = setup.room.filter(|room| map.rooms.contains_key(room)).unwrap_or(map.entrance);
        let open_doors = setup.progress.iter().flat_map(|progress| &progress.open_doors);
        let mut dungeon = Self {
            quest,
            floor,
            first_floor: floor,
            map,
            room,
            transition: RoomTransition::Playing,
            room_ticks: 0,
            revivals: 0,
            rerolls: 0,
            seed: setup.seed,
            visited: BTreeMap::new(),
            marks: BTreeMap::new(),
            opened: open_doors.copied().collect(),
        };
        let mut scene = Scene::new(dungeon.stage_of(room), hero, setup.play_seed(rules.mode));
        dungeon.jump(&mut scene, rules, room);
        (dungeon, scene)
    }

    /// Forgets the present dungeon, and moves the hero to the entrance of another.
    pub(super) fn begin_floor(&mut self, floor: usize, scene: &mut Scene, rules: &Rules) {
        self.floor = floor;
        self.map = self.quest.dungeons[floor].clone();
        self.visited.clear();
        self.marks.clear();
        self.opened.clear();
        self.move_to(scene, rules, self.map.entrance, |stage| arrival_position(stage, None));
        self.transition = RoomTransition::FadingIn { timer: half_fade(rules) };
    }

    /// The pickups and the enemies' homes that the hero left in another room.
    pub fn left_in(&self, room: RoomId) -> Option<&SavedRoom> {
        self.visited.get(&room)
    }

    /// On this floor.
    pub fn rooms_visited(&self) -> usize {
        self.visited.len()
    }

    pub fn has_visited(&self, room: RoomId) -> bool {
        self.visited.contains_key(&room)
    }

    /// Whether a door of any room can be walked through.
    pub fn is_open(&self, room: RoomId, side: Direction) -> bool {
        let door = self.map.rooms[&room].door(side);
        door.is_some_and(|door| door == DoorKind::Plain || self.opened.contains(&(room, side)))
    }

    pub(super) fn step(&mut self, scene: &mut Scene, rules: &Rules, input: Input) {
        match &mut self.transition {
            RoomTransition::Playing => self.play(scene, rules, input),
            RoomTransition::Scrolling { side, timer, .. } => {
                if timer.tick() {
                    let came_in_by =
                        Doorway::at(scene.hero_cell()).map_or(side.opposite(), |door| door.0);
                    self.transition = RoomTransition::Entering { door: came_in_by };
                }
            }
            &mut RoomTransition::Entering { door } => self.walk_in(scene, rules, door),
            RoomTransition::FadingOut { to, by_stairs, timer } => {
                if timer.tick() {
                    let (to, came_from) = (*to, by_stairs.then_some(self.room));
                    self.move_to(scene, rules, to, |stage| arrival_position(stage, came_from));
                    self.transition = RoomTransition::FadingIn { timer: half_fade(rules) };
                }
            }
            RoomTransition::FadingIn { timer } => {
                if timer.tick() {
                    self.start_room(scene, rules);
                }
            }
            RoomTransition::Descending { timer } => {
                if timer.tick() {
                    self.enter_next_floor(scene, rules);
                }
            }
            RoomTransition::Choosing(offer) => {
                if offer.step(input, &mut self.rerolls, scene, rules) {
                    self.transition = RoomTransition::Playing;
                }
            }
        }
    }

    pub(super) fn jump(&mut self, scene: &mut Scene, rules: &Rules, to: RoomId) {
        self.move_to(scene, rules, to, |stage| arrival_position(stage, None));
        self.start_room(scene, rules);
    }

    pub(super) fn revive(&mut self, scene: &mut Scene, rules: &Rules) {
        self.revivals += 1;
        let hero = &mut scene.hero;
        hero.health = (2 * u16::from(rules.scene().hearts)).clamp(1, hero.max_health);
        hero.facing = Direction::Up;
        hero.safe = Timer::default();
        self.move_to(scene, rules, self.map.entrance, |stage| arrival_position(stage, None));
        for (room, saved) in &mut self.visited {
            saved.enemies = enemies_of(&self.map, *room);
        }
        self.start_room(scene, rules);
    }

    fn play(&mut self, scene: &mut Scene, rules: &Rules, input: Input) {
        let input = scene.buy_with_sword(rules, input);
        scene.step(rules, input);
        self.room_ticks += 1;
        if rules.has_relics {
            self.apply_depths_rules(scene, rules);
        }
        if scene.stage.has_puzzle {
            puzzles::update_signals(scene, &self.map.wiring, self.room, &self.marks);
        }
        let has_switches = !self.map.wiring.fixtures(self.room).switches.is_empty();
        puzzles::refill_ammunition(scene, has_switches, self.room_ticks, rules);
        for index in 0..scene.events.len() {
            if let Event::Unlocked(side) | Event::BlownOpen(side) = scene.events[index] {
                self.open_both_sides(scene, side);
            }
        }
        self.update_puzzles(scene);

        let hero = &scene.hero;
        let fade =
            |to, by_stairs| RoomTransition::FadingOut { to, by_stairs, timer: half_fade(rules) };
        if hero.health == 0 || !matches!(self.transition, RoomTransition::Playing) {
            // A hero who is dead, or is choosing a relic, does not change rooms.
        } else if hero.inventory.has(Item::Triforce) && !self.is_last_floor() {
            if !matches!(hero.state, HeroState::Holding(..)) {
                self.transition = RoomTransition::Descending { timer: half_fade(rules) };
            }
        } else if let HeroState::Grabbed(timer) = hero.state {
            if !timer.is_running() {
                self.transition = fade(self.map.entrance, false);
            }
        } else if let Cell::Stairs(to) = scene.stage.cell(scene.hero_cell()) {
            self.transition =
                fade(if self.map.rooms.contains_key(&to) { to } else { self.room }, true);
            scene.events.push(Event::TookStairs);
        } else if let Some(doorway) = Doorway::at(scene.hero_cell())
            && scene.stage.room.door(doorway.0).is_some()
            && (hero.position - doorway.far_end()).direction().is_none_or(|past| past == doorway.0)
        {
            self.leave_by(scene, rules, doorway.0);
        }
    }

    fn open_both_sides(&mut self, scene: &mut Scene, side: Direction) {
        let (room, door) = self.map.room_behind(self.room, side);
        self.opened.insert((self.room, side));
        let stays_shut = match self.map.rooms[&room].door(door) {
            Some(DoorKind::Shutter(_)) => true,
            Some(DoorKind::Boss) => !scene.hero.inventory.has(Item::BossKey),
            _ => false,
        };
        if !stays_shut {
            self.opened.insert((room, door));
            if room == self.room {
                scene.stage.set_door(door, true);
            }
        }
    }

    /// Shows a cleared room's rewards, and opens each shutter whose puzzle is solved.
    fn update_puzzles(&mut self, scene: &mut Scene) {
        let is_clear = scene.enemies.all_defeated();
        if is_clear {
            items::reveal_rewards(&mut scene.pickups, &mut scene.events);
        }
        for side in Direction::ALL {
            let is_solved = match scene.stage.room.door(side) {
                Some(DoorKind::Shutter(ShutterTrigger::OnClear)) => is_clear,
                Some(DoorKind::Shutter(ShutterTrigger::OnPush)) => {
                    scene.stage.blocks.iter().any(|block| block.has_arrived())
                }
                Some(DoorKind::Shutter(ShutterTrigger::OnSignals(_))) => {
                    scene.stage.marks.contains(Doorway(side).first_cell())
                }
                _ => false,
            };
            if is_solved && !scene.stage.is_open(side) {
                self.opened.insert((self.room, side));
                scene.stage.set_door(side, true);
                scene.events.push(Event::ShutterOpened(side));
            }
        }
    }

    fn leave_by(&mut self, scene: &mut Scene, rules: &Rules, side: Direction) {
        let (to, door) = self.map.room_behind(self.room, side);
        let from = self.move_to(scene, rules, to, |_| Doorway(door).far_end());
        scene.stage.set_door(door, true);
        scene.stage.entry = Doorway(door).threshold();
        if scene.stage.room.door(door) == Some(DoorKind::Shutter(ShutterTrigger::FromBehind))
            && self.opened.insert((to, door))
        {
            scene.events.push(Event::ShutterOpened(door));
        }
        scene.hero.facing = door.opposite();
        scene.hero.state = HeroState::Walking;
        let timer = Timer::new(rules.tables.modes.dungeon.scroll_ticks.get());
        self.transition = RoomTransition::Scrolling { from, side, timer };
    }

    fn walk_in(&mut self, scene: &mut Scene, rules: &Rules, door: Direction) {
        let (hero, threshold) = (&mut scene.hero, Doorway(door).threshold());
        let speed = rules.tables.hero.speed.max(Length::from_subpixels(64));
        hero.position = hero.position.toward(threshold, speed);
        if hero.position == threshold {
            if !self.is_open(self.room, door) {
                scene.stage.set_door(door, false);
                scene.events.push(Event::ShutterClosed(door));
            }
            self.start_room(scene, rules);
        }
    }

    /// Saves the current room, loads another without its enemies, and returns the old stage.
    fn move_to(
        &mut self,
        scene: &mut Scene,
        rules: &Rules,
        to: RoomId,
        hero_at: impl FnOnce(&Stage) -> Point,
    ) -> Stage {
        if let Some(saved) = self.visited.get_mut(&self.room) {
            saved.pickups.clone_from(&scene.pickups);
            if scene.stage.has_puzzle {
                self.marks.insert(self.room, scene.stage.marks);
            }
            // Until `start_room`, the scene has no enemies and the saved list is still right.
            if !matches!(
                self.transition,
                RoomTransition::Scrolling { .. }
                    | RoomTransition::Entering { .. }
                    | RoomTransition::FadingIn { .. }
            ) {
                let own = scene.enemies.iter().filter(|enemy| !enemy.is_minion);
                saved.enemies = own.map(|enemy| (enemy.kind, enemy.home)).collect();
            }
        }
        let mut stage = self.stage_of(to);
        let saved = self.visited.entry(to).or_insert_with(|| SavedRoom {
            pickups: Pickup::all_on(&stage, rules),
            enemies: enemies_of(&self.map, to),
        });
        self.room = to;
        self.room_ticks = 0;
        let position = hero_at(&stage);
        stage.entry = position;
        let (wiring, marks, weights) = (&self.map.wiring, stage.marks, CellSet::EMPTY);
        puzzles::show_signals(
            &mut stage,
            Circuit { wiring, room: to, marks, weights, saved: &self.marks },
        );
        scene.change_stage(stage, saved.pickups.clone(), position).0
    }

    fn start_room(&mut self, scene: &mut Scene, rules: &Rules) {
        self.prepare_room(scene, rules);
        for &(kind, home) in &self.visited[&self.room].enemies {
            scene.spawn(rules, kind, home);
        }
        self.transition = RoomTransition::Playing;
    }

    fn stage_of(&self, room: RoomId) -> Stage {
        let marks = self.marks.get(&room).copied().unwrap_or_default();
        let mut stage =
            Stage::new(Place::Room(room), self.map.rooms[&room].clone()).with_marks(marks);
        for side in Direction::ALL {
            stage.set_door(side, self.is_open(room, side));
        }
        stage
    }
}

fn half_fade(rules: &Rules) -> Timer {
    Timer::new(rules.tables.modes.dungeon.half_fade_ticks())
}

fn enemies_of(map: &Dungeon, room: RoomId) -> Vec<(KindId, CellPos)> {
    let enemy = |(pos, cell): (CellPos, &Cell)| match *cell {
        Cell::Enemy(kind) => Some((kind, pos)),
        _ => None,
    };
    map.rooms[&room].cells.iter().filter_map(enemy).collect()
}

/// Where the hero is placed after taking the stairs from a room, or after a start or a jump.
pub(crate) fn arrival_position(stage: &Stage, by_stairs_from: Option<RoomId>) -> Point {
    let find = |cell| stage.room.find(cell).next();
    let by_stairs =
        by_stairs_from.and_then(|from| find(Cell::Landing).or(find(Cell::Stairs(from))));
    let marked = by_stairs.or(find(Cell::Start)).or(find(Cell::Landing));
    let sides = [Direction::Down, Direction::Left, Direction::Right, Direction::Up];
    match (marked, sides.into_iter().find(|&side| stage.room.door(side).is_some())) {
        (None, Some(side)) => Doorway(side).threshold(),
        _ => {
            let stairs = stage.room.cells.iter().find(|(_, cell)| matches!(cell, Cell::Stairs(_)));
            let near = marked.or(stairs.map(|(pos, _)| pos)).unwrap_or(DEFAULT_START);
            stage.nearest_floor(near).corner()
        }
    }
}
