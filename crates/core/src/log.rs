//! Where a rule set sends its events.

use serde::{Deserialize, Serialize};

use crate::Audience;

/// A sink for events. Events are built lazily, so that a simulation pays nothing for them.
pub trait Log<E> {
    fn tell(&mut self, audience: Audience, event: impl FnOnce() -> E);

    /// Whether anyone reads it. If not, a rule may skip whatever it works out only to tell of it.
    fn is_read(&self) -> bool {
        true
    }

    fn tell_all(&mut self, event: impl FnOnce() -> E) {
        self.tell(Audience::Everyone, event);
    }
}

/// An event and who may know of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Logged<E> {
    pub audience: Audience,
    pub event: E,
}

impl<E> Log<E> for Vec<Logged<E>> {
    fn tell(&mut self, audience: Audience, event: impl FnOnce() -> E) {
        self.push(Logged { audience, event: event() });
    }
}

/// Drops every event.
pub struct Silent;

impl<E> Log<E> for Silent {
    fn tell(&mut self, _: Audience, _: impl FnOnce() -> E) {}

    fn is_read(&self) -> bool {
        false
    }
}
