//! Finds the finished runs whose scores never reached storage.
//!
//! When a ranked run ends, these steps happen in order, so that it is stored at every moment:
//! its replay is written as `saves/finished-ID.replay`, its save is removed, its score is written,
//! and the finished copy is removed. The next launch completes whichever steps are left.

use super::task::TimeSlice;
use super::{SaveSlot, ScoreId, Storage, save_files, scores};
use crate::base::{Input, Order, Outcome};
use crate::content::Problem;
use crate::replay::{Playback, Replay, Run};

const FINISHED_PREFIX: &str = "finished-";

pub(super) fn finished_file(id: &ScoreId) -> String {
    format!("{}/{FINISHED_PREFIX}{id}.replay", save_files::FOLDER)
}

/// Each finished run that has no score file, with the id that its score should have.
pub(crate) async fn find_unscored_runs(
    storage: &dyn Storage,
) -> Result<Vec<(ScoreId, Run)>, Problem> {
    let mut runs = Vec::new();
    for (id, replay) in find_unscored_replays(storage)? {
        runs.extend(play_to_the_end(&replay).await.map(|run| (id, run)));
    }
    Ok(runs)
}

/// A file that this game cannot open is left where it is.
fn find_unscored_replays(storage: &dyn Storage) -> Result<Vec<(ScoreId, Replay)>, Problem> {
    let _lock = storage.lock();
    let read = |file: &str| -> Result<Option<Replay>, Problem> {
        Ok(storage.read(file)?.and_then(|bytes| Replay::from_bytes(&bytes).ok()))
    };
    let scored = scores::list_ids(storage, ".toml")?;
    let mut replays = Vec::new();
    for file in storage.list(save_files::FOLDER)? {
        let stem = file.strip_prefix(FINISHED_PREFIX).and_then(|rest| rest.strip_suffix(".replay"));
        let Some(id) = stem.map(ScoreId::from_stem) else { continue };
        let Some(replay) = read(&finished_file(&id))? else { continue };
        remove_earlier_saves(storage, &replay)?;
        if scored.contains(&id) {
            storage.remove(&finished_file(&id))?;
        } else {
            replays.push((id, replay));
        }
    }
    for id in scores::list_ids(storage, ".replay")? {
        if !scored.contains(&id) && replays.iter().all(|(found, _)| *found != id) {
            let replay = read(&id.replay_file())?.filter(Replay::is_finished);
            replays.extend(replay.map(|replay| (id, replay)));
        }
    }
    Ok(replays)
}

/// Removes the saves that are only an earlier moment of a finished run.
fn remove_earlier_saves(storage: &dyn Storage, finished: &Replay) -> Result<(), Problem> {
    let is_same_mode = |(_, slot): &(String, SaveSlot)| slot.mode == finished.content().mode;
    for (name, slot) in save_files::list(storage)?.into_iter().filter(is_same_mode) {
        if let Ok(Some(save)) = save_files::open(storage, &slot, &name, &mut None)
            && finished.continues(&save.replay)
        {
            save.handle.remove(storage)?;
        }
    }
    Ok(())
}

/// Plays a replay. If the run is still going after that, it is ended as by End run.
pub(crate) async fn play_to_the_end(replay: &Replay) -> Option<Run> {
    let mut run = play_back(replay, |_| true).await.ok()??;
    if run.outcome() == Outcome::Running {
        run.step(Input::default().with_order(Order::EndRun));
    }
    Some(run)
}

/// Plays a replay in a `Task`. It gives `None` as soon as `should_go_on` is false after a tick.
pub(super) async fn play_back(
    replay: &Replay,
    should_go_on: impl Fn(&Run) -> bool,
) -> Result<Option<Run>, Problem> {
    let (mut playback, mut run) = Playback::start(replay.clone());
    let mut slice = TimeSlice::start();
    while let Some(input) = playback.next_input(&run)? {
        run.step(input);
        if !should_go_on(&run) {
            return Ok(None);
        }
        slice.yield_if_over().await;
    }
    Ok(Some(run))
}
