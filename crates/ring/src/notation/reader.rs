//! What reading any decision takes: units, the faults so far, and where each unit was named.

use gunbai_core::notation::{Cursor, word, words};
use gunbai_core::{Fault, Faults, Lang, Message, Name, Side, Span, msg, text};

use super::{names, vocabulary};
use crate::{Decision, Phase, Rule, UnitId, Units, View};

pub struct Reader<'a> {
    pub view: &'a View<'a>,
    faults: Faults,
    /// The units that have been spoken for.
    named: Vec<(UnitId, Span)>,
    /// Some of the text was passed over, so counts of the rest would mislead.
    is_partial: bool,
}

impl<'a> Reader<'a> {
    pub fn new(view: &'a View<'a>) -> Reader<'a> {
        Reader { view, faults: Vec::new(), named: Vec::new(), is_partial: false }
    }

    /// Calls `read` until every clause is used up. A fault costs only the rest of its clause.
    pub fn each<'t>(
        &mut self,
        clauses: Vec<Cursor<'t>>,
        mut read: impl FnMut(&mut Self, &mut Cursor<'t>) -> Result<(), Fault>,
    ) {
        for mut cursor in clauses {
            while !cursor.is_done() {
                if let Err(fault) = read(self, &mut cursor) {
                    self.faults.push(fault.at(cursor.last()));
                    self.is_partial = true;
                    break;
                }
                skip_filler(&mut cursor);
            }
        }
    }

    /// Notes a fault in what a unit was told.
    pub fn blame(&mut self, unit: Option<UnitId>, mut fault: Fault) {
        let named = self.named.iter().find(|&&(named, _)| Some(named) == unit);
        fault.span = fault.span.or(named.map(|&(_, span)| span));
        self.faults.push(fault);
    }

    /// Every fault: those of the text, and those of the decision that was made of it.
    pub fn faults_of(mut self, decision: &Decision) -> Faults {
        for breach in self.view.breaches(decision) {
            let is_a_count = breach.unit.is_none() || matches!(decision, Decision::Stances(_));
            if !(self.is_partial && is_a_count) {
                self.blame(breach.unit, breach.fault);
            }
        }
        self.faults
    }

    /// The faults of the reading alone.
    pub fn into_faults(self) -> Faults {
        self.faults
    }

    /// The side's units that may be spoken of now.
    fn present(&self, side: Side) -> Units {
        if self.view.state.phase == Phase::Muster { self.view.setup.roster(side) } else { self.view.fighting(side) }
    }

    /// The viewer's units that have not been spoken for.
    pub fn unnamed(&self) -> Units {
        self.present(self.view.side()) - self.named.iter().map(|&(unit, _)| unit).collect()
    }

    /// Takes a run of the viewer's own units, each of which may be spoken for once.
    pub fn subjects(&mut self, cursor: &mut Cursor<'_>) -> Result<Option<Vec<UnitId>>, Fault> {
        let side = self.view.side();
        let mut units = Vec::new();
        while units.is_empty() || self.is_next(cursor, side) {
            let Some((run, span)) = self.run(cursor, side)? else { break };
            for unit in run {
                if !self.unnamed().contains(unit) {
                    return Err(Fault::unreadable(msg!("unit-twice", unit = self.view.label(unit))).at(span));
                }
                self.named.push((unit, span));
                units.push(unit);
            }
        }
        Ok((!units.is_empty()).then_some(units))
    }

    /// Takes a unit of this side, or a range such as `1-4`, which means those of its units that are present.
    pub fn run(&self, cursor: &mut Cursor<'_>, side: Side) -> Result<Option<(Vec<UnitId>, Span)>, Fault> {
        let Some((first, span)) = self.unit(cursor, side)? else { return Ok(None) };
        let mut ahead = cursor.clone();
        let has_dash = ahead.sign("-") || (ahead.sign(".") && ahead.sign("."));
        // With an enemy after it, the dash only leads to a target: `1 - 9`.
        let is_range = has_dash && take_number(&mut ahead.clone()).is_some() && self.is_next(&ahead, side);
        let end = if is_range { self.unit(cursor, side)? } else { None };
        let Some((last, end)) = end else { return Ok(Some((vec![first], span))) };
        let mut run: Vec<UnitId> =
            self.present(side).filter(|unit| (first.min(last)..=first.max(last)).contains(&unit)).into();
        if last < first {
            run.reverse();
        }
        Ok(Some((run, span.to(end))))
    }

    /// Whether a unit of this side comes next, or at least none of the other.
    pub fn is_next(&self, cursor: &Cursor<'_>, side: Side) -> bool {
        let mut ahead = cursor.clone();
        skip_filler(&mut ahead);
        match take_number(&mut ahead) {
            Some(number) => !self.view.setup.roster(side.enemy()).contains(unit_id(number)),
            None => !vocabulary_is_next(&ahead) && !self.named_among(&mut ahead, self.present(side)).is_empty(),
        }
    }

    /// Takes a unit of this side, by number or by name.
    pub fn unit(&self, cursor: &mut Cursor<'_>, side: Side) -> Result<Option<(UnitId, Span)>, Fault> {
        let (view, present) = (self.view, self.present(side));
        let everyone = view.setup.roster(side) | view.setup.roster(side.enemy());
        let mut ahead = cursor.clone();
        skip_filler(&mut ahead);
        let (start, typed) = (ahead.here(), ahead.typed());
        let found: Units = match take_number(&mut ahead) {
            Some(number) if everyone.contains(unit_id(number)) => {
                // A name may follow the number, as it does in a report.
                if !vocabulary_is_next(&ahead) {
                    names::skip_whole(&mut ahead, &view.setup.unit(unit_id(number)).name);
                }
                Units::one(unit_id(number))
            }
            Some(number) => {
                let fault = Fault::unreadable(msg!("no-such-unit", number = number));
                return Err(fault.hint(View::offer(present)).at(start.to(ahead.last())));
            }
            None if vocabulary_is_next(&ahead) => Units::NONE,
            None => {
                let mut groups = [present, everyone].into_iter().map(|among| self.named_among(&mut ahead, among));
                groups.find(|found| !found.is_empty()).unwrap_or_default()
            }
        };
        let Some(unit) = found.first() else { return Ok(None) };
        *cursor = ahead;
        let span = start.to(cursor.last());
        let fault = if !present.contains(unit) {
            self.absence(unit, side).hint(View::offer(present))
        } else if found.len() > 1 {
            Fault::unreadable(msg!("unit-ambiguous", word = typed)).hint(View::offer(found))
        } else {
            return Ok(Some((unit, span)));
        };
        Err(fault.at(span))
    }

    fn named_among(&self, cursor: &mut Cursor<'_>, units: Units) -> Units {
        names::take(cursor, units.iter().map(|unit| (unit, &self.view.setup.unit(unit).name))).into()
    }

    /// Why a unit is not among those of `side` that are present.
    fn absence(&self, unit: UnitId, side: Side) -> Fault {
        let (view, name) = (self.view, self.view.label(unit));
        let rule = if view.state.phase == Phase::Muster { Rule::N3 } else { Rule::Z6 };
        let cause = match (view.setup.side_of(unit) == side, side == view.side()) {
            (true, _) => msg!("unit-absent", unit = name, state = Message::of("presence", view.troop(unit).presence)),
            (false, true) => msg!("unit-not-yours", unit = name),
            (false, false) => msg!("unit-not-enemy", unit = name),
        };
        Fault::illegal(rule, cause)
    }

    /// The fault for a word that makes no sense, suggesting one of these lists' words or a unit's name.
    pub fn unexpected(&self, cursor: &Cursor<'_>, lists: &[&'static str]) -> Fault {
        let keywords = |lang| lists.iter().map(move |list| word(list, lang));
        let units = Side::BOTH.into_iter().flat_map(|side| self.present(side).iter());
        let names: Vec<String> =
            units.flat_map(|unit| self.view.setup.unit(unit).name.spellings()).flat_map(words).collect();
        let known = keywords(Lang::En).chain(keywords(Lang::Ru)).map(str::to_owned).chain(names).collect::<Vec<_>>();
        let fault = cursor.unexpected(&known);
        if text::nearest(cursor.typed(), known.iter().map(String::as_str)).is_some() {
            return fault;
        }
        let [en, ru] = [Lang::En, Lang::Ru].map(|lang| keywords(lang).collect::<Vec<_>>().join(", "));
        fault.hint(msg!("expected-unit-or", words = &Name { en, ru }))
    }
}

pub fn skip_filler(cursor: &mut Cursor<'_>) {
    while !vocabulary_is_next(cursor) && cursor.any(vocabulary::FILLER) {}
}

/// The words of the notation are never taken for a part of a name.
fn vocabulary_is_next(cursor: &Cursor<'_>) -> bool {
    vocabulary::keywords().any(|list| cursor.clone().any(list))
}

/// Takes `3` or `#3`.
fn take_number(cursor: &mut Cursor<'_>) -> Option<u32> {
    let mut ahead = cursor.clone();
    ahead.any("#");
    let number = ahead.take_if(|token| token.number())?;
    *cursor = ahead;
    Some(number)
}

/// A number too large for any roster becomes 0, which is no unit's.
fn unit_id(number: u32) -> UnitId {
    UnitId(number.try_into().unwrap_or(0))
}
