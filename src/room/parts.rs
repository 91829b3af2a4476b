//! The parts of a room that outlive its restarts. Each owns its own state.

use std::collections::VecDeque;
use std::sync::Arc;

use actix::Recipient;

use super::bot_job::BotJob;
use super::guests::Guests;
use super::health::RoomHealth;
use super::live::{Live, RoomKey};
use super::notice::Notice;
use super::request::Request;
use super::residence::Residence;
use super::services::{Report, Services};
use super::talk::Talk;
use super::timing::Timing;
use crate::rules::{Game, Outages, Seats, To};

pub(super) struct Parts<G: Game> {
    pub key: RoomKey,
    pub services: Arc<Services>,
    pub inbox: VecDeque<Request>,
    pub guests: Guests,
    pub timing: Timing,
    pub bot: BotJob<G::Command>,
    pub talk: Talk,
    pub health: RoomHealth,
    pub residence: Residence,
}

impl<G: Game> Parts<G> {
    pub fn new(key: RoomKey, services: Arc<Services>, supervisor: Recipient<Report>) -> Self {
        let owner = services.lease_state().node.clone();
        Self {
            inbox: VecDeque::new(),
            guests: Guests::new(key.id.clone(), G::MESSAGES_CARRY_GAME_ID),
            timing: Timing::new(&services.settings),
            bot: BotJob::default(),
            talk: Talk::default(),
            health: RoomHealth::new(key.id.clone()),
            residence: Residence::new(owner, supervisor),
            key,
            services,
        }
    }

    pub fn sync_clocks(&mut self, live: &Live<G>) {
        self.sync_clocks_for(live, self.guests.connected());
    }

    pub fn sync_clocks_for(&mut self, live: &Live<G>, connected: Seats) {
        if self.timing.sync(live, connected, self.guests.cut_off_seats(), self.bot.is_pending()) {
            self.announce_clock();
        }
        while let Some((seat, is_on)) = self.timing.stand_ins.take_untold() {
            let (notice, seq) = (Notice::StandIn { is_on }, self.guests.seq);
            self.guests.tell(vec![self.guests.in_any_dialect(To::Seat(seat), &notice, seq)]);
        }
    }

    /// Starts every clock again in full, and tells nobody.
    pub fn reset_clocks(&mut self, live: &Live<G>) {
        let (connected, cut_off) = (self.guests.connected(), self.guests.cut_off_seats());
        self.timing.reset();
        self.timing.sync(live, connected, cut_off, self.bot.is_pending());
    }

    pub fn announce_clock(&mut self) {
        self.guests.announce(&Notice::Clock(self.timing.countdown()));
    }

    pub fn outages(&self, live: &Live<G>, now_ms: u64) -> Outages {
        self.services.uptime.outages(now_ms).and_all_before(live.resumed_at_ms)
    }
}
