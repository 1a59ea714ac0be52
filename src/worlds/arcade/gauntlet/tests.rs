//! Key scripts on the real agent, and what the terminal then shows.

use crate::arcade::gauntlet::rules::{Enemy, EnemyKind, Gauntlet, Ground, Team};
use crate::base::{CellPos, Key, Mode, Outcome, PadButton, Setup};
use crate::content::Pack;
use crate::render::{Cue, Tune};
use crate::replay::Run;
use crate::worlds::tester::{Tester, play_with_bot};

fn at_level(level: u8) -> Tester {
    Tester::with(Mode::Gauntlet, Setup { level: Some(level), ..Setup::default() })
}

fn game(tester: &Tester) -> &Gauntlet {
    tester.run().game.try_as_gauntlet_ref().unwrap()
}

fn lines(tester: &Tester) -> Vec<String> {
    let mut lines = [[' '; 80]; 25];
    for (text, area) in tester.agent.frame().words.iter().filter(|(_, area)| area.height == 16) {
        let cells = &mut lines[area.y as usize / 16][area.x as usize / 8..];
        for (cell, glyph) in cells.iter_mut().zip(text.chars()) {
            *cell = glyph;
        }
    }
    lines.map(String::from_iter).into()
}

fn letter_at(tester: &Tester, pos: CellPos) -> char {
    lines(tester)[pos.row as usize + 1].chars().nth(pos.column as usize + 1).unwrap()
}

/// A player's run that is given the bot's inputs until `is_done`.
fn played(level: u8, is_done: impl Fn(&Run) -> bool) -> Tester {
    let attempt = |seed| {
        let setup = Setup { seed, level: Some(level).filter(|&it| it > 1), ..Setup::default() };
        let run = play_with_bot(&Pack::built_in(), Mode::Gauntlet, setup, &is_done);
        is_done(&run).then_some(run)
    };
    let mut tester = Tester::at_title();
    tester.agent.play((0..10).find_map(attempt).unwrap());
    tester
}

fn is_won(run: &Run) -> bool {
    run.outcome() == Outcome::Won
}

/// Stands still until the enemies kill the player.
fn after_death(mut tester: Tester) -> Tester {
    assert!((0..20_000).any(|_| !tester.run_ticks(1).is_empty() && tester.world() == "game_over"));
    tester
}

#[test]
fn arrows_move_and_w_a_s_d_shoot_from_the_first_tick() {
    let keys = [("up", "w"), ("left", "a"), ("down", "s"), ("right", "d")];
    for ((walk, shoot), (across, down)) in keys.into_iter().zip([(0, -1), (-1, 0), (0, 1), (1, 0)])
    {
        let mut tester = Tester::new(Mode::Gauntlet);
        let start = game(&tester).player.pos;
        let shot = game(tester.press(&format!("1 {shoot}"))).shots[0];
        assert_eq!((game(&tester).player.pos, shot.heading.delta()), (start, (across, down)));
        assert_eq!(game(tester.press(&format!("1 {walk}"))).player.pos, start.offset(across, down));
        assert!(tester.is_ranked());
    }
}

#[test]
fn a_gamepad_walks_and_shoots_at_once() {
    let mut tester = Tester::new(Mode::Gauntlet);
    let start = game(&tester).player.pos;
    for button in [PadButton::Left, PadButton::RsRight] {
        tester.agent.controls.press(Key::Pad(button));
    }
    assert!(tester.run_ticks(1).contains(&Cue::GauntletShot));
    assert_eq!(game(&tester).player.pos, start.offset(-1, 0));
}

