//! Reads stances: `#1 #2 forward against #9`, or `forward: 1 2`.

use gunbai_core::notation::Cursor;
use gunbai_core::{Bot, Fault, Rng, Ruleset, msg};

use super::reader::{Reader, skip_filler};
use super::vocabulary::{AGAINST, AUTO, REST, SAME, STANCES};
use crate::{Decision, Placing, Ring, Stance, UnitId};

/// What becomes of the units that are not named.
enum Rest {
    Keep,
    Take(Stance, Vec<UnitId>),
    Suggested,
}

pub fn read(reader: &mut Reader<'_>, clauses: Vec<Cursor<'_>>) -> Vec<Placing> {
    let (mut placings, mut rest) = (Vec::new(), Rest::Keep);
    reader.each(clauses, |reader, cursor| {
        let to_rest = cursor.any(REST);
        if cursor.any(SAME) {
            rest = Rest::Keep;
        } else if cursor.any(AUTO) {
            rest = Rest::Suggested;
        } else {
            let (units, stance) = units_and_stance(reader, cursor, to_rest)?;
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

    let (view, unnamed) = (reader.view, reader.unnamed());
    match rest {
        Rest::Keep => {
            placings.extend(unnamed.iter().map(|unit| Placing {
                unit,
                stance: view.last_stance(unit),
                prefers: Vec::new(),
            }));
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

/// Takes units and a stance in either order. No units means the rest.
fn units_and_stance(
    reader: &mut Reader<'_>,
    cursor: &mut Cursor<'_>,
    to_rest: bool,
) -> Result<(Option<Vec<UnitId>>, Stance), Fault> {
    let units = if to_rest { None } else { reader.subjects(cursor)? };
    skip_filler(cursor);
    let lists = STANCES.map(|(list, _)| list);
    let stance = cursor.choose(STANCES).ok_or_else(|| reader.unexpected(cursor, &lists))?;
    if to_rest || units.is_some() || cursor.any(REST) {
        return Ok((units, stance));
    }
    let nobody = Fault::unreadable(msg!("whose-order")).hint(msg!("whose-order-fix")).at(cursor.last());
    Ok((Some(reader.subjects(cursor)?.ok_or(nobody)?), stance))
}

fn preferences(reader: &Reader<'_>, cursor: &mut Cursor<'_>) -> Result<Vec<UnitId>, Fault> {
    let enemy = reader.view.side().enemy();
    let mut prefers = Vec::new();
    skip_filler(cursor);
    if cursor.any(AGAINST) {
        let (first, _) =
            reader.run(cursor, enemy)?.ok_or_else(|| Fault::unreadable(msg!("expected-unit")).at(cursor.here()))?;
        prefers = first;
    }
    while reader.is_next(cursor, enemy) {
        let Some((run, _)) = reader.run(cursor, enemy)? else { break };
        for next in run {
            if !prefers.contains(&next) {
                prefers.push(next);
            }
        }
    }
    Ok(prefers)
}
