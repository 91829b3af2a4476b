//! From what somebody asks for to a card room.

use std::sync::Arc;
use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::decks::bundled::bundled;
use super::decks::offered::{self, Offered};
use super::rules::{Deck, DeckId, Mode, Options, Strategic, TableChange, Variant};
use super::settings::CardClocks;
use super::{challenges, daily};
use crate::room::{Created, JsonObject, NewGame, Plan, RoomFactory};
use crate::rules::{BotLevel, Code, Game, PlayerId, Refusal, SHORTEST_RATED_CLOCK, reasons};
use crate::store::Store;

const LONGEST_CLOCK_SECONDS: f64 = 3600.0;

reasons! {
    pub enum CardRoomReason {
        DeckGone { name: String } => InvalidRequest, "deck_id: there is no deck {name:?}. GET /decks lists them.";
        DailyDealt { room_id: String } => WrongPhase, "You have had today's deal, in the room {room_id}.";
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
    /// False lets nobody watch, though they have its link.
    spectators: Option<bool>,
    /// With the mode `solo`, deals that challenge's game again.
    challenge_id: Option<String>,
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
        let Dealing { game, options, deck_id } = match (asked.mode, &asked.challenge_id) {
            (Mode::Solo, Some(id)) => self.challenge(&asked, id).await?,
            (_, Some(_)) => return Err(invalid("challenge_id needs the mode solo.".into())),
            (Mode::Daily, None) => self.daily(&asked, maker).await?,
            (_, None) => self.as_asked(&asked, maker).await?,
        };
        let Options { mode, max_players, .. } = options;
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

struct Dealing {
    game: NewGame,
    options: Options,
    deck_id: DeckId,
}

impl Dealing {
    fn new(deck: Arc<Deck>, owner: Option<PlayerId>, options: Options) -> Result<Self, Refusal> {
        Strategic::check_set_up(&deck, &options)?;
        let deck_id = deck.deck_id;
        let mut game = NewGame::new::<Strategic>(options.variant.game_type(), deck, options);
        (game.kit_owner, game.needs_quota) = (owner, owner.is_some());
        Ok(Self { game, options, deck_id })
    }
}

impl CardRoomFactory {
    /// For a waiting room. Gives the bytes that its deck added to the database too.
    pub async fn change(
        &self,
        asked: &CreateCardRoom,
        by: PlayerId,
    ) -> Result<(TableChange, usize), Refusal> {
        if asked.mode != Mode::Private || asked.challenge_id.is_some() {
            return Err(invalid("mode must be private, with no challenge_id.".into()));
        }
        let Dealing { game, options, .. } = self.as_asked(asked, Some(by)).await?;
        let (kit_hash, bytes) = game.store_kit(&self.store).await?;
        let Options { max_players, event_time_ms, select_time_ms, rated, public, .. } = options;
        let change = TableChange {
            by,
            kit_hash,
            max_players,
            event_time_ms,
            select_time_ms,
            rated,
            public,
            bars_spectators: options.bars_spectators,
        };
        Ok((change, bytes))
    }

    async fn as_asked(
        &self,
        asked: &CreateCardRoom,
        maker: Option<PlayerId>,
    ) -> Result<Dealing, Refusal> {
        let mut options = asked.options(self.variant, &self.clocks)?;
        let Offered { deck, is_own } = asked.deck(&self.store, maker).await?;
        options.rated &= !is_own;
        let mut dealing = Dealing::new(deck, maker.filter(|_| is_own), options)?;
        if options.mode == Mode::Random {
            dealing.game.match_by(&dealing.deck_id.0.to_string())?;
        }
        Ok(dealing)
    }

    async fn daily(
        &self,
        asked: &CreateCardRoom,
        maker: Option<PlayerId>,
    ) -> Result<Dealing, Refusal> {
        asked.check_nothing_is_chosen("the daily deal")?;
        let day = daily::today();
        let competition = daily::competition(self.variant, day);
        if let Some(player) = maker
            && let Some(entry) =
                self.store.read(async |db| competition.entry_of(db, player).await).await?
        {
            return Err(CardRoomReason::DailyDealt { room_id: entry.room_id }.into());
        }
        // Whoever watched would see the cards that they are yet to be dealt.
        let usual = asked.options(self.variant, &self.clocks)?;
        let options = Options { rated: false, bars_spectators: true, day: Some(day), ..usual };
        let mut dealing = Dealing::new(daily::deck(day).clone(), None, options)?;
        dealing.game.competition = Some(competition.clone());
        dealing.game.seed = competition.seed(&self.store).await?;
        Ok(dealing)
    }

    async fn challenge(&self, asked: &CreateCardRoom, id: &str) -> Result<Dealing, Refusal> {
        asked.check_nothing_is_chosen("a challenge")?;
        let deal = challenges::find(&self.store, self.variant, id).await?;
        let owner = deal.is_senders_deck.then_some(deal.challenge.sender);
        let mut dealing = Dealing::new(deal.deck, owner, deal.challenge.options)?;
        dealing.game.seed = deal.seed;
        Ok(dealing)
    }
}

impl CreateCardRoom {
    fn check_nothing_is_chosen(&self, deal: &str) -> Result<(), Refusal> {
        let fields = [
            ("deck_id", self.deck_id.is_some()),
            ("bot_level", self.bot_level.is_some()),
            ("event_time_seconds", self.event_time_seconds.is_some()),
            ("select_time_seconds", self.select_time_seconds.is_some()),
            ("listed", self.listed == Some(true)),
            ("rated", self.rated == Some(true)),
            ("spectators", self.spectators.is_some()),
        ];
        match fields.into_iter().find(|&(_, is_chosen)| is_chosen) {
            Some((field, _)) => Err(invalid(format!("{field} cannot be chosen in {deal}."))),
            None => Ok(()),
        }
    }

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
        let public =
            self.mode != Mode::Tutorial && self.listed.unwrap_or(self.mode == Mode::Random);
        if public && self.spectators == Some(false) {
            return Err(invalid("spectators cannot be false in a listed room.".into()));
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
            Mode::Solo | Mode::Daily => Some(self.bot_level.unwrap_or_default()),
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
            public,
            bars_spectators: self.spectators == Some(false),
            tally: Default::default(),
            day: None,
            score_to_beat: None,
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
