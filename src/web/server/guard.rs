//! What every request passes through: the checks of Host and Origin, the cookie, the wording of
//! failures, and the headers that keep a page to itself.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{
    DefaultPredicate, NotForContentType, Predicate, SizeAbove,
};

use super::assets;
use super::caller::off_thread;
use super::cookies::Slot;
use crate::app::Actor;
use crate::limits;
use crate::text::{Language, msg};
use crate::web::{Failure, Guest, Server, Shared, Words, routes};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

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
    let mut words = Words::new(server.named_language.unwrap_or(asked));
    let mut is_owner = false;
    let has_cookie = Slot::Person.read(request.headers()).is_some();
    let response = match admit(&server, &mut request, is_api, words).await {
        Ok(guest) => {
            words = guest.words;
            is_owner = guest.actor() == Some(&Actor::Owner);
            request.extensions_mut().insert(guest);
            next.run(request).await
        }
        Err(failure) => failure.into_response(),
    };
    let mut response = match failure_of(&response) {
        Some(mut failure) => {
            if let Some(detail) = failure.detail.take() {
                server.app.warn([detail.clone()]);
                failure.message = if is_owner { detail } else { failure.message };
            }
            match failure.status {
                _ if is_api => failure.as_json(words),
                StatusCode::UNAUTHORIZED => {
                    (StatusCode::FOUND, [(header::LOCATION, "/")]).into_response()
                }
                _ => failure.as_page(words, has_cookie),
            }
        }
        None => response,
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

async fn admit(
    server: &Shared,
    request: &mut Request,
    is_api: bool,
    mut words: Words,
) -> Result<Guest, Failure> {
    let reach = &server.reach;
    let headers = request.headers();
    let refused = |code, why| Err(Failure::new(StatusCode::FORBIDDEN, code, why));
    let host = text(headers, header::HOST);
    if !reach.answers_to(host) {
        return refused("wrong-host", msg!("web-wrong-host"));
    }
    let origin = text(headers, header::ORIGIN);
    let only_reads = [Method::GET, Method::HEAD].contains(request.method());
    if !(reach.is_own_origin(origin, host) || only_reads && origin.is_empty()) {
        return refused("wrong-origin", msg!("web-wrong-origin"));
    }
    let media_type = text(headers, header::CONTENT_TYPE).split(';').next().unwrap_or_default();
    if is_api && !only_reads && !media_type.trim().eq_ignore_ascii_case("application/json") {
        return Err(Failure::of_status(StatusCode::UNSUPPORTED_MEDIA_TYPE));
    }
    let is_asset = request.uri().path().starts_with(assets::PREFIX);
    let pass = Slot::Person.read(headers).filter(|_| !is_asset);
    let secure = reach.is_secure(host);
    let device = Slot::Device.read(headers);
    let address = address_of(request, server);
    server.note_device(address);
    let app = server.app.clone();
    let visit = match pass.clone() {
        Some(pass) => off_thread(move || Ok(app.visit(&pass))).await?,
        None => Ok(None),
    };
    if server.named_language.is_none()
        && let Ok(Some(visit)) = &visit
    {
        words = visit.language.map_or(words, Words::new);
    }
    Ok(Guest { server: server.clone(), words, pass, device, address, visit, secure })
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
