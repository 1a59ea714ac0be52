//! The game as the page sees it: it starts, advances by a frame, and describes its state.

use std::sync::Arc;
use std::time::Duration;

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::audio::Audio;
use super::input::Devices;
use super::renderer::Renderer;
use super::storage::{BrowserStorage, FileStore};
use super::{files, to_js};
use crate::content::art::Atlas;
use crate::content::{Pack, Problems, Soundtrack};
use crate::online::leaderboard::parse_server;
use crate::profile::{Home, Storage};
use crate::render::FixedTimestep;
use crate::worlds::{GameStateAgent, Launcher};

/// The whole game, on one canvas.
#[wasm_bindgen]
pub struct Game {
    pub(super) agent: GameStateAgent,
    pub(super) storage: Arc<dyn Storage>,
    pub(super) renderer: Renderer,
    pub(super) devices: Devices,
    audio: Audio,
    timestep: FixedTimestep,
}

#[wasm_bindgen]
impl Game {
    /// Opens the title screen. It throws if the canvas has no WebGL 2.
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: &HtmlCanvasElement, store: FileStore) -> Result<Game, JsError> {
        let launcher = Launcher::new(Pack::built_in(), Home::at("".into()));
        let atlas = Atlas::load(&launcher.pack).map_err(Problems::from)?;
        let renderer = Renderer::new(canvas, &atlas).map_err(|error| JsError::new(&error))?;
        let audio = Audio::new(Soundtrack::load(&launcher.pack)?);
        let storage: Arc<dyn Storage> = Arc::new(BrowserStorage(store.into()));
        files::load_player_files(&*storage);
        let mut agent = GameStateAgent::new(launcher, atlas.into(), storage.clone());
        agent.ctx.confirms_debug_keys = true;
        agent.ctx.play_with_stored_key();
        let (devices, timestep) = (Devices::default(), FixedTimestep::new());
        Ok(Self { agent, storage, renderer, devices, audio, timestep })
    }

    /// Sends scores to the server that the page came from, unless the player has chosen another.
    #[wasm_bindgen(js_name = useServer)]
    pub fn use_server(&mut self, address: &str) -> Result<(), JsError> {
        let scores = &mut self.agent.ctx.profile.scores;
        if scores.server().is_none() {
            scores.use_server(parse_server(address)?);
        }
        Ok(())
    }

    /// Plays the ticks that are due after `milliseconds`. `aspect` is the canvas's width over its height.
    pub fn update(&mut self, milliseconds: f64, aspect: f32) {
        let elapsed = Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default();
        let agent = &mut self.agent;
        agent.set_aspect(aspect);
        agent.frame_time = Some(elapsed);
        for _ in 0..self.timestep.advance(elapsed, agent.speed()) {
            if agent.wants_to_quit() {
                break;
            }
            for cue in agent.tick() {
                self.audio.play(cue, agent.ctx.profile.settings());
            }
        }
        if let Some(soundtrack) = agent.new_soundtrack.take() {
            self.renderer.set_atlas(&agent.atlas);
            self.audio.set_soundtrack(soundtrack);
        }
        self.audio.update(agent.tune(), agent.ctx.profile.settings());
    }

    /// The text that the player has just copied, for the page to put on the clipboard.
    #[wasm_bindgen(js_name = takeCopiedText)]
    pub fn take_copied_text(&mut self) -> Option<String> {
        self.agent.ctx.copied_text.take()
    }

    pub fn draw(&mut self) {
        self.renderer.draw(&self.agent.frame());
    }

    /// A browser allows sound only if this is called during a key press, a click or a tap.
    #[wasm_bindgen(js_name = unlockAudio)]
    pub fn unlock_audio(&mut self) {
        self.audio.unlock();
    }

    /// Releases every key, pauses and saves.
    #[wasm_bindgen(js_name = loseFocus)]
    pub fn lose_focus(&mut self) {
        self.devices.release_keys();
        self.agent.lose_focus();
        self.agent.save_now();
    }

    /// Stops the sound until the next `update`.
    pub fn silence(&mut self) {
        self.audio.suspend();
    }

    #[wasm_bindgen(js_name = returnToTitle)]
    pub fn return_to_title(&mut self) {
        self.agent.return_to_title();
    }

    #[wasm_bindgen(getter, js_name = wantsToQuit)]
    pub fn wants_to_quit(&self) -> bool {
        self.agent.wants_to_quit()
    }

    #[wasm_bindgen(getter, js_name = isTyping)]
    pub fn is_typing(&self) -> bool {
        self.agent.is_typing()
    }

    /// The name of the active world.
    #[wasm_bindgen(getter)]
    pub fn world(&self) -> String {
        self.agent.world_id().to_string()
    }

    /// The player's option.
    #[wasm_bindgen(getter)]
    pub fn fullscreen(&self) -> bool {
        self.agent.ctx.profile.settings().fullscreen
    }

    #[wasm_bindgen(setter)]
    pub fn set_fullscreen(&mut self, is_on: bool) {
        if is_on != self.fullscreen() {
            self.agent.ctx.profile.change_settings(|settings| settings.fullscreen = is_on);
        }
    }

    pub fn report(&self) -> JsValue {
        to_js(&self.agent.report())
    }

    /// The latest run as a replay file, if there has been one.
    pub fn replay(&self) -> Option<Vec<u8>> {
        Some(self.agent.ctx.profile.signed_replay(self.agent.latest_run()?, None).to_bytes())
    }

    /// The last frame at its logical size, as `{width, height, pixels}`.
    pub fn screenshot(&mut self) -> Result<js_sys::Object, JsValue> {
        let picture = self.renderer.screenshot();
        let object = js_sys::Object::new();
        let pixels = js_sys::Uint8Array::from(picture.pixels.as_flattened());
        for (name, value) in [
            ("width", picture.width.into()),
            ("height", picture.height.into()),
            ("pixels", pixels.into()),
        ] {
            js_sys::Reflect::set(&object, &name.into(), &value)?;
        }
        Ok(object)
    }
}
