//! The box score, and the win, the loss and the save.

use serde_json::Value;

use super::*;

const SIDE_RETIRED: [&str; 3] = ["strikeout"; 3];

impl Sandlot {
    fn box_score(&self) -> Value {
        serde_json::to_value(self.read_scorebook(|book| book.box_score())).unwrap()
    }

    /// Plays that many whole innings in which nobody reaches base.
    fn quiet_innings(&mut self, innings: usize) -> &mut Self {
        self.plays(&SIDE_RETIRED.repeat(2 * innings));
        self
    }

    /// Has the side at bat hit that many home runs, and then go down in order.
    fn half_with(&mut self, runs: usize) -> &mut Self {
        self.plays(&[&["homerun"].repeat(runs), &SIDE_RETIRED[..]].concat());
        self
    }

    fn relieves(&mut self, out_id: LineupId, in_id: LineupId) -> &mut Self {
        self.substitutes(out_id.side(), json!([{"out_id": out_id, "in_id": in_id}]))
    }

    /// The `lineup_id`s with the win, the loss and the save; 0 for nobody.
    fn decisions(&self) -> [u64; 3] {
        let teams = self.box_score()["teams"].take();
        let lines = || ["away", "home"].into_iter().flat_map(|side| list(&teams[side]["pitching"]));
        ["win", "loss", "save"].map(|decision| {
            let line = lines().find(|line| line["decision"] == decision);
            line.map_or(0, |line| line["lineup_id"].as_u64().unwrap())
        })
    }
}

fn list(value: &Value) -> &Vec<Value> {
    value.as_array().unwrap()
}

/// Those fields of a line, which are named with spaces between.
fn figures(line: &Value, fields: &str) -> Value {
    fields.split(' ').map(|field| line[field].clone()).collect()
}

#[test]
fn a_live_game_has_its_lines_and_leaves_nobody_on_base_until_the_side_is_out() {
    let mut game = Sandlot::new();
    game.plays(&["walk", "double_2 LF", "flyout_b CF", "E6", "hit_by_pitch"]);
    let visitors = game.box_score()["teams"]["away"].take();
    assert_eq!(figures(&visitors, "innings runs hits left_on_base"), json!([[1], 1, 1, 0]));
    assert_eq!(figures(&visitors["batting_totals"], "pa ab bb hbp sf"), json!([5, 2, 1, 1, 1]));
    assert_eq!(figures(&visitors["batting"][2], "name ab rbi"), json!(["Away 3", 0, 1]));

    game.plays(&["groundball_a SS"]);
    let teams = game.box_score()["teams"].take();
    assert_eq!(teams["away"]["left_on_base"], 2);
    assert_eq!(figures(&teams["home"], "errors double_plays"), json!([1, 1]));
    let fielding = |position: Position| &teams["home"]["fielding"][position as usize];
    assert_eq!(figures(fielding(Shortstop), "po a e dp"), json!([0, 1, 1, 1]));
    assert_eq!(figures(fielding(SecondBase), "po a e dp"), json!([1, 1, 0, 1]));
    assert_eq!(figures(fielding(CenterField), "po a e dp"), json!([1, 0, 0, 0]));
    assert_eq!(game.decisions(), [0; 3]);
}

#[test]
fn a_substitute_is_listed_under_the_man_he_replaced_as_soon_as_he_is_announced() {
    let mut game = Sandlot::new();
    game.substitutes(Away, json!([{"out_id": away(1), "in_id": away(BENCH[0])}]));
    let lines = game.box_score()["teams"]["away"]["batting"].take();
    let lines = list(&lines).iter().map(|line| figures(line, "lineup_id started positions"));
    let expected = [json!([1, true, ["C"]]), json!([14, false, ["PH"]]), json!([2, true, ["1B"]])];
    assert_eq!(Vec::from_iter(lines.take(3)), expected);
}

#[test]
fn a_pitcher_who_takes_the_dhs_place_is_listed_as_the_pitcher() {
    let mut game = Sandlot::new();
    game.substitutes(Home, json!([{"out_id": home(9), "in_id": home(STARTER)}]));
    assert_eq!(game.box_score()["teams"]["home"]["batting"][9]["positions"], json!(["P"]));
}

