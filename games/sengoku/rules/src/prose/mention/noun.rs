//! Reads a mention up to its noun, its name or its label.

use gunbai_core::prose::{Grammar, Sense};
use gunbai_core::{Fault, msg};

use super::{Mention, Scope};
use crate::character::Post;
use crate::prose::term::{Group, Lexeme, Mark, Measure, Pick, Site, Term, Way};
use crate::prose::{Context, question};
use crate::standing::Quarry;
use crate::unit::{Place, Status, Unit, UnitId, labels};

/// The mention that the lexemes begin with, and how many it takes. A number is a label only if `number_is_label`.
pub fn read(
    context: &Context<'_, '_>,
    lexemes: &[Lexeme<'_>],
    number_is_label: bool,
) -> Option<(usize, Result<Mention, Fault>)> {
    let units = context.view.state().units().map(|unit| unit.id).collect();
    let mention = Mention { span: lexemes.first()?.span(), units, open: true, ..Mention::default() };
    let mut reader =
        Reader { context, lexemes, at: 0, mention, has_head: false, labelled: false, end: 0, number_is_label };
    let read = reader.read();
    let end = if read.is_err() { reader.at.max(1) } else { reader.end };
    reader.mention.span = reader.mention.span.to(lexemes[end.checked_sub(1)?].span());
    let span = reader.mention.span;
    Some((end, read.map(|()| reader.mention).map_err(|fault| fault.at(span))))
}

pub(super) struct Reader<'r, 'm, 'v, 'a> {
    pub context: &'r Context<'v, 'a>,
    pub lexemes: &'r [Lexeme<'m>],
    pub at: usize,
    pub mention: Mention,
    /// A noun, a name or a label has been read.
    has_head: bool,
    pub labelled: bool,
    /// Where the last word that makes it a mention ends.
    end: usize,
    number_is_label: bool,
}

