use super::*;

const HALL: &str = "@..........o ............ ............";

fn survival(s: &Scenario) -> &SurvivalState {
    s.game.survival().unwrap()
}

fn kinds(s: &Scenario) -> Vec<&str> {
    s.scene().enemies.iter().map(|enemy| s.game.rules.tables.enemies.name(enemy.kind)).collect()
}

#[test]
fn the_hero_starts_with_6_hearts_50_rupees_and_4_bombs_and_cannot_revive() {
    let mut s = Scenario::shipped(Mode::Survival, &Setup::default());
    assert_eq!(s.hero().health, 12);
    assert_eq!((s.rupees(), s.bombs(), s.hero().inventory.sword()), (50, 4, Item::Sword));
    s.game.scene.hero.health = 0;
    assert_eq!(s.order(Order::Revive).game.outcome(), Outcome::Lost);
}

#[test]
fn the_camera_centres_on_the_hero_and_stops_at_the_edges() {
    let mut s = Scenario::shipped(Mode::Survival, &Setup::default());
    assert_eq!(s.scene().viewport().centre(), s.hero().centre());
    assert_eq!(s.put_hero(32, 32).scene().viewport().min.to_pixels(), (0, 0));
    assert_eq!(s.put_hero(944, 496).scene().viewport().max, s.scene().stage.area().max);
}

#[test]
fn enemies_come_one_a_second_in_the_order_written() {
    let mut s = Scenario::arena(HALL, "D,keese:1,gel:2,keese:1").invincible();
    s.until(|s| s.scene().enemies.len() == 1);
    assert_eq!([2, 3, 4].map(|count| s.until(|s| s.scene().enemies.len() == count)), [60; 3]);
    assert_eq!(kinds(&s), ["keese", "gel", "gel", "keese"]);
}

#[test]
fn a_large_wave_is_out_in_20_seconds_but_only_10000_are_alive_at_once() {
    let mut s = Scenario::arena(HALL, "D,gel:500").invincible();
    s.until(|s| s.scene().enemies.len() == 1);
    assert_eq!(1 + s.until(|s| s.scene().enemies.len() == 500), 1200);

    let mut s = Scenario::arena(HALL, "D,gel:100000").invincible();
    assert_eq!(s.wait(240).scene().enemies.len(), 10_000);
    assert_eq!(survival(&s).enemies_left(s.scene(), &s.game.rules), 100_000);
}

#[test]
fn enemies_come_only_from_open_zones_and_never_near_the_hero() {
    let mut s = Scenario::arena("o@o.o...o$.o", "D,gel:200").invincible();
    s.until(|s| s.scene().enemies.len() == 200);
    let homes: BTreeSet<_> = s.scene().enemies.iter().map(|enemy| enemy.home.column).collect();
    assert_eq!(homes, [8].into());
}

#[test]
fn standing_on_the_only_spawn_point_does_not_stall_a_wave() {
    let mut s = Scenario::arena("@o......", "D,gel:1");
    s.until(|s| s.scene().enemies.len() == 1);
    assert!(!s.enemy().centre().is_within(px(48), s.hero().centre()));
}

#[test]
fn the_file_starts_over_with_counts_doubled_and_then_tripled() {
    let mut s = Scenario::arena(HALL, "D,gel:2\nP,keese:3").invincible();
    assert_eq!([(); 6].map(|()| s.win_fight()), [2, 3, 4, 6, 6, 9]);
    assert_eq!((s.game.score(), survival(&s).number(), survival(&s).lap()), (6, 6, 3));
}

#[test]
fn a_cleared_wave_pays_a_bonus_and_the_last_before_a_shop_leaves_a_key() {
    let mut s = Scenario::arena(HALL, "D,gel:1\nD,gel:1\nS");
    let [first, each] = s.game.rules.tables.modes.survival.bonus;
    s.win_fight();
    assert_eq!((s.rupees(), s.wait(100).keys()), (50 + first, 0));
    s.win_fight();
    s.until(|s| s.place() == "shop");
    assert_eq!((s.rupees(), s.keys(), s.game.score()), (50 + 2 * first + each, 1, 2));
}

#[test]
fn a_party_wave_fights_like_any_other() {
    let mut s = Scenario::arena(HALL, "P,stalfos:1");
    s.until(|s| s.hero().health < 12);
    assert!(s.game.is_party() && s.scene().kills == 0);
}

#[test]
fn a_pursuer_in_range_comes_round_walls_and_water() {
    for kind in ["stalfos", "wallmaster", "gel", "keese", "goriya", "fygar", "aquamentus"] {
        let mut s = Scenario::arena("@W..o .W~W. .....", &format!("D,{kind}:4")).invincible();
        let hero = s.hero().position;
        let is_near = |enemy: &Enemy| enemy.position().is_within(px(16), hero);
        s.until(|s| s.scene().enemies.iter().any(is_near));
    }
}

#[test]
fn out_of_range_they_wander_but_the_last_three_hunt() {
    let far = format!("@{}o", ".".repeat(100));
    let states = |count| {
        let mut s = Scenario::arena(&far, &format!("D,wallmaster:{count}")).invincible();
        s.wait(700).scene().enemies.iter().map(|enemy| enemy.state_name()).collect::<Vec<_>>()
    };
    assert_eq!((states(4), states(3)), (vec!["wandering"; 4], vec!["pursuing"; 3]));
}

#[test]
fn a_crowd_spreads_out_instead_of_stacking() {
    let field = format!("{0}......@...... {0}", "o............ ".repeat(5));
    let mut s = Scenario::arena(&field, "D,stalfos:40").invincible();
    let cells: BTreeSet<_> =
        s.wait(2400).scene().enemies.iter().map(|enemy| enemy.centre().cell_pos()).collect();
    assert!(cells.len() >= 20, "{}", cells.len());
}

#[test]
fn in_the_arena_wall_masters_do_not_grab_dragons_turn_and_a_hit_shields_for_10_ticks() {
    let mut s = Scenario::arena(HALL, "D,wallmaster:1");
    s.until(|s| s.hero().health < 12);
    assert_eq!(s.count(Event::HeroGrabbed), 0);

    let mut s = Scenario::arena("o........@", "D,aquamentus:1").invincible().facing(Left);
    s.wait(140).swing().until(|s| s.enemy().health == Some(5));
    assert_eq!((s.until(|s| s.enemy().is_vulnerable()), s.enemy().facing()), (10, Right));
}

#[test]
fn drops_follow_the_table() {
    let mut s = Scenario::arena(HALL, "D,gel:100000").invincible();
    s.until(|s| s.scene().enemies.len() == 10_000);
    s.game.scene.hero.position = Point::pixels(0, 32);
    let drops = &s.kill_all().scene().pickups;
    let dropped =
        |is_it: &dyn Fn(Item) -> bool| drops.iter().filter(|drop| is_it(drop.item)).count() as i32;
    let shares = [
        (Item::Rupee, 28),
        (Item::FiveRupees, 14),
        (Item::Heart, 12),
        (Item::Bombs, 8),
        (Item::Key, 4),
        (Item::Fairy, 2),
    ];
    for (item, share) in shares {
        assert!((dropped(&|drop| drop == item) - 100 * share).abs() < 120, "{item}");
    }
    assert!((dropped(&Item::is_one_use) - 200).abs() < 60);
}
