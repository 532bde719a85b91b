//! Battle files on disk. A write is atomic, and commands that change one file take turns.

use std::borrow::Cow;
use std::fs::{self, File, Metadata, OpenOptions, Permissions};
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use gunbai_core::record::{FIRST_LINE, Record};
use gunbai_core::{Fault, msg};
use tempfile::NamedTempFile;

/// The largest battle file that is read, in bytes.
const LARGEST: usize = 256 * 1024 * 1024;

/// What to do with a file that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Keep,
    Replace,
}

/// Who on this machine may read a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readers {
    /// As with any new file, or as with the one that it replaces.
    Anyone,
    Owner,
}

/// Writes a new battle file.
pub fn create(path: &Path, record: &Record, existing: Existing) -> Result<(), Fault> {
    create_with(path, existing, |staged| fs::write(staged, record.write()).map_err(|error| io_fault(&error)))
}

/// As [`create`], for a file that `fill` writes by its path.
pub fn create_with(
    path: &Path,
    existing: Existing,
    fill: impl FnOnce(&Path) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let file = staged(path).map_err(|error| io_fault(&error))?;
    fill(file.path())?;
    file.as_file().sync_all().map_err(|error| io_fault(&error))?;
    let persisted = match existing {
        Existing::Keep => file.persist_noclobber(path),
        Existing::Replace => file.persist(path),
    };
    persisted.map_err(|failure| io_fault(&failure.error))?;
    sync_folder(path);
    Ok(())
}

/// Writes any other file, such as a report. If that fails, whatever was there before is left whole.
pub fn write(path: &Path, bytes: &[u8], readers: Readers) -> Result<(), Fault> {
    let options = || {
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        if readers == Readers::Owner {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        options
    };
    let allowed = |old: Permissions| if readers == Readers::Owner { owners_alone(old) } else { old };
    let replace = |old: Option<Metadata>| {
        let new = |path: &Path| options().write(true).create_new(true).open(path);
        let mut file = tempfile::Builder::new().make_in(folder(path), new)?;
        old.map_or(Ok(()), |old| file.as_file().set_permissions(allowed(old.permissions())))?;
        file.write_all(bytes)?;
        file.persist(path).map(drop).map_err(|failure| failure.error)
    };
    let write_through = || {
        if readers == Readers::Owner && path.is_file() {
            make_private(path)?;
        }
        options().write(true).create(true).truncate(true).open(path)?.write_all(bytes)
    };
    let written = match path.symlink_metadata().ok() {
        // A device, a pipe or a link is written through, and a file that is marked read-only is not got round.
        Some(old) if !old.is_file() || old.permissions().readonly() => write_through(),
        old => replace(old).or_else(|error| match error.kind() {
            // A file may be ours though its folder is not.
            ErrorKind::PermissionDenied => write_through(),
            _ => Err(error),
        }),
    };
    written.map_err(|error| io_fault(&error))
}

/// Takes from everyone but its owner the right to read or change a file.
pub fn make_private(path: &Path) -> io::Result<()> {
    let old = path.metadata()?.permissions();
    let new = owners_alone(old.clone());
    if new == old { Ok(()) } else { fs::set_permissions(path, new) }
}

#[cfg(unix)]
fn owners_alone(permissions: Permissions) -> Permissions {
    use std::os::unix::fs::PermissionsExt;
    Permissions::from_mode(permissions.mode() & !0o077)
}

/// Elsewhere a file is as private as its folder.
#[cfg(not(unix))]
fn owners_alone(permissions: Permissions) -> Permissions {
    permissions
}

pub fn load(path: &Path) -> Result<Record, Fault> {
    Record::read(&text_of(&read_file(path, LARGEST)?))
}

/// The text of a battle file, which may be damaged.
pub fn read_text(path: &Path) -> Result<String, Fault> {
    Ok(text_of(&read_file(path, LARGEST)?).into_owned())
}

/// As `String::from_utf8_lossy`, and many times faster.
fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode_without_bom_handling(bytes).0
}

/// Whether a file holds a battle, even a damaged one or one from a newer version.
pub fn holds_battle(path: &Path) -> bool {
    // The heading tells or, if that is damaged, the first entry.
    let beginning = || {
        let (mut file, mut lines) = (BufReader::new(File::open(path)?.take(LARGEST as u64)), Vec::new());
        (0..FIRST_LINE).try_for_each(|_| file.read_until(b'\n', &mut lines).map(drop)).map(|()| lines)
    };
    let is_battle = |lines: Vec<u8>| {
        Record::salvage(&text_of(&lines)).err().is_none_or(|fault| fault.message.key == "record-too-new")
    };
    path.is_file() && beginning().is_ok_and(is_battle)
}

pub fn read_file(path: &Path, limit: usize) -> Result<Vec<u8>, Fault> {
    read_at_most(File::open(path).map_err(|error| io_fault(&error))?, limit)
}

/// Reads to the end, and gives up as soon as that proves to be past `limit` bytes.
pub fn read_at_most(source: impl Read, limit: usize) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(|error| io_fault(&error))?;
    if bytes.len() > limit { Err(Fault::unreadable(msg!("text-too-long", limit = limit / 1024))) } else { Ok(bytes) }
}

/// The right to change a battle file. Others wait until it is dropped.
pub struct Locked {
    path: PathBuf,
    file: File,
}

impl Locked {
    pub fn open(path: &Path) -> Result<(Locked, Record), Fault> {
        let path = fs::canonicalize(path).map_err(|error| io_fault(&error))?;
        loop {
            let file =
                File::open(&path).and_then(|file| file.lock().map(|()| file)).map_err(|error| io_fault(&error))?;
            // A save replaces the file, so the one that was locked while waiting may no longer be the battle.
            let handle = file.try_clone().and_then(same_file::Handle::from_file);
            if handle.and_then(|held| Ok(held == same_file::Handle::from_path(&path)?)).map_err(|e| io_fault(&e))? {
                let record = Record::read(&text_of(&read_at_most(&file, LARGEST)?))?;
                return Ok((Locked { path, file }, record));
            }
        }
    }

    pub fn save(self, record: &Record) -> Result<(), Fault> {
        let replace = || {
            let mut file = staged(&self.path)?;
            let mut lines = BufWriter::with_capacity(1 << 16, file.as_file_mut());
            record.file_lines().try_for_each(|line| writeln!(lines, "{line}"))?;
            lines.into_inner()?.sync_all()?;
            // One that was downloaded or copied may have been open to all.
            file.as_file().set_permissions(owners_alone(self.file.metadata()?.permissions()))?;
            file.persist(&self.path).map_err(|failure| failure.error)
        };
        replace().map_err(|error| io_fault(&error))?;
        sync_folder(&self.path);
        Ok(())
    }
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// An empty file beside `path`, readable by its owner alone, since a battle file holds every secret.
fn staged(path: &Path) -> io::Result<NamedTempFile> {
    NamedTempFile::new_in(folder(path))
}

/// Makes a rename durable where the system can open a folder. The file itself is whole either way.
fn sync_folder(path: &Path) {
    let _ = File::open(folder(path)).and_then(|folder| folder.sync_all());
}

pub fn io_fault(error: &io::Error) -> Fault {
    Fault::refused(match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => msg!("file-not-found"),
        ErrorKind::AlreadyExists => msg!("file-exists"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("file-forbidden"),
        ErrorKind::IsADirectory => msg!("file-is-folder"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("disk-full"),
        _ => msg!("file-failed", cause = error.to_string()),
    })
}
