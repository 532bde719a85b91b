//! How a message was read, and what came of it.

use gunbai_core::prose::{self, Reading};
use gunbai_core::{Fault, Faults, Ruleset, Seat, Viewer, msg};
use gunbai_referee::{Status, Submitted};
use gunbai_report::of_game::{Decision, Event};
use gunbai_report::{Block, Document, Words, say};
use serde::Serialize;

use crate::misread::tell_set_aside;
use crate::{AnyBattle, Front, NarratedBattle};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Understood {
    /// The decision in plain notation, or the faces if the message was a throw of dice.
    pub reading: String,
    /// The pieces of the message that were not taken as orders.
    pub set_aside: Vec<String>,
    /// It is played at once, and waits for nobody.
    #[serde(skip)]
    pub immediate: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    pub understood: Understood,
    pub reply: Document,
}

impl Understood {
    fn dice(faces: &[u32]) -> Understood {
        Understood { reading: listed(faces), set_aside: Vec::new(), immediate: true }
    }
}

fn listed(faces: &[u32]) -> String {
    faces.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
}

impl<F: Front> NarratedBattle<F> {
    /// The faces in a message, if the seat is asked for dice. It may then say nothing else.
    fn thrown(&self, seat: Seat, text: &str) -> Result<Option<Vec<u32>>, Faults> {
        let faces = self.0.asked(seat).map(|_| self.read_dice(text)).transpose();
        Ok(faces.map_err(|fault| fault.hint(msg!("dice-are-asked")))?)
    }

    /// A reading, and what must be said of the rest of its message.
    fn understood(&self, words: &Words, seat: Seat, read: &Reading<Decision<F>>) -> Receipt {
        let reading = F::Rules::write_decision(&self.0.view(Viewer::Seat(seat)), &read.decision, words.lang());
        let mut reply = Document::default();
        if !read.throws.is_empty() {
            reply.paragraph(say!(words, "reading-dice", faces = listed(&read.throws.concat())));
        }
        reply.append(tell_set_aside(words, &read.set_aside));
        let immediate = F::Rules::is_immediate(&read.decision);
        Receipt { understood: Understood { reading, set_aside: read.set_aside.clone(), immediate }, reply }
    }

    pub(crate) fn tell_preview(&self, words: &Words, seat: Seat, text: &str) -> Result<Receipt, Faults> {
        if let Some(faces) = self.thrown(seat, text)? {
            self.0.scratch().enter_dice(seat, &faces)?;
            let reply = Block::Paragraph(say!(words, "reading-dice", faces = listed(&faces))).into();
            return Ok(Receipt { understood: Understood::dice(&faces), reply });
        }
        let read = self.0.read(seat, text)?;
        let Receipt { understood, reply: remarks } = self.understood(words, seat, &read);
        let mut reply = F::preview(words, &self.0.view(Viewer::Seat(seat)), &read.decision);
        reply.append(remarks);
        Ok(Receipt { understood, reply })
    }

    pub(crate) fn take_message(
        &mut self,
        words: &Words,
        seat: Seat,
        text: &str,
        thrown: &[u32],
    ) -> Result<Receipt, Faults> {
        if let Some(faces) = self.thrown(seat, text)? {
            return Ok(Receipt { understood: Understood::dice(&faces), reply: self.enter_dice(words, seat, &faces)? });
        }
        let had_sealed = self.0.sealed_text(seat).is_some();
        let mut read = self.0.read(seat, text)?;
        if !thrown.is_empty() && read.throws.concat() != thrown {
            read.throws.push(thrown.to_vec());
        }
        let Receipt { understood, reply: remarks } = self.understood(words, seat, &read);
        let is_plain = prose::is_plain(text, &read.plain);
        let submitted = self.0.submit_reading(seat, text, read)?;
        let mut reply = Document::default();
        if !is_plain {
            reply.paragraph(say!(words, "reading-as"));
            reply.code(&understood.reading);
        }
        reply.append(remarks);
        reply.append(self.receipt(words, seat, submitted)?);
        if had_sealed && self.waiting_for().contains(seat) {
            reply.verdict(say!(words, "submit-withdrawn"));
        }
        Ok(Receipt { understood, reply })
    }

    pub(super) fn receipt(&self, words: &Words, seat: Seat, submitted: Submitted<Event<F>>) -> Result<Document, Fault> {
        let view = self.0.view(Viewer::Seat(seat));
        let title = self.seat_title(words, seat);
        let Submitted { events, status } = submitted;
        let has_news = status == Status::Played || !events.is_empty();
        let mut receipt = if has_news { F::reply(words, &view, &events) } else { Document::default() };
        match status {
            Status::Sealed => receipt.verdict(say!(words, "submit-sealed", seat = title)),
            Status::Replaced => receipt.verdict(say!(words, "submit-replaced", seat = title)),
            Status::Played | Status::Stopped => return Ok(receipt),
        }
        receipt
            .append(self.0.sealed_decision(seat)?.map(|sealed| F::sealed(words, &view, &sealed)).unwrap_or_default());
        Ok(receipt)
    }
}
