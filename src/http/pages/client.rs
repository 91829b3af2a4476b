//! The web client, as `build.rs` made it. Its pages are `/` and everything under `/play/`, and
//! the operator's console at `/admin`.

use std::borrow::Cow;
use std::future::ready;
use std::io;

use actix_web::http::StatusCode;
use actix_web::http::header::{self, AcceptEncoding, ContentEncoding, Encoding};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, HttpResponseBuilder, web};
use rust_embed::Embed;

use super::own::{self, OwnPages};
use super::{HTML, READ};
use crate::http::api::{Reply, Routes};

#[derive(Embed)]
#[folder = "$OUT_DIR/web/dist"]
struct Dist;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
                      img-src 'self'; font-src 'self'; connect-src 'self'; frame-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub fn routes(routes: &mut Routes, own: Option<&OwnPages>) {
    routes.add(READ, "/play/{screen:.*}", async || home(), HTML, "The web client");
    routes.add(READ, "/admin", async || page("admin.html"), HTML, "The operator's console");
    let own = own.cloned();
    let serve = move |name: web::Path<String>, request: HttpRequest| {
        let found = asset(&name, request.get_header()).unwrap_or_else(|error| Some(failure(error)));
        ready(found.or_else(|| match &own {
            // It may have an `assets` too.
            Some(OwnPages::Folder(folder)) => Some(own::send(folder, request.path(), &request)),
            _ => None,
        }))
    };
    routes.add(READ, "/assets/{name}", serve, Reply::Other("*/*"), "A file of the web client");
}

pub fn home() -> Option<HttpResponse> {
    page("index.html")
}

/// The client, which says what is wrong from the address that it finds itself at.
pub fn dead_end(request: &HttpRequest) -> Option<HttpResponse> {
    let accepted = request.headers().get(header::ACCEPT)?.to_str().ok()?;
    let is_browsing = READ.contains(request.method()) && accepted.starts_with("text/html");
    let mut page = is_browsing.then(home)??;
    *page.status_mut() = StatusCode::NOT_FOUND;
    Some(page)
}

/// A page names the current assets, and so is never reused unchecked.
fn page(name: &str) -> Option<HttpResponse> {
    match read(name) {
        Ok(bytes) => Some(response_for(name, "no-cache").body(bytes?)),
        Err(error) => Some(failure(error)),
    }
}

/// An asset's name holds the hash of its content, so it can be kept for ever.
fn asset(name: &str, accepted: Option<AcceptEncoding>) -> io::Result<Option<HttpResponse>> {
    let mut response = response_for(name, "public, max-age=31536000, immutable");
    response.insert_header((header::VARY, "Accept-Encoding"));
    let offered = [Encoding::brotli(), Encoding::gzip(), Encoding::identity()];
    let packing = match accepted.and_then(|list| list.negotiate(offered.iter())) {
        Some(Encoding::Known(encoding @ ContentEncoding::Brotli)) => Some((encoding, ".br")),
        Some(Encoding::Known(encoding @ ContentEncoding::Gzip)) => Some((encoding, ".gz")),
        _ => None,
    };
    let suffix = packing.map_or("", |(encoding, suffix)| {
        response.insert_header(encoding);
        suffix
    });
    Ok(read(&format!("assets/{name}{suffix}"))?.map(|bytes| response.body(bytes)))
}

fn read(name: &str) -> io::Result<Option<Cow<'static, [u8]>>> {
    #[cfg(follows_web_edits)]
    if let Some(edited) = super::edited::Client::if_edited()? {
        return Ok(edited.read(name)?.map(Cow::Owned));
    }
    Ok(Dist::get(name).map(|file| file.data))
}

/// Only a developer's edit can cause this, and it says what is wrong with the edit.
fn failure(error: io::Error) -> HttpResponse {
    let text = format!("The web client was not built: {error}");
    HttpResponse::InternalServerError().content_type("text/plain; charset=utf-8").body(text)
}

fn response_for(name: &str, caching: &'static str) -> HttpResponseBuilder {
    let kind = actix_files::file_extension_to_mime(name.rsplit('.').next().unwrap_or_default());
    let charset = if kind.type_() == "text" { "; charset=utf-8" } else { "" };
    let mut response = HttpResponse::Ok();
    response
        .content_type(format!("{kind}{charset}"))
        .insert_header((header::CACHE_CONTROL, caching))
        .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
        .insert_header((header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .insert_header((header::REFERRER_POLICY, "no-referrer"));
    response
}
