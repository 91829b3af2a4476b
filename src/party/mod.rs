//! A party: one code for up to 200 people, who play several games of any kind at tables that it makes.

mod report;
pub(crate) mod routes;
pub(crate) mod rules;
mod services;

use std::sync::Arc;

use futures_util::future::LocalBoxFuture;

#[cfg(test)]
pub use self::report::Report;
use self::rules::Party;
use self::services::PartyServices;
use crate::cli::{GameModule, Starting};
use crate::http::api::Protocol;
use crate::room::GameKind;
use crate::rules::Game;

pub struct Module;

impl GameModule for Module {
    fn kinds(&self) -> Vec<GameKind> {
        vec![GameKind::of::<Party>(Party::NAME)]
    }

    fn has_bundled_pages(&self) -> bool {
        true
    }

    fn start<'a>(&'a self, server: &'a mut Starting) -> LocalBoxFuture<'a, anyhow::Result<()>> {
        server.factories.insert_parent(Party::NAME, Arc::new(PartyServices));
        routes::add(&mut server.routes);
        server.routes.describe_messages(Protocol::of::<Party>("Party"));
        Box::pin(async { Ok(()) })
    }
}
