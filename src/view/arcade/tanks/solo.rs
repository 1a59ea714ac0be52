//! Single player on screen.

use super::SCREEN;
use super::card::{draw_banner, shade};
use super::panel::Panel;
use super::scenery::Scenery;
use super::sprites::{FOE_TANKS, OWN_TANK, Stamp, draw_pips};
use crate::arcade::tanks::solo::{Event, Food, PLAYER, Walls};
use crate::arcade::tanks::{Strike, Tank, Tanks};
use crate::base::{Action, counted};
use crate::sim::Rulebook;
use crate::view::screens::draw_result;
use crate::view::variant;
use crate::view::{Cue, Finale, Pen, Presenter, Tune, colour};

/// New walls take this long to show in full.
const RISE_TICKS: u16 = 24;
/// Food blinks for this long before it goes.
const SPOILING_TICKS: u16 = 150;

#[derive(Debug)]
pub(crate) struct TanksShow {
    scenery: Scenery,
}

impl TanksShow {
    fn take_in(&mut self, event: &Event, game: &Tanks, cues: &mut Vec<Cue>) {
        let scenery = &mut self.scenery;
        match *event {
            Event::Fired(id) => {
                if let Some(tank) = game.field.tank(id) {
                    scenery.fire(tank.body, tank.direction, id == PLAYER, cues);
                }
            }
            Event::Struck(Strike::Hit { destination, bullet, .. }) => {
                scenery.hit(bullet, destination == PLAYER, cues);
            }
            Event::Struck(Strike::Glanced { bullet }) => {
                scenery.spark(bullet);
                Cue::Clink.play(cues);
            }
            Event::Struck(Strike::Destroyed(ref tank)) => {
                scenery.wreck(tank.body, tank.direction, cues);
            }
            Event::BrickBroken(spot) => {
                scenery.crumble(Walls::brick(spot));
                Cue::TankBrick.play(cues);
            }
            Event::Crashed(id) => {
                if id == PLAYER {
                    scenery.jolt();
                }
                Cue::TankCrash.play(cues);
            }
            Event::FoodAppeared => Cue::TankFoodAppears.play(cues),
            Event::Ate(food) => {
                scenery.scatter("twinkle", food, 8);
                Cue::TankFood.play(cues);
            }
            Event::RoundBegan => Cue::TankRound.play(cues),
        }
    }

    fn draw_things(&self, game: &Tanks, pen: &mut Pen<'_>) {
        let (clock, rounds) = (self.scenery.clock, &game.data.table.rounds);
        let risen = (rounds.lull_ticks - game.round.lull.left()).min(RISE_TICKS);
        let alpha = if game.round.number == 1 { 255 } else { 255 * risen / RISE_TICKS } as u8;
        for spot in game.walls.bricks() {
            let brick = Stamp::of("brick", variant(spot.column, spot.row));
            brick.faded(alpha).draw(Walls::brick(spot), pen);
        }
        if let Food::Lying(body, stay) = game.food {
            let is_dim = stay.left() < SPOILING_TICKS && stay.left() % 30 < 12;
            Stamp::of("food", clock / 12).faded(if is_dim { 80 } else { 255 }).draw(body, pen);
        }
        for arrival in &game.round.arrivals {
            let waited = u32::from(rounds.arrival_ticks - arrival.wait.left());
            let frame = 4 * waited / u32::from(rounds.arrival_ticks);
            Stamp::of("tank_arrival", frame).draw(arrival.body, pen);
        }
        // The player is the oldest, and goes on top.
        game.field.tanks().iter().rev().for_each(|tank| self.draw_tank(tank, game, pen));
        for bullet in game.field.bullets() {
            Stamp::bullet(bullet.owner == PLAYER, bullet.direction, clock).draw(bullet.body, pen);
        }
    }

