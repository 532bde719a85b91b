//! What a side may spend on its army, and an army that its player chooses (§Y4, §Y6).

use std::ops::RangeInclusive;

use gunbai_core::{Fault, Rng, Side, msg};
use serde::{Deserialize, Serialize};

use crate::Rule;
use crate::campaign::Company;
use crate::setup::{Army, Briefing};
use crate::tables::Tables;

/// It buys about 15 units.
pub const USUAL_BUDGET: u32 = 2_000;
pub const BUDGETS: RangeInclusive<u32> = 1..=1_000_000;
/// As many as the usual home columns hold.
pub const MOST_CHOSEN: u8 = 24;

/// How a budget is shared among §U5's types in a balanced army, and then in a levy, a household, archers and horse.
pub const LEANINGS: [[u32; 6]; 5] =
    [[4, 2, 3, 2, 2, 2], [8, 3, 1, 0, 2, 1], [1, 0, 7, 3, 1, 3], [4, 4, 2, 4, 1, 0], [3, 1, 2, 0, 4, 5]];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Budget {
    pub total: u32,
    /// The place of a type, and the most units of it.
    pub limits: Vec<(u8, u8)>,
}

/// A budget, with the prices that it is spent at. An army is a count of units for each of the types.
#[derive(Clone, Copy)]
pub struct Purse<'a> {
    pub tables: &'a Tables,
    pub budget: &'a Budget,
    /// They come out of the budget too.
    pub shields: u8,
}

impl Briefing {
    pub fn purse(&self, side: Side) -> Option<Purse<'_>> {
        let camp = &self.camps[side];
        Some(Purse { tables: &self.tables, budget: camp.budget.as_ref()?, shields: camp.shields })
    }
}

impl Purse<'_> {
    /// Of a new unit of the type at this place.
    pub fn unit_price(self, kind: usize) -> u32 {
        Company::raised(&self.tables.types[kind]).price(self.tables)
    }

    pub fn limit(self, kind: usize) -> Option<u8> {
        self.budget.limits.iter().find(|&&(limited, _)| usize::from(limited) == kind).map(|&(_, most)| most)
    }

    pub fn spent(self, counts: &[u8]) -> u32 {
        let bought = counts.iter().enumerate().filter(|&(_, &count)| count > 0);
        let units: u32 = bought.map(|(kind, &count)| u32::from(count) * self.unit_price(kind)).sum();
        units + self.tables.shields_price(self.shields)
    }

    /// §Y6
    pub fn check_choice(self, counts: &[u8]) -> Result<(), Fault> {
        self.check_size(counts)?;
        self.check(self.spent(counts), counts)
    }

    /// All that a stored choice is held to, since the default prices may have changed since.
    pub(crate) fn check_size(self, counts: &[u8]) -> Result<(), Fault> {
        let units: u32 = counts.iter().copied().map(u32::from).sum();
        if counts.len() != self.tables.types.len() || !(1..=MOST_CHOSEN.into()).contains(&units) {
            return Err(Fault::illegal(Rule::Y6, msg!("choice-size", most = MOST_CHOSEN)));
        }
        Ok(())
    }

    /// §Y4: an army that the scenario lists.
    pub(crate) fn check_list(self, army: &Army) -> Result<(), Fault> {
        let mut counts = vec![0; self.tables.types.len()];
        army.units.iter().for_each(|unit| counts[usize::from(unit.kind)] += 1);
        let units: u32 = army.units.iter().map(|unit| Company::of(unit, self.tables).price(self.tables)).sum();
        self.check(units + self.tables.shields_price(self.shields), &counts)
    }

    fn check(self, spent: u32, counts: &[u8]) -> Result<(), Fault> {
        for (kind, &count) in counts.iter().enumerate() {
            if let Some(most) = self.limit(kind).filter(|&most| count > most) {
                let name = &self.tables.types[kind].name;
                return Err(Fault::illegal(Rule::Y4, msg!("budget-limit", name, most, count)));
            }
        }
        let total = self.budget.total;
        match spent.checked_sub(total) {
            Some(over @ 1..) => Err(Fault::illegal(Rule::Y4, msg!("budget-over", spent, total, over))),
            _ => Ok(()),
        }
    }

    /// Buys units for as long as it can, in about these shares of the budget. Types with no share come last.
    pub fn fill(self, shares: &[u32]) -> Vec<u8> {
        let prices: Vec<u32> = (0..self.tables.types.len()).map(|kind| self.unit_price(kind)).collect();
        let mut counts = vec![0; prices.len()];
        let mut left = self.budget.total.saturating_sub(self.tables.shields_price(self.shields));
        for _ in 0..MOST_CHOSEN {
            let is_open =
                |&kind: &usize| prices[kind] <= left && self.limit(kind).is_none_or(|most| counts[kind] < most);
            // What it would then have of the type, with half a unit less, for each part of its share.
            let glut = |&kind: &usize| {
                let held = u64::from(prices[kind]) * (2 * u64::from(counts[kind]) + 1);
                let share = shares.get(kind).copied().unwrap_or(0);
                ((1_000 * held).checked_div(share.into()).unwrap_or(u64::MAX), held)
            };
            let Some(kind) = (0..prices.len()).filter(is_open).min_by_key(glut) else { break };
            counts[kind] += 1;
            left -= prices[kind];
        }
        counts
    }

    /// An army that anyone might choose.
    pub fn sensible(self, rng: &mut Rng) -> Vec<u8> {
        self.fill(&LEANINGS[rng.below(LEANINGS.len())])
    }
}
