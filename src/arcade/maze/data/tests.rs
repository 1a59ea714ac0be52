//! Reading maze files, and finding their parts.

use super::*;
use crate::base::CellPos;
use crate::content::Source;

/// A maze in a different style: a house with one-cell gaps, more tunnels from top to bottom,
/// and dead ends.
pub(crate) const OTHER: &str = "\
    1,2,2,2,2,2,2,2,1,2,0,2,0,0\n2,0,5,5,5,5,5,5,2,2,0,2,0,0\n2,5,3,4,3,5,3,3,1,1,0,1,2,2\n\
    2,6,4,0,4,5,4,4,5,5,5,5,5,5\n2,5,3,4,3,5,4,4,5,3,4,4,4,4\n2,5,5,5,5,5,4,4,5,3,4,4,4,4\n\
    2,5,3,3,5,3,3,4,5,5,5,5,5,5\n2,5,4,4,5,3,4,3,5,3,4,4,3,5\n2,5,3,3,5,5,5,5,5,3,4,4,3,5\n\
    1,2,2,1,5,3,4,3,5,3,4,4,3,5\n0,0,0,2,5,4,0,4,5,3,4,4,3,5\n0,0,0,2,5,3,4,3,5,0,0,0,0,0\n\
    0,0,0,2,5,5,5,5,5,3,4,0,4,4\n2,2,2,1,5,3,4,3,0,4,0,0,0,0\n0,0,0,0,5,4,0,4,0,4,0,0,0,0\n";

fn built_in() -> String {
    let source = Pack::built_in().text(MazeData::MAP).unwrap();
    let rows = source.text().lines().filter(|line| !line.starts_with('#'));
    rows.flat_map(|row| [row, "\n"]).collect()
}

/// The built-in quarter with some cells replaced. An edit is a column, a row and the new text.
fn edited(edits: &[(usize, usize, &str)]) -> String {
    let text = built_in();
    let mut rows: Vec<Vec<_>> = text.lines().map(|line| line.split(',').collect()).collect();
    for &(column, row, piece) in edits {
        rows[row][column] = piece;
    }
    rows.iter().map(|row| row.join(",") + "\n").collect()
}

/// A quarter with an outer wall and nothing but pellets in it.
pub(crate) fn open_field(columns: usize, rows: usize) -> String {
    let row = format!("\n2{}", ",5".repeat(columns - 1));
    format!("1{}{}", ",2".repeat(columns - 1), row.repeat(rows - 1))
}

/// The built-in quarter with its fourth row and its second-to-last column written twice.
pub(crate) fn stretched() -> String {
    let text = built_in();
    let mut rows: Vec<Vec<_>> = text.lines().map(|line| line.split(',').collect()).collect();
    rows.insert(3, rows[3].clone());
    rows.iter().map(|row| [&row[..13], &row[12..]].concat().join(",") + "\n").collect()
}

pub(crate) fn load(text: &str) -> Result<(MazeData, Problems), Problems> {
    let pack = Pack::built_in().with_file(MazeData::MAP, text);
    Problems::collect_from(|problems| MazeData::load(&pack, &FileOverrides::default(), problems))
}

/// Checks that each problem, written as `line:column message`, starts as expected.
#[track_caller]
fn assert_errors(text: &str, expected: &[&str]) {
    let problems = load(text).unwrap_err();
    assert_eq!(problems.listed().len(), expected.len(), "{problems}");
    for (problem, start) in problems.listed().iter().zip(expected) {
        let (line, column) = (problem.line.unwrap(), problem.column.unwrap());
        assert!(format!("{line}:{column} {}", problem.message).starts_with(start), "{problem}");
    }
}

fn cells(layout: &Layout, wanted: Ground) -> Vec<(i32, i32)> {
    let found = layout.ground.iter().filter(|&(_, &ground)| ground == wanted);
    found.map(|(pos, _)| (pos.column, pos.row)).collect()
}

#[test]
fn the_quarter_is_mirrored_to_29_by_28_without_repeating_its_last_row() {
    let (MazeData { layout, .. }, warnings) = load(&built_in()).unwrap();
    assert_eq!(warnings.listed(), []);
    let rows: Vec<_> = layout.pieces.lines().collect();
    assert_eq!((rows.len(), rows[0].len()), (29, 28));
    assert!(rows.iter().all(|row| row.iter().eq(row.iter().rev())));
    assert!(rows.iter().eq(rows.iter().rev()) && rows[14] != rows[15]);
    assert_eq!(layout.count(|piece| piece == Piece::PowerPellet), 4);
}

#[test]
fn the_built_in_maze_has_a_middle_tunnel_and_house_gaps_above_and_below() {
    let layout = load(&built_in()).unwrap().0.layout;
    assert_eq!(layout.start, CellPos::new(1, 1));
    assert_eq!(cells(&layout, Ground::Gap), [(13, 12), (14, 12), (13, 16), (14, 16)]);
    let tunnel: Vec<_> = (0..5).chain(23..28).map(|column| (column, 14)).collect();
    assert_eq!(cells(&layout, Ground::Tunnel), tunnel);
    assert!(layout.homes.iter().all(|&home| layout.ground[home] == Ground::House));
}

#[test]
fn another_maps_house_gaps_and_tunnels_are_found_where_it_has_them() {
    let layout = load(OTHER).unwrap().0.layout;
    assert_eq!(cells(&layout, Ground::Gap), [(11, 12), (16, 12), (11, 16), (16, 16)]);
    let tunnels = cells(&layout, Ground::Tunnel);
    assert_eq!(tunnels.len(), 2 * 4 + 4 * 3);
    assert!(tunnels.contains(&(10, 2)) && tunnels.contains(&(3, 14)));
}

