//! The odds of a check by counting, which is far faster than trying every fall. A test proves the two equal.

use std::sync::LazyLock;

use gunbai_core::{Chance, Distribution};

use crate::check::pips;
use crate::{Check, Fall, Favour, Feat, ICON, MOST_DICE};

const FEAT_FACES: u64 = 12;

/// How the Success dice may fall against the total that they need.
struct Ways {
    /// By the number of icons.
    passing: Vec<u64>,
    failing: u64,
}

/// By weariness, the number of dice and the total. The last total of each is out of their reach.
static WAYS: LazyLock<[Vec<Vec<Ways>>; 2]> = LazyLock::new(|| [false, true].map(count_ways));

fn count_ways(weary: bool) -> Vec<Vec<Ways>> {
    let one_more_die = |fewer: &Vec<Ways>| {
        let to_reach = |total: usize| {
            let mut ways = Ways { passing: vec![0; fewer[0].passing.len() + 1], failing: 0 };
            for face in 1..=ICON {
                let rest = Ways::to_reach(fewer, total.saturating_sub(pips(face, weary).into()));
                let passing = &mut ways.passing[usize::from(face == ICON)..];
                passing.iter_mut().zip(&rest.passing).for_each(|(sum, more)| *sum += more);
                ways.failing += rest.failing;
            }
            ways
        };
        Some((0..fewer.len() + usize::from(ICON)).map(to_reach).collect())
    };
    let no_dice = vec![Ways { passing: vec![1], failing: 0 }, Ways { passing: vec![0], failing: 1 }];
    std::iter::successors(Some(no_dice), one_more_die).take(usize::from(MOST_DICE) + 1).collect()
}

impl Ways {
    fn to_reach(by_total: &[Ways], total: usize) -> &Ways {
        &by_total[total.min(by_total.len() - 1)]
    }
}

impl Check {
    pub fn odds(self) -> Distribution<Fall> {
        let mut falls = Vec::new();
        self.each_fall(|fall, ways| falls.push((fall, Chance::new(ways.into(), self.all_ways().into()))));
        falls.into_iter().collect()
    }

    /// The chance of a success.
    pub fn chance(self) -> Chance {
        Chance::new((self.all_ways() - self.failing_ways()).into(), self.all_ways().into())
    }

    /// The chance of a failure, where exact fractions are not needed.
    pub fn risk(self) -> f64 {
        self.failing_ways() as f64 / self.all_ways() as f64
    }

    /// The mean of `value` over every fall, where exact fractions are not needed.
    pub fn mean(self, value: impl Fn(Fall) -> f64) -> f64 {
        let mut sum = 0.0;
        self.each_fall(|fall, ways| sum += value(fall) * ways as f64);
        sum / self.all_ways() as f64
    }

    fn all_ways(self) -> u64 {
        FEAT_FACES * FEAT_FACES * u64::from(ICON).pow(self.dice.min(MOST_DICE).into())
    }

    fn failing_ways(self) -> u64 {
        self.feats().map(|(_, feat_ways, ways)| feat_ways * ways.failing).sum()
    }

    /// Each reading of the Feat die with its number of ways, counted over two dice even when one is thrown, and the
    /// ways of the Success dice beside it.
    fn feats(self) -> impl Iterator<Item = (Feat, u64, &'static Ways)> {
        let by_total = &WAYS[usize::from(self.weary)][usize::from(self.dice.min(MOST_DICE))];
        (0..FEAT_FACES).map(move |rank| {
            let feat = match rank {
                0 => Feat::Worst,
                1..=10 => Feat::Number(rank as u8),
                _ => Feat::Best,
            };
            let feat_ways = match self.favour {
                Favour::Plain => FEAT_FACES,
                Favour::Favoured => 2 * rank + 1,
                Favour::IllFavoured => 2 * (FEAT_FACES - rank) - 1,
            };
            (feat, feat_ways, Ways::to_reach(by_total, self.pips_needed(feat).map_or(usize::MAX, usize::from)))
        })
    }

    /// Visits each possible fall with its number of ways.
    fn each_fall(self, mut visit: impl FnMut(Fall, u64)) {
        for (feat, feat_ways, ways) in self.feats() {
            for (icons, &passing) in (0..).zip(&ways.passing).filter(|&(_, &passing)| passing > 0) {
                visit(Fall::new(feat, true, icons), feat_ways * passing);
            }
            if ways.failing > 0 {
                visit(Fall::new(feat, false, 0), feat_ways * ways.failing);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DARK, LIGHT, Purpose};

    #[test]
    fn counting_equals_throwing_every_fall() {
        for favour in [Favour::Plain, Favour::Favoured, Favour::IllFavoured] {
            for (weary, miserable) in [(false, false), (true, false), (false, true), (true, true)] {
                for (dice, tn) in [0, 1, 2, 3, 5].into_iter().flat_map(|n| [0, 1, 7, 14, 19, 41].map(|tn| (n, tn))) {
                    let check = Check { dice, tn, favour, weary, miserable };
                    let side = if tn % 2 == 0 { LIGHT } else { DARK };
                    let thrown = Distribution::of(|dice| check.roll(side, Purpose::Battle, dice).fall);
                    assert_eq!(check.odds(), thrown, "{check:?}");
                    assert_eq!(check.chance(), thrown.chance(|fall| fall.passed()), "{check:?}");
                }
            }
        }
    }

    #[test]
    fn the_largest_check_is_counted_without_overflow() {
        let check = Check { dice: MOST_DICE, tn: 130, favour: Favour::Plain, weary: false, miserable: false };
        // Only the best face, or a 10 with twenty sixes.
        let sixes = 6u128.pow(20);
        assert_eq!(check.chance(), Chance::new(sixes + 1, 12 * sixes));
    }
}
