//! A league with its battles as one file, and the check that they belong together.

use std::collections::BTreeMap;

use gunbai_core::{Fault, json, msg};
use gunbai_league::{Journal, Kind};
use serde::{Deserialize, Serialize};

use super::{BattleStore, Competition, bears, in_battle, other_battle};
use crate::{AnyBattle, Games, Refusal};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Archive {
    gunbai_league: u32,
    /// The league's own file.
    record: String,
    /// Battle files, by their keys.
    battles: BTreeMap<String, String>,
}

/// A league whose every battle is sound, is the one that it started, and ended as it says.
pub struct Checked<L> {
    pub journal: Journal<L>,
    pub battles: BTreeMap<String, Box<dyn AnyBattle>>,
}

impl Archive {
    /// Without `secrets`, battles that are still being fought are left out, and an import starts them again.
    pub fn of<L: Competition>(
        journal: &Journal<L>,
        store: &dyn BattleStore,
        secrets: bool,
    ) -> Result<Archive, Refusal> {
        let mut battles = BTreeMap::new();
        for fixture in journal.league().fixtures() {
            let battle = store.battle(fixture.key)?.filter(|battle| secrets || battle.is_over());
            battles.extend(battle.map(|battle| (fixture.key.to_owned(), battle.record().write())));
        }
        Ok(Archive { gunbai_league: FORMAT, record: journal.write(), battles })
    }

    pub fn write(&self) -> String {
        json::write(self) + "\n"
    }

    pub fn read(text: &str) -> Result<Archive, Fault> {
        let archive: Result<Archive, _> = serde_json::from_str(text.trim_start_matches('\u{feff}'));
        match archive {
            Ok(archive) if archive.gunbai_league > FORMAT => Err(Fault::refused(msg!("league-too-new"))),
            Ok(archive) => Ok(archive),
            Err(_) => Err(Fault::refused(msg!("league-no-archive"))),
        }
    }

    pub fn kind(&self) -> Result<Kind, Fault> {
        Kind::of(&self.record).ok_or_else(|| Fault::refused(msg!("league-no-archive")))
    }

    pub fn check<L: Competition>(&self, games: Games) -> Result<Checked<L>, Fault> {
        let journal: Journal<L> = Journal::read(&self.record)?;
        journal.league().check(games)?;
        let mut battles = BTreeMap::new();
        for fixture in journal.league().fixtures() {
            let Some(file) = self.battles.get(fixture.key) else { continue };
            let battle = games.import(file).map_err(in_battle(fixture.key))?;
            let record = battle.record();
            // The referee may have gone on with it since, so it is taken as it was when its result counted.
            let ended_so = fixture.end.is_none_or(|(end, winner)| {
                let then = games.open(record.first(end.entries)).ok().and_then(|then| then.progress().outcome);
                bears(record, end) && then.is_some_and(|outcome| outcome.winner == winner)
            });
            if !bears(record, fixture.opening) || !ended_so || battle.ruleset() != journal.league().ruleset() {
                return Err(other_battle(fixture.key));
            }
            battles.insert(fixture.key.to_owned(), battle);
        }
        Ok(Checked { journal, battles })
    }
}
