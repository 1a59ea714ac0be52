//! The F3 overlay: hitboxes, agents' states and frame time.

use std::time::Duration;

use super::{on_map, pixel_rect};
use crate::adventure::rules::Adventure;
use crate::adventure::view::AdventureView;
use crate::base::Rect;
use crate::content::art::PixelRect;
use crate::render::{FIELD, Font, Pen, colour};

/// More labels than this would hide everything.
const MAX_LABELS: usize = 24;

impl AdventureView {
    pub fn draw_debug_overlay(
        &self,
        game: &Adventure,
        frame_time: Option<Duration>,
        pen: &mut Pen<'_>,
    ) {
        draw_hitboxes(game, &mut on_map(pen, game.scene.viewport().min, (0, 0)));
        let time =
            frame_time.map_or("-".into(), |time| format!("{:.1}", time.as_secs_f32() * 1000.0));
        let stats = format!("{time} ms  tick {}  {} enemies", game.ticks, game.scene.enemies.len());
        pen.fill(FIELD.part(0, 0, Font::Small.width_of(&stats) + 4, 11), colour::INK);
        pen.text(Font::Small, &stats, FIELD.x + 2, FIELD.y + 2, colour::GREEN);
    }
}

fn draw_hitboxes(game: &Adventure, pen: &mut Pen<'_>) {
    let (scene, rules, visible) = (&game.scene, &game.rules, game.scene.viewport());
    let mut labels = vec![(scene.hero.hitbox(), scene.hero.state.into())];
    let enemies = scene.enemies.iter().filter(|enemy| visible.contains(enemy.centre()));
    for (index, enemy) in enemies.enumerate() {
        let hitbox = enemy.hitbox(&rules.tables.enemies[enemy.kind]);
        pen.outline(
            pixel_rect(hitbox),
            if enemy.is_present() { colour::RED } else { colour::GREY },
        );
        if index < MAX_LABELS {
            labels.push((hitbox, enemy.state_name()));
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
        if area.overlaps(visible) {
            pen.outline(pixel_rect(area), tint);
        }
    }
    draw_labels(&labels, pen);
}

/// A label goes above its hitbox, or below if that is taken. With both taken, it is left out.
fn draw_labels(labels: &[(Rect, &str)], pen: &mut Pen<'_>) {
    let mut taken: Vec<PixelRect> = Vec::new();
    for &(hitbox, text) in labels {
        let (region, width) = (pixel_rect(hitbox), Font::Small.width_of(text) + 2);
        let x = region.x + (region.width - width) / 2;
        let places = [region.y - 10, region.y + region.height + 2];
        let mut places = places.into_iter().map(|y| PixelRect { x, y, width, height: 10 });
        if let Some(place) = places.find(|&place| !taken.iter().any(|it| it.overlaps(place))) {
            pen.caption(Font::Small, text, x + width / 2, place.y, colour::WHITE);
            taken.push(place);
        }
    }
}
