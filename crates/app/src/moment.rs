//! Names for the points of a battle, by which a repeated or stale request is told from a fresh one.
//!
//! They count only what the seat itself did, the turns played before everyone and the rulings that it was told of, so
//! they betray nobody. What a rewind takes back stays counted, so no name comes twice. They are keyed with the seed, so
//! that not even those counts can be read from them.

use gunbai_core::record::{Cause, Entry, Record, Step};
use gunbai_core::{Logged, Seat, Viewer};
use serde::de::IgnoredAny;

use crate::AnyBattle;
use crate::link::short;

/// Where a request's moment stands in a seat's history.
pub enum Timing<'a> {
    Now,
    /// The seat has already made the first of these entries at that moment, and it stands.
    Answered(&'a [Entry]),
    Stale,
}

#[derive(Clone, Copy, Default)]
struct Counts {
    resolved: u64,
    own: u64,
}

impl Counts {
    fn after(self, entry: &Entry, seat: Seat) -> Counts {
        let (resolved, own) = match entry {
            Entry::Played(step) => (step.cause == Cause::Resolve, false),
            Entry::Rewound(rewind) => (rewind.audience.includes(Viewer::Seat(seat)), false),
            Entry::Overridden(ruling) => (false, ruling.audience.includes(Viewer::Seat(seat))),
            _ => (false, author(entry) == Some(seat)),
        };
        Counts { resolved: self.resolved + u64::from(resolved), own: self.own + u64::from(own) }
    }

    fn of(record: &Record, seat: Seat) -> Counts {
        record.entries().iter().fold(Counts::default(), |counts, entry| counts.after(entry, seat))
    }

    fn name(self, record: &Record, seat: Seat) -> String {
        let seed = record.opening().map(|opening| opening.seed).unwrap_or_default();
        short(seed.derive([&b"moment"[..], &[seat.0], &self.resolved.to_le_bytes(), &self.own.to_le_bytes()]))
    }
}

pub(crate) fn author(entry: &Entry) -> Option<Seat> {
    match entry {
        Entry::Sealed(submission) | Entry::Declared(submission) => Some(submission.seat),
        Entry::Overridden(_) | Entry::Rewound(_) | Entry::Proxied(_) => Some(Seat::REFEREE),
        Entry::ByHand { seat, .. } | Entry::Entered { by: seat, .. } => Some(*seat),
        // A note changes nothing that anybody decides by.
        Entry::Noted(_) => None,
        Entry::Opened(_) | Entry::Adviser(_) | Entry::Timed(_) | Entry::Stopped { .. } | Entry::Played(_) => None,
    }
}

/// Changes whenever the seat does anything or is told of a ruling, and whenever sealed decisions are played.
pub fn current(record: &Record, seat: Seat) -> String {
    Counts::of(record, seat).name(record, seat)
}

/// Changes only when sealed decisions are played or the battle is rewound. A draft belongs to one stage.
pub fn stage(record: &Record, seat: Seat) -> String {
    Counts { own: u64::MAX, ..Counts::of(record, seat) }.name(record, seat)
}

/// Grows whenever anything happens that `viewer` may be shown, except a change in who is waited for.
pub fn edition(battle: &dyn AnyBattle, viewer: Viewer) -> usize {
    let viewer = if battle.is_over() { Viewer::REFEREE } else { viewer };
    let is_told = |events: Vec<Logged<IgnoredAny>>| events.iter().any(|event| event.audience.includes(viewer));
    let is_shown = |entry: &&Entry| match entry {
        Entry::Sealed(decision) | Entry::Declared(decision) => viewer.knows(decision.seat),
        Entry::ByHand { seat, .. } | Entry::Stopped { cause: Cause::Act(seat), .. } => viewer.knows(*seat),
        Entry::Entered { by, .. } => viewer.knows(*by),
        Entry::Proxied(proxy) => viewer.knows(proxy.seat),
        Entry::Noted(note) => note.reader.is_none_or(|seat| viewer.knows(seat)),
        Entry::Played(Step { cause: Cause::Act(seat), events, .. }) => {
            viewer.knows(*seat) || events.read().map_or(true, is_told)
        }
        Entry::Overridden(ruling) => ruling.audience.includes(viewer),
        Entry::Rewound(rewind) => rewind.audience.includes(viewer),
        _ => true,
    };
    battle.record().entries().iter().filter(is_shown).count()
}

/// The text of the seat's last decision that has been played. By it a page knows that a draft is spent, whichever device
/// sent it and whatever became of the answer.
pub fn last_played(record: &Record, seat: Seat) -> Option<&str> {
    let mut resolved = false;
    record.standing().into_iter().rev().find_map(|(_, entry)| {
        resolved |= matches!(entry, Entry::Played(step) if step.cause == Cause::Resolve);
        match entry {
            Entry::Declared(own) if own.seat == seat => Some(own.text.as_str()),
            Entry::Sealed(own) if own.seat == seat && resolved => Some(own.text.as_str()),
            _ => None,
        }
    })
}

pub fn timing<'a>(record: &'a Record, seat: Seat, moment: &str) -> Timing<'a> {
    if current(record, seat) == moment {
        return Timing::Now;
    }
    let mut counts = Counts::default();
    for (number, entry) in record.entries().iter().enumerate() {
        if author(entry) == Some(seat) && counts.name(record, seat) == moment {
            let stands = record.standing().iter().any(|&(other, _)| other == number);
            return if stands { Timing::Answered(&record.entries()[number..]) } else { Timing::Stale };
        }
        counts = counts.after(entry, seat);
    }
    Timing::Stale
}
