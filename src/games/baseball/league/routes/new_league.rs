//! `POST /baseball/leagues`.

use std::sync::Arc;

use actix_web::HttpRequest;
use actix_web::web::{Data, Json};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::allowance::{charging, check_place_for, unattended_games};
use super::entries::{Entry, gather};
use crate::games::baseball::league::rules::{
    League, Options, Team, TeamNumber, Terms, TermsRequest,
};
use crate::games::baseball::rules::setup::Ruleset;
use crate::games::baseball::services::BaseballServices;
use crate::http::App;
use crate::http::extract::{Body, SignedIn};
use crate::room::NewGame;
use crate::rules::{Game, Refusal};
use crate::store::Token;

#[derive(Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct LeagueRequest {
    teams: Vec<Entry>,
    ruleset: Option<Ruleset>,
    #[serde(flatten)]
    terms: TermsRequest,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LeagueCreated {
    id: String,
    teams: Vec<InvitedTeam>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct InvitedTeam {
    team: TeamNumber,
    name: String,
    /// Only this answer has it.
    invite: String,
}

pub async fn create(
    app: Data<App>,
    baseball: Data<BaseballServices>,
    http: HttpRequest,
    SignedIn(commissioner): SignedIn,
    Body(request): Body<LeagueRequest>,
) -> Result<Json<LeagueCreated>, Refusal> {
    let terms = Terms::usual(request.ruleset.unwrap_or_default())
        .with(&request.terms, request.teams.len())?;
    check_place_for(&app, commissioner.player_id, None).await?;
    let games = unattended_games(&terms, request.teams.len());
    let make = async {
        let (kit, rosters) =
            gather(&baseball, &request.teams, &terms, commissioner.player_id).await?;
        let invites = Vec::from_iter(rosters.iter().map(|_| Token::random()));
        let teams = rosters
            .into_iter()
            .zip(&invites)
            .map(|(roster, invite)| Team::new(roster, invite.hash()));
        let options = Options { terms, commissioner, teams: teams.collect() };
        League::check_set_up(&kit, &options)?;

        let invited = (0..).zip(&kit.clubs).zip(invites);
        let teams = invited
            .map(|((team, club), invite)| InvitedTeam {
                team,
                name: club.name.clone(),
                invite: invite.expose(),
            })
            .collect();
        let stored =
            app.rooms.create(NewGame::new::<League>(League::NAME, Arc::new(kit), options)).await?;
        app.limiter.client(&http).count_stored(stored.bytes);
        Ok(Json(LeagueCreated { id: stored.created.id, teams }))
    };
    charging(app.limiter.client(&http), games, make).await
}
