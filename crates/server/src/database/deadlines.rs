//! What deadlines need of the database: alarms and drafts.

use gunbai_core::Seat;
use gunbai_core::deadline::Time;
use rusqlite::{OptionalExtension, Result, params};

use super::{BattleId, Database};

impl Database {
    /// The battles whose alarms have rung, the longest overdue first.
    pub fn due(&self, now: Time) -> Result<Vec<BattleId>> {
        let query = "SELECT id FROM battles WHERE alarm <= ? ORDER BY alarm";
        self.reader().prepare(query)?.query_map([now], |row| row.get(0).map(BattleId))?.collect()
    }

    /// Puts off an alarm that is still ringing.
    pub fn snooze(&self, battle: BattleId, now: Time, until: Time) -> Result<()> {
        let update = "UPDATE battles SET alarm = ? WHERE id = ? AND alarm <= ?";
        self.connection().execute(update, [until, battle.0, now]).map(drop)
    }

    pub fn save_draft(&self, battle: BattleId, seat: Seat, stage: &str, text: &str) -> Result<()> {
        let row = params![battle.0, seat.0, stage, text];
        self.connection().execute("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?)", row).map(drop)
    }

    pub fn draft(&self, battle: BattleId, seat: Seat, stage: &str) -> Result<Option<String>> {
        let query = "SELECT text FROM drafts WHERE battle = ? AND seat = ? AND stage = ?";
        self.reader().query_row(query, params![battle.0, seat.0, stage], |row| row.get(0)).optional()
    }
}
