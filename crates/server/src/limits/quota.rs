//! Things of which only so many may be held at once, by one holder and by all together.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex};

use gunbai_app::{Kind, Refusal};
use gunbai_core::Message;

use crate::lock;

pub struct Quota<K> {
    each: usize,
    all: usize,
    holdings: Arc<Mutex<Holdings<K>>>,
}

struct Holdings<K> {
    /// Whoever holds nothing is left out.
    by_holder: HashMap<K, usize>,
    total: usize,
}

/// Which bound was reached.
pub enum Spent {
    Own,
    All,
}

impl Spent {
    pub fn refusal(self, message: Message, retry_after: u32) -> Refusal {
        match self {
            Spent::Own => Refusal::new(Kind::TooMuch(retry_after), message),
            Spent::All => Refusal::new(Kind::Busy(retry_after), message),
        }
    }
}

impl<K: Copy + Eq + Hash> Quota<K> {
    pub fn new(each: usize, all: usize) -> Quota<K> {
        Quota { each, all, holdings: Arc::new(Mutex::new(Holdings { by_holder: HashMap::new(), total: 0 })) }
    }

    pub fn take(&self, holder: K, amount: usize) -> Result<Held<K>, Spent> {
        let mut holdings = lock(&self.holdings);
        let own = holdings.by_holder.get(&holder).unwrap_or(&0) + amount;
        if own > self.each {
            return Err(Spent::Own);
        }
        if holdings.total + amount > self.all {
            return Err(Spent::All);
        }
        holdings.by_holder.insert(holder, own);
        holdings.total += amount;
        Ok(Held { holder, amount, holdings: self.holdings.clone() })
    }
}

/// It is given back when this is dropped.
pub struct Held<K: Eq + Hash> {
    holder: K,
    amount: usize,
    holdings: Arc<Mutex<Holdings<K>>>,
}

impl<K: Eq + Hash> Drop for Held<K> {
    fn drop(&mut self) {
        let mut holdings = lock(&self.holdings);
        holdings.total -= self.amount;
        match holdings.by_holder.get_mut(&self.holder) {
            Some(own) if *own > self.amount => *own -= self.amount,
            _ => drop(holdings.by_holder.remove(&self.holder)),
        }
    }
}
