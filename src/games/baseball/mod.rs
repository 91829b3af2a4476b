//! Baseball with dice and cards.

mod bench;
mod cards;
mod commands;
pub(crate) mod import;
pub(crate) mod league;
pub(crate) mod routes;
pub(crate) mod rules;
mod services;
mod sim;
mod store;

use std::sync::Arc;

use anyhow::Context;
use clap::{Args, Command, FromArgMatches};
use futures_util::future::LocalBoxFuture;

use self::commands::charts::ChartsSetting;
use self::commands::{import_season, import_team};
use self::league::rules::League;
use self::league::{LeagueServices, WebhookHosts};
use self::rules::Baseball;
use self::services::BaseballServices;
use self::store::{RatingsCache, Seasons, catalogue};
use crate::bench::BenchGame;
use crate::cli::{GameCommand, GameModule, Starting};
use crate::http::api::Protocol;
use crate::room::GameKind;
use crate::rules::Game;

pub struct Module;

impl GameModule for Module {
    fn kinds(&self) -> Vec<GameKind> {
        vec![GameKind::of::<Baseball>(Baseball::NAME), GameKind::of::<League>(League::NAME)]
    }

    fn add_flags(&self, serve: Command) -> Command {
        WebhookHosts::augment_args(ChartsSetting::augment_args(serve.next_help_heading("Baseball")))
    }

    fn commands(&self) -> Vec<GameCommand> {
        let team = "Add a baseball team for everyone from a spreadsheet or JSON, or replace it";
        let season = "Add a baseball season from a Lahman database of your own, or replace it";
        let sim = "Replay a baseball season, or one match-up, between bots";
        vec![
            GameCommand::new("team", team, import_team::run).under_import(),
            GameCommand::new("season", season, import_season::run).under_import(),
            GameCommand::new("sim", sim, commands::sim::run),
        ]
    }

    fn bench_games(&self) -> Vec<Box<dyn BenchGame>> {
        vec![Box::new(bench::BaseballBench)]
    }

    fn has_bundled_pages(&self) -> bool {
        true
    }

    fn start<'a>(&'a self, server: &'a mut Starting) -> LocalBoxFuture<'a, anyhow::Result<()>> {
        Box::pin(async {
            let services = Arc::new(BaseballServices {
                charts: ChartsSetting::from_arg_matches(&server.flags)?.load()?,
                ratings: RatingsCache::new(server.redis.clone()),
                seasons: Seasons::new(server.store.clone()),
                store: server.store.clone(),
                moderation: server.moderation.clone(),
            });
            catalogue::fill(&server.store)
                .await
                .context("cannot list the bundled seasons in --database")?;
            server.factories.insert(Baseball::NAME, services.clone());
            server.routes.share(services);
            server.routes.describe_messages(Protocol::of::<Baseball>("Baseball"));
            routes::add(&mut server.routes);

            let leagues =
                Arc::new(LeagueServices::new(WebhookHosts::from_arg_matches(&server.flags)?));
            server.factories.insert_parent(League::NAME, leagues.clone());
            server.routes.share(leagues);
            league::routes::add(&mut server.routes);
            Ok(())
        })
    }
}
