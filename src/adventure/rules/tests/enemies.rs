use super::*;

/// The hero is walled into the top-left corner, out of everything's way.
const WALLED_IN: &str = "@W WW . ......?";

#[test]
fn an_enemy_appears_in_a_harmless_puff() {
    let mut s = room("@?", &["stalfos"]).play();
    assert_eq!(s.put_hero(48, 32).until(|s| s.hero().health < 6), 30);
}

#[test]
fn a_hit_pushes_an_enemy_back_and_keeps_it_safe_for_32_ticks() {
    let mut s = room("@?", &["goriya"]).play().wounded().facing(Right).frozen();
    s.swing().until(|s| s.enemy().health == Some(2));
    assert_eq!(s.until(|s| s.enemy().is_vulnerable()), 32);
    assert_eq!(s.enemy_at(), (80, 32));
}

#[test]
fn a_stalfos_walks_the_grid_at_half_a_pixel_a_tick() {
    let mut s = room(WALLED_IN, &["stalfos"]).play();
    s.wait(30);
    for _ in 0..50 {
        let from = s.enemy().position();
        let (x, y) = s.wait(2).enemy_at();
        assert_eq!(from.manhattan_distance(s.enemy().position()), px(1));
        assert!(x % 16 == 0 || y % 16 == 0);
    }
}

#[test]
fn a_stalfos_in_range_comes_straight_for_the_hero() {
    let mut s = room(". . ...@..?", &["stalfos"]).play();
    assert!(s.until(|s| s.hero().health < 6) <= 30 + 2 * 38);
}

#[test]
fn a_keese_flies_eight_ways_over_water_and_blocks_and_rests() {
    let mut s = room("@W WW ....~~~~~ ....~#?#~ ....~~~~~", &["keese"]).play();
    let (mut headings, mut speeds) = (BTreeSet::new(), BTreeSet::new());
    let (mut rested, mut crossed) = (false, false);
    for _ in 0..3000 {
        let from = s.enemy().position();
        let step = s.wait(1).enemy().position() - from;
        headings.insert((step.x.subpixels().signum(), step.y.subpixels().signum()));
        speeds.insert(step.x.abs().max(step.y.abs()));
        rested |= s.enemy().pose() == Pose::Resting;
        crossed |= s.enemy_at().1 > 112;
    }
    assert_eq!((headings.len(), speeds.last()), (9, Some(&px(1))));
    assert!(speeds.len() > 20 && rested && crossed);
}

#[test]
fn a_gel_hops_a_tile_in_16_ticks_and_rests_for_8_to_56() {
    let mut s = room(WALLED_IN, &["gel"]).play();
    s.until(|s| s.enemy().pose() == Pose::Moving);
    for _ in 0..20 {
        let from = s.enemy().position();
        assert_eq!(s.until(|s| s.enemy().pose() == Pose::Resting), 16);
        assert_eq!(from.manhattan_distance(s.enemy().position()), px(16));
        assert!((8..=56).contains(&s.until(|s| s.enemy().pose() == Pose::Moving)));
    }
}

#[test]
fn a_goriya_throws_80_pixels_and_waits_for_its_boomerang() {
    let mut s = room("@~~~?~ ~~~~~~", &["goriya"]).play().invincible();
    s.put_hero(160, 32).until(|s| !s.scene().shots.is_empty());
    let mut farthest = px(0);
    while let Some(shot) = s.scene().shots.first() {
        farthest = farthest.max(shot.centre.manhattan_distance(s.enemy().centre()));
        assert_eq!(s.enemy().pose(), Pose::Resting);
        s.wait(1);
    }
    assert_eq!((farthest, s.wait(1).enemy().pose()), (px(80), Pose::Moving));

    s.game.rules.invincible = false;
    s.until(|s| s.hero().health < 6);
    assert_eq!(s.hero().health, 4);
}

#[test]
fn a_wall_master_comes_out_only_beside_the_hero_creeps_along_and_goes_back_in() {
    let mut s = room("? . . .....@", &["wallmaster"]).play().invincible();
    assert_eq!(s.wait(1000).enemy().pose(), Pose::Hidden);
    s.walk(Down, 40).until(|s| s.enemy().pose() == Pose::Emerging);
    let (came_out, y) = s.enemy_at();
    assert_eq!(((came_out - 112).abs(), y), (32, 144));
    s.until(|s| s.enemy().pose() == Pose::Moving);
    assert_eq!(s.enemy_at().1, 128);
    s.until(|s| s.enemy().pose() == Pose::Hidden);
    assert_eq!(s.enemy_at(), (224 - came_out, 144));
}

#[test]
fn a_grab_drags_the_hero_to_the_entrance() {
    let mut s = Scenario::dungeon([
        ("0-0", room(". . . ..........@", &[]).door(Right, "door")),
        ("0-1", room("....?", &["wallmaster"]).door(Left, "door")),
    ]);
    s.leave(Right).until(|s| s.count(Event::HeroGrabbed) == 1);
    s.until(|s| s.place() == "0-0");
    assert_eq!((s.at(), s.hero().health), ((192, 80), 5));
}

