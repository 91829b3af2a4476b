//! Where a request comes from.

use std::net::IpAddr;

use actix_web::HttpRequest;
use actix_web::http::header::X_FORWARDED_FOR;
use ipnet::{IpNet, Ipv6Net};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Address {
    Unknown,
    Subscriber(IpAddr),
}

impl Address {
    pub fn of_peer(peer: Option<IpAddr>, trusted_proxies: &[IpNet]) -> Self {
        let peer = peer.map(|peer| peer.to_canonical());
        peer.filter(|peer| !is_among(peer, trusted_proxies)).map_or(Self::Unknown, Self::from)
    }

    /// The nearest hop that is not a trusted proxy: what lies before it could have been made up.
    pub fn of_request(request: &HttpRequest, trusted_proxies: &[IpNet]) -> Self {
        let Some(peer) = request.peer_addr() else { return Self::Unknown };
        let headers = request.headers().get_all(X_FORWARDED_FOR).filter_map(|h| h.to_str().ok());
        let mut hops: Vec<_> = headers.flat_map(|header| header.split(',')).collect();
        let mut address = peer.ip().to_canonical();
        while is_among(&address, trusted_proxies)
            && let Some(Ok(hop)) = hops.pop().map(|hop| hop.trim().parse::<IpAddr>())
        {
            address = hop.to_canonical();
        }
        address.into()
    }
}

/// One IPv6 subscriber has a whole /64.
impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self::Subscriber(match address {
            IpAddr::V6(address) => Ipv6Net::new_assert(address, 64).network().into(),
            v4 => v4,
        })
    }
}

fn is_among(address: &IpAddr, networks: &[IpNet]) -> bool {
    networks.iter().any(|network| network.contains(address))
}
