//! A new room's rows.

use std::sync::Arc;

use uuid::Uuid;

use super::faults::Fault;
use super::live::{deadline_of, head_of, is_watchable, listing_of, to_json};
use super::party_tables;
use super::seating::Seating;
use crate::rules::{Game, GameType, Input, Person, Seat, Seed, Status, StepContext, Table};
use crate::store::now_ms;
use crate::store::rooms::{Head, NewRoom};

pub(super) struct Opening<G: Game> {
    pub game_type: GameType,
    pub kit: Arc<G::Kit>,
    pub options: G::Options,
}

/// An [`Opening`] of any game.
pub(super) trait SetUp {
    fn kit_json(&self) -> Result<String, Fault>;
    fn options_json(&self) -> Result<String, Fault>;
    fn count_places(&self) -> u8;
    /// Whether the rules would give each of these people that very seat.
    fn would_seat(&self, kept: &[(Seat, Person)]) -> bool;
    /// The same game for that many people. Nothing unless it would then end with none of them moving.
    fn for_party_table(&self, people: u8) -> Result<Option<Box<dyn SetUp>>, Fault>;
    /// Draws the room's id.
    fn rows(
        &self,
        kit_hash: String,
        seating: &Seating,
        seed: Seed,
    ) -> Result<(NewRoom, Head), Fault>;
}

impl<G: Game> SetUp for Opening<G> {
    fn kit_json(&self) -> Result<String, Fault> {
        to_json(&self.kit)
    }

    fn options_json(&self) -> Result<String, Fault> {
        to_json(&self.options)
    }

    fn count_places(&self) -> u8 {
        Table::<G>::count_places(self.kit.clone(), &self.options)
    }

    fn would_seat(&self, kept: &[(Seat, Person)]) -> bool {
        let mut table = Table::<G>::open(self.kit.clone(), &self.options, Seed([0; 32]));
        kept.iter().all(|(seat, person)| {
            let join = Input::Join { person: Some(person.clone()), invited_to: Some(*seat) };
            table.apply(&join, StepContext::default()).is_ok_and(|it| it.seated == Some(*seat))
        })
    }

    fn for_party_table(&self, people: u8) -> Result<Option<Box<dyn SetUp>>, Fault> {
        let (game_type, kit) = (self.game_type, self.kit.clone());
        let copy = serde_json::from_str(&self.options_json()?).map_err(Fault::while_("copying"))?;
        let options = party_tables::options_for::<G>(&kit, copy, people);
        Ok(options.map(|options| Box::new(Self { game_type, kit, options }) as _))
    }

    fn rows(
        &self,
        kit_hash: String,
        seating: &Seating,
        seed: Seed,
    ) -> Result<(NewRoom, Head), Fault> {
        let table = Table::<G>::open(self.kit.clone(), &self.options, seed);
        if table.game.status() == Status::Finished {
            return Err(Fault("`open` gave a game that is over".into()));
        }
        self.rows_at(&table, 0, kit_hash, seating)
    }
}

impl<G: Game> Opening<G> {
    /// Once its table has made `seq` steps.
    pub fn rows_at(
        &self,
        table: &Table<G>,
        seq: u64,
        kit_hash: String,
        seating: &Seating,
    ) -> Result<(NewRoom, Head), Fault> {
        let (status, now) = (table.game.status(), now_ms());
        let room = NewRoom {
            id: Uuid::new_v4().to_string(),
            game_type: self.game_type,
            rules_version: G::RULES_VERSION as i32,
            kit_hash,
            options: self.options_json()?,
            seed: table.dice.seed().0.into(),
            seating: to_json(seating)?,
            listing: to_json(&listing_of(table, seating))?,
            watchable: is_watchable(&table.game, seating),
            has_code: (G::IS_JOINED_BY_MEMBERS || !G::IS_UNLISTED)
                && !seating.is_party_table
                && status != Status::Finished,
            wanted_code: seating.code.clone(),
            deadline_ms: deadline_of(&table.game),
            players: [seating.players(), table.game.members()].concat(),
            status: status.name(),
            created_at_ms: now as i64,
            started_at_ms: (status != Status::Waiting).then_some(now as i64),
        };
        Ok((room, head_of(table, seating, seq, now)?))
    }
}
