//! Names for the points of a battle, by which a repeated or stale request is told from a fresh one.
//!
//! They count only what the seat itself did and the turns played before everyone, so they betray nobody. They are
//! keyed with the seed, so that not even those counts can be read from them.

use gunbai_core::Seat;
use gunbai_core::record::{Cause, Entry, Record};

use crate::link::short;

/// Where a request's moment stands in a seat's history.
pub enum Timing<'a> {
    Now,
    /// The seat has already made this entry at that moment.
    Answered(&'a Entry),
    Stale,
}

#[derive(Clone, Copy, Default)]
struct Counts {
    resolved: u64,
    own: u64,
}

impl Counts {
    fn after(self, entry: &Entry, seat: Seat) -> Counts {
        let resolved = matches!(entry, Entry::Played(step) if step.cause == Cause::Resolve);
        Counts { resolved: self.resolved + u64::from(resolved), own: self.own + u64::from(author(entry) == Some(seat)) }
    }

    fn of(record: &Record, seat: Seat) -> Counts {
        record.entries().iter().fold(Counts::default(), |counts, entry| counts.after(entry, seat))
    }

    fn name(self, record: &Record, seat: Seat) -> String {
        let seed = record.opening().map(|opening| opening.seed).unwrap_or_default();
        short(seed.derive([&b"moment"[..], &[seat.0], &self.resolved.to_le_bytes(), &self.own.to_le_bytes()]))
    }
}

fn author(entry: &Entry) -> Option<Seat> {
    match entry {
        Entry::Sealed(submission) | Entry::Declared(submission) => Some(submission.seat),
        Entry::ByHand { seat, .. } | Entry::Entered { by: seat, .. } => Some(*seat),
        Entry::Opened(_) | Entry::Timed(_) | Entry::Stopped { .. } | Entry::Played(_) => None,
    }
}

/// Changes whenever the seat does anything, and whenever sealed decisions are played.
pub fn current(record: &Record, seat: Seat) -> String {
    Counts::of(record, seat).name(record, seat)
}

/// Changes only when sealed decisions are played. A draft belongs to one stage.
pub fn stage(record: &Record, seat: Seat) -> String {
    Counts { own: u64::MAX, ..Counts::of(record, seat) }.name(record, seat)
}

pub fn timing<'a>(record: &'a Record, seat: Seat, moment: &str) -> Timing<'a> {
    if current(record, seat) == moment {
        return Timing::Now;
    }
    let mut counts = Counts::default();
    for entry in record.entries() {
        if author(entry) == Some(seat) && counts.name(record, seat) == moment {
            return Timing::Answered(entry);
        }
        counts = counts.after(entry, seat);
    }
    Timing::Stale
}
