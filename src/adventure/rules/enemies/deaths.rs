//! Removes dead enemies, with all that follows from a death: points, drops, splitting and blasts.

use super::Elite;
use super::actions::spawn_minions;
use crate::adventure::rules::hazards::add_hazard;
use crate::adventure::rules::{Event, Hazard, HazardArea, Rules, Scene, items};

pub fn remove_dead(scene: &mut Scene, rules: &Rules) {
    if !std::mem::take(&mut scene.enemies.has_dead) {
        return;
    }
    let mut next = 0;
    while let Some(skipped) = scene.enemies[next..].iter().position(|enemy| enemy.is_dead()) {
        let enemy = scene.enemies[next + skipped].clone();
        next += skipped + 1;
        let kind = &rules.tables.enemies[enemy.kind];
        let at = enemy.hitbox(kind).centre();
        scene.kills += 1;
        scene.tally.count_kill(&enemy, rules);
        scene.events.push(Event::Killed { at, large: kind.large });
        if kind.is_boss() {
            scene.events.push(Event::BossKilled(enemy.kind, at));
        }

        if let (Some(elite), Some(elites)) = (enemy.elite, rules.elites()) {
            if let Some(&item) = scene.rng.pick(elites.drops.iter()) {
                items::drop_item(item, enemy.position(), scene, rules);
            }
            if elite == Elite::Volatile {
                let area = HazardArea::Circle { centre: at, radius: elites.volatile_radius };
                let hazard = Hazard::new(area, elites.volatile_ticks, at, enemy.kind);
                add_hazard(&mut scene.hazards, hazard);
            }
        } else if (kind.drops || rules.every_enemy_drops())
            && !enemy.is_minion
            && let Some(item) = items::choose_drop(rules, &mut scene.rng)
        {
            items::drop_item(item, enemy.position(), scene, rules);
        }
        if let Some(minions) = &kind.splits {
            spawn_minions(minions, enemy.centre().cell_pos(), scene, rules);
            scene.events.push(Event::Warned(enemy.kind));
        }
    }
    scene.enemies.remove_where(|enemy| enemy.is_dead());
}
