//! Builds a game from a few lines of text, through the ordinary loaders and the shipped tables.
//! Its survival lacks survival's own tables, as a run from release 0.1.0 does. `training_ground` has them.

use std::collections::BTreeMap;

use super::*;
use crate::adventure::data::Doorway;
use crate::content::Pack;
use crate::replay::Content;

/// `?` and `!` stand for the cells that a test names itself.
fn cell(symbol: char, own: &[&'static str]) -> &'static str {
    match symbol {
        '?' => own[0],
        '!' => own[1],
        '.' => "floor",
        '@' => "start",
        'W' => "wall",
        '#' => "block",
        '~' => "water",
        'F' => "fire",
        'P' => "push_block",
        'o' => "spawn",
        'X' => "exit",
        '$' => "rupee_barrier",
        '=' => "key_barrier",
        '_' => "pit",
        'c' => "crate",
        'u' => "pot",
        '|' => "post",
        's' => "switch:a",
        'p' => "plate:a",
        't' => "torch:a",
        'g' => "gate:a",
        'G' => "gate:!a",
        other => panic!("no cell is drawn as {other}"),
    }
}

type Cells = Vec<Vec<&'static str>>;

fn cells(picture: &str, own: &[&'static str]) -> Cells {
    let row = |row: &str| row.chars().map(|symbol| cell(symbol, own)).collect();
    picture.split_whitespace().map(row).collect()
}

fn csv(cells: &Cells) -> String {
    cells.iter().map(|row| row.join(",") + "\n").collect()
}

pub struct TestRoom(Cells);

/// A dungeon room with the picture at the top left of its floor, so its first cell is at (32, 32).
pub fn room(picture: &str, own: &[&'static str]) -> TestRoom {
    let mut room = vec![vec!["wall"; 16]; 11];
    for row in &mut room[2..9] {
        row[2..14].fill("floor");
    }
    for (row, drawn) in room[2..].iter_mut().zip(cells(picture, own)) {
        row[2..2 + drawn.len()].copy_from_slice(&drawn);
    }
    TestRoom(room)
}

impl TestRoom {
    pub fn door(mut self, side: Direction, kind: &'static str) -> Self {
        for pos in Doorway(side).area().cell_positions() {
            self.0[pos.row as usize][pos.column as usize] = kind;
        }
        self
    }

    pub fn csv(&self) -> String {
        csv(&self.0)
    }

    /// Plays it with doors that lead back into it.
    pub fn off_map(self) -> Scenario {
        let notes = "version = 1\n[rooms.0-0]\noff_map = true".into();
        let files = [
            ("maps/dungeon/0-0.csv".into(), self.csv()),
            ("maps/dungeon/rooms.toml".into(), notes),
        ];
        Scenario::load(Mode::Dungeon, files.into())
    }

    pub fn play(self) -> Scenario {
        Scenario::dungeon([("0-0", self)])
    }
}

pub struct Scenario {
    pub game: Adventure,
    /// Every event so far.
    pub log: Vec<Event>,
}

impl Scenario {
    fn load(mode: Mode, files: BTreeMap<String, String>) -> Self {
        let files = files.into_iter().chain(Tables::built_in().canonical.clone()).collect();
        Self::of_pack(&Pack::of_texts(files), mode, &Setup::default())
    }

    pub fn shipped(mode: Mode, setup: &Setup) -> Self {
        Self::of_pack(&Pack::built_in(), mode, setup)
    }

    pub fn of_pack(pack: &Pack, mode: Mode, setup: &Setup) -> Self {
        let content = Content::load(pack, mode).unwrap_or_else(|e| panic!("{e}"));
        Self { game: Adventure::new(content.adventure().unwrap(), mode, setup), log: Vec::new() }
    }

    pub fn dungeon<const N: usize>(rooms: [(&str, TestRoom); N]) -> Self {
        let files = rooms.map(|(id, room)| (format!("maps/dungeon/{id}.csv"), csv(&room.0)));
        Self::load(Mode::Dungeon, files.into())
    }

    /// Survival maps have no walls drawn round them, so their first cell is at (0, 0).
    pub fn survival(arena: &str, shop: &str, own: &[&'static str], waves: &str) -> Self {
        let files = [
            ("maps/survival/arena.csv", csv(&cells(arena, own))),
            ("maps/survival/shop.csv", csv(&cells(shop, own))),
            ("maps/survival/rooms.toml", String::new()),
            ("waves/default.txt", waves.into()),
        ];
        Self::load(Mode::Survival, files.map(|(path, text)| (path.into(), text)).into())
    }

    pub fn arena(picture: &str, waves: &str) -> Self {
        Self::survival(picture, "@X", &[], waves)
    }

    pub fn giving(mut self, items: &[Item]) -> Self {
        for &item in items {
            self.game.scene.hero.receive(item, &self.game.rules);
            self.game.scene.hero.inventory.select(item);
        }
        self
    }

    pub fn invincible(mut self) -> Self {
        self.game.rules.invincible = true;
        self
    }

    /// Half a heart short, so that the sword throws no beam.
    pub fn wounded(mut self) -> Self {
        self.game.scene.hero.health -= 1;
        self
    }

    pub fn facing(mut self, direction: Direction) -> Self {
        self.game.scene.hero.facing = direction;
        self
    }

    /// Makes every enemy appear at once, and freezes them.
    pub fn frozen(mut self) -> Self {
        for enemy in self.game.scene.enemies.iter_mut() {
            enemy.appearing = Timer::default();
        }
        self.game.scene.freeze = Timer::new(u16::MAX);
        self
    }

    pub fn step(&mut self, input: Input) -> &mut Self {
        if self.game.accepts(input) {
            self.game.step(input);
            self.log.extend(&self.game.scene.events);
        }
        self
    }

    pub fn hold(&mut self, input: Input, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.step(input);
        }
        self
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(Input::default(), ticks)
    }

    pub fn walk(&mut self, direction: Direction, ticks: u32) -> &mut Self {
        self.hold(Input::walk(direction), ticks)
    }

    pub fn swing(&mut self) -> &mut Self {
        self.step(Input::default().with_sword())
    }

    pub fn use_item(&mut self) -> &mut Self {
        self.step(Input::default().with_item())
    }

    pub fn order(&mut self, order: Order) -> &mut Self {
        self.step(Input::default().with_order(order))
    }

    /// Holds an input until `is_done`, and returns how many ticks that took.
    #[track_caller]
    pub fn hold_until(&mut self, input: Input, is_done: impl Fn(&Self) -> bool) -> u32 {
        for ticks in 0..5000 {
            if is_done(self) {
                return ticks;
            }
            self.step(input);
        }
        panic!("it never happened");
    }

    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) -> u32 {
        self.hold_until(Input::default(), is_done)
    }

    /// Walks out of the room, and waits until the player has control in the next.
    #[track_caller]
    pub fn leave(&mut self, direction: Direction) -> &mut Self {
        let is_playing =
            |s: &Self| matches!(s.game.dungeon().unwrap().transition, RoomTransition::Playing);
        self.hold_until(Input::walk(direction), |s| !is_playing(s));
        self.until(is_playing);
        self
    }

    pub fn kill_all(&mut self) -> &mut Self {
        self.game.scene.enemies.kill_where(|_| true);
        self.wait(1)
    }

    pub fn put_hero(&mut self, x: i32, y: i32) -> &mut Self {
        self.game.scene.hero.position = Point::pixels(x, y);
        self
    }

    pub fn scene(&self) -> &Scene {
        &self.game.scene
    }

    pub fn hero(&self) -> &Hero {
        &self.scene().hero
    }

    pub fn at(&self) -> (i32, i32) {
        self.hero().position.to_pixels()
    }

    pub fn place(&self) -> String {
        self.scene().stage.place.to_string()
    }

    pub fn enemy(&self) -> &Enemy {
        &self.scene().enemies[0]
    }

    pub fn enemy_at(&self) -> (i32, i32) {
        self.enemy().position().to_pixels()
    }

    pub fn rupees(&self) -> u16 {
        self.hero().inventory.rupees.count()
    }

    pub fn keys(&self) -> u16 {
        self.hero().inventory.keys.count()
    }

    pub fn bombs(&self) -> u16 {
        self.hero().inventory.bombs.count()
    }

    pub fn shots(&self, weapon: Weapon) -> Vec<&Shot> {
        self.scene().shots.iter().filter(|shot| shot.weapon == weapon).collect()
    }

    pub fn count(&self, event: Event) -> usize {
        self.log.iter().filter(|&&seen| seen == event).count()
    }
}
