//! The web client, as `build.rs` made it. Its pages are `/` and everything under `/play/`, and
//! the operator's console at `/admin`.

use actix_web::{HttpRequest, HttpResponse, ResponseError};
#[cfg(feature = "web")]
use client::dead_end;
#[cfg(feature = "web")]
use client::routes as bundled_routes;

pub enum OwnPages {
    Folder(std::path::PathBuf),
    Html(&'static str),
}
impl OwnPages {
    pub fn check(&self) -> std::io::Result<()> {
        Ok(())
    }
}
pub fn routes(routes: &mut super::api::Routes, _: Option<&OwnPages>, _: &[&'static str]) {
    bundled_routes(routes)
}

use crate::rules::Refusal;

/// For an address that a person may have typed or been sent: a browser gets a page with a way
/// home, and any other client the refusal.
pub fn not_found(request: &HttpRequest, refusal: &Refusal) -> HttpResponse {
    dead_end(request).unwrap_or_else(|| refusal.error_response())
}

#[cfg(not(feature = "web"))]
fn dead_end(_: &HttpRequest) -> Option<HttpResponse> {
    None
}

#[cfg(not(feature = "web"))]
fn bundled_routes(routes: &mut super::api::Routes) {
    const NO_PAGES: &str = "This Rumpus server has no pages: it was built without the `web` \
                            feature. Its API and its sockets work as usual.\n";
    routes.get("/", async || NO_PAGES, "A note that there are no pages");
}

#[cfg(feature = "web")]
mod client {
    use actix_web::http::header::{self, AcceptEncoding, ContentEncoding, Encoding};
    use actix_web::http::{Method, StatusCode};
    use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder, web};
    use rust_embed::{Embed, EmbeddedFile};

    use crate::http::api::{Reply, Routes};

    #[derive(Embed)]
    #[folder = "$OUT_DIR/web/dist"]
    struct Dist;

    const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
                          img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; \
                          form-action 'none'; frame-ancestors 'none'";

    const HTML: Reply = Reply::Other("text/html");

    pub fn routes(routes: &mut Routes) {
        // Link previews and uptime monitors ask with HEAD.
        let read = &[Method::GET, Method::HEAD];
        for path in ["/", "/play/{screen:.*}"] {
            routes.add(read, path, async || page("index.html"), HTML, "The web client");
        }
        routes.add(read, "/admin", async || page("admin.html"), HTML, "The operator's console");
        routes.add(read, "/assets/{name}", asset, Reply::Other("*/*"), "A file of the web client");
    }

    /// The client, which says what is wrong from the address that it finds itself at.
    pub fn dead_end(request: &HttpRequest) -> Option<HttpResponse> {
        let accepted = request.headers().get(header::ACCEPT)?.to_str().ok()?;
        let is_reading = [Method::GET, Method::HEAD].contains(request.method());
        let is_browsing = is_reading && accepted.starts_with("text/html");
        let mut page = is_browsing.then(|| page("index.html"))??;
        *page.status_mut() = StatusCode::NOT_FOUND;
        Some(page)
    }

    /// A page names the current assets, and so is never reused unchecked.
    fn page(name: &str) -> Option<HttpResponse> {
        let file = Dist::get(name)?;
        Some(response_for(&file, "no-cache").body(file.data))
    }

    /// An asset's name holds the hash of its content, so it can be kept for ever.
    async fn asset(
        name: web::Path<String>,
        accepted: Option<web::Header<AcceptEncoding>>,
    ) -> Option<HttpResponse> {
        let plain = Dist::get(&format!("assets/{name}"))?;
        let mut response = response_for(&plain, "public, max-age=31536000, immutable");
        response.insert_header((header::VARY, "Accept-Encoding"));
        let offered = [Encoding::brotli(), Encoding::gzip(), Encoding::identity()];
        let (encoding, suffix) = match accepted.and_then(|list| list.negotiate(offered.iter())) {
            Some(Encoding::Known(encoding @ ContentEncoding::Brotli)) => (encoding, "br"),
            Some(Encoding::Known(encoding @ ContentEncoding::Gzip)) => (encoding, "gz"),
            _ => return Some(response.body(plain.data)),
        };
        let packed = Dist::get(&format!("assets/{name}.{suffix}"))?;
        Some(response.insert_header(encoding).body(packed.data))
    }

    fn response_for(file: &EmbeddedFile, caching: &'static str) -> HttpResponseBuilder {
        let kind = file.metadata.mimetype();
        let charset = if kind.starts_with("text/") { "; charset=utf-8" } else { "" };
        let mut response = HttpResponse::Ok();
        response
            .content_type(format!("{kind}{charset}"))
            .insert_header((header::CACHE_CONTROL, caching))
            .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
            .insert_header((header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
            .insert_header((header::REFERRER_POLICY, "no-referrer"));
        response
    }
}
