//! Making a challenge's link, and showing what it leads to.

use actix_web::HttpRequest;
use actix_web::web::{Data, Json, Path, ThinData};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::games::strategic::challenges::{self, ChallengeReason, Deal};
use crate::games::strategic::rules::{DeckSummary, Variant};
use crate::http::api::Routes;
use crate::http::app::App;
use crate::http::extract::{Body, Lang, SignedIn};
use crate::rules::{BotLevel, Language, Refusal};

#[derive(Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChallengeRequest {
    room_id: String,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChallengeView {
    challenge_id: String,
    /// Its page on this server.
    path: String,
    /// With `score`, its sender's.
    pseudo: String,
    score: u16,
    deck: DeckSummary,
    bot_level: Option<BotLevel>,
}

pub fn add(routes: &mut Routes, variant: Variant) {
    let path = format!("/{}/challenges", variant.game_type().to_lowercase());
    routes.post(&path, issue, "Offer your finished solo game to others").with(variant);
    routes
        .get(&format!("{path}/{{id}}"), show, "Who sent a challenge, and their score")
        .with(variant);
}

async fn issue(
    app: Data<App>,
    request: HttpRequest,
    ThinData(variant): ThinData<Variant>,
    SignedIn(me): SignedIn,
    Lang(language): Lang,
    Body(ChallengeRequest { room_id }): Body<ChallengeRequest>,
) -> Result<Json<ChallengeView>, Refusal> {
    app.limiter.client(&request).allow_creation()?;
    let deal = challenges::deal_of(&app.store, variant, &room_id, me.player_id).await?;
    let deal = deal.ok_or(ChallengeReason::NotAChallenge)?;
    let id = challenges::issue(&app.store, &room_id, me.player_id).await?;
    Ok(Json(ChallengeView::of(id, deal, language)))
}

async fn show(
    app: Data<App>,
    ThinData(variant): ThinData<Variant>,
    id: Path<String>,
    Lang(language): Lang,
) -> Result<Json<ChallengeView>, Refusal> {
    let deal = challenges::find(&app.store, variant, &id).await?;
    Ok(Json(ChallengeView::of(id.into_inner(), deal, language)))
}

impl ChallengeView {
    fn of(challenge_id: String, Deal { challenge, deck, .. }: Deal, language: Language) -> Self {
        let game = challenge.options.variant.game_type().to_lowercase();
        Self {
            path: format!("/play/{game}/challenge/{challenge_id}"),
            challenge_id,
            pseudo: challenge.pseudo,
            score: challenge.score,
            deck: deck.summary(language),
            bot_level: challenge.options.bots[0],
        }
    }
}
