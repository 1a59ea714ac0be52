//! What survival's screen shows: warnings, bosses, the HUD, banners, cards and the hit stop.

use super::*;
use crate::adventure::data::{AttackMove, Cell, Waves};
use crate::adventure::rules::{AttackStage, ModeState, PickupState, WavePhase};
use crate::base::{Action, Direction, Input, Mode, Point, Setup};
use crate::content::Pack;
use crate::content::art::{Atlas, PixelRect, Ramp};
use crate::render::{FIELD, Frame, Quad, ViewOptions};
use crate::replay::{Content, Run};

const BOSSES: [&str; 5] = ["gorehorn", "mirequeen", "ossuar", "cinderwyrm", "stormtalon"];

struct Screen {
    game: Adventure,
    view: AdventureView,
    cues: Vec<Cue>,
}

impl Screen {
    /// An invincible hero, with these lines as the wave file.
    fn new(waves: &str, relics: &[&str]) -> Self {
        Self::with_pack(Pack::built_in(), waves, relics)
    }

    fn with_pack(pack: Pack, waves: &str, relics: &[&str]) -> Self {
        let content = Content::load(&pack.with_file(Waves::DEFAULT_PATH, waves), Mode::Survival);
        let relics = relics.iter().map(|&name| name.into()).collect();
        let setup = Setup { invincible: true, relics, ..Setup::default() };
        let game = Run::start(&content.unwrap(), setup).unwrap().adventure().clone();
        Self { view: AdventureView::new(&game), game, cues: Vec::new() }
    }

    fn press(&mut self, input: Input) {
        self.game.step(input);
        self.cues.clear();
        self.view.observe(&self.game, &mut self.cues);
        self.view.animate(&self.game);
    }

    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..3000 {
            if is_done(self) {
                return;
            }
            self.press(Input::default());
        }
        panic!("it never happened: {}", self.text());
    }

    fn kill_all(&mut self) {
        self.wait_until(|it| !it.game.scene.enemies.is_empty());
        self.game.scene.enemies.kill_where(|_| true);
        self.press(Input::default());
    }

    fn win_fight_and_wait_for_offer(&mut self) {
        self.kill_all();
        self.wait_until(|it| it.game.offer().is_some_and(|offer| !offer.locked.is_running()));
    }

    fn offer_only(&mut self, name: &str) {
        let id = self.game.rules.tables.relics.find(name).unwrap();
        let ModeState::Survival(survival) = &mut self.game.mode_state else { panic!() };
        let WavePhase::Choosing(offer) = &mut survival.phase else { panic!() };
        offer.relics.fill(id);
    }

    fn frame(&self) -> Frame {
        let mut frame = Frame::default();
        let mut pen = Pen::new(&mut frame, Atlas::built_in());
        pen.is_unranked = true;
        self.view.draw(&self.game, &mut pen);
        assert_eq!(frame.text_layout_error(), None);
        frame
    }

    fn text(&self) -> String {
        text_of(&self.frame())
    }

    fn on_screen(&self, at: Point) -> (i32, i32) {
        let (x, y) = (at - self.game.scene.viewport().min).to_pixels();
        (x, y + FIELD.y)
    }
}

fn text_of(frame: &Frame) -> String {
    frame.words.iter().map(|(text, _)| text.trim()).collect::<Vec<_>>().join(" ")
}

fn is_sprite(quad: &Quad, name: &str) -> bool {
    let strip = Atlas::built_in().sprite(name);
    (0..strip.frames()).any(|frame| strip.frame(frame) == quad.region)
}

fn shows(frame: &Frame, name: &str) -> bool {
    frame.quads.iter().any(|quad| is_sprite(quad, name))
}

fn is_marked(frame: &Frame, pixel: (i32, i32)) -> bool {
    let is_danger = |quad: &&Quad| quad.tint[..3] == colour::CRIMSON[..3];
    frame.quads.iter().filter(is_danger).any(|quad| quad.place.contains(pixel))
}

#[test]
fn every_relics_card_shows_all_its_words_and_the_next_bonus() {
    let mut screen = Screen::new("D,gel:1", &[]);
    screen.win_fight_and_wait_for_offer();
    let tables = screen.game.rules.tables.clone();
    for (_, name, relic) in tables.relics.offerable() {
        assert!(Atlas::built_in().find(&format!("relic_{name}")).is_some(), "{name}");
        screen.offer_only(name);
        let (frame, rarity) = (screen.frame(), icons::title_case(&relic.rarity.to_string()));
        let cost = relic.cost.as_deref().map_or(String::new(), |cost| format!(" {cost}"));
        let card = format!("{} {}{cost} {rarity}", relic.title, relic.text);
        assert!(text_of(&frame).contains(&card), "{card}: {}", text_of(&frame));
        assert!(shows(&frame, &format!("family_{}", relic.family)));
        let is_red = |quad: &Quad| quad.tint == colour::RED && quad.place.y > FIELD.y;
        assert_eq!(frame.quads.iter().any(is_red), relic.cost.is_some(), "{name}");
    }
    for (_, _, bonus) in tables.relics.iter() {
        let Some(needs) = bonus.needs.map(|needs| usize::from(needs.get())) else { continue };
        let family = tables.relics.offerable().filter(|(_, _, row)| row.family == bonus.family);
        let names: Vec<_> = family.map(|(_, name, _)| name).take(needs).collect();
        let mut screen = Screen::new("D,gel:1", &names[1..]);
        screen.win_fight_and_wait_for_offer();
        screen.offer_only(names[0]);
        assert!(screen.text().contains(&format!("bonus: {}", bonus.text)), "{}", screen.text());
        screen.press(Input::default().with_sword());
        assert!(screen.text().contains(&format!("{} {}", bonus.title, bonus.text)));
        assert!(screen.cues.contains(&Cue::FamilyBonus) && !screen.cues.contains(&Cue::WaveStart));
    }
}

