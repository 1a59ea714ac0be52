//! Counts the flashes in painted frames. A flash is a pair of opposite changes, each of a tenth of
//! full strength or more, in the mean red, green or blue light of a square of the screen.

use crate::adventure::data::Tables;
use crate::base::{Cheat, Input, Item, Mode, Order, Setup, TICKS_PER_SECOND};
use crate::content::Pack;
use crate::content::art::{Atlas, Picture, PixelRect};
use crate::render::{Frame, Pen, ViewOptions, paint};
use crate::replay::{Content, Run};
use crate::worlds::RunView;

/// A quarter of a sprite: far less than the area that the guidelines for photosensitivity allow.
const SQUARE: i32 = 8;
/// In a fight, sprites move through any small square. This is still under the guidelines' area.
const FIGHT_SQUARE: i32 = 32;
const MIN_CHANGE: f32 = 0.1;
const TICKS: u32 = 200;
/// The middle of the room, where all of these scenes take place.
const WATCHED: PixelRect = PixelRect { x: 64, y: 128, width: 128, height: 80 };
/// The middle of the arena's screen, around the hero.
const FIGHT: PixelRect = PixelRect { x: 64, y: 88, width: 128, height: 96 };

fn record(setup: &Setup, first: Input, reduced_flashing: bool) -> Vec<Picture> {
    let content = Content::load(&Pack::built_in(), Mode::Dungeon).unwrap();
    let mut run = Run::start(&content, setup.clone()).unwrap();
    let mut view = RunView::new(&run);
    let options =
        ViewOptions { reduced_flashing, screen_shake: !reduced_flashing, ..ViewOptions::DEFAULT };
    let draw_tick = |tick| {
        run.step(if tick == 0 { first } else { Input::default() });
        if first == Input::default() && tick == 5 {
            run.game.try_as_adventure_mut().unwrap().scene.hero.safe = crate::base::Timer::new(90);
        }
        view.observe(&run, &mut Vec::new());
        view.animate(&run);
        painted(&view, &run, &options, WATCHED)
    };
    (0..TICKS).map(draw_tick).collect()
}

/// The hero stands and swings. The pictures begin at tick `from`, and every enemy dies at `end`.
fn record_fight(
    waves: &str,
    relics: &[String],
    [from, end]: [u32; 2],
    reduced_flashing: bool,
) -> Vec<Picture> {
    let pack = Pack::built_in().with_file("waves/default.txt", waves);
    let setup = Setup { invincible: true, relics: relics.into(), ..Setup::default() };
    let mut run = Run::start(&Content::load(&pack, Mode::Survival).unwrap(), setup).unwrap();
    let mut view = RunView::new(&run);
    let options =
        ViewOptions { reduced_flashing, screen_shake: !reduced_flashing, ..ViewOptions::DEFAULT };
    let mut pictures = Vec::new();
    for tick in 0..end + 2 * TICKS_PER_SECOND {
        let game = run.game.try_as_adventure_mut().unwrap();
        game.scene.enemies.kill_where(|_| tick == end);
        for enemy in game.scene.enemies.iter_mut() {
            if tick != end && game.rules.tables.enemies[enemy.kind].is_boss() {
                // A boss stays in its last phase, however strong the build is.
                enemy.health = Some(enemy.max_health / 5);
            }
        }
        run.step(Input::default().with_sword());
        view.observe(&run, &mut Vec::new());
        view.animate(&run);
        if tick >= from {
            pictures.push(painted(&view, &run, &options, FIGHT));
        }
    }
    pictures
}

fn painted(view: &RunView, run: &Run, options: &ViewOptions, area: PixelRect) -> Picture {
    let mut frame = Frame::default();
    let mut picture = Picture::blank(area.width, area.height);
    let pen = Pen::new(&mut frame, Atlas::built_in());
    view.draw(run, &mut pen.with_view_options(options).shifted(-area.x, -area.y));
    for quad in &frame.quads {
        let PixelRect { x, y, width, height } = quad.place;
        if x < area.width && y < area.height && x + width > 0 && y + height > 0 {
            paint(&mut picture, Atlas::built_in(), quad);
        }
    }
    picture
}

