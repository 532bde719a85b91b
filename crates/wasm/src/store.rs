//! What one call knows of the storage. `battles` and `leagues` have its methods.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use gunbai_app::{AnyBattle, App, Environment};
use gunbai_core::deadline::Time;
use gunbai_core::seed::Bits;
use serde::Serialize;

use crate::rows::Rows;

const MOST_CACHED: usize = 64;

pub struct Store {
    pub app: Arc<App>,
    pub environment: Environment,
    pub rows: Rows,
    pub cache: Cache,
    /// For each battle that was looked at.
    pub chores: BTreeMap<String, PendingWork>,
}

/// What the page must do unasked for a battle.
#[derive(Serialize)]
pub struct PendingWork {
    pub awaits_bot: bool,
    pub alarm: Option<Time>,
}

/// The latest that was seen of each battle, with its tip. Neither another tab's change nor a write that failed can
/// make one wrong.
#[derive(Default)]
pub struct Cache(VecDeque<(String, Bits, Arc<dyn AnyBattle>)>);

impl Cache {
    pub fn find(&self, tip: Bits) -> Option<Arc<dyn AnyBattle>> {
        self.0.iter().find(|(_, known, _)| *known == tip).map(|(.., battle)| battle.clone())
    }

    pub fn keep(&mut self, id: &str, tip: Bits, battle: Arc<dyn AnyBattle>) {
        self.0.retain(|(other, ..)| other != id);
        self.0.truncate(MOST_CACHED - 1);
        self.0.push_front((id.to_owned(), tip, battle));
    }
}
