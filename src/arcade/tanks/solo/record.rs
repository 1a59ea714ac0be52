//! Single player as a run sees it: its result, its report and its fingerprint.

use super::{PLAYER, Tanks};
use crate::arcade::tanks::Body;
use crate::base::{Direction, Fingerprint, Input, Outcome};
use crate::sim::{Rulebook, Sighting};

impl Rulebook for Tanks {
    fn step(&mut self, input: Input) {
        self.tick(input);
    }

    fn outcome(&self) -> Outcome {
        if self.wreck.is_some() { Outcome::Lost } else { Outcome::Running }
    }

    fn score(&self) -> u32 {
        self.destroyed
    }

    fn kills(&self) -> u32 {
        self.destroyed
    }

    fn chapter(&self) -> u32 {
        self.round.number
    }

    fn usual_hearts(&self) -> u8 {
        self.data.table.rules.health as u8
    }

    fn work(&self) -> u64 {
        (self.field.tanks().len() + self.field.bullets().len()) as u64
    }

    fn fingerprint(&self, print: &mut Fingerprint) {
        print.numbers(self.figures().into_iter().map(|(_, figure)| figure));
        print.numbers([i64::from(self.destroyed)]);
        for tank in self.field.tanks() {
            print.text(self.kind_of(tank.id).map_or("player", Into::into));
            print.numbers(motion(tank.body, tank.direction)).numbers([i64::from(tank.health)]);
        }
        for bullet in self.field.bullets() {
            print.text(if bullet.owner == PLAYER { "his bullet" } else { "bullet" });
            print.numbers(motion(bullet.body, bullet.direction));
        }
        print.text("bricks");
        print.numbers(self.walls.bricks().flat_map(|spot| [spot.column, spot.row].map(i64::from)));
        if let Some((x, y)) = self.food.body().map(Body::corner) {
            print.text("food").numbers([x, y].map(i64::from));
        }
    }

    fn sightings(&self) -> Vec<Sighting> {
        let sightings = self.foes.iter().filter_map(|foe| {
            let tank = self.field.tank(foe.id)?;
            let ((x, y), kind): (_, &str) = (tank.body.corner(), foe.kind.into());
            Some(Sighting { kind: kind.into(), x, y, health: Some(tank.health) })
        });
        sightings.collect()
    }

    fn figures(&self) -> Vec<(&'static str, i64)> {
        let player = self.player();
        let (x, y) = player.body.corner();
        vec![
            ("level", self.round.number.into()),
            ("health", player.health.into()),
            ("x", x.into()),
            ("y", y.into()),
            ("bricks", self.walls.bricks().count() as i64),
            ("bullets", self.field.bullets().len() as i64),
            ("boost", self.boost.left().into()),
        ]
    }
}

fn motion(body: Body, direction: Direction) -> [i64; 4] {
    let ((x, y), (right, down)) = (body.corner(), direction.delta());
    [x, y, right, down].map(i64::from)
}
