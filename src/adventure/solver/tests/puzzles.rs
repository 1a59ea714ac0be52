use super::*;

const ALWAYS: Solvability = Solvability::AlwaysFinishable;

#[test]
fn a_switch_that_can_strand_the_player_is_caught() {
    // The shutter behind the hero never opens, and the switch is on its far side.
    let gated = ["......G", "......G", "......G", "......G..T", "......G", "......G", "......G"];
    let rooms = |door: &str| [("0-0", room("###D", &["@x"])), ("0-1", room(door, &gated))];
    solved(&rooms("##D#")).assert(&ALWAYS, &[]);
    let moves = solved(&rooms("##P#")).softlock();
    assert!(moves.last().unwrap().starts_with("leave 0-0"), "{moves:?}");
    assert!(solved(&rooms("##P#")).problems.to_string().contains("stranded"));
}

#[test]
fn a_tool_behind_its_own_obstacle_is_caught() {
    solved(&[("0-0", room("####", &["@j~~~.|", "#####T#", "#######"]))]).assert(&ALWAYS, &[]);
    let behind = solved(&[("0-0", room("####", &["@.~~~j|", "#####T#", "#######"]))]);
    behind.assert(&Solvability::Unfinishable, &["this grapple cannot be reached"]);
}

#[test]
fn a_block_lost_in_the_wrong_pit_is_caught() {
    let floor = ["#v#####", "@pv..T#", "..#####", "###"];
    assert_eq!(
        solved(&[("0-0", room("####", &floor))]).softlock(),
        ["push the block at (3, 3) in 0-0 north"]
    );
}

#[test]
fn a_crate_goes_home_when_the_hero_leaves_but_a_lost_one_does_not() {
    let hall =
        |top| [top, "....########", "..c.v.T#####", "....########", "....########", "############"];
    let rooms = |top| [("0-0", room("###D", &["@"])), ("0-1", room("##D#", &hall(top)))];
    solved(&rooms("....########")).assert(&ALWAYS, &[]);
    assert_eq!(solved(&rooms("..v.########")).softlock().len(), 2);
}

#[test]
fn a_signal_that_nothing_gives_and_a_gate_beside_its_plate_are_errors() {
    for (floor, error) in [("@gT", "nothing gives the signal a"), ("@-gT", "touches its own plate")]
    {
        let pack = pack_of(&[("0-0", room("####", &[floor]))]);
        let problems = Content::load(&pack, Mode::Dungeon).unwrap_err().to_string();
        assert!(problems.contains(error), "{problems}");
    }
}

#[test]
fn a_quest_is_proved_with_only_the_tools_that_the_hero_is_sure_to_have() {
    let second = room("####", &["@.~~~.|", "#####T#", "#######"]);
    let (optional, needed) = (["@jT", "", ""], ["@j~~~.|", "#####T#", "#######"]);
    for (floor, answer) in [(optional, Solvability::Unfinishable), (needed, ALWAYS)] {
        let first = room("####", &floor);
        let dungeons = [&first, &second].map(|text| solved(&[("0-0", text.clone())]).dungeon);
        let mut solver = QuestSolver::new(Tables::built_in(), 2);
        assert_eq!(solver.solve_next(&dungeons[0], None), ALWAYS);
        assert_eq!(solver.solve_next(&dungeons[1], None), answer);
    }
}
