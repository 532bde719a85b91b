//! What is still to be sent.

use gunbai_app::dispatch::AlreadySent;
use gunbai_app::league::host::LeagueNotice;
use gunbai_app::people::{Locale, Service, Trouble};
use gunbai_app::{Link, News, Notice};
use gunbai_channels::Post;
use gunbai_core::deadline::Time;
use gunbai_core::{Keyword, Seat, json};
use rusqlite::{Connection, Result, Row, params};

use super::channels::{ChannelId, keyword, locale};
use super::{BattleId, Database, all, first, link, run};

/// A chat that writes faster than it can be answered gets no more replies than this at a time.
const MOST_WAITING_REPLIES: i64 = 30;
/// Stands for the onlookers where a key needs a seat.
const NO_SEAT: i64 = -1;

/// The oldest row of a channel's queue, with all that is needed to send it.
pub struct OutboxRow {
    pub id: i64,
    pub channel: ChannelId,
    pub service: Service,
    pub address: String,
    pub locale: Locale,
    /// The channel's, as JSON.
    pub state: String,
    pub trouble: Option<Trouble>,
    /// The battle that it is about, and who reads it.
    pub subject: Option<(BattleId, Option<Seat>)>,
    pub news: Option<News>,
    pub league_notice: Option<LeagueNotice>,
    pub posts: Vec<Post>,
    pub sent: usize,
    pub queued: Time,
    /// The same news comes again later in the queue.
    pub is_superseded: bool,
}

/// Queues each notice for its reader's channels, and tells whether there were any.
pub(super) fn announce(connection: &Connection, battle: BattleId, notices: &[Notice], now: Time) -> Result<bool> {
    if notices.is_empty() {
        return Ok(false);
    }
    let query = "SELECT channel, seat FROM listeners JOIN channels ON id = channel
            WHERE battle = ?1 AND trouble IS NOT 'blocked'
        UNION SELECT channel, NULL FROM broadcasts JOIN channels ON id = channel
            WHERE battle = ?1 AND trouble IS NOT 'blocked'";
    let readers = all(connection, query, [battle.0], |row| Ok((ChannelId(row.get(0)?), seat(row, 1)?)))?;
    for &notice in notices {
        for &(channel, _) in readers.iter().filter(|(_, seat)| *seat == notice.reader.seat()) {
            queue_notice(connection, channel, battle, notice, now)?;
        }
    }
    Ok(!readers.is_empty())
}

/// The battle may have been deleted meanwhile.
pub fn queue_notice(connection: &Connection, to: ChannelId, battle: BattleId, notice: Notice, now: Time) -> Result<()> {
    let insert =
        "INSERT INTO outbox (channel, battle, seat, news, queued) SELECT ?, id, ?, ?, ? FROM battles WHERE id = ?";
    let seat = notice.reader.seat().map(|seat| seat.0);
    run(connection, insert, params![to.0, seat, json::write(&notice.news), now, battle.0]).map(drop)
}

pub(super) fn queue_posts(connection: &Connection, channel: ChannelId, posts: &[Post], now: Time) -> Result<()> {
    let insert = "INSERT INTO outbox (channel, posts, queued) SELECT ?1, ?2, ?3
        WHERE (SELECT count(*) FROM outbox WHERE channel = ?1 AND battle IS NULL) < ?4";
    run(connection, insert, params![channel.0, json::write(&posts), now, MOST_WAITING_REPLIES]).map(drop)
}

fn seat(row: &Row<'_>, index: usize) -> Result<Option<Seat>> {
    Ok(row.get::<_, Option<u8>>(index)?.map(Seat))
}

fn seat_key(seat: Option<Seat>) -> i64 {
    seat.map_or(NO_SEAT, |seat| seat.0.into())
}

impl Database {
    /// The id, channel and service of each row that was queued after row `last`.
    pub fn queued_after(&self, last: i64) -> Result<Vec<(i64, ChannelId, Service)>> {
        let query = "SELECT outbox.id, channel, service FROM outbox JOIN channels ON channels.id = channel
            WHERE outbox.id > ? ORDER BY outbox.id";
        all(&self.reader(), query, [last], |row| Ok((row.get(0)?, ChannelId(row.get(1)?), keyword(row, 2)?)))
    }

