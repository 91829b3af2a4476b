//! From what somebody asks for to a card room.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::decks::bundled::bundled;
use super::decks::offered::{self, Offered};
use super::rules::{DeckId, Mode, Options, Strategic, Variant};
use super::settings::CardClocks;
use crate::room::{Created, JsonObject, NewGame, Plan, RoomFactory};
use crate::rules::{BotLevel, Code, Game, PlayerId, Refusal, SHORTEST_RATED_CLOCK, reasons};
use crate::store::Store;

const LONGEST_CLOCK_SECONDS: f64 = 3600.0;

reasons! {
    pub enum CardRoomReason {
        DeckGone { name: String } => InvalidRequest, "deck_id: there is no deck {name:?}. GET /decks lists them.";
        OwnDeckInPublic => InvalidRequest, "deck_id: your own deck cannot be used in a random match or a listed room.";
    }
}

#[derive(Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct CreateCardRoom {
    mode: Mode,
    max_players: Option<i64>,
    deck_id: Option<DeckName>,
    bot_level: Option<BotLevel>,
    event_time_seconds: Option<f64>,
    select_time_seconds: Option<f64>,
    /// True puts it in the public list of games. False also makes it unrated, unless `rated` is given.
    listed: Option<bool>,
    /// Whether it counts for the leaderboard.
    rated: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged, expecting = "expected a deck's number or slug")]
enum DeckName {
    Number(i64),
    Slug(String),
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CardRoom {
    room_id: String,
    /// Null for a random match.
    code: Option<String>,
    mode: Mode,
    max_players: u8,
    deck_id: DeckId,
}

pub struct CardRoomFactory {
    pub variant: Variant,
    pub clocks: CardClocks,
    pub store: Store,
}

impl RoomFactory for CardRoomFactory {
    type Options = CreateCardRoom;
    type Answer = CardRoom;

    fn fit_for_match(&self, options: &mut JsonObject) -> Result<(), Refusal> {
        match *options.entry("mode").or_insert("random".into()) == "random" {
            true => Ok(()),
            false => Err(invalid("mode must be random in a match, or left out.".into())),
        }
    }

    fn fit_for_party(&self, options: &mut JsonObject) -> Result<(), Refusal> {
        let fixed =
            [("mode", Value::from("private")), ("listed", false.into()), ("rated", false.into())];
        for (field, value) in fixed {
            if *options.entry(field).or_insert(value.clone()) != value {
                return Err(invalid(format!("{field} must be {value} at a party, or left out.")));
            }
        }
        Ok(())
    }

    async fn plan(
        &self,
        asked: CreateCardRoom,
        maker: Option<PlayerId>,
    ) -> Result<Plan<CardRoom>, Refusal> {
        let mut options = asked.options(self.variant, &self.clocks)?;
        let Offered { deck, is_own } = asked.deck(&self.store, maker).await?;
        options.rated &= !is_own;
        Strategic::check_set_up(&deck, &options)?;
        let (Options { mode, max_players, .. }, deck_id) = (options, deck.deck_id);

        let mut game = NewGame::new::<Strategic>(self.variant.game_type(), deck, options);
        game.kit_owner = maker.filter(|_| is_own);
        game.needs_quota = is_own;
        if mode == Mode::Random {
            game.match_by(&deck_id.0.to_string())?;
        }
        let answer = move |Created { id: room_id, code, .. }| CardRoom {
            room_id,
            code,
            mode,
            max_players,
            deck_id,
        };
        Ok(Plan { game, answer: Box::new(answer) })
    }
}

impl CreateCardRoom {
    async fn deck(&self, store: &Store, maker: Option<PlayerId>) -> Result<Offered, Refusal> {
        let name = match &self.deck_id {
            None => return Ok(Offered { deck: bundled()[0].clone(), is_own: false }),
            Some(DeckName::Number(number)) => &number.to_string(),
            Some(DeckName::Slug(slug)) => slug,
        };
        let may_be_own = self.mode != Mode::Random && self.listed != Some(true);
        match offered::find(store, name, maker, may_be_own).await? {
            None => Err(CardRoomReason::DeckGone { name: name.clone() }.into()),
            // Nobody has vetted its words, and its maker knows every value.
            Some(Offered { is_own: true, .. }) if !may_be_own => {
                Err(CardRoomReason::OwnDeckInPublic.into())
            }
            Some(offered) => Ok(offered),
        }
    }

    fn options(&self, variant: Variant, server: &CardClocks) -> Result<Options, Refusal> {
        let max_players = match (self.mode, self.max_players) {
            (Mode::Private, Some(count @ 2..=4)) => count as u8,
            (Mode::Private, Some(_)) => {
                return Err(invalid("max_players must be 2, 3 or 4.".into()));
            }
            _ => 2,
        };
        if self.mode == Mode::Random && self.listed == Some(false) {
            return Err(invalid("listed cannot be false in a random match.".into()));
        }
        if self.mode == Mode::Random && self.rated == Some(false) {
            return Err(invalid("rated cannot be false in a random match.".into()));
        }
        let is_short = |seconds| seconds < SHORTEST_RATED_CLOCK.as_secs_f64();
        let is_rushed = self.mode == Mode::Private
            && [self.event_time_seconds, self.select_time_seconds]
                .into_iter()
                .flatten()
                .any(is_short);
        let millis = |field, seconds, default: Duration| {
            let length = self.clock(field, seconds)?.unwrap_or(default);
            Ok::<_, Refusal>(length.as_millis().clamp(1, u32::MAX.into()) as u32)
        };
        let bot = match self.mode {
            Mode::Tutorial => Some(BotLevel::Easy),
            Mode::Solo => Some(self.bot_level.unwrap_or_default()),
            Mode::Random | Mode::Private => None,
        };
        Ok(Options {
            variant,
            mode: self.mode,
            max_players,
            bots: [bot, None, None],
            event_time_ms: millis(
                "event_time_seconds",
                self.event_time_seconds,
                server.event_time,
            )?,
            select_time_ms: millis(
                "select_time_seconds",
                self.select_time_seconds,
                server.select_time,
            )?,
            rated: self.rated.or(self.listed).unwrap_or(true) && !is_rushed,
            public: self.mode != Mode::Tutorial && self.listed.unwrap_or(self.mode == Mode::Random),
        })
    }

    fn clock(&self, field: &str, seconds: Option<f64>) -> Result<Option<Duration>, Refusal> {
        match (seconds, self.mode) {
            (None, _) => Ok(None),
            (_, Mode::Tutorial | Mode::Random) => {
                Err(invalid(format!("{field} can be set only in a private or solo room.")))
            }
            (Some(seconds), _) if seconds > 0.0 && seconds <= LONGEST_CLOCK_SECONDS => {
                Ok(Some(Duration::from_secs_f64(seconds)))
            }
            _ => Err(invalid(format!(
                "{field} must be above 0 and at most {LONGEST_CLOCK_SECONDS}."
            ))),
        }
    }
}

fn invalid(why: String) -> Refusal {
    Code::InvalidRequest.because(why)
}
