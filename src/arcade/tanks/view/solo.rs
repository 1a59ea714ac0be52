//! The view of single player.

use super::draw_banner;
use super::effects::Effects;
use super::hud::Hud;
use super::overlays::darken_screen;
use super::sprites::{ENEMY_TANKS, FieldSprite, OWN_TANK, draw_pips};
use crate::arcade::tanks::rules::{Event, Food, Impact, PLAYER, Tank, Tanks, Walls};
use crate::base::{Action, Simulation, counted};
use crate::render::{Cue, GameView, Pen, RunEnd, Tune, colour, draw_result, variant};

/// New walls fade in for this long.
const WALL_FADE_TICKS: u16 = 24;
/// Food blinks for this long before it disappears.
const FOOD_BLINK_TICKS: u16 = 150;

#[derive(Debug)]
pub(crate) struct TanksView {
    effects: Effects,
}

impl TanksView {
    fn handle_event(&mut self, event: &Event, game: &Tanks, cues: &mut Vec<Cue>) {
        let effects = &mut self.effects;
        match *event {
            Event::Fired(id) => {
                if let Some(tank) = game.field.tank(id) {
                    effects.fire(tank.body, tank.direction, id == PLAYER, cues);
                }
            }
            Event::Impact(Impact::Hit { destination, bullet, .. }) => {
                effects.hit(bullet, destination == PLAYER, cues);
            }
            Event::Impact(Impact::Deflected { bullet }) => {
                effects.spark(bullet);
                Cue::Clink.play(cues);
            }
            Event::Impact(Impact::Destroyed(ref tank)) => {
                effects.wreck(tank.body, tank.direction, cues);
            }
            Event::BrickBroken(pos) => {
                effects.break_brick(Walls::brick(pos));
                Cue::TankBrick.play(cues);
            }
            Event::Crashed(id) => {
                if id == PLAYER {
                    effects.start_shake();
                }
                Cue::TankCrash.play(cues);
            }
            Event::FoodAppeared => Cue::TankFoodAppears.play(cues),
            Event::FoodEaten(food) => {
                effects.scatter("twinkle", food, 8);
                Cue::TankFood.play(cues);
            }
            Event::RoundStarted => Cue::TankRound.play(cues),
        }
    }

    fn draw_objects(&self, game: &Tanks, pen: &mut Pen<'_>) {
        let (clock, rounds) = (self.effects.clock, &game.data.table.rounds);
        let wall_age = (rounds.delay_ticks.get() - game.round.delay.left()).min(WALL_FADE_TICKS);
        let alpha = if game.round.number == 1 { 255 } else { 255 * wall_age / WALL_FADE_TICKS };
        for pos in game.walls.bricks() {
            let brick = FieldSprite::new("brick", variant(pos.column, pos.row));
            brick.faded(alpha as u8).draw(Walls::brick(pos), pen);
        }
        if let Food::OnField(body, stay) = game.food {
            let is_dim = stay.left() < FOOD_BLINK_TICKS && stay.left() % 30 < 12;
            let alpha = if is_dim { 80 } else { 255 };
            FieldSprite::new("food", clock / 12).faded(alpha).draw(body, pen);
        }
        for spawn in &game.round.pending_spawns {
            let waited = u32::from(rounds.spawn_ticks.get() - spawn.wait.left());
            let frame = 4 * waited / u32::from(rounds.spawn_ticks.get());
            FieldSprite::new("tank_arrival", frame).draw(spawn.body, pen);
        }
        // The player is first in the list, and is drawn on top.
        for tank in game.field.tanks().iter().rev() {
            self.draw_tank(tank, game, pen);
        }
        for bullet in game.field.bullets() {
            FieldSprite::bullet(bullet.owner == PLAYER, bullet.direction, clock)
                .draw(bullet.body, pen);
        }
    }

