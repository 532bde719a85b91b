//! `coach`: how the chances of a finished battle moved, and the decisions that cost most.

use std::path::Path;

use gunbai_app::cli::{Done, about};
use gunbai_app::coach::{Mistake, SideReview, Stage};
use gunbai_report::{Document, say};
use serde_json::{Value, json};

use crate::console::Console;
use crate::open;

pub fn run(console: &mut Console, file: &Path, seat: Option<&str>) -> Done {
    let battle = open::battle(console, file)?;
    let seat = seat.map(|seat| battle.seat(seat)).transpose()?;
    let lesson = battle.coach(console.words, seat, gunbai_native::threads(None)).map_err(about(file))?;

    let stage = |stage: &Stage| json!({ "turn": stage.turn, "chances": stage.chances, "luck": stage.luck });
    let mistake = |Mistake { turn, seat, made, advised }: &Mistake| {
        let [made, advised] = [made, advised].map(|(text, chances)| json!({ "text": text, "chances": chances }));
        json!({ "turn": turn, "seat": battle.seat_id(*seat), "made": made, "advised": advised })
    };
    let side = |SideReview { side, luck, cost, mistakes }: &SideReview| {
        let mistakes: Value = mistakes.iter().map(mistake).collect();
        json!({ "seat": battle.seat_id(side.seat()), "luck": luck, "cost": cost, "mistakes": mistakes })
    };
    let turns: Value = lesson.stages.iter().map(stage).collect();
    let sides: Value = lesson.sides.iter().map(side).collect();

    let mut page = Document::titled(say!(console.words, "coach-title", battle = battle.title()));
    page.append(lesson.document);
    console.answer(&page, &json!({ "turns": turns, "sides": sides }))
}
