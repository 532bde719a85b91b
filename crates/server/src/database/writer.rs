//! Writes that wait together share one transaction, and so one sync of the disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::{Connection, Result, Transaction};

use super::Database;
use crate::lock;

/// The least time from one commit to the next. On a quick disk each change would else pay for a commit of its own.
const PACE: Duration = Duration::from_millis(3);

type Work = Box<dyn Fn(&Transaction<'_>) -> Result<()> + Send>;

struct Write {
    work: Work,
    /// Tells its author whether it is on the disk.
    outcome: Sender<Result<()>>,
}

/// The one thread that makes them. Authors who took turns at the connection could be overtaken without end.
pub struct BatchWriter(Sender<Write>);

impl BatchWriter {
    /// Starts the thread, which ends when this is dropped.
    pub fn start(connection: Weak<Mutex<Connection>>) -> BatchWriter {
        let (queue, writes) = mpsc::channel();
        thread::spawn(move || {
            while let Some(began) = store_waiting(&connection, &writes) {
                thread::sleep(PACE.saturating_sub(began.elapsed()));
            }
        });
        BatchWriter(queue)
    }
}

impl Database {
    /// Gives what `work` gave, once that is on the disk. If another write of its batch fails, it is done a second time.
    pub(super) fn write<T: Send + 'static>(
        &self,
        work: impl Fn(&Transaction<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (give, given) = mpsc::channel();
        let (outcome, told) = mpsc::channel();
        let work: Work = Box::new(move |transaction| work(transaction).map(|value| drop(give.send(value))));
        let sent = self.writer.0.send(Write { work, outcome });
        sent.ok().and_then(|()| told.recv().ok()).expect("the writer lasts as long as the database")?;
        Ok(given.try_iter().last().expect("it was done"))
    }
}

/// Says when it began to store, or nothing once the database is closed.
fn store_waiting(connection: &Weak<Mutex<Connection>>, writes: &Receiver<Write>) -> Option<Instant> {
    let batch: Vec<Write> = [writes.recv().ok()?].into_iter().chain(writes.try_iter()).collect();
    let began = Instant::now();
    // The connection is let go before anybody is told, so that it closes with the database.
    let outcomes = commit_all(&mut lock(&*connection.upgrade()?), &batch);
    for (write, outcome) in batch.into_iter().zip(outcomes) {
        write.outcome.send(outcome).unwrap_or_default();
    }
    Some(began)
}

fn commit_all(connection: &mut Connection, batch: &[Write]) -> Vec<Result<()>> {
    match commit(connection, batch) {
        Ok(()) => batch.iter().map(|_| Ok(())).collect(),
        // Only one of them may be at fault.
        Err(_) => batch.chunks(1).map(|alone| commit(connection, alone)).collect(),
    }
}

fn commit(connection: &mut Connection, writes: &[Write]) -> Result<()> {
    // A transaction that began by reading could not wait for `gunbai delete`, and would fail.
    let transaction = connection.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)?;
    writes.iter().try_for_each(|write| (write.work)(&transaction))?;
    transaction.commit()
}
