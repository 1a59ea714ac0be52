//! Follows a link to a replay or a board.

use strum::IntoEnumIterator;
use wasm_bindgen::prelude::*;

use super::game::Game;
use crate::adventure::data::Waves;
use crate::base::{Difficulty, Mode, Setup};
use crate::content::{ContentPath, FileOverrides, Pack};
use crate::online::leaderboard::Client;
use crate::replay::{Board, Content, Playback, Replay, Run};

/// Downloads a replay file from a leaderboard.
#[wasm_bindgen(js_name = fetchReplay)]
pub async fn fetch_replay(server: String, id: String) -> Result<Vec<u8>, JsError> {
    Ok(Client::new(&server)?.replay(&id).await?)
}

/// Downloads the best run on a board. It carries the board's content.
#[wasm_bindgen(js_name = fetchBestReplay)]
pub async fn fetch_best_replay(server: String, board: String) -> Result<Vec<u8>, JsError> {
    let rows = Client::new(&server)?.scores(&board, 1, 0).await?;
    let best = rows
        .into_iter()
        .next()
        .ok_or_else(|| JsError::new("the server has no run on such a board"))?;
    fetch_replay(server, best.replay).await
}

/// A run on a board of the built-in content.
fn find_built_in(board: &str) -> Option<Run> {
    let pack = Pack::built_in();
    let mut choices: Vec<_> = Mode::iter().map(|mode| (mode, None)).collect();
    let wave_files = pack.by_stem(Waves::FOLDER, |path| path.stem() != Waves::DEFAULT);
    choices.extend(wave_files.into_values().map(|path| (Mode::Survival, Some(path))));
    for (mode, waves) in choices {
        let (content, _) =
            Content::load_with_overrides(&pack, mode, &FileOverrides { waves, room: None }).ok()?;
        let info = mode.info();
        let levels: Vec<_> =
            if info.has_level_boards { (1..=info.levels).map(Some).collect() } else { vec![None] };
        for difficulty in Difficulty::ALL {
            for &level in &levels {
                let setup = Setup { difficulty, level, ..Setup::default() };
                if Board::of(&content, &setup).id == board {
                    return Run::start(&content, setup).ok();
                }
            }
        }
    }
    None
}

#[wasm_bindgen]
impl Game {
    /// Starts a run, and returns true, if the board is played on the built-in content.
    #[wasm_bindgen(js_name = playBuiltInBoard)]
    pub fn play_built_in_board(&mut self, board: &str) -> bool {
        let Some(run) = find_built_in(board) else { return false };
        self.agent.play_board(&run);
        true
    }

    /// Starts a new run on the board that a replay is on.
    #[wasm_bindgen(js_name = playBoardOf)]
    pub fn play_board_of(&mut self, replay: &[u8]) -> Result<(), JsError> {
        let (_, mut run) = Playback::start(Replay::from_bytes(replay)?);
        // A wave file's path picks the slot that its runs are saved in.
        let Board { id, title, .. } = Board::of(&run.content, &run.setup);
        let name = title.replace(['/', '.'], " ");
        run.content.overrides.waves = Some(ContentPath::OnDisk(format!("{id}/{name}").into()));
        self.agent.play_board(&run);
        Ok(())
    }
}
