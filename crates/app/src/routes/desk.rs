//! What the battle page needs while a decision is being made.

use gunbai_core::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::state::{self, Battle};
use super::turns::AS_SEEN;
use crate::api::{LinkHolder, version};
use crate::shapes::Block;
use crate::{Refusal, moment};

#[derive(Serialize, JsonSchema)]
pub struct Desk {
    battle: Battle,
    /// There is one for as long as the seat may seal a decision or replace it.
    prompt: Option<Prompt>,
    /// A draft belongs to one stage, which ends when sealed decisions are played or the battle is rewound.
    stage: Option<String>,
    /// The seat's last decision that has been played.
    played: Option<String>,
    /// Sealed decisions are being played, and have stopped for dice from the table.
    resolving: bool,
    /// For the referee, who is told of all that a seat does: the length of the record.
    entries: Option<usize>,
    /// The referee's rulings since sealed decisions were last played.
    rulings: Vec<Block>,
    /// The sealed decision that a ruling gave back to the seat.
    returned: Option<String>,
    /// Tells a seat that it was late, and what it got.
    missed: Vec<Block>,
    /// The game's own `Board`.
    board: Value,
    /// The titles of the turns that have a report.
    turns: Vec<String>,
    /// Changes when the latest report does, which may grow within a turn, and with any note of the referee.
    report_version: String,
    /// Whether the dice come from a known number.
    practice: bool,
}

#[derive(Serialize, JsonSchema)]
struct Prompt {
    task: Vec<Block>,
    example: String,
}

pub fn desk(holder: &LinkHolder) -> Result<Desk, Refusal> {
    let (battle, words, seat) = (holder.battle(), holder.words(), holder.viewer().seat());
    let prompt = seat.and_then(|seat| battle.prompt(words, seat));
    let latest = battle.tell(words, holder.viewer(), battle.last_turn(), AS_SEEN)?.document;
    Ok(Desk {
        battle: state::state(holder)?,
        prompt: prompt.map(|prompt| Prompt { task: Block::list(prompt.task), example: prompt.example }),
        stage: seat.map(|seat| moment::stage(battle.record(), seat)),
        played: seat.and_then(|seat| moment::last_played(battle.record(), seat)).map(str::to_owned),
        resolving: battle.is_resolving(),
        entries: (seat == Some(Seat::REFEREE)).then(|| battle.record().entries().len()),
        rulings: Block::list(battle.fresh_rulings(words, holder.viewer())),
        returned: seat.and_then(|seat| battle.returned_text(seat)).map(str::to_owned),
        missed: super::deadline::missed(holder),
        board: battle.board(words, holder.viewer())?,
        turns: (0..=battle.last_turn()).map(|turn| battle.turn_title(words, turn)).collect(),
        report_version: version(&(Block::list(latest), battle.annotations(holder.viewer()))),
        practice: battle.record().opening().is_some_and(|opening| opening.practice),
    })
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    text: String,
}

pub fn preview(holder: &LinkHolder, Draft { text }: Draft) -> Result<Vec<Block>, Refusal> {
    let preview = holder.battle().preview(holder.words(), holder.seat()?, &text);
    preview.map(|preview| Block::list(preview.reply)).map_err(|faults| Refusal::in_text(faults, &text))
}
