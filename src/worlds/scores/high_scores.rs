//! The high scores: local and online boards, their replays, and the choice of a server.

use super::more_menu::MoreMenu;
use super::table_view::{Status, Tab};
use super::{ScoreCursor, ScoreTable, table_contents};
use crate::base::PadButton::{Lb, Ls, Lt, Rb, Rs, RsDown, Rt, Select, X, Y};
use crate::base::{Action, Controls, Direction, Key, Ticks, WorldId};
use crate::online::leaderboard::outbox::{Pending, ScoreEntry, ScoreService, SendStatus};
use crate::profile::{ScoreId, ServerSetting};
use crate::render::{Cue, Pen};
use crate::replay::Replay;
use crate::worlds::play::ReplayViewer;
use crate::worlds::widgets::{Buttons, FormCommand, Shortcut, TextField, wrap_index};
use crate::worlds::{Context, Profile, Transition, World};

const PAGE: isize = ScoreTable::ROWS as isize;
const CAN_HOST: bool = cfg!(native);
const HOST: Shortcut = Shortcut::Fixed([Key::Char('h'), Key::Function(5)], [X, Lt]);
const ADDRESS: Shortcut = Shortcut::Fixed([Key::Char('t'), Key::Function(6)], [Y, Rt]);
const SEND: Shortcut = Shortcut::Fixed([Key::Char('x'), Key::Function(7)], [Rb, Rs]);
const MORE: Shortcut = Shortcut::Fixed([Key::Char('m'), Key::Function(9)], [Ls, RsDown]);
const OTHER_TAB: Shortcut = Shortcut::Fixed([Key::Space, Key::Function(8)], [Lb, Select]);

const ADDRESS_HELP: &str = "Type the server's address, like https://scores.example.org, or leave it \
                            empty to have no server.";

#[derive(Clone, Copy)]
enum Command {
    Scroll(isize),
    ChangeBoard(i32),
    Show(Tab),
    Watch,
    Send,
    Host,
    TypeAddress,
    More,
    Leave,
}

/// The keys that have no button.
const KEYS: [(Action, Command); 4] = [
    (Action::Move(Direction::Up), Command::Scroll(-1)),
    (Action::Move(Direction::Down), Command::Scroll(1)),
    (Action::Move(Direction::Left), Command::ChangeBoard(-1)),
    (Action::Move(Direction::Right), Command::ChangeBoard(1)),
];

pub(in crate::worlds) struct HighScoresWorld {
    cursor: ScoreCursor,
    /// The name of the menu below, for the button that goes back.
    back_label: &'static str,
    /// The server's address, while the player types it in the lower panel.
    address: Option<TextField>,
    /// The replay to watch, while it is being fetched.
    replay: Option<Pending<Replay>>,
    /// What went wrong, shown until the next command.
    error: Option<String>,
    clock: Ticks,
}

impl HighScoresWorld {
    pub fn new(ctx: &mut Context, cursor: ScoreCursor, back_label: &'static str) -> Self {
        let scores = &mut ctx.profile.scores;
        scores.clear_cache();
        let mut world =
            Self { cursor, back_label, address: None, replay: None, error: None, clock: 0 };
        world.follow_own_score(scores);
        world
    }

    /// Shows the player's score online if the server takes it, and on the local tab if not.
    fn follow_own_score(&mut self, scores: &ScoreService) {
        let Some(entry) = self.cursor.own.as_ref().and_then(|id| scores.entry(id)) else { return };
        if !self.cursor.is_following {
            return;
        }
        self.cursor.is_following = entry.send_status() == SendStatus::Sending;
        let (tab, row) = match entry.send_status() {
            SendStatus::Sent { rank } => (Tab::Online, rank.saturating_sub(1) as usize),
            _ => {
                let rows = scores.ranking(&entry.score.board);
                (Tab::Local, rows.iter().position(|row| row.id == entry.id).unwrap_or(0))
            }
        };
        self.cursor.go_to(tab, Some(entry.board()), row);
    }

