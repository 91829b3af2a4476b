//! Games of games: asking for another room, and hearing what becomes of it.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::listing::Entrant;
use super::refusal::Refusal;
use super::seat::{Person, Seat, Seats};
use super::text::has_hidden_characters;

const LONGEST_KEY: usize = 128;

/// A room that one game asks for.
///
/// ```
/// use rumpus::{ChildRoom, Person, PlayerId, Seat};
///
/// let ann = Person { player_id: PlayerId(1), pseudo: "Ann".into() };
/// let options = serde_json::json!({"players": 2});
/// let semi_final = ChildRoom::new("semi-final 1", "LIARS_DICE", &options).keep(Seat(0), ann);
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChildRoom {
    pub(crate) key: String,
    pub(crate) game_type: String,
    pub(crate) options: Box<RawValue>,
    pub(crate) kept: Vec<(Seat, Person)>,
}

impl ChildRoom {
    /// `key` is the parent's own name for the room: asking again under it makes no second one.
    /// `options` are those of `POST /rooms`.
    ///
    /// # Panics
    /// If the key is over 128 bytes or has a control character, or the options cannot be JSON.
    pub fn new(key: impl Into<String>, game_type: &str, options: &impl Serialize) -> Self {
        let key = key.into();
        assert!(
            key.len() <= LONGEST_KEY && !has_hidden_characters(&key),
            "a room's key is at most {LONGEST_KEY} bytes, with no control character"
        );
        let options = to_raw_value(options).expect("a room's options are JSON");
        Self { key, game_type: game_type.into(), options, kept: Vec::new() }
    }

    /// Keeps a seat for one player, who finds the room in their list of games.
    ///
    /// # Panics
    /// If there is no such seat, or if the seat or the player is kept already.
    #[must_use]
    pub fn keep(mut self, seat: Seat, person: Person) -> Self {
        assert!(seat.0 < Seats::MOST, "a table has at most {} seats", Seats::MOST);
        let is_other =
            |kept: &(Seat, Person)| kept.0 != seat && kept.1.player_id != person.player_id;
        assert!(self.kept.iter().all(is_other), "a seat and a player are each kept once");
        self.kept.push((seat, person));
        self
    }
}

/// What has become of a [`ChildRoom`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChildNews {
    /// It has been made, and its players can be sent there.
    Opened {
        /// The parent's name for it.
        key: String,
        /// Its id.
        room_id: String,
    },
    /// It cannot be made. Its key is free again.
    Refused {
        /// The parent's name for it.
        key: String,
        /// Why, such as options that its game refuses, or a game that no node hosts.
        refusal: Refusal,
    },
    /// It is over, by any ending. Nobody has a rank if nobody won.
    Ended {
        /// The parent's name for it.
        key: String,
        /// Its id.
        room_id: String,
        /// Those of its last [`Listing`](crate::Listing).
        entrants: Vec<Entrant>,
    },
}
