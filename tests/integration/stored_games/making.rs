//! Makes the folder for this release's format, by playing games and killing the server.
//!
//! `cargo test --test integration -- --ignored stored_games::making`

use diesel::connection::SimpleConnection;
use serde_json::json;

use super::club::{BASEBALL, Club};
use super::*;
use crate::baseball_routes::team_id;
use crate::support::Sql;
use crate::uploads::{deck_file, teams::team_file};

const CLASSIC: &str = "/strategic/create_room";
const LEAGUES: &str = "/baseball/leagues";
const SUPER: &str = "/super_strategic/create_room";

#[test]
#[ignore = "writes to tests/stored"]
fn store_games_in_this_releases_format() {
    let scratch = TempDir::new().unwrap();
    let file = scratch.path().join(DATABASE);
    let mut club = Club::new(serve_file(&file, &[]));

    let deck = club.post("/decks?name=Trees", deck_file("Chêne 🌳", 40))["deck_id"].take();
    let owls = club.post("/baseball/teams?name=Owls", team_file("Owl"))["team_id"].take();
    let yankees = team_id(&club.server, 1927, "NYA");
    // Games between the same teams share a kit, which keeps the file small.
    let pd = |mut request: Value| {
        (request["away_team_id"], request["home_team_id"]) = (owls.clone(), yankees.clone());
        request["league_id"] = json!("pd");
        request
    };
    let bots =
        |innings| json!({"innings": innings, "home_team_is_ai": true, "away_team_is_ai": true});
    play_cards(&mut club, &deck);
    play_baseball(&mut club, pd);
    let league = play_a_league(&club);

    // At a slow pace, a game between bots is still going when the server is killed.
    club.server.kill();
    club.server = serve_file(&file, &["--pace", "1"]);
    let mut pages = club.pages();
    for team in [&owls, &yankees] {
        let path = format!("/baseball/teams/{team}");
        let page = club.get(&path);
        let player = format!("/baseball/ballplayers/{}", page["roster"][0]["ballplayer_id"]);
        pages.extend([(player.clone(), club.get(&player)), (path, page)]);
    }
    for page in ["", "/schedule", "/standings", "/stats", "/teams/0", "/log"] {
        let path = format!("{LEAGUES}/{league}{page}");
        pages.insert(path.clone(), club.get(&path));
    }
    club.take_snapshots();
    let party = begin_a_party(&club);
    let id = club.post(BASEBALL, pd(bots(3)))["game_id"].as_str().unwrap().to_owned();
    let plays = || club.get(&format!("{BASEBALL}/{id}/plays"))["plays"].as_array().unwrap().len();
    eventually("the bots have begun", || (plays() >= 2).then_some(()));
    club.server.kill();
    club.games.push(StoredGame { about: "Baseball between bots".into(), id, seats: Vec::new() });

    let new_games = [
        (CLASSIC, json!({"mode": "solo", "deck_id": deck})),
        (SUPER, json!({"mode": "solo"})),
        (BASEBALL, pd(bots(1))),
    ];
    let new_games = new_games.map(|(path, request)| (path.to_owned(), request)).into();
    let token = club.token(0).to_owned();
    save(
        &file,
        &yankees,
        &Manifest {
            token,
            new_games,
            pages,
            games: club.games,
            leagues: vec![league],
            parties: [party].into(),
        },
    );
}

fn play_cards(club: &mut Club, deck: &Value) {
    let private = |people| json!({"mode": "private", "max_players": people});
    let awaits = |view: &Value, round, phase, people| {
        let awaited = view["waiting_for"].as_array().unwrap().len();
        view["round"] == round && view["phase"] == phase && awaited == people
    };
    club.cards("Strategic, finished", CLASSIC, private(2), 2);
    club.play_until(is_over);
    club.cards("Super Strategic, finished", SUPER, private(3), 3);
    club.play_until(is_over);
    club.cards("Strategic, with one card picked", CLASSIC, private(2), 2);
    club.play_until(|view| awaits(view, 4, "game_time", 1));
    club.cards("Super Strategic, with event cards in effect and a pick due", SUPER, private(3), 3);
    club.play_until(|view| awaits(view, 3, "game_time", 1) && view["actions"][0].is_object());
    club.cards("Super Strategic, with an event card still secret", SUPER, private(2), 2);
    club.play_until(|view| awaits(view, 3, "event_time", 1));
    let solo = json!({"mode": "solo", "bot_level": "hard", "deck_id": deck});
    club.cards("Super Strategic against a bot, on an uploaded deck", SUPER, solo, 1);
    club.play_until(|view| awaits(view, 3, "game_time", 1));
    club.cards("Strategic, waiting for its second player", CLASSIC, private(2), 1);
}