#[test]
fn the_offer_names_its_keys_and_says_why_a_reroll_is_refused() {
    let mut screen = Screen::new("D,gel:1", &[]);
    screen.win_fight_and_wait_for_offer();
    let [sword, item] =
        [Action::Sword, Action::Item].map(|action| ViewOptions::DEFAULT.key_labels.key(action));
    assert!(screen.text().contains(&format!("{sword} takes {item} rerolls: ")));
    screen.game.scene.hero.inventory.rupees.set(0);
    screen.press(Input::default().with_item());
    assert!(screen.text().contains("Not enough rupees"));
}

#[test]
fn a_packs_relic_family_and_boss_are_drawn_without_sprites_of_their_own() {
    let long = "word ".repeat(60);
    let relic = format!(
        "[relics.odd]\ntitle = \"{long}\"\ntext = \"{long}\"\ncost = \"{long}\"\n\
         family = \"a_very_long_family\"\n[relics.whirlwind]"
    );
    let pack = Pack::edited("resources/data/relics.toml", &[("[relics.whirlwind]", &relic)]);
    let bosses = pack.text("resources/data/bosses.toml").unwrap().text().replace("ossuar", "lich");
    let pack = pack.with_file("resources/data/bosses.toml", &bosses.replace("Ossuar", &long));
    let mut screen = Screen::with_pack(pack, "B,lich:1\nD,gel:1", &[]);
    screen.wait_until(|it| shows(&it.frame(), "gorehorn_windup4"));
    screen.win_fight_and_wait_for_offer();
    screen.offer_only("odd");
    assert!(shows(&screen.frame(), "relic_unknown"));
}

#[test]
fn a_boss_enters_with_its_name_and_dies_slowly_before_the_victory() {
    let mut screen = Screen::new("B,mirequeen:1", &[]);
    assert!(screen.text().contains("LAST BOSS Fight 1"));
    screen.wait_until(|it| it.text().contains("MIRE QUEEN"));
    assert_eq!(screen.view.tune(&screen.game), Some(Tune::Boss));
    screen.wait_until(|it| it.text().contains("Mire Queen"));
    screen.kill_all();
    assert!(screen.cues.contains(&Cue::Victory) && !screen.cues.contains(&Cue::WaveClear));
    let died_at = screen.game.ticks;
    screen.wait_until(|it| !shows(&it.frame(), "mirequeen_rest"));
    assert!(screen.game.ticks > died_at + 90 && screen.text().contains("VICTORY!"));
}

#[test]
fn a_dragon_has_the_boss_tune_only_in_a_run_without_relics() {
    let mut screen = Screen::new("D,aquamentus:1", &[]);
    screen.wait_until(|it| !it.game.scene.enemies.is_empty());
    assert_eq!(screen.view.tune(&screen.game), Some(Tune::Survival));
    screen.game.rules.has_relics = false;
    assert_eq!(screen.view.tune(&screen.game), Some(Tune::Boss));
}

#[test]
fn every_attack_shows_its_pose_and_marks_where_it_will_hit() {
    for name in BOSSES.into_iter().chain(["tusker", "delver", "mortoad"]) {
        let mut screen = Screen::new(&format!("D,{name}:1"), &[]);
        let (tables, mut marks) = (screen.game.rules.tables.clone(), 0);
        screen.wait_until(|it| !it.game.scene.enemies.is_empty());
        for _ in 0..1500 {
            screen.press(Input::default());
            let (scene, enemy) = (&screen.game.scene, &screen.game.scene.enemies[0]);
            let kind = &tables.enemies[enemy.kind];
            let landing = scene.hazards.iter().filter(|hazard| hazard.timer.left() == 20);
            let mut places: Vec<_> = landing.map(|hazard| hazard.area.centre()).collect();
            if let Some(state) = enemy.attack_state(kind).filter(|it| it.ticks_left == 20) {
                let has_slam = state.attack.slam_radius().pixels() > 0;
                if state.stage == AttackStage::WindingUp {
                    let number = state.attack.pose.get().to_string().replace('1', "");
                    let is_near = scene.viewport().contains(enemy.centre());
                    assert!(!is_near || shows(&screen.frame(), &format!("{name}_windup{number}")));
                    if state.attack.movement == Some(AttackMove::Charge) {
                        let ahead = (state.target - enemy.centre()).with_length(kind.size / 4);
                        places.push(enemy.hitbox(kind).centre() + ahead);
                    }
                    places.extend(
                        (has_slam && state.attack.movement.is_none()).then(|| enemy.centre()),
                    );
                }
                places.extend(
                    (has_slam && state.stage == AttackStage::Travelling).then_some(state.target),
                );
            }
            for place in places {
                assert!(is_marked(&screen.frame(), screen.on_screen(place)), "{name}");
                marks += 1;
            }
        }
        assert!(marks >= 3, "{name}: {marks}");
    }
}