#[test]
fn a_trap_charges_when_the_hero_lines_up_and_creeps_back() {
    let mut s = room("? . ..........@", &["trap"]).play();
    assert_eq!(s.wait(100).enemy_at(), (32, 32));
    s.put_hero(192, 32).wait(1).put_hero(192, 64);
    assert_eq!(s.wait(20).enemy_at(), (67, 32));
    s.until(|s| s.enemy().state_name() == "returning");
    assert_eq!((s.enemy_at(), s.wait(20).enemy_at()), ((112, 32), (102, 32)));
    assert_eq!(s.wait(200).enemy_at(), (32, 32));
    s.put_hero(80, 32).until(|s| s.hero().health < 6);
    assert_eq!(s.hero().health, 4);
}

#[test]
fn traps_and_the_old_man_do_not_count_in_clearing_a_room() {
    for kind in ["trap", "old_man"] {
        let mut s = room("@ .? ..!", &[kind, "key:on_clear"]).play();
        assert!(s.wait(1).scene().pickups[0].is_free());
    }
}

#[test]
fn aquamentus_faces_left_shuffles_and_winds_up_a_fan_of_three() {
    let mut s = room(". . . .....?.....@", &["aquamentus"]).play().invincible();
    s.until(|s| s.enemy().pose() == Pose::WindingUp);
    assert_eq!(s.until(|s| !s.scene().shots.is_empty()), 30);
    let rises: Vec<_> =
        s.scene().shots.iter().map(|shot| shot.velocity.y.subpixels().signum()).collect();
    assert_eq!(rises, [-1, 0, 1]);
    let places: BTreeSet<_> =
        (0..2000).map(|_| (s.wait(1).enemy_at(), s.enemy().facing())).collect();
    assert_eq!(places.first(), Some(&((96, 80), Left)));
    assert_eq!(places.last(), Some(&((128, 80), Left)));
}

#[test]
fn aquamentus_is_not_pushed_back() {
    let mut s = room(". @?", &["aquamentus"]).play().wounded().facing(Right).frozen();
    assert_eq!((s.swing().wait(30).enemy().health, s.enemy_at()), (Some(5), (48, 48)));
}

#[test]
fn a_struck_old_man_flinches_and_makes_the_fires_shoot_until_the_hero_leaves() {
    let mut s = Scenario::dungeon([
        ("0-0", room(". .....F...F . .......?@", &["old_man"]).door(Right, "door")),
        ("0-1", room(".", &[]).door(Left, "door")),
    ])
    .invincible()
    .facing(Left);
    assert!(s.wait(300).scene().shots.is_empty());
    assert_eq!(s.swing().wait(5).enemy().pose(), Pose::Flinching);
    s.until(|s| s.shots(Weapon::Fireball).len() == 2);
    assert!(s.wait(300).count(Event::Launched(Weapon::Fireball)) >= 8);
    assert!(s.leave(Right).leave(Left).wait(300).scene().shots.is_empty());
}

#[test]
fn a_fygar_pursues_from_any_range_and_spits_aimed_fireballs_after_a_wind_up() {
    let mut s = room("@ . . . . . ...........?", &["fygar"]).play().invincible();
    s.until(|s| s.enemy().pose() == Pose::WindingUp);
    assert_eq!(s.until(|s| !s.scene().shots.is_empty()), 30);
    s.until(|s| s.scene().shots.iter().any(|shot| s.hero().hitbox().contains(shot.centre)));
    s.until(|s| s.enemy_at() == s.at());
    assert!(s.count(Event::Launched(Weapon::Fireball)) > 2);
}

#[test]
fn half_of_those_that_drop_leave_one_of_five_things_with_equal_odds() {
    let mut s = room("@", &[]).play();
    let kinds = ["stalfos", "keese"].map(|name| s.game.rules.tables.enemies.find(name).unwrap());
    for kind in kinds.repeat(2000) {
        s.game.scene.spawn(&s.game.rules, kind, CellPos::new(9, 6));
    }
    s.kill_all();
    assert!((900..1100).contains(&s.scene().pickups.len()));
    for item in [Item::Rupee, Item::FiveRupees, Item::Heart, Item::Bombs, Item::Fairy] {
        let count = s.scene().pickups.iter().filter(|pickup| pickup.item == item).count();
        assert!((160..240).contains(&count), "{item}");
    }
}

#[test]
fn a_drop_lands_where_it_can_be_reached_and_goes_after_510_ticks() {
    let mut s = room("@....~~~ .....~.~ .....~~~", &[]).play().invincible();
    let stalfos = s.game.rules.tables.enemies.find("stalfos").unwrap();
    while s.scene().pickups.iter().all(|pickup| pickup.item == Item::Fairy) {
        s.game.scene.pickups.clear();
        s.game.scene.spawn(&s.game.rules, stalfos, CellPos::new(8, 3));
        s.kill_all();
    }
    assert_eq!(s.scene().pickups[0].position.cell_pos(), CellPos::new(6, 3));
    assert_eq!(s.until(|s| s.scene().pickups.is_empty()), 510);
}
