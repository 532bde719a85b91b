//! Reads what follows a mention's noun: «со щитами», «с C2», `(№7)`.

use gunbai_core::prose::{Grammar, Sense};
use gunbai_core::{Fault, Side, matched};

use super::noun::{Reader, read};
use super::{Mention, Scope};
use crate::character::Post;
use crate::geometry::Cell;
use crate::prose::term::{Mark, Measure, Pick, Prep, Term, Way};
use crate::unit::{Status, Unit, UnitId};

/// In lexemes, for the second name of a unit.
const LONGEST_NAME: usize = 8;

impl Reader<'_, '_, '_, '_> {
    /// What follows the noun and tells the unit from others, or names it again.
    pub fn sequel(&mut self) -> Result<bool, Fault> {
        let start = self.at;
        let opening = self.lexemes[start].is_sign("(,-:.").then(|| self.lexemes[start].words[0].text.as_str());
        self.at += usize::from(opening.is_some());
        let is_relative = self.sense(0) == Some(&Sense::Game(Term::Mark(Mark::Which)));
        self.at += usize::from(is_relative);
        let is_tied = is_relative || opening.is_none_or(|sign| sign == "(");
        let taken = self.at < self.lexemes.len()
            && ((is_tied && self.qualifier(opening == Some("(") || is_relative)?) || self.second_name(opening)?);
        if !taken {
            self.at = start;
            return Ok(false);
        }
        if opening == Some("(") {
            while self.at < self.lexemes.len() && !self.lexemes[self.at].is_sign(")") && self.sequel()? {}
            if self.sense(0) == Some(&Sense::Sign(')')) {
                self.take(1);
            }
        }
        Ok(true)
    }

    /// `Ополчение Кисо (№7)`, `№7 — Ополчение Кисо`
    fn second_name(&mut self, opening: Option<&str>) -> Result<bool, Fault> {
        let Some(opening) = opening else { return Ok(false) };
        let rest = self.lexemes[self.at..].split(|lexeme| lexeme.is_sign(",:(")).next().unwrap_or_default();
        let rest = &rest[..rest.len().min(LONGEST_NAME)];
        let Some((length, Ok(other))) = read(self.context, rest, opening == "(" || (opening == ":" && !self.labelled))
        else {
            return Ok(false);
        };
        let shared: Vec<UnitId> = other.units.iter().copied().filter(|id| self.mention.units.contains(id)).collect();
        let is_acting = rest.get(length).is_some_and(|next| next.is_action());
        let is_same = match opening {
            "(" => !shared.is_empty(),
            "," => {
                !is_acting
                    && shared.len() == 1
                    && other.among(self.context, self.context.unit(shared[0]).side).len() == 1
            }
            _ => !shared.is_empty() && (self.mention.exact || other.exact),
        };
        self.at += length;
        if !is_same && opening == "(" && self.is_contradicted_by(&other.units) {
            return Err(self.contradiction(&other.units));
        }
        if is_same {
            self.narrow(|unit| shared.contains(&unit.id));
            self.mention.exact |= other.exact;
            self.mention.scope = if other.exact { other.scope } else { self.mention.scope };
            self.list_in_brackets(opening, &other);
        }
        Ok(is_same && self.take(0))
    }

    /// `лучники (№8 и №10)` are those listed.
    fn list_in_brackets(&mut self, opening: &str, first: &Mention) {
        let mut listed = first.units.clone();
        while opening == "("
            && first.exact
            && matches!(self.sense(0), Some(Sense::Sign(',') | Sense::Grammar(Grammar::And)))
        {
            let Some(Sense::Label(label) | Sense::Number(label)) = self.sense(1) else { break };
            let Some(unit) = self.context.labelled(*label) else { break };
            listed.push(unit.id);
            self.mention = Mention::of(listed.clone(), self.mention.span);
            self.at += 2;
        }
    }

    /// The cell that is listed so far ahead, if a unit of the mention is in it.
    fn next_cell(&self, ahead: usize) -> Option<Cell> {
        let (Sense::Grammar(Grammar::And), &Sense::Game(Term::Cell(cell))) =
            (self.sense(ahead)?, self.sense(ahead + 1)?)
        else {
            return None;
        };
        self.mention.units.iter().any(|&id| self.context.unit(id).cell() == Some(cell)).then_some(cell)
    }

