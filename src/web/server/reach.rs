//! The names and addresses by which the server may be reached. Any other Host is refused, so that
//! a web site cannot point its own name at this computer and read its pages.

use std::net::IpAddr;
use std::str::FromStr;

use axum::http::Uri;
use axum::http::uri::Authority;

use crate::text::{Message, msg};

/// What small networks add to a computer's name. Nobody can register these.
const LOCAL_DOMAINS: [&str; 5] = ["", ".local", ".lan", ".home.arpa", ".internal"];

pub struct Reach {
    pub port: u16,
    pub shared: bool,
    pub public: Option<PublicUrl>,
}

/// Where a proxy shows the server.
#[derive(Clone, Debug, PartialEq)]
pub struct PublicUrl {
    /// As a browser writes it: in lower case, and without the scheme's usual port.
    origin: String,
    host: String,
}

impl FromStr for PublicUrl {
    type Err = Message;

    fn from_str(typed: &str) -> Result<Self, Message> {
        let read = |url: Uri| {
            let scheme = url.scheme_str()?;
            let authority = url.authority()?;
            let usual = [("http", 80), ("https", 443)].into_iter().find(|one| one.0 == scheme)?.1;
            let port = authority.port_u16().filter(|port| *port != usual);
            let port = port.map(|port| format!(":{port}")).unwrap_or_default();
            let host = host_of(authority.as_str())?;
            (url.path() == "/" && url.query().is_none())
                .then(|| Self { origin: format!("{scheme}://{host}{port}"), host })
        };
        let url = typed.trim().to_lowercase().parse().ok();
        url.and_then(read).ok_or_else(|| msg!("serve-not-a-url", url = typed))
    }
}

impl Reach {
    pub fn loopback_url(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// Where the owner's own browser is sent. Behind HTTPS a cookie is good only there.
    pub fn owners_url(&self) -> String {
        let secure = self.public.as_ref().filter(|_| self.has_https());
        secure.map_or_else(|| self.loopback_url(), |public| public.origin.clone())
    }

    /// Where other devices find the server now, the likeliest first.
    pub fn urls(&self) -> Vec<String> {
        let mut addresses = if self.shared { own_addresses() } else { Vec::new() };
        addresses.retain(|address| address.is_ipv4() && !address.is_loopback());
        // Virtual machines and containers usually take 172.x.
        addresses.sort_by_key(|address| address.to_string().starts_with("172."));
        let direct = addresses.iter().map(|address| format!("http://{address}:{}", self.port));
        self.public.iter().map(|public| public.origin.clone()).chain(direct).collect()
    }

    /// For a link or a QR code.
    pub(in crate::web) fn best_url(&self) -> String {
        self.urls().into_iter().next().unwrap_or_else(|| self.loopback_url())
    }

    pub(in crate::web) fn is_open_to_other_devices(&self) -> bool {
        !self.urls().is_empty()
    }

    /// The port is not looked at, since a tunnel or a proxy may change it.
    pub(in crate::web) fn answers_to(&self, authority: &str) -> bool {
        let Some(host) = host_of(authority) else { return false };
        is_loopback(&host) || self.is_public(&host) || self.shared && is_this_computer(&host)
    }

    pub(in crate::web) fn is_own_origin(&self, origin: &str, authority: &str) -> bool {
        let is_public = host_of(authority).is_some_and(|host| self.is_public(&host));
        let is_direct = origin.eq_ignore_ascii_case(&format!("http://{authority}"));
        self.public.as_ref().is_some_and(|public| public.origin == origin)
            || is_direct && !(is_public && self.has_https())
    }

    /// A proxy may pass the public name on, or give its own on loopback.
    pub(in crate::web) fn is_secure(&self, authority: &str) -> bool {
        let is_proxy = |host: String| self.is_public(&host) || is_loopback(&host);
        self.has_https() && host_of(authority).is_some_and(is_proxy)
    }

    fn has_https(&self) -> bool {
        self.public.as_ref().is_some_and(|public| public.origin.starts_with("https:"))
    }

    fn is_public(&self, host: &str) -> bool {
        self.public.as_ref().is_some_and(|public| public.host == host)
    }
}

fn host_of(authority: &str) -> Option<String> {
    let parsed = authority.parse::<Authority>().ok().filter(|_| !authority.contains('@'))?;
    Some(parsed.host().to_lowercase()).filter(|host| !host.is_empty())
}

fn address_of(host: &str) -> Option<IpAddr> {
    host.trim_matches(['[', ']']).parse().ok()
}

fn is_loopback(host: &str) -> bool {
    host == "localhost" || address_of(host).is_some_and(|address| address.is_loopback())
}

/// Asked afresh, since a laptop's address may change while it serves.
fn is_this_computer(host: &str) -> bool {
    if let Some(address) = address_of(host) {
        return own_addresses().contains(&address);
    }
    let name = gethostname::gethostname().to_string_lossy().to_lowercase();
    let short = name.split('.').next().unwrap_or_default();
    host == name || host.strip_prefix(short).is_some_and(|rest| LOCAL_DOMAINS.contains(&rest))
}

fn own_addresses() -> Vec<IpAddr> {
    if_addrs::get_if_addrs().unwrap_or_default().iter().map(|interface| interface.ip()).collect()
}
