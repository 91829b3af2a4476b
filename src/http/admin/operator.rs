//! Who the operator is.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};

use crate::games::{Code, Refusal};
use crate::http::api::{Bearer, Operation, Takes};
use crate::http::extract::{app_of, bearer};

/// Taking this is what makes a handler the operator's alone.
pub struct Operator;

impl FromRequest for Operator {
    type Error = Refusal;
    type Future = Ready<Result<Self, Refusal>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let Some(expected) = &app_of(request).settings.admin_token else {
            let why = "The operator's routes are off: start the server with --admin-token.";
            return ready(Err(Code::Unauthorized.because(why)));
        };
        // Hashes are compared, so the time taken says nothing of the token.
        let expected = expected.hash();
        ready(bearer(request).filter(|token| token.hash() == expected).map(|_| Self).ok_or_else(
            || {
                Code::Unauthorized
                    .because("This needs the admin token, as `Authorization: Bearer`.")
            },
        ))
    }
}

impl Takes for Operator {
    fn describe(operation: &mut Operation) {
        operation.needs(Bearer::Operator);
    }
}