    fn buttons(&self, scores: &ScoreService) -> Buttons<Command> {
        let host = |label| (HOST, label, Command::Host);
        let address = |label| (ADDRESS, label, Command::TypeAddress);
        let send = self.sendable(scores).map(|entry| {
            let label = match entry.send_status() {
                SendStatus::Unsent => "Send",
                SendStatus::Sent { .. } => "Resend",
                _ => "Retry",
            };
            (SEND, label, Command::Send)
        });
        let mut upper = Vec::new();
        let mut lower = Vec::from_iter(send);
        if let Some(ServerSetting::At(_)) = scores.server() {
            lower.push(address("Server"));
            lower.extend(CAN_HOST.then(|| host("Host")));
        } else {
            lower.push(address("Type a server"));
        }
        lower.push((MORE, "More", Command::More));
        if CAN_HOST && scores.server().is_none() {
            upper.push(host("Host a board on this computer"));
        }
        let (other, label) = match self.cursor.tab {
            Tab::Local => (Tab::Online, "Online"),
            Tab::Online => (Tab::Local, "Local"),
        };
        let foot = vec![
            (Shortcut::Action(Action::Confirm), "Watch", Command::Watch),
            (OTHER_TAB, label, Command::Show(other)),
            (Shortcut::Action(Action::Back), self.back_label, Command::Leave),
        ];
        Buttons(ScoreTable::BUTTONS_Y.into_iter().zip([upper, lower, foot]).collect())
    }

    fn sendable<'a>(&self, scores: &'a ScoreService) -> Option<&'a ScoreEntry> {
        self.cursor.selected_score(scores).filter(|entry| {
            match (entry.send_status(), scores.server()) {
                (SendStatus::Unsaved(_), _) => true,
                _ if entry.score.is_local_only() => false,
                (SendStatus::Sending, _) => false,
                // Even a sent score can go again, because the server may have lost it.
                (_, server) => server.is_some(),
            }
        })
    }

    /// Pointing at a row moves the cursor to it, and a click anywhere else may be a command.
    fn read_mouse(&mut self, controls: &Controls, scores: &ScoreService) -> Option<Command> {
        let (pixel, top) = (controls.hovered()?, self.cursor.top_of_page());
        let shown = self.cursor.length(scores).saturating_sub(top).min(ScoreTable::ROWS);
        if let Some(row) = (0..shown).find(|&row| ScoreTable::row_area(row).contains(pixel)) {
            self.cursor.row = top + row;
            return controls.clicked().map(|_| Command::Watch);
        }
        let tabs = Tab::BOTH.map(|tab| (tab.area(), Command::Show(tab)));
        let boards = ScoreTable::BOARD_ARROWS.into_iter().zip([-1, 1].map(Command::ChangeBoard));
        let pages = ScoreTable::PAGE_ARROWS.into_iter().zip([-PAGE, PAGE].map(Command::Scroll));
        let clicked = controls.clicked()?;
        let mut targets = tabs.into_iter().chain(boards).chain(pages);
        targets.find(|(area, _)| area.contains(clicked)).map(|(_, command)| command)
    }

    /// Gives the sound that the command makes, if it did anything.
    fn execute(&mut self, command: Command, profile: &mut Profile) -> Option<Cue> {
        let scores = &mut profile.scores;
        self.error = None;
        self.replay = None;
        // Once the player has given a command, the cursor no longer jumps to the new score.
        self.cursor.is_following = false;
        match command {
            Command::Scroll(rows) => {
                let last = self.cursor.length(scores).saturating_sub(1);
                let row = self.cursor.row.saturating_add_signed(rows);
                let row = if rows > 0 { row.min(last).max(self.cursor.row) } else { row };
                let has_moved = row != self.cursor.row;
                self.cursor.row = row;
                return has_moved.then_some(Cue::MenuMove);
            }
            Command::ChangeBoard(step) => {
                let (boards, shown) = (self.cursor.boards(scores), self.cursor.board(scores)?);
                let index = boards.iter().position(|board| board.id == shown.id)?;
                let next = wrap_index(index, step, boards.len());
                self.cursor.go_to(self.cursor.tab, Some(boards[next].clone()), 0);
                return (next != index).then_some(Cue::MenuMove);
            }
            Command::Show(tab) => {
                self.cursor.go_to(tab, self.cursor.board(scores), 0);
                scores.clear_cache();
                return Some(Cue::MenuMove);
            }
            Command::Watch => {
                self.replay = self.cursor.fetch_replay(scores);
                if self.replay.is_none() {
                    return Some(Cue::Refuse);
                }
            }
            Command::More => {}
            Command::Send => self.send(self.sendable(scores)?.id.clone(), scores),
            Command::Host => self.choose_server(Some(ServerSetting::ThisComputer), profile),
            Command::TypeAddress => self.address = Some(TextField::for_server(scores.server())),
            Command::Leave => return Some(Cue::MenuBack),
        }
        Some(Cue::MenuChoose)
    }

    fn send(&mut self, id: ScoreId, scores: &mut ScoreService) {
        scores.send(&id);
        self.cursor.own = Some(id);
        self.cursor.is_following = true;
    }

    /// Sends the player's new score to the new server. An older score is not published without a
    /// request, but it may go to a board on this computer.
    fn choose_server(&mut self, server: Option<ServerSetting>, profile: &mut Profile) {
        let (is_private, is_online) =
            (server == Some(ServerSetting::ThisComputer), server.is_some());
        profile.choose_server(server);
        let scores = &mut profile.scores;
        let is_offered =
            |entry: &&ScoreEntry| is_private || self.cursor.own.as_ref() == Some(&entry.id);
        let is_due = |entry: &&ScoreEntry| scores.server().is_some_and(|to| !entry.was_sent_to(to));
        match self.cursor.selected_score(scores).filter(is_offered).filter(is_due) {
            Some(entry) => self.send(entry.id.clone(), scores),
            None if is_online => self.cursor.go_to(Tab::Online, self.cursor.board.clone(), 0),
            None => {}
        }
    }

    fn edit_address(&mut self, ctx: &mut Context, controls: &Controls) {
        let Some(field) = &mut self.address else { return };
        field.update(controls, &mut ctx.cues);
        let Some(command) = address_buttons().pressed(controls) else { return };
        match (command, field.server()) {
            (FormCommand::Cancel, _) => ctx.play_sound(Cue::MenuBack),
            (FormCommand::Accept, Ok(server)) => {
                ctx.play_sound(Cue::MenuChoose);
                self.choose_server(server, &mut ctx.profile);
            }
            (FormCommand::Accept, Err(error)) => {
                ctx.play_sound(Cue::Refuse);
                self.error = Some(error);
                return;
            }
        }
        self.address = None;
        self.error = None;
    }

    fn table(&self, profile: &Profile) -> ScoreTable {
        let table = table_contents::build(&self.cursor, &profile.scores, &profile.settings().name);
        let (status, message) = match &self.error {
            Some(error) => (Some(Status::Failed), error.clone()),
            _ if self.address.is_some() => (None, ADDRESS_HELP.into()),
            _ if self.replay.is_some() => (None, "Fetching the replay...".into()),
            _ => return table,
        };
        ScoreTable { status, message, ..table }
    }
}

