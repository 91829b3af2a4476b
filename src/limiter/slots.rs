//! Every open connection, and which of them makes way when there are too many.
//!
//! A new connection is never refused, since it may be a player coming back or a health check.
//! Instead the one that matters least is closed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use actix_web::HttpRequest;
use tokio_util::sync::{CancellationToken, WaitForCancellationFutureOwned};

use super::address::Address;
use super::reasons::LimitReason;
use crate::metrics::METRICS;

/// A quarter of any capacity is kept for arrivals and for players who come back, up to this many.
const MOST_KEPT: usize = 256;

/// How much a connection matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// An HTTP connection, or a socket that is in no room.
    Unjoined,
    Spectator,
    Player,
}

const RANKS: [Rank; 3] = [Rank::Unjoined, Rank::Spectator, Rank::Player];

pub struct Slots {
    capacity: usize,
    per_address: Option<usize>,
    occupancy: Mutex<Occupancy>,
}

/// A connection's place, which is free again once every clone has been dropped.
#[derive(Clone)]
pub struct Slot(Arc<Held>);

struct Held {
    slots: Arc<Slots>,
    key: Mutex<Key>,
    displaced: CancellationToken,
}

#[derive(Clone, Copy)]
struct Key {
    rank: Rank,
    address: Address,
    /// The order of arrival in this rank.
    number: u64,
}

#[derive(Default)]
struct Occupancy {
    by_rank: [Queues; 3],
    arrivals: u64,
}

/// The connections of one rank.
#[derive(Default)]
struct Queues {
    by_address: HashMap<Address, BTreeMap<u64, CancellationToken>>,
    /// The last is the address that has the most, or among equals the one that has the oldest.
    by_length: BTreeSet<(usize, Reverse<u64>, Address)>,
    total: usize,
}

impl Slots {
    pub fn new(capacity: usize, per_address: Option<usize>) -> Arc<Self> {
        Arc::new(Self { capacity, per_address, occupancy: Mutex::default() })
    }

    pub fn take(self: &Arc<Self>, address: Address) -> Slot {
        let displaced = CancellationToken::new();
        let key = self.enter(&mut self.occupancy(), Rank::Unjoined, address, displaced.clone());
        Slot(Arc::new(Held { slots: self.clone(), key: Mutex::new(key), displaced }))
    }

    /// Spectators do not count against players, since they make way for them.
    pub fn check_room_for(&self, address: Address, rank: Rank) -> Result<(), LimitReason> {
        let occupancy = self.occupancy();
        let count = |among| occupancy.counts(among)[rank as usize..].iter().sum::<usize>();
        // Nor may one address have most of a server that is short of open files.
        let share = self.cap_of(address).map(|cap| (cap - kept(cap)).min(self.capacity / 2));
        if share.is_some_and(|share| count(Some(address)) >= share) {
            return Err(LimitReason::AddressFull);
        }
        if count(None) >= self.capacity - kept(self.capacity) {
            return Err(LimitReason::ServerFull);
        }
        Ok(())
    }

    fn enter(
        &self,
        occupancy: &mut Occupancy,
        rank: Rank,
        address: Address,
        on: CancellationToken,
    ) -> Key {
        if let Some(cap) = self.cap_of(address) {
            occupancy.make_way(Some(address), cap);
        }
        occupancy.make_way(None, self.capacity);
        occupancy.arrivals += 1;
        let number = occupancy.arrivals;
        occupancy.by_rank[rank as usize].change(address, |queue| queue.insert(number, on));
        Key { rank, address, number }
    }

    fn cap_of(&self, address: Address) -> Option<usize> {
        self.per_address.filter(|_| address != Address::Unknown)
    }

    fn occupancy(&self) -> MutexGuard<'_, Occupancy> {
        self.occupancy.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn kept(capacity: usize) -> usize {
    (capacity / 4).min(MOST_KEPT)
}

impl Occupancy {
    /// For each rank, at one address or at all.
    fn counts(&self, among: Option<Address>) -> [usize; 3] {
        self.by_rank.each_ref().map(|queues| match among {
            Some(address) => queues.by_address.get(&address).map_or(0, BTreeMap::len),
            None => queues.total,
        })
    }

    fn make_way(&mut self, among: Option<Address>, capacity: usize) {
        let counts = self.counts(among);
        if counts.iter().sum::<usize>() < capacity {
            return;
        }
        // With too few places of their own, arrivals would close each other before any had joined.
        let spared = |rank| if rank == Rank::Unjoined { kept(capacity) / 2 } else { 0 };
        let Some(rank) = RANKS.into_iter().find(|&rank| counts[rank as usize] > spared(rank))
        else {
            return;
        };
        let queues = &mut self.by_rank[rank as usize];
        let address = among.or_else(|| queues.by_length.last().map(|&(.., address)| address));
        let pick = |queue: &mut BTreeMap<_, _>| match rank {
            Rank::Unjoined => queue.pop_first(),
            Rank::Spectator | Rank::Player => queue.pop_last(),
        };
        if let Some((_, displaced)) = address.and_then(|address| queues.change(address, pick)) {
            METRICS.connections_displaced.inc();
            CancellationToken::cancel(&displaced);
        }
    }

