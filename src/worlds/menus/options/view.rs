//! Lays out and draws the options: tabs, a table of rows, and a panel of help.

use super::OptionsWorld;
use super::input_prompt::InputPrompt;
use super::rows::{Row, TABS, rows_of};
use crate::base::{KeyColumn, KeySlot};
use crate::content::art::PixelRect;
use crate::profile::ServerSetting;
use crate::render::{Font, Pen, colour, ellipsize};
use crate::worlds::Profile;
use crate::worlds::menus::draw_landscape;
use crate::worlds::widgets::TextField;

const PANEL: PixelRect = PixelRect { x: 4, y: 4, width: 248, height: 144 };
const HELP: PixelRect = PixelRect { x: 4, y: 150, width: 248, height: 56 };
const ROW_HEIGHT: i32 = 12;
const CELL_WIDTH: i32 = 46;
const VALUE_WIDTH: i32 = 108;
pub(super) const VISIBLE_ROWS: usize = 8;
pub(super) const UP_ARROW: PixelRect = PANEL.part(22, 26, 16, 11);
pub(super) const DOWN_ARROW: PixelRect = PANEL.part(40, 26, 16, 11);

pub(super) fn tab_area(index: usize) -> PixelRect {
    PANEL.part(9 + 46 * index as i32, 10, 46, 13)
}

pub(super) fn row_area(index: usize) -> PixelRect {
    PANEL.part(9, 38 + ROW_HEIGHT * index as i32, PANEL.width - 18, ROW_HEIGHT)
}

pub(super) fn cell_area(row: usize, column: usize) -> PixelRect {
    let row = row_area(row);
    row.part(row.width - CELL_WIDTH * (3 - column as i32), 0, CELL_WIDTH, row.height)
}

pub(super) fn value_area(row: usize) -> PixelRect {
    let row = row_area(row);
    row.part(row.width - VALUE_WIDTH, 0, VALUE_WIDTH, row.height)
}

impl OptionsWorld {
    pub(super) fn draw_page(&self, profile: &Profile, pen: &mut Pen<'_>) {
        let settings = profile.settings();
        draw_landscape(self.clock, pen);
        pen.panel("panel_gold", PANEL);
        self.draw_tabs(pen);
        let rows = rows_of(self.tab);
        for (index, &row) in rows[self.top..].iter().take(VISIBLE_ROWS).enumerate() {
            self.draw_row(index, row, profile, pen);
        }
        if rows.contains(&Row::RestoreKeys) {
            for (column, heading) in ["Key", "Or", "Pad"].into_iter().enumerate() {
                let PixelRect { x, y, width, .. } = cell_area(0, column);
                pen.text_centred(Font::Small, heading, x + width / 2, y - 10, colour::BLUE);
            }
            let has_more_below = self.top + VISIBLE_ROWS < rows.len();
            for (area, is_lit, turns) in
                [(UP_ARROW, self.top > 0, 3), (DOWN_ARROW, has_more_below, 1)]
            {
                let tint = if is_lit { colour::UNTINTED } else { colour::SLATE };
                pen.sprite("pointer", 0, area.x + 4, area.y + 1).tinted(tint).quarter_turns = turns;
            }
        }
        pen.panel("panel", HELP);
        let text = HELP.part(9, 8, HELP.width - 18, 30);
        let labels = &pen.options.key_labels;
        pen.paragraph(&self.help(labels.is_pad && !labels.is_touch), text, colour::WHITE);
        let is_assisting = |row| matches!(row, Row::Field(field) if field.is_assisting(settings));
        if rows_of(0).into_iter().any(is_assisting) {
            let warning = "An assist is on: runs are unranked";
            pen.text(Font::Small, warning, text.x, text.y + 31, colour::RED);
        }
    }

    fn help(&self, is_pad: bool) -> String {
        match (&self.prompt, self.current()) {
            (Some(prompt), _) if let Some(instruction) = prompt.instruction() => instruction,
            _ if !self.message.is_empty() => self.message.clone(),
            (Some(_), _) if is_pad => TextField::PAD_HELP.into(),
            (_, Some(row)) => row.help().into(),
            (_, None) => "Left and Right turn the page. Changes are kept as you make them.".into(),
        }
    }

    fn draw_tabs(&self, pen: &mut Pen<'_>) {
        for (index, name) in TABS.into_iter().enumerate() {
            let area = tab_area(index);
            let (face, tint) = match (index == self.tab, self.row) {
                (true, None) => (colour::GOLD, colour::INK),
                (true, Some(_)) => (colour::NAVY, colour::WHITE),
                (false, _) => (colour::INK, colour::GREY),
            };
            pen.fill(area, face);
            pen.text_centred(Font::Small, name, area.x + area.width / 2 + 1, area.y + 3, tint);
        }
        pen.fill(PANEL.part(9, 23, PANEL.width - 18, 1), colour::NAVY);
    }

    /// `index` counts from the first visible row.
    fn draw_row(&self, index: usize, row: Row, profile: &Profile, pen: &mut Pen<'_>) {
        let settings = profile.settings();
        let (area, value) = (row_area(index), value_area(index));
        let (y, middle) = (area.y + 2, value.x + value.width / 2);
        let has_cursor = self.row == Some(self.top + index);
        if has_cursor {
            pen.sprite("cursor", self.clock / 20, area.x, y);
            if let Some(field) = self.prompt.as_ref().and_then(InputPrompt::field) {
                field.typing().draw(area.part(12, 0, area.width - 12, area.height + 1), pen);
                return;
            }
        }
        let tint = if has_cursor { colour::GOLD } else { colour::WHITE };
        pen.text(Font::Small, &row.label(), area.x + 12, y, tint);
        let mut draw_value = |text: &str, tint| {
            pen.text_centred(Font::Small, &ellipsize(text, value.width), middle, y, tint)
        };
        match row {
            Row::Field(field) => {
                let tint = if field.is_assisting(settings) { colour::RED } else { tint };
                draw_value(&field.value(settings), tint);
                if has_cursor {
                    pen.text(Font::Small, "<", value.x + 8, y, colour::GREY);
                    pen.text(Font::Small, ">", value.x + value.width - 14, y, colour::GREY);
                }
            }
            Row::Name if settings.name.is_empty() => draw_value("None", tint),
            Row::Name => draw_value(&settings.name, tint),
            Row::Leaderboard => draw_value(server_label(profile.chosen_server()), tint),
            Row::RestoreKeys => {}
            Row::Keys(action) => {
                for (number, column) in KeyColumn::ALL.into_iter().enumerate() {
                    let key = pen
                        .options
                        .key_labels
                        .label(settings.controls.get(KeySlot(action, column)));
                    let cell = cell_area(index, number);
                    let is_chosen = has_cursor && self.column == number;
                    let face = if is_chosen { colour::GOLD } else { colour::DUSK };
                    pen.fill(cell.part(1, 0, cell.width - 2, cell.height - 1), face);
                    let tint = if is_chosen { colour::INK } else { colour::WHITE };
                    pen.text_centred(Font::Small, &key, cell.x + cell.width / 2 + 1, y, tint);
                }
            }
        }
    }
}

/// An address is shown without its scheme, user and password.
fn server_label(server: Option<&ServerSetting>) -> &str {
    match server {
        None => "None",
        Some(ServerSetting::ThisComputer) => "This computer",
        Some(ServerSetting::At(url)) => {
            let rest = url.rsplit_once("://").map_or(&**url, |(_, rest)| rest);
            rest.rsplit_once('@').map_or(rest, |(_, host)| host)
        }
    }
}
