//! Serves the browser game's files at `/play/`. They are read and compressed once, at the start, so
//! no request ever opens a file.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderName, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use percent_encoding::percent_decode_str;
use sha2::{Digest, Sha256};

use super::ServerError;
use super::error::{ApiError, ApiResult};
use super::routes::SharedState;
use crate::content::printable;

const INDEX: &str = "index.html";
const REQUIRED_FILES: [&str; 3] = [INDEX, "eaglekeep.js", "eaglekeep_bg.wasm"];
/// Files of any other type, such as a database that shares the folder, are not served.
const MEDIA_TYPES: [(&str, &str); 11] = [
    ("html", "text/html; charset=utf-8"),
    ("js", "text/javascript; charset=utf-8"),
    ("css", "text/css; charset=utf-8"),
    ("wasm", "application/wasm"),
    ("json", "application/json"),
    ("webmanifest", "application/manifest+json"),
    ("png", "image/png"),
    ("svg", "image/svg+xml"),
    ("ico", "image/x-icon"),
    ("ttf", "font/ttf"),
    ("woff2", "font/woff2"),
];
/// Scripts come only from this site. The player may choose any leaderboard to connect to.
const SECURITY_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
                               style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; \
                               media-src 'self' blob:; connect-src 'self' http: https: blob:; \
                               object-src 'none'; base-uri 'none'";

struct GameFile {
    media_type: &'static str,
    etag: String,
    plain: Bytes,
    gzipped: Bytes,
    /// `scripts/web` writes the large files as `NAME.br` too. That is smaller, but slow to make.
    brotli: Option<Bytes>,
}

/// The files that `scripts/web` builds. The key is a file's path in the folder.
pub(crate) struct BrowserGame(HashMap<String, GameFile>);

impl BrowserGame {
    /// The folder that a release archive has beside `bin/`, if this program is in one.
    pub fn installed_folder() -> Option<PathBuf> {
        let program = std::env::current_exe().ok()?.canonicalize().ok()?;
        let folder = program.parent()?.parent()?.join("share/eaglekeep/web");
        folder.is_dir().then_some(folder)
    }

    pub fn load(folder: &Path) -> Result<Self, ServerError> {
        let error = |cause: String| ServerError::BrowserGame {
            folder: printable(&folder.to_string_lossy()),
            cause: printable(&cause),
        };
        let root = folder.canonicalize().map_err(|cause| error(cause.to_string()))?;
        for name in REQUIRED_FILES {
            if !is_file_inside(&root.join(name), &root) {
                return Err(error(format!("it has no {name}")));
            }
        }
        let mut game = Self(HashMap::new());
        game.add_folder(&root, "").map_err(|cause| error(cause.to_string()))?;
        Ok(game)
    }

    /// Leaves out hidden files, links to folders, and links that lead out of `root`.
    fn add_folder(&mut self, root: &Path, prefix: &str) -> io::Result<()> {
        for entry in root.join(prefix).read_dir()? {
            let entry = entry?;
            let Ok(name) = entry.file_name().into_string() else { continue };
            if name.starts_with('.') {
                continue;
            }
            let key = format!("{prefix}{name}");
            if entry.file_type()?.is_dir() {
                self.add_folder(root, &format!("{key}/"))?;
            } else if let Some(media_type) = media_type(&name)
                && is_file_inside(&entry.path(), root)
            {
                let file = GameFile::read(&entry.path(), root, media_type);
                let file = file.map_err(|error| io::Error::other(format!("{key}: {error}")))?;
                self.0.insert(key, file);
            }
        }
        Ok(())
    }

    fn find(&self, request_path: &str) -> Option<&GameFile> {
        let name = percent_decode_str(request_path.strip_prefix("/play/")?).decode_utf8().ok()?;
        self.0.get(if name.is_empty() { INDEX } else { &name })
    }

    pub(super) fn has_file(&self, request_path: &str) -> bool {
        self.find(request_path).is_some()
    }
}

impl GameFile {
    fn read(path: &Path, root: &Path, media_type: &'static str) -> io::Result<Self> {
        let plain = std::fs::read(path)?;
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&plain)?;
        let hash: String =
            Sha256::digest(&plain)[..12].iter().map(|b| format!("{b:02x}")).collect();
        // The tag is weak because all encodings share it.
        let etag = format!("W/\"{hash}\"");
        let brotli_path = path.with_added_extension("br");
        let mut brotli = None;
        if is_file_inside(&brotli_path, root) {
            brotli = Some(std::fs::read(brotli_path)?.into());
        }
        Ok(Self {
            media_type,
            etag,
            plain: plain.into(),
            gzipped: encoder.finish()?.into(),
            brotli,
        })
    }
}

fn media_type(file_name: &str) -> Option<&'static str> {
    let (_, extension) = file_name.rsplit_once('.')?;
    MEDIA_TYPES.iter().find(|(known, _)| *known == extension).map(|(_, media_type)| *media_type)
}

fn is_file_inside(path: &Path, root: &Path) -> bool {
    path.canonicalize().is_ok_and(|real| real.starts_with(root) && real.is_file())
}

/// The page's links need the final slash. The address is relative, so it keeps a proxy's sub-path.
pub(super) async fn add_slash(uri: Uri) -> Redirect {
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    Redirect::temporary(&format!("play/{query}"))
}

pub(super) async fn file(app: SharedState, uri: Uri, request: HeaderMap) -> ApiResult<Response> {
    let Some(game) = &app.browser_game else {
        let reason = "this server does not have the browser game; the front page says how to play";
        return Err(ApiError::new(StatusCode::NOT_FOUND, reason));
    };
    let file = game.find(uri.path()).ok_or_else(|| ApiError::not_found("file"))?;
    let headers = [
        (header::ETAG, file.etag.as_str()),
        // The names stay the same in a new build, so a browser must check its copy each time.
        (header::CACHE_CONTROL, "no-cache"),
        (header::VARY, "Accept-Encoding"),
        (header::CONTENT_SECURITY_POLICY, SECURITY_POLICY),
    ];
    if list_items(&request, header::IF_NONE_MATCH).any(|tag| tag == file.etag) {
        return Ok((StatusCode::NOT_MODIFIED, headers).into_response());
    }
    let media_type = [(header::CONTENT_TYPE, file.media_type)];
    for (name, body) in [("br", file.brotli.as_ref()), ("gzip", Some(&file.gzipped))] {
        if let Some(body) = body
            && list_items(&request, header::ACCEPT_ENCODING).any(|item| allows(item, name))
        {
            let encoding = [(header::CONTENT_ENCODING, name)];
            return Ok((headers, media_type, encoding, body.clone()).into_response());
        }
    }
    Ok((headers, media_type, file.plain.clone()).into_response())
}

fn list_items(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

/// `gzip;q=0` refuses the encoding.
fn allows(item: &str, name: &str) -> bool {
    let (encoding, weight) = item.split_once(';').unwrap_or((item, ""));
    let weight = weight.trim().trim_start_matches("q=").parse::<f32>();
    encoding.trim().eq_ignore_ascii_case(name) && weight != Ok(0.0)
}
