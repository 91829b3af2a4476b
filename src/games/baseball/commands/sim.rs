//! `rumpus sim`.

use std::fs;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Instant;

use anyhow::Context;
use clap::{ArgGroup, Args};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Deserialize;
use serde::de::value::StrDeserializer;

use super::charts::ChartsSetting;
use crate::games::baseball::import::lahman::{Source, read_season};
use crate::games::baseball::rules::terms::{BySide, Side};
use crate::games::baseball::sim::{Ground, Report, Simulation, write_text};
use crate::rules::BotLevel;

#[derive(Args)]
#[command(group(ArgGroup::new("games").required(true).multiple(true).args(["season", "home", "away"])))]
pub struct Arguments {
    /// The season to replay
    #[arg(long, value_name = "YEAR", conflicts_with_all = ["home", "away"])]
    season: Option<u16>,
    /// The home team of a match-up, such as 1927:NYA
    #[arg(long, value_name = "YEAR:TEAM", requires = "away")]
    home: Option<Club>,
    /// The visiting team of a match-up, such as 2025:LAN
    #[arg(long, value_name = "YEAR:TEAM", requires = "home")]
    away: Option<Club>,
    /// A folder of Lahman's CSV files [default: the bundled seasons]
    #[arg(long, value_name = "DIR")]
    lahman: Option<PathBuf>,
    /// How many times to play the season, or the match-up
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    replays: u32,
    /// The same seed gives the same results [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// How well both sides are managed
    #[arg(long, value_name = "easy|normal|hard", default_value = "normal", value_parser = bot_level)]
    bot_level: BotLevel,
    /// How well the home side is managed [default: --bot-level]
    #[arg(long, value_name = "easy|normal|hard", value_parser = bot_level)]
    home_bot: Option<BotLevel>,
    /// How well the visitors are managed [default: --bot-level]
    #[arg(long, value_name = "easy|normal|hard", value_parser = bot_level)]
    away_bot: Option<BotLevel>,
    #[command(flatten)]
    charts: ChartsSetting,
    /// Print JSON, summed over the replays
    #[arg(long)]
    json: bool,
    /// Write the first replay to this folder as Retrosheet event, roster and team files
    #[arg(long, value_name = "DIR")]
    retrosheet: Option<PathBuf>,
}

#[derive(Clone)]
struct Club {
    year: u16,
    code: String,
}

impl FromStr for Club {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.split_once(':')
            .and_then(|(year, code)| Some(Self { year: year.parse().ok()?, code: code.into() }))
            .ok_or("give a year and Lahman's code for the team, such as 1927:NYA")
    }
}

fn bot_level(text: &str) -> Result<BotLevel, serde::de::value::Error> {
    BotLevel::deserialize(StrDeserializer::new(text))
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let mut simulation = set_up(&arguments)?;
    simulation.manage(Side::Home, arguments.home_bot.unwrap_or(arguments.bot_level));
    simulation.manage(Side::Away, arguments.away_bot.unwrap_or(arguments.bot_level));
    let (replays, seed) = (
        u64::from(arguments.replays),
        arguments.seed.unwrap_or_else(|| rand::random::<u32>().into()),
    );
    let games_a_replay =
        if arguments.season.is_some() { simulation.fixtures.len() as u64 } else { 1 };

    if let Some(folder) = &arguments.retrosheet {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        for (name, text) in simulation.retrosheet_files(games_a_replay, seed) {
            let path = folder.join(name);
            fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        }
    }

    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
    let progress = ProgressBar::new(replays * games_a_replay).with_style(style);
    let began = Instant::now();
    let tally = simulation.run(replays * games_a_replay, seed, || progress.inc(1));
    let seconds = began.elapsed().as_secs_f64();
    progress.finish_and_clear();

    let mut out = BufWriter::new(std::io::stdout().lock());
    if arguments.json {
        writeln!(out, "{}", serde_json::to_string(&Report::new(&simulation, &tally, seed))?)?;
    } else {
        write_text(&mut out, &simulation, &tally, arguments.season.map(|_| replays))?;
        let (games, speed) = (tally.games, tally.games as f64 / seconds);
        writeln!(out, "\nGames: {games} in {seconds:.1} s, {speed:.0} a second. Seed: {seed}.")?;
    }
    Ok(out.flush()?)
}

fn set_up(arguments: &Arguments) -> anyhow::Result<Simulation> {
    let ground = Ground { charts: arguments.charts.load()?, bot_level: arguments.bot_level };
    let source = arguments.lahman.clone().map_or(Source::Bundled, Source::Folder);
    let read = |year| read_season(&source, year);
    Ok(match (arguments.season, &arguments.away, &arguments.home) {
        (Some(year), ..) => Simulation::of_season(read(year)?, &ground)?,
        (_, Some(away), Some(home)) => {
            let (visitors, hosts) = (read(away.year)?, read(home.year)?);
            let sides = BySide { away: (&visitors, &*away.code), home: (&hosts, &*home.code) };
            Simulation::of_match_up(sides, &ground)?
        }
        _ => unreachable!("clap requires a season or both teams"),
    })
}
