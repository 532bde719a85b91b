//! What a seat does to a battle.

use gunbai_core::Seat;
use gunbai_report::Format;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::LinkHolder;
use crate::shapes::Block;
use crate::{Act, Changed, Command, Refusal, Understood};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Decision {
    moment: String,
    /// The message, in the rule set's notation or in plain words, in either language. If the seat is asked for dice,
    /// it gives them: `3+5=8`.
    text: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ByHand {
    moment: String,
    /// The ids of the kinds of roll to throw at the table. Gunbai throws the rest.
    rolls: Vec<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Faces {
    moment: String,
    faces: Vec<u32>,
}

/// Sent only once the change is on the disk.
#[derive(Serialize, JsonSchema)]
pub struct Receipt {
    /// The same request was carried out earlier, and nothing has changed now.
    pub repeated: bool,
    /// What came of it; empty if it was repeated.
    text: String,
    /// A message as it was read, in plain notation. It is empty for any other request, or a repeated one.
    reading: String,
    /// The pieces of the message that were not taken as orders.
    set_aside: Vec<String>,
    #[schemars(extend("x-internal" = true))]
    blocks: Vec<Block>,
}

pub fn submit(holder: &LinkHolder, Decision { moment, text }: Decision) -> Result<Changed<Receipt>, Refusal> {
    act(holder, &moment, Act::Message(&text))
}

pub fn throw_by_hand(holder: &LinkHolder, ByHand { moment, rolls }: ByHand) -> Result<Changed<Receipt>, Refusal> {
    act(holder, &moment, Act::ByHand(&rolls))
}

pub fn enter_dice(holder: &LinkHolder, Faces { moment, faces }: Faces) -> Result<Changed<Receipt>, Refusal> {
    act(holder, &moment, Act::Dice(&faces))
}

fn act(holder: &LinkHolder, moment: &str, act: Act<'_>) -> Result<Changed<Receipt>, Refusal> {
    let seat = holder.seat()?;
    once(holder, seat, moment, Command::own(seat, act))
}

/// Applies a command if `moment` is the present of `seat`.
pub fn once(holder: &LinkHolder, seat: Seat, moment: &str, command: Command<'_>) -> Result<Changed<Receipt>, Refusal> {
    let words = holder.words();
    holder.change(|battle| {
        let receipt = command.apply_once(battle, words, seat, moment)?;
        let repeated = receipt.is_none();
        let crate::Receipt { understood: Understood { reading, set_aside, .. }, reply } = receipt.unwrap_or_default();
        let text = Format::Text.render(words, &reply).concat();
        Ok(Receipt { repeated, text, reading, set_aside, blocks: Block::list(reply) })
    })
}
