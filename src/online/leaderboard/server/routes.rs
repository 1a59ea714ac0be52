//! The routes, the JSON API's handlers, and what is done around every request.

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

use super::refusal::Refusal;
use super::store::Page;
use super::{Service, posting, upload, web};
use crate::online::leaderboard::{BoardSummary, MAX_PAGE_ROWS, ScoreRow};

pub(super) type Shared = State<Arc<Service>>;
pub(super) type Asked<T> = Result<Query<T>, QueryRejection>;

const HEALTH: &str = "/healthz";
const USUAL_PAGE: u32 = 50;
/// The pages have no script, so a slip in escaping could not run one.
const POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self'; font-src 'self'; \
                      base-uri 'none'; form-action 'none'";

pub(super) fn router(service: Arc<Service>) -> Router {
    let wrong_method = "scores are sent with POST, and everything else is read with GET";
    Router::new()
        .route("/", get(web::front_page))
        .route("/boards/{id}", get(web::board_page))
        .route("/assets/{name}", get(web::asset))
        .route(HEALTH, get(health))
        .route("/api/boards", get(boards))
        .route("/api/boards/{id}/scores", get(scores))
        .route("/api/boards/{id}/waves", get(waves))
        .route("/api/scores", post(posting::submit))
        .route("/api/replays/{id}", get(replay))
        .fallback(async || Refusal::no_such("page"))
        .method_not_allowed_fallback(async move || {
            Refusal::new(StatusCode::METHOD_NOT_ALLOWED, wrong_method)
        })
        .layer(middleware::from_fn_with_state(service.clone(), attend))
        .with_state(service)
}

/// Limits the client's rate, shows a browser its refusals as pages, and logs the request.
async fn attend(
    State(service): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let (began, method) = (Instant::now(), request.method().clone());
    let path = request.uri().path().to_owned();
    let client = forwarded_for(&request).filter(|_| service.limits.behind_proxy);
    let client = client.unwrap_or(peer.ip());
    request.extensions_mut().insert(client);
    let throttle = if method == Method::POST { &service.posts } else { &service.reads };
    let mut response = match throttle.admit(client, began) {
        Ok(()) => next.run(request).await,
        Err(refusal) => {
            upload::discard(request.into_body());
            refusal.into_response()
        }
    };

    let refusal = response.extensions_mut().remove::<Refusal>();
    if let Some(refusal) = &refusal
        && !(path.starts_with("/api/") || path == HEALTH)
    {
        web::apologise(&mut response, refusal, &path);
    }
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));

    let (status, ms) = (response.status().as_u16(), began.elapsed().as_millis());
    let refused = refusal.as_ref().map(|refusal| refusal.reason.as_str());
    tracing::info!(%client, %method, path, status, ms, refused);
    response
}

/// The last address is the proxy's word. Any before it are the client's own.
fn forwarded_for(request: &Request) -> Option<IpAddr> {
    let addresses = request.headers().get_all("x-forwarded-for").iter().next_back()?;
    let last = addresses.to_str().ok()?.rsplit(',').next()?.trim();
    match last.parse::<SocketAddr>() {
        Ok(with_port) => Some(with_port.ip()),
        Err(_) => last.trim_matches(['[', ']']).parse().ok(),
    }
}

/// The id in a path. It is letters and digits, so it is safe in any database and any header.
pub(super) struct Id(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Id {
    type Rejection = Refusal;
    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let Path(id) = Path::<String>::from_request_parts(parts, state).await?;
        let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_plain.then_some(Self(id)).ok_or_else(|| Refusal::no_such("page"))
    }
}

#[derive(Deserialize)]
struct Paging {
    limit: Option<u64>,
    offset: Option<u32>,
}

impl Paging {
    fn page(&self) -> Page {
        let limit = self.limit.map_or(USUAL_PAGE, |limit| limit.min(MAX_PAGE_ROWS.into()) as u32);
        Page { limit, offset: self.offset.unwrap_or(0) }
    }
}

async fn health(State(service): Shared) -> Result<&'static str, Refusal> {
    service.store.ping().await?;
    let turn = service.health_check.clone().lock_owned().await;
    // The task finishes its transaction even if the client hangs up.
    let test = tokio::spawn(async move {
        let _turn = turn;
        service.store.test_writing().await
    });
    test.await??;
    Ok("ok\n")
}

async fn boards(
    State(service): Shared,
    paging: Asked<Paging>,
) -> Result<Json<Vec<BoardSummary>>, Refusal> {
    Ok(Json(service.store.boards(paging?.page()).await?))
}

pub(super) async fn find_board(service: &Service, id: &str) -> Result<BoardSummary, Refusal> {
    service.store.board(id).await?.ok_or_else(|| Refusal::no_such("board"))
}

async fn scores(
    State(service): Shared,
    Id(board): Id,
    paging: Asked<Paging>,
) -> Result<Json<Vec<ScoreRow>>, Refusal> {
    let page = paging?.page();
    let board = find_board(&service, &board).await?;
    Ok(Json(service.store.scores(&board.id, page).await?))
}

async fn waves(State(service): Shared, Id(board): Id) -> Result<Response, Refusal> {
    let found = service.store.waves(&find_board(&service, &board).await?.id).await?;
    let (title, text) = found.ok_or_else(|| Refusal::no_such("wave file"))?;
    Ok(download(&web::wave_file_name(&title), "text/plain; charset=utf-8", text))
}

async fn replay(State(service): Shared, Id(id): Id) -> Result<Response, Refusal> {
    let file = service.store.replay(&id).await?.ok_or_else(|| Refusal::no_such("replay"))?;
    Ok(download(&format!("{id}.replay"), "application/octet-stream", file))
}

fn download(file_name: &str, media_type: &str, body: impl Into<Body>) -> Response {
    let disposition = format!("attachment; filename=\"{file_name}\"");
    let headers = [(header::CONTENT_TYPE, media_type), (header::CONTENT_DISPOSITION, &disposition)];
    (headers, body.into()).into_response()
}
