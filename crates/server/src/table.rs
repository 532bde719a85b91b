//! Battles in memory. Readers see only what is already on the disk, and never wait for a writer.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use gunbai_core::deadline::Time;
use gunbai_core::record::Record;
use gunbai_games::AnyBattle;
use gunbai_report::Words;
use tokio::sync::watch;

use crate::Refusal;
use crate::app::App;
use crate::database::{BattleId, Company, Database};

/// Past this many battles in memory, those that no request is using are let go.
const MOST_CACHED: usize = 256;
/// No battle takes this many steps, so bots that do are going round in circles.
const PATIENCE: usize = 10_000;

#[derive(Default)]
pub struct Tables {
    cached: Mutex<HashMap<BattleId, Arc<Table>>>,
}

impl Tables {
    pub fn forget(&self, id: BattleId) {
        self.cached.lock().unwrap_or_else(PoisonError::into_inner).remove(&id);
    }

    /// There is never more than one table for a battle, since its lock is what orders the battle's changes.
    pub fn get(&self, database: &Database, id: BattleId) -> Result<Arc<Table>, Refusal> {
        let mut tables = self.cached.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(table) = tables.get(&id) {
            return Ok(table.clone());
        }
        if tables.len() >= MOST_CACHED {
            tables.retain(|_, table| Arc::strong_count(table) > 1);
        }
        let table = Arc::new(Table::load(database, id)?);
        tables.insert(id, table.clone());
        Ok(table)
    }
}

pub struct Table {
    pub id: BattleId,
    pub company: Company,
    battle: watch::Sender<Arc<dyn AnyBattle>>,
    writing: Mutex<()>,
}

impl Table {
    fn load(database: &Database, id: BattleId) -> Result<Table, Refusal> {
        let mut record = Record::default();
        database.lines(id)?.iter().try_for_each(|line| record.push_line(line)).map_err(Refusal::broken)?;
        record.pack();
        let battle = gunbai_games::of_record(&record).and_then(|game| game.open(record)).map_err(Refusal::broken)?;
        let battle = watch::Sender::new(Arc::from(battle));
        Ok(Table { id, company: database.company(id)?, battle, writing: Mutex::default() })
    }

    /// The battle as it stands, marked as changed by every later change, secret or not.
    pub fn watch(&self) -> watch::Receiver<Arc<dyn AnyBattle>> {
        self.battle.subscribe()
    }

    /// Makes those who watch look again, so that a replaced link is cut off at once.
    pub fn stir(&self) {
        self.battle.send_modify(|_| {});
    }

    /// Makes a change, plays on as far as bots can, and stores it all. If any of that fails, nothing has changed.
    pub fn change<T>(
        self: &Arc<Self>,
        app: &App,
        words: &Words,
        change: impl FnOnce(&mut dyn AnyBattle) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let _alone = self.writing.lock().unwrap_or_else(PoisonError::into_inner);
        let mut battle = self.battle.borrow().duplicate();
        let stored = battle.record().entries().len();
        let result = change(&mut *battle)?;
        if battle.record().entries().len() > stored {
            let alarm = settle(&mut *battle, &self.company, words, app.now())?;
            let lines = battle.record().lines_after(stored);
            battle.pack();
            app.database.append(self.id, stored, lines, alarm)?;
            self.battle.send_replace(Arc::from(battle));
        }
        app.thinker.notice(self);
        Ok(result)
    }
}

/// Does all that follows from a change, and gives the time when the battle's deadline must be applied.
pub fn settle(
    battle: &mut dyn AnyBattle,
    company: &Company,
    words: &Words,
    now: Time,
) -> Result<Option<Time>, Refusal> {
    play_on(battle, company, words)?;
    battle.timekeeper_mut().wind(now);
    Ok(battle.timekeeper().alarm(company.bot_seats()))
}

/// Lets bots decide and plays every turn that is ready, until a person or a searching bot is needed or the battle is over.
fn play_on(battle: &mut dyn AnyBattle, company: &Company, words: &Words) -> Result<(), Refusal> {
    for _ in 0..PATIENCE {
        let waiting = battle.waiting_for();
        match company.bots.iter().find(|&(&seat, bot)| bot.level().is_none() && waiting.contains(seat)) {
            Some((&seat, &bot)) => drop(battle.submit_bot(words, seat, bot).map_err(Refusal::broken)?),
            None if waiting.is_empty() && battle.progress().outcome.is_none() => {
                battle.resolve().map_err(Refusal::broken)?;
            }
            None => return Ok(()),
        }
    }
    Err(Refusal::broken("the bots never finish"))
}
