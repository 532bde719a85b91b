//! A progress bar for many battles, which Ctrl+C stops with the results so far.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, process, thread};

use gunbai_lab::Watcher;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tokio::signal::ctrl_c;

/// What a shell reports of a process that Ctrl+C killed.
const INTERRUPTED: i32 = 130;

pub struct Progress {
    bar: ProgressBar,
    stopped: Arc<AtomicBool>,
}

impl Progress {
    pub fn start(battles: u64) -> Progress {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {elapsed_precise}");
        let bar = ProgressBar::new(battles).with_finish(ProgressFinish::AndClear);
        let bar = bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        bar.tick();
        let progress = Progress { bar, stopped: Arc::default() };
        let stopped = progress.stopped.clone();
        // If it cannot listen, Ctrl+C ends the program as it usually does.
        drop(thread::Builder::new().spawn(move || listen(&stopped)));
        progress
    }
}

/// The first Ctrl+C asks the battles to stop, and the second does not wait for them.
fn listen(stopped: &AtomicBool) -> io::Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_io().build()?.block_on(async {
        ctrl_c().await?;
        stopped.store(true, Ordering::Relaxed);
        ctrl_c().await?;
        process::exit(INTERRUPTED)
    })
}

impl Watcher for Progress {
    fn played(&self, battles: u64) {
        self.bar.inc(battles);
    }

    fn wants_more(&self) -> bool {
        !self.stopped.load(Ordering::Relaxed)
    }
}
