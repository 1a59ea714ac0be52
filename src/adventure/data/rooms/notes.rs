//! `rooms.toml`: the settings of each room, such as its look and dialogue.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::{CONTENT_VERSION, Pack, Problem, Problems};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Notes {
    /// The set of tiles that it is drawn with.
    pub look: Option<String>,
    /// In a room with a sign, it is the sign's text.
    pub dialogue: Option<String>,
    pub off_map: bool,
    /// The room is seen from the side, so the hero needs a solid cell or a ladder to stand on.
    pub side_view: bool,
    pub zones: Vec<Zone>,
    /// It is shown when the hero comes in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The name of the tune that plays in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub music: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub dark: bool,
}

/// A different look for the area around `cell` that barriers enclose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Zone {
    pub cell: [u16; 2],
    pub look: String,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct NotesFile {
    pub rooms: BTreeMap<String, Notes>,
}

impl NotesFile {
    pub fn path(folder: &str) -> String {
        format!("{folder}/rooms.toml")
    }

    pub fn load(pack: &Pack, folder: &str, problems: &mut Problems) -> Option<Self> {
        problems.ok_or_report(pack.text(&Self::path(folder)))?.toml_reporting(problems)
    }

    /// Reports the notes that are left after each room has called `take`.
    pub fn report_unknown_rooms(&self, folder: &str, problems: &mut Problems) {
        for room in self.rooms.keys() {
            let message = format!("there is no room {room}; rename or remove [rooms.{room}]");
            problems.push(Problem::in_file(Self::path(folder), message));
        }
    }

    pub fn take(&mut self, room: &str) -> Notes {
        self.rooms.remove(room).unwrap_or_default()
    }

    pub fn canonical(&self) -> String {
        let rooms = toml::to_string(self).expect("notes hold only what TOML can");
        format!("version = {CONTENT_VERSION}\n{rooms}")
    }
}
