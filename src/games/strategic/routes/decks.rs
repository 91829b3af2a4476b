//! The decks on offer: those that are bundled, the operator's, and a player's own.

use actix_web::web::{self, Data, Json, Path, Query};
use actix_web::{HttpRequest, HttpResponse};
use schemars::JsonSchema;
use serde::Serialize;

use crate::games::strategic::decks::bundled::bundled;
use crate::games::strategic::decks::import::{self as deck, DeckOptions, DeckReport, Label};
use crate::games::strategic::decks::offered;
use crate::games::strategic::decks::store::{self as decks, NewDeck, Saved};
use crate::games::strategic::rules::{DeckId, DeckSummary, WholeDeck};
use crate::http::api::{Operation, Routes};
use crate::http::app::App;
use crate::http::blocking::off_the_rooms_thread;
use crate::http::extract::{Lang, SignedIn, viewer};
use crate::http::file_refusal::FileRefusal;
use crate::http::keeping::Keeping;
use crate::rules::{Language, Refusal, reasons};
use crate::sheets::table::FileOptions;
use crate::store::keeping::Unsaved;

reasons! {
    pub enum DeckKeepingReason {
        DeckWouldReplace { name: String } => InvalidRequest, "You already have a deck {name:?}.";
        DecksAtLimit { most: usize }
            => InvalidRequest, "A player keeps at most {most} decks. Delete one first.";
        DeckNotOffered => NotFound, "There is no such deck, or it is another player's.";
        DeckNotKept { id: i64 } => NotFound, "You have no deck {id}.";
    }
}

pub fn add(routes: &mut Routes) {
    routes
        .get("/decks", list, "The decks that a room can be made with")
        .note(Operation::welcomes_a_player);
    routes
        .get("/decks/{id}", study, "Every card of a deck, with its values")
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

async fn study(
    app: Data<App>,
    request: HttpRequest,
    id: Path<String>,
    Lang(language): Lang,
) -> Result<Json<WholeDeck>, Refusal> {
    let found = offered::find(&app.store, &id, viewer(&request).await?, true).await?;
    let deck = found.ok_or(DeckKeepingReason::DeckNotOffered)?.deck;
    off_the_rooms_thread(move || Json(deck.show_whole(language))).await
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
        let report = deck::read(bytes, &file, &options, limits)
            .map_err(|error| FileRefusal::from(error.cause).with_columns(error.columns))?;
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
    let Saved { deck_id, slug } = saved.map_err(|why| {
        Refusal::from(match why {
            Unsaved::NoRoom => DeckKeepingReason::DecksAtLimit { most: terms.most },
            Unsaved::WouldReplace => {
                DeckKeepingReason::DeckWouldReplace { name: summary.name.to_string() }
            }
        })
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
        false => Err(DeckKeepingReason::DeckNotKept { id }.into()),
    }
}
