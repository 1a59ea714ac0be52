//! The F3 overlay: hitboxes, agents' states and frame time.

use std::time::Duration;

use super::{Sight, patch_of};
use crate::adventure::rules::Adventure;
use crate::base::Rect;
use crate::render::{FIELD, Font, Pen, colour};

/// In a horde, more labels than this would hide everything.
const MOST_LABELS: usize = 24;

pub(super) fn draw(sight: Sight<'_>, pen: &mut Pen<'_>) {
    let (scene, rules) = (&sight.game.scene, &sight.game.rules);
    let label = |pen: &mut Pen<'_>, area: Rect, state: &str| {
        let patch = patch_of(area);
        pen.caption(Font::Small, state, patch.x + patch.width / 2, patch.y - 10, colour::WHITE);
    };
    let enemies = scene.enemies.iter().filter(|enemy| sight.visible.contains(enemy.centre()));
    for (index, enemy) in enemies.enumerate() {
        let hitbox = enemy.hitbox(&rules.tables.enemies[enemy.kind]);
        pen.outline(patch_of(hitbox), if enemy.is_present() { colour::RED } else { colour::GREY });
        if index < MOST_LABELS {
            label(pen, hitbox, enemy.state_name());
        }
    }
    let shots = scene.shots.iter().map(|shot| (scene.shot_bounds(shot, rules), colour::PINK));
    let pickups = scene.pickups.iter().map(|pickup| (pickup.hitbox(), colour::GOLD));
    let hero = [
        (scene.stage.feet(scene.hero.position), colour::BLUE),
        (scene.hero.hitbox(), colour::GREEN),
    ];
    let blade = scene.hero.blade(&rules.tables.hero).map(|blade| (blade, colour::WHITE));
    for (area, tint) in shots.chain(pickups).chain(hero).chain(blade) {
        if area.overlaps(sight.visible) {
            pen.outline(patch_of(area), tint);
        }
    }
    label(pen, scene.hero.hitbox(), scene.hero.state.into());
}

pub(super) fn draw_figures(game: &Adventure, frame_time: Option<Duration>, pen: &mut Pen<'_>) {
    let time = frame_time.map_or("-".into(), |time| format!("{:.1}", time.as_secs_f32() * 1000.0));
    let figures = format!("{time} ms  tick {}  {} enemies", game.ticks, game.scene.enemies.len());
    pen.fill(FIELD.part(0, 0, Font::Small.width_of(&figures) + 4, 11), colour::INK);
    pen.text(Font::Small, &figures, FIELD.x + 2, FIELD.y + 2, colour::GREEN);
}
