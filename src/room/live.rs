//! A room's game in memory, and its passage to and from the database.

use std::collections::VecDeque;

use serde::Serialize;

use super::faults::Fault;
use super::kits::{Fetched, Kits};
use super::receipts::Receipts;
use super::seating::{Claim, Seating};
use crate::rules::{
    Effects, Entry, Game, GameType, Input, Listing, PlayerId, Record, Results, Seat, Seats, Seed,
    Status, Table, pack,
};
use crate::store::outbox::News;
use crate::store::rooms::{Head, SavedRoom};
use crate::store::steps::{Finish, NewStep, Reseating};

/// Which room this is.
#[derive(Clone)]
pub struct RoomKey {
    pub number: i64,
    pub id: std::sync::Arc<str>,
    pub game_type: GameType,
}

/// What a room was made with, and its rematch will be.
pub struct Origin {
    pub kit_hash: String,
    pub options: String,
}

/// All of a room that a restart throws away and loads again.
pub struct Live<G: Game> {
    pub table: Table<G>,
    pub origin: Origin,
    pub code: Option<String>,
    pub seating: Seating,
    pub receipts: Receipts,
    pub epoch: i64,
    pub seq: u64,
    pub expires_at_ms: u64,
    /// When an operator last took it out of quarantine.
    pub resumed_at_ms: u64,
    /// When the game chose its present deadline.
    pub deadline_set_at_ms: u64,
    /// Read from the outbox, with its rows, and not yet given to the rules.
    pub unheard_news: VecDeque<(i64, News)>,
    has_parent: bool,
    /// As last stored.
    members: Vec<PlayerId>,
    /// As last stored, to tell when a step starts or finishes the game.
    status: Status,
    /// Likewise, to tell when somebody leaves it.
    playing: Seats,
    /// Likewise.
    deadline_ms: Option<u64>,
}

impl<G: Game> Live<G> {
    pub fn load(saved: &SavedRoom, kit: Fetched<G::Kit>, kits: &Kits) -> Result<Box<Self>, Fault> {
        if saved.format > G::FORMAT.into() {
            return Err(Fault(format!("a newer Rumpus stored it, in format {}", saved.format)));
        }
        let kit = kits.share(&saved.kit_hash, kit).map_err(Fault::while_("reading the kit"))?;
        let table = Table::<G>::load(kit, seed_of(saved)?, &saved.state)
            .map_err(Fault::while_("reading the state"))?;
        let mut seating: Seating =
            serde_json::from_str(&saved.seating).map_err(Fault::while_("reading the seats"))?;
        seating.code = saved.code.clone().or(seating.code);
        Ok(Box::new(Self {
            origin: Origin { kit_hash: saved.kit_hash.clone(), options: saved.options.clone() },
            code: saved.code.clone(),
            receipts: Receipts::new(saved.recent_commands()),
            epoch: saved.epoch,
            seq: saved.seq as u64,
            expires_at_ms: saved.expires_at_ms as u64,
            resumed_at_ms: saved.resumed_at_ms as u64,
            deadline_set_at_ms: saved.deadline_set_at_ms as u64,
            unheard_news: VecDeque::new(),
            has_parent: saved.has_parent,
            members: table.game.members(),
            deadline_ms: deadline_of(&table.game),
            status: table.game.status(),
            playing: playing(&table.game, &seating),
            seating,
            table,
        }))
    }

    /// The seats of the people who are still in the game, as of the last step.
    pub fn playing(&self) -> Seats {
        self.playing
    }

    pub fn deadline_ms(&self) -> Option<u64> {
        self.deadline_ms
    }

    /// Gives a newcomer the seat that the rules have chosen, which would show them its secrets.
    pub fn seat(&mut self, seat: Seat, claim: &Claim) -> Result<(), Fault> {
        if seat.0 >= Seats::MOST || self.seating.holders().any(|holder| holder.seat == seat) {
            return Err(Fault(format!("`join` gave seat {}, which is not free", seat.0)));
        }
        self.seating.seat(seat, claim);
        Ok(())
    }

