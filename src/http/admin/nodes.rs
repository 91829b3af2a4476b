//! The operator's view of the nodes, and draining one.

use actix_web::http::Method;
use actix_web::web::{Data, Json, Query};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::operator::Operator;
use crate::cluster::NodeReport;
use crate::http::api::{Reply, Routes};
use crate::http::app::App;
use crate::rules::Refusal;

#[derive(Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NodeList {
    pub nodes: Vec<NodeReport>,
}

#[derive(Deserialize, JsonSchema)]
struct Which {
    /// By default, the one that answers.
    node: Option<String>,
}

pub fn routes(routes: &mut Routes) {
    routes.get("/admin/nodes", list, "The nodes, by name");
    routes.post("/admin/drain", drain, "Take no new rooms, and hand live ones to other nodes");
    let report = Reply::json::<NodeReport>();
    routes.add(&[Method::DELETE], "/admin/drain", undo, report, "Take rooms again");
}

async fn list(_: Operator, app: Data<App>) -> Result<Json<NodeList>, Refusal> {
    Ok(Json(NodeList { nodes: app.node.reports().await? }))
}

async fn drain(
    _: Operator,
    app: Data<App>,
    which: Query<Which>,
) -> Result<Json<NodeReport>, Refusal> {
    app.node.drain(which.node.as_deref(), true).await.map(Json)
}

async fn undo(
    _: Operator,
    app: Data<App>,
    which: Query<Which>,
) -> Result<Json<NodeReport>, Refusal> {
    app.node.drain(which.node.as_deref(), false).await.map(Json)
}
