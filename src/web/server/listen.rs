//! The socket, and the server's life.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

use super::connections::Connections;
use super::https::Https;
use crate::app::{self, App};
use crate::limits;
use crate::text::{Message, msg};
use crate::web::{Server, Shared};

const USUAL_PORT: u16 = 8412;
const HTTP_PORT: u16 = 80;
const PORTS_TRIED: u16 = 20;
const TIDY_EVERY: Duration = Duration::from_secs(60);
/// The first look comes after a minute, so that a class which is waiting gets in first.
const FIRST_UPKEEP_AFTER: Duration = Duration::from_secs(60);
const UPKEEP_EVERY: Duration = Duration::from_secs(3600);
/// Most of their time goes in waiting for the disk to confirm a write.
const DISK_THREADS: usize = 32;

pub struct Listener {
    sockets: Vec<TcpListener>,
    runtime: Runtime,
    address: IpAddr,
    pub port: u16,
}

impl Listener {
    /// Without a port it takes the usual one, or the next that is free.
    pub fn bind(address: IpAddr, port: Option<u16>) -> Result<Self, Message> {
        let first = port.unwrap_or(USUAL_PORT);
        let last = port.unwrap_or(USUAL_PORT + PORTS_TRIED);
        let failed = |error| cannot_listen(first, &error);
        let mut builder = Builder::new_multi_thread();
        let runtime = builder.max_blocking_threads(DISK_THREADS).enable_all().build();
        let runtime = runtime.map_err(failed)?;
        let listen = |port| listen(&runtime, address, port);
        let socket = (first..last).find_map(|port| listen(port).ok());
        let socket = socket.map_or_else(|| listen(last), Ok).map_err(failed)?;
        Ok(Self {
            port: socket.local_addr().map_err(failed)?.port(),
            sockets: vec![socket],
            runtime,
            address,
        })
    }

    /// For those who type the name without `https`.
    pub fn also_take_plain_http(&mut self) -> Result<(), Message> {
        let socket = listen(&self.runtime, self.address, HTTP_PORT);
        self.sockets
            .push(socket.map_err(|error| msg!("serve-no-redirect", cause = error.to_string()))?);
        Ok(())
    }

    /// Until Ctrl-C. Whatever was confirmed is on the disk already, so a kill does as well.
    pub fn serve(self, server: Server, https: Option<Https>) {
        let server = Arc::new(server);
        self.runtime.spawn(repeat(server.clone(), App::tidy, Duration::ZERO, TIDY_EVERY));
        for job in [App::keep_daily_backup, App::erase_leavers] {
            self.runtime.spawn(repeat(server.clone(), job, FIRST_UPKEEP_AFTER, UPKEEP_EVERY));
        }
        let tls = https.map(|Https { acceptor, renewal, .. }| {
            self.runtime.spawn(renewal);
            acceptor
        });
        let connections = Arc::new(Connections::new(server, tls));
        for socket in self.sockets {
            self.runtime.spawn(connections.clone().accept(socket));
        }
        self.runtime.block_on(async {
            if tokio::signal::ctrl_c().await.is_err() {
                std::future::pending().await
            }
        });
        self.runtime.shutdown_timeout(Duration::from_secs(2));
    }
}

fn cannot_listen(port: u16, error: &io::Error) -> Message {
    let port = port.to_string();
    match error.kind() {
        ErrorKind::AddrInUse => msg!("serve-port-in-use", port = port),
        ErrorKind::PermissionDenied => msg!("serve-port-forbidden", port = port),
        ErrorKind::AddrNotAvailable => msg!("serve-not-our-address"),
        _ => msg!("serve-cannot-listen", port = port, cause = error.to_string()),
    }
}

/// `::` is every address of both kinds, or of IPv4 on a computer without IPv6.
fn listen(runtime: &Runtime, address: IpAddr, port: u16) -> io::Result<TcpListener> {
    let at = SocketAddr::new(address, port);
    let socket = match Socket::new(Domain::for_address(at), Type::STREAM, None) {
        Err(_) if address == Ipv6Addr::UNSPECIFIED => {
            return listen(runtime, Ipv4Addr::UNSPECIFIED.into(), port);
        }
        result => result?,
    };
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // So that a restart can have the same port. On Windows it would let two servers share one.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&at.into())?;
    socket.listen(limits::CONNECTIONS as i32)?;
    let _inside = runtime.enter();
    TcpListener::from_std(socket.into())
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
