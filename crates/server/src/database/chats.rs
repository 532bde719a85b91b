//! What the bots need: a chat's seats and conversation, one-time codes, and what has been heard already.

use gunbai_app::Link;
use gunbai_app::chat::{Conversation, Exchange, Membership};
use gunbai_app::people::{Locale, PersonId, Service, Trouble};
use gunbai_channels::{Incoming, Post};
use gunbai_core::deadline::Time;
use gunbai_core::{Keyword, json};
use rusqlite::{Connection, Result, Row, params};

use super::channels::{self, ChannelId, NewChannel, locale};
use super::{BattleId, Database, all, battle_link, first, outbox, people, run};

/// In seconds. No service keeps a message for longer, and Telegram numbers them anew after a quiet week.
const MESSAGE_LIFE: Time = 24 * 60 * 60;
/// A chat plays its newest battles, up to this many.
const MOST_SEATS: i64 = 50;

pub struct StoredChat {
    pub locale: Locale,
    pub was_blocked: bool,
    pub conversation: Conversation,
    pub seats: Vec<(BattleId, Link)>,
    /// The tokens of personal links.
    pub people: Vec<String>,
}

pub struct StoredCode {
    pub is_public: bool,
    pub locale: Locale,
    /// What it would let a chat follow.
    pub links: Vec<(BattleId, Link)>,
}

/// All that comes of one message, apart from a change to a battle.
pub struct ChatExchange {
    pub service: Service,
    pub incoming: Incoming,
    pub exchange: Exchange,
    /// Its replies, in the service's form.
    pub posts: Vec<Vec<Post>>,
    /// For a person, if one must be made.
    pub spare_token: String,
    pub now: Time,
}

impl Database {
    pub fn has_heard(&self, service: Service, id: &str) -> Result<bool> {
        self.reader().prepare_cached("SELECT 1 FROM heard WHERE service = ? AND id = ?")?.exists([service.id(), id])
    }

    pub fn cursor(&self, service: Service, now: Time) -> Result<Option<String>> {
        let query = "SELECT cursor FROM cursors WHERE service = ? AND at > ?";
        first(&self.reader(), query, params![service.id(), now - MESSAGE_LIFE], |row| row.get(0))
    }

    pub fn set_cursor(&self, service: Service, cursor: String, now: Time) -> Result<()> {
        self.write(move |transaction| {
            run(transaction, "INSERT OR REPLACE INTO cursors VALUES (?, ?, ?)", params![service.id(), cursor, now])?;
            run(transaction, "DELETE FROM heard WHERE at < ?", [now - 2 * MESSAGE_LIFE]).map(drop)
        })
    }

    pub fn chat(&self, service: Service, address: &str) -> Result<Option<StoredChat>> {
        let reader = self.reader();
        let query = "SELECT id, lang, utc_offset, trouble, state FROM channels WHERE service = ? AND address = ?";
        let seats = "SELECT DISTINCT token, seat, 0, battle FROM listeners JOIN battles ON id = battle
            WHERE channel = ? AND NOT is_over ORDER BY battle DESC, seat LIMIT ?";
        let people = "SELECT token FROM subscriptions JOIN people ON id = person WHERE channel = ? ORDER BY id";
        first(&reader, query, [service.id(), address], |row| {
            let id: i64 = row.get(0)?;
            Ok(StoredChat {
                locale: locale(row, 1)?,
                was_blocked: row.get::<_, Option<String>>(3)?.as_deref() == Some(Trouble::Blocked.id()),
                conversation: serde_json::from_str(&row.get::<_, String>(4)?).unwrap_or_default(),
                seats: all(&reader, seats, [id, MOST_SEATS], battle_link)?,
                people: all(&reader, people, [id], |row| row.get(0))?,
            })
        })
    }

    pub fn code(&self, code: &str, now: Time) -> Result<Option<StoredCode>> {
        let reader = self.reader();
        let query = "SELECT is_public, lang, utc_offset, person, link FROM codes WHERE code = ? AND expires > ?";
        let of_person =
            "SELECT token, seat, 0, battle FROM holdings JOIN links USING (token) JOIN battles ON id = battle
            WHERE person = ? AND seat IS NOT NULL AND NOT (invitation OR is_forgotten OR is_over)
            ORDER BY battle DESC LIMIT ?";
        let of_seat = "SELECT token, seat, 0, battle FROM links WHERE token = ?";
        let of_onlookers = "SELECT token, seat, 0, battle FROM links
            WHERE seat IS NULL AND battle = (SELECT battle FROM links WHERE token = ?)";
        first(&reader, query, params![code, now], |row| {
            let is_public = row.get(0)?;
            let links = match row.get::<_, Option<String>>(4)? {
                Some(link) => all(&reader, if is_public { of_onlookers } else { of_seat }, [link], battle_link)?,
                None => all(&reader, of_person, [row.get(3)?, MOST_SEATS], battle_link)?,
            };
            Ok(StoredCode { is_public, locale: locale(row, 1)?, links })
        })
    }

    pub fn store_exchange(&self, exchange: ChatExchange) -> Result<()> {
        self.write(move |transaction| exchange.store(transaction))
    }
}

impl ChatExchange {
    pub(super) fn store(&self, connection: &Connection) -> Result<()> {
        let ChatExchange { service, incoming, now, .. } = self;
        let Exchange { notices, conversation, locale, membership, .. } = &self.exchange;
        run(connection, "INSERT INTO heard VALUES (?, ?, ?)", params![service.id(), incoming.id, now])?;
        let Incoming { chat: address, title, .. } = incoming;
        let channel =
            NewChannel { service: *service, address, title, locale: *locale, state: &json::write(conversation) };
        let channel = channel.store(connection)?;
        self.posts.iter().try_for_each(|posts| outbox::queue_posts(connection, channel, posts, *now))?;
        for &(battle, notice) in notices {
            outbox::queue_notice(connection, channel, BattleId(battle), notice, *now)?;
        }
        match membership {
            Some(Membership::Joined(code)) => self.join(connection, channel, code)?,
            Some(Membership::Spoiled(code)) => drop(run(connection, "DELETE FROM codes WHERE code = ?", [code])?),
            Some(Membership::Left) => {
                run(connection, "DELETE FROM subscriptions WHERE channel = ?", [channel.0])?;
                run(connection, "DELETE FROM broadcasts WHERE channel = ?", [channel.0])?;
            }
            None => {}
        }
        Ok(())
    }

    fn join(&self, connection: &Connection, channel: ChannelId, code: &str) -> Result<()> {
        let take = "DELETE FROM codes WHERE code = ? RETURNING person, link, is_public";
        let read = |row: &Row<'_>| Ok((row.get::<_, Option<i64>>(0)?, row.get::<_, Option<String>>(1)?, row.get(2)?));
        match first(connection, take, [code], read)? {
            Some((Some(person), _, _)) => channels::subscribe(connection, PersonId(person), channel, false),
            Some((_, Some(link), true)) => channels::battle_of(connection, &link)?
                .map_or(Ok(()), |battle| channels::broadcast(connection, battle, channel)),
            // Never to a person whom the chat has merely joined: their link may be a stranger's.
            Some((_, Some(link), false)) => {
                let query = "SELECT person FROM subscriptions WHERE channel = ? AND is_own";
                let own = first(connection, query, [channel.0], |row| row.get(0).map(PersonId))?;
                let own = own.map_or_else(|| people::make(connection, &self.spare_token, self.exchange.locale), Ok)?;
                people::hold(connection, own, &link)?;
                channels::subscribe(connection, own, channel, true)
            }
            _ => Ok(()),
        }
    }
}
