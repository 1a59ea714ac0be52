//! The check of the screen's text that `Tester::press` makes.

use crate::content::art::{Atlas, PixelRect};
use crate::render::{Font, Frame, Pen, colour};

/// Draws `AB` at (100, 100), then whatever `draw` adds, and then `12` at a position.
fn error_at((x, y): (i32, i32), draw: fn(Pen<'_>) -> Pen<'_>) -> Option<String> {
    let mut frame = Frame::default();
    let mut pen = Pen::new(&mut frame, Atlas::built_in());
    pen.text(Font::Bold, "AB", 100, 100, colour::WHITE);
    draw(pen).text(Font::Bold, "12", x, y, colour::WHITE);
    frame.text_layout_error()
}

#[test]
fn text_may_not_overlap_on_any_row_or_leave_any_side_unless_it_is_moving() {
    let (overlaps, leaves) = (Some(r#""12" overlaps "AB""#), Some(r#""12" leaves the screen"#));
    for (positions, error) in [
        ([(115, 100), (115, 107), (85, 93), (100, 104)], overlaps),
        ([(-1, 0), (0, -1), (241, 0), (0, 217)], leaves),
        ([(116, 100), (100, 108), (0, 0), (240, 216)], None),
    ] {
        for position in positions {
            assert_eq!(error_at(position, |pen| pen).as_deref(), error, "{position:?}");
            assert_eq!(error_at(position, |pen| pen.moving()), None, "{position:?}");
        }
    }
}

#[test]
fn only_the_part_of_a_text_that_a_panel_hides_may_be_written_over() {
    fn hide_the_b(mut pen: Pen<'_>) -> Pen<'_> {
        pen.panel("panel", PixelRect { x: 100, y: 80, width: 64, height: 64 });
        pen
    }
    assert_eq!(error_at((108, 100), hide_the_b), None);
    assert!(error_at((107, 100), hide_the_b).is_some());
}
