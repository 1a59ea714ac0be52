//! Everything that the screens may ask about scores. None of it waits, but for `open`.

use super::host::Host;
use super::queue::Queue;
use super::remote::Remote;
use super::{Entry, PageQuery};
use crate::base::Setup;
use crate::content::{Pack, Problems};
use crate::online::leaderboard::{
    BoardSummary, Client, ClientError, Name, ScoreRow, without_password,
};
use crate::profile::{Delivery, Home, Score, ScoreFolder, ScoreId, Server, Task, Writer};
use crate::replay::{Board, Content, Replay, Report, Run};

const NO_NAME: &str = "Anonymous";

pub(crate) struct Scorekeeper {
    /// The remembered one, unless the command line named another.
    server: Option<Server>,
    queue: Queue,
    host: Host,
    boards: Remote<(), Vec<BoardSummary>>,
    page: Remote<PageQuery, Vec<ScoreRow>>,
    fetching: Task<Result<Replay, String>>,
    fetched: Option<Result<Replay, String>>,
}

impl Scorekeeper {
    /// Reads the scores. Those that were left waiting go out from the first `poll`.
    pub fn open(
        writer: Writer,
        home: &Home,
        pack: &Pack,
        server: Option<Server>,
        troubles: &mut Problems,
    ) -> Self {
        Self {
            server,
            queue: Queue::open(ScoreFolder(writer), troubles),
            host: Host::new(home.hosted_board(), pack.clone()),
            boards: Remote::default(),
            page: Remote::default(),
            fetching: Task::default(),
            fetched: None,
        }
    }

    /// Takes in whatever is done, and starts whatever is due.
    pub fn poll(&mut self) {
        self.host.poll();
        if self.queue.poll(&mut self.host) {
            self.forget_answers();
        }
        self.boards.poll();
        self.page.poll();
        if let Some(replay) = self.fetching.poll() {
            self.fetched = Some(replay);
        }
    }

    #[cfg(test)]
    pub fn flush(&self) {
        self.queue.folder.0.flush();
    }

    /// A score whose server is away does not count.
    pub fn is_busy(&self) -> bool {
        let is_asking = self.boards.is_asking() || self.page.is_asking() || self.fetching.is_out();
        is_asking || self.host.is_starting() || self.queue.is_busy()
    }

    pub fn server(&self) -> Option<&Server> {
        self.server.as_ref()
    }

    /// Where the server's web page is, which a hosted board knows only once it has started.
    pub fn address(&self) -> Option<String> {
        match self.server.as_ref()? {
            Server::At(url) => Some(without_password(url)),
            Server::ThisComputer => self.host.url().map(Into::into),
        }
    }

    /// Uses a server, and leaves the scores that wait for another where they are.
    pub fn visit(&mut self, server: Server) {
        self.server = Some(server);
        self.forget_answers();
    }

    /// Changes server. Scores that wait for the last one follow, since it may have been a typo.
    pub fn choose(&mut self, server: Option<Server>) {
        if let Some(last) = &self.server {
            self.queue.address(|entry| entry.destination() == Some(last), server.as_ref());
        }
        self.server = server;
        self.wake_host();
        self.forget_answers();
    }

    /// Keeps a finished run, and sends it nowhere.
    pub fn keep(&mut self, id: ScoreId, name: Option<Name>, run: &Run) {
        let Board { id: board, mode, difficulty, title } = self.board_of(&run.content, &run.setup);
        let Report { score, kills, ticks, .. } = run.report();
        let (name, delivery) = (name.map_or(NO_NAME.into(), String::from), Delivery::Unsent);
        let score = Score { name, board, mode, difficulty, title, score, kills, ticks, delivery };
        self.queue.add(id, score, run.replay());
    }

    /// The board of a run. A pack that has scores from 0.1.0 keeps the id that they have.
    pub fn board_of(&self, content: &Content, setup: &Setup) -> Board {
        let (board, old_id) = (Board::of(content, setup), Board::id_in_0_1_0(content, setup));
        let has_old_scores = self.entries().iter().any(|entry| entry.score.board == old_id);
        if has_old_scores { Board { id: old_id, ..board } } else { board }
    }

    /// Gives a score another name.
    pub fn rename(&mut self, id: &ScoreId, name: Name) {
        if let Some(entry) = self.queue.entries.iter_mut().find(|entry| entry.id == *id) {
            entry.score.name = name.into();
            entry.record(entry.score.delivery.clone(), &self.queue.folder);
        }
    }

    /// Sends a score to the present server at once. With none, it only saves it again.
    pub fn send(&mut self, id: &ScoreId) {
        self.wake_host();
        self.queue.address(|entry| entry.id == *id, self.server.as_ref());
    }

    /// Oldest first.
    pub fn entries(&self) -> &[Entry] {
        &self.queue.entries
    }

    pub fn entry(&self, id: &ScoreId) -> Option<&Entry> {
        self.entries().iter().find(|entry| entry.id == *id)
    }

    /// The local scores on a board, best first, and of two equals the older.
    pub fn ranking(&self, board: &str) -> Vec<&Entry> {
        let mut entries: Vec<_> =
            self.entries().iter().filter(|e| e.score.board == board).collect();
        entries.sort_by_key(|entry| entry.standing());
        entries
    }

    /// Call it on every tick that the server's boards, and perhaps a page of one, are on show.
    pub fn look_up(&mut self, query: Option<PageQuery>) {
        let Some(url) = self.locate() else { return };
        self.boards.want((), &url, |client, ()| client.boards());
        if let Some(query) = query {
            self.page.want(query, &url, |client, query| {
                client.scores(&query.board, query.limit, query.offset)
            });
        }
    }

    pub fn boards(&self) -> Option<Result<&Vec<BoardSummary>, &ClientError>> {
        self.boards.answer(&())
    }

    pub fn page(&self, query: &PageQuery) -> Option<Result<&Vec<ScoreRow>, &ClientError>> {
        self.page.answer(query)
    }

    pub fn forget_answers(&mut self) {
        (self.boards, self.page) = Default::default();
    }

    pub fn fetch_local_replay(&mut self, id: &ScoreId) {
        let unwritten = self.entry(id).and_then(|entry| entry.unwritten.clone());
        let (folder, id) = (self.queue.folder.clone(), id.clone());
        self.fetch(move || {
            if let Some(replay) = unwritten {
                return Ok(Replay::clone(&replay));
            }
            let bytes =
                folder.read_replay(&id).map_err(|error| Problems::from(error).headline())?;
            let bytes = bytes.ok_or_else(|| format!("{id}.replay: there is no such file"))?;
            Replay::from_bytes(&bytes).map_err(|problems| problems.headline())
        });
    }

    pub fn fetch_online_replay(&mut self, id: String) {
        let Some(url) = self.locate() else { return };
        self.fetch(move || {
            let bytes = url.and_then(|url| Client::new(&url)?.replay(&id));
            Replay::from_bytes(&bytes.map_err(|error| error.to_string())?)
                .map_err(|problems| problems.headline())
        });
    }

    /// The replay last asked for, or why it cannot be had.
    pub fn take_replay(&mut self) -> Option<Result<Replay, String>> {
        self.fetched.take()
    }

    fn fetch(&mut self, read: impl FnOnce() -> Result<Replay, String> + Send + 'static) {
        (self.fetching, self.fetched) = (Task::begin(read), None);
    }

    fn locate(&mut self) -> Option<Result<String, ClientError>> {
        self.host.locate(self.server.as_ref()?)
    }

    fn wake_host(&mut self) {
        if self.server == Some(Server::ThisComputer) {
            self.host.start();
        }
    }
}
