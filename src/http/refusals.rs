//! Every refusal over HTTP is a [`Refusal`] as JSON, with a status that follows from its code.

use actix_web::error::QueryPayloadError;
use actix_web::http::{StatusCode, header};
use actix_web::{HttpRequest, HttpResponse, ResponseError, web};

use super::pages;
use super::request_reasons::RequestReason;
use crate::metrics::METRICS;
use crate::rules::{Code, Refusal};

impl ResponseError for Refusal {
    fn status_code(&self) -> StatusCode {
        match self.code {
            Code::BadMessage => StatusCode::BAD_REQUEST,
            Code::Unauthorized | Code::BadToken => StatusCode::UNAUTHORIZED,
            Code::NotAllowed => StatusCode::FORBIDDEN,
            Code::NotFound | Code::RoomNotFound => StatusCode::NOT_FOUND,
            Code::GameInProgress | Code::WrongPhase => StatusCode::CONFLICT,
            Code::RecordPruned => StatusCode::GONE,
            Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Code::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        }
    }

    fn error_response(&self) -> HttpResponse {
        METRICS.refused(&self.code);
        let mut response = HttpResponse::build(self.status_code());
        if self.status_code() == StatusCode::UNAUTHORIZED {
            response.insert_header((header::WWW_AUTHENTICATE, "Bearer"));
        }
        if let Some(seconds) = self.values.get("wait_seconds").and_then(|it| it.as_u64()) {
            response.insert_header((header::RETRY_AFTER, seconds));
        }
        response.json(self)
    }
}

/// Gives the framework's own refusals that shape too.
pub fn install(config: &mut web::ServiceConfig) {
    let query = web::QueryConfig::default().error_handler(|error, request| {
        let query = request.query_string().to_owned();
        let cause = match error {
            QueryPayloadError::Deserialize(cause) => cause.to_string(),
            other => other.to_string(),
        };
        Refusal::from(RequestReason::BadQuery { query, cause }).into()
    });
    let path = web::PathConfig::default()
        .error_handler(|_, _| Refusal::from(RequestReason::BadIdInPath).into());
    config.app_data(query).app_data(path).default_service(web::to(no_such_route));
}

async fn no_such_route(request: HttpRequest) -> HttpResponse {
    pages::not_found(&request, &RequestReason::NoSuchRoute.into())
}
