//! Writing a season's teams and ballplayers, many rows to a statement. One that is stored again
//! keeps its id.

use std::collections::HashMap;

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Binary, Integer, Nullable, Text};

use super::ballplayers::NewBallplayer;
use super::schema::ballplayers;
use super::teams::{TeamSheet, UsualStart};
use super::{FORMAT, unwritable};
use crate::games::baseball::cards::statistics::TeamStats;
use crate::games::baseball::cards::{Club, Season, Start};
use crate::games::baseball::rules::team::BallplayerId;
use crate::store::Connection;
use crate::store::running::RunQueryDsl;

/// Few enough that a move which waits behind them is not noticed to.
pub const ROWS_A_STATEMENT: usize = 100;

/// A season with all that takes time to work out done, so that no write waits for it.
pub struct SeasonRows {
    pub year: u16,
    pub players: Vec<NewBallplayer>,
    /// Their sheets name players by their places in `players`.
    teams: Vec<(TeamStats, TeamSheet)>,
}

impl SeasonRows {
    pub fn new(Season { year, players, clubs }: Season) -> QueryResult<Self> {
        let players = players.into_iter().map(|profile| NewBallplayer::new(Some(year), profile));
        let teams = clubs.iter().map(|club| (club.real.clone(), sheet(club))).collect();
        Ok(Self { year, players: players.collect::<QueryResult<_>>()?, teams })
    }

    /// Once all of its players are stored.
    pub async fn save_teams(&self, connection: &mut Connection) -> QueryResult<()> {
        let stored: Vec<(Option<String>, i64)> = ballplayers::table
            .filter(ballplayers::season.eq(i32::from(self.year)))
            .select((ballplayers::lahman_id, ballplayers::id))
            .load(connection)
            .await?;
        let stored: HashMap<_, _> = stored.into_iter().collect();
        let mut rows = Vec::new();
        for (team, sheet) in &self.teams {
            let mut sheet = sheet.clone();
            let starts = sheet.lineup_with_dh.iter_mut().chain(&mut sheet.lineup_without_dh);
            let starters = starts.map(|start| &mut start.ballplayer_id);
            for BallplayerId(id) in
                sheet.roster.iter_mut().chain(&mut sheet.reserves).chain(starters)
            {
                let lahman_id = &self.players[*id as usize].lahman_id;
                *id = *stored.get(lahman_id).ok_or(diesel::result::Error::NotFound)?;
            }
            rows.push((self.year, team, serde_json::to_string(&sheet).map_err(unwritable)?));
        }
        save_teams(
            connection,
            &rows,
            "name = excluded.name, format = excluded.format, sheet = excluded.sheet,",
        )
        .await
    }
}

fn sheet(club: &Club) -> TeamSheet {
    let place = |member: usize| BallplayerId(club.members[member].player as i64);
    let start = |Start { member, position }| UsualStart { ballplayer_id: place(member), position };
    let lineup = |with_dh| club.usual_lineup(with_dh).into_iter().flatten().map(start).collect();
    TeamSheet {
        park: club.park.clone(),
        designated_hitter: club.designated_hitter,
        extra_inning_runner: club.extra_inning_runner,
        reserves: club.reserves().into_iter().map(place).collect(),
        roster: club.roster().into_iter().map(place).collect(),
        lineup_with_dh: lineup(true),
        lineup_without_dh: lineup(false),
    }
}

/// At most [`ROWS_A_STATEMENT`].
pub async fn save_players(
    connection: &mut Connection,
    players: &[NewBallplayer],
) -> QueryResult<()> {
    let statement = format!(
        "INSERT INTO ballplayers (season, lahman_id, format, profile, position_ratings, ratings_digest)
        VALUES {} ON CONFLICT (season, lahman_id) DO UPDATE SET format = excluded.format,
        profile = excluded.profile, position_ratings = excluded.position_ratings,
        ratings_digest = excluded.ratings_digest",
        placeholders(players.len(), 6)
    );
    let mut query = diesel::sql_query(statement).into_boxed();
    for player in players {
        query = query
            .bind::<Nullable<Integer>, _>(player.season)
            .bind::<Nullable<Text>, _>(player.lahman_id.clone())
            .bind::<Integer, _>(player.format)
            .bind::<Binary, _>(player.profile.clone())
            .bind::<Text, _>(player.position_ratings.clone())
            .bind::<BigInt, _>(player.ratings_digest);
    }
    query.execute(connection).await.map(drop)
}

/// Each is a season, a team and its sheet. A stored team gets its franchise, record and division, and
/// whatever `also_set` assigns.
pub async fn save_teams(
    connection: &mut Connection,
    teams: &[(u16, &TeamStats, String)],
    also_set: &str,
) -> QueryResult<()> {
    for teams in teams.chunks(ROWS_A_STATEMENT) {
        let statement = format!(
            "INSERT INTO teams (season, code, name, format, sheet, franchise, wins, losses, division)
            VALUES {} ON CONFLICT (season, code) DO UPDATE SET {also_set}
            franchise = excluded.franchise, wins = excluded.wins, losses = excluded.losses,
            division = excluded.division",
            placeholders(teams.len(), 9)
        );
        let mut query = diesel::sql_query(statement).into_boxed();
        for (year, team, sheet) in teams {
            query = query
                .bind::<Integer, _>(i32::from(*year))
                .bind::<Text, _>(team.code.clone())
                .bind::<Text, _>(team.name.clone())
                .bind::<Integer, _>(FORMAT)
                .bind::<Text, _>(sheet.clone())
                .bind::<Nullable<Text>, _>(Some(team.franchise.clone()).filter(|id| !id.is_empty()))
                .bind::<Integer, _>(team.wins as i32)
                .bind::<Integer, _>(team.losses as i32)
                .bind::<Text, _>(team.division_name());
        }
        query.execute(connection).await?;
    }
    Ok(())
}

/// `($1, $2), ($3, $4)`
fn placeholders(rows: usize, columns: usize) -> String {
    let each = Vec::from_iter((1..=rows * columns).map(|number| format!("${number}")));
    Vec::from_iter(each.chunks(columns).map(|row| format!("({})", row.join(", ")))).join(", ")
}
