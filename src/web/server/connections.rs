//! Taking connections, and the limits that keep a slow or silent client from holding one.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use serde_json::json;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio_io_timeout::TimeoutStream;

use super::guard;
use crate::limits;
use crate::text::msg;
use crate::web::{Shared, Words};

/// Left for the data folder, so that a crowd cannot stop an answer from being saved.
const SPARE_FILES: usize = 128;

pub async fn accept(socket: TcpListener, server: Shared) {
    let words = Words::new(server.named_language.unwrap_or(server.usual_language));
    let router = guard::guarded(server);
    let places = Arc::new(Semaphore::new(most_connections()));
    let refusal = refusal(words);
    loop {
        let Ok((stream, peer)) = socket.accept().await else {
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Ok(place) = places.clone().try_acquire_owned() else {
            // The socket's buffer is empty, so this never waits.
            let _ = stream.into_std().and_then(|mut it| std::io::Write::write(&mut it, &refusal));
            continue;
        };
        let router = router.clone();
        tokio::spawn(async move {
            converse(stream, peer, router).await;
            drop(place);
        });
    }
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

async fn converse(stream: TcpStream, peer: SocketAddr, router: Router) {
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(limits::CLIENT_PAUSE));
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request| {
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    // A client that hangs up is no fault of the server's.
    let _ = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::CLIENT_PAUSE)
        .max_buf_size(limits::HEADER_BYTES)
        .serve_connection(TokioIo::new(Box::pin(stream)), service)
        .await;
}