    fn draw_tank(&self, tank: &Tank, game: &Tanks, pen: &mut Pen<'_>) {
        let Tank { body, direction, health, .. } = *tank;
        if let Some(kind) = game.kind_of(tank.id) {
            FieldSprite::tank(ENEMY_TANKS[kind as usize], body, direction).draw(body, pen);
            if game.data.table.enemy(kind).health.get() > 1 {
                draw_pips(body, health, colour::RED, pen);
            }
            return;
        }
        let reduced_flashing = pen.options.reduced_flashing;
        if game.boost.is_running() {
            let frame_ticks = if reduced_flashing { 20 } else { 4 };
            let flame = FieldSprite::new("tank_boost", self.effects.clock / frame_ticks);
            flame.facing(direction).draw(body.shifted(direction.opposite(), 21), pen);
        }
        let is_dim = game.safe.is_running() && (reduced_flashing || game.safe.left() % 12 < 6);
        let alpha = if is_dim { 110 } else { 255 };
        FieldSprite::tank(OWN_TANK, body, direction).faded(alpha).draw(body, pen);
    }

    fn draw_hud(&self, game: &Tanks, pen: &mut Pen<'_>) {
        let hints = [(pen.key(Action::Fire), "fires"), (pen.key(Action::Pause), "pauses")];
        let is_unranked = pen.is_unranked;
        let mut hud = Hud::new(pen);
        hud.figure("SCORE", &game.score().to_string(), colour::GOLD);
        hud.health(game.player().health, game.full_health);
        let (round, left) = (game.round.number.to_string(), game.enemies_left().to_string());
        hud.lines(&[("Round", &round, colour::WHITE), ("Foes", &left, colour::RED)]);
        let (player, food) = (game.player(), &game.data.table.food);
        let loaded = player.reload_ticks - player.reload.left();
        hud.bar("GUN", loaded, player.reload_ticks, colour::BLUE);
        hud.bar("BOOST", game.boost.left(), food.boost_ticks, colour::GOLD);
        if is_unranked {
            hud.note(&["UNRANKED"], colour::GREY);
        }
        hud.hints(&hints);
    }
}

impl GameView for TanksView {
    type Game = Tanks;

    fn new(_: &Tanks) -> Self {
        Self { effects: Effects::new() }
    }

    fn observe(&mut self, game: &Tanks, cues: &mut Vec<Cue>) {
        for event in &game.events {
            self.handle_event(event, game, cues);
        }
        for tank in game.field.tanks() {
            self.effects.add_tracks(tank.body, tank.direction);
        }
    }

    fn animate(&mut self, _: &Tanks) {
        self.effects.tick();
    }

    fn draw(&self, game: &Tanks, pen: &mut Pen<'_>) {
        self.effects.draw(pen, |pen| self.draw_objects(game, pen));
        if game.round.delay.is_running() {
            let coming = counted(game.enemies_left(), "tank is coming", "tanks are coming");
            draw_banner(&format!("ROUND {}", game.round.number), &coming, colour::GOLD, pen);
        }
        self.draw_hud(game, pen);
    }

    fn draw_run_end(&self, game: &Tanks, run_end: RunEnd, pen: &mut Pen<'_>) {
        self.effects.draw(pen, |pen| self.draw_objects(game, pen));
        self.draw_hud(game, pen);
        if run_end.age < RunEnd::FADE_TICKS {
            return;
        }
        let (heading, tint) = match game.player().health {
            0 => ("GAME OVER", colour::RED),
            _ => ("RUN ENDED", colour::WHITE),
        };
        let figures =
            [("Score", game.score().to_string()), ("Round", game.round.number.to_string())];
        darken_screen(pen);
        let pen = &mut pen.inset();
        pen.sprite("tanks_flag", 0, 112, 54);
        draw_result((heading, tint, "panel"), &figures, run_end, pen);
    }

    fn tune(&self, _: &Tanks) -> Option<Tune> {
        Some(Tune::Tanks)
    }
}
