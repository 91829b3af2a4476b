//! Thin routes: each checks its request, and asks the store or a room.

mod admin;
pub mod api;
pub mod app;
pub mod attachment;
pub mod blocking;
mod bodies;
mod description;
mod downloads;
pub mod export;
pub mod extract;
#[cfg(feature = "sheets")]
pub mod file_refusal;
mod health;
#[cfg(feature = "sheets")]
pub mod keeping;
mod leaderboard;
mod lobby;
mod me;
mod origins;
mod pages;
mod players;
pub mod records;
mod refusals;
mod request_reasons;
#[cfg(all(test, not(without_server_tests)))]
mod room_tests;
pub mod rooms;
mod server;
pub mod sockets;
#[cfg(feature = "sheets")]
mod uploads;

use std::net::TcpListener;

use actix_web::dev::Server;

pub use admin::{NodeList, RoomDetail, RoomList};
pub use app::{App, Settings};

pub use origins::Origin;
pub use pages::OwnPages;
#[cfg(feature = "sheets")]
pub use uploads::UploadSettings;
#[cfg(test)]
pub use {
    admin::OperatorReason,
    health::About,
    leaderboard::Leaderboard,
    lobby::{FoundRoom, GamesToWatch, LobbyReason},
    me::{DeviceLink, FollowLink, Me},
    players::{NewPlayer, PlayerRequest},
    request_reasons::RequestReason,
    rooms::GameTypes,
};

use self::api::Routes;
use crate::rules::GameType;

/// Adds the runtime's routes to those of the games, and starts serving. `own_pages` are for the
/// games that have no place in the bundled client.
pub fn serve(
    app: App,
    listener: TcpListener,
    mut routes: Routes,
    own_pages: Option<&OwnPages>,
    own_game_types: &[GameType],
) -> std::io::Result<Server> {
    for add in [
        description::routes,
        health::routes,
        players::routes,
        me::routes,
        lobby::routes,
        leaderboard::routes,
        rooms::routes,
        sockets::routes,
        records::routes,
        admin::routes,
    ] {
        add(&mut routes);
    }
    pages::routes(&mut routes, own_pages, own_game_types);
    server::start(app, listener, routes)
}
