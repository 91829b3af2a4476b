//! Making rooms over HTTP, on each node in turn.

use std::cell::Cell;

use anyhow::ensure;
use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::socket::{Door, Join};
use super::target::{Endpoint, Target};
use crate::games::baseball::rules::terms::BySide;

const PSEUDOS: [&str; 2] = ["Ann", "Bob"];
/// The longest that a room allows, so that no clock plays for a room that waits for its turn.
const CLOCK_SECONDS: u32 = 3600;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Game {
    Strategic,
    SuperStrategic,
    Baseball,
}

impl Game {
    pub(super) fn usual_moves(self) -> u32 {
        match self {
            Self::Strategic => 14,
            Self::SuperStrategic => 24,
            Self::Baseball => 90,
        }
    }

    /// The first part of its routes.
    fn route(self) -> &'static str {
        match self {
            Self::Strategic => "strategic",
            Self::SuperStrategic => "super_strategic",
            Self::Baseball => "baseball",
        }
    }
}

/// What is played in every room.
#[derive(Clone, Copy)]
pub struct Games {
    pub game: Game,
    /// How many different pairs of teams there are among the ballgames.
    pub match_ups: usize,
    pub spectators: usize,
}

pub struct RoomFactory {
    pub games: Games,
    nodes: Vec<Endpoint>,
    match_ups: Vec<BySide<i64>>,
    /// Games on somebody's own server stay off its leaderboard.
    listed: bool,
    created: Cell<usize>,
}

pub struct NewRoom {
    pub id: String,
    pub players: [Door; 2],
}

impl RoomFactory {
    pub async fn new(target: &Target, games: Games) -> anyhow::Result<Self> {
        let nodes = target.endpoints.clone();
        let match_ups = match games.game {
            Game::Baseball => match_ups(&nodes[0], games.match_ups).await?,
            _ => Vec::new(),
        };
        Ok(Self { games, nodes, match_ups, listed: target.is_ours(), created: Cell::new(0) })
    }

    /// Its two players come in by different nodes, if there are several.
    pub async fn create_room(&self) -> anyhow::Result<NewRoom> {
        let number = self.created.replace(self.created.get() + 1);
        match self.games.game {
            Game::Baseball => self.create_ballgame(number).await,
            _ => self.create_card_room(number).await,
        }
    }

    pub fn spectators_doors(&self, id: &str) -> impl Iterator<Item = Door> {
        (0..self.games.spectators).map(move |number| match self.games.game {
            Game::Baseball => {
                self.socket_io(number, Join { game_id: id.into(), invite: None, token: None })
            }
            game => self.node(number).door(&format!("/{}/watch/{id}", game.route()), None),
        })
    }

    async fn create_card_room(&self, number: usize) -> anyhow::Result<NewRoom> {
        #[derive(Serialize)]
        struct Request {
            mode: &'static str,
            event_time_seconds: u32,
            select_time_seconds: u32,
            listed: bool,
        }
        #[derive(Deserialize)]
        struct Created {
            room_id: String,
        }
        let request = Request {
            mode: "private",
            event_time_seconds: CLOCK_SECONDS,
            select_time_seconds: CLOCK_SECONDS,
            listed: self.listed,
        };
        let game = self.games.game.route();
        let Created { room_id: id } =
            self.node(number).post(&format!("/{game}/create_room"), &request).await?;
        let door = |seat: usize| {
            self.node(number + seat).door(&format!("/{game}/ws/{id}/{}", PSEUDOS[seat]), None)
        };
        Ok(NewRoom { players: [door(0), door(1)], id })
    }

    async fn create_ballgame(&self, number: usize) -> anyhow::Result<NewRoom> {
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
        let teams = &self.match_ups[number % self.match_ups.len()];
        let request = Request {
            league_id: "pd",
            auto_mode: true,
            wait_for_managers: true,
            away_team_id: teams.away,
            home_team_id: teams.home,
            listed: self.listed,
        };
        let Created { game_id: id, invites } =
            self.node(number).post("/baseball/games", &request).await?;
        let door = async |seat: usize, invite| {
            let token = Some(new_player(self.node(number + seat), PSEUDOS[seat]).await?);
            let join = Join { game_id: id.clone(), invite: Some(invite), token };
            anyhow::Ok(self.socket_io(number + seat, join))
        };
        Ok(NewRoom { players: [door(0, invites.away).await?, door(1, invites.home).await?], id })
    }

    fn socket_io(&self, node: usize, join: Join) -> Door {
        self.node(node).door("/socket.io/?EIO=4&transport=websocket", Some(join))
    }

    fn node(&self, number: usize) -> &Endpoint {
        &self.nodes[number % self.nodes.len()]
    }
}

/// Gives their token.
async fn new_player(node: &Endpoint, pseudo: &str) -> anyhow::Result<String> {
    #[derive(Serialize)]
    struct Request<'a> {
        pseudo: &'a str,
    }
    #[derive(Deserialize)]
    struct Player {
        token: String,
    }
    Ok(node.post::<Player>("/players", &Request { pseudo }).await?.token)
}

/// Every team plays once at home before any does twice.
async fn match_ups(node: &Endpoint, count: usize) -> anyhow::Result<Vec<BySide<i64>>> {
    #[derive(Deserialize)]
    struct Teams {
        teams: Vec<Team>,
    }
    #[derive(Deserialize)]
    struct Team {
        team_id: i64,
    }
    let Teams { teams } = serde_json::from_str(&node.get("/baseball/teams?season=2025").await?)?;
    let team = |index: usize| teams[index % teams.len()].team_id;
    let pairs = (1..teams.len()).flat_map(|apart| (0..teams.len()).map(move |home| (home, apart)));
    let pairs = pairs.map(|(home, apart)| BySide { home: team(home), away: team(home + apart) });
    let pairs = Vec::from_iter(pairs.take(count));
    ensure!(pairs.len() == count, "the teams of 2025 make only {} --match-ups", pairs.len());
    Ok(pairs)
}
