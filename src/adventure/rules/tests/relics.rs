//! Each relic and family bonus is played in a drill with and without it, and the results compared.

use strum::IntoEnumIterator;

use super::training_ground::{MIDDLE, training_pack};
use super::*;
use crate::adventure::data::DamageSource::{self, Arrow, Blast, Coin, Fire, Frost, Sword};
use crate::adventure::data::{Rarity, RelicShot};
use crate::content::Pack;

const RELICS: &str = "resources/data/relics.toml";
const SWORD: Input = Input {
    walk: None,
    strafe: None,
    aim: None,
    sword: true,
    item: false,
    dash: false,
    order: None,
};

type Drill = fn(&mut Scenario);

/// Stands for 40 seconds with two dummies in a row on the right, and one on the left.
fn stand(s: &mut Scenario) {
    for columns in [2, 3, -2] {
        s.place_enemy("dummy", columns, 0);
    }
    s.wait(2400);
}

fn stand_by_an_elite(s: &mut Scenario) {
    s.place_enemy("dummy", 2, 0).elite = Some(Elite::Brutal);
    s.wait(300);
}

/// Swings at a dummy. Another is behind the hero, and a third is out of the plain sword's reach.
fn swing(s: &mut Scenario) {
    for columns in [1, -1, 2] {
        s.place_enemy("dummy", columns, 0);
    }
    s.hold(SWORD, 600);
}

fn swing_once_and_wait(s: &mut Scenario) {
    s.place_enemy("dummy", 1, 0);
    s.swing().wait(400);
}

/// Kills 60 straws with the sword, with a dummy beside them.
fn slay(s: &mut Scenario) {
    s.game.scene.hero.health = 1;
    s.place_enemy("dummy", 1, 1);
    for _ in 0..60 {
        s.place_enemy("straw", 1, 0);
        s.swing().wait(30);
    }
}

/// Lets the relics kill a straw, with a dummy behind it.
fn shoot_a_straw(s: &mut Scenario) {
    s.place_enemy("straw", 2, 0);
    s.place_enemy("dummy", 3, 0);
    s.until(|s| s.living("straw") == 0);
    s.wait(15);
}

/// Dashes through a dummy, and stops before another.
fn dash(s: &mut Scenario) {
    s.place_enemy("dummy", 1, 0);
    s.place_enemy("dummy", 3, 0);
    s.step(Input::default().with_dash()).wait(100);
}

/// Is hit once by a thorn, with dummies nearby.
fn get_hit(s: &mut Scenario) {
    s.place_enemy("thorn", 0, 0);
    for (columns, rows) in [(-2, 1), (-2, -1), (-3, 0)] {
        s.place_enemy("dummy", columns, rows);
    }
    s.wait(45);
}

fn stand_and_get_hit(s: &mut Scenario) {
    stand(s);
    s.wait(1300);
    get_hit(s);
}

fn get_a_fatal_hit(s: &mut Scenario) {
    s.game.scene.hero.health = 1;
    get_hit(s);
}

fn swing_at_a_fireball(s: &mut Scenario) {
    let from = s.hero().centre() + Point::pixels(30, 0);
    s.game.scene.shots.push(Shot::new(&s.game.rules, Weapon::Fireball, from, Point::pixels(-1, 0)));
    s.swing().wait(40);
}

fn walk(s: &mut Scenario) {
    s.walk(Right, 60);
}

fn drop_a_rupee(s: &mut Scenario, columns: i32) {
    s.place_enemy("dummy", -4, 0);
    items::drop_item(
        Item::Rupee,
        MIDDLE.offset(columns, 0).corner(),
        &mut s.game.scene,
        &s.game.rules,
    );
    s.wait(90);
}

fn win_a_fight(s: &mut Scenario) {
    let ModeState::Survival(survival) = &mut s.game.mode_state else { unreachable!() };
    survival.phase = WavePhase::Announcing(Timer::default());
    s.win_fight();
    s.wait(2);
}

/// Sets off one bomb. A dummy is beside it, and another is just beyond a plain blast.
fn bomb(s: &mut Scenario) {
    s.place_enemy("dummy", 2, 0);
    s.place_enemy("dummy", 3, 0);
    s.use_item().wait(100);
}

fn bomb_a_straw(s: &mut Scenario) {
    s.place_enemy("straw", 2, 0);
    s.place_enemy("dummy", 3, 0);
    s.use_item().wait(100);
}

