//! All that a browser keeps, as one ZIP: ordinary battle files, and beside them what those do not say.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read, Write};

use gunbai_app::{Refusal, require};
use gunbai_core::{Fault, json, msg};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::battles::Head;
use crate::leagues::LeagueRow;
use crate::{Attempt, LARGEST_BATTLE};

const INDEX: &str = "gunbai.json";
const VERSION: u32 = 1;
/// Unpacked, in bytes.
const LARGEST: usize = 16 * LARGEST_BATTLE;
/// Of a title in a file's name, in characters.
const LONGEST_TITLE: usize = 60;

/// What the pages keep by themselves.
#[derive(Deserialize)]
pub struct Belongings {
    /// By key, given back as they are.
    settings: BTreeMap<String, Value>,
    /// Titles and files, for people to use elsewhere.
    scenarios: Vec<(String, String)>,
    armies: Vec<(String, String)>,
}

#[derive(Deserialize)]
struct Version {
    gunbai_backup: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Index {
    gunbai_backup: u32,
    pub battles: Vec<IndexedBattle>,
    pub leagues: Vec<(i64, LeagueRow)>,
    pub settings: BTreeMap<String, Value>,
}

#[derive(Serialize, Deserialize)]
pub struct IndexedBattle {
    pub id: String,
    pub file: String,
    pub head: Head,
}

/// A name that every system takes.
fn file_name(folder: &str, number: usize, title: &str, ending: &str) -> String {
    let safe = |sign: char| if sign.is_alphanumeric() || sign == '-' { sign } else { ' ' };
    let title: String = title.chars().take(LONGEST_TITLE).map(safe).collect();
    format!("{folder}/{number} {}.{ending}", title.split_whitespace().collect::<Vec<_>>().join(" "))
}

pub fn not_a_backup<E>(_: E) -> Refusal {
    Fault::refused(msg!("device-not-a-backup")).into()
}

pub struct Archive {
    zip: ZipArchive<Cursor<Vec<u8>>>,
    /// The bytes that may still be unpacked.
    room: usize,
}

impl Archive {
    pub fn open(bytes: Vec<u8>) -> Result<Archive, Refusal> {
        Ok(Archive { zip: ZipArchive::new(Cursor::new(bytes)).map_err(not_a_backup)?, room: LARGEST })
    }

    pub fn text(&mut self, name: &str) -> Result<String, Refusal> {
        let mut text = String::new();
        let file = self.zip.by_name(name).map_err(not_a_backup)?;
        file.take(self.room.min(2 * LARGEST_BATTLE) as u64).read_to_string(&mut text).map_err(not_a_backup)?;
        self.room -= text.len();
        Ok(text)
    }

    pub fn index(&mut self) -> Result<Index, Refusal> {
        let text = self.text(INDEX)?;
        let Version { gunbai_backup } = serde_json::from_str(&text).map_err(not_a_backup)?;
        require(gunbai_backup <= VERSION, || msg!("device-backup-too-new"))?;
        let index: Index = serde_json::from_str(&text).map_err(not_a_backup)?;
        let ids = BTreeSet::from_iter(index.battles.iter().map(|battle| &battle.id));
        let is_id = |id: &&String| !id.is_empty() && id.bytes().all(|sign| sign.is_ascii_hexdigit() || sign == b'-');
        if ids.len() == index.battles.len() && ids.iter().all(is_id) { Ok(index) } else { Err(not_a_backup(())) }
    }
}

impl Attempt<'_> {
    pub(crate) fn back_up(&mut self, belongings: Belongings) -> Result<Vec<u8>, Refusal> {
        let Belongings { settings, scenarios, armies } = belongings;
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut add = |name: &str, text: &str| {
            zip.start_file(name, SimpleFileOptions::default()).map_err(Refusal::broken)?;
            zip.write_all(text.as_bytes()).map_err(Refusal::broken)
        };
        let stored = self.host.store().all_battles()?;
        let leagues = self.host.store().all_leagues()?;
        self.outcome.filed.extend(leagues.iter().map(|(id, row)| row.mark(*id)));
        let mut battles = Vec::new();
        for (number, open) in (1..).zip(stored) {
            let battle = &open.hosted.battle;
            let file = file_name("battles", number, battle.title().get(self.lang), "gunbai");
            add(&file, &battle.record().write())?;
            self.outcome.filed.extend([open.mark()]);
            battles.push(IndexedBattle { id: open.id, file, head: open.head });
        }
        for (folder, files) in [("scenarios", scenarios), ("armies", armies)] {
            for (number, (title, text)) in (1..).zip(files) {
                add(&file_name(folder, number, &title, "toml"), &text)?;
            }
        }
        add(INDEX, &json::write(&Index { gunbai_backup: VERSION, battles, leagues, settings }))?;
        Ok(zip.finish().map_err(Refusal::broken)?.into_inner())
    }
}
