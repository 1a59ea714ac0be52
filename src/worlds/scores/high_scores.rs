//! The high scores: local and online boards, their replays, and the choice of a server.

use super::address_form::{AddressForm, Reply};
use super::table_view::{Status, Tab};
use super::{ScoreCursor, ScoreSheet, sheet};
use crate::base::PadButton::{Lb, Lt, Rb, Rs, Rt, Select, X, Y};
use crate::base::{Action, Controls, Direction, Key, Ticks, WorldId};
use crate::online::leaderboard::outbox::{Entry, Progress, Scorekeeper};
use crate::profile::{ScoreId, Server};
use crate::render::{Cue, Pen};
use crate::worlds::play::ReplayViewer;
use crate::worlds::widgets::{Buttons, Shortcut, around};
use crate::worlds::{Context, Profile, Transition, World};

const PAGE: isize = ScoreSheet::ROWS as isize;
const HOST: Shortcut = Shortcut::Fixed([Key::Char('h'), Key::Function(5)], [X, Lt]);
const ADDRESS: Shortcut = Shortcut::Fixed([Key::Char('t'), Key::Function(6)], [Y, Rt]);
const SEND: Shortcut = Shortcut::Fixed([Key::Char('x'), Key::Function(7)], [Rb, Rs]);
const OTHER_TAB: Shortcut = Shortcut::Fixed([Key::Space, Key::Function(8)], [Lb, Select]);

#[derive(Clone, Copy)]
enum Command {
    Scroll(isize),
    TurnBoard(i32),
    Show(Tab),
    Watch,
    Send,
    Host,
    TypeAddress,
    Leave,
}

/// The keys that have no button.
const KEYS: [(Action, Command); 4] = [
    (Action::Move(Direction::Up), Command::Scroll(-1)),
    (Action::Move(Direction::Down), Command::Scroll(1)),
    (Action::Move(Direction::Left), Command::TurnBoard(-1)),
    (Action::Move(Direction::Right), Command::TurnBoard(1)),
];

pub(in crate::worlds) struct HighScoresWorld {
    at: ScoreCursor,
    /// The name of the menu below, for the button that goes back.
    back_label: &'static str,
    form: Option<AddressForm>,
    is_fetching_replay: bool,
    /// What went wrong, shown until the next command.
    mishap: Option<String>,
    clock: Ticks,
}

impl HighScoresWorld {
    pub fn new(ctx: &mut Context, at: ScoreCursor, back_label: &'static str) -> Self {
        let scores = &mut ctx.profile.scores;
        scores.forget_answers();
        let mut world =
            Self { at, back_label, form: None, is_fetching_replay: false, mishap: None, clock: 0 };
        world.follow_own_score(scores);
        world
    }

    /// Shows the player's score online if the server takes it, and on the local tab if not.
    fn follow_own_score(&mut self, scores: &Scorekeeper) {
        let followed = self.at.own.as_ref().filter(|_| self.at.is_following);
        let Some(entry) = followed.and_then(|id| scores.entry(id)) else { return };
        self.at.is_following = entry.progress() == Progress::Sending;
        let (tab, row) = match entry.progress() {
            Progress::Sent { rank } => (Tab::Online, rank.saturating_sub(1) as usize),
            _ => {
                let rows = scores.ranking(&entry.score.board);
                (Tab::Local, rows.iter().position(|row| row.id == entry.id).unwrap_or(0))
            }
        };
        self.at.go_to(tab, Some(entry.board()), row);
    }

