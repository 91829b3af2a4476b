//! `rumpus bench league`: bots play a league's regular season.

use std::time::{Duration, Instant};

use anyhow::ensure;
use clap::{ArgMatches, Args, Command, FromArgMatches, value_parser};
use futures_util::future::LocalBoxFuture;
use serde::Deserialize;
use serde_json::json;

use super::team_ids;
use crate::bench::{BenchJob, Endpoint, JobDone};

/// As often as a page that shows its progress would look.
const BETWEEN_LOOKS: Duration = Duration::from_millis(250);
const LONGEST_STALL: Duration = Duration::from_secs(60);

#[derive(Args)]
struct Size {
    /// How many of 2025's teams play
    #[arg(long, value_name = "N", default_value = "16", value_parser = value_parser!(u16).range(2..=30))]
    teams: u16,
    /// Each team plays one series a week
    #[arg(long, value_name = "N", default_value = "18")]
    weeks: u16,
    /// How many games a series has
    #[arg(long, value_name = "N", default_value = "4")]
    games_per_series: u16,
    /// How many leagues of one game to play and store first
    #[arg(long, value_name = "N", default_value = "0")]
    other_leagues: u16,
}

#[derive(Deserialize)]
struct League {
    id: String,
    #[serde(default)]
    is_advancing: bool,
    #[serde(default)]
    games_played: usize,
}

pub struct BotsSeason;

impl BenchJob for BotsSeason {
    fn command(&self) -> Command {
        Size::augment_args(Command::new("league")).about(
            "Have bots play a baseball league's season, alone and then beside people's games",
        )
    }

    fn prepare<'a>(
        &'a self,
        flags: &'a ArgMatches,
        node: &'a Endpoint,
    ) -> LocalBoxFuture<'a, anyhow::Result<()>> {
        Box::pin(async {
            let (size, teams) = (Size::from_arg_matches(flags)?, team_ids(node).await?);
            let mut last = None;
            for _ in 0..size.other_leagues {
                last = Some(begin(node, &teams[..2], 1, 1).await?);
            }
            match last {
                Some(league) => until_played(node, league).await.map(drop),
                None => Ok(()),
            }
        })
    }

    fn run<'a>(
        &'a self,
        flags: &'a ArgMatches,
        node: &'a Endpoint,
    ) -> LocalBoxFuture<'a, anyhow::Result<JobDone>> {
        Box::pin(async {
            let (size, teams) = (Size::from_arg_matches(flags)?, team_ids(node).await?);
            let teams = &teams[..size.teams.into()];
            let league = begin(node, teams, size.weeks, size.games_per_series).await?;
            let League { id, games_played: games, .. } = until_played(node, league).await?;
            let pages = ["standings", "stats"].map(|page| format!("/baseball/leagues/{id}/{page}"));
            Ok(JobDone { games, pages: pages.into() })
        })
    }
}

async fn begin(node: &Endpoint, teams: &[i64], weeks: u16, series: u16) -> anyhow::Result<League> {
    let commissioner = node.signed_in("Commissioner").await?;
    let teams = Vec::from_iter(teams.iter().map(|id| json!({"team_id": id})));
    let request = json!({
        "name": "Bench", "teams": teams, "weeks": weeks, "games_per_series": series, "playoffs": [7],
    });
    let League { id, .. } = commissioner.post("/baseball/leagues", &request).await?;
    commissioner.post::<League>(&format!("/baseball/leagues/{id}/start"), &json!({})).await?;
    let advance = json!({"through": "regular_season"});
    commissioner.post(&format!("/baseball/leagues/{id}/advance"), &advance).await
}

async fn until_played(node: &Endpoint, mut league: League) -> anyhow::Result<League> {
    let (path, mut moved) = (format!("/baseball/leagues/{}", league.id), Instant::now());
    while league.is_advancing {
        ensure!(moved.elapsed() < LONGEST_STALL, "it stalled after {} games", league.games_played);
        tokio::time::sleep(BETWEEN_LOOKS).await;
        let before = league.games_played;
        league = serde_json::from_str(&node.get(&path).await?)?;
        if league.games_played > before {
            moved = Instant::now();
        }
    }
    Ok(league)
}
