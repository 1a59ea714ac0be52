//! Draws the enemies.

use super::{BEAT_TICKS, DrawContext, attackers, bosses, hero, shots};
use crate::adventure::data::{Behaviour, EnemyKind, Stat};
use crate::adventure::rules::{AttackStage, AttackState, Enemy, Mobility, Pose, Stage};
use crate::adventure::view::combat_effects::health_share;
use crate::base::{Direction, Length, Point, Rect, px};
use crate::content::art::{Atlas, PixelRect, Ramp, SpriteStrip};
use crate::render::{Pen, colour};

/// Capacity for what is drawn after the enemies, so that the list of quads is not reallocated.
const SPARE_QUADS: usize = 1024;
/// The farthest that a large picture is moved to keep it off a wall.
const MAX_WALL_NUDGE: Length = px(10);

/// The sprites of one kind of enemy. Only the first is required.
struct EnemySprites {
    default: SpriteStrip,
    up: Option<SpriteStrip>,
    side: Option<SpriteStrip>,
    rest: Option<SpriteStrip>,
    /// One for each `pose` of an attack.
    wind_ups: [Option<SpriteStrip>; 4],
    grab: Option<SpriteStrip>,
    flinch: Option<SpriteStrip>,
    dance: Option<SpriteStrip>,
}

/// The name of a kind's sprite: the one that it asks for, its own, or that of its behaviour.
pub(crate) fn sprite_name<'a>(atlas: &Atlas, name: &'a str, kind: &'a EnemyKind) -> &'a str {
    let fallback = match kind.behaviour {
        Behaviour::Walker => "stalfos",
        Behaviour::Flier => "keese",
        Behaviour::Hopper => "gel",
        Behaviour::Thrower => "goriya",
        Behaviour::Grabber => "wallmaster",
        Behaviour::Trap => "trap",
        Behaviour::Dragon => "aquamentus",
        Behaviour::Spitter => "fygar",
        Behaviour::Hermit => "old_man",
        Behaviour::Guard => "bulwark",
        Behaviour::Attacker if kind.large => "gorehorn",
        Behaviour::Attacker => "hexer",
    };
    let mut names =
        kind.sprite.as_deref().into_iter().chain([name]).chain(kind.fallback_sprite.as_deref());
    names.find(|name| atlas.find(name).is_some()).unwrap_or(fallback)
}

impl EnemySprites {
    fn of(atlas: &Atlas, name: &str) -> Self {
        let [up, side, rest, wind_ups @ .., grab, flinch, dance] =
            Atlas::POSES.map(|pose| atlas.find(&format!("{name}_{pose}")));
        Self { default: atlas.sprite(name), up, side, rest, wind_ups, grab, flinch, dance }
    }

    fn strip(&self, enemy: &Enemy, attack: Option<AttackState<'_>>) -> SpriteStrip {
        let number = attack.map_or(0, |state| usize::from(state.attack.pose.get()) - 1);
        let wind_up = self.wind_ups[number].or(self.wind_ups[0]);
        let posed = match enemy.pose() {
            _ if attack.is_some_and(|state| state.stage == AttackStage::Charging) => wind_up,
            Pose::Resting => self.rest,
            Pose::WindingUp => wind_up,
            Pose::Grabbing => self.grab,
            Pose::Flinching => self.flinch,
            _ => None,
        };
        let turned = match enemy.facing() {
            Direction::Up => self.up,
            Direction::Down => None,
            Direction::Left | Direction::Right => self.side,
        };
        posed.or(turned).unwrap_or(self.default)
    }
}

