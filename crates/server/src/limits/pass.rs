//! Letting a request in, and charging its sender for whatever more it needs.

use std::sync::Arc;

use gunbai_app::Refusal;
use gunbai_app::api::Work;
use gunbai_core::msg;

use super::lane::Blocking;
use super::quota::Spent;
use super::{Address, Client, Held, Holders, Limiter, MemoryPermit, Place, on_worker, work};
use crate::database::{Database, refusal};

/// A body of up to this many bytes is bounded well enough by the number of requests in flight.
const SMALL_BODY: usize = 128 * 1024;
/// In seconds.
const RETRY_SOON: u32 = 5;

/// A request's place among those in flight. Work that goes on after its client has hung up still holds it.
pub struct Pass {
    limiter: Arc<Limiter>,
    client: Client,
    address: Address,
    _in_flight: (Held<Client>, Held<Address>),
}

impl Pass {
    /// Refuses a request before anything is spent on it.
    pub async fn issue(
        limiter: Arc<Limiter>,
        database: &Arc<Database>,
        token: &str,
        from: Address,
    ) -> Result<Pass, Refusal> {
        let client = match Client::of_token(token) {
            // The database is asked only about a token that has not been charged lately.
            Some(link) if limiter.requests.knows(&link) || is_a_seats(database, token).await? => link,
            _ => Client::Address(from),
        };
        let too_fast = |seconds| Spent::Own.refusal(msg!("server-too-fast"), seconds);
        limiter.requests.charge(client, limiter.now()).map_err(too_fast)?;
        let of_client = limiter.in_flight_of_clients.take(client, 1).map_err(crowded)?;
        let of_address = limiter.in_flight.take(from, 1).map_err(crowded)?;
        Ok(Pass { limiter, client, address: from, _in_flight: (of_client, of_address) })
    }

    /// A place to wait for a change in.
    pub fn poll(&self) -> Result<Place, Refusal> {
        let refusal = |spent: Spent| spent.refusal(msg!("server-too-many-polls"), RETRY_SOON);
        self.limiter.polls.take(self.client, 1).map_err(refusal)
    }

    /// Room in memory for the body of the request or of its answer, unless that is small.
    pub fn room_for(&self, bytes: usize) -> Result<Option<MemoryPermit>, Refusal> {
        self.share_room(bytes, &Holders::default())
    }

    /// The same, for a body that others may be holding too.
    pub fn share_room(&self, bytes: usize, holders: &Holders) -> Result<Option<MemoryPermit>, Refusal> {
        let take = || self.limiter.memory.take(self.address, bytes, holders).map_err(crowded);
        (bytes > SMALL_BODY).then(take).transpose()
    }

    pub fn is_a_seats(&self) -> bool {
        matches!(self.client, Client::Link(_))
    }

    /// Runs `work` on a worker, once its sender has fewer than its share of them.
    pub async fn work<T: Send + 'static>(&self, work: impl Blocking<T>) -> Result<T, Refusal> {
        let place = self.limiter.workers.wait(self.is_a_seats().then_some(self.client)).await;
        on_worker(move || {
            let _place = place;
            work()
        })
        .await
    }

    pub fn begin(&self, work: Work) -> Result<Place, Refusal> {
        let (_, message, seconds) = work::limit(work);
        self.limiter.work[work as usize].take(self.client, 1).map_err(|spent| spent.refusal(message, seconds))
    }

    /// Counts a new battle against the address, whatever link the request brings.
    pub fn start_battle(&self) -> Result<(), Refusal> {
        let refusal = |seconds| Spent::Own.refusal(msg!("server-starting-too-fast"), seconds);
        self.limiter.starts.charge(self.address, self.limiter.now()).map_err(refusal)
    }

    pub fn add_newcomer(&self) -> Result<(), Refusal> {
        let refusal = |seconds| Spent::Own.refusal(msg!("server-too-many-newcomers"), seconds);
        self.limiter.newcomers.charge(self.address, self.limiter.now()).map_err(refusal)
    }
}

async fn is_a_seats(database: &Arc<Database>, token: &str) -> Result<bool, Refusal> {
    let (database, token) = (database.clone(), token.to_owned());
    on_worker(move || Ok(database.follow(&token).map_err(refusal)?.is_some_and(|(_, link)| link.seat.is_some()))).await
}

fn crowded(spent: Spent) -> Refusal {
    let message = match spent {
        Spent::Own => msg!("server-too-many-at-once"),
        Spent::All => msg!("server-busy"),
    };
    spent.refusal(message, RETRY_SOON)
}
