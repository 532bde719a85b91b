//! Gives each word of an order in a passage to the character or side that its clause speaks of.

use gunbai_core::prose::{Grammar, Passage, Sense, Tone, Translation, span_of};
use gunbai_core::{Fault, Side, matched, msg};

use super::Scanner;
use super::arguments::Arguments;
use super::lexicon::Term;
use super::saying::{Saying, Subject, is_intervention};
use super::words::{self, Lexeme, clause, is_expected, is_referee};
use crate::character::{Role, Who};
use crate::notation::Word;
use crate::notation::terms::Verb;
use crate::strategy::Strategy;
use crate::{Phase, Rule};

/// In lexemes. A longer sentence is a story, whose words are too many to check for slips.
const LONGEST_TERSE: usize = 6;

/// `subjects` are those that the line has last spoken of.
pub fn read(
    scanner: &Scanner<'_>,
    passage: &Passage<'_, Term>,
    subjects: &mut Vec<Subject>,
    out: &mut Translation,
) -> Result<Vec<Saying>, Fault> {
    let view = scanner.view;
    let lexemes = &passage.lexemes[..];
    let is_terse = !lexemes.iter().any(Lexeme::is_unknown);
    let has_expected =
        (0..lexemes.len()).filter_map(|at| words::at(view, lexemes, at)).any(|word| is_expected(view, word));
    let mut reader =
        Reader { scanner, lexemes, tone: passage.tone, at: 0, sayings: Vec::new(), subjects, named_at: None };
    // A word that is out of place is for the checker to refuse, unless it is a part of some story.
    reader.read(is_terse && !has_expected && passage.tone == Tone::Order)?;
    let mut sayings = reader.sayings;
    // A semicolon parts orders as the end of a line does.
    subjects.retain(|_| passage.sentence.closing != Some(';'));
    check(scanner, passage, &sayings)?;
    match sayings[..] {
        [] => out.set_aside(passage.span()),
        [ref mut only] => only.is_sole = is_terse && !matches!(passage.sentence.closing, Some('!' | '.')),
        _ => {}
    }
    lexemes.iter().filter(|lexeme| lexeme.is_unknown()).for_each(|lexeme| out.set_aside(lexeme.span()));
    Ok(sayings)
}

/// Refuses a passage whose meaning may hang on something that was not understood.
fn check(scanner: &Scanner<'_>, passage: &Passage<'_, Term>, sayings: &[Saying]) -> Result<(), Fault> {
    let lexemes = &passage.lexemes[..];
    let is_firm = passage.tone == Tone::Order;
    let mut unknown = lexemes.iter().filter(|lexeme| lexeme.is_unknown()).map(|lexeme| &lexeme.words[0]);
    let may_be_order = !sayings.is_empty()
        || lexemes.iter().any(|lexeme| matches!(lexeme.term(), Some(Term::Name(..) | Term::Degree(_))))
        || lexemes.iter().all(|lexeme| lexeme.is_unknown() || lexeme.is_anchor());
    if is_firm
        && may_be_order
        && lexemes.len() <= LONGEST_TERSE
        && let Some((word, meant)) = unknown.find_map(|word| Some((word, scanner.slip(word)?)))
    {
        return Err(Translation::unknown(scanner.source, word, Some(&meant)));
    }
    // «Яростная атака» may be any kind of attack.
    let is_plain = |lexeme: &Lexeme<'_>| {
        let is_said = |saying: &Saying| {
            matches!(saying.word, Word::Strategy(Strategy::Attack | Strategy::Defence | Strategy::Retreat))
                && saying.at == lexeme.span()
        };
        sayings.iter().any(is_said) && lexeme.words[0].is_one_of("атака атаку оборона оборону отступление")
    };
    if let Some([kind, _]) =
        lexemes.array_windows().find(|[kind, noun]| kind.is_unknown() && !kind.words[0].may_be_verb() && is_plain(noun))
    {
        return Err(Translation::unknown(scanner.source, &kind.words[0], None));
    }
    // «Альдрк: авангард» is not for every hero.
    let is_for_rest = sayings.iter().any(|saying| saying.subject == Subject::Nobody && !saying.is_strategy());
    if let [name, colon, ..] = lexemes
        && name.is_unknown()
        && colon.is_sign(":")
        && is_for_rest
        && scanner.view.own_heroes().count() != 1
    {
        return Err(Translation::unknown(scanner.source, &name.words[0], None));
    }
    if let Some(condition) = passage.condition().filter(|_| !sayings.is_empty() && passage.tone != Tone::Preamble) {
        return Err(Fault::illegal(Rule::B1, msg!("no-conditions")).at(condition));
    }
    let or = lexemes.iter().find(|lexeme| lexeme.is(Grammar::Or)).filter(|_| is_firm && sayings.len() > 1);
    or.map_or(Ok(()), |or| Err(Fault::unclear(msg!("either-or")).at(or.span())))
}