impl<'r, 'm> Reader<'r, 'm, '_, '_> {
    pub fn sense(&self, ahead: usize) -> Option<&'r Sense<Term>> {
        self.lexemes.get(self.at + ahead).map(|lexeme| &lexeme.sense)
    }

    fn read(&mut self) -> Result<(), Fault> {
        while self.at < self.lexemes.len() && (self.opening() || self.head()? || (self.has_head && self.sequel()?)) {}
        Ok(())
    }

    pub fn take(&mut self, count: usize) -> bool {
        self.at += count;
        self.end = self.at;
        true
    }

    fn keep(&mut self, fits: impl Fn(&Unit) -> bool) {
        let context = self.context;
        self.mention.units.retain(|&id| fits(context.unit(id)));
    }

    /// Keeps those that fit, unless none does.
    pub fn narrow(&mut self, fits: impl Fn(&Unit) -> bool) -> bool {
        let any = self.mention.units.iter().any(|&id| fits(self.context.unit(id)));
        if any {
            self.keep(fits);
            self.mention.open = false;
            self.mention.kind = None;
        }
        any
    }

    /// The words that come before the noun: «все», «мои», «вражеские», «два», «северные».
    fn opening(&mut self) -> bool {
        let side = self.context.side;
        let word = &self.lexemes[self.at].words[0];
        let is_noun_next = matches!(self.sense(1), Some(Sense::Game(Term::Units(_) | Term::UnitWord)));
        // «Атакую их конницей» has no owner in it.
        let is_owner = is_noun_next && !self.lexemes[self.at + 1].words[0].is_instrumental();
        let typed = self.lexemes[self.at].span().of(self.context.source);
        match *self.sense(0).unwrap_or(&Sense::Unknown) {
            Sense::Grammar(Grammar::Enemy) if !self.has_head || self.mention.may_be(self.context, side.enemy()) => {
                self.keep(|unit| unit.side != side);
                return self.take(1);
            }
            _ if self.has_head => return false,
            Sense::Grammar(Grammar::Pronoun) if is_owner && word.is_one_of("their их") => {
                self.keep(|unit| unit.side != side)
            }
            Sense::Grammar(Grammar::Pronoun) if is_owner && word.is_one_of("his его") => self.mention.is_his = true,
            // "Baba's samurai"
            Sense::Game(Term::Character(id)) if is_noun_next && ["'s", "’s"].iter().any(|end| typed.ends_with(end)) =>
            {
                let post = self.context.view.state()[id].post;
                self.mention.exact = self.narrow(|unit| post == Post::Unit(unit.id));
            }
            Sense::Grammar(Grammar::Own) => self.keep(|unit| unit.side == side),
            Sense::Grammar(Grammar::All) | Sense::Game(Term::Mark(Mark::Army)) => {
                self.mention.scope = if self.mention.scope == Scope::Others { Scope::Others } else { Scope::All };
                return self.take(1);
            }
            Sense::Grammar(Grammar::Others) => {
                self.mention.scope = Scope::Others;
                return self.take(1);
            }
            Sense::Number(_) if self.mention.scope == Scope::All && word.number().is_none() => return self.take(1),
            Sense::Grammar(Grammar::Both) => self.mention.scope = Scope::Count(2),
            // «Шесть самураев» counts men.
            Sense::Number(count @ 5..)
                if word.number().is_none() && matches!(self.sense(1), Some(Sense::Game(Term::Units(_)))) =>
            {
                self.narrow(|unit| u32::from(unit.figures) == count);
            }
            // «2 отряда» counts units, and «2 отряд» names one.
            Sense::Number(count)
                if is_noun_next
                    && (word.number().is_none()
                        || self.lexemes[self.at + 1].words[0].is_one_of("отряда отрядов units")) =>
            {
                self.mention.scope = Scope::Count(count as usize)
            }
            Sense::Game(Term::Pick(Pick::Line(_))) if self.context.is_deploying() => return false,
            Sense::Game(Term::Pick(pick @ Pick::Line(_))) => {
                self.mention.picks.push(pick);
                self.mention.scope = Scope::All;
                self.mention.open = false;
                return self.take(1);
            }
            Sense::Game(Term::Pick(pick)) => {
                self.mention.picks.push(pick);
                self.mention.open = false;
                // «по ближайшему» needs no noun, but «ближайший холм» is no unit.
                if pick == Pick::Nearest
                    && !matches!(self.sense(1), Some(Sense::Game(Term::Site(_) | Term::Measure(_))))
                {
                    return self.take(1);
                }
            }
            Sense::Game(Term::Way(Way::Hand(hand))) if is_noun_next && !word.is_russian() => {
                self.mention.picks.push(Pick::Wing(2 * hand))
            }
            Sense::Game(Term::Mark(Mark::Hidden))
                if is_noun_next && word.is_one_of("hidden") && !self.context.is_deploying() =>
            {
                self.narrow(|unit| unit.is(Status::Hidden));
            }
            _ => return false,
        }
        self.at += 1;
        true
    }

    /// A label, a name or a word for troops, if it agrees with what has been read.
    fn head(&mut self) -> Result<bool, Fault> {
        let lexeme = &self.lexemes[self.at];
        let follows_noun = self.at > 0 && self.lexemes[self.at - 1].term() == Some(&Term::UnitWord);
        let is_distance = matches!(self.sense(1), Some(Sense::Game(Term::Measure(_))));
        let taken = match lexeme.sense {
            Sense::Label(label) | Sense::Ordinal(label) => self.label(label)?,
            Sense::Number(label) if (follows_noun && !is_distance) || (self.at == 0 && self.number_is_label) => {
                self.mention.bare = !follows_noun;
                self.label(label)?
            }
            // «Самураи 1, 2 и 3»
            Sense::Number(label)
                if self.has_head
                    && !self.mention.exact
                    && !is_distance
                    && !matches!(self.sense(1), Some(Sense::Game(Term::Way(_)))) =>
            {
                self.mention.units.iter().any(|id| u32::from(id.0) == label) && self.label(label)?
            }
            // «самураи-лучники»
            Sense::Sign('-')
                if self.has_head
                    && lexeme.words[0].joined
                    && !self.labelled
                    && matches!(self.sense(1), Some(Sense::Game(Term::Units(_)))) =>
            {
                self.at += 1;
                true
            }
            Sense::Game(Term::UnitWord) => {
                let begins_next = self.labelled && matches!(self.sense(1), Some(Sense::Label(_) | Sense::Number(_)));
                !begins_next && self.take(1)
            }
            Sense::Game(Term::Units(ref group)) => self.group(group)?,
            Sense::Game(Term::Site(Site::Reserve))
                if !self.context.is_deploying() && self.at == 0 && self.number_is_label =>
            {
                self.narrow(|unit| unit.place == Place::Reserve) && self.take(1)
            }
            _ => false,
        };
        self.mention.instrumental |= taken && !self.has_head && lexeme.words.iter().any(|word| word.is_instrumental());
        self.has_head |= taken;
        Ok(taken)
    }

    fn label(&mut self, label: u32) -> Result<bool, Fault> {
        let unit = self.context.labelled(label);
        let agrees = unit.is_some_and(|unit| self.mention.units.contains(&unit.id));
        // After a noun, a label of the other side is its target.
        let is_target = !agrees && !self.mention.open && !unit.is_some_and(|unit| self.is_contradicted_by(&[unit.id]));
        if self.labelled || (self.has_head && is_target) {
            return Ok(false);
        }
        self.take(1);
        let unit = unit.ok_or_else(|| Fault::unreadable(msg!("no-such-unit", label)))?;
        if !agrees && !self.mention.open {
            return Err(self.contradiction(&[unit.id]));
        }
        self.mention = Mention { bare: self.mention.bare, ..Mention::of(vec![unit.id], self.mention.span) };
        self.labelled = true;
        if let Some((length, last)) = self.range_end(unit) {
            let others = self.context.view.state().units_of(unit.side).filter(|other| other.is_available());
            self.mention.units = others.map(|other| other.id).filter(|id| (unit.id..=last).contains(id)).collect();
            self.mention.scope = Scope::All;
            self.take(length);
        }
        Ok(true)
    }

    /// `-№7`, `по 7`, "through 7": how many lexemes it takes, and the last unit.
    fn range_end(&self, first: &Unit) -> Option<(usize, UnitId)> {
        let [joint, last, rest @ ..] = &self.lexemes[self.at..] else { return None };
        let (Sense::Label(label) | Sense::Number(label) | Sense::Ordinal(label)) = last.sense else { return None };
        // In `7 - 2 вперёд` the dash leads to a distance.
        let is_tight = last.words[0].joined || !matches!(last.sense, Sense::Number(_));
        let is_range = (joint.is_sign("-") && is_tight) || joint.words[0].is_one_of("по through thru");
        let is_distance = matches!(rest.first().and_then(Lexeme::term), Some(Term::Measure(Measure::Cells)));
        let last = self.context.labelled(label)?;
        (is_range && !is_distance && last.side == first.side && last.id > first.id).then_some((2, last.id))
    }

    fn group(&mut self, group: &Group) -> Result<bool, Fault> {
        // «Все копейщики» are those with spears, and not also the cavalry that is called so.
        let is_general = self.mention.scope != Scope::One && !group.typed.is_empty();
        let fitting = match (group.whole, is_general) {
            (_, true) => group.typed.clone(),
            (true, _) => group.named.clone(),
            _ => [&group.named[..], &group.typed].concat(),
        };
        let was_open = self.mention.open;
        let size = self.mention.kind.filter(|kind| matches!(kind, Quarry::Smallest | Quarry::Largest));
        if self.narrow(|unit| fitting.contains(&unit.id)) {
            self.mention.kind = size.or(group.kind.filter(|_| was_open));
            self.mention.exact |= group.whole;
            return Ok(self.take(1));
        }
        if was_open && group.kind.is_some() {
            self.mention = Mention { units: Vec::new(), kind: group.kind, open: false, ..self.mention.clone() };
            return Ok(self.take(1));
        }
        // In «по красным лучникам» the first word is only an adjective, though some name has it.
        if self.at > 0 && self.is_only_adjective(group) {
            self.mention.units = fitting;
            return Ok(self.take(1));
        }
        if self.has_head && !was_open && (!self.is_contradicted_by(&fitting) || (group.whole && !self.labelled)) {
            return Ok(false);
        }
        self.take(1);
        Err(if was_open { Fault::unreadable(msg!("no-such-troops")) } else { self.contradiction(&fitting) })
    }

    fn is_only_adjective(&self, noun: &Group) -> bool {
        let before = &self.lexemes[self.at - 1];
        !noun.typed.is_empty()
            && !before.words[0].capital
            && matches!(before.term(), Some(Term::Units(group)) if group.typed.is_empty() && !group.whole)
    }

    /// Whether these units, named straight after the mention, are another name for it that does not agree. Were they the
    /// other side's, they would be its target.
    pub fn is_contradicted_by(&self, others: &[UnitId]) -> bool {
        others.iter().any(|&other| self.mention.may_be(self.context, self.context.unit(other).side))
    }

    pub fn contradiction(&self, others: &[UnitId]) -> Fault {
        let span = self.mention.span.to(self.lexemes[self.at - 1].span());
        let mut units = [&self.mention.units[..], others].concat();
        let side = units.first().map(|&id| self.context.unit(id).side);
        units.retain(|&id| Some(self.context.unit(id).side) == side);
        units.sort_unstable();
        units.dedup();
        let fault = Fault::unclear(msg!("mention-disagrees", words = self.context.typed(span), units = labels(&units)));
        question::offer(self.context, fault.at(span), &units, span)
    }
}
