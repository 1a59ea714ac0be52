//! The ghost in a race: where a recorded hero is in each tick, and the player's gap to it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::split_label::{self, SHOWN_TICKS};
use crate::adventure::rules::{Adventure, Milestone, MilestoneWatcher};
use crate::adventure::view::{AdventureView, GhostPose};
use crate::base::Ticks;
use crate::profile::{Rival, Task, TimeSlice};
use crate::render::Pen;
use crate::replay::{Playback, Replay};

#[derive(Default)]
struct Track {
    /// By tick.
    poses: Vec<GhostPose>,
    arrivals: BTreeMap<Milestone, Ticks>,
}

pub(in crate::worlds) struct Ghost {
    pub rival: Arc<Rival>,
    loading: Task<Track>,
    track: Track,
    milestones: MilestoneWatcher,
    /// The player's latest milestone, and its tick.
    arrival: Option<(Milestone, Ticks)>,
}

impl Ghost {
    /// `game` is the player's.
    pub fn new(rival: Arc<Rival>, game: &Adventure) -> Self {
        let replay = rival.replay.clone();
        let loading = Task::spawn_async(async move || record_track(replay).await);
        let milestones = MilestoneWatcher::new(game);
        Self { rival, loading, track: Track::default(), milestones, arrival: None }
    }

    /// Moves the ghost to the player's tick. It disappears when its recording ends.
    pub fn update(&mut self, game: &Adventure, view: &mut AdventureView) {
        if let Some(track) = self.loading.poll() {
            self.track = track;
        }
        if let Some(milestone) = self.milestones.observe(game) {
            self.arrival = Some((milestone, game.ticks));
        }
        let pose = self.track.poses.get(game.ticks as usize);
        view.ghost = pose.map(|&pose| (self.rival.name.clone(), pose));
    }

    pub fn draw_gap(&self, game: &Adventure, pen: &mut Pen<'_>) {
        if let Some((milestone, ticks)) = self.arrival
            && game.ticks < ticks + SHOWN_TICKS
        {
            split_label::draw(ticks, self.track.arrivals.get(&milestone).copied(), pen);
        }
    }

    #[cfg(native)]
    pub fn wait_until_loaded(&mut self) {
        if let Some(track) = self.loading.wait() {
            self.track = track;
        }
    }
}

/// If the replay does not play back, the track ends at the first checkpoint that differs.
async fn record_track(replay: Replay) -> Track {
    let mut track = Track::default();
    let ((mut playback, mut run), mut slice) = (Playback::start(replay), TimeSlice::start());
    let mut milestones = None;
    while let Some(game) = run.game.try_as_adventure_ref() {
        track.poses.push(GhostPose::of(game));
        let milestones = milestones.get_or_insert_with(|| MilestoneWatcher::new(game));
        if let Some(milestone) = milestones.observe(game) {
            track.arrivals.insert(milestone, game.ticks);
        }
        let Ok(Some(input)) = playback.next_input(&run) else { break };
        run.step(input);
        slice.yield_if_over().await;
    }
    track
}
