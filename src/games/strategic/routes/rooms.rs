//! The card games' routes.

use std::time::Duration;

use actix_web::{HttpRequest, HttpResponse, web};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::decks::{self, Offered};
use crate::games::strategic::decks::bundled::bundled;
use crate::games::strategic::rules::{DeckId, Mode, Options, Strategic, Variant};
use crate::http::api::{Operation, Routes};
use crate::http::app::{App, Settings};
use crate::http::extract::{Body, Lang, app_of, viewer};
use crate::http::sockets;
use crate::room::NewGame;
use crate::rules::{BotLevel, Code, Refusal, SHORTEST_RATED_CLOCK, reasons};
use crate::session::{Pass, Visit};

const LONGEST_CLOCK_SECONDS: f64 = 3600.0;

reasons! {
    pub enum CardRoomReason {
        DeckGone { name: String } => InvalidRequest, "deck_id: there is no deck {name:?}. GET /decks lists them.";
        OwnDeckInPublic => InvalidRequest, "deck_id: your own deck cannot be used in a random match or a listed room.";
    }
}

pub fn routes(routes: &mut Routes) {
    decks::routes(routes);
    for (game, variant) in
        [("/strategic", Variant::Strategic), ("/super_strategic", Variant::SuperStrategic)]
    {
        routes
            .post(&format!("{game}/create_room"), create_room, "Make or find a room")
            .note(Operation::welcomes_a_player)
            .with(variant);
        // An empty pseudo is matched too, so that it is refused like any other bad one.
        let seat = format!("{game}/ws/{{room_id}}/{{pseudo:[^/]*}}");
        routes.socket(&seat, join, "Sit down as a new player").with(variant);
        routes.socket(&format!("{seat}/{{token}}"), join, "Sit down or come back").with(variant);
        routes.socket(&format!("{game}/watch/{{room_id}}"), watch, "Watch a room").with(variant);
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

async fn create_room(
    request: HttpRequest,
    app: web::Data<App>,
    web::ThinData(variant): web::ThinData<Variant>,
    Body(asked): Body<CreateCardRoom>,
) -> Result<web::Json<CardRoom>, Refusal> {
    let mut options = asked.options(variant, &app.settings)?;
    let maker = app.limiter.client(&request);
    maker.allow_creation()?;
    let Offered { deck, is_own } = asked.deck(&app, &request).await?;
    // A public deck is stored once for everyone.
    if is_own {
        maker.allow_storing(0)?;
    }
    let kit_owner = if is_own { viewer(&request).await? } else { None };
    options.rated &= !is_own;
    let create = async {
        let (game_type, kit) = (variant.game_type(), deck.clone());
        let game = NewGame::<Strategic> { game_type, kit, kit_owner, options, invited: &[] };
        app.create_room(&maker, game).await
    };
    let Options { mode, max_players, .. } = options;
    let (room_id, code) = if mode == Mode::Random {
        let create = async { Ok(create.await?.id) };
        (app.matchmaker.place((variant, deck.deck_id), create).await?, None)
    } else {
        create.await.map(|room| (room.id, Some(room.code)))?
    };
    Ok(web::Json(CardRoom { room_id, code, mode, max_players, deck_id: deck.deck_id }))
}

impl CreateCardRoom {
    async fn deck(&self, app: &App, request: &HttpRequest) -> Result<Offered, Refusal> {
        let name = match &self.deck_id {
            None => return Ok(Offered { deck: bundled()[0].clone(), is_own: false }),
            Some(DeckName::Number(number)) => &number.to_string(),
            Some(DeckName::Slug(slug)) => slug,
        };
        let may_be_own = self.mode != Mode::Random && self.listed != Some(true);
        match decks::find(app, name, viewer(request).await?, may_be_own).await? {
            None => Err(CardRoomReason::DeckGone { name: name.clone() }.into()),
            // Nobody has vetted its words, and its maker knows every value.
            Some(Offered { is_own: true, .. }) if !may_be_own => {
                Err(CardRoomReason::OwnDeckInPublic.into())
            }
            Some(offered) => Ok(offered),
        }
    }

    fn options(&self, variant: Variant, server: &Settings) -> Result<Options, Refusal> {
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

#[derive(Deserialize, JsonSchema)]
struct JoinPath {
    room_id: String,
    pseudo: String,
    token: Option<String>,
}

async fn join(
    request: HttpRequest,
    web::ThinData(variant): web::ThinData<Variant>,
    path: web::Path<JoinPath>,
    Lang(language): Lang,
) -> Result<HttpResponse, Refusal> {
    let JoinPath { room_id, pseudo, token } = path.into_inner();
    let newcomer = Pass::Newcomer(pseudo, app_of(&request).settings.moderation.clone());
    let pass = token.map_or(newcomer, |token| Pass::Player(token.into()));
    let visit = Visit { room_id: room_id.clone(), pass };
    let socket = sockets::one_room(&request, variant.game_type(), language, visit)?;
    actix::spawn(app_of(&request).matchmaker.clone().notice_arrival(room_id));
    Ok(socket)
}

async fn watch(
    request: HttpRequest,
    web::ThinData(variant): web::ThinData<Variant>,
    room_id: web::Path<String>,
    Lang(language): Lang,
) -> Result<HttpResponse, Refusal> {
    let visit = Visit { room_id: room_id.into_inner(), pass: Pass::Visitor(None) };
    sockets::one_room(&request, variant.game_type(), language, visit)
}
