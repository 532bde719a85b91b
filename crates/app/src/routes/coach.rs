//! The coach's review of a finished battle.

use gunbai_core::Side;
use gunbai_lab::Threads;
use schemars::JsonSchema;
use serde::Serialize;

use crate::Refusal;
use crate::api::{LinkHolder, Nothing, Work};
use crate::coach::Stage;
use crate::shapes::Block;

#[derive(Serialize, JsonSchema)]
pub struct Lesson {
    /// The names of the first side and the second.
    sides: Vec<String>,
    stages: Vec<Stage>,
    review: Vec<Block>,
}

/// A player is told of their own side, and anyone else of both.
pub fn review(holder: &LinkHolder, _: Nothing) -> Result<Lesson, Refusal> {
    let battle = holder.battle();
    let _permit = holder.request.host.permit(Work::Advice)?;
    let lesson = battle.coach(holder.words(), holder.viewer().seat(), Threads::ONE)?;
    Ok(Lesson {
        sides: Side::BOTH.map(|side| battle.seat_title(holder.words(), side.seat())).into(),
        stages: lesson.stages,
        review: Block::list(lesson.document),
    })
}
