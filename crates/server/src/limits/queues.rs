//! Waiting in line without holding a thread. A line is no longer than the number of requests in flight.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// A line for each key, of which so many are served at once.
pub struct Queues<K> {
    at_once: usize,
    lines: Mutex<HashMap<K, Weak<Semaphore>>>,
}

impl<K: Eq + Hash> Queues<K> {
    pub fn new(at_once: usize) -> Queues<K> {
        Queues { at_once, lines: Mutex::default() }
    }

    /// The next in line is served when this is dropped.
    pub async fn wait(&self, key: K) -> OwnedSemaphorePermit {
        self.line(key).acquire_owned().await.expect("a line is never closed")
    }

    fn line(&self, key: K) -> Arc<Semaphore> {
        let mut lines = crate::lock(&self.lines);
        lines.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            let line = Arc::new(Semaphore::new(self.at_once));
            lines.retain(|_, other| other.strong_count() > 0);
            lines.insert(key, Arc::downgrade(&line));
            line
        })
    }
}
