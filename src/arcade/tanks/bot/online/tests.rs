//! The bot plays in the server's own rooms. It sees only their events, and its commands are delayed.

use std::collections::VecDeque;

use super::*;
use crate::arcade::tanks::protocol::{
    BulletState, Registration, Reply, Request, RoomName, RoundOutcome, TankState,
};
use crate::arcade::tanks::rooms::{Rooms, RoundTimes};
use crate::base::Rng;

/// Ticks from an event to the arrival of its answer: 33 to 150 ms.
const DELAY: [u16; 2] = [2, 9];

fn register(rooms: &mut Rooms, token: String) -> Registration {
    match rooms.answer(Request::Register { room: RoomName::default() }, || Some(token)) {
        Ok(Reply::Registered(registration)) => registration,
        reply => panic!("{reply:?}"),
    }
}

fn requests(command: TankCommand, token: &str) -> impl Iterator<Item = Request> {
    let turn = command.turn.map(|direction| Request::Turn { token: token.into(), direction });
    turn.into_iter().chain(command.fire.then(|| Request::Fire { token: token.into() }))
}

/// A turn about once a second, and a shot soon after the gun is ready.
fn at_random(rng: &mut Rng) -> TankCommand {
    let direction = rng.direction();
    TankCommand { turn: rng.one_in(10).then_some(direction), fire: rng.one_in(3) }
}

/// The bot's result and score in a round against tanks that all drive in one style.
fn round(
    seed: u64,
    terms: RoundTimes,
    rivals: usize,
    style: fn(&mut Rng) -> TankCommand,
) -> (RoundOutcome, u32) {
    let (mut rooms, mut rng) = (Rooms::new(terms, seed), Rng::new(!seed));
    let me = register(&mut rooms, "ace".into());
    let rivals: Vec<_> = (0..rivals).map(|n| register(&mut rooms, n.to_string())).collect();
    let (mut bot, mut in_transit) = (OnlineTankBot::default(), VecDeque::new());
    for tick in 0.. {
        while let Some((_, request)) = in_transit.pop_front_if(|(due, _)| *due <= tick) {
            let _ = rooms.answer(request, || None);
        }
        let Some((_, event)) = rooms.step().pop() else { continue };
        if let Some(round_outcome) = event.round_outcome(&me.tank_id) {
            return round_outcome;
        }
        let (command, due) = (bot.decide(&event, &me.tank_id), tick + rng.between(DELAY));
        in_transit.extend(requests(command, &me.token).map(|request| (due, request)));
        for rival in &rivals {
            for request in requests(style(&mut rng), &rival.token) {
                let _ = rooms.answer(request, || None);
            }
        }
    }
    unreachable!("a round has a time limit")
}

#[test]
fn it_wins_at_least_80_of_100_rounds_against_three_random_tanks() {
    let rounds: Vec<_> =
        (0..100).map(|seed| round(seed, RoundTimes::default(), 3, at_random)).collect();
    let wins =
        rounds.iter().filter(|(round_outcome, _)| *round_outcome == RoundOutcome::Won).count();
    let points: u32 = rounds.iter().map(|(_, score)| score).sum();
    println!("{wins} wins, and {points} of the 900 points on offer");
    assert!(wins >= 80, "{wins} wins");
    assert!(points >= 450, "it outlasts its rivals rather than fights them: {points} points");
    assert!(rounds.iter().all(|(round_outcome, _)| *round_outcome != RoundOutcome::Kicked));
}

#[test]
fn it_cuts_off_a_tank_that_flees_as_fast_as_it_can_follow() {
    let terms = RoundTimes { round_seconds: 30, ..RoundTimes::default() };
    let fleeing = |_: &mut Rng| TankCommand { turn: Some(Direction::Right), fire: false };
    for seed in 0..30 {
        assert_eq!(round(seed, terms, 1, fleeing), (RoundOutcome::Won, 3), "seed {seed}");
    }
}

#[test]
fn alone_it_is_not_kicked() {
    assert_eq!(round(1, RoundTimes::default(), 0, at_random), (RoundOutcome::Won, 0));
}

fn tank(id: &str, x: i32, y: i32, direction: Direction) -> TankState {
    TankState { id: id.into(), x, y, width: 31, height: 31, direction, health: 3, score: 0 }
}

fn first_command(tanks: Vec<TankState>, bullets: Vec<BulletState>) -> TankCommand {
    let mut event = StateEvent::default();
    event.game_field.tanks = tanks;
    event.game_field.bullets = bullets;
    OnlineTankBot::default().decide(&event, "me")
}

#[test]
fn it_steps_aside_from_a_bullet_that_comes_over_the_edge_but_not_from_its_own() {
    let facing = |owner: &str| {
        let (owner, direction) = (owner.into(), Direction::Left);
        let bullet = BulletState { owner, x: 75, y: 313, width: 15, height: 5, direction };
        first_command(vec![tank("me", 750, 300, Direction::Right)], vec![bullet]).turn
    };
    assert!(facing("foe").is_some_and(|direction| direction != Direction::Right));
    assert_eq!(facing("me"), None);
}

#[test]
fn it_shoots_at_where_a_tank_will_be_and_not_at_where_it_is() {
    let against_one_at = |x| {
        let enemy = tank("foe", x, 150, Direction::Right);
        first_command(vec![tank("me", 400, 300, Direction::Right), enemy], Vec::new())
    };
    assert_eq!(against_one_at(335), TankCommand { turn: Some(Direction::Up), fire: true });
    assert!(!against_one_at(400).fire);
}
