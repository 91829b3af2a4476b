//! How `rumpus bench` plays baseball. It knows it only as a client does, by routes and messages.

mod league;
mod manager;

use std::rc::Rc;

use anyhow::ensure;
use clap::{ArgMatches, Args, Command, FromArgMatches, value_parser};
use futures_util::future::LocalBoxFuture;
use serde::{Deserialize, Serialize};

use self::manager::Manager;
use super::rules::Baseball;
use super::rules::terms::BySide;
use crate::bench::{BenchGame, BenchJob, Endpoint, NewRoom, RoomMaker, RoomRequest, Visitor};
use crate::rules::{Game, GameType};

#[derive(Args)]
struct Flags {
    /// How many different pairs of teams play baseball
    #[arg(long, value_name = "N", default_value = "30", value_parser = value_parser!(u16).range(1..=10_000))]
    match_ups: u16,
    /// Have baseball's events sent in full, and not in the compact form that the web client asks for
    #[arg(long)]
    full_events: bool,
}

pub struct BaseballBench;

impl BenchGame for BaseballBench {
    fn name(&self) -> &'static str {
        "baseball"
    }

    fn game_type(&self) -> GameType {
        Baseball::NAME
    }

    fn usual_moves(&self) -> u32 {
        90
    }

    fn add_flags(&self, run: Command) -> Command {
        Flags::augment_args(run)
    }

    fn jobs(&self) -> Vec<Rc<dyn BenchJob>> {
        vec![Rc::new(league::BotsSeason)]
    }

    fn prepare<'a>(
        &'a self,
        flags: &'a ArgMatches,
        node: &'a Endpoint,
    ) -> LocalBoxFuture<'a, anyhow::Result<Box<dyn RoomMaker>>> {
        Box::pin(async move {
            let Flags { match_ups, full_events } = Flags::from_arg_matches(flags)?;
            let pairs = match_ups_among_teams(node, match_ups.into()).await?;
            Ok(Box::new(Ballgames { pairs, is_compact: !full_events }) as Box<dyn RoomMaker>)
        })
    }
}

/// Those of 2025.
async fn team_ids(node: &Endpoint) -> anyhow::Result<Vec<i64>> {
    #[derive(Deserialize)]
    struct Teams {
        teams: Vec<Team>,
    }
    #[derive(Deserialize)]
    struct Team {
        team_id: i64,
    }
    let Teams { teams } = serde_json::from_str(&node.get("/baseball/teams?season=2025").await?)?;
    Ok(teams.iter().map(|team| team.team_id).collect())
}

/// Every team plays once at home before any does twice.
async fn match_ups_among_teams(node: &Endpoint, count: usize) -> anyhow::Result<Vec<BySide<i64>>> {
    let teams = team_ids(node).await?;
    let team = |index: usize| teams[index % teams.len()];
    let pairs = (1..teams.len()).flat_map(|apart| (0..teams.len()).map(move |home| (home, apart)));
    let pairs = pairs.map(|(home, apart)| BySide { home: team(home), away: team(home + apart) });
    let pairs = Vec::from_iter(pairs.take(count));
    ensure!(pairs.len() == count, "the teams of 2025 make only {} --match-ups", pairs.len());
    Ok(pairs)
}

struct Ballgames {
    pairs: Vec<BySide<i64>>,
    is_compact: bool,
}

impl RoomMaker for Ballgames {
    fn create<'a>(&'a self, room: RoomRequest<'a>) -> LocalBoxFuture<'a, anyhow::Result<NewRoom>> {
        #[derive(Serialize)]
        struct Request {
            league_id: &'static str,
            auto_mode: bool,
            wait_for_managers: bool,
            away_team_id: i64,
            home_team_id: i64,
            listed: bool,
        }
        #[derive(Deserialize)]
        struct Created {
            game_id: String,
            invites: BySide<String>,
        }
        let teams = &self.pairs[room.number % self.pairs.len()];
        let request = Request {
            league_id: "pd",
            auto_mode: true,
            wait_for_managers: true,
            away_team_id: teams.away,
            home_team_id: teams.home,
            listed: room.listed,
        };
        Box::pin(async move {
            let Created { game_id: id, invites } =
                room.nodes[0].post("/baseball/games", &request).await?;
            let manager = async |seat: usize, invite| {
                let node = room.nodes[seat];
                let token = node.new_player(room.pseudos[seat]).await?;
                let player = Box::new(Manager::new(&id, Some(invite)));
                anyhow::Ok(Visitor {
                    door: node.socket_io_door(Some(token), self.is_compact),
                    player,
                })
            };
            let players = [manager(0, invites.away).await?, manager(1, invites.home).await?];
            Ok(NewRoom { players, id })
        })
    }

    fn spectator(&self, node: &Endpoint, room_id: &str) -> Visitor {
        Visitor {
            door: node.socket_io_door(None, self.is_compact),
            player: Box::new(Manager::new(room_id, None)),
        }
    }
}
