//! The two cookies: who is signed in, and whose device this is.

use axum::http::HeaderMap;
use axum::http::header::COOKIE;
use axum_extra::extract::cookie::{Cookie, SameSite};

use crate::app::Pass;

#[derive(Clone, Copy)]
pub enum Slot {
    Person,
    Device,
}

impl Slot {
    fn name(self) -> &'static str {
        match self {
            Self::Person => "sumdeck",
            Self::Device => "sumdeck-device",
        }
    }

    pub fn read(self, headers: &HeaderMap) -> Option<Pass> {
        // `CookieJar` would drop them all if another program on this host had set one that is
        // not ASCII.
        let lines =
            headers.get_all(COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_ref()));
        let mut cookies = lines.flat_map(Cookie::split_parse_encoded).flatten();
        cookies.find(|cookie| cookie.name() == self.name())?.value().parse().ok()
    }

    /// `None` takes the cookie away. Lax, because a link or a QR code is followed from elsewhere.
    pub fn cookie(self, pass: Option<&Pass>, secure: bool) -> Cookie<'static> {
        let cookie = Cookie::build((self.name(), pass.map(Pass::reveal).unwrap_or_default()))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(secure);
        // It is the server that ends a visit.
        if pass.is_some() { cookie.permanent().build() } else { cookie.removal().build() }
    }
}
