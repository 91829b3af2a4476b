//! The API's description of itself: `/openapi.json` and `/messages.schema.json`.

use std::sync::{Arc, OnceLock};

use actix_web::web::{Data, Json};

use super::api::{Catalogue, Document, Routes};

/// Each is made when it is first asked for.
#[derive(Default)]
struct Descriptions {
    document: OnceLock<Arc<Document>>,
    catalogue: OnceLock<Arc<Catalogue>>,
}

pub fn routes(routes: &mut Routes) {
    routes.share(Arc::new(Descriptions::default()));
    routes.get("/openapi.json", openapi, "This document");
    routes.get("/messages.schema.json", messages, "A JSON Schema of every socket message");
}

async fn openapi(made: Data<Descriptions>, routes: Data<Routes>) -> Json<Arc<Document>> {
    Json(made.document.get_or_init(|| Document::of(&routes).into()).clone())
}

async fn messages(made: Data<Descriptions>, routes: Data<Routes>) -> Json<Arc<Catalogue>> {
    Json(made.catalogue.get_or_init(|| Catalogue::of(routes.protocols()).into()).clone())
}
