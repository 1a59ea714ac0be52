//! The codex's world: three tabs, each a grid of entries above a panel that describes one.

use super::entries::{self, Entry, Subject};
use crate::adventure::data::Tables;
use crate::adventure::view::{draw_enemy_portrait, draw_relic_icon};
use crate::base::{Action, Controls, Direction, ExtraKey, Key, PadButton, Point, Ticks, WorldId};
use crate::content::art::PixelRect;
use crate::profile::Codex;
use crate::render::{Cue, Font, Pen, colour, ellipsize};
use crate::worlds::menus::draw_landscape;
use crate::worlds::widgets::{Buttons, Shortcut, wrap_index};
use crate::worlds::{Context, Transition, World};

const PANEL: PixelRect = PixelRect { x: 4, y: 2, width: 248, height: 144 };
const GRID: PixelRect = PANEL.part(9, 27, 230, 110);
const DETAILS: PixelRect = PixelRect { x: 4, y: 146, width: 248, height: 64 };
/// The left edge and the width of each tab.
const TAB_SPANS: [(i32, i32); 3] = [(9, 82), (91, 78), (169, 70)];
const NEXT_TAB: Shortcut =
    Shortcut::Fixed([Key::Extra(ExtraKey::Tab), Key::Function(8)], [PadButton::Rb, PadButton::Rs]);

#[derive(Clone, Copy)]
enum Command {
    NextTab,
    Back,
}

struct Tab {
    name: &'static str,
    entries: Vec<Entry>,
    columns: usize,
    rows: usize,
}

impl Tab {
    /// The entries on the cursor's page, each with its area.
    fn page(&self, cursor: usize) -> impl Iterator<Item = (usize, PixelRect)> {
        let (columns, size) = (self.columns as i32, self.columns * self.rows);
        let (width, height) = (GRID.width / columns, GRID.height / self.rows as i32);
        let (first, left) = (cursor - cursor % size, GRID.width % columns / 2);
        (first..self.entries.len().min(first + size)).zip(0..).map(move |(index, cell)| {
            let (x, y) = (left + cell % columns * width, cell / columns * height);
            (index, GRID.part(x, y, width, height))
        })
    }

    fn moved(&self, cursor: usize, direction: Direction) -> usize {
        let count = self.entries.len().max(1);
        let (x, y) = direction.delta();
        if x != 0 {
            return wrap_index(cursor, x, count);
        }
        let row = wrap_index(cursor / self.columns, y, count.div_ceil(self.columns));
        (row * self.columns + cursor % self.columns).min(count - 1)
    }
}

pub(in crate::worlds) struct CodexWorld {
    tables: Tables,
    tabs: [Tab; 3],
    tab: usize,
    cursor: usize,
    buttons: Buttons<Command>,
    clock: Ticks,
}

fn tab_area(index: usize) -> PixelRect {
    let (x, width) = TAB_SPANS[index];
    PANEL.part(x, 10, width, 13)
}

fn centre_of(area: PixelRect) -> Point {
    Point::pixels(area.x + area.width / 2, area.y + area.height / 2)
}

impl CodexWorld {
    pub fn new(tables: Tables, codex: &Codex) -> Self {
        let tabs = [
            Tab { name: "Enemies", entries: entries::enemies(&tables, codex), columns: 7, rows: 3 },
            Tab { name: "Relics", entries: entries::relics(&tables, codex), columns: 9, rows: 6 },
            Tab { name: "Feats", entries: entries::feats(codex), columns: 2, rows: 10 },
        ];
        let row = vec![
            (NEXT_TAB, "Next page", Command::NextTab),
            (Shortcut::Action(Action::Back), "Back", Command::Back),
        ];
        let buttons = Buttons(vec![(DETAILS.y + DETAILS.height + 2, row)]);
        Self { tables, tabs, tab: 0, cursor: 0, buttons, clock: 0 }
    }

    fn draw_tabs(&self, pen: &mut Pen<'_>) {
        for (index, tab) in self.tabs.iter().enumerate() {
            let area = tab_area(index);
            let (face, tint) = if index == self.tab {
                (colour::GOLD, colour::INK)
            } else {
                (colour::INK, colour::GREY)
            };
            pen.fill(area, face);
            let known = tab.entries.iter().filter(|entry| entry.is_known).count();
            let label = format!("{} {known}/{}", tab.name, tab.entries.len());
            let label = if Font::Small.width_of(&label) <= area.width { &label } else { tab.name };
            pen.text_centred(Font::Small, label, area.x + area.width / 2, area.y + 3, tint);
        }
        pen.fill(PANEL.part(9, 23, PANEL.width - 18, 1), colour::NAVY);
    }

