//! The end screen of survival and the Depths: its figures, the build, the damage dealt and the personal best.

use std::cmp::Reverse;

use strum::IntoEnumIterator;

use crate::adventure::data::{DamageSource, Kit};
use crate::adventure::rules::{Adventure, ModeState};
use crate::adventure::view::{draw_enemy_portrait, draw_kit_icon, draw_relic_icon, enemy_title};
use crate::base::{Outcome, Point, Simulation, Ticks, clock, counted};
use crate::content::art::{PixelRect, Rgba};
use crate::render::{Font, ListLayout, Pen, SCREEN, colour, draw_stats, ellipsize};
use crate::worlds::{Context, Session};

const MIDDLE: i32 = SCREEN.width / 2;
const INSIDE: PixelRect = SCREEN.part(12, 0, SCREEN.width - 24, SCREEN.height);
const FIGURES: PixelRect = INSIDE.part(2, 26, 100, 11);
const PORTRAIT: PixelRect = INSIDE.part(108, 21, 124, 49);
const BEST_TOP: i32 = 85;
const BUILD: PixelRect = INSIDE.part(0, 108, INSIDE.width, 34);
const DAMAGE: PixelRect = INSIDE.part(2, 148, 126, 70);
const ICON_PITCH: i32 = 17;
const MAX_DAMAGE_ROWS: usize = 6;

pub(super) struct SurvivalSummary {
    /// The line about the personal best, and its colour.
    best: (String, Rgba),
}

impl SurvivalSummary {
    /// Where the end screen's menu goes.
    pub const CHOICES: PixelRect = INSIDE.part(136, 161, 96, 3 * ListLayout::ROW);

    /// `None` for the other modes, and for a run from release 0.1.0.
    pub fn new(ctx: &Context) -> Option<Self> {
        let Session { run, score_id, .. } = ctx.session();
        ctx.session().adventure()?.1.rules.survival().filter(|_| run.mode().has_points())?;
        let [one, many] = run.mode().cleared_units();
        let scores = &ctx.profile.scores;
        let ranking = scores.ranking(&scores.board_of(&run.content, &run.setup).id);
        let is_new_best = ranking.first().is_some_and(|best| Some(&best.id) == score_id.as_ref());
        let earlier = ranking.get(usize::from(is_new_best));
        let earlier = earlier.map(|entry| {
            let (fights, points) = (entry.score.score, entry.score.points_or_kills());
            format!("{}, {}", counted(fights, one, many), counted(points, "point", "points"))
        });
        let best = match (is_new_best, earlier) {
            (true, Some(earlier)) => (format!("New best! Was {earlier}"), colour::GOLD),
            (true, None) => ("Your first personal best".into(), colour::GOLD),
            (false, Some(earlier)) => (format!("Your best: {earlier}"), colour::BLUE),
            (false, None) => ("No personal best yet".into(), colour::GREY),
        };
        Some(Self { best })
    }

    pub fn draw(&self, session: &Session, age: Ticks, pen: &mut Pen<'_>) {
        let Some((_, game)) = session.adventure() else { return };
        let has_won =
            game.outcome() == Outcome::Won || game.survival().is_some_and(|it| it.has_won);
        let (heading, tint) = match game.scene.hero.health {
            _ if has_won => ("VICTORY", colour::GOLD),
            0 => ("GAME OVER", colour::RED),
            _ => ("RUN ENDED", colour::WHITE),
        };
        pen.fill(SCREEN, colour::INK);
        pen.panel(if has_won { "panel_gold" } else { "panel" }, SCREEN);
        pen.text_centred(Font::Bold, heading, MIDDLE, 11, tint);
        if has_won {
            for x in [MIDDLE - 42, MIDDLE + 33] {
                pen.sprite("feat_trophy", 0, x, 10);
            }
        }
        let figures = [
            (if game.survival().is_some() { "Fights" } else { "Floors" }, game.score().to_string()),
            ("Points", game.points().to_string()),
            ("Kills", game.kills().to_string()),
            if session.run.mode().info().shows_seed && session.run.setup.seed < 100_000_000_000 {
                ("Seed", session.run.setup.seed.to_string())
            } else {
                ("Best combo", game.scene.tally.best_combo.to_string())
            },
            ("Time", clock(game.ticks)),
        ];
        draw_stats(&figures, FIGURES, pen);
        draw_cause(game, age, pen);

        let mut y = BEST_TOP + 5;
        if let Some(reason) = session.run.unranked() {
            pen.text_centred(
                Font::Small,
                &format!("UNRANKED: {reason}"),
                MIDDLE,
                BEST_TOP,
                colour::GREY,
            );
            y += 5;
        }
        pen.text_centred(Font::Small, &self.best.0, MIDDLE, y, self.best.1);
        for y in [BUILD.y - 3, BUILD.y + BUILD.height + 2] {
            pen.fill(INSIDE.part(0, y, INSIDE.width, 1), colour::SLATE);
        }
        draw_build(game, session.run.setup.kit.as_deref().unwrap_or(Kit::DEFAULT), pen);
        draw_damage(game, pen);
    }
}

