//! What the command line and the desktop ask of the agent, and the browser does not.

use super::{GameStateAgent, top_mut};
use crate::base::{Daily, DailySource, Mode, UnixTime, WorldId};
use crate::content::{KeyScript, Problem, Problems, ScriptStep};
use crate::online::leaderboard::outbox::Pending;
use crate::replay::Replay;
use crate::worlds::hot_reload::HotReload;
use crate::worlds::play::PausedWorld;
use crate::worlds::{OnlineStatus, ScoreTable, Session, Transition};

impl GameStateAgent {
    /// From now on, saving a file that was loaded from disk reloads it.
    pub fn watch_files(&mut self) -> notify::Result<()> {
        self.hot_reload = Some(HotReload::new(&self.ctx.launcher)?);
        Ok(())
    }

    /// Starts a mode without its menus, and gives any warnings about its files.
    pub fn launch(&mut self, mode: Mode) -> Result<Problems, Problems> {
        let launcher = &mut self.ctx.launcher;
        launcher.room_mode = Some(mode);
        let (run, warnings) = launcher.launch(mode.into(), self.ctx.profile.settings())?;
        // Such a mode remembers its own level, which would be a custom start in another mode.
        if mode.info().has_level_boards {
            launcher.setup.level = None;
        }
        self.ctx.is_command_line_run = true;
        let transition = self.ctx.start_or_ask(run, None);
        self.apply(transition);
        Ok(warnings)
    }

    /// Opens a pack, a replay or a wave file that was dropped on the window.
    #[cfg(feature = "interactive")]
    pub fn open_dropped(&mut self, path: &std::path::Path) {
        use crate::content::Pack;

        self.lose_focus();
        let is_replay = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("replay"));
        let opened = if path.is_dir() || Pack::is_zip_file(path) {
            self.open_pack(path)
        } else if is_replay {
            Replay::read(path).map(|replay| self.watch_replay(replay))
        } else {
            self.play_waves(path).map(|warnings| eprint!("{warnings}"))
        };
        if let Err(problems) = opened {
            self.toasts.show_error(&problems);
        }
    }

    /// Starts today's challenge without any menus. It is the server's, if there is a server.
    pub fn launch_daily(&mut self, mode: Mode) -> Result<(), Problems> {
        let today = UnixTime::now().date();
        let mut daily = Daily { date: today, source: DailySource::Local };
        let (mut seed, mut board) = (Daily::local_seed(mode, today), None);
        if self.ctx.profile.scores.server().is_some() {
            let pending = self.ctx.profile.scores.request(async |client| client.daily(None).await);
            let challenges = self.wait_for("daily", &pending)?;
            let challenge = challenges.into_iter().find(|it| it.mode == mode).ok_or_else(|| {
                Problem::in_file("daily", format!("the server has no challenge for {mode}"))
            })?;
            daily = Daily { date: challenge.date, source: DailySource::Server };
            (seed, board) = (challenge.seed, Some(challenge.board));
        }
        let settings = self.ctx.profile.settings();
        let run = self.ctx.launcher.daily(mode, daily, seed, board.as_deref(), settings)?;
        self.ctx.is_command_line_run = true;
        let transition = self.ctx.start_or_ask(run, None);
        self.apply(transition);
        Ok(())
    }

    /// Starts a run on one of the server's boards, without any menus. The board must be of `mode`,
    /// if that is given.
    pub fn launch_board(&mut self, id: &str, mode: Option<Mode>) -> Result<(), Problems> {
        let pending = self.ctx.fetch_board(id.into());
        let board = self.wait_for("board", &pending)?;
        let own = board.content.mode;
        if mode.is_some_and(|mode| mode != own) {
            let message = format!("this is a board of {own}; choose that mode to play it");
            return Err(Problem::in_file("board", message).into());
        }
        self.ctx.is_command_line_run = true;
        let transition = self.ctx.play_board(board)?;
        self.apply(transition);
        Ok(())
    }

    fn wait_for<T>(&mut self, flag: &str, pending: &Pending<T>) -> Result<T, Problem> {
        self.ctx.wait_until_idle();
        let answer = pending.take().expect("an idle game has no request that is still running");
        answer.map_err(|reason| Problem::in_file(flag, reason))
    }

    /// Starts a race without any menus.
    pub fn launch_race(&mut self, replay: Replay, name: &str) -> Result<(), Problems> {
        self.ctx.is_command_line_run = true;
        let transition = self.ctx.try_race(replay, name)?;
        self.apply(transition);
        Ok(())
    }

    /// Presses a script's keys, until it ends, the game quits or `is_done`.
    pub fn play_key_script(&mut self, script: &KeyScript, mut is_done: impl FnMut(&Self) -> bool) {
        if let Some(session) = &mut self.ctx.session {
            session.wait_until_loaded();
        }
        for step in script.steps() {
            let (keys, ticks, click) = match &step {
                ScriptStep::Hold(keys, ticks) => (&keys[..], *ticks, None),
                &ScriptStep::Click(x, y) => (&[][..], 1, Some((x, y))),
            };
            self.controls.release_unless(|key| keys.contains(&key));
            for &key in keys {
                self.controls.press_and_type(key);
            }
            if let Some(pixel) = click {
                self.controls.click(pixel);
            }
            for _ in 0..ticks {
                if self.wants_to_quit || is_done(self) {
                    return;
                }
                self.tick();
                // A script cannot watch the screen, so each tick waits for storage and the server.
                self.ctx.wait_until_idle();
            }
        }
    }

    /// Saves the run, and waits until the player's files are written.
    #[cfg(feature = "interactive")]
    pub fn close(&mut self) {
        self.ctx.save(true);
        self.ctx.profile.flush();
        eprint!("{}", self.ctx.profile.take_problems());
    }

    pub fn score_table(&self) -> Option<ScoreTable> {
        self.world().score_table(&self.ctx)
    }

    pub fn online_status(&self) -> Option<OnlineStatus> {
        self.world().online_status()
    }

    pub(super) fn reload_changed_files(&mut self) {
        let id = self.world_id();
        if std::mem::take(&mut self.ctx.has_new_files) && self.hot_reload.is_some() {
            self.hot_reload = HotReload::new(&self.ctx.launcher).ok();
        }
        let Some(hot_reload) = &mut self.hot_reload else { return };
        let session =
            self.ctx.session.as_ref().filter(|session| id.is_in_run() && session.can_reload());
        let run = session.map(|session| &session.run);
        let Some(reloaded) = hot_reload.poll(&self.ctx.launcher, run) else { return };
        if let Some((atlas, soundtrack)) = reloaded.media {
            self.atlas = atlas.into();
            self.new_soundtrack = Some(soundtrack);
        }
        top_mut(&mut self.stack).on_files_changed(&self.ctx);
        if let Some(run) = reloaded.run {
            self.ctx.save(true);
            let session = Session::new(run, &mut self.ctx.cues);
            let mut stack = self.ctx.stack_for(session);
            if id == WorldId::Paused {
                stack.push(Box::new(PausedWorld::new(&self.ctx)));
            }
            self.apply(Transition::ReplaceAll(stack));
            self.toasts.show_message("Reloaded");
        }
    }
}
