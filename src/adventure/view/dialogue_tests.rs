//! What a room's dialogue puts on the screen.

use super::AdventureView;
use super::dialogue::Dialogue;
use crate::base::{Input, Mode, Setup};
use crate::content::Pack;
use crate::content::art::{Atlas, Glyphs};
use crate::render::{Frame, GameView, Pen};
use crate::replay::{Content, Run};

const SPEECH: &str = "Zoë’s lamp is out.\nAsk Łukasz, who keeps the “western” stair, for a wick… \
                      The word is ŒUVRE.";

#[test]
fn long_dialogue_is_paged_complete_and_as_typed_and_then_repeats() {
    let shipped = "The eagle hides a bow beneath its crown. Lean on the western stone.";
    let typed = SPEECH.replace('\n', "\\n").replace('ë', "e\u{308}");
    let pack = Pack::edited("maps/dungeon/rooms.toml", &[(shipped, &typed)]);
    let setup = Setup { room: "2-0".parse().ok(), ..Setup::default() };
    let mut run = Run::start(&Content::load(&pack, Mode::Dungeon).unwrap(), setup).unwrap();
    let mut show = AdventureView::new(run.adventure());
    let mut frame_at = |tick| {
        while run.ticks() < tick {
            run.step(Input::default());
            show.observe(run.adventure(), &mut Vec::new());
        }
        let mut frame = Frame::default();
        show.draw(run.adventure(), &mut Pen::new(&mut frame, Atlas::built_in()));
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
        let words = Vec::from_iter(frame.words.iter().map(|(text, _)| text.as_str()));
        assert!(words.windows(lines.len()).any(|shown| shown == lines), "{tick}: {words:?}");
        let glyphs = Glyphs::bold(Atlas::built_in());
        let is_drawn = |c| frame.quads.iter().any(|quad| quad.patch == glyphs.get(c).patch);
        assert!(
            lines[0].replace(' ', "").chars().all(is_drawn) && !is_drawn('?') && !is_drawn('字')
        );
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
