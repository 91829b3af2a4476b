//! How `rumpus bench` plays cards. It knows them only as a client does, by routes and messages.

use clap::ArgMatches;
use futures_util::future::LocalBoxFuture;
use serde::{Deserialize, Serialize};

use super::rules::{Phase, Variant};
use crate::bench::{
    BenchGame, Command, Endpoint, Event, NewRoom, Player, Progress, RoomMaker, RoomRequest, Visitor,
};

/// The longest that a room allows, so that no clock plays for a room that waits for its turn.
const CLOCK_SECONDS: u32 = 3600;

#[derive(Clone, Copy)]
pub struct CardBench {
    name: &'static str,
    game_type: &'static str,
    /// The first part of its routes.
    route: &'static str,
    usual_moves: u32,
}

impl CardBench {
    pub fn of(variant: Variant) -> Self {
        let (name, route, usual_moves) = match variant {
            Variant::Strategic => ("strategic", "strategic", 14),
            Variant::SuperStrategic => ("super-strategic", "super_strategic", 24),
        };
        Self { name, game_type: variant.game_type(), route, usual_moves }
    }

    fn visitor(&self, node: &Endpoint, path: &str) -> Visitor {
        let door = node.door(&format!("/{}/{path}", self.route));
        Visitor { door, player: Box::new(CardPlayer::default()) }
    }
}

impl BenchGame for CardBench {
    fn name(&self) -> &'static str {
        self.name
    }

    fn usual_moves(&self) -> u32 {
        self.usual_moves
    }

    fn game_type(&self) -> &'static str {
        self.game_type
    }

    fn suits_a_party(&self) -> bool {
        true
    }

    fn prepare<'a>(
        &'a self,
        _: &'a ArgMatches,
        _: &'a Endpoint,
    ) -> LocalBoxFuture<'a, anyhow::Result<Box<dyn RoomMaker>>> {
        Box::pin(async { Ok(Box::new(*self) as Box<dyn RoomMaker>) })
    }
}

impl RoomMaker for CardBench {
    fn create<'a>(&'a self, room: RoomRequest<'a>) -> LocalBoxFuture<'a, anyhow::Result<NewRoom>> {
        #[derive(Serialize)]
        struct Request {
            mode: &'static str,
            event_time_seconds: u32,
            select_time_seconds: u32,
            listed: bool,
        }
        #[derive(Deserialize)]
        struct Created {
            room_id: String,
        }
        let request = Request {
            mode: "private",
            event_time_seconds: CLOCK_SECONDS,
            select_time_seconds: CLOCK_SECONDS,
            listed: room.listed,
        };
        Box::pin(async move {
            let path = format!("/{}/create_room", self.route);
            let Created { room_id: id } = room.nodes[0].post(&path, &request).await?;
            let player = |seat: usize| {
                self.visitor(room.nodes[seat], &format!("ws/{id}/{}", room.pseudos[seat]))
            };
            Ok(NewRoom { players: [player(0), player(1)], id })
        })
    }

    fn spectator(&self, node: &Endpoint, room_id: &str) -> Visitor {
        self.visitor(node, &format!("watch/{room_id}"))
    }
}

/// As much of any event as it takes to play.
#[derive(Deserialize)]
struct Message<'a> {
    event: &'a str,
    seq: Option<u64>,
    id: Option<&'a str>,
    round: Option<u8>,
    phase: Option<Phase>,
    event_phase: Option<bool>,
    hand: Option<Vec<Card>>,
    event_cards: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct Card {
    card_id: u32,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Move {
    SelectedCard {
        card_id: u32,
        round: u8,
    },
    /// An event card that takes no card ignores it, and one opponent needs no naming.
    EventCard {
        r#type: String,
        card_id: u32,
        round: u8,
    },
    EventSkip {
        round: u8,
    },
}

#[derive(Default)]
struct CardPlayer {
    round: u8,
    first_card: Option<u32>,
}

impl Player for CardPlayer {
    fn hear<'a>(&mut self, json: &'a str) -> anyhow::Result<Event<'a>> {
        let message: Message = serde_json::from_str(json)?;
        self.round = message.round.unwrap_or(self.round);
        if let Some(hand) = &message.hand {
            self.first_card = hand.first().map(|card| card.card_id);
        }
        let turn = |next: Option<Move>| Some(Progress::Turn(next.map(Command::new)));
        let progress = match (message.event, message.phase) {
            ("event_time_start", _) | ("game_context", Some(Phase::EventTime)) => {
                turn(self.event_card(message.event_cards.unwrap_or_default()))
            }
            ("selection_start", _) | ("game_context", Some(Phase::GameTime)) => turn(self.pick()),
            ("round_start", _) if message.event_phase == Some(false) => turn(self.pick()),
            ("game_finish", _) => Some(Progress::End),
            _ => None,
        };
        let Message { event: name, seq, id, .. } = message;
        Ok(Event { name, seq, id, is_snapshot: name == "game_context", progress })
    }
}

impl CardPlayer {
    fn pick(&self) -> Option<Move> {
        Some(Move::SelectedCard { card_id: self.first_card?, round: self.round })
    }

    /// Plays one in every other round.
    fn event_card(&self, held: Vec<String>) -> Option<Move> {
        let (r#type, card_id, round) = (held.into_iter().next()?, self.first_card?, self.round);
        Some(match round % 2 {
            0 => Move::EventSkip { round },
            _ => Move::EventCard { r#type, card_id, round },
        })
    }
}
