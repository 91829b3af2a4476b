//! Lineups, and the ratings that each league plays with.

use std::sync::Arc;

use super::*;
use crate::games::baseball::rules::refusals::INVALID_LINEUP;
use crate::games::baseball::rules::set_up;
use crate::games::baseball::rules::setup::Kit;
use crate::games::baseball::rules::team::{LineupEntry, Range, Team};

fn sba() -> Settings {
    Settings { league_id: Ruleset::Sba, ..Settings::default() }
}

#[track_caller]
fn refused(settings: Settings, spoil: impl FnOnce(&mut Vec<LineupEntry>), words: &str) {
    let (sound, mut spoiled) = (teams::lineup(settings.designated_hitter), teams::lineup(true));
    spoil(&mut spoiled);
    let entries = BySide { away: (&sound).into(), home: (&spoiled).into() };
    says(set_up(teams::kit(), settings, entries).unwrap_err(), INVALID_LINEUP, words);
}

#[test]
fn a_lineup_that_is_not_whole_is_refused_with_what_is_missing() {
    let usual = Settings::default();
    refused(
        usual,
        |lineup| lineup.truncate(7),
        "nobody plays P; nobody plays RF; it has 7 batters",
    );
    refused(usual, |lineup| lineup[4].position = LeftField, "nobody plays SS; 2 players are at LF");
    refused(
        usual,
        |lineup| lineup[4].ballplayer_id = lineup[0].ballplayer_id,
        "Home 1 is listed twice",
    );
    refused(usual, |lineup| lineup.swap(0, 9), "the pitcher is listed tenth");
    refused(usual, |lineup| lineup[0].ballplayer_id = None, "the C has no ballplayer_id or name");
    refused(Settings { designated_hitter: false, ..usual }, |_| {}, "this game has no DH");
}

#[test]
fn pd_takes_neither_new_names_nor_typed_ratings() {
    let entry = |entry| serde_json::from_value::<LineupEntry>(entry).unwrap();
    let stranger = entry(json!({"name": "Casey", "position": "C"}));
    refused(Settings::default(), |lineup| lineup[0] = stranger, "Casey is not on the roster");
    let improved = entry(json!({"ballplayer_id": 1, "position": "C", "ratings": {"range": 1}}));
    refused(Settings::default(), |lineup| lineup[0] = improved, "plays with his own ratings");
}

/// Home has only a name.
fn nameless_sba_game() -> Sandlot {
    let mut kit = teams::kit();
    kit.teams.home = Team { name: "Mudville".into(), ..Team::default() };
    let lineup = teams::lineup(true);
    let (kit, options) =
        set_up(kit, sba(), BySide { away: (&lineup).into(), home: Default::default() }).unwrap();
    let mut game = Sandlot::open((Arc::new(kit), options));
    Side::BOTH.into_iter().for_each(|side| game.join(side).unwrap());
    game
}

fn typed_lineup(shortstop: serde_json::Value) -> serde_json::Value {
    let entry = |at: &Position| {
        let ratings = (*at == Shortstop).then_some(&shortstop);
        json!({"name": format!("Mudville {at}"), "position": at, "ratings": ratings})
    };
    json!({"event": "set_lineup", "lineup": Position::FIELD.iter().map(entry).collect::<Vec<_>>()})
}

fn ratings_seen(game: &mut Sandlot, at: Position) -> (i32, i32) {
    let details = game.errs(at, 20, "NO").last().x_check_details.clone().unwrap();
    (details.defender_range.get(), details.defender_error_rating.get())
}

#[test]
fn a_game_does_not_start_without_both_lineups() {
    let mut game = nameless_sba_game();
    game.send(Away, json!({"event": "start_game"}));
    game.refuses(Home, json!({"event": "start_game"}), INVALID_LINEUP, "has no lineup");
    game.refuses(Home, json!({"event": "set_lineup", "lineup": []}), INVALID_LINEUP, "0 batters");
    game.send(Home, typed_lineup(json!({})));
    game.send(Home, json!({"event": "start_game"}));
    assert_eq!(game.event("game_state")["state"]["pitcher_id"], 101);
    game.refuses(Home, typed_lineup(json!({})), Code::WrongPhase, "by substitution");
}

#[test]
fn sba_plays_with_the_defaults_but_for_what_a_manager_entered() {
    let mut game = nameless_sba_game();
    game.refuses(Home, typed_lineup(json!({"error": 89})), INVALID_LINEUP, "over 88");
    game.send(Home, typed_lineup(json!({"range": 5})));
    game.send(Home, typed_lineup(json!({"error": 88})));
    Side::BOTH.into_iter().for_each(|side| game.send(side, json!({"event": "start_game"})));
    assert_eq!(ratings_seen(&mut game, Shortstop), (3, 88));
    assert_eq!(ratings_seen(&mut game, LeftField), (3, 15));
}