    /// Numbers the step that the table has just made, and writes it out for the database.
    pub fn advance(
        &mut self,
        room: &RoomKey,
        entry: &Entry<&Input<G::Command>>,
        effects: &Effects<G>,
        command_key: Option<i64>,
    ) -> Result<NewStep, Fault> {
        let &Entry { at_ms, input, .. } = entry;
        self.seq += 1;
        if let Some(key) = command_key {
            self.receipts.add(self.seq, key);
        }
        self.seating.free(effects.unseated);
        let head = head_of(&self.table, &self.seating, self.seq, at_ms)?;
        let was_due = std::mem::replace(&mut self.deadline_ms, deadline_of(&self.table.game));
        if was_due != self.deadline_ms {
            self.deadline_set_at_ms = at_ms;
        }
        self.expires_at_ms = head.expires_at_ms as u64;
        let before = std::mem::replace(&mut self.status, self.table.game.status());
        let were_playing =
            std::mem::replace(&mut self.playing, playing(&self.table.game, &self.seating));
        let became = |status| before != status && self.status == status;
        let were_members = std::mem::replace(&mut self.members, self.table.game.members());
        let is_reseated = effects.seated.is_some()
            || !effects.unseated.is_empty()
            || were_members != self.members;
        let is_about_rematch = effects.rematch_offer.is_some() || matches!(input, Input::Rematch);
        // Bots can be added to a waiting room, or removed, by any step.
        let is_relisted =
            were_playing != self.playing || before != self.status || before == Status::Waiting;
        let listing = || to_json(&listing_of(&self.table, &self.seating));
        let play_row = |(number, play): &(u32, G::Play)| {
            Ok((*number, pack(play).map_err(Fault::while_("saving a play"))?))
        };
        let newcomer = effects.seated.and_then(|seat| self.seating.player_at(seat));
        Ok(NewStep {
            room: room.number,
            epoch: self.epoch,
            at_ms: at_ms as i64,
            head,
            command_key,
            entry: to_json(entry)?,
            plays: effects.plays.iter().map(play_row).collect::<Result<_, Fault>>()?,
            reseating: (is_reseated || is_about_rematch).then(|| self.reseating()).transpose()?,
            listing: is_relisted.then(listing).transpose()?,
            watchable: is_watchable(&self.table.game, &self.seating),
            starts_game: became(Status::Active),
            finish: became(Status::Finished).then(|| self.finish(room)).transpose()?,
            successor: None,
            deadline_ms: (was_due != self.deadline_ms).then_some(self.deadline_ms),
            children: Vec::new(),
            errands: Vec::new(),
            news_heard: None,
            new_kit_hash: effects.new_kit_hash.clone(),
            entrant: self.seating.competition.clone().zip(newcomer),
        })
    }

    fn reseating(&self) -> Result<Reseating, Fault> {
        let players = [self.seating.players(), self.members.clone()].concat();
        Ok(Reseating { seating: to_json(&self.seating)?, players })
    }

    fn finish(&self, room: &RoomKey) -> Result<Finish, Fault> {
        let result = Record::result_of(&self.table, &room.id).map_err(Fault::while_("saving"))?;
        let results = self.table.game.results().filter(|_| !self.seating.is_party_table);
        let placings = results.iter().flat_map(Results::placings).collect();
        let scores = || listing_of(&self.table, &self.seating).scores_of_finishers();
        let competition = self.seating.competition.clone().map(|it| (it, scores()));
        let has_parent = self.has_parent;
        Ok(Finish { game_type: room.game_type, result, placings, has_parent, competition })
    }
}

fn playing(game: &impl Game, seating: &Seating) -> Seats {
    seating.holders().map(|holder| holder.seat).filter(|&seat| game.is_playing(seat)).collect()
}

pub fn is_watchable(game: &impl Game, seating: &Seating) -> bool {
    game.is_public() && !seating.is_party_table
}

pub fn seed_of(saved: &SavedRoom) -> Result<Seed, Fault> {
    saved.seed[..].try_into().map(Seed).map_err(Fault::while_("reading the seed"))
}

pub fn deadline_of(game: &impl Game) -> Option<u64> {
    game.deadline().filter(|_| game.status() != Status::Finished)
}

pub fn listing_of<G: Game>(Table { game, kit, .. }: &Table<G>, seating: &Seating) -> Listing {
    let people = seating.holders().chain(seating.reserved()).filter_map(|it| it.person.as_ref());
    game.listing(kit).unwrap_or_else(|| Listing::of_people(people, game.results()))
}

pub fn head_of<G: Game>(
    table: &Table<G>,
    seating: &Seating,
    seq: u64,
    now_ms: u64,
) -> Result<Head, Fault> {
    let lifetime_ms = u64::try_from(table.game.lifetime().as_millis()).unwrap_or(u64::MAX);
    let expires_at_ms = now_ms.max(table.game.deadline().unwrap_or(0)).saturating_add(lifetime_ms);
    let yet_to_come = seating.reserved().map(|holder| holder.seat);
    Ok(Head {
        seq: seq as i64,
        expires_at_ms: expires_at_ms.try_into().unwrap_or(i64::MAX),
        awaited: yet_to_come.fold(table.game.awaited(), Seats::with).bits().into(),
        runs_unattended: table.game.runs_unattended()
            || (seating.is_party_table && table.game.status() != Status::Finished),
        format: G::FORMAT.into(),
        state: table.save().map_err(Fault::while_("saving the state"))?,
    })
}

pub fn to_json(value: &impl Serialize) -> Result<String, Fault> {
    serde_json::to_string(value).map_err(Fault::while_("saving"))
}
