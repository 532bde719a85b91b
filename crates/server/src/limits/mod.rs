//! How much anybody may ask of the server. `docs/server.md` lists the figures.
//!
//! A client is charged only for what it does itself, so no limit tells it what another seat has done, and what one
//! client may take is well short of all there is.

mod client;
mod lane;
mod memory;
mod pass;
mod queues;
mod quota;
mod rate;
mod work;

use std::sync::Mutex;

use gunbai_core::deadline::Time;
use gunbai_core::msg;

use crate::database::{Database, refusal};
use crate::{Clock, lock};
pub use client::Address;
use client::Client;
use gunbai_app::{Kind, Refusal};
pub use lane::{SlowLane, on_worker};
use memory::Memory;
pub use memory::{Holders, MemoryPermit};
pub use pass::Pass;
pub use queues::Queues;
use quota::{Held, Quota};
pub use rate::{Pace, Rates};
pub use work::Place;

pub const MIB: usize = 1024 * 1024;
/// The most that a battle's record may take, in bytes.
pub const LARGEST_BATTLE: usize = 32 * MIB;
/// The workers that one seat's link may keep busy, and those that all other visitors together may.
const WORKERS_OF_CLIENT: usize = 6;
/// In seconds. Only a deletion makes room for another battle.
const RETRY_WHEN_FULL: u32 = 3600;

/// The figures that a test may want smaller or larger. A *client* is a seat's link, or else an address.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Of a client.
    pub requests: Pace,
    /// Of battles, by an address.
    pub starts: Pace,
    /// Of personal links, browsers and webhooks, by an address.
    pub newcomers: Pace,
    pub battles: u32,
    pub bytes_of_battle: usize,
    pub connections: usize,
    /// Requests that are being read, worked on or kept waiting.
    pub in_flight: usize,
    pub in_flight_of_address: usize,
    pub in_flight_of_client: usize,
    /// Requests that wait for a change.
    pub polls_of_client: usize,
    /// Pieces of each kind of heavy work.
    pub work_of_client: usize,
    /// What the server sends, which must stay within what the services allow.
    pub messages_to_chat: Pace,
    pub messages_to_group: Pace,
    pub messages_to_service: Pace,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            requests: Pace { at_once: 1_000, a_minute: 3_000 },
            starts: Pace { at_once: 1_000, a_minute: 1 },
            newcomers: Pace { at_once: 1_000, a_minute: 1 },
            battles: 10_000,
            bytes_of_battle: LARGEST_BATTLE,
            // A process usually may have 1,024 files open, and the database needs a few.
            connections: 960,
            // Fewer than the connections, so that there is always one to tell a newcomer that the server is busy.
            in_flight: 800,
            in_flight_of_address: 256,
            in_flight_of_client: 64,
            polls_of_client: 32,
            work_of_client: 2,
            // Telegram allows about one a second in a chat, with short bursts, and 20 a minute in a group.
            messages_to_chat: Pace { at_once: 3, a_minute: 57 },
            messages_to_group: Pace { at_once: 3, a_minute: 17 },
            // VK allows 20 requests a second, and Telegram 30.
            messages_to_service: Pace { at_once: 4, a_minute: 900 },
        }
    }
}

/// Who has used how much.
pub struct Limiter {
    pub limits: Limits,
    pub slow_lane: SlowLane,
    clock: Clock,
    requests: Rates<Client>,
    starts: Rates<Address>,
    newcomers: Rates<Address>,
    in_flight: Quota<Address>,
    in_flight_of_clients: Quota<Client>,
    polls: Quota<Client>,
    memory: Memory,
    /// By a seat's link.
    workers: Queues<Option<Client>>,
    work: [Quota<Client>; work::ALL.len()],
    creating: Mutex<()>,
}

impl Limiter {
    pub fn new(limits: Limits, clock: Clock) -> Limiter {
        Limiter {
            limits,
            clock,
            slow_lane: SlowLane::start(),
            requests: Rates::new(limits.requests),
            starts: Rates::new(limits.starts),
            newcomers: Rates::new(limits.newcomers),
            in_flight: Quota::new(limits.in_flight_of_address, limits.in_flight),
            in_flight_of_clients: Quota::new(limits.in_flight_of_client, usize::MAX),
            polls: Quota::new(limits.polls_of_client, usize::MAX),
            memory: Memory::default(),
            workers: Queues::new(WORKERS_OF_CLIENT),
            work: work::ALL.map(|work| Quota::new(limits.work_of_client, work::limit(work).0)),
            creating: Mutex::default(),
        }
    }

    pub fn now(&self) -> Time {
        (self.clock)()
    }

    /// A new token goes on where the old one stopped, or replacing a link would be a way round its rate.
    pub fn follow_link(&self, old: &str, new: &str) {
        if let Some((old, new)) = Client::of_token(old).zip(Client::of_token(new)) {
            self.requests.rename(&old, new);
        }
    }

    /// Lets `create` store a battle, if there is room. They are counted anew, since `gunbai delete` tells nobody.
    pub fn add_battle<T>(
        &self,
        database: &Database,
        create: impl FnOnce() -> rusqlite::Result<T>,
    ) -> Result<T, Refusal> {
        let _alone = lock(&self.creating);
        let has_room = database.count_battles().map_err(refusal)? < self.limits.battles;
        Kind::Busy(RETRY_WHEN_FULL).unless(has_room, msg!("server-too-many-battles"))?;
        create().map_err(refusal)
    }
}