    pub fn next_row(&self, channel: ChannelId) -> Result<Option<OutboxRow>> {
        let query =
            "SELECT head.id, address, lang, utc_offset, state, trouble, battle, seat, news, posts, sent, queued,
                EXISTS (SELECT 1 FROM outbox AS later WHERE later.channel = head.channel AND later.id > head.id
                    AND later.battle = head.battle AND later.seat IS head.seat AND later.news = head.news),
                service, league_link
            FROM outbox AS head JOIN channels ON channels.id = channel WHERE channel = ? ORDER BY head.id LIMIT 1";
        first(&self.reader(), query, [channel.0], |row| {
            let text = |index| row.get::<_, Option<String>>(index).map(Option::unwrap_or_default);
            let seat = seat(row, 7)?;
            let league_notice = row.get::<_, Option<String>>(14)?.zip(row.get(8)?);
            Ok(OutboxRow {
                id: row.get(0)?,
                channel,
                service: keyword(row, 13)?,
                address: row.get(1)?,
                locale: locale(row, 2)?,
                state: row.get(4)?,
                trouble: Trouble::from_id(&text(5)?),
                subject: row.get::<_, Option<i64>>(6)?.map(|battle| (BattleId(battle), seat)),
                news: serde_json::from_str(&text(8)?).ok(),
                league_notice: league_notice.map(|(token, news)| LeagueNotice { token, news }),
                posts: serde_json::from_str(&text(9)?).unwrap_or_default(),
                sent: row.get::<_, u32>(10)? as usize,
                queued: row.get(11)?,
                is_superseded: row.get(12)?,
            })
        })
    }

    /// The link by which a channel follows a battle. Nothing if it has left, or the link has been replaced.
    pub fn followed_link(&self, channel: ChannelId, battle: BattleId, seat: Option<Seat>) -> Result<Option<Link>> {
        let query = "SELECT token, seat, 0 FROM listeners WHERE channel = ?1 AND battle = ?2 AND seat = ?3
            UNION ALL SELECT token, seat, 0 FROM broadcasts JOIN links USING (battle)
                WHERE channel = ?1 AND battle = ?2 AND seat IS NULL AND ?3 IS NULL";
        first(&self.reader(), query, params![channel.0, battle.0, seat.map(|seat| seat.0)], link)
    }

    pub fn told(&self, channel: ChannelId, battle: BattleId, seat: Option<Seat>) -> Result<AlreadySent> {
        let query = "SELECT fingerprints FROM told WHERE channel = ? AND battle = ? AND seat = ?";
        let stored =
            first(&self.reader(), query, [channel.0, battle.0, seat_key(seat)], |row| row.get::<_, String>(0))?;
        Ok(stored.and_then(|stored| serde_json::from_str(&stored).ok()).unwrap_or_default())
    }

    pub fn drop_row(&self, id: i64) -> Result<()> {
        self.write(move |transaction| run(transaction, "DELETE FROM outbox WHERE id = ?", [id]).map(drop))
    }

    /// Counts one more of a row's `posts` as done with. From now on they are not worded again.
    pub fn advance(
        &self,
        row: &OutboxRow,
        posts: &[Post],
        told: Option<&AlreadySent>,
        trouble: Option<Trouble>,
    ) -> Result<()> {
        let &OutboxRow { id, channel, subject, sent, .. } = row;
        let rest = (sent + 1 < posts.len()).then(|| json::write(&posts));
        let told = subject.zip(told.map(json::write));
        self.write(move |transaction| {
            super::channels::set_trouble(transaction, channel, trouble)?;
            if let Some(((battle, seat), told)) = &told {
                let insert =
                    "INSERT OR REPLACE INTO told SELECT battle, channel, ?, ? FROM outbox WHERE id = ? AND battle = ?";
                run(transaction, insert, params![seat_key(*seat), told, id, battle.0])?;
            }
            match &rest {
                Some(posts) => {
                    let update = "UPDATE outbox SET news = NULL, posts = ?, sent = sent + 1 WHERE id = ?";
                    run(transaction, update, params![posts, id])
                }
                None => run(transaction, "DELETE FROM outbox WHERE id = ?", [id]),
            }
            .map(drop)
        })
    }

    /// The battles whose deadline has come near since they were last reminded, each with that time.
    pub fn reminders_due(&self, now: Time) -> Result<Vec<(BattleId, Time)>> {
        let query = "SELECT id, reminder FROM battles WHERE reminder IS NOT reminded AND reminder <= ?";
        all(&self.reader(), query, [now], |row| Ok((BattleId(row.get(0)?), row.get(1)?)))
    }

    pub fn remind(&self, battle: BattleId, reminder: Time, notices: Vec<Notice>, now: Time) -> Result<()> {
        self.write(move |transaction| {
            run(transaction, "UPDATE battles SET reminded = ? WHERE id = ?", [reminder, battle.0])?;
            announce(transaction, battle, &notices, now).map(drop)
        })
    }

    /// Drops what was queued before `time` for a service that nothing sends to, since its bot is switched off.
    pub fn drop_unsendable(&self, service: Service, time: Time) -> Result<()> {
        let delete = "DELETE FROM outbox WHERE queued < ? AND channel IN (SELECT id FROM channels WHERE service = ?)";
        run(&self.connection(), delete, params![time, service.id()]).map(drop)
    }
}
