//! SQLite. Every write is one transaction, which is on the disk when its method returns.

mod channels;
mod chats;
mod deadlines;
mod folder;
mod full;
mod leagues;
mod lines;
mod outbox;
mod people;
mod restored;
mod writer;

use std::fs::{DirBuilder, File, TryLockError};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};

use gunbai_core::deadline::Time;
use gunbai_core::{Bot, Fault, Keyword, Seat, msg};
use gunbai_native::store::{self, Existing, io_fault};
use rusqlite::{Connection, OpenFlags, OptionalExtension, Params, Result, Row, params};

use crate::lock;
use crate::log::log;
pub use channels::ChannelId;
pub use chats::{ChatExchange, StoredChat};
pub use folder::{Folder, StoredBattle};
use full::is_disk_full;
use gunbai_app::{Kind, Link, Refusal, Seating, Update};
pub use outbox::OutboxRow;

/// Each takes the database from one `user_version` to the next. Add to the list; never change what is in it.
const MIGRATIONS: [&str; 3] =
    [include_str!("../migrations/1.sql"), include_str!("../migrations/2.sql"), include_str!("../migrations/3.sql")];
const FILE: &str = "gunbai.sqlite";
/// In WAL mode only FULL syncs at every commit. What is deleted is overwritten, since it may be a secret.
const SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;";
/// In KiB. Lines are written once and seldom read again, and the battles themselves are cached.
const SMALL_CACHE: &str = "PRAGMA cache_size = -512;";
/// Prepared statements that a connection keeps: all that are in frequent use.
const STATEMENTS: usize = 48;
/// The people who hold one seat's link. Past this the oldest gives way.
const MOST_HOLDERS: i64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BattleId(pub i64);

pub struct Database {
    connection: Arc<Mutex<Connection>>,
    /// Reads have a connection of their own, so that they never wait for the disk to sync.
    reader: Mutex<Connection>,
    writer: writer::BatchWriter,
    /// It is a backup, which this server is the first to open.
    pub is_restored: bool,
    /// Battles are cached in memory, so a second server must not share the folder.
    _lock: File,
}

impl Database {
    pub fn open(folder: &Path) -> Result<Database, Fault> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder).map_err(|error| io_fault(&error))?;
        let lock = File::create(folder.join("server.lock")).map_err(|error| io_fault(&error))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => Fault::refused(msg!("server-data-in-use")),
            TryLockError::Error(error) => io_fault(&error),
        })?;

        let file = folder.join(FILE);
        let flags = OpenFlags::default();
        make_private(&file)?;
        let is_restored = restored::take_up(&file).map_err(|error| io_fault(&error))?;
        let (mut connection, index) = full::connect(&file, flags).map_err(unreadable)?;
        if index == full::Index::Private {
            log(format_args!("warning: the disk is full; backup, battles and delete will not work until a restart"));
        }
        let version = version(&connection)?;
        prepare(&mut connection, version).map_err(unreadable)?;
        let reader = index.connect(&file, flags).map_err(unreadable)?;
        [&connection, &reader].iter().for_each(|one| one.set_prepared_statement_cache_capacity(STATEMENTS));
        let reader = Mutex::new(reader);
        let connection = Arc::new(Mutex::new(connection));
        let writer = writer::BatchWriter::start(Arc::downgrade(&connection));
        Ok(Database { connection, reader, writer, is_restored, _lock: lock })
    }

    fn connection(&self) -> MutexGuard<'_, Connection> {
        lock(&self.connection)
    }

    fn reader(&self) -> MutexGuard<'_, Connection> {
        lock(&self.reader)
    }

    pub fn create(&self, seating: &Seating, links: &[Link], update: &Update, now: Time) -> Result<()> {
        let mut connection = self.connection();
        let transaction = connection.transaction()?;
        lines::store(&transaction, insert_battle(&transaction, seating, links)?, update, now)?;
        transaction.commit()
    }

    pub fn count_battles(&self) -> Result<u32> {
        self.reader().query_row("SELECT count(*) FROM battles", [], |row| row.get(0))
    }

    pub fn delete(&self, battle: BattleId) -> Result<()> {
        delete(&self.connection(), battle)
    }

    pub fn seating(&self, battle: BattleId) -> Result<Seating> {
        let host = self.reader().query_row("SELECT host FROM battles WHERE id = ?", [battle.0], |row| row.get(0))?;
        // A bot that only a newer version has is stood in for, so that the battle goes on.
        let bot =
            |row: &Row<'_>| Ok((Seat(row.get(0)?), Bot::from_id(&row.get::<_, String>(1)?).unwrap_or(Bot::Script)));
        let bots = all(&self.reader(), "SELECT seat, bot FROM bots WHERE battle = ?", [battle.0], bot)?;
        Ok(Seating { host: Seat(host), bots: bots.into_iter().collect() })
    }

    pub fn links(&self, battle: BattleId) -> Result<Vec<Link>> {
        links(&self.reader(), battle)
    }

    pub fn follow(&self, token: &str) -> Result<Option<(BattleId, Link)>> {
        let query = "SELECT token, seat, invitation, battle FROM links WHERE token = ?";
        first(&self.reader(), query, [token], battle_link)
    }

    /// Whether it was done: the old token may be gone by now, or the new one taken. Whoever held the old one loses
    /// it, and so do their channels.
    pub fn replace_link(&self, old_token: &str, new: &Link) -> Result<bool> {
        let mut connection = self.connection();
        let transaction = connection.transaction()?;
        transaction.execute("DELETE FROM holdings WHERE token = ?", [old_token])?;
        transaction.execute("DELETE FROM codes WHERE link = ?", [old_token])?;
        let update = "UPDATE OR IGNORE links SET token = ?, invitation = ? WHERE token = ?";
        if transaction.execute(update, params![new.token, new.invitation, old_token])? == 0 {
            return Ok(false);
        }
        transaction.commit().map(|()| true)
    }
}

