//! Leagues: a draft, a season and playoffs. `docs/leagues.md` has their rules and routes.

mod bot_games;
mod errands;
pub(crate) mod routes;
pub(crate) mod rules;
mod services;
mod stored;
mod webhook;

pub use services::LeagueServices;
pub use webhook::WebhookHosts;
