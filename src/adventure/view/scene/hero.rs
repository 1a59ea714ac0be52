//! Draws the hero.

use super::{DrawContext, puzzles};
use crate::adventure::data::Stat;
use crate::adventure::rules::{Hero, HeroState, Scene};
use crate::adventure::view::combat_effects::Burst;
use crate::adventure::view::survival_hud::dash_charge;
use crate::base::{Direction, Item, Length, Outcome, Point, Ticks, px};
use crate::content::art::{PixelRect, Ramp};
use crate::render::{Pen, Quad, RunEnd, colour};

pub(super) const WALK_FRAME_TICKS: Ticks = 6;
const SPIN_TICKS: Ticks = 5;
/// The rows at the bottom of the hero's sprite that show the legs.
const LEG_ROWS: i32 = 3;
/// Where a blade's sprite is cut, to be made longer.
const BLADE_CUT: i32 = 12;
/// The hero has a ring and an arrow when this many enemies are within `CROWD_RANGE`.
const CROWD: usize = 12;
const CROWD_RANGE: Length = px(64);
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

fn body_sprite(action: &str, facing: Direction) -> String {
    let side = match facing {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left | Direction::Right => "side",
    };
    format!("hero_{action}_{side}")
}

pub(super) fn draw_body<'a>(
    pen: &'a mut Pen<'_>,
    action: &str,
    facing: Direction,
    frame: u32,
    at: Point,
) -> &'a mut Quad {
    let name = body_sprite(action, facing);
    pen.centred(&name, frame, at + Point::HALF_TILE).mirror(facing == Direction::Left, false)
}

/// The top of a swing on the legs of a walk.
fn draw_walking_swing(facing: Direction, [swing, step]: [u32; 2], at: Point, pen: &mut Pen<'_>) {
    let (x, y) = (at + Point::HALF_TILE).to_pixels();
    for (action, frame) in [("walk", step), ("attack", swing)] {
        let whole = pen.atlas.sprite(&body_sprite(action, facing)).frame(frame);
        let waist = (whole.height - LEG_ROWS).max(0);
        let (top, height) =
            if action == "walk" { (waist, whole.height - waist) } else { (0, waist) };
        let part = whole.part(0, top, whole.width, height);
        pen.region(part, x - whole.width / 2, y - whole.height / 2 + top)
            .mirror(facing == Direction::Left, false);
    }
}

pub(super) fn draw_afterimage(burst: &Burst, facing: Direction, pen: &mut Pen<'_>) {
    let tint = colour::faded(colour::BLUE, (150.0 * (1.0 - burst.progress())) as u8);
    draw_body(pen, "walk", facing, 1, burst.at).silhouette(tint);
}

/// The hero with an outline, and with the signs of the dash and of relics.
pub(super) fn draw_in_arena(ctx: DrawContext<'_>, at: Point, is_crowded: bool, pen: &mut Pen<'_>) {
    let (hero, centre) = (&ctx.game.scene.hero, at + Point::HALF_TILE);
    let build = &hero.build;
    if is_crowded {
        pen.disc(centre, 13, colour::faded(colour::INK, 200));
        pen.ring(centre, 12, 1, colour::CYAN);
    }
    if build.stat(Stat::ReviveHealth) > 0 && !build.has_revived {
        pen.centred("hero_feather", 0, centre + Point::pixels(-12, -9 - bob(ctx)));
    }
    draw(ctx, at, pen);
    if build.stat(Stat::Damage) > 0 {
        pen.centred("hero_horns", 0, centre - Point::pixels(0, 8));
    }
    let price = build.stat(Stat::RupeesPerHit);
    if build.has_shield || (1..=i32::from(hero.inventory.rupees.count())).contains(&price) {
        let ramp = (!build.has_shield).then_some(Ramp::Gold);
        pen.centred("hero_shield", ctx.flicker(12), centre).repaint(ramp);
    }
    if let Some(table) = ctx.game.rules.survival().filter(|_| hero.dash_cooldown.is_running()) {
        let (x, y) = at.to_pixels();
        let gauge = PixelRect { x: x + 2, y: y + 19, width: 12, height: 2 };
        pen.gauge(gauge, dash_charge(hero, table), colour::ICE);
    }
}

pub(super) fn is_in_crowd(scene: &Scene) -> bool {
    let hero = scene.hero.centre();
    let mut near = scene.enemies.iter().filter(|it| it.centre().is_within(CROWD_RANGE, hero));
    near.nth(CROWD - 1).is_some()
}