#[test]
fn the_screen_is_a_framed_board_above_three_status_lines() {
    let mut tester = at_level(3);
    let (lines, frame) = (lines(tester.press("1")), tester.agent.frame());
    assert_eq!((frame.screen.width, frame.screen.height), (640, 400));
    assert!(lines[0].starts_with('╔') && lines[21].ends_with('╝'));
    assert!(lines[1..21].iter().all(|line| line.starts_with('║') && line.ends_with('║')));
    assert!(lines[22].contains("Level 3 of 6") && lines[22].contains("Health 5"));
    assert!(lines[23].contains(&format!("Enemies left {}", tester.report().enemies.len())));
    assert!(lines[24].contains("Boss health --"));
    assert!(tester.screen().contains("LEVEL 3") && !tester.is_ranked());
    assert!(!tester.press("100").screen().contains("LEVEL 3"));
}

#[test]
fn everything_is_drawn_as_its_letter() {
    let mut tester = at_level(5);
    let board = lines(tester.press("1 d"))[1..21].concat();
    let kinds = tester.report().enemies;
    let number_of = |kind| kinds.iter().filter(|enemy| enemy.kind == kind).count();
    let expected = [
        ('p', 1),
        ('O', 1),
        ('e', 1),
        ('a', 4 * number_of("walker")),
        ('b', 4 * number_of("stalker")),
        ('c', number_of("popup")),
        ('Z', number_of("snake")),
        ('z', 3 * number_of("snake")),
    ];
    for (letter, count) in expected {
        assert_eq!(board.matches(letter).count(), count, "{letter}");
    }
    assert_eq!(board.matches(['x', 'X']).count(), 12);
}

#[test]
fn health_is_an_h_and_an_enemys_shot_has_another_colour_than_the_players() {
    let mut tester = Tester::new(Mode::Gauntlet);
    let (fire, _) = game(&tester).ground.iter().find(|(_, it)| **it == Ground::Fire).unwrap();
    tester.game_mut().try_as_gauntlet_mut().unwrap().ground[fire] = Ground::Health;
    assert_eq!(letter_at(tester.press("200\n1 d"), fire), 'h');

    let pos = game(&tester).shots[0].pos;
    assert_eq!(letter_at(&tester, pos), 'O');
    let tints = [Team::Player, Team::Enemy].map(|team| {
        tester.game_mut().try_as_gauntlet_mut().unwrap().shots[0].team = team;
        let middle = (8 * pos.column + 12, 16 * pos.row + 24);
        tester.agent.frame().quads.iter().rfind(|quad| quad.place.contains(middle)).unwrap().tint
    });
    assert_ne!(tints[0], tints[1]);
}

#[test]
fn a_fire_shows_both_its_letters_in_turn() {
    let mut tester = Tester::new(Mode::Gauntlet);
    let (fire, _) = game(&tester).ground.iter().find(|(_, it)| **it == Ground::Fire).unwrap();
    let seen = [(); 3].map(|()| letter_at(tester.press("20"), fire));
    assert!(seen == ['x', 'X', 'x'] || seen == ['X', 'x', 'X'], "{seen:?}");
}

#[test]
fn an_open_popup_and_an_open_exit_change_their_letters() {
    let is_open = |it: &Enemy| it.kind() == EnemyKind::Popup && it.vulnerable_area().is_some();
    let tester =
        played(3, |run| run.game.try_as_gauntlet_ref().unwrap().enemies.iter().any(is_open));
    let popup = game(&tester).enemies.iter().find(|it| is_open(it)).unwrap();
    assert_eq!(letter_at(&tester, popup.body.corner), 'D');

    let mut tester = played(1, |run| run.game.try_as_gauntlet_ref().unwrap().is_exit_open());
    assert_eq!(letter_at(&tester, game(&tester).exit.unwrap()), 'E');
    tester.expect_text("The exit is open");
}

#[test]
fn the_boss_has_a_face_and_a_line_for_each_phase() {
    let peaceful = at_level(6);
    assert!(peaceful.screen().contains("(o)") && lines(&peaceful)[24].contains("health 20"));
    assert_eq!(peaceful.agent.tune(), Some(Tune::GauntletBoss));
    let raging = played(6, |run| run.game.try_as_gauntlet_ref().unwrap().enemies[0].is_raging());
    assert!(!raging.screen().contains("(o)") && raging.screen().contains("VVVVV"));
    assert!(lines(&raging)[24].contains("health 30") && lines(&raging)[24].contains("RAGING"));
}

