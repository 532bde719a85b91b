//! A bound on the search for routes, which a text could otherwise keep busy for minutes.

use std::cell::Cell;

/// What is left to spend, counted in ways looked at. The largest field has 8,320: a facing in a cell each.
pub struct Effort(Cell<usize>);

impl Effort {
    /// Enough for fifty marches from end to end of the largest field, or thousands of ordinary orders.
    pub fn for_reading() -> Effort {
        Effort(Cell::new(420_000))
    }

    /// For trying whether a short spelling of an entry would do. If this runs out, every step is written.
    pub fn for_shortening() -> Effort {
        Effort(Cell::new(10_000))
    }

    /// Says whether there was enough.
    pub fn spend(&self, ways: usize) -> bool {
        self.0.set(self.0.get().saturating_sub(ways));
        !self.is_spent()
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }
}
