//! The two cookies: who is signed in, and whose device this is.

use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, HeaderName};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use crate::app::Pass;

/// The longest that browsers keep one. It is the server that ends a visit.
const KEPT: Duration = Duration::days(400);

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
        // Another program on this host may have set a cookie that is not ASCII.
        let lines =
            headers.get_all(COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_ref()));
        let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
        cookies.find(|cookie| cookie.name() == self.name())?.value().parse().ok()
    }

    /// `None` takes the cookie away. Lax, because a link or a QR code is followed from elsewhere.
    pub fn header(self, pass: Option<&Pass>, secure: bool) -> (HeaderName, String) {
        let cookie = Cookie::build((self.name(), pass.map(Pass::reveal).unwrap_or_default()))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(secure)
            .max_age(if pass.is_some() { KEPT } else { Duration::ZERO });
        (SET_COOKIE, cookie.to_string())
    }
}
