//! How long `eaglekeep check` takes to load and solve a large dungeon.

#[path = "../src/adventure/data/rooms/test_rooms.rs"]
mod test_rooms;

use std::fs;
use std::process::Command;

#[divan::bench(sample_count = 10)]
fn hundred_rooms_and_twenty_locks(bencher: divan::Bencher) {
    let pack = tempfile::tempdir().unwrap();
    let rooms = pack.path().join("maps/dungeon");
    fs::create_dir_all(&rooms).unwrap();
    for (name, csv) in test_rooms::six_wings() {
        fs::write(rooms.join(name + ".csv"), csv).unwrap();
    }
    bencher.bench(|| {
        let mut check = Command::new(env!("CARGO_BIN_EXE_eaglekeep"));
        let printed = check.arg("check").arg(pack.path()).output().unwrap().stdout;
        assert!(printed.ends_with(b"finishable in any order\n"));
    });
}

fn main() {
    divan::main();
}
