//! Two nodes' stores on one real PostgreSQL.

#[path = "../../tests/integration/support/postgres.rs"]
mod server;

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use diesel::sql_types::BigInt;
use diesel_async::{AsyncConnection, AsyncPgConnection, RunQueryDsl, SimpleAsyncConnection};
use futures_util::future::{join, join_all, join3};

use super::steps::{Appended, Finish, NewStep, Reseating};
use super::tests::{add_rooms, append, claim, enrol, head, room, step, stored_steps};
use super::*;
use crate::rules::{Placing, PlayerId};
use server::Postgres;

struct Nodes {
    stores: [Store; 2],
    /// With no timeouts, as an operator's would be.
    intruder: Connection,
}

async fn nodes_with_rooms(count: usize) -> Nodes {
    static POSTGRES: LazyLock<Postgres> = LazyLock::new(|| Postgres::start("", &[]));
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let create = std::thread::spawn(|| {
        let name = format!("test_{}", COUNT.fetch_add(1, Ordering::Relaxed));
        let create = diesel::sql_query(format!("CREATE DATABASE {name}"));
        diesel::RunQueryDsl::execute(create, &mut POSTGRES.connect("postgres")).unwrap();
        Postgres::url(POSTGRES.port, &name)
    });
    let url = create.join().unwrap();
    let database: Database = url.parse().unwrap();
    let (first, second) = join(Store::open(&database), Store::open(&database)).await;
    let stores = [first.unwrap(), second.unwrap()];
    add_rooms(&stores[0], count).await;
    let intruder = AsyncPgConnection::establish(&url).await.unwrap();
    Nodes { stores, intruder: Connection::Postgres(intruder) }
}

async fn number(store: &Store, query: &str) -> i64 {
    let select = diesel::select(diesel::dsl::sql::<BigInt>(&format!("({query})::BIGINT")));
    store.read(async |db| select.get_result(db).await).await.unwrap()
}

async fn until(mut is_so: impl AsyncFnMut() -> bool) {
    let asking = async {
        while !is_so().await {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), asking).await.unwrap();
}

const OURS: &str = "FROM pg_stat_activity
    WHERE datname = current_database() AND application_name = 'rumpus'";

async fn until_a_write_waits_for_a_lock(store: &Store) {
    let waiting = format!("SELECT count(*) {OURS} AND wait_event_type = 'Lock'");
    until(async || number(store, &waiting).await > 0).await;
}

async fn new_player(store: &Store) -> PlayerId {
    store.sign_up("Ann".into()).await.unwrap().0.player_id
}

/// The first player wins.
fn last_step(room: i64, players: Vec<PlayerId>) -> Arc<NewStep> {
    let place = |(&player_id, rank)| Placing { player_id, score: 0, rank, was_assisted: false };
    Arc::new(NewStep {
        finish: Some(Finish {
            game_type: "ANY",
            result: "{}".into(),
            placings: players.iter().zip(1..).map(place).collect(),
            has_parent: false,
            competition: None,
        }),
        reseating: Some(Reseating { seating: "{}".into(), players }),
        ..step(room, 0, 1)
    })
}

/// Sends the first write, and the others while that one waits for the table.
async fn behind_a_lock_on<T>(
    table: &str,
    Nodes { stores: [store, _], intruder }: &mut Nodes,
    count: usize,
    write: impl AsyncFn(&Store, usize) -> T,
) -> Vec<T> {
    intruder.batch_execute(&format!("BEGIN; LOCK {table}")).await.unwrap();
    let others = async {
        until_a_write_waits_for_a_lock(store).await;
        join_all((2..=count).map(|number| write(store, number))).await
    };
    let release = async {
        until(async || store.places_in_queue.available_permits() == MOST_WAITING_WRITES - count)
            .await;
        intruder.batch_execute("ROLLBACK").await.unwrap();
    };
    let (first, others, ()) = join3(write(store, 1), others, release).await;
    std::iter::once(first).chain(others).collect()
}

async fn transactions_that_wrote(nodes: &Nodes, table: &str) -> i64 {
    number(&nodes.stores[0], &format!("SELECT count(DISTINCT xmin::TEXT) FROM {table}")).await
}