#[test]
fn inherited_runners_count_against_the_man_who_left_them() {
    let mut game = Sandlot::new();
    game.plays(&["walk", "walk"]);
    game.relieves(home(STARTER), home(11)).plays(&["single_2", "strikeout"]);
    let lines = game.box_score()["teams"]["home"]["pitching"].take();
    let fields = "outs h r er inherited inherited_scored";
    assert_eq!(figures(&lines[0], fields), json!([0, 0, 1, 1, 0, 0]));
    assert_eq!(figures(&lines[1], fields), json!([1, 1, 0, 0, 2, 1]));
}

#[test]
fn a_run_that_would_have_scored_anyway_becomes_earned() {
    let mut game = Sandlot::new();
    let earned = |game: &Sandlot| game.box_score()["teams"]["home"]["pitching"][0]["er"].take();
    game.plays(&["triple", "passed_ball"]);
    assert_eq!(earned(&game), 0);
    game.plays(&["single_1"]);
    assert_eq!(earned(&game), 1);
}

#[test]
fn a_starter_wins_only_after_five_innings() {
    for (innings, expected) in [(4, [111, 10, 0]), (5, [110, 10, 111])] {
        let mut game = Sandlot::new();
        game.half_with(0).half_with(6).quiet_innings(innings - 1);
        game.relieves(home(STARTER), home(11)).quiet_innings(8 - innings).half_with(0);
        assert_eq!(game.decisions(), expected);
    }
}

#[test]
fn a_short_starters_win_goes_to_the_most_effective_reliever() {
    let mut game = Sandlot::new();
    game.half_with(0).half_with(9).relieves(home(STARTER), home(11));
    game.half_with(3).half_with(0).quiet_innings(3).relieves(home(11), home(12));
    game.quiet_innings(3).relieves(home(12), home(13)).half_with(0);
    assert_eq!(game.decisions(), [112, 10, 0]);
}

#[test]
fn the_loser_is_whoever_put_the_winning_run_on_base() {
    let mut game = Sandlot::new();
    game.quiet_innings(8).half_with(1).plays(&["walk"]);
    game.relieves(away(STARTER), away(11)).plays(&["walk"]);
    game.relieves(away(11), away(12)).plays(&["homerun"]);
    assert_eq!(game.decisions(), [110, 11, 0]);
}

#[test]
fn a_tie_wipes_the_slate_clean() {
    let mut game = Sandlot::new();
    game.half_with(0).half_with(1).quiet_innings(5).relieves(home(STARTER), home(11));
    game.half_with(1).relieves(away(STARTER), away(11)).half_with(1).quiet_innings(1).half_with(0);
    assert_eq!(game.decisions(), [111, 11, 0]);
}

#[test]
fn a_brief_and_ineffective_reliever_does_not_win() {
    let mut game = Sandlot::new();
    game.quiet_innings(7).plays(&["strikeout", "strikeout"]);
    game.relieves(home(STARTER), home(11)).plays(&["homerun", "homerun", "strikeout"]);
    game.half_with(3).relieves(home(11), home(12)).half_with(0);
    assert_eq!(game.decisions(), [112, 10, 0]);
}

#[test]
fn a_save_needs_an_inning_with_a_lead_of_three_or_the_tying_run_on_deck() {
    let two_out = ["strikeout"; 2];
    let loaded = ["strikeout", "strikeout", "walk", "walk", "walk"];
    let cases: [(_, &[_], _); 6] = [
        (3, &[], 111),
        (4, &[], 0),
        (2, &two_out, 111),
        (3, &two_out, 0),
        (5, &loaded, 111),
        (6, &loaded, 0),
    ];
    for (lead, before_he_comes_in, save) in cases {
        let mut game = Sandlot::new();
        game.half_with(0).half_with(lead).quiet_innings(7).plays(before_he_comes_in);
        game.relieves(home(STARTER), home(11));
        while game.table.game.status() != Status::Finished {
            game.plays(&["strikeout"]);
        }
        assert_eq!(game.decisions(), [110, 10, save], "{lead} ahead, {before_he_comes_in:?}");
    }
}

#[test]
fn a_conceded_game_has_decisions_only_after_five_innings_and_for_the_side_ahead() {
    for (innings, quitter, expected) in
        [(4, Away, [0; 3]), (5, Home, [0; 3]), (5, Away, [110, 10, 0])]
    {
        let mut game = Sandlot::new();
        game.half_with(0).half_with(1).quiet_innings(innings - 1);
        game.send(quitter, json!({"event": "concede"}));
        assert_eq!(game.decisions(), expected);
    }
}
