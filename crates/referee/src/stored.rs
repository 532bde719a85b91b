//! A record's data becomes a game's types here and nowhere else, and is checked as it does.
//!
//! Anybody can change a battle file and mend its chain of hashes, so the rules never get what they would trip over.
//! Whether it is also what really came of the dice is for `verify` to say.

use gunbai_core::deadline::Timing;
use gunbai_core::record::{Asked, Cause, Entry, FIRST_LINE, Rolled, Step};
use gunbai_core::ruling::standing;
use gunbai_core::{Fault, Json, Keyword, Limits, Logged, Ruleset, Seat, msg};

/// More than any game has. Whatever goes through a battle's turns must come to an end.
const MOST_TURNS: u32 = 1_000;

/// An entry's `state` and `added`: the whole state, or one with only its own part of the battle's history.
pub(crate) fn store_state<R: Ruleset>(state: &R::State, before: &R::State) -> (Json, Option<Json>) {
    match R::split_history(state, before) {
        Some((present, added)) => (Json::of(&present), Some(added)),
        None => (Json::of(state), None),
    }
}

/// The state that entry `number` leaves, given the one `before` it.
pub(crate) fn state_of<R: Ruleset>(
    setup: &R::Setup,
    (number, entry): (usize, &Entry),
    before: Option<&R::State>,
) -> Result<R::State, Fault> {
    let mut state = entry.state().ok_or_else(not_a_battle)?.read()?;
    if let Some(added) = entry.added() {
        state = R::join_history(state, before.ok_or_else(not_a_battle)?.clone(), &[added])?;
    }
    checked_state::<R>(setup, state, number)
}

/// The state that these entries leave.
pub(crate) fn state_after<R: Ruleset>(setup: &R::Setup, entries: &[Entry]) -> Result<R::State, Fault> {
    let with_state = |(number, entry)| Some((number, Entry::state(entry)?, Entry::added(entry)));
    let stored: Vec<(usize, &Json, Option<&Json>)> = standing(entries).into_iter().filter_map(with_state).collect();
    let last_whole = stored.iter().rposition(|(_, _, added)| added.is_none()).ok_or_else(not_a_battle)?;
    let mut state = stored[last_whole].1.read()?;
    let added: Vec<&Json> = stored[last_whole..].iter().filter_map(|&(_, _, added)| added).collect();
    let (number, last, _) = stored[stored.len() - 1];
    if !added.is_empty() {
        state = checked_state::<R>(setup, state, stored[last_whole].0)?;
        state = R::join_history(last.read()?, state, &added)?;
    }
    checked_state::<R>(setup, state, number)
}

pub(crate) fn checked_state<R: Ruleset>(setup: &R::Setup, state: R::State, number: usize) -> Result<R::State, Fault> {
    if setup.admits_state(&state) { Ok(state) } else { Err(unsound(number)) }
}

/// The events of the step that is entry `number`.
pub(crate) fn events<R: Ruleset>(setup: &R::Setup, step: &Step, number: usize) -> Result<Vec<Logged<R::Event>>, Fault> {
    let log: Vec<Logged<R::Event>> = step.events.read()?;
    if log.iter().all(|logged| setup.admits_event(&logged.event)) { Ok(log) } else { Err(unsound(number)) }
}

/// The rolls of the step that is entry `number`.
pub(crate) fn rolls<R: Ruleset>(setup: &R::Setup, step: &Step, number: usize) -> Result<Vec<Rolled>, Fault> {
    let rolls: Vec<Rolled> = step.rolls.read()?;
    if rolls.iter().all(|rolled| is_sound_roll::<R>(setup, &rolled.asked)) { Ok(rolls) } else { Err(unsound(number)) }
}

/// A decision of `seat` that is about to be played on `state`.
pub(crate) fn decision<R: Ruleset>(
    setup: &R::Setup,
    state: &R::State,
    seat: Seat,
    stored: &Json,
) -> Result<R::Decision, Fault> {
    let decision = stored.read()?;
    let unsound = || Fault::refused(msg!("record-unsound-decision")).hint(msg!("verify-recover"));
    if setup.admits_decision(state, seat, &decision) { Ok(decision) } else { Err(unsound()) }
}

/// Checks all that is the same for every game. A game's own data is checked only when it is wanted.
pub(crate) fn check_entries<R: Ruleset>(setup: &R::Setup, seats: usize, entries: &[Entry]) -> Result<(), Fault> {
    let is_seat = |seat: Seat| seat == Seat::REFEREE || usize::from(seat.0) < seats;
    let is_cause = |cause: Cause| if let Cause::Act(seat) = cause { is_seat(seat) } else { true };
    let is_roll = |asked: &Asked| is_seat(asked.by) && is_sound_roll::<R>(setup, asked);
    let is_turn = |turn: u32| turn <= MOST_TURNS;
    let is_sound = |number: usize, entry: &Entry| match entry {
        Entry::Opened(_) => number == 0,
        Entry::Sealed(submission) | Entry::Declared(submission) => is_seat(submission.seat),
        Entry::ByHand { seat, .. } => is_seat(*seat),
        Entry::Timed(Timing::Late(late)) => is_seat(late.seat),
        Entry::Stopped { cause, so_far, asked, .. } => {
            is_cause(*cause) && is_roll(asked) && so_far.iter().all(|rolled| is_roll(&rolled.asked))
        }
        Entry::Entered { cause, by, .. } => is_cause(*cause) && is_seat(*by),
        Entry::Played(step) => is_cause(step.cause) && is_turn(step.turn),
        Entry::Overridden(ruling) => is_turn(ruling.turn),
        Entry::Rewound(rewind) => (2..number).contains(&rewind.to) && is_turn(rewind.turn),
        Entry::Proxied(proxy) => is_seat(proxy.seat),
        Entry::Noted(note) => is_turn(note.turn) && note.reader.is_none_or(is_seat),
        _ => true,
    };
    let found = entries.iter().enumerate().position(|(number, entry)| !is_sound(number, entry));
    found.map_or(Ok(()), |number| Err(unsound(number)))
}

/// A kind of roll that today's rules no longer make is shown without its subject.
fn is_sound_roll<R: Ruleset>(setup: &R::Setup, asked: &Asked) -> bool {
    let about = R::RollKind::from_id(&asked.why).zip(asked.subject);
    asked.sides > 0 && about.is_none_or(|(why, subject)| setup.admits_subject(why, subject))
}

fn unsound(number: usize) -> Fault {
    Fault::refused(msg!("record-unsound", line = number + FIRST_LINE)).hint(msg!("verify-recover"))
}

pub(crate) fn not_a_battle() -> Fault {
    Fault::refused(msg!("record-not-a-battle"))
}
