//! Sends what is in the outbox, on threads of its own, and listens to the bots. No request waits for it.

pub mod bot;
pub mod delivery;
mod queue;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, Once, OnceLock};
use std::thread;
use std::time::Instant;

use gunbai_app::Refusal;
use gunbai_app::people::{Channel, Service, Trouble};
use gunbai_channels::{Channels, PushKey};
use gunbai_core::Keyword;
use gunbai_core::deadline::Time;
pub use queue::Next;
use queue::SendQueue;

use crate::database::{ChannelId, Database, refusal};
use crate::limits::{Limits, Rates};
use crate::lock;
use crate::log::logged;

/// For each service, so that one which is slow or down holds up no other.
const WORKERS: usize = 4;
/// The seconds after which nobody wants a message any more.
const LIFE: Time = 3 * 24 * 60 * 60;

/// Tries to send to a channel, and gives nothing if that has failed.
type Worker = Arc<dyn Fn(ChannelId) -> Option<Next> + Send + Sync>;

pub struct Courier {
    pub channels: Channels,
    worker: Worker,
    /// Each with the start of its workers, which waits until they are needed.
    queues: BTreeMap<Service, (Arc<SendQueue>, Once)>,
    /// The last row of the outbox that the queues know of.
    seen: Mutex<i64>,
    began: Instant,
    /// By address, since a stranger's chat is a new channel for each reply.
    to_chats: Rates<(Service, String)>,
    to_groups: Rates<(Service, String)>,
    to_services: Rates<Service>,
    /// Pictures are drawn one at a time, which leaves the other cores to the players.
    drawing: Mutex<()>,
    push_key: OnceLock<PushKey>,
}

impl Courier {
    pub fn new(channels: Channels, limits: &Limits, worker: Worker) -> Courier {
        let has_queue = |service: &&Service| {
            matches!(service, Service::Discord | Service::Push) || channels.messengers.contains_key(service)
        };
        let queue = |&service: &Service| (service, (Arc::default(), Once::new()));
        Courier {
            queues: Service::ALL.iter().filter(has_queue).map(queue).collect(),
            channels,
            worker,
            seen: Mutex::default(),
            began: Instant::now(),
            to_chats: Rates::new(limits.messages_to_chat),
            to_groups: Rates::new(limits.messages_to_group),
            to_services: Rates::new(limits.messages_to_service),
            drawing: Mutex::default(),
            push_key: OnceLock::new(),
        }
    }

    /// Finds what has been queued since it last looked.
    pub fn look(&self, database: &Database) {
        let mut seen = lock(&self.seen);
        for (id, channel, service) in logged(database.queued_after(*seen).map_err(refusal)) {
            *seen = id;
            if let Some((queue, workers)) = self.queues.get(&service) {
                workers.call_once(|| (0..WORKERS).for_each(|_| self.start_worker(queue.clone())));
                queue.add(channel);
            }
        }
    }

    fn start_worker(&self, queue: Arc<SendQueue>) {
        let worker = self.worker.clone();
        thread::spawn(move || {
            while let Some(channel) = queue.take() {
                queue.put_back(channel, worker(channel).unwrap_or(Next::BackOff));
            }
        });
    }

    /// Drops the stale rows of the bots that are switched off, which no worker would.
    pub fn sweep(&self, database: &Database, now: Time) -> Result<(), Refusal> {
        let mut unserved = Service::ALL.iter().filter(|service| !self.queues.contains_key(service));
        unserved.try_for_each(|&service| database.drop_unsendable(service, now - LIFE)).map_err(refusal)
    }

    /// Whether its bot is switched off, or cannot reach it.
    pub fn is_down(&self, service: Service) -> bool {
        self.queues.get(&service).is_none_or(|(queue, _)| queue.is_paused())
    }

    /// Adds what is wrong with a whole service to what is known of one of its channels.
    pub fn diagnose(&self, channel: &mut Channel) {
        channel.trouble = channel.trouble.or(self.is_down(channel.service).then_some(Trouble::Failing));
    }

    /// It is made when it is first needed.
    pub fn push_key(&self, database: &Database) -> Result<&PushKey, Refusal> {
        if let Some(key) = self.push_key.get() {
            return Ok(key);
        }
        let fresh = PushKey::generate().ok_or_else(|| Refusal::broken("no key for Web Push could be made"))?;
        let key = PushKey::read(&database.push_key(fresh).map_err(refusal)?);
        let key = key.ok_or_else(|| Refusal::broken("the key for Web Push is damaged"))?;
        Ok(self.push_key.get_or_init(|| key))
    }
}

impl Drop for Courier {
    fn drop(&mut self) {
        self.queues.values().for_each(|(queue, _)| queue.close());
    }
}
