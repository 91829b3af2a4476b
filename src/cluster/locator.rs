//! Which node has a room, or should have it, and the way there.

use std::future::ready;

use actix::{Arbiter, Recipient};
use tokio::sync::watch;

use super::call::{Asked, CallId, Replied};
use super::look_ups::LookUps;
use super::relay::Relay;
use super::remote_session::RemoteSession;
use super::view::View;
use crate::room::{Host, OutageReason, RoomKey, RoomLink, no_such_room};
use crate::rules::Refusal;
use crate::store::nodes::{NodeId, NodeRow};
use crate::store::rooms::{self, RoomSummary};

pub(super) struct RoomLocator {
    pub host: Host,
    pub relay: Option<Relay>,
    pub view: watch::Receiver<View>,
    pub look_ups: LookUps,
}

pub(super) enum Whereabouts {
    Here(RoomLink),
    There(Relay, NodeId, RoomKey),
}

impl RoomLocator {
    /// Wakes the room if it sleeps and this node should have it. Two nodes may both do so: the
    /// database gives it to one, and the other's callers are told that it has moved.
    pub async fn locate(&self, id: &str) -> Result<Whereabouts, Refusal> {
        if let Some(room) = self.host.awake(id).await? {
            return Ok(Whereabouts::Here(room));
        }
        let is_shared = self.host.is_shared();
        let (room, members) = match is_shared {
            true => self.look_ups.find(id).await?,
            false => {
                (self.host.store().read(async |db| rooms::find(db, id).await).await?, [].into())
            }
        };
        let room = room.ok_or_else(no_such_room)?;
        let game_type =
            self.host.kind(&room.game_type).ok_or_else(|| not_hosted(&room, &members))?.game_type;
        let key = RoomKey { number: room.number, id: id.into(), game_type };
        let elsewhere = if is_shared { self.other_node_for(&room, &members)? } else { None };
        match (elsewhere, self.relay.as_ref().filter(|relay| relay.is_up())) {
            (None, _) => Ok(Whereabouts::Here(self.host.wake(key).await?)),
            (Some(node), Some(relay)) => Ok(Whereabouts::There(relay.clone(), node, key)),
            (Some(_), None) => Err(OutageReason::RoomOutOfReach.into()),
        }
    }

    fn other_node_for(
        &self,
        room: &RoomSummary,
        members: &[NodeRow],
    ) -> Result<Option<NodeId>, Refusal> {
        let lease_state = self.host.lease_state();
        let others = || members.iter().filter(|member| member.id != lease_state.node);
        if let Some(owner) = room.owner(members) {
            return Ok(Some(owner.id.clone()).filter(|owner| *owner != lease_state.node));
        }
        let is_readable = self.host.formats().reads(&room.game_type, room.format);
        let takes_it = |member: &&NodeRow| {
            member.takes_rooms() && member.formats.reads(&room.game_type, room.format)
        };
        let takers: Vec<_> = others().filter(takes_it).collect();
        if is_readable && (!lease_state.hands_over || takers.is_empty()) {
            return Ok(None);
        }
        // By the room's number, so that all of its guests choose alike.
        let taker = (room.number as usize).checked_rem(takers.len()).map(|index| takers[index]);
        taker.map(|taker| Some(taker.id.clone())).ok_or_else(|| OutageReason::RoomTooNew.into())
    }
}

fn not_hosted(room: &RoomSummary, members: &[NodeRow]) -> Refusal {
    let game_type = room.game_type.clone();
    match members.iter().any(|member| member.is_alive() && member.formats.hosts(&game_type)) {
        true => OutageReason::GameOnOtherNodes { game_type }.into(),
        false => OutageReason::GameNotHosted { game_type }.into(),
    }
}

impl Whereabouts {
    pub fn key(&self) -> &RoomKey {
        match self {
            Self::Here(room) => room.key(),
            Self::There(_, _, key) => key,
        }
    }

    pub fn call(self, call: CallId, caller: Recipient<Replied>) -> Recipient<Asked> {
        match self {
            Self::Here(room) => {
                RemoteSession::spawn(&Arbiter::current(), call, caller, None, ready(Ok(room)))
            }
            Self::There(relay, node, key) => relay.call(node, key, call, caller),
        }
    }
}
