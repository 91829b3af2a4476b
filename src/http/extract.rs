//! What handlers take from a request.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::http::header;
use actix_web::{FromRequest, HttpRequest, web};
use futures_util::future::LocalBoxFuture;
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::api::{Bearer, DescribeInput, Operation};
use super::app::App;
use super::request_reasons::RequestReason;
use crate::room::Dialect;
use crate::rules::{Code, Language, Person, PlayerId, Refusal};
use crate::session::identify;
use crate::store::{Token, players};

pub fn app_of(request: &HttpRequest) -> &App {
    request.app_data::<web::Data<App>>().expect("the server gives every request the app")
}

/// A JSON body, whatever its `Content-Type`. A refusal names the field at fault.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Body<T> {
    type Error = actix_web::Error;
    type Future = LocalBoxFuture<'static, actix_web::Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let limit = app_of(request).settings.body_bytes;
        let payload = web::Payload::from_request(request, payload);
        Box::pin(async move {
            let bytes = match payload.await?.to_bytes_limited(limit).await {
                Ok(bytes) => bytes.map_err(|_| RequestReason::BodyCutShort),
                Err(_) => Err(RequestReason::BodyTooLarge { most_bytes: limit }),
            };
            Ok(Self(parse(&bytes.map_err(Refusal::from)?)?))
        })
    }
}

impl<T: JsonSchema> DescribeInput for Body<T> {
    fn describe(operation: &mut Operation) {
        operation.takes_json::<T>();
    }
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Refusal> {
    let not_json = |error| Code::BadMessage.because(format!("The body is not JSON: {error}."));
    serde_json::from_slice::<serde::de::IgnoredAny>(bytes).map_err(not_json)?;
    if !bytes.trim_ascii_start().starts_with(b"{") {
        return Err(Code::InvalidRequest.because("The body must be a JSON object."));
    }
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_slice(bytes))
        .map_err(|error| RequestReason::BadField { cause: error.to_string() }.into())
}

/// The player whose token is in `Authorization: Bearer`.
pub struct SignedIn(pub Person);

impl DescribeInput for SignedIn {
    fn describe(operation: &mut Operation) {
        operation.needs(Bearer::Player);
    }
}

impl FromRequest for SignedIn {
    type Error = Refusal;
    type Future = LocalBoxFuture<'static, Result<Self, Refusal>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let (store, token) = (app_of(request).store.clone(), bearer(request));
        Box::pin(async move {
            let token = token.ok_or(RequestReason::PlayerTokenNeeded)?;
            identify(&store, &token).await.map(Self)
        })
    }
}

/// The player whose token the request has. What is public is shown whatever the token.
pub async fn viewer(request: &HttpRequest) -> Result<Option<PlayerId>, Refusal> {
    let Some(token) = bearer(request) else { return Ok(None) };
    let found = app_of(request).store.read(async |db| players::find(db, &token).await).await?;
    Ok(found.map(|person| person.player_id))
}

/// The language that `?lang=` asks for.
pub struct Lang(pub Language);

#[derive(Deserialize, JsonSchema)]
struct LangQuery {
    /// `fr` for names in French.
    lang: Option<String>,
}

impl DescribeInput for Lang {
    fn describe(operation: &mut Operation) {
        operation.takes_query::<LangQuery>();
    }
}

impl FromRequest for Lang {
    type Error = Refusal;
    type Future = Ready<Result<Self, Refusal>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(Self(language_of(request))))
    }
}

fn language_of(request: &HttpRequest) -> Language {
    let query = web::Query::<LangQuery>::from_query(request.query_string());
    let tag = query.ok().and_then(|query| query.0.lang);
    tag.as_deref().map(Language::from_tag).unwrap_or_default()
}

#[derive(Deserialize, JsonSchema)]
struct CompactQuery {
    /// For a game's most frequent events as lists of values, where it has that form.
    #[serde(default)]
    compact: bool,
}

impl DescribeInput for Dialect {
    fn describe(operation: &mut Operation) {
        operation.takes_query::<LangQuery>();
        operation.takes_query::<CompactQuery>();
    }
}

impl FromRequest for Dialect {
    type Error = Refusal;
    type Future = Ready<Result<Self, Refusal>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let query = web::Query::<CompactQuery>::from_query(request.query_string());
        let query =
            query.map_err(|_| Code::InvalidRequest.because("compact must be true or false."));
        ready(query.map(|query| Self { language: language_of(request), is_compact: query.compact }))
    }
}

/// `?limit=` and `?offset=`.
#[derive(Deserialize, JsonSchema)]
pub struct Page {
    limit: Option<u32>,
    #[serde(default)]
    pub offset: u32,
}

impl Page {
    pub fn limit(&self, default: u32, most: u32) -> Result<u32, Refusal> {
        Some(self.limit.unwrap_or(default))
            .filter(|&limit| limit <= most)
            .ok_or_else(|| Code::InvalidRequest.because(format!("limit is at most {most}.")))
    }
}

pub fn bearer(request: &HttpRequest) -> Option<Token> {
    let value = request.headers().get(header::AUTHORIZATION)?.to_str().ok()?;
    let (scheme, token) = value.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim().to_owned().into())
}
