//! Finds what a message says of the command roll and the advisers (§C1, §C2, §C10), and takes it out.

use gunbai_core::matched;
use gunbai_core::prose::{Grammar, Sense, Translation, span_of};

use super::Context;
use super::term::{Lexeme, Mark, Passage, Prep, RollWord, Term, Verb};
use super::wishes::{Wishes, word};
use crate::character::CharacterId;

/// Talk of rolls is looked for after so many of a sentence's pauses.
const MOST_STARTS: usize = 40;

/// Gives the character who is to command.
pub fn translate(
    context: &Context<'_, '_>,
    passages: &mut Vec<Passage<'_>>,
    out: &mut Translation,
) -> Option<CharacterId> {
    let mut wishes = Wishes::new(context);
    for passage in passages.iter_mut().filter(|passage| passage.sentence.closing != Some('?')) {
        let Some((start, length)) = find(context, &passage.lexemes) else { continue };
        let said: Vec<Lexeme<'_>> = passage.lexemes.drain(start..start + length).collect();
        let chunks: Vec<&[Lexeme<'_>]> = said.split(is_pause).filter(|chunk| !chunk.is_empty()).collect();
        for (at, chunk) in chunks.iter().enumerate() {
            if let Err(fault) = wishes.add(chunk, at + 1 == chunks.len()) {
                out.faults.push(fault.at(span_of(chunk)));
            }
        }
        said.iter().filter(|lexeme| lexeme.is_unknown()).for_each(|lexeme| out.set_aside(lexeme.span()));
        let faces = faces(&said);
        // After `2d6 = 4+5`, «итого 10» is no die.
        let is_summed = out.throws.iter().any(|(_, thrown)| passage.sentence.span.to(*thrown) == passage.sentence.span)
            && faces.len() == 1;
        out.throws.extend((!faces.is_empty() && !is_summed && wishes.is_roll_due()).then(|| (faces, span_of(&said))));
    }
    passages.retain(|passage| !passage.lexemes.iter().all(is_pause));
    wishes.write(out)
}

/// A number that is added to nothing is a bonus, and no face.
fn faces(said: &[Lexeme<'_>]) -> Vec<u32> {
    let number = |lexeme: &Lexeme<'_>| matched!(lexeme.sense, Sense::Number(number) => number);
    let is_bonus =
        |at: usize| matches!(&said[..at], [.., before, plus] if plus.is_sign("+") && number(before).is_none());
    let faces: Vec<u32> =
        said.iter().enumerate().filter(|&(at, _)| !is_bonus(at)).filter_map(|(_, lexeme)| number(lexeme)).collect();
    // "The safe one"
    let is_pronoun = faces == [1] && said.iter().all(|lexeme| lexeme.words[0].number().is_none());
    if is_pronoun { Vec::new() } else { faces }
}

fn is_pause(lexeme: &Lexeme<'_>) -> bool {
    lexeme.is_sign(",:-()=") || lexeme.is(Grammar::But) || lexeme.is(Grammar::Then)
}

/// Where the talk of rolls starts in a passage, and how long it is.
fn find(context: &Context<'_, '_>, lexemes: &[Lexeme<'_>]) -> Option<(usize, usize)> {
    let has_word = lexemes.iter().any(|lexeme| word(lexeme).is_some());
    let follows_pause =
        |&at: &usize| at == 0 || (has_word && (is_pause(&lexemes[at - 1]) || lexemes[at - 1].is(Grammar::And)));
    (0..lexemes.len()).filter(follows_pause).take(MOST_STARTS).find_map(|start| {
        let run = opening_run(&lexemes[start..]);
        is_about_rolls(context, run, start + run.len() == lexemes.len()).then_some((start, run.len()))
    })
}

/// The lexemes at the start that are no part of an order.
fn opening_run<'l, 'm>(lexemes: &'l [Lexeme<'m>]) -> &'l [Lexeme<'m>] {
    let run = &lexemes[..(0..lexemes.len()).take_while(|&at| may_belong(lexemes, at)).count()];
    if run.len() == lexemes.len() {
        return run;
    }
    // What stands in one clause with an order belongs to that order, unless a difficulty has ended the roll.
    let is_announced = run.iter().any(|lexeme| word(lexeme) == Some(RollWord::Command));
    let ends = |lexeme: &Lexeme<'_>| {
        is_pause(lexeme)
            || lexeme.is(Grammar::And)
            || (is_announced && matches!(word(lexeme), Some(RollWord::Difficulty(_))))
    };
    &run[..run.iter().rposition(ends).map_or(0, |last| last + 1)]
}

fn may_belong(lexemes: &[Lexeme<'_>], at: usize) -> bool {
    match &lexemes[at].sense {
        Sense::Game(Term::Roll(_) | Term::Character(_) | Term::Prep(_) | Term::Measure(_) | Term::Mood(_)) => true,
        Sense::Game(Term::Mark(mark)) => {
            matches!(mark, Mark::Only | Mark::First | Mark::Sooner | Mark::Which | Mark::Supported)
        }
        Sense::Game(Term::Verb(verb)) => matches!(verb, Verb::Go | Verb::Support | Verb::Stand | Verb::Join),
        Sense::Game(_) | Sense::Label(_) | Sense::Ordinal(_) => false,
        // A number before a word of the game is a unit.
        Sense::Number(_) => {
            let mut next = lexemes[at + 1..].iter().filter(|next| !next.is_sign("-:>"));
            let is_face = match next.next().and_then(Lexeme::term) {
                Some(Term::Prep(_)) => next.next().is_some_and(Lexeme::is_unknown),
                term => matches!(term, None | Some(Term::Measure(_) | Term::Roll(_))),
            };
            is_face || lexemes[..at].last().is_some_and(|before| before.is_sign("+"))
        }
        _ => true,
    }
}

/// «Совет» and «высокий» are words of stories too. With `is_last` the run ends its sentence.
fn is_about_rolls(context: &Context<'_, '_>, run: &[Lexeme<'_>], is_last: bool) -> bool {
    let has = |wanted: fn(RollWord) -> bool| run.iter().filter_map(word).any(wanted);
    let unknown = run.iter().filter(|lexeme| lexeme.is_unknown()).count();
    let is_named = run.iter().any(|lexeme| matches!(lexeme.term(), Some(Term::Character(_))));
    let has_difficulty = has(|word| matches!(word, RollWord::Difficulty(_)));
    let is_qualified =
        has(|word| matches!(word, RollWord::Failure | RollWord::Always)) || run.iter().any(|one| one.is(Grammar::Not));
    if has(|word| word == RollWord::Consult) {
        let is_terse = unknown == 0 && run[0].term() != Some(&Term::Prep(Prep::Behind));
        return has_difficulty || is_qualified || is_terse || (is_named && unknown < 2);
    }
    if has(|word| word == RollWord::Command) {
        return has_difficulty || (is_named && is_qualified) || (unknown == 0 && is_last);
    }
    let is_due = context.view.board().must_roll(context.side);
    let is_plain_difficulty = has_difficulty && (unknown == 0 || (is_due && unknown < 4));
    is_plain_difficulty || (is_named && is_qualified && (has(|_| true) || (is_due && is_last && unknown < 2)))
}
