//! Finds what a board is played on, so that a player can start a run on it.

use super::client::ClientResult;
use super::{BoardStatus, BoardSummary, Client, ClientError};
use crate::base::{Daily, DailySource, Difficulty, Mode, Setup, UnixTime};
use crate::content::{Pack, Problems, Source, is_zip};
use crate::replay::{Board, Content, Replay};

/// The path that a downloaded wave file gets in its pack.
const DOWNLOADED_WAVES: &str = "waves/published.txt";

pub(crate) struct BoardContent {
    pub content: Content,
    /// Its difficulty, level, daily challenge and daily seed are the board's.
    pub setup: Setup,
    /// A published pack, for its art and sound.
    pub pack: Option<Pack>,
}

impl BoardContent {
    pub fn of_replay(replay: &Replay) -> Self {
        let daily = replay.setup().daily.map(|daily| daily.repeated_on(UnixTime::now().date()));
        let setup = Setup { daily, ..replay.setup().clone() };
        Self { content: replay.content().clone(), setup, pack: None }
    }

    /// Looks for a board among all the boards of a pack.
    #[cfg(web)]
    pub fn find(id: &str, pack: &Pack) -> Option<Self> {
        <Mode as strum::IntoEnumIterator>::iter()
            .find_map(|mode| Self::find_in_mode(id, pack, mode, &Setup::default()))
    }

    /// Whether a pack has a board that is not a daily challenge.
    pub fn is_in_pack(board: &Board, pack: &Pack) -> bool {
        Self::find_in_mode(&board.id, pack, board.mode, &Setup::default()).is_some()
    }

    fn find_in_mode(id: &str, pack: &Pack, mode: Mode, daily: &Setup) -> Option<Self> {
        for content in Content::of_each_wave_file(pack, mode) {
            for setup in Difficulty::ALL.into_iter().flat_map(|it| Board::setups(&content, it)) {
                let setup = Setup { daily: daily.daily, seed: daily.seed, ..setup };
                if Board::of(&content, &setup).id == id {
                    return Some(Self { content, setup, pack: None });
                }
            }
        }
        None
    }

    /// Downloads only what `own_pack` and the built-in content lack: the published file, or else
    /// the best run, which carries its content.
    pub async fn fetch(client: &Client, id: &str, own_pack: &Pack) -> ClientResult<Self> {
        let board = client.board(id).await?;
        let play_id = board.play_id.as_deref().unwrap_or(id);
        let find = |pack: &Pack| Self::find_in_mode(play_id, pack, board.mode, &daily_of(&board));
        if let Some(found) = find(own_pack).or_else(|| find(&Pack::built_in())) {
            return Ok(found);
        }
        if let Some(file_id) = &board.pack {
            let file = client.pack_file(file_id).await?;
            let pack = open_published(file_id, &file).map_err(refusal)?;
            if let Some(found) = find(&pack) {
                return Ok(Self { pack: is_zip(&file).then_some(pack), ..found });
            }
        }
        let Some(best) = client.scores(&board.id, 1, 0).await?.into_iter().next() else {
            let reason = "this board is played on a pack or a version that this game lacks";
            return Err(ClientError::Refused(reason.into()));
        };
        let replay = Replay::from_bytes(&client.replay(&best.replay).await?).map_err(refusal)?;
        let found = Self::of_replay(&replay);
        Ok(Self { setup: Setup { daily: daily_of(&board).daily, ..found.setup }, ..found })
    }
}

/// A daily challenge that has closed is played for practice.
fn daily_of(board: &BoardSummary) -> Setup {
    let is_closed = board.status == BoardStatus::Closed;
    let source = if is_closed { DailySource::Practice } else { DailySource::Server };
    let daily = board.daily.map(|date| Daily { date, source });
    Setup { daily, seed: board.seed.unwrap_or_default(), ..Setup::default() }
}

fn open_published(id: &str, file: &[u8]) -> Result<Pack, Problems> {
    if is_zip(file) {
        // A pack's path chooses its save slot, so each published pack needs its own path.
        let short_id: String = id.chars().filter(char::is_ascii_alphanumeric).take(8).collect();
        return Pack::from_zip(format!("published-{short_id}.zip"), file);
    }
    Ok(Pack::built_in().with_file(DOWNLOADED_WAVES, Source::decode(DOWNLOADED_WAVES, file).text()))
}

fn refusal(problems: Problems) -> ClientError {
    ClientError::Refused(problems.short_message())
}
