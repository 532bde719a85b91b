//! Storing the lines of records, with all that must be stored at the same instant.

use gunbai_app::Update;
use gunbai_core::deadline::Time;
use rusqlite::{Connection, Result, params};

use super::{BattleId, ChatExchange, Database, all, outbox, run};

/// Tells whether it has put anything into the outbox.
pub(super) fn store(connection: &Connection, battle: BattleId, update: &Update, now: Time) -> Result<bool> {
    let mut insert = connection.prepare_cached("INSERT INTO lines VALUES (?, ?, ?)")?;
    for (number, line) in (update.stored as i64..).zip(&update.lines) {
        insert.execute(params![battle.0, number, &**line])?;
    }
    let copies = "UPDATE battles SET alarm = ?1, reminder = ?2, is_over = ?3
        WHERE id = ?4 AND (alarm, reminder, is_over) IS NOT (?1, ?2, ?3)";
    run(connection, copies, params![update.alarm, update.reminder, update.battle.is_over(), battle.0])?;
    outbox::announce(connection, battle, &update.notices, now)
}

impl Database {
    /// A change that came from a chat is stored with its `exchange`, so that it is neither lost nor made twice.
    /// Tells whether anything is now to be sent.
    pub fn append(&self, battle: BattleId, update: Update, exchange: Option<ChatExchange>, now: Time) -> Result<bool> {
        self.write(move |transaction| {
            exchange.as_ref().map_or(Ok(()), |exchange| exchange.store(transaction))?;
            Ok(store(transaction, battle, &update, now)? || exchange.is_some())
        })
    }

    /// A few lines, from number `first` on. Reading a whole battle at once would keep every other reader waiting.
    pub fn some_lines(&self, battle: BattleId, first: usize) -> Result<Vec<String>> {
        let query = "SELECT line FROM lines WHERE battle = ? AND number >= ? ORDER BY number LIMIT 32";
        all(&self.reader(), query, [battle.0, first as i64], |row| row.get(0))
    }
}
