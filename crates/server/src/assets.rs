//! The web app's files, built into the binary. A debug build reads them from `web/dist` as they change.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use gunbai_app::Refusal;
use rust_embed::Embed;

use crate::caller::language;
use crate::rejection::Rejection;
use crate::state::ServerState;

#[derive(Embed)]
#[folder = "../../web/dist"]
struct Bundle;

/// The first parts of the addresses that `web/src/app.tsx` has a page for.
const PAGES: &[&str] =
    &["", "new", "armies", "editor", "battle", "links", "me", "rules", "lab", "calculators", "tournament", "campaign"];

pub async fn serve(State(server): State<Arc<ServerState>>, method: Method, uri: Uri, headers: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    let section = path.split('/').next().unwrap_or_default();
    let found = match section {
        _ if method != Method::GET && method != Method::HEAD => None,
        "api" => None,
        // These names hold a hash of their content.
        "assets" => file(path, StatusCode::OK, "public, max-age=31536000, immutable"),
        // A service worker looks after what is beside and below it, so it must be at the root.
        "worker.js" | "manifest.webmanifest" | "icons" => file(path, StatusCode::OK, "no-cache"),
        _ if PAGES.contains(&section) => file("index.html", StatusCode::OK, "no-cache"),
        _ => file("index.html", StatusCode::NOT_FOUND, "no-cache"),
    };
    found.unwrap_or_else(|| Rejection::from(Refusal::no_route()).respond(&server.app, language(&headers)))
}

fn file(path: &str, status: StatusCode, caching: &'static str) -> Option<Response> {
    let kind = match path.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "webmanifest" => "application/manifest+json",
        _ => return None,
    };
    Some((status, [(CONTENT_TYPE, kind), (CACHE_CONTROL, caching)], Bundle::get(path)?.data).into_response())
}
