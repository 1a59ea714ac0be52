//! Hazards: marked areas that hurt the hero once, when their time is up.

use super::{Event, Rules, Scene, combat};
use crate::adventure::data::KindId;
use crate::base::{Length, Point, Rect, Timer};

/// Attacks mark nothing more while there are this many.
const MAX_HAZARDS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HazardArea {
    Circle { centre: Point, radius: Length },
    Beam(Rect),
}

impl HazardArea {
    pub fn touches(self, area: Rect) -> bool {
        match self {
            Self::Circle { centre, radius } => area.nearest_to(centre).is_within(radius, centre),
            Self::Beam(beam) => beam.overlaps(area),
        }
    }

    pub fn centre(self) -> Point {
        match self {
            Self::Circle { centre, .. } => centre,
            Self::Beam(beam) => beam.centre(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hazard {
    pub area: HazardArea,
    /// Where its owner stood when it was marked.
    pub from: Point,
    pub timer: Timer,
    pub total_ticks: u16,
    pub owner: KindId,
}

impl Hazard {
    pub(super) fn new(area: HazardArea, ticks: u16, from: Point, owner: KindId) -> Self {
        Self { area, from, timer: Timer::new(ticks), total_ticks: ticks, owner }
    }
}

pub(super) fn add_hazard(hazards: &mut Vec<Hazard>, hazard: Hazard) {
    if hazards.len() < MAX_HAZARDS {
        hazards.push(hazard);
    }
}

/// A hazard does the same damage as its owner's touch.
pub(super) fn update_hazards(scene: &mut Scene, rules: &Rules) {
    for index in 0..scene.hazards.len() {
        if !scene.hazards[index].timer.tick() {
            continue;
        }
        let Hazard { area, owner, .. } = scene.hazards[index];
        scene.events.push(Event::HazardLanded(area));
        if area.touches(scene.hero.hitbox()) && scene.hero.can_be_hurt(rules) {
            combat::hurt_hero(
                scene,
                rules,
                rules.tables.enemies[owner].contact.max(1),
                Some(owner),
            );
        }
    }
    scene.hazards.retain(|hazard| hazard.timer.is_running());
}
