//! Memory for the large bodies of requests and answers.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use super::quota::Spent;
use super::{Address, Held, MIB, Quota};

/// The bytes that may be in memory: those of one address, and everybody's.
const OF_ADDRESS: usize = 32 * MIB;
const OF_ALL: usize = 128 * MIB;

pub struct Memory {
    of_addresses: Quota<Address>,
    of_all: Quota<()>,
}

/// Memory for a large body, until it is dropped.
pub struct MemoryPermit {
    _of_address: Arc<Held<Address>>,
    _of_all: Arc<Held<()>>,
}

/// Who holds room for one body. However many are sent it, it counts once for each address and once for the server.
#[derive(Default)]
pub struct Holders(Mutex<Holdings>);

#[derive(Default)]
struct Holdings {
    of_addresses: HashMap<Address, Weak<Held<Address>>>,
    of_all: Weak<Held<()>>,
}

impl Default for Memory {
    fn default() -> Memory {
        Memory { of_addresses: Quota::new(OF_ADDRESS, usize::MAX), of_all: Quota::new(usize::MAX, OF_ALL) }
    }
}

impl Memory {
    pub fn take(&self, address: Address, bytes: usize, holders: &Holders) -> Result<MemoryPermit, Spent> {
        let mut holdings = crate::lock(&holders.0);
        holdings.of_addresses.retain(|_, held| held.strong_count() > 0);
        // However large a battle has grown, it can be had by itself.
        let own = holdings.of_addresses.entry(address).or_default();
        let of_address = share(own, || self.of_addresses.take(address, bytes.min(OF_ADDRESS)))?;
        let of_all = share(&mut holdings.of_all, || self.of_all.take((), bytes.min(OF_ALL)))?;
        Ok(MemoryPermit { _of_address: of_address, _of_all: of_all })
    }
}

fn share<T>(known: &mut Weak<T>, take: impl FnOnce() -> Result<T, Spent>) -> Result<Arc<T>, Spent> {
    let held = known.upgrade().map_or_else(|| take().map(Arc::new), Ok)?;
    *known = Arc::downgrade(&held);
    Ok(held)
}
