//! What every request passes through: the checks of Host and Origin, the cookie, the wording of
//! failures, and the headers that keep a page to itself.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum_extra::extract::CookieJar;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{
    DefaultPredicate, NotForContentType, Predicate, SizeAbove,
};

use super::assets;
use super::caller::off_thread;
use super::cookies::CookieKind;
use super::destination::{Destination, door_for};
use crate::app::{Actor, Pass, Passes, Role, Visit};
use crate::limits;
use crate::text::{Language, msg};
use crate::web::{Answer, Failure, Guest, Server, Shared, Words, routes};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/// Unless a handler has set its own.
const HEADERS: [(HeaderName, &str); 6] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::CACHE_CONTROL, "no-store"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
    // With `no-referrer` a form would be sent with a null Origin.
    (header::REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

/// For half a year, so that a link is never sent in the clear on its way to being redirected.
const ONLY_HTTPS: &str = "max-age=15552000";

/// A smaller reply gains little more than the headers that compressing it adds.
const WORTH_COMPRESSING: u16 = 400;

pub fn guarded(server: Shared) -> Router {
    let large = DefaultPredicate::new().and(SizeAbove::new(WORTH_COMPRESSING.into()));
    // Replies to answers are small and many, and compressing each makes it slower.
    let files = large.and(NotForContentType::const_new("application/json"));
    (routes().into_router())
        .fallback(async || StatusCode::NOT_FOUND)
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .layer(from_fn_with_state(server.clone(), guard))
        .layer(CompressionLayer::new().compress_when(files))
        .with_state(server)
}

async fn guard(State(server): State<Shared>, mut request: Request, next: Next) -> Response {
    let is_api = request.uri().path().starts_with("/api/");
    let asked = asked_language(request.headers()).unwrap_or(server.usual_language);
    let words = Words::new(server.named_language.unwrap_or(asked));
    let wanted = Destination::of(request.uri().path()).filter(|_| request.method() == Method::GET);
    let (guest, response) = match admit(&server, &mut request, is_api, words).await {
        Ok(guest) => {
            request.extensions_mut().insert(guest.clone());
            (Some(guest), next.run(request).await)
        }
        Err(failure) => (None, failure.into_response()),
    };
    let mut response = match failure_of(&response) {
        Some(mut failure) => {
            let actor = guest.as_ref().and_then(Guest::actor);
            if let Some(detail) = failure.detail.take() {
                server.app.warn([detail.clone()]);
                failure.message =
                    if actor == Some(&Actor::Owner) { detail } else { failure.message };
            }
            let words = guest.as_ref().map_or(words, |guest| guest.words);
            match &guest {
                _ if is_api => failure.as_json(words),
                Some(guest) if failure.status == StatusCode::UNAUTHORIZED => {
                    let sent = guest.clone().work(|guest| send_to_sign_in(guest, wanted)).await;
                    sent.unwrap_or_else(|failure| failure.as_page(words, false))
                }
                Some(guest) => failure.as_page(words, actor.is_some() || guest.visit.is_err()),
                None => failure.as_page(words, false),
            }
        }
        None => response,
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    if guest.is_some_and(|guest| guest.way_in.is_by_own_certificate) {
        response
            .headers_mut()
            .insert(header::STRICT_TRANSPORT_SECURITY, HeaderValue::from_static(ONLY_HTTPS));
    }
    response
}

/// By the door for whoever was signed in here, or else for whoever the page is for.
fn send_to_sign_in(guest: &Guest, wanted: Option<Destination>) -> Answer {
    let last = guest.passes.all().next().map(Pass::role);
    let role = match &wanted {
        Some(wanted) if wanted.role != Some(Role::Staff) => wanted.role,
        _ => last.or(wanted.as_ref().and_then(|wanted| wanted.role)),
    };
    // Passes that open nothing are taken away, so that the reason is given once.
    let mut cookies = CookieJar::new();
    if guest.actor().is_none() && last.is_some() {
        cookies = guest.cookie_for(&guest.server.app.leave(&guest.passes)?);
    }
    if let Some(wanted) = wanted.filter(Destination::is_a_page) {
        cookies = cookies.add(guest.cookie(CookieKind::Destination, wanted.path));
    }
    Ok((StatusCode::FOUND, cookies, [(header::LOCATION, door_for(role))]).into_response())
}

async fn admit(
    server: &Shared,
    request: &mut Request,
    is_api: bool,
    words: Words,
) -> Result<Guest, Failure> {
    let reach = &server.reach;
    let address = address_of(request, server);
    let headers = request.headers();
    let refused = |code, why| Err(Failure::new(StatusCode::FORBIDDEN, code, why));
    let host = text(headers, header::HOST);
    let Some(way_in) = reach.way_in(host, address).await else {
        return refused("wrong-host", msg!("web-wrong-host"));
    };
    let origin = text(headers, header::ORIGIN);
    let only_reads = [Method::GET, Method::HEAD].contains(request.method());
    if !(reach.is_own_origin(origin, host) || only_reads && origin.is_empty()) {
        return refused("wrong-origin", msg!("web-wrong-origin"));
    }
    let media_type = text(headers, header::CONTENT_TYPE).split(';').next().unwrap_or_default();
    if is_api && !only_reads && !media_type.trim().eq_ignore_ascii_case("application/json") {
        return Err(Failure::of_status(StatusCode::UNSUPPORTED_MEDIA_TYPE));
    }
    server.note_device(address);
    let guest = Guest {
        server: server.clone(),
        words,
        passes: Passes::default(),
        device: None,
        address,
        visit: Ok(None),
        way_in,
        destination: None,
    };
    if request.uri().path().starts_with(assets::PREFIX) {
        return Ok(guest);
    }
    let headers = headers.clone();
    off_thread(move || Ok(with_cookies(guest, &headers))).await
}

fn with_cookies(mut guest: Guest, headers: &HeaderMap) -> Guest {
    let Server { app, reach, named_language, .. } = &*guest.server;
    let passes_in =
        |slot: CookieKind| slot.passes(headers, reach.port, |pass| app.is_standing(pass));
    guest.passes = Passes::of(passes_in(CookieKind::Person));
    guest.device = passes_in(CookieKind::Device).pop();
    guest.destination =
        CookieKind::Destination.text(headers, reach.port).as_deref().and_then(Destination::of);
    let is_staffs = guest.passes.own.as_ref().is_some_and(|pass| pass.role() == Role::Staff);
    if !is_staffs || guest.check_is_safe_for_staff().is_ok() {
        guest.visit = app.holder(&guest.passes);
    }
    if let (None, Ok(Some(Visit { language: Some(own), .. }))) = (named_language, &guest.visit) {
        guest.words = guest.words.in_language(*own);
    }
    guest.words = guest.words.shown_to(guest.actor());
    guest
}

/// A proxy on this computer adds its own caller to the end of `X-Forwarded-For`.
fn address_of(request: &Request, server: &Server) -> IpAddr {
    let peer = request.extensions().get().map_or(Ipv4Addr::UNSPECIFIED.into(), SocketAddr::ip);
    let forwarded = text(request.headers(), HeaderName::from_static("x-forwarded-for"));
    let caller = forwarded.rsplit(',').next().and_then(|last| last.trim().parse().ok());
    caller.filter(|_| peer.is_loopback() && server.reach.public.is_some()).unwrap_or(peer)
}

/// A page that is sent with an error's status, such as a refused form, stays as it is.
fn failure_of(response: &Response) -> Option<Failure> {
    let status = response.status();
    let is_page = text(response.headers(), header::CONTENT_TYPE).starts_with("text/html");
    let is_bare = (status.is_client_error() || status.is_server_error()) && !is_page;
    let told = response.extensions().get::<Failure>().cloned();
    told.or_else(|| is_bare.then(|| Failure::of_status(status)))
}

/// Browsers list languages in the order in which they are wanted.
fn asked_language(headers: &HeaderMap) -> Option<Language> {
    text(headers, header::ACCEPT_LANGUAGE).split([',', ';']).find_map(Language::from_code)
}

fn text(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}
