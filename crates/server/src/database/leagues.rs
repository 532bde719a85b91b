//! The rows of tournaments and campaigns.

use std::sync::Arc;

use gunbai_app::league::host::{LeagueBattle, LeagueId, LeagueLink, LeagueUpdate, StoredLeague};
use gunbai_core::deadline::Time;
use rusqlite::{Connection, Result, Row, params};

use super::{BattleId, Database, all, first, insert_battle, lines, link};

fn league_id(row: &Row<'_>) -> Result<LeagueId> {
    row.get(0).map(LeagueId)
}

fn battle_at(connection: &Connection, league: LeagueId, key: &str) -> Result<Option<BattleId>> {
    let query = "SELECT battle FROM league_battles WHERE league = ? AND key = ?";
    first(connection, query, params![league.0, key], |row| row.get(0).map(BattleId))
}

/// Whether these lines hold all that a stored battle does.
fn goes_on_from(connection: &Connection, battle: BattleId, lines: &[Arc<str>]) -> Result<bool> {
    let query = "SELECT number, line FROM lines WHERE battle = ? ORDER BY number DESC LIMIT 1";
    let (number, last): (u32, String) =
        connection.query_row(query, [battle.0], |row| Ok((row.get(0)?, row.get(1)?)))?;
    Ok(lines.get(number as usize).is_some_and(|line| **line == last))
}

impl Database {
    pub fn leagues(&self) -> Result<Vec<LeagueId>> {
        all(&self.reader(), "SELECT id FROM leagues", [], league_id)
    }

    pub fn due_leagues(&self, now: Time) -> Result<Vec<LeagueId>> {
        all(&self.reader(), "SELECT id FROM leagues WHERE alarm <= ?", [now], league_id)
    }

    pub fn set_league_alarm(&self, league: LeagueId, alarm: Option<Time>) -> Result<()> {
        self.connection().execute("UPDATE leagues SET alarm = ? WHERE id = ?", params![alarm, league.0]).map(drop)
    }

    pub fn follow_league(&self, token: &str) -> Result<Option<LeagueId>> {
        first(&self.reader(), "SELECT league FROM league_links WHERE token = ?", [token], league_id)
    }

    pub fn league_of(&self, battle: BattleId) -> Result<Option<LeagueId>> {
        first(&self.reader(), "SELECT league FROM league_battles WHERE battle = ?", [battle.0], league_id)
    }

    pub fn league_battle(&self, league: LeagueId, key: &str) -> Result<Option<BattleId>> {
        battle_at(&self.reader(), league, key)
    }

    pub fn league(&self, LeagueId(id): LeagueId) -> Result<Option<StoredLeague>> {
        let mut reader = self.reader();
        // All of it as of one instant.
        let reader = reader.transaction()?;
        let lines =
            all(&reader, "SELECT line FROM league_lines WHERE league = ? ORDER BY number", [id], |row| row.get(0))?;
        let held = |row: &Row<'_>| Ok(LeagueLink { token: row.get(0)?, holder: row.get(1)? });
        let links = all(&reader, "SELECT token, holder FROM league_links WHERE league = ?", [id], held)?;
        let alarm = all(&reader, "SELECT alarm FROM leagues WHERE id = ?", [id], |row| row.get(0))?.pop().flatten();
        let mut league = StoredLeague { lines, links, alarm, ..StoredLeague::default() };
        let query =
            "SELECT token, seat, invitation, key FROM league_battles JOIN links USING (battle) WHERE league = ?";
        for (link, key) in all(&reader, query, [id], |row| Ok((link(row)?, row.get(3)?)))? {
            league.battles.entry(key).or_default().push(link);
        }
        Ok(Some(league).filter(|league| !league.lines.is_empty()))
    }

    /// Gives the league and the battles that it has replaced. Stores nothing if one of those has moved on meanwhile.
    pub fn save_league(&self, update: &LeagueUpdate, now: Time) -> Result<Option<(LeagueId, Vec<BattleId>)>> {
        let mut connection = self.connection();
        let transaction = connection.transaction()?;
        let league = match update.id {
            Some(league) => league,
            None => transaction.query_row("INSERT INTO leagues DEFAULT VALUES RETURNING id", [], league_id)?,
        };
        transaction.execute("UPDATE leagues SET alarm = ? WHERE id = ?", params![update.alarm, league.0])?;
        for (number, line) in (update.stored as i64..).zip(&update.lines) {
            let mut insert = transaction.prepare_cached("INSERT INTO league_lines VALUES (?, ?, ?)")?;
            insert.execute(params![league.0, number, &**line])?;
        }
        if let Some(links) = &update.links {
            transaction.execute("DELETE FROM league_links WHERE league = ?", [league.0])?;
            let mut insert = transaction.prepare_cached("INSERT INTO league_links VALUES (?, ?, ?)")?;
            links.iter().try_for_each(|link| insert.execute(params![link.token, league.0, link.holder]).map(drop))?;
        }
        let mut gone = Vec::new();
        for LeagueBattle { key, seating, links, update } in &update.battles {
            if let Some(old) = battle_at(&transaction, league, key)? {
                if !goes_on_from(&transaction, old, &update.lines)? {
                    return Ok(None);
                }
                transaction.execute("DELETE FROM battles WHERE id = ?", [old.0])?;
                gone.push(old);
            }
            let battle = insert_battle(&transaction, seating, links)?;
            lines::store(&transaction, battle, update, now)?;
            transaction.execute("INSERT INTO league_battles VALUES (?, ?, ?)", params![battle.0, league.0, key])?;
        }
        transaction.commit().map(|()| Some((league, gone)))
    }

    /// Gives the battles that went with it.
    pub fn delete_league(&self, LeagueId(id): LeagueId) -> Result<Vec<BattleId>> {
        let mut connection = self.connection();
        super::empty_log(&connection)?;
        let transaction = connection.transaction()?;
        let query = "DELETE FROM battles WHERE id IN (SELECT battle FROM league_battles WHERE league = ?) RETURNING id";
        let battles = all(&transaction, query, [id], |row| row.get(0).map(BattleId))?;
        transaction.execute("DELETE FROM leagues WHERE id = ?", [id])?;
        transaction.commit()?;
        super::empty_log(&connection).map(|()| battles)
    }
}
