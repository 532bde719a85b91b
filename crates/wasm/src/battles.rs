//! Battles as rows of the browser's storage. `docs/formats.md` has the format, which later versions must read.

use std::collections::BTreeMap;
use std::sync::Arc;

use gunbai_app::{AnyBattle, Change, HostedBattle, Link, Refusal, Seating, Storage, Unsent, is_token};
use gunbai_core::record::Record;
use gunbai_core::seed::Bits;
use gunbai_core::{Bot, Keyword, Seat};
use serde::{Deserialize, Serialize};

use crate::store::{PendingWork, Store};

const BATTLES: &str = "battle/";

fn battle_key(id: &str) -> String {
    format!("{BATTLES}{id}")
}

fn link_key(token: &str) -> String {
    format!("link/{token}")
}

fn part_key(id: &str, part: usize) -> String {
    format!("lines/{id}/{part}")
}

/// All of a battle but its record.
#[derive(Clone, Serialize, Deserialize)]
pub struct Head {
    host: Seat,
    bots: Vec<(Seat, String)>,
    links: Vec<Link>,
    /// By [`text_key`].
    texts: BTreeMap<String, Text>,
    /// The record is in so many rows, one for each change.
    parts: usize,
    /// The hash of the record's last line, which stands for the whole of it.
    pub tip: Bits,
}

#[derive(Clone, Serialize, Deserialize)]
struct Text {
    stage: String,
    text: String,
}

fn text_key(kind: Unsent, seat: Seat) -> String {
    match kind {
        Unsent::Draft => format!("draft {}", seat.0),
        Unsent::Letter => format!("letter {}", seat.0),
    }
}

impl Head {
    fn new(seating: &Seating, mut links: Vec<Link>) -> Head {
        links.sort_by_key(|link| (link.seat.is_none(), link.seat));
        let bots = seating.bots.iter().map(|(&seat, bot)| (seat, bot.id().to_owned())).collect();
        Head { host: seating.host, bots, links, texts: BTreeMap::new(), parts: 0, tip: Bits::default() }
    }

    fn seating(&self) -> Seating {
        // A bot that only a newer version has is stood in for, so that the battle goes on.
        let bot = |(seat, id): &(Seat, String)| (*seat, Bot::from_id(id).unwrap_or(Bot::Script));
        Seating { host: self.host, bots: self.bots.iter().map(bot).collect() }
    }

    pub fn tokens(&self) -> impl Iterator<Item = &str> {
        self.links.iter().map(|link| link.token.as_str())
    }

    /// The onlookers' if a bot hosts the battle, as in a tournament.
    pub fn host_token(&self) -> Option<String> {
        let own = self.links.iter().find(|link| link.seat == Some(self.host));
        own.or(self.links.last()).map(|link| link.token.clone())
    }

    /// Whether a head that comes from a file names only this battle's seats, and has real links.
    pub fn suits(&self, battle: &dyn AnyBattle) -> bool {
        let linked = self.links.iter().filter_map(|link| link.seat);
        let mut seats = linked.chain(self.bots.iter().map(|&(seat, _)| seat));
        seats.all(|seat| seat == Seat::REFEREE || usize::from(seat.0) < battle.seats().len())
            && self.host_token().is_some()
            && self.tokens().all(is_token)
    }

    pub fn relink(&mut self, rename: impl FnMut(&mut String)) {
        self.links.iter_mut().map(|link| &mut link.token).for_each(rename);
    }

    /// For a storage that has none of its record yet.
    pub fn unrecorded(self) -> Head {
        Head { parts: 0, ..self }
    }

    pub fn hosting(self, battle: Arc<dyn AnyBattle>) -> HostedBattle {
        HostedBattle { battle, seating: Arc::new(self.seating()), storage: Arc::new(self) }
    }
}

impl Storage for Head {
    fn links(&self) -> Result<Vec<Link>, Refusal> {
        Ok(self.links.clone())
    }

    fn unsent(&self, kind: Unsent, seat: Seat, stage: &str) -> Result<Option<String>, Refusal> {
        Ok(self.texts.get(&text_key(kind, seat)).filter(|kept| kept.stage == stage).map(|kept| kept.text.clone()))
    }
}

/// 128 random bits in hexadecimal. Each `purpose` gives others.
pub fn name(entropy: Bits, purpose: &str) -> String {
    entropy.derive([&b"name"[..], purpose.as_bytes()]).to_string().chars().take(32).collect()
}

pub struct OpenBattle {
    pub id: String,
    pub head: Head,
    pub hosted: HostedBattle,
}

impl OpenBattle {
    /// Its id and its tip, by which the page knows whether a file that was saved is still the whole battle.
    pub fn mark(&self) -> (String, Bits) {
        (self.id.clone(), self.head.tip)
    }
}

impl Store {
    pub fn follow(&mut self, token: &str) -> Result<(Link, OpenBattle), Refusal> {
        let id = self.rows.text(&link_key(token))?.ok_or_else(Refusal::no_link)?.to_owned();
        let open = self.open(&id)?;
        let link = open.head.links.iter().find(|link| link.token == token).ok_or_else(Refusal::no_link)?;
        Ok((link.clone(), open))
    }

    pub fn open(&mut self, id: &str) -> Result<OpenBattle, Refusal> {
        self.load(id)?.ok_or_else(Refusal::no_link)
    }