/// An arrow over the hero's head.
pub(super) fn draw_marker(ctx: DrawContext<'_>, at: Point, pen: &mut Pen<'_>) {
    let above = at + Point::HALF_TILE - Point::pixels(0, 18 + bob(ctx));
    pen.centred("hero_marker", 0, above).tinted(colour::CYAN);
}

fn bob(ctx: DrawContext<'_>) -> i32 {
    (ctx.view.clock / 24 % 2) as i32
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
        HeroState::Grappling(_) => {
            puzzles::draw_chain(hero, pen);
            ("attack", 1)
        }
        HeroState::Falling(timer) => {
            puzzles::draw_falling(ctx, timer, pen);
            return;
        }
        HeroState::Swinging { age, .. } => {
            let [first, end] = ctx.game.rules.tables.hero.swing.sharp;
            if age >= first {
                // A slower swing takes longer to withdraw.
                let plain = u32::from(ctx.game.rules.tables.hero.swing.ticks.saturating_sub(end));
                let own = u32::from(hero.swing_ticks(&ctx.game.rules).saturating_sub(end));
                let back = u32::from(age.saturating_sub(end)) * plain.max(1) / own.max(1);
                draw_blade(hero, at, age - first, back, pen);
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
    let is_walking_swing = matches!(hero.state, HeroState::Swinging { .. })
        && ctx.view.combat.is_hero_moving
        && ctx.game.rules.survival().is_some();
    let draw_figure = |pen: &mut Pen<'_>| {
        let pen = &mut pen.repainting(ramp);
        if is_walking_swing {
            draw_walking_swing(hero.facing, [frame, clock / WALK_FRAME_TICKS], at, pen);
        } else {
            draw_body(pen, action, hero.facing, frame, at);
        }
    };
    if ctx.game.rules.is_arena()
        || (ctx.game.rules.has_relics && !ctx.game.scene.enemies.is_empty())
    {
        pen.outlined(
            if hero.dodge.is_running() { colour::WHITE } else { colour::CYAN },
            draw_figure,
        );
    } else {
        draw_figure(pen);
    }
}

/// The sword, `out` ticks after it was thrust and `back` ticks after the hero began to withdraw it.
fn draw_blade(hero: &Hero, at: Point, out: u16, back: u32, pen: &mut Pen<'_>) {
    let hand = at + Point::HALF_TILE + Point::pixels(0, hero.facing.is_horizontal().into());
    let ahead = |pixels: i32| hand.moved(hero.facing, px(pixels));
    let withdrawn = back.min(4) as i32;
    let (reach, extra) = (14 - 3 * withdrawn, hero.extra_reach().pixels() * (4 - withdrawn) / 4);
    let name = format!("blade_{}", hero.inventory.sword());
    let draw_sword = |pen: &mut Pen<'_>| {
        // A longer blade repeats a slice of its middle.
        let whole = pen.atlas.sprite(&name).frame(0);
        let mut draw_part = |left: i32, width: i32, moved: i32| {
            let (x, y) = ahead(reach + left + width / 2 - whole.width / 2 + moved).to_pixels();
            let part = whole.part(left, 0, width, whole.height);
            pen.region(part, x - width / 2, y - whole.height / 2).point(hero.facing);
        };
        if extra == 0 || whole.width <= BLADE_CUT {
            draw_part(0, whole.width, 0);
            return;
        }
        draw_part(0, BLADE_CUT, 0);
        for moved in (2..extra + 2).step_by(2) {
            draw_part(BLADE_CUT - 2, 2, moved);
        }
        draw_part(BLADE_CUT, whole.width - BLADE_CUT, extra);
    };
    // The blade glows when relics make it stronger.
    match hero.build.stat(Stat::SwordDamage) {
        ..=0 => draw_sword(pen),
        1..=2 => pen.outlined(colour::GOLD, draw_sword),
        _ => pen.outlined(colour::ICE, draw_sword),
    }
    if out < 6 {
        pen.centred("slash", (out / 2).into(), ahead(15 + extra)).point(hero.facing);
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
        age if hero.health > 0 => _ = draw_body(pen, "walk", Direction::Down, 0, glide(age)),
        age @ ..RunEnd::FALL_TICKS => {
            let facing =
                (0..age / SPIN_TICKS % 4).fold(Direction::Down, |facing, _| facing.clockwise());
            draw_body(pen, "walk", facing, 0, hero.position);
        }
        age => _ = pen.centred("hero_fallen", 0, glide(age) + Point::HALF_TILE),
    }
}
