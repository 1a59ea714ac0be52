//! `settings.toml`: read leniently, and written off the frame's path.

use std::path::{Path, PathBuf};

use super::document::{self, Document};
use super::{Errand, Home, Settings, key_table};
use crate::content::{Problem, Problems, Source};

impl Document for Settings {
    const VERSION: u32 = 1;
    const PREFACE: &str = "# Eaglekeep's settings. Edit them while the game is closed; docs/options.md \
                           explains each.\n# A line that is left out takes its default.\n";
}

pub(crate) struct SettingsFile {
    path: PathBuf,
    settings: Settings,
    writing: Errand<Result<(), Problem>>,
    is_unwritten: bool,
}

impl SettingsFile {
    /// Each bad value is reported and takes its default, and the rest are kept.
    pub fn open(home: &Home, problems: &mut Problems) -> Self {
        let path = home.settings();
        Self {
            settings: read(&path, problems),
            path,
            writing: Errand::default(),
            is_unwritten: false,
        }
    }

    pub fn get(&self) -> &Settings {
        &self.settings
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.store();
        }
    }

    fn store(&mut self) {
        let (settings, path) = (self.settings.clone(), self.path.clone());
        self.is_unwritten = true;
        self.writing.then(move || write(&settings, &path));
    }

    /// Says why the last change could not be stored, once.
    pub fn poll(&mut self, troubles: &mut Problems) {
        if let Some(result) = self.writing.poll() {
            self.is_unwritten = troubles.note(result).is_none();
        }
    }

    /// Blocks until the last change is on disk, or has failed a last time.
    pub fn flush(&mut self, troubles: &mut Problems) {
        if self.is_unwritten {
            self.store();
            self.writing.wait().and_then(|result| troubles.note(result));
        }
    }

    pub fn problem(&self, message: String) -> Problem {
        Problem::in_file(self.path.display(), message)
    }

    pub fn is_busy(&self) -> bool {
        self.writing.is_out()
    }
}

impl Drop for SettingsFile {
    fn drop(&mut self) {
        self.writing.wait();
    }
}

fn read(path: &Path, problems: &mut Problems) -> Settings {
    let Some(source) = path.exists().then(|| problems.note(document::text_of(path))).flatten()
    else {
        return Settings::default();
    };
    if problems.note(document::check_version::<Settings>(&source)).is_none() {
        return as_far_as_understood(&source);
    }
    let mut faults = Problems::default();
    let source = source.without_bad_lines(&mut faults);
    let settings: Settings = source.toml_reporting(&mut faults).unwrap_or_default();
    key_table::report_unbound(&source, &settings.controls, &mut faults);
    // The line that is shown with a problem could hold a password.
    faults.listed().iter().for_each(|fault| problems.push(fault.clone().without_excerpt()));
    settings
}

/// Going back to an older game must not cost a player his keys, or bring the flashing back.
fn as_far_as_understood(newer: &Source) -> Settings {
    let mut fields: toml::Table = newer.text().parse().unwrap_or_default();
    fields.remove("version");
    let source = Source::new(newer.name(), &fields.to_string());
    source.toml_reporting(&mut Problems::default()).unwrap_or_default()
}

