//! Finding a mode's save, asking whether to continue it, and loading it.

use super::Player;
use super::assists::Assists;
use super::list::{List, backs_out};
use super::world::{Transition, World};
use crate::base::{Controls, Ticks, clock};
use crate::profile::{Save, SaveResult, SaveSearch, SaveSlot, Saves};
use crate::replay::{Replay, Run};
use crate::view::screens::{SaveCard, draw_menu_hint};
use crate::view::{Cue, Pen, Tune};

const WOULD_UNRANK: &str = " An assist is on, and will unrank it.";

#[derive(Clone)]
enum Choice {
    Continue(Box<Save>),
    /// A new run, and the save that it replaces.
    Begin(Box<Run>, Option<Box<Save>>),
    Back,
}

enum Step {
    Looking,
    Asking(List<Choice>),
    /// A save of this many ticks.
    Loading(Ticks),
}

pub(super) struct Crossroads {
    slot: SaveSlot,
    /// The run that would take the save's place.
    fresh: Option<Box<Run>>,
    assists: Assists,
    step: Step,
    card: SaveCard,
    clock: Ticks,
}

impl Crossroads {
    pub fn new(
        slot: SaveSlot,
        fresh: Option<Box<Run>>,
        assists: Assists,
        saves: &mut Saves,
    ) -> Self {
        saves.find(slot.clone());
        let card = SaveCard { heading: slot.mode.label(), ..SaveCard::default() };
        Self { slot, fresh, assists, step: Step::Looking, card, clock: 0 }
    }

    fn offer(&mut self, SaveSearch { save, warning: excuse }: SaveSearch, saves: &mut Saves) {
        self.card.summary =
            save.as_ref().map(|save| summary_of(&save.replay, &self.slot)).unwrap_or_default();
        let would_unrank = save.as_ref().is_some_and(|Save { replay, .. }| {
            replay.is_ranked() && self.assists.unranking(self.slot.mode, replay.setup()).is_some()
        });
        self.card.is_trouble = excuse.is_some() || save.is_none() || would_unrank;
        let news = match (excuse, &save) {
            (None, Some(_)) if self.fresh.is_none() && would_unrank => "This run is ranked.".into(),
            (None, Some(save)) if self.fresh.is_none() => return self.load(save.clone(), saves),
            (None, Some(_)) => "You have a run under way. A new one will take its place.".into(),
            (Some(excuse), Some(_)) => format!("{excuse} This is the one before it."),
            (Some(excuse), None) => excuse,
            (None, None) => "The save is no longer there.".into(),
        };
        self.card.message = news + if would_unrank { WOULD_UNRANK } else { "" };
        let save = save.map(Box::new);
        let choices = [
            save.clone().map(|save| ("Continue", Choice::Continue(save))),
            self.fresh.clone().map(|run| ("New run", Choice::Begin(run, save))),
            Some(("Back", Choice::Back)),
        ];
        self.step = Step::Asking(List::new(SaveCard::CHOICES, choices.into_iter().flatten()));
    }

    fn load(&mut self, save: Save, saves: &mut Saves) {
        self.card.message.clear();
        self.step = Step::Loading(save.replay.ticks());
        saves.load(save);
    }
}

fn summary_of(replay: &Replay, slot: &SaveSlot) -> String {
    let (content, setup) = (replay.content(), replay.setup());
    let level = setup.level.map(|level| format!("level {level}"));
    let score = (!content.mode.is_race()).then(|| format!("score {}", replay.score()));
    let (time, difficulty) = (clock(replay.ticks()), setup.difficulty.to_string());
    let parts =
        [slot.label().or(content.title.clone()), Some(time), score, level, Some(difficulty)];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

impl World<Player> for Crossroads {
    fn name(&self, _: &Player) -> &'static str {
        if matches!(self.step, Step::Asking(_)) { "continue" } else { "loading" }
    }

    fn update(
        &mut self,
        player: &mut Player,
        controls: &Controls,
        cues: &mut Vec<Cue>,
    ) -> Option<Transition> {
        self.clock += 1;
        let choice = if backs_out(controls, cues) {
            Choice::Back
        } else {
            match (player.saves.take_result(), &mut self.step) {
                (Some(SaveResult::Loaded(run, handle)), _) => {
                    return Some(Transition::Loaded(run, handle));
                }
                (Some(SaveResult::Found(finding)), _) => {
                    self.offer(*finding, &mut player.saves);
                    return None;
                }
                (None, Step::Asking(list)) => list.update(controls, cues)?.clone(),
                (None, Step::Looking | Step::Loading(_)) => return None,
            }
        };
        match choice {
            Choice::Continue(save) => self.load(*save, &mut player.saves),
            Choice::Begin(run, replaced) => {
                if let Some(save) = replaced {
                    player.give_up_save(*save);
                }
                return Some(Transition::Replace(run, self.slot.clone()));
            }
            Choice::Back => {
                player.saves.cancel_loading();
                return Some(Transition::menu_of(self.fresh.is_some().then_some(self.slot.mode)));
            }
        }
        None
    }

    fn draw(&self, player: &Player, pen: &mut Pen<'_>) {
        self.card.draw(self.clock, pen);
        match &self.step {
            Step::Looking => {}
            Step::Asking(list) => {
                list.draw(pen);
                draw_menu_hint("chooses", pen);
            }
            &Step::Loading(ticks) => {
                SaveCard::draw_progress(player.saves.ticks_loaded(), ticks, pen)
            }
        }
    }

    fn tune(&self, _: &Player) -> Option<Tune> {
        Some(Tune::Title)
    }
}
