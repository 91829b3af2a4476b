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

use super::guest::Asker;
use super::guests::Guests;
use super::notice::{Notice, Reaction};
use crate::limiter::{Allowance, Rate};
use crate::rules::{PlayerId, Refusal, To, reasons};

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
            let told = |&to: &To| guests.in_any_dialect(to, notice, guests.seq);
            guests.tell(self.audience.iter().map(told).collect());
        }
        guests.reply(self.asker, self.notice.map(|_| guests.seq));
    }
}

impl Talk {
    pub fn spend(&mut self, speaker: Speaker, is_reading: bool) -> Result<(), TalkReason> {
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

    pub fn start(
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
