use super::*;

#[test]
fn the_hero_walks_a_pixel_and_a_half_a_tick() {
    assert_eq!(room("@", &[]).play().walk(Right, 20).at(), (62, 32));
}

#[test]
fn turning_slides_the_hero_onto_the_8_pixel_grid() {
    let mut s = room("@", &[]).play();
    s.walk(Right, 7);
    assert_eq!(s.at(), (42, 32));
    assert_eq!(s.walk(Down, 10).at().0, 40);
}

#[test]
fn only_the_heros_lower_half_meets_a_wall() {
    let mut s = room(". @", &[]).play();
    assert_eq!(s.walk(Up, 40).at(), (32, 24));
    assert_eq!(s.walk(Down, 200).at(), (32, 128));
}

#[test]
fn a_near_miss_at_a_corner_is_nudged_past_but_a_square_hit_is_not() {
    let mut s = room("@.. ... .#.", &[]).play();
    assert_eq!(s.put_hero(48, 32).walk(Down, 40).at(), (48, 48));
    let (x, y) = s.put_hero(41, 32).walk(Down, 40).at();
    assert!(x == 32 && y > 64, "{x}, {y}");
}

#[test]
fn a_hit_pushes_the_hero_32_pixels_away_with_48_ticks_of_invulnerability() {
    let mut s = room("....@?", &["stalfos"]).play();
    s.until(|s| s.hero().health < 6);
    assert_eq!((s.hero().health, s.at()), (5, (96, 32)));
    assert_eq!(s.wait(8).at(), (64, 32));
    assert_eq!(8 + s.until(|s| s.hero().can_be_hurt(&s.game.rules)), 48);
    assert!(s.enemy().is_vulnerable(), "touching the hero does not make it invulnerable");
}

#[test]
fn a_push_ends_flush_against_a_solid() {
    let mut s = room("#.@?", &["stalfos"]).play();
    s.until(|s| s.hero().health < 6);
    assert_eq!(s.wait(8).at(), (48, 32));
}

#[test]
fn a_swing_takes_16_ticks_and_only_a_late_press_is_kept() {
    let mut s = room("@", &[]).play();
    assert_eq!(s.swing().until(|s| s.hero().is_free()), 16);
    s.swing().wait(2).swing().wait(40);
    assert_eq!(s.count(Event::Swung(Item::Sword)), 2);
    s.swing().wait(12).swing().wait(40);
    assert_eq!(s.count(Event::Swung(Item::Sword)), 4);
}

#[test]
fn at_full_health_a_swing_throws_one_beam_at_a_time() {
    let mut s = room("@", &[]).play().facing(Right);
    s.swing().wait(5);
    let x = s.shots(Weapon::Beam)[0].centre.x.pixels();
    assert_eq!(s.wait(10).shots(Weapon::Beam)[0].centre.x.pixels(), x + 30);
    assert_eq!(s.wait(1).swing().wait(10).shots(Weapon::Beam).len(), 1);

    let mut hurt = room("@", &[]).play().facing(Right).wounded();
    assert!(hurt.swing().wait(10).scene().shots.is_empty());
}

#[test]
fn each_pickup_does_what_it_says() {
    let after = |name| {
        let mut s = room("@?", &[name]).play();
        s.game.scene.hero.health = 1;
        s.walk(Right, 10);
        assert!(s.scene().pickups.is_empty(), "{name}");
        (s.hero().health, s.hero().max_health, s.rupees(), s.keys(), s.bombs(), s.game.outcome())
    };
    assert_eq!(after("heart"), (3, 6, 0, 0, 4, Outcome::Running));
    assert_eq!(after("fairy"), (6, 6, 0, 0, 4, Outcome::Running));
    assert_eq!(after("heart_container"), (3, 8, 0, 0, 4, Outcome::Running));
    assert_eq!(after("rupee"), (1, 6, 1, 0, 4, Outcome::Running));
    assert_eq!(after("five_rupees"), (1, 6, 5, 0, 4, Outcome::Running));
    assert_eq!(after("key"), (1, 6, 0, 1, 4, Outcome::Running));
    assert_eq!(after("bombs"), (1, 6, 0, 0, 8, Outcome::Running));
    assert_eq!(after("triforce"), (1, 6, 0, 0, 4, Outcome::Won));
}

#[test]
fn the_hero_carries_at_most_255_rupees_8_bombs_and_20_hearts() {
    let plenty = [[Item::FiveRupees; 60], [Item::Bombs; 60], [Item::HeartContainer; 60]].concat();
    let s = room("@", &[]).play().giving(&plenty);
    assert_eq!((s.rupees(), s.bombs(), s.hero().max_health), (255, 8, 40));
}

#[test]
fn a_fairy_flies_about_but_stays_within_reach() {
    let mut s = room("@#...~ ##.?.~ ~~~~~~", &["fairy"]).play();
    let mut places = BTreeSet::new();
    for _ in 0..600 {
        let fairy = s.wait(1).scene().pickups[0].position;
        assert!(s.scene().stage.fits(Mobility::Walk, fairy));
        places.insert(fairy.to_pixels());
    }
    assert!(places.len() > 50);
}

#[test]
fn difficulty_scales_the_damage_that_the_hero_takes() {
    let first_hit = |difficulty| {
        let setup = Setup { difficulty, room: "1-4".parse().ok(), ..Setup::default() };
        let mut s = Scenario::shipped(Mode::Dungeon, &setup);
        s.wait(31).put_hero(176, 72).until(|s| s.hero().health < 6);
        6 - s.hero().health
    };
    assert_eq!([Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(first_hit), [1, 2, 4]);
}
