//! Exact odds, by running a rule once for every way that its dice can fall.

use std::collections::BTreeMap;

use num_rational::Ratio;

use crate::dice::MOST_DICE;
use crate::{Dice, Keep, Roll, Thrown};

/// An exact probability. It prints as a reduced fraction: `5/108`, `1`, `0`.
pub type Chance = Ratio<u128>;

/// A chance as a float, for people and for bots. Rules never use it.
pub fn approximate(chance: Chance) -> f64 {
    *chance.numer() as f64 / *chance.denom() as f64
}

/// Every possible outcome with its chance.
#[derive(Clone, Debug)]
pub struct Distribution<T> {
    /// Each outcome once, in order, with its share of `falls`. Reducing fractions is slow, so it waits for a question.
    ways: Vec<(T, u128)>,
    falls: u128,
}

impl<T: Ord> Distribution<T> {
    /// Runs `rule` over every fall of its dice. The product of their sides must fit in 128 bits.
    ///
    /// ```
    /// use gunbai_core::{Dice, Distribution, Keep, Roll, Seat, keywords};
    /// keywords! { enum Why { Command = "command" } }
    /// let two_dice = Roll::new(Seat(0), Why::Command, 6).times(2, Keep::All);
    /// let totals = Distribution::of(|dice| dice.roll(two_dice).value());
    /// assert_eq!(totals.chance(|&total| total >= 9).to_string(), "5/18");
    /// ```
    pub fn of(mut rule: impl FnMut(&mut EveryFall) -> T) -> Distribution<T> {
        let mut sums: BTreeMap<(u128, T), u128> = BTreeMap::new();
        let mut dice = EveryFall::default();
        loop {
            let outcome = rule(&mut dice);
            let (ways, falls) = dice.weight();
            *sums.entry((falls, outcome)).or_default() += ways;
            if !dice.advance() {
                break;
            }
        }
        sums.into_iter().map(|((falls, outcome), ways)| (outcome, Chance::new_raw(ways, falls))).collect()
    }

    fn merged(mut ways: Vec<(T, u128)>, falls: u128) -> Distribution<T> {
        ways.sort_by(|one, other| one.0.cmp(&other.0));
        ways.dedup_by(|later, first| {
            let repeats = later.0 == first.0;
            first.1 += if repeats { later.1 } else { 0 };
            repeats
        });
        Distribution { ways, falls }
    }

    pub fn chance(&self, holds: impl Fn(&T) -> bool) -> Chance {
        reduced(self.ways.iter().filter(|(outcome, _)| holds(outcome)).map(|(_, ways)| ways).sum(), self.falls)
    }

    pub fn map<U: Ord>(&self, part: impl Fn(&T) -> U) -> Distribution<U> {
        Distribution::merged(self.ways.iter().map(|(outcome, ways)| (part(outcome), *ways)).collect(), self.falls)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&T, Chance)> {
        self.ways.iter().map(|(outcome, ways)| (outcome, reduced(*ways, self.falls)))
    }

    pub fn mean(&self, value: impl Fn(&T) -> f64) -> f64 {
        self.iter().map(|(outcome, chance)| value(outcome) * approximate(chance)).sum()
    }
}

