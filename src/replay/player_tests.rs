//! What a player's key and a daily challenge change in a run.

use strum::IntoEnumIterator;

use super::{Board, Bot, Content, Replay, Run};
use crate::base::{Daily, DailySource, Date, Difficulty, Mode, Outcome, PlayerId, Setup};
use crate::content::Pack;

const ANN: Option<PlayerId> = Some(PlayerId([1; 32]));
const EVE: Option<PlayerId> = Some(PlayerId([2; 32]));

fn content(mode: Mode) -> Content {
    Content::load(&Pack::built_in(), mode).unwrap()
}

fn daily(seed: u64, day: i8, source: DailySource) -> Setup {
    Setup {
        seed,
        daily: Some(Daily { date: Date::constant(2030, 1, day), source }),
        ..Setup::default()
    }
}

/// The bot's inputs, recorded as Ann's.
fn anns_run(mode: Mode) -> Replay {
    let mut run =
        Run::start(&content(mode), Setup { seed: 3, player: ANN, ..Setup::default() }).unwrap();
    let mut bot = Bot::new(&run);
    while run.outcome() == Outcome::Running && run.ticks() < 3000 {
        run.step(bot.input(&run));
    }
    run.replay()
}

/// What could be seen after the replay's inputs. It leaves out the hash, which has the key in it.
fn result_of(replay: &Replay, content: &Content, setup: Setup) -> String {
    let mut run = Run::begin(content.clone(), setup);
    for input in replay.inputs.iter() {
        run.step(input);
    }
    let report = run.report();
    format!("{:?}", (report.score, report.kills, report.ticks, report.hero, report.enemies))
}

#[test]
fn the_same_inputs_play_out_differently_with_another_key_mode_or_bot_flag() {
    for mode in Mode::iter() {
        let replay = anns_run(mode);
        let (own, setup) = (&replay.content, replay.setup.clone());
        let original = result_of(&replay, own, setup.clone());
        assert!(Replay::from_bytes(&replay.to_bytes()).unwrap().verify().is_ok());
        for changed in [
            Setup { player: EVE, ..setup.clone() },
            Setup { player: None, ..setup.clone() },
            Setup { bot: true, ..setup.clone() },
        ] {
            assert_ne!(result_of(&replay, own, changed.clone()), original, "{mode}: {changed:?}");
            assert!(Replay { setup: changed, ..replay.clone() }.verify().is_err(), "{mode}");
        }
        if mode == Mode::Dungeon {
            assert_ne!(result_of(&replay, &content(Mode::Dark), setup), original);
        }
    }
}

#[test]
fn every_key_gets_the_same_floors_and_the_same_first_offer() {
    let start = |mode, player| {
        Run::start(&content(mode), Setup { seed: 5, player, invincible: true, ..Setup::default() })
            .unwrap()
    };
    let floors = [ANN, EVE, None].map(|player| {
        let run = start(Mode::Depths, player);
        let (map, enemies) =
            (&run.adventure().dungeon().unwrap().map, &run.adventure().rules.tables.enemies);
        Vec::from_iter(
            map.rooms.iter().map(|(id, room)| format!("{id} {}", room.canonical(enemies))),
        )
    });
    assert!(floors[0] == floors[1] && floors[0] == floors[2]);
    let offers = [ANN, EVE, None].map(|player| {
        let mut run = start(Mode::Survival, player);
        let mut bot = Bot::new(&run);
        while run.adventure().offer().is_none() {
            run.step(bot.input(&run));
        }
        run.report().offer
    });
    assert!(offers[0] == offers[1] && offers[0] == offers[2]);
}

#[test]
fn a_daily_has_its_own_kit_twist_and_board() {
    for mode in Daily::MODES {
        let content = content(mode);
        let table = &content.adventure().unwrap().tables.relics;
        let mut twists = std::collections::BTreeSet::new();
        for seed in 0..40 {
            let asked = Setup {
                kit: Some("archer".into()),
                difficulty: Difficulty::Easy,
                ..daily(seed, 1, DailySource::Server)
            };
            let run = Run::start(&content, asked).unwrap();
            let (report, (kit, twist)) = (run.report(), table.daily_choice(seed).unwrap());
            assert_eq!(
                (report.kit.as_deref(), run.setup.difficulty, report.ranked),
                (Some(kit), Difficulty::Normal, true)
            );
            let held = run.adventure().scene.hero.build.relics();
            assert!(
                table.twists[twist]
                    .relics
                    .iter()
                    .all(|name| held.contains(&table.find(name).unwrap()))
            );
            twists.insert(twist);
        }
        assert!(twists.len() >= 9, "{twists:?}");
        let practice = daily(1, 1, DailySource::Practice);
        assert!(!Run::start(&content, practice.clone()).unwrap().report().ranked);

        let id = |content: &Content, setup: &Setup| Board::of(content, setup).id;
        let own = id(&content, &daily(1, 1, DailySource::Server));
        assert_eq!(id(&content, &practice), own);
        for other in
            [daily(2, 1, DailySource::Server), daily(1, 2, DailySource::Server), Setup::default()]
        {
            assert_ne!(id(&content, &other), own);
        }
        let edited = Pack::edited("resources/data/relics.toml", &[("rupees = 80", "rupees = 81")]);
        let edited = Content::load(&edited, mode).unwrap();
        assert_ne!(id(&edited, &practice), own);
        assert_eq!(id(&edited, &Setup::default()), id(&content, &Setup::default()));
    }
    assert!(Run::start(&content(Mode::Dungeon), daily(1, 1, DailySource::Server)).is_err());
}
