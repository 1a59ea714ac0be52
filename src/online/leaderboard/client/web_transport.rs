//! Sends a request with the browser's `fetch`.

use reqwest::header::HeaderMap;
pub(super) use reqwest::{Client as Http, RequestBuilder};
use reqwest::{StatusCode, Url};

use super::{ClientError, ClientResult};

pub(super) fn open(_: &Url) -> reqwest::Result<Http> {
    Http::builder().build()
}

/// Keeps at most `max_bytes` of the body.
pub(super) async fn send(
    request: RequestBuilder,
    max_bytes: u64,
) -> ClientResult<(StatusCode, HeaderMap, Vec<u8>)> {
    // A browser does not tell a page why a request failed.
    let unreachable = |_| ClientError::unavailable("the server cannot be reached".into());
    let response = request.fetch_cache_no_cache().send().await.map_err(unreachable)?;
    let (status, headers) = (response.status(), response.headers().clone());
    let mut body = response.bytes().await.map_err(unreachable)?;
    body.truncate(max_bytes as usize);
    Ok((status, headers, body.into()))
}
