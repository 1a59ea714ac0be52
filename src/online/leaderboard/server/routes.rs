//! The routes, the handlers of the JSON API, and the middleware for every request.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Instant;

use axum::body::Body;
use axum::extract::rejection::QueryRejection;
use axum::extract::{ConnectInfo, FromRequestParts, Path, Query, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::board_list::{find_board, find_waves, list_boards};
use super::error::{ApiError, ApiResult};
use super::store::{Player, RowRange, RunSummary};
use super::web::file_names;
use super::{AppState, browser_game, daily, publish, rename, request_body, submit, web};
use crate::online::leaderboard::{BoardSummary, MAX_PAGE_ROWS, ScoreRow};

pub(super) type SharedState = State<Arc<AppState>>;
pub(super) type QueryResult<T> = Result<Query<T>, QueryRejection>;
type JsonList<T> = ApiResult<Json<Vec<T>>>;

const HEALTH_PATH: &str = "/healthz";
const DEFAULT_PAGE_ROWS: u64 = 50;
/// This blocks inline scripts, in case a value is not escaped.
const SECURITY_POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self'; \
                               font-src 'self'; script-src 'self'; base-uri 'none'; \
                               form-action 'self'";

pub(super) fn router(app: Arc<AppState>) -> Router {
    let reason =
        "scores, packs and renames are sent with POST, and everything else is read with GET";
    let wrong_method = ApiError::new(StatusCode::METHOD_NOT_ALLOWED, reason);
    Router::new()
        .route("/", get(web::front_page))
        .route("/boards/{id}", get(web::board_page))
        .route("/players", get(web::search_page))
        .route("/players/", get(web::search_page))
        .route("/players/{name}", get(web::player_page))
        .route("/replays/{id}", get(web::replay_page))
        .route("/assets/{name}", get(web::asset))
        .route("/play", get(browser_game::add_slash))
        .route("/play/", get(browser_game::file))
        .route("/play/{*file}", get(browser_game::file))
        .route(HEALTH_PATH, get(health))
        .route("/api/boards", get(boards))
        .route("/api/boards/{id}", get(board))
        .route("/api/boards/{id}/scores", get(scores))
        .route("/api/boards/{id}/waves", get(waves))
        .route("/api/daily", get(daily::challenges))
        .route("/api/keys/{id}", get(rename::key_summary))
        .route("/api/rename", post(rename::rename))
        .route("/api/packs", post(publish::publish))
        .route("/api/packs/{id}", get(pack))
        .route("/api/players/{name}", get(player))
        .route("/api/scores", post(submit::submit))
        .route("/api/replays/{id}", get(replay))
        .fallback(async || ApiError::not_found("page"))
        .method_not_allowed_fallback(async move || wrong_method)
        .layer(middleware::from_fn_with_state(app.clone(), around_request))
        .with_state(app)
}

/// Limits the client's rate, turns errors outside the API into web pages, and logs the request.
async fn around_request(
    State(app): SharedState,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let start = Instant::now();
    let (method, path) = (request.method().clone(), request.uri().path().to_owned());
    let forwarded = if app.limits.behind_proxy { forwarded_for(&request) } else { None };
    let client = forwarded.unwrap_or(peer.ip());
    request.extensions_mut().insert(client);
    let rate_limit = if method == Method::POST { &app.posts } else { &app.reads };
    let is_game_file = app.browser_game.as_ref().is_some_and(|game| game.has_file(&path));
    let admitted = if is_game_file { Ok(()) } else { rate_limit.admit(client, start) };
    let mut response = match admitted {
        Ok(()) => next.run(request).await,
        Err(error) => {
            request_body::discard_body(request.into_body());
            error.into_response()
        }
    };

    let error = response.extensions_mut().remove::<ApiError>();
    if let Some(error) = &error
        && !(path.starts_with("/api/") || path == HEALTH_PATH)
    {
        web::show_error_page(&app, &mut response, error, &path);
    }
    let headers = response.headers_mut();
    let policy = HeaderValue::from_static(SECURITY_POLICY);
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(policy);
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));

    let (status, ms) = (response.status().as_u16(), start.elapsed().as_millis());
    let refused = error.as_ref().map(|error| error.reason.as_str());
    tracing::info!(%client, %method, path, status, ms, refused);
    response
}

fn forwarded_for(request: &Request) -> Option<IpAddr> {
    let last = web::last_value(request.headers(), "x-forwarded-for")?;
    match last.parse::<SocketAddr>() {
        Ok(with_port) => Some(with_port.ip()),
        Err(_) => last.trim_matches(['[', ']']).parse().ok(),
    }
}

