//! Connecting a request to a session, for any game's routes.

use actix_web::{HttpRequest, HttpResponse, ResponseError, web};

use super::extract::app_of;
use crate::rules::{Code, GameType, Language, Refusal};
use crate::session::{Scope, Session, Setup, Visit, websocket};

/// A WebSocket for one room. A browser cannot read a failed upgrade, so a refused visit is upgraded
/// too, told why, and closed.
pub fn one_room(
    request: &HttpRequest,
    game_type: GameType,
    language: Language,
    visit: Visit,
) -> Result<HttpResponse, Refusal> {
    let setup = admit(request, game_type, language)?;
    let session = || Session::spawn(&setup, Scope::OneRoom(Some(visit)));
    websocket::accept(request, setup.limits, &setup.client, session)
        .map_err(|error| Code::BadMessage.because(format!("This route is a WebSocket: {error}.")))
}

/// Any request to `/socket.io/`, whose clients join rooms of one game by `join_game`.
pub async fn socket_io(
    request: &HttpRequest,
    payload: web::Payload,
    game_type: GameType,
    language: Language,
) -> HttpResponse {
    match admit(request, game_type, language) {
        Ok(setup) => app_of(request).socket_io.serve(request, payload, setup).await,
        Err(refusal) => refusal.error_response(),
    }
}

fn admit(request: &HttpRequest, game_type: GameType, language: Language) -> Result<Setup, Refusal> {
    let app = app_of(request);
    app.node.admit_socket()?;
    Ok(Setup {
        rooms: app.rooms.clone(),
        register: app.sessions.clone(),
        kind: app.rooms.kind(game_type).expect("a game with routes is hosted"),
        limits: app.settings.socket_limits,
        client: app.limiter.client(request),
        language,
    })
}
