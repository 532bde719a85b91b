//! What the routes ask of the program that they run in.

use std::sync::atomic::AtomicU64;
use std::sync::{Arc, OnceLock};

use gunbai_core::{Fault, Faults, msg};
use gunbai_lab::{Findings, Inquiry, Threads};
use gunbai_report::animation::Animation;
use schemars::JsonSchema;
use serde::Serialize;

use crate::Refusal;
use crate::league::host::Leagues;
use crate::people::People;

/// A server, or a page. The defaults are for a host with one user, which limits nothing.
pub trait Host: Send + Sync {
    /// Whether whoever gives this key may start battles and use the lab.
    fn accepts_key(&self, _key: Option<&str>) -> bool {
        true
    }

    /// Counts a new battle against the request's sender.
    fn admit_battle(&self) -> Result<(), Refusal> {
        Ok(())
    }

    fn permit(&self, _work: Work) -> Result<Permit, Refusal> {
        Ok(Box::new(()))
    }

    fn people(&self) -> Result<&dyn People, Refusal> {
        Err(Refusal::no_route())
    }

    /// For [`Work::Generator`].
    fn threads(&self) -> Threads {
        Threads::ONE
    }

    /// Where its tournaments and campaigns are, if it keeps any.
    fn leagues(&self) -> Result<&dyn Leagues, Refusal> {
        Err(Refusal::no_route())
    }

    fn png(&self, svg: &str) -> Result<Vec<u8>, Fault>;

    fn gif(&self, _animation: &Animation) -> Result<Vec<u8>, Fault> {
        Err(Fault::refused(msg!("picture-no-gif")))
    }

    /// Has the inquiry run, and keeps the job up to date and where [`Host::job`] finds it.
    fn start_job(&self, job: Arc<Job>, inquiry: Inquiry, permit: Permit) -> Result<(), Refusal>;

    /// Finds a job, which shows that somebody is still watching it.
    fn job(&self, id: &str) -> Option<Arc<Job>>;
}

/// Work that keeps a core busy for a second or more.
#[derive(Clone, Copy)]
pub enum Work {
    /// From a searching bot.
    Advice,
    /// Of many plays in a sandbox.
    Summary,
    /// Verifying a battle file, or unpacking a workbook.
    Import,
    /// Looking for a fair scenario, which takes every core.
    Generator,
    Lab,
}

/// The right to do one piece of [`Work`], until it is dropped.
pub type Permit = Box<dyn Send>;

/// An inquiry in the lab, which goes on between requests.
#[derive(Default)]
pub struct Job {
    /// Random, so that only those who were given it can see the job or stop it.
    pub id: String,
    pub ruleset: &'static str,
    pub planned: u64,
    pub played: AtomicU64,
    /// Once this is set, the host must stop it.
    pub halt: OnceLock<Halt>,
    pub result: OnceLock<Result<Findings, Faults>>,
}

/// Why a job stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "LabHalt")]
pub enum Halt {
    Asked,
    OutOfTime,
    Unwatched,
}
