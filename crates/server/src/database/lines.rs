//! Storing the lines of records. Changes that wait together share one transaction, and so one sync of the disk.

use std::sync::mpsc::{self, Sender, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};

use gunbai_core::deadline::Time;
use rusqlite::{Connection, Result, Transaction, params};

use super::{BattleId, Database};

/// What one change adds to a battle.
#[derive(Clone)]
struct Addition {
    battle: BattleId,
    /// How many lines it has already.
    stored: usize,
    lines: Vec<Arc<str>>,
    alarm: Option<Time>,
}

/// Additions that wait for the connection, each with the way to tell its author that it is on the disk.
#[derive(Default)]
pub struct Waiting(Mutex<Vec<(Addition, Sender<()>)>>);

impl Database {
    /// Stores the lines of a record that come after the first `stored`, and when its deadline must be applied.
    pub fn append(&self, battle: BattleId, stored: usize, lines: Vec<Arc<str>>, alarm: Option<Time>) -> Result<()> {
        let waiting = || self.waiting.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (addition, (tell, told)) = (Addition { battle, stored, lines, alarm }, mpsc::channel());
        waiting().push((addition.clone(), tell));

        let mut connection = self.connection();
        match told.try_recv() {
            Ok(()) => return Ok(()),
            Err(TryRecvError::Empty) => {
                let batch = std::mem::take(&mut *waiting());
                if commit(&mut connection, batch.iter().map(|(addition, _)| addition)).is_ok() {
                    // Each author waits for the connection, and so is there to be told.
                    batch.iter().for_each(|(_, tell)| tell.send(()).unwrap_or_default());
                    return Ok(());
                }
            }
            Err(TryRecvError::Disconnected) => {}
        }
        // The shared transaction failed, perhaps through no fault of this addition.
        commit(&mut connection, [&addition])
    }

    pub fn lines(&self, battle: BattleId) -> Result<Vec<String>> {
        self.rows("SELECT line FROM lines WHERE battle = ? ORDER BY number", battle, |row| row.get(0))
    }
}

fn commit<'a>(connection: &mut Connection, additions: impl IntoIterator<Item = &'a Addition>) -> Result<()> {
    let transaction = connection.transaction()?;
    for Addition { battle, stored, lines, alarm } in additions {
        insert(&transaction, *battle, *stored, lines)?;
        let mut update =
            transaction.prepare_cached("UPDATE battles SET alarm = ?1 WHERE id = ?2 AND alarm IS NOT ?1")?;
        update.execute(params![alarm, battle.0])?;
    }
    transaction.commit()
}

pub fn insert(transaction: &Transaction<'_>, battle: BattleId, stored: usize, lines: &[Arc<str>]) -> Result<()> {
    let mut insert = transaction.prepare_cached("INSERT INTO lines VALUES (?, ?, ?)")?;
    let mut numbered = (stored as i64..).zip(lines);
    numbered.try_for_each(|(number, line)| insert.execute(params![battle.0, number, &**line]).map(drop))
}
