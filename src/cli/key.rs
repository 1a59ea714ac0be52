//! `eaglekeep key`: shows the player's key, or moves one from another computer.

use std::fmt;

use serde::Serialize;

use super::CliError;
use super::output::Output;
use crate::base::PlayerId;
use crate::content::Problem;
use crate::profile::{Home, KeyRing, PlayerKey};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Also print the recovery code. Whoever has it can post scores as you
    #[arg(long)]
    show_code: bool,
    /// Play with the key of this recovery code from now on
    #[arg(long, value_name = "CODE")]
    restore: Option<String>,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct KeyReport {
    key: PlayerId,
    #[serde(skip_serializing_if = "Option::is_none")]
    recovery_code: Option<String>,
}

impl Args {
    pub fn execute(self) -> Result<(), CliError> {
        let storage = Home::locate().open_storage();
        let KeyRing { key, .. } = match &self.restore {
            Some(code) => {
                let key = PlayerKey::from_recovery_code(code);
                KeyRing::restore(
                    &*storage,
                    key.map_err(|error| Problem::in_file("--restore", error))?,
                )?
            }
            None => KeyRing::read_or_create(&*storage)?,
        };
        let recovery_code = self.show_code.then(|| key.recovery_code());
        self.output.print(&KeyReport { key: key.id(), recovery_code })
    }
}

impl fmt::Display for KeyReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "key            {}", self.key)?;
        if let Some(code) = &self.recovery_code {
            writeln!(f, "recovery code  {code}")?;
        }
        Ok(())
    }
}
