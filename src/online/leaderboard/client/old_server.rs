//! A 0.1.0 server uses the same status for a newer game's run and for a forged run. This file tells
//! them apart by that release's messages. Later servers defer such a run themselves.

use super::ClientError;
use crate::content::Pack;
use crate::replay::{Content, Replay};

/// Changes `Refused` to `Deferred` if the server would accept the run after an upgrade.
pub(super) fn defer_until_upgrade(error: ClientError, replay: &[u8]) -> ClientError {
    let ClientError::Refused(reason) = &error else { return error };
    let is_too_new = reason.contains("a newer Eaglekeep")
        || (reason.contains("maps or tables are not this server's") && is_on_built_in(replay));
    if !is_too_new {
        return error;
    }
    let reason = "the game is newer than this server, which can take the run once it is upgraded";
    ClientError::Deferred { reason: reason.into(), retry_after: None }
}

fn is_on_built_in(replay: &[u8]) -> bool {
    let Ok(replay) = Replay::from_bytes(replay) else { return false };
    let (content, difficulty) = (replay.content(), replay.setup().difficulty);
    Content::load(&Pack::built_in(), content.mode)
        .is_ok_and(|built_in| content.plays_like(&built_in, difficulty))
}
