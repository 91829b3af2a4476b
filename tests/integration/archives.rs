//! A long game is compressed some time after its end, and reads as it did.

use diesel::connection::SimpleConnection;
use serde_json::json;

use crate::support::{Server, Table, audit, eventually};

fn play_out(server: &Server, mut table: Table) -> Table {
    let mut socket = table.people[0].connect(&server.address).unwrap();
    table.people[0].play(&mut socket, |_| true);
    table
}

#[test]
fn only_a_long_game_that_ended_a_while_ago_is_archived_and_nothing_of_it_changes() {
    let mut server = Server::start();
    let ballgame = || Table::of_baseball(&server, json!({"home_team_is_ai": true}));
    let short = Table::of_cards(&server, "strategic", 1, json!({}));
    let mut tables = [short, ballgame(), ballgame()].map(|table| play_out(&server, table));
    let [_, old, recent] = tables.each_ref().map(|table| table.id.clone());
    let pages = |server: &Server| {
        let game = ["", "/plays", "/box_score", "/choices"]
            .map(|page| format!("/baseball/games/{old}{page}"));
        let paths = game.into_iter().chain([format!("/rooms/{old}/record")]);
        Vec::from_iter(paths.map(|path| server.get(&path).ok()))
    };
    let before = pages(&server);

    server.kill();
    let mut db = server.database();
    let age = "UPDATE rooms SET finished_at_ms = finished_at_ms - 3600000";
    db.batch_execute(&format!("{age} WHERE id <> '{recent}'")).unwrap();
    server.revive();
    eventually("the sweep is over", || {
        (db.number("SELECT count(*) FROM sweeps") == 1).then_some(())
    });
    let of_old = format!("room = (SELECT number FROM rooms WHERE id = '{old}')");
    let rows = ["archives", "steps", "plays"]
        .map(|table| db.number(&format!("SELECT count(*) FROM {table} WHERE {of_old}")));
    let manager = &tables[1].people[0];
    let from_last_command = (manager.seq + 1 - manager.acked.keys().last().unwrap()) as i64;
    assert_eq!(rows, [1, from_last_command.max(8), 0]);
    assert_eq!(db.number("SELECT count(*) FROM archives"), 1);

    assert_eq!(pages(&server), before);
    // The manager sends their last command again, and gets its first answer.
    let mut socket = tables[1].people[0].connect(&server.address).unwrap();
    tables[1].people[0].play(&mut socket, |_| true);
    audit(&server, &tables);
}
