//! `rumpus bench`.

use std::io::Write;
use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{bail, ensure};
use clap::builder::RangedU64ValueParser;
use clap::{Arg, ArgMatches, Args, FromArgMatches, Subcommand, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::module::GameCommand;
use super::serve::stop_signal;
use super::settings::public_url;
use crate::bench::{
    BenchGame, DatabaseUrl, Failover, Games, Idle, Job, Launch, Party, Play, Report, Run, Servers,
    Soak, StartUp, Stop, Target,
};

const MOST_ROOMS: u64 = 100_000;
const GAME: &str = "game";

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: PlayArguments,
}

#[derive(Subcommand)]
enum Command {
    /// Measure the memory of a room whose two players do nothing
    Idle {
        /// How many rooms to add to the first 100
        #[arg(long, value_name = "N", default_value = "2000", value_parser = count(1..=MOST_ROOMS))]
        rooms: usize,
        /// How long they stand idle
        #[arg(long, default_value = "30", value_parser = number(0.001..=1800.0))]
        seconds: f64,
        #[command(flatten)]
        common: Common,
    },
    /// Time a party from its draw until everyone is at a table
    Party {
        /// How many people it has
        #[arg(long, value_name = "N", default_value = "200", value_parser = count(2..=200))]
        people: usize,
        #[command(flatten)]
        common: Common,
    },
    /// Stop the node that has all the rooms, and time how long their players wait
    Failover {
        /// How many games it has
        #[arg(long, value_name = "N", default_value = "2000", value_parser = count(1..=MOST_ROOMS))]
        rooms: usize,
        /// How it is stopped
        #[arg(long, value_name = "HOW", default_value = "term")]
        stop: Stop,
        #[command(flatten)]
        common: Common,
    },
    /// Time the server's start, before and after unfinished games are stored
    StartUp {
        /// How many games to begin and leave
        #[arg(long, value_name = "N", default_value = "100000", value_parser = count(1..=1_000_000))]
        stored: usize,
        /// How many starts to take each median of
        #[arg(long, value_name = "N", default_value = "5", value_parser = count(1..=100))]
        starts: usize,
        #[command(flatten)]
        common: Common,
    },
    /// Start and finish games for a long time, and sample memory, open files and Redis keys
    Soak {
        /// How many games are in progress at once
        #[arg(long, value_name = "N", default_value = "500", value_parser = count(1..=MOST_ROOMS))]
        rooms: usize,
        /// Moves a second, over all rooms
        #[arg(long, value_name = "MOVES", default_value = "500", value_parser = rate)]
        rate: f64,
        /// How long it lasts
        #[arg(long, default_value = "1800", value_parser = number(0.001..=86_400.0))]
        seconds: f64,
        /// How many samples to take in that time
        #[arg(long, value_name = "N", default_value = "30", value_parser = value_parser!(u32).range(1..=10_000))]
        samples: u32,
        #[command(flatten)]
        common: Common,
    },
}

#[derive(Args)]
struct PlayArguments {
    /// How many games are played at once [default: 500, or 1 with --spectators]
    #[arg(long, value_name = "N", value_parser = count(1..=MOST_ROOMS))]
    rooms: Option<usize>,
    /// Moves a second, over all rooms [default: as many as the server takes]
    #[arg(long, value_name = "MOVES", value_parser = rate)]
    rate: Option<f64>,
    /// Spectators of each room, one of whom never reads
    #[arg(long, value_name = "N", value_parser = count(0..=100_000))]
    spectators: Option<usize>,
    /// How much play to measure; with no --rate, the games under way are then played out
    #[arg(long, default_value = "8", value_parser = number(0.001..=3600.0))]
    seconds: f64,
    /// Stop sooner, once this many moves are measured
    #[arg(long, value_name = "N", default_value = "10000000", value_parser = value_parser!(u64).range(1..=100_000_000))]
    moves: u64,
    /// How much play comes first, unmeasured
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = number(0.0..=3600.0))]
    warm_up: f64,
    /// Clients that fetch a finished game's record in a loop meanwhile
    #[arg(long, value_name = "N", default_value = "0", value_parser = count(0..=32))]
    record_readers: usize,
    /// Then archive the long games, as a server does later, and measure what is stored again
    #[arg(long, conflicts_with_all = ["url", "rate"])]
    archive: bool,
    #[command(flatten)]
    common: Common,
}

