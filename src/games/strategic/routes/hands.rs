//! A player's own hands, once their game is over. The game stays asleep.

use actix_web::web::{Data, Json, Path, ThinData};

use crate::games::strategic::rules::{RankedHands, Strategic, Variant};
use crate::http::api::Routes;
use crate::http::app::App;
use crate::http::extract::{Lang, SignedIn};
use crate::room::no_such_room;
use crate::rules::{Refusal, reasons};
use crate::store::StoreReason;
use crate::store::history::SavedGame;

reasons! {
    pub enum HandsReason {
        NoHandsToReview => NotAllowed,
            "You have no hands to review: the game is not over, or you played no card in it.";
    }
}

pub fn add(routes: &mut Routes, variant: Variant) {
    let path = format!("/{}/rooms/{{room_id}}/hands", variant.game_type().to_lowercase());
    routes.get(&path, show, "Your hand in each round of a finished game").with(variant);
}

async fn show(
    app: Data<App>,
    ThinData(variant): ThinData<Variant>,
    SignedIn(me): SignedIn,
    room_id: Path<String>,
    Lang(language): Lang,
) -> Result<Json<RankedHands>, Refusal> {
    let saved = app.store.read(async |db| SavedGame::find(db, variant.game_type(), &room_id).await);
    let saved = saved.await?.ok_or_else(no_such_room)?;
    let game: Strategic = saved.unpack()?;
    let deck = app.rooms.kit(&saved.kit_hash).await?.ok_or(StoreReason::KitGone)?;
    let hands = game.ranked_hands(me.player_id, &deck, language);
    Ok(Json(hands.ok_or(HandsReason::NoHandsToReview)?))
}
