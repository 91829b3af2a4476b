//! A league goes through `kill -9` to its champion.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::news::Webhook;
use super::*;
use crate::support::{Plan, Site};

const ROUNDS: usize = 26;
const TEAMS: [&str; 4] = ["Ants", "Bees", "Cats", "Dogs"];

/// Its two managers never play, so each of their games waits for a deadline.
pub fn unattended_league(server: &Server, webhook: &Webhook) -> (League, Vec<String>) {
    let draft = json!({"season": 1927, "rounds": ROUNDS, "pick_seconds": 30});
    let request = json!({
        "teams": named_teams(&TEAMS), "draft": draft, "weeks": 8, "week_seconds": 1, "playoffs": [3, 3],
    });
    let league = League::create(server, request);
    let managers = Vec::from_iter((0..2).map(|team| league.seat(server, team)));
    webhook.follow(server, &league);
    league.order(server, json!({"act": "start"})).ok();
    (league, managers)
}

/// Makes a manager's pick, if one is on the clock, to spare the wait for it.
pub fn hurry_the_draft(server: &Server, league: &League, managers: &[String]) {
    let on_the_clock = league.get(server, "/draft")["on_the_clock"].as_u64();
    let Some(token) = on_the_clock.and_then(|team| managers.get(team as usize)) else { return };
    let pool = league.get(server, "/players");
    let mut free = list(&pool["players"]).iter().filter(|player| player["team"].is_null());
    // Not every pick is legal, and the clock may come first.
    free.any(|player| {
        let pick = json!({"act": "pick", "ballplayer_id": player["ballplayer_id"]});
        [200, 403, 409].contains(&league.act(server, token, pick).status)
    });
}

pub fn assert_all_happened_once(server: &Server, league: &League, webhook: &Webhook) {
    league.until(server, |league| league["status"] == "finished");
    league.assert_adds_up(server);
    let (news, games) = (webhook.lines(server), league.games(server));
    let rooms = BTreeSet::from_iter(games.iter().map(|game| text(&game["game_id"])));
    assert_eq!([rooms.len(), game_rooms(server) as usize], [games.len(); 2]);
    for game in &games {
        let [away, home] = ["away", "home"].map(|side| {
            format!("**{}** {}", TEAMS[number(&game[side]) as usize], game[format!("{side}_score")])
        });
        assert!(news.contains(&format!("Final: {away}, {home}")), "no {game} in {news:#?}");
    }
    let picks = league.get(server, "/draft")["picks"].clone();
    let picked =
        BTreeSet::from_iter(list(&picks).iter().map(|pick| number(&pick["ballplayer_id"])));
    assert_eq!([picked.len(), list(&picks).len()], [ROUNDS * TEAMS.len(); 2]);
    for name in list(&picks).iter().map(|pick| text(&pick["name"])) {
        assert!(news.iter().any(|line| line.contains(&name)), "no news of {name} in {news:#?}");
    }
}

/// The picks and the results that anyone can have seen.
fn history(server: &Server, league: &League) -> BTreeSet<String> {
    let picks = league.get(server, "/draft")["picks"].take();
    let results = league.games(server).into_iter().filter(|game| !game["winner"].is_null());
    let result = |game: Value| {
        json!(["game_id", "home", "away", "home_score", "away_score"].map(|it| &game[it]))
    };
    list(&picks).iter().cloned().chain(results.map(result)).map(|it| it.to_string()).collect()
}

pub fn goes_through_faults(plan: Plan) -> Site {
    let webhook = Webhook::answering(Vec::new());
    let mut site =
        Site::start(plan, &["--webhook-hosts", &webhook.origin, "--reconnect-time", "0.05"]);
    let (league, managers) = unattended_league(&site.nodes[0], &webhook);
    let status = |server: &Server| league.get(server, "")["status"].take();
    while site.has_faults_left() && status(&site.nodes[0]) != "finished" {
        let (witness, node) = (site.any_node(), site.any_node());
        // So that the draft leaves some faults for the season.
        (0..4).for_each(|_| hurry_the_draft(&site.nodes[witness], &league, &managers));
        let seen = history(&site.nodes[witness], &league);
        site.strike(node);
        let server = &site.nodes[node];
        eventually("the league goes on", || {
            hurry_the_draft(server, &league, &managers);
            let now = history(server, &league);
            assert!(now.is_superset(&seen), "{:?} were lost", seen.difference(&now));
            (now.len() > seen.len() || status(server) == "finished").then_some(())
        });
    }
    while status(&site.nodes[0]) == "drafting" {
        hurry_the_draft(&site.nodes[0], &league, &managers);
    }
    assert_all_happened_once(&site.nodes[0], &league, &webhook);
    site
}

#[test]
fn fifty_kills_lose_and_repeat_no_pick_game_or_trade_and_lose_no_news() {
    let mut moments = ChaCha8Rng::seed_from_u64(14);
    let webhook = Webhook::answering(Vec::new());
    let mut server =
        Server::with(&["--webhook-hosts", &webhook.origin, "--reconnect-time", "0.05"]);
    let (league, managers) = unattended_league(&server, &webhook);
    let mut kills = BTreeMap::<String, usize>::new();
    let mut kill = |server: &mut Server, status: &Value| {
        *kills.entry(text(status)).or_default() += 1;
        server.kill();
        server.revive();
    };
    let (mut db, mut has_traded, mut picks_at_last_kill) = (server.database(), false, None);
    let commits = "SELECT (SELECT count(*) + coalesce(sum(seq), 0) FROM room_heads)
        - (SELECT count(*) FROM errands)";
    loop {
        let status = league.get(&server, "")["status"].clone();
        if status == "finished" {
            break;
        } else if status == "drafting" {
            (0..moments.random_range(1..=2))
                .for_each(|_| hurry_the_draft(&server, &league, &managers));
            // A bot picks a moment after a start, and would never get to if every kill came first.
            picks_at_last_kill = eventually("a pick", || {
                let picks = Some(list(&league.get(&server, "/draft")["picks"]).len());
                (picks != picks_at_last_kill).then_some(picks)
            });
        } else if !std::mem::replace(&mut has_traded, true) {
            let (gives, gets) = (league.spare(&server, 0), league.spare(&server, 1));
            let offer = json!({"act": "offer_trade", "to": 1, "gives": [gives], "gets": [gets]});
            league.act(&server, &managers[0], offer).ok();
            kill(&mut server, &status);
            let offer = &league.get_as(&server, &managers[1], "/teams/1")["offers"][0]["offer"];
            let accept = json!({"act": "answer_trade", "offer": offer, "accept": true});
            league.act(&server, &managers[1], accept.clone()).ok();
            kill(&mut server, &status);
            league.act(&server, &managers[1], accept).refused(404, "not_found");
            assert!(
                league.roster(&server, 1).iter().any(|player| player["ballplayer_id"] == gives)
            );
        } else {
            for _ in 0..moments.random_range(1..=2) {
                let before = db.number(commits);
                let is_over = || league.get(&server, "")["status"] == "finished";
                eventually("a commit", || {
                    (db.number(commits) != before || is_over()).then_some(())
                });
            }
        }
        kill(&mut server, &status);
    }
    assert_all_happened_once(&server, &league, &webhook);
    println!("kills: {kills:?}");
    assert!(kills.len() == 3 && kills.values().sum::<usize>() >= 50, "they missed: {kills:?}");
}
