use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use super::*;
use crate::adventure::data::Tables;
use crate::base::{Input, Item, Mode, Setup, clock};
use crate::content::art::{Atlas, Glyphs, Picture, bake_sheets};
use crate::content::{ContentPath, Pack, Soundtrack};
use crate::render::{Frame, wrap};
use crate::replay::{Bot, Content, Run};

fn built_in_file(path: &str) -> Vec<u8> {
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
            picture(&bytes) == picture(&built_in_file(&path))
        } else {
            bytes == built_in_file(&path)
        };
        assert!(is_fresh, "{path} {stale}");
    }
    let tiles = tileset_picture(&pack).unwrap();
    assert!(tiles == picture(&built_in_file("maps/tiles.png")), "maps/tiles.png {stale}");
}

#[test]
fn every_item_has_its_own_sprite_and_every_survival_enemy_has_a_dance() {
    let atlas = Atlas::built_in();
    let pixels = |name: &str| {
        let mut picture = Picture::blank(32, 32);
        let sprite = atlas.picture(atlas.sprite(name).frame(0));
        picture.paste(&sprite, sprite.whole(), 0, 0);
        picture.pixels
    };
    let pictures: BTreeSet<_> = Item::iter().map(|item| pixels(item.name())).collect();
    assert_eq!(pictures.len(), Item::iter().count());
    for (_, name, kind) in Tables::built_in().enemies.iter() {
        assert!(atlas.sprite(name).frames() >= 2, "{name}");
        if kind.survival.is_some() {
            assert!(atlas.sprite(&format!("{name}_dance")).frames() >= 2, "{name}");
        }
    }
}

#[test]
fn every_cue_and_tune_has_a_song_and_every_song_is_used() {
    let songs = Soundtrack::load(&Pack::built_in()).unwrap().0;
    let names: BTreeSet<&str> =
        Cue::iter().map(Into::into).chain(Tune::iter().map(Into::into)).collect();
    assert_eq!(names, songs.keys().map(String::as_str).collect());
}

/// Draws every fifth tick of the bot's play, and returns the cues of the tick that has the most.
fn watch(mode: Mode, setup: Setup, ticks: u32) -> Vec<Cue> {
    let mut run = Run::start(&Content::load(&Pack::built_in(), mode).unwrap(), setup).unwrap();
    let (mut bot, mut view) = (Bot::new(&run), crate::worlds::RunView::new(&run));
    let mut loudest = Vec::new();
    for tick in 0..ticks {
        let mut cues = Vec::new();
        run.step(bot.input(&run));
        view.observe(&run, &mut cues);
        view.animate(&run);
        if tick % 5 == 0 {
            let mut frame = Frame::default();
            view.draw(&run, &mut Pen::new(&mut frame, Atlas::built_in()));
            let middle = frame.quads.iter().filter(|quad| quad.place.contains((128, 136))).count();
            assert!(middle >= 2 && frame.darkness.is_some() == (mode == Mode::Dark), "tick {tick}");
        }
        loudest = std::cmp::max_by_key(loudest, cues, Vec::len);
    }
    loudest
}

#[test]
fn a_dark_dungeon_and_a_late_wave_with_every_item_can_be_drawn_and_heard() {
    assert!(!watch(Mode::Dark, Setup::default(), 14_000).is_empty());
    let give = Item::iter().collect();
    let setup = Setup { wave: Some(34), give, invincible: true, ..Setup::default() };
    let loudest = watch(Mode::Survival, setup, 2500);
    assert_eq!(BTreeSet::from_iter(loudest.iter().map(<&str>::from)).len(), loudest.len());
}

#[test]
fn text_wraps_at_spaces_and_splits_what_has_none() {
    assert_eq!(wrap("an old  man /a/long/path", 6), ["an old", "man", "/a/lon", "g/path"]);
    assert_eq!([clock(3659), clock(219_660)], ["1:00", "1:01:01"]);
}

const SPEECH: &str = "Zoë’s lamp is out.\nAsk Łukasz, who keeps the “western” stair, for a wick… \
                      The word is ŒUVRE.";

#[test]
fn long_dialogue_is_paged_complete_and_as_typed_and_then_repeats() {
    let original = "The eagle hides a bow beneath its crown. Lean on the western stone.";
    let typed = SPEECH.replace('\n', "\\n").replace('ë', "e\u{308}");
    let pack = Pack::edited("maps/dungeon/rooms.toml", &[(original, &typed)]);
    let setup = Setup { room: "2-0".parse().ok(), ..Setup::default() };
    let mut run = Run::start(&Content::load(&pack, Mode::Dungeon).unwrap(), setup).unwrap();
    let mut view = AdventureView::new(run.adventure());
    let mut frame_at = |tick| {
        while run.ticks() < tick {
            run.step(Input::default());
            view.observe(run.adventure(), &mut Vec::new());
        }
        let mut frame = Frame::default();
        view.draw(run.adventure(), &mut Pen::new(&mut frame, Atlas::built_in()));
        frame
    };
    let first = [
        "Zoë’s lamp is out.",
        "Ask Łukasz, who keeps",
        "the “western” stair,",
        "for a wick… The word is",
        "1/2",
    ];
    for (tick, lines) in [(400, &first[..]), (550, &["ŒUVRE.", "2/2"]), (1000, &first)] {
        let frame = frame_at(tick);
        let words: Vec<_> = frame.words.iter().map(|(text, _)| text.as_str()).collect();
        assert!(words.windows(lines.len()).any(|shown| shown == lines), "{tick}: {words:?}");
        let glyphs = Glyphs::bold(Atlas::built_in());
        let is_drawn = |c| frame.quads.iter().any(|quad| quad.region == glyphs.get(c).region);
        assert!(lines[0].replace(' ', "").chars().all(is_drawn));
        assert!(!is_drawn('?') && !is_drawn('字'));
    }
}

#[test]
fn one_page_stays_and_no_page_starts_blank() {
    let short = Dialogue::new("Go north.\n\nNow.", 23);
    assert_eq!(short.page_at(9).unwrap().typed_lines(), ["Go ", "", ""]);
    assert_eq!(short.page_at(100_000).unwrap().typed_lines(), ["Go north.", "", "Now."]);
    let long = Dialogue::new("a\nb\nc\nd\n\n\ne\n", 23);
    assert_eq!(long.page_at(long.duration() - 1).unwrap().lines, ["e"]);
    assert!(Dialogue::new(" \n", 23).page_at(5).is_none());
}
