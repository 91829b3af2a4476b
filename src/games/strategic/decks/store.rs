//! Imported decks: the operator's, which have no owner and are public, and players' own.

use std::iter;

use diesel::dsl;
use diesel::prelude::*;

use crate::games::strategic::decks::import::KnownBy;
use crate::games::strategic::rules::{Deck, DeckId};
use crate::rules::PlayerId;
use crate::store::keeping::{Terms, Unsaved};
use crate::store::running::RunQueryDsl;
use crate::store::{Connection, columns, players};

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

pub struct NewDeck {
    owner: Option<PlayerId>,
    known_by: KnownBy,
    /// The deck without its cards.
    cover: Deck,
    card_count: i32,
    /// Encoded beforehand, so that a large deck does not hold up the writer.
    cards: String,
}

impl NewDeck {
    /// About what it takes up once stored.
    pub fn bytes(&self) -> usize {
        self.cards.len()
    }

    pub fn new(mut deck: Deck, owner: Option<PlayerId>, known_by: KnownBy) -> Self {
        let cards = std::mem::take(&mut deck.cards);
        Self {
            owner,
            known_by,
            cover: deck,
            card_count: cards.len() as i32,
            cards: serde_json::to_string(&cards).expect("cards are plain data"),
        }
    }

    fn replaces(&self, kept: &Deck) -> bool {
        match self.known_by {
            KnownBy::Slug => kept.slug == self.cover.slug,
            // One that was given a slug of its own is known by that.
            KnownBy::Name => {
                kept.name.en == self.cover.name.en && kept.slug.starts_with(&self.cover.slug)
            }
        }
    }

    /// Its own slug, or else that with a number after it.
    fn slug_apart_from(&self, kept: &[Deck]) -> String {
        let own = &self.cover.slug;
        let mut slugs = iter::once(own.clone()).chain((2_u32..).map(|n| format!("{own}-{n}")));
        slugs
            .find(|slug| kept.iter().all(|deck| deck.slug != *slug))
            .expect("the numbers do not run out")
    }
}

pub struct Saved {
    pub deck_id: DeckId,
    pub slug: String,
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

/// A deck that replaces one of its owner's takes that one's id and slug.
pub async fn save(
    connection: &mut Connection,
    new: &NewDeck,
    terms: Terms,
) -> QueryResult<Result<Saved, Unsaved>> {
    players::lock_uploads(connection, new.owner).await?;
    let covers = list(connection, new.owner).await?.into_iter();
    let kept = covers.filter(|cover| cover.is_own == new.owner.is_some());
    let kept = Vec::from_iter(kept.map(|cover| cover.deck));
    let replaced = kept.iter().find(|deck| new.replaces(deck));
    if let Err(why) = terms.check(kept.len(), replaced.is_some()) {
        return Ok(Err(why));
    }
    let slug = replaced.map_or_else(|| new.slug_apart_from(&kept), |deck| deck.slug.clone());
    let cover = Deck { slug: slug.clone(), ..new.cover.clone() };
    let row = (
        decks::owner_id.eq(new.owner.map(|owner| owner.0)),
        decks::slug.eq(&slug),
        decks::format.eq(FORMAT),
        decks::cover.eq(serde_json::to_string(&cover).expect("a deck is plain data")),
        decks::card_count.eq(new.card_count),
        decks::cards.eq(&new.cards),
    );
    let deck_id = match replaced {
        Some(&Deck { deck_id, .. }) => {
            diesel::update(decks::table.find(i64::from(deck_id.0)))
                .set(row)
                .execute(connection)
                .await?;
            deck_id
        }
        None => {
            let insert = diesel::insert_into(decks::table).values(row);
            DeckId(insert.returning(decks::id).get_result::<i64>(connection).await? as u32)
        }
    };
    Ok(Ok(Saved { deck_id, slug }))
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
        return Err(columns::unreadable(cause));
    }
    columns::parse(json)
}
