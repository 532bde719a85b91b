//! Decisions as players write them, in Russian or English. `docs/sengoku.md` describes the notation.

mod deployment;
mod draft;
mod effort;
mod item;
mod names;
mod orders;
mod sketch;
mod staff;
mod steps;
mod vocabulary;
mod writing;

use gunbai_core::notation::{self, Cursor, Line};
use gunbai_core::{Fault, Faults, Side, Span, msg};

pub use item::{Item, Subject};
pub use sketch::{Row, Sketch};
pub use steps::points;
pub use writing::{summary, write};

use crate::Rule;
use crate::command::Difficulty;
use crate::order::Decision;
use crate::view::View;
use names::Names;
use vocabulary::*;

/// A line, or the part of one between semicolons.
#[derive(Clone)]
struct Statement<'a> {
    cursor: Cursor<'a>,
    span: Span,
    /// Its line begins with `standing:`.
    standing: bool,
}

/// Reads whatever the view's side typed, and checks it against what that side knows (§O6).
pub fn read(view: &View<'_>, text: &str) -> Result<Decision, Faults> {
    let side = view.side().ok_or_else(|| Fault::refused(msg!("referee-gives-no-orders")))?;
    let lines = notation::lines(text)?;
    let names = Names { view, side };
    let statements = statements(&names, text, &lines);
    let declaration = |statement: &Statement<'_>| Some((declaration(&names, statement.clone())?, statement.span));
    match (statements.iter().find_map(declaration), statements.len()) {
        (Some((declared, span)), 1) => declared.map_err(|fault| fault.at(span).into()),
        (Some((declared, span)), _) => {
            Err(declared.err().unwrap_or_else(|| Fault::refused(msg!("declaration-not-alone"))).at(span).into())
        }
        (None, 0) => Err(Fault::unreadable(msg!("decision-empty")).hint(msg!("decision-empty-hint")).into()),
        (None, _) if view.state().turn == 0 => deployment::read(&names, statements).map(Decision::Deploy),
        (None, _) if view.board().must_roll(side) => Err(Fault::illegal(Rule::C1, msg!("roll-first"))
            .hint(msg!("roll-first-hint"))
            .at(statements[0].span)
            .into()),
        (None, _) => orders::read(&names, statements).map(Decision::Orders),
    }
}

/// Everything but comments and titles.
fn statements<'a>(names: &Names<'_, '_>, text: &'a str, lines: &'a [Line]) -> Vec<Statement<'a>> {
    let mut statements = Vec::new();
    for line in lines {
        let comment = line.tokens.windows(2).position(|pair| pair.iter().all(|token| token.text == "/"));
        let mut standing = false;
        for tokens in line.tokens[..comment.unwrap_or(line.tokens.len())].split(|token| token.text == ";") {
            let mut cursor = Cursor::new(text, tokens);
            standing |= names.keyword(&mut cursor, STANDING);
            if let (Some(last), false) = (tokens.last(), is_title(cursor.clone())) {
                statements.push(Statement { span: cursor.here().to(last.span), cursor, standing });
            }
        }
    }
    statements
}

/// Such as `Orders for turn 3`. A line with any other word in it is read as an order, and so never skipped.
fn is_title(mut cursor: Cursor<'_>) -> bool {
    while cursor.any(TITLE) {
        cursor.take_if(|token| token.number());
    }
    cursor.is_done()
}

/// A decision that stands alone: a roll, a concession or a general retreat. None if the statement is not one.
fn declaration(names: &Names<'_, '_>, Statement { mut cursor, .. }: Statement<'_>) -> Option<Result<Decision, Fault>> {
    let (view, side) = (names.view, names.side);
    let declarations = [(CONCEDE, Decision::Concede), (ACCEPT, Decision::Accept), (RETREAT, Decision::GeneralRetreat)];
    let declared = match names.unless_name(&mut cursor, |cursor| cursor.choose(declarations)) {
        Some(Decision::Accept) if !view.state().staffs[side.enemy()].conceding => {
            Err(Fault::illegal(Rule::F6, msg!("nothing-to-accept")))
        }
        Some(Decision::GeneralRetreat) if view.state().turn == 0 => Err(Fault::illegal(Rule::F1, msg!("deploy-first"))),
        Some(decision) => Ok(decision),
        None => roll(names, &mut cursor)?,
    };
    Some(declared.and_then(|decision| finished(&cursor, &[]).map(|()| decision)))
}

/// `command low`, `command high by Baba`, `consult Yamamoto low`, or just `low`.
fn roll(names: &Names<'_, '_>, cursor: &mut Cursor<'_>) -> Option<Result<Decision, Fault>> {
    let (mut consults, mut who, mut difficulty) = (None, None, None);
    loop {
        if let Some(found) = names.unless_name(cursor, |cursor| cursor.choose([(COMMAND, false), (CONSULT, true)])) {
            consults = Some(found || consults == Some(true));
        } else if let Some(found) =
            names.unless_name(cursor, |cursor| cursor.choose([(LOW, Difficulty::Low), (HIGH, Difficulty::High)]))
        {
            difficulty = Some(found);
        } else if let Some(found) = names.character(cursor) {
            who = Some(found);
        } else if !cursor.any(ROLL_FILLER) {
            break;
        }
    }
    if consults.is_none() && (difficulty.is_none() || !cursor.is_done()) {
        return None;
    }
    let Some(difficulty) = difficulty.filter(|_| cursor.is_done()) else {
        let known: Vec<String> = suggestions(&[LOW, HIGH]).into_iter().chain(names.character_names()).collect();
        return Some(Err(cursor.unexpected(&known)));
    };
    Some(check_roll(names.view, names.side, consults, who, difficulty))
}

/// §C1 to §C5
fn check_roll(
    view: &View<'_>,
    side: Side,
    consults: Option<bool>,
    who: Option<crate::character::CharacterId>,
    difficulty: Difficulty,
) -> Result<Decision, Fault> {
    let board = view.board();
    let rolled = !view.state().staffs[side].command.rolls.is_empty();
    let name = |id| &view.character(id).name;
    if view.state().turn == 0 {
        return Err(Fault::illegal(Rule::F1, msg!("deploy-first")));
    }
    if !consults.unwrap_or(rolled && who.is_some()) {
        return match board.commanders(side).find(|&id| who.is_none_or(|who| who == id)) {
            _ if rolled => Err(Fault::illegal(Rule::C1, msg!("rolled-already"))),
            Some(id) => Ok(Decision::Command(id, difficulty)),
            None => Err(match who {
                Some(id) => Fault::illegal(Rule::C3, msg!("cannot-command", name = name(id))),
                None => Fault::illegal(Rule::C5, msg!("nobody-commands")),
            }),
        };
    }
    match board.advisers(side).find(|&id| who.is_none_or(|who| who == id)) {
        Some(id) => Ok(Decision::Consult(id, difficulty)),
        None if board.must_roll(side) => {
            Err(Fault::illegal(Rule::C2, msg!("roll-first")).hint(msg!("roll-first-hint")))
        }
        None => {
            Err(Fault::illegal(Rule::C2, who.map_or(msg!("no-advisers"), |id| msg!("cannot-advise", name = name(id)))))
        }
    }
}

/// Refuses any words that are left over.
fn finished(cursor: &Cursor<'_>, expected: &[&str]) -> Result<(), Fault> {
    if cursor.is_done() { Ok(()) } else { Err(names::unexpected(cursor, &suggestions(expected))) }
}
