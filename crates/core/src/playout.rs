//! Bots playing a battle with no referee and no record, as the lab and the sandbox have them do.

use crate::{Bot, Log, Rng, Ruleset, Seat, Seats, Viewer};

/// Has a bot decide for the first of `deciding` that has sealed nothing. An immediate decision is played, and any
/// other joins `sealed`.
///
/// Returns `false` if nobody is left to ask. `sealed` is then as [`Ruleset::resolve`] takes it.
#[inline]
pub fn ask_next<R: Ruleset>(
    setup: &R::Setup,
    state: &mut R::State,
    deciding: Seats,
    sealed: &mut Vec<(Seat, R::Decision)>,
    bot_for: impl FnOnce(Seat) -> Bot,
    rng: &mut Rng,
    log: &mut impl Log<R::Event>,
) -> bool {
    let Some(seat) = deciding.iter().find(|seat| sealed.iter().all(|(done, _)| done != seat)) else {
        // An immediate decision may have left a seat with nothing to decide after it had sealed.
        sealed.retain(|&(seat, _)| deciding.contains(seat));
        sealed.sort_by_key(|&(seat, _)| seat);
        return false;
    };
    let decision = R::bot(bot_for(seat), &R::view(setup, state, Viewer::Seat(seat)), rng);
    if R::is_immediate(&decision) {
        R::act(setup, state, seat, &decision, rng, log);
    } else {
        sealed.push((seat, decision));
    }
    true
}
