//! Holds the picture for a few frames after a kill or a heavy hit. The run itself does not wait.

use crate::adventure::rules::{Adventure, Event};
use crate::base::Timer;

const KILL_FRAMES: u16 = 2;
const HEAVY_FRAMES: u16 = 3;
/// The frames that must pass after one hold before a kill, or a heavy hit, may start another.
const KILL_GAP: u16 = 40;
const HEAVY_GAP: u16 = 15;
/// With more enemies than this, kills are too frequent to be worth a hold.
const MAX_CROWD_FOR_KILLS: usize = 40;
/// With more enemies than this, copying the game would take too long.
const MAX_CROWD: usize = 1000;

#[derive(Debug)]
pub(super) struct HitStop {
    /// The game as it was at the hit, and how much longer it is shown.
    held: Option<(Box<Adventure>, Timer)>,
    /// What has happened during the hold. It is shown afterwards.
    missed: Vec<Event>,
    frames_since: u16,
}

impl HitStop {
    pub fn new() -> Self {
        Self { held: None, missed: Vec::new(), frames_since: u16::MAX }
    }

    pub fn held(&self) -> Option<&Adventure> {
        self.held.as_ref().map(|(game, _)| &**game)
    }

    /// Returns the events to show now, which during a hold are none.
    pub fn observe(&mut self, game: &Adventure) -> Vec<Event> {
        self.missed.extend(&game.scene.events);
        if game.scene.events.contains(&Event::Arrived) {
            self.held = None;
        } else if self.held.is_some() {
            return Vec::new();
        } else if let Some(frames) = self.frames_to_hold(game) {
            // The hit's own frame, and the frame that ends the hold, also tick the timer.
            self.held = Some((Box::new(game.clone()), Timer::new(frames + 2)));
            self.frames_since = 0;
        }
        std::mem::take(&mut self.missed)
    }

    /// Returns whether this frame repeats the one before.
    pub fn animate(&mut self) -> bool {
        self.held.take_if(|(_, timer)| timer.tick());
        self.frames_since = self.frames_since.saturating_add(1);
        self.held.is_some() && self.frames_since > 1
    }

    fn frames_to_hold(&self, game: &Adventure) -> Option<u16> {
        game.rules.survival()?;
        let (events, crowd) = (&game.scene.events, game.scene.enemies.len());
        let is_heavy = events.iter().any(|event| {
            matches!(event, Event::HeroHurt | Event::ShieldBroke | Event::PhaseChanged(_))
                || matches!(event, Event::Killed { large: true, .. })
        });
        let is_kill = events.iter().any(|event| matches!(event, Event::Killed { .. }));
        if is_heavy && crowd <= MAX_CROWD && self.frames_since >= HEAVY_GAP {
            Some(HEAVY_FRAMES)
        } else if is_kill && crowd <= MAX_CROWD_FOR_KILLS && self.frames_since >= KILL_GAP {
            Some(KILL_FRAMES)
        } else {
            None
        }
    }
}
