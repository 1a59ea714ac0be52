//! `settings.toml`: a bad value costs only itself, and changes are written in the background.

use std::sync::{Arc, Mutex};

use toml::{Table, Value};

use super::toml_file::TomlFile;
use super::{Settings, Storage, Writer, bindings_format, toml_file};
use crate::content::{Problem, Problems, Source};

const FILE: &str = "settings.toml";

impl TomlFile for Settings {
    const VERSION: u32 = 1;
    const HEADER_COMMENT: &str = "# Eaglekeep's settings, which it reads when it opens; docs/options.md \
                           explains each.\n# A line that is left out takes its default.\n";
}

pub(crate) struct SettingsFile {
    writer: Writer,
    settings: Settings,
    /// This window's settings when it last read or wrote the file.
    stored: Arc<Mutex<Settings>>,
}

impl SettingsFile {
    /// Each bad value is reported and takes its default, and the rest are kept.
    pub fn open(writer: Writer, problems: &mut Problems) -> Self {
        let source =
            problems.ok_or_report(toml_file::read_text(&**writer.storage(), FILE)).flatten();
        let settings = source.map(|source| parse(&source, problems)).unwrap_or_default();
        Self { writer, stored: Arc::new(settings.clone().into()), settings }
    }

    pub fn get(&self) -> &Settings {
        &self.settings
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings == before {
            return;
        }
        let (settings, stored) = (self.settings.clone(), self.stored.clone());
        self.writer.write(FILE.into(), move |storage| {
            let mut stored = stored.lock().expect("the writer has not panicked");
            write_changes(storage, &stored, &settings)?;
            stored.clone_from(&settings);
            Ok(())
        });
    }

    /// Changes the stored settings at once, for a command that does not open the game.
    #[cfg(native)]
    pub fn change_now(
        storage: &dyn Storage,
        change: impl FnOnce(&mut Settings),
    ) -> Result<(), Problem> {
        let Some(source) = toml_file::read_text(storage, FILE)? else { return Ok(()) };
        let old = parse(&source, &mut Problems::default());
        let mut new = old.clone();
        change(&mut new);
        if new == old { Ok(()) } else { write_changes(storage, &old, &new) }
    }

    pub fn problem(&self, message: String) -> Problem {
        Problem::in_file(self.writer.storage().path_of(FILE), message)
    }
}

fn parse(source: &Source, problems: &mut Problems) -> Settings {
    if problems.ok_or_report(toml_file::check_version::<Settings>(source)).is_none() {
        return parse_known_fields(source);
    }
    let mut found = Problems::default();
    let source = source.without_bad_lines(&mut found);
    let settings: Settings = source.toml_reporting(&mut found).unwrap_or_default();
    bindings_format::report_unbound(&source, &settings.controls, &mut found);
    // The line that is shown with a problem could hold a password.
    for problem in found.listed() {
        problems.push(problem.clone().without_excerpt());
    }
    settings
}

/// Reads the known fields of a newer game's file, so that the player keeps their keys and options.
fn parse_known_fields(newer: &Source) -> Settings {
    let mut fields: Table = newer.text().parse().unwrap_or_default();
    fields.remove("version");
    let source = Source::new(newer.name(), &fields.to_string());
    source.toml_reporting(&mut Problems::default()).unwrap_or_default()
}

/// Writes only what differs between `old` and `new`, so that another window's changes stay.
/// A newer game's file is left alone, and one with a mistake in it is set aside first.
fn write_changes(storage: &dyn Storage, old: &Settings, new: &Settings) -> Result<(), Problem> {
    let Some(source) = toml_file::read_text(storage, FILE)? else {
        return toml_file::write(storage, FILE, new);
    };
    if toml_file::check_version::<Settings>(&source).is_err() {
        let message = "a newer Eaglekeep wrote it, so changes last only until this one closes";
        return Err(Problem::in_file(source.name(), message));
    }
    let mut problems = Problems::default();
    let in_file = parse(&source, &mut problems);
    if problems.first_error().is_some() {
        storage.set_aside(FILE)?;
    }
    let table_of = |settings| Table::try_from(settings).expect("settings hold only what TOML can");
    let mut merged = table_of(&in_file);
    apply_changes(&mut merged, &table_of(old), &table_of(new));
    let merged = parse(&Source::new(source.name(), &merged.to_string()), &mut problems);
    toml_file::write(storage, FILE, &merged)
}

