//! A round online, from connecting to its result. Nothing here waits for the network.

use super::driver::Crew;
use super::prompt::{Answer, Prompt, Topic};
use super::{Bulletin, Driver, Entrant};
use crate::arcade::tanks::protocol::{StateEvent, TankState, Verdict};
use crate::arcade::tanks::view::{OnlineView, draw_banner};
use crate::base::{Action, Controls, EnemyReport, Fingerprint, Outcome, Ticks, WorldId};
use crate::online::tanks::{Link, News};
use crate::render::{Cue, Pen, Tune, colour};
use crate::replay::Report;
use crate::worlds::{Context, Transition, World};

pub(in crate::worlds) struct Online {
    entrant: Entrant,
    link: Link,
    crew: Crew,
    show: OnlineView,
    /// None while the player has the field to himself.
    prompt: Option<Prompt>,
    /// Spent in the round.
    ticks: Ticks,
}

impl Online {
    pub fn new(entrant: Entrant) -> Self {
        Self {
            link: Link::open(entrant.broker.clone(), entrant.room),
            crew: Crew::new(entrant.driver),
            show: OnlineView::new(entrant.room, entrant.driver == Driver::Program),
            prompt: Some(Prompt::new(Topic::Connecting)),
            ticks: 0,
            entrant,
        }
    }

    pub(super) fn hear(&mut self, news: News, cues: &mut Vec<Cue>) {
        match news {
            News::Registered { tank_id } => self.show.enter(tank_id, cues),
            News::State(event) => self.take_in(event, cues),
            News::Failed(trouble) => {
                Cue::Refuse.play(cues);
                self.prompt = Some(Prompt::new(Topic::Failure(trouble)));
            }
        }
    }

    fn take_in(&mut self, event: StateEvent, cues: &mut Vec<Cue>) {
        self.prompt.take_if(|prompt| prompt.topic == Topic::Connecting);
        match event.verdict(self.show.own_id()) {
            Some((verdict, score)) => {
                if verdict == Verdict::Won { Cue::Win } else { Cue::Death }.play(cues);
                self.prompt = Some(Prompt::new(Topic::Result(verdict, score)));
            }
            None => self.crew.see(&event, self.show.own_id(), &self.link),
        }
        self.show.observe(event, cues);
    }

    fn topic(&self) -> Option<&Topic> {
        self.prompt.as_ref().map(|prompt| &prompt.topic)
    }

    fn is_in_play(&self) -> bool {
        matches!(self.topic(), None | Some(Topic::Leaving))
    }

    fn screen(&self) -> WorldId {
        match (self.topic(), self.entrant.driver) {
            (None, Driver::Person) => WorldId::TanksOnline,
            (None, Driver::Program) => WorldId::TanksAi,
            (Some(Topic::Connecting), _) => WorldId::TanksConnecting,
            (Some(Topic::Leaving), _) => WorldId::TanksLeaving,
            (Some(Topic::Result(..)), _) => WorldId::TanksResult,
            (Some(Topic::Failure(_)), _) => WorldId::TanksFailure,
        }
    }

    fn report(&self) -> Report {
        let (state, own_stats) = (self.show.state(), self.show.own_stats());
        let verdict = state.verdict(self.show.own_id()).map(|(verdict, _)| verdict);
        let sighted = |&TankState { x, y, health, .. }: &TankState| EnemyReport {
            kind: "tank".into(),
            x,
            y,
            health: Some(health),
        };
        let mut hash = Fingerprint::default();
        hash.text(&serde_json::json!(state).to_string());
        let figures = [
            ("health", i64::from(own_stats.health)),
            ("x", own_stats.corner.0.into()),
            ("y", own_stats.corner.1.into()),
            ("seconds", state.remaining_time.into()),
            ("kicked", (verdict == Some(Verdict::Kicked)).into()),
        ];
        Report {
            mode: self.entrant.driver.mode().into(),
            world: self.screen().to_string(),
            outcome: match verdict {
                None => Outcome::Running,
                Some(Verdict::Won) => Outcome::Won,
                Some(Verdict::Lost | Verdict::Kicked) => Outcome::Lost,
            },
            ticks: self.ticks,
            hash: hash.to_string(),
            score: own_stats.score,
            kills: own_stats.kills,
            enemies: self.show.opponents().into_iter().map(sighted).collect(),
            figures: figures.map(|(name, figure)| (name.into(), figure)).into(),
            ..Report::before_any_run()
        }
    }
}

impl World for Online {
    fn id(&self) -> WorldId {
        self.screen()
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        let cues = &mut ctx.cues;
        self.show.animate();
        if self.is_in_play() {
            self.ticks += 1;
            self.show.advance();
        }
        match self.prompt.as_mut().map(|prompt| prompt.update(controls, cues)) {
            None if controls.did(Action::Pause) => {
                Cue::Pause.play(cues);
                self.prompt = Some(Prompt::new(Topic::Leaving));
            }
            None => self.crew.feel(controls, &self.link),
            Some(None) => {}
            Some(Some(Answer::Stay)) => self.prompt = None,
            Some(Some(Answer::Leave)) => return Some(Transition::Pop),
            Some(Some(Answer::Register)) => {
                *self = Self::new(self.entrant.clone());
            }
        }
        self.link.poll().into_iter().for_each(|news| self.hear(news, cues));
        None
    }

    fn draw(&self, _: &Context, pen: &mut Pen<'_>) {
        self.show.draw(pen);
        match &self.prompt {
            Some(prompt) => prompt.draw(&self.entrant, pen),
            None if self.crew.is_idle() => {
                draw_banner("WAKE UP", "Turn or fire, or you will be kicked", colour::RED, pen);
            }
            None => {}
        }
    }

    fn tune(&self, _: &Context) -> Option<Tune> {
        self.is_in_play().then_some(Tune::Tanks)
    }

    fn is_inset(&self) -> bool {
        self.prompt.is_some()
    }

    fn bulletin(&self) -> Option<Bulletin> {
        Some(match self.topic() {
            Some(Topic::Connecting) => Bulletin::Connecting,
            Some(Topic::Failure(trouble)) => Bulletin::Failed(trouble.clone()),
            _ => Bulletin::Joined(self.report().into()),
        })
    }
}
