//! The web pages' handlers.

mod assets;
mod pages;

use std::num::NonZeroU32;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::{HeaderValue, header};
use axum::response::{Html, IntoResponse, Response};
use serde::Deserialize;

use super::error::{ApiError, ApiResult};
use super::routes::{Id, QueryResult, SharedState, find_board};
use super::store::RowRange;
pub(super) use assets::Assets;

const PAGE_ROWS: u32 = 25;

type WebPage = ApiResult<Html<String>>;

#[derive(Deserialize)]
pub(super) struct PageQuery {
    page: Option<NonZeroU32>,
}

/// Which page of a list is showing, counted from 1, and the number of the last page.
#[derive(Clone, Copy)]
struct Pager {
    page: u32,
    last: u64,
}

impl Pager {
    fn new(query: &PageQuery, row_count: u64) -> ApiResult<Self> {
        let page = query.page.map_or(1, NonZeroU32::get);
        let last = row_count.div_ceil(PAGE_ROWS.into()).max(1);
        if u64::from(page) > last {
            return Err(ApiError::not_found("page"));
        }
        Ok(Self { page, last })
    }

    fn rows(self) -> RowRange {
        RowRange { limit: PAGE_ROWS, offset: (self.page - 1).saturating_mul(PAGE_ROWS) }
    }
}

pub(super) async fn front_page(app: SharedState, query: QueryResult<PageQuery>) -> WebPage {
    let pager = Pager::new(&query?.0, app.store.board_count().await?)?;
    let boards = app.store.boards(pager.rows()).await?;
    Ok(Html(pages::front(&boards, pager).into_string()))
}

pub(super) async fn board_page(app: SharedState, id: Id, query: QueryResult<PageQuery>) -> WebPage {
    let query = query?;
    let board = find_board(&app, &id.0).await?;
    let pager = Pager::new(&query, board.entries)?;
    let rows = app.store.scores(&board.id, pager.rows()).await?;
    Ok(Html(pages::board(&board, &rows, pager).into_string()))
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
pub(super) fn show_error_page(response: &mut Response, error: &ApiError, path: &str) {
    let depth = path.matches('/').count().saturating_sub(1);
    *response.body_mut() = pages::error(&error.reason, depth).into_string().into();
    let headers = response.headers_mut();
    headers.remove(header::CONTENT_LENGTH);
    headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("text/html; charset=utf-8"));
}

/// Turns a title into a file name that is safe in a header, in a shell and on any file system.
pub(super) fn wave_file_name(title: &str) -> String {
    let words = title.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    format!("{}.txt", if stem.is_empty() { "waves" } else { &stem })
}
