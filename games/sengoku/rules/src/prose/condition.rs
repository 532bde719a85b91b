//! The rules have no conditional orders. A sentence with «если» is offered the nearest standing instruction (§I6).

use gunbai_core::prose::{Line, Tone, Translation};
use gunbai_core::{Answer, Fault, Lang, Name, Span, msg};

use super::clause::Clause;
use super::phrase::{Part, Phrase};
use super::piece::Piece;
use super::term::{Passage, Verb};
use super::{Context, instructions};
use crate::Rule;
use crate::standing::{Change, Habit};

/// Refuses a passage whose condition is at `condition`, unless it is only talk.
pub fn refuse(
    context: &Context<'_, '_>,
    passage: &Passage<'_>,
    condition: Span,
    pieces: &[Piece<'_>],
    last: Option<&Clause<'_>>,
    out: &mut Translation,
) {
    let span = passage.span();
    let phrases = || pieces.iter().flat_map(|piece| &piece.phrases);
    let subject = pieces.iter().flat_map(Piece::subjects).next();
    let has_deed = phrases()
        .any(|phrase| phrase.verb().is_some() || matches!(phrase.part, Part::Place(_) | Part::Way(_) | Part::Enemy(_)));
    let follows_order = last.filter(|last| last.row == passage.sentence.row && last.has_action());
    let is_firm =
        passage.tone == Tone::Order || (passage.tone == Tone::Story && (follows_order.is_some() || subject.is_some()));
    let has_anyone =
        subject.is_some() || last.is_some() || phrases().any(|phrase| matches!(phrase.part, Part::Character(_)));
    if !(has_deed && is_firm && has_anyone) {
        return out.set_aside(span);
    }

    let mut fault = Fault::illegal(Rule::O3, msg!("no-conditions")).hint(msg!("no-conditions-hint")).at(condition);
    let before = phrases().filter(|phrase| phrase.span.end <= condition.start);
    let kept = before.clone().any(Phrase::is_deed).then(|| before.map(|phrase| phrase.span).reduce(Span::to)).flatten();
    let kept = kept.map(|kept| span.start..kept.end).map_or("", |kept| &context.source[kept]);
    let units = subject
        .or(follows_order.and_then(|last| last.subjects.first()))
        .map(|subject| subject.among(context, context.side));
    let habits: &[Habit] = match phrases().filter_map(Phrase::verb).rfind(|verb| verb.aims() || verb.turns()) {
        Some(Verb::Shoot) => &[Habit::Shooting],
        Some(verb) if verb.turns() => &[Habit::Turning],
        Some(_) => &[Habit::FlankAttack, Habit::FrontAttack],
        None => &[],
    };
    if let Some((&[unit], false)) = units.as_deref().map(|units| (units, habits.is_empty())) {
        let lines: Vec<Line> =
            habits.iter().map(|&habit| instructions::line(Some(unit), Change::Allow(habit), span)).collect();
        let standing = Line::answer(&lines, span).text;
        let text = |lang| [kept, standing.get(lang)].join("; ").trim_start_matches("; ").to_owned();
        let label = msg!("answer-standing", unit, habit = gunbai_core::Message::of("habit", habits[habits.len() - 1]));
        fault = fault.answer(Answer { label, span, text: Name::new(text(Lang::En), text(Lang::Ru)) });
    }
    if !kept.is_empty() {
        fault = fault.answer(Answer {
            label: msg!("answer-unconditional", order = gunbai_core::text::excerpt(kept)),
            span,
            text: Name::same(kept),
        });
    }
    out.refuse(fault, span);
}
