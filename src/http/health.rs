//! What the server says of itself.

use actix_web::web::{self, Data, Json};
use serde::Serialize;

use super::app::App;
use crate::games::Refusal;
use crate::store::nodes;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct About {
    version: &'static str,
    /// The base of invite links, where it is not the page's own.
    public_url: Option<String>,
}

pub fn routes(config: &mut web::ServiceConfig) {
    config
        .route("/healthz", web::get().to(async || "ok\n"))
        .route("/readyz", web::get().to(ready))
        .route("/about", web::get().to(about));
}

async fn ready(app: Data<App>) -> Result<&'static str, Refusal> {
    let node = app.settings.node.clone();
    app.store.write(async move |db| nodes::check_in(db, &node).await).await?;
    Ok("ok\n")
}

async fn about(app: Data<App>) -> Json<About> {
    Json(About { version: env!("CARGO_PKG_VERSION"), public_url: app.settings.public_url.clone() })
}
