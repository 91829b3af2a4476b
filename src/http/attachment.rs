//! An answer that a browser saves as a file.

use actix_web::HttpResponse;
use actix_web::body::MessageBody;
use actix_web::http::header::{ContentDisposition, X_CONTENT_TYPE_OPTIONS};

pub fn download(
    content_type: &'static str,
    file_name: String,
    body: impl MessageBody + 'static,
) -> HttpResponse {
    HttpResponse::Ok()
        .content_type(content_type)
        .insert_header((X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .insert_header(ContentDisposition::attachment(file_name))
        .body(body)
}
