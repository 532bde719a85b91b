//! The lab's jobs. Each has a thread of its own, apart from the workers that answer requests, and lives in memory only.

use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use gunbai_core::{Fault, Faults, msg};
use gunbai_lab::{Findings, Inquiry, Watcher};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Refusal;
use crate::limits::Place;
use crate::link::random_token;

pub const MOST_BATTLES: u64 = 250_000;
/// The results of older jobs are forgotten.
const MOST_KEPT: usize = 16;
const LONGEST: Duration = Duration::from_secs(300);
/// A job stops when nobody has asked after it for this long.
const LONGEST_UNWATCHED: Duration = Duration::from_secs(20);

/// Why a job stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "LabHalt")]
pub enum Halt {
    Asked,
    OutOfTime,
    Unwatched,
}

pub struct Job {
    /// Random, so that only those who were given it can see the job or stop it.
    pub id: String,
    pub ruleset: &'static str,
    pub planned: u64,
    pub played: AtomicU64,
    pub halt: OnceLock<Halt>,
    pub result: OnceLock<Result<Findings, Faults>>,
    began: Instant,
    /// In milliseconds since it began.
    watched: AtomicU64,
    cancelled: AtomicBool,
}

impl Job {
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

/// Whether a job of this age, last asked after at the age `watched`, must stop.
fn overdue(age: Duration, watched: Duration) -> Option<Halt> {
    match age {
        _ if age > LONGEST => Some(Halt::OutOfTime),
        _ if age > watched + LONGEST_UNWATCHED => Some(Halt::Unwatched),
        _ => None,
    }
}

impl Watcher for Job {
    fn played(&self, battles: u64) {
        self.played.fetch_add(battles, Relaxed);
    }

    fn wants_more(&self) -> bool {
        let asked = self.cancelled.load(Relaxed).then_some(Halt::Asked);
        if let Some(halt) =
            asked.or_else(|| overdue(self.began.elapsed(), Duration::from_millis(self.watched.load(Relaxed))))
        {
            self.halt.get_or_init(|| halt);
        }
        self.halt.get().is_none()
    }
}

/// The oldest job first.
#[derive(Default)]
pub struct Laboratory(Mutex<VecDeque<Arc<Job>>>);

impl Laboratory {
    fn jobs(&self) -> MutexGuard<'_, VecDeque<Arc<Job>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn start(&self, ruleset: &'static str, inquiry: Inquiry, place: Place) -> Result<Arc<Job>, Refusal> {
        let planned = inquiry.most_battles();
        if planned > MOST_BATTLES {
            let (battles, most) = (planned.to_string(), MOST_BATTLES.to_string());
            return Err(Fault::refused(msg!("server-lab-too-many", battles = battles, most = most)).into());
        }
        let job = Arc::new(Job {
            id: random_token()?,
            ruleset,
            planned,
            played: AtomicU64::new(0),
            halt: OnceLock::new(),
            result: OnceLock::new(),
            began: Instant::now(),
            watched: AtomicU64::new(0),
            cancelled: AtomicBool::new(false),
        });

        let (mut jobs, own) = (self.jobs(), job.clone());
        let work = move || {
            // A job that never ended would be waited for, and kept, for good.
            let result = panic::catch_unwind(AssertUnwindSafe(|| inquiry.run(&*own)));
            // Whoever sees the result may start another job at once.
            drop(place);
            own.result.get_or_init(|| result.unwrap_or_else(|_| Err(Fault::refused(msg!("server-broken")).into())));
        };
        thread::Builder::new().name("lab".to_owned()).spawn(work).map_err(Refusal::broken)?;
        if jobs.len() >= MOST_KEPT
            && let Some(oldest) = jobs.iter().position(|job| job.result.get().is_some())
        {
            jobs.remove(oldest);
        }
        jobs.push_back(job.clone());
        Ok(job)
    }

    /// Finds a job, which shows that somebody is still watching it.
    pub fn watch(&self, id: &str) -> Result<Arc<Job>, Refusal> {
        let job = self.jobs().iter().find(|job| job.id == id).cloned();
        let job = job.ok_or_else(|| Refusal::new(StatusCode::NOT_FOUND, msg!("server-lab-no-job")))?;
        job.watched.store(job.began.elapsed().as_millis() as u64, Relaxed);
        Ok(job)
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
