//! The Depths, from the title screen to the end screen.

use crate::adventure::rules::{Event, RoomTransition};
use crate::base::{Item, Mode, Outcome, Setup};
use crate::content::Pack;
use crate::replay::{Bot, Content, Replay, Run};
use crate::worlds::tester::Tester;

const TO_THE_MENU: &str = "tap down down down enter";

#[test]
fn a_typed_seed_starts_that_run_and_is_shown_when_paused_and_at_the_end() {
    let mut tester = Tester::at_title();
    assert_eq!(tester.press(TO_THE_MENU).expect_text("Kit: Knight").world(), "depths_menu");
    tester.press("tap down enter 4 x 2 enter").expect_text("Seed 42");
    let report = tester.press("tap enter\n30").expect_text("The Roots").report();
    assert_eq!((&*report.world, report.floor, report.ranked), ("depths", Some(1), true));
    assert_eq!((tester.run().setup.seed, report.kit.as_deref()), (42, Some("knight")));
    tester.press("tap escape").expect_text("Seed 42").press("tap down enter enter");
    tester.expect_text("Floors 0").expect_text("Seed 42").expect_text("Stopped on floor 1");
}

#[test]
fn a_later_floor_is_unranked_has_the_earlier_tools_and_takes_cheats_and_jumps() {
    let mut tester = Tester::with(Mode::Depths, Setup { level: Some(5), ..Setup::default() });
    let report = tester.report();
    assert_eq!((report.floor, report.score, report.ranked), (Some(5), 0, false));
    assert_eq!(report.hero.unwrap().items.len(), 5, "the sword and four tools");
    tester.press("tap left left right right b a enter\n5");
    assert!(tester.report().hero.unwrap().items.contains(&Item::Compass));
    assert_ne!(tester.press("tap m up left enter\n5").report().room, report.room);
}

#[test]
fn a_run_is_saved_and_has_one_life() {
    let mut tester = Tester::at_title();
    let hash = tester.press(TO_THE_MENU).press("tap enter\n20 up\n5").report().hash;
    let mut tester = tester.reopened();
    assert_eq!(tester.continue_save().report().hash, hash);
    tester.press("200").game_mut().try_as_adventure_mut().unwrap().scene.hero.health = 0;
    assert!(!tester.press("200").expect_text("GAME OVER").screen().contains("Revive"));
}

#[test]
fn the_invincible_bot_wins_and_no_door_leads_straight_into_harm() {
    let content = Content::load(&Pack::built_in(), Mode::Depths).unwrap();
    for seed in 1..=3 {
        let mut run =
            Run::begin(content.clone(), Setup { seed, invincible: true, ..Setup::default() });
        let (mut bot, mut offers) = (Bot::new(&run), 0);
        while run.outcome() == Outcome::Running && run.ticks() < 200_000 {
            run.step(bot.input(&run));
            let (game, dungeon) = (run.adventure(), run.adventure().dungeon().unwrap());
            offers += usize::from(game.scene.events.contains(&Event::RelicsOffered));
            if matches!(dungeon.transition, RoomTransition::Playing) && dungeon.room_ticks < 60 {
                assert!(game.scene.hero.dodge.is_running(), "seed {seed}, tick {}", game.ticks);
            }
        }
        let report = run.report();
        assert_eq!((report.outcome, report.score), (Outcome::Won, 5), "seed {seed}: {report}");
        assert!(offers >= 10 && report.hero.unwrap().relics.unwrap().len() == offers);
        let replay = Replay::from_bytes(&run.replay().to_bytes()).unwrap();
        assert_eq!(replay.verify().unwrap().hash, report.hash);
    }
}