struct Reader<'r, 'm> {
    scanner: &'r Scanner<'r>,
    lexemes: &'r [Lexeme<'m>],
    tone: Tone,
    /// The next to read.
    at: usize,
    sayings: Vec<Saying>,
    subjects: &'r mut Vec<Subject>,
    /// Where the last subject is named, unless that was in an earlier sentence.
    named_at: Option<usize>,
}

impl Reader<'_, '_> {
    fn read(&mut self, takes_any: bool) -> Result<(), Fault> {
        let view = self.scanner.view;
        while let Some(lexeme) = self.lexemes.get(self.at) {
            let at = self.at;
            self.at += 1;
            match (words::at(view, self.lexemes, at), &lexeme.sense) {
                (Some(word), _) if takes_any || is_expected(view, word) => self.say(at, word)?,
                (_, Sense::Game(Term::Name(people, side))) => self.name(at, people, *side)?,
                (_, Sense::Grammar(Grammar::Speaker)) => self.speak_of(at, self.sole_hero()),
                (_, Sense::Grammar(Grammar::All | Grammar::Both | Grammar::Others) | Sense::Game(Term::Heroes)) => {
                    self.speak_of(at, None)
                }
                (_, Sense::Grammar(Grammar::Correction)) if self.lexemes[at..].iter().any(Lexeme::is_action) => {
                    self.sayings.pop();
                }
                (_, Sense::Grammar(Grammar::Same)) => self.repeat(at),
                _ => {}
            }
        }
        Ok(())
    }

    fn sole_hero(&self) -> Option<Subject> {
        let mut heroes = self.scanner.view.own_heroes();
        heroes.next().filter(|_| heroes.next().is_none()).map(Subject::Character)
    }

    /// Adds to a list of names, or starts another.
    fn speak_of(&mut self, at: usize, subject: Option<Subject>) {
        let is_listed = self
            .named_at
            .is_some_and(|last| self.lexemes[last + 1..at].iter().all(|one| one.term().is_none() && !one.is_unknown()));
        self.subjects.retain(|&other| is_listed && subject.is_some_and(|subject| subject != other));
        self.subjects.extend(subject);
        self.named_at = Some(at);
    }

    /// «…, Мира тоже»
    fn repeat(&mut self, at: usize) {
        let has_own_word = self.lexemes[self.named_at.unwrap_or(0)..at]
            .iter()
            .chain(clause(self.lexemes, at).1)
            .any(Lexeme::is_action);
        if let Some(last) = self.sayings.last().filter(|_| !has_own_word).cloned() {
            self.sayings.extend(self.subjects.iter().map(|&subject| Saying { subject, ..last.clone() }));
        }
    }

    /// Who a name is. A side may be called after its general.
    fn subject(&self, at: usize, people: &[Who], side: Option<Side>) -> Result<Option<Subject>, Fault> {
        let view = self.scanner.view;
        let who = self.scanner.one_of(people, self.lexemes[at].span())?;
        let (before, _) = clause(self.lexemes, at);
        let verb = |one: &Lexeme<'_>| matched!(one.term(), Some(&Term::Word(Word::Verb(verb))) => verb);
        let verb = before.iter().chain(&self.lexemes[at..]).find_map(verb);
        let is_personal = |&who: &Who| {
            side.is_none()
                || !is_referee(view)
                || view.setup[who].role == Role::Hero
                || matches!(verb, Some(Verb::Hp | Verb::Damage | Verb::Heal))
        };
        Ok(who.filter(is_personal).map(Subject::Character).or(side.map(Subject::Side)))
    }

