//! The coach: after a battle, how the chances moved, and whether the dice or the orders moved them.

mod review;

use gunbai_core::{Fault, Ruleset, Seat, Side, Viewer, msg};
use gunbai_lab::Threads;
use gunbai_report::{Document, Table, Words, say};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{AnyBattle, Front, NarratedBattle};
use review::{Choice, Review, Reviewer, gain_of};

/// How many of a side's decisions are shown.
const MOST_MISTAKES: usize = 3;
/// The dice or the orders must have moved a side's chances by this much to be named as a cause.
const TELLING: f64 = 0.15;

/// All chances are from 0 to 1, with a draw as half a win.
pub struct Lesson {
    /// Before the battle, and after each turn.
    pub stages: Vec<Stage>,
    pub sides: Vec<SideReview>,
    pub document: Document,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "LessonStage")]
pub struct Stage {
    /// None before the battle.
    pub turn: Option<u32>,
    pub title: String,
    /// The first side's, from 0 to 1.
    pub chances: f64,
    /// What this turn's dice added to them.
    #[serde(skip)]
    pub luck: f64,
}

/// How one side played.
pub struct SideReview {
    pub side: Side,
    /// What the dice added to its chances, and what its orders cost beside the general's.
    pub luck: f64,
    pub cost: f64,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
}

pub struct Mistake {
    pub turn: u32,
    pub seat: Seat,
    /// As they are typed, each with the side's chances.
    pub made: (String, f64),
    pub advised: (String, f64),
}

pub trait Coaching {
    /// For the side of `seat`, or with none for both. It is refused until the battle is over.
    fn coach(&self, words: &Words, seat: Option<Seat>, threads: Threads) -> Result<Lesson, Fault>;
}

impl<F: Front> Coaching for NarratedBattle<F> {
    fn coach(&self, words: &Words, seat: Option<Seat>, threads: Threads) -> Result<Lesson, Fault> {
        let steps = self.0.resolutions()?.ok_or_else(|| Fault::refused(msg!("coach-not-yet")))?;
        let card = seat.and_then(|seat| self.seats().get(usize::from(seat.0)));
        let sides = card.map_or(Side::BOTH.to_vec(), |card| vec![card.side]);
        let setup = self.0.setup();
        let Review { start, turns, choices } = Reviewer::<F::Rules>::new(setup, &steps, threads).review(&sides);

        let mut stages = vec![Stage { turn: None, title: say!(words, "coach-start"), chances: start, luck: 0.0 }];
        for &review::Turn { number, chances, luck } in &turns {
            stages.push(Stage { turn: Some(number), title: self.turn_title(words, number), chances, luck });
        }
        let mistake = |choice: &Choice<F::Rules>| {
            let step = &steps[choice.step];
            let view = F::Rules::view(setup, &step.before, Viewer::Seat(choice.seat));
            let written = |decision| F::Rules::write_decision(&view, decision, words.lang());
            let made = (written(&choice.made), choice.chances[0]);
            Mistake { turn: step.turn, seat: choice.seat, made, advised: (written(&choice.advised), choice.chances[1]) }
        };
        let reckon = |side: Side| {
            let own = || choices.iter().filter(move |choice| choice.side == side);
            SideReview {
                side,
                luck: turns.iter().map(|turn| gain_of(side, turn.luck)).sum(),
                cost: own().map(Choice::cost).sum(),
                mistakes: own().filter(|choice| choice.is_mistake()).take(MOST_MISTAKES).map(mistake).collect(),
            }
        };
        let sides: Vec<SideReview> = sides.into_iter().map(reckon).collect();
        Ok(Lesson { document: tell(self, words, &stages, &sides), stages, sides })
    }
}

/// In whole hundredths, since no estimate is finer.
fn hundredths(share: f64) -> i32 {
    (100.0 * share).round() as i32
}

fn tell(battle: &dyn AnyBattle, words: &Words, stages: &[Stage], sides: &[SideReview]) -> Document {
    let name = |side: Side| battle.seat_title(words, side.seat());
    let mut page = Document::default();
    for review in sides {
        page.heading(name(review.side));
        tell_side(battle, words, review, &mut page);
    }
    page.heading(say!(words, "coach-chances"));
    let row = |stage: &Stage| {
        let lucky = if stage.luck > 0.0 { Side::First } else { Side::Second };
        let dice = match hundredths(stage.luck.abs()) {
            ..3 => "—".to_owned(),
            points => format!("{} +{points}", name(lucky)),
        };
        let share = hundredths(stage.chances);
        let [first, second] = [share, 100 - share].map(|share| say!(words, "coach-percent", share = share));
        vec![stage.title.clone(), first, second, dice]
    };
    let header = vec![String::new(), name(Side::First), name(Side::Second), say!(words, "coach-column-luck")];
    page.table(Table { header, rows: stages.iter().map(row).collect() });
    page.paragraph(say!(words, "coach-about"));
    page
}

fn tell_side(battle: &dyn AnyBattle, words: &Words, review: &SideReview, page: &mut Document) {
    let SideReview { side, luck, cost, ref mistakes } = *review;
    let has_won = battle.progress().outcome.is_some_and(|outcome| outcome.winner == Some(side));
    let cause = match (has_won, luck <= -TELLING, cost >= TELLING && !mistakes.is_empty()) {
        (true, ..) if luck >= 2.0 * TELLING => "lucky",
        (true, ..) => "earned",
        (false, true, true) => "both",
        (false, true, false) => "dice",
        (false, false, true) => "orders",
        (false, false, false) => "neither",
    };
    page.verdict(say!(words, "coach-verdict", cause = cause));
    let sign = |share: f64| ["less", "same", "more"][(hundredths(share).signum() + 1) as usize];
    let dice = say!(words, "coach-luck", way = sign(luck), points = hundredths(luck).abs());
    let orders = say!(words, "coach-cost", way = sign(cost), points = hundredths(cost).abs());
    page.paragraph(format!("{dice} {orders}"));
    if mistakes.is_empty() {
        page.paragraph(say!(words, "coach-no-mistakes"));
    }
    for Mistake { turn, seat, made, advised } in mistakes {
        let mut when = battle.turn_title(words, *turn);
        if *seat != side.seat() {
            when = format!("{when}, {}", battle.seat_title(words, *seat));
        }
        let [before, after] = [made.1, advised.1].map(hundredths);
        page.paragraph(say!(words, "coach-made", when = when, share = before));
        page.code(&made.0);
        page.paragraph(say!(words, "coach-advised", share = after));
        page.code(&advised.0);
    }
}
