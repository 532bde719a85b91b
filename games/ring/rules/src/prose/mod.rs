//! Decisions as players write them, turned into the plain [`notation`](crate::notation).

mod clause;
mod lexicon;
mod lines;
mod means;
mod mention;
mod reader;

use gunbai_core::prose::{self, Fate, Names, Sentence, Tone, Translation, Word};
use gunbai_core::{Fault, Side, msg};

pub(crate) use lexicon::FACES;

use crate::{Phase, Reach, Rule, UnitId, Units, View};
use lexicon::{LEXICON, Term};

/// With more unknown words than this, a sentence about a unit is a story.
const TERSE: usize = 3;

pub(crate) fn translate(view: &View<'_>, source: &str, sentences: &[&Sentence]) -> Translation {
    let mut out = Translation::default();
    let scanner = Scanner::new(view);
    let passages =
        prose::passages(sentences, view.state.round.into(), Some(&FACES), |words| scanner.term(words), &mut out);
    let mut clauses: Vec<clause::Clause> = Vec::new();
    for passage in &passages {
        let read = reader::read(&scanner, source, passage, clauses.last());
        match passage
            .condition()
            .filter(|_| passage.tone == Tone::Order && read.iter().any(clause::Clause::says_anything))
        {
            Some(condition) => {
                out.refuse(Fault::illegal(Rule::Z6, msg!("no-conditions")).at(condition), passage.span())
            }
            None if read.is_empty() => out.set_aside(passage.span()),
            // A unit with no order attacks, so what is said to one is not dropped for being unclear.
            None if passage.condition().is_some() && (passage.tone != Tone::Order || read[0].subjects.is_empty()) => {
                out.set_aside(passage.span());
            }
            None => clause::add(&mut clauses, read),
        }
    }
    let orders = || clauses.iter().filter(|clause| clause.tone == Tone::Order && clause.says_anything());
    let subjects = || orders().flat_map(|clause| &clause.subjects).map(|subject| subject.units);
    let has_orders = orders().next().is_some();
    let firm = subjects().fold(Units::NONE, |all, units| all | units);
    let named = subjects().filter(|units| units.len() == 1).fold(Units::NONE, |all, units| all | units);
    for clause in &clauses {
        let has_rival = clause.subjects.iter().any(|subject| !(subject.units & firm).is_empty())
            || (clause.subjects.is_empty() && has_orders);
        let fate = clause.tone.fate(has_rival, has_orders);
        match (lines::write(view, source, clause, named, has_orders), fate) {
            (Err(fault), Fate::Ask) if !clause.subjects.is_empty() && clause.unknown.len() <= TERSE => {
                out.refuse(fault, clause.span);
            }
            (_, Fate::SetAside) | (Err(_), Fate::Ask) => out.set_aside(clause.span),
            (Ok(lines), _) if lines.is_empty() => out.set_aside(clause.span),
            (Ok(lines), Fate::Ask) => out.ask_if_meant(&lines, clause.span),
            (Ok(lines), Fate::Play) => {
                out.lines.extend(lines);
                clause.unknown.iter().for_each(|&span| out.set_aside(span));
            }
            (Err(fault), Fate::Play) => out.refuse(fault, clause.span),
        }
    }
    out
}

/// Tells what words mean in one battle.
struct Scanner<'a> {
    view: &'a View<'a>,
    units: Names<UnitId>,
    weapons: Names<(UnitId, u8)>,
}

impl<'a> Scanner<'a> {
    fn new(view: &'a View<'a>) -> Scanner<'a> {
        let setup = view.setup;

        let own = setup.roster(view.side()).iter().filter(|_| view.state.phase != Phase::Muster);
        let weapons = own.flat_map(|unit| {
            (0..).zip(&setup.unit(unit).weapons).map(move |(place, weapon)| ((unit, place), &weapon.name))
        });
        Scanner {
            view,
            units: Names::new(setup.everyone().iter().map(|unit| (unit, &setup.unit(unit).name))),
            weapons: Names::new(weapons),
        }
    }

    fn term(&self, words: &[Word]) -> Option<(usize, Term)> {
        let common = LEXICON.find(words).or_else(|| pool_dice(words));
        let length = common.as_ref().map_or(0, |&(length, _)| length);
        let is_shooters = matches!(common, Some((_, Term::Shooters)));
        let wins =
            |own: usize, whole: bool| own > length || (own == length && (is_shooters || (whole && words[0].capital)));
        let units = self.units.find(words).filter(|found| wins(found.length, found.whole));
        let weapons = self.weapons.find(words).filter(|found| found.length > length);
        let longest =
            [units.as_ref().map(|one| one.length), weapons.as_ref().map(|one| one.length)].into_iter().flatten().max();
        let can_shoot = |unit| self.view.setup.unit(unit).is_armed_for(Reach::Ranged);
        let shooters = || self.view.setup.everyone().filter(can_shoot);
        let Some(longest) = longest else {
            return if is_shooters { Some((length, Term::Named(shooters(), Vec::new()))) } else { common };
        };
        let mut named: Units =
            units.filter(|one| one.length == longest).map(|one| one.bearers).unwrap_or_default().into();
        // «Стрелки» are those called so, on a side that has such, and otherwise those who can shoot.
        for side in Side::BOTH.into_iter().filter(|_| is_shooters && longest == length) {
            let roster = self.view.setup.roster(side);
            named = if (named & roster).is_empty() { named | (shooters() & roster) } else { named };
        }
        let weapons = weapons.filter(|one| one.length == longest).map(|one| one.bearers).unwrap_or_default();
        Some((longest, Term::Named(named, weapons)))
    }

    fn slip(&self, word: &Word) -> Option<String> {
        let name = word.capital.then(|| self.units.slip(word)).flatten().map(str::to_owned);
        name.or_else(|| {
            LEXICON.slip(word, |term| matches!(term, Term::Stance(_) | Term::Verb(_) | Term::Hope | Term::Icons(_)))
        })
    }
}

/// `2d`, `2к`
fn pool_dice(words: &[Word]) -> Option<(usize, Term)> {
    let count = words[0].text.strip_suffix(['d', 'к', 'д'])?;
    count.parse::<u8>().is_ok().then_some((1, Term::Pool))
}
