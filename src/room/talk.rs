//! Reactions and chat. They are no steps: they reach neither the rules nor the record, and the room
//! goes on with its game while a line is checked and stored.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::Instant;

use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tokio::sync::Mutex;

use super::faults::Fault;
use super::guest::Asker;
use super::guests::Guests;
use super::live::Live;
use super::notice::{Notice, Reaction};
use super::parts::Parts;
use super::reasons::RoomReason;
use super::services::Services;
use crate::limiter::{Allowance, Rate};
use crate::rules::{Game, PlayerId, Refusal, Seat, To, pseudo, reasons};
use crate::store::chat::{self, Added, NewLine};
use crate::store::now_ms;

/// For each person in each room, whatever the server's other limits.
const SPEAKING: Rate = Rate { per_second: 0.5, burst: 8.0 };
const READING: Rate = Rate { per_second: 2.0, burst: 20.0 };

reasons! {
    pub enum TalkReason {
        ChatClosed => NotAllowed, "There is no chat with strangers, or at a party.";
        TalkingTooFast { wait_seconds: u64 } => RateLimited, "That is a lot at once. Wait {wait_seconds} s.";
        WriterForgotten => NotAllowed, "A player who has been forgotten cannot write.";
    }
}

#[derive(Deserialize, Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum TalkCommand {
    React {
        reaction: Reaction,
    },
    Chat {
        text: String,
    },
    /// Is answered with `chat_log`.
    ReadChat,
}

/// Somebody with a seat, or a member.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Speaker {
    pub seat: Option<u8>,
    pub player_id: Option<PlayerId>,
}

#[derive(Default)]
pub(super) struct Talk {
    /// By the speaker, and whether it is for reading.
    allowances: HashMap<(Speaker, bool), Allowance>,
    /// Held by each job in turn, which keeps lines in the order in which they came.
    order: Rc<Mutex<()>>,
    /// Until the actor takes them, to wait for them.
    pub jobs: Vec<LocalBoxFuture<'static, Outcome>>,
}

pub(super) struct Outcome {
    asker: Asker,
    audience: Vec<To>,
    /// Nothing for a line that was sent before.
    notice: Result<Option<Notice>, Refusal>,
}

impl Outcome {
    pub fn tell(self, guests: &mut Guests) {
        if let Ok(Some(notice)) = &self.notice {
            let told = |&to: &To| guests.in_any_language(to, notice, guests.seq);
            guests.tell(self.audience.iter().flat_map(told).collect());
        }
        guests.reply(self.asker, self.notice.map(|_| guests.seq));
    }
}

impl Talk {
    fn spend(&mut self, speaker: Speaker, is_reading: bool) -> Result<(), TalkReason> {
        let (now, rate) = (Instant::now(), if is_reading { READING } else { SPEAKING });
        self.allowances.retain(|_, allowance| !allowance.is_full(now));
        let allowance =
            self.allowances.entry((speaker, is_reading)).or_insert(Allowance::new(rate, now));
        if let Some(wait) = allowance.wait_for(1.0, now) {
            return Err(TalkReason::TalkingTooFast { wait_seconds: wait.as_secs() + 1 });
        }
        allowance.charge(1.0, now);
        Ok(())
    }

    fn start(
        &mut self,
        asker: Asker,
        audience: Vec<To>,
        work: impl Future<Output = Result<Option<Notice>, Refusal>> + 'static,
    ) {
        let order = self.order.clone();
        let job = async move {
            let _turn = order.lock().await;
            Outcome { asker, audience, notice: work.await }
        };
        self.jobs.push(job.boxed_local());
    }
}

/// `key` is the command's, if it has an id.
pub(super) fn serve<G: Game>(
    room: &mut Parts<G>,
    live: &Live<G>,
    (speaker, key): (Speaker, Option<i64>),
    command: TalkCommand,
) -> Result<(), Refusal> {
    let members = live.table.game.members();
    let own = match speaker {
        Speaker { seat: Some(seat), .. } => To::Seat(Seat(seat)),
        Speaker { player_id: Some(member), .. } if members.contains(&member) => To::Member(member),
        _ => return Err(RoomReason::NotSeated.into()),
    };
    room.talk.spend(speaker, matches!(command, TalkCommand::ReadChat))?;
    let is_open = !G::IS_JOINED_BY_MEMBERS && live.seating.is_among_friends();
    let (services, number) = (room.services.clone(), room.key.number);
    match (command, own) {
        (TalkCommand::React { reaction }, To::Seat(seat)) => {
            let pseudo = live.seating.pseudo_at(seat);
            let player_id = speaker.player_id;
            room.guests.announce(&Notice::Reaction { seat: seat.0, player_id, pseudo, reaction });
            room.guests.answer(Ok(room.guests.seq));
        }
        (TalkCommand::React { .. }, _) => return Err(RoomReason::NotSeated.into()),
        (TalkCommand::Chat { .. }, _) if !is_open => return Err(TalkReason::ChatClosed.into()),
        (TalkCommand::Chat { text }, _) => {
            let seats = live.seating.holders().map(|holder| To::Seat(holder.seat));
            let mut audience = Vec::from_iter(seats);
            for member in members.into_iter().map(To::Member) {
                audience.extend((!audience.contains(&member)).then_some(member));
            }
            let line = NewLine {
                room: number,
                seat: speaker.seat.map(i32::from),
                player_id: speaker.player_id.map(|id| id.0),
                text,
                at_ms: now_ms() as i64,
                command_key: key,
            };
            let said = async move { say(&services, line).await };
            room.talk.start(room.guests.take_asker(), audience, said);
        }
        (TalkCommand::ReadChat, _) => {
            let log = async move {
                let lines = match is_open {
                    true => services.store.read(async |db| chat::of_room(db, number).await).await?,
                    false => Vec::new(),
                };
                Ok(Some(Notice::ChatLog { is_open, lines }))
            };
            room.talk.start(room.guests.take_asker(), vec![own], log);
        }
    }
    Ok(())
}

async fn say(services: &Services, line: NewLine) -> Result<Option<Notice>, Refusal> {
    let moderation = services.settings.moderation.clone();
    let checking = tokio::task::spawn_blocking(move || {
        pseudo::check_line(&line.text, &moderation).map(|text| NewLine { text, ..line })
    });
    let line = checking.await.map_err(Fault::while_("checking a line"))??;
    match services.store.write(async move |db| chat::add(db, &line).await).await? {
        Added::Line(line) => Ok(Some(Notice::ChatLine(line))),
        Added::Before => Ok(None),
        Added::WriterForgotten => Err(TalkReason::WriterForgotten.into()),
    }
}
