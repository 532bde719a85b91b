//! The folder of a tournament or a campaign: its record, and an ordinary file for each battle.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Subcommand;
use gunbai_app::cli::{Done, Failure, about};
use gunbai_app::league::{Archive, BattleStore, Checked, Competition, Context, Session, in_battle};
use gunbai_app::{AnyBattle, Games, Refusal, Seating};
use gunbai_core::{Fault, Keyword, msg};
use gunbai_league::Journal;
use gunbai_native::store::{self, Existing};
use gunbai_report::{Block, Document, Format, say};
use serde_json::{Value, json};

use crate::console::Console;
use crate::output::Overwrite;

// What can be done with either kind of folder.
#[derive(Subcommand)]
pub enum Maintenance {
    Verify {
        folder: PathBuf,
    },
    Export {
        folder: PathBuf,
        #[arg(short, long, value_name = "OUT")]
        output: PathBuf,
        #[command(flatten)]
        overwrite: Overwrite,
    },
    Import {
        #[arg(value_name = "FILE")]
        archive: PathBuf,
        folder: PathBuf,
    },
}

pub fn keep<L: Competition>(console: &mut Console, command: &Maintenance) -> Done {
    let games = console.app.games;
    match command {
        Maintenance::Verify { folder } => {
            let battles = archive::<L>(console, folder)?.check::<L>(games).map_err(about(folder))?.battles.len();
            let verdict = Block::Verdict(say!(console.words, "league-sound", battles = battles));
            console.answer(&verdict.into(), &json!({ "ok": true, "battles": battles }))
        }
        Maintenance::Export { folder, output, overwrite } => {
            let text = archive::<L>(console, folder)?.write();
            write(output, &text, overwrite.of_secrets(output)?)?;
            console.answer_saved(output, msg!("league-exported"), json!({}))
        }
        Maintenance::Import { archive, folder } => {
            let read = || Archive::read(&store::read_text(archive)?)?.check::<L>(games);
            let Checked { journal, battles } = read().map_err(about(archive))?;
            let battles = battles.into_iter().map(|(key, battle)| (key, battle.into())).collect();
            create(console, folder, journal, battles, L::resume)?;
            console.answer_saved(folder, msg!("league-imported"), json!({}))
        }
    }
}

fn archive<L: Competition>(console: &mut Console, folder: &Path) -> Done<Archive> {
    let _lock = lock::<L>(folder)?;
    Archive::of(&load::<L>(console, folder)?, &Folder::at(folder, console.app.games), true).map_err(refused)
}

pub fn battle_file(folder: &Path, key: &str) -> PathBuf {
    folder.join(format!("{key}.gunbai"))
}

/// The same for JSON, whose reader may be in another folder.
pub fn battle_path(folder: &Path, key: &str) -> String {
    let file = battle_file(folder, key);
    std::path::absolute(&file).unwrap_or(file).display().to_string()
}

fn record_file<L: Competition>(folder: &Path) -> PathBuf {
    folder.join(format!("{}.jsonl", L::KIND.id()))
}

pub fn refused(refusal: Refusal) -> Failure {
    refusal.into_faults().into()
}

pub fn context(console: &Console) -> Done<Context> {
    let entropy = gunbai_native::entropy()?;
    Ok(Context { games: console.app.games, now: gunbai_native::now(), entropy, threads: gunbai_native::threads(None) })
}

fn write(path: &Path, text: &str, existing: Existing) -> Done {
    let fill = |staged: &Path| fs::write(staged, text).map_err(|error| store::io_fault(&error));
    store::create_with(path, existing, fill).map_err(about(path))
}

/// Commands that change one folder take turns, until this is dropped.
fn lock<L: Competition>(folder: &Path) -> Done<File> {
    check_holds::<L>(folder)?;
    let file = File::create(folder.join(".lock")).and_then(|file| file.lock().map(|()| file));
    file.map_err(|error| about(folder)(store::io_fault(&error)))
}

fn check_holds<L: Competition>(folder: &Path) -> Done {
    let missing = || about(folder)(Fault::refused(msg!("league-no-record", kind = L::KIND.id())));
    record_file::<L>(folder).is_file().then_some(()).ok_or_else(missing)
}

/// Reads the record, and takes up its game's words.
pub fn load<L: Competition>(console: &mut Console, folder: &Path) -> Done<Journal<L>> {
    check_holds::<L>(folder)?;
    let file = record_file::<L>(folder);
    let journal: Journal<L> = store::read_text(&file).and_then(|text| Journal::read(&text)).map_err(about(&file))?;
    console.speak_of(console.app.games.by_id(journal.league().ruleset())?);
    Ok(journal)
}

