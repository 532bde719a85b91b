//! How soon a notice leaves, and whether a full outbox slows the game. Telegram is a stand-in on loopback.

use std::time::{Duration, Instant};
use std::{fs, thread};

use gunbai_core::record::{Cause, Entry, Record};
use gunbai_standins::{Chats, Kind};
use serde_json::json;

use crate::http::Client;
use crate::rig::Rig;
use crate::site::{PracticeBattle, Server};
use crate::{Figure, Outcome};

/// In each sample.
const BATTLES: u32 = 12;
const BACKLOG: i64 = 10_000;
/// The most that one person may have.
const CHATS: i64 = 12;
const PERSON: &str = "00000000000000000000000000000001";
/// After this a chat may be sent a burst again.
const REST: Duration = Duration::from_secs(4);

struct Bench<'a> {
    rig: &'a Rig,
    chats: Chats,
    server: Server,
}

impl PracticeBattle {
    fn decide(&mut self, number: usize) -> Outcome<Duration> {
        let (seat, text) = &self.decisions[number];
        let token = &self.tokens[*seat];
        let moment = self.client.get(token, "/battle")?["you"]["moment"].take();
        let began = Instant::now();
        self.client.post(token, "/battle/decision", &json!({ "moment": moment, "text": text }))?;
        Ok(began.elapsed())
    }

    /// The number of the decision that brings on the first turn after the deployment.
    fn last_of_first_turn(&self, rig: &Rig) -> Outcome<usize> {
        let record = Record::read(&fs::read_to_string(rig.path(&self.file))?).map_err(|fault| format!("{fault:?}"))?;
        let is_turn =
            |entry: &Entry| matches!(entry, Entry::Played(step) if step.turn == 1 && step.cause == Cause::Resolve);
        let before = record.entries().iter().take_while(|entry| !is_turn(entry));
        Ok(before.filter(|entry| matches!(entry, Entry::Sealed(_) | Entry::Declared(_))).count() - 1)
    }
}

fn until<T>(mut look: impl FnMut() -> Outcome<Option<T>>) -> Outcome<T> {
    let began = Instant::now();
    while began.elapsed() < Duration::from_secs(120) {
        match look()? {
            Some(found) => return Ok(found),
            None => thread::sleep(Duration::from_millis(10)),
        }
    }
    Err("the server sends nothing".into())
}

/// The median and the given percentile, in milliseconds.
fn spread(mut times: Vec<Duration>, percentile: usize) -> (f64, f64) {
    times.sort();
    let at = |percentile: usize| times[(times.len() - 1) * percentile / 100].as_secs_f64() * 1e3;
    (at(50), at(percentile))
}

impl Bench<'_> {
    fn waiting(&self) -> Outcome<i64> {
        let database = rusqlite::Connection::open(self.rig.path("notices/gunbai.sqlite"))?;
        Ok(database.query_row("SELECT count(*) FROM outbox", [], |row| row.get(0))?)
    }

    fn drain(&self) -> Outcome<()> {
        until(|| Ok((self.chats.is_read() && self.waiting()? == 0).then_some(())))
    }

    /// From sending the last decision of a turn until the stand-in has that turn's picture.
    fn delays(&self) -> Outcome<Vec<Duration>> {
        let mut tables = Vec::new();
        for seed in 0..BATTLES {
            let mut table = PracticeBattle::lay(self.rig, &self.server, seed)?;
            let last = table.last_of_first_turn(self.rig)?;
            (0..last).try_for_each(|number| table.decide(number).map(drop))?;
            let chats = [0, 1].map(|seat| i64::from(100 + 2 * seed + seat));
            for (chat, token) in chats.iter().zip(&table.tokens) {
                let joining = table.client.post(token, "/battle/notify", &json!({ "channel": "telegram" }))?;
                self.chats.open(*chat, joining["url"].as_str().ok_or("no link")?);
            }
            tables.push((table, last, chats));
        }
        self.drain()?;
        thread::sleep(REST);
        let mut delays = Vec::new();
        for (mut table, last, chats) in tables {
            chats.iter().for_each(|&chat| drop(self.chats.take(chat)));
            table.client = Client::connect(&self.server.address)?;
            let began = Instant::now();
            table.decide(last)?;
            for chat in chats {
                let picture = || Ok(self.chats.take(chat).into_iter().find(|message| message.picture.is_some()));
                delays.push(until(picture)?.at - began);
            }
            self.drain()?;
        }
        Ok(delays)
    }

    /// Plays whole battles, and gives how long each decision took. If they are `followed`, each notice has many readers.
    fn play(&self, battles: u32, followed: bool) -> Outcome<Vec<Duration>> {
        let mut times = Vec::new();
        for seed in 0..battles {
            let mut table = PracticeBattle::lay(self.rig, &self.server, seed)?;
            if followed {
                let update = json!({ "person": PERSON, "held": table.tokens, "forgotten": [] });
                table.client.post_internal("/person/update", &update)?;
            }
            for number in 0..table.decisions.len() {
                times.push(table.decide(number)?);
            }
        }
        Ok(times)
    }

    fn fill_outbox(&self) -> Outcome<()> {
        let mut client = Client::connect(&self.server.address)?;
        client.post_internal("/person/make", &json!({ "person": PERSON }))?;
        for chat in 1..=CHATS {
            let joining =
                client.post_internal("/person/notify", &json!({ "person": PERSON, "channel": "telegram" }))?;
            self.chats.open(chat, joining["url"].as_str().ok_or("no link")?);
            self.drain()?;
        }
        self.chats.set_down(true);
        while self.waiting()? < BACKLOG {
            self.play(BATTLES, true)?;
        }
        Ok(())
    }
}

pub fn notices(rig: &Rig) -> Outcome<Vec<Figure>> {
    let chats = Chats::start(Kind::Telegram);
    let server = Server::start_with(rig, "notices", &chats.variables())?;
    let bench = Bench { rig, chats, server };
    let (median, slowest) = spread(bench.delays()?, 100);
    let found = format!("{median:.0} ms, the slowest of {} in {slowest:.0} ms", 2 * BATTLES);
    let delay = Figure::new("A turn's notice, with its picture, reaches Telegram", found, "1 s", slowest < 1000.0);

    let empty = spread(bench.play(BATTLES, false)?, 99);
    bench.fill_outbox()?;
    let waiting = bench.waiting()?;
    let full = spread(bench.play(BATTLES, false)?, 99);
    bench.chats.set_down(false);
    until(|| Ok(bench.chats.take(1).pop()))?;
    let draining = spread(bench.play(BATTLES, false)?, 99);
    let [none, down, sent] = [empty, full, draining].map(|(median, p99)| format!("{median:.1} ms (p99 {p99:.0})"));
    let found = format!("{down} with {waiting} waiting, {sent} while they are sent, {none} with none");
    let holds = full.0.max(draining.0) < 1.5 * empty.0 && bench.chats.violations().is_empty();
    Ok(vec![delay, Figure::new("A decision beside a full outbox", found, "Under 1.5 times as long", holds)])
}
