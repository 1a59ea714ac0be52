//! The player's secret key, and its recovery code.

use std::fmt;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use ed25519_dalek::{Signer, SigningKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::base::{PlayerId, Signature, SignedMessage};
use crate::replay::Replay;

const SECRET_BYTES: usize = 16;
const CHECK_BYTES: usize = 2;
const GROUP_CHARS: usize = 5;

/// Crockford's base 32, which reads O as 0, and I and L as 1.
static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    specification.translate.from.push_str("OIL");
    specification.translate.to.push_str("011");
    specification.encoding().expect("the symbols are valid")
});

/// It is stored as its recovery code. The Ed25519 key is the SHA-256 of the secret.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct PlayerKey {
    secret: [u8; SECRET_BYTES],
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a recovery code; check each of its 29 letters and digits")]
pub(crate) struct RecoveryCodeError;

impl PlayerKey {
    pub fn generate() -> Self {
        let mut secret = [0; SECRET_BYTES];
        getrandom::fill(&mut secret).expect("the system gives random numbers");
        Self { secret }
    }

    /// Ignores letter case, spaces and hyphens.
    pub fn from_recovery_code(typed: &str) -> Result<Self, RecoveryCodeError> {
        let code = typed.replace(|c: char| c == '-' || c.is_whitespace(), "").to_ascii_uppercase();
        let bytes = BASE_32.decode(code.as_bytes()).map_err(|_| RecoveryCodeError)?;
        let (&secret, check) = bytes.split_first_chunk().ok_or(RecoveryCodeError)?;
        let key = Self { secret };
        if check == key.check_bytes() { Ok(key) } else { Err(RecoveryCodeError) }
    }

    /// Six groups of letters and digits, joined by hyphens.
    pub fn recovery_code(&self) -> String {
        let code = BASE_32.encode(&[&self.secret[..], &self.check_bytes()].concat());
        let groups = code.as_bytes().chunks(GROUP_CHARS).map(String::from_utf8_lossy);
        groups.collect::<Vec<_>>().join("-")
    }

    /// The public key.
    pub fn id(&self) -> PlayerId {
        PlayerId(self.signing_key().verifying_key().to_bytes())
    }

    pub fn sign(&self, message: &SignedMessage) -> Signature {
        Signature(self.signing_key().sign(&message.0).to_bytes())
    }

    /// The replay with a signed name, or `None` if it is not this key's run.
    pub fn sign_replay(&self, replay: &Replay, name: &str) -> Option<Replay> {
        let is_own = replay.setup().player == Some(self.id());
        is_own.then(|| replay.clone().signed(name, |message| self.sign(message)))
    }

    fn signing_key(&self) -> SigningKey {
        SigningKey::from_bytes(&Sha256::digest(self.secret).into())
    }

    fn check_bytes(&self) -> [u8; CHECK_BYTES] {
        let PlayerId([first, second, ..]) = self.id();
        [first, second]
    }
}

/// Shows only the public key.
impl fmt::Debug for PlayerKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PlayerKey({})", self.id())
    }
}

impl TryFrom<String> for PlayerKey {
    type Error = RecoveryCodeError;
    fn try_from(code: String) -> Result<Self, RecoveryCodeError> {
        Self::from_recovery_code(&code)
    }
}

impl From<PlayerKey> for String {
    fn from(key: PlayerKey) -> Self {
        key.recovery_code()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_recovery_code_is_read_in_any_spelling_and_a_typing_error_is_found() {
        let key = PlayerKey { secret: std::array::from_fn(|index| index as u8) };
        let code = key.recovery_code();
        assert!(code.starts_with("000G4-0R40M-") && code.len() == 34, "{code}");
        let loose = code.to_lowercase().replace('-', " ").replace('0', "o").replace('1', "l");
        assert_eq!(PlayerKey::from_recovery_code(&loose), Ok(key.clone()));
        for (index, _) in code.match_indices(|c| c != '-' && c != 'Z') {
            let wrong = format!("{}Z{}", &code[..index], &code[index + 1..]);
            assert_eq!(PlayerKey::from_recovery_code(&wrong), Err(RecoveryCodeError), "{wrong}");
        }
        for wrong in ["", "é", &code[..30], &format!("{code}000")] {
            assert_eq!(PlayerKey::from_recovery_code(wrong), Err(RecoveryCodeError));
        }
        assert!(!format!("{key:?}").contains(&code));
    }
}
