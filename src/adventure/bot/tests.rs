use crate::adventure::rules::{Event, RoomTransition};
use crate::base::{Direction, Item, Mode, Outcome, Setup, Simulation, TICKS_PER_SECOND};
use crate::content::Pack;
use crate::replay::{Bot, Content, Run};

fn start(pack: &Pack, mode: Mode, seed: u64) -> (Run, Bot) {
    let content = Content::load(pack, mode).unwrap();
    let run = Run::start(&content, Setup { seed, bot: true, ..Setup::default() }).unwrap();
    let bot = Bot::new(&run);
    (run, bot)
}

#[test]
fn the_dungeon_bot_finds_every_treasure_and_secret_and_still_wins() {
    let (mut run, mut bot) = start(&Pack::built_in(), Mode::Dungeon, 1);
    let mut met_the_old_man = false;
    while run.outcome() == Outcome::Running && run.adventure().ticks < 60_000 {
        run.step(bot.input(&run));
        let is_playing =
            matches!(run.adventure().dungeon().unwrap().transition, RoomTransition::Playing);
        met_the_old_man |= is_playing && run.adventure().scene.stage.room.notes.dialogue.is_some();
    }
    let (dungeon, inventory) =
        (run.adventure().dungeon().unwrap(), &run.adventure().scene.hero.inventory);
    assert_eq!((run.outcome(), dungeon.revivals, met_the_old_man), (Outcome::Won, 0, true));
    let treasures = [Item::Bow, Item::Boomerang, Item::Map, Item::Compass];
    assert!(treasures.iter().all(|&item| inventory.has(item)));
    assert!(
        ["3-2", "3-3"].iter().all(|room| dungeon.is_open(room.parse().unwrap(), Direction::Up))
    );
    assert_eq!(dungeon.map.rooms.keys().filter(|&&room| dungeon.has_visited(room)).count(), 18);
}

#[test]
fn with_relics_the_survival_bot_dashes_builds_and_beats_bosses() {
    let (mut dashes, mut bosses) = (0, 0);
    for seed in 1..=4 {
        let (mut run, mut bot) = start(&Pack::built_in(), Mode::Survival, seed);
        while run.outcome() == Outcome::Running && run.adventure().score() < 6 {
            run.step(bot.input(&run));
            dashes += u32::from(run.adventure().scene.events.contains(&Event::Dashed));
            assert!(run.adventure().ticks < 10 * 60 * TICKS_PER_SECOND, "seed {seed} stalls");
        }
        let game = run.adventure();
        assert!(game.scene.hero.build.relics().len() as u32 + 1 >= game.score());
        bosses += game.scene.tally.bosses_killed;
    }
    assert!(dashes > 20 && bosses >= 2, "{dashes} dashes, {bosses} bosses");
}

#[test]
fn without_relics_the_survival_bot_arms_itself_never_stalls_and_dies_in_the_end() {
    let waves = Pack::built_in().text("waves/classic.txt").unwrap();
    let classic = Pack::built_in().with_file("waves/default.txt", waves.text());
    const MAX_WAVE_TICKS: u32 = 5 * 60 * TICKS_PER_SECOND;
    let own_weapons = [Item::AlchemyCoin, Item::WorldBoomerang, Item::BombLauncher, Item::Firebow];
    let (mut scores, mut armed, mut barriers) = (Vec::new(), 0, 0);
    for seed in 1..=20 {
        let (mut run, mut bot) = start(&classic, Mode::Survival, seed);
        let (mut wave, mut wave_start) = (0, 0);
        while run.outcome() == Outcome::Running {
            run.step(bot.input(&run));
            let (game, number) = (run.adventure(), run.adventure().survival().unwrap().number());
            if std::mem::replace(&mut wave, number) != number {
                wave_start = game.ticks;
            }
            assert!(game.ticks - wave_start < MAX_WAVE_TICKS, "seed {seed} stalls in wave {wave}");
            if game.scene.events.contains(&Event::WaveCleared) && game.score() == 8 {
                let owned = own_weapons.iter().filter(|&&item| game.scene.hero.inventory.has(item));
                armed += u32::from(owned.count() >= 2);
            }
            let is_opening = |event: &Event| matches!(event, Event::BarrierOpened(_));
            barriers += u32::from(game.scene.events.iter().any(is_opening));
        }
        assert_eq!(run.adventure().scene.hero.health, 0, "seed {seed}");
        scores.push(run.adventure().score());
    }
    scores.sort_unstable();
    assert!(
        scores[9] >= 8 && armed > 10 && barriers >= 40,
        "{scores:?}, {armed} armed, {barriers} barriers"
    );
}