    fn name(&mut self, at: usize, people: &[Who], side: Option<Side>) -> Result<(), Fault> {
        let view = self.scanner.view;
        let Some(subject) = self.subject(at, people, side)? else { return Ok(()) };
        let (before, after) = clause(self.lexemes, at);
        if self.lexemes.get(at + 1).is_some_and(|next| next.is_sign(":")) {
            self.speak_of(at, Some(subject));
            return Ok(());
        }
        let is_object = before.last().is_some_and(|one| {
            one.words[0].is_one_of("to at on with for of against by from в на с со за для против по к от у")
        });
        let is_own = is_referee(view) || view.own_heroes().any(|own| subject == Subject::Character(own));
        // «В авангард идут Альдрик и Мира»
        let has_own_word = self.lexemes[at..]
            .iter()
            .take_while(|one| !one.is_sign(",") && !one.is(Grammar::But))
            .any(Lexeme::is_action);
        let awaits = |last: &&Saying| !last.is_strategy() && (last.subject == Subject::Nobody || self.is_inverted());
        let is_subject = !before.iter().any(Lexeme::is_action) || after.iter().any(Lexeme::is_action);
        match self.sayings.last().filter(awaits).cloned() {
            _ if is_object => {}
            Some(last) if is_own && !has_own_word => {
                self.sayings.pop_if(|last| last.subject == Subject::Nobody);
                self.sayings.push(Saying { subject, span: last.span.to(self.lexemes[at].span()), ..last });
            }
            _ if is_subject && (is_own || before.is_empty()) => self.speak_of(at, Some(subject)),
            _ => {}
        }
        Ok(())
    }

    /// Whether the passage has names, and a word of an order before them all.
    fn is_inverted(&self) -> bool {
        let is_name = |lexeme: &Lexeme<'_>| matches!(lexeme.term(), Some(Term::Name(..)));
        self.lexemes.iter().position(is_name).is_some_and(|name| self.lexemes[..name].iter().any(Lexeme::is_action))
    }

    fn say(&mut self, at: usize, word: Word) -> Result<(), Fault> {
        // `offer Mira inspire`, `bonus horde -2`
        if let Some(Term::Name(people, side)) =
            self.lexemes.get(self.at).and_then(Lexeme::term).filter(|_| is_intervention(word))
        {
            let subject = self.subject(self.at, people, *side)?;
            self.speak_of(self.at, subject);
            self.at += 1;
        }
        let (before, _) = clause(self.lexemes, at);
        let mut arguments = Arguments::new(self.scanner, word, self.subjects);
        self.at = arguments.read(before, self.lexemes, self.at)?;
        arguments.aim_at(self.lexemes[..at].iter().rfind(|lexeme| words::is_foe(self.scanner.view, lexeme)))?;
        let span = span_of(&self.lexemes[at - before.len()..self.at]);
        let (word, arguments) = arguments.finish();
        let saying = Saying {
            subject: Subject::Nobody,
            word,
            at: self.lexemes[at].span(),
            arguments,
            span,
            tone: self.tone,
            is_sole: false,
        };
        let subjects = self.subjects_of(at, &saying);
        self.sayings.extend(subjects.into_iter().map(|subject| Saying { subject, ..saying.clone() }));
        Ok(())
    }

    /// Whose the word at `at` is. It is nobody's at all if it tells of the enemy: «орда отступает».
    fn subjects_of(&self, at: usize, saying: &Saying) -> Vec<Subject> {
        let view = self.scanner.view;
        let own_side = view.side();
        let is_enemy = |subject: &Subject| match *subject {
            Subject::Character(who) => own_side == Some(view.setup[who].side.enemy()),
            Subject::Side(side) => own_side == Some(side.enemy()),
            Subject::Nobody => false,
        };
        let is_of_enemy = self.subjects.iter().any(is_enemy);
        if is_of_enemy && self.named_at.is_some() {
            // In plain notation it is an order to the wrong side, for the checker to refuse.
            if self.lexemes.iter().any(|one| one.is_sign(":")) && !self.lexemes.iter().any(Lexeme::is_unknown) {
                return self.subjects.clone();
            }
            let is_own_deed =
                self.lexemes[at].words[0].ends_with("ем им ю") || (self.lexemes.len() <= 2 && self.tone == Tone::Order);
            if !is_own_deed {
                return Vec::new();
            }
        }
        let is_generals = matches!(view.field.phase, Phase::Reply { .. })
            || matches!(
                saying.word,
                Word::Strategy(_) | Word::Verb(Verb::Keep | Verb::Promote | Verb::Nobody | Verb::Resume | Verb::Terms)
            );
        let awaits_names =
            self.named_at.is_none() && self.is_inverted() && (saying.arguments.is_empty() || is_referee(view));
        match &self.subjects[..] {
            _ if is_generals || awaits_names => vec![Subject::Nobody],
            named if !named.is_empty() && !is_of_enemy => named.to_vec(),
            // A place or a pass with no name is for all the rest, but an opportunity is each hero's own.
            _ if self.named_at.is_some()
                && !is_of_enemy
                && matches!(saying.word, Word::Opportunity(_))
                && self.sayings.is_empty() =>
            {
                view.own_heroes().map(Subject::Character).collect()
            }
            _ => vec![self.sole_hero().unwrap_or(Subject::Nobody)],
        }
    }
}
