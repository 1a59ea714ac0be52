//! The course of a run with relics: offers, kits, the shop, points, growth, victory and laps.

use super::*;
use crate::adventure::data::WaveKind;
use crate::base::Rng;
use crate::content::Pack;
use crate::replay::{Content, released};

fn seeded(waves: &str, seed: u64) -> Scenario {
    Scenario::run_of(waves, &Setup { seed, ..Setup::default() }).invincible()
}

fn at_first_offer(seed: u64) -> Scenario {
    let mut s = seeded("D,straw:1", seed);
    s.win_fight();
    s.wait_for_offer();
    s
}

fn offered(s: &Scenario) -> Vec<&str> {
    let relics = &s.game.offer().unwrap().relics;
    relics.iter().map(|&id| s.game.rules.tables.relics.name(id)).collect()
}

fn held(s: &Scenario) -> Vec<&str> {
    s.hero().build.relics().iter().map(|&id| s.game.rules.tables.relics.name(id)).collect()
}

#[test]
fn play_waits_for_the_choice_and_a_held_direction_moves_the_cursor_once() {
    let mut s = at_first_offer(1);
    let (second, at) = (offered(&s)[1].to_owned(), s.at());
    assert_eq!(offered(&s).into_iter().collect::<BTreeSet<_>>().len(), 3);
    s.wait(1000).walk(Right, 20);
    assert_eq!((s.at(), s.state().fight()), (at, 1));
    s.swing();
    assert_eq!((held(&s), s.state().fight()), (vec![&*second], 2));
}

#[test]
fn the_offer_ignores_presses_for_half_a_second_and_a_button_held_through_it() {
    let mut s = seeded("D,straw:1", 1);
    s.win_fight();
    s.until(|s| s.game.offer().is_some());
    for _ in 0..14 {
        s.swing().use_item();
    }
    s.hold(Input::default().with_sword(), 100);
    assert_eq!((held(&s).len(), s.state().rerolls), (0, 0));
    assert_eq!(held(s.wait(1).swing()).len(), 1);
}

#[test]
fn a_reroll_offers_other_relics_at_a_rising_price() {
    let mut s = at_first_offer(1);
    let [first, second] = [0, 1].map(|rerolls| RelicOffer::reroll_price(rerolls, &s.game.rules));
    assert!(second > first);
    s.game.scene.hero.inventory.rupees.set(first + second - 1);
    let before: Vec<_> = offered(&s).into_iter().map(String::from).collect();
    s.use_item().wait(1);
    assert!(offered(&s).iter().all(|name| !before.iter().any(|old| old == name)));
    s.use_item();
    assert_eq!((s.rupees(), s.count(Event::Refused(DenyReason::TooFewRupees))), (second - 1, 1));
}

#[test]
fn the_offer_depends_on_the_seed_and_not_on_how_the_fight_went() {
    let mut slow = seeded("D,keese:9", 1);
    slow.wait(600).win_fight();
    assert_eq!(offered(slow.wait_for_offer()), offered(&at_first_offer(1)));
    assert_ne!(offered(&at_first_offer(2)), offered(&at_first_offer(1)));
}

#[test]
fn offers_lean_towards_a_held_family_and_never_repeat_a_held_relic() {
    let frost_offers = |relics: &[&str]| {
        let Scenario { game, .. } = Scenario::training(relics);
        let (build, mut count) = (&game.scene.hero.build, 0);
        for seed in 0..300 {
            let offer = RelicOffer::new(build, &game.rules, Rng::new(seed)).unwrap();
            assert!(!offer.relics.iter().any(|&id| build.has(id)));
            count += offer
                .relics
                .iter()
                .filter(|&&id| game.rules.tables.relics[id].family == "frost")
                .count();
        }
        count
    };
    assert!(frost_offers(&["blizzard", "shatter"]) > frost_offers(&[]) * 5 / 4);
}

#[test]
fn a_file_with_relics_off_has_no_offers_elites_or_growth() {
    let mut s = seeded("relics=off\nD,stalfos:100", 1);
    for _ in 0..6 {
        s.win_fight();
    }
    s.until(|s| s.scene().enemies.len() >= 200);
    assert!(s.scene().enemies.iter().all(|it| it.elite.is_none() && it.health == Some(2)));
}

#[test]
fn later_fights_have_tougher_enemies_and_elites_of_every_kind() {
    let setup = Setup { wave: Some(12), invincible: true, ..Setup::default() };
    let mut s = Scenario::run_of(&"D,stalfos:2000\n".repeat(12), &setup);
    s.until(|s| s.scene().enemies.len() >= 1000);
    let (elites, plain): (Vec<_>, Vec<_>) =
        s.scene().enemies.iter().partition(|it| it.elite.is_some());
    assert!(plain[0].health > Some(2) && elites[0].health > plain[0].health);
    assert!(elites.len() < plain.len() / 5);
    let kinds: BTreeSet<&str> = elites.iter().map(|enemy| enemy.elite.unwrap().into()).collect();
    assert_eq!(kinds.len(), 5);
}

#[test]
fn enemies_arrive_on_screen_but_not_beside_the_hero() {
    let mut s = seeded("D,dummy:30", 1);
    s.until(|s| s.scene().enemies.len() == 30);
    for enemy in s.scene().enemies.iter() {
        assert!(s.scene().viewport().contains(enemy.centre()));
        assert!(!enemy.centre().is_within(px(48), s.hero().centre()));
    }
}

