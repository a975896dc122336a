//! This computer's addresses and names. They are asked for afresh, since a laptop's may change while it serves.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, UdpSocket};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::Semaphore;

/// What small networks add to a computer's name. Nobody can register these.
const LOCAL_DOMAINS: [&str; 5] = ["", ".local", ".lan", ".home.arpa", ".internal"];
/// Kept for examples, so that only the default route leads to it.
const FAR_AWAY: Ipv4Addr = Ipv4Addr::new(198, 51, 100, 1);
const NAME_LIFE: Duration = Duration::from_secs(600);
const MOST_NAMES: usize = 32;

/// The names that a school has given this computer, and when each was looked up.
pub struct OtherNames {
    found: Mutex<HashMap<String, Instant>>,
    /// One at a time, so that a stranger's slow names cannot take the threads that save answers.
    turn: Semaphore,
}

impl Default for OtherNames {
    fn default() -> Self {
        Self { found: Mutex::default(), turn: Semaphore::new(1) }
    }
}

impl OtherNames {
    pub async fn leads_here(&self, host: &str) -> bool {
        let found = || self.found.lock().unwrap_or_else(PoisonError::into_inner);
        if found().get(host).is_some_and(|at| at.elapsed() < NAME_LIFE) {
            return true;
        }
        let _turn = self.turn.acquire().await;
        let own = own_addresses();
        let mut addresses = tokio::net::lookup_host((host, 0)).await.into_iter().flatten();
        let leads_here = addresses.any(|address| own.contains(&address.ip()));
        let mut found = found();
        found.retain(|_, at| at.elapsed() < NAME_LIFE);
        if leads_here && found.len() < MOST_NAMES {
            found.insert(host.to_owned(), Instant::now());
        }
        leads_here
    }
}

/// For limits. One who has an IPv6 address has the whole of its network of 2⁶⁴.
pub fn caller_at(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(own) => Ipv6Addr::from_bits(own.to_bits() >> 64 << 64).into(),
        other => other,
    }
}

pub fn is_own_name(host: &str) -> bool {
    let name = gethostname::gethostname().to_string_lossy().to_lowercase();
    let short = name.split('.').next().unwrap_or_default();
    host == name || host.strip_prefix(short).is_some_and(|rest| LOCAL_DOMAINS.contains(&rest))
}

pub fn own_addresses() -> Vec<IpAddr> {
    if_addrs::get_if_addrs().unwrap_or_default().iter().map(|interface| interface.ip()).collect()
}

/// Those that another device could use, the likeliest first.
pub fn addresses_to_offer() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    ranked(interfaces.iter().map(|one| (one.ip(), one.is_oper_up())), address_of_default_route())
}

/// Each address comes with whether its interface is up.
fn ranked(interfaces: impl Iterator<Item = (IpAddr, bool)>, usual: Option<IpAddr>) -> Vec<IpAddr> {
    let is_usable =
        |(address, is_up): &(IpAddr, bool)| *is_up && address.is_ipv4() && !address.is_loopback();
    let mut addresses: Vec<IpAddr> =
        interfaces.filter(is_usable).map(|(address, _)| address).collect();
    // Virtual machines and containers usually take 172.x.
    addresses
        .sort_by_key(|address| (Some(*address) != usual, address.to_string().starts_with("172.")));
    addresses
}

/// Connecting a UDP socket only chooses a route. Nothing is sent.
fn address_of_default_route() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((FAR_AWAY, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_routes_address_comes_first_and_none_is_offered_that_is_down() {
        let ip = |text: &str| text.parse::<IpAddr>().unwrap();
        let all = [
            ("127.0.0.1", true),
            ("192.168.122.1", false),
            ("172.17.0.1", true),
            ("10.8.0.2", true),
            ("172.20.1.5", true),
            ("fe80::1", true),
        ];
        let offered =
            ranked(all.into_iter().map(|(text, is_up)| (ip(text), is_up)), Some(ip("172.20.1.5")));
        assert_eq!(offered, ["172.20.1.5", "10.8.0.2", "172.17.0.1"].map(ip));
    }

    #[test]
    fn a_name_is_taken_if_it_leads_to_this_computer() {
        let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
        let names = OtherNames::default();
        let leads_here = |host| runtime.block_on(names.leads_here(host));
        assert_eq!(["localhost", "198.51.100.1"].map(leads_here), [true, false]);
    }
}
