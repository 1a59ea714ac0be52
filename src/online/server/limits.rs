//! How much a server puts up with. Each limit is a flag of `eaglekeep serve`.

use std::num::NonZeroUsize;

#[derive(Clone, Copy, Debug, clap::Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct Limits {
    /// The largest replay that may be posted, in kilobytes
    #[arg(long, value_name = "KB", default_value_t = Self::default().max_upload)]
    pub max_upload: u32,
    /// The most simulation that one replay may cost, in millions of units
    #[arg(long, value_name = "MILLIONS", default_value_t = Self::default().max_work)]
    pub max_work: u32,
    /// The most boards for wave files that the server does not have
    #[arg(long, value_name = "N", default_value_t = Self::default().max_boards)]
    pub max_boards: u32,
    /// How often one client may post; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = Self::default().posts_per_minute)]
    pub posts_per_minute: u32,
    /// How often one client may ask for anything else; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = Self::default().reads_per_minute)]
    pub reads_per_minute: u32,
    /// How many replays are verified at once
    #[arg(long, value_name = "N", default_value_t = Self::default().verifiers)]
    pub verifiers: NonZeroUsize,
    /// How many more may wait their turn
    #[arg(long, value_name = "N", default_value_t = Self::default().queue)]
    pub queue: u16,
    /// Tell clients apart by the last address in X-Forwarded-For, which your proxy must set
    #[arg(long)]
    pub behind_proxy: bool,
}

impl Default for Limits {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self {
            max_upload: 2048,
            max_work: 200,
            max_boards: 1000,
            posts_per_minute: 120,
            reads_per_minute: 6000,
            // One core is left to answer requests.
            verifiers: NonZeroUsize::new(cores - 1).unwrap_or(NonZeroUsize::MIN),
            queue: 64,
            behind_proxy: false,
        }
    }
}

impl Limits {
    pub(super) fn work(&self) -> u64 {
        u64::from(self.max_work) * 1_000_000
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::TICKS_PER_SECOND;
    use crate::content::{Address, Choice};
    use crate::{Bot, Content, Mode, Pack, Run, Setup};

    #[test]
    fn an_hour_on_the_shipped_waves_fits_the_usual_budget() {
        for file in ["waves/default.txt", "waves/gentle.txt"] {
            let choice = Choice { waves: Some(Address::packed(file)), room: None };
            let (content, _) =
                Content::load_chosen(&Pack::built_in(), Mode::Survival, &choice).unwrap();
            let setup = Setup { invincible: true, ..Setup::default() };
            let mut run = Run::start(&content, setup).unwrap();
            let (mut bot, mut work) = (Bot::new(&run), 0);
            for _ in 0..60 * 60 * TICKS_PER_SECOND {
                run.step(bot.input(&run));
                work += run.tick_work();
            }
            println!("{file}: {work} units, {} fights", run.game.score());
            assert!(run.game.score() > 24, "{file}: the bot stalled, so this shows nothing");
            assert!(work < Limits::default().work(), "{file}: {work}");
        }
    }
}
