//! Finds a slot's save, asks whether to continue it, and loads it.

use std::sync::Arc;

use super::draw_landscape;
use crate::base::{Controls, Ticks, WorldId, clock};
use crate::content::art::PixelRect;
use crate::profile::{Rival, Save, SaveResult, SaveSearch, SaveSlot};
use crate::render::{Font, ListLayout, Pen, SCREEN, colour, draw_menu_hint, ellipsize};
use crate::replay::{Replay, Run};
use crate::worlds::play::Assists;
use crate::worlds::widgets::{List, back_pressed};
use crate::worlds::{Context, Transition, World};

const MIDDLE: i32 = SCREEN.width / 2;
const PANEL: PixelRect = PixelRect { x: 16, y: 36, width: 224, height: 144 };
const CHOICES: PixelRect = PANEL.part(68, 92, 100, 3 * ListLayout::ROW);
const BAR: PixelRect = PANEL.part(32, 84, PANEL.width - 64, 10);

#[derive(Clone)]
enum Command {
    Continue(Box<Save>),
    /// A new run, and the save that it replaces.
    NewRun(Box<Run>, Option<Box<Save>>),
    Back,
}

enum Step {
    Searching,
    Asking(List<Command>),
    /// With the length of the save.
    Loading(Ticks),
}

pub(in crate::worlds) struct ContinuePrompt {
    slot: SaveSlot,
    /// The run that would replace the save. Without one, the save is loaded with no question.
    new_run: Option<Box<Run>>,
    /// The ghost that the new run would race.
    rival: Option<Arc<Rival>>,
    step: Step,
    summary: String,
    message: String,
    is_warning: bool,
    age: Ticks,
}

impl ContinuePrompt {
    pub fn new(ctx: &mut Context, slot: SaveSlot, new_run: Option<Box<Run>>) -> Self {
        if new_run.is_none() {
            ctx.is_command_line_run = false;
        }
        ctx.profile.saves.find(slot.clone());
        let (summary, message) = Default::default();
        Self {
            slot,
            new_run,
            rival: None,
            step: Step::Searching,
            summary,
            message,
            is_warning: false,
            age: 0,
        }
    }

    pub fn with_rival(self, rival: Option<Arc<Rival>>) -> Self {
        Self { rival, ..self }
    }

    fn offer(&mut self, ctx: &mut Context, SaveSearch { save, warning }: SaveSearch) {
        self.summary.clear();
        let mut would_unrank = false;
        if let Some(Save { replay, .. }) = &save {
            self.summary = summary_of(replay, &self.slot);
            let assist = Assists::of(ctx).unranking(replay.content(), replay.setup());
            would_unrank = replay.is_ranked() && assist.is_some();
        }
        self.is_warning = warning.is_some() || save.is_none() || would_unrank;
        self.message = match (warning, &save) {
            (None, Some(_)) if self.new_run.is_some() => {
                "You have a saved run. A new one will take its place.".into()
            }
            (None, Some(_)) if would_unrank => "This run is ranked.".into(),
            (None, Some(save)) => return self.load(ctx, save.clone()),
            (None, None) => "The save is no longer there.".into(),
            (Some(warning), Some(_)) => format!("{warning} This is the one before it."),
            (Some(warning), None) => warning,
        };
        if would_unrank {
            self.message += " An assist is on, and will unrank it.";
        }
        let save = save.map(Box::new);
        let choices = [
            save.clone().map(|save| ("Continue", Command::Continue(save))),
            self.new_run.clone().map(|run| ("New run", Command::NewRun(run, save))),
            Some(("Back", Command::Back)),
        ];
        self.step = Step::Asking(List::new(CHOICES, choices.into_iter().flatten()));
    }

    fn load(&mut self, ctx: &mut Context, save: Save) {
        self.message.clear();
        self.step = Step::Loading(save.replay.ticks());
        ctx.profile.saves.load(save);
    }
}

fn summary_of(replay: &Replay, slot: &SaveSlot) -> String {
    let parts = [
        replay.content().display_title().map(String::from).or(slot.label()),
        Some(clock(replay.ticks())),
        (!slot.mode.is_ranked_by_time()).then(|| format!("score {}", replay.score())),
        replay.setup().level.map(|level| format!("level {level}")),
        Some(replay.setup().difficulty.to_string()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

impl World for ContinuePrompt {
    fn id(&self) -> WorldId {
        if matches!(self.step, Step::Asking(_)) { WorldId::Continue } else { WorldId::Loading }
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.age += 1;
        let mut command = Command::Back;
        if !back_pressed(controls, &mut ctx.cues) {
            match ctx.profile.saves.take_result() {
                Some(SaveResult::Loaded(run, handle)) => {
                    return Some(ctx.continue_run(*run, handle));
                }
                Some(SaveResult::Found(search)) => {
                    self.offer(ctx, *search);
                    return None;
                }
                None => {}
            }
            let Step::Asking(list) = &mut self.step else { return None };
            command = list.update(controls, &mut ctx.cues)?.clone();
        }
        match command {
            Command::Continue(save) => {
                self.load(ctx, *save);
                None
            }
            Command::NewRun(run, replaced) => {
                if let Some(save) = replaced {
                    ctx.profile.give_up_save(*save);
                }
                Some(ctx.start(*run, self.slot.clone(), self.rival.take()))
            }
            Command::Back => {
                ctx.profile.saves.cancel_loading();
                Some(Transition::Pop)
            }
        }
    }

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>) {
        draw_landscape(self.age, pen);
        pen.panel("panel_gold", PANEL);
        let heading = self.slot.mode.info().label.to_uppercase();
        pen.text_centred(Font::Bold, &heading, MIDDLE, PANEL.y + 13, colour::RED);
        let summary = ellipsize(&self.summary, PANEL.width - 20);
        pen.text_centred(Font::Small, &summary, MIDDLE, PANEL.y + 27, colour::BLUE);
        let top = if summary.is_empty() { 30 } else { 48 };
        let tint = if self.is_warning { colour::GOLD } else { colour::WHITE };
        pen.paragraph(&self.message, PANEL.part(13, top, PANEL.width - 26, 90 - top), tint);
        match &self.step {
            Step::Searching => {}
            Step::Asking(list) => {
                list.draw(pen);
                draw_menu_hint("chooses", pen);
            }
            &Step::Loading(total) => {
                let label = "Loading your run";
                pen.text_centred(Font::Small, label, MIDDLE, BAR.y - 15, colour::WHITE);
                pen.outline(BAR, colour::GREY);
                let done = ctx.profile.saves.ticks_loaded().min(total);
                let width = i64::from(BAR.width - 4) * i64::from(done) / i64::from(total.max(1));
                pen.fill(BAR.part(2, 2, width as i32, BAR.height - 4), colour::GOLD);
            }
        }
    }
}
