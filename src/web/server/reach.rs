//! The names and addresses by which the server may be reached. Any other Host is refused, so that
//! a web site cannot point its own name at this computer and read its pages.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use axum::http::Uri;
use axum::http::uri::Authority;
use tokio_rustls::rustls::pki_types::DnsName;

use super::network::{self, OtherNames};
use crate::text::{Message, msg};

#[derive(Default)]
pub struct Reach {
    pub port: u16,
    pub shared: bool,
    /// The one address on which it listens, if one was named.
    pub only_at: Option<IpAddr>,
    pub public: Option<PublicUrl>,
    /// The names on the server's own certificate. `None` if it speaks plain HTTP.
    pub certified: Option<Vec<String>>,
    pub teachers_over_http: bool,
    pub other_names: OtherNames,
}

/// How one request has come.
#[derive(Clone, Copy)]
pub struct WayIn {
    /// By the server's HTTPS, or by a proxy's.
    pub is_encrypted: bool,
    pub is_by_own_certificate: bool,
    /// From the serving computer, so that it has crossed no network.
    pub is_from_here: bool,
    /// Whether anyone on the internet might come this way.
    pub is_public: bool,
}

/// The server's address, as others know it.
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

impl PublicUrl {
    /// `None` unless it is a host's name and nothing more.
    pub fn of_name(name: &str, port: u16) -> Option<Self> {
        let url: Self = format!("https://{name}:{port}").parse().ok()?;
        let is_a_name = DnsName::try_from(name).is_ok() && !name.ends_with('.');
        is_a_name.then_some(url)
    }
}

impl Reach {
    pub fn loopback_url(&self) -> String {
        self.url_at(
            self.only_at
                .filter(|only| !only.is_unspecified())
                .unwrap_or(Ipv4Addr::LOCALHOST.into()),
        )
    }

    fn url_at(&self, address: IpAddr) -> String {
        format!("{}://{}", self.scheme(), SocketAddr::new(address, self.port))
    }

    fn is_certified(&self, host: &str) -> bool {
        self.certified.iter().flatten().any(|name| name == host)
    }

    fn scheme(&self) -> &str {
        if self.certified.is_some() { "https" } else { "http" }
    }

    /// Where the owner's own browser is sent. Behind HTTPS a cookie is good only there.
    pub fn owners_url(&self) -> String {
        let secure = self.public.as_ref().filter(|_| self.has_https());
        secure.map_or_else(|| self.loopback_url(), |public| public.origin.clone())
    }

    /// Where a teacher can sign in from another device.
    pub(in crate::web) fn teachers_url(&self) -> Option<String> {
        let is_safe = |url: &String| url.starts_with("https:") || self.teachers_over_http;
        self.urls().into_iter().find(is_safe)
    }

    /// Where other devices find the server now, the likeliest first.
    pub fn urls(&self) -> Vec<String> {
        // A certificate is for a name.
        let is_direct = self.shared && (self.certified.is_none() || self.public.is_none());
        let mut addresses = if is_direct { network::addresses_to_offer() } else { Vec::new() };
        addresses.retain(|address| {
            self.only_at.is_none_or(|only| only.is_unspecified() || only == *address)
        });
        let direct = addresses.into_iter().map(|address| self.url_at(address));
        self.public.iter().map(|public| public.origin.clone()).chain(direct).collect()
    }

    /// For a link or a QR code.
    pub(in crate::web) fn best_url(&self) -> String {
        self.urls().into_iter().next().unwrap_or_else(|| self.loopback_url())
    }

    pub(in crate::web) fn is_open_to_other_devices(&self) -> bool {
        !self.urls().is_empty()
    }

    /// `None` for a Host that is not the server's. Its port may be any, since a tunnel or a proxy may change it.
    pub(in crate::web) async fn way_in(&self, authority: &str, from: IpAddr) -> Option<WayIn> {
        let host = host_of(authority)?;
        let is_certified = self.is_certified(&host);
        let is_usual = is_loopback(&host)
            || is_certified
            || self.is_public(&host)
            || self.shared && is_this_computer(&host);
        // A web site can make such a name, so it is given only what the open internet is.
        if !(is_usual || self.shared && self.other_names.leads_here(&host).await) {
            return None;
        }
        // A proxy may pass the public name on, or give its own on loopback.
        let is_past_proxy = authority.ends_with(&format!(":{}", self.port)) && !from.is_loopback();
        let is_by_proxy =
            self.has_https() && (is_loopback(&host) || self.is_public(&host) && !is_past_proxy);
        let is_encrypted = self.certified.is_some() || is_by_proxy;
        Some(WayIn {
            is_encrypted,
            is_by_own_certificate: is_certified && !is_loopback(&host),
            is_from_here: is_usual
                && (from.is_loopback()
                    || !is_encrypted && network::own_addresses().contains(&from)),
            is_public: !is_usual || self.public.is_some() || self.certified.is_some(),
        })
    }

    /// Where plain HTTP for this Host is sent on to.
    pub(in crate::web) fn https_origin(&self, authority: &str) -> String {
        match &self.public {
            Some(public) => public.origin.clone(),
            None if host_of(authority).is_some_and(|host| self.is_certified(&host)) => {
                format!("https://{authority}")
            }
            None => self.best_url(),
        }
    }

    pub(in crate::web) fn is_own_origin(&self, origin: &str, authority: &str) -> bool {
        let is_public = host_of(authority).is_some_and(|host| self.is_public(&host));
        let is_direct = origin.eq_ignore_ascii_case(&format!("{}://{authority}", self.scheme()));
        self.public.as_ref().is_some_and(|public| public.origin == origin)
            || is_direct && !(is_public && self.has_https() && self.certified.is_none())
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

fn is_this_computer(host: &str) -> bool {
    address_of(host).map_or_else(
        || network::is_own_name(host),
        |address| network::own_addresses().contains(&address),
    )
}
