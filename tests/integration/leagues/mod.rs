//! Baseball leagues, from their routes.

mod kills;
mod news;
mod permissions;
mod production;
mod races;
mod seasons;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

pub use self::kills::goes_through_faults;
use crate::support::{Door, Regular, Reply, Server, Socket, eventually};

pub struct League {
    pub id: String,
    /// A token, as are the managers'.
    pub commissioner: String,
    invites: Vec<Value>,
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("not a list: {value}"))
}

fn number(value: &Value) -> i64 {
    value.as_i64().unwrap_or_else(|| panic!("not a number: {value}"))
}

fn person(server: &Server, pseudo: &str) -> String {
    text(&server.player(pseudo)["token"])
}

pub fn real_teams(server: &Server, count: usize) -> Value {
    let teams = &server.get("/baseball/teams?season=2025").ok()["teams"];
    list(teams)[..count].iter().map(|team| json!({"team_id": team["team_id"]})).collect()
}

fn named_teams(names: &[&str]) -> Value {
    names.iter().map(|name| json!({"name": name})).collect()
}

/// Three weeks of two games and a final of one, but for `changes`.
fn ask_for_league(server: &Server, token: &str, changes: Value) -> Reply {
    let mut request =
        json!({"name": "Sunday League", "weeks": 3, "games_per_series": 2, "playoffs": [1]});
    request.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    server.as_bearer(token, "POST", "/baseball/leagues", &request.to_string())
}

impl League {
    pub fn create(server: &Server, changes: Value) -> Self {
        let commissioner = person(server, "Commish");
        let made = ask_for_league(server, &commissioner, changes).ok();
        let invites = list(&made["teams"]).iter().map(|team| team["invite"].clone()).collect();
        Self { id: text(&made["id"]), commissioner, invites }
    }

    pub fn stored(id: &str, commissioner: &str) -> Self {
        Self { id: id.into(), commissioner: commissioner.into(), invites: Vec::new() }
    }

    /// Of real teams, the first of which have managers, whose tokens it gives.
    pub fn started(server: &Server, teams: usize, managers: usize) -> (Self, Vec<String>) {
        let league =
            Self::create(server, json!({"teams": real_teams(server, teams), "assistance": "full"}));
        let managers = (0..managers).map(|team| league.seat(server, team)).collect();
        league.order(server, json!({"act": "start"})).ok();
        (league, managers)
    }

    fn path(&self, rest: &str) -> String {
        format!("/baseball/leagues/{}{rest}", self.id)
    }

    #[track_caller]
    pub fn get(&self, server: &Server, rest: &str) -> Value {
        server.get(&self.path(rest)).ok()
    }

    #[track_caller]
    fn get_as(&self, server: &Server, token: &str, rest: &str) -> Value {
        server.as_bearer(token, "GET", &self.path(rest), "").ok()
    }

    fn post(&self, server: &Server, token: &str, rest: &str, body: Value) -> Reply {
        server.as_bearer(token, "POST", &self.path(rest), &body.to_string())
    }

    fn act(&self, server: &Server, token: &str, act: Value) -> Reply {
        self.post(server, token, "/acts", act)
    }

    /// An act of the commissioner's.
    fn order(&self, server: &Server, act: Value) -> Reply {
        self.act(server, &self.commissioner, act)
    }

    fn seat(&self, server: &Server, team: usize) -> String {
        let token = person(server, &format!("Manager{team}"));
        self.post(server, &token, "/join", json!({"invite": self.invites[team]})).ok();
        token
    }

    #[track_caller]
    fn until(&self, server: &Server, is_so: impl Fn(&Value) -> bool) -> Value {
        eventually("the league gets there", || Some(self.get(server, "")).filter(&is_so))
    }

    #[track_caller]
    pub fn advance(&self, server: &Server, through: &str) -> Value {
        self.post(server, &self.commissioner, "/advance", json!({"through": through})).ok();
        self.until(server, |league| league["is_advancing"] == false)
    }

    fn games(&self, server: &Server) -> Vec<Value> {
        list(&self.get(server, "/schedule")["games"]).to_vec()
    }

    fn roster(&self, server: &Server, team: usize) -> Vec<Value> {
        list(&self.get(server, &format!("/teams/{team}"))["players"]).to_vec()
    }

