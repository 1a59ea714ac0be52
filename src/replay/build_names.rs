//! Checks the kit and the relics that a setup names. The rules ignore a name that they do not know.

use super::Content;
use crate::adventure::data::{Kit, RelicTable};
use crate::base::Setup;
use crate::content::{Problem, quoted, same_name, suggest};

/// Spells the names as the content does. The default kit and a repeated relic are left out, so that
/// one start has one setup.
pub(super) fn normalized(content: &Content, setup: Setup) -> Result<Setup, Problem> {
    let table = content.adventure().map(|data| &data.tables.relics);
    let mut kit = None;
    if let Some(typed) = &setup.kit {
        kit = find_kit(table, typed).map_err(|message| Problem::in_file("kit", message))?;
    }
    let mut relics = Vec::new();
    for typed in &setup.relics {
        let name =
            find_relic(table, typed).map_err(|message| Problem::in_file("relic", message))?;
        if !relics.contains(&name) {
            relics.push(name);
        }
    }
    Ok(Setup { kit, relics, ..setup })
}

/// Drops the names that the content does not have, for a run that must begin anyway.
pub(super) fn without_unknown(content: &Content, setup: Setup) -> Setup {
    let table = content.adventure().map(|data| &data.tables.relics);
    let kit = setup.kit.as_ref().and_then(|typed| find_kit(table, typed).ok()?);
    let relics = setup.relics.iter().filter_map(|typed| find_relic(table, typed).ok()).collect();
    Setup { kit, relics, ..setup }
}

/// Gives `None` for the default kit.
fn find_kit(table: Option<&RelicTable>, typed: &str) -> Result<Option<String>, String> {
    let names = table.into_iter().flat_map(|table| table.kits.keys()).map(String::as_str);
    if same_name(typed, Kit::DEFAULT) {
        return Ok(None);
    }
    // A pack may have two names that differ only by an underscore.
    let exact = names.clone().find(|&name| name == typed);
    match exact.or(names.clone().find(|name| same_name(typed, name))) {
        Some(name) => Ok(Some(name.into())),
        None => Err(unknown(typed, "a kit", names)),
    }
}

fn find_relic(table: Option<&RelicTable>, typed: &str) -> Result<String, String> {
    let names = table.into_iter().flat_map(RelicTable::offerable).map(|(_, name, _)| name);
    let found = names.clone().find(|name| same_name(typed, name));
    found.map(String::from).ok_or_else(|| unknown(typed, "a relic", names))
}

fn unknown<'a>(typed: &str, what: &str, names: impl Iterator<Item = &'a str> + Clone) -> String {
    if names.clone().next().is_none() {
        return format!("\"{}\" is not {what}; this game has none, so leave it out", quoted(typed));
    }
    suggest(typed, what, names)
}

#[cfg(test)]
mod tests {
    use crate::base::{Mode, Setup};
    use crate::content::Pack;
    use crate::replay::{Content, Replay, Run};

    fn start(mode: Mode, kit: &str, relics: &[&str]) -> Result<Run, String> {
        let relics = relics.iter().map(|&name| name.into()).collect();
        let setup = Setup { kit: Some(kit.into()), relics, ..Setup::default() };
        let content = Content::load(&Pack::built_in(), mode).unwrap();
        Run::start(&content, setup).map_err(|problems| problems.to_string())
    }

    #[test]
    fn names_are_stored_in_one_spelling_and_only_a_relic_unranks_the_run() {
        let archer = start(Mode::Survival, "ARCHER", &[]).unwrap();
        assert_eq!((archer.setup.kit.as_deref(), archer.report().ranked), (Some("archer"), true));
        let run = start(Mode::Survival, "Knight", &["Long Blade", "whirlwind", "long-blade"]);
        let run = run.unwrap();
        assert_eq!((&run.setup.kit, run.report().ranked), (&None, false));
        assert_eq!(run.setup.relics, ["long_blade", "whirlwind"]);
        assert_eq!(run.report().hero.unwrap().relics.unwrap(), run.setup.relics);
        assert_eq!(run.report().kit.as_deref(), Some("knight"));
    }

    #[test]
    fn an_unknown_name_is_refused_with_a_suggestion() {
        for (mode, kit, relics, fix) in [
            (Mode::Survival, "archr", &[][..], "did you mean archer?"),
            (Mode::Survival, "knight", &["whirlwnd"], "did you mean whirlwind?"),
            (Mode::Dungeon, "archer", &[], "this game has none"),
            (Mode::Maze, "knight", &["whirlwind"], "this game has none"),
        ] {
            let error = start(mode, kit, relics).unwrap_err();
            assert!(error.contains(fix), "{error}");
        }
    }

    #[test]
    fn a_replay_with_an_unknown_kit_does_not_load() {
        let mut run = start(Mode::Survival, "archer", &[]).unwrap();
        run.setup.kit = Some("archr".into());
        let error = Replay::from_bytes(&run.replay().to_bytes()).unwrap_err().to_string();
        assert!(error.contains("did you mean archer?"), "{error}");
    }
}
