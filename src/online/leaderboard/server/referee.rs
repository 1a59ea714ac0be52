//! Decides whether an upload is a fair run, and works its result out by playing it.

use axum::http::StatusCode;

use super::catalog::{BoardInfo, Catalog};
use super::identity::{Identity, run_id};
use super::refusal::Refusal;
use crate::base::TICKS_PER_SECOND;
use crate::content::{Pack, Problems};
use crate::replay::{Fault, Replay, Report, Standing};

const UPGRADE_RETRY_SECONDS: u64 = 10 * 60;

/// A replay that has been read, but not yet played.
pub(super) struct Upload {
    pub id: String,
    pub identity: Identity,
    pub info: BoardInfo,
    pub replay: Replay,
    /// The file to store, which has none of the posted file's padding.
    pub file: Vec<u8>,
}

/// A run that came out as it claimed.
pub(super) struct Verified {
    pub upload: Upload,
    pub standing: Standing,
    pub report: Report,
}

pub(super) struct Referee {
    pub catalog: Catalog,
    budget: u64,
}

impl Referee {
    pub fn new(pack: &Pack, budget: u64) -> Result<Self, Problems> {
        Ok(Self { catalog: Catalog::new(pack)?, budget })
    }

    /// The quick part: its cost does not depend on what happens in the run.
    pub fn read(&self, posted: &[u8]) -> Result<Upload, Refusal> {
        let (replay, info) =
            self.catalog.decode(posted).map_err(|why| refuse_or_defer(posted, why))?;
        let file = replay.repack(posted).map_err(Refusal::unfit)?;
        let id = run_id(&info.board.id, &replay);
        let identity = Identity::new(&Identity::content_id(&info.board, &replay), &replay);
        Ok(Upload { id, identity, info, replay, file })
    }

    pub fn verify(&self, upload: Upload) -> Result<Verified, Refusal> {
        let audit = upload.replay.audit(self.budget);
        let report = audit.map_err(|fault| self.explain(fault, &upload.file))?;
        if report.ticks == 0 {
            return Err(Refusal::unfit("the run has 0 ticks, so it has no result to rank"));
        }
        let mode = upload.info.board.mode;
        let unfinished = || Refusal::unfit(format!("the {mode} boards take only runs that win"));
        let standing = Standing::of(mode, &report).ok_or_else(unfinished)?;
        Ok(Verified { upload, standing, report })
    }

    fn explain(&self, fault: Fault, file: &[u8]) -> Refusal {
        match fault {
            Fault::Differs(problem) => {
                refuse_or_defer(file, format!("the run does not replay: {}", problem.message))
            }
            Fault::Unranked(cause) => Refusal::unfit(format!("the run is unranked: {cause}")),
            Fault::OverBudget { at } => Refusal::unfit(format!(
                "the run is too much work to verify: it passes this server's limit of {} million \
                 units after {} s of play",
                self.budget / 1_000_000,
                at / TICKS_PER_SECOND
            )),
        }
    }
}

/// The server may understand a newer game's run once it is upgraded. Every game waits on a 503.
fn refuse_or_defer(file: &[u8], reason: String) -> Refusal {
    if !Replay::is_newer(file) {
        return Refusal::unfit(reason);
    }
    let reason = format!(
        "the game is newer than this server ({}), which can take the run once it is upgraded",
        env!("CARGO_PKG_VERSION")
    );
    Refusal::new(StatusCode::SERVICE_UNAVAILABLE, reason).defer_for(UPGRADE_RETRY_SECONDS)
}

#[cfg(test)]
mod gauntlet_tests;
