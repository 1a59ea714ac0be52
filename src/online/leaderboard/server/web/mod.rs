//! The web pages' handlers.

mod assets;
mod pages;
mod typeface;

use std::num::NonZeroU32;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::{HeaderValue, header};
use axum::response::{Html, IntoResponse, Response};
use serde::Deserialize;

use super::refusal::Refusal;
use super::routes::{Asked, Id, Shared, find_board};
use super::store::Page;
pub(super) use assets::Assets;

const ROWS_A_PAGE: u32 = 25;

#[derive(Deserialize)]
pub(super) struct Leaf {
    page: Option<NonZeroU32>,
}

impl Leaf {
    fn number(&self) -> u32 {
        self.page.map_or(1, NonZeroU32::get)
    }

    fn rows(&self) -> Page {
        Page { limit: ROWS_A_PAGE, offset: (self.number() - 1).saturating_mul(ROWS_A_PAGE) }
    }
}

pub(super) async fn front_page(
    State(service): Shared,
    leaf: Asked<Leaf>,
) -> Result<Html<String>, Refusal> {
    let leaf = leaf?;
    let boards = service.store.boards(leaf.rows()).await?;
    let place = place(&leaf, service.store.board_count().await?)?;
    Ok(Html(pages::front(&boards, place).into_string()))
}

pub(super) async fn board_page(
    State(service): Shared,
    Id(id): Id,
    leaf: Asked<Leaf>,
) -> Result<Html<String>, Refusal> {
    let leaf = leaf?;
    let board = find_board(&service, &id).await?;
    let place = place(&leaf, board.entries)?;
    let rows = service.store.scores(&board.id, leaf.rows()).await?;
    Ok(Html(pages::board(&board, &rows, place).into_string()))
}

fn place(leaf: &Leaf, rows: u64) -> Result<pages::Place, Refusal> {
    let (page, last) = (leaf.number().into(), rows.div_ceil(ROWS_A_PAGE.into()).max(1));
    (page <= last).then_some(pages::Place { page, last }).ok_or_else(|| Refusal::no_such("page"))
}

pub(super) async fn asset(
    State(service): Shared,
    name: Result<Path<String>, PathRejection>,
) -> Result<impl IntoResponse, Refusal> {
    let (media_type, bytes) = service.assets.get(&name?).ok_or_else(|| Refusal::no_such("file"))?;
    Ok(([(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, "max-age=3600")], bytes))
}

/// Puts a page in place of a refusal's JSON.
pub(super) fn apologise(response: &mut Response, refusal: &Refusal, path: &str) {
    let depth = path.matches('/').count().saturating_sub(1);
    *response.body_mut() = pages::apology(&refusal.reason, depth).into_string().into();
    let headers = response.headers_mut();
    headers.remove(header::CONTENT_LENGTH);
    headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("text/html; charset=utf-8"));
}

/// A title as a name that is safe in a header, in a shell and on any file system.
pub(super) fn wave_file_name(title: &str) -> String {
    let words = title.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let stem = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    format!("{}.txt", if stem.is_empty() { "waves" } else { &stem })
}
