//! Survival's moves: diagonals, the dash, the held swing, the next item and the magnet.

use super::training_ground::MIDDLE;
use super::*;

#[test]
fn the_hero_walks_as_fast_diagonally_as_straight_and_faces_the_first_direction() {
    assert_eq!(Scenario::training(&[]).walk(Right, 40).at(), (300, 160));
    let mut s = Scenario::training(&[]);
    s.hold(Input::walk(Up).strafing(Right), 40);
    assert_eq!((s.at(), s.hero().facing), ((282, 117), Up));
}

#[test]
fn a_diagonal_into_a_wall_slides_along_it_at_full_speed() {
    let mut s = Scenario::training(&[]);
    s.put_hero(0, 160).hold(Input::walk(Left).strafing(Down), 40);
    assert_eq!(s.at(), (0, 220));
}

#[test]
fn a_dash_crosses_two_tiles_unhurt_and_then_cools_down_for_a_second() {
    let dash = Input::default().with_dash();
    let mut s = Scenario::training(&[]);
    s.place_enemy("thorn", 1, 0);
    s.step(dash).wait(20);
    assert_eq!((s.at(), s.hits_taken()), ((273, 160), 0));
    assert_eq!(21 + s.hold_until(dash, |s| s.count(Event::Dashed) == 2), 61);
}

#[test]
fn a_dash_stops_at_a_wall_and_interrupts_a_swing() {
    let mut s = Scenario::training(&[]);
    s.put_hero(10, 160).swing().step(Input::walk(Left).with_dash()).wait(20);
    assert_eq!(s.at(), (0, 160));
}

#[test]
fn the_dungeon_has_no_dash_or_diagonals() {
    let mut s = room("@", &[]).play();
    s.hold(Input::walk(Right).strafing(Down).with_dash(), 10);
    assert_eq!((s.at(), s.count(Event::Dashed)), ((47, 32), 0));
    assert!(!s.game.repeats_held_sword());
}

#[test]
fn a_held_sword_key_swings_without_a_gap_and_a_tap_swings_once() {
    let swings = |held_ticks: u32| {
        let mut s = Scenario::training(&[]);
        for tick in 0..80 {
            let sword = tick == 0 || (tick < held_ticks && s.game.repeats_held_sword());
            s.step(Input { sword, ..Input::default() });
        }
        s.count(Event::Swung(Item::Sword))
    };
    assert_eq!([swings(14), swings(80)], [1, 5]);
}

#[test]
fn the_hero_keeps_facing_one_way_and_walks_slowly_during_a_swing() {
    let mut s = Scenario::training(&[]);
    s.swing().walk(Left, 10);
    assert_eq!((s.at(), s.hero().facing), ((231, 160), Right));
}

#[test]
fn the_next_item_goes_through_the_slots_and_wraps() {
    let mut s = Scenario::training(&[]).giving(&[Item::Laser, Item::Boomerang]);
    let selected = [(); 3].map(|()| {
        let next = s.hero().inventory.next_item().unwrap();
        s.order(Order::Select(next)).hero().inventory.selected().unwrap()
    });
    assert_eq!(selected, [Item::Bombs, Item::Laser, Item::Boomerang]);
}

fn drop_at(s: &mut Scenario, item: Item, columns: i32) {
    items::drop_item(item, MIDDLE.offset(columns, 0).corner(), &mut s.game.scene, &s.game.rules);
}

#[test]
fn the_magnet_takes_near_loot_that_the_hero_can_use() {
    let mut s = Scenario::training(&[]);
    s.game.scene.hero.health += 1;
    for (item, columns) in [(Item::Rupee, 1), (Item::Heart, -1), (Item::FiveRupees, 4)] {
        drop_at(&mut s, item, columns);
    }
    s.wait(60);
    let left: Vec<_> = s.scene().pickups.iter().map(|pickup| pickup.item).collect();
    assert_eq!(left, [Item::Heart, Item::FiveRupees]);
}

#[test]
fn all_loot_comes_to_the_hero_when_a_fight_ends() {
    let mut s = Scenario::run_of("D,straw:1", &Setup::default());
    drop_at(&mut s, Item::FiveRupees, 14);
    s.win_fight();
    s.wait_for_offer();
    assert_eq!((s.count(Event::Collected(Item::FiveRupees)), s.scene().pickups.len()), (1, 0));
}

#[test]
fn a_weapon_that_cannot_fire_says_why() {
    let reason = |items: &[Item]| {
        let mut s = Scenario::training(&[]).giving(items);
        s.game.scene.hero.inventory.rupees.set(0);
        s.game.scene.hero.inventory.bombs.set(0);
        s.use_item().log.last().copied()
    };
    let refused = |reason| Some(Event::Refused(reason));
    assert_eq!(reason(&[]), refused(DenyReason::NoItem));
    assert_eq!(reason(&[Item::Bow]), refused(DenyReason::NoArrows));
    assert_eq!(reason(&[Item::Arrows, Item::Bow]), refused(DenyReason::NoRupeeForArrow));
    assert_eq!(reason(&[Item::BombLauncher]), refused(DenyReason::NoBombs));
}

#[test]
fn the_clock_holds_enemy_shots_and_marks() {
    let mut s = Scenario::training(&[]).giving(&[Item::Clock]);
    s.place_enemy("mortoad", 4, 0);
    s.until(|s| !s.scene().hazards.is_empty());
    let from = s.hero().centre() + Point::pixels(30, 0);
    s.game.scene.shots.push(Shot::new(&s.game.rules, Weapon::Fireball, from, Point::pixels(-1, 0)));
    s.use_item().wait(500);
    assert_eq!((s.shots(Weapon::Fireball)[0].centre, s.hits_taken()), (from, 0));
    assert_eq!(s.scene().hazards.len(), 1);
    assert!(s.wait(130).hits_taken() > 0);
}
