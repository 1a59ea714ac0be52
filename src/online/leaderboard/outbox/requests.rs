//! Single background requests to the server, whose answers go to the screens that made them.

use std::sync::mpsc::{Receiver, channel};

use crate::online::leaderboard::client::{Client, ClientResult};
use crate::profile::Task;

/// An answer that has not arrived yet. Its error is a reason to show to the player.
pub(crate) struct Pending<T>(Receiver<Result<T, String>>);

impl<T> Pending<T> {
    /// Gives the answer once.
    pub fn take(&self) -> Option<Result<T, String>> {
        self.0.try_recv().ok()
    }
}

type Start = Box<dyn FnOnce(ClientResult<String>) -> Task<()>>;

#[derive(Default)]
pub(super) struct Requests {
    /// These wait for the server's address, because a hosted server has none until it has started.
    waiting: Vec<Start>,
    running: Vec<Task<()>>,
}

impl Requests {
    pub fn add<T: Send + 'static>(
        &mut self,
        fetch: impl AsyncFnOnce(&Client) -> ClientResult<T> + Send + 'static,
    ) -> Pending<T> {
        let (sender, receiver) = channel();
        self.waiting.push(Box::new(|url| {
            Task::spawn_async(async move || {
                let result = async { fetch(&Client::new(&url?)?).await }.await;
                // Nobody receives it if the player has left the screen.
                let _ = sender.send(result.map_err(|error| error.to_string()));
            })
        }));
        Pending(receiver)
    }

    /// Runs work that needs no server.
    pub fn add_local<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> Result<T, String> + Send + 'static,
    ) -> Pending<T> {
        let (sender, receiver) = channel();
        self.running.push(Task::spawn_async(async move || drop(sender.send(work()))));
        Pending(receiver)
    }

    pub fn poll(&mut self, server_url: impl FnOnce() -> Option<ClientResult<String>>) {
        self.running.retain_mut(|task| task.poll().is_none());
        if !self.waiting.is_empty()
            && let Some(url) = server_url()
        {
            self.running.extend(self.waiting.drain(..).map(|start| start(url.clone())));
        }
    }

    #[cfg(native)]
    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty() || !self.running.is_empty()
    }
}