    /// «со щитами», «Бабы», «с C2», «в лесу», «у моста». With `is_sure` it cannot be where the unit is to go.
    fn qualifier(&mut self, is_sure: bool) -> Result<bool, Fault> {
        let context = self.context;
        let prep = matched!(self.sense(0), Some(&Sense::Game(Term::Prep(prep))) => prep);
        let mut length = 1 + usize::from(prep.is_some());
        length += usize::from(self.sense(length - 1) == Some(&Sense::Game(Term::Measure(Measure::Cells))));
        let Some(sense) = self.sense(length - 1) else { return Ok(false) };
        let is_vague = !self.mention.exact;
        let is_had = matches!(prep, Some(Prep::With) | None);
        let is_there = is_sure || matches!(prep, Some(Prep::At | Prep::From | Prep::With));
        let fits = match *sense {
            Sense::Game(Term::Units(ref group))
                if prep == Some(Prep::With)
                    && self.lexemes[self.at + 1].words[0].is_one_of("копьями луками яри юми spears bows yari yumi") =>
            {
                self.narrow(|unit| group.typed.contains(&unit.id))
            }
            _ if context.is_deploying() => false,
            Sense::Game(Term::Mark(Mark::Shields)) if is_had => self.narrow(|unit| unit.is(Status::Shields)),
            Sense::Game(Term::Character(id)) if is_had && (is_vague || prep.is_some() || is_sure) => {
                // «Гвардия Такэды» may only be of his army.
                self.narrow(|unit| context.view.state()[id].post == Post::Unit(unit.id))
                    || (prep.is_none() && id.side != context.side && self.narrow(|unit| unit.side == id.side))
            }
            Sense::Game(Term::Cell(cell))
                if !matches!(prep, Some(Prep::Near | Prep::Behind | Prep::Before | Prep::Via)) =>
            {
                // "Ashigaru on C2 and C3"
                let mut cells = vec![cell];
                while let Some(next) = self.next_cell(length).filter(|_| is_vague && is_there) {
                    cells.push(next);
                    length += 2;
                }
                let fits = self.narrow(|unit| unit.cell().is_some_and(|cell| cells.contains(&cell)));
                if fits && cells.len() > 1 {
                    self.mention.scope = Scope::All;
                    self.mention
                        .units
                        .sort_by_key(|&id| cells.iter().position(|&cell| Some(cell) == context.unit(id).cell()));
                }
                self.mention.exact |= fits;
                fits
            }
            Sense::Game(Term::Inside(site)) if prep == Some(Prep::To) || is_there => {
                self.narrow(|unit| context.is_in(unit, site))
            }
            // «Гарнизон усадьбы»
            Sense::Game(Term::Site(site))
                if prep.is_none() && self.mention.open && self.lexemes[self.at].words[0].ends_with("ы и а") =>
            {
                self.narrow(|unit| context.is_in(unit, site))
            }
            Sense::Game(Term::Site(site)) if is_there => self.narrow(|unit| context.is_in(unit, site)),
            Sense::Game(Term::Site(site) | Term::Inside(site))
                if is_vague && matches!(prep, Some(Prep::Near | Prep::Behind | Prep::Before)) =>
            {
                // Those in it come before those next to it, on each side by itself.
                let units = self.mention.units.iter().map(|&id| context.unit(id));
                let inside: Vec<Side> = units.filter(|unit| context.is_in(unit, site)).map(|unit| unit.side).collect();
                let is_by = |unit: &Unit| unit.cell().is_some_and(|cell| context.is_by(cell, site));
                self.narrow(|unit| context.is_in(unit, site) || (is_by(unit) && !inside.contains(&unit.side)))
            }
            Sense::Game(Term::Pick(pick))
                if is_vague
                    && prep.is_some()
                    && pick != Pick::Nearest
                    && !matches!(self.sense(length), Some(Sense::Game(Term::Site(_) | Term::Inside(_)))) =>
            {
                self.mention.picks.push(pick);
                true
            }
            Sense::Game(Term::Way(Way::Compass(way)))
                if is_vague
                    && (prep == Some(Prep::At)
                        || self.lexemes[self.at + length - 1].words[0].is_one_of("севере юге")) =>
            {
                self.mention.picks.push(Pick::Furthest(way));
                true
            }
            Sense::Game(Term::Way(Way::Hand(hand))) if is_vague && prep == Some(Prep::At) => {
                self.mention.picks.push(Pick::Wing(2 * hand));
                true
            }
            _ => false,
        };
        self.mention.open &= !fits;
        Ok(fits && self.take(length))
    }
}
