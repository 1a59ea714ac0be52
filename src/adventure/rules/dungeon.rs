//! The dungeon and the dark: moving the scene from room to room, and saving the state of each.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Event, Hero, HeroState, Pickup, Place, Rules, Scene, Stage, items};
use crate::adventure::data::{Cell, DoorKind, Doorway, Dungeon, KindId, ShutterTrigger};
use crate::base::{CellPos, Direction, Input, Length, Point, RoomId, Setup, Ticks, Timer};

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
}

/// A room as the hero left it.
#[derive(Clone, Debug)]
struct SavedRoom {
    pickups: Vec<Pickup>,
    enemies: Vec<(KindId, CellPos)>,
}

#[derive(Clone, Debug)]
pub(crate) struct DungeonState {
    pub map: Arc<Dungeon>,
    pub room: RoomId,
    pub transition: RoomTransition,
    /// How long the hero has been in this room.
    pub room_ticks: Ticks,
    pub revivals: u32,
    /// Every visited room. The entry for the current room is as the hero found it.
    visited: BTreeMap<RoomId, SavedRoom>,
    pub(super) opened: BTreeSet<(RoomId, Direction)>,
}

impl DungeonState {
    pub(super) fn begin(
        map: Arc<Dungeon>,
        rules: &Rules,
        setup: &Setup,
        hero: Hero,
    ) -> (Self, Scene) {
        let room = setup.room.filter(|room| map.rooms.contains_key(room)).unwrap_or(map.entrance);
        let open_doors = setup.progress.iter().flat_map(|progress| &progress.open_doors);
        let mut dungeon = Self {
            map,
            room,
            transition: RoomTransition::Playing,
            room_ticks: 0,
            revivals: 0,
            visited: BTreeMap::new(),
            opened: open_doors.copied().collect(),
        };
        let mut scene = Scene::new(dungeon.stage_of(room), hero, setup.seed);
        dungeon.jump(&mut scene, rules, room);
        (dungeon, scene)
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
        scene.step(rules, input);
        self.room_ticks += 1;
        for index in 0..scene.events.len() {
            if let Event::Unlocked(side) | Event::BlownOpen(side) = scene.events[index] {
                self.open_both_sides(scene, side);
            }
        }
        self.update_puzzles(scene);

        let hero = &scene.hero;
        let fade =
            |to, by_stairs| RoomTransition::FadingOut { to, by_stairs, timer: half_fade(rules) };
        if hero.health == 0 {
            // A dead hero does not change rooms.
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
        if !matches!(self.map.rooms[&room].door(door), Some(DoorKind::Shutter(_))) {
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
            // Until `start_room`, the scene has no enemies and the saved list is still right.
            if matches!(self.transition, RoomTransition::Playing | RoomTransition::FadingOut { .. })
            {
                saved.enemies =
                    scene.enemies.iter().map(|enemy| (enemy.kind, enemy.home)).collect();
            }
        }
        let stage = self.stage_of(to);
        let saved = self.visited.entry(to).or_insert_with(|| SavedRoom {
            pickups: Pickup::all_on(&stage, rules),
            enemies: enemies_of(&self.map, to),
        });
        self.room = to;
        self.room_ticks = 0;
        let position = hero_at(&stage);
        scene.change_stage(stage, saved.pickups.clone(), position).0
    }

    fn start_room(&mut self, scene: &mut Scene, rules: &Rules) {
        for &(kind, home) in &self.visited[&self.room].enemies {
            scene.spawn(rules, kind, home);
        }
        self.transition = RoomTransition::Playing;
    }

    fn stage_of(&self, room: RoomId) -> Stage {
        let mut stage = Stage::new(Place::Room(room), self.map.rooms[&room].clone());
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
