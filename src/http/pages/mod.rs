//! What a browser loads: the bundled client, a game's own pages, and `rumpus.js`.

#[cfg(follows_web_edits)]
mod bundling;
#[cfg(feature = "web")]
mod client;
#[cfg(follows_web_edits)]
mod edited;
mod fixed;
mod own;
#[cfg(test)]
mod tests;

use std::future::ready;

use actix_web::http::Method;
use actix_web::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue};
use actix_web::{HttpRequest, HttpResponse, ResponseError};

use self::fixed::FixedFile;
pub use self::own::OwnPages;
use super::api::{Reply, Routes};
use crate::rules::Refusal;

/// Link previews and uptime monitors ask with HEAD.
const READ: &[Method] = &[Method::GET, Method::HEAD];
const HTML: Reply = Reply::Other("text/html");

/// These must be the last of all routes: the first that matches is used, and a folder of `own`
/// pages matches any path.
pub fn routes(routes: &mut Routes, own: Option<&OwnPages>, own_game_types: &[&'static str]) {
    let module = FixedFile::new("text/javascript", include_str!("../../../web/rumpus.js"));
    let serve_module = move |request: HttpRequest| {
        let mut response = module.respond_to(&request);
        response.headers_mut().insert(ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
        ready(response)
    };
    let summary = "An ES module with which a page plays any game";
    routes.add(READ, "/rumpus.js", serve_module, Reply::Other("text/javascript"), summary);

    match own {
        Some(own) => own.index_routes(routes, own_game_types),
        None => home_route(routes),
    }
    #[cfg(feature = "web")]
    client::routes(routes, own);
    if let Some(own) = own {
        own.file_routes(routes);
    }
}

fn home_route(routes: &mut Routes) {
    #[cfg(feature = "web")]
    routes.add(READ, "/", async || client::home(), HTML, "The web client");
    #[cfg(not(feature = "web"))]
    {
        const NO_PAGES: &str = "This Rumpus server has no pages: it was built without the `web` \
                                feature, and given none by `Server::page` or `Server::pages`. \
                                Its API and its sockets work as usual.\n";
        routes.get("/", async || NO_PAGES, "A note that there are no pages");
    }
}

/// For an address that a person may have typed or been sent: a browser gets a page with a way
/// home, and any other client the refusal.
#[cfg_attr(not(feature = "web"), expect(unused_variables))]
pub fn not_found(request: &HttpRequest, refusal: &Refusal) -> HttpResponse {
    #[cfg(feature = "web")]
    if let Some(page) = client::dead_end(request) {
        return page;
    }
    refusal.error_response()
}
