//! Sends requests to the rooms, and checks the replies and events.

use super::*;
use crate::arcade::tanks::protocol::{Hit, RoundOutcome, TANKS_PER_ROOM};
use crate::arcade::tanks::rules::{Body, TANK_SIZE, Tank};
use crate::base::{Direction, TICKS_PER_SECOND};

struct Scenario(Rooms);

impl Scenario {
    fn new() -> Self {
        Self(Rooms::new(RoundTimes::default(), 1))
    }

    fn send(&mut self, request: Request) -> Result<Reply, RequestError> {
        let token = format!("token-{}", self.0.registrations);
        self.0.answer(request, || Some(token))
    }

    fn register(&mut self, room: &str) -> Result<Registration, RequestError> {
        match self.send(Request::Register { room: room.parse().unwrap() })? {
            Reply::Registered(registration) => Ok(registration),
            reply => panic!("{reply:?}"),
        }
    }

    /// A tank in the first room, driving right from a given corner.
    fn tank_at(&mut self, x: i32, y: i32) -> Registration {
        let player = self.register("room-1").unwrap();
        let tank = self.tank(&player);
        (tank.body, tank.direction) = (Body::new((x, y), TANK_SIZE), Direction::Right);
        player
    }

    fn tank(&mut self, player: &Registration) -> &mut Tank {
        let (field, id) = self.0.mark_active(&player.token).unwrap();
        field.tank_mut(id).unwrap()
    }

    fn turn(&mut self, player: &Registration, direction: Direction) -> Result<Reply, RequestError> {
        self.send(Request::Turn { token: player.token.clone(), direction })
    }

    fn fire(&mut self, player: &Registration) -> Result<Reply, RequestError> {
        self.send(Request::Fire { token: player.token.clone() })
    }

    fn wait(&mut self, seconds: u32) -> Vec<StateEvent> {
        let events = (0..seconds * TICKS_PER_SECOND).flat_map(|_| self.0.step());
        events.map(|(_, event)| event).collect()
    }

    /// Waits while these players send just enough not to be kicked, and returns the last event.
    fn keep_alive(&mut self, seconds: u32, players: &[&Registration]) -> StateEvent {
        let second = |_| {
            for player in players {
                self.turn(player, Direction::Right).unwrap();
            }
            self.wait(1)
        };
        (0..seconds).flat_map(second).last().unwrap()
    }

    /// The events of three seconds in which a player fires three times.
    fn fire_three_times(&mut self, player: &Registration) -> Vec<StateEvent> {
        let shot = |_| {
            self.fire(player).unwrap();
            self.wait(1)
        };
        (0..3).flat_map(shot).collect()
    }
}

#[test]
fn only_a_room_in_play_publishes_ten_times_a_second_beginning_with_its_new_tank() {
    let mut scenario = Scenario::new();
    assert_eq!(scenario.wait(1), []);
    let player = scenario.register("room-30").unwrap();
    let events = scenario.wait(2);
    let tank = events[0].tank(&player.tank_id).unwrap();
    assert_eq!((tank.width, tank.height, tank.health, tank.score), (31, 31, 3, 0));
    assert_eq!((events[0].game_field.width, events[0].game_field.height), (800, 600));
    assert_eq!((events.len(), events[0].remaining_time, events[19].remaining_time), (20, 120, 118));
}

#[test]
fn a_latecomer_is_in_the_next_event_and_does_not_restart_the_clock() {
    let mut scenario = Scenario::new();
    scenario.tank_at(0, 0);
    scenario.wait(10);
    let late = scenario.register("room-1").unwrap();
    let next = &scenario.wait(1)[0];
    assert!(next.tank(&late.tank_id).is_some() && next.remaining_time == 110);
}

#[test]
fn tanks_go_50_pixels_a_second_and_bullets_100_one_a_second() {
    let mut scenario = Scenario::new();
    let player = scenario.tank_at(100, 20);
    scenario.turn(&player, Direction::Up).unwrap();
    let replies = [scenario.fire(&player), scenario.fire(&player)];
    assert_eq!(replies, [Ok(Reply::ok()), Ok(Reply::ok())]);
    let first = scenario.wait(1).remove(9).game_field;
    assert_eq!((first.tanks[0].x, first.tanks[0].y, first.bullets.len()), (100, 570, 1));

    scenario.turn(&player, Direction::Left).unwrap();
    scenario.fire(&player).unwrap();
    let bullets = scenario.wait(1).remove(9).game_field.bullets;
    assert_eq!(first.bullets[0].y - bullets[0].y, 100);
    let sizes: Vec<_> = bullets.iter().map(|it| (it.width, it.height)).collect();
    assert_eq!(sizes, [(5, 15), (15, 5)]);
}

#[test]
fn a_thirteenth_tank_is_refused_until_there_is_a_place_and_other_rooms_are_open() {
    let mut scenario = Scenario::new();
    let players = [(); TANKS_PER_ROOM].map(|()| scenario.register("room-1").unwrap());
    assert_eq!(scenario.register("room-1"), Err(RequestError::RoomFull));
    assert!(scenario.register("room-2").is_ok());
    scenario.keep_alive(30, &players.each_ref()[1..]);
    assert!(scenario.register("room-1").is_ok());
}

