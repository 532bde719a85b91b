//! Getting by on a full disk.

use std::path::Path;

use rusqlite::{Connection, Error, ErrorCode, OpenFlags, Result, ffi};

pub fn is_disk_full(error: &Error) -> bool {
    error.sqlite_error_code() == Some(ErrorCode::DiskFull)
        || error.sqlite_extended_error_code() == Some(ffi::SQLITE_IOERR_SHMSIZE)
}

/// Where the index of the write-ahead log is kept, without which not even a read is possible.
#[derive(Clone, Copy, PartialEq)]
pub enum Index {
    /// In a file, which other processes share.
    Shared,
    /// In memory, for want of room. No other process can open the database meanwhile.
    Private,
}

impl Index {
    /// All the connections of one process must keep it in the same place.
    pub fn connect(self, file: &Path, flags: OpenFlags) -> Result<Connection> {
        match self {
            Index::Shared => Connection::open_with_flags(file, flags),
            Index::Private => Connection::open_with_flags_and_vfs(file, flags, "unix-excl"),
        }
    }
}

/// The first connection to a database, and how to make more.
pub fn connect(file: &Path, flags: OpenFlags) -> Result<(Connection, Index)> {
    let read = |index: Index| {
        let connection = index.connect(file, flags)?;
        connection.pragma_query_value(None, "user_version", |_| Ok(())).map(|()| (connection, index))
    };
    read(Index::Shared)
        .or_else(|error| if cfg!(unix) && is_disk_full(&error) { read(Index::Private) } else { Err(error) })
}
