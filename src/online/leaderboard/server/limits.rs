//! The server's limits. Each one is a flag of `eaglekeep serve`.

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
    /// The most boards for wave files and packs that the server does not have
    #[arg(long, value_name = "N", default_value_t = Self::default().max_boards)]
    pub max_boards: u32,
    /// How many such boards one client may open in a day; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = Self::default().boards_per_day)]
    pub boards_per_day: u32,
    /// How many such boards one client may have in all; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = Self::default().boards_per_client)]
    pub boards_per_client: u32,
    /// The largest wave file or zipped pack that may be published, in kilobytes
    #[arg(long, value_name = "KB", default_value_t = Self::default().max_pack)]
    pub max_pack: u32,
    /// How many megabytes of published files the server keeps; 0 for no limit
    #[arg(long, value_name = "MB", default_value_t = Self::default().max_storage)]
    pub max_storage: u32,
    /// How many of those may be from one client; 0 for no limit
    #[arg(long, value_name = "MB", default_value_t = Self::default().storage_per_client)]
    pub storage_per_client: u32,
    /// Refuse to publish any wave file or pack
    #[arg(long)]
    pub no_publishing: bool,
    /// How often one client may post; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = Self::default().posts_per_minute)]
    pub posts_per_minute: u32,
    /// How often one client may ask for anything else; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = Self::default().reads_per_minute)]
    pub reads_per_minute: u32,
    /// How many seconds of each minute may go on verifying one client's replays; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = Self::default().verify_seconds)]
    pub verify_seconds: u32,
    /// How many replays are verified at once
    #[arg(long, value_name = "N", default_value_t = Self::default().verifiers)]
    pub verifiers: NonZeroUsize,
    /// How many more may wait their turn
    #[arg(long, value_name = "N", default_value_t = Self::default().queue)]
    pub queue: u16,
    /// Tell clients apart by the last address in X-Forwarded-For, which your proxy must set, and trust its other X-Forwarded headers
    #[arg(long)]
    pub behind_proxy: bool,
}

impl Default for Limits {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self {
            max_upload: 2048,
            max_work: 600,
            max_boards: 1000,
            boards_per_day: 10,
            boards_per_client: 100,
            max_pack: 8 << 10,
            max_storage: 2048,
            storage_per_client: 64,
            no_publishing: false,
            posts_per_minute: 120,
            reads_per_minute: 6000,
            verify_seconds: 20,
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
    use crate::adventure::data::{Maps, WaveKind};
    use crate::base::{Mode, TICKS_PER_SECOND};
    use crate::content::{ContentPath, FileOverrides, Pack};
    use crate::replay::Content;

    const HOUR: u64 = 60 * 60 * TICKS_PER_SECOND as u64;
    /// A generous allowance for the tick itself, shots and pickups.
    const OTHER_WORK_PER_TICK: u64 = 200;

    /// The most expensive hour clears waves as fast as possible, and then leaves one wave alive.
    fn max_work_per_hour(content: &Content) -> u64 {
        let adventure = content.adventure().unwrap();
        let Maps::Survival(arena) = &adventure.maps else { unreachable!() };
        let table = &adventure.tables.modes.survival;
        let fights = arena.waves.all().iter().filter(|wave| wave.kind != WaveKind::Shop);
        let sizes = (1..).flat_map(|lap| fights.clone().map(move |w| u64::from(w.size()) * lap));
        let (mut left, mut spent, mut worst) = (HOUR, 0, 0);
        for size in sizes {
            worst = worst.max(spent + left * size);
            let arriving = (size - 1) * u64::from(table.spawn_ticks.get());
            let arriving = arriving.min(table.wave_out_ticks.get().into());
            let Some(later) = left.checked_sub(arriving + u64::from(table.banner_ticks)) else {
                break;
            };
            (left, spent) = (later, spent + arriving * size);
        }
        worst + HOUR * OTHER_WORK_PER_TICK
    }

    #[test]
    fn any_hour_on_the_shipped_waves_but_the_horde_fits_the_default_budget() {
        let pack = Pack::built_in();
        for (file, fits) in [("default", true), ("gentle", true), ("horde", false)] {
            let waves = Some(ContentPath::packed(format!("waves/{file}.txt")));
            let overrides = FileOverrides { waves, room: None };
            let loaded = Content::load_with_overrides(&pack, Mode::Survival, &overrides);
            let work = max_work_per_hour(&loaded.unwrap().0);
            assert_eq!(work <= Limits::default().work(), fits, "{file}: {work}");
        }
    }
}
