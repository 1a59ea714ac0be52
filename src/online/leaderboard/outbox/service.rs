//! The screens' interface to local and online scores. Only `open` blocks.

use super::cached_request::CachedRequest;
use super::requests::{Pending, Requests};
use super::send_queue::SendQueue;
use super::server_launcher::ServerLauncher;
use super::{PageQuery, ScoreEntry};
use crate::base::Setup;
use crate::content::{Pack, Problems};
use crate::online::leaderboard::client::{Client, ClientError, ClientResult};
use crate::online::leaderboard::{BoardSummary, Name, ScoreRow, without_password};
use crate::profile::{Delivery, Home, KeyRing, Score, ScoreFolder, ScoreId, ServerSetting, Writer};
use crate::replay::{Board, Content, Replay, Report, Run};

const DEFAULT_NAME: &str = "Anonymous";

pub(crate) struct ScoreService {
    /// The server in the settings, unless the command line named another.
    server: Option<ServerSetting>,
    queue: SendQueue,
    launcher: ServerLauncher,
    boards: CachedRequest<(), Vec<BoardSummary>>,
    page: CachedRequest<PageQuery, Vec<ScoreRow>>,
    requests: Requests,
}

impl ScoreService {
    /// Reads the stored scores. The first `poll` starts to send those that are still waiting.
    pub fn open(
        writer: Writer,
        home: &Home,
        pack: &Pack,
        server: Option<ServerSetting>,
        problems: &mut Problems,
    ) -> Self {
        Self {
            server,
            queue: SendQueue::open(ScoreFolder(writer), problems),
            launcher: ServerLauncher::new(home, pack),
            boards: CachedRequest::default(),
            page: CachedRequest::default(),
            requests: Requests::default(),
        }
    }

    /// Collects the results of finished tasks, and starts the tasks that are due.
    pub fn poll(&mut self) {
        self.launcher.poll();
        if self.queue.poll(&mut self.launcher) {
            self.clear_cache();
        }
        self.boards.poll();
        self.page.poll();
        self.requests.poll(|| match &self.server {
            Some(server) => self.launcher.server_url(server),
            None => Some(Err(ClientError::Refused("there is no server yet".into()))),
        });
    }

    #[cfg(test)]
    pub fn flush(&self) {
        self.queue.folder.0.flush();
    }

    /// A score that is waiting to be retried does not count.
    #[cfg(native)]
    pub fn is_busy(&self) -> bool {
        let is_loading = self.boards.task.is_pending() || self.page.task.is_pending();
        is_loading || self.requests.is_busy() || self.launcher.is_starting() || self.queue.is_busy()
    }

    pub fn keys(&self) -> Option<&KeyRing> {
        self.queue.keys.as_ref()
    }

    pub fn set_keys(&mut self, keys: KeyRing) {
        self.queue.keys = Some(keys);
    }

    pub fn server(&self) -> Option<&ServerSetting> {
        self.server.as_ref()
    }

    /// The address of the server's web page. The local server has none until it has started.
    pub fn address(&self) -> Option<String> {
        match self.server.as_ref()? {
            ServerSetting::At(url) => Some(without_password(url)),
            ServerSetting::ThisComputer => self.launcher.url().map(Into::into),
        }
    }

    /// Uses a server for now. Scores that wait for another server keep their destination.
    pub fn use_server(&mut self, server: ServerSetting) {
        self.server = Some(server);
        self.clear_cache();
    }

    /// A board that this computer hosts then takes runs on this pack.
    pub fn use_pack(&mut self, pack: &Pack) {
        self.launcher.use_pack(pack);
    }

    /// Makes the hosted board listen on an address of this computer, or with `None` only on loopback.
    #[cfg(native)]
    pub fn share_hosted_board(&mut self, address: Option<std::net::Ipv4Addr>) {
        self.launcher.share(address);
    }

    /// Whether the hosted board is open to the network.
    #[cfg(native)]
    pub fn is_shared(&self) -> bool {
        self.launcher.is_shared()
    }

    /// Whether the server is one that only this computer can reach.
    pub fn is_private(&self) -> bool {
        self.server == Some(ServerSetting::ThisComputer) && !self.launcher.is_shared()
    }

    /// Changes the server. Scores that wait for the old one move too, because it may have been a
    /// typo.
    pub fn change_server(&mut self, server: Option<ServerSetting>) {
        if let Some(last) = &self.server {
            self.queue.set_destination(|entry| entry.destination() == Some(last), server.as_ref());
        }
        #[cfg(native)]
        if self.is_shared() && server != Some(ServerSetting::ThisComputer) {
            self.launcher.share(None);
        }
        self.server = server;
        self.start_local_server();
        self.clear_cache();
    }

