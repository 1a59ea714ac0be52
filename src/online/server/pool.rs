//! Runs slow jobs off the request threads: a few at once, with a short queue.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::refusal::Refusal;

pub(super) struct Pool {
    /// For jobs that are running or waiting.
    places: Arc<Semaphore>,
    workers: Arc<Semaphore>,
}

impl Pool {
    pub fn new(workers: usize, queue: u16) -> Self {
        let workers = workers.min(u16::MAX.into());
        let places = Semaphore::new(workers + usize::from(queue)).into();
        Self { places, workers: Semaphore::new(workers).into() }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let place = self.places.clone().try_acquire_owned().map_err(|_| Refusal::busy())?;
        let worker = self.workers.clone().acquire_owned().await.map_err(|_| Refusal::busy())?;
        let running = tokio::task::spawn_blocking(move || {
            // The job holds these, since it runs on even if its client hangs up.
            let _held = (place, worker);
            job()
        });
        Ok(running.await?)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[tokio::test]
    async fn a_job_keeps_its_place_until_it_ends_even_if_nobody_waits_for_it() {
        let pool = Pool::new(1, 1);
        let (release, released) = std::sync::mpsc::channel::<()>();
        let abandoned = pool.run(move || released.recv());
        assert!(tokio::time::timeout(Duration::ZERO, abandoned).await.is_err());

        let mut queued = std::pin::pin!(pool.run(|| 2));
        assert!(tokio::time::timeout(Duration::from_millis(20), &mut queued).await.is_err());
        assert_eq!(pool.run(|| 3).await, Err(Refusal::busy()));

        drop(release);
        assert_eq!(queued.await, Ok(2));
        assert_eq!(pool.run(|| 4).await, Ok(4));
    }
}
