//! The single-player Tanks bot. It gives each direction a cost, and drives in the cheapest.

use crate::arcade::tanks::rules::{Body, Bullet, PLAYER, Tank, Tanks};
use crate::base::{Direction, Input, Rng, Timer};

/// The least and the most ticks between decisions, which is like a person's reaction time.
const REACTION_TICKS: [u16; 2] = [6, 12];
/// Future positions are tested this many ticks apart.
const SAMPLE_TICKS: usize = 6;
const LOOKAHEAD_TICKS: i32 = 60;
const AIM_TICKS: i32 = 210;
/// Costs and rewards are in the same unit as the distance to the goal, which is in pixels.
const DANGER_COST: i32 = 100;
const SHOT_REWARD: i32 = 300;
const TURN_COST: i32 = 10;

#[derive(Debug, Default)]
pub(crate) struct TanksBot {
    next_decision: Timer,
}

impl TanksBot {
    pub fn input(&mut self, game: &Tanks, rng: &mut Rng) -> Input {
        if !self.next_decision.tick() {
            return Input::default();
        }
        self.next_decision = Timer::new(rng.between(REACTION_TICKS));
        let walk = Direction::ALL.into_iter().min_by_key(|&direction| cost(game, direction));
        let sword = walk.is_some_and(|direction| would_hit(game, direction));
        Input { walk, sword, ..Input::default() }
    }
}

fn cost(game: &Tanks, direction: Direction) -> i32 {
    let player = game.player();
    let after = |ticks| player.body.travelled(direction, player.speed.into(), ticks);
    let harm = sample_times(LOOKAHEAD_TICKS).find(|&ticks| is_harmful(game, after(ticks), ticks));
    let danger = harm.map_or(0, |ticks| (2 * LOOKAHEAD_TICKS - ticks) * DANGER_COST);
    let has_shot = !player.reload.is_running() && would_hit(game, direction);
    let goals = enemies(game).map(|enemy| enemy.body).chain(game.food.body());
    let offsets = goals.map(|goal| after(LOOKAHEAD_TICKS / 2).offset_to(goal));
    let distance = offsets.map(|(x, y)| x.abs() + y.abs()).min().unwrap_or(0);
    danger + distance + i32::from(direction != player.direction) * TURN_COST
        - i32::from(has_shot) * SHOT_REWARD
}

fn is_harmful(game: &Tanks, body: Body, ticks: i32) -> bool {
    let hits = |bullet: &Bullet| {
        bullet.body.travelled(bullet.direction, bullet.speed.into(), ticks).gap(body) < 4
    };
    let is_too_close = |enemy: &Tank| predicted(enemy, ticks).gap(body) < 24;
    game.walls.blocks(body)
        || game.field.bullets().iter().filter(|bullet| bullet.owner != PLAYER).any(hits)
        || enemies(game).any(is_too_close)
}

/// Whether a bullet fired now would hit a tank that does not turn.
fn would_hit(game: &Tanks, direction: Direction) -> bool {
    let player = game.player();
    let start = Bullet::start_body(player.body, direction);
    sample_times(AIM_TICKS).any(|ticks| {
        let bullet = start.travelled(direction, player.bullet_speed.into(), ticks);
        enemies(game).any(|enemy| predicted(enemy, ticks).overlaps(bullet))
    })
}

fn predicted(tank: &Tank, ticks: i32) -> Body {
    tank.body.travelled(tank.direction, tank.speed.into(), ticks)
}

fn enemies(game: &Tanks) -> impl Iterator<Item = &Tank> {
    game.field.tanks().iter().filter(|tank| tank.id != PLAYER)
}

fn sample_times(until: i32) -> impl Iterator<Item = i32> {
    (SAMPLE_TICKS as i32..=until).step_by(SAMPLE_TICKS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arcade::tanks::data::TanksData;
    use crate::base::Setup;
    use crate::base::Simulation;

    #[test]
    fn it_clears_the_first_two_rounds() {
        for seed in 1..=3 {
            let setup = Setup { seed, ..Setup::default() };
            let mut game = Tanks::new(TanksData::built_in().clone(), &setup);
            let (mut bot, mut rng, mut ticks) = (TanksBot::default(), Rng::new(seed), 0..7200);
            while game.chapter() < 3 && ticks.next().is_some() {
                game.step(bot.input(&game, &mut rng));
            }
            assert!(game.chapter() == 3 && game.score() >= 3, "seed {seed}: {:?}", game.figures());
        }
    }
}
