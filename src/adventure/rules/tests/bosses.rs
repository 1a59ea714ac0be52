//! The bosses: each attack's warning and effect, the phases, the opening, and the end of the fight.

use super::*;
use crate::adventure::data::DamageSource;

const BOSSES: [&str; 5] = ["gorehorn", "mirequeen", "ossuar", "cinderwyrm", "stormtalon"];
/// A person needs about this long to see a warning and step away.
const REACTION_TICKS: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Expected {
    /// It moves, and hurts a hero who stands still.
    Rushes,
    /// It hurts the hero without moving, with shots or with marked areas.
    Shoots,
    Marks,
    /// It moves to another place, and shoots from there.
    Blinks,
    Summons(&'static str),
}

const ATTACKS: [(&str, &str, Expected); 20] = [
    ("gorehorn", "charge", Expected::Rushes),
    ("gorehorn", "herd", Expected::Summons("tusker")),
    ("gorehorn", "rocks", Expected::Marks),
    ("gorehorn", "stomp", Expected::Shoots),
    ("mirequeen", "leap", Expected::Rushes),
    ("mirequeen", "lob", Expected::Marks),
    ("mirequeen", "spawn", Expected::Summons("oozelet")),
    ("mirequeen", "spit", Expected::Shoots),
    ("ossuar", "beams", Expected::Marks),
    ("ossuar", "blink", Expected::Blinks),
    ("ossuar", "orb", Expected::Shoots),
    ("ossuar", "raise", Expected::Summons("stalfos")),
    ("cinderwyrm", "breath", Expected::Shoots),
    ("cinderwyrm", "burrow", Expected::Rushes),
    ("cinderwyrm", "coil", Expected::Shoots),
    ("cinderwyrm", "erupt", Expected::Marks),
    ("stormtalon", "dive", Expected::Rushes),
    ("stormtalon", "feathers", Expected::Shoots),
    ("stormtalon", "lightning", Expected::Marks),
    ("stormtalon", "strikes", Expected::Marks),
];

/// The name and stage of the boss's attack.
fn attack(s: &Scenario) -> Option<(&str, AttackStage)> {
    let kind = &s.game.rules.tables.enemies[s.enemy().kind];
    let state = s.enemy().attack_state(kind)?;
    let (name, _) = kind.attacks.iter().find(|(_, own)| std::ptr::eq(own, state.attack))?;
    Some((name, state.stage))
}

fn set_health_percent(s: &mut Scenario, percent: u16) {
    let health = u32::from(s.enemy().max_health) * u32::from(percent) / 100;
    s.game.scene.enemies.set_health(0, health as u16);
}

/// The boss in the first tick of this attack's wind-up, four cells from the hero and alone.
fn winding_up(boss: &str, name: &str) -> Scenario {
    let mut s = Scenario::training(&[]).invincible();
    s.place_enemy(boss, 4, 0);
    let mut phases = s.row(boss).phases.iter();
    let phase = phases.find(|phase| phase.attacks.iter().any(|own| own == name)).unwrap();
    let percent = phase.from_percent.get();
    set_health_percent(&mut s, percent);
    for _ in 0..5000 {
        if attack(&s) == Some((name, AttackStage::WindingUp)) {
            let kind = s.kind(boss);
            s.game.scene.enemies.remove_where(|enemy| enemy.kind != kind);
            s.game.scene.shots.clear();
            s.game.scene.hazards.clear();
            s.game.rules.invincible = false;
            s.log.clear();
            return s;
        }
        // The hero stays between the boss and the middle of the arena.
        let (x, y) = s.enemy_at();
        s.put_hero(if x > 240 { x - 64 } else { x + 64 }, y).wait(1);
    }
    panic!("{boss} never used {name}");
}

#[test]
fn every_attack_winds_up_and_then_has_its_effect() {
    for (boss, name, expected) in ATTACKS {
        let mut s = winding_up(boss, name);
        let from = s.enemy_at();
        let wind_up = s.until(|s| attack(s) != Some((name, AttackStage::WindingUp)));
        assert!(wind_up >= REACTION_TICKS && s.enemy_at() == from, "{boss} {name}");
        s.until(|s| attack(s) == Some((name, AttackStage::Recovering)));
        let (has_moved, shots) = (s.enemy_at() != from, s.count(Event::Launched(Weapon::Fireball)));
        s.until(|s| s.scene().hazards.is_empty());
        let is_hurt = s.hits_taken() > 0;
        let happened = match expected {
            Expected::Rushes => has_moved && is_hurt,
            Expected::Shoots => !has_moved && shots >= 6,
            Expected::Marks => !has_moved && is_hurt && shots == 0,
            Expected::Blinks => has_moved && shots >= 4 && !is_hurt,
            Expected::Summons(minion) => s.living(minion) > 0,
        };
        assert!(happened, "{boss} {name}: moved {has_moved}, {shots} shots, hurt {is_hurt}");
    }
}

#[test]
fn a_mark_gives_time_to_leave_it() {
    for (boss, name, _) in ATTACKS.into_iter().filter(|attack| attack.2 == Expected::Marks) {
        let mut s = winding_up(boss, name);
        s.until(|s| !s.scene().hazards.is_empty());
        assert!(s.until(|s| s.hits_taken() > 0) >= REACTION_TICKS + 16, "{boss} {name}");
    }
}

#[test]
fn every_boss_has_phases_and_a_pose_for_each_attack() {
    for boss in BOSSES {
        let mut s = Scenario::training(&[]).invincible();
        let row = s.row(boss);
        let tested = ATTACKS.iter().filter(|attack| attack.0 == boss).map(|attack| attack.1);
        assert!(row.attacks.iter().map(|(name, _)| name).eq(tested), "{boss}");
        let poses: BTreeSet<_> = row.attacks.iter().map(|(_, attack)| attack.pose.get()).collect();
        assert_eq!(poses.len(), row.attacks.len());

        let later: Vec<_> = row.phases[1..].iter().map(|phase| phase.from_percent.get()).collect();
        assert!((1..=2).contains(&later.len()));
        let changes =
            |s: &Scenario| s.log.iter().filter(|it| matches!(it, Event::PhaseChanged(_))).count();
        s.place_enemy(boss, 4, 0);
        for (done, percent) in later.into_iter().enumerate() {
            set_health_percent(&mut s, percent + 2);
            assert_eq!(changes(s.wait(500)), done, "{boss}");
            set_health_percent(&mut s, percent);
            assert_eq!(changes(s.wait(500)), done + 1, "{boss}");
        }
    }
}

#[test]
fn a_recovering_boss_is_harmless_and_takes_half_as_much_again() {
    let mut s = winding_up("gorehorn", "charge").giving(&[Item::MagicSword]).invincible();
    s.until(|s| attack(s) == Some(("charge", AttackStage::Recovering)));
    s.game.rules.invincible = false;
    let (x, y) = s.enemy_at();
    s.put_hero(x, y).swing().wait(12);
    assert_eq!((s.damage_by(DamageSource::Sword), s.hits_taken()), (6, 0));
}

#[test]
fn frost_does_not_stop_a_boss_and_the_star_does_not_kill_it() {
    let mut s = Scenario::training(&[]).giving(&[Item::Star]);
    s.place_enemy("gorehorn", 0, 0);
    combat::freeze(&mut s.game.scene, &s.game.rules, 0);
    assert!(s.enemy().status.frost.is_running() && !s.enemy().stun.is_running());
    s.use_item().wait(30);
    assert!((1..10).contains(&s.damage_by(DamageSource::Other)));
}

#[test]
fn a_boss_line_ends_when_its_first_enemy_dies() {
    let mut s =
        Scenario::run_of("B,gorehorn:1,dummy:50\nD,straw:1", &Setup::default()).invincible();
    s.until(|s| s.living("dummy") == 3);
    assert_eq!(s.count(Event::BossEntered(s.kind("gorehorn"))), 1);
    set_health_percent(&mut s, 0);
    s.wait(1);
    assert_eq!((s.game.score(), s.scene().enemies.len(), s.scene().kills), (1, 0, 1));
    assert!(!s.state().has_won);
}