    /// Asks at once for all the rows of these battles, which would else take two more tries for each.
    pub fn require_battles(&mut self, ids: &[String]) -> Result<(), Refusal> {
        self.require_heads(ids)?;
        let mut parts = Vec::new();
        for id in ids {
            let head = self.head(id)?;
            let count = head.filter(|head| self.cache.find(head.tip).is_none()).map_or(0, |head| head.parts);
            parts.extend((0..count).map(|part| part_key(id, part)));
        }
        self.rows.require(parts)
    }

    /// Every look at a battle tells the page what is due in it, so a page that was closed loses nothing.
    pub fn load(&mut self, id: &str) -> Result<Option<OpenBattle>, Refusal> {
        let Some(head) = self.head(id)? else { return Ok(None) };
        let battle = match self.cache.find(head.tip) {
            Some(battle) => battle,
            None => {
                let mut record = self.record(id, &head)?;
                record.pack();
                let battle: Arc<dyn AnyBattle> = self.app.games.open(record)?.into();
                self.cache.keep(id, head.tip, battle.clone());
                battle
            }
        };
        self.note_chores(id, &head.seating(), &*battle);
        Ok(Some(OpenBattle { id: id.to_owned(), hosted: head.clone().hosting(battle), head }))
    }

    fn record(&mut self, id: &str, head: &Head) -> Result<Record, Refusal> {
        self.rows.require((0..head.parts).map(|part| part_key(id, part)))?;
        let mut record = Record::default();
        for part in 0..head.parts {
            let lines = self.rows.text(&part_key(id, part))?.ok_or_else(|| Refusal::broken("a row is lost"))?;
            lines.lines().try_for_each(|line| record.push_line(line))?;
        }
        Ok(record)
    }

    pub fn store(&mut self, change: Change, open: Option<&OpenBattle>) -> Result<(), Refusal> {
        match (change, open) {
            (Change::Started { seating, links, update }, _) => drop(self.start(&seating, links, update.battle)),
            (Change::League(change), _) => self.store_league(change)?,
            (Change::Played(update), Some(open)) => {
                self.append(&open.id, open.head.clone(), update.stored, update.battle)
            }
            (Change::Deleted, Some(open)) => self.delete(&open.id)?,
            (Change::Saved { kind, seat, stage, text }, Some(open)) => {
                let mut head = open.head.clone();
                head.texts.insert(text_key(kind, seat), Text { stage, text });
                self.rows.write(battle_key(&open.id), &head);
            }
            (Change::LinkReplaced { old_token, link }, Some(open)) => {
                let is_free = self.rows.text(&link_key(&link.token))?.is_none();
                let mut head = open.head.clone();
                let old = head.links.iter_mut().find(|old| is_free && old.token == old_token);
                self.rows.delete(link_key(&old_token));
                self.rows.write_text(link_key(&link.token), open.id.clone());
                *old.ok_or_else(Refusal::not_your_link)? = link;
                self.rows.write(battle_key(&open.id), &head);
            }
            _ => return Err(Refusal::broken("a change that a page cannot store")),
        }
        Ok(())
    }

    /// Gives its id.
    pub fn start(&mut self, seating: &Seating, links: Vec<Link>, battle: Arc<dyn AnyBattle>) -> String {
        let head = Head::new(seating, links);
        // Keys are listed in their order, which is then that of starting.
        let random = name(self.environment.entropy, &head.tokens().collect::<String>());
        let id = format!("{:012}-{random}", self.environment.now);
        self.create(&id, head, battle);
        id
    }

    pub fn head(&mut self, id: &str) -> Result<Option<Head>, Refusal> {
        self.rows.read(&battle_key(id))
    }

    pub fn require_heads<'a>(&mut self, ids: impl IntoIterator<Item = &'a String>) -> Result<(), Refusal> {
        self.rows.require(ids.into_iter().map(|id| battle_key(id)))
    }

    /// The oldest first.
    pub fn all_battles(&mut self) -> Result<Vec<OpenBattle>, Refusal> {
        let ids = self.rows.list(BATTLES)?;
        self.require_battles(&ids)?;
        ids.iter().filter_map(|id| self.load(id).transpose()).collect()
    }

    pub fn delete(&mut self, id: &str) -> Result<(), Refusal> {
        let Some(head) = self.head(id)? else { return Ok(()) };
        let keys = head.tokens().map(link_key).chain((0..head.parts).map(|part| part_key(id, part)));
        keys.chain([battle_key(id)]).for_each(|key| self.rows.delete(key));
        self.chores.remove(id);
        Ok(())
    }

    pub fn create(&mut self, id: &str, head: Head, battle: Arc<dyn AnyBattle>) {
        head.tokens().for_each(|token| self.rows.write_text(link_key(token), id.to_owned()));
        self.append(id, head, 0, battle);
    }

    /// Writes the lines that come after the first `stored`.
    pub fn append(&mut self, id: &str, mut head: Head, stored: usize, battle: Arc<dyn AnyBattle>) {
        let lines = battle.record().lines_after(stored);
        let Some(last) = lines.last() else { return };
        self.rows.write_text(part_key(id, head.parts), lines.join("\n"));
        head.parts += 1;
        head.tip = Bits::hash(last.as_bytes());
        self.rows.write(battle_key(id), &head);
        self.note_chores(id, &head.seating(), &*battle);
        self.cache.keep(id, head.tip, battle);
    }

    fn note_chores(&mut self, id: &str, seating: &Seating, battle: &dyn AnyBattle) {
        let awaits_bot = seating.awaited_bot(battle, true).is_some();
        self.chores
            .insert(id.to_owned(), PendingWork { awaits_bot, alarm: battle.timekeeper().alarm(seating.bot_seats()) });
    }
}
