//! Gauntlet on a colour text terminal.

mod cast;
mod endings;
mod scene;
mod sparks;
mod status;
mod terminal;
mod theme;

pub(crate) use endings::{CURTAIN_TICKS, draw_prompt};
use sparks::Sparks;
use terminal::{Terminal, ink, mix};
use theme::Theme;

use crate::arcade::gauntlet::{Block, Event, Gauntlet, Kind, Side};
use crate::base::{Spot, Ticks, Timer};
use crate::view::{Cue, Finale, Pen, Presenter, Tune, colour};

const GLARE_TICKS: u16 = 5;
const ALARM_TICKS: u16 = 25;
const SHAKE_TICKS: u16 = 10;

#[derive(Debug)]
pub(crate) struct GauntletShow {
    /// Drives animation, and runs on while the rules stand still.
    clock: Ticks,
    sparks: Sparks,
    /// Where enemies have just been hit.
    wounds: Vec<(Spot, Timer)>,
    /// Reddens the frame after the player is hurt.
    alarm: Timer,
    shake: Timer,
}

impl GauntletShow {
    fn play_screen(&self, game: &Gauntlet, pen: &Pen<'_>) -> Terminal {
        let (mut terminal, theme) = (Terminal::new(), Theme::of(game));
        self.draw_board(game, pen.viewer.reduced_flashing, &mut terminal);
        let alarm = 100 * i32::from(self.alarm.left()) / i32::from(ALARM_TICKS);
        let tint = mix(theme.tint, colour::RED, alarm);
        status::draw_frame(theme.name, tint, pen.is_unranked, &mut terminal);
        status::draw_keys(pen, &mut terminal);
        status::draw_status(game, &mut terminal);
        terminal
    }

    fn jolt(&self, pen: &Pen<'_>) -> (i32, i32) {
        let left = if pen.viewer.shakes { i32::from(self.shake.left()) } else { 0 };
        (left.min(2) * if left / 2 % 2 == 0 { 1 } else { -1 }, 0)
    }
}

impl Presenter for GauntletShow {
    type Game = Gauntlet;

    fn new(_: &Gauntlet) -> Self {
        Self {
            clock: 0,
            sparks: Sparks::new(),
            wounds: Vec::new(),
            alarm: Timer::default(),
            shake: Timer::default(),
        }
    }

    fn observe(&mut self, game: &Gauntlet, cues: &mut Vec<Cue>) {
        for &event in &game.events {
            self.sparks.observe(event);
            cue_of(event).into_iter().for_each(|cue| cue.play(cues));
            match event {
                Event::Arrived => self.sparks.beckon(game.player.spot, ink::ICE),
                Event::Wounded(at) => self.wounds.push((at, Timer::new(GLARE_TICKS))),
                Event::PlayerHurt(at) => {
                    (self.alarm, self.shake) = (Timer::new(ALARM_TICKS), Timer::new(SHAKE_TICKS));
                    if game.player.health == 0 {
                        self.sparks.shatter(Block::cell(at), ink::ICE, 60, 24.0);
                    }
                }
                Event::Raged(_) | Event::Killed(Kind::Boss, _) => {
                    self.shake = Timer::new(3 * SHAKE_TICKS);
                }
                _ => {}
            }
        }
    }

    fn animate(&mut self, _: &Gauntlet) {
        self.clock += 1;
        self.sparks.tick();
        self.wounds.retain_mut(|(_, timer)| !timer.tick());
        self.alarm.tick();
        self.shake.tick();
    }

    fn draw(&self, game: &Gauntlet, pen: &mut Pen<'_>) {
        let mut terminal = self.play_screen(game, pen);
        terminal.banner = scene::banner(game);
        terminal.display(self.jolt(pen), pen);
    }

    fn draw_finale(&self, game: &Gauntlet, finale: Finale, pen: &mut Pen<'_>) {
        let terminal = match finale.age.checked_sub(CURTAIN_TICKS) {
            Some(age) => self.ending(game, Finale { age, ..finale }),
            None => {
                let mut terminal = self.play_screen(game, pen);
                terminal.fade_board(4 * (CURTAIN_TICKS - finale.age) as i32);
                terminal
            }
        };
        terminal.display(self.jolt(pen), pen);
    }

    fn tune(&self, game: &Gauntlet) -> Option<Tune> {
        Some(if game.level == Gauntlet::LEVELS { Tune::GauntletBoss } else { Tune::Gauntlet })
    }
}

fn cue_of(event: Event) -> Option<Cue> {
    Some(match event {
        Event::Arrived => Cue::GauntletLevel,
        Event::Fired(Side::Player) => Cue::GauntletShot,
        Event::Fired(Side::Enemy) => Cue::GauntletEnemyShot,
        Event::Fizzled(_) | Event::EnemyHealed(_) => return None,
        Event::Deflected(_) => Cue::Clink,
        Event::Wounded(_) => Cue::GauntletHit,
        Event::Killed(Kind::Boss, _) => Cue::BossDie,
        Event::Killed(..) => Cue::GauntletKill,
        Event::Hatched(_) => Cue::Spawn,
        Event::Raged(_) => Cue::GauntletRage,
        Event::PlayerHurt(_) => Cue::GauntletHurt,
        Event::PlayerHealed(_) => Cue::GauntletHeal,
        Event::Doused(_) => Cue::GauntletDouse,
        Event::ExitOpened(_) => Cue::GauntletExitOpen,
    })
}
