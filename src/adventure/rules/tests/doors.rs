use super::scenario::TestRoom;
use super::*;

/// The hero is two tiles from the east door.
const NEAR_EAST: &str = ". . . .........@";

fn pair(west: TestRoom, east: TestRoom, [west_door, east_door]: [&'static str; 2]) -> Scenario {
    Scenario::dungeon([("0-0", west.door(Right, west_door)), ("0-1", east.door(Left, east_door))])
}

fn empty_pair(door: &'static str) -> Scenario {
    pair(room(NEAR_EAST, &[]), room(".", &[]), [door; 2])
}

#[test]
fn rooms_scroll_into_one_another_in_about_a_second() {
    let mut s = empty_pair("door");
    s.hold_until(Input::walk(Right), |s| s.place() == "0-1");
    let ticks =
        s.until(|s| matches!(s.game.dungeon().unwrap().transition, RoomTransition::Playing));
    assert!((50..80).contains(&ticks), "{ticks}");
    assert_eq!(s.at(), (32, 80));
}

#[test]
fn a_near_miss_at_a_doorway_is_nudged_through() {
    for (x, y, direction) in [(110, 48, Up), (130, 48, Up), (176, 70, Right), (176, 90, Right)] {
        let mut s = Scenario::dungeon([
            ("1-0", room("@", &[]).door(Up, "door").door(Right, "door")),
            ("0-0", room(".", &[]).door(Down, "door")),
            ("1-1", room(".", &[]).door(Left, "door")),
        ]);
        assert_ne!(s.put_hero(x, y).walk(direction, 70).place(), "1-0", "{x}, {y}");
    }
}

#[test]
fn a_lock_takes_one_key_and_opens_from_both_sides() {
    let mut s = empty_pair("door_locked");
    assert_eq!(s.walk(Right, 100).at(), (208, 80));
    assert_eq!(s.count(Event::Refused(DenyReason::NoKey)), 1);
    let mut s = s.giving(&[Item::Key, Item::Key]);
    s.wait(1).leave(Right).leave(Left);
    assert_eq!((s.place(), s.keys()), ("0-0".into(), 1));
}

#[test]
fn a_bomb_opens_a_bombable_wall_from_both_sides_but_not_a_lock() {
    let mut s = empty_pair("door_bombable");
    assert_eq!(s.walk(Right, 100).at(), (208, 80));
    s.use_item().wait(50).leave(Right).leave(Left);
    assert_eq!(s.count(Event::BlownOpen(Right)), 1);

    let mut locked = empty_pair("door_locked");
    assert_eq!(locked.walk(Right, 100).use_item().wait(50).walk(Right, 100).place(), "0-0");
}

#[test]
fn a_shutter_closes_behind_the_hero_opens_on_clearing_and_stays_open() {
    let guarded = room("..........W? ..........WW", &["gel"]);
    let mut s = pair(room(NEAR_EAST, &[]), guarded, ["door", "door_shutter"]);
    assert_eq!(s.leave(Right).count(Event::ShutterClosed(Left)), 1);
    assert_eq!(s.walk(Left, 60).at(), (32, 80));
    s.kill_all().leave(Left).leave(Right);
    assert!(s.scene().stage.is_open(Left) && s.count(Event::ShutterClosed(Left)) == 1);
}

#[test]
fn a_block_moves_one_tile_once_after_17_ticks_and_resets_when_the_hero_leaves() {
    let mut s = pair(room(". . . ...@P", &[]), room(".", &[]), ["door"; 2]);
    let block = |s: &Scenario| s.scene().stage.blocks[0].position.to_pixels();
    assert_eq!(s.hold_until(Input::walk(Right), |s| s.count(Event::BlockPushed) == 1), 17);
    assert_eq!((block(s.walk(Right, 200)), s.at()), ((112, 80), (96, 80)));
    s.put_hero(192, 80).leave(Right).leave(Left);
    assert_eq!(block(&s), (96, 80));
}

#[test]
fn a_block_will_not_move_onto_a_solid_an_item_or_an_enemy() {
    for thing in ["block", "water", "key", "old_man"] {
        let mut s = room("@P?", &[thing]).play();
        assert_eq!(s.walk(Right, 60).count(Event::BlockPushed), 0, "{thing}");
    }
}

#[test]
fn once_the_room_is_clear_pushing_the_block_opens_the_shutter() {
    let puzzle = room("?W WW . ...@!", &["gel", "push_block:on_clear"]);
    let mut s = pair(puzzle, room(".", &[]), ["door_shutter:on_push", "door"]);
    assert_eq!(s.walk(Right, 60).count(Event::BlockPushed), 0);
    assert!(!s.kill_all().wait(60).scene().stage.is_open(Right));
    assert!(s.walk(Right, 40).scene().stage.is_open(Right));
}

#[test]
fn the_dead_stay_dead_items_wait_and_a_reward_is_given_once() {
    let enemy_room = room("..........W? ..........WW . ..!", &["gel", "key:on_clear"]);
    let mut s = pair(room(NEAR_EAST, &[]), enemy_room, ["door"; 2]);
    assert_eq!(s.leave(Right).walk(Right, 40).keys(), 0, "the key is not there yet");
    assert_eq!(s.leave(Left).leave(Right).scene().enemies.len(), 1);
    s.kill_all().leave(Left).leave(Right);
    assert!(s.scene().enemies.is_empty());
    assert_eq!(s.walk(Right, 40).leave(Left).leave(Right).walk(Right, 40).keys(), 1);
}

#[test]
fn reviving_returns_the_hero_to_the_entrance_with_three_hearts_keeps_items_and_restores_enemies() {
    let enemy_room = room("..........W? ..........WW . ..!", &["gel", "key:on_clear"]);
    let mut s = pair(room(NEAR_EAST, &[]), enemy_room, ["door"; 2]).giving(&[Item::HeartContainer]);
    s.leave(Right).kill_all().walk(Right, 40).game.scene.hero.health = 0;
    let ticks = s.game.ticks;
    assert_eq!((s.wait(9).game.outcome(), s.game.ticks), (Outcome::Lost, ticks));
    s.order(Order::Revive);
    assert_eq!(s.place(), "0-0");
    assert_eq!((s.hero().health, s.keys(), s.game.ticks), (6, 1, ticks + 1));
    assert_eq!((s.leave(Right).scene().enemies.len(), s.kill_all().scene().pickups.len()), (1, 0));
    assert_eq!(s.game.unranked_by(), None);
}

#[test]
fn the_basement_is_climbed_by_ladders_and_left_outside_the_diamond() {
    let setup = Setup { room: "0-1".parse().ok(), invincible: true, ..Setup::default() };
    let mut s = Scenario::shipped(Mode::Dungeon, &setup);
    assert_eq!(s.put_hero(112, 80).leave(Right).place(), "1-1");
    assert_eq!(s.walk(Down, 200).walk(Right, 30).walk(Up, 30).at().1, 128, "no walking on air");
    s.walk(Left, 30).leave(Up);
    assert_eq!((s.place(), s.at()), ("0-1".into(), (64, 96)));
}
