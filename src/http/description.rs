//! The API's description of itself: `/openapi.json` and `/messages.schema.json`.

use std::sync::LazyLock;

use actix_web::web::Json;

use super::api::{Catalogue, Document, Routes};
use super::games::PROTOCOLS;

pub fn routes(routes: &mut Routes) {
    routes.get("/openapi.json", openapi, "This document");
    routes.get("/messages.schema.json", messages, "A JSON Schema of every socket message");
}

async fn openapi() -> Json<&'static Document> {
    static DOCUMENT: LazyLock<Document> = LazyLock::new(|| Document::of(&super::routes()));
    Json(&DOCUMENT)
}

async fn messages() -> Json<&'static Catalogue> {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::of(&PROTOCOLS));
    Json(&CATALOGUE)
}
