//! Who missed a deadline, in words.

use gunbai_core::deadline::{Got, Lateness};
use gunbai_core::{Message, Viewer, msg};
use gunbai_report::{Document, Words};

use crate::AnyBattle;

/// What became of a draft is its seat's secret: the others know only that it was asked for.
pub fn tell_lateness(words: &Words, battle: &dyn AnyBattle, viewer: Viewer, late: &[Lateness]) -> Document {
    let mut told: Vec<String> = Vec::new();
    for &Lateness { seat, got, .. } in late {
        let of_draft = matches!(got, Got::Draft | Got::PartOfDraft | Got::BadDraft | Got::NoDraft);
        let is_secret = of_draft && !viewer.knows(seat) && battle.progress().outcome.is_none();
        let message = if is_secret { msg!("late-some-draft") } else { Message::of("late", got) };
        let sentence = words.say(&message.with("seat", battle.seat_title(words, seat)));
        if !told.contains(&sentence) {
            told.push(sentence);
        }
    }
    let mut document = Document::default();
    told.into_iter().for_each(|sentence| document.paragraph(sentence));
    document
}
