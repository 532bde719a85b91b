//! Setting, pausing and extending a deadline.

use gunbai_core::deadline::{Deadline, Fallback, Time};
use gunbai_core::{Fault, Seat, msg};

const MINUTE: Time = 60;
const DAY: Time = 24 * 60 * MINUTE;
const LONGEST: Time = 365 * DAY;

/// Lengths are in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adjustment {
    /// What each decision is given. A deadline that is already running stands.
    Allowance(Option<Time>),
    Fallback(Fallback),
    /// The deadline of the present decision. It ends a pause.
    Due(Time),
    Extend(Time),
    Pause,
    Resume,
    Clear,
}

pub fn apply(before: Deadline, by: Seat, adjustments: &[Adjustment], now: Time) -> Result<Deadline, Fault> {
    let mut after = adjustments.iter().try_fold(before, |deadline, &adjustment| adjusted(deadline, adjustment, now))?;
    if after.due.is_none() && after.allowance.is_none() {
        let chooses_fallback = adjustments.iter().any(|adjustment| matches!(adjustment, Adjustment::Fallback(_)));
        return if chooses_fallback {
            Err(none_set())
        } else {
            Ok(Deadline { stage: before.stage, ..Deadline::default() })
        };
    }
    if by != Seat::REFEREE && after.fallback != Fallback::Wait {
        let names_time = adjustments.iter().any(|adjustment| matches!(adjustment, Adjustment::Due(_)));
        after = with_notice(before, after, names_time, now)?;
    }
    after.noted &= (after.due, after.fallback) == (before.due, before.fallback);
    Ok(after)
}

fn adjusted(deadline: Deadline, adjustment: Adjustment, now: Time) -> Result<Deadline, Fault> {
    let Deadline { due, allowance, paused_at, .. } = deadline;
    let clock = paused_at.unwrap_or(now);
    let afresh = |allowance: Option<u32>| allowance.map(|seconds| clock.saturating_add(seconds.into()));
    Ok(match adjustment {
        Adjustment::Allowance(Some(seconds)) if !(MINUTE..=LONGEST).contains(&seconds) => {
            return Err(Fault::refused(msg!("deadline-bad-allowance")));
        }
        Adjustment::Allowance(seconds) => {
            let allowance = seconds.map(|seconds| seconds as u32);
            Deadline { allowance, due: due.or(afresh(allowance)), ..deadline }
        }
        Adjustment::Fallback(fallback) => Deadline { fallback, ..deadline },
        Adjustment::Due(due) => Deadline { due: Some(ahead(due, now)?), paused_at: None, ..deadline },
        Adjustment::Extend(..=0) => return Err(Fault::refused(msg!("deadline-bad-extension"))),
        Adjustment::Extend(seconds) => {
            let from = due.ok_or_else(none_set)?.max(clock);
            Deadline { due: Some(ahead(from.saturating_add(seconds), clock)?), ..deadline }
        }
        Adjustment::Pause | Adjustment::Resume if due.is_none() && allowance.is_none() => return Err(none_set()),
        // One that has passed starts afresh, or it would strike as soon as the pause ended.
        Adjustment::Pause => {
            Deadline { due: due.filter(|&due| due > clock).or(afresh(allowance)), paused_at: Some(clock), ..deadline }
        }
        Adjustment::Resume => {
            let due = due.map(|due| due.saturating_add(now.saturating_sub(clock)));
            Deadline { due, paused_at: None, ..deadline }
        }
        Adjustment::Clear => Deadline { stage: deadline.stage, ..Deadline::default() },
    })
}

fn ahead(due: Time, now: Time) -> Result<Time, Fault> {
    match due.saturating_sub(now) {
        ..=0 => Err(Fault::refused(msg!("deadline-in-the-past"))),
        1..=LONGEST => Ok(due),
        _ => Err(Fault::refused(msg!("deadline-too-far"))),
    }
}

fn none_set() -> Fault {
    Fault::refused(msg!("deadline-none-set"))
}

/// A host who plays must leave the others a day, or as long as they already had on the same terms.
fn with_notice(before: Deadline, after: Deadline, names_time: bool, now: Time) -> Result<Deadline, Fault> {
    let owed = |had: Option<Time>| had.filter(|_| before.fallback == after.fallback).map_or(DAY, |had| had.min(DAY));
    let allowance = owed(before.allowance.map(Time::from));
    let left = match (before.paused_at, after.paused_at) {
        // Nobody watches a clock that has stopped.
        (Some(_), None) => allowance,
        _ => owed(before.due.map(|due| due.saturating_sub(before.paused_at.unwrap_or(now)))),
    };
    let earliest = after.paused_at.unwrap_or(now).saturating_add(left);
    let is_sudden = names_time && after.due.is_some_and(|due| due < earliest);
    if is_sudden || after.allowance.is_some_and(|seconds| Time::from(seconds) < allowance) {
        return Err(Fault::refused(msg!("deadline-too-sudden")));
    }
    Ok(Deadline { due: after.due.map(|due| due.max(earliest)), ..after })
}
