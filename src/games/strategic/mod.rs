//! Strategic, a game of comparing cards whose values are hidden, and Super Strategic, which adds
//! event cards to it.

mod bench;
pub(crate) mod challenges;
mod daily;
pub(crate) mod decks;
mod import_command;
pub(crate) mod new_room;
pub(crate) mod routes;
pub(crate) mod rules;
mod settings;

use std::sync::Arc;

use clap::{Args, Command, FromArgMatches};
use futures_util::future::LocalBoxFuture;

use self::new_room::CardRoomFactory;
use self::rules::{Strategic, Variant};
use self::settings::CardClocks;
use crate::bench::BenchGame;
use crate::cli::{GameCommand, GameModule, Starting};
use crate::http::api::Protocol;
use crate::room::GameKind;

const VARIANTS: [Variant; 2] = [Variant::Strategic, Variant::SuperStrategic];

pub struct Module;

impl GameModule for Module {
    fn kinds(&self) -> Vec<GameKind> {
        VARIANTS.map(|variant| GameKind::of::<Strategic>(variant.game_type())).into()
    }

    fn add_flags(&self, serve: Command) -> Command {
        CardClocks::augment_args(serve.next_help_heading("Card games"))
    }

    fn commands(&self) -> Vec<GameCommand> {
        let about =
            "Add a deck for everyone from a spreadsheet, or replace it; a server may be running";
        vec![GameCommand::new("deck", about, import_command::run).under_import()]
    }

    fn bench_games(&self) -> Vec<Box<dyn BenchGame>> {
        VARIANTS.map(|variant| Box::new(bench::CardBench::of(variant)) as Box<dyn BenchGame>).into()
    }

    fn has_bundled_pages(&self) -> bool {
        true
    }

    fn start<'a>(&'a self, server: &'a mut Starting) -> LocalBoxFuture<'a, anyhow::Result<()>> {
        Box::pin(async {
            let clocks = CardClocks::from_arg_matches(&server.flags)?;
            for variant in VARIANTS {
                let factory =
                    Arc::new(CardRoomFactory { variant, clocks, store: server.store.clone() });
                routes::rooms::add(&mut server.routes, &factory);
                routes::hands::add(&mut server.routes, variant);
                routes::daily::add(&mut server.routes, variant);
                routes::challenges::add(&mut server.routes, variant);
                server.factories.insert(variant.game_type(), factory);
            }
            routes::decks::add(&mut server.routes);
            server.routes.describe_messages(Protocol::of::<Strategic>("Card"));
            Ok(())
        })
    }
}