    /// What has not been met is a silhouette. A picture that is larger than the area is halved.
    fn draw_picture(&self, entry: &Entry, frame: u32, area: PixelRect, pen: &mut Pen<'_>) {
        let centre = centre_of(area);
        let quad = match entry.subject {
            Subject::Enemy(id) => draw_enemy_portrait(&self.tables.enemies, id, frame, centre, pen),
            Subject::Relic(id) => draw_relic_icon(&self.tables.relics, id, centre, pen),
            Subject::Feat => {
                pen.centred(if entry.is_known { "feat_trophy" } else { "feat_locked" }, 0, centre);
                return;
            }
        };
        if !entry.is_known {
            quad.tinted(colour::BLACK);
        }
        let PixelRect { width, height, .. } = quad.place;
        if width > area.width || height > area.height {
            quad.place = quad.place.part(width / 4, height / 4, width / 2, height / 2);
        }
    }

    fn draw_cell(&self, entry: &Entry, area: PixelRect, has_cursor: bool, pen: &mut Pen<'_>) {
        if let Subject::Feat = entry.subject {
            if has_cursor {
                pen.fill(area, colour::NAVY);
            }
            self.draw_picture(entry, 0, area.part(1, 0, 12, area.height), pen);
            let tint = if entry.is_known { colour::GOLD } else { colour::GREY };
            pen.text(Font::Small, &entry.title, area.x + 16, area.y + 2, tint);
            return;
        }
        let face = if entry.is_known { colour::DUSK } else { colour::SLATE };
        pen.fill(area.part(1, 1, area.width - 2, area.height - 2), face);
        self.draw_picture(entry, 0, area, pen);
        if has_cursor {
            pen.outline(area, colour::GOLD);
        }
    }

    fn draw_details(&self, entry: &Entry, pen: &mut Pen<'_>) {
        let picture = DETAILS.part(8, 8, 48, 48);
        pen.fill(picture, if entry.is_known { colour::DUSK } else { colour::SLATE });
        if let Subject::Enemy(_) = entry.subject {
            self.draw_picture(entry, self.clock / 16, picture, pen);
        } else {
            let doubled = PixelRect { x: 0, y: 0, width: 24, height: 24 };
            self.draw_picture(entry, 0, doubled, &mut pen.shifted(picture.x, picture.y).zoomed(2));
        }
        let area = DETAILS.part(61, 9, 180, 50);
        let title = ellipsize(&entry.title, area.width);
        pen.text(Font::Small, &title, area.x, area.y, colour::GOLD);
        if Font::Small.width_of(&title) + Font::Small.width_of(&entry.label) < area.width {
            pen.text_ending_at(
                Font::Small,
                &entry.label,
                area.x + area.width,
                area.y,
                colour::BLUE,
            );
        }
        let lines = if entry.note.is_some() { 2 } else { 3 };
        let line_height = Font::Small.line_height();
        pen.paragraph(
            &entry.text,
            area.part(0, 11, area.width, lines * line_height),
            colour::WHITE,
        );
        if let Some(note) = &entry.note {
            let is_reward = matches!(entry.subject, Subject::Feat);
            let tint = if is_reward { colour::GREEN } else { colour::RED };
            let is_short = Font::Small.width_of(&entry.text) <= area.width;
            let y = 11 + line_height * if is_short { 1 } else { 2 };
            pen.paragraph(note, area.part(0, y, area.width, area.height - y + 1), tint);
        }
    }
}

impl World for CodexWorld {
    fn id(&self) -> WorldId {
        WorldId::Codex
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.clock += 1;
        let (before, tab) = ((self.tab, self.cursor), &self.tabs[self.tab]);
        let under = |pixel| tab.page(before.1).find(|(_, area)| area.contains(pixel));
        self.cursor = controls.hovered().and_then(under).map_or(self.cursor, |(index, _)| index);
        for action in controls.actions() {
            if let Action::Move(direction) = action {
                self.cursor = tab.moved(self.cursor, direction);
            }
        }
        let tab_at = |pixel| (0..self.tabs.len()).find(|&index| tab_area(index).contains(pixel));
        self.tab = controls.clicked().and_then(tab_at).unwrap_or(self.tab);
        let confirms = controls.just_pressed(Action::Confirm).then_some(Command::NextTab);
        match self.buttons.pressed(controls).or(confirms) {
            Some(Command::NextTab) => self.tab = wrap_index(self.tab, 1, self.tabs.len()),
            Some(Command::Back) => {
                ctx.play_sound(Cue::MenuBack);
                return Some(Transition::Pop);
            }
            None => {}
        }
        if self.tab != before.0 {
            self.cursor = 0;
        }
        if (self.tab, self.cursor) != before {
            ctx.play_sound(Cue::MenuMove);
        }
        None
    }

    fn draw(&self, _: &Context, pen: &mut Pen<'_>) {
        draw_landscape(self.clock, pen);
        pen.panel("panel_gold", PANEL);
        self.draw_tabs(pen);
        let tab = &self.tabs[self.tab];
        for (index, area) in tab.page(self.cursor) {
            self.draw_cell(&tab.entries[index], area, index == self.cursor, pen);
        }
        pen.panel("panel", DETAILS);
        if let Some(entry) = tab.entries.get(self.cursor) {
            self.draw_details(entry, pen);
        }
        self.buttons.draw(pen);
    }
}
