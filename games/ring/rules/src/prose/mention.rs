//! The ways of pointing at units: `3`, «оба отряда стрелков», `1-4`, "the troll (#9)".

use gunbai_core::prose::{Grammar, Sense};
use gunbai_core::{Span, matched};

use super::lexicon::{Lexeme, Term};
use crate::{UnitId, Units, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// One of those that fit.
    One,
    All,
    Range,
    /// A range from the higher number to the lower.
    ReversedRange,
}

#[derive(Clone, Debug)]
pub struct Mention {
    /// Those that fit.
    pub units: Units,
    pub scope: Scope,
    /// A number that no unit has, for the checker to refuse.
    pub label: Option<u32>,
    pub span: Span,
}

fn number(lexeme: &Lexeme<'_>) -> Option<u32> {
    matched!(lexeme.sense, Sense::Label(label) | Sense::Number(label) | Sense::Ordinal(label) => label)
}

/// The unit of the roster that has this label.
pub fn labelled(label: u32, roster: Units) -> Option<UnitId> {
    roster.iter().find(|unit| u32::from(unit.0) == label)
}

/// «все», «оба», «три»
fn is_plural(lexeme: &Lexeme<'_>) -> bool {
    let is_count = matches!(lexeme.sense, Sense::Number(_)) && lexeme.words[0].number().is_none();
    is_count || [Grammar::All, Grammar::Both, Grammar::Others].into_iter().any(|word| lexeme.is(word))
}

/// The mention that the lexemes begin with, and how many it takes. With `is_first` no unit was named before it, so that
/// «по» cannot lead to a target.
pub fn read(view: &View<'_>, lexemes: &[Lexeme<'_>], is_first: bool) -> Option<(usize, Mention)> {
    let side = view.side();

    let is_opening = |one: &&Lexeme<'_>| {
        is_plural(one) || one.is(Grammar::Own) || one.is(Grammar::Enemy) || one.term() == Some(&Term::UnitWord)
    };
    let (opening, rest) = lexemes.split_at(lexemes.iter().take_while(is_opening).count());
    let head = rest.first()?;
    let mut units = match (number(head), head.term()) {
        (Some(label), _) => labelled(label, view.setup.everyone()).map_or(Units::NONE, Units::one),
        // A unit may be called by its weapon: «арбалеты».
        (_, Some(Term::Named(units, weapons))) if units.is_empty() => weapons.iter().map(|&(unit, _)| unit).collect(),
        (_, Some(Term::Named(units, _))) => *units,
        _ => return None,
    };
    let label = number(head).filter(|_| units.is_empty());
    if opening.iter().any(|one| one.is(Grammar::Enemy)) {
        units = units & view.setup.roster(side.enemy());
    }
    let mut length = opening.len() + 1;
    while let Some((taken, fits)) = second_name(&lexemes[length..], units, number(head).is_some()) {
        units = fits;
        length += taken;
    }
    let mut scope = if opening.iter().any(is_plural) { Scope::All } else { Scope::One };
    match (number(head).and(units.first()), &lexemes[length..]) {
        (Some(first), [dash, last, ..])
            if dash.is_sign("-") || (is_first && dash.words[0].is_one_of("по to through")) =>
        {
            let side = view.setup.side_of(first);
            if let Some(last) = number(last).and_then(|label| labelled(label, view.setup.roster(side))) {
                units = view.present(side).filter(|unit| (first.min(last)..=first.max(last)).contains(&unit));
                scope = if last < first { Scope::ReversedRange } else { Scope::Range };
                length += 2;
            }
        }
        // «Уруки оба»
        (None, [next, ..]) if next.is(Grammar::Both) => {
            scope = Scope::All;
            length += 1;
        }
        _ => {}
    }
    Some((length, Mention { units, scope, label, span: lexemes[0].span().to(lexemes[length - 1].span()) }))
}

/// A name or a label, perhaps in brackets, that tells which of the `units` is meant. It gives its length and those left.
fn second_name(lexemes: &[Lexeme<'_>], units: Units, is_labelled: bool) -> Option<(usize, Units)> {
    let opens = usize::from(lexemes.first()?.is_sign("("));
    let name = lexemes.get(opens)?;
    let fits = match name.term() {
        Some(Term::Named(named, _)) => units & *named,
        _ => Units::one(labelled(number(name).filter(|_| !is_labelled)?, units)?),
    };
    let closes = usize::from(opens > 0 && lexemes.get(2).is_some_and(|next| next.is_sign(")")));
    (!fits.is_empty()).then_some((opens + 1 + closes, fits))
}
