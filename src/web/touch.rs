//! The on-screen controls. They are a gamepad that has only the buttons which the active world uses.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::game::Game;
use super::to_js;
use crate::base::{Action, Direction, Key, KeyColumn, KeyLabels, KeySlot, WorldId};

/// No real gamepad has this index.
const TOUCH_PAD: usize = usize::MAX;

#[derive(Serialize)]
struct Layout {
    /// The keys for up, right, down and left.
    walk: [Option<String>; 4],
    aim: Option<[Option<String>; 4]>,
    #[serde(rename = "hasDiagonals")]
    has_diagonals: bool,
    buttons: Vec<Button>,
}

#[derive(Serialize)]
struct Button {
    /// Where the page puts it.
    place: &'static str,
    key: String,
    /// What the game's hints call it.
    label: String,
    caption: &'static str,
}

/// What decides the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Situation {
    World(WorldId),
    /// Survival, with the dash and the other moves.
    Moves,
    RelicOffer,
}

/// The place, action and caption of each button.
fn buttons_of(situation: Situation) -> Vec<(&'static str, Action, &'static str)> {
    let pause = ("menu", Action::Pause, "Pause");
    let (confirm, back) = (("first", Action::Confirm, "OK"), ("second", Action::Back, "Back"));
    let restart = ("extra", Action::StartOver, "Restart");
    let bag = ("extra", Action::Inventory, "Bag");
    let world = match situation {
        Situation::World(world) => world,
        Situation::Moves => {
            return vec![
                ("first", Action::Sword, "Sword"),
                ("third", Action::Dash, "Dash"),
                ("second", Action::Item, "Item"),
                ("fourth", Action::NextItem, "Next"),
                bag,
                pause,
            ];
        }
        Situation::RelicOffer => {
            let (take, reroll) =
                (("first", Action::Sword, "Take"), ("second", Action::Item, "Reroll"));
            return vec![take, reroll, bag, pause];
        }
    };
    match world {
        WorldId::Playing | WorldId::Dark | WorldId::Survival | WorldId::Depths => vec![
            ("first", Action::Sword, "Sword"),
            ("second", Action::Item, "Item"),
            ("third", Action::Inventory, "Bag"),
            pause,
        ],
        WorldId::Tanks => vec![("first", Action::Fire, "Fire"), pause],
        WorldId::Gauntlet | WorldId::Maze => vec![pause],
        WorldId::Paused => vec![
            confirm,
            back,
            ("third", Action::Inventory, "Play"),
            ("menu", Action::Pause, "Menu"),
            restart,
        ],
        WorldId::Replay => vec![("first", Action::Inventory, "Pause"), back, restart],
        _ => vec![confirm, back],
    }
}

fn layout_of(situation: Situation, labels: &KeyLabels) -> Layout {
    use Direction::{Down, Left, Right, Up};
    let key_of = |action| labels.bindings.get(KeySlot(action, KeyColumn::Pad));
    let keys = |action: fn(Direction) -> Action| {
        [Up, Right, Down, Left].map(|to| key_of(action(to)).map(|key| key.to_string()))
    };
    let mut buttons = Vec::new();
    for (place, action, caption) in buttons_of(situation) {
        if let Some(key) = key_of(action) {
            buttons.push(Button {
                place,
                key: key.to_string(),
                label: labels.label(Some(key)),
                caption,
            });
        }
    }
    let aim = (situation == Situation::World(WorldId::Gauntlet)).then(|| keys(Action::Aim));
    Layout { walk: keys(Action::Move), aim, has_diagonals: situation == Situation::Moves, buttons }
}

impl Game {
    fn situation(&self) -> Situation {
        match self.agent.game_with_moves() {
            Some(game) if game.offer().is_some() => Situation::RelicOffer,
            Some(_) => Situation::Moves,
            None => Situation::World(self.agent.world_id()),
        }
    }
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(js_name = touchLayout, unchecked_return_type = "import('./touch.js').Layout")]
    pub fn touch_layout(&self) -> JsValue {
        to_js(&layout_of(self.situation(), &self.agent.controls.key_labels))
    }

    /// A text that changes whenever the layout may have.
    #[wasm_bindgen(getter, js_name = touchLayoutId)]
    pub fn touch_layout_id(&self) -> String {
        format!("{:?}", self.situation())
    }

    /// Takes the keys of all the on-screen controls that are held, and the second direction of a
    /// thumb that is on a corner of the pad.
    #[wasm_bindgen(js_name = setTouchKeys)]
    pub fn set_touch_keys(&mut self, names: Vec<String>, diagonal: Option<String>) {
        self.devices.gamepads.update(TOUCH_PAD, &mut self.agent.controls, |pad| {
            let button = |name: String| match name.parse() {
                Ok(Key::Pad(button)) => Some(button),
                _ => None,
            };
            pad.buttons = names.into_iter().filter_map(button).collect();
            pad.diagonal = diagonal.and_then(button);
        });
    }

    /// Makes hints name the on-screen controls, until a key or a real gamepad is pressed.
    #[wasm_bindgen(js_name = useTouch)]
    pub fn use_touch(&mut self) {
        let labels = &mut self.agent.controls.key_labels;
        (labels.is_pad, labels.is_touch) = (true, true);
    }

    #[wasm_bindgen(getter, js_name = isTouch)]
    pub fn is_touch(&self) -> bool {
        self.agent.controls.key_labels.is_touch
    }
}
