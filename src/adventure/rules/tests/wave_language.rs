//! What each construct of a wave file does in play.

use super::*;
use crate::adventure::bot::AdventureBot;
use crate::adventure::data::wave_examples::{EXAMPLE, random_file};
use crate::base::{Rng, TICKS_PER_SECOND};
use crate::content::Pack;

/// The training ground, in the first tick of the first fight.
fn fight(waves: &str) -> Scenario {
    let mut s = Scenario::run_of(waves, &Setup::default()).invincible();
    s.until(|s| !s.scene().enemies.is_empty());
    s
}

fn shipped_maps(waves: &str, seed: u64) -> Scenario {
    let pack = Pack::built_in().with_file("waves/default.txt", waves);
    Scenario::of_pack(&pack, Mode::Survival, &Setup { seed, ..Setup::default() })
}

fn kill(s: &mut Scenario, name: &str) {
    let kind = s.kind(name);
    s.game.scene.enemies.kill_where(|enemy| enemy.kind == kind);
    s.wait(1);
}

/// Lets the bot play until the run is over, for at most half an hour.
fn outcome_with_bot(mut s: Scenario) -> Outcome {
    let (mut bot, mut rng) = (AdventureBot::default(), Rng::new(1));
    while s.game.outcome() == Outcome::Running && s.game.ticks < 30 * 60 * TICKS_PER_SECOND {
        s.game.step(bot.input(&s.game, &mut rng));
    }
    s.game.outcome()
}

#[test]
fn a_group_with_a_side_enters_together_at_that_edge_of_the_screen() {
    for side in Direction::ALL {
        let s = fight(&format!("D,straw:9@{}", side.compass_name()));
        let screen = s.scene().viewport();
        assert_eq!(s.living("straw"), 9);
        assert!(
            s.scene().enemies.iter().all(|it| screen.distance_to_edge(it.centre(), side) <= px(32))
        );
    }
}

#[test]
fn a_group_around_the_hero_is_on_every_side() {
    let s = fight("D,straw:4@around");
    let sides: Vec<_> =
        s.scene().enemies.iter().map(|it| (it.centre() - s.hero().centre()).direction()).collect();
    assert!(Direction::ALL.iter().all(|&side| sides.contains(&Some(side))), "{sides:?}");
}

#[test]
fn a_named_spawn_is_used_if_the_hero_can_walk_to_it() {
    let mut s = shipped_maps("D,gel:1@southeast,gel:1@crypt", 1);
    s.until(|s| s.scene().enemies.len() == 2);
    let [open, walled_off] = [0, 1].map(|index| s.scene().enemies[index].home);
    assert_eq!(open, CellPos::new(38, 30));
    assert!(walled_off.row > 17, "the crypt is behind a barrier, so it enters in the court");
}

#[test]
fn the_seed_picks_a_count_in_the_range() {
    let count = |seed| {
        let s = Scenario::run_of("D,straw:4-6", &Setup { seed, ..Setup::default() });
        s.state().enemies_left(s.scene(), &s.game.rules)
    };
    let counts: std::collections::BTreeSet<_> = (0..12).map(count).collect();
    assert_eq!(counts, [4, 5, 6].into());
    assert_eq!(count(3), count(3));
}

#[test]
fn a_wait_holds_back_what_follows_for_its_time_or_until_the_field_is_empty() {
    let mut s = fight("D,straw:1,wait=5,dummy:1,wait=clear,thorn:1");
    kill(&mut s, "straw");
    assert_eq!(s.until(|s| s.living("dummy") == 1) + 1, 5 * TICKS_PER_SECOND);
    assert_eq!((s.wait(900).living("thorn"), s.game.score()), (0, 0));
    assert_eq!(s.kill_all().living("thorn"), 1);
}

#[test]
fn a_repeated_group_comes_while_the_rest_lives_and_earns_nothing() {
    let mut s = fight("relics=off\nD,dummy:1,straw:2/4s");
    assert_eq!(s.living("straw"), 2);
    assert_eq!(s.until(|s| s.living("straw") == 4), 4 * TICKS_PER_SECOND);
    assert_eq!(s.wait(3000).living("straw"), 8, "it stops at four times its count");
    kill(&mut s, "straw");
    assert_eq!(s.scene().tally.points, 0);
    kill(&mut s, "dummy");
    assert_eq!(s.wait(2).game.score(), 1);
}

#[test]
fn after_five_minutes_nothing_repeats_or_heals() {
    let mut s = fight("D,dummy:1,straw:1/1s");
    s.wait(5 * 60 * TICKS_PER_SECOND);
    kill(&mut s, "straw");
    assert_eq!((s.wait(200).living("straw"), s.scene().enemies.can_heal), (0, false));
}

