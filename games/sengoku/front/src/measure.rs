//! What a general asks of a turn that is tried many times: who bleeds, who runs, and where each unit ends.

use gunbai_core::{Chapter, Side, msg};
use gunbai_report::measure::{Measure, Reading, named};
use gunbai_sengoku::event::Trial;
use gunbai_sengoku::unit::{Place, Unit};
use gunbai_sengoku::{Event, Sengoku};

use crate::facts::whereabouts;

pub fn measure(chapter: &Chapter<'_, Sengoku>) -> Vec<Measure> {
    let own = chapter.before.side().unwrap_or(Side::First);
    let sides = [own, own.enemy()];
    let units = sides.into_iter().flat_map(|side| in_play(chapter, side)).map(|unit| of_unit(chapter, unit));
    sides.into_iter().map(|side| of_side(chapter, side)).chain(units).collect()
}

/// The side's units that the viewer knew to be in the battle as the turn began.
fn in_play<'c>(chapter: &'c Chapter<'_, Sengoku>, side: Side) -> impl Iterator<Item = &'c Unit> {
    chapter.before.state().units_of(side).filter(|unit| unit.is_in_battle())
}

/// A unit that has gone out of sight is known only as its army list gives it, and so shows no losses.
fn losses(chapter: &Chapter<'_, Sengoku>, unit: &Unit) -> i32 {
    let gone = |unit: &Unit| i32::from(unit.dead) + i32::from(unit.prisoners);
    chapter.after.state().unit(unit.id).map_or(0, |after| (gone(after) - gone(unit)).max(0))
}

fn of_side(chapter: &Chapter<'_, Sengoku>, side: Side) -> Measure {
    Measure {
        table: msg!("sandbox-sides"),
        subject: named(&chapter.before.briefing().camps[side].name),
        readings: vec![
            ("losses", Reading::Number(in_play(chapter, side).map(|unit| losses(chapter, unit)).sum())),
            ("score", Reading::Number(chapter.after.board().score(side).total())),
        ],
    }
}

fn of_unit(chapter: &Chapter<'_, Sengoku>, unit: &Unit) -> Measure {
    let (id, view) = (unit.id, &chapter.before);
    let place = chapter.after.state().unit(id).map_or(Place::Unknown, |after| after.place);
    // A broken unit may rally before the turn ends (§R5), so only the events tell that it ran.
    let runs = |event: &Event| match event {
        Event::Test(test) => test.unit == id && test.trial == Trial::Break && !test.passed,
        Event::Scattered { unit, .. } => *unit == id,
        _ => false,
    };
    Measure {
        table: named(&view.briefing().camps[unit.side].name),
        subject: view.name(id).map_or(msg!("as-named", name = id), |name| msg!("named-unit", label = id, name)),
        readings: vec![
            ("losses", Reading::Number(losses(chapter, unit))),
            ("runs", Reading::Happened(chapter.events.iter().any(runs))),
            ("lost", Reading::Happened(matches!(place, Place::Destroyed | Place::Gone))),
            ("place", Reading::Which(whereabouts(place))),
        ],
    }
}
