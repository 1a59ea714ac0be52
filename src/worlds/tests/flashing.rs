//! Counts the flashes in painted frames. A flash is a pair of opposite changes, each of a tenth of
//! full strength or more, in the mean red, green or blue light of a square of the screen.

use crate::base::{Cheat, Input, Item, Mode, Order, Setup, TICKS_PER_SECOND};
use crate::content::Pack;
use crate::content::art::{Atlas, Picture, PixelRect};
use crate::render::{Frame, Pen, ViewOptions, paint};
use crate::replay::{Content, Run};
use crate::worlds::RunView;

/// A quarter of a sprite: far less than the area that the guidelines for photosensitivity allow.
const SQUARE: i32 = 8;
const MIN_CHANGE: f32 = 0.1;
const TICKS: u32 = 200;
/// The middle of the room, where all of these scenes take place.
const WATCHED: PixelRect = PixelRect { x: 64, y: 128, width: 128, height: 80 };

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
        let mut frame = Frame::default();
        let mut picture = Picture::blank(WATCHED.width, WATCHED.height);
        let pen = Pen::new(&mut frame, Atlas::built_in());
        view.draw(&run, &mut pen.with_view_options(&options).shifted(-WATCHED.x, -WATCHED.y));
        for quad in &frame.quads {
            let PixelRect { x, y, width, height } = quad.place;
            if x < WATCHED.width && y < WATCHED.height && x + width > 0 && y + height > 0 {
                paint(&mut picture, Atlas::built_in(), quad);
            }
        }
        picture
    };
    (0..TICKS).map(draw_tick).collect()
}

fn light(picture: &Picture, left: i32, top: i32, channel: usize) -> f32 {
    let of_pixel = |index: i32| {
        (f32::from(picture.get(left + index % SQUARE, top + index / SQUARE)[channel]) / 255.0)
            .powi(2)
    };
    (0..SQUARE * SQUARE).map(of_pixel).sum::<f32>() / (SQUARE * SQUARE) as f32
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

fn max_changes_per_second(pictures: &[Picture]) -> usize {
    let mut max_changes = 0;
    for x in (0..WATCHED.width).step_by(SQUARE as usize) {
        for y in (0..WATCHED.height).step_by(SQUARE as usize) {
            for channel in 0..3 {
                let ticks = reversals(pictures.iter().map(|picture| light(picture, x, y, channel)));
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
        let [normal, reduced] =
            [false, true].map(|is_on| max_changes_per_second(&record(&setup, first, is_on)));
        assert!(reduced <= 2 * 3, "{name}: {reduced} changes when reduced");
        assert!(normal > 2 * 3, "{name}: only {normal} changes when not reduced");
    }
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
