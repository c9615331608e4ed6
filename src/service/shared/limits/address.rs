//! The client's IP address, as rate limits count it.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use ipnet::IpNet;

/// An IPv4 address or an IPv6 /64, which is what one subscriber usually has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClientAddress(pub IpAddr);

impl ClientAddress {
    /// Follows the `forwarded` hops, nearest first, while each sender is a trusted proxy. Further hops could be forged
    /// by the client.
    pub fn of<'a>(peer: IpAddr, forwarded: impl Iterator<Item = &'a str>, trusted: &[IpNet]) -> Self {
        let mut hops = forwarded.map_while(hop);
        let mut client = peer.to_canonical();
        while trusted.iter().any(|network| network.contains(&client))
            && let Some(before) = hops.next()
        {
            client = before.to_canonical();
        }
        Self(match client {
            IpAddr::V4(_) => client,
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        })
    }

    /// The address that a connection counts against, or `None` for a proxy, which carries many clients. If no proxy is
    /// configured, any loopback or private address is assumed to be one.
    pub fn of_connection(peer: IpAddr, trusted: &[IpNet]) -> Option<Self> {
        let is_proxy = match peer.to_canonical() {
            peer if !trusted.is_empty() => trusted.iter().any(|network| network.contains(&peer)),
            IpAddr::V4(peer) => peer.is_loopback() || peer.is_private(),
            IpAddr::V6(peer) => peer.is_loopback() || peer.is_unique_local(),
        };
        (!is_proxy).then(|| Self::of(peer, std::iter::empty(), &[]))
    }
}

/// Parses one hop of `X-Forwarded-For`. Some proxies add the port.
fn hop(text: &str) -> Option<IpAddr> {
    let text = text.trim();
    text.parse().ok().or_else(|| text.parse::<SocketAddr>().ok().map(|socket| socket.ip()))
}

#[cfg(test)]
mod tests {
    use super::ClientAddress;

    #[test]
    fn connections_count_against_any_peer_but_a_proxy() {
        let counts = |peer: &str, trusted: &[_]| ClientAddress::of_connection(peer.parse().unwrap(), trusted).is_some();
        let peers = ["192.0.2.1", "2001:db8::1", "127.0.0.1", "::ffff:10.0.0.1", "fd00::1"];
        assert_eq!(peers.map(|peer| counts(peer, &[])), [true, true, false, false, false]);
        assert_eq!(peers.map(|peer| counts(peer, &["10.0.0.0/8".parse().unwrap()])), [true, true, true, false, true]);
    }

    #[test]
    fn only_trusted_proxies_are_believed() {
        let trusted = ["10.0.0.0/8".parse().unwrap()];
        for (peer, header, client) in [
            ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
            ("10.0.0.1", "198.51.100.7", "198.51.100.7"),
            ("10.0.0.1", "203.0.113.9, 198.51.100.7, 10.0.0.2", "198.51.100.7"),
            ("::ffff:10.0.0.1", "198.51.100.7:4711", "198.51.100.7"),
            ("10.0.0.1", "203.0.113.9, unknown", "10.0.0.1"),
            ("10.0.0.1", "", "10.0.0.1"),
            ("10.0.0.1", "[2001:db8:1:2:3:4:5:6]:443", "2001:db8:1:2::"),
            ("::ffff:192.0.2.1", "", "192.0.2.1"),
        ] {
            let found = ClientAddress::of(peer.parse().unwrap(), header.rsplit(','), &trusted);
            assert_eq!(found, ClientAddress(client.parse().unwrap()), "{peer} forwarding {header:?}");
        }
    }
}
