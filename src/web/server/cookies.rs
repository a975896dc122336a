//! The cookies: who is signed in, whose device this is, and where to go after signing in.

use axum::http::HeaderMap;
use axum::http::header::COOKIE;
use axum_extra::extract::cookie::{Cookie, SameSite};

use crate::app::Pass;
use crate::limits;

/// Between the passes in one cookie.
const SEPARATOR: &str = "~";

#[derive(Clone, Copy)]
pub enum CookieKind {
    Person,
    Device,
    Destination,
}

struct SentCookie {
    /// Whether it has this server's port in its name.
    is_own: bool,
    value: String,
}

impl SentCookie {
    fn passes(&self) -> Vec<Pass> {
        self.value.split(SEPARATOR).flat_map(str::parse).collect()
    }
}

impl CookieKind {
    fn stem(self) -> &'static str {
        match self {
            Self::Person => "sumdeck",
            Self::Device => "sumdeck-device",
            Self::Destination => "sumdeck-destination",
        }
    }

    /// A browser sends a cookie to every port, so two servers on one computer need their own names.
    fn name(self, port: u16) -> String {
        format!("{}-{port}", self.stem())
    }

    /// Those of every port, this one's first. A server may have been restarted on another.
    fn values(self, headers: &HeaderMap, port: u16) -> Vec<SentCookie> {
        // `CookieJar` would drop them all if another program on this host had set one that is
        // not ASCII.
        let lines =
            headers.get_all(COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_ref()));
        let cookies = lines.flat_map(Cookie::split_parse_encoded).flatten();
        let is_such = |name: &str| {
            name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-') == self.stem()
        };
        let mut all: Vec<_> = cookies
            .filter(|one| is_such(one.name()))
            .map(|one| SentCookie {
                is_own: one.name() == self.name(port),
                value: one.value().to_owned(),
            })
            .collect();
        all.sort_by_key(|sent| !sent.is_own);
        all
    }

    /// An empty value takes the cookie away. Lax, because a link or a QR code is followed from elsewhere.
    pub fn cookie(self, value: String, port: u16, secure: bool) -> Cookie<'static> {
        let is_empty = value.is_empty();
        let cookie = Cookie::build((self.name(port), value))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(secure);
        match self {
            _ if is_empty => cookie.removal().build(),
            Self::Destination => {
                cookie.max_age(limits::DESTINATION_LIFE.try_into().unwrap_or_default()).build()
            }
            // It is the server that ends a visit.
            Self::Person | Self::Device => cookie.permanent().build(),
        }
    }

    /// The passes of the first cookie that has a standing one, or else this port's.
    pub fn passes(
        self,
        headers: &HeaderMap,
        port: u16,
        is_standing: impl Fn(&Pass) -> bool,
    ) -> Vec<Pass> {
        let all = self.values(headers, port);
        let own = all.first().filter(|sent| sent.is_own);
        let standing = || all.iter().find(|sent| sent.passes().iter().any(&is_standing));
        own.filter(|_| all.len() == 1)
            .or_else(standing)
            .or(own)
            .map(SentCookie::passes)
            .unwrap_or_default()
    }

    pub fn text(self, headers: &HeaderMap, port: u16) -> Option<String> {
        self.values(headers, port).into_iter().find(|sent| sent.is_own).map(|sent| sent.value)
    }
}

pub fn value_of<'a>(passes: impl IntoIterator<Item = &'a Pass>) -> String {
    Vec::from_iter(passes.into_iter().map(Pass::reveal)).join(SEPARATOR)
}
