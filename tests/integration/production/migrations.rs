//! Migrating what an earlier release left in PostgreSQL.

use std::fs;

use diesel::connection::SimpleConnection;
use tempfile::TempDir;

use super::tls::complaint;
use crate::support::{PgDatabase, Sql};

/// Each kit's hash says who should own it.
const FIRST_RELEASE: &str = r#"
    CREATE TABLE __diesel_schema_migrations (version VARCHAR(50) PRIMARY KEY, run_on TIMESTAMP DEFAULT now());
    INSERT INTO __diesel_schema_migrations VALUES ('0001'), ('0002'), ('0004');
    INSERT INTO players VALUES (1, 'Ann', 0), (2, 'Bob', 0);
    INSERT INTO decks VALUES (501, 1, 'a', 1, '{}', 0, '[]'), (502, NULL, 'b', 1,
        '{"deck_id":0,"slug":"b","name":{"en":"B"},"credit":{"en":""},"indicators":[],"cards":[]}', 0, '[]');
    INSERT INTO teams VALUES (1, NULL, NULL, 'Owls', 1, '{}', 2), (2, NULL, NULL, 'Foxes', 1, '{}', NULL);
    INSERT INTO kits VALUES
        ('public: bundled', '{"deck_id":1,"name":"é \\ 🌳"}'), ('public: imported', '{"deck_id":502}'),
        ('public: teams', '{"teams":{"away":{"team_id":2,"season":null},"home":{"team_id":9,"season":1927}}}'),
        ('public: typed', '{"teams":{"away":{"team_id":null,"season":null},"home":{"team_id":null,"season":null}}}'),
        ('2: team', '{"teams":{"away":{"team_id":2,"season":null},"home":{"team_id":1,"season":null}}}'),
        ('1: deck', '{"deck_id":501}'), ('2: deleted', '{"deck_id":503}'), ('nobody: forgotten', '{"deck_id":504}');
    INSERT INTO rooms (id, game_type, rules_version, kit_hash, options, seed, seating, status, created_at_ms)
    SELECT hash, 'ANY', 1, hash, '', '', '{"holders":[{"person":{"player_id":' || host || '}}]}', 'active', 0
    FROM (VALUES ('1: deck', 2), ('2: deleted', 2), ('nobody: forgotten', 3)) AS room (hash, host);"#;

/// One random match that waits, and one private room.
const WAITING: &str = r#"
    INSERT INTO rooms (id, game_type, rules_version, kit_hash, options, seed, seating, status, created_at_ms)
    SELECT mode, 'STRATEGIC', 1, 'public: bundled', '{"mode":"' || mode || '"}', '', '{"holders":[]}', 'waiting', 0
    FROM (VALUES ('random'), ('private')) AS room (mode);"#;

fn migrated(more_rows: &str) -> (PgDatabase, Sql) {
    let (folder, database) = (TempDir::new().unwrap(), PgDatabase::empty());
    let mut db = database.connect();
    for name in ["0001_rooms", "0002_baseball", "0004_uploads"] {
        let path = format!("{}/migrations/postgres/{name}/up.sql", env!("CARGO_MANIFEST_DIR"));
        db.batch_execute(&fs::read_to_string(path).unwrap()).unwrap();
    }
    db.batch_execute(&format!("{FIRST_RELEASE}{more_rows}")).unwrap();
    assert_eq!(complaint(folder.path(), &database.url(), &[]), None);
    (database, db)
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_first_releases_random_matches_get_their_pools() {
    let (_database, mut db) = migrated(WAITING);
    let pooled = r#"'{"holders":[],"places":2,"match_pool":"STRATEGIC/1"}'"#;
    let rooms = "SELECT count(*) FROM rooms WHERE";
    assert_eq!(db.number(&format!("{rooms} id = 'random' AND seating::JSONB = {pooled}")), 1);
    assert_eq!(db.number(&format!("{rooms} seating LIKE '%match_pool%'")), 1);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_first_releases_kits_get_their_owners() {
    let (_database, mut db) = migrated("");
    let owner = "CASE WHEN private THEN coalesce(owner_id::TEXT, 'nobody') ELSE 'public' END";
    assert_eq!(db.number(&format!("SELECT count(*) FROM kits WHERE hash ^@ {owner}")), 8);
    let intact = r#"convert_from(body, 'UTF8') = '{"deck_id":1,"name":"é \\ 🌳"}'"#;
    assert_eq!(db.number(&format!("SELECT count(*) FROM kits WHERE {intact}")), 1);
}
