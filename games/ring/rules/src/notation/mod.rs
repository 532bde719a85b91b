//! The plain notation, in Russian or English: how decisions are checked and written.

mod orders;
mod placings;
mod reader;
pub(crate) mod vocabulary;
mod write;

use gunbai_core::notation::{self, Cursor, Line};
use gunbai_core::{Bot, Fault, Faults, Lang, Rng, Ruleset, fault, msg, prose};

pub(crate) use orders::Verb;
pub(crate) use write::write;

use crate::ruleset::is_deciding;
use crate::{Decision, Phase, Ring, Units, View, side_id};
use reader::Reader;

pub(crate) fn read(view: &View<'_>, text: &str) -> Result<Decision, Faults> {
    ensure_deciding(view)?;
    let lines = notation::lines(text)?;
    let clauses = clauses(text, &lines);
    if clauses.is_empty() {
        return Err(Fault::unreadable(msg!("decision-empty")).hint(msg!("decision-empty-fix")).into());
    }

    let mut reader = Reader::new(view);
    let decision = decision(&mut reader, clauses);
    fault::unless(reader.faults_of(&decision), decision)
}

impl View<'_> {
    /// Reads a decision that is still being made: it may be blank, and is not checked for [breaches](View::breaches).
    /// The faults are those of the parts that had to be left out of it.
    pub fn sketch(&self, text: &str) -> Result<(Decision, Faults), Faults> {
        let translation = prose::translate::<Ring>(self, text)?;
        let plain = translation.plain(Lang::En);
        let lines = notation::lines(&plain.text)?;
        let mut reader = Reader::new(self);
        let decision = decision(&mut reader, clauses(&plain.text, &lines));
        let faults = reader.into_faults().into_iter().map(|fault| plain.trace(fault));
        Ok((decision, translation.faults.iter().cloned().chain(faults).collect()))
    }
}

pub(crate) fn ensure_deciding(view: &View<'_>) -> Result<(), Fault> {
    if view.commands().is_some_and(|side| is_deciding(view.setup, &view.state, side)) {
        return Ok(());
    }
    let seat = view.commands().map_or(gunbai_core::Seat::REFEREE_NAME, side_id);
    Err(Fault::refused(msg!("nothing-to-decide", seat)))
}

fn clauses<'a>(text: &'a str, lines: &'a [Line]) -> Vec<Cursor<'a>> {
    lines.iter().map(|line| Cursor::new(text, &line.tokens)).collect()
}

fn decision(reader: &mut Reader<'_>, clauses: Vec<Cursor<'_>>) -> Decision {
    match reader.view.state.phase {
        Phase::Muster => muster(reader, clauses),
        Phase::Stances => Decision::Stances(placings::read(reader, clauses)),
        Phase::Volley | Phase::Actions => Decision::Orders(orders::read(reader, clauses)),
        Phase::Closing | Phase::Over => closing(reader, clauses),
    }
}

fn muster(reader: &mut Reader<'_>, clauses: Vec<Cursor<'_>>) -> Decision {
    let view = reader.view;
    let mut units = Units::NONE;
    let mut hope = false;
    reader.each(clauses, |reader, cursor| {
        if takes_hope(cursor) {
            hope = true;
        } else if cursor.any(vocabulary::REST) {
            units = view.setup.roster(view.side());
        } else if cursor.any(vocabulary::AUTO) {
            // The suggestion must not vary, or a preview would not show what is then sealed.
            if let Decision::Muster { units: suggested, .. } = Ring::bot(Bot::Script, view, &mut Rng::new(0)) {
                units = units | suggested;
            }
        } else {
            units = units | reader.subjects(cursor)?.into();
        }
        Ok(())
    });
    Decision::Muster { units, hope }
}

fn closing(reader: &mut Reader<'_>, clauses: Vec<Cursor<'_>>) -> Decision {
    let mut hope = false;
    reader.each(clauses, |_, cursor| {
        hope = takes_hope(cursor);
        cursor.any(vocabulary::NO);
        Ok(())
    });
    Decision::Closing { hope }
}

/// Either side may call its points by either name.
fn takes_hope(cursor: &mut Cursor<'_>) -> bool {
    cursor.any(vocabulary::HOPE) || cursor.any(vocabulary::HATE)
}