#[test]
fn points_grow_with_the_enemy_and_the_combo_and_a_hit_resets_the_combo() {
    let mut s = Scenario::training(&[]);
    let mut points_for = |name: &str, count: u32| {
        let before = s.game.scene.tally.points;
        for _ in 0..count {
            s.place_enemy(name, 9, 0);
        }
        s.kill_all().game.scene.tally.points - before
    };
    assert_eq!(
        [points_for("goriya", 1), points_for("straw", 9), points_for("straw", 1)],
        [15, 45, 10]
    );
    s.place_enemy("thorn", 0, 0);
    let tally = &s.wait(1).scene().tally;
    assert_eq!((tally.combo, tally.best_combo), (0, 11));
}

#[test]
fn kits_start_the_hero_differently() {
    let start = |kit: &str, waves| {
        Scenario::run_of(waves, &Setup { kit: Some(kit.into()), ..Setup::default() })
    };
    let knight = start("knight", "D,straw:1");
    assert_eq!((knight.hero().health, knight.rupees(), held(&knight).len()), (12, 50, 0));
    let archer = start("archer", "D,straw:1");
    assert_eq!(
        (archer.hero().inventory.selected(), held(&archer)),
        (Some(Item::Bow), vec!["quiver_sprite"])
    );
    let sapper = start("sapper", "D,straw:1");
    assert_eq!((sapper.bombs(), held(&sapper)), (8, vec!["powder_trail"]));
    let gambler = start("gambler", "D,straw:1");
    assert!(gambler.rupees() > 50 && gambler.hero().max_health < 12);
    assert!(held(&start("archer", "relics=off\nD,straw:1")).is_empty());
}

#[test]
fn walking_over_goods_buys_nothing_and_the_sword_button_buys() {
    let mut s = seeded("S\nD,straw:1", 1);
    s.walk(Right, 50);
    assert_eq!((s.rupees(), s.at().0), (50, 75));
    s.put_hero(16, 0).swing();
    assert_eq!((s.rupees(), s.count(Event::Bought(Item::Bow))), (40, 1));
    assert_eq!(s.count(Event::Swung(Item::Sword)), 0);
}

#[test]
fn changing_stock_differs_between_visits_and_sells_once_in_each() {
    let mut s = seeded(&("S\n".repeat(8) + "D,straw:1"), 1).wounded();
    let mut stocks = BTreeSet::new();
    for _ in 0..8 {
        let goods: Vec<_> = s.scene().pickups.iter().map(|pickup| pickup.item).collect();
        assert!(goods.len() == 3 && goods[0] == Item::Bow && goods[1] != goods[2], "{goods:?}");
        stocks.insert(goods);
        s.game.scene.hero.inventory.rupees.fill();
        let bought = s
            .put_hero(48, 0)
            .swing()
            .scene()
            .events
            .iter()
            .any(|it| matches!(it, Event::Bought(_)));
        assert_eq!(s.wait(80).scene().pickups.len(), if bought { 2 } else { 3 });
        s.put_hero(80, 16).wait(1);
    }
    assert!(stocks.len() >= 4);
    assert!(s.log.iter().any(|event| matches!(event, Event::Bought(_))));
}

#[test]
fn a_key_is_given_before_a_shop_only_while_a_lock_is_left() {
    let mut s = seeded("D,straw:1\nS", 1);
    s.win_fight();
    assert_eq!(s.wait_for_offer().swing().keys(), 1);
    s.put_hero(80, 0).hold_until(Input::walk(Right), |s| s.keys() == 0);
    s.put_hero(80, 16).win_fight();
    assert_eq!(s.wait_for_offer().keys(), 0);
}

#[test]
fn shops_do_not_count_in_the_fight_s_number() {
    let numbers = [1, 2, 3, 4, 5, 6].map(|wave| {
        let setup = Setup { wave: Some(wave), ..Setup::default() };
        Scenario::run_of("D,straw:1\nS\nP,straw:1", &setup).state().fight()
    });
    assert_eq!(numbers, [1, 1, 2, 3, 3, 4]);
}

#[test]
fn the_last_boss_is_a_victory_and_the_next_lap_is_as_hard_as_the_fight_before_it() {
    let mut s = seeded("D,straw:2\nD,stalfos:20\nB,gorehorn:1", 1);
    let mut sizes = Vec::new();
    for fight in 1..=6 {
        sizes.push(s.win_fight());
        assert_eq!(
            (s.state().has_won, s.count(Event::Victory)),
            (fight >= 3, usize::from(fight >= 3))
        );
        s.wait_for_offer().swing();
    }
    assert_eq!(sizes, [2, 20, 1, 40, 40, 1]);
    assert!(s.scene().enemies.strength.extra_damage > 0);
}

#[test]
fn the_default_run_has_20_fights_a_boss_at_every_fifth_and_something_new_every_other_fight() {
    let s = Scenario::shipped(Mode::Survival, &Setup::default());
    let waves = s.state().arena.waves.all();
    let fights: Vec<_> = waves.iter().filter(|wave| wave.kind != WaveKind::Shop).collect();
    assert_eq!(fights.len(), 20);
    assert!(fights.chunks(5).all(|five| five[4].kind == WaveKind::Boss));
    let mut seen = BTreeSet::new();
    let mut has_new = Vec::new();
    for fight in fights {
        let before = seen.len();
        seen.extend(fight.groups().map(|group| group.kind));
        has_new.push(seen.len() > before);
    }
    assert!(has_new.array_windows().all(|[one, next]| *one || *next), "{has_new:?}");
}

#[test]
fn classic_is_the_default_run_of_the_first_release_without_relics() {
    let canonical = |content: &Content| content.canonical().remove("waves/default.txt").unwrap();
    let pack = Pack::built_in();
    let classic =
        pack.clone().with_file("waves/default.txt", pack.text("waves/classic.txt").unwrap().text());
    let classic = Content::load(&classic, Mode::Survival).unwrap();
    let released = released::in_0_1_0(Mode::Survival).unwrap();
    assert_eq!(canonical(&classic), format!("relics=off\n{}", canonical(released)));
}
