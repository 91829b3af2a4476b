//! A game between bots that is played to its end in one go, with no actor, and then stored as any
//! finished room. Nobody can have seen a step of it before that.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::faults::Fault;
use super::live::to_json;
use super::new_game::write_with_kit;
use super::opening::{Opening, SetUp};
use super::seating::Seating;
use crate::rules::{
    Entry, Game, Input, Record, Refusal, Seats, Seed, Status, StepContext, Table, pack,
};
use crate::store::archives::{self, Archive, PlayedRoom};
use crate::store::{Connection, Store, kits, now_ms};

pub struct PlayedOut {
    rows: PlayedRoom,
    kit_json: String,
}

/// The table as the game left it, and its plays.
type Ending<G> = (Table<G>, Vec<<G as Game>::Play>);

impl PlayedOut {
    /// This takes a while.
    pub fn play<G: Game>(
        kit: Arc<G::Kit>,
        options: G::Options,
    ) -> Result<(Self, Ending<G>), Fault> {
        let mut table = Table::<G>::open(kit.clone(), &options, Seed(rand::random()));
        let (mut steps, mut plays, at_ms) = (Vec::new(), BTreeMap::new(), now_ms());
        while table.game.status() != Status::Finished {
            let input = table.game.bot_turn(&kit).map_or(Input::Timeout, |turn| Input::Command {
                seat: turn.seat,
                command: G::think(&kit, &turn.view, rand::random()),
            });
            let context = StepContext { now_ms: at_ms, ..StepContext::default() };
            let effects = table.apply(&input, context).map_err(Fault::while_("a bot's move"))?;
            steps.push(to_json(&Entry {
                at_ms,
                absent: Seats::default(),
                input,
                rolls: effects.rolls,
            })?);
            plays.extend(effects.plays);
        }
        let opening = Opening::<G> { game_type: G::NAME, kit, options };
        let kit_json = opening.kit_json()?;
        let (room, head) = opening.rows_at(
            &table,
            steps.len() as u64,
            kits::hash(&kit_json, None),
            &Seating::default(),
        )?;
        let result = Record::result_of(&table, &room.id).map_err(Fault::while_("saving"))?;
        let packed = plays.values().map(pack).collect::<Result<_, _>>();
        let archive = Archive::compress(&steps, packed.map_err(Fault::while_("saving a play"))?);
        let rows = PlayedRoom { room, head, result, archive };
        Ok((Self { rows, kit_json }, (table, plays.into_values().collect())))
    }

    /// Gives its id. Nothing if the parent has a child of that key already.
    pub async fn store(
        self,
        store: &Store,
        parent: i64,
        key: String,
    ) -> Result<Option<String>, Refusal> {
        let rows = Arc::new(self.rows);
        let (id, kit_hash) = (rows.room.id.clone(), rows.room.kit_hash.clone());
        let create =
            async move |db: &mut Connection| archives::create(db, &rows, parent, &key).await;
        let (is_new, _) = write_with_kit(store, kit_hash, self.kit_json, None, create).await?;
        Ok(is_new.then_some(id))
    }
}
