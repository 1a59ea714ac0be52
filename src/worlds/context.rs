//! What every world may use.

use super::{Launcher, Profile, Session};
use crate::base::Input;
use crate::content::art::Atlas;
use crate::content::{Problem, Soundtrack};
use crate::profile::{KeyRing, PlayerKey};
use crate::render::Cue;

pub(crate) struct Context {
    pub profile: Profile,
    pub launcher: Launcher,
    /// Whether the first debug key of a ranked run needs a second press. A key script needs none.
    pub confirms_debug_keys: bool,
    /// Text that the player has copied, for the platform to put on the clipboard.
    pub copied_text: Option<String>,
    /// The latest run. It stays after the player leaves it, to be reported and recorded.
    pub(super) session: Option<Session>,
    /// Whether the command line started the present run, so that it has no menu to go back to.
    pub(super) is_command_line_run: bool,
    /// The sounds to play for this tick.
    pub(super) cues: Vec<Cue>,
    /// The art and sound of a pack that has just been chosen, for the agent to take.
    pub(super) new_media: Option<(Atlas, Soundtrack)>,
    /// Whether the launcher has been given a pack or a wave file that is not being watched yet.
    pub(super) has_new_files: bool,
}

const NO_SESSION: &str = "a run's worlds are on the stack only while there is a run";

impl Context {
    pub(super) fn new(profile: Profile, launcher: Launcher) -> Self {
        Self {
            profile,
            launcher,
            confirms_debug_keys: false,
            copied_text: None,
            session: None,
            is_command_line_run: false,
            cues: Vec::new(),
            new_media: None,
            has_new_files: false,
        }
    }

    /// Plays new runs with the stored key, which is made on first use. If it cannot be read or
    /// stored, the player is told and stays a guest.
    pub fn play_with_stored_key(&mut self) {
        if let Some(keys) = self.profile.read_or_create_keys() {
            self.play_with(keys);
        }
    }

    /// Plays new runs with these keys, without storing them.
    pub fn play_with(&mut self, keys: KeyRing) {
        self.launcher.setup.player = Some(keys.key.id());
        self.profile.scores.set_keys(keys);
    }

    /// Stores a key from a recovery code, and plays new runs with it.
    pub fn use_key(&mut self, key: PlayerKey) -> Result<(), Problem> {
        self.profile.use_key(key)?;
        self.launcher.setup.player = self.profile.key().map(PlayerKey::id);
        Ok(())
    }

    pub(super) fn session(&self) -> &Session {
        self.session.as_ref().expect(NO_SESSION)
    }

    pub(super) fn session_mut(&mut self) -> &mut Session {
        self.session.as_mut().expect(NO_SESSION)
    }

    pub(super) fn play_sound(&mut self, cue: Cue) {
        cue.play(&mut self.cues);
    }

    /// Plays one tick with the player's input and the next queued order.
    pub(super) fn play_tick(&mut self, input: Input) {
        self.session.as_mut().expect(NO_SESSION).play(input, &mut self.cues);
    }

    /// Plays one tick with exactly this input.
    pub(super) fn step(&mut self, input: Input) {
        self.session.as_mut().expect(NO_SESSION).step(input, &mut self.cues);
    }

    /// Blocks until all background work is done.
    #[cfg(native)]
    pub(super) fn wait_until_idle(&mut self) {
        self.profile.wait_until_idle();
        if let Some(session) = &mut self.session {
            session.wait_until_loaded();
        }
    }

    /// Saves the latest run if a save is due, and keeps its score if it is over.
    pub(super) fn save(&mut self, is_leaving: bool) {
        if let Some(session) = &mut self.session {
            session.save(&mut self.profile, is_leaving);
        }
    }
}
