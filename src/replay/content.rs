//! Everything that the rules of one mode read, loaded and checked together.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::adventure::data::{AdventureData, Waves};
use crate::arcade::gauntlet::data::GauntletData;
use crate::arcade::maze::data::MazeData;
use crate::arcade::tanks::data::TanksData;
use crate::base::{Mode, Setup};
use crate::content::{FileOverrides, Pack, Problems};

#[derive(Clone, Debug)]
pub(crate) enum GameData {
    Adventure(AdventureData),
    Gauntlet(Arc<GauntletData>),
    Maze(Arc<MazeData>),
    Tanks(Arc<TanksData>),
}

/// The validated tables, maps and waves of one mode. Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Content {
    pub(crate) mode: Mode,
    /// The mode's latest rules version, unless this content came from a replay.
    pub(crate) rules_version: u32,
    pub(crate) data: GameData,
    /// The wave file's name without its extension, or the title of a pack with dungeons of its own.
    pub(crate) title: Option<String>,
    /// The files that replaced the pack's files. They are needed to reload the content.
    pub(crate) overrides: FileOverrides,
}

fn has_own_rooms(pack: &Pack) -> bool {
    pack.manifest().dungeons.is_some() || !pack.own_files("maps/dungeon").is_empty()
}

impl Content {
    /// Loads what `mode` needs from a pack, or reports everything that is wrong with it.
    pub fn load(pack: &Pack, mode: Mode) -> Result<Self, Problems> {
        Self::load_with_overrides(pack, mode, &FileOverrides::default()).map(|(content, _)| content)
    }

    /// The mode with each of the pack's wave files, the default first. A broken one is left out.
    pub(crate) fn of_each_wave_file(pack: &Pack, mode: Mode) -> impl Iterator<Item = Self> {
        let mut wave_files = vec![None];
        if mode.info().has_waves {
            let others = pack.by_stem(Waves::FOLDER, |path| path.stem() != Waves::DEFAULT);
            wave_files.extend(others.into_values().map(Some));
        }
        wave_files.into_iter().filter_map(move |waves| {
            let overrides = FileOverrides { waves, room: None };
            Some(Self::load_with_overrides(pack, mode, &overrides).ok()?.0)
        })
    }

    /// The content and any warnings about it.
    pub(crate) fn load_with_overrides(
        pack: &Pack,
        mode: Mode,
        overrides: &FileOverrides,
    ) -> Result<(Self, Problems), Problems> {
        Problems::collect_from(|problems| {
            let mut title = None;
            let data = match mode {
                Mode::Dungeon | Mode::Dark => {
                    title = pack.manifest().title.filter(|_| has_own_rooms(pack));
                    GameData::Adventure(AdventureData::load_dungeon(pack, overrides, problems)?)
                }
                Mode::Survival => {
                    let (data, name) = AdventureData::load_survival(pack, overrides, problems)?;
                    title = Some(name);
                    GameData::Adventure(data)
                }
                Mode::Depths => GameData::Adventure(AdventureData::load_depths(pack, problems)?),
                Mode::Gauntlet => GameData::Gauntlet(GauntletData::load(pack, problems)?.into()),
                Mode::Maze => GameData::Maze(MazeData::load(pack, overrides, problems)?.into()),
                Mode::Tanks => GameData::Tanks(TanksData::load(pack, problems)?.into()),
            };
            let rules_version = mode.rules_version();
            Some(Self { mode, rules_version, data, title, overrides: overrides.clone() })
        })
    }

    pub(crate) fn adventure(&self) -> Option<&AdventureData> {
        if let GameData::Adventure(adventure) = &self.data { Some(adventure) } else { None }
    }

    pub(crate) fn waves(&self) -> Option<&Waves> {
        self.adventure()?.waves()
    }

    /// The title that the wave file gives itself, or else the name of that file or of the pack.
    pub(crate) fn display_title(&self) -> Option<&str> {
        self.waves().and_then(|waves| waves.settings.title.as_deref()).or(self.title.as_deref())
    }

    /// A contest's wave file decides the seed and the difficulty of every run but a daily challenge.
    pub(crate) fn with_contest_terms(&self, setup: Setup) -> Setup {
        let Some(Waves { settings, .. }) = self.waves().filter(|_| setup.daily.is_none()) else {
            return setup;
        };
        let (seed, difficulty) =
            (settings.seed.unwrap_or(setup.seed), settings.difficulty.unwrap_or(setup.difficulty));
        Setup { seed, difficulty, ..setup }
    }

    /// The canonical text of each file. A pack of these files loads to the same content.
    pub(crate) fn canonical(&self) -> BTreeMap<String, String> {
        match &self.data {
            GameData::Adventure(data) => data.canonical(),
            GameData::Gauntlet(data) => data.canonical(),
            GameData::Maze(data) => data.canonical(),
            GameData::Tanks(data) => data.canonical(),
        }
    }
}
