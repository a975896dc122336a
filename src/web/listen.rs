//! The socket, and the connections that come to it.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::{Builder, Runtime};

use super::{Server, Shared, assets, guard};
use crate::limits;
use crate::text::{Message, msg};

const USUAL_PORT: u16 = 8412;
const PORTS_TRIED: u16 = 20;
const TIDY_EVERY: Duration = Duration::from_secs(60);
/// Most of their time goes in waiting for the disk to confirm a write.
const DISK_THREADS: usize = 32;

pub struct Listener {
    socket: TcpListener,
    runtime: Runtime,
    pub port: u16,
}

impl Listener {
    /// Without a port it takes the usual one, or the next that is free.
    pub fn bind(port: Option<u16>, shared: bool) -> Result<Self, Message> {
        let (first, last) = port.map_or((USUAL_PORT, USUAL_PORT + PORTS_TRIED), |one| (one, one));
        let failed = |error: io::Error| match error.kind() {
            ErrorKind::AddrInUse => msg!("serve-port-in-use", port = first.to_string()),
            _ => msg!("serve-cannot-listen", port = first.to_string(), cause = error.to_string()),
        };
        let mut builder = Builder::new_multi_thread();
        let runtime = builder.max_blocking_threads(DISK_THREADS).enable_all().build();
        let runtime = runtime.map_err(failed)?;
        let host = if shared { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let listen = |port| runtime.block_on(async { listen((host, port).into()) });
        let socket = (first..last).find_map(|port| listen(port).ok());
        let socket = socket.map_or_else(|| listen(last), Ok).map_err(failed)?;
        Ok(Self { port: socket.local_addr().map_err(failed)?.port(), socket, runtime })
    }

    /// Until Ctrl-C. Whatever was confirmed is on the disk already, so a kill does as well.
    pub fn serve(self, server: Server) {
        let server = Arc::new(server);
        assets::prepare();
        self.runtime.spawn(tidy(server.clone()));
        self.runtime.spawn(accept(self.socket, server));
        self.runtime.block_on(async {
            if tokio::signal::ctrl_c().await.is_err() {
                std::future::pending().await
            }
        });
        self.runtime.shutdown_timeout(Duration::from_secs(2));
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = TcpSocket::new_v4()?;
    // So that a restart can have the same port. On Windows it would let two servers share one.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(limits::CONNECTIONS as u32)
}

async fn accept(socket: TcpListener, server: Shared) {
    let router = guard::guarded(server);
    loop {
        match socket.accept().await {
            Ok((stream, peer)) => _ = tokio::spawn(converse(stream, peer, router.clone())),
            Err(_) => tokio::time::sleep(Duration::from_millis(50)).await,
        }
    }
}

async fn converse(stream: TcpStream, peer: SocketAddr, router: Router) {
    let _ = stream.set_nodelay(true);
    let service = TowerToHyperService::new(router.layer(Extension(peer)));
    let _ = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::CLIENT_PAUSE)
        .serve_connection(TokioIo::new(stream), service)
        .await;
}

async fn tidy(server: Shared) {
    loop {
        let app = server.app.clone();
        if let Ok(Err(error)) = tokio::task::spawn_blocking(move || app.tidy()).await {
            server.app.warn([error.message()]);
        }
        tokio::time::sleep(TIDY_EVERY).await;
    }
}
