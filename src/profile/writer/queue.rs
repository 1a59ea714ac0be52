//! Hands jobs to a worker on its own thread.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Instant;

use super::{Job, Worker};

enum Message {
    Write(Job),
    /// The sender is dropped when every earlier write has had its last try.
    Flush(Sender<()>),
}

#[derive(Clone)]
pub(super) struct Queue(Sender<Message>);

impl Queue {
    pub fn start(worker: Worker) -> Self {
        let (messages, inbox) = channel();
        std::thread::spawn(move || run(worker, &inbox));
        Self(messages)
    }

    pub fn push(&self, job: Job) {
        self.send(Message::Write(job));
    }

    pub fn flush(&self) {
        let (sender, finished) = channel();
        self.send(Message::Flush(sender));
        let _ = finished.recv();
    }

    fn send(&self, message: Message) {
        self.0.send(message).expect("the writer has not panicked");
    }
}

fn run(mut worker: Worker, inbox: &Receiver<Message>) {
    loop {
        match inbox.recv_timeout(worker.next_retry.saturating_duration_since(Instant::now())) {
            Ok(Message::Write(job)) => worker.write(job),
            Ok(Message::Flush(_sender)) => worker.retry(true),
            Err(RecvTimeoutError::Timeout) => worker.retry_if_due(),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
