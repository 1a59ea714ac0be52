//! Opens the replays, wave files and packs that the player gives to the page, and lists what can be downloaded.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::game::Game;
use super::to_js;
use crate::adventure::data::Waves;
use crate::base::{WorldId, clock};
use crate::content::{Pack, Problems, set_file};
use crate::profile::{Score, Storage};
use crate::replay::{Board, Replay};
use crate::worlds::{GameStateAgent, heading_of};

const PACK_FOLDER: &str = "packs";

/// Makes the stored wave files and packs appear in their menus.
pub(super) fn load_player_files(storage: &dyn Storage) {
    for StoredFile { path, .. } in
        [Waves::FOLDER, PACK_FOLDER].into_iter().flat_map(|it| files_in(it, storage))
    {
        if let Ok(Some(bytes)) = storage.read(&path) {
            set_file(path.into(), Some(bytes));
        }
    }
}

fn files_in(folder: &str, storage: &dyn Storage) -> Vec<StoredFile> {
    let names = storage.list(folder).unwrap_or_default().into_iter();
    names
        .map(|name| StoredFile { path: format!("{folder}/{name}"), label: name.clone(), name })
        .collect()
}

#[derive(Serialize)]
struct StoredFile {
    /// Its name in storage.
    path: String,
    /// The name to download it under.
    name: String,
    label: String,
}

#[derive(Default, Serialize)]
struct StoredFiles {
    saves: Vec<StoredFile>,
    scores: Vec<StoredFile>,
    waves: Vec<StoredFile>,
    packs: Vec<StoredFile>,
}

fn describe(board: &Board, score: u32, ticks: u32) -> String {
    format!("{}: score {score} in {}", heading_of(board, None), clock(ticks))
}

#[wasm_bindgen]
impl Game {
    /// Whether a replay is of an unfinished run. It throws if the file is not a replay.
    #[wasm_bindgen(js_name = canContinue)]
    pub fn can_continue(bytes: &[u8]) -> Result<bool, JsError> {
        Ok(GameStateAgent::can_continue(&Replay::from_bytes(bytes)?))
    }

    #[wasm_bindgen(js_name = continueReplay)]
    pub fn continue_replay(&mut self, bytes: &[u8]) -> Result<(), JsError> {
        self.agent.continue_replay(Replay::from_bytes(bytes)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = watchReplay)]
    pub fn watch_replay(&mut self, bytes: &[u8]) -> Result<(), JsError> {
        self.agent.watch_replay(Replay::from_bytes(bytes)?);
        Ok(())
    }

    /// Opens a wave file or a pack's zip, keeps it, and returns any warnings. If the file has errors
    /// it throws them, and an earlier file of the same name stays.
    #[wasm_bindgen(js_name = openContent)]
    pub fn open_content(&mut self, name: &str, bytes: &[u8]) -> Result<String, JsError> {
        let is_pack = Pack::is_zip_file(name.as_ref());
        let path = format!("{}/{name}", if is_pack { PACK_FOLDER } else { Waves::FOLDER });
        let earlier = set_file(path.clone().into(), Some(bytes.into()));
        let result = if is_pack {
            self.agent.open_pack(path.as_ref()).map(|()| Problems::default())
        } else {
            self.agent.play_waves(path.as_ref())
        };
        let mut warnings = result.inspect_err(|_| drop(set_file(path.clone().into(), earlier)))?;
        if let Err(error) = self.storage.write(&path, bytes) {
            warnings.push(error.into_warning());
        }
        Ok(warnings.to_string())
    }

    #[wasm_bindgen(js_name = removeContent)]
    pub fn remove_content(&mut self, path: &str) -> Result<(), JsError> {
        self.storage.remove(path).map_err(Problems::from)?;
        set_file(path.into(), None);
        self.agent.ctx.launcher.overrides.waves = None;
        if matches!(self.agent.world_id(), WorldId::SurvivalMenu | WorldId::PackMenu) {
            self.agent.return_to_title();
        }
        Ok(())
    }

    /// Each list has the newest file first.
    #[wasm_bindgen(js_name = storedFiles, unchecked_return_type = "import('./files.js').StoredFiles")]
    pub fn stored_0_1_0(&self) -> JsValue {
        let mut files = StoredFiles::default();
        for name in self.storage.list("saves").unwrap_or_default() {
            let path = format!("saves/{name}");
            if !name.ends_with(".previous.replay")
                && !name.ends_with(".ghost")
                && let Ok(Some(bytes)) = self.storage.read(&path)
            {
                let label = match Replay::from_bytes(&bytes) {
                    Ok(save) => describe(&Board::of_replay(&save), save.score(), save.ticks()),
                    Err(_) => format!("{name}, which this game cannot open"),
                };
                files.saves.push(StoredFile { path, name, label });
            }
        }
        for entry in self.agent.ctx.profile.scores.entries().iter().rev() {
            let Score { mode, name, score, ticks, .. } = &entry.score;
            files.scores.push(StoredFile {
                path: entry.id.replay_file(),
                name: format!("{mode}-{name}-{score}.replay"),
                label: format!("{}, by {name}", describe(&entry.board(), *score, *ticks)),
            });
        }
        files.waves = files_in(Waves::FOLDER, &*self.storage);
        files.packs = files_in(PACK_FOLDER, &*self.storage);
        to_js(&files)
    }
}
