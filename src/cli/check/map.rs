//! `--map`: a picture of the dungeon. Problems are numbered on it, and a softlock's moves too.

use std::collections::BTreeMap;
use std::path::Path;

use crate::adventure::data::ParsedDungeon;
use crate::adventure::solver::Move;
use crate::adventure::view::{MapMarker, dungeon_picture};
use crate::check::Checker;
use crate::content::art::{Atlas, Picture};
use crate::content::{Pack, Problem, Severity, write_file};
use crate::render::colour;

/// Between two dungeons of a quest.
const GAP: i32 = 48;

pub(super) fn write(file: &Path, checker: &Checker, problems: &[Problem]) -> Result<(), Problem> {
    if !file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        return Err(Problem::in_file(file.display(), "the map is a PNG; end its name with .png"));
    }
    // Broken art has been reported already, and the map can use the built-in art instead.
    let atlas = Atlas::load(&checker.pack).or_else(|_| Atlas::load(&Pack::built_in()))?;
    let draw = |(draft, softlock): &(ParsedDungeon, Vec<Move>)| {
        dungeon_picture::picture(
            draft,
            &markers(draft, softlock, problems),
            &checker.tables,
            &atlas,
        )
    };
    let Some(picture) = checker.dungeons.iter().map(draw).reduce(stacked) else {
        let message = "there is no dungeon to draw; check a pack or a dungeon's room";
        return Err(Problem::in_file(file.display(), message));
    };
    write_file(file, &picture.to_png())
}

/// One picture above the other.
fn stacked(top: Picture, bottom: Picture) -> Picture {
    let mut both = Picture::blank(top.width.max(bottom.width), top.height + GAP + bottom.height);
    both.pixels.fill(colour::INK);
    for (picture, first_row) in [(&top, 0), (&bottom, top.height + GAP)] {
        for y in 0..picture.height {
            for x in 0..picture.width {
                both.set(x, first_row + y, picture.get(x, y));
            }
        }
    }
    both
}

fn markers(draft: &ParsedDungeon, softlock: &[Move], problems: &[Problem]) -> Vec<MapMarker> {
    let rooms: BTreeMap<_, _> = draft.parsed_rooms().map(|(id, room)| (room.file(), id)).collect();
    let problem_marks = problems.iter().zip(1..).map(|(problem, number): (_, u32)| {
        let name = Path::new(&problem.file).file_name().unwrap_or_default();
        MapMarker {
            room: rooms.get(problem.file.as_str()).copied(),
            cell: problem.cell,
            label: number.to_string(),
            text: format!("{}: {}", name.display(), problem.message),
            tint: if problem.severity == Severity::Error { colour::RED } else { colour::GOLD },
        }
    });
    let moves = softlock.iter().zip(1..).map(|(step, number): (_, u32)| MapMarker {
        room: Some(step.room),
        cell: Some(step.pos),
        label: format!("move {number}"),
        text: step.to_string(),
        tint: colour::BLUE,
    });
    problem_marks.chain(moves).collect()
}
