//! Bots playing a battle with no referee and no record, as the lab and the sandbox have them do.

use crate::{Bot, Log, Rng, Ruleset, Seat, Seats, Viewer};

/// Plays any number of battles of one scenario, one after another.
pub struct Playout<'a, R: Ruleset> {
    setup: &'a R::Setup,
    /// The decisions that wait to be resolved.
    pub sealed: Vec<(Seat, R::Decision)>,
    /// The last bot's view, kept only for its memory.
    view: Option<R::View<'a>>,
}

impl<'a, R: Ruleset> Playout<'a, R> {
    pub fn new(setup: &'a R::Setup, sealed: Vec<(Seat, R::Decision)>) -> Playout<'a, R> {
        Playout { setup, sealed, view: None }
    }

    pub fn into_sealed(self) -> Vec<(Seat, R::Decision)> {
        self.sealed
    }

    /// Has a bot decide for the first of `deciding` that has sealed nothing. An immediate decision is played, and the
    /// seat is asked again if the battle stands where it did. Any other is sealed.
    ///
    /// Returns `false` if nobody is left to ask. `sealed` is then as [`Ruleset::resolve`] takes it.
    #[inline]
    pub fn ask_next(
        &mut self,
        state: &mut R::State,
        deciding: Seats,
        bot_for: impl FnOnce(Seat) -> Bot,
        rng: &mut Rng,
        log: &mut impl Log<R::Event>,
    ) -> bool {
        let Playout { setup, sealed, view } = self;
        let Some(seat) = deciding.iter().find(|seat| sealed.iter().all(|(done, _)| done != seat)) else {
            // An immediate decision may have left a seat with nothing to decide after it had sealed.
            sealed.retain(|&(seat, _)| deciding.contains(seat));
            sealed.sort_by_key(|&(seat, _)| seat);
            return false;
        };
        let view = match view {
            Some(view) => {
                R::renew_view(view, setup, state, Viewer::Seat(seat));
                view
            }
            None => view.insert(R::view(setup, state, Viewer::Seat(seat))),
        };
        let (bot, progress) = (bot_for(seat), R::progress(setup, state));
        loop {
            let decision = R::bot_using_up(bot, view, rng);
            if !R::is_immediate(&decision) {
                sealed.push((seat, decision));
                break;
            }
            R::act(setup, state, seat, &decision, rng, log);
            if R::progress(setup, state) != progress {
                break;
            }
            R::catch_up(view, setup, state, seat);
        }
        true
    }
}
