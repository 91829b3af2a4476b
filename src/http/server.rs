//! The listener and its threads. This is what `HttpServer` does, which cannot hand over a socket.

use std::net::TcpListener;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use actix_http::HttpService;
use actix_service::{IntoServiceFactory, ServiceFactory, fn_factory, fn_service, map_config};
use actix_web::dev::{AppConfig, Server};
use actix_web::web;

use super::api::Routes;
use super::app::App;
use super::refusals;
use crate::session::websocket;

/// How long a server that is stopping waits for the requests that it has begun.
const LAST_REQUESTS_SECONDS: u64 = 2;
/// How long a connection that is closing waits for its client.
const DISCONNECTING: Duration = Duration::from_secs(1);
/// For each thread. It is so high that the limit on open files comes first.
const MOST_CONNECTIONS: usize = 1 << 20;

pub(super) fn start(app: App, listener: TcpListener, routes: Routes) -> std::io::Result<Server> {
    let server = Server::build()
        .workers(app.settings.threads.get())
        .max_concurrent_connections(MOST_CONNECTIONS)
        .disable_signals()
        .shutdown_timeout(LAST_REQUESTS_SECONDS);
    let (app, routes) = (web::Data::new(app), Arc::new(routes));
    let routes = move || {
        let routes = actix_web::App::new()
            .app_data(app.clone())
            .configure(refusals::install)
            .configure(|config| routes.install(config));
        map_config(routes.into_factory(), |()| AppConfig::default())
    };
    let stopping = server.graceful_shutdown_signal();
    let on_each_thread = move || {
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
        HttpService::build()
            .client_disconnect_timeout(DISCONNECTING)
            .graceful_shutdown_signal(move || {
                let stopping = stopping.clone();
                async move { stopping.notified().await }
            })
            .on_connect_ext(|connection, _| websocket::tune(connection))
            .upgrade(upgrades)
            .h1(routes())
            .tcp()
    };
    Ok(server.listen("rumpus", listener, on_each_thread)?.run())
}
