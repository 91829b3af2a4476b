//! Many new players, and many new rooms.

use diesel::sql_types::{BigInt, Binary, Bool, Integer, Nullable, Text};
use diesel::{QueryResult, QueryableByName};
use diesel_async::AsyncPgConnection;

use super::Batched;
use super::statement::Statement;
use crate::rules::PlayerId;
use crate::store::routines::{Opening, SignUp};
use crate::store::{codes, now_ms};

const SIGN_UP: &str = "
    numbered AS MATERIALIZED (
        SELECT nextval((SELECT pg_get_serial_sequence('players', 'id'))::REGCLASS) AS number, *
        FROM unnest($1, $2, $3) WITH ORDINALITY AS new (pseudo, hash, created_at_ms, place)
        WHERE EXISTS (SELECT FROM settings)
    ), made AS (
        INSERT INTO players (id, pseudo, created_at_ms) SELECT number, pseudo, created_at_ms FROM numbered
    ), tokens AS (
        INSERT INTO player_tokens (hash, player_id) SELECT hash, number FROM numbered
    )
    SELECT number, place FROM numbered";

/// A code that is in use fails the statement. That is rare, and each room is then made by itself.
const OPEN: &str = "
    with_kit AS MATERIALIZED (
        SELECT new.* FROM unnest($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19)
            WITH ORDINALITY AS new (
                id, game_type, rules_version, kit_hash, options, seed, seating, status, created_at_ms,
                started_at_ms, code, billing, watchable,
                seq, expires_at_ms, runs_unattended, format, state, awaited, place)
        JOIN kits ON kits.hash = kit_hash
        WHERE EXISTS (SELECT FROM settings)
        FOR KEY SHARE OF kits SKIP LOCKED
    ), numbered AS MATERIALIZED (
        SELECT nextval((SELECT pg_get_serial_sequence('rooms', 'number'))::REGCLASS) AS number, * FROM with_kit
    ), made AS (
        INSERT INTO rooms (number, id, game_type, rules_version, kit_hash, options, seed, seating,
            status, created_at_ms, started_at_ms)
        SELECT number, id, game_type, rules_version, kit_hash, options, seed, seating,
            status, created_at_ms, started_at_ms
        FROM numbered
    ), heads AS (
        INSERT INTO room_heads (room, seq, expires_at_ms, runs_unattended, format, state, awaited)
        SELECT number, seq, expires_at_ms, runs_unattended, format, state, awaited FROM numbered
    ), listed AS (
        INSERT INTO listings (room, code, billing, watchable)
        SELECT number, code, billing, watchable FROM numbered
    )
    SELECT number, place FROM numbered";

#[derive(QueryableByName)]
struct Made {
    #[diesel(sql_type = BigInt)]
    number: i64,
    /// In its batch, from 1.
    #[diesel(sql_type = BigInt)]
    place: i64,
}

/// The number of each row of a batch, if it was made.
fn in_order(made: Vec<Made>, count: usize) -> impl Iterator<Item = Option<i64>> {
    let mut numbers = vec![None; count];
    made.into_iter().for_each(|made| numbers[made.place as usize - 1] = Some(made.number));
    numbers.into_iter()
}

impl Batched for SignUp {
    const MOST_AT_ONCE: usize = 1024;

    fn room(&self) -> Option<i64> {
        None
    }

    async fn commit(
        db: &mut AsyncPgConnection,
        batch: &[&Self],
    ) -> QueryResult<Vec<Option<PlayerId>>> {
        let statement = Statement::writing(SIGN_UP)
            .column::<Text, _, _>(batch, |it| &*it.pseudo)
            .column::<Text, _, _>(batch, |it| &*it.token_hash)
            .column::<BigInt, _, _>(batch, |_| now_ms() as i64);
        Ok(in_order(statement.load(db).await?, batch.len()).map(|id| id.map(PlayerId)).collect())
    }
}

/// None may have a deadline, keep a seat, or want a code of its own.
impl Batched for Opening {
    const MOST_AT_ONCE: usize = 256;

    fn room(&self) -> Option<i64> {
        None
    }

    async fn commit(
        db: &mut AsyncPgConnection,
        batch: &[&Self],
    ) -> QueryResult<Vec<Option<Option<String>>>> {
        let rooms = Vec::from_iter(batch.iter().map(|it| (&it.0.0, codes::random())));
        let heads = Vec::from_iter(batch.iter().map(|it| &it.0.1));
        let statement = Statement::writing(OPEN)
            .column::<Text, _, _>(&rooms, |(room, _)| &*room.id)
            .column::<Text, _, _>(&rooms, |(room, _)| room.game_type)
            .column::<Integer, _, _>(&rooms, |(room, _)| room.rules_version)
            .column::<Text, _, _>(&rooms, |(room, _)| &*room.kit_hash)
            .column::<Text, _, _>(&rooms, |(room, _)| &*room.options)
            .column::<Binary, _, _>(&rooms, |(room, _)| &room.seed[..])
            .column::<Text, _, _>(&rooms, |(room, _)| &*room.seating)
            .column::<Text, _, _>(&rooms, |(room, _)| room.status)
            .column::<BigInt, _, _>(&rooms, |(room, _)| room.created_at_ms)
            .column::<Nullable<BigInt>, _, _>(&rooms, |(room, _)| room.started_at_ms)
            .column::<Nullable<Text>, _, _>(&rooms, |(room, code)| room.has_code.then_some(&**code))
            .column::<Text, _, _>(&rooms, |(room, _)| &*room.listing)
            .column::<Bool, _, _>(&rooms, |(room, _)| room.watchable)
            .column::<BigInt, _, _>(&heads, |head| head.seq)
            .column::<BigInt, _, _>(&heads, |head| head.expires_at_ms)
            .column::<Bool, _, _>(&heads, |head| head.runs_unattended)
            .column::<Integer, _, _>(&heads, |head| head.format)
            .column::<Binary, _, _>(&heads, |head| &head.state[..])
            .column::<Integer, _, _>(&heads, |head| head.awaited);
        let numbers = in_order(statement.load(db).await?, batch.len());
        Ok(numbers.zip(rooms).map(|(number, (_, code))| number.map(|_| Some(code))).collect())
    }
}