#[derive(Args)]
struct JobArguments {
    /// How many games people play meanwhile
    #[arg(long, value_name = "N", default_value = "200", value_parser = count(1..=MOST_ROOMS))]
    rooms: usize,
    /// Their moves a second, over all rooms
    #[arg(long, value_name = "MOVES", default_value = "200", value_parser = rate)]
    rate: f64,
    /// How much of their play to measure beforehand
    #[arg(long, default_value = "10", value_parser = number(0.001..=3600.0))]
    seconds: f64,
    #[command(flatten)]
    common: Common,
}

#[derive(Args)]
struct Common {
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// A SQLite file or postgres:// URL, which keeps the games [default: a temporary SQLite file]
    #[arg(long, value_name = "URL", help_heading = "Server")]
    database: Option<DatabaseUrl>,
    /// Add this to each round trip from a server to PostgreSQL, and count them
    #[arg(long, value_name = "MS", value_parser = number(0.0..=1000.0), requires = "database", help_heading = "Server")]
    database_delay: Option<f64>,
    /// How many servers to start; several need PostgreSQL and --redis
    #[arg(long, value_name = "N", default_value = "1", value_parser = count(1..=16), help_heading = "Server")]
    nodes: usize,
    /// A Redis for them, as redis://HOST:PORT
    #[arg(long, value_name = "URL", help_heading = "Server")]
    redis: Option<String>,
    /// Start none, and load this server of yours; give it again for each further node
    #[arg(long, value_parser = plain_url, help_heading = "Server")]
    #[arg(conflicts_with_all = ["database", "nodes", "redis"])]
    url: Vec<String>,
}

/// None if there is no game that it can play. The first game is the default.
pub fn command(games: Vec<Box<dyn BenchGame>>) -> Option<GameCommand> {
    let choice = Arg::new(GAME)
        .long(GAME)
        .value_name("GAME")
        .help("What the two people in each room play")
        .value_parser(Vec::from_iter(games.iter().map(|game| game.name())))
        .default_value(games.first()?.name());
    let with_games = |run: clap::Command| {
        games.iter().fold(run.arg(choice.clone()), |run, game| game.add_flags(run))
    };
    let jobs = games.iter().flat_map(|game| game.jobs());
    let jobs = jobs.map(|job| JobArguments::augment_args(job.command()));
    let command = with_games(Arguments::augment_args(clap::Command::new("bench")))
        .subcommands(jobs)
        .mut_subcommands(with_games)
        .about("Play real games against a server, and measure it");
    Some(GameCommand { is_import: false, command, run: Box::new(move |flags| run(flags, &games)) })
}

fn run(flags: &ArgMatches, games: &[Box<dyn BenchGame>]) -> anyhow::Result<()> {
    let (run, common, spectators) = chosen_run(flags, games)?;
    let flags = flags.subcommand().map_or(flags, |(_, flags)| flags);
    let name = flags.get_one::<String>(GAME).expect("it has a default");
    let game = games.iter().find(|game| game.name() == name).expect("clap takes only their names");
    let games = Games { game: game.as_ref(), flags, spectators };
    let (json, place) = (common.json, common.place(spectators)?);
    if let (Run::StartUp(_), Servers::At(_)) = (&run, &place) {
        bail!("start-up is timed on servers that it starts itself, so leave out --url");
    }
    if let Run::Failover(_) = run {
        let has_a_survivor = matches!(&place, Servers::Ours(launch) if launch.count > 1);
        ensure!(has_a_survivor, "a failover needs --nodes 2 or more");
    }
    run.check_limits(games)?;
    let report = actix::System::new().block_on(async {
        // Dropping the measurement stops its servers and removes their files.
        let interrupted = stop_signal()?;
        tokio::select! {
            biased;
            () = interrupted => bail!("interrupted"),
            report = measure(&run, place, games) => report,
        }
    })?;
    let text = if json { serde_json::to_string(&report)? + "\n" } else { report.to_string() };
    Ok(std::io::stdout().write_all(text.as_bytes())?)
}

