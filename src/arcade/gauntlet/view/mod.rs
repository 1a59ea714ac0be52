//! Gauntlet's view, which imitates a colour text terminal.

mod board;
mod effects;
mod endings;
mod hud;
mod sprites;
mod terminal;
mod theme;

use super::rules::{CellRect, EnemyKind, Event, Gauntlet, Team};
use crate::base::{CellPos, Ticks, Timer};
use crate::render::{Cue, GameView, Pen, RunEnd, Tune, colour};
use effects::Effects;
pub(crate) use endings::{FADE_OUT_TICKS, draw_prompt};
use terminal::{Terminal, mix, palette};
use theme::Theme;

const HIT_FLASH_TICKS: u16 = 5;
const HURT_FLASH_TICKS: u16 = 25;
const SHAKE_TICKS: u16 = 10;

#[derive(Debug)]
pub(crate) struct GauntletView {
    /// Drives animation. It keeps counting while the simulation is stopped.
    clock: Ticks,
    effects: Effects,
    /// Where enemies have just been hit.
    hits: Vec<(CellPos, Timer)>,
    /// Turns the border red after the player is hurt.
    hurt_flash: Timer,
    shake: Timer,
}

impl GauntletView {
    fn play_screen(&self, game: &Gauntlet, pen: &Pen<'_>) -> Terminal {
        let (mut terminal, theme) = (Terminal::new(), Theme::of(game));
        self.draw_board(game, !pen.options.reduced_flashing, &mut terminal);
        let hurt_flash = 100 * i32::from(self.hurt_flash.left()) / i32::from(HURT_FLASH_TICKS);
        let tint = mix(theme.tint, colour::RED, hurt_flash);
        hud::draw_border(theme.name, tint, pen.is_unranked, &mut terminal);
        hud::draw_keys(pen, &mut terminal);
        hud::draw_status(game, &mut terminal);
        terminal
    }

    fn shake_offset(&self, pen: &Pen<'_>) -> (i32, i32) {
        let left = if pen.options.screen_shake { i32::from(self.shake.left()) } else { 0 };
        let sign = if left / 2 % 2 == 0 { 1 } else { -1 };
        (sign * left.min(2), 0)
    }
}

impl GameView for GauntletView {
    type Game = Gauntlet;

    fn new(_: &Gauntlet) -> Self {
        Self {
            clock: 0,
            effects: Effects::new(),
            hits: Vec::new(),
            hurt_flash: Timer::default(),
            shake: Timer::default(),
        }
    }

    fn observe(&mut self, game: &Gauntlet, cues: &mut Vec<Cue>) {
        for &event in &game.events {
            self.effects.observe(event);
            if let Some(cue) = cue_of(event) {
                cue.play(cues);
            }
            match event {
                Event::LevelStarted => self.effects.highlight(game.player.pos, palette::ICE),
                Event::EnemyHurt(at) => self.hits.push((at, Timer::new(HIT_FLASH_TICKS))),
                Event::PlayerHurt(at) => {
                    self.hurt_flash = Timer::new(HURT_FLASH_TICKS);
                    self.shake = Timer::new(SHAKE_TICKS);
                    if game.player.health == 0 {
                        self.effects.explode(CellRect::cell(at), palette::ICE, 60, 24.0);
                    }
                }
                Event::BossEnraged(_) | Event::EnemyKilled(EnemyKind::Boss, _) => {
                    self.shake = Timer::new(3 * SHAKE_TICKS);
                }
                _ => {}
            }
        }
    }

    fn animate(&mut self, _: &Gauntlet) {
        self.clock += 1;
        self.effects.tick();
        self.hits.retain_mut(|(_, timer)| !timer.tick());
        self.hurt_flash.tick();
        self.shake.tick();
    }

    fn draw(&self, game: &Gauntlet, pen: &mut Pen<'_>) {
        let mut terminal = self.play_screen(game, pen);
        terminal.banner = board::banner(game);
        terminal.is_banner_on_map = true;
        terminal.draw(self.shake_offset(pen), pen);
    }

    fn draw_run_end(&self, game: &Gauntlet, run_end: RunEnd, pen: &mut Pen<'_>) {
        let terminal = match run_end.age.checked_sub(FADE_OUT_TICKS) {
            Some(age) => self.ending(game, RunEnd { age, ..run_end }),
            None => {
                let mut terminal = self.play_screen(game, pen);
                terminal.fade_board(4 * (FADE_OUT_TICKS - run_end.age) as i32);
                terminal
            }
        };
        terminal.draw(self.shake_offset(pen), pen);
    }

    fn tune(&self, game: &Gauntlet) -> Option<Tune> {
        Some(if game.level == Gauntlet::LEVELS { Tune::GauntletBoss } else { Tune::Gauntlet })
    }
}

fn cue_of(event: Event) -> Option<Cue> {
    Some(match event {
        Event::LevelStarted => Cue::GauntletLevel,
        Event::Fired(Team::Player) => Cue::GauntletShot,
        Event::Fired(Team::Enemy) => Cue::GauntletEnemyShot,
        Event::ShotBlocked(_) | Event::EnemyHealed(_) => return None,
        Event::Deflected(_) => Cue::Clink,
        Event::EnemyHurt(_) => Cue::GauntletHit,
        Event::EnemyKilled(EnemyKind::Boss, _) => Cue::BossDie,
        Event::EnemyKilled(..) => Cue::GauntletKill,
        Event::EnemySpawned(_) => Cue::Spawn,
        Event::BossEnraged(_) => Cue::GauntletRage,
        Event::PlayerHurt(_) => Cue::GauntletHurt,
        Event::PlayerHealed(_) => Cue::GauntletHeal,
        Event::FirePutOut(_) => Cue::GauntletDouse,
        Event::ExitOpened(_) => Cue::GauntletExitOpen,
    })
}