    fn draw_tank(&self, tank: &Tank, game: &Tanks, pen: &mut Pen<'_>) {
        let Tank { body, direction, health, .. } = *tank;
        if let Some(kind) = game.kind_of(tank.id) {
            Stamp::tank(FOE_TANKS[kind as usize], body, direction).draw(body, pen);
            if game.data.table.foe(kind).health > 1 {
                draw_pips(body, health, colour::RED, pen);
            }
            return;
        }
        let is_calm = pen.viewer.reduced_flashing;
        if game.boost.is_running() {
            let flame = Stamp::of("tank_boost", self.scenery.clock / if is_calm { 20 } else { 4 });
            flame.facing(direction).draw(body.shifted(direction.opposite(), 21), pen);
        }
        let is_dim = game.safe.is_running() && (is_calm || game.safe.left() % 12 < 6);
        Stamp::tank(OWN_TANK, body, direction)
            .faded(if is_dim { 110 } else { 255 })
            .draw(body, pen);
    }

    fn draw_panel(&self, game: &Tanks, pen: &mut Pen<'_>) {
        let hints = [(pen.key(Action::Fire), "fires"), (pen.key(Action::Pause), "pauses")];
        let is_unranked = pen.is_unranked;
        let mut panel = Panel::new(pen);
        panel.figure("SCORE", &game.score().to_string(), colour::GOLD);
        panel.health(game.player().health, game.full_health);
        let (round, left) = (game.round.number.to_string(), game.foes_left().to_string());
        panel.lines(&[("Round", &round, colour::WHITE), ("Foes", &left, colour::RED)]);
        let (player, food) = (game.player(), &game.data.table.food);
        let loaded = player.reload_ticks - player.reload.left();
        panel.gauge("GUN", loaded, player.reload_ticks, colour::BLUE);
        panel.gauge("BOOST", game.boost.left(), food.boost_ticks, colour::GOLD);
        if is_unranked {
            panel.note(&["UNRANKED"], colour::GREY);
        }
        panel.hints(&hints);
    }
}

impl Presenter for TanksShow {
    type Game = Tanks;

    fn new(_: &Tanks) -> Self {
        Self { scenery: Scenery::new() }
    }

    fn observe(&mut self, game: &Tanks, cues: &mut Vec<Cue>) {
        game.events.iter().for_each(|event| self.take_in(event, game, cues));
        game.field.tanks().iter().for_each(|tank| self.scenery.drive(tank.body, tank.direction));
    }

    fn animate(&mut self, _: &Tanks) {
        self.scenery.tick();
    }

    fn draw(&self, game: &Tanks, pen: &mut Pen<'_>) {
        pen.set_screen(SCREEN.width, SCREEN.height);
        self.scenery.draw(pen, |pen| self.draw_things(game, pen));
        if game.round.lull.is_running() {
            let coming = counted(game.foes_left(), "tank is coming", "tanks are coming");
            draw_banner(&format!("ROUND {}", game.round.number), &coming, colour::GOLD, pen);
        }
        self.draw_panel(game, pen);
    }

    fn draw_finale(&self, game: &Tanks, finale: Finale, pen: &mut Pen<'_>) {
        pen.set_screen(SCREEN.width, SCREEN.height);
        self.scenery.draw(pen, |pen| self.draw_things(game, pen));
        self.draw_panel(game, pen);
        if finale.age < Finale::CURTAIN_TICKS {
            return;
        }
        let (heading, tint) = match game.player().health {
            0 => ("GAME OVER", colour::RED),
            _ => ("RUN ENDED", colour::WHITE),
        };
        let figures =
            [("Score", game.score().to_string()), ("Round", game.round.number.to_string())];
        shade(pen);
        let pen = &mut pen.inset();
        pen.sprite("tanks_flag", 0, 112, 54);
        draw_result((heading, tint, "panel"), &figures, finale, pen);
    }

    fn tune(&self, _: &Tanks) -> Option<Tune> {
        Some(Tune::Tanks)
    }
}