fn light(picture: &Picture, (left, top): (i32, i32), square: i32, channel: usize) -> f32 {
    let of_pixel = |index: i32| {
        (f32::from(picture.get(left + index % square, top + index / square)[channel]) / 255.0)
            .powi(2)
    };
    (0..square * square).map(of_pixel).sum::<f32>() / (square * square) as f32
}

/// The ticks at which the light has reversed far enough from its last maximum or minimum.
fn reversals(levels: impl Iterator<Item = f32>) -> Vec<u32> {
    let (mut low, mut high, mut is_rising, mut reversals) = (f32::MAX, f32::MIN, None, Vec::new());
    for (level, tick) in levels.zip(0..) {
        (low, high) = (low.min(level), high.max(level));
        let rose = level - low >= MIN_CHANGE && is_rising != Some(true);
        if rose || (high - level >= MIN_CHANGE && is_rising != Some(false)) {
            (low, high, is_rising) = (level, level, Some(rose));
            reversals.push(tick);
        }
    }
    reversals
}

fn max_changes_per_second(pictures: &[Picture], square: i32) -> usize {
    let mut max_changes = 0;
    for x in (0..pictures[0].width).step_by(square as usize) {
        for y in (0..pictures[0].height).step_by(square as usize) {
            for channel in 0..3 {
                let ticks = reversals(
                    pictures.iter().map(|picture| light(picture, (x, y), square, channel)),
                );
                for &start in &ticks {
                    let second = start..start + TICKS_PER_SECOND;
                    max_changes =
                        max_changes.max(ticks.iter().filter(|t| second.contains(t)).count());
                }
            }
        }
    }
    max_changes
}

#[test]
fn with_reduced_flashing_nothing_flashes_more_than_three_times_a_second() {
    let (press, star) = (Input::default(), Setup { give: vec![Item::Star], ..Setup::default() });
    let scenes = [
        ("party", Setup::default(), press.with_order(Order::Cheat(Cheat::Party))),
        ("star", star, press.selecting(Item::Star).with_item()),
        ("bomb", Setup::default(), press.with_item()),
        ("damage", Setup::default(), press),
    ];
    for (name, setup, first) in scenes {
        let [normal, reduced] = [false, true]
            .map(|is_on| max_changes_per_second(&record(&setup, first, is_on), SQUARE));
        assert!(reduced <= 2 * 3, "{name}: {reduced} changes when reduced");
        assert!(normal > 2 * 3, "{name}: only {normal} changes when not reduced");
    }
}

#[test]
fn with_reduced_flashing_no_boss_flashes_more_than_three_times_a_second() {
    let relics = ["siege_bow", "ember_blade", "gilded_orbit"].map(String::from);
    for boss in ["gorehorn", "mirequeen", "ossuar", "cinderwyrm", "stormtalon"] {
        let pictures = record_fight(&format!("B,{boss}:1"), &relics, [50, 900], true);
        let changes = max_changes_per_second(&pictures, FIGHT_SQUARE);
        assert!(changes <= 2 * 3, "{boss}: {changes} changes");
    }
}

#[test]
fn with_reduced_flashing_a_full_build_does_not_flash_more_than_three_times_a_second() {
    let tables = Tables::of_survival(&Pack::built_in()).unwrap();
    let relics: Vec<_> = tables.relics.offerable().map(|(_, name, _)| name.into()).collect();
    let pictures = record_fight("D,gorehorn:1,stalfos:900", &relics, [300, 600], true);
    let changes = max_changes_per_second(&pictures, FIGHT_SQUARE);
    assert!((1..=2 * 3).contains(&changes), "{changes} changes");
}

#[test]
fn with_reduced_flashing_a_hit_still_shows_for_as_long_as_it_lasts() {
    let pictures = record(&Setup::default(), Input::default(), true);
    let red = |picture: &Picture| {
        picture.pixels.iter().filter(|[r, g, ..]| *r > g.saturating_add(60)).count()
    };
    assert!(pictures[10..90].iter().all(|hurt| red(hurt) > red(&pictures[0]) + 40));
    assert_eq!(red(&pictures[150]), red(&pictures[0]));
}
