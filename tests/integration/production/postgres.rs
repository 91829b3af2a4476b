//! Starting on PostgreSQL.

use std::thread;

use crate::support::{PgDatabase, Server};

#[test]
#[ignore = "needs PostgreSQL"]
fn nodes_that_start_together_migrate_and_load_the_seasons_once() {
    let database = PgDatabase::empty();
    let nodes = thread::scope(|scope| {
        [(); 3]
            .map(|()| scope.spawn(|| Server::on(&database, &[])))
            .map(|node| node.join().unwrap())
    });
    for node in &nodes {
        node.get("/readyz").ok();
    }
    // Storing a season again would have drawn more ids.
    let mut db = database.connect();
    let drawn = db.number("SELECT last_value FROM ballplayers_id_seq");
    assert_eq!(db.number("SELECT count(*) FROM ballplayers"), drawn);
    assert!(drawn > 1000);
}
