//! Follows a link to a replay, a ghost or a board.

use wasm_bindgen::prelude::*;

use super::game::Game;
use crate::content::{Pack, Problems};
use crate::online::leaderboard::{BoardContent, Client};
use crate::replay::Replay;

/// Downloads a replay file from a leaderboard.
#[wasm_bindgen(js_name = fetchReplay)]
pub async fn fetch_replay(server: String, id: String) -> Result<Vec<u8>, JsError> {
    Ok(Client::new(&server)?.replay(&id).await?)
}

/// What a board is played on.
#[wasm_bindgen]
pub struct LinkedBoard(BoardContent);

/// Finds a board of the built-in content, which needs no server.
#[wasm_bindgen(js_name = builtInBoard)]
pub fn built_in_board(id: &str) -> Option<LinkedBoard> {
    BoardContent::find(id, &Pack::built_in()).map(LinkedBoard)
}

#[wasm_bindgen(js_name = fetchBoard)]
pub async fn fetch_board(server: String, id: String) -> Result<LinkedBoard, JsError> {
    Ok(LinkedBoard(BoardContent::fetch(&Client::new(&server)?, &id, &Pack::built_in()).await?))
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(js_name = playBoard)]
    pub fn play_board(&mut self, board: LinkedBoard) -> Result<(), JsError> {
        Ok(self.agent.play_board(board.0)?)
    }

    /// Races a replay. A guest's run has no name in it.
    pub fn race(&mut self, bytes: &[u8]) -> Result<(), JsError> {
        let replay = Replay::from_bytes(bytes)?;
        let name = replay.signed_name().map_err(Problems::from)?.unwrap_or("Guest").to_owned();
        self.agent.race(replay, name);
        Ok(())
    }
}