fn play_baseball(club: &mut Club, pd: impl Fn(Value) -> Value) {
    let asks = |decision: &'static str, inning| {
        move |view: &Value| {
            view["awaiting"]["decision"] == decision && view["state"]["inning"] == inning
        }
    };
    club.baseball("Baseball, finished", pd(json!({"innings": 1})), 2);
    club.play_until(is_over);
    let solo = pd(json!({"innings": 2, "home_team_is_ai": true, "auto_mode": true}));
    club.baseball("Baseball against a bot, finished", solo.clone(), 1);
    club.play_until(is_over);
    club.baseball("Baseball against a bot", solo, 1);
    club.play_until(|view| asks("roll", 2)(view) && view["awaiting"]["side"] == "away");
    club.baseball("Baseball, with a runner to send or hold", pd(json!({"innings": 2})), 2);
    club.play_until(|view| view["awaiting"]["decision"] == "advance");
    let auto = json!({"innings": 2, "auto_mode": true, "wait_for_managers": true});
    club.baseball("Baseball in auto mode", pd(auto), 2);
    club.play_until(asks("roll", 2));
    let mixed = json!({"innings": 2, "away_auto": true, "decision_seconds": 3600});
    club.baseball("Baseball in mixed mode, with an undo proposed", pd(mixed), 2);
    club.play_until(asks("roll", 2));
    club.send(0, json!({"event": "propose", "undo": true}));

    let lineup = |team: &str| {
        ["C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "P"].map(
            |at| json!({"name": format!("{team} {at}"), "position": at, "ratings": {"range": 2}}),
        )
    };
    let sba = json!({"league_id": "sba", "innings": 2, "away_name": "Foxes", "home_name": "Hérons",
        "away_lineup": lineup("Fox"), "home_lineup": lineup("Héron")});
    club.baseball("Baseball from physical cards, with a roll to read", sba, 2);
    club.play_until(asks("outcome", 2));
    club.baseball("Baseball, waiting for its second manager", pd(json!({"innings": 1})), 1);
}

/// As far as its table being made. Gives its id and its host's token. The host is in no stored
/// page, since a party goes on by itself.
fn begin_a_party(club: &Club) -> (String, String) {
    let host = club.server.player("Teacher")["token"].as_str().unwrap().to_owned();
    let party = Party::of(host.clone(), &club.server, "STRATEGIC", json!({}), 1);
    let pupils = party.welcome_many(&club.server, 2);
    party.start(&club.server);
    party.table_of(&club.server, &pupils[0]);
    (party.id, host)
}

/// To the middle of its season, with one game played by bots and one entered. Gives its id.
fn play_a_league(club: &Club) -> String {
    let teams = ["NYA", "PIT"].map(|code| json!({"team_id": team_id(&club.server, 1927, code)}));
    let request = json!({"name": "Murderers", "teams": teams, "weeks": 3, "games_per_series": 1, "playoffs": [1]});
    let made = club.post(LEAGUES, request);
    let id = made["id"].as_str().unwrap();
    club.post(&format!("{LEAGUES}/{id}/join"), json!({"invite": made["teams"][0]["invite"]}));
    club.post(&format!("{LEAGUES}/{id}/start"), "");
    League::stored(id, club.token(0)).advance(&club.server, "week");
    let result = json!({"act": "enter_result", "number": 2, "away_score": 1, "home_score": 4});
    club.post(&format!("{LEAGUES}/{id}/acts"), result);
    id.into()
}

fn is_over(view: &Value) -> bool {
    view["seed"].is_string()
}

/// The server loads the bundled seasons that it lacks, so only `team` is kept of them. The
/// games are made overdue now, so that the test meets today what it will meet in years to come.
fn save(file: &Path, team: &Value, manifest: &Manifest) {
    let mut db = Sql::sqlite(file);
    let folder =
        stored().join(format!("format-{}", db.number("SELECT max(format) FROM room_heads")));
    let copy = folder.join(DATABASE);
    fs::create_dir_all(&folder).unwrap();
    fs::remove_file(&copy).ok();
    let trim = format!(
        "DELETE FROM nodes;
        UPDATE room_heads SET expires_at_ms = 1;
        DELETE FROM teams WHERE season IS NOT NULL AND id != {team};
        DELETE FROM ballplayers WHERE season IS NOT NULL AND id NOT IN
            (SELECT atom FROM teams, json_tree(sheet) WHERE type = 'integer' AND path NOT LIKE '%park');
        VACUUM INTO '{}'",
        copy.display()
    );
    db.batch_execute(&trim).unwrap();
    fs::write(folder.join(MANIFEST), serde_json::to_string(manifest).unwrap() + "\n").unwrap();
}
