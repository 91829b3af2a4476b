//! A text that is part of the binary, at an address that outlives its versions.

use actix_web::http::header::{self, ETag, EntityTag, IfNoneMatch};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use sha2::{Digest, Sha256};

#[derive(Clone)]
pub struct FixedFile {
    media_type: &'static str,
    text: &'static str,
    tag: EntityTag,
}

impl FixedFile {
    pub fn new(media_type: &'static str, text: &'static str) -> Self {
        let tag = EntityTag::new_strong(hex::encode(&Sha256::digest(text)[..16]));
        Self { media_type, text, tag }
    }

    pub fn respond_to(&self, request: &HttpRequest) -> HttpResponse {
        let is_cached = match request.get_header() {
            // A proxy that compresses makes the tag weak.
            Some(IfNoneMatch::Items(tags)) => tags.iter().any(|tag| tag.weak_eq(&self.tag)),
            Some(IfNoneMatch::Any) => true,
            None => false,
        };
        let mut response = if is_cached { HttpResponse::NotModified() } else { HttpResponse::Ok() };
        response
            .insert_header(ETag(self.tag.clone()))
            .insert_header((header::CACHE_CONTROL, "no-cache"))
            .insert_header((header::X_CONTENT_TYPE_OPTIONS, "nosniff"));
        if is_cached {
            return response.finish();
        }
        response.content_type(format!("{}; charset=utf-8", self.media_type)).body(self.text)
    }
}
