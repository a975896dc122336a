//! Taking connections, and the limits that keep a slow or silent client from holding one.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::header::HOST;
use axum::http::uri::PathAndQuery;
use axum::response::Redirect;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use serde_json::json;
use tokio::io::{self, AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;
use tokio_io_timeout::TimeoutStream;
use tokio_rustls::TlsAcceptor;

use super::guard;
use super::slots::ConnectionSlots;
use crate::limits;
use crate::text::msg;
use crate::web::{Shared, Words};

/// Left for the data folder, so that a crowd cannot stop an answer from being saved.
const SPARE_FILES: usize = 128;

const TLS_HANDSHAKE: u8 = 0x16;
/// A browser that is still uploading does not pause for so long.
const QUIET: Duration = Duration::from_secs(2);

/// What all of the server's sockets share.
pub struct Connections {
    pages: Router,
    /// With it, plain HTTP is only sent on.
    tls: Option<(TlsAcceptor, Router)>,
    slots: Arc<ConnectionSlots>,
    refusal: Vec<u8>,
}

impl Connections {
    pub fn new(server: Shared, tls: Option<TlsAcceptor>) -> Self {
        Self {
            refusal: refusal(Words::new(server.named_language.unwrap_or(server.usual_language))),
            tls: tls
                .map(|tls| (tls, Router::new().fallback(send_to_https).with_state(server.clone()))),
            pages: guard::guarded(server),
            slots: Arc::new(ConnectionSlots::new(most_connections())),
        }
    }

    pub async fn accept(self: Arc<Self>, socket: TcpListener) {
        loop {
            let Ok((stream, mut peer)) = socket.accept().await else {
                tokio::time::sleep(Duration::from_millis(50)).await;
                continue;
            };
            peer.set_ip(peer.ip().to_canonical());
            let Some(slot) = self.slots.take(peer.ip()) else {
                // The socket's buffer is empty, so this never waits.
                let _ = stream
                    .into_std()
                    .and_then(|mut it| std::io::Write::write(&mut it, &self.refusal));
                continue;
            };
            let all = self.clone();
            tokio::spawn(async move {
                all.greet(stream, peer).await;
                drop(slot);
            });
        }
    }

    /// `None` if the client gave up or fell silent, which is no fault of the server's.
    async fn greet(&self, stream: TcpStream, peer: SocketAddr) -> Option<()> {
        let _ = stream.set_nodelay(true);
        let Some((tls, redirect)) = &self.tls else {
            return converse(Box::new(stream), peer, &self.pages).await;
        };
        let mut first = [0];
        timeout(limits::CLIENT_PAUSE, stream.peek(&mut first)).await.ok()?.ok()?;
        if first != [TLS_HANDSHAKE] {
            return converse(Box::new(stream), peer, redirect).await;
        }
        let stream = timeout(limits::CLIENT_PAUSE, tls.accept(stream)).await.ok()?.ok()?;
        converse(Box::new(stream), peer, &self.pages).await
    }
}

async fn send_to_https(State(server): State<Shared>, request: Request) -> Redirect {
    let host = request.headers().get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let path = request
        .uri()
        .path_and_query()
        .map(PathAndQuery::as_str)
        .filter(|path| path.starts_with('/'));
    Redirect::permanent(&(server.reach.https_origin(host) + path.unwrap_or("/")))
}

/// Many systems let a program open only 256 or 1,024 files unless it asks for more.
fn most_connections() -> usize {
    let wanted = limits::CONNECTIONS + SPARE_FILES;
    let files = rlimit::increase_nofile_limit(wanted as u64).map_or(wanted, |files| files as usize);
    files.min(wanted).saturating_sub(SPARE_FILES).max(8)
}

fn refusal(words: Words) -> Vec<u8> {
    let body = json!({"code": "busy", "message": words.say(&msg!("server-busy"))}).to_string();
    let head = "HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nRetry-After: 5\r\n\
        Content-Type: application/json";
    format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).into_bytes()
}

trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}
impl<T: AsyncRead + AsyncWrite + Send + Unpin> Stream for T {}

async fn converse(stream: Box<dyn Stream>, peer: SocketAddr, router: &Router) -> Option<()> {
    let mut stream = Box::pin(TimeoutStream::new(stream));
    stream.as_mut().set_write_timeout_pinned(Some(limits::CLIENT_PAUSE));
    let router = TowerToHyperService::new(router.clone());
    let service = service_fn(|mut request| {
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::CLIENT_PAUSE)
        .max_buf_size(limits::HEADER_BYTES)
        .serve_connection(TokioIo::new(&mut stream), service)
        .await
        .ok()?;
    // Closing on an upload that is still coming would reset the connection, and lose the refusal.
    stream.as_mut().set_read_timeout_pinned(Some(QUIET));
    timeout(limits::REFUSED_UPLOAD, io::copy(&mut stream, &mut io::sink())).await.ok().map(drop)
}