#[actix::test]
#[ignore = "needs PostgreSQL"]
async fn games_share_their_statements_from_signing_up_to_the_last_step() {
    let mut nodes = nodes_with_rooms(0).await;
    let sign_up = async |store: &Store, n: usize| store.sign_up(format!("P{n}")).await.unwrap();
    let people = behind_a_lock_on("players", &mut nodes, 50, sign_up).await;
    assert_eq!(transactions_that_wrote(&nodes, "players").await, 2);
    for (person, token) in &people {
        let owner = format!(
            "SELECT id FROM players JOIN player_tokens ON player_id = id WHERE hash = '{}' AND pseudo = '{}'",
            token.hash(),
            person.pseudo
        );
        assert_eq!(number(&nodes.stores[0], &owner).await, person.player_id.0);
    }

    let open =
        async |store: &Store, n| store.open_room(Arc::new((room(n), head(0)))).await.unwrap();
    let codes = behind_a_lock_on("rooms", &mut nodes, 50, open).await;
    assert_eq!(transactions_that_wrote(&nodes, "rooms").await, 2);
    for (id, code) in (1..).zip(codes.into_iter().map(Option::unwrap)) {
        let coded =
            format!("SELECT id FROM rooms JOIN listings ON room = number WHERE code = '{code}'");
        assert_eq!(number(&nodes.stores[0], &coded).await, id);
    }

    let finish = async |store: &Store, n: usize| {
        store.append(last_step(n as i64, vec![people[n - 1].0.player_id])).await.unwrap()
    };
    let answers = behind_a_lock_on("steps", &mut nodes, 50, finish).await;
    assert!(answers.iter().all(|answer| *answer == Appended::Yes), "{answers:?}");
    assert_eq!(transactions_that_wrote(&nodes, "steps").await, 2);
    assert_eq!(number(&nodes.stores[0], "SELECT count(finished_at_ms) FROM rooms").await, 50);
    assert_eq!(number(&nodes.stores[0], "SELECT sum(games) FROM leaderboard").await, 50);
}

#[actix::test]
#[ignore = "needs PostgreSQL"]
async fn rooms_are_taken_and_given_up_together_and_each_by_one_node() {
    let mut nodes = nodes_with_rooms(50).await;
    let both =
        async |db: &mut Connection| Ok([enrol(db, "ours").await?, enrol(db, "theirs").await?]);
    let [ours, theirs] = nodes.stores[0].write(both).await.unwrap();
    let take = async |store: &Store, room: usize, node: &nodes::NodeId| {
        let claim = Claim { room: room as i64, node: node.clone(), newest_format: 1 };
        store.claim(claim).await.unwrap().map(|saved| saved.epoch)
    };
    let taken = behind_a_lock_on("room_heads", &mut nodes, 50, async |store, n| {
        take(store, n, &ours).await
    })
    .await;
    assert_eq!(taken, [Some(1); 50]);
    assert_eq!(transactions_that_wrote(&nodes, "room_heads").await, 2);
    assert_eq!(take(&nodes.stores[1], 7, &theirs).await, None);

    assert_eq!(take(&nodes.stores[0], 9, &ours).await, Some(2));
    let give_up = async |store: &Store, room: usize| {
        store.release(Release { room: room as i64, node: ours.clone(), epoch: 1 }).await.unwrap();
    };
    behind_a_lock_on("room_heads", &mut nodes, 50, give_up).await;
    assert_eq!(take(&nodes.stores[1], 7, &theirs).await, Some(2));
    assert_eq!(take(&nodes.stores[1], 9, &theirs).await, None);
}

#[actix::test]
#[ignore = "needs PostgreSQL"]
async fn a_room_that_somebody_has_locked_holds_up_no_other_games_end() {
    let Nodes { stores: [store, _], mut intruder } = nodes_with_rooms(16).await;
    let players = join_all((1..=16).map(|_| new_player(&store))).await;
    let finish = |room: usize| store.append(last_step(room as i64, vec![players[room - 1]]));
    intruder.batch_execute("BEGIN; SELECT FROM rooms WHERE number = 1 FOR UPDATE").await.unwrap();
    let (late, ()) = join(finish(1), async {
        until_a_write_waits_for_a_lock(&store).await;
        assert!(
            join_all((2..=16).map(finish)).await.iter().all(|it| matches!(it, Ok(Appended::Yes)))
        );
        store.write(async |db| rooms::lock(db, 2).await).await.unwrap();
        intruder.batch_execute("ROLLBACK").await.unwrap();
    })
    .await;
    assert_eq!(late.unwrap(), Appended::Yes);
}

