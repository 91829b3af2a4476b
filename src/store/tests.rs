//! The write path's promises, on a real database.

use diesel::prelude::*;
use diesel_async::{RunQueryDsl, SimpleAsyncConnection};
use futures_util::future::join;
use tempfile::TempDir;

use super::kits::NewKit;
use super::rooms::{Head, NewRoom};
use super::steps::{Appended, NewStep};
use super::*;

const KIT: &str = "null";

async fn store_with_rooms(count: usize) -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    let store =
        Store::open(&folder.path().join("db").to_str().unwrap().parse().unwrap()).await.unwrap();
    add_rooms(&store, count).await;
    (store, folder)
}

pub(super) async fn add_rooms(store: &Store, count: usize) {
    let kit = NewKit::compress(KIT, None);
    store.write(async move |db| kits::keep(db, &kit).await).await.unwrap();
    for number in 1..=count {
        let room = room(number);
        store.write(async move |db| rooms::create(db, &room, &head(0)).await).await.unwrap();
    }
}

pub(super) fn room(number: usize) -> NewRoom {
    NewRoom {
        has_code: true,
        wanted_code: None,
        id: number.to_string(),
        game_type: "ANY",
        rules_version: 1,
        kit_hash: kits::hash(KIT, None),
        options: "null".into(),
        seed: vec![0; 32],
        seating: "{}".into(),
        listing: "{}".into(),
        deadline_ms: None,
        players: Vec::new(),
        watchable: false,
        status: "waiting",
        created_at_ms: 0,
        started_at_ms: None,
    }
}

pub(super) fn head(seq: i64) -> Head {
    Head {
        seq,
        expires_at_ms: 0,
        runs_unattended: false,
        format: 1,
        state: vec![seq as u8],
        awaited: 0,
    }
}

pub(super) fn step(room: i64, epoch: i64, seq: i64) -> NewStep {
    NewStep {
        errands: Vec::new(),
        room,
        epoch,
        at_ms: 0,
        head: head(seq),
        command_key: Some(-seq),
        entry: r#"{"at_ms":0,"input":"timeout"}"#.into(),
        plays: vec![(seq as u32, "{}".into())],
        reseating: None,
        watchable: false,
        starts_game: false,
        listing: None,
        finish: None,
        successor: None,
        deadline_ms: None,
        children: Vec::new(),
        news_heard: None,
        new_kit_hash: None,
        entrant: None,
    }
}

pub(super) async fn append(store: &Store, room: i64, epoch: i64, seq: i64) -> Answer<Appended> {
    store.append(Arc::new(step(room, epoch, seq))).await
}

pub(super) async fn enrol(db: &mut super::Connection, name: &str) -> QueryResult<nodes::NodeId> {
    let (id, lease) = (nodes::NodeId::from(name.to_owned()), std::time::Duration::from_secs(60));
    let node = nodes::Enrolment {
        name: name.into(),
        id,
        lease,
        formats: Default::default(),
        is_draining: false,
    };
    nodes::enrol(db, &node).await.map(|()| node.id)
}

pub(super) async fn claim(store: &Store, room: i64) -> rooms::SavedRoom {
    let claim = store.write(async move |db| {
        let node = enrol(db, "node").await?;
        assert!(rooms::claim(db, room, &node, 1).await?);
        rooms::load(db, room).await
    });
    claim.await.unwrap()
}

pub(super) async fn stored_steps(store: &Store) -> i64 {
    store.read(async |db| schema::steps::table.count().get_result(db).await).await.unwrap()
}

#[actix::test]
async fn a_step_whose_answer_was_lost_can_be_appended_again() {
    let (store, _folder) = store_with_rooms(1).await;
    assert_eq!(append(&store, 1, 0, 1).await.unwrap(), Appended::Yes);
    assert_eq!(append(&store, 1, 0, 1).await.unwrap(), Appended::Yes);
    assert_eq!(stored_steps(&store).await, 1);
}

#[actix::test]
async fn a_load_sees_the_step_queued_before_it_and_fences_the_one_after() {
    let (store, _folder) = store_with_rooms(1).await;
    let (_, saved) = join(append(&store, 1, 0, 1), claim(&store, 1)).await;
    assert_eq!((saved.epoch, saved.seq, saved.state), (1, 1, vec![1]));
    assert_eq!(append(&store, 1, 0, 2).await.unwrap(), Appended::Fenced);
    assert_eq!(stored_steps(&store).await, 1);
}

