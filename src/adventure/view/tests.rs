use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use super::*;
use crate::adventure::data::Tables;
use crate::base::{Item, Mode, Setup, clock};
use crate::content::art::{Atlas, Picture, bake_sheets};
use crate::content::{ContentPath, Pack, Soundtrack};
use crate::render::{Frame, wrap};
use crate::replay::{Bot, Content, Run};

fn shipped(path: &str) -> Vec<u8> {
    Pack::built_in().bytes(&ContentPath::packed(path), 8).unwrap().1.into()
}

#[test]
fn the_atlases_and_the_tilesets_picture_are_not_stale() {
    let (pack, stale) = (Pack::built_in(), "is stale; run `scripts/play bake`");
    let picture = |bytes: &[u8]| Picture::from_png("sheet", bytes).unwrap();
    let baked = bake_sheets(&pack).unwrap();
    assert_eq!(baked.len(), pack.layered_lists("resources/atlas").flatten().count());
    for (path, bytes) in baked {
        let is_fresh = if path.ends_with(".png") {
            picture(&bytes) == picture(&shipped(&path))
        } else {
            bytes == shipped(&path)
        };
        assert!(is_fresh, "{path} {stale}");
    }
    let tiles = tileset_picture(&pack).unwrap();
    assert!(tiles == picture(&shipped("maps/tiles.png")), "maps/tiles.png {stale}");
}

#[test]
fn every_item_has_a_picture_of_its_own_and_every_fighter_a_dance() {
    let atlas = Atlas::built_in();
    let pixels = |name: &str| {
        let mut picture = Picture::blank(32, 32);
        picture.paste(&atlas.picture, atlas.sprite(name).frame(0), 0, 0);
        picture.pixels
    };
    assert_eq!(
        BTreeSet::from_iter(Item::iter().map(|item| pixels(item.name()))).len(),
        Item::iter().count()
    );
    for (_, name, kind) in Tables::built_in().enemies.iter() {
        assert!(atlas.sprite(name).frames() >= 2, "{name}");
        assert!(
            kind.survival.is_none() || atlas.sprite(&format!("{name}_dance")).frames() >= 2,
            "{name}"
        );
    }
}

#[test]
fn every_cue_and_tune_has_a_score_and_no_score_goes_unused() {
    let scores = Soundtrack::load(&Pack::built_in()).unwrap().0;
    let names: BTreeSet<&str> =
        Cue::iter().map(Into::into).chain(Tune::iter().map(Into::into)).collect();
    assert_eq!(names, scores.keys().map(String::as_str).collect());
}

/// Draws every few ticks of the bot's play, and gives the loudest tick's cues.
fn watch(mode: Mode, setup: Setup, ticks: u32) -> Vec<Cue> {
    let mut run = Run::start(&Content::load(&Pack::built_in(), mode).unwrap(), setup).unwrap();
    let (mut bot, mut show, mut loudest) =
        (Bot::new(&run), crate::worlds::RunView::new(&run), Vec::new());
    for tick in 0..ticks {
        let mut cues = Vec::new();
        run.step(bot.input(&run));
        show.observe(&run, &mut cues);
        show.animate(&run);
        if tick % 5 == 0 {
            let mut frame = Frame::default();
            show.draw(&run, &mut Pen::new(&mut frame, Atlas::built_in()));
            let middle = frame.quads.iter().filter(|quad| quad.place.contains((128, 136))).count();
            assert!(middle >= 2 && frame.darkness.is_some() == (mode == Mode::Dark), "tick {tick}");
        }
        loudest = std::cmp::max_by_key(loudest, cues, Vec::len);
    }
    loudest
}

#[test]
fn a_whole_dark_dungeon_and_a_well_armed_massacre_can_be_drawn_and_heard() {
    assert!(!watch(Mode::Dark, Setup::default(), 14_000).is_empty());
    let setup = Setup {
        wave: Some(34),
        give: Item::iter().collect(),
        invincible: true,
        ..Setup::default()
    };
    let loudest = watch(Mode::Survival, setup, 2500);
    assert_eq!(BTreeSet::from_iter(loudest.iter().map(<&str>::from)).len(), loudest.len());
}

#[test]
fn text_wraps_at_spaces_and_splits_what_has_none() {
    assert_eq!(wrap("an old  man /a/long/path", 6), ["an old", "man", "/a/lon", "g/path"]);
    assert_eq!([clock(3659), clock(219_660)], ["1:00", "1:01:01"]);
}
