//! A manager who swings, leaves the infield back, sends every other runner, and always throws.

use anyhow::{Context, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::bench::{Command, Event, Player, Progress};
use crate::games::baseball::rules::terms::Side;
use crate::games::baseball::rules::wire::Decision;

/// As much of any event as it takes to play.
#[derive(Deserialize)]
struct Message<'a> {
    event: &'a str,
    seq: Option<u64>,
    id: Option<&'a str>,
    side: Option<Side>,
    decision: Option<Decision>,
    play_number: Option<u32>,
    columns: Option<Columns>,
    #[serde(borrow)]
    cells: Option<&'a RawValue>,
}

#[derive(Default, Deserialize)]
struct Columns {
    awaiting: Vec<String>,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Move {
    JoinGame { invite: Option<String> },
    StartGame,
    SetDefense { play_number: u32 },
    RollDice { play_number: u32 },
    Decide { choice: &'static str, play_number: u32 },
}

pub struct Manager {
    game_id: String,
    /// With none, a spectator.
    invite: Option<String>,
    side: Option<Side>,
    columns: Columns,
}

impl Manager {
    pub fn new(game_id: &str, invite: Option<String>) -> Self {
        Self { game_id: game_id.into(), invite, side: None, columns: Columns::default() }
    }

    fn command(&self, command: Move) -> Command {
        #[derive(Serialize)]
        struct InGame<'a> {
            game_id: &'a str,
            #[serde(flatten)]
            command: Move,
        }
        Command::new(InGame { game_id: &self.game_id, command })
    }
}

impl Player for Manager {
    fn join(&self) -> Option<Command> {
        Some(self.command(Move::JoinGame { invite: self.invite.clone() }))
    }

    fn start(&self) -> Option<Command> {
        Some(self.command(Move::StartGame))
    }

    fn hear<'a>(&mut self, json: &'a str) -> anyhow::Result<Event<'a>> {
        let mut message: Message = serde_json::from_str(json)?;
        if let Some(columns) = message.columns.take() {
            self.columns = columns;
        }
        if let Some(cells) = message.cells.filter(|_| message.event == "awaiting") {
            let (names, cells) =
                (&self.columns.awaiting, serde_json::from_str::<Vec<_>>(cells.get())?);
            message.side = cell("side", names, &cells)?;
            message.decision = cell("decision", names, &cells)?;
            message.play_number = cell("play_number", names, &cells)?;
        }
        let is_snapshot = message.event == "game_state";
        self.side = self.side.or(message.side.filter(|_| is_snapshot));
        let progress = match message.event {
            "awaiting" if message.side == self.side => {
                Some(Progress::Turn(Some(self.command(decide(&message)?))))
            }
            "awaiting" => Some(Progress::Turn(None)),
            "game_ended" => Some(Progress::End),
            _ => None,
        };
        Ok(Event { name: message.event, seq: message.seq, id: message.id, is_snapshot, progress })
    }
}

fn cell<T: DeserializeOwned>(
    name: &str,
    names: &[String],
    cells: &[&RawValue],
) -> anyhow::Result<T> {
    let found = names.iter().zip(cells).find(|(column, _)| *column == name);
    Ok(serde_json::from_str(found.with_context(|| format!("no column is {name}"))?.1.get())?)
}

fn decide(awaiting: &Message) -> anyhow::Result<Move> {
    let asked = awaiting.decision.zip(awaiting.play_number);
    let (decision, play_number) = asked.context("an awaiting event came with no decision")?;
    let decide = |choice| Move::Decide { choice, play_number };
    Ok(match decision {
        Decision::Roll => Move::RollDice { play_number },
        Decision::Defense => Move::SetDefense { play_number },
        Decision::Advance if play_number % 2 == 0 => decide("go"),
        Decision::Advance => decide("hold"),
        Decision::Throw => decide("throw"),
        other => bail!("an auto game with no substitutes asked for the {other} decision"),
    })
}
