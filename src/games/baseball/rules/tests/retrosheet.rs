//! The event file's text. That an outside reader agrees with it is shown in `e2e/chadwick.test.js`.

use serde_json::Value;
use time::{Date, Month};

use super::*;
use crate::games::baseball::rules::scorebook::retrosheet::{Occasion, team_ids};

impl Sandlot {
    fn records(&self) -> Vec<String> {
        let date = Date::from_calendar_date(1975, Month::May, 4).unwrap();
        let occasion = Occasion { date, teams: BySide { away: "AWA".into(), home: "HOM".into() } };
        let text = self.read_scorebook(|book| book.event_file(&occasion).unwrap().text);
        text.lines().map(str::to_owned).collect()
    }

    /// The event of each `play` record, and the kind of each other record among them.
    pub(super) fn events(&self) -> Vec<String> {
        let brief = |record: String| match record.split_once(',').unwrap() {
            ("play", fields) => Some(fields.rsplit(',').next().unwrap().to_owned()),
            (kind @ ("sub" | "radj" | "presadj" | "com"), _) => Some(kind.to_owned()),
            _ => None,
        };
        let mut events = Vec::from_iter(self.records().into_iter().filter_map(brief));
        assert_eq!(events.remove(0), "com", "a comment names the teams");
        assert_eq!(events.pop().unwrap(), "com", "a live game ends with a comment");
        events
    }

    fn agrees(&mut self, mut proposal: Value) -> &mut Self {
        proposal["event"] = json!("propose");
        self.send(Away, proposal);
        self.send(Home, json!({"event": "answer", "accept": true}));
        self
    }
}

#[track_caller]
fn check(readings: &[&str], expected: &[&str]) {
    let mut game = Sandlot::new();
    game.plays(readings);
    assert_eq!(game.events(), expected);
}

#[test]
fn plays_are_written_as_scorers_write_them() {
    check(&["walk", "groundball_a SS", "flyout_c CF"], &["W", "64(1)3/GDP/G6", "8/F8"]);
    check(&["single_1 LF", "groundball_b 2B"], &["S7/L7", "46(1)/FO/G4.B-1"]);
    check(&["triple RF", "flyout_b LF"], &["T9/L9", "7/SF/F7.3-H"]);
    check(&["walk", "walk", "lineout_max SS"], &["W", "W.1-2", "6(B)64(2)43(1)/LTP/L6"]);
    check(&["E6", "homerun LF"], &["E6/G6.B-1", "HR/F7.1-H(UR)"]);
}

#[test]
fn a_run_is_marked_by_what_is_known_at_the_end() {
    check(&["triple RF", "passed_ball"], &["T9/L9", "PB.3-H(UR)"]);
    check(&["triple RF", "passed_ball", "single_1 CF"], &["T9/L9", "PB.3-H", "S8/L8"]);
}

#[test]
fn a_struck_play_is_left_out_and_the_substitution_before_it_is_written_once() {
    let mut game = Sandlot::new();
    game.substitutes(Away, json!([{"out_id": away(1), "in_id": away(BENCH[0])}]));
    game.plays(&["homerun"]);
    game.agrees(json!({"undo": true})).plays(&["strikeout"]);
    assert_eq!(game.events(), ["NP", "sub", "K"]);
}

#[test]
fn the_pitcher_joins_the_order_before_the_dh_takes_the_field() {
    let mut game = Sandlot::new();
    let changes = json!([
        {"out_id": home(9), "position": "C"},
        {"out_id": home(1), "in_id": home(STARTER), "position": "P"},
    ]);
    let records = game.substitutes(Home, changes).records();
    let subs = records.iter().filter_map(|record| record.strip_prefix("sub,")?.split_once(','));
    let expected = ["\"Home 10\",1,1,1", "\"Home 9\",1,9,2"];
    assert_eq!(Vec::from_iter(subs.map(|(_, fields)| fields)), expected);
}

#[test]
fn a_correction_is_an_advance_where_it_can_be() {
    let on = |base| json!([{"base": base, "lineup_id": 1}]);
    let cases: [(_, &[_]); 5] = [
        (json!({"home_score": 2}), &["NP", "com"]),
        (json!({"runners": on(3)}), &["OA.1-3", "com"]),
        (json!({"runners": [], "outs": 1}), &["OA.1X1(99)", "com"]),
        (json!({"runners": [], "away_score": 1}), &["OA.1-H(UR)", "com"]),
        (json!({"runners": [on(1)[0], {"base": 3, "lineup_id": 9}]}), &["NP", "com", "radj"]),
    ];
    for (correction, expected) in cases {
        let mut game = Sandlot::new();
        game.plays(&["walk"]);
        game.agrees(json!({"correction": correction})).plays(&["strikeout"]);
        assert_eq!(game.events(), [&["W"], expected, &["K"]].concat());
    }
}

#[test]
fn two_runners_are_sent_back_one_at_a_time() {
    let mut game = Sandlot::new();
    game.plays(&["walk", "double_2 LF"]);
    let runners = json!([{"base": 2, "lineup_id": 1}, {"base": 1, "lineup_id": 2}]);
    game.agrees(json!({"correction": {"runners": runners}}));
    assert_eq!(game.events()[2..], ["OA.2-1", "OA.3-2", "com"]);
}

#[test]
fn after_a_runner_is_spirited_away_the_rest_of_the_half_inning_is_comments() {
    let mut game = Sandlot::new();
    game.plays(&["strikeout", "strikeout", "walk"]);
    game.agrees(json!({"correction": {"runners": []}})).plays(&["strikeout", "walk"]);
    assert_eq!(game.events(), ["K", "K", "W", "NP", "com", "com", "com", "W"]);
}

#[test]
fn so_it_is_after_a_pinch_runner_replaces_a_man_who_is_on_two_bases() {
    let mut game = Sandlot::new();
    game.agrees(json!({"correction": {"runners": [{"base": 1, "lineup_id": 2}]}}));
    game.plays(&["strikeout", "walk"]);
    game.substitutes(Away, json!([{"out_id": 2, "in_id": 14, "position": "PR"}]));
    game.plays(&["strikeout"]);
    assert_eq!(game.events(), ["NP", "com", "radj", "K", "W.1-2", "NP", "sub", "com", "com"]);
}

#[test]
fn a_game_that_was_given_up_says_so_and_names_no_winning_pitcher() {
    let mut game = Sandlot::new();
    game.plays(&["homerun"]);
    game.send(Home, json!({"event": "concede"}));
    let records = game.records();
    for expected in
        ["id,HOM197505040", "info,wp,", "com,\"The game was conceded by Home: Away 1, Home 0.\""]
    {
        assert!(records.iter().any(|record| record == expected), "{expected}");
    }
}

#[test]
fn a_name_stays_inside_its_field() {
    let name = "=1+1\",0,1,1\u{2028}play";
    let game = Sandlot::new().rate(away(1), |player| player.name = name.to_owned());
    let start = game.records().into_iter().find(|record| record.starts_with("start")).unwrap();
    assert_eq!(&start["start,12345678,".len()..], "\"'=1+1',0,1,1 play\",0,1,2");
}

#[test]
fn two_teams_never_share_an_id() {
    let ids = |away, home| {
        let ids = team_ids([home, away]);
        format!("{} {}", ids[1], ids[0])
    };
    assert_eq!(ids("NYA", "NYA"), "NY2 NYA");
    assert_eq!(ids("Éperviers", "../\"巨人"), "EPE XXX");
}