#[actix::test]
#[ignore = "needs PostgreSQL"]
async fn two_hundred_waiting_steps_commit_as_one_statement() {
    let mut nodes = nodes_with_rooms(201).await;
    let first_step = async |store: &Store, room: usize| append(store, room as i64, 0, 1).await;
    let answers = behind_a_lock_on("steps", &mut nodes, 201, first_step).await;
    let Nodes { stores: [store, _], .. } = nodes;

    assert!(answers.iter().all(|answer| matches!(answer, Ok(Appended::Yes))));
    let statements = "SELECT count(DISTINCT (xmin::TEXT, cmin::TEXT)) FROM steps WHERE room > 1";
    assert_eq!(number(&store, statements).await, 1);
    assert_eq!(number(&store, "SELECT count(*) FROM plays").await, 201);
    let saved = claim(&store, 77).await;
    assert_eq!(Vec::from_iter(saved.recent_commands()), [(1, -1)]);
    assert_eq!((saved.seq, saved.state), (1, vec![1]));
}

#[actix::test]
#[ignore = "needs PostgreSQL"]
async fn a_step_is_stored_once_however_often_and_from_wherever_it_is_sent() {
    let Nodes { stores, .. } = nodes_with_rooms(1).await;
    for seq in 1..=20 {
        let answers = join_all([0, 0, 1, 1].map(|node| append(&stores[node], 1, 0, seq))).await;
        assert!(answers.iter().all(|answer| matches!(answer, Ok(Appended::Yes))), "{answers:?}");
    }
    assert_eq!(stored_steps(&stores[0]).await, 20);
}

#[actix::test]
#[ignore = "needs PostgreSQL"]
async fn a_takeover_that_has_yet_to_commit_fences_its_rooms_step_and_holds_up_no_other() {
    let Nodes { stores: [store, _], mut intruder } = nodes_with_rooms(2).await;
    let takeover = "BEGIN; UPDATE room_heads SET epoch = 1 WHERE room = 1";
    intruder.batch_execute(takeover).await.unwrap();
    let (late, ()) = join(append(&store, 1, 0, 1), async {
        until_a_write_waits_for_a_lock(&store).await;
        assert_eq!(append(&store, 2, 0, 1).await.unwrap(), Appended::Yes);
        store.write_unqueued(async |db| players::create(db, "Ann", "hash").await).await.unwrap();
        intruder.batch_execute("COMMIT").await.unwrap();
    })
    .await;
    assert_eq!(late.unwrap(), Appended::Fenced);
    assert_eq!(stored_steps(&store).await, 1);
}

#[actix::test]
#[ignore = "needs PostgreSQL"]
async fn a_bad_step_fails_none_of_those_that_shared_its_statement() {
    let Nodes { stores: [store, _], mut intruder } = nodes_with_rooms(20).await;
    intruder
        .batch_execute("ALTER TABLE plays ADD CONSTRAINT trap CHECK (room <> 7)")
        .await
        .unwrap();
    let with_a_nul = store.append(Arc::new(NewStep { entry: "\0".into(), ..step(20, 0, 1) }));
    let (mut answers, with_a_nul) =
        join(join_all((1..20).map(|room| append(&store, room, 0, 1))), with_a_nul).await;

    assert!(matches!(with_a_nul, Err(StoreError::Rejected(_))), "{with_a_nul:?}");
    assert!(matches!(answers.remove(6), Err(StoreError::Rejected(why)) if why.contains("trap")));
    assert!(answers.iter().all(|answer| matches!(answer, Ok(Appended::Yes))), "{answers:?}");
    assert_eq!(stored_steps(&store).await, 18);
}

