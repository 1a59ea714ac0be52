use super::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Effect {
    Deals(u16),
    Dies,
    Stunned,
    Flinches,
    Nothing,
}
use Effect::{Deals, Dies, Flinches, Nothing, Stunned};

const HIGH_HEALTH: u16 = 100;
const ARCHERY: [Item; 2] = [Item::FiveRupees, Item::Arrows];

/// What the first hit of a weapon does to an enemy that is `(x, y)` cells away.
fn first_hit(items: &[Item], (x, y): (i32, i32), is_sword: bool, kind: &str) -> Effect {
    let mut s = room(". . . @", &[]).play().giving(&ARCHERY).giving(items).facing(Right);
    // Wall Masters stand in the open only in survival.
    let mut rules = s.game.rules.clone();
    if kind == "wallmaster" {
        rules.mode = Mode::Survival;
    }
    let id = rules.tables.enemies.find(kind).unwrap();
    s.game.scene.spawn(&rules, id, CellPos::new(2 + x, 5 + y));
    s = s.frozen();
    s.game.scene.enemies[0].health = s.enemy().health.map(|_| HIGH_HEALTH);
    s.step(Input { sword: is_sword, item: !is_sword, ..Input::default() });
    let walk = (items == [Item::Star]).then_some(Right);
    for _ in 0..150 {
        let Some(enemy) = s.scene().enemies.first() else { return Dies };
        match enemy.health {
            Some(health @ ..HIGH_HEALTH) => return Deals(HIGH_HEALTH - health),
            None if enemy.pose() == Pose::Flinching => return Flinches,
            _ if enemy.stun.is_running() => return Stunned,
            _ => s.step(Input { walk, ..Input::default() }),
        };
    }
    Nothing
}

#[test]
fn every_weapon_meets_every_enemy() {
    use Item::*;
    let kinds = "stalfos keese gel goriya wallmaster aquamentus fygar trap old_man".split(' ');
    assert_eq!(kinds.clone().count(), Tables::built_in().enemies.names().count());
    let dealing = |damage| [vec![Deals(damage); 7], vec![Nothing, Flinches]].concat();
    let boomerang =
        vec![Stunned, Dies, Dies, Stunned, Stunned, Nothing, Deals(1), Nothing, Flinches];
    let (beside, far, diagonal) = ((1, 0), (3, 0), (2, 2));
    let weapons: [(&[Item], _, _, _); 18] = [
        (&[Sword], beside, true, dealing(1)),
        (&[WhiteSword], beside, true, dealing(2)),
        (&[MagicSword], beside, true, dealing(4)),
        (&[Sword], far, true, dealing(1)),
        (&[WhiteSword], far, true, dealing(2)),
        (&[MagicSword], far, true, dealing(4)),
        (&[Bow], far, false, dealing(2)),
        (&[Bow, SilverArrow], far, false, dealing(4)),
        (&[Firebow], far, false, dealing(2)),
        (&[Firebow], (6, 2), false, dealing(1)),
        (&[Bombs], (2, 0), false, dealing(4)),
        (&[BombLauncher], far, false, dealing(4)),
        (&[AlchemyCoin], diagonal, false, dealing(1)),
        (&[Laser], far, false, dealing(5)),
        (&[Boomerang], far, false, boomerang.clone()),
        (&[WorldBoomerang], far, false, boomerang),
        (&[Star], far, false, [vec![Dies; 7], vec![Nothing; 2]].concat()),
        (&[Bait], beside, false, vec![Nothing; 9]),
    ];
    for (items, place, is_sword, expected) in weapons {
        let effects = kinds.clone().map(|kind| first_hit(items, place, is_sword, kind));
        assert_eq!(effects.collect::<Vec<_>>(), expected, "{items:?} at {place:?}");
    }
}

