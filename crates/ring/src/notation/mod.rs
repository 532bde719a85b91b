//! Decisions as players type them, in Russian or English.

mod names;
mod orders;
mod placings;
mod reader;
mod vocabulary;
mod write;

use gunbai_core::notation::{self, Cursor, Line};
use gunbai_core::{Bot, Fault, FaultKind, Faults, Rng, Ruleset, fault, msg};

pub(crate) use write::write;

use crate::ruleset::is_deciding;
use crate::{Decision, Phase, Ring, Units, View, side_id};
use reader::Reader;

/// A refused decision is echoed only if it is no longer than this, in characters.
const LONGEST_ECHO: usize = 1000;

pub(crate) fn read(view: &View<'_>, text: &str) -> Result<Decision, Faults> {
    ensure_deciding(view)?;
    let lines = notation::lines(text)?;
    let clauses = clauses(text, &lines);
    if clauses.is_empty() {
        return Err(Fault::unreadable(msg!("decision-empty")).hint(msg!("decision-empty-fix")).into());
    }

    let mut reader = Reader::new(view);
    let decision = decision(&mut reader, clauses);
    fault::unless(reader.faults_of(&decision), decision).map_err(|mut faults| {
        let typed: Vec<&str> = lines.iter().filter_map(|line| text.get(line.span.start..line.span.end)).collect();
        echo(&mut faults, &typed.join("; "));
        faults
    })
}

impl View<'_> {
    /// Reads a decision that is still being made: it may be blank, and is not checked for [breaches](View::breaches).
    /// The faults are those of the parts that had to be left out of it.
    pub fn sketch(&self, text: &str) -> Result<(Decision, Faults), Faults> {
        ensure_deciding(self)?;
        let lines = notation::lines(text)?;
        let mut reader = Reader::new(self);
        let decision = decision(&mut reader, clauses(text, &lines));
        Ok((decision, reader.into_faults()))
    }
}

fn ensure_deciding(view: &View<'_>) -> Result<(), Faults> {
    if view.commands().is_some_and(|side| is_deciding(view.setup, &view.state, side)) {
        return Ok(());
    }
    let seat = view.commands().map_or(gunbai_core::Seat::REFEREE_NAME, side_id);
    Err(Fault::refused(msg!("nothing-to-decide", seat = seat)).into())
}

fn clauses<'a>(text: &'a str, lines: &'a [Line]) -> Vec<Cursor<'a>> {
    let lines = lines.iter().filter(|line| !line.is_title());
    let clauses = lines.flat_map(|line| line.tokens.split(|token| token.text == ";"));
    clauses.map(|tokens| Cursor::new(text, tokens)).filter(|one| !one.is_done()).collect()
}

fn decision(reader: &mut Reader<'_>, clauses: Vec<Cursor<'_>>) -> Decision {
    match reader.view.state.phase {
        Phase::Muster => muster(reader, clauses),
        Phase::Stances => Decision::Stances(placings::read(reader, clauses)),
        Phase::Volley | Phase::Actions => Decision::Orders(orders::read(reader, clauses)),
        Phase::Closing | Phase::Over => closing(reader, clauses),
    }
}

/// Hands a decision that breaks a rule back under its last fault, on one line that can be mended and sent again.
fn echo(faults: &mut Faults, typed: &str) {
    let is_illegal = faults.iter().any(|fault| fault.kind == FaultKind::Illegal);
    if let Some(last) = faults.last_mut().filter(|_| is_illegal && typed.chars().count() <= LONGEST_ECHO) {
        last.hint = Some(Box::new(match last.hint.take() {
            Some(fix) => msg!("echo-after-fix", fix = *fix, decision = typed),
            None => msg!("echo", decision = typed),
        }));
    }
}

fn muster(reader: &mut Reader<'_>, clauses: Vec<Cursor<'_>>) -> Decision {
    let view = reader.view;
    let (mut units, mut hope) = (Units::NONE, false);
    reader.each(clauses, |reader, cursor| {
        if let Some(spends) = cursor.choose(vocabulary::HOPE_OR_NOT) {
            hope = spends;
        } else if let Some(named) = reader.subjects(cursor)? {
            units = units | named.into();
        } else if cursor.any(vocabulary::REST) {
            units = view.setup.roster(view.side());
        } else if cursor.any(vocabulary::AUTO) {
            // The suggestion must not vary, or a preview would not show what is then sealed.
            if let Decision::Muster { units: suggested, .. } = Ring::bot(Bot::Script, view, &mut Rng::new(0)) {
                units = units | suggested;
            }
        } else if !cursor.any(vocabulary::PICK) {
            return Err(reader.unexpected(cursor, &[vocabulary::HOPE]));
        }
        Ok(())
    });
    Decision::Muster { units, hope }
}

fn closing(reader: &mut Reader<'_>, clauses: Vec<Cursor<'_>>) -> Decision {
    let mut hope = false;
    reader.each(clauses, |_, cursor| {
        let answers =
            vocabulary::HOPE_OR_NOT.into_iter().chain(vocabulary::YES_OR_NO).chain([(vocabulary::AUTO, true)]);
        hope = cursor
            .choose(answers)
            .ok_or_else(|| cursor.unexpected(&["hope", "hate", "no", "надежда", "ненависть", "нет"]))?;
        Ok(())
    });
    Decision::Closing { hope }
}
