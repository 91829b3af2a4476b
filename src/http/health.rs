//! What the server says of itself.

use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::Method;
use actix_web::web::{self, Data, Json};
use schemars::JsonSchema;
use serde::Serialize;

use super::api::{Reply, Routes};
use super::app::App;
use crate::metrics::{self, METRICS};
use crate::rules::Refusal;
use crate::store::rooms;
use crate::tasks;

/// Metrics matter most when the database is away, so a scrape waits no longer than this for it.
const SCRAPE_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct About {
    version: &'static str,
    /// The base of invite links, where it is not the page's own.
    public_url: Option<String>,
}

pub fn routes(routes: &mut Routes) {
    routes.get("/healthz", async || "ok\n", "Whether the process lives");
    routes.get("/readyz", ready, "Whether the server can commit, and is not draining");
    routes.get("/about", about, "The server's version and public URL");
    let text = Reply::Other("text/plain");
    routes.add(&[Method::GET], "/metrics", scrape, text, "This node's metrics, for Prometheus");
}

async fn ready(app: Data<App>) -> Result<&'static str, Refusal> {
    app.node.check_ready().await?;
    Ok("ok\n")
}

async fn scrape(app: Data<App>) -> actix_web::Result<HttpResponse> {
    // A quarantined room leaves memory with its last guest, so only the database knows of them all.
    let recount = tasks::spawn(async move {
        if let Ok(count) = app.store.read(rooms::count_quarantined).await {
            METRICS.rooms_quarantined.set(count);
        }
    });
    tokio::time::timeout(SCRAPE_PATIENCE, recount).await.ok();
    let text = web::block(|| METRICS.text()).await?;
    Ok(HttpResponse::Ok().content_type(metrics::CONTENT_TYPE).body(text))
}

async fn about(app: Data<App>) -> Json<About> {
    Json(About { version: env!("CARGO_PKG_VERSION"), public_url: app.settings.public_url.clone() })
}
