//! Double clicks, stale cards, leavers and sleepers.

use super::*;

#[test]
fn a_double_click_acts_once() {
    let server = Server::start();
    let [mut ann, mut ben] = Room::private(&server, SUPER, 2).start();
    let card = ann.socket.until("event_time_start")["event_cards"][0].take();
    ann.play_event_card(&card);
    ann.play_event_card(&card);
    assert_eq!(ann.socket.until("error")["code"], "already_acted");
    ben.socket.send(skip());
    assert_eq!(list(&ann.socket.until("event_time_end")["actions"]).len(), 1);

    ann.socket.until("selection_start");
    ann.pick();
    ann.socket.refused(selected(&ann.first_card()), "already_acted");
    ben.socket.until("selection_start");
    ben.pick();
    assert_eq!(list(&ann.socket.until("round_start")["hand"]).len(), 7);
    assert_eq!(list(&ann.socket.until("event_time_start")["event_cards"]).len(), 2);
}

#[test]
fn a_double_click_that_ends_the_round_does_not_play_in_the_next() {
    let server = Server::start();
    let [mut ann, mut ben] = Room::private(&server, PLAIN, 2).start();
    ann.pick();
    let click = selected(&ben.first_card());
    ben.socket.send(click.clone());
    ben.socket.until("round_start");
    ben.socket.refused(click, "illegal_move");
    let late = json!({"event": "selected_card", "card_id": ben.first_card(), "round": 1});
    ben.socket.refused(late, "stale");
}

#[test]
fn a_card_that_was_traded_away_is_refused_on_both_sides() {
    let server = Server::start();
    // A deal is not ours to choose, but three in eight have a trade.
    let deals = (0..60).map(|_| Room::private(&server, SUPER, 2).start());
    let holds_trade =
        |[ann, _]: &[Client; 2]| list(ann.latest("event_cards")).contains(&json!("trade"));
    let [mut ann, mut ben] = deals.into_iter().find(holds_trade).unwrap();
    let given = ann.first_card();
    ann.socket.play(json!({"event": "event_card", "type": "trade", "card_id": given}));
    ben.socket.send(skip());
    ann.socket.until("selection_start");
    ben.socket.until("selection_start");

    ann.socket.refused(selected(&given), "illegal_move");
    ben.socket.refused(selected(&ann.first_card()), "illegal_move");
    ben.socket.play(selected(&given));
    ann.pick();
}

#[test]
fn no_phase_waits_for_someone_who_left() {
    let server = Server::start();
    let [mut ann, mut ben, mut cat, mut dan] = Room::private(&server, SUPER, 4).start();
    for player in [&mut ann, &mut ben, &mut cat] {
        player.socket.play(skip());
    }
    dan.socket.play(leave());
    for player in [&mut ann, &mut ben] {
        player.socket.until("selection_start");
        player.pick();
    }
    cat.socket.play(leave());
    let result = ann.socket.until("round_result");
    assert_eq!(column(list(&result["plays"]), "player_id"), [ann.id(), ben.id()]);
    dan.socket.refused(skip(), "not_allowed");
}

#[test]
fn a_dropped_player_is_out_after_the_reconnect_time_and_ranks_last() {
    let server = Server::with(&["--reconnect-time", "0.2"]);
    let [ann, ben, cat] = Room::private(&server, PLAIN, 3).start();
    let gone = cat.id();
    drop(cat);
    let finish = play_out(&mut [ann, ben]);
    assert_eq!(finish["reason"], "completed");
    assert_eq!(
        finish["ranking"][2],
        json!({"player_id": gone, "score": 0, "rounds_won": 0, "rank": 3})
    );
}

#[test]
fn the_last_player_left_wins() {
    let server = Server::start();
    let [mut ann, mut ben] = Room::private(&server, PLAIN, 2).start();
    ann.pick();
    ben.pick();
    ann.socket.play(leave());
    assert_eq!(ben.socket.until("game_finish")["reason"], "last_player");
    let mut winners = leaderboard(&server, PLAIN);
    winners.retain(|entry| entry["wins"] == 1);
    assert_eq!(column(&winners, "player_id"), [ben.id()]);
}

#[test]
fn a_game_in_which_nobody_plays_runs_to_its_end_on_the_servers_clocks() {
    let server = Server::with(&["--event-time", "0.02", "--select-time", "0.03"]);
    let [mut ann, _ben] = Room::private(&server, SUPER, 2).start();
    assert_eq!(ann.socket.until("game_finish")["reason"], "completed");
    let clocks = |name| ann.all(name).iter().map(|e| e["remaining_ms"].clone()).collect::<Vec<_>>();
    assert_eq!(clocks("event_time_start"), [20; 7]);
    assert_eq!(clocks("selection_start"), [30; 7]);
}

#[test]
fn the_picking_clock_runs_after_an_event_phase_that_ended_early() {
    let server = Server::start();
    let room =
        Room::create(&server, SUPER, json!({"mode": "private", "select_time_seconds": 0.05}));
    let [mut ann, mut ben] = room.start();
    ann.socket.play(skip());
    ben.socket.play(skip());
    let result = ann.socket.until("round_result");
    assert_eq!(column(list(&result["plays"]), "timed_out"), [true, true]);
}

#[test]
fn the_event_clock_runs_after_a_picking_that_ended_early() {
    let server = Server::start();
    let room = Room::create(&server, SUPER, json!({"mode": "private", "event_time_seconds": 0.05}));
    let mut players = room.start::<2>();
    for player in &mut players {
        player.socket.until("selection_start");
        player.pick();
    }
    assert_eq!(players[0].socket.until("selection_start")["round"], 2);
}
