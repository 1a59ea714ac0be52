//! The high-scores screen: a page of one board, and below it the status of the player's score.

use serde::Serialize;

use crate::base::{Direction, Ticks, clock, precise_time};
use crate::content::art::{PixelRect, Rgba};
use crate::render::{Font, Pen, SCREEN, TextFieldView, colour, ellipsize};
use crate::worlds::menus::draw_landscape;

const MIDDLE: i32 = SCREEN.width / 2;
const TABLE: PixelRect = PixelRect { x: 8, y: 1, width: 240, height: 128 };
const FOOTER: PixelRect = PixelRect { x: 8, y: 129, width: 240, height: 80 };
const FIRST_ROW: PixelRect = TABLE.part(8, 44, 215, 11);
const MESSAGE: PixelRect = FOOTER.part(9, 8, 222, 40);
const ICON_WIDTH: i32 = 11;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Tab {
    #[default]
    Local,
    Online,
}

impl Tab {
    pub const BOTH: [Self; 2] = [Self::Local, Self::Online];

    pub fn area(self) -> PixelRect {
        match self {
            Self::Local => TABLE.part(140, 9, 41, 12),
            Self::Online => TABLE.part(183, 9, 47, 12),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Status {
    Unsent,
    Waiting,
    Sent,
    Refused,
    /// Something other than a delivery went wrong.
    Failed,
}

impl Status {
    fn icon_and_tint(self) -> (Option<&'static str>, Rgba) {
        match self {
            Self::Unsent => (None, colour::WHITE),
            Self::Waiting => (Some("hud_clock"), colour::GOLD),
            Self::Sent => (Some("hud_flag"), colour::GREEN),
            Self::Refused | Self::Failed => (Some("hud_skull"), colour::RED),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct ScoreTableRow {
    pub rank: u64,
    pub name: String,
    pub score: u32,
    pub kills: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
    pub ticks: Ticks,
    /// Whether it is marked as the player's.
    pub own: bool,
    /// Whether no key signed it. Only an online row can be a guest's.
    #[serde(skip)]
    pub guest: bool,
    #[serde(skip)]
    pub status: Option<Status>,
}

/// What the screen shows. A report has the parts that a script could want.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct ScoreTable {
    pub tab: Tab,
    pub board: String,
    pub rows: Vec<ScoreTableRow>,
    pub status: Option<Status>,
    pub message: String,
    pub server: Option<String>,
    #[serde(skip)]
    pub is_hosted: bool,
    #[serde(skip)]
    pub is_by_time: bool,
    #[serde(skip)]
    pub has_points: bool,
    #[serde(skip)]
    pub has_other_boards: bool,
    /// Whether there is a page before this one, and after it.
    #[serde(skip)]
    pub has_more: [bool; 2],
    #[serde(skip)]
    pub cursor: usize,
    /// The text to show if there are no rows.
    #[serde(skip)]
    pub empty_text: String,
}

impl ScoreTable {
    pub const ROWS: usize = 7;
    /// To the previous board, and to the next.
    pub const BOARD_ARROWS: [PixelRect; 2] =
        [TABLE.part(7, 21, 12, 12), TABLE.part(221, 21, 12, 12)];
    pub const PAGE_ARROWS: [PixelRect; 2] =
        [TABLE.part(222, 44, 12, 12), TABLE.part(222, 109, 12, 12)];
    /// Where the rows of buttons go: two in the lower panel, and one under it.
    pub const BUTTONS_Y: [i32; 3] = [FOOTER.y + 49, FOOTER.y + 61, SCREEN.height - 13];

    pub fn row_area(row: usize) -> PixelRect {
        PixelRect { y: FIRST_ROW.y + row as i32 * FIRST_ROW.height, ..FIRST_ROW }
    }

    /// With `address`, the lower panel is where a server is being typed.
    pub fn draw(&self, address: Option<TextFieldView<'_>>, age: Ticks, pen: &mut Pen<'_>) {
        draw_landscape(age, pen);
        pen.panel("panel_gold", TABLE);
        self.draw_heading(pen);
        if self.rows.is_empty() {
            let area = PixelRect { x: MIDDLE - 102, y: TABLE.y + 41, width: 204, height: 70 };
            pen.centred_paragraphs(std::slice::from_ref(&self.empty_text), area, colour::GREY);
        } else {
            self.draw_rows(age, pen);
        }
        pen.panel("panel", FOOTER);
        let tint = self.status.map_or(colour::WHITE, |status| status.icon_and_tint().1);
        pen.paragraph(&self.message, MESSAGE, tint);
        match (address, &self.server) {
            (Some(typing), _) => typing.draw(MESSAGE.part(0, 34, MESSAGE.width, 15), pen),
            (None, Some(server)) => {
                let kind = if self.is_hosted { "Web page" } else { "Server" };
                let line = ellipsize(&format!("{kind}: {server}"), MESSAGE.width);
                pen.text_centred(Font::Small, &line, MIDDLE, Self::BUTTONS_Y[0] + 1, colour::BLUE);
            }
            (None, None) => {}
        }
    }

    fn draw_heading(&self, pen: &mut Pen<'_>) {
        pen.text(Font::Bold, "HIGH SCORES", TABLE.x + 11, TABLE.y + 11, colour::RED);
        for tab in Tab::BOTH {
            let area = tab.area();
            let face = if tab == self.tab { colour::GOLD } else { colour::SLATE };
            let tint = if tab == self.tab { colour::INK } else { colour::GREY };
            pen.fill(area.part(1, 0, area.width - 2, area.height - 1), face);
            pen.fill(area.part(0, 1, area.width, area.height - 3), face);
            pen.text(Font::Small, &tab.to_string().to_uppercase(), area.x + 6, area.y + 2, tint);
        }
        let [previous, next] = Self::BOARD_ARROWS;
        let title = ellipsize(&self.board, next.x - previous.x - previous.width);
        pen.text_centred(Font::Small, &title, MIDDLE, previous.y + 2, colour::BLUE);
        if self.has_other_boards {
            draw_arrow(previous, Direction::Left, pen);
            draw_arrow(next, Direction::Right, pen);
        }
    }

    fn draw_rows(&self, age: Ticks, pen: &mut Pen<'_>) {
        let digits = self.rows.iter().map(|row| row.rank.to_string().len()).fold(2, usize::max);
        let rank_end = FIRST_ROW.x + 10 + digits as i32 * Font::Small.advance();
        let icons = if self.tab == Tab::Local { ICON_WIDTH } else { 0 };
        let end = FIRST_ROW.x + FIRST_ROW.width - 1 - icons;
        let draw_line = |rank: &str, name: &str, figures: &[String], y, tint, pen: &mut Pen<'_>| {
            let mut name_end = end;
            for (figure, right) in figures.iter().rev().zip([end, end - 44, end - 86]) {
                name_end = right - Font::Small.width_of(figure);
                pen.text(Font::Small, figure, name_end, y, tint);
            }
            pen.text_ending_at(Font::Small, rank, rank_end, y, tint);
            pen.text(Font::Small, &ellipsize(name, name_end - rank_end - 7), rank_end + 5, y, tint);
        };
        let second = if self.has_points { "POINTS" } else { "KILLS" };
        let headings = if self.is_by_time { &["TIME"][..] } else { &["SCORE", second, "TIME"] };
        let headings: Vec<_> = headings.iter().map(ToString::to_string).collect();
        draw_line("#", "NAME", &headings, FIRST_ROW.y - 10, colour::GREY, pen);
        for (index, row) in self.rows.iter().enumerate() {
            let area = Self::row_area(index);
            if row.own {
                pen.fill(area, colour::NAVY);
            } else if index % 2 == 0 {
                pen.fill(area, colour::faded(colour::SLATE, 40));
            }
            let figures = if self.is_by_time {
                vec![precise_time(row.ticks)]
            } else {
                let second = row.points.unwrap_or(row.kills);
                vec![row.score.to_string(), second.to_string(), clock(row.ticks)]
            };
            let tint = if index == self.cursor { colour::GOLD } else { colour::WHITE };
            let name = if row.guest { &format!("?{}", row.name) } else { &row.name };
            draw_line(&row.rank.to_string(), name, &figures, area.y + 2, tint, pen);
            if index == self.cursor {
                pen.sprite("cursor", age / 20, area.x + 1, area.y + 2);
            }
            if let Some(icon) = row.status.and_then(|status| status.icon_and_tint().0) {
                pen.sprite(icon, 0, end + 3, area.y + 1);
            }
        }
        for (index, direction) in [Direction::Up, Direction::Down].into_iter().enumerate() {
            if self.has_more[index] {
                draw_arrow(Self::PAGE_ARROWS[index], direction, pen);
            }
        }
    }
}

fn draw_arrow(area: PixelRect, direction: Direction, pen: &mut Pen<'_>) {
    pen.sprite("pointer", 0, area.x + 2, area.y + 2).point(direction);
}
