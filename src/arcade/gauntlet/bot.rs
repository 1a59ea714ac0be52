//! Gauntlet's bot. It reacts to what is on screen: keeps its distance, lines up, and shoots.

use super::rules::{
    BOARD, CellRect, Enemy, EnemyKind, Event, Gauntlet, Ground, ROW_DISTANCE, Team,
};
use crate::base::{CellPos, Direction, Input, Rng, Ticks};

/// Distances are in cells. The bot prefers to shoot from this far away.
const SHOOT_DISTANCE: i32 = 12;
/// The bot moves away from an enemy that is nearer than this.
const SAFE_DISTANCE: i32 = 8;
/// The bot dodges a shot that is nearer than this.
const DODGE_DISTANCE: i32 = 14;
/// After this long without progress, the bot walks toward a random cell for `DETOUR_TICKS`.
const STUCK_TICKS: Ticks = 420;
const DETOUR_TICKS: Ticks = 90;

#[derive(Debug, Default)]
pub(crate) struct GauntletBot {
    /// The tick at which the bot last wounded an enemy, arrived in a level or ended a detour.
    last_progress: Ticks,
    detour: CellPos,
}

impl GauntletBot {
    pub fn input(&mut self, game: &Gauntlet, rng: &mut Rng) -> Input {
        let here = game.player.pos;
        let goal = self.detour(game, rng).map_or_else(|| Goal::of(game), Goal::Reach);
        // The random term stops the bot from mirroring an enemy's moves forever.
        let mut cost = |pos| danger(game, pos) + 4 * goal.distance(pos) + rng.below(3) as i32;
        let choices = [None].into_iter().chain(Direction::ALL.map(Some));
        let walk = choices
            .map(|direction| (direction, direction.map_or(here, |direction| here.next(direction))))
            .filter(|&(_, pos)| BOARD.contains(pos))
            .min_by_key(|&(_, pos)| cost(pos))
            .and_then(|(direction, _)| direction);
        match walk {
            Some(direction) if game.ground[here.next(direction)] == Ground::Fire => {
                Input { aim: walk, ..Input::default() }
            }
            _ => Input { walk, aim: aim(game), ..Input::default() },
        }
    }

    fn detour(&mut self, game: &Gauntlet, rng: &mut Rng) -> Option<CellPos> {
        let is_progress =
            |event: &Event| matches!(event, Event::EnemyHurt(_) | Event::LevelStarted);
        let waited = game.ticks - self.last_progress;
        if waited > STUCK_TICKS + DETOUR_TICKS || game.events.iter().any(is_progress) {
            self.last_progress = game.ticks;
            let [column, row] = [BOARD.columns, BOARD.rows].map(|it| rng.below(it as u32) as i32);
            self.detour = CellPos::new(column, row);
        }
        (game.ticks - self.last_progress > STUCK_TICKS).then_some(self.detour)
    }
}

#[derive(Clone, Copy)]
enum Goal {
    Reach(CellPos),
    Shoot(CellRect),
}

impl Goal {
    fn of(game: &Gauntlet) -> Self {
        let here = game.player.pos;
        let health = game.ground.iter().filter(|(_, ground)| **ground == Ground::Health);
        let health = health
            .map(|(pos, _)| pos)
            .filter(|&pos| danger(game, pos) == 0)
            .min_by_key(|pos| pos.steps_to(here));
        let nearest = game.enemies.iter().min_by_key(|enemy| enemy.body.distance_to(here));
        let target = nearest.map(|enemy| enemy.vulnerable_area().unwrap_or(enemy.body));
        let goal = health.map(Self::Reach).or(target.map(Self::Shoot));
        goal.unwrap_or(Self::Reach(game.exit.unwrap_or(here)))
    }

    fn distance(self, from: CellPos) -> i32 {
        match self {
            Self::Reach(pos) => CellRect::cell(pos).distance_to(from),
            Self::Shoot(target) => {
                let (dx, dy) = target.offset_of(from);
                let (near, far) = (dx.abs().min(dy.abs()), dx.abs().max(dy.abs()));
                2 * near + (far - SHOOT_DISTANCE).max(0)
            }
        }
    }
}

fn danger(game: &Gauntlet, pos: CellPos) -> i32 {
    let crowding = |enemy: &Enemy| {
        let safe = if enemy.kind() == EnemyKind::Popup { SAFE_DISTANCE / 2 } else { SAFE_DISTANCE };
        3 * (safe - enemy.body.distance_to(pos)).max(0).pow(2)
    };
    let incoming = game.shots.iter().filter(|shot| shot.team == Team::Enemy).filter(|shot| {
        let ((dx, dy), (x, y)) = (CellRect::cell(shot.pos).offset_of(pos), shot.heading.delta());
        dx * y == dy * x && (-ROW_DISTANCE..DODGE_DISTANCE).contains(&(dx * x + dy * y))
    });
    game.enemies.iter().map(crowding).sum::<i32>() + 100 * incoming.count() as i32
}

/// The direction of the nearest enemy in line, or else of a fire, which may drop health.
fn aim(game: &Gauntlet) -> Option<Direction> {
    let rank = |direction: Direction| {
        let mut end = game.player.pos.next(direction);
        while game.ground.get(end) == Some(&Ground::Empty) && game.enemy_at(end).is_none() {
            end = end.next(direction);
        }
        let is_fire = game.ground.get(end) == Some(&Ground::Fire);
        (is_fire || game.enemy_at(end).is_some())
            .then_some(((is_fire, end.steps_to(game.player.pos)), direction))
    };
    Direction::ALL.into_iter().filter_map(rank).min().map(|(_, direction)| direction)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::arcade::gauntlet::data::GauntletData;
    use crate::base::Simulation;
    use crate::base::{Outcome, Setup};

    #[test]
    fn it_wins_from_level_one_on_most_seeds() {
        let data = Arc::new(GauntletData::edited(&[]).unwrap());
        let wins = |&seed: &u64| {
            let mut game = Gauntlet::new(data.clone(), &Setup { seed, ..Setup::default() });
            let (mut bot, mut rng) = (GauntletBot::default(), Rng::new(!seed));
            while game.outcome() == Outcome::Running && game.ticks < 30_000 {
                game.step(bot.input(&game, &mut rng));
            }
            game.outcome() == Outcome::Won
        };
        assert!((0..5).filter(wins).count() >= 3);
    }
}
