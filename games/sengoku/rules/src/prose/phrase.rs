//! Gathers a passage's lexemes into phrases: a unit with all that describes it, a place with its preposition.

use gunbai_core::prose::{Grammar, Sense, Word};
use gunbai_core::{Fault, Span, matched, msg};

use super::Context;
use super::mention::{self, Mention};
use super::number::{Meaning, Number};
use super::term::{Lexeme, Mark, Measure, Mood, Pick, Prep, Site, Term, Verb, Way, Whole};
use crate::character::CharacterId;
use crate::geometry::{Arc, Cell};
use crate::order::Manner;

/// In cells, on open ground at the gallop.
pub const LONGEST_MOVE: u32 = 4;

#[derive(Clone, Debug)]
pub struct Phrase<'m> {
    pub part: Part,
    pub prep: Option<Prep>,
    pub prep_word: Option<&'m Word>,
    /// With its preposition.
    pub span: Span,
    pub word: &'m Word,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Units(Mention),
    /// Units that are acted on, once [`role`](super::role) has told them from those that act.
    Enemy(Mention),
    Friend(Mention),
    Pronoun,
    Character(CharacterId),
    Place(Place),
    Way(Way),
    Distance(u32),
    /// In eighths of a full turn.
    Angle(i8),
    Arc(Arc),
    Verb(Verb),
    Manner(Manner),
    Mark(Mark),
    Mood(Mood),
    Whole(Whole),
    Joint(Joint),
    Grammar(Grammar),
    Unknown,
    /// It can be read, and makes no sense.
    Wrong(Fault),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Cell(Cell),
    Site(Site, Option<Pick>),
    /// Where a unit stands now. With none, the unit that was last spoken of.
    Of(Option<Mention>),
}

impl Place {
    pub fn is_hq(&self) -> bool {
        matches!(self, Place::Site(Site::Hq, _))
    }
}

/// What comes between two parts of a sentence, from the weakest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Joint {
    #[default]
    None,
    Comma,
    Colon,
    And,
    Plus,
    But,
    Then,
    NextTurn,
    Correction,
}

impl Phrase<'_> {
    pub fn verb(&self) -> Option<Verb> {
        matched!(self.part, Part::Verb(verb) => verb)
    }

    pub fn mention(&self) -> Option<&Mention> {
        matched!(&self.part, Part::Units(mention) => mention)
    }

    pub fn cell(&self) -> Option<Cell> {
        matched!(self.part, Part::Place(Place::Cell(cell)) => cell)
    }

    pub fn place(&self) -> Option<&Place> {
        matched!(&self.part, Part::Place(place) => place)
    }

    pub fn has_verb(&self, fits: impl Fn(Verb) -> bool) -> bool {
        self.verb().is_some_and(fits)
    }

    /// Whether it takes an enemy.
    pub fn aims(&self) -> bool {
        self.has_verb(Verb::aims) || matches!(self.part, Part::Mood(Mood::Prefer) | Part::Mark(Mark::Massed))
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self.part, Part::Unknown)
    }

    pub fn is_joint(&self) -> bool {
        matches!(self.part, Part::Joint(_))
    }

    pub fn is_character(&self) -> bool {
        matches!(self.part, Part::Character(_))
    }

    pub fn is_enemy(&self) -> bool {
        matches!(self.part, Part::Enemy(_))
    }

    pub fn is_friend(&self) -> bool {
        matches!(self.part, Part::Friend(_))
    }

    /// Whether it names the HQ itself, and not as a place for something else.
    pub fn is_hq(&self) -> bool {
        self.prep.is_none() && self.place().is_some_and(Place::is_hq)
    }

    /// Whether it says where from.
    pub fn is_start(&self) -> bool {
        matches!(self.prep, Some(Prep::From | Prep::With))
    }

    /// Whether it says where from or which way, and not where to.
    pub fn is_origin(&self) -> bool {
        self.is_start() || self.prep == Some(Prep::Via)
    }

    /// Whether it says what the goal is near, and not the goal itself.
    pub fn is_beside(&self) -> bool {
        matches!(self.prep, Some(Prep::Near | Prep::Toward | Prep::Behind | Prep::Before))
    }

    /// Whether its preposition is one that an attack or a shot takes.
    pub fn is_aimed(&self) -> bool {
        matches!(self.prep, None | Some(Prep::To | Prep::At | Prep::Against | Prep::Toward))
    }

    pub fn is_target(&self) -> bool {
        self.is_enemy() || (self.place().is_some() && !self.is_origin())
    }

    pub fn is_marked(&self, mark: Mark) -> bool {
        self.part == Part::Mark(mark)
    }

    /// Whether it says what to do, or where.
    pub fn is_deed(&self) -> bool {
        matches!(
            self.part,
            Part::Verb(_)
                | Part::Manner(_)
                | Part::Place(_)
                | Part::Way(_)
                | Part::Distance(_)
                | Part::Whole(_)
                | Part::Enemy(_)
                | Part::Friend(_)
                | Part::Mood(_)
        )
    }
}

