//! What belongs to a word of an order: a way, a target, a unit or a number.

use gunbai_core::prose::{Grammar, Line, Sense};
use gunbai_core::{Fault, Span, matched, text};

use super::lexicon::Term;
use super::saying::Subject;
use super::words::{Lexeme, clause};
use super::{Scanner, of_character, of_side};
use crate::character::Who;
use crate::notation::terms::Verb;
use crate::notation::{Term as _, Word};
use crate::opportunity::Opportunity;

pub struct Arguments<'a> {
    scanner: &'a Scanner<'a>,
    word: Word,
    /// The one that takes the arguments now, which after `offer` or `lift` is the next.
    taker: Word,
    hero: Option<Who>,
    line: Line,
    has_number: bool,
    has_way: bool,
    has_name: bool,
}

impl<'a> Arguments<'a> {
    pub fn new(scanner: &'a Scanner<'a>, word: Word, subjects: &[Subject]) -> Arguments<'a> {
        let hero = subjects.iter().find_map(|subject| matched!(*subject, Subject::Character(who) => who));
        Arguments {
            scanner,
            word,
            taker: word,
            hero,
            line: Line::default(),
            has_number: false,
            has_way: false,
            has_name: false,
        }
    }

    /// Takes what it can of the clause `before` the word, and then from `start` on. It gives where it stopped.
    pub fn read(&mut self, before: &[Lexeme<'_>], lexemes: &[Lexeme<'_>], start: usize) -> Result<usize, Fault> {
        for lexeme in before
            .iter()
            .filter(|one| matches!(one.sense, Sense::Number(_) | Sense::Game(Term::Way(_) | Term::Unit(_))))
        {
            self.take(lexeme, false)?;
        }
        for at in start..lexemes.len() {
            let lexeme = &lexemes[at];
            let heads_next = lexemes.get(at + 1).is_some_and(|next| next.is_sign(":-"));
            if !self.take(lexeme, heads_next || clause(lexemes, at).1.iter().any(Lexeme::is_action))? {
                return Ok(at);
            }
            // «Повышаю 20 копейщиков и 10 лучников»
            let is_unit = |one: &Lexeme<'_>| matches!(one.term(), Some(Term::Unit(_)));
            if (lexeme.is_sign(",") || lexeme.is(Grammar::And)) && self.has_name && lexemes[at..].iter().any(is_unit) {
                self.add(|line| line.sign(';').word(Verb::Promote.phrases(), lexeme.span()));
                (self.has_number, self.has_name) = (false, false);
            }
        }
        Ok(lexemes.len())
    }

    /// Gives a duel with no foe of its own the one who was named before it.
    pub fn aim_at(&mut self, foe: Option<&Lexeme<'_>>) -> Result<(), Fault> {
        let is_duel = matches!(self.word, Word::Opportunity(Opportunity::Duel | Opportunity::ChosenDuel));
        foe.filter(|_| is_duel && !self.has_name).map_or(Ok(()), |foe| self.take(foe, false).map(drop))
    }

    /// The word, which a named foe may have changed, and its arguments.
    pub fn finish(self) -> (Word, Line) {
        (self.word, self.line)
    }

    fn add(&mut self, piece: impl FnOnce(Line) -> Line) {
        self.line = piece(std::mem::take(&mut self.line));
    }

    /// Tells whether the arguments may go on. With `is_subject` a name begins the next order.
    fn take(&mut self, lexeme: &Lexeme<'_>, is_subject: bool) -> Result<bool, Fault> {
        let view = self.scanner.view;
        let span = lexeme.span();
        match (&lexeme.sense, self.taker) {
            (&Sense::Game(Term::Word(next @ Word::Opportunity(_))), Word::Verb(Verb::Offer))
            | (&Sense::Game(Term::Word(next @ Word::Hardship(_))), Word::Verb(Verb::Lift)) => {
                self.taker = next;
                self.add(|line| line.word(next.phrases(), span));
            }
            // "I accept the duel"
            (Sense::Game(Term::Word(Word::Opportunity(_))), Word::Verb(Verb::Accept)) if !self.has_name => {
                self.has_name = true
            }
            // «Вызываю на дуэль» says one thing twice.
            (&Sense::Game(Term::Word(next)), taker) => return Ok(next == taker && matches!(next, Word::Opportunity(_))),
            (&Sense::Game(Term::Way(way)), Word::Opportunity(one)) if one.other_way() == Some(way) && !self.has_way => {
                self.has_way = true;
                self.add(|line| line.word(way.phrases(), span));
            }
            (&Sense::Game(Term::Terms(phrases)), Word::Verb(Verb::Terms)) => self.add(|line| line.word(phrases, span)),
            (&Sense::Game(Term::Name(_, Some(side))), Word::Verb(Verb::Terms)) => {
                self.add(|line| line.name(of_side(view, side), span))
            }
            (Sense::Game(Term::Name(people, _)), Word::Opportunity(one))
                if !is_subject && self.is_target(one, people) =>
            {
                self.target(people, span)?;
            }
            (Sense::Game(Term::Unit(units)), Word::Verb(Verb::Promote)) => {
                let name = self.scanner.unit(units, span)?;
                self.has_name = true;
                self.add(|line| line.name(name, span));
            }
            (&Sense::Label(unit), Word::Verb(Verb::Promote)) => self.add(|line| line.text(format!("#{unit}"), span)),
            (
                &Sense::Number(number),
                Word::Verb(Verb::Hp | Verb::Damage | Verb::Heal | Verb::Bonus | Verb::Promote),
            ) if !self.has_number => {
                self.has_number = true;
                let signed = signed(number, &self.scanner.source[..span.start]);
                self.add(|line| line.text(signed, span));
            }
            (
                Sense::Game(Term::Name(..)) | Sense::Grammar(Grammar::Speaker | Grammar::Others | Grammar::Correction),
                _,
            ) => return Ok(false),
            (Sense::Grammar(Grammar::All), taker) => return Ok(taker == Word::Verb(Verb::Promote)),
            _ => {}
        }
        Ok(true)
    }

    /// In «охраняет Мира» the name may be the doer's.
    fn is_target(&self, opportunity: Opportunity, people: &[Who]) -> bool {
        let view = self.scanner.view;
        let is_aimed = opportunity.is_duel() || matches!(opportunity, Opportunity::Guard | Opportunity::Rescue);
        let is_doer =
            self.hero.is_none() && view.own_heroes().count() > 1 && view.own_heroes().any(|own| people.contains(&own));
        is_aimed && !self.has_name && !people.is_empty() && !is_doer
    }

    /// §V15: a duel is with whoever comes first. To name another is a chosen duel, or a hunt if he is the general.
    fn target(&mut self, people: &[Who], span: Span) -> Result<(), Fault> {
        let view = self.scanner.view;
        let foe = self.scanner.one_of(people, span)?.unwrap_or(people[0]);
        self.has_name = true;
        let hero = self.hero.or_else(|| view.own_heroes().next());
        if let (Some(hero), Word::Opportunity(Opportunity::Duel | Opportunity::HuntGeneral)) = (hero, self.word) {
            let is_general = view.field.is_general(foe);
            let opportunity = if is_general { Opportunity::HuntGeneral } else { Opportunity::Duel };
            let is_first = view.field.targets(view.setup, hero, opportunity).next() == Some(foe);
            self.word = Word::Opportunity(if is_first || is_general { opportunity } else { Opportunity::ChosenDuel });
            if is_first {
                return Ok(());
            }
        }
        self.add(|line| line.name(of_character(view, foe), span));
        Ok(())
    }
}

/// A number with the sign before it as it was typed, since the checker asks about one that stands apart.
fn signed(number: u32, before: &str) -> String {
    let sign = before.trim_end().chars().next_back().filter(|&sign| text::is_dash(sign) || sign == '+');
    let space = if before.ends_with(char::is_whitespace) { " " } else { "" };
    sign.map_or_else(|| number.to_string(), |sign| format!("{sign}{space}{number}"))
}
