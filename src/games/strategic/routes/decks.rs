//! The decks on offer: those that are bundled, the operator's, and a player's own.

use std::sync::Arc;

use actix_web::web::{self, Data, Json, Path, Query};
use actix_web::{HttpRequest, HttpResponse};
use schemars::JsonSchema;
use serde::Serialize;

use crate::games::strategic::decks::bundled::bundled;
use crate::games::strategic::decks::import::{self as deck, DeckOptions, DeckReport, Label};
use crate::games::strategic::decks::store::{self as decks, NewDeck, Saved};
use crate::games::strategic::rules::{Deck, DeckId, DeckSummary};
use crate::http::api::{Operation, Routes};
use crate::http::app::App;
use crate::http::extract::{Lang, SignedIn, viewer};
use crate::http::file_refusal::FileRefusal;
use crate::http::keeping::{Keeping, KeepingReason};
use crate::rules::{Language, PlayerId, Refusal};
use crate::sheets::table::FileOptions;
use crate::store::keeping::Unsaved;

pub fn routes(routes: &mut Routes) {
    routes
        .get("/decks", list, "The decks that a room can be made with")
        .note(Operation::welcomes_a_player);
    routes.post("/decks", upload, "Save a player's own deck").note(Operation::takes_a_file);
    routes.delete("/decks/{id}", delete, "Delete a player's own deck");
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DeckList {
    decks: Vec<DeckSummary>,
    own_deck_ids: Vec<DeckId>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DeckUpload {
    /// Null after a dry run, as `deck` is.
    deck_id: Option<DeckId>,
    deck: Option<DeckSummary>,
    #[serde(flatten)]
    report: DeckReport,
}

async fn list(
    app: Data<App>,
    request: HttpRequest,
    Lang(language): Lang,
) -> Result<Json<DeckList>, Refusal> {
    let viewer = viewer(&request).await?;
    let covers = app.store.read(async |db| decks::list(db, viewer).await).await?;
    let stored = covers
        .iter()
        .map(|cover| DeckSummary { card_count: cover.card_count, ..cover.deck.summary(language) });
    let own = covers.iter().filter(|cover| cover.is_own);
    Ok(Json(DeckList {
        decks: bundled().iter().map(|deck| deck.summary(language)).chain(stored).collect(),
        own_deck_ids: own.map(|cover| cover.deck.deck_id).collect(),
    }))
}

async fn upload(
    app: Data<App>,
    SignedIn(player): SignedIn,
    request: HttpRequest,
    payload: web::Payload,
    (Query(file), Query(options), keeping): (
        Query<FileOptions>,
        Query<DeckOptions>,
        Query<Keeping>,
    ),
) -> Result<Json<DeckUpload>, FileRefusal> {
    let owner = player.player_id;
    let dry_run = keeping.dry_run;
    let client = app.limiter.client(&request);
    let reading = app.uploads.read(&request, &client, owner, payload, move |bytes, limits| {
        let report = deck::read(bytes, &file, &options, limits)?;
        if dry_run {
            return Ok((report, None));
        }
        let label = Label::of(&options)?;
        let deck = report.contents.to_deck(&label);
        let summary = deck.summary(Language::En);
        Ok((report, Some((summary, NewDeck::new(deck, Some(owner), label.known_by)))))
    });
    let (report, to_store) = reading.await?;
    let Some((summary, new)) = to_store else {
        return Ok(Json(DeckUpload { deck_id: None, deck: None, report }));
    };
    let bytes = new.bytes();
    client.allow_storing(bytes)?;
    let terms = keeping.terms(app.uploads.most_kept());
    let saved = app.store.write(async move |db| decks::save(db, &new, terms).await).await?;
    let Saved { deck_id, slug } = saved.map_err(|why| match why {
        Unsaved::NoRoom => KeepingReason::DecksAtLimit { most: terms.most },
        Unsaved::WouldReplace => KeepingReason::DeckWouldReplace { name: summary.name.to_string() },
    })?;
    client.count_stored(bytes);
    let deck = Some(DeckSummary { deck_id, slug, ..summary });
    Ok(Json(DeckUpload { deck_id: Some(deck_id), deck, report }))
}

async fn delete(
    app: Data<App>,
    SignedIn(player): SignedIn,
    id: Path<i64>,
) -> Result<HttpResponse, Refusal> {
    let (id, owner) = (*id, player.player_id);
    match app.store.write(async move |db| decks::delete(db, id, owner).await).await? {
        true => Ok(HttpResponse::NoContent().finish()),
        false => Err(KeepingReason::DeckNotKept { id }.into()),
    }
}

pub struct Offered {
    pub deck: Arc<Deck>,
    pub is_own: bool,
}

/// By its number or its slug. Where a slug is both public and the viewer's own, `prefers_own` says
/// which is meant.
pub async fn find(
    app: &App,
    name: &str,
    viewer: Option<PlayerId>,
    prefers_own: bool,
) -> Result<Option<Offered>, Refusal> {
    let is_named = |deck: &Deck| deck.slug == name || deck.deck_id.0.to_string() == name;
    let bundled = bundled().iter().find(|deck| is_named(deck));
    let bundled = bundled.map(|deck| Offered { deck: deck.clone(), is_own: false });
    if bundled.is_some() && (viewer.is_none() || !prefers_own) {
        return Ok(bundled);
    }
    let stored = app.store.read(async |db| {
        let covers =
            decks::list(db, viewer).await?.into_iter().filter(|cover| is_named(&cover.deck));
        let Some(cover) = covers.max_by_key(|cover| cover.is_own == prefers_own) else {
            return Ok(None);
        };
        let deck = decks::load(db, cover.deck.deck_id).await?;
        Ok(deck.map(|deck| Offered { deck: Arc::new(deck), is_own: cover.is_own }))
    });
    Ok(stored.await?.or(bundled))
}
