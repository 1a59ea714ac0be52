//! Opens what the player drops on the game or picks from a list: a pack or a wave file.

use super::menus::LoadErrorWorld;
use super::{Context, Transition};
use crate::content::art::Atlas;
use crate::content::{FileOverrides, Manifest, Pack, Problems, Soundtrack};

impl Context {
    /// Makes every later run play on a pack, with its art and sound.
    pub(super) fn use_pack(&mut self, pack: Pack) -> Result<(), Problems> {
        Problems::collect_from(|problems| Manifest::load(&pack, problems))?;
        self.new_media = Some((Atlas::load(&pack)?, Soundtrack::load(&pack)?));
        self.profile.scores.use_pack(&pack);
        self.launcher.overrides = FileOverrides::default();
        self.launcher.pack = pack;
        self.has_new_files = true;
        Ok(())
    }

    /// Uses a pack, and goes to the title menu.
    pub(super) fn open_pack(&mut self, pack: Pack) -> Transition {
        match self.use_pack(pack) {
            Ok(()) => self.go_to_title(),
            Err(problems) => Transition::push(LoadErrorWorld::new(&problems)),
        }
    }

    /// Starts survival on a wave file, and gives any warnings about it.
    #[cfg(feature = "interactive")]
    pub(super) fn open_waves(
        &mut self,
        path: &std::path::Path,
    ) -> Result<(Transition, Problems), Problems> {
        use super::RunRequest;
        use crate::base::Mode;
        use crate::content::ContentPath;

        self.launcher.board_difficulty = None;
        let request =
            RunRequest { waves: Some(ContentPath::OnDisk(path.into())), ..Mode::Survival.into() };
        let (run, warnings) = self.launcher.launch(request, self.profile.settings())?;
        self.is_command_line_run = false;
        // The file stays in the survival menu, and is reloaded when it is saved.
        self.launcher.overrides.waves.clone_from(&run.content.overrides.waves);
        self.has_new_files = true;
        Ok((self.start_or_ask(run, None), warnings))
    }
}
