//! Counts the flashes in painted frames. A flash is a pair of opposite changes, each of a tenth of
//! full strength or more, in the mean red, green or blue light of a square of the screen.

use crate::base::{Cheat, Input, Item, Mode, Order, Setup, TICKS_PER_SECOND};
use crate::content::Pack;
use crate::content::art::{Atlas, Picture, PixelRect};
use crate::render::{Frame, Pen, ViewOptions, paint};
use crate::replay::{Content, Run};

/// A quarter of a sprite: far less than the area that the guidelines for photosensitivity allow.
const SQUARE: i32 = 8;
const LEAST_CHANGE: f32 = 0.1;
const TICKS: u32 = 200;
/// The middle of the room, where all of these scenes take place.
const WATCHED: PixelRect = PixelRect { x: 64, y: 128, width: 128, height: 80 };

fn film(setup: &Setup, first: Input, reduced_flashing: bool) -> Vec<Picture> {
    let content = Content::load(&Pack::built_in(), Mode::Dungeon).unwrap();
    let mut run = Run::start(&content, setup.clone()).unwrap();
    let (mut show, options) = (
        crate::worlds::RunView::new(&run),
        ViewOptions { reduced_flashing, shakes: !reduced_flashing, ..ViewOptions::DEFAULT },
    );
    let shoot = |tick| {
        run.step(if tick == 0 { first } else { Input::default() });
        if first == Input::default() && tick == 5 {
            run.game.try_as_adventure_mut().unwrap().scene.hero.safe = crate::base::Timer::new(90);
        }
        show.observe(&run, &mut Vec::new());
        show.animate(&run);
        let (mut frame, mut picture) =
            (Frame::default(), Picture::blank(WATCHED.width, WATCHED.height));
        let pen = Pen::new(&mut frame, Atlas::built_in());
        show.draw(&run, &mut pen.with_view_options(&options).shifted(-WATCHED.x, -WATCHED.y));
        let is_seen = |at: PixelRect| {
            at.x < WATCHED.width
                && at.y < WATCHED.height
                && at.x + at.width > 0
                && at.y + at.height > 0
        };
        let seen = frame.quads.iter().filter(|quad| is_seen(quad.place));
        seen.for_each(|quad| paint(&mut picture, Atlas::built_in(), quad));
        picture
    };
    (0..TICKS).map(shoot).collect()
}

fn light(picture: &Picture, left: i32, top: i32, channel: usize) -> f32 {
    let of_pixel = |index: i32| {
        (f32::from(picture.get(left + index % SQUARE, top + index / SQUARE)[channel]) / 255.0)
            .powi(2)
    };
    (0..SQUARE * SQUARE).map(of_pixel).sum::<f32>() / (SQUARE * SQUARE) as f32
}

/// The ticks at which the light has gone far enough back from its last peak or trough.
fn turns(levels: impl Iterator<Item = f32>) -> Vec<u32> {
    let (mut low, mut high, mut is_rising, mut turns) = (f32::MAX, f32::MIN, None, Vec::new());
    for (level, tick) in levels.zip(0..) {
        (low, high) = (low.min(level), high.max(level));
        let rose = level - low >= LEAST_CHANGE && is_rising != Some(true);
        if rose || (high - level >= LEAST_CHANGE && is_rising != Some(false)) {
            (low, high, is_rising) = (level, level, Some(rose));
            turns.push(tick);
        }
    }
    turns
}

fn most_changes_in_a_second(film: &[Picture]) -> usize {
    let across = |length: i32| (0..length).step_by(SQUARE as usize);
    let squares = across(WATCHED.width).flat_map(|x| across(WATCHED.height).map(move |y| (x, y)));
    let most_in = |((x, y), channel)| {
        let turns = turns(film.iter().map(|picture| light(picture, x, y, channel)));
        let within = |&from: &u32| {
            turns.iter().filter(|tick| (from..from + TICKS_PER_SECOND).contains(tick)).count()
        };
        turns.iter().map(within).max()
    };
    squares
        .flat_map(|square| [0, 1, 2].map(|channel| (square, channel)))
        .filter_map(most_in)
        .max()
        .unwrap_or(0)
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
        let [usual, reduced] =
            [false, true].map(|is_on| most_changes_in_a_second(&film(&setup, first, is_on)));
        assert!(
            reduced <= 2 * 3 && usual > 2 * 3,
            "{name}: {usual} changes, and {reduced} when reduced"
        );
    }
}

#[test]
fn with_reduced_flashing_a_hit_still_shows_for_as_long_as_it_lasts() {
    let film = film(&Setup::default(), Input::default(), true);
    let red = |picture: &Picture| {
        picture.pixels.iter().filter(|[r, g, ..]| *r > g.saturating_add(60)).count()
    };
    assert!(film[10..90].iter().all(|hurt| red(hurt) > red(&film[0]) + 40));
    assert_eq!(red(&film[150]), red(&film[0]));
}
