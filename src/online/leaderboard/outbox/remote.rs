//! Something that was asked of the server, and its answer once there is one.

use std::time::{Duration, Instant};

use crate::online::leaderboard::{Client, ClientError};
use crate::profile::Task;

const ASK_AGAIN_AFTER: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PageQuery {
    pub board: String,
    pub limit: u32,
    pub offset: u32,
}

pub(super) struct Remote<Query, T> {
    query: Option<Query>,
    asking: Task<Result<T, ClientError>>,
    answer: Option<(Result<T, ClientError>, Instant)>,
}

impl<Query, T> Default for Remote<Query, T> {
    fn default() -> Self {
        Self { query: None, asking: Task::default(), answer: None }
    }
}

impl<Query: Clone + PartialEq + Send + 'static, T: Send + 'static> Remote<Query, T> {
    /// Call it on every tick that the answer is wanted. It asks when the query is new, and now and
    /// then after a failure.
    pub fn want(
        &mut self,
        query: Query,
        url: &Result<String, ClientError>,
        ask: fn(&Client, &Query) -> Result<T, ClientError>,
    ) {
        let is_due = matches!(&self.answer, Some((Err(_), at)) if at.elapsed() >= ASK_AGAIN_AFTER);
        if self.query.as_ref() != Some(&query) {
            (self.query, self.answer) = (Some(query.clone()), None);
        } else if !is_due || self.asking.is_out() {
            return;
        }
        let url = url.clone();
        self.asking = Task::begin(move || ask(&Client::new(&url?)?, &query));
    }

    pub fn answer(&self, query: &Query) -> Option<Result<&T, &ClientError>> {
        let (answer, _) = self.answer.as_ref().filter(|_| self.query.as_ref() == Some(query))?;
        Some(answer.as_ref())
    }

    pub fn poll(&mut self) {
        if let Some(answer) = self.asking.poll() {
            self.answer = Some((answer, Instant::now()));
        }
    }

    pub fn is_asking(&self) -> bool {
        self.asking.is_out()
    }
}
