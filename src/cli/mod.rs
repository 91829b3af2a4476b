//! The `rumpus` command.

mod bench;
mod db;
pub mod import;
mod logs;
mod nodes;
mod remote;
mod rooms;
mod serve;
pub mod settings;

mod verify;

use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, Parser, Subcommand};

use crate::games::baseball::commands::sim;
use logs::{LogFormat, LogSettings};

/// Hosts live tabletop games, and never loses a move. With no command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    settings: settings::ServerSettings,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the games and their web client
    Serve(Box<settings::ServerSettings>),
    /// List, inspect, restart or close the rooms of a running server
    Rooms(rooms::Arguments),
    /// List the nodes of a running server
    Nodes(remote::Remote),
    /// Have a node take no new rooms, and hand its live ones to other nodes
    Drain(nodes::Drain),
    /// Bring in data from files
    #[command(subcommand)]
    Import(import::Command),
    /// Back up a SQLite database, or move it to PostgreSQL
    #[command(subcommand)]
    Db(db::Command),
    /// Replay a baseball season, or one match-up, between bots
    Sim(sim::Arguments),
    /// Play real games against a server, and measure it
    Bench(Box<bench::Arguments>),
    /// Check a finished game's record, offline
    Verify(verify::Arguments),
}

/// Runs the `rumpus` command with this process's arguments and environment.
pub fn run() -> ExitCode {
    // This fails only if the process has a provider already.
    crate::store::tls_provider().install_default().ok();
    let cli = Cli::try_parse()
        .unwrap_or_else(|error| naming_its_variable(without_passwords(error)).exit());
    let logs = match &cli.command {
        None => cli.settings.logs,
        Some(Command::Serve(settings)) => settings.logs,
        Some(_) => LogSettings::default(),
    };
    logs.start();
    let outcome = match cli.command {
        None => serve::run(cli.settings),
        Some(Command::Serve(settings)) => serve::run(*settings),
        Some(Command::Rooms(arguments)) => rooms::run(arguments),
        Some(Command::Nodes(server)) => nodes::list(&server),
        Some(Command::Drain(arguments)) => nodes::drain(arguments),
        Some(Command::Import(command)) => import::run(command),
        Some(Command::Db(command)) => db::run(command),
        Some(Command::Sim(arguments)) => sim::run(arguments),
        Some(Command::Bench(arguments)) => bench::run(*arguments),
        Some(Command::Verify(arguments)) => verify::run(arguments),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            match logs.log_format {
                LogFormat::Text => eprintln!("error: {error:#}"),
                LogFormat::Json => tracing::error!("{error:#}"),
            }
            ExitCode::FAILURE
        }
    }
}

/// As when output is piped into `head`.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref::<std::io::Error>().map(std::io::Error::kind);
    kind == Some(std::io::ErrorKind::BrokenPipe)
}

/// clap repeats what it refuses, and a database's URL may hold a password.
fn without_passwords(mut error: clap::Error) -> clap::Error {
    for kind in [ContextKind::InvalidValue, ContextKind::InvalidArg, ContextKind::InvalidSubcommand]
    {
        if let Some(ContextValue::String(value)) = error.get(kind)
            && (value.contains("://") || value.contains("password="))
        {
            error.insert(kind, ContextValue::String("…".into()));
        }
    }
    error
}

/// clap names only the flag, even when the value came from the environment.
fn naming_its_variable(mut error: clap::Error) -> clap::Error {
    let mut command = Cli::command();
    command.build();
    if let Some(ContextValue::String(shown)) = error.get(ContextKind::InvalidArg)
        && let Some(argument) = command.get_arguments().find(|arg| arg.to_string() == *shown)
        && let Some(variable) = argument.get_env()
    {
        let both = format!("{shown} (or {})", variable.display());
        error.insert(ContextKind::InvalidArg, ContextValue::String(both));
    }
    error
}
