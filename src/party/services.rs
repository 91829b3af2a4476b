//! What a party needs of the server: its tables made, closed and erased.

use futures_util::future::LocalBoxFuture;

use super::rules::{Errand, TableOrder};
use crate::cluster::{ErrandAnswer, ParentServices, Rooms, Setback};
use crate::room::{Fault, NewGame, OutageReason};
use crate::rules::{ChildRoom, Refusal};
use crate::store::errands::{Lane, StoredErrand};
use crate::store::outbox::{self, Parent};
use crate::store::pruning;

pub struct PartyServices;

/// A room of that game with those options, as the host could make it.
pub async fn plan(rooms: &Rooms, game_type: &str, order: &TableOrder) -> Result<NewGame, Refusal> {
    let factory = rooms.factory(game_type);
    let factory =
        factory.ok_or_else(|| OutageReason::GameOnOtherNodes { game_type: game_type.into() })?;
    let mut options =
        serde_json::from_str(&order.options).map_err(Fault::while_("reading the options"))?;
    factory.fit_for_party(&mut options)?;
    Ok(factory.plan_room(options, Some(order.host)).await?.game)
}

impl ParentServices<Rooms> for PartyServices {
    fn plan_child<'a>(
        &'a self,
        rooms: &'a Rooms,
        _: &'a Parent,
        child: &'a ChildRoom,
    ) -> LocalBoxFuture<'a, Result<NewGame, Refusal>> {
        Box::pin(async move {
            let order = serde_json::from_str(child.options.get())
                .map_err(Fault::while_("reading a request"))?;
            let mut table = plan(rooms, &child.game_type, &order).await?;
            table.make_party_table(child.kept.len() as u8)?;
            Ok(table)
        })
    }

    fn run_errand<'a>(
        &'a self,
        rooms: &'a Rooms,
        lane: &'a Lane,
        errand: &'a StoredErrand,
    ) -> LocalBoxFuture<'a, Result<ErrandAnswer, Setback>> {
        Box::pin(async move {
            let errand =
                serde_json::from_str(&errand.body).map_err(Fault::while_("reading an errand"));
            let is_erased = matches!(errand.map_err(Refusal::from)?, Errand::Erase);
            let (store, party) = (rooms.store(), lane.room);
            // No table is made after this, so none is missed.
            store.write(async move |db| outbox::discard(db, party).await).await?;
            for (_, number, id) in
                store.read(async |db| outbox::children_of(db, party).await).await?
            {
                rooms.close(&id).await?;
                if is_erased {
                    pruning::erase(store, number).await?;
                }
            }
            if is_erased {
                pruning::erase(store, party).await?;
            }
            Ok(None)
        })
    }
}
