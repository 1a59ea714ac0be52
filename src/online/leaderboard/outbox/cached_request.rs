//! A background request to the server, and its cached result.

use web_time::{Duration, Instant};

use crate::online::leaderboard::client::{Client, ClientError, ClientResult};
use crate::profile::Task;

const RETRY_DELAY: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PageQuery {
    pub board: String,
    pub limit: u32,
    pub offset: u32,
}

pub(super) struct CachedRequest<Query, T> {
    query: Option<Query>,
    pub task: Task<ClientResult<T>>,
    result: Option<(ClientResult<T>, Instant)>,
}

impl<Query, T> Default for CachedRequest<Query, T> {
    fn default() -> Self {
        Self { query: None, task: Task::default(), result: None }
    }
}

impl<Query: Clone + PartialEq + Send + 'static, T: Send + 'static> CachedRequest<Query, T> {
    /// Call it on every tick that the result is needed. It sends a request when the query has
    /// changed, and at intervals after an error.
    pub fn request(
        &mut self,
        query: Query,
        url: &ClientResult<String>,
        fetch: impl AsyncFnOnce(&Client, &Query) -> ClientResult<T> + Send + 'static,
    ) {
        let is_due = matches!(&self.result, Some((Err(_), at)) if at.elapsed() >= RETRY_DELAY);
        if self.query.as_ref() != Some(&query) {
            self.query = Some(query.clone());
            self.result = None;
        } else if !is_due || self.task.is_pending() {
            return;
        }
        let url = url.clone();
        self.task = Task::spawn_async(async move || fetch(&Client::new(&url?)?, &query).await);
    }

    pub fn result(&self, query: &Query) -> Option<Result<&T, &ClientError>> {
        let (result, _) = self.result.as_ref()?;
        (self.query.as_ref() == Some(query)).then_some(result.as_ref())
    }

    pub fn poll(&mut self) {
        if let Some(result) = self.task.poll() {
            self.result = Some((result, Instant::now()));
        }
    }
}
