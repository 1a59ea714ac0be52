//! A player's signature over a run and the name that it is credited to.

use serde::{Deserialize, Serialize};

use super::{Board, Replay};
use crate::base::{Signature, SignedMessage};
use crate::content::Problem;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SignedName {
    name: String,
    signature: Signature,
}

impl Replay {
    /// Replaces any earlier signature. `sign` must use the key in the run's setup.
    pub(crate) fn signed(self, name: &str, sign: impl FnOnce(&SignedMessage) -> Signature) -> Self {
        let signature = sign(&self.message_to_sign(name));
        Self { signed: Some(SignedName { name: name.into(), signature }), ..self }
    }

    /// The name that the run's player signed, or `None` if the file has no signature.
    pub(crate) fn signed_name(&self) -> Result<Option<&str>, Problem> {
        let Some(SignedName { name, signature }) = &self.signed else { return Ok(None) };
        let message = self.message_to_sign(name);
        if self.setup.player.is_some_and(|player| player.has_signed(&message, *signature)) {
            return Ok(Some(name));
        }
        let message = "the signature does not match the name and the run; the file was edited";
        Err(Problem::in_file(&self.name, message))
    }

    /// Stored signatures depend on these parts and on their JSON, so neither may change.
    fn message_to_sign(&self, name: &str) -> SignedMessage {
        let board = Board::of_replay(self).id;
        let run = serde_json::to_vec(&(&self.setup, self.inputs.normalized(), self.result));
        let run = run.expect("a run serializes to JSON");
        SignedMessage::new("run", &[name.as_bytes(), board.as_bytes(), &run])
    }
}
