use super::Failure;

#[derive(clap::Args)]
pub(super) struct Args {}

impl Args {
    pub fn execute(self) -> Result<(), Failure> {
        Err(Failure::Usage("this command is not built yet"))
    }
}
