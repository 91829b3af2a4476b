//! Seeded parties whose people come late, stay away, idle, and drop and come back.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;

#[derive(Clone, Copy)]
enum Habit {
    StaysAway,
    Idles,
    Drops,
    DropsAndComesBack,
}

const HABITS: [Habit; 4] = [Habit::StaysAway, Habit::Idles, Habit::Drops, Habit::DropsAndComesBack];

fn is_between_games(state: &Value) -> bool {
    state["tables_left"] == 0
}

fn attend(server: &Server, party: &Party, token: &str, habit: Habit) {
    let mut phone = party.join(server, json!({"token": token}));
    let state = sees(&mut phone, |it| it["your_room_id"].is_string() || is_between_games(it));
    let Some(table) = state["your_room_id"].as_str() else { return };
    let sit = || {
        let mut socket = knock(&server.address, table, json!({"token": token})).unwrap();
        socket.until("game_context");
        socket
    };
    let _seat = match habit {
        Habit::StaysAway => return,
        Habit::Drops => return drop(sit()),
        Habit::Idles => sit(),
        Habit::DropsAndComesBack => {
            drop(sit());
            sit()
        }
    };
    sees(&mut phone, |state| state["your_room_id"].is_null());
}

#[test]
fn whatever_people_do_each_has_one_table_in_each_game_and_the_points_add_up() {
    for (seed, people) in (0..).zip([2, 9, 199]) {
        let (server, mut chance) =
            (Server::with(&["--reconnect-time", "0.5"]), ChaCha8Rng::seed_from_u64(seed));
        let party = Party::new(&server, "STRATEGIC", json!({"select_time_seconds": 0.2}), 2);
        let mut pupils = party.welcome_many(&server, people);
        let mut attend_a_game = |pupils: &[String]| {
            thread::scope(|scope| {
                for token in pupils {
                    let habit = HABITS[chance.random_range(..HABITS.len())];
                    let (server, party) = (&server, &party);
                    scope.spawn(move || attend(server, party, token, habit));
                }
            });
        };

        let mut host = party.projector(&server);
        host.send(json!({"event": "start_party"}));
        host.play(json!({"event": "pause_party", "paused": true}));
        drop(host);
        let latecomer = party.welcome(&server, "Late");
        attend_a_game(&pupils);

        let mut host = party.projector(&server);
        sees(&mut host, is_between_games);
        host.play(json!({"event": "pause_party", "paused": false}));
        sees(&mut host, |state| state["game_number"] == 2);
        drop(host);
        pupils.push(latecomer);
        attend_a_game(&pupils);

        let sittings = 2 * people + 1;
        assert!((party.until_over(&server) - 1.5 * sittings as f64).abs() < 1e-6);
        let seated_at = |tables| {
            server.database().number(&format!(
                "SELECT count(*) FROM (SELECT player_id FROM room_players JOIN rooms ON number = room
                WHERE game_type = 'STRATEGIC' GROUP BY player_id HAVING count(*) = {tables}) AS such"
            ))
        };
        assert_eq!([seated_at(1), seated_at(2)], [1, people as i64]);
    }
}
