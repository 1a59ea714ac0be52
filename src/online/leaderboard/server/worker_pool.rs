//! Runs slow jobs off the request threads: a few at once, with a short queue that clients share.
//!
//! A client has one job at a time running or in line for a worker, and its others wait behind that
//! one. Clients therefore take turns, however many jobs each has sent.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Instant;

use axum::http::StatusCode;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Limits;
use super::error::{ApiError, ApiResult};
use super::rate_limit::{RateLimit, client_key};

const BUSY_RETRY_SECONDS: u64 = 5;

pub(super) struct WorkerPool {
    /// One permit for each job that is running or waiting.
    slots: Arc<Semaphore>,
    max_slots_per_client: usize,
    workers: Arc<Semaphore>,
    /// One permit for each client. Each of its jobs holds one reference to the semaphore.
    turns: Mutex<HashMap<IpAddr, Weak<Semaphore>>>,
    seconds: Arc<RateLimit>,
}

/// Permission to run jobs. It lasts until it is dropped and its last job has ended.
#[derive(Clone)]
pub(super) struct Worker {
    client: IpAddr,
    seconds: Arc<RateLimit>,
    _permits: Arc<[OwnedSemaphorePermit; 3]>,
}

impl WorkerPool {
    pub fn new(limits: &Limits) -> Self {
        let workers = limits.verifiers.get().min(u16::MAX.into());
        let slots = workers + usize::from(limits.queue);
        let nouns = ["second of verifying", "seconds of verifying"];
        Self {
            slots: Semaphore::new(slots).into(),
            max_slots_per_client: slots.div_ceil(2),
            workers: Semaphore::new(workers).into(),
            turns: Mutex::default(),
            seconds: RateLimit::new(limits.verify_seconds, nouns).into(),
        }
    }

    pub async fn acquire(&self, client: IpAddr) -> ApiResult<Worker> {
        let full = || busy("the server's queue of replays to verify is full");
        let slot = self.slots.clone().try_acquire_owned().map_err(|_| full())?;
        let turn = self.turn_of(client)?.acquire_owned().await.map_err(|_| full())?;
        self.seconds.check(client, Instant::now())?;
        let worker = self.workers.clone().acquire_owned().await.map_err(|_| full())?;
        Ok(Worker { client, seconds: self.seconds.clone(), _permits: [worker, turn, slot].into() })
    }

    fn turn_of(&self, client: IpAddr) -> ApiResult<Arc<Semaphore>> {
        let mut turns = self.turns.lock().unwrap_or_else(PoisonError::into_inner);
        turns.retain(|_, turn| turn.strong_count() > 0);
        let entry = turns.entry(client_key(client)).or_default();
        if entry.strong_count() >= self.max_slots_per_client {
            return Err(busy("your replays already fill half of the server's queue"));
        }
        let turn = entry.upgrade().unwrap_or_else(|| Semaphore::new(1).into());
        *entry = Arc::downgrade(&turn);
        Ok(turn)
    }
}

impl Worker {
    /// Runs a job, and charges its time to the client.
    pub async fn run<T>(&self, job: impl FnOnce() -> T + Send + 'static) -> ApiResult<T>
    where
        T: Send + 'static,
    {
        // The job holds the permits too, because it keeps running if its client disconnects.
        let worker = self.clone();
        let running = tokio::task::spawn_blocking(move || {
            let start = Instant::now();
            let result = job();
            worker.seconds.charge(worker.client, start.elapsed().as_secs_f64(), Instant::now());
            drop(worker);
            result
        });
        Ok(running.await?)
    }
}

fn busy(cause: &str) -> ApiError {
    let reason = format!("{cause}; try again soon");
    ApiError::new(StatusCode::SERVICE_UNAVAILABLE, reason).retry_in(BUSY_RETRY_SECONDS)
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;
    use std::time::Duration;

    use futures_util::FutureExt;

    use super::*;

    fn pool(queue: u16, verify_seconds: u32) -> WorkerPool {
        let verifiers = NonZeroUsize::MIN;
        WorkerPool::new(&Limits { verifiers, queue, verify_seconds, ..Limits::default() })
    }

    fn client(number: u8) -> IpAddr {
        [192, 0, 2, number].into()
    }

    async fn error_for(pool: &WorkerPool, number: u8) -> String {
        pool.acquire(client(number)).await.err().unwrap().reason
    }

    #[tokio::test]
    async fn a_job_keeps_its_slot_until_it_ends_even_if_nobody_waits_for_it() {
        let pool = pool(1, 0);
        let (release, released) = std::sync::mpsc::channel::<()>();
        let worker = pool.acquire(client(1)).await.unwrap();
        assert!(worker.run(move || released.recv()).now_or_never().is_none());
        drop(worker);

        let mut queued = Box::pin(pool.acquire(client(2)));
        assert!((&mut queued).now_or_never().is_none());
        assert!(error_for(&pool, 3).await.contains("is full"));

        drop(release);
        assert_eq!(queued.await.unwrap().run(|| 2).await, Ok(2));
        assert_eq!(pool.acquire(client(3)).await.unwrap().run(|| 4).await, Ok(4));
    }

    #[tokio::test]
    async fn a_client_with_many_jobs_takes_half_the_queue_and_another_goes_before_them() {
        let pool = pool(5, 0);
        let running = pool.acquire(client(1)).await.unwrap();
        let mut waiting = [1, 1, 2].map(|number| Box::pin(pool.acquire(client(number))));
        let mut poll_all = || waiting.each_mut().map(|job| job.now_or_never().is_some());
        assert_eq!(poll_all(), [false; 3]);
        assert!(error_for(&pool, 1).await.contains("half of the server's queue"));
        drop(running);
        assert_eq!(poll_all(), [false, false, true]);
    }

    #[tokio::test]
    async fn a_client_that_has_used_its_seconds_is_refused_and_another_is_not() {
        let pool = pool(5, 2);
        let worker = pool.acquire(client(1)).await.unwrap();
        worker.run(|| std::thread::sleep(Duration::from_millis(1500))).await.unwrap();
        drop(worker);
        assert!(error_for(&pool, 1).await.contains("the limit is 2 seconds of verifying a minute"));
        assert!(pool.acquire(client(2)).await.is_ok());
    }
}
