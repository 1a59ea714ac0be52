//! The end screen of a survival run.

use crate::adventure::data::Tables;
use crate::adventure::rules::ModeState;
use crate::base::{Difficulty, Outcome, Setup};
use crate::content::Pack;
use crate::worlds::tester::Tester;

const END_RUN: &str = "tap escape down enter enter";

#[test]
fn it_names_the_killer_and_leads_to_name_entry_or_a_new_run_at_once() {
    for (script, world) in [("tap enter", "name_entry"), ("tap r", "survival")] {
        let setup = Setup { difficulty: Difficulty::Hard, ..Setup::default() };
        let mut tester = Tester::on_waves("D,stalfos:40", setup);
        while tester.report().outcome == Outcome::Running {
            tester.run_ticks(1);
        }
        tester.press("tap enter").expect_text("GAME OVER").expect_text("Killed by Stalfos");
        tester.expect_text("No damage dealt").expect_text("Knight, with no relics");
        assert_eq!(tester.press(script).world(), world);
    }
}

#[test]
fn it_shows_the_figures_and_the_build_and_compares_them_with_the_personal_best() {
    let mut tester = Tester::on_waves("D,gel:1", Setup::default());
    tester.press(END_RUN).expect_text("Your first personal best").press("tap r");

    let report = tester.reach_offer().press("40\ntap z").press(END_RUN).report();
    let (points, relics) = (report.points.unwrap(), report.hero.unwrap().relics.unwrap());
    assert!(points > 0);
    tester.press("200").expect_text(&format!("Fights 1 Points {points} Kills 1"));
    tester.expect_text("Damage dealt Sword 1").expect_text("New best! Was 0 fights, 0 points");
    assert_eq!(tester.count_sprites(&format!("relic_{}", relics[0])), 1);

    tester.press("tap r").press(END_RUN);
    tester.expect_text(&format!("Your best: 1 fight, {points} points"));
}

#[test]
fn a_victory_with_every_relic_fits_the_screen() {
    let tables = Tables::of_survival(&Pack::built_in()).unwrap();
    let relics: Vec<_> = tables.relics.offerable().map(|(_, name, _)| name.to_owned()).collect();
    let mut tester =
        Tester::on_waves("D,gel:1", Setup { relics: relics.clone(), ..Setup::default() });
    if let ModeState::Survival(it) =
        &mut tester.game_mut().try_as_adventure_mut().unwrap().mode_state
    {
        it.has_won = true;
    }
    tester.press(END_RUN).expect_text("VICTORY").expect_text("UNRANKED: it had a custom start");
    assert!(relics.iter().all(|name| tester.count_sprites(&format!("relic_{name}")) == 1));
}
