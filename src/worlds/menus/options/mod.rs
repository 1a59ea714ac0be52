//! The options, from the title screen or from a paused run. Each change is stored as it is made.

mod editor;
mod knob;
mod page;
mod view;

use crate::base::PadButton::{Lt, Rb, Rs, X};
use crate::base::{
    Action, Bindings, Column, Controls, Direction, Key, Slot, SpareKey, Ticks, WorldId,
};
use crate::render::{Cue, Pen, SCREEN};
use crate::worlds::widgets::{Buttons, Shortcut, TextField, around};
use crate::worlds::{Context, Profile, Transition, World};
use editor::{Editor, Verdict, bind};
use page::{Row, TABS, rows_of};
use view::OptionSheet;

const BUTTONS_Y: i32 = SCREEN.height - 14;
const NEXT_TAB: Shortcut = Shortcut::Fixed([Key::Spare(SpareKey::Tab), Key::Function(8)], [Rb, Rs]);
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
    /// With none, the cursor is on the tabs.
    row: Option<usize>,
    column: usize,
    /// The first row on show.
    top: usize,
    editor: Option<Editor>,
    /// Stands in for the row's help until the next command.
    news: String,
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
        let row = match (&self.editor, self.current()) {
            (Some(Editor::Key(..)), _) => [None; 3],
            (Some(_), _) => {
                let keep = Some((Shortcut::ACCEPT, "Keep", Command::Choose));
                [keep, Some((Shortcut::CANCEL, "Cancel", Command::Leave)), None]
            }
            (None, Some(Row::Keys(_))) => [confirm("Set"), clear, back],
            (None, Some(_)) => [confirm("Change"), tab, back],
            (None, None) => [confirm("Open"), tab, back],
        };
        Buttons::in_rows([(BUTTONS_Y, row.into_iter().flatten().collect())])
    }

    /// Pointing moves the cursor, and a click may be a command.
    fn read_mouse(&mut self, controls: &Controls) -> Option<Command> {
        let (pixel, is_click) = (controls.pointed()?, controls.clicked().is_some());
        let rows = rows_of(self.tab).len();
        if let Some(tab) =
            (0..TABS.len()).find(|&tab| is_click && OptionSheet::tab_area(tab).contains(pixel))
        {
            return Some(Command::Open(tab));
        }
        if let Some(way) =
            OptionSheet::ARROWS.iter().position(|arrow| is_click && arrow.contains(pixel))
        {
            let row =
                [self.top.saturating_sub(OptionSheet::ROWS), self.top + 2 * OptionSheet::ROWS - 1]
                    [way];
            self.go_to(Some(row.min(rows - 1)));
        }
        let mut shown = 0..(rows - self.top).min(OptionSheet::ROWS);
        let row = shown.find(|&row| OptionSheet::row_area(row).contains(pixel))?;
        self.row = Some(self.top + row);
        let column = (0..Column::ALL.len())
            .find(|&column| OptionSheet::cell_area(row, column).contains(pixel));
        self.column = column.unwrap_or(self.column);
        let value = OptionSheet::value_area(row);
        let lowers = matches!(self.current()?, Row::Knob(_))
            && value.part(0, 0, value.width / 3, value.height).contains(pixel);
        is_click.then_some(if lowers { Command::Move(Direction::Left) } else { Command::Choose })
    }

    fn next_tab(&self) -> Command {
        Command::Open(around(self.tab, 1, TABS.len()))
    }

    fn open(&mut self, tab: usize) {
        self.tab = tab;
        self.go_to(None);
    }

    fn go_to(&mut self, row: Option<usize>) {
        let wanted = row.unwrap_or(0);
        self.row = row;
        self.top = self.top.clamp((wanted + 1).saturating_sub(OptionSheet::ROWS), wanted);
    }

    fn obey(&mut self, command: Command, player: &mut Profile, controls: &Controls) -> Option<Cue> {
        let is_repeat = controls.is_idle();
        self.news.clear();
        let step =
            if let Command::Move(Direction::Left | Direction::Up) = command { -1 } else { 1 };
        match (command, self.current()) {
            (Command::Leave, _) => return Some(Cue::MenuBack),
            (Command::Move(Direction::Up | Direction::Down), _) | (Command::Choose, None) => {
                let place = self.row.map_or(0, |row| row + 1);
                self.go_to(around(place, step, rows_of(self.tab).len() + 1).checked_sub(1));
            }
            (Command::Open(tab), _) => self.open(tab),
            (Command::Move(_), None) => self.open(around(self.tab, step, TABS.len())),
            (Command::Move(_) | Command::Choose, Some(Row::Knob(knob)))
                if knob.repeats() || !is_repeat =>
            {
                player.change_settings(|settings| knob.turn(settings, step));
            }
            (Command::Move(_), Some(Row::Keys(_))) => {
                self.column = around(self.column, step, Column::ALL.len())
            }
            (Command::Choose, Some(Row::Keys(action))) => {
                self.editor = Some(Editor::for_key(Slot(action, Column::ALL[self.column])));
            }
            (Command::Clear, Some(Row::Keys(action))) => {
                return Some(self.report(bind(
                    player,
                    Slot(action, Column::ALL[self.column]),
                    None,
                    &controls.legend.layout,
                )));
            }
            (Command::Choose, Some(Row::RestoreKeys)) => {
                player.change_settings(|settings| settings.controls = Bindings::default());
                return Some(self.report(Ok("Every key and button is as it came.".into())));
            }
            (Command::Choose, Some(row @ (Row::Name | Row::Server))) => {
                self.editor = Some(Editor::for_text(row, player.settings()));
            }
            _ => return None,
        }
        Some(Cue::MenuMove)
    }

    fn report(&mut self, verdict: Verdict) -> Cue {
        let cue = if verdict.is_ok() { Cue::MenuChoose } else { Cue::Refuse };
        let (Ok(news) | Err(news)) = verdict;
        self.news = news;
        cue
    }

    fn edit(&mut self, player: &mut Profile, controls: &Controls, cues: &mut Vec<Cue>) {
        // A click on a button is the same as its key.
        let mut controls = controls.clone();
        match self.buttons().pressed(&controls).filter(|_| controls.clicked().is_some()) {
            Some(Command::Choose) => controls.press(Key::Enter),
            Some(_) => controls.press(Key::Escape),
            None => {}
        }
        let Some(editor) = &mut self.editor else { return };
        let Some(verdict) = editor.update(player, &controls, cues) else { return };
        // What was typed wrongly stays, to be mended.
        self.editor.take_if(|editor| verdict.is_ok() || editor.field().is_none());
        self.report(verdict).play(cues);
    }
}