fn armed_room(picture: &str, own: &[&'static str], item: Item) -> Scenario {
    room(picture, own).play().giving(&[item]).facing(Right).frozen()
}

#[test]
fn the_boomerang_flies_64_pixels_and_follows_the_hero_back() {
    let mut s = armed_room("@", &[], Item::Boomerang);
    s.use_item().until(|s| s.scene().shots[0].flight == Flight::Returning);
    assert_eq!(s.scene().shots[0].centre.manhattan_distance(s.hero().centre()), px(64));
    assert_eq!(s.use_item().scene().shots.len(), 1);
    s.put_hero(192, 128).until(|s| s.scene().shots.is_empty());
    assert_eq!(s.use_item().scene().shots.len(), 1);
}

#[test]
fn the_boomerang_stuns_for_160_ticks_and_the_stunned_are_harmless() {
    let mut s = room("@..?", &["stalfos"]).play().giving(&[Item::Boomerang]).facing(Right);
    s.wait(30).use_item().until(|s| s.enemy().stun.is_running());
    s.until(|s| s.enemy().stun.left() < 160);
    let (x, y) = s.enemy_at();
    s.game.scene.shots.clear();
    assert_eq!(s.put_hero(x, y).until(|s| s.hero().health < 6), 159);
}

#[test]
fn the_boomerang_fetches_a_drop_from_over_water() {
    let mut s = armed_room("@~~.", &[], Item::Boomerang);
    let dropped = PickupState::Dropped(Timer::new(500));
    s.game.scene.pickups.push(Pickup::new(Item::FiveRupees, CellPos::new(5, 2).corner(), dropped));
    assert_eq!(s.use_item().wait(60).rupees(), 5);
}

#[test]
fn the_boomerang_is_not_lost_by_leaving_the_room() {
    let rooms = [
        ("0-0", room(". . . ...........@", &[]).door(Right, "door")),
        ("0-1", room(".", &[]).door(Left, "door")),
    ];
    let mut s = Scenario::dungeon(rooms).giving(&[Item::Boomerang]).facing(Left);
    assert_eq!(s.use_item().leave(Right).use_item().shots(Weapon::Boomerang).len(), 1);
}

#[test]
fn an_arrow_costs_a_rupee_and_flies_4_pixels_a_tick_over_water_and_blocks() {
    let mut s = armed_room("@~#", &[], Item::Bow);
    assert!(s.use_item().scene().shots.is_empty() && s.hero().is_free());
    let mut s = s.giving(&[Item::Rupee]);
    assert_eq!((s.use_item().wait(19).scene().shots[0].centre.x, s.rupees()), (px(40 + 80), 0));
    assert!(s.wait(30).scene().shots.is_empty(), "the wall stops it");
}

#[test]
fn in_survival_a_bow_needs_arrows_but_a_firebow_brings_its_own() {
    let shots = |items: &[Item]| {
        let mut s = Scenario::arena("@....o", "D,gel:1").giving(items).facing(Right);
        s.use_item().scene().shots.len()
    };
    assert_eq!(shots(&[Item::Bow]), 0);
    assert_eq!([shots(&[Item::Bow, Item::Arrows]), shots(&[Item::Firebow])], [1, 3]);
}

#[test]
fn a_bomb_lies_a_tile_ahead_for_48_ticks_and_hurts_all_but_the_hero_within_24_pixels() {
    let mut s = armed_room(". . ..@.? . . ...?", &["goriya"], Item::Bombs);
    assert_eq!((s.use_item().scene().shots[0].centre.to_pixels(), s.bombs()), ((88, 72), 7));
    assert_eq!(1 + s.until(|s| s.scene().enemies.len() == 1), 48);
    assert_eq!((s.wait(9).enemy().health, s.enemy_at(), s.hero().health), (Some(3), (80, 112), 6));
}

#[test]
fn the_firebow_takes_the_bows_slot_and_fires_a_v_for_one_rupee() {
    let mut s = armed_room(". . . @", &[], Item::Bow).giving(&[Item::FiveRupees, Item::Firebow]);
    assert_eq!(s.hero().inventory.slots()[2], Some(Item::Firebow));
    let shots = s.use_item().scene().shots.iter();
    let fired: Vec<_> =
        shots.map(|shot| (shot.weapon, shot.velocity.y.subpixels().signum())).collect();
    assert_eq!(fired, vec![(Weapon::Arrow, 0), (Weapon::Flame, -1), (Weapon::Flame, 1)]);
    assert_eq!(s.rupees(), 4);
}

#[test]
fn the_launcher_spends_a_bomb_that_flies_3_pixels_a_tick_and_bursts_on_a_wall() {
    let mut s = armed_room("@", &[], Item::BombLauncher);
    assert_eq!((s.use_item().wait(9).scene().shots[0].centre.x, s.bombs()), (px(70), 3));
    s.until(|s| !s.shots(Weapon::Blast).is_empty());
    assert!((224..227).contains(&s.scene().shots[0].centre.x.pixels()));
}

#[test]
fn two_coins_bounce_four_times_each_and_a_hit_earns_a_rupee() {
    let mut s = armed_room(". . . @", &[], Item::AlchemyCoin);
    let coins: Vec<_> =
        s.use_item().scene().shots.iter().map(|shot| shot.velocity.to_pixels()).collect();
    assert_eq!(coins, [(2, -3), (2, 2)]);
    s.until(|s| s.scene().shots.is_empty());
    assert_eq!(s.count(Event::Bounced), 8);

    let mut s = armed_room(". ..? . @ . ..?", &["gel"], Item::AlchemyCoin);
    assert_eq!((s.use_item().wait(30).rupees(), s.scene().kills), (2, 2));
}

#[test]
fn the_world_boomerang_leaves_one_edge_and_comes_back_from_the_other_through_everything() {
    for (facing, picture) in [(Right, ". . . ?W.@.W?"), (Down, "? W . @ . W ?")] {
        let mut s = armed_room(picture, &["gel"], Item::WorldBoomerang).facing(facing);
        s.use_item().until(|s| s.scene().shots[0].flight == Flight::Returning);
        let (x, y) = s.scene().shots[0].centre.to_pixels();
        assert!(x.min(y) < 8 && s.scene().kills == 1, "{x}, {y}");
        s.until(|s| s.scene().shots.is_empty());
        assert_eq!(s.scene().kills, 2);
    }
}

#[test]
fn the_laser_is_28_pixels_wide_reaches_the_edge_and_repeats_for_2_seconds_once() {
    let mut s = armed_room(". . . @.W........? . .....?", &["aquamentus"], Item::Laser);
    for enemy in s.game.scene.enemies.iter_mut() {
        enemy.health = Some(HIGH_HEALTH);
    }
    let beam = *s.use_item().shots(Weapon::Laser)[0];
    assert_eq!(s.scene().shot_bounds(&beam, &s.game.rules).size().to_pixels(), (216, 28));
    assert_eq!(1 + s.until(|s| s.scene().shots.is_empty()), 120);
    assert_eq!(s.enemy().health, Some(HIGH_HEALTH - 4 * 5));
    assert!(!s.hero().inventory.has(Item::Laser));
}

#[test]
fn bait_draws_enemies_from_afar_for_8_bites_or_15_seconds() {
    let s = room("@ . . . . . ...........?", &["gel"]).play();
    let mut s = s.giving(&[Item::Bait]).facing(Right).invincible();
    s.put_hero(160, 64).use_item().put_hero(32, 32).until(|s| s.scene().shots.is_empty());
    assert_eq!(s.log.iter().filter(|event| matches!(event, Event::Bitten(_))).count(), 8);
    let mut alone = armed_room("@", &[], Item::Bait);
    assert_eq!(1 + alone.use_item().until(|s| s.scene().shots.is_empty()), 900);
}

#[test]
fn the_clock_freezes_every_enemy_for_10_seconds() {
    let mut s = room("@ . . ......?", &["stalfos"]).play().giving(&[Item::Clock]);
    let frozen_at = s.wait(40).use_item().enemy().position();
    assert_eq!(1 + s.until(|s| s.enemy().position() != frozen_at), 600);
}

#[test]
fn the_star_shields_the_hero_for_10_seconds_and_warns_before_it_ends() {
    let mut s = room("?..@", &["trap"]).play().giving(&[Item::Star]);
    assert_eq!(s.use_item().until(|s| s.count(Event::StarFading) == 1), 480);
    assert_eq!((s.until(|s| !s.hero().kills_by_touch()), s.hero().health >= 4), (120, true));
    assert!(s.count(Event::HeroHurt) <= 1 && s.count(Event::Charged) > 1);
}

#[test]
fn the_upgrades_double_the_heros_bombs_and_wallet_and_raise_the_value_of_rupees() {
    let plenty = [[Item::FiveRupees; 200], [Item::Bombs; 200]].concat();
    let s = armed_room("@", &[], Item::BombUpgrade).giving(&[Item::WalletUpgrade]).giving(&plenty);
    assert_eq!((s.bombs(), s.rupees()), (16, 510));
    let s = armed_room("@", &[], Item::RupeeUpgrade).giving(&[Item::Rupee]);
    assert_eq!((s.rupees(), s.giving(&[Item::FiveRupees]).rupees()), (3, 13));
}

#[test]
fn the_hero_holds_two_one_use_items_and_leaves_a_third_lying() {
    let mut s = armed_room("@?", &["star"], Item::Bait).giving(&[Item::Laser]);
    assert_eq!(s.walk(Right, 10).scene().pickups.len(), 1);
    assert!(s.use_item().wait(1).hero().inventory.has(Item::Star));
}