/// The id in a path. It is letters and digits, so it is safe in any database and any header.
pub(super) struct Id(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Id {
    type Rejection = ApiError;
    async fn from_request_parts(parts: &mut Parts, state: &S) -> ApiResult<Self> {
        let Path(id) = Path::<String>::from_request_parts(parts, state).await?;
        let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if is_plain { Ok(Self(id)) } else { Err(ApiError::not_found("page")) }
    }
}

/// A player's name in a path, in any spelling.
pub(super) struct NameInPath(pub String);

impl<S: Send + Sync> FromRequestParts<S> for NameInPath {
    type Rejection = ApiError;
    async fn from_request_parts(parts: &mut Parts, state: &S) -> ApiResult<Self> {
        Ok(Self(Path::<String>::from_request_parts(parts, state).await?.0))
    }
}

#[derive(Deserialize)]
struct Paging {
    limit: Option<u64>,
    offset: Option<u32>,
}

impl Paging {
    fn page(&self) -> RowRange {
        let limit = self.limit.unwrap_or(DEFAULT_PAGE_ROWS).min(MAX_PAGE_ROWS.into()) as u32;
        RowRange { limit, offset: self.offset.unwrap_or(0) }
    }
}

async fn health(State(app): SharedState) -> ApiResult<&'static str> {
    app.store.ping().await?;
    let guard = app.health_check.clone().lock_owned().await;
    // A separate task finishes the transaction even if the client disconnects.
    let test = async move {
        let _guard = guard;
        app.store.test_writing().await
    };
    tokio::spawn(test).await??;
    Ok("ok\n")
}

async fn boards(app: SharedState, paging: QueryResult<Paging>) -> JsonList<BoardSummary> {
    Ok(Json(list_boards(&app, paging?.page()).await?))
}

async fn board(app: SharedState, Id(id): Id) -> ApiResult<Json<BoardSummary>> {
    Ok(Json(find_board(&app, &id).await?))
}

pub(super) async fn find_player(app: &AppState, name: &str) -> ApiResult<Player> {
    app.store.player(name).await?.ok_or_else(|| ApiError::not_found("player"))
}

pub(super) async fn find_run(
    app: &Arc<AppState>,
    id: &str,
) -> ApiResult<(BoardSummary, RunSummary)> {
    let run = app.store.run(id).await?.ok_or_else(|| ApiError::not_found("replay"))?;
    Ok((find_board(app, &run.board).await?, run))
}

async fn player(app: SharedState, name: NameInPath) -> ApiResult<Json<Value>> {
    let player = find_player(&app, &name.0).await?;
    let mut ranks = Vec::new();
    for rank in player.ranks {
        let ScoreRow { rank: place, score, guest, .. } = rank.row;
        ranks.push(json!({"board": rank.board, "rank": place, "score": score, "guest": guest}));
    }
    Ok(Json(json!({"name": player.name, "key": player.key, "ranks": ranks})))
}

async fn scores(app: SharedState, Id(id): Id, paging: QueryResult<Paging>) -> JsonList<ScoreRow> {
    let page = paging?.page();
    let board = find_board(&app, &id).await?;
    Ok(Json(app.store.scores(&board.id, page).await?))
}

async fn waves(State(app): SharedState, Id(board): Id) -> ApiResult<Response> {
    let board = find_board(&app, &board).await?;
    let text = find_waves(&app, &board).await?.ok_or_else(|| ApiError::not_found("wave file"))?;
    Ok(download(&file_names::waves(&board), "text/plain; charset=utf-8", text))
}

async fn pack(State(app): SharedState, Id(id): Id) -> ApiResult<Response> {
    let (name, file) =
        app.store.pack_file(&id).await?.ok_or_else(|| ApiError::not_found("pack"))?;
    Ok(download(&file_names::published(&name), "application/octet-stream", file))
}

async fn replay(State(app): SharedState, Id(id): Id) -> ApiResult<Response> {
    let (board, run) = find_run(&app, &id).await?;
    let file = app.store.replay(&id).await?.ok_or_else(|| ApiError::not_found("replay"))?;
    Ok(download(&file_names::replay(&board, &run), "application/octet-stream", file))
}

fn download(file_name: &str, media_type: &str, body: impl Into<Body>) -> Response {
    let disposition = file_names::disposition(file_name);
    let headers = [(header::CONTENT_TYPE, media_type), (header::CONTENT_DISPOSITION, &disposition)];
    (headers, body.into()).into_response()
}
