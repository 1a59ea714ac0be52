//! `eaglekeep generate`.

use serde_json::json;

use super::Sandbox;

#[test]
fn a_seeds_floors_are_a_quest_that_is_proved_and_plays_like_the_depths() {
    let sandbox = Sandbox::empty();
    sandbox.assert("generate deep --seed 9").success();
    let checked = sandbox.json("check deep --map deep.png");
    assert_eq!(checked["problems"], json!([]));
    let dungeons = checked["dungeons"].as_array().unwrap();
    assert_eq!(dungeons.len(), 5);
    assert!(dungeons.iter().all(|it| it["finishable"] == true && it["softlock"].is_null()));

    let flags = "--seed 9 --bot --invincible --ticks 6000";
    let depths = sandbox.json(&format!("run depths {flags}"));
    let quest = sandbox.json(&format!("run dungeon --pack deep {flags}"));
    assert!(depths["kills"].as_u64() > Some(5));
    assert_eq!([&quest["hero"], &quest["room"]], [&depths["hero"], &depths["room"]]);
    assert!(sandbox.error_of("generate deep").contains("already has files"));
}

#[test]
fn a_quest_with_a_bad_list_says_where() {
    let sandbox = Sandbox::empty();
    for (list, error) in [
        ("[{ folder = '../x' }]", "pack.toml:2:"),
        ("[{ folder = 'survival' }]", "another mode uses this folder"),
        ("['../x']", "name a folder of maps/"),
        ("[['x', 'Name']]", "a dungeon is written like"),
        ("[]", "a quest has 1 to 32 dungeons"),
        ("[{ folder = 'empty' }]", "maps/empty: no room has a start"),
    ] {
        sandbox.write("pack/pack.toml", format!("version = 1\ndungeons = {list}"));
        let found = sandbox.error_of("check pack");
        assert!(found.contains(error), "{found}");
    }
}
