//! The memory and the readers that uploads share. A file holds only the bytes that have arrived,
//! so one that stalls is in nobody's way.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::address::Address;
use super::reasons::LimitReason;
use crate::rules::{PlayerId, Refusal};

/// For each file that is being read, this many more of the largest size may be in memory.
const QUEUE_FOR_EACH_READER: usize = 16;

#[derive(Clone, Copy)]
pub struct UploadCapacity {
    pub readers: usize,
    pub file_bytes: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sender {
    Player(PlayerId),
    Address(Address),
}

struct Share {
    readers: Arc<Semaphore>,
    bytes: AtomicUsize,
    most_bytes: usize,
    when_full: LimitReason,
}

pub struct Uploads {
    readers: usize,
    all: Arc<Share>,
    by_sender: Mutex<HashMap<Sender, Weak<Share>>>,
}

/// One file's part of its player's share, its address's and the whole.
pub struct Upload {
    shares: [Arc<Share>; 3],
    bytes: usize,
    readers: Vec<OwnedSemaphorePermit>,
}

impl Uploads {
    pub fn new(UploadCapacity { readers, file_bytes }: UploadCapacity) -> Self {
        let bytes = readers.saturating_mul(1 + QUEUE_FOR_EACH_READER).saturating_mul(file_bytes);
        let all = Share::new(readers, bytes, LimitReason::BusyReadingFiles);
        Self { readers, all, by_sender: Mutex::default() }
    }

    pub fn begin(&self, address: Address, player: PlayerId) -> Upload {
        let mut by_sender = self.by_sender.lock().unwrap_or_else(PoisonError::into_inner);
        by_sender.retain(|_, share| share.strong_count() > 0);
        let mut share_of = |sender, readers, bytes| {
            by_sender.get(&sender).and_then(Weak::upgrade).unwrap_or_else(|| {
                let share = Share::new(readers, bytes, LimitReason::TooManyUploadsAtOnce);
                by_sender.insert(sender, Arc::downgrade(&share));
                share
            })
        };
        let shares = [
            share_of(Sender::Player(player), 1, self.all.most_bytes / 8),
            share_of(Sender::Address(address), self.readers.div_ceil(2), self.all.most_bytes / 2),
            self.all.clone(),
        ];
        Upload { shares, bytes: 0, readers: Vec::new() }
    }
}

impl Share {
    fn new(readers: usize, most_bytes: usize, when_full: LimitReason) -> Arc<Self> {
        let readers = Arc::new(Semaphore::new(readers.min(Semaphore::MAX_PERMITS)));
        Arc::new(Self { readers, bytes: AtomicUsize::new(0), most_bytes, when_full })
    }
}

impl Upload {
    /// Counts bytes that have arrived.
    pub fn grow(&mut self, bytes: usize) -> Result<(), Refusal> {
        self.bytes += bytes;
        let held = self.shares.each_ref().map(|it| it.bytes.fetch_add(bytes, Ordering::Relaxed));
        let full = self.shares.iter().zip(held).find(|(it, held)| held + bytes > it.most_bytes);
        full.map_or(Ok(()), |(share, _)| Err(share.when_full.clone().into()))
    }

    /// The narrowest share comes first, so that a sender's other files wait in no one else's queue.
    pub async fn wait_for_reader(&mut self) {
        for share in &self.shares {
            self.readers.extend(share.readers.clone().acquire_owned().await);
        }
    }
}

impl Drop for Upload {
    fn drop(&mut self) {
        for share in &self.shares {
            share.bytes.fetch_sub(self.bytes, Ordering::Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use futures_util::FutureExt;

    use super::*;

    const CAPACITY: UploadCapacity = UploadCapacity { readers: 2, file_bytes: 100 };

    fn begin(uploads: &Uploads, host: u8, player: i64) -> Upload {
        uploads.begin(IpAddr::from([192, 0, 2, host]).into(), PlayerId(player))
    }

    #[test]
    fn neither_a_player_nor_an_address_holds_every_reader() {
        let uploads = Uploads::new(CAPACITY);
        let read = |host, player| {
            let mut upload = begin(&uploads, host, player);
            upload.wait_for_reader().now_or_never().map(|()| upload)
        };
        let _first = read(1, 1).unwrap();
        assert_eq!(
            [read(2, 1), read(1, 2), read(2, 2)].map(|it| it.is_some()),
            [false, false, true]
        );
    }

    #[test]
    fn a_player_an_address_and_the_server_each_hold_only_so_many_bytes() {
        let uploads = Uploads::new(CAPACITY);
        let fill = |host, players: Vec<i64>| {
            let whole_file = |player| {
                let mut upload = begin(&uploads, host, player);
                upload.grow(100).ok().map(|()| upload)
            };
            Vec::from_iter(players.into_iter().filter_map(whole_file))
        };
        let held = [
            fill(1, vec![0; 40]),
            fill(1, (100..140).collect()),
            fill(2, (200..240).collect()),
            fill(3, (300..340).collect()),
        ];
        assert_eq!(held.each_ref().map(Vec::len), [4, 13, 17, 0]);
        drop(held);
        assert_eq!(fill(3, vec![0]).len(), 1);
    }
}
