//! Draws the hero.

use super::DrawContext;
use crate::adventure::rules::{Hero, HeroState};
use crate::base::{Direction, Item, Outcome, Point, Ticks, px};
use crate::content::art::Ramp;
use crate::render::{Pen, RunEnd};

const WALK_FRAME_TICKS: Ticks = 6;
const SPIN_TICKS: Ticks = 5;
const STAR_RAMPS: [Ramp; 4] = [Ramp::Gold, Ramp::Rose, Ramp::Blue, Ramp::Green];

impl RunEnd {
    const FALL_TICKS: Ticks = 60;

    pub(super) fn room_ramp(self) -> Option<Ramp> {
        let is_won = self.outcome == Outcome::Won;
        if is_won { (self.age > 20).then_some(Ramp::Gold) } else { Some(Ramp::Red) }
    }

    pub(super) fn fade_alpha(self) -> u8 {
        let step = 5 * self.age.min(Self::FADE_TICKS) / Self::FADE_TICKS;
        [0, 0, 120, 190, 230, 250][step as usize]
    }
}

fn draw_body(pen: &mut Pen<'_>, action: &str, facing: Direction, frame: u32, at: Point) {
    let side = match facing {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left | Direction::Right => "side",
    };
    let name = format!("hero_{action}_{side}");
    pen.centred(&name, frame, at + Point::HALF_TILE).mirror(facing == Direction::Left, false);
}

pub(super) fn draw(ctx: DrawContext<'_>, at: Point, pen: &mut Pen<'_>) {
    let (hero, clock) = (&ctx.game.scene.hero, ctx.view.clock);
    // The hero's normal colours flicker back in as the star runs out.
    let shows_star =
        hero.kills_by_touch() && !(hero.is_star_fading() && ctx.flicker(10).is_multiple_of(2));
    let star = shows_star.then(|| STAR_RAMPS[ctx.flicker(5) as usize % STAR_RAMPS.len()]);
    let ramp = star.or(hero.safe.is_running().then(|| ctx.hurt_ramp()));
    let (action, frame) = match hero.state {
        HeroState::Standing | HeroState::Knocked(_) => ("walk", 0),
        HeroState::Walking | HeroState::Leaning(_) => ("walk", clock / WALK_FRAME_TICKS),
        HeroState::Dashing { .. } => ("walk", 1),
        HeroState::Using(_) => ("attack", 1),
        HeroState::Swinging { age, .. } => {
            let [first, end] = ctx.game.rules.tables.hero.swing.sharp;
            if age >= first {
                draw_blade(hero, at, age - first, age.saturating_sub(end), pen);
            }
            ("attack", (age >= first).into())
        }
        HeroState::Holding(item, _) => {
            draw_holding(item, ctx.frame(), at, pen);
            return;
        }
        // The enemy that holds the hero calls `draw_held`.
        HeroState::Grabbed(_) => return,
    };
    draw_body(&mut pen.repainting(ramp), action, hero.facing, frame, at);
}

/// The sword, `out` ticks after it was thrust and `back` ticks after the hero began to withdraw it.
fn draw_blade(hero: &Hero, at: Point, out: u16, back: u16, pen: &mut Pen<'_>) {
    let hand = at + Point::HALF_TILE + Point::pixels(0, hero.facing.is_horizontal().into());
    let reach = 14 - 3 * i32::from(back.min(4));
    let name = format!("blade_{}", hero.inventory.sword());
    pen.centred(&name, 0, hand.moved(hero.facing, px(reach))).point(hero.facing);
    if out < 6 {
        pen.centred("slash", (out / 2).into(), hand.moved(hero.facing, px(15))).point(hero.facing);
    }
}

fn draw_holding(item: Item, frame: u32, at: Point, pen: &mut Pen<'_>) {
    let centre = at + Point::HALF_TILE;
    pen.centred("hero_hold", 0, centre);
    pen.centred(item.name(), frame, centre - Point::pixels(0, 15));
    for (side, lag) in [(-11, 0), (11, 2)] {
        pen.centred("twinkle", frame + lag, centre + Point::pixels(side, -18 - side / 3));
    }
}

pub(super) fn draw_held(ctx: DrawContext<'_>, hand: Point, pen: &mut Pen<'_>) {
    let at = hand - Point::pixels(0, 5);
    draw_body(&mut pen.repainting(Some(ctx.hurt_ramp())), "walk", Direction::Down, 0, at);
}

pub(super) fn draw_run_end(ctx: DrawContext<'_>, run_end: RunEnd, pen: &mut Pen<'_>) {
    let hero = &ctx.game.scene.hero;
    // The hero moves to the top of the screen, away from the results.
    let glide = |age: Ticks| {
        let target = ctx.game.scene.viewport().min + Point::pixels(120, 22);
        hero.position.toward(target, px(4) * age.saturating_sub(RunEnd::FALL_TICKS).min(100) as i32)
    };
    match run_end.age {
        age if run_end.outcome == Outcome::Won => {
            draw_holding(Item::Triforce, ctx.frame(), glide(age), pen)
        }
        age if hero.health > 0 => draw_body(pen, "walk", Direction::Down, 0, glide(age)),
        age @ ..RunEnd::FALL_TICKS => {
            let facing =
                (0..age / SPIN_TICKS % 4).fold(Direction::Down, |facing, _| facing.clockwise());
            draw_body(pen, "walk", facing, 0, hero.position);
        }
        age => _ = pen.centred("hero_fallen", 0, glide(age) + Point::HALF_TILE),
    }
}
