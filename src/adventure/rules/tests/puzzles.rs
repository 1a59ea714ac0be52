//! Each puzzle cell and tool, and quests. The hero starts at the top left of the floor, at (32, 32).

use super::*;
use crate::content::Pack;

fn facing_right(picture: &str, own: &[&'static str]) -> Scenario {
    room(picture, own).play().facing(Right)
}

fn is_open(s: &Scenario, column: i32, row: i32) -> bool {
    s.scene().stage.terrain(CellPos::new(column + 2, row + 2)) == Terrain::Open
}

fn push(s: &mut Scenario, direction: Direction) -> &mut Scenario {
    let before = s.count(Event::BlockPushed);
    s.hold_until(Input::walk(direction), |s| s.count(Event::BlockPushed) > before);
    s.wait(20)
}

#[test]
fn the_sword_toggles_a_switch_once_a_swing_and_gates_follow_it() {
    let mut s = facing_right("@s.gG", &[]);
    assert_eq!([is_open(&s, 3, 0), is_open(&s, 4, 0)], [false, true]);
    s.swing().wait(30);
    assert_eq!([is_open(&s, 3, 0), is_open(&s, 4, 0)], [true, false]);
    s.swing().wait(30);
    assert_eq!([is_open(&s, 3, 0), is_open(&s, 4, 0)], [false, true]);
}

#[test]
fn each_weapon_strikes_a_switch_within_its_own_reach() {
    for (item, picture, is_struck) in [
        (Item::Sword, "@~s", false),
        (Item::Bombs, "@Ws", true),
        (Item::Bombs, "@~~s", false),
        (Item::Boomerang, "@~~~s", true),
        (Item::Boomerang, "@~~~~s", false),
        (Item::Bow, "@~~~#~~~~s", true),
        (Item::Bow, "@~~~W~~~~s", false),
        (Item::WorldBoomerang, "@~~~W~~~~s", true),
        (Item::Laser, "@~~s", false),
        (Item::Torch, "@s", false),
    ] {
        let mut s = facing_right(&format!("{picture} . . g"), &[]).giving(&[Item::Rupee, item]);
        if item == Item::Sword { s.swing() } else { s.use_item() }.wait(200);
        assert_eq!(is_open(&s, 0, 3), is_struck, "{item} at {picture}");
    }
}

#[test]
fn a_switch_does_not_move_if_that_would_shut_the_hero_in() {
    let mut s = facing_right("@.s GWW .WW WWW", &[]);
    s.use_item().wait(10).walk(Down, 22).wait(60);
    assert_eq!((s.scene().hero_cell(), is_open(&s, 0, 1)), (CellPos::new(2, 4), true));
    s.walk(Up, 30).walk(Right, 20).swing().wait(30);
    assert!(!is_open(&s, 0, 1));
}

#[test]
fn a_rising_gate_pushes_aside_a_hero_with_one_foot_on_it() {
    let mut s = facing_right("G@~s", &[]).giving(&[Item::Boomerang]);
    s.put_hero(44, 32).use_item().wait(60);
    assert_eq!((is_open(&s, 0, 0), s.at()), (false, (48, 32)));
}

#[test]
fn a_signal_lasts_and_reaches_other_rooms() {
    let first = room(". . . ..........@. ..........s.", &[]).door(Right, "door");
    let mut s = Scenario::dungeon([("0-0", first), ("0-1", room("g", &[]).door(Left, "door"))]);
    s.walk(Down, 1).put_hero(192, 80).swing().wait(30).leave(Right);
    assert!(is_open(&s, 0, 0));
    assert_ne!(s.leave(Left).scene().stage.switches_on, Default::default());
}

#[test]
fn a_plate_is_on_only_under_the_hero_or_a_block() {
    let mut s = facing_right("@p..g", &[]);
    assert!(is_open(s.walk(Right, 11), 4, 0));
    assert!(!is_open(s.walk(Right, 11), 4, 0));
    let mut s = facing_right("@cp.g", &[]);
    assert!(is_open(push(&mut s, Right), 4, 0));
    assert!(!is_open(push(&mut s, Right), 4, 0), "a crate moves again");
}

#[test]
fn a_shutter_needs_all_its_signals_at_once_and_then_stays_open() {
    let mut s =
        room("@cp !", &["", "plate:b"]).door(Up, "door_shutter:a+b").door(Down, "door").off_map();
    s.walk(Down, 11).walk(Up, 11).put_hero(32, 32);
    assert!(!push(&mut s, Right).scene().stage.is_open(Up));
    assert!(s.put_hero(32, 48).wait(1).put_hero(96, 96).wait(5).scene().stage.is_open(Up));
}

#[test]
fn every_torch_of_a_name_must_burn_to_show_an_item() {
    let mut s = facing_right("@t.? t", &["key:on_a"]).giving(&[Item::Torch]);
    s.use_item().wait(40);
    assert_eq!(
        (s.count(Event::TorchLit(Point::pixels(56, 40))), s.scene().pickups[0].is_free()),
        (1, false)
    );
    s.step(Input::walk(Down).with_item()).wait(40);
    assert_eq!(s.put_hero(80, 32).wait(1).keys(), 1);
}

#[test]
fn a_pit_costs_half_a_heart_and_returns_the_hero_to_the_door() {
    let rooms = [
        ("0-0", room(". . . ..........@", &[]).door(Right, "door")),
        ("0-1", room(". . . ..._", &[]).door(Left, "door")),
    ];
    let mut s = Scenario::dungeon(rooms);
    let door = s.leave(Right).at();
    s.hold_until(Input::walk(Right), |s| s.count(Event::Fell) == 1);
    s.until(|s| s.hero().is_free());
    assert_eq!((s.at(), s.hero().health), (door, 5));
}

#[test]
fn a_block_fills_a_pit_for_good_and_others_go_home() {
    let first = room("@c_. . . . .c", &[]).door(Right, "door");
    let mut s = Scenario::dungeon([("0-0", first), ("0-1", room(".", &[]).door(Left, "door"))]);
    push(&mut s, Right).put_hero(32, 96);
    push(&mut s, Right).put_hero(208, 80).leave(Right).leave(Left);
    assert_eq!([is_open(&s, 1, 0), is_open(&s, 2, 0), is_open(&s, 1, 4)], [true, true, false]);
    assert_eq!(s.put_hero(32, 32).walk(Right, 40).count(Event::Fell), 0);
}

#[test]
fn a_chest_opens_once_when_touched() {
    let mut s = facing_right("@?", &["chest:key"]);
    assert_eq!(s.walk(Right, 3).keys(), 1);
    assert_eq!((s.wait(2).walk(Right, 30).keys(), s.at()), (1, (32, 32)));
}

#[test]
fn pots_break_and_some_drop_something() {
    let mut s = facing_right("@uuuuuuuuuuu", &[]).wounded();
    assert_eq!(s.walk(Right, 20).at(), (32, 32));
    for _ in 0..11 {
        s.swing().wait(20).walk(Right, 12);
    }
    let drops = s.log.iter().filter(|event| matches!(event, Event::Collected(_))).count();
    assert!(s.at() == (208, 32) && (1..11).contains(&drops), "{drops}");
}

#[test]
fn the_boss_door_needs_its_own_key() {
    let mut s =
        room(".....@", &[]).door(Up, "door_boss").door(Down, "door").off_map().giving(&[Item::Key]);
    s.put_hero(120, 32).walk(Up, 20);
    assert_eq!(
        (s.scene().stage.is_open(Up), s.count(Event::Refused(DenyReason::NoBossKey))),
        (false, 1)
    );
    let mut s = s.giving(&[Item::BossKey]);
    assert_eq!((s.wait(1).walk(Up, 2).scene().stage.is_open(Up), s.keys()), (true, 1));
}

#[test]
fn a_barred_door_opens_for_good_from_behind() {
    let rooms = [
        ("0-0", room(". . . @", &[]).door(Right, "door_barred")),
        ("0-1", room(".", &[]).door(Left, "door")),
    ];
    let mut s = Scenario::dungeon(rooms);
    assert_eq!(s.walk(Right, 200).count(Event::Refused(DenyReason::Barred)), 1);
    s.order(Order::Jump("0-1".parse().unwrap())).leave(Left).leave(Right);
    assert_eq!(s.place(), "0-1");
}

#[test]
fn the_grapple_pulls_the_hero_over_gaps_to_a_post_a_chest_or_a_block() {
    for (picture, x) in [
        ("@_~_.|", 96),
        ("@___.?", 96),
        ("@___u#", 96),
        ("@___.c", 96),
        ("@_____.|", 128),
        ("@______.|", 32),
        ("@____|", 32),
        ("@___.F", 32),
        ("@_G_.| s", 32),
    ] {
        let mut s = facing_right(picture, &["chest:key"]).giving(&[Item::Grapple]);
        s.use_item().until(|s| s.hero().is_free());
        assert_eq!((s.at(), s.count(Event::Fell)), ((x, 32), 0), "{picture}");
    }
}

#[test]
fn the_grapple_stuns_an_enemy_across_the_room() {
    let mut s = facing_right("@.....?", &["stalfos"]).giving(&[Item::Grapple]).frozen();
    assert!(!s.enemy().stun.is_running());
    s.use_item().until(|s| s.hero().is_free());
    assert!(s.enemy().stun.is_running());
}

#[test]
fn a_hero_with_no_ammunition_is_given_some_only_near_a_switch() {
    for (picture, expected) in [("@..s", (4, 1)), ("@..#", (0, 0))] {
        let mut s = facing_right(picture, &[]).giving(&[Item::Bow]);
        s.game.scene.hero.inventory.bombs.set(0);
        s.wait(600);
        assert_eq!((s.bombs(), s.rupees()), expected, "{picture}");
    }
}

#[test]
fn a_quest_keeps_tools_and_hearts_and_is_won_in_its_last_dungeon() {
    let first = room("@?!", &["key", "triforce"]).csv();
    let pack = Pack::built_in()
        .with_file("pack.toml", "version = 1\ndungeons = [{ folder = 'one' }, { folder = 'two' }]")
        .with_file("maps/one/0-0.csv", &first)
        .with_file("maps/two/0-0.csv", &room(". @..!", &["", "triforce"]).csv());
    let mut s = Scenario::of_pack(&pack, Mode::Dungeon, &Setup::default());
    s = s.giving(&[Item::Bow, Item::HeartContainer, Item::Map, Item::BossKey]);
    s.hold_until(Input::walk(Right), |s| s.count(Event::NextFloor) == 1);
    let items: Vec<_> = s.hero().inventory.items().collect();
    assert_eq!((items, s.keys(), s.hero().max_health), (vec![Item::Sword, Item::Bow], 0, 8));
    assert_eq!((s.game.outcome(), s.at()), (Outcome::Running, (32, 48)));
    s.hold_until(Input::walk(Right), |s| s.game.outcome() == Outcome::Won);
}
