//! Makes each storage operation fail in turn, from the last tick of a run until its score is sent.

use std::sync::{Arc, Mutex};

use crate::base::Mode;
use crate::content::Problem;
use crate::online::leaderboard::outbox::SendStatus;
use crate::online::leaderboard::outbox::testing::{RelayMode, TestServer};
use crate::profile::{Home, Storage};
use crate::worlds::tester::Tester;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ErrorKind {
    /// The operation fails, and the later ones work.
    Fails,
    /// The operation takes effect but reports an error, as when the flush after a rename fails.
    FailsAfterwards,
    /// Neither the operation nor any later one happens.
    Killed,
}

#[derive(Debug, Default)]
struct Plan {
    /// The kind of error, and the number of the operation that has it. While it is `None`, nothing is counted.
    error: Option<(ErrorKind, usize)>,
    operations: usize,
}

#[derive(Debug)]
struct FailingStorage {
    real: Arc<dyn Storage>,
    plan: Mutex<Plan>,
}

impl FailingStorage {
    fn attempt<T>(&self, operation: impl FnOnce() -> Result<T, Problem>) -> Result<T, Problem> {
        let mut plan = self.plan.lock().unwrap();
        let Some((kind, target)) = plan.error else { return operation() };
        let number = plan.operations;
        plan.operations += 1;
        let error = Err(Problem::in_file("disk", "it failed"));
        match kind {
            ErrorKind::Fails if number == target => error,
            ErrorKind::FailsAfterwards if number == target => operation().and(error),
            ErrorKind::Killed if number >= target => error,
            _ => operation(),
        }
    }
}

impl Storage for FailingStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Problem> {
        self.attempt(|| self.real.read(name))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.attempt(|| self.real.write(name, bytes))
    }

    fn rename(&self, name: &str, new_name: &str) -> Result<(), Problem> {
        self.attempt(|| self.real.rename(name, new_name))
    }

    fn remove(&self, name: &str) -> Result<(), Problem> {
        self.attempt(|| self.real.remove(name))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, Problem> {
        self.attempt(|| self.real.list(folder))
    }

    fn lock(&self) -> Box<dyn Send> {
        self.real.lock()
    }

    fn path_of(&self, name: &str) -> String {
        self.real.path_of(name)
    }
}

/// Ends a survival run, names its score and sends it, with one error. Then opens the game again.
/// Gives `None` if there were fewer operations than `target`.
fn finish_a_run(kind: ErrorKind, target: usize, server: &TestServer) -> Option<Tester> {
    let home = Arc::new(tempfile::tempdir().unwrap());
    let real = Home::at(home.path().into()).open_storage();
    let storage = Arc::new(FailingStorage { real, plan: Mutex::default() });
    let mut tester = Tester::with_storage(home, storage.clone());
    tester.profile().scores.use_server(server.server());
    tester.launch(Mode::Survival).press("29 left\ntap escape").agent.ctx.save(true);
    tester.press("1");

    storage.plan.lock().unwrap().error = Some((kind, target));
    tester.press("tap down enter enter enter");
    assert_eq!(tester.world(), "name_entry");
    tester.type_text("Ada").press("tap enter\n2");
    let mut tester = tester.reopened();
    tester.press("2");
    (storage.plan.lock().unwrap().operations > target).then_some(tester)
}

#[test]
fn a_finished_run_is_recovered_whichever_storage_operation_fails_or_is_killed() {
    let server = TestServer::start(RelayMode::Open);
    for kind in [ErrorKind::Fails, ErrorKind::FailsAfterwards, ErrorKind::Killed] {
        let mut target = 0;
        while let Some(mut tester) = finish_a_run(kind, target, &server) {
            if (kind, target) == (ErrorKind::Killed, 0) {
                // Nothing was written after the last tick, so the run is back at its save.
                let mut tester = tester.reopened();
                assert_eq!(tester.continue_save().report().ticks, 29);
            } else {
                let case = format!("{kind:?} at operation {target}");
                assert_eq!(tester.saves_on_disk(), [""; 0], "{case}");
                let profile = tester.profile();
                let [entry] = profile.scores.entries() else { panic!("{case}: not one score") };
                let id = entry.id.clone();
                assert_eq!(entry.score.ticks, 30, "{case}");
                profile.scores.use_server(server.server());
                profile.name_score("Ada".parse().unwrap(), &id);
                profile.wait_until_idle();
                let progress = profile.scores.entries()[0].send_status();
                assert_eq!(progress, SendStatus::Sent { rank: 1 }, "{case}");
            }
            target += 1;
        }
        assert!(target >= 10, "only {target} operations were tried");
    }
    assert_eq!(server.names(), ["Ada"]);
}

#[test]
fn a_run_whose_score_cannot_be_written_is_recovered_at_a_later_launch() {
    let mut tester = Tester::new(Mode::Survival);
    let obstacle = tester.home().join("scores");
    std::fs::write(&obstacle, "").unwrap();
    tester.press("9\ntap escape down enter");
    // Another run in the same slot, and another launch, must not cost it.
    tester.press("tap enter r\n50");
    let mut tester = tester.reopened();
    tester.press("2");
    std::fs::remove_file(obstacle).unwrap();

    let mut tester = tester.second_window();
    let scores = tester.press("2").agent.ctx.profile.scores.entries();
    assert_eq!(scores.iter().map(|entry| entry.score.ticks).collect::<Vec<_>>(), [10]);
    assert_eq!(tester.saves_on_disk(), ["survival.previous.replay", "survival.replay"]);
}
