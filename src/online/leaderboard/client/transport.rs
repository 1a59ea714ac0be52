//! Sends a request from a thread that may block.

use std::io::Read;
use std::net::IpAddr;
use std::time::Duration;

pub(super) use reqwest::blocking::{Client as Http, RequestBuilder};
use reqwest::header::HeaderMap;
use reqwest::{StatusCode, Url, redirect};

use super::{ClientResult, unreachable};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

pub(super) fn open(base: &Url) -> reqwest::Result<Http> {
    // This fails only if the provider is installed already.
    #[allow(deprecated, reason = "sqlx uses ring too, and a second provider slows the build")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let mut http = Http::builder()
        .user_agent(concat!("eaglekeep/", env!("CARGO_PKG_VERSION")))
        .connect_timeout(CONNECT_TIMEOUT)
        // A redirect would turn a POST into a GET, or go to a host that the player did not
        // choose.
        .redirect(redirect::Policy::none());
    if is_loopback(base) {
        http = http.no_proxy();
    }
    if base.scheme() == "http" {
        // Plain HTTP has to work on a machine that has no root certificates.
        http = http.tls_certs_only([]);
    }
    http.build()
}

/// Reads at most `max_bytes` of the body.
pub(super) async fn send(
    request: RequestBuilder,
    max_bytes: u64,
) -> ClientResult<(StatusCode, HeaderMap, Vec<u8>)> {
    let response = request.send().map_err(|error| unreachable(&error))?;
    let (status, headers) = (response.status(), response.headers().clone());
    let mut body = Vec::new();
    response.take(max_bytes).read_to_end(&mut body).map_err(|error| unreachable(&error))?;
    Ok((status, headers, body))
}

fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
}