pub fn read<'m>(context: &Context<'_, '_>, lexemes: &[Lexeme<'m>]) -> Vec<Phrase<'m>> {
    let mut reader =
        Reader { context, lexemes: without_list_number(context, lexemes), phrases: Vec::new(), prep: None };
    while !reader.lexemes.is_empty() {
        reader.next();
    }
    reader.phrases
}

/// In `№1. Ополчение Кисо вперёд` the label numbers the order, since another unit follows it.
fn without_list_number<'l, 'm>(context: &Context<'_, '_>, lexemes: &'l [Lexeme<'m>]) -> &'l [Lexeme<'m>] {
    let [label, stop, rest @ ..] = lexemes else { return lexemes };
    let (Sense::Label(label), true, false) = (&label.sense, stop.is_sign(".)"), rest.is_empty()) else {
        return lexemes;
    };
    let is_other =
        |next: &Mention| next.may_be(context, context.side) && next.units.iter().all(|id| u32::from(id.0) != *label);
    match mention::read(context, rest, false) {
        Some((_, Ok(next))) if is_other(&next) => rest,
        _ => lexemes,
    }
}

struct Reader<'r, 'm, 'v, 'a> {
    context: &'r Context<'v, 'a>,
    /// Those still to read.
    lexemes: &'r [Lexeme<'m>],
    phrases: Vec<Phrase<'m>>,
    /// A preposition that waits for its noun.
    prep: Option<(Prep, &'m Word)>,
}