/// The enemy that killed the hero, or else the hero.
fn draw_cause(game: &Adventure, age: Ticks, pen: &mut Pen<'_>) {
    let (enemies, is_dead) = (&game.rules.tables.enemies, game.scene.hero.health == 0);
    let middle = PORTRAIT.x + PORTRAIT.width / 2;
    let centre = Point::pixels(middle, PORTRAIT.y + PORTRAIT.height / 2);
    let place = match &game.mode_state {
        ModeState::Survival(survival) => format!("in fight {}", survival.fight()),
        ModeState::Dungeon(dungeon) => format!("on floor {}", dungeon.floor + 1),
    };
    pen.fill(PORTRAIT.part(PORTRAIT.width / 2 - 28, 0, 56, PORTRAIT.height), colour::DUSK);
    let caption = if let Some(kind) = game.scene.tally.hurt_by.filter(|_| is_dead) {
        draw_enemy_portrait(enemies, kind, age / 16, centre, pen);
        format!("Killed by {}", enemy_title(enemies, kind))
    } else if game.outcome() == Outcome::Won {
        pen.centred("hero_hold", 0, centre + Point::pixels(0, 8));
        pen.centred("triforce", age / 16, centre - Point::pixels(0, 8));
        "Out of the Depths".into()
    } else {
        pen.centred("hero_walk_down", 0, centre);
        format!("{} {place}", if is_dead { "Fell" } else { "Stopped" })
    };
    let (caption, y) = (ellipsize(&caption, PORTRAIT.width), PORTRAIT.y + PORTRAIT.height + 2);
    pen.text_centred(Font::Small, &caption, middle, y, colour::WHITE);
}

/// The kit and then the relics, in the order taken. A large build's icons overlap.
fn draw_build(game: &Adventure, kit: &str, pen: &mut Pen<'_>) {
    let (relics, table) = (game.scene.hero.build.relics(), &game.rules.tables.relics);
    let count = relics.len() as i32 + 1;
    let rows = if count * ICON_PITCH <= BUILD.width { 1 } else { 2 };
    let columns = (count + rows - 1) / rows;
    let span = ((columns - 1) * ICON_PITCH).min(BUILD.width - ICON_PITCH);
    let top = BUILD.y + (BUILD.height - (rows - 1) * ICON_PITCH) / 2;
    let centre = |index: i32| {
        let x = MIDDLE - span / 2 + index % columns * span / (columns - 1).max(1);
        Point::pixels(x, top + index / columns * ICON_PITCH)
    };
    if relics.is_empty() {
        let title = table.kits.get(kit).map_or("Knight", |kit| &kit.title);
        let text = ellipsize(&format!("{title}, with no relics"), BUILD.width - 2 * ICON_PITCH);
        let left = MIDDLE - (Font::Small.width_of(&text) - ICON_PITCH) / 2;
        draw_kit_icon(kit, Point::pixels(left - 12, top), pen);
        pen.text(Font::Small, &text, left, top - 3, colour::GREY);
        return;
    }
    draw_kit_icon(kit, centre(0), pen);
    for (&relic, index) in relics.iter().zip(1..) {
        draw_relic_icon(table, relic, centre(index), pen);
    }
}

/// A bar for each source, the largest first.
fn draw_damage(game: &Adventure, pen: &mut Pen<'_>) {
    let tally = &game.scene.tally;
    let mut sources: Vec<_> = DamageSource::iter().filter(|&it| tally.damage_by(it) > 0).collect();
    sources.sort_by_key(|&source| Reverse(tally.damage_by(source)));
    let Some(&largest) = sources.first() else {
        pen.text(Font::Small, "No damage dealt", DAMAGE.x, DAMAGE.y + 28, colour::GREY);
        return;
    };
    // With all seven sources there is no room for the heading.
    let mut y = DAMAGE.y;
    if sources.len() <= MAX_DAMAGE_ROWS {
        y += (MAX_DAMAGE_ROWS - sources.len()) as i32 * 9 / 2;
        pen.text(Font::Small, "Damage dealt", DAMAGE.x, y, colour::BLUE);
        y += 11;
    }
    for source in sources {
        let amount = tally.damage_by(source);
        let width = 52 * u64::from(amount) / u64::from(tally.damage_by(largest));
        pen.text(Font::Small, &source.to_string(), DAMAGE.x, y, colour::GREY);
        let bar = PixelRect { x: DAMAGE.x + 34, y: y + 1, width: width.max(1) as i32, height: 5 };
        pen.fill(bar, colour_of(source));
        pen.text_ending_at(
            Font::Small,
            &amount.to_string(),
            DAMAGE.x + DAMAGE.width,
            y,
            colour::WHITE,
        );
        y += 9;
    }
}

fn colour_of(source: DamageSource) -> Rgba {
    match source {
        DamageSource::Sword => colour::WHITE,
        DamageSource::Arrow => colour::GREEN,
        DamageSource::Blast => colour::PINK,
        DamageSource::Fire => colour::RED,
        DamageSource::Frost => colour::BLUE,
        DamageSource::Coin => colour::GOLD,
        DamageSource::Other => colour::GREY,
    }
}
