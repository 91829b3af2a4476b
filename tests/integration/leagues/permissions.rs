//! Who may do and see what.

use super::*;

#[test]
fn only_the_commissioner_does_the_commissioners_acts() {
    let server = Server::start();
    let (league, managers) = League::started(&server, 2, 1);
    let before = league.get(&server, "");
    let acts = [
        json!({"act": "change_terms", "terms": {"name": "Mine"}}),
        json!({"act": "start"}),
        json!({"act": "advance", "through": "season"}),
        json!({"act": "new_invite", "team": 1}),
        json!({"act": "hand_over_office", "team": 0}),
        json!({"act": "enter_result", "number": 1, "away_score": 1, "home_score": 0}),
        json!({"act": "forfeit", "number": 1, "loser": "home"}),
        json!({"act": "void_result", "number": 1}),
        json!({"act": "pause_draft", "paused": true}),
        json!({"act": "take_back_pick", "pick": 1}),
        json!({"act": "reverse_trade", "offer": 1}),
        json!({"act": "hand_side_to_bot", "number": 1, "side": "home"}),
        json!({"act": "next_season"}),
    ];
    let stranger = person(&server, "Stranger");
    for token in [&managers[0], &stranger] {
        for act in &acts {
            league.act(&server, token, act.clone()).refused(403, "not_allowed");
        }
        league.post(&server, token, "/webhook", json!({"url": null})).refused(403, "not_allowed");
        server.as_bearer(token, "DELETE", &league.path(""), "").refused(403, "not_allowed");
    }
    league
        .act(&server, &stranger, json!({"act": "open_game", "number": 1}))
        .refused(403, "not_allowed");
    assert_eq!(server.post(&league.path("/start"), json!({})).status, 401);

    // Its room takes no command from a socket, which could name any sender.
    let mut socket = server.socket(&format!("/rooms/{}/ws", league.id));
    socket.ask(json!({"event": "join"}));
    let forged = json!({"event": "delete", "by": {"player_id": 1, "pseudo": "Commish"}});
    assert_eq!(socket.ask(forged)["event"], "error");
    assert_eq!(league.get(&server, ""), before);
    assert_eq!(server.post("/rooms", json!({"game_type": "BASEBALL_LEAGUE"})).status / 100, 4);
    assert_ne!(server.get(&format!("/rooms/{}/record", league.id)).status, 200);
}

#[test]
fn an_invite_seats_one_manager_until_it_is_replaced() {
    let server = Server::start();
    let (league, managers) = League::started(&server, 2, 1);
    let (other, invite) = (person(&server, "Other"), json!({"invite": league.invites[0]}));
    league.post(&server, &managers[0], "/join", invite.clone()).ok();
    league.post(&server, &other, "/join", invite.clone()).refused(403, "not_allowed");
    let new = league.order(&server, json!({"act": "new_invite", "team": 0})).ok()["invite"].clone();
    league.post(&server, &managers[0], "/join", invite).refused(401, "bad_token");
    assert_eq!(
        league.post(&server, &other, "/join", json!({"invite": new})).ok()["you"]["team"],
        0
    );
    assert!(league.get_as(&server, &managers[0], "")["you"]["team"].is_null());
    for page in ["", "/log", "/rosters", "/teams/0"] {
        assert!(!league.get_as(&server, &other, page).to_string().contains(&text(&new)));
    }
}

#[test]
fn only_its_manager_sees_a_teams_queue_and_offers() {
    let server = Server::start();
    let draft = json!({"season": 1927, "rounds": 26, "pick_seconds": 3600});
    let league =
        League::create(&server, json!({"teams": named_teams(&["A", "B"]), "draft": draft}));
    let managers = [0, 1].map(|team| league.seat(&server, team));
    league.order(&server, json!({"act": "start"})).ok();
    let queue = json!([league.get(&server, "/players")["players"][7]["ballplayer_id"]]);
    league.act(&server, &managers[0], json!({"act": "set_queue", "ballplayer_ids": queue})).ok();
    assert_eq!(league.get_as(&server, &managers[0], "/draft")["queue"], queue);
    assert_eq!(league.get_as(&server, &managers[1], "/draft")["queue"], json!([]));
    assert!(league.get_as(&server, &league.commissioner, "/draft")["queue"].is_null());

    let (league, managers) = League::started(&server, 4, 3);
    let (gives, gets) = (league.spare(&server, 0), league.spare(&server, 1));
    let offer = json!({"act": "offer_trade", "to": 1, "gives": [gives], "gets": [gets]});
    league.act(&server, &managers[0], offer).ok();
    let offers = league.get_as(&server, &managers[1], "/teams/1")["offers"].clone();
    assert_eq!(list(&offers).len(), 1);
    for token in [&managers[2], &league.commissioner] {
        assert!(league.get_as(&server, token, "/teams/1")["offers"].is_null());
    }
    let accept = json!({"act": "answer_trade", "offer": offers[0]["offer"], "accept": true});
    for token in [&managers[0], &managers[2]] {
        assert_ne!(league.act(&server, token, accept.clone()).status, 200);
    }
    league.act(&server, &managers[1], accept).ok();
}

#[test]
fn only_its_members_hear_a_leagues_chat_which_goes_with_it() {
    let server = Server::start();
    let (league, managers) = League::started(&server, 2, 1);
    let join = |token: Option<&str>| {
        let mut socket = server.socket(&format!("/rooms/{}/ws", league.id));
        socket.play(json!({"event": "join", "token": token}));
        socket
    };
    let say = |text: &str| json!({"event": "chat", "text": text});
    let (mut commissioner, mut onlooker) = (join(Some(&league.commissioner)), join(None));
    commissioner.play(say("Draft on Friday"));
    let mut manager = join(Some(&managers[0]));
    let log = manager.play(json!({"event": "read_chat"}));
    assert_eq!(log[0]["lines"][0]["pseudo"], "Commish", "{log:?}");
    manager.play(say("Fine by me"));
    assert_eq!(commissioner.until("chat_line")["text"], "Fine by me");
    onlooker.refused(json!({"event": "read_chat"}), "not_allowed");
    assert!(onlooker.heard.iter().all(|event| event["text"].is_null()));
    // A member's socket carries no act, whoever it names.
    manager.refused(json!({"event": "forget", "player": 1}), "not_allowed");

    server.as_bearer(&managers[0], "DELETE", "/players/me", "");
    manager.refused(json!({"event": "read_chat"}), "not_allowed");
    server.as_bearer(&league.commissioner, "DELETE", &league.path(""), "");
    let lines = || server.database().number("SELECT count(*) FROM chat_lines");
    eventually("it is erased", || (lines() == 0).then_some(()));
}
