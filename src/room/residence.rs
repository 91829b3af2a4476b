//! A room's stay on this node: under whose lease, and who must be told when it ends.

use actix::{Recipient, WeakRecipient};

use super::live::RoomKey;
use super::request::{Moved, Request};
use super::services::Report;
use crate::store::nodes::NodeId;

pub(super) struct Residence {
    /// Who this node was when it woke the room.
    pub owner: NodeId,
    /// Of the room's last load.
    pub epoch: i64,
    followers: Vec<WeakRecipient<Moved>>,
    supervisor: Recipient<Report>,
    links_released: u64,
}

impl Residence {
    pub fn new(owner: NodeId, supervisor: Recipient<Report>) -> Self {
        Self { owner, epoch: 0, followers: Vec::new(), supervisor, links_released: 0 }
    }

    pub fn count_released_link(&mut self) {
        self.links_released += 1;
    }

    pub fn add_follower(&mut self, follower: WeakRecipient<Moved>) {
        self.followers.retain(|follower| follower.upgrade().is_some());
        self.followers.push(follower);
    }

    pub fn tell_followers_of_move(&mut self, in_doubt: bool) {
        for follower in self.followers.drain(..).filter_map(|follower| follower.upgrade()) {
            follower.do_send(Moved { in_doubt });
        }
    }

    pub fn report_idle(&self, room: &RoomKey) {
        let Self { epoch, links_released, .. } = *self;
        let (id, owner) = (room.id.clone(), self.owner.clone());
        self.supervisor.do_send(Report::Idle { id, links_released, owner, epoch });
    }

    pub fn report_gone(&self, room: &RoomKey, actor: Recipient<Request>) {
        self.supervisor.do_send(Report::Gone(room.id.clone(), actor));
    }
}