/// Takes a step, and stores it. If it is refused, the folder stays as it was.
pub fn change<L: Competition, T>(
    console: &mut Console,
    folder: &Path,
    step: impl FnOnce(&mut Session<'_, L>) -> Result<T, Refusal>,
) -> Done<(Journal<L>, T)> {
    let _lock = lock::<L>(folder)?;
    let mut battles = Folder::at(folder, console.app.games);
    let journal = load::<L>(console, folder)?;
    let mut session = Session { journal, store: &mut battles, context: context(console)?, request: None };
    let result = step(&mut session).map_err(refused)?;
    let journal = session.journal;
    battles.save(&journal, Existing::Replace)?;
    Ok((journal, result))
}

/// The league as a step would leave it, as far as that gets. Nothing is stored.
pub fn foresee<L: Competition>(
    console: &mut Console,
    folder: &Path,
    step: impl FnOnce(&mut Session<'_, L>) -> Result<(), Refusal>,
) -> Done<(Journal<L>, Document)> {
    let mut battles = Folder::at(folder, console.app.games);
    let journal = load::<L>(console, folder)?;
    let mut session = Session { journal, store: &mut battles, context: context(console)?, request: None };
    let mut warnings = Document::default();
    for fault in step(&mut session).err().into_iter().flat_map(Refusal::into_faults) {
        warnings.verdict(say!(console.words, "league-warning", cause = *fault.message));
    }
    Ok((session.journal, warnings))
}

/// Makes a new folder, or fills an empty one, with the battles that have `started` already.
pub fn create<L: Competition>(
    console: &mut Console,
    folder: &Path,
    journal: Journal<L>,
    started: BTreeMap<String, Arc<dyn AnyBattle>>,
    step: impl FnOnce(&mut Session<'_, L>) -> Result<(), Refusal>,
) -> Done<Journal<L>> {
    if fs::read_dir(folder).is_ok_and(|mut files| files.next().is_some()) {
        return Err(about(folder)(Fault::refused(msg!("league-folder-in-use"))));
    }
    console.speak_of(console.app.games.by_id(journal.league().ruleset())?);
    let mut battles = Folder { started, is_new: true, ..Folder::at(folder, console.app.games) };
    let mut session = Session { journal, store: &mut battles, context: context(console)?, request: None };
    step(&mut session).map_err(refused)?;
    let journal = session.journal;
    fs::create_dir_all(folder).map_err(|error| about(folder)(store::io_fault(&error)))?;
    battles.save(&journal, Existing::Keep)?;
    Ok(journal)
}

/// Prints a report as posts of a format. `json` gets them too.
pub fn answer(console: &Console, report: &Document, format: Format, mut json: Value) -> Done {
    let posts = format.render(console.words, report);
    let text = console.posts(&posts);
    json["posts"] = posts.into();
    console.answer_text(&text, &json)
}

struct Folder {
    path: PathBuf,
    games: Games,
    /// It has no files yet, so a battle that is not among those started was never there.
    is_new: bool,
    started: BTreeMap<String, Arc<dyn AnyBattle>>,
}

impl Folder {
    fn at(path: &Path, games: Games) -> Folder {
        Folder { path: path.to_owned(), games, is_new: false, started: BTreeMap::new() }
    }

    /// The record goes last, and is what makes the step count. A crash before it leaves only files that it does not name.
    fn save<L: Competition>(&self, journal: &Journal<L>, existing: Existing) -> Done {
        for (key, battle) in &self.started {
            let file = battle_file(&self.path, key);
            // Such a file is in the way, and may yet be somebody's work.
            let aside =
                (1..).map(|number| file.with_extension(format!("set-aside-{number}"))).find(|name| !name.exists());
            if let Some(aside) = aside.filter(|_| file.exists()) {
                fs::rename(&file, aside).map_err(|error| about(&file)(store::io_fault(&error)))?;
            }
            store::create(&file, battle.record(), Existing::Keep).map_err(about(&file))?;
        }
        write(&record_file::<L>(&self.path), &journal.write(), existing)
    }
}

impl BattleStore for Folder {
    fn battle(&self, key: &str) -> Result<Option<Arc<dyn AnyBattle>>, Refusal> {
        if self.is_new || self.started.contains_key(key) {
            return Ok(self.started.get(key).cloned());
        }
        let opened = store::load(&battle_file(&self.path, key)).and_then(|record| self.games.open(record));
        Ok(Some(opened.map_err(in_battle(key))?.into()))
    }

    fn start(&mut self, key: &str, battle: Box<dyn AnyBattle>, _: Seating) -> Result<(), Refusal> {
        self.started.insert(key.to_owned(), battle.into());
        Ok(())
    }
}
