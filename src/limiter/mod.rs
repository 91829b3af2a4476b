//! One account of what each address holds and has stored, so that none can exhaust the server.
//!
//! A whole school can be behind one address, so each limit leaves room for a few hundred people.

mod accounts;
mod address;
mod allowance;
mod reasons;
mod slots;
#[cfg(feature = "sheets")]
mod uploads;

use std::net::IpAddr;
use std::sync::Arc;

use actix_web::HttpRequest;
use ipnet::IpNet;

pub use allowance::{Allowance, Rate};
#[cfg(test)]
pub use reasons::LimitReason;
pub use slots::{Rank, Slot};
#[cfg(feature = "sheets")]
pub use uploads::UploadCapacity;

use self::accounts::{Accounts, Budget};
use self::address::Address;
use self::slots::Slots;
#[cfg(feature = "sheets")]
use self::uploads::{Upload, Uploads};
use crate::rules::Refusal;

#[derive(Clone)]
pub struct Settings {
    /// None when rate limits are off.
    pub per_address: Option<AddressLimits>,
    /// What the limit on open files leaves for clients.
    pub connections: usize,
    #[cfg(feature = "sheets")]
    pub uploads: UploadCapacity,
    pub trusted_proxies: Vec<IpNet>,
}

#[derive(Clone, Copy)]
pub struct AddressLimits {
    pub connections: usize,
    pub creations: Rate,
    pub stored_bytes: Rate,
}

#[derive(Clone)]
pub struct AddressLimiter(Arc<Shared>);

struct Shared {
    accounts: Option<Accounts>,
    slots: Arc<Slots>,
    #[cfg(feature = "sheets")]
    uploads: Uploads,
    trusted_proxies: Vec<IpNet>,
}

impl AddressLimiter {
    pub fn new(settings: &Settings) -> Self {
        let per_address = settings.per_address;
        Self(Arc::new(Shared {
            accounts: per_address.map(Accounts::new),
            slots: Slots::new(settings.connections, per_address.map(|it| it.connections)),
            #[cfg(feature = "sheets")]
            uploads: Uploads::new(settings.uploads),
            trusted_proxies: settings.trusted_proxies.clone(),
        }))
    }

    /// Counts a TCP connection. A trusted proxy's is nobody's, until a socket on it says whose.
    pub fn connect(&self, peer: Option<IpAddr>) -> Slot {
        self.0.slots.take(Address::of_peer(peer, &self.0.trusted_proxies))
    }

    pub fn client(&self, request: &HttpRequest) -> Client {
        let address = Address::of_request(request, &self.0.trusted_proxies);
        Client { limiter: self.0.clone(), address }
    }
}

/// One address, and what it may still do.
#[derive(Clone)]
pub struct Client {
    limiter: Arc<Shared>,
    address: Address,
}

impl Client {
    /// Counts a new room, player, upload or link.
    pub fn allow_creation(&self) -> Result<(), Refusal> {
        self.accounts().try_for_each(|it| it.spend(self.address, Budget::Creations))
    }

    /// Before a short code is looked at, by any route: they are short enough to guess. A right one
    /// is refused too, or the refusal would say that the others were wrong.
    pub fn allow_code(&self) -> Result<(), Refusal> {
        self.accounts().try_for_each(|it| it.check(self.address, Budget::WrongCodes, 1))?;
        self.allow_creation()
    }

    pub fn count_wrong_code(&self) {
        self.accounts().for_each(|it| it.charge(self.address, Budget::WrongCodes, 1));
    }

    /// Before a write of at least this size. For 0, it is enough to owe nothing.
    pub fn allow_storing(&self, bytes: usize) -> Result<(), Refusal> {
        self.accounts().try_for_each(|it| it.check(self.address, Budget::StoredBytes, bytes))
    }

    pub fn count_stored(&self, bytes: usize) {
        self.accounts().for_each(|it| it.charge(self.address, Budget::StoredBytes, bytes));
    }

    #[cfg(feature = "sheets")]
    pub fn begin_upload(&self, player: crate::rules::PlayerId) -> Result<Upload, Refusal> {
        self.allow_creation()?;
        Ok(self.limiter.uploads.begin(self.address, player))
    }

    /// For a polling client, which is connected even while it has no TCP connection.
    pub fn connect(&self) -> Slot {
        self.limiter.slots.take(self.address)
    }

    /// Counts a connection as this client's, though it may have come through a proxy.
    pub fn adopt(&self, connection: &Slot) {
        connection.move_to(self.address);
    }

    /// Fails when all the room that is left is kept for players who come back to their seats.
    pub fn check_room_for(&self, rank: Rank) -> Result<(), Refusal> {
        Ok(self.limiter.slots.check_room_for(self.address, rank)?)
    }

    fn accounts(&self) -> impl Iterator<Item = &Accounts> {
        self.limiter.accounts.iter()
    }
}
