//! The rows of tournaments and campaigns.

use std::sync::Arc;

use gunbai_app::Link;
use gunbai_app::league::host::{LeagueBattle, LeagueId, LeagueLink, LeagueNotice, LeagueUpdate, StoredLeague};
use gunbai_app::people::PersonId;
use gunbai_core::deadline::Time;
use rusqlite::{Connection, Result, Row, params};

use super::{BattleId, ChannelId, Database, MOST_HOLDERS, all, first, insert_battle, lines, link, links, run};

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

/// A link that stays keeps its followers.
fn set_links(connection: &Connection, league: LeagueId, links: &[LeagueLink]) -> Result<()> {
    let old: Vec<String> =
        all(connection, "SELECT token FROM league_links WHERE league = ?", [league.0], |row| row.get(0))?;
    for token in old.iter().filter(|&token| links.iter().all(|link| link.token != *token)) {
        run(connection, "DELETE FROM league_links WHERE token = ?", [token])?;
    }
    for link in links.iter().filter(|link| !old.contains(&link.token)) {
        run(connection, "INSERT INTO league_links VALUES (?, ?, ?)", params![link.token, league.0, link.holder])?;
    }
    Ok(())
}

fn announce(connection: &Connection, LeagueNotice { token, news }: &LeagueNotice, now: Time) -> Result<()> {
    let insert = "INSERT INTO outbox (channel, league_link, news, queued) SELECT DISTINCT channel, token, ?, ?
        FROM league_holdings JOIN subscriptions USING (person) JOIN channels ON id = channel
        WHERE token = ? AND trouble IS NOT 'blocked'";
    run(connection, insert, params![news, now, token]).map(drop)
}

/// Puts it on the personal links of its members' followers. It inherits all that was kept beside the `old` one.
fn add_battle(
    connection: &Connection,
    league: LeagueId,
    new: &LeagueBattle,
    old: Option<BattleId>,
    now: Time,
) -> Result<()> {
    let old_links = old.map(|old| links(connection, old)).transpose()?.unwrap_or_default();
    let is_kept = |link: &Link| old_links.iter().any(|old| old.token == link.token);
    let (kept, fresh): (Vec<Link>, Vec<Link>) = new.links.iter().cloned().partition(is_kept);
    let battle = insert_battle(connection, &new.seating, &fresh)?;
    for link in kept {
        run(connection, "UPDATE links SET battle = ? WHERE token = ?", params![battle.0, link.token])?;
    }
    if let Some(old) = old {
        for table in ["drafts", "letters", "broadcasts", "outbox", "told"] {
            connection.execute(&format!("UPDATE {table} SET battle = ? WHERE battle = ?"), [battle.0, old.0])?;
        }
        run(connection, "DELETE FROM battles WHERE id = ?", [old.0])?;
    }
    run(connection, "INSERT INTO league_battles VALUES (?, ?, ?)", params![battle.0, league.0, new.key])?;
    for (seat, holder) in &new.holders {
        run(connection, "INSERT INTO league_seats VALUES (?, ?, ?)", params![battle.0, seat.0, holder])?;
    }
    let share = "INSERT OR IGNORE INTO holdings SELECT person, battle_link, 0
        FROM league_seat_links JOIN league_holdings USING (token) WHERE battle = ?";
    run(connection, share, [battle.0])?;
    lines::store(connection, battle, &new.update, now).map(drop)
}

/// If the token is a league's, the person follows it from now on, and holds its seats in the battles under way.
pub(super) fn hold(connection: &Connection, person: PersonId, token: &str) -> Result<()> {
    let row = params![person.0, token];
    if run(connection, "INSERT OR IGNORE INTO league_holdings SELECT ?, token FROM league_links WHERE token = ?", row)?
        > 0
    {
        let share = "INSERT OR IGNORE INTO holdings SELECT ?, battle_link, 0
            FROM league_seat_links JOIN battles ON id = battle WHERE token = ? AND NOT is_over";
        run(connection, share, row)?;
        let trim = "DELETE FROM league_holdings WHERE rowid IN
            (SELECT rowid FROM league_holdings WHERE token = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)";
        run(connection, trim, params![token, MOST_HOLDERS])?;
    }
    Ok(())
}

impl Database {
    /// Whether a channel still gets the notices of a league's link.
    pub fn follows_league(&self, channel: ChannelId, token: &str) -> Result<bool> {
        let query = "SELECT 1 FROM league_holdings JOIN subscriptions USING (person) WHERE channel = ? AND token = ?";
        self.reader().prepare_cached(query)?.exists(params![channel.0, token])
    }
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
            set_links(&transaction, league, links)?;
        }
        update.notices.iter().try_for_each(|notice| announce(&transaction, notice, now))?;
        let mut gone = Vec::new();
        for new in &update.battles {
            let old = battle_at(&transaction, league, &new.key)?;
            if let Some(old) = old
                && !goes_on_from(&transaction, old, &new.update.lines)?
            {
                return Ok(None);
            }
            add_battle(&transaction, league, new, old, now)?;
            gone.extend(old);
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
