//! The routes that only a page has. Whoever holds the device holds its storage, and so may have any file from it.

use gunbai_app::api::{Body, Work};
use gunbai_app::{Host, Refusal};
use gunbai_core::seed::Bits;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::battles::OpenBattle;
use crate::leagues::LeagueRow;
use crate::{Attempt, as_json};

pub const BASE: &str = "/api/device/";
pub const BATTLE_FILE: &str = "application/jsonl";

#[derive(Serialize)]
struct StoredBattle {
    id: String,
    tip: Bits,
    title: String,
    turn_title: String,
    /// The link of whoever started it.
    token: Option<String>,
}

#[derive(Serialize)]
struct StoredLeague {
    id: String,
    tip: Bits,
    tokens: Vec<String>,
}

impl Attempt<'_> {
    pub fn answer_for_device(&mut self, path: &str, token: Option<&str>, body: Option<&str>) -> Result<Body, Refusal> {
        match (path, token, body) {
            ("battles", _, None) => {
                let battles = self.host.store().all_battles()?;
                Ok(as_json(&Vec::from_iter(battles.iter().rev().map(|open| self.describe(open)))))
            }
            ("leagues", _, None) => {
                let describe = |(id, row): (i64, LeagueRow)| {
                    let (id, tip) = row.mark(id);
                    StoredLeague { id, tip, tokens: row.tokens().map(str::to_owned).collect() }
                };
                Ok(as_json(&Vec::from_iter(self.host.store().all_leagues()?.into_iter().rev().map(describe))))
            }
            ("file", Some(token), None) => {
                let (_, open) = self.host.store().follow(token)?;
                self.outcome.filed.extend([open.mark()]);
                Ok(Body { content_type: BATTLE_FILE, bytes: open.hosted.battle.record().write().into(), version: None })
            }
            ("backup", _, Some(body)) => {
                self.host.permit(Work::Import)?;
                Ok(Body { content_type: "application/zip", bytes: self.back_up(read(body)?)?, version: None })
            }
            ("restore", _, Some(body)) => {
                self.host.permit(Work::Import)?;
                self.restore(read(body)?).map(|restored| as_json(&restored))
            }
            _ => Err(Refusal::no_route()),
        }
    }

    fn describe(&self, open: &OpenBattle) -> StoredBattle {
        let battle = &open.hosted.battle;
        let words = self.engine.app.words(self.lang, Some(battle.ruleset()));
        let (id, tip) = open.mark();
        let turn_title = battle.turn_title(words, battle.progress().turn);
        let title = words.name(battle.title()).to_owned();
        StoredBattle { id, tip, title, turn_title, token: open.head.host_token() }
    }
}

fn read<T: DeserializeOwned>(body: &str) -> Result<T, Refusal> {
    serde_json::from_str(body).map_err(Refusal::malformed)
}