    /// None if it has been displaced.
    fn remove(&mut self, Key { rank, address, number }: Key) -> Option<CancellationToken> {
        self.by_rank[rank as usize].change(address, |queue| queue.remove(&number))
    }
}

impl Queues {
    fn change<T>(
        &mut self,
        address: Address,
        change: impl FnOnce(&mut BTreeMap<u64, CancellationToken>) -> T,
    ) -> T {
        let entry_of = |queue: &BTreeMap<u64, _>| {
            queue.keys().next().map(|&oldest| (queue.len(), Reverse(oldest), address))
        };
        let mut queue = self.by_address.remove(&address).unwrap_or_default();
        if let Some(entry) = entry_of(&queue) {
            self.by_length.remove(&entry);
            self.total -= queue.len();
        }
        let outcome = change(&mut queue);
        if let Some(entry) = entry_of(&queue) {
            self.by_length.insert(entry);
            self.total += queue.len();
            self.by_address.insert(address, queue);
        }
        outcome
    }
}

impl Slot {
    /// That of the TCP connection that a request came on.
    pub fn of(request: &HttpRequest) -> &Self {
        request.conn_data().expect("the server gives every connection a slot")
    }

    /// Ends when the connection must close at once, to make way for another.
    pub fn displaced(&self) -> WaitForCancellationFutureOwned {
        self.0.displaced.clone().cancelled_owned()
    }

    pub fn set_rank(&self, rank: Rank) {
        self.refile(|key| (rank, key.address));
    }

    pub(super) fn move_to(&self, address: Address) {
        self.refile(|key| (key.rank, address));
    }

    fn refile(&self, to: impl FnOnce(Key) -> (Rank, Address)) {
        let mut key = self.0.key.lock().unwrap_or_else(PoisonError::into_inner);
        let (rank, address) = to(*key);
        if (rank, address) != (key.rank, key.address) {
            let mut occupancy = self.0.slots.occupancy();
            if let Some(displaced) = occupancy.remove(*key) {
                *key = self.0.slots.enter(&mut occupancy, rank, address, displaced);
            }
        }
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        let key = *self.key.get_mut().unwrap_or_else(PoisonError::into_inner);
        self.slots.occupancy().remove(key);
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    fn address(host: u8) -> Address {
        IpAddr::from([192, 0, 2, host]).into()
    }

    fn open(slots: &Arc<Slots>, host: u8, rank: Rank, count: usize) -> Vec<Slot> {
        let one = |_| Some(slots.take(address(host))).inspect(|slot| slot.set_rank(rank));
        (0..count).filter_map(one).collect()
    }

    fn displaced(slots: &[Slot]) -> Vec<usize> {
        (0..slots.len()).filter(|&n| slots[n].0.displaced.is_cancelled()).collect()
    }

    #[test]
    fn an_address_at_its_cap_loses_its_oldest_unjoined_connections() {
        let slots = Slots::new(100, Some(8));
        let players = open(&slots, 1, Rank::Player, 3);
        let neighbours = open(&slots, 2, Rank::Unjoined, 3);
        assert_eq!(displaced(&open(&slots, 1, Rank::Unjoined, 7)), [0, 1]);
        assert!(displaced(&players).is_empty() && displaced(&neighbours).is_empty());
    }

    #[test]
    fn a_full_server_takes_from_the_address_that_has_the_most() {
        let slots = Slots::new(16, None);
        let modest = open(&slots, 1, Rank::Unjoined, 4);
        let greedy = open(&slots, 2, Rank::Unjoined, 12);
        let _late = open(&slots, 3, Rank::Unjoined, 2);
        assert_eq!((displaced(&modest), displaced(&greedy)), (vec![], vec![0, 1]));
    }

    #[test]
    fn the_latest_spectators_make_way_for_a_few_arrivals_and_no_more() {
        let slots = Slots::new(16, None);
        let spectators = open(&slots, 1, Rank::Spectator, 8);
        let players = open(&slots, 1, Rank::Player, 8);
        let _flood = open(&slots, 1, Rank::Unjoined, 100);
        assert_eq!((displaced(&spectators), displaced(&players)), (vec![5, 6, 7], vec![]));
    }

    #[test]
    fn room_is_kept_at_each_address_and_in_all_and_spectators_take_none_from_players() {
        let slots = Slots::new(16, Some(1000));
        let room = |host, rank| slots.check_room_for(address(host), rank);
        let spectators = open(&slots, 1, Rank::Spectator, 8);
        assert_eq!(room(1, Rank::Spectator), Err(LimitReason::AddressFull));
        let _players = open(&slots, 2, Rank::Player, 4);
        assert_eq!(room(3, Rank::Spectator), Err(LimitReason::ServerFull));
        assert_eq!(room(1, Rank::Player), Ok(()));
        drop(spectators);
        assert_eq!(room(1, Rank::Spectator), Ok(()));
    }
}
