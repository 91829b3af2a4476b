//! What the server says of itself.

use actix_web::web::{Data, Json};
use schemars::JsonSchema;
use serde::Serialize;

use super::api::Routes;
use super::app::App;
use crate::games::Refusal;
use crate::store::nodes;

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct About {
    version: &'static str,
    /// The base of invite links, where it is not the page's own.
    public_url: Option<String>,
}

pub fn routes(routes: &mut Routes) {
    routes.get("/healthz", async || "ok\n", "Whether the process lives");
    routes.get("/readyz", ready, "Whether the server can commit");
    routes.get("/about", about, "The server's version and public URL");
}

async fn ready(app: Data<App>) -> Result<&'static str, Refusal> {
    let node = app.settings.node.clone();
    app.store.write(async move |db| nodes::check_in(db, &node).await).await?;
    Ok("ok\n")
}

async fn about(app: Data<App>) -> Json<About> {
    Json(About { version: env!("CARGO_PKG_VERSION"), public_url: app.settings.public_url.clone() })
}
