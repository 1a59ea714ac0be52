//! The names of the game's screens.

/// A screen. Its name in snake case is the `world` of a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
#[cfg_attr(web, expect(dead_code, reason = "the browser has no online tanks"))]
pub(crate) enum WorldId {
    Menu,
    SurvivalMenu,
    DepthsMenu,
    DailyMenu,
    PackMenu,
    Codex,
    Arcade,
    MazeStart,
    TanksMenu,
    Options,
    Continue,
    Loading,
    NameEntry,
    HighScores,
    ScoresMenu,
    Replay,
    Demo,
    Notice,
    Question,

    Playing,
    Dark,
    Survival,
    Depths,
    Gauntlet,
    Maze,
    Tanks,
    Paused,
    JumpMap,
    GameOver,
    Win,

    TanksOnline,
    TanksAi,
    TanksConnecting,
    TanksLeaving,
    TanksResult,
    TanksFailure,
}

impl WorldId {
    pub fn after_run(has_won: bool) -> Self {
        if has_won { Self::Win } else { Self::GameOver }
    }

    /// Whether a mode is played in it.
    pub fn is_play(self) -> bool {
        <super::Mode as strum::IntoEnumIterator>::iter().any(|mode| mode.info().world == self)
    }

    /// Whether it shows the player's present run.
    pub fn is_in_run(self) -> bool {
        self.is_play() || matches!(self, Self::Paused | Self::JumpMap | Self::GameOver | Self::Win)
    }
}
