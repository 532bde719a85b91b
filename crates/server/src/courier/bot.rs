//! A bot's long polling, and having the application answer what it hears.

use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use gunbai_app::chat::{Chat, Code, Exchange, Heard};
use gunbai_app::dispatch::Dispatch;
use gunbai_app::people::{Locale, Service};
use gunbai_app::{Change, Changed, Link, Refusal, fresh_token};
use gunbai_channels::{Batch, Failure, Incoming, Messenger};
use gunbai_core::Keyword;
use gunbai_report::say;

use super::queue::{SendQueue, back_off};
use crate::database::{BattleId, ChatExchange, StoredChat, refusal};
use crate::log::{isolated, log, log_if_broken};
use crate::state::ServerState;

const LONGEST_BACK_OFF: Duration = Duration::from_secs(30);
/// Keeps a service that does not hold a poll from being asked without a pause.
const SHORTEST_EMPTY_POLL: Duration = Duration::from_millis(200);

/// Their threads end when the server is dropped.
pub fn start_all(server: &Arc<ServerState>) {
    for (&service, messenger) in &server.courier.channels.messengers {
        let queue = server.courier.queues[&service].0.clone();
        let bot = Bot { server: Arc::downgrade(server), service, messenger: messenger.clone(), queue };
        thread::spawn(move || bot.listen());
    }
}

struct Bot {
    server: Weak<ServerState>,
    service: Service,
    messenger: Arc<dyn Messenger>,
    queue: Arc<SendQueue>,
}

impl Bot {
    /// It must not be held during a poll, or a closed server's database would stay open.
    fn server(&self) -> Option<Arc<ServerState>> {
        self.server.upgrade().filter(|server| !server.is_closing())
    }

    fn listen(&self) {
        let name = self.service.id();
        let mut failures = 0;
        while let Some(cursor) = self.server().map(|server| server.database.cursor(self.service, server.now())) {
            let began = Instant::now();
            let poll = |()| self.messenger.poll(cursor.unwrap_or_default().as_deref(), failures > 0);
            match self.messenger.introduce().and_then(poll) {
                Ok(batch) => {
                    if self.queue.is_paused() {
                        log(format_args!("{name} can be reached again"));
                        self.queue.set_paused(false);
                    }
                    let is_empty = batch.incoming.is_empty();
                    // What could not be stored is not confirmed, and will come again.
                    let is_stored =
                        self.server().is_some_and(|server| self.take(&server, batch).map_err(log_if_broken).is_ok());
                    failures = if is_stored { 0 } else { failures + 1 };
                    if is_empty {
                        thread::sleep(SHORTEST_EMPTY_POLL.saturating_sub(began.elapsed()));
                    }
                }
                Err(Failure::Busy(wait)) => thread::sleep(wait),
                Err(Failure::Down(cause) | Failure::Gone(cause) | Failure::Moved(cause) | Failure::Rejected(cause)) => {
                    if !self.queue.is_paused() {
                        log(format_args!("warning: {name} cannot be reached, and its messages will wait: {cause}"));
                        self.queue.set_paused(true);
                    }
                    failures += 1;
                }
            }
            if failures > 0 {
                thread::sleep(back_off(failures - 1, LONGEST_BACK_OFF));
            }
        }
    }

    fn take(&self, server: &ServerState, Batch { incoming, cursor }: Batch) -> Result<(), Refusal> {
        let database = &server.database;
        for incoming in &incoming {
            let is_answered = || database.has_heard(self.service, &incoming.id).map_err(refusal);
            if !is_answered()? {
                isolated(|| self.answer(server, incoming));
                if !is_answered()? {
                    self.apologise(server, incoming)?;
                }
                server.courier.look(database);
            }
            self.messenger.acknowledge(incoming);
        }
        cursor.map_or(Ok(()), |cursor| database.set_cursor(self.service, cursor, server.now())).map_err(refusal)
    }

    fn stored_chat(&self, server: &ServerState, incoming: &Incoming) -> Result<StoredChat, Refusal> {
        let locale = Locale { lang: incoming.lang, utc_offset: 0 };
        let stranger = || StoredChat {
            locale,
            was_blocked: false,
            conversation: Default::default(),
            seats: Vec::new(),
            people: Vec::new(),
        };
        Ok(server.database.chat(self.service, &incoming.chat).map_err(refusal)?.unwrap_or_else(stranger))
    }

    fn answer(&self, server: &ServerState, incoming: &Incoming) -> Result<(), Refusal> {
        let database = &server.database;
        // One damaged battle does not lock a player out of the others.
        let following = |(battle, link)| server.following(battle, link).map_err(log_if_broken).ok();
        let follow = |links: Vec<(BattleId, Link)>| links.into_iter().filter_map(following).collect();
        let StoredChat { mut locale, was_blocked, conversation, seats, people } = self.stored_chat(server, incoming)?;
        let mut code = None;
        if let Some(given) = incoming.said.code()
            && let Some(stored) = database.code(given, server.now()).map_err(refusal)?
        {
            locale = stored.locale;
            code = Some(Code { code: given.to_owned(), is_public: stored.is_public, battles: follow(stored.links) });
        }
        let reader = server.reader(locale);
        let environment = server.environment()?;
        let is_group = self.messenger.is_group(&incoming.chat);
        let chat = Chat { reader, environment, is_group, was_blocked, seats: follow(seats), people, conversation };
        let order = match chat.hear(&incoming.said, code) {
            Heard::Answered(exchange) => {
                return database.store_exchange(self.post(server, incoming, exchange)?).map_err(refusal);
            }
            Heard::Confirmed(order) => order,
        };
        let open = server.open_battle(BattleId(order.battle()))?;
        open.alone(|hosted| {
            let Changed { answer, change } = order.submit(&hosted, reader, server.environment()?)?;
            let exchange = self.post(server, incoming, answer)?;
            match change {
                Some(Change::Played(update)) => server.store_update(update, &open, Some(exchange)),
                _ => database.store_exchange(exchange).map_err(refusal),
            }
        })
    }

    /// A message that trips the program is answered too, or it would come again for ever.
    fn apologise(&self, server: &ServerState, incoming: &Incoming) -> Result<(), Refusal> {
        let StoredChat { locale, conversation, .. } = self.stored_chat(server, incoming)?;
        let replies = vec![Dispatch::saying(say!(server.reader(locale).words(), "server-chat-broken"))];
        let exchange = Exchange { replies, notices: Vec::new(), conversation, locale, membership: None };
        server.database.store_exchange(self.post(server, incoming, exchange)?).map_err(refusal)
    }

    /// Puts the replies into the service's form.
    fn post(&self, server: &ServerState, incoming: &Incoming, exchange: Exchange) -> Result<ChatExchange, Refusal> {
        let posts = exchange.replies.iter().map(|reply| self.messenger.posts(reply)).collect();
        let spare_token = fresh_token(gunbai_native::entropy()?);
        Ok(ChatExchange {
            service: self.service,
            incoming: incoming.clone(),
            exchange,
            posts,
            spare_token,
            now: server.now(),
        })
    }
}
