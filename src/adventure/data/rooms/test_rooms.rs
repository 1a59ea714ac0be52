//! Dungeon rooms for tests and benchmarks, written with one character per cell.

/// A room's CSV. `doors` is north, south, west and east; `floor` is the inside of the walls from
/// its top-left corner, and any cell that it leaves out is floor.
pub(crate) fn room(doors: &str, floor: &[&str]) -> String {
    let door = |side: usize| doors.as_bytes()[side];
    let mark = |column: usize, row: usize| match (column, row) {
        (7 | 8, 0 | 1) => door(0),
        (7 | 8, 9 | 10) => door(1),
        (0 | 1, 5) => door(2),
        (14 | 15, 5) => door(3),
        (2..14, 2..9) => floor
            .get(row - 2)
            .and_then(|line| line.as_bytes().get(column - 2).copied())
            .unwrap_or(b'.'),
        _ => b'#',
    };
    let line = |row| (0..16).map(|column| name(mark(column, row))).collect::<Vec<_>>().join(",");
    (0..11).map(|row| line(row) + "\n").collect()
}

/// Each room's name and CSV in a dungeon of 100 rooms and 20 locks: a hall with six wings, so that
/// six locks are within reach at once. There is a key before every lock, and a fight in every room.
pub(crate) fn six_wings() -> Vec<(String, String)> {
    const WINGS: [(usize, usize); 6] = [(17, 4), (17, 4), (17, 3), (17, 3), (16, 3), (16, 3)];
    let mut rooms = Vec::new();
    for (column, (length, locks)) in WINGS.into_iter().enumerate() {
        let is_locked_below = |row: usize| row.is_multiple_of(4) && row / 4 < locks;
        let door_below = |row| if is_locked_below(row) { 'L' } else { 'S' };
        for row in 0..length {
            let north = row.checked_sub(1).map_or('#', door_below);
            let south = if row + 1 < length { door_below(row) } else { '#' };
            let west = if row == 0 && column > 0 { 'D' } else { '#' };
            let east = if row == 0 && column < 5 { 'D' } else { '#' };
            let start = if (row, column) == (0, 0) { "@" } else { "" };
            let key = if is_locked_below(row) { "..K" } else { "" };
            let prize = if (row, column) == (16, 0) { "..T" } else { "" };
            let floor = [start, key, "...s..p..b", prize];
            let doors = format!("{north}{south}{west}{east}");
            rooms.push((format!("{row}-{column}"), room(&doors, &floor)));
        }
    }
    rooms
}

fn name(mark: u8) -> String {
    let name = match mark {
        b'.' => "floor",
        b'#' => "wall",
        b'~' => "water",
        b'o' => "block",
        b'p' => "push_block",
        b'q' => "push_block:on_clear",
        b'@' => "start",
        b'_' => "landing",
        b'D' => "door",
        b'L' => "door_locked",
        b'B' => "door_bombable",
        b'S' => "door_shutter",
        b'P' => "door_shutter:on_push",
        b'k' => "key",
        b'K' => "key:on_clear",
        b'm' => "map",
        b'r' => "boomerang",
        b'T' => "triforce",
        b's' => "stalfos",
        b'b' => "keese",
        b'w' => "wallmaster",
        b'A' => "door_shutter:a",
        b'X' => "door_boss",
        b'R' => "door_barred",
        b'x' => "switch:a",
        b'-' => "plate:a",
        b't' => "torch:a",
        b'g' => "gate:a",
        b'G' => "gate:!a",
        b'v' => "pit",
        b'c' => "crate",
        b'u' => "pot",
        b'|' => "post",
        b'a' => "key:on_a",
        b'C' => "chest:key",
        b'Y' => "boss_key",
        b'i' => "torch",
        b'j' => "grapple",
        b'H' => "bow",
        b'W' => "world_boomerang",
        b'0'..=b'9' => return format!("stairs:{}-0", char::from(mark)),
        _ => "mystery",
    };
    name.into()
}
