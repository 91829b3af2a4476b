//! Who the operator is.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};

use crate::http::api::{Bearer, DescribeInput, Operation};
use crate::http::extract::{app_of, bearer};
use crate::rules::{Refusal, reasons};

reasons! {
    pub enum OperatorReason {
        NoAdminToken => Unauthorized, "The operator's routes are off: start the server with --admin-token.";
        WrongAdminToken => Unauthorized, "This needs the admin token, as `Authorization: Bearer`.";
    }
}

/// Taking this is what makes a handler the operator's alone.
pub struct Operator;

impl FromRequest for Operator {
    type Error = Refusal;
    type Future = Ready<Result<Self, Refusal>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let Some(expected) = &app_of(request).settings.admin_token else {
            return ready(Err(OperatorReason::NoAdminToken.into()));
        };
        // Hashes are compared, so the time taken says nothing of the token.
        let is_right = bearer(request).is_some_and(|token| token.hash() == expected.hash());
        ready(if is_right { Ok(Self) } else { Err(OperatorReason::WrongAdminToken.into()) })
    }
}

impl DescribeInput for Operator {
    fn describe(operation: &mut Operation) {
        operation.needs(Bearer::Operator);
    }
}
