//! `general` tries variations on `script`'s decision in imagined rounds, and keeps those that come out better.

mod sequel;
mod standing;
mod variations;

use gunbai_core::bot::{Luck, contest};
use gunbai_core::{Level, Rng, Ruleset, Seat, Side, Silent, Viewer};

use super::script;
use crate::ruleset::is_deciding;
use crate::{Decision, Phase, Ring, State, View};
pub(crate) use sequel::chances;

/// How many variations are tried against each other at a time.
const FIELD: usize = 16;
/// How many of the enemy's possible decisions they are tried against.
const GUESSES: usize = 4;
/// As many rounds could be thrown in the time that `script` takes to play one.
const SCRIPTED_ROUND: usize = 5;
/// How far a fight is played ahead.
const MOST_ROUNDS: u8 = 5;
/// With more units on the two sides a round takes longer, so fewer are thrown.
const USUAL_UNITS: usize = 12;

/// How many rounds it may throw for one decision, and in how many contests.
fn budget(level: Level) -> (usize, usize) {
    match level {
        Level::Easy => (600, 2),
        Level::Normal => (24_000, 12),
        Level::Hard => (200_000, 24),
    }
}

pub(crate) fn decide(view: &View<'_>, level: Level, rng: &mut Rng) -> Decision {
    let mut best = script::decide(view, rng);
    let (rounds, contests) = budget(level);
    let units: usize = Side::BOTH.map(|side| usize::from(view.setup.muster_size(side))).iter().sum();
    let rounds = rounds * USUAL_UNITS / units.max(USUAL_UNITS);
    let (tries, contests) = match view.state.phase {
        Phase::Muster => (rounds / SCRIPTED_ROUND / usize::from(MOST_ROUNDS), contests.div_ceil(3)),
        Phase::Volley | Phase::Stances | Phase::Actions => (rounds, contests),
        // A point that is kept past the closing check is worth nothing, so `script` is right to spend it.
        Phase::Closing | Phase::Over => return best,
    };
    let guesses = guesses(view, rng);
    for _ in 0..contests {
        let mut field = vec![best.clone()];
        for _ in 0..4 * FIELD {
            let variation = variations::of(view, &best, rng);
            if field.len() < FIELD && !field.contains(&variation) && view.breaches(&variation).is_empty() {
                field.push(variation);
            }
        }
        let field = field.into_iter().map(|own| Candidate::new(view, own, &guesses, rng)).collect();
        best = contest(field, tries / contests, rng, Candidate::play).map_or(best, |winner| winner.decision);
    }
    best
}

/// What the enemy may be deciding at the same time. Half of the guesses stray from `script`, since people do.
fn guesses(view: &View<'_>, rng: &mut Rng) -> Vec<Decision> {
    let theirs = seen_by(view, &view.state, view.side().enemy());
    let guess = |index: usize| {
        let plain = script::decide(&theirs, rng);
        let stray = variations::of(&theirs, &plain, rng);
        if index % 2 == 1 && theirs.breaches(&stray).is_empty() { stray } else { plain }
    };
    (0..GUESSES).map(guess).collect()
}

struct Candidate<'a> {
    decision: Decision,
    /// One for each guess at the enemy's decision.
    moments: Vec<Moment<'a>>,
}

/// The battle just before dice are thrown, with both sides' decisions.
#[derive(Clone)]
struct Moment<'a> {
    view: View<'a>,
    sealed: Vec<(Seat, Decision)>,
}

impl<'a> Candidate<'a> {
    fn new(view: &View<'a>, decision: Decision, guesses: &[Decision], rng: &mut Rng) -> Candidate<'a> {
        let against = |guess| {
            let decided = |side: Side| (side.seat(), if side == view.side() { &decision } else { guess }.clone());
            let moment = Moment { view: view.clone(), sealed: Side::BOTH.map(decided).to_vec() };
            // Stances throw no checks, so the orders that follow them are worked out once for all tries.
            match view.state.phase {
                Phase::Stances => Moment::scripted(moment.resolved(&mut Luck::new(0)), rng),
                _ => moment,
            }
        };
        Candidate { moments: guesses.iter().map(against).collect(), decision }
    }

    /// Throws the round, or after a muster lets `script` fight them all.
    fn play(&self, rng: &mut Rng) -> f64 {
        let moment = &self.moments[rng.below(self.moments.len())];
        let dice = &mut Luck::new(rng.word());
        let mut after = moment.resolved(dice);
        while moment.view.state.phase == Phase::Muster && goes_on(&after.state, 0) {
            after = Moment::scripted(after, rng).resolved(dice);
        }
        standing::of(&after)
    }
}

impl<'a> Moment<'a> {
    fn scripted(view: View<'a>, rng: &mut Rng) -> Moment<'a> {
        let deciding = Side::BOTH.into_iter().filter(|&side| is_deciding(view.setup, &view.state, side));
        let sealed = deciding.map(|side| (side.seat(), script::decide(&seen_by(&view, &view.state, side), rng)));
        Moment { sealed: sealed.collect(), view }
    }

    fn resolved(&self, dice: &mut Luck) -> View<'a> {
        let mut after = self.view.clone();
        Ring::resolve(after.setup, &mut after.state, &self.sealed, dice, &mut Silent);
        after
    }
}

/// Whether an imagined fight that began in this round is played further.
fn goes_on(state: &State, since: u8) -> bool {
    let is_far = state.phase == Phase::Stances && state.round > since + MOST_ROUNDS;
    !is_far && !matches!(state.phase, Phase::Closing | Phase::Over)
}

fn seen_by<'a>(view: &View<'a>, state: &State, side: Side) -> View<'a> {
    View::new(view.setup, state, Viewer::Seat(side.seat()))
}
