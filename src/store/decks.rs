//! Imported decks: the operator's, which have no owner and are public, and players' own.

use diesel::dsl;
use diesel::prelude::*;
use diesel::result::Error;
use diesel_async::RunQueryDsl;

use super::{Connection, players};
use crate::games::PlayerId;
use crate::games::strategic::{Deck, DeckId};

const FORMAT: i32 = 1;

diesel::table! {
    decks (id) {
        id -> BigInt,
        owner_id -> Nullable<BigInt>,
        slug -> Text,
        format -> Integer,
        cover -> Text,
        card_count -> Integer,
        cards -> Text,
    }
}

/// Encoded beforehand, so that a large deck does not hold up the writer.
#[derive(Insertable, AsChangeset)]
#[diesel(table_name = decks, treat_none_as_default_value = false)]
pub struct NewDeck {
    owner_id: Option<i64>,
    slug: String,
    format: i32,
    cover: String,
    card_count: i32,
    cards: String,
}

impl NewDeck {
    /// About what it takes up once stored.
    pub fn bytes(&self) -> usize {
        self.cards.len()
    }

    pub fn new(mut deck: Deck, owner: Option<PlayerId>) -> Self {
        let cards = std::mem::take(&mut deck.cards);
        Self {
            owner_id: owner.map(|owner| owner.0),
            format: FORMAT,
            cover: serde_json::to_string(&deck).expect("a deck is plain data"),
            card_count: cards.len() as i32,
            cards: serde_json::to_string(&cards).expect("cards are plain data"),
            slug: deck.slug,
        }
    }
}

/// A deck without its cards.
pub struct Cover {
    pub deck: Deck,
    pub card_count: u32,
    pub is_own: bool,
}

#[dsl::auto_type(no_type_alias)]
fn visible_to(viewer: Option<PlayerId>) -> _ {
    let viewer: Option<i64> = viewer.map(|viewer| viewer.0);
    decks::owner_id.is_null().or(decks::owner_id.eq(viewer))
}

/// Replaces its owner's deck of that slug, and takes its id. None if the deck is new, and its
/// owner already has `most`.
pub async fn save(
    connection: &mut Connection,
    new: &NewDeck,
    most: usize,
) -> QueryResult<Option<DeckId>> {
    players::lock_uploads(connection, new.owner_id.map(PlayerId)).await?;
    let mut kept: Vec<(i64, Option<i64>, String)> = decks::table
        .filter(visible_to(new.owner_id.map(PlayerId)))
        .select((decks::id, decks::owner_id, decks::slug))
        .load(connection)
        .await?;
    kept.retain(|(_, owner, _)| *owner == new.owner_id);
    let id = match kept.iter().find(|(.., slug)| *slug == new.slug) {
        Some(&(id, ..)) => {
            diesel::update(decks::table.find(id)).set(new).execute(connection).await?;
            id
        }
        None if kept.len() >= most => return Ok(None),
        None => {
            let insert = diesel::insert_into(decks::table).values(new);
            insert.returning(decks::id).get_result(connection).await?
        }
    };
    Ok(Some(DeckId(id as u32)))
}

/// The public decks and the viewer's own, oldest first.
pub async fn list(
    connection: &mut Connection,
    viewer: Option<PlayerId>,
) -> QueryResult<Vec<Cover>> {
    let rows: Vec<(i64, bool, i32, String, i32)> = decks::table
        .filter(visible_to(viewer))
        .order(decks::id)
        .select((
            decks::id,
            decks::owner_id.is_not_null(),
            decks::format,
            decks::cover,
            decks::card_count,
        ))
        .load(connection)
        .await?;
    let covers = rows.into_iter().map(|(id, is_own, format, cover, card_count)| {
        let deck = Deck { deck_id: DeckId(id as u32), ..decode(format, &cover)? };
        Ok(Cover { deck, card_count: card_count as u32, is_own })
    });
    covers.collect()
}

pub async fn load(connection: &mut Connection, id: DeckId) -> QueryResult<Option<Deck>> {
    let query =
        decks::table.find(i64::from(id.0)).select((decks::format, decks::cover, decks::cards));
    let row: Option<(i32, String, String)> = query.first(connection).await.optional()?;
    let Some((format, cover, cards)) = row else { return Ok(None) };
    Ok(Some(Deck { deck_id: id, cards: decode(format, &cards)?, ..decode(format, &cover)? }))
}

/// Whether he had such a deck.
pub async fn delete(connection: &mut Connection, id: i64, owner: PlayerId) -> QueryResult<bool> {
    players::lock(connection, owner).await?;
    let his = decks::table.find(id).filter(decks::owner_id.eq(owner.0));
    Ok(diesel::delete(his).execute(connection).await? > 0)
}

fn decode<T: serde::de::DeserializeOwned>(format: i32, json: &str) -> QueryResult<T> {
    if format != FORMAT {
        let cause = format!("a deck is in format {format}, and this Rumpus reads {FORMAT}");
        return Err(Error::DeserializationError(cause.into()));
    }
    serde_json::from_str(json).map_err(|cause| Error::DeserializationError(cause.into()))
}
