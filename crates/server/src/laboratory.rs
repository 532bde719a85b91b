//! The lab's jobs. Each has a thread of its own, apart from the workers that answer requests, and lives in memory only.

use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use gunbai_app::Refusal;
use gunbai_app::api::{Halt, Job, Permit};
use gunbai_core::{Fault, msg};
use gunbai_lab::{Inquiry, Watcher};

use crate::lock;

/// The results of older jobs are forgotten.
const MOST_KEPT: usize = 16;
const LONGEST: Duration = Duration::from_secs(300);
/// A job stops when nobody has asked after it for this long.
const LONGEST_UNWATCHED: Duration = Duration::from_secs(20);

struct TimedJob {
    job: Arc<Job>,
    began: Instant,
    /// In milliseconds since it began.
    watched: AtomicU64,
}

/// Whether a job of this age, last asked after at the age `watched`, must stop.
fn overdue(age: Duration, watched: Duration) -> Option<Halt> {
    match age {
        _ if age > LONGEST => Some(Halt::OutOfTime),
        _ if age > watched + LONGEST_UNWATCHED => Some(Halt::Unwatched),
        _ => None,
    }
}

impl Watcher for TimedJob {
    fn played(&self, battles: u64) {
        self.job.played.fetch_add(battles, Relaxed);
    }

    fn wants_more(&self) -> bool {
        if let Some(halt) = overdue(self.began.elapsed(), Duration::from_millis(self.watched.load(Relaxed))) {
            self.job.halt.get_or_init(|| halt);
        }
        self.job.halt.get().is_none()
    }
}

/// The oldest job first.
#[derive(Default)]
pub struct Laboratory(Mutex<VecDeque<Arc<TimedJob>>>);

impl Laboratory {
    pub fn start(&self, job: Arc<Job>, inquiry: Inquiry, permit: Permit) -> Result<(), Refusal> {
        let timed = Arc::new(TimedJob { job, began: Instant::now(), watched: AtomicU64::new(0) });
        let own = timed.clone();
        let work = move || {
            // A job that never ended would be waited for, and kept, for good.
            let result = panic::catch_unwind(AssertUnwindSafe(|| inquiry.run(&*own)));
            // Whoever sees the result may start another job at once.
            drop(permit);
            own.job.result.get_or_init(|| result.unwrap_or_else(|_| Err(Fault::refused(msg!("app-broken")).into())));
        };
        let mut jobs = lock(&self.0);
        thread::Builder::new().name("lab".to_owned()).spawn(work).map_err(Refusal::broken)?;
        if jobs.len() >= MOST_KEPT
            && let Some(oldest) = jobs.iter().position(|timed| timed.job.result.get().is_some())
        {
            jobs.remove(oldest);
        }
        jobs.push_back(timed);
        Ok(())
    }

    pub fn watch(&self, id: &str) -> Option<Arc<Job>> {
        let timed = lock(&self.0).iter().find(|timed| timed.job.id == id).cloned()?;
        timed.watched.store(timed.began.elapsed().as_millis() as u64, Relaxed);
        Some(timed.job.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_stops_after_five_minutes_or_twenty_seconds_unwatched() {
        let at = |age, watched| overdue(Duration::from_secs(age), Duration::from_secs(watched));
        assert_eq!([at(20, 0), at(21, 0), at(21, 1)], [None, Some(Halt::Unwatched), None]);
        assert_eq!([at(300, 299), at(301, 301)], [None, Some(Halt::OutOfTime)]);
    }
}
