//! The rolls that a message asks for: the commander's, and those of advisers.

use gunbai_core::prose::{Grammar, Line, Sense, Translation};
use gunbai_core::{Fault, Span, matched, msg};

use super::Context;
use super::term::{Lexeme, RollWord, Term};
use crate::Rule;
use crate::character::CharacterId;
use crate::command::Difficulty;
use crate::notation::as_if_rolled;
use crate::notation::vocabulary::{AFTER_FAILURE, COMMAND, CONSULT, DIFFICULTIES, phrases_for};

pub fn word(lexeme: &Lexeme<'_>) -> Option<RollWord> {
    matched!(lexeme.term(), Some(&Term::Roll(word)) => word)
}

/// What is said of one roll.
#[derive(Clone, Debug, Default)]
struct Wish {
    span: Option<Span>,
    who: Option<CharacterId>,
    difficulty: Option<Difficulty>,
    after_failure: bool,
    is_always: bool,
    is_refused: bool,
    /// It has a condition, which had better be the failure.
    condition: Option<Span>,
    /// A word asks for it, and the adviser is not only named.
    is_asked: bool,
    has_unknown_verb: bool,
}

impl Wish {
    fn take(&mut self, lexeme: &Lexeme<'_>) -> Result<(), Fault> {
        self.is_asked |= word(lexeme).is_some_and(|word| word != RollWord::Bonus);
        match lexeme.sense {
            Sense::Game(Term::Roll(RollWord::Failure | RollWord::Success)) => self.after_failure = true,
            Sense::Game(Term::Roll(RollWord::Always)) => {
                *self = Wish { is_always: true, after_failure: false, condition: None, ..self.clone() };
            }
            Sense::Game(Term::Roll(RollWord::Difficulty(difficulty))) => {
                let is_changed = self.difficulty.replace(difficulty).is_some_and(|earlier| earlier != difficulty);
                return if is_changed { Err(Fault::unclear(msg!("two-command-rolls"))) } else { Ok(()) };
            }
            Sense::Grammar(Grammar::If) => self.condition = Some(lexeme.span()),
            Sense::Unknown => self.has_unknown_verb |= lexeme.words[0].may_be_verb(),
            _ => {}
        }
        Ok(())
    }

    /// «Советник пусть помолчит» must not cost an order.
    fn is_sure(&self) -> bool {
        self.after_failure || self.is_always || self.difficulty.is_some() || (self.is_asked && !self.has_unknown_verb)
    }
}

pub struct Wishes<'w, 'v, 'a> {
    context: &'w Context<'v, 'a>,
    command: Wish,
    counsel: Vec<Wish>,
    /// The last thing said was about advisers.
    is_counsel: bool,
    /// It has been supposed that the roll goes badly.
    is_doubted: bool,
}

impl<'w, 'v, 'a> Wishes<'w, 'v, 'a> {
    pub fn new(context: &'w Context<'v, 'a>) -> Self {
        Wishes { context, command: Wish::default(), counsel: Vec::new(), is_counsel: false, is_doubted: false }
    }

    pub fn is_roll_due(&self) -> bool {
        self.is_counsel || self.context.view.board().must_roll(self.context.side)
    }