fn address_buttons() -> Buttons<FormCommand> {
    Buttons::for_form(ScoreTable::BUTTONS_Y[1], "Use it", "Cancel")
}

impl World for HighScoresWorld {
    fn id(&self) -> WorldId {
        WorldId::HighScores
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.clock += 1;
        let scores = &mut ctx.profile.scores;
        self.follow_own_score(scores);
        if let Some(fetched) = self.replay.as_ref().and_then(Pending::take) {
            self.replay = None;
            match fetched {
                Ok(replay) => return Some(Transition::push(ReplayViewer::new(replay))),
                Err(error) => self.error = Some(format!("No replay to watch: {error}.")),
            }
        }
        if self.address.is_some() {
            self.edit_address(ctx, controls);
        } else if let Some(command) = (self.read_mouse(controls, scores))
            .or_else(|| self.buttons(scores).pressed(controls))
            .or(controls.commands(&KEYS).next())
        {
            ctx.cues.extend(self.execute(command, &mut ctx.profile));
            match command {
                Command::Leave => return Some(Transition::Pop),
                Command::More => {
                    return Some(Transition::push(MoreMenu::new(ctx, self.cursor.clone())));
                }
                _ => {}
            }
        }
        if self.cursor.tab == Tab::Online {
            ctx.profile.scores.fetch_boards(self.cursor.query(&ctx.profile.scores));
        }
        None
    }

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>) {
        let address = self.address.as_ref().map(TextField::typing);
        self.table(&ctx.profile).draw(address, self.clock, pen);
        match address {
            Some(_) => address_buttons().draw(pen),
            None => self.buttons(&ctx.profile.scores).draw(pen),
        }
    }

    fn is_typing(&self) -> bool {
        self.address.is_some()
    }

    fn on_resume(&mut self, ctx: &mut Context) -> Option<Transition> {
        ctx.profile.scores.clear_cache();
        // A refused score may have been sent again under another name.
        if let Some(entry) = self.cursor.selected_score(&ctx.profile.scores)
            && entry.send_status() == SendStatus::Sending
        {
            self.cursor.own = Some(entry.id.clone());
            self.cursor.is_following = true;
        }
        None
    }

    #[cfg(native)]
    fn score_table(&self, ctx: &Context) -> Option<ScoreTable> {
        Some(self.table(&ctx.profile))
    }
}