    /// Saves a finished run's score without sending it.
    pub fn save_run(&mut self, id: ScoreId, name: Option<Name>, run: &Run) {
        let Board { id: board, mode, difficulty, title } = self.board_of(&run.content, &run.setup);
        let Report { score, kills, points, ticks, .. } = run.report();
        let (name, delivery) = (name.map_or(DEFAULT_NAME.into(), String::from), Delivery::Unsent);
        let daily = run.setup.daily;
        let score = Score {
            name,
            board,
            mode,
            difficulty,
            title,
            score,
            kills,
            points,
            ticks,
            daily,
            delivery,
        };
        self.queue.add(id, score, run.replay());
    }

    /// The board of a run. A pack that has scores from 0.1.0 keeps the id that they have.
    pub fn board_of(&self, content: &Content, setup: &Setup) -> Board {
        let (board, old_id) = (Board::of(content, setup), Board::id_in_0_1_0(content, setup));
        let has_old_scores = self.entries().iter().any(|entry| entry.score.board == old_id);
        if has_old_scores { Board { id: old_id, ..board } } else { board }
    }

    pub fn rename(&mut self, id: &ScoreId, name: Name) {
        if let Some(entry) = self.queue.entries.iter_mut().find(|entry| entry.id == *id) {
            entry.score.name = name.into();
            entry.record(entry.score.delivery.clone(), &self.queue.folder);
        }
    }

    /// Sends a score to the current server at once. If there is no server, this only saves it
    /// again.
    pub fn send(&mut self, id: &ScoreId) {
        self.start_local_server();
        self.queue.set_destination(|entry| entry.id == *id, self.server.as_ref());
    }

    /// Oldest first.
    pub fn entries(&self) -> &[ScoreEntry] {
        &self.queue.entries
    }

    pub fn entry(&self, id: &ScoreId) -> Option<&ScoreEntry> {
        self.entries().iter().find(|entry| entry.id == *id)
    }

    /// The local scores on a board, best first. In a tie, the older one comes first.
    pub fn ranking(&self, board: &str) -> Vec<&ScoreEntry> {
        let on_board = self.entries().iter().filter(|entry| entry.score.board == board);
        let mut entries: Vec<_> = on_board.collect();
        entries.sort_by_key(|entry| entry.standing());
        entries
    }

    /// Fetches the server's boards and an optional page of scores. Call it on every tick that shows
    /// them.
    pub fn fetch_boards(&mut self, query: Option<PageQuery>) {
        let Some(url) = self.server_url() else { return };
        self.boards.request((), &url, async |client, ()| client.boards().await);
        if let Some(query) = query {
            self.page.request(query, &url, async |client, it| {
                client.scores(&it.board, it.limit, it.offset).await
            });
        }
    }

    pub fn boards(&self) -> Option<Result<&Vec<BoardSummary>, &ClientError>> {
        self.boards.result(&())
    }

    pub fn page(&self, query: &PageQuery) -> Option<Result<&Vec<ScoreRow>, &ClientError>> {
        self.page.result(query)
    }

    pub fn clear_cache(&mut self) {
        self.boards = CachedRequest::default();
        self.page = CachedRequest::default();
    }

    /// Asks the current server in the background.
    pub fn request<T: Send + 'static>(
        &mut self,
        fetch: impl AsyncFnOnce(&Client) -> ClientResult<T> + Send + 'static,
    ) -> Pending<T> {
        self.start_local_server();
        self.requests.add(fetch)
    }

    /// Like `request`, for work that needs no server.
    pub fn run_task<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> Result<T, String> + Send + 'static,
    ) -> Pending<T> {
        self.requests.add_local(work)
    }

    /// A function that reads a score's replay. It may wait for the disk, so call it in a `Task`.
    pub fn replay_reader(&self, id: &ScoreId) -> impl FnOnce() -> Result<Replay, String> + use<> {
        let unwritten = self.entry(id).and_then(|entry| entry.unwritten.clone());
        let (folder, id) = (self.queue.folder.clone(), id.clone());
        move || {
            if let Some(replay) = unwritten {
                return Ok(Replay::clone(&replay));
            }
            let bytes = folder.read_replay(&id).map_err(|it| Problems::from(it).short_message())?;
            let bytes = bytes.ok_or_else(|| format!("{id}.replay: there is no such file"))?;
            Replay::from_bytes(&bytes).map_err(|problems| problems.short_message())
        }
    }

    pub fn fetch_online_replay(&mut self, id: String) -> Pending<Replay> {
        self.request(async move |client| {
            let bytes = client.replay(&id).await?;
            Replay::from_bytes(&bytes).map_err(|error| ClientError::Refused(error.short_message()))
        })
    }

    fn server_url(&mut self) -> Option<ClientResult<String>> {
        self.launcher.server_url(self.server.as_ref()?)
    }

    fn start_local_server(&mut self) {
        if self.server == Some(ServerSetting::ThisComputer) {
            self.launcher.start();
        }
    }
}
