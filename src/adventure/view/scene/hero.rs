//! The hero.

use super::Sight;
use crate::adventure::rules::{Hero, HeroState};
use crate::base::{Direction, Item, Outcome, Point, Ticks, px};
use crate::content::art::Ramp;
use crate::render::{Finale, Pen};

const STRIDE_TICKS: Ticks = 6;
const SPIN_TICKS: Ticks = 5;
const STAR_RAMPS: [Ramp; 4] = [Ramp::Gold, Ramp::Rose, Ramp::Blue, Ramp::Green];

impl Finale {
    const FALL_TICKS: Ticks = 60;

    pub(super) fn room_ramp(self) -> Option<Ramp> {
        if self.outcome == Outcome::Won {
            (self.age > 20).then_some(Ramp::Gold)
        } else {
            Some(Ramp::Red)
        }
    }

    pub(super) fn gloom(self) -> u8 {
        [0, 0, 120, 190, 230, 250]
            [(5 * self.age.min(Self::CURTAIN_TICKS) / Self::CURTAIN_TICKS) as usize]
    }
}

fn figure(pen: &mut Pen<'_>, action: &str, facing: Direction, frame: u32, at: Point) {
    let view = match facing {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left | Direction::Right => "side",
    };
    let name = format!("hero_{action}_{view}");
    pen.centred(&name, frame, at + Point::HALF_TILE).mirror(facing == Direction::Left, false);
}

pub(super) fn draw(sight: Sight<'_>, at: Point, pen: &mut Pen<'_>) {
    let (hero, clock) = (&sight.game.scene.hero, sight.show.clock);
    // He flickers back to his own colours as the star wears off.
    let is_starry =
        hero.kills_by_touch() && !(hero.is_star_fading() && sight.flicker(10).is_multiple_of(2));
    let star = is_starry.then(|| STAR_RAMPS[sight.flicker(5) as usize % STAR_RAMPS.len()]);
    let ramp = star.or(hero.safe.is_running().then(|| sight.hurt_ramp()));
    match hero.state {
        HeroState::Standing | HeroState::Knocked(_) => {
            figure(&mut pen.repainting(ramp), "walk", hero.facing, 0, at)
        }
        HeroState::Walking | HeroState::Leaning(_) => {
            figure(&mut pen.repainting(ramp), "walk", hero.facing, clock / STRIDE_TICKS, at);
        }
        HeroState::Using(_) => figure(&mut pen.repainting(ramp), "attack", hero.facing, 1, at),
        HeroState::Swinging { age, .. } => {
            let [first, end] = sight.game.rules.tables.hero.swing.sharp;
            if age >= first {
                draw_blade(hero, at, age - first, age.saturating_sub(end), pen);
            }
            figure(&mut pen.repainting(ramp), "attack", hero.facing, (age >= first).into(), at);
        }
        HeroState::Holding(item, _) => hold_up(item, sight.frame(), at, pen),
        // He is drawn with the hand that holds him.
        HeroState::Grabbed(_) => {}
    }
}

/// The sword, `out` ticks after it was thrust and `back` ticks after he began to withdraw it.
fn draw_blade(hero: &Hero, at: Point, out: u16, back: u16, pen: &mut Pen<'_>) {
    let hand = at + Point::HALF_TILE + Point::pixels(0, hero.facing.is_horizontal().into());
    let reach = 14 - 3 * i32::from(back.min(4));
    let name = format!("blade_{}", hero.inventory.sword());
    pen.centred(&name, 0, hand.moved(hero.facing, px(reach))).point(hero.facing);
    if out < 6 {
        pen.centred("slash", (out / 2).into(), hand.moved(hero.facing, px(15))).point(hero.facing);
    }
}

fn hold_up(item: Item, frame: u32, at: Point, pen: &mut Pen<'_>) {
    let centre = at + Point::HALF_TILE;
    pen.centred("hero_hold", 0, centre);
    pen.centred(item.name(), frame, centre - Point::pixels(0, 15));
    for (side, lag) in [(-11, 0), (11, 2)] {
        pen.centred("twinkle", frame + lag, centre + Point::pixels(side, -18 - side / 3));
    }
}

pub(super) fn draw_held(sight: Sight<'_>, hand: Point, pen: &mut Pen<'_>) {
    figure(
        &mut pen.repainting(Some(sight.hurt_ramp())),
        "walk",
        Direction::Down,
        0,
        hand - Point::pixels(0, 5),
    );
}

pub(super) fn draw_finale(sight: Sight<'_>, finale: Finale, pen: &mut Pen<'_>) {
    let hero = &sight.game.scene.hero;
    // He drifts to the head of the screen, clear of the results.
    let glide = |age: Ticks| {
        let stage = sight.game.scene.viewport().min + Point::pixels(120, 22);
        hero.position.toward(stage, px(4) * age.saturating_sub(Finale::FALL_TICKS).min(100) as i32)
    };
    match finale.age {
        age if finale.outcome == Outcome::Won => {
            hold_up(Item::Triforce, sight.frame(), glide(age), pen)
        }
        age if hero.health > 0 => figure(pen, "walk", Direction::Down, 0, glide(age)),
        age @ ..Finale::FALL_TICKS => {
            let facing =
                (0..age / SPIN_TICKS % 4).fold(Direction::Down, |facing, _| facing.clockwise());
            figure(pen, "walk", facing, 0, hero.position);
        }
        age => _ = pen.centred("hero_fallen", 0, glide(age) + Point::HALF_TILE),
    }
}
