//! Finding a deck by the name that a request gives.

use std::sync::Arc;

use super::bundled::bundled;
use super::store as decks;
use crate::games::strategic::rules::Deck;
use crate::rules::{PlayerId, Refusal};
use crate::store::Store;

pub struct Offered {
    pub deck: Arc<Deck>,
    pub is_own: bool,
}

/// By its number or its slug. Where a slug is both public and the viewer's own, `prefers_own` says
/// which is meant. A stored deck keeps a slug that a bundled one has taken since.
pub async fn find(
    store: &Store,
    name: &str,
    viewer: Option<PlayerId>,
    prefers_own: bool,
) -> Result<Option<Offered>, Refusal> {
    let is_named = |deck: &Deck| deck.slug == name || deck.deck_id.0.to_string() == name;
    let bundled = bundled().iter().find(|deck| is_named(deck));
    let bundled = bundled.map(|deck| Offered { deck: deck.clone(), is_own: false });
    if bundled.as_ref().is_some_and(|it| it.deck.slug != name) {
        return Ok(bundled);
    }
    let stored = store.read(async |db| {
        let covers =
            decks::list(db, viewer).await?.into_iter().filter(|cover| is_named(&cover.deck));
        let Some(cover) = covers.max_by_key(|cover| cover.is_own == prefers_own) else {
            return Ok(None);
        };
        let deck = decks::load(db, cover.deck.deck_id).await?;
        Ok(deck.map(|deck| Offered { deck: Arc::new(deck), is_own: cover.is_own }))
    });
    let is_meant = |stored: &Offered| prefers_own || !stored.is_own || bundled.is_none();
    Ok(stored.await?.filter(is_meant).or(bundled))
}
