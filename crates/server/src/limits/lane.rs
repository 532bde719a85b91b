//! A thread on which long requests take turns.
//!
//! Reading TOML can take 160 times its size in memory, and the allocator keeps that for the thread that freed it. Shared
//! out among the workers, even one at a time, long requests would leave as much with each of them.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Sender, channel};

use gunbai_app::Refusal;
use tokio::sync::oneshot;

/// Work for another thread than the one that serves the sockets.
pub trait Blocking<T>: FnOnce() -> Result<T, Refusal> + Send + 'static {}

impl<T, F: FnOnce() -> Result<T, Refusal> + Send + 'static> Blocking<T> for F {}

/// The queue is no longer than the number of requests in flight.
pub struct SlowLane(Sender<Box<dyn FnOnce() + Send>>);

impl SlowLane {
    /// Starts the thread, which ends when this is dropped.
    pub fn start() -> SlowLane {
        let (queue, jobs) = channel::<Box<dyn FnOnce() + Send>>();
        std::thread::spawn(move || jobs.iter().for_each(|job| drop(catch_unwind(AssertUnwindSafe(job)))));
        SlowLane(queue)
    }

    /// As on a worker, the work is finished even if the client hangs up.
    pub async fn run<T: Send + 'static>(&self, work: impl Blocking<T>) -> Result<T, Refusal> {
        let (tell, told) = oneshot::channel();
        self.0.send(Box::new(move || drop(tell.send(work())))).map_err(Refusal::broken)?;
        told.await.map_err(Refusal::broken)?
    }
}

/// The work is finished even if the client hangs up, so a change is never left half made.
pub async fn on_worker<T: Send + 'static>(work: impl Blocking<T>) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.map_err(Refusal::broken)?
}
