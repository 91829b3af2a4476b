//! The limit on new rooms and players from one address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use actix_web::HttpRequest;
use actix_web::http::header::X_FORWARDED_FOR;
use ipnet::{IpNet, Ipv6Net};

use crate::games::{Code, Refusal};
use crate::session::{Allowance, Rate};

/// Past this many addresses with some of their allowance spent, a new one is refused.
const MOST_ADDRESSES: usize = 100_000;

pub struct Creations {
    rate: Option<Rate>,
    trusted_proxies: Vec<IpNet>,
    allowances: Mutex<HashMap<Option<IpAddr>, Allowance>>,
}

impl Creations {
    pub fn new(rate: Option<Rate>, trusted_proxies: Vec<IpNet>) -> Self {
        Self { rate, trusted_proxies, allowances: Mutex::default() }
    }

    /// Counts one new room or player against the request's address.
    pub fn allow(&self, request: &HttpRequest) -> Result<(), Refusal> {
        let Some(rate) = self.rate else { return Ok(()) };
        let (address, now) = (self.client(request).map(subscriber), Instant::now());
        let mut allowances = self.allowances.lock().unwrap_or_else(PoisonError::into_inner);
        if allowances.len() == allowances.capacity().min(MOST_ADDRESSES) {
            allowances.retain(|_, allowance| !allowance.is_full(now));
        }
        let has_place = allowances.len() < MOST_ADDRESSES || allowances.contains_key(&address);
        if has_place && allowances.entry(address).or_insert(Allowance::new(rate, now)).spend(now) {
            return Ok(());
        }
        Err(Code::RateLimited.because(format!(
            "Too fast: the limit is {} new rooms, players and uploads a minute from one address.",
            rate.burst
        )))
    }

    /// The nearest hop that is not a trusted proxy: what lies before it could have been made up.
    fn client(&self, request: &HttpRequest) -> Option<IpAddr> {
        let headers = request.headers().get_all(X_FORWARDED_FOR).filter_map(|h| h.to_str().ok());
        let mut hops: Vec<_> = headers.flat_map(|header| header.split(',')).collect();
        let mut address = request.peer_addr()?.ip().to_canonical();
        while self.trusted_proxies.iter().any(|proxy| proxy.contains(&address))
            && let Some(Ok(hop)) = hops.pop().map(|hop| hop.trim().parse::<IpAddr>())
        {
            address = hop.to_canonical();
        }
        Some(address)
    }
}

/// One IPv6 subscriber has a whole /64.
fn subscriber(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(address) => Ipv6Net::new_assert(address, 64).network().into(),
        v4 => v4,
    }
}
