//! A room that is ready to be stored, whatever its game.

use std::sync::Arc;

use super::faults::Fault;
use super::opening::{Opening, SetUp};
use super::seating::Seating;
use crate::rules::{Code, Game, GameType, PlayerId, Refusal, Seat, Seed};
use crate::store::competitions::Competition;
use crate::store::{Connection, Store, Token, kits, outbox, rooms};
use crate::tasks;

pub struct NewGame {
    /// Whose own upload is in the kit, which is then private.
    pub kit_owner: Option<PlayerId>,
    /// The seats that are claimed by invite.
    pub invited: Vec<Seat>,
    /// False if the kit is stored once for everyone, so that its maker needs no quota for it.
    pub needs_quota: bool,
    /// What it will store with nobody's help, to be charged to its maker at once.
    pub unattended_bytes: usize,
    /// Stands for the set-up in a random match, if part of that was drawn by chance.
    pub asked_for: Option<String>,
    /// Drawn afresh, unless the room is to roll the dice of another.
    pub seed: Seed,
    pub competition: Option<Competition>,
    game_type: GameType,
    purpose: Purpose,
    is_party_table: bool,
    set_up: Box<dyn SetUp>,
}

enum Purpose {
    Private,
    Match { pool: String, places: u8 },
    Child { request: outbox::Request, places: u8 },
}

pub struct Created {
    pub id: String,
    /// None for a random match, and for a child that had been made already.
    pub code: Option<String>,
    /// One for each of the invited seats.
    pub invites: Vec<Token>,
}

pub struct Stored {
    pub created: Created,
    /// It plays by itself, once it is woken.
    pub runs_unattended: bool,
    /// About how much the database grew by. A kit counts only for the room that first stores it.
    pub bytes: usize,
}

impl NewGame {
    pub fn new<G: Game>(game_type: GameType, kit: Arc<G::Kit>, options: G::Options) -> Self {
        Self {
            kit_owner: None,
            invited: Vec::new(),
            needs_quota: true,
            unattended_bytes: 0,
            asked_for: None,
            seed: Seed(rand::random()),
            competition: None,
            game_type,
            purpose: Purpose::Private,
            is_party_table: false,
            set_up: Box::new(Opening::<G> { game_type, kit, options }),
        }
    }

    /// Makes it a random match between those who give this game and this `name`.
    pub fn match_by(&mut self, name: &str) -> Result<(), Refusal> {
        let places = self.count_places()?;
        if places < 2 {
            let why = "A random match needs options that seat two people or more.";
            return Err(Code::InvalidRequest.because(why));
        }
        self.purpose = Purpose::Match { pool: format!("{}/{name}", self.game_type), places };
        Ok(())
    }

    /// Makes it a random match between those who ask for the same set-up, unless it is one already.
    pub fn match_by_set_up(&mut self) -> Result<(), Refusal> {
        if self.kit_owner.is_some() {
            let why = "What a player has uploaded cannot be used in a random match.";
            return Err(Code::InvalidRequest.because(why));
        }
        if self.match_pool().is_some() {
            return Ok(());
        }
        let json = match self.asked_for.take() {
            Some(asked_for) => asked_for,
            None => Fault::guard(|| Ok(self.set_up.options_json()? + &self.set_up.kit_json()?))?,
        };
        self.match_by(&kits::hash(&json, None))
    }

    /// A random match's pool, and how many people it seats.
    pub fn match_pool(&self) -> Option<(String, u8)> {
        match &self.purpose {
            Purpose::Match { pool, places } => Some((pool.clone(), *places)),
            _ => None,
        }
    }

    /// Makes it the answer to a parent's request.
    pub fn make_child(&mut self, request: outbox::Request) -> Result<(), Refusal> {
        let (kept, places) = (&request.room.kept, self.count_places()?);
        if !Fault::guard(|| Ok(self.set_up.would_seat(kept)))? {
            let why =
                format!("The seats to keep are not among the {places} that it has for people.");
            return Err(Code::InvalidRequest.because(why));
        }
        self.purpose = Purpose::Child { request, places };
        Ok(())
    }

    /// Whether it could be a party's table for that many people.
    pub fn would_seat_a_party_of(&self, people: u8) -> Result<bool, Fault> {
        Ok(self.invited.is_empty()
            && Fault::guard(|| self.set_up.for_party_table(people))?.is_some())
    }

    pub fn make_party_table(&mut self, people: u8) -> Result<(), Refusal> {
        let set_up = Fault::guard(|| self.set_up.for_party_table(people))?;
        self.set_up = set_up
            .ok_or(Code::InvalidRequest.because(format!("It cannot seat {people} people.")))?;
        self.is_party_table = true;
        Ok(())
    }

