//! Taking a backup in. It only adds: what has gone one way here and another in the backup is kept in both.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use gunbai_app::api::Upload;
use gunbai_app::league::host::LeagueId;
use gunbai_app::league::{WakeReason, wake};
use gunbai_app::{AnyBattle, Change, Refusal};
use gunbai_core::seed::Bits;
use gunbai_core::{Lang, json};
use gunbai_lab::Threads;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Attempt;
use crate::backup::{Archive, Index, IndexedBattle, not_a_backup};
use crate::battles::{Head, name};
use crate::leagues::{LeagueRow, RANDOM_BITS};
use crate::store::Store;

#[derive(Deserialize)]
pub struct Restoration {
    file: Upload,
}

#[derive(Serialize)]
pub struct Restored {
    /// The host's link to each battle that was added or has moved on.
    tokens: Vec<String>,
    settings: BTreeMap<String, Value>,
}

fn have_parted<T: PartialEq>(one: &[T], other: &[T]) -> bool {
    !one.starts_with(other) && !other.starts_with(one)
}

/// The new ids and tokens of the copies, by the old ones.
#[derive(Default)]
struct Renames(BTreeMap<String, String>);

impl Renames {
    /// The same `tip` gives the same name, so a backup that is restored twice makes one copy.
    fn rename(&mut self, tip: Bits, old: &mut String) {
        let new = name(tip, old);
        self.0.insert(std::mem::replace(old, new.clone()), new);
    }

    /// The pages' own lists then lead to the copies.
    fn apply(&self, settings: &BTreeMap<String, Value>) -> Result<BTreeMap<String, Value>, Refusal> {
        let text = self.0.iter().fold(json::write(settings), |text, (old, new)| text.replace(old, new));
        serde_json::from_str(&text).map_err(not_a_backup)
    }
}

impl Attempt<'_> {
    pub(crate) fn restore(&mut self, Restoration { file }: Restoration) -> Result<Restored, Refusal> {
        let mut archive = Archive::open(file.bytes()?)?;
        let mut index = archive.index()?;
        self.host.store().require_all(&index)?;
        let mut battles = Vec::new();
        for IndexedBattle { file, head, .. } in &index.battles {
            let battle = self.engine.app.games.import(&archive.text(file)?)?;
            battles.push(Some(battle).filter(|battle| head.suits(&**battle)).ok_or_else(|| not_a_backup(()))?);
        }
        let renames = self.host.store().rename_parted(&mut index, &battles)?;
        self.host.store().require_all(&index)?;

        let mut tokens = Vec::new();
        for (IndexedBattle { id, head, .. }, battle) in index.battles.into_iter().zip(battles) {
            self.outcome.filed.insert(id.clone(), head.tip);
            tokens.extend(self.host.store().restore_battle(&id, head, battle)?);
        }
        for (id, row) in &index.leagues {
            self.outcome.filed.extend([row.mark(*id)]);
            self.restore_league(*id, row)?;
        }
        Ok(Restored { tokens, settings: renames.apply(&index.settings)? })
    }

    fn restore_league(&self, id: i64, row: &LeagueRow) -> Result<(), Refusal> {
        if self.host.store().league(id)?.is_some_and(|present| present.lines.starts_with(&row.lines)) {
            return Ok(());
        }
        self.host.store().replace_league(id, Some(row))?;
        // Waking it also checks its record.
        let is_late = row.alarm.is_some_and(|alarm| alarm <= self.environment.now);
        let reason = if is_late { WakeReason::Restored } else { WakeReason::News };
        let woken = wake(&self.engine.app, &*self.host, LeagueId(id), reason, self.environment, Threads::ONE)?;
        woken.change.map_or(Ok(()), |change| self.host.store().store(change, None))
    }
}

impl Store {
    fn require_all(&mut self, index: &Index) -> Result<(), Refusal> {
        self.require_leagues(index.leagues.iter().map(|&(id, _)| id))?;
        self.require_battles(&Vec::from_iter(index.battles.iter().map(|battle| battle.id.clone())))
    }

    fn lines(&mut self, id: &str) -> Result<Vec<Arc<str>>, Refusal> {
        Ok(self.load(id)?.map(|open| open.hosted.battle.record().lines()).unwrap_or_default())
    }

    /// Gives new ids and links to what has parted from what is here. A league is copied with all its battles.
    fn rename_parted(&mut self, index: &mut Index, battles: &[Box<dyn AnyBattle>]) -> Result<Renames, Refusal> {
        // With the tip that names each copy.
        let mut parted = BTreeMap::new();
        for (IndexedBattle { id, head, .. }, battle) in index.battles.iter().zip(battles) {
            if have_parted(&self.lines(id)?, &battle.record().lines()) {
                parted.insert(id.clone(), head.tip);
            }
        }
        let mut renames = Renames::default();
        for (id, row) in &mut index.leagues {
            let Some(present) = self.league(*id)? else { continue };
            let own: BTreeSet<String> = row.battles.values().cloned().collect();
            // A battle is started anew, with the same links, when a bot takes over a seat.
            let is_reseated = row.battles.iter().any(|(key, id)| present.battles.get(key).is_some_and(|it| it != id));
            if is_reseated || have_parted(&present.lines, &row.lines) || own.iter().any(|id| parted.contains_key(id)) {
                let (_, tip) = row.mark(*id);
                *id ^= (tip.word() >> (u64::BITS - RANDOM_BITS)) as i64 | 1;
                let tokens = row.links.iter_mut().map(|(token, _)| token);
                tokens.chain(row.battles.values_mut()).for_each(|old| renames.rename(tip, old));
                parted.extend(own.into_iter().map(|id| (id, tip)));
            }
        }
        for IndexedBattle { id, head, .. } in &mut index.battles {
            if let Some(&tip) = parted.get(id) {
                renames.rename(tip, id);
                head.relink(|token| renames.rename(tip, token));
            }
        }
        Ok(renames)
    }

    fn restore_battle(
        &mut self,
        id: &str,
        head: Head,
        mut battle: Box<dyn AnyBattle>,
    ) -> Result<Option<String>, Refusal> {
        let stored = self.lines(id)?.len();
        if stored >= battle.record().entries().len() {
            return Ok(None);
        }
        let head = self.head(id)?.unwrap_or_else(|| head.unrecorded());
        let token = head.host_token();
        battle.pack();
        let battle = self.in_time(&head, battle.into())?;
        if stored == 0 {
            self.create(id, head, battle)
        } else {
            self.append(id, head, stored, battle)
        }
        Ok(token)
    }

    /// Nobody is late for a deadline that passed while the battle lay in a file.
    fn in_time(&self, head: &Head, battle: Arc<dyn AnyBattle>) -> Result<Arc<dyn AnyBattle>, Refusal> {
        let hosted = head.clone().hosting(battle.clone());
        if battle.timekeeper().alarm(hosted.seating.bot_seats()).is_none_or(|alarm| alarm > self.environment.now) {
            return Ok(battle);
        }
        let words = self.app.words(Lang::En, Some(battle.ruleset()));
        match hosted.renew_deadline(words, self.environment)?.change {
            Some(Change::Played(update)) => Ok(update.battle),
            _ => Ok(battle),
        }
    }
}
