//! Battles in memory. Readers see only what is already on the disk, and never wait for a writer.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use gunbai_app::{AnyBattle, Games, HostedBattle, Link, Refusal, Storage, Unsent};
use gunbai_core::Seat;
use gunbai_core::record::Record;
use tokio::sync::watch;

use crate::database::{BattleId, Database, refusal};
use crate::lock;

/// Past this many battles in memory, those that no request is using are let go.
const MOST_CACHED: usize = 256;

/// Empty until its battle is loaded. Only those who want that battle wait for it.
type Slot = Arc<Mutex<Option<Arc<OpenBattle>>>>;

pub struct OpenBattles {
    games: Games,
    database: Arc<Database>,
    cached: Mutex<HashMap<BattleId, Slot>>,
}

impl OpenBattles {
    pub fn new(games: Games, database: Arc<Database>) -> OpenBattles {
        OpenBattles { games, database, cached: Mutex::default() }
    }

    /// Forgets a battle that is gone, and makes those who watch it look again.
    pub fn close(&self, id: BattleId) {
        let slot = lock(&self.cached).remove(&id);
        slot.and_then(|slot| lock(&slot).clone()).inspect(|open| open.wake_watchers());
    }

    /// A battle is never open twice, since its lock is what orders the battle's changes.
    pub fn get(&self, id: BattleId) -> Result<Arc<OpenBattle>, Refusal> {
        let slot = self.slot(id);
        let mut open = lock(&slot);
        match &*open {
            Some(open) => Ok(open.clone()),
            None => Ok(open.insert(Arc::new(OpenBattle::load(self.games, &self.database, id)?)).clone()),
        }
    }

    fn slot(&self, id: BattleId) -> Slot {
        let mut slots = lock(&self.cached);
        if slots.len() >= MOST_CACHED && !slots.contains_key(&id) {
            let is_used = |open: &Arc<OpenBattle>| Arc::strong_count(open) > 1;
            slots.retain(|_, slot| Arc::strong_count(slot) > 1 || lock(slot).as_ref().is_some_and(is_used));
        }
        slots.entry(id).or_default().clone()
    }
}

pub struct OpenBattle {
    pub id: BattleId,
    hosted: watch::Sender<HostedBattle>,
    writing: Mutex<()>,
}

impl OpenBattle {
    fn load(games: Games, database: &Arc<Database>, id: BattleId) -> Result<OpenBattle, Refusal> {
        let mut record = Record::default();
        while let lines @ [_, ..] = &database.some_lines(id, record.entries().len()).map_err(refusal)?[..] {
            lines.iter().try_for_each(|line| record.push_line(line)).map_err(Refusal::broken)?;
            record.pack();
        }
        let hosted = HostedBattle {
            battle: games.open(record).map_err(Refusal::broken)?.into(),
            seating: Arc::new(database.seating(id).map_err(refusal)?),
            storage: Arc::new(Rows { database: Arc::downgrade(database), id }),
        };
        Ok(OpenBattle { id, hosted: watch::Sender::new(hosted), writing: Mutex::default() })
    }

    pub fn latest(&self) -> HostedBattle {
        self.hosted.borrow().clone()
    }

    /// Does `work` with the battle as it stands, once any change that is being stored has been made. Others wait.
    pub fn alone<T>(&self, work: impl FnOnce(HostedBattle) -> T) -> T {
        let _alone = lock(&self.writing);
        work(self.latest())
    }

    /// The battle as it stands, marked as changed by every later change, secret or not.
    pub fn watch(&self) -> watch::Receiver<HostedBattle> {
        self.hosted.subscribe()
    }

    /// Makes them look again, so that a replaced link is cut off at once.
    pub fn wake_watchers(&self) {
        self.hosted.send_modify(|_| {});
    }

    pub fn replace(&self, battle: Arc<dyn AnyBattle>) {
        self.hosted.send_replace(HostedBattle { battle, ..self.latest() });
    }
}

/// One battle's rows. A bot that is still thinking holds this, and must not keep a closed server's database open.
struct Rows {
    database: Weak<Database>,
    id: BattleId,
}

impl Rows {
    fn read<T>(&self, read: impl FnOnce(&Database) -> rusqlite::Result<T>) -> Result<T, Refusal> {
        read(&*self.database.upgrade().ok_or_else(|| Refusal::broken("the database is closed"))?).map_err(refusal)
    }
}

impl Storage for Rows {
    fn links(&self) -> Result<Vec<Link>, Refusal> {
        self.read(|database| database.links(self.id))
    }

    fn unsent(&self, kind: Unsent, seat: Seat, stage: &str) -> Result<Option<String>, Refusal> {
        self.read(|database| database.unsent(kind, self.id, seat, stage))
    }
}
