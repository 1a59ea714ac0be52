//! For tests: a real server behind a relay that simulates network errors, and runs to send to it.

use std::io::{Read, Write, copy};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread::spawn;

use tempfile::TempDir;

use pollster::FutureExt;

use crate::base::{Input, Mode, Order, Setup, Ticks};
use crate::content::Pack;
use crate::online::leaderboard::server::{Database, Limits, Removal};
use crate::online::leaderboard::{Client, EmbeddedServer, server};
use crate::profile::ServerSetting;
use crate::replay::{Board, Content, Run};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RelayMode {
    Open,
    Cut,
    /// The relay reads the request and never responds.
    Silent,
    /// The server gets the request, and its answer is lost.
    OneWay,
    /// A proxy answers by itself, with an HTML page and a `Retry-After` of 10 minutes.
    Proxy,
}

pub(crate) struct TestServer {
    relayed: SocketAddr,
    /// The relay's mode, and how many connections it has accepted. The game opens one per request.
    mode: Arc<Mutex<(RelayMode, usize)>>,
    embedded: EmbeddedServer,
    folder: TempDir,
}

impl TestServer {
    pub fn start(mode: RelayMode) -> Self {
        Self::with_pack(mode, &Pack::built_in())
    }

    pub fn with_pack(mode: RelayMode, pack: &Pack) -> Self {
        let relay = TcpListener::bind("127.0.0.1:0").unwrap();
        let relayed = relay.local_addr().unwrap();
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("board.sqlite");
        let server = EmbeddedServer::start_on(
            (Ipv4Addr::LOCALHOST, 0),
            &database,
            pack,
            Limits::default(),
            None,
        )
        .unwrap();
        let direct = server.url().trim_start_matches("http://").parse().unwrap();
        let mode = Arc::new(Mutex::new((mode, 0)));
        let shared = mode.clone();
        spawn(move || {
            for client in relay.incoming().flatten() {
                let (mode, request_count) = &mut *shared.lock().unwrap();
                let mode = *mode;
                *request_count += 1;
                spawn(move || relay_connection(&client, mode, direct));
            }
        });
        Self { relayed, mode, embedded: server, folder }
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.relayed)
    }

    pub fn server(&self) -> ServerSetting {
        ServerSetting::At(self.url())
    }

    pub fn set_relay_mode(&self, mode: RelayMode) {
        self.mode.lock().unwrap().0 = mode;
    }

    pub fn request_count(&self) -> usize {
        self.mode.lock().unwrap().1
    }

    /// Posts a run as another player would.
    pub fn post(&self, name: &str, run: &Run) {
        self.client().submit(&name.parse().unwrap(), &run.replay().to_bytes()).block_on().unwrap();
    }

    pub fn remove_runs_of(&self, name: &str) {
        let database = Database::File(self.folder.path().join("board.sqlite"));
        server::remove(&database, &Removal::Name(name.parse().unwrap())).unwrap();
    }

    /// The names on the board that `survival` runs go to.
    pub fn names(&self) -> Vec<String> {
        let rows = self.client().scores(&board_of(&survival(0, 0)).id, 100, 0).block_on().unwrap();
        rows.into_iter().map(|row| row.name.into()).collect()
    }

    fn client(&self) -> Client {
        Client::new(self.embedded.url()).unwrap()
    }
}

fn relay_connection(
    mut client: &TcpStream,
    mode: RelayMode,
    server: SocketAddr,
) -> std::io::Result<()> {
    match mode {
        RelayMode::Cut => return Ok(()),
        RelayMode::Silent => return copy(&mut client, &mut std::io::sink()).map(drop),
        RelayMode::Proxy => {
            client.read_exact(&mut [0])?;
            let response = b"HTTP/1.1 403 No\r\nretry-after: 600\r\ncontent-length: 3\r\n\r\n<p>";
            client.write_all(response)?;
            return copy(&mut client, &mut std::io::sink()).map(drop);
        }
        RelayMode::Open | RelayMode::OneWay => {}
    }
    let mut upstream = TcpStream::connect(server)?;
    let (mut from, mut to) = (client.try_clone()?, upstream.try_clone()?);
    spawn(move || copy(&mut from, &mut to).and_then(|_| to.shutdown(Shutdown::Write)));
    if mode == RelayMode::Open {
        copy(&mut upstream, &mut client)?;
    } else {
        upstream.read_exact(&mut [0])?;
    }
    client.shutdown(Shutdown::Both)
}

/// A ranked run that was ended after standing still. The shorter of two ranks higher.
pub(crate) fn survival(seed: u64, ticks: Ticks) -> Run {
    let content = Content::load(&Pack::built_in(), Mode::Survival).unwrap();
    let mut run = Run::start(&content, Setup { seed, ..Setup::default() }).unwrap();
    for _ in 0..ticks {
        run.step(Input::default());
    }
    run.step(Input::default().with_order(Order::EndRun));
    run
}

pub(crate) fn board_of(run: &Run) -> Board {
    Board::of(&run.content, &run.setup)
}

impl super::ScoreService {
    pub fn settle(&mut self) {
        self.poll();
        while self.is_busy() {
            std::thread::sleep(std::time::Duration::from_millis(1));
            self.poll();
        }
    }
}
