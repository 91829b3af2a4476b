//! Which other sites' pages may call the API and poll. A WebSocket needs no such leave.

use std::str::FromStr;

use actix_cors::Cors;
use actix_web::http::{Uri, header};
use actix_web::middleware::Condition;

/// How long a browser may remember the answer to a preflight.
const REMEMBERED_SECONDS: usize = 7200;

#[derive(Clone, PartialEq, Eq)]
pub enum Origin {
    Any,
    /// As a browser writes it in `Origin`.
    Site(String),
}

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
        if text == "*" {
            return Ok(Self::Any);
        }
        let site = text.parse::<Uri>().ok().and_then(|uri| {
            let (scheme, host) = (uri.scheme_str()?, uri.host()?);
            let port = uri.port_u16().map(|port| format!(":{port}")).unwrap_or_default();
            let is_plain = text == format!("{scheme}://{host}{port}") && !host.contains('*');
            let is_usual = matches!((scheme, &*port), ("http", ":80") | ("https", ":443"));
            is_plain.then(|| if is_usual { format!("{scheme}://{host}") } else { text.clone() })
        });
        site.map(Self::Site).ok_or("give origins such as https://games.example.org, or *")
    }
}

pub fn allow(origins: &[Origin]) -> Condition<Cors> {
    let cors = Cors::default()
        .allow_any_method()
        .allow_any_header()
        .expose_headers([header::RETRY_AFTER])
        .max_age(REMEMBERED_SECONDS);
    let cors = origins.iter().fold(cors, |cors, origin| match origin {
        Origin::Any => cors.allow_any_origin(),
        // Rumpus has no cookies, but a load balancer's can keep a polling client on its node.
        Origin::Site(site) if !origins.contains(&Origin::Any) => {
            cors.allowed_origin(site).supports_credentials()
        }
        Origin::Site(_) => cors,
    });
    Condition::new(!origins.is_empty(), cors)
}
