//! What the routes ask of a page.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};

use gunbai_app::api::{Job, Permit, Work};
use gunbai_app::league::host::Leagues;
use gunbai_app::{Host, Refusal};
use gunbai_core::Fault;
use gunbai_lab::Inquiry;

use crate::laboratory::Laboratory;
use crate::lock;
use crate::store::Store;

/// For one call.
pub struct PageHost {
    pub store: Mutex<Store>,
    pub laboratory: Arc<Mutex<Laboratory>>,
    pub is_spare: bool,
    /// It has left the task to a spare engine.
    pub declined: AtomicBool,
    /// It has given SVG for a PNG.
    pub undrawn: AtomicBool,
}

impl PageHost {
    /// Let go of it before calling the application, which may read it too.
    pub fn store(&self) -> MutexGuard<'_, Store> {
        lock(&self.store)
    }
}

impl Host for PageHost {
    /// Long work is left to a spare engine. The lab's is dealt out in shares, so starting it takes no time.
    fn permit(&self, work: Work) -> Result<Permit, Refusal> {
        if self.is_spare || matches!(work, Work::Lab) {
            return Ok(Box::new(()));
        }
        self.declined.store(true, Relaxed);
        Err(Refusal::broken("it is for a spare engine"))
    }

    fn leagues(&self) -> Result<&dyn Leagues, Refusal> {
        Ok(self)
    }

    /// The browser has fonts and draws SVG, so the page makes the PNG.
    fn png(&self, svg: &str) -> Result<Vec<u8>, Fault> {
        self.undrawn.store(true, Relaxed);
        Ok(svg.into())
    }

    fn start_job(&self, job: Arc<Job>, inquiry: Inquiry, _: Permit) -> Result<(), Refusal> {
        lock(&self.laboratory).start(job, inquiry, self.store().environment.now)
    }

    fn job(&self, id: &str) -> Option<Arc<Job>> {
        lock(&self.laboratory).watch(id, self.store().environment.now)
    }
}
