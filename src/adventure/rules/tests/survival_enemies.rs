//! The enemies that only survival has, and the elites.

use super::*;
use crate::adventure::data::DamageSource;

fn facing_one(name: &str, columns: i32) -> Scenario {
    let mut s = Scenario::training(&[]);
    s.place_enemy(name, columns, 0);
    s
}

fn is_at_stage(s: &Scenario, stage: AttackStage) -> bool {
    let kind = &s.game.rules.tables.enemies[s.enemy().kind];
    s.enemy().attack_state(kind).is_some_and(|state| state.stage == stage)
}

/// The hits that the hero takes from one attack, standing still and walking down from `stage` on.
fn hits_standing_and_dodging(name: &str, stage: AttackStage) -> [u32; 2] {
    [Input::default(), Input::walk(Down)].map(|input| {
        let mut s = facing_one(name, 5);
        s.until(|s| is_at_stage(s, stage));
        s.hold_until(input, |s| is_at_stage(s, AttackStage::Recovering));
        s.hold_until(input, |s| s.scene().hazards.is_empty());
        assert_eq!(s.count(Event::Warned(s.kind(name))), 1);
        s.hits_taken()
    })
}

#[test]
fn a_tusker_charges_along_the_line_that_it_showed_and_then_rests_harmlessly() {
    assert_eq!(hits_standing_and_dodging("tusker", AttackStage::WindingUp), [1, 0]);
    let mut s = facing_one("tusker", 5).invincible();
    s.until(|s| is_at_stage(s, AttackStage::Recovering));
    s.game.rules.invincible = false;
    let (x, y) = s.enemy_at();
    assert_eq!(s.put_hero(x, y).wait(20).hits_taken(), 0);
}

#[test]
fn a_charge_ends_at_a_wall() {
    let mut s = facing_one("tusker", -12).invincible();
    s.put_hero(0, 160).until(|s| is_at_stage(s, AttackStage::Recovering));
    assert!((0..4).contains(&s.enemy_at().0), "{:?}", s.enemy_at());
}

#[test]
fn a_delver_surfaces_where_the_hero_stood_and_cannot_be_hit_underground() {
    assert_eq!(hits_standing_and_dodging("delver", AttackStage::Travelling), [1, 0]);
    let mut s = facing_one("delver", 5);
    s.until(|s| is_at_stage(s, AttackStage::Travelling));
    assert!(!s.enemy().is_present());
    s.until(|s| s.enemy().is_present());
    assert_eq!(s.enemy_at(), (240, 160));
}

#[test]
fn a_mortoad_hits_the_circle_that_it_marked() {
    assert_eq!(hits_standing_and_dodging("mortoad", AttackStage::Recovering), [1, 0]);
}

#[test]
fn a_bulwark_blocks_from_the_front_but_not_from_the_side_or_a_bomb() {
    // It spawns facing down, and the clock keeps it so.
    let damage_from = |x, y, facing, input| {
        let mut s = facing_one("bulwark", 0).frozen().facing(facing);
        s.put_hero(x, y).step(input).wait(60);
        s.damage_by(DamageSource::Sword) + s.damage_by(DamageSource::Blast)
    };
    let (sword, bomb) = (Input::default().with_sword(), Input::default().with_item());
    assert_eq!(damage_from(240, 176, Up, sword), 0);
    assert_eq!(damage_from(224, 160, Right, sword), 1);
    assert_eq!(damage_from(240, 144, Down, sword), 1);
    assert!(damage_from(240, 192, Up, bomb) > 1);
}

#[test]
fn a_bulwark_lowers_its_shield_while_it_turns_to_the_hero() {
    let mut s = facing_one("bulwark", 4);
    assert!(!s.wait(2).enemy().blocks(Up));
    assert!(s.until(|s| s.enemy().blocks(Right)) > 20);
}

#[test]
fn an_ooze_splits_into_oozelets_that_earn_nothing_and_do_not_split() {
    let mut s = facing_one("ooze", 4);
    let points = s.kill_all().scene().tally.points;
    assert_eq!((s.living("ooze"), s.living("oozelet")), (0, 3));
    assert_eq!((s.kill_all().scene().enemies.len(), s.scene().tally.points), (0, points));
}

#[test]
fn a_bonecaller_keeps_away_and_raises_stalfos() {
    let mut s = facing_one("bonecaller", 4).invincible();
    s.until(|s| s.living("stalfos") > 0);
    assert_eq!(s.enemy_at(), (304, 160));
    assert!(s.scene().enemies[1..].iter().all(|enemy| enemy.is_minion));
}

#[test]
fn a_mender_heals_others_nearby_but_not_itself() {
    let mut s = facing_one("mender", 3);
    s.place_enemy("dummy", 4, 0);
    s.place_enemy("dummy", -12, 0);
    for enemy in s.game.scene.enemies.iter_mut() {
        enemy.health = Some(1);
    }
    s.until(|s| is_at_stage(s, AttackStage::Recovering));
    let healed: Vec<_> = s.scene().enemies.iter().map(|enemy| enemy.health > Some(1)).collect();
    assert_eq!(healed, [false, true, false]);
}

