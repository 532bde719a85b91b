//! Personal links, and what they hold.

use gunbai_app::people::{Grant, Locale, PaperCard, PeopleChange, Person, PersonId, Service};
use gunbai_app::{Kind, News, Notice, Refusal};
use gunbai_channels::Push;
use gunbai_core::deadline::Time;
use gunbai_core::{Fault, Keyword, Viewer, json, msg};
use rusqlite::{Connection, Result, params};

use super::channels::{self, NewChannel, locale};
use super::{Database, MOST_HOLDERS, all, first, leagues, outbox, refusal, run};
use crate::limits::MIB;

const MOST_PEOPLE: i64 = 100_000;
/// Of one person or link. Past this the oldest stops working.
const MOST_CODES: i64 = 8;
/// Of one person, the deleted ones too.
const MOST_PAPERS: i64 = 2_000;
const PAPER_BYTES_OF_PERSON: i64 = 8 * MIB as i64;
const PAPER_BYTES: i64 = 512 * MIB as i64;
/// In seconds.
const RETRY_WHEN_FULL: u32 = 3600;

/// Whether a change was allowed. One that is not has written nothing.
type Verdict = std::result::Result<(), Refusal>;

impl Database {
    pub fn person(&self, token: &str) -> Result<Option<Person>> {
        let reader = self.reader();
        let query = "SELECT id, lang, utc_offset FROM people WHERE token = ?";
        let found = first(&reader, query, [token], |row| Ok((row.get::<_, i64>(0)?, locale(row, 1)?)))?;
        let Some((id, locale)) = found else { return Ok(None) };
        let links = "SELECT token FROM holdings WHERE person = ? AND is_forgotten = ? ORDER BY rowid DESC";
        let papers = "SELECT name, revision FROM papers WHERE person = ?";
        let channels = "SELECT id, service, title, trouble, address FROM subscriptions JOIN channels ON id = channel
            WHERE person = ? ORDER BY id";
        Ok(Some(Person {
            id: PersonId(id),
            locale,
            battles: all(&reader, links, [id, 0], |row| row.get(0))?,
            forgotten: all(&reader, links, [id, 1], |row| row.get(0))?,
            leagues: all(&reader, "SELECT token FROM league_holdings WHERE person = ?", [id], |row| row.get(0))?,
            papers: all(&reader, papers, [id], |row| Ok(PaperCard { name: row.get(0)?, revision: row.get(1)? }))?,
            channels: all(&reader, channels, [id], channels::channel)?,
        }))
    }

