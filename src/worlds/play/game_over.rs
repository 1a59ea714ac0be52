//! The game-over world, which also shows a win.

use super::survival_summary::SurvivalSummary;
use crate::adventure::view::ENDING_CHOICES;
use crate::base::{Action, Controls, Input, Order, Outcome, Ticks, WorldId};
use crate::content::art::PixelRect;
use crate::render::{Cue, ListLayout, Pen, RunEnd, Tune};
use crate::replay::Run;
use crate::worlds::scores::NameEntryWorld;
use crate::worlds::sharing::{has_shared_seed, result_line};
use crate::worlds::widgets::List;
use crate::worlds::{Context, Placement, Transition, World};

const CHOICES: PixelRect = PixelRect { x: 132, y: 128, width: 100, height: 3 * ListLayout::ROW };
/// The win's jingle is over by now.
const ENDING_MUSIC_TICKS: Ticks = 330;

#[derive(Clone, Copy)]
enum Command {
    EnterName,
    Revive,
    Share,
    Restart,
    Leave,
}

const KEYS: [(Action, Command); 2] =
    [(Action::StartOver, Command::Restart), (Action::Back, Command::Leave)];

pub(in crate::worlds) struct GameOverWorld {
    list: List<Command>,
    has_won: bool,
    /// An arcade game is left for its own menu, and the other modes for the title.
    is_arcade: bool,
    /// Survival and the Depths show this in place of the view's results.
    summary: Option<SurvivalSummary>,
    age: Ticks,
}

pub(super) fn play_end_sound(run: &Run, cues: &mut Vec<Cue>) {
    match run.outcome() {
        Outcome::Running => {}
        Outcome::Won => Cue::Win.play(cues),
        Outcome::Lost => Cue::Death.play(cues),
    }
}

impl GameOverWorld {
    pub fn new(ctx: &mut Context) -> Self {
        if let Some(session) = &ctx.session {
            play_end_sound(&session.run, &mut ctx.cues);
        }
        Self { age: 0, ..Self::without_fade(ctx) }
    }

    /// For a run that ended before it was loaded.
    pub fn without_fade(ctx: &Context) -> Self {
        let session = ctx.session();
        let run = &session.run;
        let has_won = run.outcome() == Outcome::Won;
        let is_arcade = run.mode().info().arcade_picture.is_some();
        let restart = ("Start over", Command::Restart);
        let leave = (if is_arcade { "Leave" } else { "Title" }, Command::Leave);
        let mut choices = Vec::new();
        if session.score_id.is_some() {
            choices.push(("Enter name", Command::EnterName));
        }
        if run.can_revive() {
            choices.push(("Revive", Command::Revive));
        }
        if has_shared_seed(run) {
            choices.push(("Share", Command::Share));
        }
        choices.extend(if has_won { [leave, restart] } else { [restart, leave] });
        let summary = SurvivalSummary::new(ctx);
        let area = match summary {
            Some(_) => SurvivalSummary::CHOICES,
            None if has_won && !is_arcade => ENDING_CHOICES,
            None => CHOICES,
        };
        let y = area.y + (3 - choices.len() as i32) * ListLayout::ROW / 2;
        let height = choices.len() as i32 * ListLayout::ROW;
        let list = List::new(PixelRect { y, height, ..area }, choices);
        Self { list, has_won, is_arcade, summary, age: RunEnd::FADE_TICKS }
    }

    fn is_menu_shown(&self) -> bool {
        self.age >= RunEnd::FADE_TICKS
    }
}

impl World for GameOverWorld {
    fn id(&self) -> WorldId {
        WorldId::after_run(self.has_won)
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.age += 1;
        ctx.session_mut().animate();
        let mut chosen = None;
        if self.is_menu_shown() {
            chosen = self.list.update(controls, &mut ctx.cues).copied();
        } else {
            // Ignore the menu until it is visible, so that an attack key does not select an entry.
            if controls.just_pressed(Action::Confirm) {
                self.age = RunEnd::FADE_TICKS;
            }
            // On a gamepad Back is also the item button, and a late Escape must not skip name entry.
            if controls.key_labels.is_pad || ctx.session().score_id.is_some() {
                return None;
            }
        }
        Some(match chosen.or(controls.commands(&KEYS).next())? {
            Command::Revive => {
                ctx.step(Input::default().with_order(Order::Revive));
                Transition::Replace(ctx.playing_world())
            }
            Command::EnterName => Transition::push(NameEntryWorld::new(ctx, None)?),
            Command::Share => Transition::push(result_line(ctx)),
            Command::Restart => ctx.restart(),
            Command::Leave if self.is_arcade => Transition::Pop,
            Command::Leave => ctx.go_to_title(),
        })
    }

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>) {
        match self.summary.as_ref().filter(|_| self.is_menu_shown()) {
            Some(summary) => summary.draw(ctx.session(), self.age, pen),
            None => ctx.session().draw_run_end(self.age, pen),
        }
        if self.is_menu_shown() {
            self.list.draw(&mut pen.inset());
        }
    }

    fn tune(&self, _: &Context) -> Option<Tune> {
        (self.has_won && self.age >= ENDING_MUSIC_TICKS).then_some(if self.is_arcade {
            Tune::Title
        } else {
            Tune::Ending
        })
    }

    fn placement(&self) -> Placement {
        Placement::Inset
    }
}
