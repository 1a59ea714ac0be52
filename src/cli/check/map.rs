//! `--map`: a picture of the dungeon. Problems are numbered on it, and a softlock's moves too.

use std::collections::BTreeMap;
use std::path::Path;

use super::checker::Checker;
use crate::adventure::view::{MapMarker, dungeon_picture};
use crate::content::art::Atlas;
use crate::content::{Pack, Problem, Severity, write_file};
use crate::render::colour;

pub(super) fn write(file: &Path, checker: &Checker, problems: &[Problem]) -> Result<(), Problem> {
    if !file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        return Err(Problem::in_file(file.display(), "the map is a PNG; end its name with .png"));
    }
    let Some(draft) = &checker.draft else {
        let message = "there is no dungeon to draw; check a pack or a dungeon's room";
        return Err(Problem::in_file(file.display(), message));
    };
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
    let moves = checker.softlock.iter().zip(1..).map(|(step, number): (_, u32)| MapMarker {
        room: Some(step.room),
        cell: Some(step.pos),
        label: format!("move {number}"),
        text: step.to_string(),
        tint: colour::BLUE,
    });
    let marks: Vec<_> = problem_marks.chain(moves).collect();
    // Broken art has been reported already, and the map can use the built-in art instead.
    let atlas = Atlas::load(&checker.pack).or_else(|_| Atlas::load(&Pack::built_in()))?;
    write_file(file, &dungeon_picture::picture(draft, &marks, &checker.tables, &atlas).to_png())
}
