//! Thin routes: each checks its request, and asks the store or a room.

mod admin;
mod app;
pub mod baseball;
mod creations;
mod extract;
mod games;
mod health;
mod leaderboard;
mod matching;
mod pages;
mod players;
mod records;
mod refusals;
#[cfg(test)]
mod room_tests;
mod sockets;
mod strategic;

use std::net::TcpListener;

use actix_web::dev::Server;
use actix_web::{HttpServer, web};

pub use admin::{RoomDetail, RoomList};
pub use app::{App, Settings};
pub use games::HOSTED;
#[cfg(test)]
pub use {
    health::About,
    leaderboard::Leaderboard,
    players::{NewPlayer, PlayerRequest},
    strategic::{CardRoom, CreateCardRoom, DeckList},
};

use crate::session::websocket;

fn routes(config: &mut web::ServiceConfig) {
    config
        .configure(health::routes)
        .configure(players::routes)
        .configure(leaderboard::routes)
        .configure(records::routes)
        .configure(admin::routes)
        .configure(games::routes)
        .configure(pages::routes);
}

pub fn serve(app: App, listener: TcpListener) -> std::io::Result<Server> {
    serve_routes(app, listener, routes)
}

fn serve_routes(
    app: App,
    listener: TcpListener,
    routes: fn(&mut web::ServiceConfig),
) -> std::io::Result<Server> {
    let app = web::Data::new(app);
    let server = HttpServer::new(move || {
        actix_web::App::new().app_data(app.clone()).configure(refusals::install).configure(routes)
    });
    Ok(server
        .on_connect(|connection, _| websocket::tune(connection))
        .disable_signals()
        .listen(listener)?
        .run())
}
