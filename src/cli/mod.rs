//! The `rumpus` command.

mod bench;
mod db;
#[cfg(feature = "sheets")]
pub mod import;
mod logs;
mod module;
mod nodes;
mod registry;
mod remote;
mod rooms;
mod serve;
pub mod settings;

mod verify;

use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
pub use module::{GameCommand, GameModule, PlainModule, Starting};
pub use registry::Registry;

use logs::{LogFormat, LogSettings};

const IMPORT: &str = "import";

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
    /// Back up a SQLite database, or move it to PostgreSQL
    #[command(subcommand)]
    Db(db::Command),
    /// Check a finished game's record, offline
    Verify(verify::Arguments),
}

/// The runtime's commands and flags, with those of the games.
fn command_line(registry: &Registry, commands: &[GameCommand]) -> clap::Command {
    let with_flags =
        |serve| registry.modules.iter().fold(serve, |serve, module| module.add_flags(serve));
    let of_games = |is_import| {
        commands.iter().filter(move |it| it.is_import == is_import).map(|it| it.command.clone())
    };
    let import = clap::Command::new(IMPORT)
        .about("Bring in data from files")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(of_games(true));
    with_flags(Cli::command())
        .mut_subcommand("serve", with_flags)
        .subcommands(Some(import).filter(clap::Command::has_subcommands))
        .subcommands(of_games(false))
}

fn game_command<'a>(
    commands: &'a [GameCommand],
    arguments: &'a ArgMatches,
) -> Option<(&'a GameCommand, &'a ArgMatches)> {
    let (is_import, (name, arguments)) = match arguments.subcommand()? {
        (IMPORT, arguments) => (true, arguments.subcommand()?),
        named => (false, named),
    };
    let command =
        commands.iter().find(|it| it.is_import == is_import && it.command.get_name() == name)?;
    Some((command, arguments))
}

/// Runs the command that this process's arguments and environment give.
pub fn run(registry: &Registry) -> ExitCode {
    if let Err(mistake) = registry.check() {
        return exit_code(Err(mistake), LogSettings::default());
    }
    // This fails only if the process has a provider already.
    crate::store::tls_provider().install_default().ok();
    let bench = bench::command(registry.modules.iter().flat_map(|it| it.bench_games()).collect());
    let commands =
        Vec::from_iter(registry.modules.iter().flat_map(|it| it.commands()).chain(bench));
    let refuse =
        |error| naming_its_variable(without_passwords(error), command_line(registry, &commands));
    let arguments = command_line(registry, &commands)
        .try_get_matches()
        .unwrap_or_else(|error| refuse(error).exit());
    if let Some((command, arguments)) = game_command(&commands, &arguments) {
        LogSettings::default().start();
        return exit_code((command.run)(arguments), LogSettings::default());
    }

    let cli = Cli::from_arg_matches(&arguments).unwrap_or_else(|error| refuse(error).exit());
    let command = cli.command.unwrap_or_else(|| Command::Serve(Box::new(cli.settings)));
    let logs = match &command {
        Command::Serve(settings) => settings.logs,
        _ => LogSettings::default(),
    };
    logs.start();
    let outcome = match command {
        Command::Serve(settings) => {
            let flags = arguments.subcommand_matches("serve").unwrap_or(&arguments);
            serve::run(*settings, flags.clone(), registry)
        }
        Command::Rooms(arguments) => rooms::run(arguments),
        Command::Nodes(server) => nodes::list(&server),
        Command::Drain(arguments) => nodes::drain(arguments),
        Command::Db(command) => db::run(command),
        Command::Verify(arguments) => verify::run(arguments, &registry.kinds()),
    };
    exit_code(outcome, logs)
}

fn exit_code(outcome: anyhow::Result<()>, logs: LogSettings) -> ExitCode {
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
fn naming_its_variable(mut error: clap::Error, mut command: clap::Command) -> clap::Error {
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
