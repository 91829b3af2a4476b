//! The API's description of itself: `/openapi.json` and `/messages.schema.json`.
//!
//! Every route is served from one table of [`Routes`], and its description is read off its
//! handler's types, so neither can be had without the other.

mod document;
mod messages;
mod operation;
mod routes;
mod signature;

use std::sync::LazyLock;

use actix_web::web::Json;

use self::document::Document;
use self::messages::Catalogue;
pub use self::messages::Protocol;
pub use self::operation::{Bearer, Operation, Reply};
pub use self::routes::Routes;
pub use self::signature::Takes;

pub fn routes(routes: &mut Routes) {
    routes.get("/openapi.json", openapi, "This document");
    routes.get("/messages.schema.json", messages, "A JSON Schema of every socket message");
}

async fn openapi() -> Json<&'static Document> {
    static DOCUMENT: LazyLock<Document> = LazyLock::new(|| Document::of(&super::routes()));
    Json(&DOCUMENT)
}

async fn messages() -> Json<&'static Catalogue> {
    static CATALOGUE: LazyLock<Catalogue> =
        LazyLock::new(|| Catalogue::of(&super::games::PROTOCOLS));
    Json(&CATALOGUE)
}
