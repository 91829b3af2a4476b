//! Two things at once.

use std::thread;

use super::*;

fn at_once(server: &Server, league: &League, acts: [(&String, Value); 2]) -> [Reply; 2] {
    thread::scope(|scope| {
        let asking = acts.map(|(token, act)| scope.spawn(move || league.act(server, token, act)));
        asking.map(|asking| asking.join().unwrap())
    })
}

#[track_caller]
fn assert_one_succeeds(replies: [Reply; 2]) {
    assert_eq!(replies.iter().filter(|reply| reply.status == 200).count(), 1, "{replies:?}");
    assert!(replies.iter().all(|reply| reply.status < 500), "{replies:?}");
}

#[test]
fn two_managers_who_open_a_game_at_once_get_one_room() {
    let server = Server::start();
    let (league, managers) = League::started(&server, 2, 2);
    let open = json!({"act": "open_game", "number": league.games(&server)[0]["number"]});
    let replies = at_once(&server, &league, [0, 1].map(|team| (&managers[team], open.clone())));
    let [one, other] = replies.map(|reply| text(&reply.ok()["game_id"]));
    assert_eq!((one, game_rooms(&server)), (other, 1));
}

#[test]
fn bots_finish_a_game_that_the_weeks_end_finds_in_its_ninth_inning() {
    let server = Server::start();
    let (league, managers) = League::started(&server, 2, 1);
    let (_, game_id) = league.open_next(&server, &managers[0]);
    let (mut manager, mut socket) = sit_down(&server, &managers[0], &game_id);
    let plays = || server.get(&format!("/baseball/games/{game_id}/plays")).ok()["plays"].clone();
    manager.play(&mut socket, |event| {
        event["event"] != "awaiting" || list(&plays()).last().is_none_or(|play| play["inning"] != 9)
    });
    let so_far = plays();
    league.advance(&server, "week");
    assert_eq!(league.games(&server)[0]["game_id"], game_id);
    assert!(list(&plays()).starts_with(list(&so_far)));
    league.assert_adds_up(&server);
}

#[test]
fn a_player_in_two_trades_moves_once_and_a_free_agent_is_signed_once() {
    let server = Server::start();
    let (league, managers) = League::started(&server, 4, 3);
    let wanted = league.spare(&server, 0);
    let accept = |team: usize| {
        let gets = league.spare(&server, team);
        let offer = json!({"act": "offer_trade", "to": team, "gives": [wanted], "gets": [gets]});
        league.act(&server, &managers[0], offer).ok();
        let page = league.get_as(&server, &managers[team], &format!("/teams/{team}"));
        let offer = &page["offers"][0]["offer"];
        (&managers[team], json!({"act": "answer_trade", "offer": offer, "accept": true}))
    };
    assert_one_succeeds(at_once(&server, &league, [1, 2].map(accept)));

    let free = league.spare(&server, 0);
    league.act(&server, &managers[0], json!({"act": "release", "ballplayer_id": free})).ok();
    let sign = |team: usize| {
        let release = league.spare(&server, team);
        (&managers[team], json!({"act": "sign", "ballplayer_id": free, "release": release}))
    };
    assert_one_succeeds(at_once(&server, &league, [1, 2].map(sign)));
    league.advance(&server, "week");
    league.assert_adds_up(&server);
}

#[test]
fn a_league_goes_on_when_a_manager_and_then_its_commissioner_are_forgotten() {
    let server = Server::start();
    let (league, managers) = League::started(&server, 2, 2);
    let (_, game_id) = league.open_next(&server, &managers[0]);
    sit_down(&server, &managers[0], &game_id);
    let forget = |token| assert!(server.as_bearer(token, "DELETE", "/players/me", "").status < 300);
    forget(&managers[0]);
    league.until(&server, |league| league["teams"][0]["manager"].is_null());
    forget(&league.commissioner);
    league.until(&server, |league| league["commissioner"] == "Manager1");

    let league = League { commissioner: managers[1].clone(), ..league };
    assert_eq!(league.advance(&server, "season")["status"], "finished");
    league.assert_adds_up(&server);
}
