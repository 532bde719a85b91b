//! The battle record: an append-only list of entries, stored as hash-chained lines of JSON.
//!
//! A rule set's own data stays raw JSON here, so that its bytes, and the hashes over them, never change.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::deadline::Timing;
use crate::json::to_raw;
use crate::ruling::{self, Override, Proxy, Rewind};
use crate::seed::Bits;
use crate::{Adviser, Fault, Json, Keep, Roll, Seat, Thrown, msg};

/// The newest version of the file format. A file is marked with the oldest version that has all its kinds of entry.
pub const FORMAT: u32 = 2;

/// The line of the file that holds the first entry.
pub const FIRST_LINE: usize = 2;

/// The first entry.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opening {
    pub ruleset: String,
    pub seed: Bits,
    /// The hash of the seed, which is published at once.
    pub promise: Bits,
    /// The seed and salts come from a small number, so the dice are no secret.
    pub practice: bool,
    pub setup: Json,
}

/// A seat's decision.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Submission {
    pub seat: Seat,
    /// As it was typed.
    pub text: String,
    pub decision: Json,
    pub salt: Bits,
}

/// What set a step going.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Start,
    /// A seat's immediate decision.
    Act(Seat),
    /// The sealed decisions.
    Resolve,
}

/// A [`Roll`] as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asked {
    pub by: Seat,
    pub why: String,
    pub subject: Option<u16>,
    pub count: u8,
    pub sides: u8,
    pub keep: Keep,
}

impl From<Roll> for Asked {
    fn from(roll: Roll) -> Asked {
        let Roll { by, why, subject, count, sides, keep } = roll;
        Asked { by, why: why.to_owned(), subject, count, sides, keep }
    }
}

impl Asked {
    /// The same dice, without their reason.
    pub fn dice(&self) -> Roll {
        Roll { by: self.by, why: "", subject: self.subject, count: self.count, sides: self.sides, keep: self.keep }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rolled {
    pub asked: Asked,
    pub thrown: Thrown,
}

/// One run of the rules, with all that came of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    pub cause: Cause,
    pub turn: u32,
    /// The version of the rules that played it.
    pub rules: u32,
    pub rolls: Vec<Rolled>,
    pub events: Json,
    pub state: Json,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Opened(Opening),
    /// A secret decision, which replaces the seat's earlier one.
    Sealed(Submission),
    /// An immediate decision, whose step follows.
    Declared(Submission),
    /// From now on the seat throws these kinds of roll at the table.
    ByHand {
        seat: Seat,
        rolls: Vec<String>,
    },
    /// A deadline was set or missed.
    Timed(Timing),
    /// From now on every seat may ask this adviser, or a weaker one.
    Adviser(Adviser),
    /// A step stopped for dice from the table, having made the rolls `so_far`.
    Stopped {
        cause: Cause,
        so_far: Vec<Rolled>,
        asked: Asked,
    },
    /// The dice that a stopped step asked for.
    Entered {
        cause: Cause,
        by: Seat,
        faces: Vec<u8>,
    },
    Played(Step),
    Overridden(Override),
    Rewound(Rewind),
    Proxied(Proxy),
}

impl Entry {
    /// The version of the format that brought this kind of entry.
    fn format(&self) -> u32 {
        match self {
            Entry::Opened(_) | Entry::Sealed(_) | Entry::Declared(_) | Entry::Played(_) => 1,
            Entry::ByHand { .. } | Entry::Stopped { .. } | Entry::Entered { .. } => 1,
            _ => FORMAT,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Head {
    gunbai_battle: u32,
}

#[derive(Serialize, Deserialize)]
struct Link<'a> {
    hash: Bits,
    #[serde(borrow)]
    entry: &'a RawValue,
}

/// The last line, without which a file cut between lines would look whole.
#[derive(Serialize, Deserialize)]
struct Tail {
    end: Bits,
}

#[derive(Clone, Debug, Default)]
pub struct Record {
    entries: Vec<Entry>,
    /// The stored line of each entry, kept so that old entries are written back byte for byte.
    lines: Vec<Json>,
    hash: Bits,
}

impl Record {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The entries that no rewind has taken back, each with its number.
    pub fn standing(&self) -> Vec<(usize, &Entry)> {
        ruling::standing(&self.entries)
    }

    pub fn lines(&self) -> &[Json] {
        &self.lines
    }

    pub fn opening(&self) -> Option<&Opening> {
        match self.entries.first()? {
            Entry::Opened(opening) => Some(opening),
            _ => None,
        }
    }

    pub fn push(&mut self, entry: Entry) {
        let json = to_raw(&entry);
        self.hash = self.hash.derive([json.get().as_bytes()]);
        self.lines.push(Json::of(&Link { hash: self.hash, entry: &json }));
        self.entries.push(entry);
    }

    /// Adds a stored line, if it is the next link of the chain.
    pub fn push_line(&mut self, line: &str) -> Result<(), Fault> {
        let link = self.next_link(line).ok_or_else(|| self.damage(self.next_line()))?;
        self.follow(&link, line)
    }

    fn next_link<'a>(&self, line: &'a str) -> Option<Link<'a>> {
        let link = serde_json::from_str::<Link<'_>>(line).ok();
        link.filter(|link| link.hash == self.hash.derive([link.entry.get().as_bytes()]))
    }

