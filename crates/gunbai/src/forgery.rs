//! The rules trust a stored position, since playing a battle again on every command would tie it to one version of them.
//! One that was forged under a mended chain of hashes can trip them, and is then refused as `verify` refuses it.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::console::{Console, Done, about};
use crate::show;

static SUSPECT: OnceLock<PathBuf> = OnceLock::new();
/// What the first panic would have printed.
static HELD_BACK: OnceLock<String> = OnceLock::new();

/// Notes the battle file that the command works on.
pub fn suspect(file: &Path) {
    if SUSPECT.set(file.to_owned()).is_ok() {
        panic::set_hook(Box::new(|panic| drop(HELD_BACK.set(panic.to_string()))));
    }
}

/// Runs a command. A panic over a file that verifies is Gunbai's own fault, and stays a panic.
pub fn guard(console: &mut Console, command: impl FnOnce(&mut Console) -> Done) -> Done {
    panic::catch_unwind(AssertUnwindSafe(|| command(console))).or_else(|panic| -> Done<Done> {
        if let Some((file, report)) = SUSPECT.get().zip(HELD_BACK.get()) {
            show::load(console, file)?.verify().map_err(about(file))?;
            eprintln!("{report}");
        }
        panic::resume_unwind(panic)
    })?
}
