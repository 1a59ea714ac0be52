//! A leaderboard's address, as it is typed, kept and shown.

use reqwest::Url;

use crate::profile::Server;

#[derive(Debug, thiserror::Error)]
#[error("write the address like 192.168.1.5:7878 or https://scores.example.org")]
pub(crate) struct BadAddress;

/// The server at an address, in one spelling however it was typed.
pub(crate) fn server_at(typed: &str) -> Result<Server, BadAddress> {
    let url = parse_address(typed).ok_or(BadAddress)?;
    Ok(Server::At(url.as_str().trim_end_matches('/').into()))
}

/// An address as it may be shown.
pub(crate) fn without_password(address: &str) -> String {
    let Some(mut url) = parse_address(address) else { return "not an address".into() };
    let _ = url.set_password(None);
    url.as_str().trim_end_matches('/').into()
}

pub(super) fn parse_address(typed: &str) -> Option<Url> {
    let scheme = if typed.contains("://") { "" } else { "http://" };
    let mut url = Url::parse(&format!("{scheme}{}", typed.trim())).ok()?;
    url.set_query(None);
    url.set_fragment(None);
    matches!(url.scheme(), "http" | "https").then_some(url)
}
