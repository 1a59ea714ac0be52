//! Checks that an upload is a valid ranked run, and computes its result by playing it.

use std::collections::BTreeMap;

use axum::http::StatusCode;

use super::catalog::{BoardInfo, Catalog, MAX_EXTRA_BYTES};
use super::error::{ApiError, ApiResult};
use crate::base::TICKS_PER_SECOND;
use crate::replay::{Board, Content, Replay, Report, Standing, VerifyError, fingerprint};

const UPGRADE_RETRY_SECONDS: u64 = 10 * 60;

/// A replay that has been read, but not yet played.
pub(super) struct Upload {
    pub id: String,
    pub identity: RunIdentity,
    pub info: BoardInfo,
    pub replay: Replay,
    /// The file to store, which has none of the posted file's padding.
    pub file: Vec<u8>,
    /// The name in the file's signature, which has been checked.
    pub signed_name: Option<String>,
    /// Why the catalog does not have the run's content, if it does not.
    unknown_content: Option<String>,
}

impl Upload {
    /// Fails unless the content is in the catalog, or was published with about this size.
    pub fn check_content(&mut self, published_size: Option<usize>) -> ApiResult<()> {
        if published_size.is_some_and(|size| self.info.content_bytes <= size + MAX_EXTRA_BYTES) {
            self.info.mark_published();
        } else if let Some(reason) = self.unknown_content.take() {
            return Err(refuse_or_defer(&self.file, reason));
        }
        Ok(())
    }
}

/// The values that identify a run without playing it, so that repeats and copies can be found.
pub(super) struct RunIdentity {
    pub seed: String,
    /// The same for the same content, seed and inputs, however their file was packed.
    pub inputs_id: String,
    /// An edited copy of this run has this among its checkpoints. A signed run needs none.
    pub midway_checkpoint: Option<String>,
}

impl RunIdentity {
    /// The id of the run's board or, if the same inputs win another mode, of that mode's board.
    pub fn content_id(board: &Board, replay: &Replay) -> String {
        let Some(mode) = board.mode.info().same_rules_as else { return board.id.clone() };
        Board::of(&Content { mode, ..replay.content().clone() }, replay.setup()).id
    }

    pub fn new(content_id: &str, replay: &Replay) -> Self {
        Self {
            seed: replay.setup().seed.to_string(),
            inputs_id: run_id(content_id, replay),
            midway_checkpoint: replay
                .midway_checkpoint()
                .filter(|_| replay.setup().player.is_none())
                .map(|hash| hash.to_string()),
        }
    }
}

fn run_id(board_id: &str, replay: &Replay) -> String {
    fingerprint([board_id.into(), replay.setup().seed.to_string(), replay.canonical_inputs()])
}

/// A run whose result matched the one in its file when it was played.
pub(super) struct VerifiedRun {
    pub upload: Upload,
    pub standing: Standing,
    pub report: Report,
}

pub(super) struct Verifier {
    pub catalog: Catalog,
    pub budget: u64,
}

impl Verifier {
    /// Reads a replay without playing it. The cost does not depend on what happens in the run.
    pub fn read(
        &self,
        posted: &[u8],
        published_sizes: &BTreeMap<String, usize>,
    ) -> ApiResult<Upload> {
        let decoded = self.catalog.decode(posted, published_sizes);
        let (replay, info, unknown_content) =
            decoded.map_err(|reason| refuse_or_defer(posted, reason))?;
        let file = replay.repack(posted).map_err(ApiError::invalid)?;
        let signed_name = replay
            .signed_name()
            .map_err(|problem| refuse_or_defer(posted, problem.message))?
            .map(String::from);
        let mut id = run_id(&info.board.id, &replay);
        if let Some(key) = replay.setup().player {
            id = fingerprint([id, key.to_string()]);
        }
        let content_id = RunIdentity::content_id(&info.board, &replay);
        let identity = RunIdentity::new(&content_id, &replay);
        Ok(Upload { id, identity, info, replay, file, signed_name, unknown_content })
    }

    pub fn verify(&self, upload: Upload) -> ApiResult<VerifiedRun> {
        let report = upload.replay.verify_ranked(self.budget).map_err(|error| match error {
            VerifyError::Differs(problem) => {
                let reason = format!("the run does not replay: {}", problem.message);
                refuse_or_defer(&upload.file, reason)
            }
            VerifyError::Unranked(cause) => {
                ApiError::invalid(format!("the run is unranked: {cause}"))
            }
            VerifyError::OverBudget { at } => ApiError::invalid(format!(
                "the run is too much work to verify: it passes this server's limit of {} million \
                 units after {} s of play",
                self.budget / 1_000_000,
                at / TICKS_PER_SECOND
            )),
        })?;
        if report.ticks == 0 {
            return Err(ApiError::invalid("the run has 0 ticks, so it has no result to rank"));
        }
        let mode = upload.info.board.mode;
        let unfinished = || ApiError::invalid(format!("the {mode} boards take only runs that win"));
        let standing = Standing::of(mode, &report).ok_or_else(unfinished)?;
        Ok(VerifiedRun { upload, standing, report })
    }
}

/// Defers a run from a newer game, because the server may accept it after an upgrade. Every version
/// of the game retries after a 503.
fn refuse_or_defer(file: &[u8], reason: String) -> ApiError {
    if !Replay::is_newer(file) {
        return ApiError::invalid(reason);
    }
    let reason = format!(
        "the game is newer than this server ({}), which can take the run once it is upgraded",
        env!("CARGO_PKG_VERSION")
    );
    ApiError::new(StatusCode::SERVICE_UNAVAILABLE, reason).defer_for(UPGRADE_RETRY_SECONDS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Mode, Outcome, Setup};
    use crate::content::Pack;
    use crate::online::leaderboard::server::Limits;
    use crate::replay::{Bot, Run};

    /// The bot's inputs, recorded as a player's would be.
    fn first_win(level: Option<u8>) -> Run {
        let content = Content::load(&Pack::built_in(), Mode::Gauntlet).unwrap();
        let mut runs = (0..10).map(|seed| {
            let mut run = Run::start(&content, Setup { seed, level, ..Setup::default() }).unwrap();
            let mut bot = Bot::new(&run);
            while run.outcome() == Outcome::Running {
                run.step(bot.input(&run));
            }
            run
        });
        runs.find(|run| run.outcome() == Outcome::Won).unwrap()
    }

    #[test]
    fn a_gauntlet_win_from_level_one_is_accepted_and_one_that_skipped_ahead_is_not() {
        let catalog = Catalog::new(&Pack::built_in()).unwrap();
        let verifier = Verifier { catalog, budget: Limits::default().work() };
        let verify =
            |run: &Run| verifier.verify(verifier.read(&run.replay().to_bytes(), &BTreeMap::new())?);
        let run = first_win(None);
        let verified = verify(&run).unwrap();
        assert_eq!(
            (verified.upload.info.board.mode, verified.report),
            (Mode::Gauntlet, run.report())
        );

        let error = verify(&first_win(Some(6))).err().unwrap();
        assert!(format!("{error:?}").contains("custom start"), "{error:?}");
    }
}