/// Draws the enemies in the poses that `wanted` accepts, from the top of the screen down.
pub(super) fn draw(ctx: DrawContext<'_>, wanted: impl Fn(Pose) -> bool, pen: &mut Pen<'_>) {
    let enemy_table = &ctx.game.rules.tables.enemies;
    let is_shown = |enemy: &Enemy| {
        let pose = enemy.pose();
        if pose != Pose::Hidden {
            return ctx.visible.contains(enemy.centre()) && wanted(pose);
        }
        let is_visible = |at| ctx.visible.contains(at);
        let travel = enemy.attack_state(&enemy_table[enemy.kind]);
        wanted(pose) && travel.is_some_and(|it| is_visible(it.target) || is_visible(enemy.centre()))
    };
    let enemies = &ctx.game.scene.enemies;
    let shown = enemies.iter().zip(0..).filter(|(enemy, _)| is_shown(enemy));
    let rows: Vec<_> = shown.map(|(enemy, index)| (enemy.position().y.pixels(), index)).collect();
    let order = sort_by_row(&rows);
    pen.frame.quads.reserve(order.len() + SPARE_QUADS);
    let mut sprites_by_kind: Vec<_> = enemy_table.iter().map(|_| None).collect();
    for enemy in order.into_iter().map(|index| &enemies[index as usize]) {
        let kind = &enemy_table[enemy.kind];
        if enemy.appearing.is_running() && !kind.is_boss() {
            let frames = pen.atlas.sprite("puff").frames();
            let total = Enemy::appear_ticks(kind, &ctx.game.rules).max(1);
            let elapsed = u32::from(total.saturating_sub(enemy.appearing.left()));
            pen.centred("puff", frames * elapsed / u32::from(total), enemy.centre());
            continue;
        }
        let sprites = sprites_by_kind[enemy.kind.index()].get_or_insert_with(|| {
            EnemySprites::of(pen.atlas, sprite_name(pen.atlas, enemy_table.name(enemy.kind), kind))
        });
        draw_enemy(ctx, enemy, kind, sprites, pen);
    }
}

/// Sorts `(y, index)` pairs by `y` and returns the indices. A screen has few rows and can have many
/// enemies, so this counting sort is several times faster than a comparison sort.
fn sort_by_row(entries: &[(i32, u32)]) -> Vec<u32> {
    let rows = || entries.iter().map(|&(row, _)| row);
    let Some((top, bottom)) = rows().min().zip(rows().max()) else { return Vec::new() };
    let mut ends = vec![0; (bottom - top + 1) as usize];
    for row in rows() {
        ends[(row - top) as usize] += 1;
    }
    for row in 1..ends.len() {
        ends[row] += ends[row - 1];
    }
    let mut order = vec![0; entries.len()];
    for &(row, index) in entries.iter().rev() {
        let end = &mut ends[(row - top) as usize];
        *end -= 1;
        order[*end] = index;
    }
    order
}