#[test]
fn three_hits_are_each_reported_once_and_the_last_tank_wins_at_once() {
    let mut scenario = Scenario::new();
    let (shooter, target) = (scenario.tank_at(0, 0), scenario.tank_at(60, 0));
    let events = scenario.fire_three_times(&shooter);
    let hit = Hit { source: shooter.tank_id.clone(), destination: target.tank_id.clone() };
    assert_eq!(events.iter().flat_map(|event| &event.hits).collect::<Vec<_>>(), [&hit; 3]);

    let last = events.iter().find(|event| !event.winners.is_empty()).unwrap();
    assert_eq!(last.round_outcome(&shooter.tank_id), Some((RoundOutcome::Won, 3)));
    assert_eq!(last.round_outcome(&target.tank_id), Some((RoundOutcome::Lost, 0)));
    assert_eq!(last.tank(&target.tank_id), None);
    assert!(last.tank(&shooter.tank_id).is_some());
    assert_eq!(scenario.fire(&shooter), Err(RequestError::NoSuchToken));
}

#[test]
fn the_result_is_repeated_on_an_empty_field_for_five_seconds() {
    let mut scenario = Scenario::new();
    let (shooter, target) = (scenario.tank_at(0, 0), scenario.tank_at(60, 0));
    let mut events = scenario.fire_three_times(&shooter);
    events.extend(scenario.wait(10));
    let end = events.iter().position(|event| !event.winners.is_empty()).unwrap();
    let repeats = &events[end + 1..];
    assert_eq!(repeats.len(), 50);
    for event in repeats {
        assert_eq!(event.round_outcome(&shooter.tank_id), Some((RoundOutcome::Won, 3)));
        assert_eq!(event.round_outcome(&target.tank_id), Some((RoundOutcome::Lost, 0)));
        let field = &event.game_field;
        assert_eq!((event.remaining_time, field.width, field.height), (0, 800, 600));
        assert!(field.tanks.is_empty() && field.bullets.is_empty() && event.hits.is_empty());
    }
    assert!(!scenario.0.is_in_play());
}

#[test]
fn a_loser_leaves_and_the_round_goes_on_while_two_are_left() {
    let mut scenario = Scenario::new();
    let [shooter, target, _] = [(0, 0), (60, 0), (0, 300)].map(|(x, y)| scenario.tank_at(x, y));
    let events = scenario.fire_three_times(&shooter);
    assert_eq!(events.iter().filter_map(|event| event.round_outcome(&target.tank_id)).count(), 1);
    assert!(events.iter().all(|event| event.winners.is_empty()));
    assert_eq!(scenario.fire(&target), Err(RequestError::NoSuchToken));
    assert_eq!(scenario.fire(&shooter), Ok(Reply::ok()));
}

#[test]
fn the_last_tank_waits_for_time_out_with_under_three_points() {
    let mut scenario = Scenario::new();
    let player = scenario.tank_at(0, 0);
    scenario.tank(&player).score = 2;
    let last = scenario.keep_alive(120, &[&player]);
    assert_eq!(
        (last.remaining_time, last.round_outcome(&player.tank_id)),
        (0, Some((RoundOutcome::Won, 2)))
    );
}

#[test]
fn at_time_out_the_top_score_wins_then_the_most_health_and_ties_share_it() {
    let mut scenario = Scenario::new();
    let players = [(2, 2), (2, 2), (2, 1), (1, 3)].map(|standing| {
        let player = scenario.tank_at(0, 0);
        let tank = scenario.tank(&player);
        (tank.score, tank.health) = standing;
        player
    });
    let last = scenario.keep_alive(120, &players.each_ref());
    let outcomes = players.map(|player| last.round_outcome(&player.tank_id).unwrap().0);
    assert_eq!(
        outcomes,
        [RoundOutcome::Won, RoundOutcome::Won, RoundOutcome::Lost, RoundOutcome::Lost]
    );
}

#[test]
fn thirty_silent_seconds_get_a_tank_kicked_and_its_token_voided() {
    let mut scenario = Scenario::new();
    let (idle, busy) = (scenario.tank_at(0, 0), scenario.tank_at(0, 300));
    assert!(scenario.keep_alive(29, &[&busy]).tank(&idle.tank_id).is_some());
    let last = scenario.keep_alive(1, &[&busy]);
    assert_eq!(last.round_outcome(&idle.tank_id), Some((RoundOutcome::Kicked, 0)));
    assert_eq!((last.game_field.tanks.len(), last.losers.len()), (1, 0));
    assert_eq!(scenario.turn(&idle, Direction::Up), Err(RequestError::NoSuchToken));
}

#[test]
fn a_bullet_outlives_its_owner_and_keeps_the_owners_name() {
    let mut scenario = Scenario::new();
    let [first, second, third] = [60, 0, 150].map(|x| scenario.tank_at(x, 0));
    scenario.tank(&first).health = 1;
    scenario.fire(&first).unwrap();
    scenario.fire(&second).unwrap();
    let hits = scenario.wait(3).into_iter().flat_map(|event| event.hits);
    let hits: Vec<_> = hits.map(|hit| [hit.source, hit.destination]).collect();
    assert_eq!(hits, [[second.tank_id, first.tank_id.clone()], [first.tank_id, third.tank_id]]);
}

#[test]
fn a_new_round_replaces_the_result_and_keeps_nothing_from_the_last_round() {
    let mut scenario = Scenario::new();
    let old = scenario.tank_at(0, 0);
    let events = scenario.wait(31);
    assert_eq!(events.len(), 310);
    assert_eq!(events[309].round_outcome(&old.tank_id), Some((RoundOutcome::Kicked, 0)));
    let new = scenario.tank_at(0, 0);
    assert_ne!(new.tank_id, old.tank_id);
    assert_eq!(scenario.fire(&old), Err(RequestError::NoSuchToken));
    let events = scenario.wait(1);
    assert_eq!((events.len(), events[0].remaining_time), (10, 120));
    assert!(events.iter().all(|event| event.kicked.is_empty()));
}
