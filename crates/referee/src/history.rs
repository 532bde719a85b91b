//! Earlier turns, shown from what was stored and never judged again.

use gunbai_core::record::{Cause, Step};
use gunbai_core::{Chapter, Fault, Logged, Ruleset, Viewer, msg};

use crate::Battle;
use crate::battle::{from_json, seen, steps};

impl<R: Ruleset> Battle<R> {
    /// The latest turn that has a report. A private roll does not begin one, since that would give it away.
    pub fn last_turn(&self) -> u32 {
        let finished = self.progress().outcome.is_some();
        let public = steps(self.record()).filter(|step| finished || !matches!(step.cause, Cause::Act(_)));
        public.last().map_or(0, |step| step.turn)
    }

    /// A turn with all that `viewer` knows of it now, which is everything once the battle is over.
    pub fn chapter(&self, viewer: Viewer, turn: u32) -> Result<Chapter<'_, R>, Fault> {
        self.chapter_as_seen(self.eyes(viewer), turn)
    }

    /// A turn as `viewer` saw it at the time, even if the battle is over.
    pub fn chapter_as_seen(&self, viewer: Viewer, turn: u32) -> Result<Chapter<'_, R>, Fault> {
        let so_far: Vec<&Step> = steps(self.record()).take_while(|step| step.turn <= turn).collect();
        let first = so_far.partition_point(|step| step.turn < turn);
        let (Some(last), true) = (so_far[first..].last(), turn <= self.last_turn()) else {
            return Err(Fault::refused(msg!("no-such-turn", turn = turn, last = self.last_turn())));
        };
        let mut events = Vec::new();
        for step in &so_far[first..] {
            events.extend(seen(from_json::<Vec<Logged<R::Event>>>(&step.events)?, viewer));
        }
        let view = |step: &Step| Ok::<_, Fault>(R::view(self.setup(), &from_json(&step.state)?, viewer));
        let lapsed = self.progress().outcome.is_some();
        Ok(Chapter { turn, before: view(so_far[first.saturating_sub(1)])?, after: view(last)?, events, lapsed })
    }
}
