//! Deadlines, and the drafts that they may play.

use gunbai_core::deadline::{Fallback, Got, Time, Timing};
use gunbai_core::record::Entry;
use gunbai_core::{Fault, Keyword, Seat, msg, notation, text};
use gunbai_referee::deadline::Adjustment;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::{Done, LinkHolder, Nothing};
use crate::deadline::{Countdown, tell_lateness};
use crate::shapes::Block;
use crate::{AnyBattle, Change, Changed, Kind, Refusal, Unsent, moment};

#[derive(Serialize, JsonSchema)]
pub struct Deadline {
    #[serde(flatten)]
    countdown: Countdown,
    #[schemars(extend("x-internal" = true))]
    revision: usize,
}

pub fn shown(battle: &dyn AnyBattle) -> Option<Deadline> {
    Some(Deadline { countdown: Countdown::of(battle)?, revision: battle.timekeeper().revision() })
}

/// What a deadline decided for the holder, until they next decide for themselves.
pub fn missed(holder: &LinkHolder) -> Vec<Block> {
    let (battle, seat) = (holder.battle(), holder.viewer().seat());
    let latest = battle.record().entries().iter().rev().find_map(|entry| match entry {
        Entry::Timed(Timing::Late(late)) if Some(late.seat) == seat && late.got != Got::Waited => Some(Some(*late)),
        Entry::Sealed(own) | Entry::Declared(own) if Some(own.seat) == seat => Some(None),
        _ => None,
    });
    let standing = latest.flatten().filter(|late| battle.timekeeper().latenesses(late.turn).contains(late));
    Block::list(tell_lateness(holder.words(), battle, holder.viewer(), standing.as_slice()))
}

/// Lengths are in seconds.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum DeadlineChange {
    Allowance(Option<u32>),
    Late(String),
    Due(Time),
    Extend(u32),
    Pause,
    Resume,
    Clear,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeadlineChanges {
    /// That of the deadline which is being changed, so that a repeated request extends it only once.
    revision: Option<usize>,
    changes: Vec<DeadlineChange>,
}

pub fn adjust(holder: &LinkHolder, asked: DeadlineChanges) -> Result<Changed<Done>, Refusal> {
    let host = holder.host()?;
    let adjustment = |change| {
        Ok(match change {
            DeadlineChange::Allowance(seconds) => Adjustment::Allowance(seconds.map(Time::from)),
            DeadlineChange::Late(id) => Adjustment::Fallback(Fallback::read(&id)?),
            DeadlineChange::Due(due) => Adjustment::Due(due),
            DeadlineChange::Extend(seconds) => Adjustment::Extend(seconds.into()),
            DeadlineChange::Pause => Adjustment::Pause,
            DeadlineChange::Resume => Adjustment::Resume,
            DeadlineChange::Clear => Adjustment::Clear,
        })
    };
    let adjustments = asked.changes.into_iter().map(adjustment).collect::<Result<Vec<_>, Fault>>()?;
    holder.change(|battle| {
        let is_current = asked.revision == shown(battle).map(|deadline| deadline.revision);
        Kind::Stale.unless(is_current, msg!("app-deadline-changed"))?;
        battle.timekeeper_mut().adjust(host, &adjustments, holder.request.environment.now)?;
        Ok(Done {})
    })
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SavedDraft {
    stage: String,
    text: String,
}

pub fn draft(holder: &LinkHolder, _: Nothing) -> Result<SavedDraft, Refusal> {
    SavedDraft::load(holder, Unsent::Draft, holder.seat()?)
}

pub fn save_draft(holder: &LinkHolder, draft: SavedDraft) -> Result<Changed<Done>, Refusal> {
    draft.save(holder, Unsent::Draft, holder.seat()?)
}

impl SavedDraft {
    pub fn load(holder: &LinkHolder, kind: Unsent, seat: Seat) -> Result<SavedDraft, Refusal> {
        let stage = moment::stage(holder.battle().record(), seat);
        Ok(SavedDraft { stage, text: holder.hosted.unsent(kind, seat)? })
    }

    pub fn save(self, holder: &LinkHolder, kind: Unsent, seat: Seat) -> Result<Changed<Done>, Refusal> {
        if self.stage != moment::stage(holder.battle().record(), seat) {
            return Err(Refusal::stale());
        }
        text::check_length(&self.text, notation::LONGEST)?;
        Ok(Changed { answer: Done {}, change: Some(Change::Saved { kind, seat, stage: self.stage, text: self.text }) })
    }
}
