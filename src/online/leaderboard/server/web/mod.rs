//! The web pages' handlers.

mod assets;
pub(super) mod file_names;
mod pager;
mod pages;
mod site;

use std::collections::HashMap;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::{Html, IntoResponse, Response};
use maud::Markup;

use super::AppState;
use super::board_list::{board_count, find_board, find_waves, list_boards, todays_boards};
use super::error::{ApiError, ApiResult};
use super::routes::{Id, NameInPath, SharedState, find_player, find_run};
pub(super) use assets::Assets;
use pager::Pager;
pub(super) use site::{Site, last_value};

const MAX_SEARCH_RESULTS: usize = 50;
/// A page shows the address from its own request, so no shared cache may keep it.
const PAGE_CACHING: &str = "private, no-cache";

/// Any query can be read as this, so each page words its own errors.
type Parameters = Query<HashMap<String, String>>;
type WebPage = ApiResult<Response>;

pub(super) async fn front_page(app: SharedState, site: Site, query: Parameters) -> WebPage {
    let pager = Pager::new(&query, board_count(&app).await?)?;
    let boards = list_boards(&app, pager.rows()).await?;
    Ok(respond(pages::front(&site, &todays_boards(&app).await?, &boards, pager)))
}

pub(super) async fn board_page(app: SharedState, site: Site, id: Id, query: Parameters) -> WebPage {
    let board = find_board(&app, &id.0).await?;
    let pager = Pager::new(&query, board.entries)?;
    let rows = app.store.scores(&board.id, pager.rows()).await?;
    let waves = find_waves(&app, &board).await?.unwrap_or_default();
    let waves = pages::wave_list(&site, &app.assets, &waves);
    Ok(respond(pages::board(&site, &board, &rows, pager, waves)))
}

pub(super) async fn replay_page(app: SharedState, site: Site, id: Id) -> WebPage {
    let (board, run) = find_run(&app, &id.0).await?;
    Ok(respond(pages::replay(&site, &board, &run)))
}

pub(super) async fn player_page(
    app: SharedState,
    site: Site,
    name: NameInPath,
    query: Parameters,
) -> WebPage {
    let player = find_player(&app, &name.0).await?;
    let pager = Pager::new(&query, player.ranks.len() as u64)?;
    let range = pager.rows();
    let mut rows = Vec::new();
    for rank in player.ranks.iter().skip(range.offset as usize).take(range.limit as usize) {
        rows.push((find_board(&app, &rank.board).await?, &rank.row));
    }
    Ok(respond(pages::player(&site, &player, &rows, pager)))
}

pub(super) async fn search_page(app: SharedState, site: Site, query: Parameters) -> WebPage {
    let typed = query.get("q").map_or("", |typed| typed.trim());
    let mut found = app.store.search_players(typed, MAX_SEARCH_RESULTS + 1).await?;
    let has_more = found.len() > MAX_SEARCH_RESULTS;
    found.truncate(MAX_SEARCH_RESULTS);
    Ok(respond(pages::search(&site, typed, &found, has_more)))
}

pub(super) async fn asset(
    State(app): SharedState,
    name: Result<Path<String>, PathRejection>,
) -> ApiResult<impl IntoResponse> {
    let found = app.assets.0.get(&name?.0).cloned();
    let (media_type, bytes) = found.ok_or_else(|| ApiError::not_found("file"))?;
    Ok(([(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, "max-age=3600")], bytes))
}

/// Replaces the JSON body of an error response with a web page.
pub(super) fn show_error_page(
    app: &AppState,
    response: &mut Response,
    error: &ApiError,
    path: &str,
) {
    let site = Site::new(app, path, &HeaderMap::new());
    *response.body_mut() = pages::error(&site, &error.reason).into_string().into();
    let headers = response.headers_mut();
    headers.remove(header::CONTENT_LENGTH);
    headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("text/html; charset=utf-8"));
}

fn respond(page: Markup) -> Response {
    ([(header::CACHE_CONTROL, PAGE_CACHING)], Html(page.into_string())).into_response()
}
