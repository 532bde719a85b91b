//! The manual against the program. `docs/architecture.md` tells a writer how each kind of example is checked.

mod examples;
mod figures;
mod notation;
mod page;
mod references;

/// Fails with all that is wrong at once, since a writer mends it in one go.
#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<String> = faults.into_iter().collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
