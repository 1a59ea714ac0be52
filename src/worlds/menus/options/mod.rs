//! The options, from the title screen or from a paused run. Each change is stored as it is made.

mod field;
mod input_prompt;
mod rows;
mod view;

use crate::base::PadButton::{Lt, Rb, Rs, X};
use crate::base::{
    Action, Bindings, Controls, Direction, ExtraKey, Key, KeyColumn, KeySlot, Ticks, WorldId,
};
use crate::render::{Cue, Pen, SCREEN};
use crate::worlds::widgets::{Buttons, Shortcut, TextField, wrap_index};
use crate::worlds::{Context, Transition, World};
use input_prompt::{ChangeResult, InputPrompt, bind};
use rows::{Row, TABS, rows_of};
use view::VISIBLE_ROWS;

const BUTTONS_Y: i32 = SCREEN.height - 14;
const NEXT_TAB: Shortcut = Shortcut::Fixed([Key::Extra(ExtraKey::Tab), Key::Function(8)], [Rb, Rs]);
const CLEAR: Shortcut = Shortcut::Fixed([Key::Backspace, Key::Function(5)], [X, Lt]);

#[derive(Clone, Copy)]
enum Command {
    Move(Direction),
    Choose,
    Clear,
    Open(usize),
    Leave,
}

#[derive(Default)]
pub(in crate::worlds) struct OptionsWorld {
    tab: usize,
    /// `None` while the cursor is on the tabs.
    row: Option<usize>,
    column: usize,
    /// The first visible row.
    top: usize,
    prompt: Option<InputPrompt>,
    /// Replaces the row's help until the next command.
    message: String,
    clock: Ticks,
}

impl OptionsWorld {
    fn current(&self) -> Option<Row> {
        Some(rows_of(self.tab)[self.row?])
    }

    fn buttons(&self) -> Buttons<Command> {
        let confirm = |label| Some((Shortcut::Action(Action::Confirm), label, Command::Choose));
        let tab = Some((NEXT_TAB, "Page", self.next_tab()));
        let clear = Some((CLEAR, "Clear", Command::Clear));
        let back = Some((Shortcut::Action(Action::Back), "Back", Command::Leave));
        let row = match (&self.prompt, self.current()) {
            (Some(InputPrompt::Key(..)), _) => [None; 3],
            (Some(_), _) => {
                let keep = Some((Shortcut::ACCEPT, "Keep", Command::Choose));
                [keep, Some((Shortcut::CANCEL, "Cancel", Command::Leave)), None]
            }
            (None, Some(Row::Keys(_))) => [confirm("Set"), clear, back],
            (None, Some(_)) => [confirm("Change"), tab, back],
            (None, None) => [confirm("Open"), tab, back],
        };
        Buttons(vec![(BUTTONS_Y, row.into_iter().flatten().collect())])
    }

    /// Pointing moves the cursor, and a click may be a command.
    fn read_mouse(&mut self, controls: &Controls) -> Option<Command> {
        let (pixel, is_click) = (controls.hovered()?, controls.clicked().is_some());
        let rows = rows_of(self.tab).len();
        if is_click {
            if let Some(tab) = (0..TABS.len()).find(|&tab| view::tab_area(tab).contains(pixel)) {
                return Some(Command::Open(tab));
            } else if view::UP_ARROW.contains(pixel) {
                self.go_to(Some(self.top.saturating_sub(VISIBLE_ROWS)));
            } else if view::DOWN_ARROW.contains(pixel) {
                self.go_to(Some((self.top + 2 * VISIBLE_ROWS - 1).min(rows - 1)));
            }
        }
        let mut shown = 0..(rows - self.top).min(VISIBLE_ROWS);
        let row = shown.find(|&row| view::row_area(row).contains(pixel))?;
        self.row = Some(self.top + row);
        let column =
            (0..KeyColumn::ALL.len()).find(|&column| view::cell_area(row, column).contains(pixel));
        self.column = column.unwrap_or(self.column);
        let value = view::value_area(row);
        let lowers = matches!(self.current()?, Row::Field(_))
            && value.part(0, 0, value.width / 3, value.height).contains(pixel);
        is_click.then_some(if lowers { Command::Move(Direction::Left) } else { Command::Choose })
    }

    fn next_tab(&self) -> Command {
        Command::Open(wrap_index(self.tab, 1, TABS.len()))
    }

    fn open(&mut self, tab: usize) {
        self.tab = tab;
        self.go_to(None);
    }