impl<T: Ord> PartialEq for Distribution<T> {
    fn eq(&self, other: &Distribution<T>) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<T: Ord> Eq for Distribution<T> {}

/// The chances need not be reduced, and it is quickest when neighbours share a denominator.
impl<T: Ord> FromIterator<(T, Chance)> for Distribution<T> {
    fn from_iter<I: IntoIterator<Item = (T, Chance)>>(parts: I) -> Distribution<T> {
        let parts = parts.into_iter();
        let mut all: Vec<(T, u128)> = Vec::with_capacity(parts.size_hint().0);
        // `falls` is the least common multiple of the denominators so far, and `scale` times the last of them.
        let (mut falls, mut last, mut scale) = (1, 1, 1);
        for (outcome, chance) in parts {
            if *chance.denom() != last {
                last = *chance.denom();
                let growth;
                (scale, growth) = reduced(falls, last).into_raw();
                falls *= growth;
                all.iter_mut().for_each(|(_, ways)| *ways *= growth);
            }
            all.push((outcome, chance.numer() * scale));
        }
        Distribution::merged(all, falls)
    }
}

/// Most fractions fit in 64 bits, where they are several times quicker to reduce.
fn reduced(ways: u128, falls: u128) -> Chance {
    let (Ok(ways), Ok(falls)) = (u64::try_from(ways), u64::try_from(falls)) else { return Chance::new(ways, falls) };
    let (ways, falls) = Ratio::new(ways, falls).into_raw();
    Chance::new_raw(ways.into(), falls.into())
}

/// Dice that walk the tree of all falls, depth first, one path for each run of the rule.
#[derive(Default)]
pub struct EveryFall {
    path: Vec<Fork>,
    depth: usize,
    /// Each kind of roll met so far with its distinct falls, which forks share.
    known: Vec<(Shape, Vec<Fall>)>,
}

#[derive(Clone, Copy, PartialEq)]
struct Shape {
    count: u8,
    sides: u8,
    keep: Keep,
    need: Option<i32>,
}

struct Fork {
    known: usize,
    taken: usize,
    /// The ways to come this far, out of how many falls.
    weight: (u128, u128),
}

/// One fall standing for all those that a rule cannot tell from it.
struct Fall {
    thrown: Thrown,
    ways: u128,
}

impl EveryFall {
    fn weight(&self) -> (u128, u128) {
        self.depth.checked_sub(1).map_or((1, 1), |last| self.path[last].weight)
    }

    fn advance(&mut self) -> bool {
        self.depth = 0;
        while let Some(fork) = self.path.last_mut() {
            fork.taken += 1;
            if fork.taken < self.known[fork.known].1.len() {
                return true;
            }
            self.path.pop();
        }
        false
    }

    fn fork(&mut self, roll: Roll, need: Option<i32>) -> Thrown {
        if self.depth == self.path.len() {
            let shape = Shape { count: roll.count, sides: roll.sides, keep: roll.keep, need };
            let known = self.known.iter().position(|(known, _)| *known == shape).unwrap_or_else(|| {
                self.known.push((shape, falls(roll, need)));
                self.known.len() - 1
            });
            self.path.push(Fork { known, taken: 0, weight: (1, 1) });
        }
        let (ways, all) = self.weight();
        let fork = &mut self.path[self.depth];
        let fall = &self.known[fork.known].1[fork.taken];
        fork.weight = (ways * fall.ways, all * u128::from(roll.sides).pow(roll.count.into()));
        self.depth += 1;
        fall.thrown
    }
}

impl Dice for EveryFall {
    fn roll(&mut self, roll: Roll) -> Thrown {
        self.fork(roll, None)
    }

