//! What the game remembers of the player's choices, in `settings.toml`.

use serde::{Deserialize, Serialize};

use super::Home;
use super::document::{self, Document};
use crate::content::Problem;

/// Where scores are sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Server {
    /// The board that the game hosts, whose port may differ from one day to the next.
    ThisComputer,
    #[serde(untagged)]
    At(String),
}

/// Each field has a default, so a file from before the field existed still reads.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// The last one typed for a score.
    pub name: String,
    pub server: Option<Server>,
}

impl Document for Settings {
    const VERSION: u32 = 1;
}

impl Settings {
    pub fn read(home: &Home) -> Result<Self, Problem> {
        let path = home.settings();
        if path.exists() { document::read(&path) } else { Ok(Self::default()) }
    }

    /// A file that this game cannot read is set aside rather than written over.
    pub fn write(&self, home: &Home) -> Result<(), Problem> {
        let path = home.settings();
        if Self::read(home).is_err() {
            std::fs::rename(&path, path.with_extension("toml.unread")).map_err(|error| {
                let message = format!("the file cannot be set aside: {error}; mend or delete it");
                Problem::in_file(path.display(), message)
            })?;
        }
        document::write(&path, self)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn home_with(settings: &str) -> (tempfile::TempDir, Home) {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().into());
        fs::write(home.settings(), settings).unwrap();
        (folder, home)
    }

    #[test]
    fn every_field_has_a_default_and_a_stored_form() {
        let (_folder, home) = home_with("version = 1\n");
        assert_eq!(Settings::read(&home), Ok(Settings::default()));
        let forms = [
            (Server::ThisComputer, "this_computer"),
            (Server::At("https://a.example".into()), "https://a.example"),
        ];
        for (server, form) in forms {
            let settings = Settings { name: "Ada".into(), server: Some(server) };
            settings.write(&home).unwrap();
            let text = fs::read_to_string(home.settings()).unwrap();
            assert_eq!(text, format!("version = 1\nname = \"Ada\"\nserver = \"{form}\"\n"));
            assert_eq!(Settings::read(&home), Ok(settings));
        }
    }

    #[test]
    fn a_damaged_or_newer_file_is_reported_at_its_line_and_never_lost() {
        for (text, line) in [("version = 1\nname = 7", 2), ("version = 2\nname = \"Ada\"", 1)] {
            let (folder, home) = home_with(text);
            assert_eq!(Settings::read(&home).unwrap_err().line, Some(line));
            Settings::default().write(&home).unwrap();
            let aside = folder.path().join("settings.toml.unread");
            assert_eq!(fs::read_to_string(aside).unwrap(), text);
        }
    }
}
