//! Writing files. What people keep is replaced only with `--force`; a picture, report or post may be made again.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use clap::Args;
use gunbai_app::AnyBattle;
use gunbai_app::cli::{Done, about, ending};
use gunbai_core::record::Record;
use gunbai_core::{Fault, Message, Viewer, msg, toml_file};
use gunbai_native::store::{self, Existing, Readers};

/// The endings of pictures and reports. People also keep orders in `.txt`, and armies in `.csv`.
const REPORT_ENDINGS: [&str; 6] = ["png", "svg", "gif", "html", "htm", "json"];
/// How Gunbai's own pages, views and the lab's tables begin, under whatever name they were saved.
const REPORT_MARKS: [&str; 6] = [
    "<!doctype html>",
    "{\"gunbai_views\":",
    "section,side,name,measure,",
    "section;side;name;measure;",
    "changes,value,battles,",
    "changes;value;battles;",
];
const DATABASE_MARK: &str = "SQLite format 3\0";

#[derive(Args, Clone, Copy)]
pub struct Overwrite {
    #[arg(long)]
    pub force: bool,
}

impl Overwrite {
    /// Refuses a name that is taken. Call it before long work, so that none is done for nothing.
    pub fn check_new(self, path: &Path) -> Done {
        self.check(path, holds_anything(path).then(|| msg!("file-exists")))
    }

    /// The same, for a picture or a report, which may replace an earlier one.
    pub fn check_report(self, path: &Path) -> Done {
        self.check_remade(path, REPORT_ENDINGS.contains(&ending(&path.canonicalize().unwrap_or_default()).as_str()))
    }

    /// Writes an army or a scenario.
    pub fn write_new(self, path: &Path, bytes: &[u8]) -> Done {
        self.check_new(path)?;
        store::write(path, bytes, Readers::Anyone).map_err(about(path))
    }

    pub fn write_report(self, path: &Path, bytes: &[u8], readers: Readers) -> Done {
        self.check_report(path)?;
        store::write(path, bytes, readers).map_err(about(path))
    }

    /// Writes a post, whose name Gunbai chose.
    pub fn write_post(self, path: &Path, bytes: &[u8], readers: Readers) -> Done {
        self.check_remade(path, !path.is_symlink())?;
        store::write(path, bytes, readers).map_err(about(path))
    }

    pub fn write_battle(self, path: &Path, record: &Record) -> Done {
        store::create(path, record, self.of_secrets(path)?).map_err(about(path))
    }

    /// What the writer of a battle or a backup is to do with a file that it finds at `path`.
    pub fn of_secrets(self, path: &Path) -> Done<Existing> {
        self.check(path, path.is_file().then(|| msg!("file-exists")))?;
        Ok(if self.force && path.is_file() { Existing::Replace } else { Existing::Keep })
    }

    fn check_remade(self, path: &Path, has_fitting_name: bool) -> Done {
        if !holds_anything(path) {
            return Ok(());
        }
        let text = beginning(path).map_err(about(path))?;
        let objection = if REPORT_MARKS.iter().any(|mark| text.starts_with(mark)) {
            None
        } else if store::holds_battle(path) {
            Some(msg!("output-is-battle"))
        } else if text.starts_with(DATABASE_MARK) {
            Some(msg!("output-is-database"))
        } else {
            (!has_fitting_name || is_scenario_or_army(&text)).then(|| msg!("output-is-no-report"))
        };
        self.check(path, objection)
    }

    fn check(self, path: &Path, objection: Option<Message>) -> Done {
        // Not even by force: the log beside an open database would be played into whatever took its place.
        if is_open_database(path) {
            return Err(about(path)(Fault::refused(msg!("output-is-open-database"))));
        }
        match objection {
            Some(objection) if !self.force => Err(about(path)(Fault::refused(objection).hint(msg!("output-force")))),
            _ => Ok(()),
        }
    }
}

/// Who may read what `viewer` is shown of a battle.
pub fn readers(battle: &dyn AnyBattle, viewer: Viewer) -> Readers {
    if viewer == Viewer::Public || battle.is_over() { Readers::Anyone } else { Readers::Owner }
}

/// A device, a pipe or an empty file has nothing to lose.
fn holds_anything(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
}

fn beginning(path: &Path) -> Result<String, Fault> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(toml_file::LONGEST as u64).read_to_end(&mut bytes));
    read.map_err(|error| store::io_fault(&error))?;
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
}

/// By its look and not by its reader, since one with a fault in it is still somebody's work.
fn is_scenario_or_army(text: &str) -> bool {
    let is_telling = |key: &str| ["ruleset", "units"].contains(&key.trim());
    text.lines().any(|line| line.ends_with("units]]") || line.split_once('=').is_some_and(|(key, _)| is_telling(key)))
}

/// Whether `path` is a database that has a write-ahead log, or is that log or its index.
fn is_open_database(path: &Path) -> bool {
    let Ok(path) = path.canonicalize() else { return false };
    let name = path.to_string_lossy();
    let database = name.strip_suffix("-wal").or_else(|| name.strip_suffix("-shm")).unwrap_or(&name);
    Path::new(database).is_file() && Path::new(&format!("{database}-wal")).is_file()
}
