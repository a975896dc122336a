//! The socket, and the server's life.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{Builder, Runtime};

use super::connections;
use crate::app::{self, App};
use crate::limits;
use crate::text::{Message, msg};
use crate::web::{Server, Shared};

const USUAL_PORT: u16 = 8412;
const PORTS_TRIED: u16 = 20;
const TIDY_EVERY: Duration = Duration::from_secs(60);
/// The first look comes after a minute, so that a class which is waiting gets in first.
const FIRST_BACKUP_AFTER: Duration = Duration::from_secs(60);
const LOOK_FOR_BACKUP_EVERY: Duration = Duration::from_secs(3600);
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
        let first = port.unwrap_or(USUAL_PORT);
        let last = port.unwrap_or(USUAL_PORT + PORTS_TRIED);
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
        self.runtime.spawn(repeat(server.clone(), App::tidy, Duration::ZERO, TIDY_EVERY));
        let first = FIRST_BACKUP_AFTER;
        let every = LOOK_FOR_BACKUP_EVERY;
        self.runtime.spawn(repeat(server.clone(), App::keep_daily_backup, first, every));
        self.runtime.spawn(connections::accept(self.socket, server));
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

async fn repeat(
    server: Shared,
    job: fn(&App) -> app::Result<()>,
    first: Duration,
    every: Duration,
) {
    tokio::time::sleep(first).await;
    loop {
        let app = server.app.clone();
        if let Ok(Err(error)) = tokio::task::spawn_blocking(move || job(&app)).await {
            server.app.warn([error.message()]);
        }
        tokio::time::sleep(every).await;
    }
}