    pub fn paper(&self, person: PersonId, name: &str) -> Result<Option<(u32, Option<String>)>> {
        let query = "SELECT revision, text FROM papers WHERE person = ? AND name = ?";
        first(&self.reader(), query, params![person.0, name], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    pub fn change_people(&self, change: PeopleChange, now: Time) -> Verdict {
        self.write(move |transaction| apply(transaction, &change, now)).map_err(refusal)?
    }
}

fn apply(connection: &Connection, change: &PeopleChange, now: Time) -> Result<Verdict> {
    match change {
        PeopleChange::Made { token, .. } if is_taken(connection, token)? => {}
        PeopleChange::Made { token, locale } => {
            if count(connection, "SELECT count(*) FROM people", [])? >= MOST_PEOPLE {
                return Ok(Err(Refusal::new(Kind::Busy(RETRY_WHEN_FULL), msg!("server-too-many-people"))));
            }
            make(connection, token, *locale)?;
        }
        PeopleChange::Updated { person, locale, held, forgotten } => {
            set_locale(connection, *person, *locale)?;
            for token in held {
                hold(connection, *person, token)?;
                leagues::hold(connection, *person, token)?;
            }
            for token in forgotten {
                let row = params![person.0, token];
                run(connection, "UPDATE holdings SET is_forgotten = 1 WHERE person = ? AND token = ?", row)?;
                run(connection, "DELETE FROM league_holdings WHERE person = ? AND token = ?", row)?;
            }
        }
        PeopleChange::PaperSaved { person, name, base, text } => {
            return save_paper(connection, *person, name, *base, text.as_deref());
        }
        PeopleChange::LinkReplaced { person, token } => {
            if is_taken(connection, token)? {
                return Ok(Err(Refusal::not_your_link()));
            }
            run(connection, "INSERT INTO replaced_people SELECT token FROM people WHERE id = ?", [person.0])?;
            run(connection, "UPDATE people SET token = ? WHERE id = ?", params![token, person.0])?;
            run(connection, "DELETE FROM subscriptions WHERE person = ?", [person.0])?;
            run(connection, "DELETE FROM codes WHERE person = ?", [person.0])?;
        }
        PeopleChange::CodeIssued { code, grant, locale, expires } => {
            let (person, link, is_public) = match grant {
                Grant::Person(person) => (Some(person.0), None, false),
                Grant::Seat(link) => (None, Some(link), false),
                Grant::Broadcast(link) => (None, Some(link), true),
            };
            let row = params![code, person, link, is_public, locale.lang.id(), locale.utc_offset, expires];
            run(connection, "INSERT INTO codes VALUES (?, ?, ?, ?, ?, ?, ?)", row)?;
            let trim = "DELETE FROM codes WHERE expires <= ? OR rowid IN
                (SELECT rowid FROM codes WHERE person IS ? AND link IS ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)";
            run(connection, trim, params![now, person, link, MOST_CODES])?;
        }
        PeopleChange::Subscribed { person, locale, subscription, greeting } => {
            let state = json::write(subscription);
            let address = &subscription.endpoint;
            let channel = NewChannel { service: Service::Push, address, title: "", locale: *locale, state: &state };
            let channel = channel.store(connection)?;
            channels::subscribe(connection, *person, channel, false)?;
            // A browser is one person's at a time.
            run(connection, "DELETE FROM subscriptions WHERE channel = ? AND person != ?", [channel.0, person.0])?;
            outbox::queue_posts(connection, channel, &[Push::post(greeting.clone())], now)?;
        }
        PeopleChange::Left { person, channel } => {
            run(connection, "DELETE FROM subscriptions WHERE person = ? AND channel = ?", [person.0, *channel])?;
        }
        PeopleChange::WebhookAdded { link, locale, url } => {
            let Some(battle) = channels::battle_of(connection, link)? else { return Ok(Err(Refusal::no_link())) };
            let channel =
                NewChannel { service: Service::Discord, address: url, title: "", locale: *locale, state: "{}" };
            let channel = channel.store(connection)?;
            channels::broadcast(connection, battle, channel)?;
            let recap = Notice { reader: Viewer::Public, news: News::Recap };
            outbox::queue_notice(connection, channel, battle, recap, now)?;
        }
        PeopleChange::BroadcastEnded { link, channel } => {
            let delete =
                "DELETE FROM broadcasts WHERE channel = ? AND battle = (SELECT battle FROM links WHERE token = ?)";
            run(connection, delete, params![channel, link])?;
        }
    }
    Ok(Ok(()))
}

fn count(connection: &Connection, query: &str, params: impl rusqlite::Params) -> Result<i64> {
    Ok(first(connection, query, params, |row| row.get::<_, Option<i64>>(0))?.flatten().unwrap_or(0))
}

fn is_taken(connection: &Connection, token: &str) -> Result<bool> {
    let query = "SELECT 1 FROM people WHERE token = ?1 UNION ALL SELECT 1 FROM replaced_people WHERE token = ?1";
    connection.prepare_cached(query)?.exists([token])
}

pub(super) fn make(connection: &Connection, token: &str, locale: Locale) -> Result<PersonId> {
    let insert = "INSERT INTO people (token, lang, utc_offset) VALUES (?, ?, ?)";
    run(connection, insert, params![token, locale.lang.id(), locale.utc_offset])?;
    Ok(PersonId(connection.last_insert_rowid()))
}

pub(super) fn hold(connection: &Connection, person: PersonId, token: &str) -> Result<()> {
    let insert = "INSERT OR REPLACE INTO holdings SELECT ?, token, 0 FROM links WHERE token = ?";
    run(connection, insert, params![person.0, token])?;
    let trim = "DELETE FROM holdings WHERE rowid IN (SELECT holdings.rowid FROM holdings JOIN links USING (token)
        WHERE token = ? AND seat IS NOT NULL ORDER BY holdings.rowid DESC LIMIT -1 OFFSET ?)";
    run(connection, trim, params![token, MOST_HOLDERS]).map(drop)
}

/// Their channels follow only a change, so that a language which was chosen in a chat stays.
fn set_locale(connection: &Connection, person: PersonId, Locale { lang, utc_offset }: Locale) -> Result<()> {
    let row = params![lang.id(), utc_offset, person.0];
    let update = "UPDATE people SET lang = ?1, utc_offset = ?2 WHERE id = ?3 AND (lang, utc_offset) != (?1, ?2)";
    if run(connection, update, row)? > 0 {
        let update = "UPDATE channels SET lang = ?1, utc_offset = ?2
            WHERE id IN (SELECT channel FROM subscriptions WHERE person = ?3)";
        run(connection, update, row)?;
    }
    Ok(())
}

fn save_paper(connection: &Connection, person: PersonId, name: &str, base: u32, text: Option<&str>) -> Result<Verdict> {
    let paper = params![person.0, name];
    if count(connection, "SELECT revision FROM papers WHERE person = ? AND name = ?", paper)? != i64::from(base) {
        return Ok(Err(Refusal::new(Kind::Stale, msg!("server-paper-changed"))));
    }
    let size = text.map_or(0, str::len) as i64;
    let others = count(connection, "SELECT count(*) FROM papers WHERE person = ? AND name != ?", paper)?;
    let own = count(connection, "SELECT sum(octet_length(text)) FROM papers WHERE person = ? AND name != ?", paper)?;
    let everyones = count(connection, "SELECT sum(octet_length(text)) FROM papers", [])?;
    if others >= MOST_PAPERS || (size > 0 && (own + size > PAPER_BYTES_OF_PERSON || everyones + size > PAPER_BYTES)) {
        return Ok(Err(Fault::refused(msg!("server-no-room-for-papers")).into()));
    }
    run(connection, "INSERT OR REPLACE INTO papers VALUES (?, ?, ? + 1, ?)", params![person.0, name, base, text])?;
    Ok(Ok(()))
}
