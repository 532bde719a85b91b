//! What the referee's forms offer: subjects and their fields, points to go back to, and a seat's task.

use gunbai_core::Bot;
use gunbai_core::subject::{Field, Range, Subject};
use gunbai_report::{Words, figures};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rulings::as_referee;
use super::state::Throw;
use crate::api::{LinkHolder, Nothing};
use crate::shapes::Block;
use crate::{Refusal, RewindPoint};

#[derive(Serialize, JsonSchema)]
pub struct OverrideSubject {
    id: String,
    name: String,
    /// The id of its commander's seat; null for what is neither side's.
    side: Option<String>,
}

pub fn subjects(holder: &LinkHolder, _: Nothing) -> Result<Vec<OverrideSubject>, Refusal> {
    as_referee(holder)?;
    let listed = |Subject { id, name, side, .. }| OverrideSubject {
        id,
        name: holder.words().name(&name).to_owned(),
        side: side.map(|side| holder.battle().seat_id(side.seat()).to_owned()),
    };
    Ok(holder.battle().subjects().into_iter().map(listed).collect())
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WhichSubject {
    subject: String,
}

#[derive(Serialize, JsonSchema)]
pub struct OverrideField {
    id: &'static str,
    title: String,
    /// As it would be sent back: a number, `yes` or `no`, or a choice's `value`.
    value: String,
    range: OverrideRange,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum OverrideRange {
    Numbers { min: i32, max: i32 },
    Flag,
    Choices { options: Vec<OverrideOption> },
}

#[derive(Serialize, JsonSchema)]
struct OverrideOption {
    value: String,
    label: String,
}

pub fn fields(holder: &LinkHolder, WhichSubject { subject }: WhichSubject) -> Result<Vec<OverrideField>, Refusal> {
    as_referee(holder)?;
    Ok(holder.battle().subject(&subject)?.fields.iter().map(|field| describe(holder.words(), field)).collect())
}

fn describe(words: &Words, Field { id, title, value, range }: &Field) -> OverrideField {
    let range = match range {
        Range::Numbers(range) => OverrideRange::Numbers { min: *range.start(), max: *range.end() },
        Range::Flag => OverrideRange::Flag,
        Range::Choices(choices) => {
            let options =
                choices.iter().map(|one| OverrideOption { value: one.id.clone(), label: words.say(&one.title) });
            OverrideRange::Choices { options: options.collect() }
        }
    };
    OverrideField { id, title: figures::capital(&words.say(title)), value: value.to_string(), range }
}

pub fn points(holder: &LinkHolder, _: Nothing) -> Result<Vec<RewindPoint>, Refusal> {
    as_referee(holder)?;
    Ok(holder.battle().points(holder.words())?)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WhichSeat {
    seat: String,
}

#[derive(Serialize, JsonSchema)]
pub struct SeatTask {
    /// Empty unless the seat may seal a decision.
    task: Vec<Block>,
    /// What the script bot would decide.
    suggestion: Option<String>,
    /// What it has sealed, or had before a ruling.
    sealed: Option<String>,
    asked: Option<Throw>,
}

pub fn task(holder: &LinkHolder, WhichSeat { seat }: WhichSeat) -> Result<SeatTask, Refusal> {
    as_referee(holder)?;
    let (battle, words) = (holder.battle(), holder.words());
    let seat = battle.seat(&seat)?;
    Ok(SeatTask {
        task: battle.prompt(words, seat).map(|prompt| Block::list(prompt.task)).unwrap_or_default(),
        suggestion: battle.bot_text(seat, Bot::Script, words.lang()).ok(),
        sealed: battle.sealed_text(seat).or_else(|| battle.returned_text(seat)).map(str::to_owned),
        asked: Throw::asked_of(holder, seat),
    })
}