#[test]
fn a_stored_players_ratings_count_in_pd_and_not_in_sba() {
    let mut kit: Kit = teams::kit();
    let shortstop = Arc::make_mut(&mut kit.teams.home.roster[4]);
    shortstop.lahman_id = Some("smithoz01".into());
    shortstop.ratings.fielding.get_mut(&Shortstop).unwrap().range = Range::clamped(1);
    for (settings, range) in [(Settings::default(), 1), (sba(), 3)] {
        let mut game = Sandlot::open(teams::game(kit.clone(), settings)).started();
        assert_eq!(ratings_seen(&mut game, Shortstop), (range, 15));
    }
}

#[test]
fn an_sba_substitute_needs_only_a_name() {
    let mut game = Sandlot::with(sba());
    game.substitutes(Home, json!([{"out_id": 105, "name": "Flynn", "ratings": {"range": 2}}]));
    assert_eq!(game.event("lineup_changed")["message"], "Flynn comes in at SS, replacing Home 5.");
    assert_eq!(ratings_seen(&mut game, Shortstop), (2, 15));
}

#[test]
fn an_sba_player_who_changes_position_brings_his_ratings_there() {
    let mut game = Sandlot::with(sba());
    let to_short = json!({"out_id": 103, "position": "SS", "ratings": {"range": 4, "error": 30}});
    game.substitutes(Home, json!([to_short, {"out_id": 105, "position": "2B"}]));
    assert_eq!(ratings_seen(&mut game, Shortstop), (4, 30));

    game.substitutes(
        Home,
        json!([{"out_id": 103, "position": "2B"}, {"out_id": 105, "position": "SS"}]),
    );
    for ratings in [json!({"range": 1}), json!({"running": 17})] {
        let back = json!({"out_id": 103, "position": "SS", "ratings": ratings});
        let changes = json!([back, {"out_id": 105, "position": "2B"}]);
        let command = json!({"event": "substitute", "changes": changes});
        game.refuses(Home, command, Code::IllegalMove, "ratings are fixed");
    }
}

#[test]
fn a_typed_player_can_be_left_handed() {
    let mut game = Sandlot::with(sba()).under_way();
    game.substitutes(Home, json!([{"out_id": 110, "name": "Lefty", "throws": "L"}]));
    game.substitutes(Home, json!([{"out_id": 105, "name": "Flynn", "bats": "B"}]));
    let roster = game.snapshot()["teams"]["home"]["roster"].take();
    let [.., lefty, flynn] = &roster.as_array().unwrap()[..] else { panic!("{roster}") };
    assert_eq!([&lefty["throws"], &flynn["bats"], &flynn["throws"]], ["L", "B", "R"]);
}

#[test]
fn a_team_that_plays_itself_has_ids_of_its_own_on_each_side() {
    let snapshot = Sandlot::new().snapshot();
    let (away, home) = (&snapshot["away_lineup"][0], &snapshot["home_lineup"][0]);
    assert_eq!(away["ballplayer_id"], home["ballplayer_id"]);
    assert_ne!(away["lineup_id"], home["lineup_id"]);
}

#[test]
fn a_rematch_keeps_the_starting_lineups_and_everyone_who_was_typed() {
    let mut game = nameless_sba_game();
    game.send(Home, typed_lineup(json!({"range": 5})));
    let starters = game.snapshot()["home_lineup"].take();
    Side::BOTH.into_iter().for_each(|side| game.send(side, json!({"event": "start_game"})));
    game.substitutes(Home, json!([{"out_id": 106, "name": "Flynn"}]));

    let mut again = game.rematch();
    assert_eq!(again.snapshot()["home_lineup"], starters);
    Side::BOTH.into_iter().for_each(|side| again.join(side).unwrap());
    let by_id = Position::FIELD.iter().zip(101..110).rev();
    let reversed = Vec::from_iter(by_id.map(|(at, id)| json!({"lineup_id": id, "position": at})));
    again.send(Home, json!({"event": "set_lineup", "lineup": reversed}));
    let changed = again.event("lineup_changed");
    assert_eq!(changed["lineup"][0], starters[8]);
    assert_eq!(changed["roster"][9]["name"], "Flynn");
    Side::BOTH.into_iter().for_each(|side| again.send(side, json!({"event": "start_game"})));
    assert_eq!(ratings_seen(&mut again, Shortstop), (5, 15));
}