fn apply_changes(target: &mut Table, before: &Table, after: &Table) {
    target.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, new) in after {
        match (target.get_mut(key), before.get(key), new) {
            (Some(Value::Table(target)), Some(Value::Table(old)), Value::Table(new)) => {
                apply_changes(target, old, new);
            }
            (_, old, _) if old != Some(new) => {
                target.insert(key.clone(), new.clone());
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::base::{Action, Difficulty, Direction, Key, KeyColumn, KeySlot, PadButton};
    use crate::content::tables::Within;
    use crate::profile::{Home, ServerSetting};

    fn opened(text: &str) -> (tempfile::TempDir, SettingsFile, Problems) {
        let (folder, mut problems) = (tempfile::tempdir().unwrap(), Problems::default());
        fs::write(folder.path().join("settings.toml"), text).unwrap();
        let file = SettingsFile::open(writer_in(&folder), &mut problems);
        (folder, file, problems)
    }

    fn lines_of(problems: &Problems) -> Vec<usize> {
        problems.listed().iter().filter_map(|problem| problem.line).collect()
    }

    fn writer_in(folder: &tempfile::TempDir) -> Writer {
        Writer::start(Home::at(folder.path().into()).open_storage())
    }

    #[test]
    fn two_windows_each_keep_their_own_changes() {
        let (folder, mut first, _) = opened("server = \"this_computer\"");
        let open = || SettingsFile::open(writer_in(&folder), &mut Problems::default());
        let mut second = open();
        let [sword, item] =
            [Action::Sword, Action::Item].map(|action| KeySlot(action, KeyColumn::Key));
        first.change(|settings| {
            settings.name = "Ada".into();
            settings.server = None;
            settings.controls.bind(sword, Some(Key::Char('j'))).unwrap();
        });
        first.writer.flush();
        second.change(|settings| {
            settings.reduced_flashing = true;
            settings.controls.bind(item, Some(Key::Char('k'))).unwrap();
        });
        second.writer.flush();
        let Settings { name, server, reduced_flashing, controls, .. } = open().settings;
        assert_eq!((&*name, server, reduced_flashing), ("Ada", None, true));
        assert_eq!(controls.get(sword), Some(Key::Char('j')));
        assert_eq!(controls.get(item), Some(Key::Char('k')));
    }

    #[test]
    fn a_missing_field_takes_its_default_and_changes_read_back() {
        let (folder, mut file, problems) = opened("");
        assert_eq!((file.get(), problems), (&Settings::default(), Problems::default()));
        for server in [ServerSetting::ThisComputer, ServerSetting::At("https://a.example".into())] {
            file.change(|settings| {
                settings.server = Some(server);
                settings.speed = Within::at(70);
                let sword = KeySlot(Action::Sword, KeyColumn::Key);
                settings.controls.bind(sword, Some(Key::Up)).unwrap();
                settings.controls.bind(KeySlot(Action::Item, KeyColumn::Pad), None).unwrap();
            });
            file.writer.flush();
            let text = fs::read_to_string(folder.path().join(FILE)).unwrap();
            assert_eq!(opened(&text).1.get(), file.get());
        }
    }

    #[test]
    fn each_bad_value_is_named_at_its_line_and_the_rest_are_kept() {
        let text = "speed = 900\ndifficulty = \"hard\"\nname = 7\nvolume = 1\nscale = 2\n[controls]\n\
                    sword = [\"c\", \"pad_x\"]\nitem = \"blue\"\nswrod = \"v\"";
        let (_folder, file, problems) = opened(text);
        assert_eq!(lines_of(&problems), [1, 3, 4, 8, 9], "{problems}");
        assert!(problems.to_string().contains("from 50 to 150"), "{problems}");
        let Settings { speed, difficulty, scale, controls, .. } = file.get();
        assert_eq!((speed.get(), *difficulty, scale.get()), (100, Difficulty::Hard, 2));
        assert_eq!(
            controls.get(KeySlot(Action::Sword, KeyColumn::Pad)),
            Some(Key::Pad(PadButton::X))
        );
        assert_eq!(controls.get(KeySlot(Action::Item, KeyColumn::Key)), Some(Key::Char('x')));
    }

    #[test]
    fn a_line_that_is_not_toml_costs_only_itself_and_no_password_is_repeated() {
        let (_folder, file, problems) = opened(
            "difficulty = hard\nscale = 2\nspeed = 80%\nbroker = amqp://u:secret@h\nname = \"Ada\"",
        );
        assert_eq!(lines_of(&problems), [1, 3, 4], "{problems}");
        assert_eq!((file.get().scale.get(), &*file.get().name), (2, "Ada"));
        let printed = problems.to_string();
        assert!(printed.contains("settings.toml:4:") && !printed.contains("secret"));
    }

    #[test]
    fn a_clash_typed_into_the_file_swaps_like_any_other() {
        let (_folder, file, _) = opened("[controls]\nsword = [\"x\", \"pad_a\"]");
        assert_eq!(
            file.get().controls.get(KeySlot(Action::Item, KeyColumn::Key)),
            Some(Key::Char('z'))
        );
    }

    #[test]
    fn keys_that_a_player_already_uses_win_over_the_dash_and_next_item_defaults() {
        let text =
            "[controls]\nsword = [\"c\", \"v\", \"pad_rb\"]\ninventory = [\"tab\", \"pad_lb\"]\n";
        // The second file also has a clash of its own.
        for text in [text.to_owned(), format!("{text}item = \"m\"")] {
            let (folder, mut file, problems) = opened(&text);
            assert_eq!(problems, Problems::default());
            let controls = file.get().controls;
            let keys = |action| {
                let keys = KeyColumn::ALL.map(|column| controls.get(KeySlot(action, column)));
                keys.iter().flatten().map(Key::to_string).collect::<Vec<_>>().join(" ")
            };
            assert_eq!(
                [Action::Sword, Action::Inventory, Action::Dash, Action::NextItem].map(keys),
                ["c v pad_rb", "tab pad_lb", "b pad_x", "f pad_rt"]
            );
            file.change(|settings| settings.name = "Ada".into());
            file.writer.flush();
            let stored = fs::read_to_string(folder.path().join(FILE)).unwrap();
            assert_eq!(opened(&stored).1.get().controls, controls);
        }
    }

    #[test]
    fn a_lone_key_changes_only_itself_and_one_that_is_taken_is_reported() {
        let (_folder, file, problems) =
            opened("[controls]\ntank_fire = \"k\"\nmove_up = \"pad_rt\"\nitem = [\"x\", \"z\"]");
        let held =
            |action| KeyColumn::ALL.map(|column| file.get().controls.get(KeySlot(action, column)));
        let pad = |button| Some(Key::Pad(button));
        assert_eq!(held(Action::Fire), [Some(Key::Char('k')), None, pad(PadButton::A)]);
        let up = held(Action::Move(Direction::Up));
        assert_eq!(up[1..], [Some(Key::Char('w')), pad(PadButton::Rt)]);
        let [problem] = problems.listed() else { panic!("{problems}") };
        assert!(problem.line == Some(4) && problem.message.contains("sword"), "{problem}");
    }

    #[test]
    fn a_newer_file_gives_the_fields_that_this_game_knows() {
        let text = "version = 2\nrumble = true\nreduced_flashing = true\n[controls]\nsword = \"c\"";
        let (_folder, file, problems) = opened(text);
        assert!(problems.listed().len() == 1 && file.get().reduced_flashing, "{problems}");
        assert_eq!(
            file.get().controls.get(KeySlot(Action::Sword, KeyColumn::Key)),
            Some(Key::Char('c'))
        );
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
        for (text, kept_as) in
            [("name = ", "settings.toml.damaged-1"), ("version = 2", "settings.toml")]
        {
            let (folder, mut file, problems) = opened(text);
            assert_eq!(problems.first_error().unwrap().line, Some(1));
            file.change(|settings| settings.name = "Ada".into());
            file.writer.flush();
            let mut errors = Problems::default();
            file.writer.take_errors(&mut errors);
            assert_eq!(errors.listed().is_empty(), kept_as != "settings.toml");
            assert_eq!(fs::read_to_string(folder.path().join(kept_as)).unwrap(), text);
        }
    }
}
