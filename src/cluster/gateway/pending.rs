//! What a gateway has asked and has had no answer to, kept so that it can ask again.

use crate::cluster::call::{Ask, Finding};
use crate::room::{self, Deliveries, Frame, LiveReport, Ticket};
use crate::rules::{Code, Refusal};

pub(super) struct Pending {
    pub number: u64,
    pub ask: Ask,
    pub asker: Asker,
    /// Whether the call that is open, or was until just now, has carried it.
    pub is_sent: bool,
}

pub(super) enum Asker {
    Session(Deliveries, Ticket),
    /// The gateway itself, taking its guest's place again.
    Resumption,
    Look(room::Reply<Frame>),
    Inspect(room::Reply<Option<LiveReport>>),
    Operator(room::Reply<()>),
}

impl Pending {
    /// A command with no id cannot be told from a new one, so it might be carried out twice.
    pub fn is_safe_to_repeat(&self) -> bool {
        !self.is_sent || !matches!(&self.ask, Ask::Command { ticket: Ticket { id: None, .. }, .. })
    }

    /// An operator who has been told of a failure does not expect a restart later.
    pub fn is_still_wanted(&self) -> bool {
        match &self.asker {
            Asker::Session(..) => true,
            Asker::Resumption => false,
            Asker::Look(reply) => !reply.is_closed(),
            Asker::Inspect(reply) => !reply.is_closed(),
            Asker::Operator(reply) => !reply.is_closed(),
        }
    }
}

impl Asker {
    pub fn report(self, finding: Result<Finding, Refusal>) {
        let refusal = |finding: Result<Finding, Refusal>| {
            finding
                .err()
                .unwrap_or_else(|| Code::Unavailable.because("The room's answer made no sense."))
        };
        match (self, finding) {
            (Self::Look(reply), Ok(Finding::Snapshot(snapshot))) => drop(reply.send(Ok(snapshot))),
            (Self::Inspect(reply), Ok(Finding::Report(report))) => drop(reply.send(Ok(report))),
            (Self::Operator(reply), Ok(Finding::Done)) => drop(reply.send(Ok(()))),
            (Self::Look(reply), other) => drop(reply.send(Err(refusal(other)))),
            (Self::Inspect(reply), other) => drop(reply.send(Err(refusal(other)))),
            (Self::Operator(reply), other) => drop(reply.send(Err(refusal(other)))),
            (Self::Session(..) | Self::Resumption, _) => {}
        }
    }
}