    fn follow(&mut self, link: &Link<'_>, line: &str) -> Result<(), Fault> {
        self.entries.push(serde_json::from_str(link.entry.get()).map_err(|_| Fault::refused(msg!("record-too-new")))?);
        self.lines.push(Json::keep(line));
        self.hash = link.hash;
        Ok(())
    }

    /// The text of the battle file.
    pub fn write(&self) -> String {
        let gunbai_battle = self.entries.iter().map(Entry::format).max().unwrap_or(1);
        let (head, tail) = (to_raw(&Head { gunbai_battle }), to_raw(&Tail { end: self.hash }));
        let lines: String = self.lines.iter().map(|line| line.text() + "\n").collect();
        format!("{head}\n{lines}{tail}\n")
    }

    pub fn read(text: &str) -> Result<Record, Fault> {
        let (record, damage) = Record::salvage(text)?;
        damage.map_or(Ok(record), Err)
    }

    /// As much of a battle file as is sound, and the fault if that is not all of it.
    pub fn salvage(text: &str) -> Result<(Record, Option<Fault>), Fault> {
        let mut lines = text.trim_start_matches('\u{feff}').trim_end().lines();
        let head = lines.next().and_then(|line| serde_json::from_str::<Head>(line).ok());
        if head.as_ref().is_some_and(|head| head.gunbai_battle > FORMAT) {
            return Err(Fault::refused(msg!("record-too-new")));
        }
        let (mut record, mut ended) = (Record::default(), false);
        for line in lines.by_ref() {
            ended = serde_json::from_str::<Tail>(line).is_ok_and(|tail| tail.end == record.hash);
            let Some(link) = record.next_link(line) else { break };
            record.follow(&link, line)?;
        }
        let damage = match head {
            None if record.entries.is_empty() => return Err(Fault::refused(msg!("record-not-a-battle"))),
            None => Some(record.damage(1)),
            Some(_) if ended && lines.next().is_none() => None,
            Some(_) => Some(record.damage(record.next_line() + usize::from(ended))),
        };
        Ok((record, damage))
    }

    /// The record as it was with at most `count` entries. One that only leads up to the next is left out with it.
    pub fn first(&self, count: usize) -> Result<Record, Fault> {
        let leads_up = |entry: &Entry| matches!(entry, Entry::Declared(_) | Entry::Entered { .. } | Entry::Proxied(_));
        let last = self.entries[..count.min(self.entries.len())].iter().rposition(|entry| !leads_up(entry));
        let mut record = Record::default();
        self.lines[..last.map_or(0, |last| last + 1)].iter().try_for_each(|line| record.push_line(&line.text()))?;
        Ok(record)
    }

    /// The turn of the last step that stands.
    pub fn last_played(&self) -> Option<u32> {
        self.standing().into_iter().rev().find_map(|(_, entry)| match entry {
            Entry::Played(step) => Some(step.turn),
            _ => None,
        })
    }

    fn next_line(&self) -> usize {
        self.lines.len() + FIRST_LINE
    }

    /// The fault for a file that is sound only as far as this record goes.
    fn damage(&self, line: usize) -> Fault {
        let fault = Fault::refused(msg!("record-damaged", line = line));
        fault.hint(self.last_played().map(|turn| msg!("record-sound-until", turn = turn)))
    }
}
