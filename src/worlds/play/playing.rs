//! The playing world, which is the dungeon. The dark, survival and Depths worlds are built on it.

use super::PausedWorld;
use super::hero_input::HeroInput;
use super::inventory::InventoryWorld;
use super::jump_map::JumpMapWorld;
use super::move_hints::MoveHints;
use crate::adventure::data::CheatCode;
use crate::base::{Action, Controls, DebugKey, Key, Order, WorldId};
use crate::render::{Cue, Pen};
use crate::worlds::{Context, Transition, World};

#[derive(Clone, Copy)]
enum Command {
    Inventory,
    Pause,
    JumpMap,
    Overlay,
    Restart,
}

const KEYS: [(Action, Command); 5] = [
    (Action::Inventory, Command::Inventory),
    (Action::Pause, Command::Pause),
    (Action::JumpMap, Command::JumpMap),
    (Action::Overlay, Command::Overlay),
    (Action::StartOver, Command::Restart),
];

/// What the special keys do in one of those worlds.
#[derive(Clone, Copy)]
pub(super) struct KeyOptions {
    /// Whether cheat codes and the jump map work.
    pub has_cheats: bool,
}

#[derive(Default)]
pub(in crate::worlds) struct PlayingWorld {
    /// The latest presses, as many as the longest cheat code has.
    typed: Vec<Key>,
    input: HeroInput,
    hints: MoveHints,
}

impl World for PlayingWorld {
    fn id(&self) -> WorldId {
        WorldId::Playing
    }

    fn update(&mut self, ctx: &mut Context, controls: &Controls) -> Option<Transition> {
        self.handle_keys(ctx, controls, KeyOptions { has_cheats: true })
    }

    fn draw(&self, ctx: &Context, pen: &mut Pen<'_>) {
        ctx.session().draw_scene(pen);
        if let Some((view, game)) = ctx.session().adventure() {
            self.hints.draw(game, view.is_reading(), pen);
        }
        ctx.session().draw_split_time(pen);
        ctx.session().draw_prompt(pen);
    }

    /// `handle_keys` quits instead, because a code's letter can be on that key: A on a French keyboard.
    fn allows_quit_key(&self) -> bool {
        false
    }
}

impl PlayingWorld {
    /// Handles the special keys and then, unless one opens another world, plays a tick.
    pub(super) fn handle_keys(
        &mut self,
        ctx: &mut Context,
        controls: &Controls,
        options: KeyOptions,
    ) -> Option<Transition> {
        let rules = ctx.session().adventure()?.1.rules.clone();
        let codes = &rules.tables.cheats.codes;
        if self.is_asked_to_quit(codes, controls) {
            return Some(Transition::Quit);
        }
        let allows_debug_keys = ctx.profile.settings().debug_keys;
        let mut has_cheated = false;
        for &key in controls.pressed_keys() {
            if let Some(code) = self.type_key(key, codes, controls) {
                ctx.session_mut().orders.push_back(Order::Cheat(code.effect));
                has_cheated = options.has_cheats;
            } else if let Some(key) = debug_key(key, controls)
                && allows_debug_keys
                && rules.debug_grant(key).is_some()
                && is_confirmed(ctx, Order::Debug(key), key.0.to_string())
            {
                ctx.session_mut().orders.push_back(Order::Debug(key));
            }
        }
        // The Start button that ends a cheat code must not also pause the game.
        let keys = if has_cheated { &[][..] } else { &KEYS };
        for command in controls.commands(keys) {
            let world: Box<dyn World> = match command {
                Command::Inventory => Box::new(InventoryWorld::new(ctx)?),
                Command::Pause => Box::new(PausedWorld::new(ctx)),
                Command::JumpMap if options.has_cheats && allows_debug_keys => {
                    Box::new(JumpMapWorld::new(ctx)?)
                }
                Command::Restart if let Some(restart) = ctx.press_restart() => {
                    return Some(restart);
                }
                Command::Overlay if allows_debug_keys => {
                    let label = controls.key_labels.key(Action::Overlay);
                    // The overlay would show what the dark hides.
                    if !ctx.session().adventure()?.1.is_dark()
                        || is_confirmed(ctx, Order::Peek, label)
                    {
                        let session = ctx.session_mut();
                        session.shows_overlay = !session.shows_overlay;
                        session.orders.extend(session.shows_overlay.then_some(Order::Peek));
                    }
                    continue;
                }
                Command::JumpMap | Command::Overlay | Command::Restart => continue,
            };
            ctx.play_sound(Cue::Pause);
            return Some(Transition::Push(world));
        }
        let input = self.input.read(ctx.session().adventure()?.1, controls);
        if matches!(input.order, Some(Order::Select(_))) {
            ctx.play_sound(Cue::MenuMove);
        }
        ctx.play_tick(input);
        let session = ctx.session.as_mut()?;
        let (view, game) = session.adventure()?;
        if game.rules.survival().is_some() && !session.run.setup.bot {
            self.hints.update(game, view.is_reading(), controls, &mut ctx.profile.codex);
        }
        // An overlay that was turned on in the light unranks the run when the hero reaches the dark.
        if session.shows_overlay
            && game.is_dark()
            && session.run.unranked().is_none()
            && session.orders.is_empty()
        {
            session.orders.push_back(Order::Peek);
        }
        None
    }

    /// The quit key does not count if it starts a cheat code, or follows the key before it in one.
    /// Earlier keys are not compared, so that a code with a typing mistake does not quit either.
    fn is_asked_to_quit(&self, codes: &[CheatCode], controls: &Controls) -> bool {
        let mut previous = self.typed.last().copied();
        for &key in controls.pressed_keys() {
            let letter = controls.key_labels.cheat_key(key);
            let follows = |pair: &[Key]| Some(pair[0]) == previous && pair[1] == letter;
            let is_in_a_code = codes.iter().any(|code| {
                code.keys.first() == Some(&letter) || code.keys.windows(2).any(follows)
            });
            if !is_in_a_code
                && controls.key_labels.bindings.actions_of(key).any(|own| own == Action::Quit)
            {
                return true;
            }
            previous = Some(letter);
        }
        false
    }

    /// Remembers a press, and gives the cheat code that it completes.
    fn type_key<'a>(
        &mut self,
        key: Key,
        codes: &'a [CheatCode],
        controls: &Controls,
    ) -> Option<&'a CheatCode> {
        self.typed.push(controls.key_labels.cheat_key(key));
        let longest = codes.iter().map(|code| code.keys.len()).max().unwrap_or(0);
        self.typed.drain(..self.typed.len().saturating_sub(longest));
        codes.iter().find(|code| !code.keys.is_empty() && self.typed.ends_with(&code.keys))
    }
}

/// A digit is a debug key, unless the player has bound it to an action.
fn debug_key(key: Key, controls: &Controls) -> Option<DebugKey> {
    match key {
        Key::Char(character) if controls.key_labels.bindings.actions_of(key).count() == 0 => {
            Some(DebugKey(character.to_digit(10)? as u8))
        }
        _ => None,
    }
}

/// Whether a debug key acts now. In the window, the first one of a ranked run takes two presses.
fn is_confirmed(ctx: &mut Context, order: Order, label: String) -> bool {
    !ctx.confirms_debug_keys
        || ctx.session().run.unranked().is_some()
        || ctx.session_mut().confirm_debug_key(order, label)
}
