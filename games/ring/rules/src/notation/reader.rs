//! What reading any decision takes: units, the faults so far, and where each unit was named.

use gunbai_core::notation::Cursor;
use gunbai_core::{Fault, Faults, Message, Side, Span, msg};

use crate::{Decision, Phase, Rule, UnitId, Units, View};

pub struct Reader<'a> {
    pub view: &'a View<'a>,
    faults: Faults,
    /// The units that have been spoken for.
    named: Vec<(UnitId, Span)>,
    /// Some of the text was passed over, so counts of the rest would mislead.
    is_partial: bool,
}

impl View<'_> {
    /// The side's units that may be spoken of now.
    pub(crate) fn present(&self, side: Side) -> Units {
        if self.state.phase == Phase::Muster { self.setup.roster(side) } else { self.fighting(side) }
    }
}

impl<'a> Reader<'a> {
    pub fn new(view: &'a View<'a>) -> Reader<'a> {
        Reader { view, faults: Vec::new(), named: Vec::new(), is_partial: false }
    }

    /// Calls `read` for each line, which it must use up. A fault costs only its line.
    pub fn each<'t>(
        &mut self,
        lines: Vec<Cursor<'t>>,
        mut read: impl FnMut(&mut Self, &mut Cursor<'t>) -> Result<(), Fault>,
    ) {
        for mut cursor in lines {
            if let Err(fault) = read(self, &mut cursor).and_then(|()| cursor.finish()) {
                self.faults.push(fault.at(cursor.last()));
                self.is_partial = true;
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

    /// The viewer's units that have not been spoken for.
    pub fn unnamed(&self) -> Units {
        self.view.present(self.view.side()) - self.named.iter().map(|&(unit, _)| unit).collect()
    }

    /// Takes a run of the viewer's own units, each of which may be spoken for once.
    pub fn subjects(&mut self, cursor: &mut Cursor<'_>) -> Result<Vec<UnitId>, Fault> {
        let mut units = Vec::new();
        while let Some(unit) = self.subject(cursor)? {
            units.push(unit);
        }
        Ok(units)
    }

    pub fn subject(&mut self, cursor: &mut Cursor<'_>) -> Result<Option<UnitId>, Fault> {
        let Some((unit, span)) = self.unit(cursor, self.view.side())? else { return Ok(None) };
        if !self.unnamed().contains(unit) {
            return Err(Fault::unreadable(msg!("unit-twice", unit = self.view.label(unit))).at(span));
        }
        self.named.push((unit, span));
        Ok(Some(unit))
    }

    /// Takes the label of a unit of this side, if a label comes next.
    pub fn unit(&self, cursor: &mut Cursor<'_>, side: Side) -> Result<Option<(UnitId, Span)>, Fault> {
        let view = self.view;
        let start = cursor.here();
        let Some(number) = cursor.any("#").then(|| cursor.take_if(|token| token.number())).flatten() else {
            return Ok(None);
        };
        let span = start.to(cursor.last());
        // A number too large for any roster becomes 0, which is no unit's.
        let unit = UnitId(number.try_into().unwrap_or(0));
        let present = view.present(side);
        let fault = if present.contains(unit) {
            return Ok(Some((unit, span)));
        } else if view.setup.everyone().contains(unit) {
            self.absence(unit, side)
        } else {
            Fault::unreadable(msg!("no-such-unit", number))
        };
        Err(fault.hint(View::offer(present)).at(span))
    }

    /// Why a unit is not among those of `side` that are present.
    fn absence(&self, unit: UnitId, side: Side) -> Fault {
        let view = self.view;
        let name = self.view.label(unit);
        let rule = if view.state.phase == Phase::Muster { Rule::N3 } else { Rule::Z6 };
        let cause = match (view.setup.side_of(unit) == side, side == view.side()) {
            (true, _) => msg!("unit-absent", unit = name, state = Message::of("presence", view.troop(unit).presence)),
            (false, true) => msg!("unit-not-yours", unit = name),
            (false, false) => msg!("unit-not-enemy", unit = name),
        };
        Fault::illegal(rule, cause)
    }
}
