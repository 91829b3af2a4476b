//! Challenges: finished solo games that others may be dealt again.

use std::sync::Arc;

use diesel::prelude::*;

use super::rules::{Challenge, Deck, Strategic, Variant};
use crate::http::blocking::off_the_rooms_thread;
use crate::room::Fault;
use crate::rules::{Game, PlayerId, Refusal, Seed, reasons, saved_game};
use crate::store::connection::{is_storable, on_either};
use crate::store::kits::{self, Access};
use crate::store::running::RunQueryDsl;
use crate::store::{Connection, Store, Token, rooms};

diesel::table! {
    challenges (id) {
        id -> Text,
        room_id -> Text,
        player_id -> BigInt,
    }
}

reasons! {
    pub enum ChallengeReason {
        NoSuchChallenge => NotFound, "There is no such challenge, or its sender has been forgotten.";
        NotAChallenge => InvalidRequest, "Only your own solo game, played to its last round, can be a challenge.";
        ChallengeOutdated => InvalidRequest, "That game was played under earlier rules, and cannot be dealt again.";
        ChallengeWithOthersDeck => NotAllowed, "That game's deck is another player's, or has been deleted.";
    }
}

/// All that deals a game again.
pub struct Deal {
    pub challenge: Challenge,
    pub deck: Arc<Deck>,
    pub is_senders_deck: bool,
    pub seed: Seed,
}

/// Gives its id, which is the same each time for one game.
pub async fn issue(store: &Store, room_id: &str, sender: PlayerId) -> Result<String, Refusal> {
    let room_id = room_id.to_owned();
    let issue = async move |db: &mut Connection| {
        let row = (
            challenges::id.eq(Token::random().expose()),
            challenges::room_id.eq(&room_id),
            challenges::player_id.eq(sender.0),
        );
        let insert = diesel::insert_into(challenges::table).values(row).on_conflict_do_nothing();
        on_either!(db, |db| insert.execute(db).await)?;
        let issued = challenges::table.filter(challenges::room_id.eq(&room_id));
        issued.select(challenges::id).first(db).await
    };
    Ok(store.write(issue).await?)
}

pub async fn find(store: &Store, variant: Variant, id: &str) -> Result<Deal, Refusal> {
    if !is_storable(id) {
        return Err(ChallengeReason::NoSuchChallenge.into());
    }
    let row = challenges::table.find(id).select((challenges::room_id, challenges::player_id));
    let row: Option<(String, i64)> = store.read(async |db| row.first(db).await.optional()).await?;
    let (room_id, sender) = row.ok_or(ChallengeReason::NoSuchChallenge)?;
    let deal = deal_of(store, variant, &room_id, PlayerId(sender)).await?;
    Ok(deal.ok_or(ChallengeReason::NoSuchChallenge)?)
}

/// Nothing unless that is the sender's own solo game, played to its last round.
pub async fn deal_of(
    store: &Store,
    variant: Variant,
    room_id: &str,
    sender: PlayerId,
) -> Result<Option<Deal>, Refusal> {
    let stored = store.read(async |db| {
        let room = rooms::find(db, room_id).await?;
        let Some(room) = room.filter(|it| it.game_type == variant.game_type()) else {
            return Ok(None);
        };
        let saved = rooms::load(db, room.number).await?;
        let access = kits::access(db, room.number, Some(sender)).await?;
        let kit = kits::find(db, &saved.kit_hash).await?;
        Ok(Some((room.rules_version, saved, access, kit)))
    });
    let Some((rules_version, saved, access, kit)) = stored.await? else { return Ok(None) };
    if rules_version != Strategic::RULES_VERSION as i32 {
        return Err(ChallengeReason::ChallengeOutdated.into());
    }
    let challenge = saved_game::<Strategic>(&saved.state).ok().and_then(|game| game.as_challenge());
    let Some(challenge) = challenge.filter(|it| it.sender == sender) else { return Ok(None) };
    let (Access::Anyone | Access::Granted, Some(kit)) = (&access, kit) else {
        return Err(ChallengeReason::ChallengeWithOthersDeck.into());
    };
    let read = move || serde_json::from_str(&kit.json()?).map_err(std::io::Error::from);
    Ok(Some(Deal {
        challenge,
        deck: off_the_rooms_thread(read).await?.map_err(Fault::while_("reading the deck"))?,
        is_senders_deck: matches!(access, Access::Granted),
        seed: Seed(saved.seed[..].try_into().map_err(Fault::while_("reading the seed"))?),
    }))
}
