//! Reading a stored game's score book. The game stays asleep.

use std::sync::Arc;

use crate::games::baseball::rules::Baseball;
use crate::games::baseball::rules::scorebook::Scorebook;
use crate::games::baseball::rules::wire::Play;
use crate::store::{Store, StoreError, history};

pub async fn read<T>(
    store: &Store,
    room: i64,
    write_up: impl FnOnce(&Scorebook) -> T,
) -> Result<T, StoreError> {
    // The state comes first, so that no play that it reflects can be missing.
    let stored = store.read(async |db| {
        let table = history::table::<Baseball>(db, room).await?;
        Ok((table, history::plays::<Play>(db, room).await?))
    });
    let ((table, options), plays) = stored.await?;
    Ok(write_up(&table.game.scorebook(&table.kit, &options, plays.into_iter().map(Arc::new))))
}