#[test]
fn a_hexer_teleports_near_the_hero_and_then_shoots() {
    let mut s = facing_one("hexer", 10);
    s.until(|s| is_at_stage(s, AttackStage::Travelling));
    s.until(|s| s.enemy().is_present());
    let is_within = |pixels| s.enemy().centre().is_within(px(pixels), s.hero().centre());
    assert!(is_within(90) && !is_within(38));
    s.until(|s| s.hits_taken() == 1);
    assert_eq!(s.scene().tally.hurt_by, Some(s.kind("hexer")));
}

#[test]
fn a_large_enemy_keeps_its_picture_off_the_walls() {
    let mut s = facing_one("aquamentus", -10).invincible();
    s.put_hero(0, 0).game.scene.enemies.hunting = true;
    let mut nearest = (i32::MAX, i32::MAX);
    for _ in 0..2000 {
        s.wait(1);
        let (x, y) = s.enemy().corner(s.row("aquamentus")).to_pixels();
        nearest = (nearest.0.min(x), nearest.1.min(y));
    }
    assert_eq!(nearest, (8, 0));
}

/// Measures a plain enemy, and then an elite.
fn plain_and_elite<T>(name: &str, elite: Elite, measure: impl Fn(&mut Scenario) -> T) -> [T; 2] {
    [None, Some(elite)].map(|elite| {
        let mut s = Scenario::training(&[]);
        s.place_enemy(name, if name == "stalfos" { 7 } else { 1 }, 0).elite = elite;
        measure(&mut s)
    })
}

#[test]
fn a_swift_elite_arrives_sooner() {
    let [plain, swift] =
        plain_and_elite("stalfos", Elite::Swift, |s| s.until(|s| s.hits_taken() > 0));
    assert!(swift < plain * 3 / 4, "{swift} {plain}");
}

#[test]
fn an_armoured_elite_takes_half_damage() {
    let damage = plain_and_elite("dummy", Elite::Armoured, |s| {
        s.use_item().wait(60).damage_by(DamageSource::Blast)
    });
    assert_eq!(damage, [4, 2]);
}

#[test]
fn a_volatile_elite_explodes_after_a_warning() {
    let hits = plain_and_elite("straw", Elite::Volatile, |s| {
        [s.kill_all().wait(30).hits_taken(), s.wait(60).hits_taken()]
    });
    assert_eq!(hits, [[0, 0], [0, 1]]);
}

#[test]
fn a_regenerating_elite_heals() {
    let health = plain_and_elite("dummy", Elite::Regenerating, |s| {
        s.swing().wait(200).enemy().health.unwrap()
    });
    assert_eq!(health, [59_999, 60_000]);
}

#[test]
fn a_brutal_elite_hurts_more() {
    let health = plain_and_elite("thorn", Elite::Brutal, |s| s.walk(Right, 10).hero().health);
    assert_eq!(health, [10, 9]);
}

#[test]
fn an_elite_always_drops_something_and_earns_more() {
    let mut s = Scenario::training(&[]);
    s.place_enemy("straw", 9, 0);
    let plain = s.kill_all().scene().tally.points;
    s.game.scene.pickups.clear();
    for _ in 0..8 {
        s.place_enemy("straw", 9, 0).elite = Some(Elite::Swift);
    }
    assert_eq!(s.kill_all().scene().pickups.len(), 8);
    assert!(s.scene().tally.points >= plain + 8 * 2 * plain);
}

#[test]
fn a_bad_attacker_is_reported_with_a_fix() {
    let path = "resources/data/survival_enemies.toml";
    let row = "version = 1\n[kinds.own]\nhealth = 1\nbehaviour = 'attacker'\n";
    let attack = "attacks.jab = { within = 9, wind_up = 9 }\n";
    for (fields, fix) in [
        (String::new(), "`attacks` go with"),
        (
            format!(
                "{attack}phases = [{{ from_percent = 100, rest = [1, 1], attacks = ['jabb'] }}]"
            ),
            "did you mean jab?",
        ),
        (
            format!("{attack}phases = [{{ from_percent = 100, rest = [1, 1], attacks = [] }}]"),
            "at least one",
        ),
        (format!("{attack}splits = {{ enemy = 'stalfo', count = 1 }}"), "did you mean stalfos?"),
        (format!("{attack}splits = {{ enemy = 'own', count = 1 }}"), "has minions itself"),
    ] {
        let pack = crate::content::Pack::built_in().with_file(path, &format!("{row}{fields}"));
        let problems = Tables::of_survival(&pack).unwrap_err();
        let problem = problems.first_error().unwrap();
        assert!(problem.file == path && problem.message.contains(fix), "{problem}");
    }
}

#[test]
fn a_pack_s_own_enemy_wins_its_name_and_changes_no_built_in_enemy() {
    let pack = training_ground::training_pack("D,dummy:1");
    let enemies = pack.text(Tables::ENEMIES).unwrap().text().replace("\nstraw = ", "\noozelet = ");
    let mut s = Scenario::training_in(&pack.with_file(Tables::ENEMIES, &enemies), &[]);
    assert_eq!(s.row("oozelet").contact, 0);
    s.place_enemy("ooze", 4, 0);
    assert_eq!((s.kill_all().scene().enemies.len(), s.living("oozelet")), (3, 0));
}