    fn buttons(&self, scores: &Scorekeeper) -> Buttons<Command> {
        let host = |label| (HOST, label, Command::Host);
        let address = |label| (ADDRESS, label, Command::TypeAddress);
        let send = self.sendable(scores).map(|entry| {
            let label = match entry.progress() {
                Progress::Unsent => "Send",
                Progress::Sent { .. } => "Resend",
                _ => "Retry",
            };
            (SEND, label, Command::Send)
        });
        let (upper, lower) = match scores.server() {
            None => (
                Some(host("Host a board on this computer")),
                [send, Some(address("Type a server")), None],
            ),
            Some(Server::ThisComputer) => (None, [send, Some(address("Type a server")), None]),
            Some(Server::At(_)) => {
                (None, [send, Some(address("Change server")), Some(host("Host"))])
            }
        };
        let (other, label) = match self.at.tab {
            Tab::Local => (Tab::Online, "Online"),
            Tab::Online => (Tab::Local, "Local"),
        };
        let foot = vec![
            (Shortcut::Action(Action::Confirm), "Watch", Command::Watch),
            (OTHER_TAB, label, Command::Show(other)),
            (Shortcut::Action(Action::Back), self.back_label, Command::Leave),
        ];
        let rows = [Vec::from_iter(upper), lower.into_iter().flatten().collect(), foot];
        Buttons::in_rows(ScoreSheet::BUTTONS_Y.into_iter().zip(rows))
    }

    fn sendable<'a>(&self, scores: &'a Scorekeeper) -> Option<&'a Entry> {
        self.at.subject(scores).filter(|entry| match (entry.progress(), scores.server()) {
            (Progress::Unsaved(_), _) => true,
            (Progress::Sending, _) => false,
            // Even a sent score can go again, because the server may have lost it.
            (_, server) => server.is_some(),
        })
    }

    /// Pointing at a row moves the cursor to it, and a click anywhere else may be a command.
    fn read_mouse(&mut self, controls: &Controls, scores: &Scorekeeper) -> Option<Command> {
        let (pixel, top) = (controls.pointed()?, self.at.top_of_page());
        let shown = self.at.length(scores).saturating_sub(top).min(ScoreSheet::ROWS);
        if let Some(row) = (0..shown).find(|&row| ScoreSheet::row_area(row).contains(pixel)) {
            self.at.row = top + row;
            return controls.clicked().map(|_| Command::Watch);
        }
        let tabs = Tab::BOTH.map(|tab| (tab.area(), Command::Show(tab)));
        let boards = ScoreSheet::BOARD_ARROWS.into_iter().zip([-1, 1].map(Command::TurnBoard));
        let pages = ScoreSheet::PAGE_ARROWS.into_iter().zip([-PAGE, PAGE].map(Command::Scroll));
        let clicked = controls.clicked()?;
        let mut targets = tabs.into_iter().chain(boards).chain(pages);
        targets.find(|(area, _)| area.contains(clicked)).map(|(_, command)| command)
    }

    /// Gives the sound that the command makes, if it did anything.
    fn obey(&mut self, command: Command, player: &mut Profile) -> Option<Cue> {
        let scores = &mut player.scores;
        (self.mishap, self.is_fetching_replay) = (None, false);
        // A player who has begun to look around is not to be pulled away.
        self.at.is_following = false;
        match command {
            Command::Scroll(rows) => {
                let last = self.at.length(scores).saturating_sub(1);
                let row = self.at.row.saturating_add_signed(rows);
                let row = if rows > 0 { row.min(last).max(self.at.row) } else { row };
                return (std::mem::replace(&mut self.at.row, row) != row).then_some(Cue::MenuMove);
            }
            Command::TurnBoard(step) => {
                let (boards, shown) = (self.at.boards(scores), self.at.board(scores)?);
                let index = boards.iter().position(|board| board.id == shown.id)?;
                let next = around(index, step, boards.len());
                self.at.go_to(self.at.tab, Some(boards[next].clone()), 0);
                return (next != index).then_some(Cue::MenuMove);
            }
            Command::Show(tab) => {
                self.at.go_to(tab, self.at.board(scores), 0);
                scores.forget_answers();
                return Some(Cue::MenuMove);
            }
            Command::Watch if !self.fetch_replay(scores) => return Some(Cue::Refuse),
            Command::Watch => self.is_fetching_replay = true,
            Command::Send => self.send(self.sendable(scores)?.id.clone(), scores),
            Command::Host => self.choose(Some(Server::ThisComputer), player),
            Command::TypeAddress => self.form = Some(AddressForm::new(scores.server())),
            Command::Leave => return Some(Cue::MenuBack),
        }
        Some(Cue::MenuChoose)
    }

    /// Says whether there is a row at the cursor.
    fn fetch_replay(&self, scores: &mut Scorekeeper) -> bool {
        let asked = match self.at.tab {
            Tab::Local => {
                let id = self.at.subject(scores).map(|entry| entry.id.clone());
                id.map(|id| scores.fetch_local_replay(&id))
            }
            Tab::Online => {
                let row = self.at.online_rows(scores).get(self.at.row % ScoreSheet::ROWS);
                row.map(|row| row.replay.clone()).map(|id| scores.fetch_online_replay(id))
            }
        };
        asked.is_some()
    }

    fn send(&mut self, id: ScoreId, scores: &mut Scorekeeper) {
        scores.send(&id);
        (self.at.own, self.at.is_following) = (Some(id), true);
    }

    /// The score that the player came with goes to the new server. An older one is not published
    /// unasked, though a board on this computer may have it.
    fn choose(&mut self, server: Option<Server>, player: &mut Profile) {
        let (is_private, is_online) = (server == Some(Server::ThisComputer), server.is_some());
        player.choose_server(server);
        let scores = &mut player.scores;
        let is_offered = |entry: &&Entry| is_private || self.at.own.as_ref() == Some(&entry.id);
        let is_due = |entry: &&Entry| scores.server().is_some_and(|to| !entry.was_sent_to(to));
        match self.at.subject(scores).filter(is_offered).filter(is_due) {
            Some(entry) => self.send(entry.id.clone(), scores),
            None if is_online => self.at.go_to(Tab::Online, self.at.board.clone(), 0),
            None => {}
        }
    }

    fn fill_in_form(&mut self, player: &mut Profile, controls: &Controls, cues: &mut Vec<Cue>) {
        let Some(reply) = self.form.as_mut().and_then(|form| form.update(controls, cues)) else {
            return;
        };
        self.form = None;
        if let Reply::Chosen(server) = reply {
            self.choose(server, player);
        }
    }

    fn sheet(&self, player: &Profile) -> ScoreSheet {
        let usual = sheet::sheet(&self.at, &player.scores, &player.settings().name);
        let (status, message) = match (&self.form, &self.mishap) {
            (Some(form), _) => form.message(),
            (None, Some(mishap)) => (Some(Status::Failed), mishap.clone()),
            _ if self.is_fetching_replay => (None, "Fetching the replay...".into()),
            _ => return usual,
        };
        ScoreSheet { status, message, ..usual }
    }
}

