//! A hash of what a player could observe, which is the same on every machine.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Fingerprint(u64);

impl Default for Fingerprint {
    fn default() -> Self {
        Self(FNV_OFFSET)
    }
}

impl Fingerprint {
    /// Adds names in such a way that their order does not change the hash.
    pub fn unordered_names<'a>(&mut self, names: impl Iterator<Item = &'a str>) {
        let hash_of = |name| {
            let mut hash = Self::default();
            hash.text(name);
            hash.0 as u32
        };
        self.numbers([names.map(hash_of).fold(0, u32::wrapping_add)]);
    }

    pub fn value(self) -> u64 {
        self.0
    }

    pub fn text(&mut self, text: &str) {
        self.bytes(text.bytes().chain([0]));
    }

    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = impl Into<i64>>) {
        self.bytes(numbers.into_iter().flat_map(|number| number.into().to_le_bytes()));
    }

    fn bytes(&mut self, bytes: impl Iterator<Item = u8>) {
        self.0 = bytes.fold(self.0, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME));
    }
}

const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<Fingerprint> for String {
    fn from(hash: Fingerprint) -> Self {
        hash.to_string()
    }
}

impl TryFrom<String> for Fingerprint {
    type Error = &'static str;
    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self).map_err(|_| "a hash is 16 hexadecimal digits")
    }
}
