//! A league's tables as CSV, in which a name stays text.

use actix_web::web::{Path, Query};
use actix_web::{HttpRequest, HttpResponse};
use serde::Serialize;

use super::reading::{Which, read};
use crate::games::baseball::league::rules::statistics::{LeagueStatistics, Whose};
use crate::games::baseball::league::rules::views::ScheduledGame;
use crate::games::baseball::league::rules::{LeagueKit, TeamNumber};
use crate::games::baseball::league::stored::{GameRows, StoredLeague};
use crate::http::attachment::download;
use crate::http::export::{csv, text};
use crate::http::extract::app_of;
use crate::rules::Refusal;

type Answer = Result<HttpResponse, Refusal>;

pub async fn schedule(http: HttpRequest, id: Path<String>) -> Answer {
    let columns = "number week stage away away_name home home_name away_score home_score winner source game_id";
    let write = move |StoredLeague { league, kit, .. }: &StoredLeague, games: GameRows| {
        let row = |game: ScheduledGame| {
            let ScheduledGame {
                number,
                week,
                stage,
                away,
                home,
                away_score,
                home_score,
                winner,
                source,
                game_id,
                ..
            } = game;
            let teams = [away, home].map(|team| team_cells(team, kit)).concat();
            [
                cells((number, week, stage)),
                teams,
                cells((away_score, home_score, winner, source, game_id)),
            ]
            .concat()
        };
        table(columns, league.schedule(games).games.into_iter().map(row))
    };
    Ok(attach("schedule", read(&http, &id).await?.with_games(&app_of(&http).store, write).await?))
}

pub async fn standings(http: HttpRequest, id: Path<String>) -> Answer {
    let columns = "team name division wins losses games_behind runs runs_allowed home_wins home_losses road_wins road_losses streak";
    let StoredLeague { league, kit, .. } = read(&http, &id).await?;
    let rows = league.standings(&kit).into_iter().map(|it| {
        let record = cells((
            it.division,
            it.record.wins,
            it.record.losses,
            it.games_behind,
            it.runs,
            it.runs_allowed,
        ));
        [
            team_cells(it.team, &kit),
            record,
            cells((it.home.wins, it.home.losses, it.road.wins, it.road.losses, it.streak)),
        ]
        .concat()
    });
    Ok(attach("standings", table(columns, rows)))
}

pub async fn rosters(http: HttpRequest, id: Path<String>) -> Answer {
    let columns = "team team_name ballplayer_id name active bats throws positions usage_percent games_to_sit injured_for";
    let StoredLeague { league, kit, .. } = read(&http, &id).await?;
    let players = league.rosters(&kit).teams.into_iter().flat_map(|roster| roster.players);
    let rows = players.map(|it| {
        let positions = Vec::from_iter(it.positions.iter().map(|at| at.spelling())).join(" ");
        let own = (
            it.ballplayer_id,
            it.name,
            it.is_active,
            it.bats,
            it.throws,
            positions,
            it.usage_percent,
            it.games_to_sit,
            it.injured_for,
        );
        [team_cells(it.team.expect("he is on a roster"), &kit), cells(own)].concat()
    });
    Ok(attach("rosters", table(columns, rows)))
}

/// One table, in which `line` says whether a row is of batting, pitching or fielding.
pub async fn statistics(http: HttpRequest, id: Path<String>, which: Query<Which>) -> Answer {
    let stage = which.stage;
    let write = move |StoredLeague { league, kit, .. }: &StoredLeague, games: GameRows| {
        let LeagueStatistics { batters, pitchers, fielders, .. } =
            league.statistics(games, stage, kit);
        let batting =
            batters.into_iter().map(|it| ("batting", it.whose, None, it.batting.by_name()));
        let pitching = pitchers.into_iter().map(|it| {
            let record = vec![
                ("starts", it.starts),
                ("wins", it.wins),
                ("losses", it.losses),
                ("saves", it.saves),
            ];
            ("pitching", it.whose, None, [record, it.pitching.by_name()].concat())
        });
        let fielding = fielders
            .into_iter()
            .map(|it| ("fielding", it.whose, Some(it.position), it.fielding.by_name()));
        let lines = Vec::from_iter(batting.chain(pitching).chain(fielding));
        let mut names = Vec::new();
        for (name, _) in lines.iter().flat_map(|(.., figures)| figures) {
            if !names.contains(name) {
                names.push(*name);
            }
        }
        let rows = lines.iter().map(
            |(line, Whose { ballplayer_id, name, team, games }, position, figures)| {
                let figure = |column| {
                    figures
                        .iter()
                        .find(|(name, _)| name == column)
                        .map(|(_, count)| count.to_string())
                        .unwrap_or_default()
                };
                [
                    cells((line, ballplayer_id, name)),
                    team_cells(*team, kit),
                    cells((position, games)),
                    names.iter().map(figure).collect(),
                ]
                .concat()
            },
        );
        table(
            &format!("line ballplayer_id name team team_name position games {}", names.join(" ")),
            rows,
        )
    };
    Ok(attach("stats", read(&http, &id).await?.with_games(&app_of(&http).store, write).await?))
}

fn team_cells(team: TeamNumber, kit: &LeagueKit) -> Vec<String> {
    cells((team, &kit.clubs[usize::from(team)].name))
}

/// A tuple's values, each spelled as in JSON.
fn cells(values: impl Serialize) -> Vec<String> {
    use serde_json::Value;
    let Ok(Value::Array(values)) = serde_json::to_value(values) else {
        unreachable!("a tuple is an array")
    };
    let cell = |value| match value {
        Value::Null => String::new(),
        Value::String(words) => text(&words),
        other => other.to_string(),
    };
    values.into_iter().map(cell).collect()
}

fn table(columns: &str, rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
    csv([columns.split_whitespace().map(Into::into).collect()].into_iter().chain(rows))
}

fn attach(name: &str, table: Vec<u8>) -> HttpResponse {
    download("text/csv; charset=utf-8", format!("{name}.csv"), table)
}