    /// Its least used pitcher, whom any team can spare.
    fn spare(&self, server: &Server, team: usize) -> Value {
        let pitchers = self.roster(server, team).into_iter().filter(|one| !one["role"].is_null());
        pitchers.min_by_key(|one| number(&one["worth"])).unwrap()["ballplayer_id"].clone()
    }

    /// Opens a manager's next game, and gives its number and its room.
    fn open_next(&self, server: &Server, token: &str) -> (Value, String) {
        let next = self.get_as(server, token, "")["you"]["next_game"].clone();
        let opened = self.act(server, token, json!({"act": "open_game", "number": next})).ok();
        (next, text(&opened["game_id"]))
    }

    /// Nobody is on two teams, and the tables are the sums of the results and the box scores.
    #[track_caller]
    pub fn assert_adds_up(&self, server: &Server) {
        let (rosters, mut seen) = (self.get(server, "/rosters"), BTreeSet::new());
        for player in list(&rosters["teams"]).iter().flat_map(|team| list(&team["players"])) {
            assert!(seen.insert(number(&player["ballplayer_id"])), "{player} is on two teams");
        }

        let (mut table, mut totals) = (Sums::default(), Sums::default());
        let games = self.games(server);
        let is_counted = |game: &&Value| game["stage"] == "regular" && !game["winner"].is_null();
        for game in games.iter().filter(is_counted) {
            let box_score = game["game_id"]
                .as_str()
                .map(|id| server.get(&format!("/baseball/games/{id}/box_score")).ok());
            for (side, other) in [("home", "away"), ("away", "home")] {
                let [runs, allowed] = [side, other].map(|side| &game[format!("{side}_score")]);
                let won = i64::from(game["winner"] == side);
                let line =
                    json!({"wins": won, "losses": 1 - won, "runs": runs, "runs_allowed": allowed});
                table.add("team", &game[side], &line, STANDING);
                let Some(team) = box_score.as_ref().map(|all| &all["teams"][side]) else {
                    continue;
                };
                assert_eq!(team["runs"], *runs);
                let in_the_field = json!({"e": team["errors"], "dp": team["double_plays"]});
                totals.add("team", &game[side], &in_the_field, "e dp");
                totals.add_lines("batter", &team["batting"], BATTING);
                totals.add_lines("pitcher", &team["pitching"], PITCHING);
            }
        }
        let (mut standings, mut statistics) = (Sums::default(), Sums::default());
        for team in list(&self.get(server, "/standings")["teams"]) {
            standings.add("team", &team["team"], team, STANDING);
        }
        let stats = self.get(server, "/stats");
        for team in list(&stats["teams"]) {
            statistics.add("team", &team["team"], &team["fielding"], "e dp");
        }
        statistics.add_lines("batter", &stats["batters"], BATTING);
        statistics.add_lines("pitcher", &stats["pitchers"], PITCHING);
        assert!(!table.0.is_empty(), "no game has been played");
        assert_eq!(standings, table);
        assert_eq!(statistics, totals);
    }
}

const STANDING: &str = "wins losses runs runs_allowed";
const BATTING: &str = "pa ab r h double triple hr rbi bb ibb hbp so sf sh gidp sb cs";
const PITCHING: &str = "outs batters_faced h r er hr bb ibb hbp so wp bk holds blown_saves";

/// Those that are not 0, by whose they are and of what.
#[derive(Debug, Default, PartialEq)]
struct Sums(BTreeMap<String, i64>);

impl Sums {
    fn add(&mut self, kind: &str, who: &Value, line: &Value, fields: &str) {
        for field in fields.split(' ').filter(|&field| number(&line[field]) != 0) {
            *self.0.entry(format!("{kind} {who} {field}")).or_default() += number(&line[field]);
        }
    }

    fn add_lines(&mut self, kind: &str, lines: &Value, fields: &str) {
        list(lines).iter().for_each(|line| self.add(kind, &line["ballplayer_id"], line, fields));
    }
}

/// A manager in the seat that the league has kept for them.
fn sit_down(server: &Server, token: &str, game_id: &str) -> (Regular, Socket) {
    let join = json!({"event": "join_game", "game_id": game_id, "id": "claim"});
    let mut socket = server.socket_io(json!({"token": token}));
    socket.send(join.clone());
    let mut manager = Regular::new(Door::Baseball { join });
    manager.arrive(socket.until("game_state"));
    (manager, socket)
}

fn game_rooms(server: &Server) -> i64 {
    server.database().number("SELECT count(*) FROM rooms WHERE game_type = 'BASEBALL'")
}
