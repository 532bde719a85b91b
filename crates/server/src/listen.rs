//! The socket, from binding it to a clean shutdown.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::time::Duration;

use axum::middleware::from_fn;
use gunbai_core::{Fault, msg};
use tokio::runtime::{self, Runtime};

use crate::{Server, middleware, timer};

/// Rules, pictures and the database are worked on by this many threads at most.
const WORKERS: usize = 16;
/// How long a shutdown waits for slow clients. Writes that have begun are finished in any case.
const GRACE: Duration = Duration::from_secs(5);

/// A bound socket, which queues requests until it is served.
pub struct Listening {
    listener: TcpListener,
    address: SocketAddr,
    runtime: Runtime,
}

impl Listening {
    pub fn on(host: &str, port: u16) -> Result<Listening, Fault> {
        let bind = || {
            let listener = TcpListener::bind((host, port))?;
            listener.set_nonblocking(true)?;
            let runtime = runtime::Builder::new_current_thread().enable_all().max_blocking_threads(WORKERS).build()?;
            Ok(Listening { address: listener.local_addr()?, listener, runtime })
        };
        bind().map_err(|error: io::Error| match error.kind() {
            ErrorKind::AddrInUse => Fault::refused(msg!("server-port-taken", port = port.to_string())),
            _ => cannot_listen(&format!("{host}:{port}"), &error),
        })
    }

    /// The address to open in a browser on this computer.
    pub fn url(&self) -> String {
        match self.address.ip().is_unspecified() {
            true => format!("http://{}:{}", Ipv4Addr::LOCALHOST, self.address.port()),
            false => format!("http://{}", self.address),
        }
    }

    /// Answers requests until the process is asked to stop.
    pub fn serve(self, server: Server) -> Result<(), Fault> {
        let Listening { listener, address, runtime } = self;
        let served = runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(listener)?;
            // Served as it is, a router would build all its routes anew for each request.
            let router = server.router().layer(from_fn(middleware::log_request)).with_state(());
            tokio::spawn(timer::run(server.0.clone()));
            let stopping = async {
                stop_signal().await?;
                server.0.close();
                tokio::time::sleep(GRACE).await;
                Ok(())
            };
            tokio::select! {
                () = server.answer(listener, router) => Ok(()),
                stopped = stopping => stopped,
            }
        });
        served.map_err(|error| cannot_listen(&address.to_string(), &error))
    }
}

fn cannot_listen(address: &str, error: &io::Error) -> Fault {
    Fault::refused(msg!("server-cannot-listen", address = address, cause = error.to_string()))
}

#[cfg(unix)]
async fn stop_signal() -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        interrupted = tokio::signal::ctrl_c() => interrupted,
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
async fn stop_signal() -> io::Result<()> {
    tokio::signal::ctrl_c().await
}