#[test]
fn elites_come_when_asked_for_even_without_relics() {
    let s = fight("relics=off\nD,elite straw:2,straw:1");
    let elites: Vec<_> =
        s.scene().enemies.iter().map(|it| (it.elite.is_some(), it.max_health)).collect();
    assert_eq!(elites, [(true, 3), (true, 3), (false, 1)]);
}

#[test]
fn a_boss_wave_ends_with_its_first_group_whatever_else_lives() {
    let mut s = fight("B,straw:1,straw:3@north,dummy:1/2s");
    s.game.scene.enemies.set_health(1, 0);
    assert_eq!(s.wait(60).game.score(), 0);
    s.game.scene.enemies.set_health(0, 0);
    assert_eq!((s.wait(1).game.score(), s.scene().enemies.len()), (1, 0));
}

#[test]
fn a_line_is_said_at_its_point_in_the_wave() {
    let mut s = fight("D,straw:1,wait=clear,say=Again,straw:1");
    assert_eq!(s.wait(100).count(Event::Said(2)), 0);
    assert_eq!(s.kill_all().count(Event::Said(2)), 1);
    assert_eq!(s.state().wave().text_at(2), Some("Again"));
}

#[test]
fn a_dark_wave_is_dark_until_it_is_cleared() {
    let mut s = fight("D,dark,straw:1");
    assert!(s.game.is_dark());
    assert!(!s.kill_all().game.is_dark());
}

#[test]
fn rewards_are_given_when_the_fight_is_won() {
    let mut plain = fight("relics=off\nD,straw:1");
    let mut s = fight("relics=off\nD,straw:1,reward=heart_container,reward=riposte,reward=7");
    assert_eq!(s.hero().max_health, 12);
    assert_eq!(s.kill_all().rupees(), plain.kill_all().rupees() + 7);
    assert_eq!((s.wait(60).hero().max_health, s.hero().build.relics().len()), (14, 1));
}

#[test]
fn a_shop_with_stock_sells_only_that_and_the_usual_goods_come_back() {
    let mut s =
        Scenario::run_of("relics=off\nS,boomerang:3,key:4\nS\nD,straw:1", &Setup::default());
    let goods = |s: &Scenario| s.scene().pickups.iter().map(|it| it.item).collect::<Vec<_>>();
    assert_eq!(goods(&s), [Item::Boomerang, Item::Key]);
    s.put_hero(16, 0).swing();
    assert_eq!((s.rupees(), s.hero().inventory.has(Item::Boomerang)), (47, true));
    s.put_hero(80, 16).until(|s| s.state().number() == 2);
    assert!(goods(&s).contains(&Item::Bow) && goods(&s).len() == 3);
}

#[test]
fn the_start_sets_gear_relics_and_counters() {
    let s = Scenario::run_of(
        "start=bow arrows riposte hearts:4 bombs:0 keys:2\nD,straw:1",
        &Setup::default(),
    );
    assert_eq!((s.hero().max_health, s.bombs(), s.keys(), s.rupees()), (8, 0, 2, 50));
    assert_eq!(
        (s.hero().inventory.selected(), s.hero().build.relics().len()),
        (Some(Item::Bow), 1)
    );
    assert_eq!(s.game.default_hearts(), 4, "so a run with the mode's usual six is unranked");
}

#[test]
fn a_variant_has_its_own_fields_and_does_not_change_what_others_summon() {
    let mut s = fight("enemy oozelet=ooze health:9 contact:3\nD,oozelet:1");
    assert_eq!((s.enemy().health, s.row("oozelet").contact), (Some(9), 3));
    assert!(s.kill_all().scene().enemies.iter().all(|it| it.health == Some(1) && it.is_minion));
    assert_eq!(s.kill_all().game.score(), 1);
}

#[test]
fn the_ending_decides_between_a_win_and_another_lap() {
    for (ending, outcome, lap) in [("win", Outcome::Won, 1), ("endless", Outcome::Running, 2)] {
        let mut s = fight(&format!("ending={ending}\nrelics=off\nD,straw:1"));
        s.kill_all().wait(300);
        assert_eq!((s.game.outcome(), s.state().lap(), s.game.score()), (outcome, lap, 1));
    }
}

#[test]
fn the_bot_wins_the_example_on_some_seeds() {
    assert!((1..=8).any(|seed| outcome_with_bot(shipped_maps(EXAMPLE, seed)) == Outcome::Won));
}

/// Set `WAVE_FILES` to try more.
#[test]
fn an_invincible_bot_finishes_any_valid_file() {
    let mut rng = Rng::new(2);
    for seed in 0..std::env::var("WAVE_FILES").map_or(40, |count| count.parse().unwrap()) {
        let text = random_file(&mut rng, 20);
        assert_eq!(
            outcome_with_bot(shipped_maps(&text, seed).invincible()),
            Outcome::Won,
            "{seed}: {text}"
        );
    }
}