#[derive(Clone, Copy, Debug)]
enum Measure {
    Damage(DamageSource),
    Fired(RelicShot),
    Count(Event),
    Health,
    Hearts,
    Rupees,
    /// How far right the hero is.
    Distance,
    /// Rupees in hand and on the ground.
    RupeesAndDrops,
}

impl Measure {
    fn of(self, s: &Scenario) -> u32 {
        match self {
            Self::Damage(source) => s.damage_by(source),
            Self::Fired(shot) => s.count(Event::Launched(Weapon::Relic(shot))) as u32,
            Self::Count(event) => s.count(event) as u32,
            Self::Health => s.hero().health.into(),
            Self::Hearts => s.hero().max_health.into(),
            Self::Rupees => s.rupees().into(),
            Self::Distance => s.at().0 as u32,
            Self::RupeesAndDrops => u32::from(s.rupees()) + s.scene().pickups.len() as u32,
        }
    }
}

use Measure::{Count, Damage, Distance, Fired, Health, Hearts, Rupees, RupeesAndDrops};

/// The relic, the relics that it needs, the drill, and what the relic changes in it.
type Case = (&'static str, &'static [&'static str], Drill, Measure);

const GAINS: &[Case] = &[
    ("whirlwind", &[], swing, Damage(Sword)),
    ("long_blade", &[], swing, Damage(Sword)),
    ("mirror_edge", &[], swing_at_a_fireball, Health),
    ("crescent_moon", &[], swing, Fired(RelicShot::Crescent)),
    ("dash_cutter", &[], dash, Damage(Sword)),
    ("riposte", &[], get_hit, Damage(Sword)),
    ("bloodletter", &[], slay, Count(Event::Healed(Point::pixels(248, 168)))),
    ("glass_sword", &[], swing, Damage(Sword)),
    ("giants_blade", &[], swing_once_and_wait, Damage(Sword)),
    ("blade_three", &[], swing, Damage(Sword)),
    ("blade_six", &[], swing, Fired(RelicShot::Crescent)),
    ("quiver_sprite", &[], stand, Damage(Arrow)),
    ("split_arrow", &["quiver_sprite"], shoot_a_straw, Damage(Arrow)),
    ("bodkin", &["quiver_sprite"], shoot_a_straw, Damage(Arrow)),
    ("parting_shot", &[], dash, Damage(Arrow)),
    ("hilt_bow", &[], swing, Damage(Arrow)),
    ("volley", &[], stand, Fired(RelicShot::Dart)),
    ("hunters_mark", &["quiver_sprite"], stand_by_an_elite, Damage(Arrow)),
    ("siege_bow", &[], stand, Damage(Arrow)),
    ("ricochet", &["quiver_sprite"], stand, Fired(RelicShot::Dart)),
    ("bow_three", &["quiver_sprite"], stand, Damage(Arrow)),
    ("bow_six", &[], stand, Damage(Arrow)),
    ("powder_trail", &[], dash, Damage(Blast)),
    ("volatile_dust", &[], slay, Damage(Blast)),
    ("pocket_mortar", &[], stand, Damage(Blast)),
    ("shrapnel", &[], bomb, Fired(RelicShot::Dart)),
    ("big_keg", &[], bomb, Count(Event::Hit { large: false })),
    ("chain_reaction", &[], bomb_a_straw, Damage(Blast)),
    ("blast_mail", &[], get_hit, Damage(Blast)),
    ("thunder_hammer", &[], swing, Damage(Blast)),
    ("black_powder", &[], bomb, Damage(Blast)),
    ("powder_three", &[], bomb, Damage(Blast)),
    ("powder_six", &[], stand, Damage(Blast)),
    ("ember_blade", &[], swing_once_and_wait, Damage(Fire)),
    ("fire_walker", &[], dash, Damage(Fire)),
    ("wildfire", &["ember_blade"], slay, Damage(Fire)),
    ("salamander", &[], stand, Damage(Fire)),
    ("pitch_pot", &[], stand, Damage(Fire)),
    ("bellows", &["ember_blade"], swing_once_and_wait, Damage(Fire)),
    ("phoenix_feather", &[], get_a_fatal_hit, Health),
    ("sun_crown", &[], stand, Damage(Fire)),
    ("ash_heart", &[], get_hit, Damage(Fire)),
    ("flame_three", &["ember_blade"], swing_once_and_wait, Damage(Fire)),
    ("flame_six", &[], swing, Fired(RelicShot::Ember)),
    ("rime_blade", &[], swing, Count(Event::Froze)),
    ("shatter", &["rime_blade"], slay, Fired(RelicShot::Shard)),
    ("cold_snap", &[], dash, Count(Event::Froze)),
    ("icicle", &[], stand, Damage(Frost)),
    ("ice_pick", &["rime_blade"], swing, Damage(Sword)),
    ("ice_shell", &[], stand_and_get_hit, Health),
    ("blizzard", &[], stand, Count(Event::Froze)),
    ("frozen_heart", &["quiver_sprite"], stand, Count(Event::Froze)),
    ("hoarfrost", &[], slay, Count(Event::Froze)),
    ("frost_three", &["rime_blade"], swing, Damage(Sword)),
    ("frost_six", &[], swing, Damage(Frost)),
    ("gilded_orbit", &[], stand, Damage(Coin)),
    ("lodestone", &[], |s| drop_a_rupee(s, 5), Rupees),
    ("coin_toss", &[], |s| drop_a_rupee(s, 1), Damage(Coin)),
    ("piggy_bank", &[], win_a_fight, Rupees),
    ("lucky_clover", &[], swing, Damage(Sword)),
    ("bounty", &[], slay, RupeesAndDrops),
    ("gilded_shield", &[], get_hit, Health),
    ("devils_bargain", &[], swing, Damage(Sword)),
    ("jackpot", &[], slay, Fired(RelicShot::Coin)),
    ("fortune_three", &["gilded_orbit"], stand, Damage(Coin)),
    ("fortune_six", &[], stand, Damage(Coin)),
];

const COSTS: &[Case] = &[
    ("glass_sword", &[], get_hit, Health),
    ("giants_blade", &[], swing, Count(Event::Swung(Item::Sword))),
    ("siege_bow", &[], walk, Distance),
    ("black_powder", &[], walk, Hearts),
    ("sun_crown", &[], walk, Hearts),
    ("frozen_heart", &[], walk, Distance),
    ("gilded_shield", &[], get_hit, Rupees),
    ("devils_bargain", &[], walk, Hearts),
];

/// Without their `needs`, the family bonuses are relics that a drill can give one at a time.
fn drill_pack() -> Pack {
    let relics = Pack::built_in().text(RELICS).unwrap();
    let lines = relics.text().lines().filter(|line| !line.starts_with("needs = "));
    let lines: Vec<_> = ["merge = false"].into_iter().chain(lines).collect();
    training_pack("D,dummy:1").with_file(RELICS, &lines.join("\n"))
}

/// The cases in which `holds` is false for the measure without and with the relic.
fn failures(cases: &[Case], holds: fn(u32, u32) -> bool) -> Vec<String> {
    let start = Scenario::training_in(&drill_pack(), &[]);
    let mut failed = Vec::new();
    for &(name, needed, drill, measure) in cases {
        let [without, with] = [None, Some(name)].map(|extra| {
            let mut s = Scenario { game: start.game.clone(), log: Vec::new() };
            for name in needed.iter().copied().chain(extra) {
                let id = s.game.rules.tables.relics.find(name).unwrap();
                s.game.scene.hero.take_relic(id, &s.game.rules);
            }
            drill(&mut s);
            measure.of(&s)
        });
        if !holds(without, with) {
            failed.push(format!("{name}: {measure:?} is {without} without it and {with} with it"));
        }
    }
    failed
}

#[test]
fn every_relic_and_family_bonus_has_its_effect() {
    let s = Scenario::training(&[]);
    let rows: BTreeSet<_> = s.game.rules.tables.relics.iter().map(|(_, name, _)| name).collect();
    assert_eq!(rows, GAINS.iter().map(|case| case.0).collect());
    assert_eq!(failures(GAINS, |without, with| with > without), [""; 0]);
}

#[test]
fn every_cost_is_real() {
    let s = Scenario::training(&[]);
    let costly = s.game.rules.tables.relics.iter().filter(|(_, _, relic)| relic.cost.is_some());
    let costly: BTreeSet<_> = costly.map(|(_, name, _)| name).collect();
    assert_eq!(costly, COSTS.iter().map(|case| case.0).collect());
    assert_eq!(failures(COSTS, |without, with| with < without), [""; 0]);
}

#[test]
fn each_of_six_families_has_every_rarity_and_a_bonus_at_three_and_at_six() {
    for family in ["blade", "bow", "powder", "flame", "frost", "fortune"] {
        let Scenario { mut game, .. } = Scenario::training(&[]);
        let table = &game.rules.tables.relics;
        let members: Vec<_> = table.offerable().filter(|row| row.2.family == family).collect();
        assert!(members.len() >= 8);
        for rarity in [Rarity::Common, Rarity::Uncommon, Rarity::Rare] {
            assert!(members.iter().any(|row| row.2.rarity == rarity), "{family} {rarity}");
        }
        let mut earned = Vec::new();
        for (count, &(id, ..)) in (1..).zip(&members) {
            if let Some(bonus) = game.scene.hero.take_relic(id, &game.rules) {
                assert!(game.scene.hero.build.has(bonus));
                earned.push((count, table.name(bonus).to_owned()));
            }
        }
        assert_eq!(earned, [(3, format!("{family}_three")), (6, format!("{family}_six"))]);
    }
}

/// The training pack with one more relic, called `own`.
fn with_own_relic(fields: &str) -> Pack {
    let relics = Pack::built_in().text(RELICS).unwrap().text().to_owned();
    let own = format!("\n[relics.own]\ntitle = 'Own'\ntext = ''\nfamily = 'own'\n{fields}");
    training_pack("D,dummy:1").with_file(RELICS, &(relics + &own))
}

#[test]
fn a_pack_adds_a_relic_as_a_row() {
    let fields = "when = 'swing'\nevery = 3\neffects = [{ do = 'rupees', amount = 7 }]";
    let mut s = Scenario::training_in(&with_own_relic(fields), &["own"]);
    let rupees = [(); 6].map(|()| s.swing().wait(20).rupees());
    assert_eq!(rupees, [50, 50, 57, 57, 57, 64]);
}

#[test]
fn a_relic_that_triggers_itself_stops_at_the_budget_of_the_tick() {
    let fields =
        "when = 'hit'\neffects = [{ do = 'area', source = 'other', radius = 8, damage = 1 }]";
    let mut s = Scenario::training_in(&with_own_relic(fields), &["own"]);
    swing_once_and_wait(&mut s);
    assert_eq!((s.damage_by(Sword), s.damage_by(DamageSource::Other)), (1, 64));
}

#[test]
fn one_relic_triggers_another_in_the_same_tick() {
    let mut s = Scenario::training(&["blast_mail", "chain_reaction", "shrapnel"]);
    s.place_enemy("thorn", 0, 0);
    for columns in -6..-1 {
        s.place_enemy("straw", columns, 0);
    }
    s.wait(1);
    assert_eq!(s.living("straw"), 0);
    assert!(!s.shots(Weapon::Relic(RelicShot::Dart)).is_empty());
}

#[test]
fn the_tally_counts_the_health_taken_and_no_more() {
    let mut s = Scenario::training(&["glass_sword"]);
    s.place_enemy("straw", 1, 0);
    s.swing().wait(20);
    assert_eq!(DamageSource::iter().map(|source| s.damage_by(source)).sum::<u32>(), 1);
}

#[test]
fn the_phoenix_feather_works_once() {
    let mut s = Scenario::training(&["phoenix_feather"]);
    get_a_fatal_hit(&mut s);
    assert_eq!(s.game.outcome(), Outcome::Running);
    s.wait(200).put_hero(240, 160);
    get_a_fatal_hit(&mut s);
    assert_eq!((s.game.outcome(), s.count(Event::Revived)), (Outcome::Lost, 1));
}

#[test]
fn a_bad_relic_is_reported_with_a_fix() {
    for (fields, fix) in [
        ("when = 'swing'", "`when` and `effects` go together"),
        ("when = 'swing'\neffects = [{ do = 'burn' }]", "need an enemy"),
        ("when = 'swnig'", "swing"),
        ("stats = { luck = 1 }", "sword_damage"),
        (
            "when = 'dash'\neffects = [{ do = 'shoot', shot = 'dart', count = 99, aim = 'around' }]",
            "1 to 32",
        ),
        ("[kits.own]\ntitle = ''\ntext = ''\nrelics = ['wirlwind']", "did you mean whirlwind?"),
    ] {
        let problems = Tables::of_survival(&with_own_relic(fields)).unwrap_err();
        let problem = problems.first_error().unwrap();
        assert!(problem.file == RELICS && problem.message.contains(fix), "{problem}");
    }
}
