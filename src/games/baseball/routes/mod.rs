//! Baseball's routes.

mod box_score_csv;
mod choices;
mod entrants;
mod games;
mod new_game;
mod reasons;
mod saved_teams;
pub mod scorebook;
mod teams;

use actix_web::http::Method;

#[cfg(test)]
pub use {
    choices::Choices,
    games::Plays,
    new_game::{GameCreated, GameRequest},
    reasons::{BallgameRequestReason, TeamKeepingReason},
    saved_teams::TeamUpload,
    teams::{FranchiseList, TeamCards, TeamDetail, TeamList},
};

use crate::games::baseball::import::team::TeamFile;
use crate::games::baseball::rules::wire::Event;
use crate::http::api::{Operation, Reply, Routes};
use crate::room::Envelope;

pub fn add(routes: &mut Routes) {
    routes
        .get("/baseball/teams", teams::list, "The teams, of one season or of all")
        .note(Operation::welcomes_a_player);
    routes
        .get("/baseball/teams/{id}", teams::show, "A team's roster and usual lineups")
        .note(Operation::welcomes_a_player);
    routes
        .get("/baseball/teams/{id}/cards", teams::cards, "The cards of a team's roster")
        .note(Operation::welcomes_a_player);
    routes.get(
        "/baseball/franchises",
        teams::franchises,
        "Every club, with the seasons that it spans",
    );
    routes
        .post("/baseball/teams", saved_teams::upload, "Save a player's own team")
        .note(Operation::takes_a_file)
        .note(Operation::takes_json::<TeamFile>);
    routes.delete("/baseball/teams/{id}", saved_teams::delete, "Delete a player's own team");
    routes
        .get("/baseball/ballplayers/{id}", teams::ballplayer, "A ballplayer's cards and ratings")
        .note(Operation::welcomes_a_player);
    routes
        .post("/baseball/games", new_game::create, "Make a game, and get its invites")
        .note(Operation::welcomes_a_player);
    let (game, state) = ("/baseball/games/{id}", Reply::json::<Envelope<Event>>());
    routes.add(&[Method::GET], game, games::show, state, "A spectator's game_state");
    routes.get("/baseball/games/{id}/plays", games::plays, "Every play so far");
    routes.get("/baseball/games/{id}/box_score", scorebook::box_score, "The box score so far");
    let (table, csv) = ("/baseball/games/{id}/box_score.csv", Reply::Other("text/csv"));
    routes.add(
        &[Method::GET],
        table,
        scorebook::box_score_csv,
        csv,
        "The box score for a spreadsheet",
    );
    routes.get(
        "/baseball/games/{id}/choices",
        choices::review,
        "A finished game's choices, beside the coach's",
    );
    let (export, text) = ("/baseball/games/{id}/retrosheet", Reply::Other("text/plain"));
    routes.add(&[Method::GET], export, scorebook::retrosheet, text, "A Retrosheet event file");
    routes
        .get(
            "/baseball/games/{id}/ballplayers/{lineup_id}",
            games::ballplayer,
            "A ballplayer as this game has him",
        )
        .note(Operation::welcomes_a_player);
}
