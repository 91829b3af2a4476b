//! Baseball's routes.

mod games;
mod new_game;
mod scorebook;
mod teams;

use std::sync::Arc;

use actix_web::{HttpRequest, HttpResponse, web};

#[cfg(test)]
pub use {
    games::Plays,
    new_game::{GameCreated, GameRequest},
    teams::{TeamDetail, TeamList},
};

use super::extract::Lang;
use super::sockets;
use crate::games::GameType;
use crate::games::baseball::charts::Charts;
use crate::store::baseball::RatingsCache;

pub const GAME_TYPE: GameType = "BASEBALL";

/// What new games are set up with.
pub struct Clubhouse {
    pub charts: Arc<Charts>,
    pub ratings: RatingsCache,
}

pub fn routes(config: &mut web::ServiceConfig) {
    config
        .route("/baseball/teams", web::get().to(teams::list))
        .route("/baseball/teams/{id}", web::get().to(teams::show))
        .route("/baseball/ballplayers/{id}", web::get().to(teams::ballplayer))
        .route("/baseball/games", web::post().to(new_game::create))
        .route("/baseball/games/{id}", web::get().to(games::show))
        .route("/baseball/games/{id}/plays", web::get().to(games::plays))
        .route("/baseball/games/{id}/box_score", web::get().to(scorebook::box_score))
        .route("/baseball/games/{id}/retrosheet", web::get().to(scorebook::retrosheet))
        .route("/baseball/games/{id}/ballplayers/{lineup_id}", web::get().to(games::ballplayer))
        .route("/socket.io/", web::to(socket_io));
}

async fn socket_io(request: HttpRequest, payload: web::Payload, lang: Lang) -> HttpResponse {
    sockets::socket_io(&request, payload, GAME_TYPE, lang.0).await
}
