//! The log, on standard error.

use std::fmt;
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

use gunbai_app::{Kind, Refusal};

/// A closed standard error is no reason to stop serving.
pub fn log(line: fmt::Arguments<'_>) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

pub fn log_if_broken(refusal: Refusal) {
    if let Kind::Broken(cause) = refusal.kind {
        log(format_args!("error: {cause}"));
    }
}

/// For work that nobody waits for, whose failure only the log can tell of.
pub fn logged<T: Default>(result: Result<T, Refusal>) -> T {
    result.map_err(log_if_broken).unwrap_or_default()
}

/// The same, for work whose panic must not end its thread either.
pub fn isolated<T: Default>(work: impl FnOnce() -> Result<T, Refusal>) -> T {
    catch_unwind(AssertUnwindSafe(|| logged(work()))).unwrap_or_default()
}
