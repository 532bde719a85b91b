//! A deadline in words, and who missed one.

use gunbai_core::deadline::{Got, Lateness, Time};
use gunbai_core::{Keyword, Message, Viewer, msg};
use gunbai_report::{Block, Document, Words, say};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use schemars::JsonSchema;
use serde::Serialize;

use crate::AnyBattle;

#[derive(Serialize, JsonSchema)]
pub struct Countdown {
    /// When the present decision is due, in seconds since 1970. Null while paused.
    due: Option<Time>,
    /// While paused, the seconds that are left.
    paused_with: Option<Time>,
    /// The seconds that each decision is given.
    allowance: Option<u32>,
    /// What a late seat gets: `wait`, `draft`, `no-orders` or `bot`.
    late: &'static str,
}

impl Countdown {
    pub fn of(battle: &dyn AnyBattle) -> Option<Countdown> {
        let deadline = battle.timekeeper().deadline()?;
        Some(Countdown {
            due: deadline.due.filter(|_| deadline.paused_at.is_none()),
            paused_with: deadline.due.zip(deadline.paused_at).map(|(due, since)| due.saturating_sub(since)),
            allowance: deadline.allowance,
            late: deadline.fallback.id(),
        })
    }
}

/// `2030-01-31 21:00 (UTC+03:00)`
pub fn tell_time(time: Time, zone: &TimeZone) -> String {
    let zoned = Timestamp::from_second(time).unwrap_or(Timestamp::MAX).to_zoned_datetime(zone.clone());
    zoned.strftime("%Y-%m-%d %H:%M (UTC%:z)").to_string()
}

/// The deadline for a post, which may be read at any time and so does not say how long is left.
pub fn tell_due(words: &Words, battle: &dyn AnyBattle, zone: &TimeZone) -> Option<String> {
    let deadline = battle.timekeeper().deadline()?;
    let due = deadline.due?;
    if deadline.paused_at.is_some() {
        return Some(say!(words, "forum-deadline-paused"));
    }
    let fallback = Message::of("deadline-gives", deadline.fallback);
    Some(say!(words, "forum-deadline", time = tell_time(due, zone), fallback = fallback))
}

/// What became of a draft is its seat's secret: the others know only that it was asked for.
pub fn tell_lateness(words: &Words, battle: &dyn AnyBattle, viewer: Viewer, late: &[Lateness]) -> Document {
    let mut told: Vec<String> = Vec::new();
    for &Lateness { seat, got, .. } in late {
        let of_draft = matches!(got, Got::Draft | Got::PartOfDraft | Got::BadDraft | Got::NoDraft);
        let is_secret = of_draft && !viewer.knows(seat) && !battle.is_over();
        let message = if is_secret { msg!("late-some-draft") } else { Message::of("late", got) };
        let sentence = words.say(&message.with("seat", battle.seat_title(words, seat)));
        if !told.contains(&sentence) {
            told.push(sentence);
        }
    }
    Document { blocks: told.into_iter().map(Block::Paragraph).collect() }
}
