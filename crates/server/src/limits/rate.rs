//! Things that may be done only so often.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;
use std::time::Duration;

use gunbai_core::deadline::Time;

use crate::lock;

/// With this many debtors, the half that owes least is forgiven. Nobody is refused for want of memory.
const MOST_DEBTORS: usize = 16_384;
const MINUTE: i64 = 60_000;

/// So many in a burst, and from then on so many a minute.
#[derive(Clone, Copy)]
pub struct Pace {
    pub at_once: u32,
    pub a_minute: u32,
}

/// Each deed is a debt that time pays off. Times are in milliseconds here.
pub struct Rates<K> {
    cost: i64,
    credit: i64,
    /// When each debtor will owe nothing.
    clear_at: Mutex<HashMap<K, i64>>,
}

impl<K: Eq + Hash> Rates<K> {
    pub fn new(Pace { at_once, a_minute }: Pace) -> Rates<K> {
        let cost = MINUTE / i64::from(a_minute.max(1));
        Rates { cost, credit: cost * i64::from(at_once), clear_at: Mutex::default() }
    }

    pub fn knows(&self, debtor: &K) -> bool {
        lock(&self.clear_at).contains_key(debtor)
    }

    /// Counts one deed, or else gives the seconds until it would be allowed.
    pub fn charge(&self, debtor: K, now: Time) -> Result<(), u32> {
        let now = Duration::from_secs(now.max(0) as u64);
        self.charge_at(debtor, now).map_err(|wait| wait.as_secs_f64().ceil() as u32)
    }

    /// The same, by a finer clock.
    pub fn charge_at(&self, debtor: K, now: Duration) -> Result<(), Duration> {
        let (mut debts, now) = (lock(&self.clear_at), now.as_millis() as i64);
        if debts.len() >= MOST_DEBTORS {
            forgive_half(&mut debts);
        }
        let clear_at = debts.entry(debtor).or_insert(now);
        // The upper bound matters when the clock has been set back.
        *clear_at = (*clear_at).clamp(now, now + self.credit);
        let excess = *clear_at + self.cost - now - self.credit;
        if excess > 0 {
            return Err(Duration::from_millis(excess as u64));
        }
        *clear_at += self.cost;
        Ok(())
    }

    pub fn rename(&self, old: &K, new: K) {
        let mut debts = lock(&self.clear_at);
        if let Some(clear_at) = debts.remove(old) {
            debts.insert(new, clear_at);
        }
    }
}

fn forgive_half<K>(debts: &mut HashMap<K, i64>) {
    let mut times: Vec<i64> = debts.values().copied().collect();
    let median = *times.select_nth_unstable(debts.len() / 2).1;
    debts.retain(|_, clear_at| *clear_at > median);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_neither_fills_the_memory_nor_frees_the_worst_debtor() {
        let rates = Rates::new(Pace { at_once: 2, a_minute: 1 });
        assert_eq!([0; 3].map(|debtor| rates.charge(debtor, 0)), [Ok(()), Ok(()), Err(60)]);
        for debtor in 1..3 * MOST_DEBTORS {
            assert_eq!(rates.charge(debtor, 0), Ok(()));
        }
        assert!(lock(&rates.clear_at).len() <= MOST_DEBTORS);
        assert_eq!(rates.charge(0, 0), Err(60));
    }
}