impl World for HighScoresWorld {
    fn id(&self) -> WorldId {
        WorldId::HighScores
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        let (player, cues) = (&mut ctx.profile, &mut ctx.cues);
        self.clock += 1;
        let scores = &mut player.scores;
        self.follow_own_score(scores);
        match scores.take_replay().filter(|_| std::mem::take(&mut self.is_fetching_replay)) {
            Some(Ok(replay)) => return Some(Transition::push(ReplayViewer::new(replay))),
            Some(Err(why)) => self.mishap = Some(format!("No replay to watch: {why}.")),
            None => {}
        }
        if self.form.is_some() {
            self.fill_in_form(player, controls, cues);
        } else if let Some(command) = (self.read_mouse(controls, scores))
            .or_else(|| self.buttons(scores).pressed(controls))
            .or(controls.commands(&KEYS).next())
        {
            cues.extend(self.obey(command, player));
            if let Command::Leave = command {
                return Some(Transition::Pop);
            }
        }
        if self.at.tab == Tab::Online {
            player.scores.look_up(self.at.query(&player.scores));
        }
        None
    }

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>) {
        let player = &ctx.profile;
        let address = self.form.as_ref().map(|form| form.field.typing());
        self.sheet(player).draw(address, self.clock, pen);
        match &self.form {
            Some(form) => form.buttons.draw(pen),
            None => self.buttons(&player.scores).draw(pen),
        }
    }

    fn is_typing(&self) -> bool {
        self.form.is_some()
    }

    fn on_resume(&mut self, ctx: &mut Context) -> Option<Transition> {
        ctx.profile.scores.forget_answers();
        None
    }

    fn score_sheet(&self, ctx: &Context) -> Option<ScoreSheet> {
        Some(self.sheet(&ctx.profile))
    }
}