#[test]
fn a_corner_that_is_cut_off_moves_the_start_to_the_nearest_pellet() {
    assert_eq!(load(&edited(&[(1, 1, "1")])).unwrap().0.layout.start, CellPos::new(2, 1));
}

#[test]
fn a_map_with_no_house_is_played_with_a_warning() {
    let (data, warnings) = load(&open_field(14, 15)).unwrap();
    assert!(warnings.listed()[0].message.contains("no ghost house"), "{warnings}");
    assert_eq!(data.layout.homes[0], CellPos::new(13, 14));
}

#[test]
fn a_spreadsheet_export_reads_the_same_as_the_clean_file() {
    let clean = load(&built_in()).unwrap().0.canonical();
    for text in [
        built_in().replace(',', " ; ").replace('\n', ";;\r\n"),
        format!("\u{feff}sep=|\nMy maze\n\n{}", built_in().replace(',', "|")),
        built_in()
            .lines()
            .map(|line| format!(",\"{}.0\"\n", line.replace(',', "\"\t\"")))
            .collect(),
        edited(&[(6, 9, "")]),
    ] {
        assert_eq!(load(&text).unwrap().0.canonical(), clean, "{text}");
    }
}

#[test]
fn every_bad_cell_and_row_is_reported_with_its_place() {
    let text = edited(&[(2, 1, "9"), (3, 4, "wall"), (13, 6, "0,0")]);
    let not_a_piece = "2:5 cell (2, 1): \"9\" is not a piece; use 0 empty";
    assert_errors(&text, &["7:29 this row has 15", not_a_piece, "5:7 cell (3, 4)"]);
    assert_errors(&(built_in() + "5,5,5"), &["16:5 this row has 3 cells"]);
    assert_errors("1,2,2\n2,5,5", &["1:1 this is 2 rows of 3 cells"]);
    assert_errors(&open_field(33, 15), &["1:1 this is 15 rows of 33 cells"]);
    assert_errors("# nothing", &["1:1 there are no cells"]);
}

#[test]
fn a_maze_that_cannot_be_won_or_played_is_refused() {
    let unreachable = "10:13 cell (6, 9): this pellet cannot be reached from the start";
    assert_errors(&edited(&[(6, 9, "6")]), &[unreachable]);
    let indoors = "14:23 cell (11, 13): this pellet and 3 more cannot be reached in the ghosts'";
    assert_errors(&edited(&[(11, 13, "5")]), &[indoors]);
    assert_errors(&edited(&[(13, 12, "4")]), &["13:27 cell (13, 12): the ghosts cannot get out"]);
    let bare = built_in().replace(['5', '6'], "0");
    assert_errors(&bare, &["2:3 cell (1, 1): the maze has no pellets"]);
    let halved = load(&edited(&[(5, 14, "4"), (8, 14, "4")])).unwrap_err();
    assert!(halved.short_message().contains("where the mirror puts it"), "{halved}");
}

#[test]
fn a_maze_with_errors_is_not_mistaken_for_a_room_of_tile_ids() {
    let is_maze = |text: &str| looks_like_a_maze(&Source::new("map.csv", text));
    assert!(is_maze(OTHER) && is_maze(&edited(&[(2, 1, "x,y")])));
    assert!(!is_maze(&format!("2{}\n", ",2".repeat(15)).repeat(11)));
    assert!(!is_maze("1,1,1\n1,5,1\n1,1,1") && !is_maze("D,gel:2"));
}

#[test]
fn piece_8_is_a_gate_in_the_ghosts_house() {
    let (data, warnings) = load(&edited(&[(13, 12, "8")])).unwrap();
    assert_eq!(warnings.listed(), []);
    assert_eq!(cells(&data.layout, Ground::Gap), [(13, 12), (14, 12), (13, 16), (14, 16)]);
    assert_eq!(data.layout.ground, load(&built_in()).unwrap().0.layout.ground);
    assert_errors(&edited(&[(2, 1, "8")]), &["2:5 cell (2, 1): a gate (8) belongs in the wall"]);
}

#[test]
fn notes_may_follow_the_grid() {
    let clean = load(&built_in()).unwrap().0.canonical();
    for notes in [",,,\n0,nothing\n5,a pellet", "Legend\n1,outer corner,2,outer wall", "by Ann"] {
        assert_eq!(load(&(built_in() + notes)).unwrap().0.canonical(), clean, "{notes}");
    }
}

#[test]
fn mazes_of_other_sizes_load() {
    let layout = load(&stretched()).unwrap().0.layout;
    assert_eq!(layout.size, MazeSize { columns: 30, rows: 31 });
    assert_eq!(cells(&layout, Ground::Gap), [(14, 13), (15, 13), (14, 17), (15, 17)]);
    for (columns, rows) in [(4, 4), (16, 15), (32, 32)] {
        let text = open_field(columns, rows);
        assert!(looks_like_a_maze(&Source::new("map.csv", &text)));
        let pellets = load(&text).unwrap().0.layout.count(Piece::is_food);
        assert_eq!(usize::from(pellets), (2 * columns - 2) * (2 * rows - 3));
    }
}

#[test]
fn a_whole_maze_is_not_mirrored_again() {
    let quarter = load(&built_in()).unwrap().0;
    let line = |row: &[Piece]| row.iter().map(|&piece| format!("{},", piece as u8)).collect();
    let whole: Vec<String> = quarter.layout.pieces.lines().map(line).collect();
    assert_eq!(load(&whole.join("\n")).unwrap().0.canonical(), quarter.canonical());
}
