//! A league's routes. Anyone who has its id may read it, and a write takes a player's token.

mod acting;
mod allowance;
mod archive;
mod entries;
mod new_league;
mod reading;
mod tables;

use actix_web::http::Method;

#[cfg(test)]
pub use {
    acting::{Acted, JoinRequest, WebhookRequest},
    new_league::{LeagueCreated, LeagueRequest},
    reading::{LeagueList, LeagueLog},
};

use crate::http::api::{Operation, Reply, Routes};

pub fn add(routes: &mut Routes) {
    let at = |rest: &str| format!("/baseball/leagues/{{id}}{rest}");
    routes.post("/baseball/leagues", new_league::create, "Make a league, and get its invites");
    routes.get("/baseball/leagues", reading::own_leagues, "The leagues that you are in");
    routes
        .get(&at(""), reading::league, "A league's status, teams, terms and bracket")
        .note(Operation::welcomes_a_player);
    routes.delete(&at(""), acting::delete, "Delete a league and its games");

    routes.post(&at("/join"), acting::join, "Take a team, by its invite");
    routes.post(&at("/start"), acting::start, "Begin the draft, or the season");
    routes.post(&at("/advance"), acting::advance, "Have the bots play on");
    routes.post(&at("/acts"), acting::act, "Any act of the commissioner's or a manager's");
    routes.post(&at("/webhook"), acting::set_webhook, "Set where the league's news goes");

    routes.get(&at("/schedule"), reading::schedule, "Every game, with its result");
    routes.get(&at("/standings"), reading::standings, "The regular season's table");
    routes.get(&at("/rosters"), reading::rosters, "Every team's players");
    routes.get(&at("/stats"), reading::statistics, "Every player's totals");
    routes
        .get(&at("/draft"), reading::draft, "The picks so far, and your queue")
        .note(Operation::welcomes_a_player);
    routes
        .get(&at("/teams/{team}"), reading::team, "A team's roster and orders, and your offers")
        .note(Operation::welcomes_a_player);
    routes.get(&at("/players"), reading::players, "Every player, on a team or not");
    routes.get(&at("/players/{ballplayer_id}"), reading::player, "A player's card and games");
    routes.get(&at("/log"), reading::log, "What has been done in the league, the newest first");

    let (get, csv) = (&[Method::GET], Reply::Other("text/csv"));
    routes.add(get, &at("/schedule.csv"), tables::schedule, csv, "The schedule, for a spreadsheet");
    routes.add(
        get,
        &at("/standings.csv"),
        tables::standings,
        csv,
        "The standings, for a spreadsheet",
    );
    routes.add(get, &at("/rosters.csv"), tables::rosters, csv, "The rosters, for a spreadsheet");
    routes.add(get, &at("/stats.csv"), tables::statistics, csv, "The totals, for a spreadsheet");
    routes.add(
        get,
        &at("/retrosheet"),
        archive::download,
        Reply::Other("application/zip"),
        "The season as Retrosheet files",
    );
}
