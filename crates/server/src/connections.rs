//! The open connections. One that is not being answered is closed in time, or sooner if its place is needed.

mod paced;

use std::future::poll_fn;
use std::io::ErrorKind;
use std::net::SocketAddr;
use std::pin::{Pin, pin};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use gunbai_core::deadline::Time;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use paced::Paced;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};

use crate::lock;
use crate::state::ServerState;

/// The seconds in which a new connection must send the headers of a request.
const LONGEST_SILENCE: Time = 10;
/// The seconds in which it must then take an answer and send the next headers.
const LONGEST_IDLE: Time = 150;
/// In bytes, for the headers of one request.
const LARGEST_HEAD: usize = 64 * 1024;
const TICK: Duration = Duration::from_secs(1);
/// How long to wait when the system will give no more sockets.
const PAUSE: Duration = Duration::from_millis(20);
const LONGEST_LINGER: Duration = Duration::from_secs(5);

/// Since when a connection has had no request in flight, and when it is closed for that.
#[derive(Clone, Copy)]
struct Idle {
    since: Time,
    until: Time,
}

impl Idle {
    fn begin(now: Time, longest: Time) -> Option<Idle> {
        Some(Idle { since: now, until: now + longest })
    }
}

/// None while a request is in flight.
type Idleness = Arc<Mutex<Option<Idle>>>;

struct Connection {
    task: JoinHandle<()>,
    idleness: Idleness,
}

/// Answers until the server closes, and then finishes the requests in flight.
pub async fn serve(listener: TcpListener, router: Router, server: Arc<ServerState>) {
    // The oldest first.
    let mut open: Vec<Connection> = Vec::new();
    let (mut tick, mut closed) = (interval(TICK), pin!(server.closed()));
    tick.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok((socket, peer)) => {
                    if make_room(&mut open, server.limiter.limits.connections).await {
                        let idleness = Arc::new(Mutex::new(Idle::begin(server.now(), LONGEST_SILENCE)));
                        let task = tokio::spawn(converse(socket, peer, router.clone(), server.clone(), idleness.clone()));
                        open.push(Connection { task, idleness });
                    }
                }
                Err(error) if matches!(error.kind(), ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset) => {}
                // The process may be allowed fewer files than usual.
                Err(_) => if !close_idlest(&mut open).await {
                    sleep(PAUSE).await;
                },
            },
            _ = tick.tick() => close_overdue(&mut open, server.now()),
            () = &mut closed => break,
        }
    }
    drop(listener);
    for connection in open {
        let _ = connection.task.await;
    }
}

/// Whether there is a place for one more.
async fn make_room(open: &mut Vec<Connection>, most: usize) -> bool {
    if open.len() >= most {
        open.retain(|connection| !connection.task.is_finished());
    }
    open.len() < most || close_idlest(open).await
}

/// Whether any was idle. Its socket is closed by the time this returns.
async fn close_idlest(open: &mut Vec<Connection>) -> bool {
    let idle = open.iter().enumerate().filter_map(|(place, it)| lock(&it.idleness).map(|idle| (idle.since, place)));
    let Some((_, place)) = idle.min() else { return false };
    let task = open.remove(place).task;
    task.abort();
    let _ = task.await;
    true
}

fn close_overdue(open: &mut Vec<Connection>, now: Time) {
    open.retain(|Connection { task, idleness }| {
        if lock(idleness).is_some_and(|idle| idle.until < now) {
            task.abort();
        }
        !task.is_finished()
    });
}

async fn converse(mut socket: TcpStream, peer: SocketAddr, router: Router, server: Arc<ServerState>, idle: Idleness) {
    let _ = socket.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let answer = service_fn(|mut request: Request<Incoming>| {
        *lock(&idle) = None;
        request.extensions_mut().insert(ConnectInfo(peer));
        let answering = router.call(request);
        async {
            let answer = answering.await.inspect(|_| *lock(&idle) = Idle::begin(server.now(), LONGEST_IDLE));
            answer.map(|answer| answer.map(Paced::new))
        }
    });
    let mut http = http1::Builder::new();
    http.max_buf_size(LARGEST_HEAD).header_read_timeout(None);
    {
        let mut connection = pin!(http.serve_connection(TokioIo::new(&mut socket), answer));
        tokio::select! {
            _ = &mut connection => {}
            () = server.closed() => {
                connection.as_mut().graceful_shutdown();
                let _ = connection.await;
                return;
            }
        }
    }
    tokio::select! {
        _ = timeout(LONGEST_LINGER, linger(&mut socket)) => {}
        () = server.closed() => {}
    }
}

/// Throws away what the client is still sending. A socket that is closed on unread bytes is reset, and the client
/// would never see why its request was refused.
async fn linger(socket: &mut TcpStream) -> std::io::Result<()> {
    let mut socket = Pin::new(socket);
    poll_fn(|context| socket.as_mut().poll_shutdown(context)).await?;
    let mut bin = vec![0; LARGEST_HEAD];
    loop {
        let mut unread = ReadBuf::new(&mut bin);
        poll_fn(|context| socket.as_mut().poll_read(context, &mut unread)).await?;
        if unread.filled().is_empty() {
            return Ok(());
        }
    }
}
