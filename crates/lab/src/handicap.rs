//! The search for the handicap that makes a scenario even.
//!
//! The handicaps to try stand on a ladder, along which one side's chances are taken to rise. Steps that double find
//! a rung where the other side leads, and halving then closes in on the crossing.

use std::collections::BTreeMap;

use crate::Tally;
use crate::scenario::Change;
use crate::statistics::Rate;
use crate::studied::Lever;

/// The most rungs that a search plays. It is enough to find the crossing among 2,000.
pub const MOST_RUNS: usize = 24;

/// What a search came to, by the numbers of rungs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The scenario cannot be told from even as it is.
    AlreadyEven,
    /// `best` is the nearest to even, and every rung from `from` to `to` was played and cannot be told from it.
    Even {
        best: usize,
        from: usize,
        to: usize,
    },
    /// The lead changes hands between two rungs, and neither is even.
    Nearest {
        best: usize,
    },
    /// The same side leads on every rung that was played.
    Unreachable,
    Unfinished,
}

impl Verdict {
    /// The same for a ladder that stands on rung `base` of another.
    pub(crate) fn raised(self, base: usize) -> Verdict {
        match self {
            Verdict::Even { best, from, to } => Verdict::Even { best: base + best, from: base + from, to: base + to },
            Verdict::Nearest { best } => Verdict::Nearest { best: base + best },
            other => other,
        }
    }
}

/// From the scenario as it is, each rung pulls a lever one further. When one is at its limit, the next takes over.
pub fn ladder(levers: &[Lever]) -> Vec<Vec<Change>> {
    short_ladder(levers, i32::MAX)
}

/// The same, with no lever taking more than so many rungs.
pub(crate) fn short_ladder(levers: &[Lever], most: i32) -> Vec<Vec<Change>> {
    let mut rungs = vec![Vec::new()];
    for &Lever { ref path, from, to } in levers {
        let pulled = rungs.last().cloned().unwrap_or_default();
        let steps = (to - from).abs().min(most);
        for step in 1..=steps {
            let change = Change { path: path.clone(), value: (from + (to - from) * step / steps).to_string() };
            rungs.push([&pulled[..], &[change]].concat());
        }
    }
    rungs
}

struct Bisection<'a, F> {
    played: &'a mut BTreeMap<usize, Tally>,
    play: F,
}

impl<F: FnMut(usize) -> Option<Tally>> Bisection<'_, F> {
    fn balance(&mut self, rung: usize) -> Option<Rate> {
        if !self.played.contains_key(&rung) {
            self.played.insert(rung, (self.play)(rung)?);
        }
        Some(Rate::balance(&self.played[&rung]))
    }

    /// Plays the rungs on both sides of the place where the lead changes hands, and says whether there is one.
    fn cross(&mut self, last: usize) -> Option<bool> {
        let lean = self.balance(0)?.lean();
        let (mut before, mut after) = (0, 0);
        while self.balance(after)?.lean() * lean > 0.0 {
            if after == last {
                return Some(false);
            }
            (before, after) = (after, (after * 2).clamp(1, last));
        }
        while after - before > 1 {
            let middle = before.midpoint(after);
            if self.balance(middle)?.lean() * lean > 0.0 { before = middle } else { after = middle }
        }
        Some(true)
    }

    fn is_even(&mut self, rung: usize) -> Option<bool> {
        let may_play = self.played.len() < MOST_RUNS || self.played.contains_key(&rung);
        Some(may_play && self.balance(rung)?.is_even())
    }

    fn verdict(&mut self, last: usize) -> Option<Verdict> {
        let crosses = self.cross(last)?;
        let distance = |tally: &Tally| Rate::balance(tally).lean().abs();
        let (&best, _) = self.played.iter().min_by(|one, other| distance(one.1).total_cmp(&distance(other.1)))?;
        if !self.is_even(best)? {
            return Some(if crosses { Verdict::Nearest { best } } else { Verdict::Unreachable });
        }
        let (mut from, mut to) = (best, best);
        loop {
            let down = from > 0 && self.is_even(from - 1)?;
            let up = to < last && self.is_even(to + 1)?;
            if !down && !up {
                return Some(Verdict::Even { best, from, to });
            }
            (from, to) = (from - usize::from(down), to + usize::from(up));
        }
    }
}

/// Searches a ladder of so many rungs. `play` gives a rung's battles, or nothing once it is stopped, and those that
/// are in `played` already are not played again.
pub fn search(rungs: usize, played: &mut BTreeMap<usize, Tally>, play: impl FnMut(usize) -> Option<Tally>) -> Verdict {
    Bisection { played, play }.verdict(rungs.saturating_sub(1)).unwrap_or(Verdict::Unfinished)
}
