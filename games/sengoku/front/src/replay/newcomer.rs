//! How a unit looked when it came into sight. No event says, so it is worked back from what then befell it.

use gunbai_core::Chapter;
use gunbai_sengoku::event::{Test, Trial};
use gunbai_sengoku::geometry::{Arc, Facing};
use gunbai_sengoku::order::Step;
use gunbai_sengoku::unit::{Place, Status, Unit, UnitId};
use gunbai_sengoku::{Event, Sengoku};

/// A unit that was hidden or in reserve as the turn began, not yet placed.
pub fn newcomer(chapter: &Chapter<'_, Sengoku>, id: UnitId) -> Option<Unit> {
    let mut unit = *chapter.after.state().unit(id)?;
    chapter.events.iter().rev().for_each(|event| undo(&mut unit, event));
    unit.place = Place::Unknown;
    unit.status.remove(Status::Broken);
    Some(unit)
}

fn undo(own: &mut Unit, event: &Event) {
    match *event {
        Event::Moved { unit, faced, ref steps, .. } if unit == own.id => {
            own.facing = faced;
            for &step in steps.iter().rev() {
                match step {
                    Step::Mount | Step::Dismount => own.status.put(Status::Mounted, step == Step::Dismount),
                    Step::CloseUp | Step::OpenOut => own.status.put(Status::AllRound, step == Step::OpenOut),
                    Step::Enter(_) | Step::Go(_) | Step::Turn(_) => {}
                }
            }
        }
        Event::Attack { ref attackers, at, target, .. } => {
            // A retreat may have turned it since. An arc tells its facing up to a mirror image, so the nearest is taken.
            let seen = attackers.first().filter(|_| target == own.id).map(|lead| (at.toward(lead.from), lead.arc));
            let fits = |facing: &Facing| {
                seen.is_none_or(|(toward, arc)| own.is(Status::AllRound) || Arc::of(*facing, toward) == arc)
            };
            let nearest = [0, 1, -1, 2, -2, 3, -3, 4].map(|eighths| own.facing.turned(eighths)).into_iter().find(fits);
            own.facing = nearest.unwrap_or(own.facing);
        }
        Event::Shot { target, ref shot, .. } if target == own.id => own.figures = shot.left.saturating_add(shot.losses),
        Event::Melee { ref bouts, .. } => {
            if let Some(side) = bouts.iter().position(|bout| bout.unit == own.id) {
                own.figures = bouts[side].left.saturating_add(bouts[1 - side].killed);
            }
        }
        Event::Suffered { unit, lost, .. } if unit == own.id => own.figures = own.figures.saturating_add(lost),
        Event::Straggled { unit, figures, stragglers, .. } if unit == own.id => {
            own.figures = figures.saturating_add(stragglers);
        }
        Event::Returned { unit, returned, figures, .. } if unit == own.id => {
            own.figures = figures.saturating_sub(returned);
        }
        Event::Fatigue { unit, ref change, fatigue, .. } if unit == own.id => {
            own.fatigue = (i32::from(fatigue) - change.total()).clamp(0, 99) as u8;
        }
        Event::Test(Test { unit, trial, .. })
            if unit == own.id && (trial.keeps_formation() || trial == Trial::Break) =>
        {
            own.status.add(Status::Formed);
        }
        Event::Unformed { unit, .. } | Event::Scattered { unit, .. } if unit == own.id => {
            own.status.add(Status::Formed)
        }
        Event::Formed { unit } if unit == own.id => own.status.remove(Status::Formed),
        Event::ShieldsLost { unit } if unit == own.id => own.status.add(Status::Shields),
        _ => {}
    }
}
