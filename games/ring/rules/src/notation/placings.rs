//! Reads stances: `#1 #2 forward against #9`.

use gunbai_core::notation::Cursor;
use gunbai_core::{Bot, Fault, Rng, Ruleset};

use super::reader::Reader;
use super::vocabulary::{AGAINST, AUTO, REST, SAME, STANCES};
use crate::{Decision, Placing, Ring, Stance, UnitId};

/// What becomes of the units that are not named.
enum Rest {
    Keep,
    Take(Stance, Vec<UnitId>),
    Suggested,
}

pub fn read(reader: &mut Reader<'_>, clauses: Vec<Cursor<'_>>) -> Vec<Placing> {
    let mut placings = Vec::new();
    let mut rest = Rest::Keep;
    reader.each(clauses, |reader, cursor| {
        if cursor.any(SAME) {
            rest = Rest::Keep;
        } else if cursor.any(AUTO) {
            rest = Rest::Suggested;
        } else {
            let units = if cursor.any(REST) { None } else { Some(reader.subjects(cursor)?) };
            let stance = cursor.choose(STANCES).ok_or_else(|| cursor.unexpected())?;
            let prefers = preferences(reader, cursor)?;
            match units {
                Some(units) => {
                    placings.extend(units.into_iter().map(|unit| Placing { unit, stance, prefers: prefers.clone() }))
                }
                None => rest = Rest::Take(stance, prefers),
            }
        }
        Ok(())
    });

    let view = reader.view;
    let unnamed = reader.unnamed();
    match rest {
        Rest::Keep => {
            let kept = |unit| Placing { unit, stance: view.last_stance(unit), prefers: Vec::new() };
            placings.extend(unnamed.iter().map(kept));
        }
        Rest::Take(stance, prefers) => {
            placings.extend(unnamed.iter().map(|unit| Placing { unit, stance, prefers: prefers.clone() }));
        }
        Rest::Suggested => {
            if let Decision::Stances(suggested) = Ring::bot(Bot::Script, view, &mut Rng::new(0)) {
                placings.extend(suggested.into_iter().filter(|placing| unnamed.contains(placing.unit)));
            }
        }
    }
    placings
}

fn preferences(reader: &Reader<'_>, cursor: &mut Cursor<'_>) -> Result<Vec<UnitId>, Fault> {
    let mut prefers = Vec::new();
    cursor.any(AGAINST);
    while let Some((enemy, _)) = reader.unit(cursor, reader.view.side().enemy())? {
        prefers.extend(Some(enemy).filter(|enemy| !prefers.contains(enemy)));
    }
    Ok(prefers)
}
