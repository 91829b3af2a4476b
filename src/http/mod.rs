//! Thin routes: each checks its request, and asks the store or a room.

mod admin;
mod api;
mod app;
pub mod baseball;
mod creations;
mod decks;
mod extract;
mod games;
mod health;
mod leaderboard;
mod lobby;
mod matching;
mod me;
mod pages;
mod players;
mod records;
mod refusals;
#[cfg(test)]
mod room_tests;
mod sockets;
mod strategic;
mod uploads;

use std::net::TcpListener;
use std::sync::Arc;

use actix_web::dev::Server;
use actix_web::{HttpServer, web};

pub use admin::{NodeList, RoomDetail, RoomList};
pub use app::{App, Settings};
pub use games::HOSTED;
pub use uploads::UploadSettings;
#[cfg(test)]
pub use {
    decks::{DeckList, DeckUpload},
    health::About,
    leaderboard::Leaderboard,
    lobby::{FoundRoom, GamesToWatch},
    me::{DeviceLink, FollowLink, Me},
    players::{NewPlayer, PlayerRequest},
    strategic::{CardRoom, CreateCardRoom},
    uploads::FileRefusal,
};

use self::api::Routes;
use crate::session::websocket;

/// How long a server that is stopping waits for the requests that it has begun.
const LAST_REQUESTS_SECONDS: u64 = 2;

fn routes() -> Routes {
    let mut routes = Routes::default();
    api::routes(&mut routes);
    health::routes(&mut routes);
    players::routes(&mut routes);
    me::routes(&mut routes);
    lobby::routes(&mut routes);
    leaderboard::routes(&mut routes);
    records::routes(&mut routes);
    admin::routes(&mut routes);
    games::routes(&mut routes);
    pages::routes(&mut routes);
    routes
}

pub fn serve(app: App, listener: TcpListener) -> std::io::Result<Server> {
    serve_routes(app, listener, routes())
}

fn serve_routes(app: App, listener: TcpListener, routes: Routes) -> std::io::Result<Server> {
    let threads = app.settings.threads;
    let (app, routes) = (web::Data::new(app), Arc::new(routes));
    let server = HttpServer::new(move || {
        actix_web::App::new()
            .app_data(app.clone())
            .configure(refusals::install)
            .configure(|config| routes.install(config))
    });
    Ok(server
        .on_connect(|connection, _| websocket::tune(connection))
        // Each chunk is written before the next is taken, so that sockets' buffers stay small.
        .h1_write_buffer_size(1)
        .workers(threads.get())
        .disable_signals()
        .shutdown_timeout(LAST_REQUESTS_SECONDS)
        .listen(listener)?
        .run())
}
