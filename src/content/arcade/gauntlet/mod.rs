//! Placeholder.
use crate::content::{Choice, Pack, Problems};
use std::collections::BTreeMap;
#[derive(Debug)]
pub(crate) struct GauntletData;
impl GauntletData {
    pub fn load(_: &Pack, _: &Choice, _: &mut Problems) -> Option<Self> {
        Some(Self)
    }
    pub fn canonical(&self) -> BTreeMap<String, String> {
        BTreeMap::new()
    }
}