/// A newer game's file is left alone, and one with a mistake in it is set aside first.
fn write(settings: &Settings, path: &Path) -> Result<(), Problem> {
    if document::is_newer::<Settings>(path) {
        let message = "a newer Eaglekeep wrote it, so changes last only until this one closes";
        return Err(Problem::in_file(path.display(), message));
    }
    if Problems::gather(|problems| Some(read(path, problems))).is_err() {
        document::set_aside(path)?;
    }
    document::write(path, settings)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::base::{Action, Column, Difficulty, Direction, Key, PadButton, Slot};
    use crate::content::tables::bounded::Within;
    use crate::profile::Server;

    fn opened(text: &str) -> (tempfile::TempDir, SettingsFile, Problems) {
        let (folder, mut problems) = (tempfile::tempdir().unwrap(), Problems::default());
        fs::write(folder.path().join("settings.toml"), text).unwrap();
        let file = SettingsFile::open(&Home::at(folder.path().into()), &mut problems);
        (folder, file, problems)
    }

    #[test]
    fn a_missing_field_takes_its_default_and_changes_read_back() {
        let (_folder, mut file, problems) = opened("");
        assert_eq!((file.get(), problems), (&Settings::default(), Problems::default()));
        for server in [Server::ThisComputer, Server::At("https://a.example".into())] {
            file.change(|settings| {
                (settings.server, settings.speed) = (Some(server), Within::at(70));
                let sword = Slot(Action::Sword, Column::Key);
                settings.controls.bind(sword, Some(Key::Up)).unwrap();
                settings.controls.bind(Slot(Action::Item, Column::Pad), None).unwrap();
            });
            file.writing.wait().unwrap().unwrap();
            assert_eq!(opened(&fs::read_to_string(&file.path).unwrap()).1.get(), file.get());
        }
    }

    #[test]
    fn each_bad_value_is_named_at_its_line_and_the_rest_are_kept() {
        let text = "speed = 900\ndifficulty = \"hard\"\nname = 7\nvolume = 1\nscale = 2\n[controls]\n\
                    sword = [\"c\", \"pad_x\"]\nitem = \"blue\"\nswrod = \"v\"";
        let (_folder, file, problems) = opened(text);
        let lines = problems.listed().iter().filter_map(|problem| problem.line);
        assert_eq!(Vec::from_iter(lines), [1, 3, 4, 8, 9], "{problems}");
        assert!(problems.to_string().contains("from 50 to 150"), "{problems}");
        let Settings { speed, difficulty, scale, controls, .. } = file.get();
        assert_eq!((speed.get(), *difficulty, scale.get()), (100, Difficulty::Hard, 2));
        assert_eq!(controls.get(Slot(Action::Sword, Column::Pad)), Some(Key::Pad(PadButton::X)));
        assert_eq!(controls.get(Slot(Action::Item, Column::Key)), Some(Key::Char('x')));
    }

    #[test]
    fn a_line_that_is_not_toml_costs_only_itself_and_no_password_is_repeated() {
        let (_folder, file, problems) = opened(
            "difficulty = hard\nscale = 2\nspeed = 80%\nbroker = amqp://u:secret@h\nname = \"Ada\"",
        );
        assert_eq!(
            Vec::from_iter(problems.listed().iter().filter_map(|problem| problem.line)),
            [1, 3, 4],
            "{problems}"
        );
        assert_eq!((file.get().scale.get(), &*file.get().name), (2, "Ada"));
        assert!(
            problems.to_string().contains("settings.toml:4:")
                && !problems.to_string().contains("secret")
        );
    }

    #[test]
    fn a_clash_typed_into_the_file_swaps_like_any_other() {
        let (_folder, file, _) = opened("[controls]\nsword = [\"x\", \"pad_a\"]");
        assert_eq!(file.get().controls.get(Slot(Action::Item, Column::Key)), Some(Key::Char('z')));
    }

    #[test]
    fn a_lone_key_changes_only_itself_and_one_that_cannot_be_had_is_named() {
        let (_folder, file, problems) =
            opened("[controls]\ntank_fire = \"k\"\nmove_up = \"pad_rt\"\nitem = [\"x\", \"z\"]");
        let held = |action| Column::ALL.map(|column| file.get().controls.get(Slot(action, column)));
        let pad = |button| Some(Key::Pad(button));
        assert_eq!(held(Action::Fire), [Some(Key::Char('k')), None, pad(PadButton::A)]);
        assert_eq!(
            held(Action::Move(Direction::Up))[1..],
            [Some(Key::Char('w')), pad(PadButton::Rt)]
        );
        let [problem] = problems.listed() else { panic!("{problems}") };
        assert!(problem.line == Some(4) && problem.message.contains("sword"), "{problem}");
    }

    #[test]
    fn a_newer_file_gives_the_fields_that_this_game_knows() {
        let (_folder, file, problems) = opened(
            "version = 2\nrumble = true\nreduced_flashing = true\n[controls]\nsword = \"c\"",
        );
        assert!(problems.listed().len() == 1 && file.get().reduced_flashing, "{problems}");
        assert_eq!(file.get().controls.get(Slot(Action::Sword, Column::Key)), Some(Key::Char('c')));
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
        for (text, kept_as) in
            [("name = ", "settings.toml.damaged-1"), ("version = 2", "settings.toml")]
        {
            let (folder, mut file, problems) = opened(text);
            assert_eq!(problems.first_error().unwrap().line, Some(1));
            file.change(|settings| settings.name = "Ada".into());
            assert_eq!(file.writing.wait().unwrap().is_ok(), kept_as != "settings.toml");
            assert_eq!(fs::read_to_string(folder.path().join(kept_as)).unwrap(), text);
        }
    }
}
