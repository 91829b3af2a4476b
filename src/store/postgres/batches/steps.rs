//! Many rooms' steps.

use std::collections::HashSet;
use std::sync::Arc;

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Binary, Bool, Double, Integer, Nullable, Text};
use diesel_async::AsyncPgConnection;

use super::Batched;
use super::statement::Statement;
use crate::rules::{GameType, Placing};
use crate::store::leaderboard::{self, Totals};
use crate::store::running::RunQueryDsl;
use crate::store::schema::{leaderboard as board, players};
use crate::store::steps::{Appended, NewStep};

const PLAIN: &str = concat!(include_str!("plain_steps.sql"), include_str!("store_accepted.sql"));
const USUAL: &str = concat!(include_str!("usual_steps.sql"), include_str!("store_accepted.sql"));

type PlayRow<'a> = (i64, &'a (u32, Vec<u8>));

/// One person's result in a game that finishes, and their totals after it.
struct Placed<'a> {
    room: i64,
    game_type: GameType,
    placing: &'a Placing,
    totals: Totals,
}

/// Each must be [usual](NewStep::is_usual).
impl Batched for Arc<NewStep> {
    const MOST_AT_ONCE: usize = 2048;

    fn room(&self) -> Option<i64> {
        Some(self.room)
    }

    async fn commit(
        db: &mut AsyncPgConnection,
        batch: &[&Self],
    ) -> QueryResult<Vec<Option<Appended>>> {
        let mut steps = Vec::from_iter(batch.iter().map(|step| &***step));
        let appended = if steps.iter().all(|step| step.is_plain()) {
            let plays = plays_of(&steps);
            with_steps(PLAIN, &steps, &plays).rooms(db).await?
        } else {
            // A player's second result depends on the first, and waits for the next batch.
            let mut finishers = HashSet::new();
            steps
                .retain(|step| placings_of(step).iter().all(|it| finishers.insert(it.player_id.0)));
            append_usual(db, &steps).await?
        };
        Ok(batch
            .iter()
            .map(|step| appended.contains(&step.room).then_some(Appended::Yes))
            .collect())
    }
}

fn placings_of(step: &NewStep) -> &[Placing] {
    step.finish.as_ref().map_or(&[], |finish| &finish.placings)
}

fn plays_of<'a>(steps: &[&'a NewStep]) -> Vec<PlayRow<'a>> {
    steps.iter().flat_map(|step| step.plays.iter().map(|play| (step.room, play))).collect()
}

/// With the 13 arguments that both statements begin with.
fn with_steps<'a>(sql: &str, steps: &'a [&NewStep], plays: &'a [PlayRow]) -> Statement<'a> {
    Statement::writing(sql)
        .column::<BigInt, _, _>(steps, |step| step.room)
        .column::<BigInt, _, _>(steps, |step| step.epoch)
        .column::<BigInt, _, _>(steps, |step| step.head.seq)
        .column::<BigInt, _, _>(steps, |step| step.head.expires_at_ms)
        .column::<Bool, _, _>(steps, |step| step.head.runs_unattended)
        .column::<Integer, _, _>(steps, |step| step.head.format)
        .column::<Binary, _, _>(steps, |step| &step.head.state[..])
        .column::<Nullable<BigInt>, _, _>(steps, |step| step.command_key)
        .column::<Text, _, _>(steps, |step| &*step.entry)
        .column::<Integer, _, _>(steps, |step| step.head.awaited)
        .column::<BigInt, _, _>(plays, |&(room, _)| room)
        .column::<Integer, _, _>(plays, |(_, (number, _))| *number as i32)
        .column::<Binary, _, _>(plays, |(_, (_, body))| &body[..])
}

async fn append_usual(db: &mut AsyncPgConnection, steps: &[&NewStep]) -> QueryResult<HashSet<i64>> {
    let (plays, placed) = (plays_of(steps), place(db, steps).await?);
    let seated = Vec::from_iter(steps.iter().flat_map(|step| {
        let players = step.reseating.iter().flat_map(|reseating| &reseating.players);
        players.map(|player| (step.room, player.0))
    }));
    with_steps(USUAL, steps, &plays)
        .column::<BigInt, _, _>(steps, |step| step.at_ms)
        .column::<Nullable<Text>, _, _>(steps, |step| {
            step.reseating.as_ref().map(|it| &*it.seating)
        })
        .column::<Nullable<Text>, _, _>(steps, |step| step.listing.as_deref())
        .column::<Bool, _, _>(steps, |step| step.watchable)
        .column::<Bool, _, _>(steps, |step| step.starts_game)
        .column::<Nullable<Text>, _, _>(steps, |step| step.finish.as_ref().map(|it| &*it.result))
        .column::<BigInt, _, _>(&seated, |&(room, _)| room)
        .column::<BigInt, _, _>(&seated, |&(_, player)| player)
        .column::<BigInt, _, _>(&placed, |it| it.room)
        .column::<Text, _, _>(&placed, |it| it.game_type)
        .column::<BigInt, _, _>(&placed, |it| it.placing.player_id.0)
        .column::<Integer, _, _>(&placed, |it| it.placing.score)
        .column::<Integer, _, _>(&placed, |it| i32::from(it.placing.rank))
        .column::<Integer, _, _>(&placed, |it| it.totals.games)
        .column::<Integer, _, _>(&placed, |it| it.totals.wins)
        .column::<Integer, _, _>(&placed, |it| it.totals.best_score)
        .column::<Integer, _, _>(&placed, |it| it.totals.rating)
        .column::<Double, _, _>(&placed, |it| it.totals.skill)
        .column::<Double, _, _>(&placed, |it| it.totals.uncertainty)
        .column::<Integer, _, _>(&placed, |it| it.totals.games_with_people)
        .rooms(db)
        .await
}

/// It reads the totals with no lock. The statement then leaves out a step if they have changed.
async fn place<'a>(
    db: &mut AsyncPgConnection,
    steps: &[&'a NewStep],
) -> QueryResult<Vec<Placed<'a>>> {
    let ids =
        Vec::from_iter(steps.iter().flat_map(|step| placings_of(step)).map(|it| it.player_id.0));
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let known: Vec<(i64, Option<String>, Option<Totals>)> = players::table
        .left_join(board::table)
        .filter(players::id.eq_any(ids))
        .select((players::id, board::game_type.nullable(), Option::<Totals>::as_select()))
        .order(players::id)
        .load(db)
        .await?;
    let mut placed = Vec::new();
    for (room, finish) in steps.iter().filter_map(|step| Some((step.room, step.finish.as_ref()?))) {
        let game_type = finish.game_type;
        let with_totals = |placing: &'a Placing| {
            let from = known.partition_point(|row| row.0 < placing.player_id.0);
            let mut theirs =
                known[from..].iter().take_while(|row| row.0 == placing.player_id.0).peekable();
            // Somebody who asked to be forgotten during the game has no row at all.
            theirs.peek()?;
            Some((
                placing,
                theirs.find(|row| row.1.as_deref() == Some(game_type)).and_then(|row| row.2),
            ))
        };
        let people = Vec::from_iter(finish.placings.iter().filter_map(with_totals));
        let after = leaderboard::totals_after(&people).into_iter();
        placed.extend(after.map(|(placing, totals)| Placed { room, game_type, placing, totals }));
    }
    Ok(placed)
}
