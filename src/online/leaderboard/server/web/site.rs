//! Where a page is on the site, and the address at which its visitor reached the server.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::base::UnixTime;
use crate::online::leaderboard::server::AppState;

/// Every character that needs escaping in a part of a URL.
pub(super) const URL_ESCAPES: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

pub(crate) struct Site {
    /// The relative link to the front page. Every link starts with it, so that a proxy may serve
    /// the site under any path.
    pub root: String,
    /// Like `https://example.org/scores`. It comes from the request's headers, so it is only ever
    /// shown as text. No shell treats any of its characters as special, except IPv6's brackets.
    /// A proxy may not report it, so `address.js` corrects it in the browser.
    pub address: String,
    pub has_game: bool,
    pub has_own_pack: bool,
    pub now: UnixTime,
}

impl Site {
    pub(super) fn new(app: &AppState, path: &str, headers: &HeaderMap) -> Self {
        let depth = path.matches('/').count().saturating_sub(1);
        let behind_proxy = app.limits.behind_proxy;
        let forwarded = |name| if behind_proxy { last_value(headers, name) } else { None };
        let scheme = forwarded("x-forwarded-proto").filter(|it| *it == "https").unwrap_or("http");
        let hosts = [forwarded("x-forwarded-host"), last_value(headers, "host")];
        let host = hosts.into_iter().flatten().find(|host| is_plain(host, ":[]"));
        let host = host.map_or_else(|| app.local_address.to_string(), str::to_owned);
        let prefix = forwarded("x-forwarded-prefix");
        let prefix = prefix.filter(|it| it.starts_with('/') && is_plain(it, "/%~")).unwrap_or("");
        Self {
            root: if depth == 0 { "./".into() } else { "../".repeat(depth) },
            address: format!("{scheme}://{host}{}", prefix.trim_end_matches('/')),
            has_game: app.browser_game.is_some(),
            has_own_pack: app.has_own_pack,
            now: app.store.now(),
        }
    }

    pub fn link(&self, path: &str) -> String {
        format!("{}{path}", self.root.trim_start_matches("./"))
    }

    pub fn asset(&self, name: &str) -> String {
        self.link(&format!("assets/{}", utf8_percent_encode(name, URL_ESCAPES)))
    }

    /// Browsers and proxies resolve slashes and a lone `.` or `..` in a path, even when they are
    /// escaped. The full-width forms are safe, and they name the same player.
    pub fn player_link(&self, name: &str) -> String {
        let mut name = name.replace('/', "／").replace('\\', "＼");
        if name == "." || name == ".." {
            name = name.replace('.', "．");
        }
        self.link(&format!("players/{}", utf8_percent_encode(&name, URL_ESCAPES)))
    }

    /// The replay viewer or, without the browser game, the page that says how to watch.
    pub fn watch_link(&self, replay: &str) -> String {
        let page = if self.has_game { "play/?replay=" } else { "replays/" };
        self.link(&format!("{page}{replay}"))
    }
}

impl FromRequestParts<Arc<AppState>> for Site {
    type Rejection = Infallible;
    async fn from_request_parts(
        parts: &mut Parts,
        app: &Arc<AppState>,
    ) -> Result<Self, Infallible> {
        Ok(Self::new(app, parts.uri.path(), &parts.headers))
    }
}

/// The nearest proxy adds the last value. The client could have written any earlier one.
pub(crate) fn last_value<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    let values = headers.get_all(name).iter().next_back()?;
    Some(values.to_str().ok()?.rsplit(',').next()?.trim())
}

fn is_plain(text: &str, also_allowed: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-._".contains(c);
    !text.is_empty() && text.chars().all(|c| is_allowed(c) || also_allowed.contains(c))
}
