//! A player's sandbox. It stores nothing, and is made from the caller's view alone.

use gunbai_core::{Adviser, msg};
use gunbai_report::say;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::forum::Pasted;
use super::turns::PlayedTurn;
use crate::api::{LinkHolder, Nothing, Work};
use crate::sandbox::{self, AnySandbox, Shown, SummarySheet, Trial};
use crate::shapes::{Bar, Block, Odds};
use crate::{Kind, Misread, Refusal};

/// The most plays that one request may ask for.
const MOST_PLAYS: u32 = 1_000;

fn open(holder: &LinkHolder) -> Result<Box<dyn AnySandbox>, Refusal> {
    Ok(holder.battle().sandbox(holder.seat()?)?)
}

/// A seat that the player may speak for in the sandbox.
#[derive(Serialize, JsonSchema)]
pub struct SandboxPart {
    seat: String,
    /// A bot's decision, so the player's own part has none where advice is forbidden.
    example: Option<String>,
    /// The game's own `Board`, of a made-up battle.
    board: Value,
}

/// The player's part, and then the enemy's if it is deciding too.
pub fn parts(holder: &LinkHolder, _: Nothing) -> Result<Vec<SandboxPart>, Refusal> {
    let part = |sandbox::Part { seat, example, board }| {
        let is_forbidden = holder.battle().adviser() == Adviser::Nobody && Some(seat) == holder.viewer().seat();
        let example = (!is_forbidden).then_some(example);
        SandboxPart { seat: holder.battle().seat_id(seat).to_owned(), example, board }
    };
    Ok(open(holder)?.parts(holder.words()).into_iter().map(part).collect())
}

pub fn preview(holder: &LinkHolder, Pasted { seat, text }: Pasted) -> Result<Vec<Block>, Refusal> {
    let preview = open(holder)?.preview(holder.words(), holder.battle().seat(&seat)?, &text);
    preview.map(Block::list).map_err(|faults| Refusal::in_text(faults, &text))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SandboxTrial {
    orders: String,
    /// The guess at the enemy's decision. With none, the `script` bot makes it; a blank one is no orders.
    against: Option<String>,
    seed: u32,
    /// From 1 to 1,000.
    times: u32,
}

#[derive(Serialize, JsonSchema)]
pub struct Tried {
    /// What the sandbox has had to assume.
    caveats: Vec<String>,
    /// If it was played once.
    played: Option<PlayedTurn>,
    /// What the enemy did in that play.
    against: Option<String>,
    /// If it was played more often.
    summary: Option<SandboxSummary>,
}

#[derive(Serialize, JsonSchema)]
struct SandboxSummary {
    title: String,
    verdict: String,
    endings: Vec<Bar>,
    sheets: Vec<SummarySheet>,
    legend: String,
}

pub fn play(holder: &LinkHolder, asked: SandboxTrial) -> Result<Tried, Refusal> {
    let SandboxTrial { orders, against, seed, times } = asked;
    Kind::Malformed.unless((1..=MOST_PLAYS).contains(&times), msg!("want-number", least = 1, most = MOST_PLAYS))?;
    let (sandbox, words) = (open(holder)?, holder.words());
    let trial = Trial { orders: &orders, against: against.as_deref(), seed: seed.into() };
    let blame = |Misread { seat, faults }| {
        let text = if seat == holder.viewer().seat() { Some(trial.orders) } else { trial.against };
        Refusal::in_text(faults, text.unwrap_or_default())
    };
    let caveats = sandbox.caveats(words, &trial);
    if times == 1 {
        let Shown { turn, lead, report, picture, scenes, against } = sandbox.once(words, &trial).map_err(blame)?;
        let played = PlayedTurn::new(turn, lead, report, picture, scenes);
        return Ok(Tried { caveats, played: Some(played), against, summary: None });
    }

    let _permit = holder.request.host.permit(Work::Summary)?;
    let summary = sandbox.many(&trial, times).map_err(blame)?;
    let ending = |(label, chance)| Bar { label, odds: Odds::new(words, chance) };
    let summary = SandboxSummary {
        title: summary.title(words),
        verdict: summary.verdict(words),
        endings: summary.endings(words).into_iter().map(ending).collect(),
        sheets: summary.sheets(words),
        legend: say!(words, "sandbox-legend"),
    };
    Ok(Tried { caveats, played: None, against: None, summary: Some(summary) })
}