#[actix::test]
async fn one_rooms_bad_write_leaves_nothing_behind_and_fails_no_other() {
    let (store, _folder) = store_with_rooms(2).await;
    let trap = "CREATE TRIGGER trap BEFORE INSERT ON plays WHEN NEW.room = 1
        BEGIN SELECT RAISE(ABORT, 'trapped'); END";
    store.write(async |db| db.batch_execute(trap).await).await.unwrap();

    // While this write holds the persistence actor, the next two queue up into one batch.
    let (release, held) = std::sync::mpsc::channel();
    let hold = store.write(async move |_| Ok(held.recv().is_ok()));
    let both = join(append(&store, 1, 0, 1), append(&store, 2, 0, 1));
    let ((_, (bad, good)), _) = join(join(hold, both), async { release.send(()) }).await;

    assert!(bad.unwrap_err().to_string().contains("trapped"));
    assert_eq!(good.unwrap(), Appended::Yes);
    assert_eq!((claim(&store, 1).await.seq, stored_steps(&store).await), (0, 1));
}

#[actix::test]
async fn a_full_disk_fails_the_write_and_the_store_goes_on_once_there_is_room() {
    let (store, _folder) = store_with_rooms(1).await;
    let limit = |pages: u32| {
        store.write(async move |db| {
            db.batch_execute(&format!("PRAGMA max_page_count = {pages}")).await
        })
    };
    let big_write = || store.write(async |db| enrol(db, &"n".repeat(100_000)).await);
    limit(1).await.unwrap();
    assert!(matches!(big_write().await, Err(StoreError::Unavailable(_))));
    limit(1_000_000).await.unwrap();
    big_write().await.unwrap();
}

#[actix::test]
async fn a_load_brings_the_keys_of_its_own_rooms_last_commands() {
    let (store, _folder) = store_with_rooms(2).await;
    let last = rooms::REMEMBERED_STEPS as i64 + 2;
    for seq in 1..=last {
        let (first, second) = join(append(&store, 1, 0, seq), append(&store, 2, 0, seq)).await;
        assert!(first.is_ok() && second.is_ok());
    }
    let mut keys: Vec<_> = claim(&store, 1).await.recent_commands().collect();
    keys.sort_unstable();
    assert_eq!(keys, (3..=last).map(|seq| (seq as u64, -seq)).collect::<Vec<_>>());
}

/// Needs three rooms: one is to be old and long, one recent, and one live.
pub(super) async fn check_pruning(store: &Store, rival: &Store) {
    for (room, count) in [(1, 1), (2, 3), (3, 4), (1, pruning::STEPS_AT_ONCE + 2)] {
        for seq in 1..=count {
            assert_eq!(append(store, room, 0, seq).await.unwrap(), Appended::Yes);
        }
    }
    let finish = "UPDATE rooms SET finished_at_ms = number * 10 WHERE number < 3";
    store.write(async |db| db.batch_execute(finish).await).await.unwrap();
    let (ours, theirs) =
        join(pruning::prune(store, 19, &["ANY"]), pruning::prune(rival, 19, &["ANY"])).await;
    assert!(ours.unwrap() + theirs.unwrap() > 0);
    assert_eq!(pruning::prune(store, 19, &["ANY"]).await.unwrap(), 0);

    assert_eq!(stored_steps(store).await, 7);
    for (room, left) in [(1, 0), (2, 3), (3, 4)] {
        let steps = store.read(async |db| history::last_steps(db, room, 999).await).await;
        assert_eq!(steps.unwrap().len(), left);
    }
}

#[actix::test]
async fn pruning_takes_all_the_steps_of_old_games_and_no_others() {
    let (store, _folder) = store_with_rooms(3).await;
    check_pruning(&store, &store).await;
}

/// The steps that SQLite takes for a page of the leaderboard.
async fn leaderboard_plan(store: &Store) -> Vec<String> {
    #[derive(QueryableByName)]
    struct PlanStep {
        #[diesel(sql_type = diesel::sql_types::Text)]
        detail: String,
    }
    let query =
        diesel::debug_query::<diesel::sqlite::Sqlite, _>(&leaderboard::page_query("ANY", 50, 0))
            .to_string();
    let explain = format!("EXPLAIN QUERY PLAN {}", query.split(" -- ").next().unwrap());
    let explain = ["'ANY'", "50", "0"].iter().fold(explain, |sql, bind| sql.replacen('?', bind, 1));
    let plan = store.read(async |db| diesel::sql_query(explain).load::<PlanStep>(db).await).await;
    plan.unwrap().into_iter().map(|step| step.detail).collect()
}

#[actix::test]
async fn a_page_of_the_leaderboard_is_read_from_an_index_and_sorts_nothing() {
    let (store, _folder) = store_with_rooms(0).await;
    let plan = leaderboard_plan(&store).await;
    assert!(plan[0].contains("COVERING INDEX leaderboard_order"), "{plan:?}");
    assert!(plan.iter().all(|step| step.starts_with("SEARCH")), "{plan:?}");
}