fn draw_enemy(
    ctx: DrawContext<'_>,
    enemy: &Enemy,
    kind: &EnemyKind,
    sprites: &EnemySprites,
    pen: &mut Pen<'_>,
) {
    let (game, pose) = (ctx.game, enemy.pose());
    let is_frozen = game.scene.freeze.is_running();
    let is_still = is_frozen || enemy.stun.is_running();
    let attack = enemy.attack_state(kind);
    // A wind-up warns the player, so it is shown even during a party.
    let is_attacking = matches!(pose, Pose::WindingUp | Pose::Grabbing) || attack.is_some();
    let dance = if !is_attacking && game.is_party() { sprites.dance } else { None };
    let frame = match dance {
        Some(_) => game.ticks / (BEAT_TICKS / 2),
        None if kind.behaviour == Behaviour::Flier => ctx.view.clock / 4 + enemy.id.0,
        None if kind.health.is_none() || pose == Pose::Resting => ctx.frame() / 3 + enemy.id.0,
        // The two frames of an attacker's wind-up differ in brightness.
        None if attack.is_some() || kind.is_boss() => ctx.flicker(8) + enemy.id.0,
        None => ctx.frame() + enemy.id.0,
    };
    let strip = dance.unwrap_or_else(|| sprites.strip(enemy, attack));
    let region = strip.frame(if is_still { 0 } else { frame });
    let centre = picture_centre(ctx, enemy, kind, region);
    // A large enemy is drawn facing left, and everything else facing right.
    let is_mirrored = enemy.facing() == if kind.large { Direction::Right } else { Direction::Left };
    if enemy.appearing.is_running() {
        bosses::draw_entrance(ctx, enemy, kind, (strip, centre, is_mirrored), pen);
        return;
    }
    if let Some(state) = attack.filter(|state| state.stage == AttackStage::Travelling) {
        attackers::draw_travelling(ctx, (enemy, kind), state, (region, centre), pen);
        return;
    }
    if pose == Pose::Grabbing {
        hero::draw_held(ctx, enemy.position(), pen);
    }

    let is_steady = is_still || (attack.is_some() && ctx.options.reduced_flashing);
    let tremble = i32::from(pose == Pose::WindingUp && !is_steady && ctx.view.clock % 4 < 2);
    let (x, y) = centre.to_pixels();
    let (left, top) = (x - region.width / 2 + tremble, y - region.height / 2);
    let is_iced = enemy.status.frost.is_running();
    let is_steady_hit = ctx.options.reduced_flashing && game.rules.survival().is_some();
    let is_hit = if is_steady_hit {
        ctx.view.combat.was_just_hit(enemy.id.0)
    } else {
        kind.health.is_some() && (enemy.safe.is_running() || enemy.status.flash.is_running())
    };
    // A boss is hit all the time, so it keeps its colours and its poses can still be read.
    let is_repainted = is_hit && !kind.is_boss() && (enemy.safe.is_running() || is_steady_hit);
    let draw_body = |pen: &mut Pen<'_>| {
        pen.region(region, left, top)
            .mirror(is_mirrored, false)
            .repaint(kind.colours)
            .repaint(is_frozen.then_some(Ramp::Grey))
            .repaint((is_iced && !kind.is_boss()).then_some(Ramp::Blue))
            .repaint(is_repainted.then(|| ctx.hurt_ramp()));
    };
    if enemy.elite.is_some() {
        pen.outlined(colour::GOLD, draw_body);
    } else if is_iced && kind.is_boss() {
        pen.outlined(colour::ICE, draw_body);
    } else {
        draw_body(pen);
    }
    if is_hit && !is_repainted {
        let alpha = if kind.is_boss() { 50 } else { 170 };
        let flash = colour::faded(if is_steady_hit { colour::RED } else { colour::WHITE }, alpha);
        pen.region(region, left, top).mirror(is_mirrored, false).silhouette(flash);
    }
    draw_statuses(ctx, enemy, kind, pen);
    if dance.is_some() && (game.ticks / BEAT_TICKS + enemy.id.0).is_multiple_of(4) {
        let (rise, (x, y)) = ((game.ticks % BEAT_TICKS / 3) as i32, enemy.position().to_pixels());
        pen.sprite("note", enemy.id.0, x + 11, y - 6 - rise);
    }
}

/// A boss is centred on its hitbox. Any other picture stands on the bottom of the enemy's tile.
fn picture_centre(
    ctx: DrawContext<'_>,
    enemy: &Enemy,
    kind: &EnemyKind,
    picture: PixelRect,
) -> Point {
    let standing = enemy.centre() + Point::pixels(0, 8 - picture.height + picture.height / 2);
    if !kind.large || ctx.game.rules.survival().is_none() {
        return standing;
    }
    let centre = if kind.is_boss() { enemy.hitbox(kind).centre() } else { standing };
    let area = Rect::centred(centre, px(picture.width), px(picture.height));
    centre + nudge_off_walls(area, &ctx.game.scene.stage)
}

