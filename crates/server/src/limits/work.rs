//! Heavy work, which keeps a core busy for a second or more. Nobody queues for it, since that would hold a thread.

use gunbai_app::api::Work;
use gunbai_core::{Message, msg};

use super::{Client, Held};

/// A client's right to do one piece of work, until it is dropped.
pub type Place = Held<Client>;

pub const ALL: [Work; 5] = [Work::Advice, Work::Summary, Work::Import, Work::Generator, Work::Lab];

/// How many may be done at once, what a client is told when there is no place, and in how many seconds to ask again.
/// All but the lab's take a worker each, and must leave some for other requests.
pub fn limit(work: Work) -> (usize, Message, u32) {
    match work {
        Work::Advice => (4, msg!("server-advice-busy"), 2),
        Work::Summary => (4, msg!("server-sandbox-busy"), 2),
        Work::Import => (2, msg!("server-import-busy"), 5),
        Work::Generator => (1, msg!("server-generating"), 5),
        Work::Lab => (2, msg!("server-lab-busy"), 60),
    }
}