#[test]
fn escape_pauses_and_so_does_a_first_press_of_the_quit_key() {
    let mut tester = Tester::new(Mode::Gauntlet);
    assert_eq!(tester.press("2\ntap escape\n60").world(), "paused");
    assert_eq!(tester.report().ticks, 2);
    assert_eq!(tester.press("tap escape").world(), "gauntlet");
    assert!(!tester.press("tap q").agent.wants_to_quit());
    assert!(tester.press("tap q").agent.wants_to_quit());
}

#[test]
fn any_key_leaves_the_failure_screen_for_the_shell_but_not_one_from_the_fight() {
    let mut tester = after_death(at_level(4));
    assert!(!tester.press("tap w left enter\n120 d").agent.wants_to_quit());
    assert!(tester.screen().contains("GAME OVER") && tester.screen().contains("Press any key"));
    assert!(tester.press("tap k").agent.wants_to_quit());
}

#[test]
fn it_leaves_for_the_menu_if_the_game_was_started_there() {
    let mut tester = after_death(played(4, |_| true));
    assert_eq!(tester.press("60\ntap space").world(), "arcade");
    assert!(!tester.agent.wants_to_quit());
}

#[test]
fn a_ranked_win_rolls_the_credits_and_leads_to_name_entry() {
    let mut tester = played(1, is_won);
    assert_eq!(tester.press("tap enter\n60").world(), "win");
    assert!(tester.screen().contains("C R E D I T S") && tester.is_ranked());
    assert_eq!(tester.agent.tune(), Some(Tune::GauntletCredits));
    tester.press("600").expect_text("Thank you for playing");
    assert_eq!(tester.press("tap w enter").world(), "name_entry");
}

#[test]
fn an_unranked_win_says_why_and_only_leaves() {
    let mut tester = played(6, is_won);
    tester.press("61").expect_text("Unranked: it had a custom start");
    assert_eq!(tester.press("tap enter").world(), "arcade");
}

#[test]
fn a_run_that_was_closed_is_continued_exactly_and_still_ranked() {
    let mut tester = Tester::new(Mode::Gauntlet);
    let before = tester.press("40 left+w\n50 down+d").report();
    let mut tester = tester.reopened();
    let after = tester.continue_save().report();
    assert_eq!((after.ticks, after.hash, after.ranked), (before.ticks, before.hash, true));
}

#[test]
fn the_hurt_player_blinks_unless_flashing_is_reduced() {
    let colours = |is_reduced| {
        let mut tester = at_level(4);
        tester.profile().change_settings(|settings| settings.reduced_flashing = is_reduced);
        while game(&tester).player.health == 5 {
            tester.run_ticks(1);
        }
        let tints = (0..4).map(|_| {
            tester.run_ticks(5);
            let CellPos { column, row } = game(&tester).player.pos.offset(1, 1);
            let quads = tester.agent.frame().quads.into_iter();
            // The screen may be shaking from side to side.
            let mut near = quads.filter(|it| (it.place.x - 8 * column).abs() < 4);
            near.find(|it| it.place.y == 16 * row).unwrap().tint
        });
        std::collections::BTreeSet::from_iter(tints).len()
    };
    assert_eq!((colours(false), colours(true)), (2, 1));
}

#[test]
fn the_pause_menu_is_as_large_as_the_terminals_text_and_takes_the_mouse() {
    let mut tester = at_level(1);
    tester.press("tap escape r");
    let frame = tester.agent.frame();
    let area_of = |start| frame.words.iter().find(|(text, _)| text.starts_with(start)).unwrap().1;
    assert_eq!(area_of("Resume").height, 16);
    for area in ["PAUSED", "Press R again"].map(area_of) {
        assert!(area.y >= 0 && area.y + area.height <= frame.screen.height, "{area:?}");
    }
    assert_eq!(tester.click_on("Resume").world(), "gauntlet");
}