/// How far to move a picture so that it covers no wall.
fn nudge_off_walls(area: Rect, stage: &Stage) -> Point {
    let is_wall = |pos| !stage.is_passable(Mobility::Fly, pos);
    let mut pushes = [Length::ZERO; 4];
    for pos in area.cell_positions().filter(|&pos| is_wall(pos)) {
        let wall = pos.area();
        let depth = |way| match way {
            Direction::Up => area.max.y - wall.min.y,
            Direction::Down => wall.max.y - area.min.y,
            Direction::Left => area.max.x - wall.min.x,
            Direction::Right => wall.max.x - area.min.x,
        };
        let ways_out = Direction::ALL.into_iter().filter(|&way| !is_wall(pos.next(way)));
        let Some(way) = ways_out.min_by_key(|&way| depth(way)) else { continue };
        // At a wall's end the push grows with the overlap on both axes, so the picture never jumps.
        let across = depth(way.clockwise()).min(depth(way.clockwise().opposite()));
        let push = depth(way).min(across).min(MAX_WALL_NUDGE);
        pushes[way as usize] = pushes[way as usize].max(push);
    }
    let mut nudge = Point::ZERO;
    for way in Direction::ALL {
        nudge = nudge.moved(way, pushes[way as usize]);
    }
    nudge
}

/// Ice, flames, stars, and an elite's badge and health.
fn draw_statuses(ctx: DrawContext<'_>, enemy: &Enemy, kind: &EnemyKind, pen: &mut Pen<'_>) {
    let centre = enemy.centre();
    if enemy.status.frost.is_running() && !kind.is_boss() {
        pen.centred("ice_block", 0, centre).tinted(colour::faded(colour::UNTINTED, 200));
        if ctx.game.scene.hero.build.stat(Stat::DamageToFrozen) > 0 {
            pen.centred("ice_cracks", 0, centre);
        }
    } else if enemy.stun.is_running() {
        pen.centred("stun", ctx.frame(), centre - Point::pixels(0, 10));
    }
    if enemy.status.burn.is_running() {
        let places: &[_] = if kind.large { &[(-10, 0), (10, -2), (0, -16)] } else { &[(0, 0)] };
        for &(x, y) in places {
            let frame = ctx.flicker(6) + enemy.id.0;
            pen.centred("burning", frame, centre + Point::pixels(x, y))
                .repaint(shots::fire_ramp(ctx));
        }
    }
    if let Some(elite) = enemy.elite {
        let badge = centre - Point::pixels(0, if kind.large { 30 } else { 14 });
        pen.centred(&format!("elite_{}", <&str>::from(elite)), 0, badge);
        if health_share(enemy) < 1.0 {
            let (x, y) = centre.to_pixels();
            let gauge = PixelRect { x: x - 6, y: y + 10, width: 12, height: 1 };
            pen.gauge(gauge, health_share(enemy), colour::RED);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Mode, Setup};
    use crate::content::Pack;
    use crate::replay::{Content, Run};

    #[test]
    fn a_bosss_picture_is_moved_off_the_walls_wherever_it_can_stand() {
        let content = Content::load(&Pack::built_in(), Mode::Survival).unwrap();
        let run = Run::start(&content, Setup::default()).unwrap();
        let stage = &run.adventure().scene.stage;
        let covers_wall =
            |area: Rect| area.cell_positions().any(|pos| !stage.is_passable(Mobility::Fly, pos));
        let mut moved = 0;
        for pos in stage.grid().cell_positions().filter(|&pos| stage.has_room_for_large(pos)) {
            let area = Rect::centred(pos.centre() - Point::pixels(0, 8), px(48), px(48));
            let nudge = nudge_off_walls(area, stage);
            let fits = [-8, 0, 8].iter().any(|&y| !covers_wall(area.shifted(Point::pixels(0, y))));
            assert!(!fits || !covers_wall(area.shifted(nudge)), "{pos}");
            assert!(covers_wall(area) || nudge == Point::ZERO, "{pos}");
            moved += usize::from(nudge != Point::ZERO);
        }
        assert!(moved > 50);
    }

    #[test]
    fn enemies_are_sorted_by_row_and_then_by_index() {
        assert_eq!(sort_by_row(&[(40, 0), (-8, 1), (40, 2), (7, 3), (-8, 5)]), [1, 5, 3, 0, 2]);
        assert_eq!(sort_by_row(&[]), [0; 0]);
    }
}