/// Gives the number of rows that it changed.
fn run(connection: &Connection, statement: &str, params: impl Params) -> Result<usize> {
    connection.prepare_cached(statement)?.execute(params)
}

fn all<T>(
    connection: &Connection,
    query: &str,
    params: impl Params,
    read: impl FnMut(&Row<'_>) -> Result<T>,
) -> Result<Vec<T>> {
    connection.prepare_cached(query)?.query_map(params, read)?.collect()
}

fn first<T>(
    connection: &Connection,
    query: &str,
    params: impl Params,
    read: impl FnOnce(&Row<'_>) -> Result<T>,
) -> Result<Option<T>> {
    connection.prepare_cached(query)?.query_row(params, read).optional()
}

fn links(connection: &Connection, battle: BattleId) -> Result<Vec<Link>> {
    let query = "SELECT token, seat, invitation FROM links WHERE battle = ? ORDER BY seat NULLS LAST";
    all(connection, query, [battle.0], link)
}

fn insert_battle(transaction: &Connection, seating: &Seating, links: &[Link]) -> Result<BattleId> {
    transaction.execute("INSERT INTO battles (host) VALUES (?)", [seating.host.0])?;
    let battle = BattleId(transaction.last_insert_rowid());
    for (seat, bot) in &seating.bots {
        transaction.execute("INSERT INTO bots VALUES (?, ?, ?)", params![battle.0, seat.0, bot.id()])?;
    }
    for Link { token, seat, invitation } in links {
        let row = params![token, battle.0, seat.map(|seat| seat.0), invitation];
        transaction.execute("INSERT INTO links VALUES (?, ?, ?, ?)", row)?;
    }
    Ok(battle)
}

/// Makes the database its owner's alone before anything is written to it. SQLite gives a new log the same rights.
fn make_private(file: &Path) -> Result<(), Fault> {
    if !file.exists() {
        store::create_with(file, Existing::Keep, |_| Ok(()))?;
    }
    let parts = ["sqlite", "sqlite-wal", "sqlite-shm"].map(|ending| file.with_extension(ending));
    let refusal = |error: std::io::Error| Fault::refused(msg!("server-data-not-private", cause = error.to_string()));
    parts.iter().filter(|part| part.is_file()).try_for_each(|part| store::make_private(part).map_err(refusal))
}

pub fn refusal(error: rusqlite::Error) -> Refusal {
    if is_disk_full(&error) { Refusal::new(Kind::StorageFull, msg!("disk-full")) } else { Refusal::broken(error) }
}

fn unreadable(error: rusqlite::Error) -> Fault {
    Fault::refused(match is_disk_full(&error) {
        true => msg!("disk-full"),
        false => msg!("server-data-unreadable", cause = error.to_string()),
    })
}

fn version(connection: &Connection) -> Result<u32, Fault> {
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0)).map_err(unreadable)?;
    if version as usize > MIGRATIONS.len() { Err(Fault::refused(msg!("server-data-too-new"))) } else { Ok(version) }
}

/// Its lines, links, drafts, letters and notices go with it, and then the write-ahead log, which has copies of them.
fn delete(connection: &Connection, battle: BattleId) -> Result<()> {
    // If the database has no room to take in the log, that must show before anything is deleted.
    empty_log(connection)?;
    connection.execute("DELETE FROM battles WHERE id = ?", [battle.0])?;
    empty_log(connection)
}

fn empty_log(connection: &Connection) -> Result<()> {
    connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))
}

fn prepare(connection: &mut Connection, version: u32) -> Result<()> {
    connection.execute_batch(&format!("PRAGMA journal_mode = WAL; {SETTINGS} {SMALL_CACHE}"))?;
    for (next, migration) in (1u32..).zip(MIGRATIONS).skip(version as usize) {
        let transaction = connection.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", next)?;
        transaction.commit()?;
    }
    Ok(())
}

fn link(row: &Row<'_>) -> Result<Link> {
    Ok(Link { token: row.get(0)?, seat: row.get::<_, Option<u8>>(1)?.map(Seat), invitation: row.get(2)? })
}

/// From the columns `token`, `seat`, `invitation` and `battle`.
fn battle_link(row: &Row<'_>) -> Result<(BattleId, Link)> {
    Ok((BattleId(row.get(3)?), link(row)?))
}