    fn roll_for(&mut self, roll: Roll, need: i32) -> Thrown {
        self.fork(roll, Some(need))
    }
}

fn falls(roll: Roll, need: Option<i32>) -> Vec<Fall> {
    let all = if roll.keep == Keep::All || roll.count == 0 { unordered_falls(roll) } else { kept_falls(roll) };
    let Some(need) = need else { return all };
    let (passes, failures): (Vec<Fall>, Vec<Fall>) = all.into_iter().partition(|fall| fall.thrown.value() >= need);
    let merge = |one: Fall, other: Fall| Fall { ways: one.ways + other.ways, ..one };
    [passes, failures].into_iter().filter_map(|alike| alike.into_iter().reduce(merge)).collect()
}

/// In how many of its falls a roll that keeps its best or worst die keeps this face.
#[inline]
pub fn ways_to_keep(roll: Roll, face: u8) -> u128 {
    let no_better = if roll.keep == Keep::Best { face } else { roll.sides - face + 1 };
    ways_to_fall(no_better, roll.count) - ways_to_fall(no_better - 1, roll.count)
}

/// In how many ways so many dice of so many sides can fall.
#[inline]
pub fn ways_to_fall(sides: u8, count: u8) -> u128 {
    /// Bots ask this of a few small dice all the time.
    const FEW: &[[u32; 8]; 13] = &{
        let (mut table, mut index) = ([[0; 8]; 13], 0);
        while index < 13 * 8 {
            table[index / 8][index % 8] = (index as u32 / 8).pow(index as u32 % 8);
            index += 1;
        }
        table
    };
    match FEW.get(usize::from(sides)).and_then(|powers| powers.get(usize::from(count))) {
        Some(&ways) => ways.into(),
        None => u128::from(sides).pow(count.into()),
    }
}

/// One fall for each value of the die that is kept.
fn kept_falls(roll: Roll) -> Vec<Fall> {
    (1..=roll.sides)
        .map(|face| Fall { thrown: Thrown::from_fn(roll, || face), ways: ways_to_keep(roll, face) })
        .collect()
}

/// One fall for each sorted list of faces, weighted by its number of orderings.
fn unordered_falls(roll: Roll) -> Vec<Fall> {
    let factorial = |n: usize| (1..=n as u128).product::<u128>();
    let mut faces = vec![1; usize::from(roll.count).min(MOST_DICE)];
    let mut all = Vec::new();
    loop {
        let repeats: u128 = faces.chunk_by(u8::eq).map(|run| factorial(run.len())).product();
        let mut next = faces.iter().copied();
        let thrown = Thrown::from_fn(roll, || next.next().unwrap_or(1));
        all.push(Fall { thrown, ways: factorial(faces.len()) / repeats });
        let Some(raised) = faces.iter().rposition(|&face| face < roll.sides) else { return all };
        let face = faces[raised] + 1;
        faces[raised..].fill(face);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Seat, keywords};

    keywords! { enum Why { Test = "test" } }

    fn die(sides: u8) -> Roll {
        Roll::new(Seat(0), Why::Test, sides)
    }

    #[test]
    fn grouped_falls_equal_single_dice_thrown_one_by_one() {
        for (count, sides) in [(1, 4), (2, 6), (3, 4), (4, 3)] {
            for keep in [Keep::All, Keep::Best, Keep::Worst] {
                let roll = die(sides).times(count, keep);
                let singly =
                    Distribution::of(|dice| Thrown::from_fn(roll, || dice.roll(die(sides)).faces()[0]).value());
                assert_eq!(Distribution::of(|dice| dice.roll(roll).value()), singly);
                for need in 0..14 {
                    let passes = Distribution::of(|dice| dice.roll_for(roll, need).value() >= need);
                    assert_eq!(passes, singly.map(|&value| value >= need));
                }
            }
        }
    }

    #[test]
    fn a_roll_that_depends_on_another_is_weighed_by_it() {
        // Heads is 0; tails rolls a d3: 1/2, then 1/6 each.
        let odds = Distribution::of(|dice| if dice.roll(die(2)).value() == 1 { 0 } else { dice.roll(die(3)).value() });
        let printed: Vec<String> = odds.iter().map(|(value, chance)| format!("{value}={chance}")).collect();
        assert_eq!(printed, ["0=1/2", "1=1/6", "2=1/6", "3=1/6"]);
    }

    #[test]
    fn chances_over_different_denominators_add_up() {
        let parts = [('a', 1, 4), ('b', 1, 6), ('a', 2, 6), ('c', 3, 36), ('b', 1, 6)];
        let odds: Distribution<char> =
            parts.into_iter().map(|(outcome, ways, falls)| (outcome, Chance::new_raw(ways, falls))).collect();
        let printed: Vec<String> = odds.iter().map(|(value, chance)| format!("{value}={chance}")).collect();
        assert_eq!(printed, ["a=7/12", "b=1/3", "c=1/12"]);
    }

    #[test]
    fn no_dice_is_a_certainty() {
        assert_eq!(Distribution::of(|_| 7).chance(|&value| value == 7).to_string(), "1");
        let none = die(6).times(0, Keep::All);
        assert_eq!(Distribution::of(|dice| dice.roll(none).value()).chance(|&value| value == 0).to_string(), "1");
    }
}