#[actix::test]
#[ignore = "needs PostgreSQL"]
async fn games_of_the_same_players_that_finish_on_two_nodes_all_count_and_none_deadlocks() {
    let Nodes { stores, .. } = nodes_with_rooms(60).await;
    let pair = [new_player(&stores[0]).await, new_player(&stores[1]).await];
    let finish = |room: i64| {
        let node = room as usize % 2;
        stores[node].append(last_step(room, vec![pair[node], pair[1 - node]]))
    };
    let answers = join_all((1..=60).map(finish)).await;
    assert!(answers.iter().all(|answer| matches!(answer, Ok(Appended::Yes))), "{answers:?}");
    let board = stores[0].read(async |db| leaderboard::page(db, "ANY", 9, 0).await).await.unwrap();
    assert_eq!(Vec::from_iter(board.iter().map(|entry| (entry.games, entry.wins))), [(60, 30); 2]);
}

#[actix::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_freezes_in_a_transaction_loses_its_locks_and_its_write() {
    let Nodes { stores: [frozen, other], .. } = nodes_with_rooms(1).await;
    let (has_locked, locked) = oneshot::channel();
    let (thaw, ice) = std::sync::mpsc::channel();
    let late = frozen.write(async move |db| {
        db.batch_execute("UPDATE room_heads SET seq = 99").await?;
        has_locked.send(()).ok();
        Ok(ice.recv().is_ok())
    });
    let (late, ()) = join(late, async {
        locked.await.unwrap();
        until(async || other.write(async |db| rooms::lock(db, 1).await).await.is_ok()).await;
        thaw.send(()).unwrap();
    })
    .await;
    assert!(matches!(late, Err(StoreError::Unavailable(_))), "{late:?}");
    assert_eq!(claim(&frozen, 1).await.seq, 0);
}

#[actix::test]
#[ignore = "needs PostgreSQL"]
async fn every_connection_that_the_database_closes_is_made_again() {
    let Nodes { stores: [store, _], mut intruder } = nodes_with_rooms(1).await;
    let unqueued = async || store.write_unqueued(async |db| rooms::lock(db, 1).await).await.is_ok();
    assert!(unqueued().await && append(&store, 1, 0, 1).await.is_ok());
    assert_eq!(stored_steps(&store).await, 1);
    intruder.batch_execute(&format!("SELECT pg_terminate_backend(pid) {OURS}")).await.unwrap();

    until(async || append(&store, 1, 0, 2).await.is_ok()).await;
    until(async || store.write(async |db| rooms::lock(db, 1).await).await.is_ok()).await;
    until(unqueued).await;
    let read = async || store.read(async |db| rooms::find(db, "1").await).await;
    until(async || read().await.is_ok_and(|room| room.unwrap().seq == 2)).await;
}

#[actix::test]
#[ignore = "needs PostgreSQL"]
async fn an_unqueued_write_that_is_dropped_half_way_is_not_committed_by_the_next() {
    let Nodes { stores: [store, _], .. } = nodes_with_rooms(1).await;
    let (is_half_way, half_way) = oneshot::channel();
    let dropped = store.write_unqueued(async move |db| {
        db.batch_execute("UPDATE room_heads SET seq = 99").await?;
        is_half_way.send(()).ok();
        std::future::pending::<QueryResult<()>>().await
    });
    tokio::select! {
        answer = dropped => panic!("{answer:?}"),
        _ = half_way => {}
    }
    store.write_unqueued(async |db| rooms::lock(db, 1).await).await.unwrap();
    assert_eq!(claim(&store, 1).await.seq, 0);
}

#[actix::test]
#[ignore = "needs PostgreSQL"]
async fn two_nodes_can_prune_at_once() {
    let Nodes { stores: [first, second], .. } = nodes_with_rooms(3).await;
    super::tests::check_pruning(&first, &second).await;
}

#[actix::test]
#[ignore = "needs PostgreSQL"]
async fn a_kit_that_a_room_is_being_made_with_is_not_deleted() {
    let Nodes { stores: [store, _], mut intruder } = nodes_with_rooms(0).await;
    let room = room(1);
    intruder.batch_execute("BEGIN").await.unwrap();
    assert!(kits::hold(&mut intruder, &room.kit_hash).await.unwrap());
    let (deleted, ()) = join(kits::expiry::sweep(&store, kits::expiry::Among::All), async {
        until_a_write_waits_for_a_lock(&store).await;
        rooms::create(&mut intruder, &room, &head(0)).await.unwrap();
        intruder.batch_execute("COMMIT").await.unwrap();
    })
    .await;
    assert_eq!(deleted.unwrap(), 0);
    assert_eq!(claim(&store, 1).await.kit_hash, room.kit_hash);
}
