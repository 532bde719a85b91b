//! Tournaments and campaigns as rows. A page has no timer for them, so each catches up when it is looked at.

use std::collections::BTreeMap;

use gunbai_app::league::host::{LeagueBattle, LeagueChange, LeagueId, LeagueLink, LeagueUpdate, Leagues, StoredLeague};
use gunbai_app::{HostedBattle, Refusal, Storage};
use gunbai_core::deadline::Time;
use gunbai_core::json;
use gunbai_core::seed::Bits;
use serde::{Deserialize, Serialize};

use crate::host::PageHost;
use crate::store::Store;

const LEAGUES: &str = "league/";
/// An id is the time of starting, followed by so many random bits.
pub const RANDOM_BITS: u32 = 20;

fn league_key(id: i64) -> String {
    format!("{LEAGUES}{id}")
}

fn league_link_key(token: &str) -> String {
    format!("league-link/{token}")
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LeagueRow {
    pub lines: Vec<String>,
    /// Tokens and their holders.
    pub links: Vec<(String, String)>,
    /// The ids of its battles, by their keys.
    pub battles: BTreeMap<String, String>,
    pub alarm: Option<Time>,
}

impl LeagueRow {
    pub fn tokens(&self) -> impl Iterator<Item = &str> {
        self.links.iter().map(|(token, _)| token.as_str())
    }

    /// As [`OpenBattle::mark`](crate::battles::OpenBattle::mark).
    pub fn mark(&self, id: i64) -> (String, Bits) {
        (league_key(id), Bits::hash(json::write(self).as_bytes()))
    }
}

impl Leagues for PageHost {
    fn follow(&self, token: &str) -> Result<Option<LeagueId>, Refusal> {
        Ok(self.store().rows.read(&league_link_key(token))?.map(LeagueId))
    }

    fn league(&self, LeagueId(id): LeagueId) -> Result<Option<StoredLeague>, Refusal> {
        let mut store = self.store();
        let Some(row) = store.league(id)? else { return Ok(None) };
        store.require_heads(row.battles.values())?;
        let links = row.links.into_iter().map(|(token, holder)| LeagueLink { token, holder }).collect();
        let mut league = StoredLeague { lines: row.lines, links, alarm: row.alarm, battles: BTreeMap::new() };
        for (key, battle) in row.battles {
            if let Some(head) = store.head(&battle)? {
                league.battles.insert(key, head.links()?);
            }
        }
        Ok(Some(league))
    }

    fn battle(&self, LeagueId(id): LeagueId, key: &str) -> Result<Option<HostedBattle>, Refusal> {
        let mut store = self.store();
        let Some(battle) = store.league(id)?.and_then(|mut row| row.battles.remove(key)) else { return Ok(None) };
        Ok(store.load(&battle)?.map(|open| open.hosted))
    }
}

impl Store {
    pub fn league(&mut self, id: i64) -> Result<Option<LeagueRow>, Refusal> {
        self.rows.read(&league_key(id))
    }

    pub fn require_leagues(&mut self, ids: impl Iterator<Item = i64>) -> Result<(), Refusal> {
        self.rows.require(ids.map(league_key))
    }

    pub fn all_leagues(&mut self) -> Result<Vec<(i64, LeagueRow)>, Refusal> {
        let ids: Vec<i64> = self.rows.list(LEAGUES)?.iter().filter_map(|id| id.parse().ok()).collect();
        self.require_leagues(ids.iter().copied())?;
        ids.into_iter().filter_map(|id| self.league(id).map(|row| Some(id).zip(row)).transpose()).collect()
    }

    pub fn store_league(&mut self, change: LeagueChange) -> Result<(), Refusal> {
        match change {
            LeagueChange::Saved(update) => self.save_league(update),
            LeagueChange::Deleted(LeagueId(id)) => {
                let row = self.league(id)?.unwrap_or_default();
                self.require_heads(row.battles.values())?;
                row.battles.values().try_for_each(|battle| self.delete(battle))?;
                self.replace_league(id, None)
            }
        }
    }

    fn save_league(&mut self, update: LeagueUpdate) -> Result<(), Refusal> {
        let random = (self.environment.entropy.derive([&b"league"[..]]).word() >> (u64::BITS - RANDOM_BITS)) as i64;
        let id = update.id.map_or((self.environment.now << RANDOM_BITS) | random, |LeagueId(id)| id);
        let mut row = self.league(id)?.unwrap_or_default();
        row.lines.extend(update.lines.iter().map(|line| line.to_string()));
        row.alarm = update.alarm;
        if let Some(links) = update.links {
            row.links = links.into_iter().map(|link| (link.token, link.holder)).collect();
        }
        for LeagueBattle { key, seating, links, update, .. } in update.battles {
            if let Some(old) = row.battles.get(&key) {
                self.delete(old)?;
            }
            row.battles.insert(key, self.start(&seating, links, update.battle));
        }
        self.replace_league(id, Some(&row))
    }

    /// Writes a league's row and those of its links, or with no `row` deletes them.
    pub fn replace_league(&mut self, id: i64, row: Option<&LeagueRow>) -> Result<(), Refusal> {
        self.league(id)?.unwrap_or_default().tokens().for_each(|token| self.rows.delete(league_link_key(token)));
        self.rows.delete(league_key(id));
        if let Some(row) = row {
            row.tokens().for_each(|token| self.rows.write(league_link_key(token), &id));
            self.rows.write(league_key(id), row);
        }
        Ok(())
    }
}
