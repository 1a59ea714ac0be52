//! Gauntlet's bot. It reacts to what is on screen: keeps its distance, lines up, and shoots.

use crate::arcade::gauntlet::{BOARD, Block, Enemy, Event, Gauntlet, Ground, Kind, ROW, Side};
use crate::base::{Dice, Direction, Input, Spot, Ticks};

/// The distance that it likes to shoot from, and that within which it shies from an enemy.
const RANGE: i32 = 12;
const WARY: i32 = 8;
/// How far up a line it watches for shots.
const WATCH: i32 = 14;
const PATIENCE_TICKS: Ticks = 420;
const DETOUR_TICKS: Ticks = 90;

#[derive(Debug, Default)]
pub(super) struct GauntletBot {
    /// When it last got anywhere.
    last_progress: Ticks,
    /// Where it goes for a fresh start, when it has been getting nowhere.
    detour: Spot,
}

impl GauntletBot {
    pub fn input(&mut self, game: &Gauntlet, dice: &mut Dice) -> Input {
        let here = game.player.spot;
        let goal = self.detour(game, dice).map_or_else(|| Goal::of(game), Goal::Reach);
        // A little noise keeps it from mirroring an enemy for ever.
        let mut cost = |spot| danger(game, spot) + 4 * goal.distance(spot) + dice.below(3) as i32;
        let choices = [None].into_iter().chain(Direction::ALL.map(Some));
        let walk = choices
            .map(|way| (way, way.map_or(here, |way| here.next(way))))
            .filter(|&(_, spot)| BOARD.contains(spot))
            .min_by_key(|&(_, spot)| cost(spot))
            .and_then(|(way, _)| way);
        match walk {
            Some(way) if game.ground[here.next(way)] == Ground::Fire => {
                Input { aim: walk, ..Input::default() }
            }
            _ => Input { walk, aim: aim(game), ..Input::default() },
        }
    }

    fn detour(&mut self, game: &Gauntlet, dice: &mut Dice) -> Option<Spot> {
        let is_progress = |event: &Event| matches!(event, Event::Wounded(_) | Event::Arrived);
        let waited = game.ticks - self.last_progress;
        if waited > PATIENCE_TICKS + DETOUR_TICKS || game.events.iter().any(is_progress) {
            self.last_progress = game.ticks;
            let [column, row] = [BOARD.columns, BOARD.rows].map(|it| dice.below(it as u32) as i32);
            self.detour = Spot::new(column, row);
        }
        (game.ticks - self.last_progress > PATIENCE_TICKS).then_some(self.detour)
    }
}

#[derive(Clone, Copy)]
enum Goal {
    Reach(Spot),
    Shoot(Block),
}

impl Goal {
    fn of(game: &Gauntlet) -> Self {
        let here = game.player.spot;
        let health = game.ground.iter().filter(|(_, ground)| **ground == Ground::Health);
        let health = health
            .map(|(spot, _)| spot)
            .filter(|&spot| danger(game, spot) == 0)
            .min_by_key(|spot| spot.steps_to(here));
        let nearest = game.enemies.iter().min_by_key(|enemy| enemy.body.distance_to(here));
        let prey = nearest.map(|enemy| enemy.soft_part().unwrap_or(enemy.body));
        let goal = health.map(Self::Reach).or(prey.map(Self::Shoot));
        goal.unwrap_or(Self::Reach(game.exit.unwrap_or(here)))
    }

    fn distance(self, from: Spot) -> i32 {
        match self {
            Self::Reach(spot) => Block::cell(spot).distance_to(from),
            Self::Shoot(prey) => {
                let (across, down) = prey.offset_of(from);
                let (near, far) = (across.abs().min(down.abs()), across.abs().max(down.abs()));
                2 * near + (far - RANGE).max(0)
            }
        }
    }
}

fn danger(game: &Gauntlet, spot: Spot) -> i32 {
    let crowding = |enemy: &Enemy| {
        let wary = if enemy.kind() == Kind::Popup { WARY / 2 } else { WARY };
        3 * (wary - enemy.body.distance_to(spot)).max(0).pow(2)
    };
    let incoming = game.shots.iter().filter(|shot| shot.side == Side::Enemy).filter(|shot| {
        let ((across, down), (x, y)) =
            (Block::cell(shot.spot).offset_of(spot), shot.heading.delta());
        across * y == down * x && (-ROW..WATCH).contains(&(across * x + down * y))
    });
    game.enemies.iter().map(crowding).sum::<i32>() + 100 * incoming.count() as i32
}

/// Toward the nearest enemy in line, or failing that a fire, which may leave health.
fn aim(game: &Gauntlet) -> Option<Direction> {
    let worth = |way: Direction| {
        let line = std::iter::successors(Some(game.player.spot), |spot| Some(spot.next(way)));
        let is_clear = |&spot: &Spot| {
            game.ground.get(spot) == Some(&Ground::Bare) && game.enemy_at(spot).is_none()
        };
        let end = line.into_iter().find(|spot| !is_clear(spot))?;
        let is_fire = game.ground.get(end) == Some(&Ground::Fire);
        (is_fire || game.enemy_at(end).is_some())
            .then_some(((is_fire, end.steps_to(game.player.spot)), way))
    };
    Direction::ALL.into_iter().filter_map(worth).min().map(|(_, way)| way)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::base::{Outcome, Setup};
    use crate::content::arcade::GauntletData;
    use crate::sim::Rulebook;

    #[test]
    fn it_wins_from_level_one_on_most_seeds() {
        let data = Arc::new(GauntletData::edited(&[]).unwrap());
        let wins = |&seed: &u64| {
            let (mut game, mut dice) = (
                Gauntlet::new(data.clone(), &Setup { seed, ..Setup::default() }),
                Dice::new(!seed),
            );
            let mut bot = GauntletBot::default();
            while game.outcome() == Outcome::Running && game.ticks < 30_000 {
                game.step(bot.input(&game, &mut dice));
            }
            game.outcome() == Outcome::Won
        };
        assert!((0..5).filter(wins).count() >= 3);
    }
}
