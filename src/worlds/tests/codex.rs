//! The kit choice, the codex and the feats.

use crate::adventure::data::Tables;
use crate::base::{Mode, Rng, Setup, WorldId};
use crate::content::Pack;
use crate::profile::Codex;
use crate::render::Cue;
use crate::worlds::tester::Tester;

const TO_THE_MENU: &str = "tap down down enter";

fn codex_of(tester: &mut Tester) -> Codex {
    tester.profile().codex.get().clone()
}

#[test]
fn a_locked_kit_names_its_feat_and_cannot_be_played() {
    let mut tester = Tester::at_title();
    tester.press(TO_THE_MENU).expect_text("Kit: Knight");
    for feat in ["Boss Slayer", "High Roller", "Demolition"] {
        assert_eq!(tester.press("tap right enter").expect_text(feat).world(), "survival_menu");
    }
    assert_eq!(tester.press("tap right enter").run().setup.kit, None);
}

#[test]
fn a_feat_is_announced_once_and_its_kit_is_open_and_remembered_in_later_sessions() {
    let mut tester = Tester::on_waves("D,gel:1", Setup::default());
    tester.reach_offer();
    assert_eq!(tester.run_ticks(400).iter().filter(|&&cue| cue == Cue::Feat).count(), 1);
    tester.game_mut().try_as_adventure_mut().unwrap().scene.hero.inventory.rupees.fill();
    tester.press("tap x x x").expect_text("Feat: High Roller The gambler kit is unlocked");
    tester.press("tap escape down enter");

    let mut later = tester.reopened();
    let codex = codex_of(&mut later);
    assert_eq!(Vec::from_iter(codex.feats), ["first_fight", "high_roller"]);
    assert_eq!(Vec::from_iter(codex.enemies), ["gel"]);
    assert!(codex.relics.len() >= 6, "{:?}", codex.relics);
    later.press(TO_THE_MENU).press("tap right enter");
    assert!(later.report().kit.unwrap() == "gambler" && later.is_ranked());
    assert_eq!(later.press("tap r r").report().kit.unwrap(), "gambler");
    later.reopened().click_on("Survival").expect_text("Kit: Gambler");
}

#[test]
fn the_kit_flag_needs_no_feat_and_a_packs_own_kit_is_open() {
    let mut tester = Tester::at_title();
    tester.launcher().setup.kit = Some("Sapper".into());
    assert_eq!(tester.press(TO_THE_MENU).press("tap enter").report().kit.unwrap(), "sapper");
    assert_eq!(tester.launch(Mode::Dungeon).run().setup.kit, None);

    let mut tester = Tester::at_title();
    let edit = [("[kits.archer]", "[kits.ranger]")];
    tester.launcher().pack = Pack::edited("resources/data/relics.toml", &edit);
    assert_eq!(tester.press(TO_THE_MENU).press("tap right enter").report().kit.unwrap(), "ranger");
}

#[test]
fn unranked_runs_the_bot_and_replays_earn_no_feats() {
    let mut unranked = Tester::on_waves("D,gel:1", Setup { invincible: true, ..Setup::default() });
    let codex = codex_of(unranked.reach_offer().press("5"));
    assert!(codex.feats.is_empty() && codex.enemies.contains("gel"));

    let mut bot = Tester::on_waves("D,gel:1", Setup { bot: true, ..Setup::default() });
    assert!(bot.press("1200").report().score > 0);
    assert_eq!(codex_of(&mut bot), Codex::default());

    let mut viewer = Tester::at_title();
    let mut ranked = Tester::on_waves("D,gel:1", Setup::default());
    viewer.agent.watch_replay(ranked.reach_offer().run().replay());
    assert_eq!(viewer.press("1200").report().score, 1);
    assert_eq!(codex_of(&mut viewer), Codex::default());
}

#[test]
fn the_codex_hides_what_is_unmet_and_every_entry_fits_its_panel() {
    let mut tester = Tester::at_title();
    assert_eq!(tester.press(TO_THE_MENU).press("tap c").world(), "codex");
    tester.expect_text("Enemies 0/").expect_text("???");
    tester.click_on("Feats 0/20").expect_text("Clear a fight");
    assert_eq!(tester.press("tap escape").world(), "survival_menu");

    let tables = Tables::of_survival(&Pack::built_in()).unwrap();
    tester.profile().codex.change(|codex| {
        codex.enemies.extend(tables.enemies.names().map(String::from));
        codex.relics.extend(tables.relics.offerable().map(|(_, name, _)| name.into()));
    });
    tester.click_on("Codex");
    let mut seen = String::new();
    for _tab in 0..3 {
        for _entry in 0..tables.relics.offerable().count() {
            seen += &tester.press("tap right").screen();
        }
        tester.press("tap tab");
    }
    assert!(!seen.contains("???") && !seen.contains(".."), "an entry is hidden or cut short");
    for (_, name, relic) in tables.relics.offerable() {
        let cost = relic.cost.as_deref().unwrap_or_default();
        assert!(seen.contains(&relic.text) && seen.contains(cost), "{name}");
    }
    for (_, name, kind) in tables.enemies.iter() {
        assert!(seen.contains(kind.text.as_deref().unwrap_or_default()), "{name}");
    }
    assert!(seen.contains("Stalfos") && seen.contains("A skeleton"));
}

#[test]
fn random_presses_from_the_survival_menu_reach_the_codex_and_never_break_a_layout() {
    let mut worlds = Vec::new();
    for seed in 0..30 {
        let (mut tester, mut rng) = (Tester::at_title(), Rng::new(seed));
        tester.press(TO_THE_MENU);
        for _ in 0..150 {
            assert_eq!(tester.agent.fuzz_one_tick(&mut rng), None);
            let world = tester.agent.world_id();
            if matches!(world, WorldId::SurvivalMenu | WorldId::Codex) {
                assert_eq!(tester.agent.frame().text_layout_error(), None, "seed {seed}");
            }
            worlds.push(world);
        }
    }
    assert!(worlds.contains(&WorldId::Codex) && worlds.contains(&WorldId::Survival));
}
