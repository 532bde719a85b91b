//! Which leagues have news, and which are being changed.

use std::collections::BTreeSet;
use std::sync::{Arc, Condvar, Mutex, PoisonError};

use gunbai_app::api::Permit;
use gunbai_app::league::host::LeagueId;

use crate::lock;

#[derive(Default)]
pub struct LeagueKeeper {
    /// Those with a battle that has ended. This need not be stored, since every league is woken after a restart.
    news: Mutex<BTreeSet<LeagueId>>,
    held: Mutex<BTreeSet<LeagueId>>,
    released: Condvar,
}

struct Hold(Arc<LeagueKeeper>, LeagueId);

impl Drop for Hold {
    fn drop(&mut self) {
        lock(&self.0.held).remove(&self.1);
        self.0.released.notify_all();
    }
}

impl LeagueKeeper {
    /// Has these woken.
    pub fn tell(&self, leagues: impl IntoIterator<Item = LeagueId>) {
        lock(&self.news).extend(leagues);
    }

    pub fn take_news(&self) -> BTreeSet<LeagueId> {
        std::mem::take(&mut *lock(&self.news))
    }

    pub fn hold(self: &Arc<Self>, id: LeagueId) -> Permit {
        let waited = self.released.wait_while(lock(&self.held), |held| held.contains(&id));
        waited.unwrap_or_else(PoisonError::into_inner).insert(id);
        Box::new(Hold(self.clone(), id))
    }
}