    /// Adds the words between two pauses. With `is_last` they end their sentence.
    pub fn add(&mut self, chunk: &[Lexeme<'_>], is_last: bool) -> Result<(), Fault> {
        let has = |wanted: RollWord| chunk.iter().any(|lexeme| word(lexeme) == Some(wanted));
        let awaits_command =
            self.command.difficulty.is_none() && self.context.view.board().must_roll(self.context.side);
        // «Не срастётся — зову советника»
        let is_setback = !is_last && matches!(chunk, [not, verb] if not.is(Grammar::Not) && verb.is_unknown());
        if is_setback && self.command.difficulty.is_some() && !self.is_counsel {
            self.is_doubted = true;
        }
        let counsel = self.start_of_counsel(chunk, is_last);
        // Any other condition is for the adviser's roll that follows it.
        let is_supposing =
            self.command.difficulty.is_some() && !is_last && chunk.first().is_some_and(|one| one.is(Grammar::If));
        let counsel = counsel.or(is_supposing.then_some(0));
        if awaits_command && counsel.is_none() && has(RollWord::Command) {
            self.is_counsel = false;
        }
        // «Низкая без советников» says both in one breath.
        let difficulty = chunk.iter().position(|lexeme| matches!(word(lexeme), Some(RollWord::Difficulty(_))));
        if let Some(at) = difficulty.filter(|&at| awaits_command && Some(at) < counsel) {
            self.is_counsel = false;
            self.add(&chunk[..=at], false)?;
            return self.add(&chunk[at + 1..], is_last);
        }
        if counsel.is_some() && !std::mem::replace(&mut self.is_counsel, true) {
            self.counsel.push(Wish { after_failure: self.is_doubted, ..Wish::default() });
        }
        for (at, lexeme) in chunk.iter().enumerate() {
            self.take(lexeme, at > 0 && chunk[at - 1].is(Grammar::Not))?;
        }
        // «Если не выйдет» and «при успехе не советуюсь» refuse nothing.
        let is_denied = chunk.iter().any(|lexeme| lexeme.is(Grammar::Not) || lexeme.words[0].text == "нет");
        let is_if_not = chunk.windows(2).any(|pair| pair[0].is(Grammar::If) && pair[1].is(Grammar::Not));
        let is_condition =
            has(RollWord::Failure) && !has(RollWord::Consult) && chunk.iter().any(|one| one.is(Grammar::If));
        if let Some(wish) = self.counsel.last_mut().filter(|_| self.is_counsel && is_denied) {
            wish.after_failure |= is_if_not;
            wish.is_refused |=
                !has(RollWord::Success) && !is_condition && !is_if_not && (counsel.is_some() || chunk.len() == 1);
        }
        Ok(())
    }

    /// Where a chunk begins to speak of advisers.
    fn start_of_counsel(&self, chunk: &[Lexeme<'_>], is_last: bool) -> Option<usize> {
        let Context { view, side, .. } = *self.context;
        let is_commanding = |id, at: usize| {
            let is_deputy = view.board().commanders(side).any(|commander| commander == id);
            (is_deputy && self.command.difficulty.is_none()) || (at > 0 && chunk[at - 1].words[0].text == "by")
        };
        // «Успех» at the end only tells how the roll went.
        let is_supposed = chunk.len() > 1 || !is_last;
        (0..chunk.len()).find(|&at| match chunk[at].term() {
            Some(&Term::Character(id)) => view.character(id).adviser && !is_commanding(id, at),
            Some(Term::Roll(RollWord::Consult)) => true,
            Some(Term::Roll(RollWord::Failure | RollWord::Success)) => is_supposed,
            _ => false,
        })
    }

    fn take(&mut self, lexeme: &Lexeme<'_>, is_denied: bool) -> Result<(), Fault> {
        let Context { view, side, .. } = *self.context;
        let named = matched!(lexeme.term(), Some(&Term::Character(id)) => id);
        // In «Такэда спрашивает Ямамото» the first name is not the adviser's.
        let named = named.filter(|&id| !self.is_counsel || (id.side == side && !view.character(id).commander));
        if let Some(last) =
            self.counsel.last().filter(|last| self.is_counsel && last.who.is_some() && last.who != named)
            && named.is_some_and(|id| view.character(id).adviser)
        {
            self.counsel.push(Wish { who: None, difficulty: None, is_refused: false, ..last.clone() });
        }
        let wish = self.counsel.last_mut().filter(|_| self.is_counsel).unwrap_or(&mut self.command);
        wish.span = Some(wish.span.map_or(lexeme.span(), |span| span.to(lexeme.span())));
        wish.who = named.or(wish.who);
        if lexeme.is(Grammar::Correction) && !self.is_counsel {
            wish.difficulty = None;
        }
        if is_denied && matches!(word(lexeme), Some(RollWord::Difficulty(_))) { Ok(()) } else { wish.take(lexeme) }
    }

    fn line(&self, kind: &str, span: Span, who: Option<CharacterId>, difficulty: Difficulty) -> Line {
        let name = who.map(|who| self.context.view.character(who).name.clone());
        let line = Line::new(span).word(kind, span).sign(':');
        let line = name.into_iter().fold(line, |line, name| line.name(name, span).sign(','));
        line.word(phrases_for(&DIFFICULTIES, difficulty), span)
    }

    /// Gives the character who is to command.
    pub fn write(self, out: &mut Translation) -> Option<CharacterId> {
        let Context { view, side, .. } = *self.context;
        let command = &self.command;
        match (command.span, command.difficulty) {
            (Some(span), Some(difficulty)) => out.lines.push(self.line(COMMAND, span, command.who, difficulty)),
            (Some(span), None) if view.board().must_roll(side) => {
                let answer = |(_, difficulty)| Line::answer([&self.line(COMMAND, span, command.who, difficulty)], span);
                let fault = Fault::unclear(msg!("which-difficulty")).at(span);
                out.faults.push(DIFFICULTIES.map(answer).into_iter().fold(fault, Fault::answer));
            }
            (span, _) => span.into_iter().for_each(|span| out.set_aside(span)),
        }
        let commander = view.board().commanders(side).find(|&id| command.who.is_none_or(|who| who == id));
        let rolled = commander.map_or_else(|| view.clone(), |who| as_if_rolled(view, who));
        let everyone: Vec<Option<CharacterId>> = rolled.board().advisers(side).map(Some).collect();
        // With no difficulty of its own, an adviser's roll is as hard as the commander's.
        let made = view.state().staffs[side].command.rolls.first().map(|roll| roll.difficulty);
        let usual = command.difficulty.or(made).unwrap_or(Difficulty::Low);
        let mut asked: Vec<Option<CharacterId>> = Vec::new();
        for wish in self.counsel.iter().filter(|wish| !wish.is_refused) {
            let span = wish.span.unwrap_or_default();
            let advisers = if wish.who.is_some() || everyone.is_empty() { vec![wish.who] } else { everyone.clone() };
            let line = |who| {
                let line = self.line(CONSULT, span, who, wish.difficulty.unwrap_or(usual));
                if wish.after_failure { line.sign(',').word(AFTER_FAILURE, span) } else { line }
            };
            if advisers.iter().any(|who| asked.contains(who)) {
                out.refuse(Fault::illegal(Rule::C2, msg!("counsel-twice")), span);
                continue;
            }
            asked.extend(&advisers);
            let lines: Vec<Line> = advisers.into_iter().map(line).collect();
            match wish.condition.filter(|_| !wish.after_failure) {
                Some(condition) => out.refuse(Fault::illegal(Rule::C10, msg!("counsel-when")).at(condition), span),
                None if wish.is_sure() => out.lines.extend(lines),
                None => out.ask_if_meant(&lines, span),
            }
        }
        commander
    }
}
