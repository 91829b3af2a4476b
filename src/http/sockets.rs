//! Connecting a request to a session.

use actix_web::http::Method;
use actix_web::web::{Data, Path, Payload};
use actix_web::{HttpRequest, HttpResponse, ResponseError};

use super::api::{Reply, Routes};
use super::app::App;
use super::extract::app_of;
use crate::room::Dialect;
use crate::rules::{Code, Refusal};
use crate::session::{Pass, Scope, Session, Setup, socketio, websocket};
use crate::tasks;

pub fn routes(routes: &mut Routes) {
    routes.socket(
        "/rooms/{id}/ws",
        any_room,
        "Sit down, come back or watch, in a room of any game",
    );
    let (methods, text) = ([Method::GET, Method::POST], Reply::Other("text/plain"));
    routes
        .add(&methods, "/socket.io/", socket_io, text, "For a Socket.IO 5 client")
        .hear_any_method()
        .note(|it| {
            it.takes_query::<socketio::Query>();
            it.replies(Reply::WebSocket);
            it.refuses_with::<socketio::EngineRefusal>();
        });
}

async fn any_room(
    app: Data<App>,
    request: HttpRequest,
    id: Path<String>,
    dialect: Dialect,
) -> Result<HttpResponse, Refusal> {
    one_room(&request, dialect, Scope::OneRoom(id.into_inner(), app.settings.moderation.clone()))
}

/// A WebSocket for one room. A browser cannot read a failed upgrade, so a refused visit is upgraded
/// too, told why, and closed.
pub fn one_room(
    request: &HttpRequest,
    dialect: Dialect,
    scope: Scope,
) -> Result<HttpResponse, Refusal> {
    let to_sit_in = match &scope {
        Scope::JoinedByUrl(_, Some(visit)) if !matches!(visit.pass, Pass::Visitor(_)) => {
            Some(visit.room_id.clone())
        }
        Scope::OneRoom(room_id, _) => Some(room_id.clone()),
        _ => None,
    };
    let setup = admit(request, dialect)?;
    let socket =
        websocket::accept(request, setup.limits, &setup.client, || Session::spawn(&setup, scope))
            .map_err(|error| {
            Code::BadMessage.because(format!("This route is a WebSocket: {error}."))
        })?;
    if let Some(room_id) = to_sit_in {
        tasks::spawn(app_of(request).matchmaker.clone().notice_arrival(room_id));
    }
    Ok(socket)
}

/// Its clients join rooms by `join_game`, in any game whose messages name their room.
async fn socket_io(request: HttpRequest, payload: Payload, dialect: Dialect) -> HttpResponse {
    match admit(&request, dialect) {
        Ok(setup) => app_of(&request).socket_io.serve(&request, payload, setup).await,
        Err(refusal) => refusal.error_response(),
    }
}

fn admit(request: &HttpRequest, dialect: Dialect) -> Result<Setup, Refusal> {
    let app = app_of(request);
    app.node.admit_socket()?;
    Ok(Setup {
        rooms: app.rooms.clone(),
        register: app.sessions.clone(),
        limits: app.settings.socket_limits,
        client: app.limiter.client(request),
        dialect,
    })
}
