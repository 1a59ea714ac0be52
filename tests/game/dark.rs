//! Dark mode, checked with frames from the real renderer.

use crate::desktop::Desktop;
use crate::support::Picture;

/// The hero stands in cell (6, 5) and faces right, with things in the other cells given.
fn frame(desktop: &Desktop, mode: &str, things: &[(usize, usize, &str)]) -> Picture {
    let mut cells = vec![vec!["wall"; 16]; 11];
    for row in &mut cells[2..9] {
        row[2..14].fill("floor");
    }
    for &(column, row, name) in things.iter().chain(&[(6, 5, "start")]) {
        cells[row][column] = name;
    }
    let rows: Vec<_> = cells.iter().map(|row| row.join(",")).collect();
    desktop.sandbox.write("room.csv", rows.join("\n"));
    desktop.screenshot(&format!("{mode} --room room.csv"), "1 right\n44")
}

/// The mean brightness of the middle of a cell.
fn brightness(picture: &Picture, column: usize, row: usize) -> usize {
    let pixels = picture.area([16 * column + 4, 48 + 16 * row + 6, 8, 8]);
    pixels.iter().flat_map(|pixel| &pixel[..3]).map(|&channel| usize::from(channel)).sum::<usize>()
        / pixels.len()
}

fn is_black(picture: &Picture, column: usize, row: usize) -> bool {
    let pixels = picture.area([16 * column + 2, 48 + 16 * row + 4, 12, 10]);
    pixels.iter().all(|&pixel| pixel == [0, 0, 0, 255])
}

#[test]
fn the_lantern_lights_what_is_ahead_and_nothing_else() {
    let desktop = Desktop::new();
    let empty = frame(&desktop, "dark", &[]);
    let [near, middle, far] = [8, 11, 13].map(|column| brightness(&empty, column, 5));
    assert!(near > 100 && near > middle && middle > far && far > 0, "{near}, {middle}, {far}");
    assert!(brightness(&empty, 10, 2) < middle, "the cone fades toward its edges");
    assert!(is_black(&empty, 3, 5) && is_black(&empty, 6, 2) && is_black(&empty, 6, 8));

    let hud = [0, 0, 256, 48];
    assert!(empty.area(hud) == frame(&desktop, "dungeon", &[]).area(hud));

    assert!(
        frame(&desktop, "dark", &[(2, 3, "goriya")]) == empty,
        "an enemy behind the hero shows"
    );
    assert!(frame(&desktop, "dark", &[(11, 5, "goriya")]) != empty, "an enemy ahead does not show");
}

#[test]
fn blocks_cast_shadows_water_does_not_and_fire_gives_light() {
    let desktop = Desktop::new();
    let blocked = frame(&desktop, "dark", &[(9, 5, "block")]);
    assert!(is_black(&blocked, 11, 5) && is_black(&blocked, 13, 5));
    assert!(brightness(&blocked, 9, 5) > 60, "the block's own face is lit");
    assert!(frame(&desktop, "dark", &[(9, 5, "block"), (12, 5, "old_man")]) == blocked);

    let lit = frame(&desktop, "dark", &[(9, 5, "water"), (2, 3, "fire")]);
    assert!(brightness(&lit, 11, 5) > 40 && brightness(&lit, 3, 4) > 60);
    assert!(is_black(&blocked, 3, 4));
}
