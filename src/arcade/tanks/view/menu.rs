//! The Tanks menu. Its screen is half the size, so everything is drawn twice as large.

use super::ZOOM;
use super::sprites::{ENEMY_TANKS, OWN_TANK, tile};
use crate::arcade::tanks::protocol::RoomName;
use crate::base::Ticks;
use crate::content::art::{PixelRect, Rgba};
use crate::render::{Font, ListLayout, Pen, TextFieldView, colour, variant, wrap};

const SCREEN: PixelRect = PixelRect {
    x: 0,
    y: 0,
    width: super::SCREEN.width / ZOOM,
    height: super::SCREEN.height / ZOOM,
};
const CENTRE_X: i32 = SCREEN.width / 2;
const FRAME: PixelRect = PixelRect { x: 56, y: 88, width: 368, height: 104 };
const VALUES: PixelRect = FRAME.part(88, 12, FRAME.width - 102, ListLayout::ROW);
const BROKER_ROW: i32 = 3;
const ROOM_ROW: i32 = 4;
const ARROW_WIDTH: i32 = 12;
const BRICK_SIZE: usize = 20;
const CHASE_Y: i32 = 256;

pub(crate) struct TanksMenuView<'a> {
    /// The broker's address, without its password.
    pub broker: (String, Rgba),
    /// The address while the player is editing it.
    pub typing: Option<TextFieldView<'a>>,
    pub room: RoomName,
    pub hint: (String, Rgba),
    pub clock: Ticks,
}

impl TanksMenuView<'_> {
    /// The rows are the three ways to play, the broker, the room and Back.
    pub const CHOICES: PixelRect = FRAME.part(14, 12, FRAME.width - 28, 6 * ListLayout::ROW);

    /// Whether a click on the room's row is on its left arrow.
    pub fn is_on_left_arrow((x, _): (i32, i32)) -> bool {
        (x - VALUES.x).abs() < ARROW_WIDTH
    }

    pub fn draw(&self, pen: &mut Pen<'_>) {
        pen.set_screen(SCREEN.width, SCREEN.height);
        tile("tank_ground", SCREEN, pen);
        self.draw_chase(pen);
        let logo = pen.atlas.sprite("tanks_logo").frame(0);
        pen.region(logo, CENTRE_X - logo.width / 2, 18);
        pen.panel("panel_gold", FRAME);
        let row = |index: i32| PixelRect { y: VALUES.y + index * ListLayout::ROW, ..VALUES };
        match self.typing {
            Some(typing) => typing.draw(row(BROKER_ROW).part(-4, 0, VALUES.width + 4, 13), pen),
            None => draw_value(&self.broker.0, row(BROKER_ROW), self.broker.1, pen),
        }
        let room = self.room.to_string();
        for (text, x, tint) in
            [("<", 0, colour::WHITE), (&room, ARROW_WIDTH, colour::BLUE), (">", 60, colour::WHITE)]
        {
            draw_value(text, row(ROOM_ROW).part(x, 0, 60, 0), tint, pen);
        }
        let (hint, tint) = (&self.hint.0, self.hint.1);
        for (line, index) in wrap(hint, 70).iter().zip(0..3) {
            pen.caption(Font::Small, line, CENTRE_X, FRAME.y + FRAME.height + 6 + 10 * index, tint);
        }
    }

    /// Draws tanks that drive along the bottom of the screen, below a wall.
    fn draw_chase(&self, pen: &mut Pen<'_>) {
        for x in (0..SCREEN.width).step_by(BRICK_SIZE) {
            pen.sprite("brick", variant(x, 0), x, CHASE_Y - 24);
        }
        let (lap, travelled) = (SCREEN.width + 80, (self.clock % 67_200) as i32 * 5 / 6);
        let x_of = |start: i32| (start + travelled) % lap - 40;
        for (sprite, start) in [OWN_TANK].into_iter().chain(ENEMY_TANKS).zip([140, 300, 370, 440]) {
            pen.sprite(sprite, self.clock / 4, x_of(start), CHASE_Y + 4);
        }
        let flight = (self.clock % 132) as i32 * 5 / 6;
        pen.sprite("bullet_own", self.clock / 12, x_of(166 + flight), CHASE_Y + 17);
    }
}

fn draw_value(value: &str, row: PixelRect, tint: Rgba, pen: &mut Pen<'_>) {
    pen.paragraph(value, row.part(0, 3, row.width, Font::Small.line_height()), tint);
}