    fn go_to(&mut self, row: Option<usize>) {
        let wanted = row.unwrap_or(0);
        self.row = row;
        self.top = self.top.clamp((wanted + 1).saturating_sub(VISIBLE_ROWS), wanted);
    }

    /// Gives the sound that the command makes, if it did anything.
    fn execute(&mut self, command: Command, ctx: &mut Context, controls: &Controls) -> Option<Cue> {
        let profile = &mut ctx.profile;
        let is_repeat = controls.is_idle();
        self.message.clear();
        let step =
            if let Command::Move(Direction::Left | Direction::Up) = command { -1 } else { 1 };
        match (command, self.current()) {
            (Command::Leave, _) => return Some(Cue::MenuBack),
            (Command::Move(Direction::Up | Direction::Down), _) | (Command::Choose, None) => {
                let place = self.row.map_or(0, |row| row + 1);
                self.go_to(wrap_index(place, step, rows_of(self.tab).len() + 1).checked_sub(1));
            }
            (Command::Open(tab), _) => self.open(tab),
            (Command::Move(_), None) => self.open(wrap_index(self.tab, step, TABS.len())),
            (Command::Move(_) | Command::Choose, Some(Row::Field(field)))
                if field.repeats() || !is_repeat =>
            {
                profile.change_settings(|settings| field.adjust(settings, step));
            }
            (Command::Move(_), Some(Row::Keys(_))) => {
                self.column = wrap_index(self.column, step, KeyColumn::ALL.len())
            }
            (Command::Choose, Some(Row::Keys(action))) => {
                self.prompt =
                    Some(InputPrompt::for_key(KeySlot(action, KeyColumn::ALL[self.column])));
            }
            (Command::Clear, Some(Row::Keys(action))) => {
                let slot = KeySlot(action, KeyColumn::ALL[self.column]);
                return Some(self.show_result(bind(
                    profile,
                    slot,
                    None,
                    &controls.key_labels.layout,
                )));
            }
            (Command::Choose, Some(Row::RestoreKeys)) => {
                profile.change_settings(|settings| settings.controls = Bindings::default());
                return Some(self.show_result(Ok("Every key and button has its default.".into())));
            }
            (Command::Choose, Some(Row::Name)) => {
                self.prompt =
                    Some(InputPrompt::Name(TextField::for_name(&profile.settings().name)));
            }
            (Command::Choose, Some(Row::Leaderboard)) => {
                let field = TextField::for_server(profile.chosen_server());
                self.prompt = Some(InputPrompt::Address(field));
            }
            _ => return None,
        }
        Some(Cue::MenuMove)
    }

    fn show_result(&mut self, result: ChangeResult) -> Cue {
        let cue = if result.is_ok() { Cue::MenuChoose } else { Cue::Refuse };
        let (Ok(message) | Err(message)) = result;
        self.message = message;
        cue
    }

    fn update_prompt(&mut self, ctx: &mut Context, controls: &Controls) {
        // A click on a button is the same as its key.
        let mut controls = controls.clone();
        if controls.clicked().is_some()
            && let Some(command) = self.buttons().pressed(&controls)
        {
            controls.press(if let Command::Choose = command { Key::Enter } else { Key::Escape });
        }
        let Some(prompt) = &mut self.prompt else { return };
        let Some(result) = prompt.update(ctx, &controls) else { return };
        // Invalid text stays in its field, so that the player can correct it.
        self.prompt.take_if(|prompt| result.is_ok() || prompt.field().is_none());
        ctx.play_sound(self.show_result(result));
    }
}

impl World for OptionsWorld {
    fn id(&self) -> WorldId {
        WorldId::Options
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.clock += 1;
        if self.prompt.is_some() {
            self.update_prompt(ctx, controls);
            return None;
        }
        let moves = Direction::ALL.map(|to| (Action::Move(to), Command::Move(to)));
        let command = (self.read_mouse(controls).or(controls.commands(&moves).next()))
            .or_else(|| self.buttons().pressed(controls))
            .or(NEXT_TAB.is_pressed(controls).then_some(self.next_tab()))?;
        let cue = self.execute(command, ctx, controls);
        ctx.cues.extend(cue);
        matches!(command, Command::Leave).then_some(Transition::Pop)
    }

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>) {
        self.draw_page(&ctx.profile, pen);
        self.buttons().draw(pen);
    }

    fn is_typing(&self) -> bool {
        self.prompt.is_some()
    }
}

#[cfg(test)]
mod tests;
