//! The listener and its threads. This is what `HttpServer` does, which cannot hand over a socket.

use std::net::TcpListener;
use std::rc::Rc;

use std::time::Duration;

use actix_http::HttpService;
use actix_service::{
    IntoServiceFactory, Service, ServiceFactory, apply_fn_factory, fn_factory, fn_service,
    map_config,
};
use actix_web::dev::{AppConfig, Server};
use actix_web::rt::net::TcpStream;
use actix_web::{middleware, web};
use futures_util::FutureExt;
use futures_util::future::select;

use super::api::Routes;
use super::app::App;
use super::{bodies, origins, refusals};
use crate::limiter::Slot;
use crate::session::websocket;

/// How long a server that is stopping waits for the requests that it has begun.
const LAST_REQUESTS_SECONDS: u64 = 2;
const TIME_FOR_A_HEAD: Duration = Duration::from_secs(5);
/// How long a connection that is closing waits for its client.
const DISCONNECTING: Duration = Duration::from_secs(1);
/// Connections past the limit that may be accepted while those that they displace are closing.
const OVERLAP: usize = 16;

tokio::task_local! {
    /// Carries a new connection's slot to `on_connect_ext`, which is given only the stream.
    static SLOT: Slot;
}

pub(super) fn start(app: App, listener: TcpListener, routes: Routes) -> std::io::Result<Server> {
    let (threads, limiter) = (app.settings.threads.get(), app.limiter.clone());
    let host = app.rooms.host().clone();
    let server = Server::build()
        .workers(threads)
        .max_concurrent_connections((app.settings.limiter.connections + OVERLAP).div_ceil(threads))
        .disable_signals()
        .shutdown_timeout(LAST_REQUESTS_SECONDS);
    let (app, routes) = (web::Data::new(app), web::Data::new(routes));
    let routes = move || {
        let routes = actix_web::App::new()
            .app_data(app.clone())
            .app_data(routes.clone())
            .wrap(middleware::from_fn(bodies::limit_time))
            .wrap(origins::allow(&app.settings.allowed_origins))
            .configure(refusals::install)
            .configure(|config| routes.install(config));
        map_config(routes.into_factory(), |()| AppConfig::default())
    };
    let stopping = server.graceful_shutdown_signal();
    let on_each_thread = move || {
        host.threads().add_this_one();
        let (stopping, for_upgrades) = (stopping.clone(), routes());
        let upgrades = fn_factory(move || {
            let routes = for_upgrades.new_service(());
            async {
                let routes = Rc::new(routes.await?);
                Ok::<_, ()>(fn_service(move |(request, connection)| {
                    let routes = routes.clone();
                    async move {
                        websocket::serve_upgrade(&*routes, request, connection).await;
                        Ok::<_, actix_http::Error>(())
                    }
                }))
            }
        });
        let http = HttpService::build()
            .client_request_timeout(TIME_FOR_A_HEAD)
            .client_disconnect_timeout(DISCONNECTING)
            .graceful_shutdown_signal(move || {
                let stopping = stopping.clone();
                async move { stopping.notified().await }
            })
            .on_connect_ext(|_: &TcpStream, data| drop(data.insert(SLOT.get())))
            .upgrade(upgrades)
            .h1(routes());
        let limiter = limiter.clone();
        apply_fn_factory(http, move |connection: TcpStream, http: &_| {
            websocket::tune(&connection);
            let peer = connection.peer_addr().ok();
            let slot = limiter.connect(peer.map(|peer| peer.ip()));
            let displaced = Box::pin(slot.displaced());
            let serving = SLOT.sync_scope(slot.clone(), || Service::call(http, (connection, peer)));
            select(Box::pin(serving), displaced).map(|_| {
                drop(slot);
                Ok(())
            })
        })
    };
    Ok(server.listen("rumpus", listener, on_each_thread)?.run())
}