/// With the spectators of each room.
fn chosen_run(
    flags: &ArgMatches,
    games: &[Box<dyn BenchGame>],
) -> anyhow::Result<(Run, Common, usize)> {
    for job in games.iter().flat_map(|game| game.jobs()) {
        if let Some(flags) = flags.subcommand_matches(job.command().get_name()) {
            let JobArguments { rooms, rate, seconds, common } =
                JobArguments::from_arg_matches(flags)?;
            let length = Duration::from_secs_f64(seconds);
            return Ok((Run::Job(Job { job, rooms, rate, length }), common, 0));
        }
    }
    let arguments = Arguments::from_arg_matches(flags)?;
    let spectators = arguments.play.spectators.unwrap_or_default();
    let (run, common) = arguments.into_run();
    Ok((run, common, spectators))
}

async fn measure(run: &Run, place: Servers, games: Games<'_>) -> anyhow::Result<Report> {
    let style = ProgressStyle::with_template("{elapsed:>4} {prefix}: {msg}")?;
    let progress = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    let progress = progress.with_prefix("Starting").with_message("the server");
    progress.tick();
    let mut target = Target::reach(place).await?;
    run.on(&mut target, games, &progress).await.map_err(|error| target.explain(error))
}

impl Arguments {
    fn into_run(self) -> (Run, Common) {
        let time = Duration::from_secs_f64;
        match self.command {
            Some(Command::Idle { rooms, seconds, common }) => {
                (Run::Idle(Idle { rooms, length: time(seconds) }), common)
            }
            Some(Command::Party { people, common }) => (Run::Party(Party { people }), common),
            Some(Command::Failover { rooms, stop, common }) => {
                (Run::Failover(Failover { rooms, stop }), common)
            }
            Some(Command::StartUp { stored, starts, common }) => {
                (Run::StartUp(StartUp { stored, starts }), common)
            }
            Some(Command::Soak { rooms, rate, seconds, samples, common }) => {
                (Run::Soak(Soak { rooms, rate, length: time(seconds), samples }), common)
            }
            None => {
                let PlayArguments {
                    rooms,
                    rate,
                    spectators,
                    seconds,
                    moves,
                    warm_up,
                    record_readers,
                    archive: archives,
                    common,
                } = self.play;
                let rooms = rooms.unwrap_or(if spectators.is_some() { 1 } else { 500 });
                let (warm_up, length) = (time(warm_up), time(seconds));
                (
                    Run::Play(Play {
                        rooms,
                        rate,
                        warm_up,
                        length,
                        most_moves: moves,
                        record_readers,
                        archives,
                    }),
                    common,
                )
            }
        }
    }
}

impl Common {
    fn place(self, spectators: usize) -> anyhow::Result<Servers> {
        let Self { database, nodes: count, redis, url, database_delay, .. } = self;
        if !url.is_empty() {
            return Ok(Servers::At(url));
        }
        let is_shared = database.as_ref().is_some_and(|url| url.database.is_shared());
        ensure!(
            count == 1 || (is_shared && redis.is_some()),
            "--nodes {count} needs --database postgres://… and --redis redis://…"
        );
        ensure!(
            is_shared || database_delay.is_none(),
            "--database-delay needs --database postgres://…"
        );
        let database_delay = database_delay.map(|ms| Duration::from_secs_f64(ms / 1000.0));
        Ok(Servers::Ours(Launch { count, database, redis, spectators, database_delay }))
    }
}

fn count(range: RangeInclusive<u64>) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(range)
}

fn number(range: RangeInclusive<f64>) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("give a number, {} to {}", range.start(), range.end()))
    }
}

fn rate(text: &str) -> Result<f64, String> {
    number(0.1..=1_000_000.0)(text)
}

fn plain_url(text: &str) -> Result<String, &'static str> {
    let url = public_url(text).ok().filter(|url| url.starts_with("http://") && !url.contains('@'));
    url.ok_or("give a node's own address, without TLS, such as http://127.0.0.1:8080")
}
