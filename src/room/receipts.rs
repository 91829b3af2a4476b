//! The commands with an id that a room has lately carried out, so that a repeat has no effect.

use std::collections::VecDeque;

use sha2::{Digest, Sha256};

use crate::rules::{PlayerId, Seat};
use crate::store::rooms::REMEMBERED_STEPS;

/// Pairs of `seq` and key, the oldest first.
pub struct Receipts(VecDeque<(u64, i64)>);

impl Receipts {
    pub fn new(receipts: impl Iterator<Item = (u64, i64)>) -> Self {
        let mut receipts: Vec<_> = receipts.collect();
        receipts.sort_unstable();
        Self(receipts.into())
    }

    /// The player is part of the key because a freed seat's next occupant may use the same ids.
    pub fn key(seat: Seat, player: Option<PlayerId>, id: &str) -> i64 {
        let player = player.map_or(0, |player| player.0).to_le_bytes();
        let digest = Sha256::new().chain_update([seat.0]).chain_update(player).chain_update(id);
        i64::from_le_bytes(*digest.finalize().first_chunk().expect("a digest has 32 bytes"))
    }

    pub fn seq_of(&self, key: i64) -> Option<u64> {
        self.0.iter().find(|receipt| receipt.1 == key).map(|receipt| receipt.0)
    }

    pub fn add(&mut self, seq: u64, key: i64) {
        while self.0.pop_front_if(|oldest| oldest.0 + REMEMBERED_STEPS <= seq).is_some() {}
        self.0.push_back((seq, key));
    }
}
