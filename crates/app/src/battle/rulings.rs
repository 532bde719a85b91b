//! The referee's overrides, rewinds and acts for a seat, in words.

use gunbai_core::record::Entry;
use gunbai_core::subject::{Field, Range, Subject, Value};
use gunbai_core::{Audience, Fault, Faults, Seat, Seats, Viewer};
use gunbai_referee::{Difference, Note, Ruling};
use gunbai_report::{Block, Document, Words, figures, say};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{AnyBattle, Front, NarratedBattle};

/// Ids of fields, with their new values.
type Changes = [(String, String)];

/// How much of a decision is quoted to name a point.
const GLIMPSE: usize = 48;

/// A place that the referee may go back to.
#[derive(Serialize, JsonSchema)]
pub struct RewindPoint {
    pub number: usize,
    pub turn: u32,
    turn_title: String,
    /// The first thing that would be taken back.
    pub before: String,
}

/// What a referee does to a battle beyond the rules. What these give back is for the referee's eyes, unless they take
/// a viewer or a seat.
pub trait Rulings {
    fn subjects(&self) -> Vec<Subject>;
    fn subject(&self, name: &str) -> Result<Subject, Fault>;
    fn points(&self, words: &Words) -> Result<Vec<RewindPoint>, Fault>;
    /// The rulings since sealed decisions were last played.
    fn fresh_rulings(&self, words: &Words, viewer: Viewer) -> Document;
    /// The rulings that a rewind has taken back, as a report tells them.
    fn undone_rulings(&self, words: &Words, viewer: Viewer) -> Result<Document, Fault>;
    /// The sealed decision that `seat` has lost since a ruling, and may want to send again.
    fn returned_text(&self, seat: Seat) -> Option<&str>;

    fn overrule(&mut self, words: &Words, subject: &str, typed: &Changes, reason: &str) -> Result<Document, Faults>;
    fn rewind(&mut self, words: &Words, to: usize, reason: &str) -> Result<Document, Fault>;
    /// Notes that the next decision or dice of `seat` are the referee's. If they fail, drop the battle unsaved.
    fn act_for(&mut self, seat: Seat, reason: &str) -> Result<(), Fault>;
}

impl<F: Front> Rulings for NarratedBattle<F> {
    forward! {
        fn subjects(&self) -> Vec<Subject>;
        fn subject(&self, name: &str) -> Result<Subject, Fault>;
    }

    fn points(&self, words: &Words) -> Result<Vec<RewindPoint>, Fault> {
        let before = |entry: &Entry| match entry {
            Entry::Sealed(own) | Entry::Declared(own) => {
                format!("{}: {}", self.seat_title(words, own.seat), glimpse(&own.text))
            }
            Entry::Overridden(ruling) => say!(words, "rewind-point-override", reason = glimpse(&ruling.reason)),
            _ => String::new(),
        };
        let point = |number, turn, entry| RewindPoint {
            number,
            turn,
            turn_title: self.turn_title(words, turn),
            before: before(entry),
        };
        Ok(self.0.points()?.into_iter().map(|it| point(it.number, it.turn, it.entry)).collect())
    }

    fn fresh_rulings(&self, words: &Words, viewer: Viewer) -> Document {
        let notes = self.0.fresh_notes(viewer).ok().filter(|_| !self.is_over());
        let mut notes = notes.unwrap_or_default();
        notes.retain(|note| relayed_for(note).is_none());
        self.tell_notes(words, &notes)
    }

    fn undone_rulings(&self, words: &Words, viewer: Viewer) -> Result<Document, Fault> {
        let mut notes = self.0.notes(self.0.eyes(viewer), |turn| turn >= self.last_turn())?;
        notes.retain(|note| note.undone);
        Ok(self.tell_notes(words, &notes))
    }

    fn returned_text(&self, seat: Seat) -> Option<&str> {
        let text = self.0.unsealed_text(seat).filter(|_| self.waiting_for().contains(seat))?;
        let notes = self.0.fresh_notes(Viewer::Seat(seat)).ok()?;
        notes.iter().any(|note| !matches!(note.ruling, Ruling::ActedFor(_))).then_some(text)
    }

    fn overrule(&mut self, words: &Words, subject: &str, typed: &Changes, reason: &str) -> Result<Document, Faults> {
        self.0.overrule(subject, typed, reason)?;
        Ok(self.tell_last_ruling(words)?)
    }

    fn rewind(&mut self, words: &Words, to: usize, reason: &str) -> Result<Document, Fault> {
        if self.0.rewind(to, reason)? {
            return self.tell_last_ruling(words);
        }
        Ok(Block::Verdict(say!(words, "rewind-already")).into())
    }

    fn act_for(&mut self, seat: Seat, reason: &str) -> Result<(), Fault> {
        self.0.act_for(seat, reason)
    }
}