#[test]
fn the_hud_counts_fights_and_the_banner_promises_a_key_only_when_one_is_given() {
    for (keys, promise) in [(0, true), (9, false)] {
        let mut screen = Screen::new("D,gel:1\nS\nD,gel:1", &[]);
        screen.game.scene.hero.inventory.keys.set(keys);
        screen.kill_all();
        screen.wait_until(|it| it.text().contains("FIGHT WON"));
        assert_eq!(screen.text().contains("and a key"), promise);
        screen.wait_until(|it| it.game.offer().is_some());
        assert_eq!(screen.game.scene.hero.inventory.keys.count() > keys, promise);
    }
    let mut screen = Screen::new("S\nD,gel:1", &[]);
    let exit = screen.game.scene.stage.room.find(Cell::Exit).next();
    screen.game.scene.hero.position = exit.unwrap().corner();
    screen.press(Input::default());
    screen.game.scene.tally.points = u32::MAX;
    screen.game.scene.tally.combo = 25;
    let text = screen.text();
    assert!(["FIGHT 1", "Fight 1", "999999999", "x3"].iter().all(|it| text.contains(it)), "{text}");
}

#[test]
fn the_good_in_reach_is_framed_and_says_which_key_buys_it() {
    let mut screen = Screen::new("S\nD,gel:1", &[]);
    assert!(!shows(&screen.frame(), "selector"));
    let mut goods = screen.game.scene.pickups.iter();
    let good = goods.find(|good| matches!(good.state, PickupState::ForSale { .. })).unwrap();
    screen.game.scene.hero.position = good.position;
    assert!(shows(&screen.frame(), "selector") && screen.text().contains(" buys it for "));
}

#[test]
fn in_a_crowd_the_hero_is_outlined_and_drawn_over_every_enemy() {
    let mut screen = Screen::new("D,stalfos:400", &[]);
    screen.wait_until(|it| it.game.ticks > 700);
    let quads = screen.frame().quads;
    let hero = quads.iter().rposition(|quad| is_sprite(quad, "hero_walk_down")).unwrap();
    assert!(quads[hero - 4..hero].iter().all(|quad| quad.ramp == Some(Ramp::Solid)));
    assert!(quads.iter().rposition(|quad| is_sprite(quad, "stalfos")).unwrap() < hero);
    assert!(quads[hero..].iter().any(|quad| is_sprite(quad, "hero_marker")));
}

#[test]
fn a_kill_holds_the_picture_for_two_frames_and_the_next_one_soon_after_does_not() {
    let mut screen = Screen::new("D,stalfos:9", &[]);
    screen.wait_until(|it| it.game.ticks > 200);
    let mut kill_and_count_repeats = || {
        screen.game.scene.enemies.set_health(0, 0);
        let mut fields = Vec::new();
        for _ in 0..8 {
            screen.press(Input::walk(Direction::Left));
            let mut frame = screen.frame();
            frame.quads.retain(|quad| quad.place.y >= FIELD.y);
            fields.push(frame.quads);
        }
        fields.iter().skip(1).filter(|field| **field == fields[0]).count()
    };
    assert_eq!([kill_and_count_repeats(), kill_and_count_repeats()], [2, 0]);
}

#[test]
fn the_inventory_shows_every_relic_inside_its_panel() {
    let tables = Screen::new("D,gel:1", &[]).game.rules.tables;
    let names: Vec<_> = tables.relics.offerable().map(|(_, name, _)| name).collect();
    for count in [1, 24, names.len()] {
        let screen = Screen::new("D,gel:1", &names[..count]);
        let mut frame = Frame::default();
        let pen = &mut Pen::new(&mut frame, Atlas::built_in());
        draw_inventory(&screen.view, &screen.game, 0, 100, pen);
        assert_eq!(frame.text_layout_error(), None);
        let panel = PixelRect { x: 138, y: 20, width: 108, height: 72 };
        for name in &names[..count] {
            let icon = frame.quads.iter().find(|quad| is_sprite(quad, &format!("relic_{name}")));
            let PixelRect { x, y, .. } = icon.unwrap().place;
            assert!(panel.contains((x, y)) && panel.contains((x + 15, y + 15)), "{name}");
        }
        assert_eq!(text_of(&frame).contains("1/3"), count == 1);
    }
}