impl World for OptionsWorld {
    fn id(&self) -> WorldId {
        WorldId::Options
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        let (player, cues) = (&mut ctx.profile, &mut ctx.cues);
        self.clock += 1;
        if self.editor.is_some() {
            self.edit(player, controls, cues);
            return None;
        }
        let moves = Direction::ALL.map(|way| (Action::Move(way), Command::Move(way)));
        let command = (self.read_mouse(controls).or(controls.commands(&moves).next()))
            .or_else(|| self.buttons().pressed(controls))
            .or(NEXT_TAB.is_pressed(controls).then_some(self.next_tab()))?;
        cues.extend(self.obey(command, player, controls));
        matches!(command, Command::Leave).then_some(Transition::Pop)
    }

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>) {
        let player = &ctx.profile;
        let (settings, rows) = (player.settings(), rows_of(self.tab));
        let field = self.editor.as_ref().and_then(Editor::field);
        let help = match self.current() {
            _ if !self.news.is_empty() => self.news.clone(),
            _ if field.is_some() && pen.options.legend.is_pad => TextField::PAD_HELP.into(),
            Some(row) => row.help().into(),
            None => "Left and Right turn the page. Changes are kept as you make them.".into(),
        };
        let legend = pen.options.legend;
        let is_assisted =
            rows_of(0).into_iter().any(|row| row.shown(settings, &legend).is_assisting);
        let sheet = OptionSheet {
            tabs: TABS.into(),
            tab: self.tab,
            rows: rows[self.top..]
                .iter()
                .take(OptionSheet::ROWS)
                .map(|row| row.shown(settings, &legend))
                .collect(),
            has_more: [self.top > 0, self.top + OptionSheet::ROWS < rows.len()],
            cursor: self.row.map(|row| (row - self.top, self.column)),
            typing: field.map(TextField::typing),
            help: self.editor.as_ref().and_then(Editor::prompt).unwrap_or(help),
            warning: if is_assisted { "An assist is on: runs are unranked" } else { "" }.into(),
        };
        sheet.draw(self.clock, pen);
        self.buttons().draw(pen);
    }

    fn is_typing(&self) -> bool {
        self.editor.is_some()
    }
}

#[cfg(test)]
mod tests;