impl<F: Front> NarratedBattle<F> {
    /// The rulings of some turns under a heading, or nothing if the viewer knows of none.
    pub(crate) fn tell_rulings(
        &self,
        words: &Words,
        viewer: Viewer,
        heading: String,
        turns: impl Fn(u32) -> bool,
    ) -> Result<Document, Fault> {
        let (mut notes, mut told) = (self.0.notes(viewer, turns)?, Document::default());
        // On a forum every decision is relayed, so that takes one line, in the player's own report alone.
        if notes.iter().filter_map(relayed_for).any(|seat| viewer == Viewer::Seat(seat)) {
            told.paragraph(say!(words, "forum-relayed"));
        }
        notes.retain(|note| relayed_for(note).is_none());
        if !notes.is_empty() {
            told.heading(heading);
            told.append(self.tell_notes(words, &notes));
        }
        Ok(told)
    }

    /// The ruling that was just made, and who learns of it.
    fn tell_last_ruling(&self, words: &Words) -> Result<Document, Fault> {
        let entries = self.record().entries();
        let mut receipt = self.tell_notes(words, &self.0.notes_from(entries.len() - 1, Viewer::REFEREE, |_| true)?);
        let (audience, withdrawn) = match entries.last() {
            Some(Entry::Overridden(ruling)) => (ruling.audience, ruling.withdrawn),
            Some(Entry::Rewound(rewind)) => (rewind.audience, Seats::NONE),
            _ => return Ok(receipt),
        };
        receipt.paragraph(match audience {
            Audience::Everyone => say!(words, "ruling-told-everyone"),
            Audience::Only(seats) if seats.is_empty() => say!(words, "ruling-told-nobody"),
            Audience::Only(seats) => say!(words, "ruling-told-only", seats = self.seat_titles(words, seats)),
        });
        if audience != Audience::Everyone && !withdrawn.is_empty() {
            receipt.verdict(say!(words, "override-shows", seats = self.seat_titles(words, withdrawn)));
        }
        Ok(receipt)
    }

    fn tell_notes(&self, words: &Words, notes: &[Note<'_>]) -> Document {
        let mut told = Document::default();
        for Note { ruling, reason, undone } in notes {
            let named = |seats: Seats| Some(self.seat_titles(words, seats)).filter(|_| !seats.is_empty());
            let mut sentences = Vec::new();
            match ruling {
                Ruling::Overrode { differences, withdrawn } => {
                    sentences.push(say!(words, "override-made"));
                    sentences.extend(differences.iter().map(|difference| tell_difference(words, difference)));
                    sentences.extend(named(*withdrawn).map(|seats| say!(words, "override-withdrew", seats = seats)));
                }
                Ruling::Rewound(rewind) => {
                    sentences.push(say!(words, "rewind-made", turn = self.turn_title(words, rewind.turn)));
                    sentences.extend(rewind.played.then(|| say!(words, "rewind-played")));
                    sentences.extend(named(rewind.rolled).map(|seats| say!(words, "rewind-rolled", seats = seats)));
                }
                Ruling::ActedFor(seat) => {
                    sentences.push(say!(words, "proxy-made", seat = self.seat_title(words, *seat)))
                }
            }
            sentences.push(say!(words, "ruling-reason", reason = *reason));
            sentences.extend(undone.then(|| say!(words, "ruling-undone")));
            // A roll and the orders after it are often entered for one reason, which is told once.
            let paragraph = Block::Paragraph(sentences.join(" "));
            if !matches!(ruling, Ruling::ActedFor(_)) || !told.blocks.contains(&paragraph) {
                told.blocks.push(paragraph);
            }
        }
        told
    }

    fn seat_titles(&self, words: &Words, seats: Seats) -> String {
        words.and(seats.iter().map(|seat| self.seat_title(words, seat)))
    }
}

/// The seat whose forum message the referee passed on, if that is all that the note tells.
fn relayed_for(note: &Note<'_>) -> Option<Seat> {
    match note.ruling {
        Ruling::ActedFor(seat) if note.reason == gunbai_referee::RELAYED => Some(seat),
        _ => None,
    }
}

fn tell_difference(words: &Words, difference: &Difference) -> String {
    let change = |[old, new]: &[Field; 2]| {
        format!("{} {} → {}", words.say(&new.title), tell_value(words, old), tell_value(words, new))
    };
    match difference {
        Difference::Changed(name, fields) => {
            format!("{}: {}.", words.name(name), fields.iter().map(change).collect::<Vec<_>>().join("; "))
        }
        Difference::Appeared(name) => say!(words, "override-appeared", name = name),
        Difference::Vanished(name) => say!(words, "override-vanished", name = name),
    }
}

fn tell_value(words: &Words, field: &Field) -> String {
    match (&field.value, &field.range) {
        (Value::Number(number), _) => figures::plain(*number),
        (Value::Flag(true), _) => say!(words, "override-yes"),
        (Value::Flag(false), _) => say!(words, "override-no"),
        (Value::Choice(id), Range::Choices(choices)) => {
            choices.iter().find(|choice| choice.id == *id).map_or_else(|| id.clone(), |choice| words.say(&choice.title))
        }
        (Value::Choice(id), _) => id.clone(),
    }
}

/// The beginning of a text, on one line.
fn glimpse(text: &str) -> String {
    let line = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("; ");
    match line.chars().count() {
        0 => "—".to_owned(),
        1..=GLIMPSE => line,
        _ => line.chars().take(GLIMPSE - 1).chain(['…']).collect(),
    }
}
