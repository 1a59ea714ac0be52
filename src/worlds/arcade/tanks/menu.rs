//! The Tanks menu: three ways to play, and the broker and room for two of them.

use super::broker_form::{BrokerForm, FormResult};
use super::online::OnlineTanksWorld;
use super::{OnlineSetup, TankController};
use crate::arcade::tanks::protocol::RoomName;
use crate::arcade::tanks::view::TanksMenuView;
use crate::base::{Action, Controls, Direction, Mode, Ticks, WorldId};
use crate::content::art::Rgba;
use crate::online::tanks::Broker;
use crate::render::{Cue, Pen, Tune, colour};
use crate::worlds::widgets::{List, Shortcut, TextField, back_pressed, wrap_index};
use crate::worlds::{Context, Profile, Transition, World};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Solo,
    Online(TankController),
    Broker,
    Room,
    Back,
}

const ROWS: [(&str, Row); 6] = [
    ("Single player", Row::Solo),
    ("Multiplayer", Row::Online(TankController::Human)),
    ("Multiplayer AI", Row::Online(TankController::Bot)),
    ("Broker", Row::Broker),
    ("Room", Row::Room),
    ("Back", Row::Back),
];

pub(in crate::worlds) struct TanksMenu {
    list: List<Row>,
    /// If it was opened from a multiplayer row, accepting it joins a round.
    form: Option<BrokerForm>,
    clock: Ticks,
}

impl TanksMenu {
    pub fn new() -> Self {
        Self { list: List::new(TanksMenuView::CHOICES, ROWS), form: None, clock: 0 }
    }

    pub(super) fn asking_for_a_broker(controller: TankController) -> Self {
        let mut menu = Self { form: Some(BrokerForm::new("")), ..Self::new() };
        menu.list.move_to(|row| *row == Row::Online(controller));
        menu
    }

    fn choose(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        let profile = &mut ctx.profile;
        match *self.list.current() {
            Row::Solo => return Some(ctx.launch(Mode::Tanks.into())),
            Row::Back => return Some(Transition::Pop),
            Row::Room => {
                let is_back = controls.clicked().is_some_and(TanksMenuView::is_on_left_arrow);
                change_room(profile, if is_back { -1 } else { 1 });
            }
            Row::Online(_) if profile.broker().is_some() => return self.join(profile),
            Row::Online(_) | Row::Broker => {
                self.form = Some(BrokerForm::new(&profile.settings().broker));
            }
        }
        None
    }

    fn join(&self, profile: &Profile) -> Option<Transition> {
        let &Row::Online(controller) = self.list.current() else { return None };
        let setup =
            OnlineSetup { broker: profile.broker()?, room: profile.tank_room(), controller };
        Some(Transition::push(OnlineTanksWorld::new(setup)))
    }

    fn hint(&self, pen: &Pen<'_>) -> (String, Rgba) {
        let hint = match (&self.form, self.list.current()) {
            (Some(BrokerForm { error: Some(fix), .. }), _) => {
                return (format!("That is not valid: {fix}"), colour::RED);
            }
            (Some(_), _) if pen.options.key_labels.is_pad => TextField::PAD_HELP,
            (Some(_), _) => {
                let [accept, cancel] = [Shortcut::ACCEPT, Shortcut::CANCEL]
                    .map(|key| key.label(&pen.options.key_labels));
                &format!(
                    "Type the broker's address, like amqp://user:password@host:5672. All after \
                     a colon is starred until it is accepted. {accept} accepts, {cancel} cancels."
                )
            }
            (None, Row::Solo) => "Ever larger rounds of computer tanks, among brick walls",
            (None, Row::Online(TankController::Human)) => {
                "Two minutes against everyone in the room"
            }
            (None, Row::Online(TankController::Bot)) => {
                "The same, with the program driving your tank"
            }
            (None, Row::Broker) => "The RabbitMQ that has the tank server on it",
            (None, Row::Room) => "Left and right choose one of 30 rooms, for 12 tanks each",
            (None, Row::Back) => "To the arcade",
        };
        (hint.into(), colour::WHITE)
    }
}

fn change_room(profile: &mut Profile, by: i32) {
    let index = RoomName::all().take_while(|other| *other != profile.tank_room()).count();
    let next = RoomName::all().nth(wrap_index(index, by, RoomName::COUNT.into()));
    profile.change_settings(|settings| settings.room = next.unwrap_or_default().to_string());
}

impl World for TanksMenu {
    fn id(&self) -> WorldId {
        WorldId::TanksMenu
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        let (profile, cues) = (&mut ctx.profile, &mut ctx.cues);
        self.clock += 1;
        if let Some(form) = &mut self.form {
            let result = form.update(controls, cues)?;
            self.form = None;
            let FormResult::Accepted(url) = result else { return None };
            profile.change_settings(|settings| settings.broker = url);
            return self.join(profile);
        }
        if back_pressed(controls, cues) {
            return Some(Transition::Pop);
        }
        for (direction, by) in [(Direction::Left, -1), (Direction::Right, 1)] {
            if *self.list.current() == Row::Room && controls.just_pressed(Action::Move(direction)) {
                Cue::MenuMove.play(cues);
                change_room(profile, by);
            }
        }
        self.list.update(controls, cues)?;
        self.choose(ctx, controls)
    }

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>) {
        let profile = &ctx.profile;
        let broker = match profile.settings().broker.parse::<Broker>() {
            Ok(broker) => (broker.to_string(), colour::BLUE),
            Err(_) if profile.settings().broker.is_empty() => ("none yet".into(), colour::GREY),
            Err(_) => ("not an address: type it again".into(), colour::RED),
        };
        let (typing, room) = (self.form.as_ref().map(BrokerForm::typing), profile.tank_room());
        TanksMenuView { broker, typing, room, hint: self.hint(pen), clock: self.clock }.draw(pen);
        self.list.draw(pen);
    }

    fn tune(&self, _: &Context) -> Option<Tune> {
        Some(Tune::Arcade)
    }

    fn on_resume(&mut self, _: &mut Context) -> Option<Transition> {
        Some(Transition::replace(Self::new()))
    }

    fn is_typing(&self) -> bool {
        self.form.is_some()
    }
}
