//! What the limits on an address have to say about a join.

use super::visit::{Pass, Visit};
use crate::limiter::{Client, Rank};
use crate::rules::{Code, Refusal};
use crate::store::codes;

/// What is left to settle once the room has answered.
#[derive(Default)]
pub struct Terms {
    tries_a_code: bool,
    /// There is room only for those who have a seat already, and this one has yet to show that.
    crowded: Option<Refusal>,
}

impl Terms {
    /// `rank` is the connection's own, from the rooms that it is in.
    pub fn of(mut visit: Visit, client: &Client, rank: Rank) -> Result<(Visit, Self), Refusal> {
        let wanted = match visit.pass {
            Pass::Visitor(_) => Rank::Spectator,
            _ => Rank::Player,
        };
        let crowded = if wanted > rank { client.check_room_for(wanted).err() } else { None };
        if let Some(refusal) = &crowded {
            visit.pass = visit.pass.only_to_return().ok_or_else(|| refusal.clone())?;
        }
        let tries_a_code = matches!(
            &visit.pass,
            Pass::Invite { invite, .. } | Pass::InvitedNewcomer { invite, .. } if codes::could_be_one(&invite.clone().expose())
        );
        if tries_a_code {
            client.allow_code()?;
        } else if let Pass::Newcomer(..) | Pass::InvitedNewcomer { .. } = visit.pass {
            client.allow_creation()?;
        }
        Ok((visit, Self { tries_a_code, crowded }))
    }

    /// Whether the place that the room has given may be kept.
    pub fn accept(&mut self, rank: Rank) -> bool {
        self.crowded.take_if(|_| rank == Rank::Player);
        self.crowded.is_none()
    }

    pub fn settle(self, answer: Result<u64, Refusal>, client: &Client) -> Result<u64, Refusal> {
        if self.tries_a_code && answer.as_ref().is_err_and(|it| it.code == Code::BadToken) {
            client.count_wrong_code();
        }
        answer.and_then(|seq| self.crowded.map_or(Ok(seq), Err))
    }
}
