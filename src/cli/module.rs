//! How a game registers itself: its kinds of room, and any flags, commands and routes of its own.

use std::marker::PhantomData;
use std::sync::Arc;

use clap::{ArgMatches, Args, Command};
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;

use crate::bench::BenchGame;
use crate::cluster::Factories;
use crate::http::api::Routes;
use crate::room::{GameKind, PlainFactory};
use crate::rules::Game;
use crate::rules::pseudo::Moderation;
use crate::store::Store;

pub trait GameModule {
    fn kinds(&self) -> Vec<GameKind>;

    /// Adds its flags to those of `serve`.
    fn add_flags(&self, serve: Command) -> Command {
        serve
    }

    fn commands(&self) -> Vec<GameCommand> {
        Vec::new()
    }

    /// What `rumpus bench` can play of it.
    fn bench_games(&self) -> Vec<Box<dyn BenchGame>> {
        Vec::new()
    }

    /// Whether the bundled web client has screens for it.
    fn has_bundled_pages(&self) -> bool {
        false
    }

    /// Gives a server that is starting a factory for each of its kinds, and its routes.
    fn start<'a>(&'a self, server: &'a mut Starting) -> LocalBoxFuture<'a, anyhow::Result<()>>;
}

/// A server that has opened its database, and does not serve yet.
pub struct Starting {
    pub flags: ArgMatches,
    pub store: Store,
    pub redis: Option<redis::Client>,
    pub moderation: Arc<Moderation>,
    pub factories: Factories,
    pub routes: Routes,
}

type Run = dyn Fn(&ArgMatches) -> anyhow::Result<()>;

pub struct GameCommand {
    /// Whether it goes under `rumpus import`.
    pub is_import: bool,
    pub command: Command,
    pub run: Box<Run>,
}

impl GameCommand {
    pub fn new<A: Args + 'static>(
        name: &'static str,
        about: &'static str,
        run: fn(A) -> anyhow::Result<()>,
    ) -> Self {
        Self {
            is_import: false,
            command: A::augment_args(Command::new(name)).about(about).long_about(None),
            run: Box::new(move |arguments| run(A::from_arg_matches(arguments)?)),
        }
    }

    pub fn under_import(self) -> Self {
        Self { is_import: true, ..self }
    }
}

/// A game that is its rules and nothing else.
pub struct PlainModule<G>(pub PhantomData<G>);

impl<G: Game<Kit: Default>> GameModule for PlainModule<G> {
    fn kinds(&self) -> Vec<GameKind> {
        vec![GameKind::of::<G>(G::NAME)]
    }

    fn start<'a>(&'a self, server: &'a mut Starting) -> LocalBoxFuture<'a, anyhow::Result<()>> {
        server.factories.insert(G::NAME, Arc::new(PlainFactory::<G>(PhantomData)));
        async { Ok(()) }.boxed_local()
    }
}
