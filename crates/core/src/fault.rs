//! What is wrong with some input, and where.

use crate::{Keyword, Message};

/// A range of bytes in the text that was read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    /// The smallest span that covers both.
    #[must_use]
    pub fn to(self, other: Span) -> Span {
        Span { start: self.start.min(other.start), end: self.end.max(other.end) }
    }
}

impl From<std::ops::Range<usize>> for Span {
    fn from(range: std::ops::Range<usize>) -> Span {
        Span { start: range.start, end: range.end }
    }
}

/// An order that is legal and then fails in play is neither of these: it is an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// The text was not understood.
    Unreadable,
    /// It was understood, and the rules forbid it.
    Illegal,
    /// The request cannot be carried out as things stand.
    Refused,
}

/// One fault. Its details are boxed so that a `Result` carrying it stays small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    pub message: Box<Message>,
    pub span: Option<Span>,
    pub rule: Option<&'static str>,
    /// The likely fix.
    pub hint: Option<Box<Message>>,
}

/// Every fault that was found, so that all can be mended at once.
pub type Faults = Vec<Fault>;

impl Fault {
    fn new(kind: FaultKind, message: Message) -> Fault {
        Fault { kind, message: Box::new(message), span: None, rule: None, hint: None }
    }

    pub fn unreadable(message: Message) -> Fault {
        Fault::new(FaultKind::Unreadable, message)
    }

    pub fn illegal(rule: impl Keyword, message: Message) -> Fault {
        Fault { rule: Some(rule.id()), ..Fault::new(FaultKind::Illegal, message) }
    }

    pub fn refused(message: Message) -> Fault {
        Fault::new(FaultKind::Refused, message)
    }

    /// Points at `span`, unless the fault already points at something more exact.
    #[must_use]
    pub fn at(mut self, span: Span) -> Fault {
        self.span.get_or_insert(span);
        self
    }

    #[must_use]
    pub fn hint(mut self, hint: impl Into<Option<Message>>) -> Fault {
        self.hint = hint.into().map(Box::new);
        self
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Faults {
        vec![fault]
    }
}

/// `value` if nothing is wrong, else the faults in the order of the text.
pub fn unless<T>(mut faults: Faults, value: T) -> Result<T, Faults> {
    faults.sort_by_key(|fault| fault.span.map_or(usize::MAX, |span| span.start));
    if faults.is_empty() { Ok(value) } else { Err(faults) }
}