impl<'r, 'm> Reader<'r, 'm, '_, '_> {
    fn term(&self, ahead: usize) -> Option<&'r Term> {
        self.lexemes.get(ahead)?.term()
    }

    fn next(&mut self) {
        let lexeme = &self.lexemes[0];
        let (length, part) =
            self.measure().or_else(|| self.units()).or_else(|| self.place()).unwrap_or_else(|| (1, self.single()));
        let span = lexeme.span().to(self.lexemes[length - 1].span());
        self.lexemes = &self.lexemes[length..];
        let Some(part) = part else { return };
        // An unknown word may be an adjective, after which the noun is still to come.
        let word = &lexeme.words[0];
        let may_be_adjective = !word.is_russian() || word.ends_with("й ая яя ое ее ые ие го му м ую юю х ми");
        let prep = if part == Part::Unknown && may_be_adjective { self.prep } else { self.prep.take() };
        let span = prep.filter(|_| part != Part::Unknown).map_or(span, |(_, word)| word.span.to(span));
        let (prep, prep_word) = prep.unzip();
        self.phrases.push(Phrase { part, prep, prep_word, span, word: &lexeme.words[0] });
    }

    /// Adds a joint that the next word implies.
    fn insert(&mut self, joint: Joint) {
        let word = &self.lexemes[0].words[0];
        self.phrases.push(Phrase { part: Part::Joint(joint), prep: None, prep_word: None, span: word.span, word });
    }

    /// The phrases since the last joint.
    fn fragment(&self) -> &[Phrase<'m>] {
        self.phrases.rsplit(Phrase::is_joint).next().unwrap_or_default()
    }

    /// A number that names no unit.
    fn measure(&self) -> Option<(usize, Option<Part>)> {
        let Sense::Number(number) = self.lexemes[0].sense else {
            // «на клетку», but not «на клетку D4» or «на соседнюю клетку».
            let is_counted = !matches!(self.term(1), Some(Term::Cell(_)))
                && self.lexemes[0].words[0].is_one_of("клетку клеточку cell square space tile");
            return matches!(self.term(0)?, Term::Measure(_)).then_some((1, is_counted.then_some(Part::Distance(1))));
        };
        let prep = self.prep.map(|(prep, _)| prep);
        let angle = (number > 0 && number <= 180 && number % 45 == 0).then_some(Part::Angle((number / 45) as i8));
        let wrong = |message| Part::Wrong(Fault::unclear(message).at(self.lexemes[0].span()));
        let distance = if number == 0 { wrong(msg!("distance-zero")) } else { Part::Distance(number) };
        let is_turning = self
            .fragment()
            .iter()
            .any(|phrase| phrase.verb().is_some_and(Verb::turns) || matches!(phrase.part, Part::Way(_)));
        Some(match self.term(1) {
            Some(Term::Measure(Measure::Cells)) => (2, Some(distance)),
            Some(Term::Verb(Verb::Step))
                if self.has_subject() && self.lexemes[1].words[0].is_one_of("шаг step steps") =>
            {
                (2, Some(distance))
            }
            Some(Term::Measure(Measure::Degrees)) => (2, Some(angle.unwrap_or_else(|| wrong(msg!("angle-uneven"))))),
            Some(Term::Measure(Measure::Other)) => (2, None),
            _ if angle.is_some() && (is_turning || matches!(self.term(1), Some(Term::Way(_)))) => (1, angle),
            _ => match (Number { value: number, before: &self.phrases, prep, lexemes: self.lexemes })
                .meaning(self.context)
            {
                Meaning::Distance => (1, Some(distance)),
                Meaning::Label => return None,
                Meaning::Idle => (1, Some(Part::Unknown)),
                Meaning::Either => (1, Some(wrong(msg!("number-unclear", number)))),
            },
        })
    }

    fn has_subject(&self) -> bool {
        self.phrases.iter().filter_map(Phrase::mention).any(|one| one.may_be(self.context, self.context.side))
    }

    fn units(&mut self) -> Option<(usize, Option<Part>)> {
        // «Опускает копья» tells of the weapons, and names no unit.
        let follows_verb =
            self.prep.is_none() && self.phrases.len() > 1 && self.phrases.last().is_some_and(Phrase::is_unknown);
        let is_his = self.lexemes[0].words[0].text == "his"
            && self.lexemes.get(1).is_some_and(|next| next.words[0].is_one_of("spear bow horse"));
        if self.has_subject() && self.prep.is_none() && self.lexemes[0].words[0].text == "копьями" {
            return Some((1, Some(Part::Unknown)));
        }
        if is_his {
            return Some((2, Some(Part::Unknown)));
        }
        if follows_verb
            && self.lexemes[0].words[0].is_one_of("копье копья лук луки яри юми коней spear spears bow bows horses")
        {
            return Some((1, Some(Part::Unknown)));
        }
        let (mut length, mention) = match self.term(0) {
            Some(&Term::Cell(cell)) => self.unit_in(cell)?,
            _ => mention::read(self.context, self.lexemes, self.prep.is_none() || self.term(0).is_none())?,
        };
        // «с 5 по 7» has no "with" in it.
        self.prep.take_if(|_| self.lexemes[..length].iter().any(|lexeme| lexeme.words[0].text == "по"));
        Some(match mention {
            Ok(mention) if self.term(length) == Some(&Term::Spot) && self.prep.is_some() => {
                length += 1;
                (length, Some(Part::Place(Place::Of(Some(mention)))))
            }
            Ok(mention) => (length, Some(Part::Units(mention))),
            Err(fault) => (length, Some(Part::Wrong(fault))),
        })
    }

    /// A cell that begins an order stands for the unit in it: `C4-E4`, «с C2 на D2».
    fn unit_in(&mut self, cell: Cell) -> Option<(usize, Result<Mention, Fault>)> {
        let unit = self.context.own_at(cell)?;
        let is_named_next =
            self.lexemes.get(1).is_some_and(|next| matches!(next.sense, Sense::Label(_) | Sense::Game(Term::Units(_))));
        let is_bare = self.prep.is_none_or(|(prep, _)| matches!(prep, Prep::With | Prep::From));
        (is_bare && !is_named_next && self.awaits_subject()).then(|| {
            self.prep = None;
            (1, Ok(Mention::of(vec![unit.id], self.lexemes[0].span())))
        })
    }

    fn awaits_subject(&self) -> bool {
        match self.fragment() {
            [.., last] if last.verb() == Some(Verb::Swap) => true,
            fragment if !self.has_subject() => fragment.iter().all(|phrase| phrase.has_verb(Verb::moves)),
            [] if self.phrases.last().is_some_and(|last| last.part != Part::Joint(Joint::Colon)) => {
                let last = self.phrases.iter().rfind(|phrase| !phrase.is_joint());
                let next = self.lexemes[1..].iter().find(|next| !next.is_sign("-:"));
                match last.filter(|last| last.mention().is_some()) {
                    // `C2, C3 вперёд`
                    Some(last) => {
                        matches!(self.context.scanner.term(std::slice::from_ref(last.word)), Some((_, Term::Cell(_))))
                    }
                    // After another unit's order it must have one of its own, or it is a cell on that one's way.
                    None => next.is_some_and(|next| next.term().is_some() || next.is_sign(">")),
                }
            }
            _ => false,
        }
    }

    fn place(&mut self) -> Option<(usize, Option<Part>)> {
        let (length, place) = match (&self.lexemes[0].sense, self.term(1)) {
            (&Sense::Game(Term::Cell(cell)), _) => (1, Place::Cell(cell)),
            (&Sense::Game(Term::Site(site) | Term::Inside(site)), _) => (1, Place::Site(site, None)),
            (&Sense::Game(Term::Pick(pick)), Some(&(Term::Site(site) | Term::Inside(site)))) => {
                (2, Place::Site(site, Some(pick)))
            }
            // «В южном лесу…, а эти в северном»
            (&Sense::Game(Term::Pick(pick)), None) if self.prep.is_some() => {
                let site = |phrase: &Phrase<'_>| matched!(phrase.part, Part::Place(Place::Site(site, Some(_))) => site);
                (1, Place::Site(self.phrases.iter().rev().find_map(site)?, Some(pick)))
            }
            (Sense::Grammar(Grammar::Pronoun), Some(Term::Spot)) => (2, Place::Of(None)),
            (Sense::Game(Term::Spot), _) => match mention::read(self.context, &self.lexemes[1..], true) {
                Some((length, Ok(mention))) => (1 + length, Place::Of(Some(mention))),
                _ if self.lexemes[0].words.len() > 1 => (1, Place::Of(None)),
                _ => return Some((1, None)),
            },
            _ => return None,
        };
        Some((length, Some(Part::Place(place))))
    }

    fn single(&mut self) -> Option<Part> {
        let lexeme = &self.lexemes[0];
        Some(match lexeme.sense {
            Sense::Game(Term::Prep(prep)) => {
                self.prep = Some((prep, &lexeme.words[0]));
                return None;
            }
            Sense::Sign('>') => {
                self.prep = Some((Prep::To, &lexeme.words[0]));
                return None;
            }
            // «вправо-вперёд»
            Sense::Sign('-')
                if lexeme.words[0].joined
                    && matches!(self.term(1), Some(Term::Way(_)))
                    && matches!(self.phrases.last()?.part, Part::Way(_)) =>
            {
                return None;
            }
            Sense::Sign('-' | ':' | '=' | '.') => Part::Joint(Joint::Colon),
            Sense::Sign('+') => Part::Joint(Joint::Plus),
            Sense::Sign(_) => Part::Joint(Joint::Comma),
            Sense::Grammar(Grammar::And) => Part::Joint(Joint::And),
            Sense::Grammar(Grammar::But) => Part::Joint(Joint::But),
            Sense::Grammar(Grammar::Then) if self.lexemes.len() == 1 && lexeme.words[0].text == "next" => {
                Part::Joint(Joint::NextTurn)
            }
            Sense::Grammar(Grammar::Then) => Part::Joint(Joint::Then),
            Sense::Grammar(Grammar::Correction) if !self.fragment().is_empty() => return None,
            Sense::Grammar(Grammar::Correction) => Part::Joint(Joint::Correction),
            Sense::Grammar(Grammar::Pronoun) if self.context.is_deploying() && lexeme.words[0].text == "туда" => {
                Part::Grammar(Grammar::Same)
            }
            Sense::Grammar(Grammar::Pronoun) => Part::Pronoun,
            Sense::Grammar(Grammar::Both) => Part::Mark(Mark::Both),
            Sense::Grammar(Grammar::Speaker | Grammar::Own | Grammar::Doubt) => return None,
            // English has no comma before "who".
            Sense::Game(Term::Mark(Mark::Which)) if self.fragment().iter().any(Phrase::aims) => {
                self.insert(Joint::Comma);
                Part::Mark(Mark::Which)
            }
            Sense::Game(Term::Mark(Mark::Which)) if !self.fragment().is_empty() => return None,
            Sense::Grammar(grammar) => Part::Grammar(grammar),
            Sense::Turn(turn) if turn <= 1 || turn == u32::from(self.context.view.state().turn) => return None,
            Sense::Turn(_) | Sense::Game(Term::NextTurn) => Part::Joint(Joint::NextTurn),
            Sense::Game(Term::Character(id)) => Part::Character(id),
            Sense::Game(Term::Way(way)) => Part::Way(way),
            Sense::Game(Term::Arc(arc)) => Part::Arc(arc),
            Sense::Game(Term::Pick(Pick::Line(_))) => return None,
            Sense::Game(Term::Pick(Pick::Wing(_) | Pick::Furthest(_))) if lexeme.words.len() > 1 => {
                Part::Arc(Arc::Flank)
            }
            Sense::Game(Term::Verb(_))
                if lexeme.words[0].text == "standing" && self.lexemes.get(1).is_some_and(|next| next.is_sign(":")) =>
            {
                Part::Mark(Mark::Standing)
            }
            Sense::Game(Term::Verb(verb)) => Part::Verb(verb),
            Sense::Game(Term::Manner(manner)) => Part::Manner(manner),
            Sense::Game(Term::Mark(Mark::Sooner)) if lexeme.words[0].is_one_of("after once после") => {
                // "…after #8 has gone" begins a clause of its own, and "…right after" says nothing new.
                mention::read(self.context, &self.lexemes[1..], true)?.1.ok()?;
                self.insert(Joint::But);
                Part::Mark(Mark::Sooner)
            }
            Sense::Game(Term::Mark(mark)) => Part::Mark(mark),
            Sense::Game(Term::Mood(mood)) => Part::Mood(mood),
            Sense::Game(Term::Whole(whole)) => Part::Whole(whole),
            _ => Part::Unknown,
        })
    }
}
