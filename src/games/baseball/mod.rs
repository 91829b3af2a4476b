//! Baseball with dice and cards.

mod cards;
pub mod commands;
pub mod import;
pub mod routes;
pub mod rules;
pub mod services;
mod sim;
pub mod store;
