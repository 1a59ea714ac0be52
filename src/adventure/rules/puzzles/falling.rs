//! A hero who steps into a pit loses half a heart, and starts the room again from its door.

use crate::adventure::rules::{Event, HeroState, Rules, Scene};
use crate::base::Timer;

pub fn update_falling(scene: &mut Scene, rules: &Rules) {
    let Scene { hero, stage, events, tally, .. } = scene;
    match hero.state {
        HeroState::Falling(timer) if !timer.is_running() => {
            let is_blocked = !stage.hero_fits(stage.entry);
            let nearest = || stage.nearest_floor(stage.cell_under(stage.entry)).corner();
            hero.place_at(if is_blocked { nearest() } else { stage.entry });
            hero.safe = Timer::new(rules.tables.hero.safe_ticks);
            if !rules.invincible && !hero.kills_by_touch() {
                hero.health = hero.health.saturating_sub(1);
                tally.count_hurt(None);
                events.push(Event::HeroHurt);
            }
        }
        HeroState::Falling(_) | HeroState::Holding(..) | HeroState::Grabbed(_) => {}
        _ if hero.is_in_the_air() => {}
        _ if stage.is_over_pit(hero.position) => {
            hero.state = HeroState::Falling(Timer::new(HeroState::FALL_TICKS));
            events.push(Event::Fell);
        }
        _ => {}
    }
}
