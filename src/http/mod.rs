//! Thin routes: each checks its request, and asks the store or a room.

mod admin;
pub mod api;
pub mod app;
mod bodies;
mod description;
mod downloads;
pub mod extract;
pub mod file_refusal;
mod games;
mod health;
pub mod keeping;
mod leaderboard;
mod lobby;
mod matching;
mod me;
mod origins;
mod pages;
mod players;
pub mod records;
mod refusals;
mod request_reasons;
#[cfg(test)]
mod room_tests;
mod server;
pub mod sockets;
mod uploads;

use std::net::TcpListener;

use actix_web::dev::Server;

pub use admin::{NodeList, RoomDetail, RoomList};
pub use app::{App, Settings};

pub use games::HOSTED;
pub use origins::Origin;
pub use uploads::UploadSettings;
#[cfg(test)]
pub use {
    admin::OperatorReason,
    file_refusal::FileRefusal,
    health::About,
    keeping::KeepingReason,
    leaderboard::Leaderboard,
    lobby::{FoundRoom, GamesToWatch, LobbyReason},
    me::{DeviceLink, FollowLink, Me},
    players::{NewPlayer, PlayerRequest},
    request_reasons::RequestReason,
};

use self::api::Routes;

fn routes() -> Routes {
    let mut routes = Routes::default();
    description::routes(&mut routes);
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
    server::start(app, listener, routes())
}
