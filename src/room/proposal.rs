//! A step that the rules have yet to be asked for.

use super::guest::Arrival;
use super::notice::Notice;
use super::seating::Claim;
use crate::rules::{Input, To};
use crate::store::rooms::{Head, NewRoom};

pub(super) struct Proposal<C> {
    pub input: Input<C>,
    pub cause: Cause,
}

pub(super) enum Cause {
    /// A clock, a bot or an operator. The rules must accept it.
    Room,
    /// With its key, if it has an id.
    Command(Option<i64>),
    Join(Claim, Arrival),
    /// A join on behalf of somebody who is not there.
    Absentee(Claim),
    /// The new room's rows, and who to tell what.
    Rematch(Box<(NewRoom, Head)>, Vec<(To, Notice)>),
    /// With its row in the outbox.
    News(i64),
}

impl<C> Proposal<C> {
    pub fn by_room(input: Input<C>) -> Self {
        Self { input, cause: Cause::Room }
    }
}
