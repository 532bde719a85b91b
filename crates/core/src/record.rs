//! The battle record: an append-only list of entries, stored as hash-chained lines of JSON.

mod entry;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::seed::Bits;
use crate::{Fault, json, msg, ruling};
use entry::Samples;
pub use entry::{Asked, Cause, Entry, Opening, Rolled, Step, Submission};

/// The newest version of the file format. A file is marked with the oldest version that has all its kinds of entry.
pub const FORMAT: u32 = 3;

/// The line of the file that holds the first entry.
pub const FIRST_LINE: usize = 2;

#[derive(Serialize, Deserialize)]
struct Head {
    gunbai_battle: u32,
}

/// A line of the file: an entry's JSON, and the hash that chains it to the one before.
struct Link<'a> {
    hash: Bits,
    entry: &'a str,
}

impl<'a> Link<'a> {
    fn write(&self) -> Arc<str> {
        format!(r#"{{"hash":"{}","entry":{}}}"#, self.hash, self.entry).into()
    }

    /// A line as [`Link::write`] gives it, found without a scan of its JSON.
    fn read_own(line: &'a str) -> Option<Link<'a>> {
        let (hash, entry) = line.strip_prefix(r#"{"hash":""#)?.strip_suffix('}')?.split_once(r#"","entry":"#)?;
        Some(Link { hash: hash.to_owned().try_into().ok()?, entry })
    }

    fn read_any(line: &'a str) -> Option<Link<'a>> {
        #[derive(Deserialize)]
        struct Keys<'a> {
            hash: Bits,
            #[serde(borrow)]
            entry: &'a RawValue,
        }
        serde_json::from_str(line).ok().map(|Keys { hash, entry }| Link { hash, entry: entry.get() })
    }
}

/// The last line, without which a file cut between lines would look whole.
#[derive(Serialize, Deserialize)]
struct Tail {
    end: Bits,
}

/// How an entry is stored.
#[derive(Clone, Debug)]
struct Line {
    hash: Bits,
    /// An older version may have written the entry otherwise, and it must be written back byte for byte.
    /// The text is dropped only where the entry gives it again.
    text: Option<Arc<str>>,
    /// In bytes, with the end of the line.
    size: usize,
}

impl Line {
    fn new(hash: Bits, text: Arc<str>) -> Line {
        Line { hash, size: text.len() + 1, text: Some(text) }
    }

    fn text_of(&self, entry: &Entry) -> Arc<str> {
        self.text.clone().unwrap_or_else(|| written(self.hash, entry))
    }
}

fn written(hash: Bits, entry: &Entry) -> Arc<str> {
    Link { hash, entry: &json::write(entry) }.write()
}

#[derive(Clone, Debug, Default)]
pub struct Record {
    entries: Vec<Entry>,
    /// One for each entry.
    lines: Vec<Line>,
    /// How many entries [`Record::pack`] has been through.
    packed: usize,
    samples: Samples,
}

impl Record {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The entries that no rewind has taken back, each with its number.
    pub fn standing(&self) -> Vec<(usize, &Entry)> {
        ruling::standing(&self.entries)
    }

    /// The stored line of each entry after the first `count`.
    pub fn lines_after(&self, count: usize) -> Vec<Arc<str>> {
        self.lines.iter().zip(&self.entries).skip(count).map(|(line, entry)| line.text_of(entry)).collect()
    }

    pub fn lines(&self) -> Vec<Arc<str>> {
        self.lines_after(0)
    }

    /// Shrinks it in memory, for a server that holds hundreds. Nothing that can be read of it changes.
    pub fn pack(&mut self) {
        for (line, entry) in self.lines.iter_mut().zip(&mut self.entries).skip(self.packed) {
            line.text.take_if(|text| *text == written(line.hash, entry));
            entry.pack(&mut self.samples);
        }
        self.packed = self.entries.len();
        self.entries.shrink_to_fit();
        self.lines.shrink_to_fit();
    }

    /// The bytes that each entry takes in the file.
    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        self.lines.iter().map(|line| line.size)
    }

    pub fn size(&self) -> usize {
        self.sizes().sum()
    }

    /// The end of the chain.
    fn hash(&self) -> Bits {
        self.lines.last().map_or_else(Bits::default, |line| line.hash)
    }

    pub fn opening(&self) -> Option<&Opening> {
        match self.entries.first()? {
            Entry::Opened(opening) => Some(opening),
            _ => None,
        }
    }

    pub fn push(&mut self, entry: Entry) {
        let json = json::write(&entry);
        let hash = self.hash().derive([json.as_bytes()]);
        self.lines.push(Line::new(hash, Link { hash, entry: &json }.write()));
        self.entries.push(entry);
    }

    /// Adds a stored line, if it is the next link of the chain.
    pub fn push_line(&mut self, line: &str) -> Result<(), Fault> {
        let link = self.next_link(line).ok_or_else(|| self.damage(self.next_line()))?;
        self.follow(&link, line)
    }

    fn next_link<'a>(&self, line: &'a str) -> Option<Link<'a>> {
        let follows = |link: &Link<'_>| link.hash == self.hash().derive([link.entry.as_bytes()]);
        Link::read_own(line).filter(follows).or_else(|| Link::read_any(line).filter(follows))
    }

