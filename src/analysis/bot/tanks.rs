//! The single-player Tanks bot, which weighs each direction by where it would lead.

use crate::arcade::tanks::solo::PLAYER;
use crate::arcade::tanks::{Body, Bullet, Tank, Tanks};
use crate::base::{Dice, Direction, Input, Timer};

/// It looks at the field again after this many ticks, like a person.
const REACTION_TICKS: [u16; 2] = [6, 12];
const STRIDE_TICKS: usize = 6;
const FORESIGHT_TICKS: i32 = 60;
const AIM_TICKS: i32 = 210;
/// What a direction costs, in the same units as the pixels to its goal.
const DANGER_COST: i32 = 100;
const SHOT_WORTH: i32 = 300;
const TURN_COST: i32 = 10;

#[derive(Debug, Default)]
pub(super) struct TanksBot {
    glance: Timer,
}

impl TanksBot {
    pub fn input(&mut self, game: &Tanks, dice: &mut Dice) -> Input {
        if !self.glance.tick() {
            return Input::default();
        }
        self.glance = Timer::new(dice.between(REACTION_TICKS));
        let walk = Direction::ALL.into_iter().min_by_key(|&direction| cost(game, direction));
        Input { walk, sword: walk.is_some_and(|way| would_hit(game, way)), ..Input::default() }
    }
}

fn cost(game: &Tanks, direction: Direction) -> i32 {
    let player = game.player();
    let after = |ticks| player.body.travelled(direction, player.speed.into(), ticks);
    let harm = moments(FORESIGHT_TICKS).find(|&ticks| is_harmful(game, after(ticks), ticks));
    let danger = harm.map_or(0, |ticks| (2 * FORESIGHT_TICKS - ticks) * DANGER_COST);
    let has_shot = !player.reload.is_running() && would_hit(game, direction);
    let goals = foes(game).map(|foe| foe.body).chain(game.food.body());
    let offsets = goals.map(|goal| after(FORESIGHT_TICKS / 2).offset_to(goal));
    let distance = offsets.map(|(x, y)| x.abs() + y.abs()).min().unwrap_or(0);
    danger + distance + i32::from(direction != player.direction) * TURN_COST
        - i32::from(has_shot) * SHOT_WORTH
}

fn is_harmful(game: &Tanks, body: Body, ticks: i32) -> bool {
    let meets = |bullet: &Bullet| {
        bullet.body.travelled(bullet.direction, bullet.speed.into(), ticks).gap(body) < 4
    };
    let is_point_blank = |foe: &Tank| foreseen(foe, ticks).gap(body) < 24;
    game.walls.blocks(body)
        || game.field.bullets().iter().filter(|bullet| bullet.owner != PLAYER).any(meets)
        || foes(game).any(is_point_blank)
}

/// Whether a bullet fired now would meet a tank that kept its course.
fn would_hit(game: &Tanks, direction: Direction) -> bool {
    let player = game.player();
    let start = Bullet::leaving(player.body, direction);
    moments(AIM_TICKS).any(|ticks| {
        let bullet = start.travelled(direction, player.bullet_speed.into(), ticks);
        foes(game).any(|foe| foreseen(foe, ticks).overlaps(bullet))
    })
}

fn foreseen(tank: &Tank, ticks: i32) -> Body {
    tank.body.travelled(tank.direction, tank.speed.into(), ticks)
}

fn foes(game: &Tanks) -> impl Iterator<Item = &Tank> {
    game.field.tanks().iter().filter(|tank| tank.id != PLAYER)
}

fn moments(until: i32) -> impl Iterator<Item = i32> {
    (STRIDE_TICKS as i32..=until).step_by(STRIDE_TICKS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Setup;
    use crate::content::arcade::tanks::TanksData;
    use crate::sim::Rulebook;

    #[test]
    fn it_clears_the_first_two_rounds() {
        for seed in 1..=3 {
            let setup = Setup { seed, ..Setup::default() };
            let mut game = Tanks::new(TanksData::built_in().clone(), &setup);
            let (mut bot, mut dice) = (TanksBot::default(), Dice::new(seed));
            let clears = (0..7200).any(|_| {
                game.step(bot.input(&game, &mut dice));
                game.chapter() == 3
            });
            assert!(clears && game.score() >= 3, "seed {seed}: {:?}", game.figures());
        }
    }
}