#[actix::test]
#[ignore = "a benchmark: cargo test --lib bench_leaderboard -- --ignored --nocapture"]
async fn bench_leaderboard_with_a_million_games() {
    let (store, _folder) = store_with_rooms(0).await;
    store
        .write(async |db| db.batch_execute(include_str!("million_games.sql")).await)
        .await
        .unwrap();
    println!("{}", leaderboard_plan(&store).await.join("\n"));
    for offset in [0, 1_000, 199_950] {
        let mut times = Vec::new();
        for _ in 0..21 {
            let start = std::time::Instant::now();
            let page = store.read(async |db| leaderboard::page(db, "ANY", 50, offset).await).await;
            times.push(start.elapsed());
            assert_eq!(page.unwrap().len(), 50);
        }
        times.sort();
        println!("50 entries at offset {offset}: median {:?}", times[times.len() / 2]);
    }
}

#[actix::test]
async fn a_commit_is_flushed_past_the_drives_cache() {
    #[derive(QueryableByName)]
    struct Flushing {
        #[diesel(sql_type = diesel::sql_types::Bool)]
        is_full: bool,
    }
    let (store, _folder) = store_with_rooms(0).await;
    let query =
        "SELECT fullfsync AND synchronous = 2 AS is_full FROM pragma_fullfsync, pragma_synchronous";
    let ask =
        store.write(async move |db| diesel::sql_query(query).get_result::<Flushing>(db).await);
    assert!(ask.await.unwrap().is_full);
}

#[actix::test]
async fn the_log_shrinks_once_a_long_read_is_over() {
    let (store, folder) = store_with_rooms(1).await;
    let log_mib = || folder.path().join("db-wal").metadata().unwrap().len() >> 20;
    let mut reader = SqliteFile(folder.path().join("db")).connect("").unwrap();
    let mut ask = |sql| diesel::connection::SimpleConnection::batch_execute(&mut reader, sql);
    ask("BEGIN; SELECT count(*) FROM rooms").unwrap();
    let fill = "UPDATE room_heads SET state = zeroblob(40 << 20)";
    store.write(async |db| db.batch_execute(fill).await).await.unwrap();
    assert!(log_mib() >= 40);
    ask("COMMIT").unwrap();
    // The first is followed by a checkpoint, and the second starts the log again.
    for name in ["first", "second"] {
        store.write(async |db| enrol(db, name).await).await.unwrap();
    }
    assert!(log_mib() <= 17, "{} MiB", log_mib());
}

#[actix::test]
async fn a_sweep_for_other_games_leaves_a_room_to_be_archived() {
    let (store, _folder) = store_with_rooms(2).await;
    let epoch = claim(&store, 1).await.epoch;
    for seq in 1..=64 {
        append(&store, 1, epoch, seq).await.unwrap();
    }
    let end = "UPDATE rooms SET status = 'finished', finished_at_ms = number";
    store.write(async move |db| db.batch_execute(end).await).await.unwrap();

    let sweep = async |game| compacting::sweep(&store, 9, &[game], Default::default()).await;
    assert_eq!(sweep("OTHER").await.unwrap(), 0);
    assert_eq!(sweep("ANY").await.unwrap(), 1);
}

#[actix::test]
async fn an_archived_room_knows_everyones_last_command_however_long_bots_played_on() {
    let by_seat = |seat| format!(r#"{{"command":{{"seat":{seat},"command":null}}}}"#);
    let by_member = |id| format!(r#"{{"from_member":{{"member":{id},"command":null}}}}"#);
    let (store, _folder) = store_with_rooms(4).await;
    let remembered = rooms::REMEMBERED_STEPS as i64;
    // A room, its last step, its two people, and the steps whose commands it still knows.
    for (room, last, people, known) in [
        (1, 64, [0, 1].map(by_seat), 29..31),
        (2, 64, [1, 2].map(by_member), 29..31),
        (3, 32, [0, 1].map(by_seat), 25..31),
        (4, 29 + remembered, [0, 1].map(by_seat), 30..31),
    ] {
        for seq in 1..=last {
            // The people take turns until step 30, and then their coaches do.
            let entry = format!(r#"{{"at_ms":0,"input":{}}}"#, people[seq as usize % 2]);
            let step =
                NewStep { entry, command_key: (seq <= 30).then_some(-seq), ..step(room, 0, seq) };
            store.append(Arc::new(step)).await.unwrap();
        }
        assert!(compacting::compact(&store, room).await.unwrap());

        let mut keys = Vec::from_iter(claim(&store, room).await.recent_commands());
        keys.sort_unstable();
        assert_eq!(keys, Vec::from_iter(known.map(|seq| (seq as u64, -seq))), "room {room}");
        let steps = store.read(async |db| history::last_steps(db, room, last).await).await;
        assert!(steps.unwrap().iter().map(|step| step.0).eq(1..=last));
    }
}
