//! What else can be done from the high scores: with the chosen run, its board, and the player's name.

use super::ScoreCursor;
use crate::base::{Action, Controls, Ticks, WorldId};
use crate::content::art::PixelRect;
use crate::online::leaderboard::outbox::SendStatus;
use crate::online::leaderboard::{BoardContent, Name};
use crate::profile::{PlayerKey, ScoreId};
use crate::render::{Cue, Font, ListLayout, Pen, SCREEN, colour, draw_hint};
use crate::worlds::menus::{WaitingWorld, draw_landscape};
use crate::worlds::widgets::List;
use crate::worlds::{Context, Transition, World, sharing};

const PANEL: PixelRect = PixelRect { x: 24, y: 28, width: 208, height: 160 };

#[derive(Clone)]
enum Command {
    /// Holds the name of the run's player.
    Race(String),
    PlayOnlineBoard(String),
    PlayBoardOf(ScoreId),
    Resend(ScoreId),
    Rename(PlayerKey, Name),
    #[cfg(native)]
    OpenNetwork,
    #[cfg(native)]
    ShowAddress,
    #[cfg(native)]
    CloseNetwork,
    ShowCode(PlayerKey),
    EnterCode,
    Back,
}

pub(super) struct MoreMenu {
    cursor: ScoreCursor,
    list: List<Command>,
    clock: Ticks,
}

impl MoreMenu {
    pub fn new(ctx: &Context, cursor: ScoreCursor) -> Self {
        let (scores, key) = (&ctx.profile.scores, ctx.profile.key());
        let (board, own) = (cursor.board(scores), cursor.selected_score(scores));
        let mut choices = Vec::new();
        if let Some(name) = cursor.player_name(scores)
            && board.as_ref().is_some_and(|board| board.mode.info().has_hero)
        {
            choices.push(("Race this run", Command::Race(name)));
        }
        if let Some(summary) = board.and_then(|board| cursor.summary(&board, scores)) {
            choices.push(("Play this board", Command::PlayOnlineBoard(summary.id.clone())));
        } else if let Some(entry) = own {
            choices.push(("Play this board", Command::PlayBoardOf(entry.id.clone())));
        }
        if let Some(entry) = own.filter(|it| matches!(it.send_status(), SendStatus::Refused(_))) {
            choices.insert(0, ("Use another name", Command::Resend(entry.id.clone())));
        }
        #[cfg(native)]
        if scores.is_shared() {
            choices.push(("Show my address", Command::ShowAddress));
            choices.push(("Close to my network", Command::CloseNetwork));
        } else {
            choices.push(("Open to my network", Command::OpenNetwork));
        }
        if let Some(key) = key {
            if let (Some(_), Ok(name)) = (scores.server(), ctx.profile.settings().name.parse()) {
                choices.push(("Change my name", Command::Rename(key.clone(), name)));
            }
            choices.push(("Show recovery code", Command::ShowCode(key.clone())));
        }
        choices.extend([("Enter recovery code", Command::EnterCode), ("Back", Command::Back)]);
        let area = PANEL.part(14, 28, PANEL.width - 28, 9 * ListLayout::ROW);
        Self { cursor, list: List::new(area, choices), clock: 0 }
    }

    fn execute(&self, command: Command, ctx: &mut Context) -> Option<Transition> {
        let scores = &mut ctx.profile.scores;
        Some(match command {
            Command::Race(name) => {
                let replay = self.cursor.fetch_replay(scores)?;
                let race = |ctx: &mut Context, replay| ctx.race(replay, name);
                Transition::push(WaitingWorld::new(replay, "CANNOT RACE", race))
            }
            Command::PlayOnlineBoard(id) => Context::play_when_fetched(ctx.fetch_board(id)),
            Command::PlayBoardOf(id) => {
                let read = scores.replay_reader(&id);
                let board = scores.run_task(|| Ok(BoardContent::of_replay(&read()?)));
                Context::play_when_fetched(board)
            }
            Command::Resend(id) => {
                Transition::replace(sharing::ask_to_resend(id, &ctx.profile.settings().name))
            }
            Command::Rename(key, old) => Transition::replace(sharing::ask_for_new_name(key, old)),
            #[cfg(native)]
            Command::OpenNetwork => Transition::replace(sharing::ask_to_open_network()),
            #[cfg(native)]
            Command::ShowAddress => Transition::replace(sharing::network_address(ctx)),
            #[cfg(native)]
            Command::CloseNetwork => {
                scores.share_hosted_board(None);
                Transition::Pop
            }
            Command::ShowCode(key) => Transition::replace(sharing::recovery_code(&key)),
            Command::EnterCode => Transition::replace(sharing::ask_for_recovery_code()),
            Command::Back => Transition::Pop,
        })
    }
}

impl World for MoreMenu {
    fn id(&self) -> WorldId {
        WorldId::ScoresMenu
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.clock += 1;
        if controls.just_pressed(Action::Back) {
            ctx.play_sound(Cue::MenuBack);
            return Some(Transition::Pop);
        }
        let command = self.list.update(controls, &mut ctx.cues)?.clone();
        self.execute(command, ctx)
    }

    fn draw(&self, _: &Context, pen: &mut Pen<'_>) {
        draw_landscape(self.clock, pen);
        pen.panel("panel_gold", PANEL);
        pen.text_centred(Font::Bold, "HIGH SCORES", SCREEN.width / 2, PANEL.y + 12, colour::RED);
        self.list.draw(pen);
        let hint = match self.list.current() {
            Command::Race(name) => &format!("Race the ghost of {name}"),
            Command::PlayOnlineBoard(_) | Command::PlayBoardOf(_) => "Start a run on this board",
            Command::Resend(_) => "Send the refused score again",
            Command::Rename(..) => "Move your runs to a new name",
            #[cfg(native)]
            Command::OpenNetwork => "Host a board that friends can reach",
            #[cfg(native)]
            Command::ShowAddress => "The link and QR code for friends",
            #[cfg(native)]
            Command::CloseNetwork => "Keep the board on this computer",
            Command::ShowCode(_) => "Take your names to another device",
            Command::EnterCode => "Bring your names from another device",
            Command::Back => "Back to the scores",
        };
        draw_hint(hint, pen);
    }
}
