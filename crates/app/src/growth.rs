//! How much one seat may add to a battle's record.
//!
//! Each seat has an allowance of its own, which is worked out from the record and so outlasts a restart. A seat that
//! has spent it can still do whatever the battle needs of it.

use gunbai_core::deadline::Timing;
use gunbai_core::record::{Cause, Entry, Record};
use gunbai_core::{Fault, Seat, Seats, msg};

use crate::{AnyBattle, Refusal};

/// A seat's changes in a whole battle.
const ALLOWANCE: usize = 1_000;
/// A decision counts once more for each this many bytes.
const BYTES_TO_A_CHANGE: usize = 1024;
/// So does whatever else a seat could have stored again and again, for each this many.
const STORED_BYTES_TO_A_CHANGE: usize = 16 * 1024;
/// One part in so many of a battle's room is kept for its end, and for what an import adds.
const RESERVE: usize = 32;

/// Makes a seat's `change` refuse what is past its allowance. `host` is the seat that sets the deadlines.
pub fn bounded<T>(
    seat: Seat,
    host: Seat,
    change: impl FnOnce(&mut dyn AnyBattle) -> Result<T, Refusal>,
) -> impl FnOnce(&mut dyn AnyBattle) -> Result<T, Refusal> {
    move |battle| {
        if spent(battle.record(), seat, host) < ALLOWANCE {
            return change(battle);
        }
        let (before, awaited) = (battle.record().entries().len(), battle.waiting_for());
        let result = change(battle)?;
        let added = &battle.record().entries()[before..];
        let is_needed = battle.is_over() || added.iter().any(|entry| moves_on(entry, awaited));
        if is_needed || added.is_empty() {
            return Ok(result);
        }
        Err(Fault::refused(msg!("app-too-many-changes", most = ALLOWANCE)).into())
    }
}

/// Refuses a battle, or a change to the one `before`, that would be too large to import from its own export.
pub fn check_size(before: Option<&dyn AnyBattle>, battle: &dyn AnyBattle, largest: usize) -> Result<(), Refusal> {
    let room = match before {
        // One that was stored when there was no limit must still be playable.
        Some(before) if before.record().size() > largest => usize::MAX,
        Some(_) if !battle.is_over() => largest - largest / RESERVE,
        _ => largest,
    };
    if battle.record().size() <= room { Ok(()) } else { Err(too_large(largest)) }
}

pub fn too_large(largest: usize) -> Refusal {
    let fault = Fault::refused(msg!("app-battle-too-large", limit = largest / (1024 * 1024)));
    fault.hint(msg!("app-battle-too-large-hint")).into()
}

/// Whether the rules allow only so many such entries.
fn moves_on(entry: &Entry, awaited: Seats) -> bool {
    // A referee may step in, and a player offer to concede, any number of times. A player's roll is made once.
    let is_bounded = |cause: Cause| cause != Cause::Act(Seat::REFEREE);
    match entry {
        Entry::Sealed(decision) => awaited.contains(decision.seat),
        Entry::Played(step) => step.cause == Cause::Resolve || (is_bounded(step.cause) && step.has_rolls()),
        Entry::Stopped { cause, .. } => is_bounded(*cause),
        Entry::Entered { .. } => true,
        _ => false,
    }
}

fn spent(record: &Record, seat: Seat, host: Seat) -> usize {
    let of_text = |bytes: usize| 1 + bytes / BYTES_TO_A_CHANGE;
    let (mut spent, mut is_proxied) = (0, false);
    // The steps that stand, each with its number and what it would cost to play again.
    let mut played = Vec::new();
    for (number, (entry, bytes)) in record.entries().iter().zip(record.sizes()).enumerate() {
        let for_size = bytes / STORED_BYTES_TO_A_CHANGE;
        let charge = match entry {
            Entry::Sealed(typed) | Entry::Declared(typed) => Some((typed.seat, of_text(typed.text.len()))),
            Entry::ByHand { seat, rolls } => Some((*seat, of_text(rolls.iter().map(String::len).sum()))),
            Entry::Noted(note) => Some((Seat::REFEREE, of_text(note.text.len()))),
            Entry::Timed(Timing::Set { .. }) => Some((host, 1)),
            Entry::Adviser(_) | Entry::Overridden(_) => Some((Seat::REFEREE, 1 + for_size)),
            // What it takes back will be played and stored again.
            Entry::Rewound(rewind) => {
                let undone = played.extract_if(.., |(step, _)| *step >= rewind.to);
                Some((Seat::REFEREE, 1 + undone.map(|(_, cost)| cost).sum::<usize>()))
            }
            Entry::Played(step) => {
                played.push((number, usize::from(step.cause == Cause::Resolve) + for_size));
                match step.cause {
                    Cause::Act(actor) if !moves_on(entry, Seats::NONE) => Some((actor, for_size)),
                    _ => None,
                }
            }
            _ => None,
        };
        if let Some((author, cost)) = charge {
            let payer = if is_proxied { Seat::REFEREE } else { author };
            spent += if payer == seat { cost } else { 0 };
        }
        is_proxied = matches!(entry, Entry::Proxied(_));
    }
    spent
}
