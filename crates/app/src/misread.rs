//! What could not be read of a text.

use gunbai_core::{Fault, Faults, Seat, text};
use gunbai_report::{Document, Words, say};

/// Faults in one of several texts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misread {
    /// The seat whose text they point into, if they are about one.
    pub seat: Option<Seat>,
    pub faults: Faults,
}

impl Misread {
    pub(crate) fn of(seat: Seat) -> impl FnOnce(Faults) -> Misread {
        move |faults| Misread { seat: Some(seat), faults }
    }
}

impl From<Fault> for Misread {
    fn from(fault: Fault) -> Misread {
        Misread { seat: None, faults: fault.into() }
    }
}

pub(crate) fn tell_set_aside(words: &Words, pieces: &[String]) -> Document {
    let mut told = Document::default();
    if !pieces.is_empty() {
        let pieces = pieces.iter().map(|piece| say!(words, "reading-piece", piece = text::excerpt(piece)));
        told.paragraph(say!(words, "reading-set-aside", pieces = pieces.collect::<Vec<_>>().join(", ")));
    }
    told
}
