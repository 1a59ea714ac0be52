//! Parses a leaderboard's address, and formats it for storing and showing.

use reqwest::Url;

use crate::profile::ServerSetting;

#[derive(Debug, thiserror::Error)]
#[error("write the address like 192.168.1.5:7878 or https://scores.example.org")]
pub(crate) struct AddressError;

/// Normalises a typed address, so that all spellings of it give an equal value.
pub(crate) fn parse_server(typed: &str) -> Result<ServerSetting, AddressError> {
    let url = parse_address(typed).ok_or(AddressError)?;
    Ok(ServerSetting::At(url.as_str().trim_end_matches('/').into()))
}

/// Removes the password from an address, so that it can be shown.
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