    fn follow(&mut self, link: &Link<'_>, line: &str) -> Result<(), Fault> {
        self.entries.push(serde_json::from_str(link.entry).map_err(|_| Fault::refused(msg!("record-too-new")))?);
        self.lines.push(Line::new(link.hash, line.into()));
        Ok(())
    }

    /// The text of the battle file.
    pub fn write(&self) -> String {
        // With room for the first line and the last.
        let mut file = String::with_capacity(self.size() + 128);
        self.file_lines().for_each(|line| file.extend([&line, "\n"]));
        file
    }

    /// The same a line at a time, without their ends.
    pub fn file_lines(&self) -> impl Iterator<Item = Arc<str>> {
        let gunbai_battle = self.entries.iter().map(Entry::format).max().unwrap_or(1);
        let head = json::write(&Head { gunbai_battle }).into();
        let tail = json::write(&Tail { end: self.hash() }).into();
        let links = self.lines.iter().zip(&self.entries).map(|(line, entry)| line.text_of(entry));
        [head].into_iter().chain(links).chain([tail])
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
            let Some(link) = record.next_link(line) else {
                ended = serde_json::from_str::<Tail>(line).is_ok_and(|tail| tail.end == record.hash());
                break;
            };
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
    pub fn first(&self, count: usize) -> Record {
        let leads_up = |entry: &Entry| matches!(entry, Entry::Declared(_) | Entry::Entered { .. } | Entry::Proxied(_));
        let last = self.entries[..count.min(self.entries.len())].iter().rposition(|entry| !leads_up(entry));
        let kept = last.map_or(0, |last| last + 1);
        Record { entries: self.entries[..kept].into(), lines: self.lines[..kept].into(), ..Record::default() }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Json, Seat};

    #[test]
    fn packing_changes_no_line_even_one_that_this_version_would_write_otherwise() {
        let mut record = Record::default();
        let (seat, salt) = (Seat(0), Bits::default());
        record.push(Entry::Sealed(Submission {
            seat,
            text: "rest".into(),
            reading: None,
            decision: Json::of(&[7; 30]),
            rest: None,
            salt,
        }));
        for (cause, last) in [(Cause::Resolve, 1), (Cause::Act(seat), 2)] {
            let (events, state) = (Json::of(&[0; 0]), Json::of(&([5; 30], last)));
            record.push(Entry::Played(Step {
                cause,
                turn: 1,
                rules: 1,
                rolls: events.clone(),
                events,
                state,
                added: None,
            }));
        }
        let older = r#"{"by_hand": {"rolls": [], "seat": 1}}"#;
        let older = format!(r#"{{"entry": {older}, "hash": "{}"}}"#, record.hash().derive([older.as_bytes()]));
        record.push_line(&older).unwrap();
        let before = record.write();

        record.pack();
        assert_eq!(record.write(), before);
        assert!(record.lines.iter().filter_map(|line| line.text.as_deref()).eq([&*older]));
    }
}
