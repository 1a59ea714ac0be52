//! Player search, and a player's ranks.

use reqwest::Url;
use serde_json::json;

use crate::database::Database;
use crate::runs::{idle, on_waves};
use crate::server::{ServerProcess, id};
use crate::site::between;

on_both_databases![
    a_player_has_a_rank_on_every_board_under_any_spelling,
    search_finds_names_by_their_start_in_any_spelling,
];

fn a_player_has_a_rank_on_every_board_under_any_spelling(database: &Database) {
    let server = ServerProcess::start(&database.address, &[]);
    let own = server.enter("Zoë", &idle(1, 30));
    server.enter("Zoë", &idle(2, 20));
    server.enter("Bo", &idle(3, 10));
    server.enter("Cy", &idle(4, 20));
    let bats = server.enter("ZOË", &on_waves("bats", "D,keese:2", 5));
    let ranks = json!([
        {"board": bats["board"], "rank": 1, "score": bats["score"], "guest": true},
        {"board": own["board"], "rank": 2, "score": 0, "guest": true},
    ]);
    for spelling in ["Zoë", "zoe\u{308}"] {
        let player = server.get(&format!("/api/players/{spelling}")).json();
        assert_eq!(player, json!({"name": "Zoë", "key": null, "ranks": ranks}));
    }
    assert_eq!(server.get("/api/players/cy").json()["ranks"][0]["rank"], 3);
    let page = server.get("/players/zoë").text();
    assert_eq!(between(&page, "data-rank=\"", "\""), ["1", "2"]);
    assert!(page.contains("Survival: bats, normal") && page.contains(id(&bats, "replay")));
    for name in ["Zoe", "%00"] {
        server.get(&format!("/api/players/{name}")).assert_refused(404, "no such player");
    }
}

fn search_finds_names_by_their_start_in_any_spelling(database: &Database) {
    let server = ServerProcess::start(&database.address, &[]);
    for (seed, name) in (1..).zip(["Anna", "Ann", "An鷲", "Joanna", "%a", "Νίκος"]) {
        server.enter(name, &idle(seed, 10));
    }
    server.enter("ANN", &on_waves("bats", "D,keese:2", 9));
    let search = |typed: &str| server.get(&format!("/players?q={typed}")).text();
    let found = |typed| between(&search(typed), "<bdi class=\"title\">", "<").join(" ");
    assert_eq!(found("+aN"), "Ann Anna An鷲");
    assert_eq!([found("ΝΊΚΟΣ"), found("%25"), found("_"), found("%00")], ["Νίκος", "%a", "", ""]);
    assert_eq!(between(&search("ann"), "class=\"facts\">", "<"), ["2 boards", "1 board"]);
    let nothing = search("\"><i>");
    assert!(nothing.contains("No player's name starts with") && !nothing.contains("<i>"));
}

#[test]
fn a_boards_link_reaches_the_player_whatever_the_name() {
    let database = Database::sqlite();
    let server = ServerProcess::start(&database.address, &[]);
    let names = [".", "..", "a/../b", "a\\b", "50% ?#+", "鷲"];
    let mut board = String::new();
    for (seed, name) in (1..).zip(names) {
        board = format!("/boards/{}", id(&server.enter(name, &idle(seed, 10)), "board"));
    }
    let page = server.get(&board).text();
    let links = between(&page, "<td class=\"name\"><a href=\"", "\"");
    assert_eq!(links.len(), names.len());
    for (link, name) in links.into_iter().zip(names) {
        let url = Url::parse(&format!("{}{board}", server.url)).unwrap().join(link).unwrap();
        assert_eq!(between(&server.get(url.path()).text(), "<h1><bdi>", "<"), [name]);
    }
}

#[test]
fn a_search_with_many_results_shows_the_first_fifty() {
    let database = Database::sqlite();
    let server = ServerProcess::start(&database.address, &[]);
    for seed in 10..61 {
        server.enter(&format!("P{seed}"), &idle(seed, 1));
    }
    let [all, some] = ["/players", "/players?q=p2"].map(|path| server.get(path).text());
    assert!(all.matches("<li>").count() == 50 && all.contains("These are the first 50"));
    assert!(some.matches("<li>").count() == 10 && !some.contains("These are the first"));
}
