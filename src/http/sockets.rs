//! Connecting a request to a session, for any game's routes.

use actix_web::{HttpRequest, HttpResponse, ResponseError, web};

use super::extract::app_of;
use crate::games::{Code, GameType, Language, Refusal};
use crate::room::GameKind;
use crate::session::{Pass, Scope, Session, Visit, websocket};

/// A WebSocket for one room. A browser cannot read a failed upgrade, so a refused visit is upgraded
/// too, told why, and closed.
pub fn one_room(
    request: &HttpRequest,
    game_type: GameType,
    language: Language,
    visit: Visit,
) -> Result<HttpResponse, Refusal> {
    let app = app_of(request);
    app.node.admit_socket()?;
    let (kind, limits) = (kind(request, game_type), app.settings.socket_limits);
    let session = || {
        let visit = match visit.pass {
            Pass::Newcomer(..) => app.creations.allow(request).map(|()| visit),
            _ => Ok(visit),
        };
        Session::spawn(
            app.rooms.clone(),
            &app.sessions,
            kind,
            limits,
            language,
            Scope::OneRoom(Some(visit)),
        )
    };
    websocket::accept(request, limits, session)
        .map_err(|error| Code::BadMessage.because(format!("This route is a WebSocket: {error}.")))
}

/// Any request to `/socket.io/`, whose clients join rooms of one game by `join_game`.
pub async fn socket_io(
    request: &HttpRequest,
    payload: web::Payload,
    game_type: GameType,
    language: Language,
) -> HttpResponse {
    let app = app_of(request);
    if let Err(refusal) = app.node.admit_socket() {
        return refusal.error_response();
    }
    let (rooms, kind) = (app.rooms.clone(), kind(request, game_type));
    let (sessions, limits) = (app.sessions.clone(), app.settings.socket_limits);
    let session = move |token| {
        Session::spawn(rooms, &sessions, kind, limits, language, Scope::ManyRooms(token))
    };
    app.socket_io.serve(request, payload, limits, session).await
}

fn kind(request: &HttpRequest, game_type: GameType) -> &'static GameKind {
    app_of(request).rooms.kind(game_type).expect("a game with routes is hosted")
}