    /// How many people it seats.
    fn count_places(&self) -> Result<u8, Refusal> {
        match self.invited.len() {
            0 => Ok(Fault::guard(|| Ok(self.set_up.count_places()))?),
            invites => Ok(invites as u8),
        }
    }

    /// Stores only its kit, for a room that changes to it. Gives its hash, and the bytes that it added.
    pub async fn store_kit(self, store: &Store) -> Result<(String, usize), Refusal> {
        let json = Fault::guard(|| self.set_up.kit_json())?;
        let hash = kits::hash(&json, self.kit_owner);
        let no_more = async |_: &mut Connection| Ok(());
        let ((), bytes) =
            write_with_kit(store, hash.clone(), json, self.kit_owner, no_more).await?;
        Ok((hash, bytes))
    }

    /// Stores the room, asleep.
    pub async fn store(self, store: &Store) -> Result<Stored, Refusal> {
        let (mut invites, mut request) = (Vec::new(), None);
        let seating = match &self.purpose {
            Purpose::Private => {
                let mut seating = Seating::default();
                seating.competition = self.competition.clone();
                invites.extend(self.invited.iter().map(|&seat| seating.invite(seat)));
                seating
            }
            Purpose::Match { pool, places } => {
                Seating::for_match(pool.clone(), *places, self.invited.clone())
            }
            Purpose::Child { request: asked, places } => {
                request = Some(asked.clone());
                let mut seating =
                    Seating::for_child(&asked.room.kept, *places, self.invited.clone());
                seating.is_party_table = self.is_party_table;
                seating
            }
        };
        let kit_json = Fault::guard(|| self.set_up.kit_json())?;
        let kit_hash = kits::hash(&kit_json, self.kit_owner);
        let (room, head) = Fault::guard(|| self.set_up.rows(kit_hash, &seating, self.seed))?;

        let (id, runs_unattended, room_bytes) =
            (room.id.clone(), head.runs_unattended, room.bytes(&head));
        let (kit_hash, rows, owner) =
            (room.kit_hash.clone(), Arc::new((room, head)), self.kit_owner);
        let (code, kit_bytes) = match request {
            Some(request) => {
                let create = async move |db: &mut Connection| {
                    rooms::create_child(db, &rows.0, &rows.1, &request).await
                };
                write_with_kit(store, kit_hash, kit_json, owner, create).await?
            }
            None => match store.open_room(rows.clone()).await? {
                Some(code) => (Some(code), 0),
                None => {
                    let create = async move |db: &mut Connection| {
                        rooms::create(db, &rows.0, &rows.1).await.map(Some)
                    };
                    write_with_new_kit(store, kit_json, owner, create).await?
                }
            },
        };
        let runs_unattended = runs_unattended && code.is_some();
        let code = code.filter(|_| self.match_pool().is_none());
        let bytes = room_bytes + kit_bytes + self.unattended_bytes;
        Ok(Stored { created: Created { id, code, invites }, runs_unattended, bytes })
    }
}

/// Makes a write that needs a kit, and gives the bytes that the kit added too. Most kits are stored
/// already, so one is compressed only once it is found to be missing.
pub(super) async fn write_with_kit<T: Send + 'static>(
    store: &Store,
    kit_hash: String,
    kit_json: String,
    kit_owner: Option<PlayerId>,
    queries: impl AsyncFnOnce(&mut Connection) -> diesel::QueryResult<T> + Clone + Send + 'static,
) -> Result<(T, usize), Refusal> {
    let if_stored = queries.clone();
    let first_try = store.write(async move |db| match kits::hold(db, &kit_hash).await? {
        true => if_stored(db).await.map(Some),
        false => Ok(None),
    });
    match first_try.await? {
        Some(written) => Ok((written, 0)),
        None => write_with_new_kit(store, kit_json, kit_owner, queries).await,
    }
}

async fn write_with_new_kit<T: Send + 'static>(
    store: &Store,
    kit_json: String,
    kit_owner: Option<PlayerId>,
    queries: impl AsyncFnOnce(&mut Connection) -> diesel::QueryResult<T> + Send + 'static,
) -> Result<(T, usize), Refusal> {
    let kit = tasks::spawn_blocking(move || kits::NewKit::compress(&kit_json, kit_owner));
    let kit = kit.await.map_err(Fault::while_("compressing the kit"))?;
    let stored = store.write(async move |db| {
        let kit_bytes = kits::keep(db, &kit).await?;
        Ok((queries(db).await?, kit_bytes))
    });
    Ok(stored.await?)
}
