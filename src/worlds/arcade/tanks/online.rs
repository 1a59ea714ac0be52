//! An online round, from connecting to its result. Nothing here waits for the network.

use super::controller::ControllerState;
use super::prompt::{Choice, Prompt, PromptKind};
use super::{OnlineSetup, OnlineStatus, TankController};
use crate::arcade::tanks::protocol::{RoundOutcome, StateEvent, TankState};
use crate::arcade::tanks::view::{OnlineView, draw_banner};
use crate::base::{Action, Controls, EnemyReport, Fingerprint, Outcome, Ticks, WorldId};
use crate::online::tanks::{ClientEvent, TankClient};
use crate::render::{Cue, Pen, Tune, colour};
use crate::replay::Report;
use crate::worlds::{Context, Placement, Transition, World};

pub(in crate::worlds) struct OnlineTanksWorld {
    setup: OnlineSetup,
    link: TankClient,
    controller: ControllerState,
    view: OnlineView,
    /// `None` while no dialog covers the field.
    prompt: Option<Prompt>,
    /// How long the player has been in the round.
    ticks: Ticks,
}

impl OnlineTanksWorld {
    pub fn new(setup: OnlineSetup) -> Self {
        Self {
            link: TankClient::open(setup.broker.clone(), setup.room),
            controller: ControllerState::new(setup.controller),
            view: OnlineView::new(setup.room, setup.controller == TankController::Bot),
            prompt: Some(Prompt::new(PromptKind::Connecting)),
            ticks: 0,
            setup,
        }
    }

    pub(super) fn on_link_event(&mut self, event: ClientEvent, cues: &mut Vec<Cue>) {
        match event {
            ClientEvent::Registered { tank_id } => self.view.enter(tank_id, cues),
            ClientEvent::State(event) => self.on_state_event(event, cues),
            ClientEvent::Failed(error) => {
                Cue::Refuse.play(cues);
                self.prompt = Some(Prompt::new(PromptKind::Error(error)));
            }
        }
    }

    fn on_state_event(&mut self, event: StateEvent, cues: &mut Vec<Cue>) {
        self.prompt.take_if(|prompt| prompt.kind == PromptKind::Connecting);
        match event.round_outcome(self.view.own_id()) {
            Some((round_outcome, score)) => {
                if round_outcome == RoundOutcome::Won { Cue::Win } else { Cue::Death }.play(cues);
                self.prompt = Some(Prompt::new(PromptKind::Result(round_outcome, score)));
            }
            None => self.controller.on_state_event(&event, self.view.own_id(), &self.link),
        }
        self.view.observe(event, cues);
    }

    fn kind(&self) -> Option<&PromptKind> {
        self.prompt.as_ref().map(|prompt| &prompt.kind)
    }

    fn is_in_play(&self) -> bool {
        matches!(self.kind(), None | Some(PromptKind::Leaving))
    }

    fn report(&self) -> Report {
        let (state, own_stats) = (self.view.state(), self.view.own_stats());
        let round_outcome =
            state.round_outcome(self.view.own_id()).map(|(round_outcome, _)| round_outcome);
        let enemy = |tank: &TankState| {
            let TankState { x, y, health, .. } = *tank;
            EnemyReport { kind: "tank".into(), x, y, health: Some(health) }
        };
        let mut hash = Fingerprint::default();
        hash.text(&serde_json::json!(state).to_string());
        let figures = [
            ("health", i64::from(own_stats.health)),
            ("x", own_stats.corner.0.into()),
            ("y", own_stats.corner.1.into()),
            ("seconds", state.remaining_time.into()),
            ("kicked", (round_outcome == Some(RoundOutcome::Kicked)).into()),
        ];
        Report {
            mode: self.setup.controller.mode().into(),
            world: self.id().to_string(),
            outcome: match round_outcome {
                None => Outcome::Running,
                Some(RoundOutcome::Won) => Outcome::Won,
                Some(RoundOutcome::Lost | RoundOutcome::Kicked) => Outcome::Lost,
            },
            ticks: self.ticks,
            hash: hash.to_string(),
            score: own_stats.score,
            kills: own_stats.kills,
            enemies: self.view.opponents().into_iter().map(enemy).collect(),
            figures: figures.map(|(name, figure)| (name.into(), figure)).into(),
            ..Report::before_any_run()
        }
    }
}

impl World for OnlineTanksWorld {
    fn id(&self) -> WorldId {
        match (self.kind(), self.setup.controller) {
            (None, TankController::Human) => WorldId::TanksOnline,
            (None, TankController::Bot) => WorldId::TanksAi,
            (Some(PromptKind::Connecting), _) => WorldId::TanksConnecting,
            (Some(PromptKind::Leaving), _) => WorldId::TanksLeaving,
            (Some(PromptKind::Result(..)), _) => WorldId::TanksResult,
            (Some(PromptKind::Error(_)), _) => WorldId::TanksFailure,
        }
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        let cues = &mut ctx.cues;
        self.view.animate();
        if self.is_in_play() {
            self.ticks += 1;
            self.view.advance();
        }
        if let Some(prompt) = &mut self.prompt {
            match prompt.update(controls, cues) {
                Some(Choice::Stay) => self.prompt = None,
                Some(Choice::Leave) => return Some(Transition::Pop),
                Some(Choice::Register) => *self = Self::new(self.setup.clone()),
                None => {}
            }
        } else if controls.just_pressed(Action::Pause) {
            Cue::Pause.play(cues);
            self.prompt = Some(Prompt::new(PromptKind::Leaving));
        } else {
            self.controller.on_input(controls, &self.link);
        }
        for event in self.link.poll() {
            self.on_link_event(event, cues);
        }
        None
    }

    fn draw(&self, _: &Context, pen: &mut Pen<'_>) {
        self.view.draw(pen);
        match &self.prompt {
            Some(prompt) => prompt.draw(&self.setup, pen),
            None if self.controller.is_idle() => {
                draw_banner("WAKE UP", "Turn or fire, or you will be kicked", colour::RED, pen);
            }
            None => {}
        }
    }

    fn tune(&self, _: &Context) -> Option<Tune> {
        self.is_in_play().then_some(Tune::Tanks)
    }

    fn placement(&self) -> Placement {
        if self.prompt.is_some() { Placement::Inset } else { Placement::Full }
    }

    fn online_status(&self) -> Option<OnlineStatus> {
        Some(match self.kind() {
            Some(PromptKind::Connecting) => OnlineStatus::Connecting,
            Some(PromptKind::Error(error)) => OnlineStatus::Failed(error.clone()),
            _ => OnlineStatus::Joined(self.report().into()),
        })
    }
}
