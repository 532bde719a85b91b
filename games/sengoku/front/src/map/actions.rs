//! What there is to draw of a turn's events.

use std::collections::BTreeMap;

use gunbai_core::{Chapter, Side};
use gunbai_sengoku::event::Shift;
use gunbai_sengoku::geometry::{Cell, Facing};
use gunbai_sengoku::movement::cells_along;
use gunbai_sengoku::unit::UnitId;
use gunbai_sengoku::{Event, Sengoku, View};

use crate::plot::Plot;
use crate::scenes::scenes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Move,
    Shot,
    Fight,
    Retreat,
}

pub struct Arrow {
    pub kind: Kind,
    pub unit: UnitId,
    pub side: Side,
    /// Which action of the turn it belongs to.
    pub action: Option<u32>,
    /// Two or more. The first or last may lie off the field.
    pub cells: Vec<Cell>,
    /// How many earlier shots or fights joined the same two cells, so that it can keep clear of them.
    pub lane: usize,
}

/// The climax of an episode.
pub struct Deed {
    pub number: u32,
    pub action: Option<u32>,
    pub actor: UnitId,
    /// Where the actor stood when it was over, or last stood.
    pub cell: Cell,
}

/// A unit that left the field.
pub struct Loss {
    pub unit: UnitId,
    pub side: Side,
    pub cell: Cell,
    pub destroyed: bool,
}

#[derive(Default)]
pub struct Actions {
    pub arrows: Vec<Arrow>,
    pub deeds: Vec<Deed>,
    pub losses: Vec<Loss>,
}

impl Actions {
    pub fn of(chapter: &Chapter<'_, Sengoku>) -> Actions {
        // A unit that was hidden at the start is found where it ends, until an event says better.
        let units = chapter.after.state().units().chain(chapter.before.state().units());
        let cells = units.filter_map(|unit| Some((unit.id, unit.cell()?))).collect();
        let mut reader = Reader { view: &chapter.after, cells, action: None, actions: Actions::default() };
        let plot = Plot::of(&chapter.events);
        for scene in scenes(&chapter.events) {
            reader.action = scene.action;
            scene.events.iter().for_each(|event| reader.read(event));
            let actor = scene.actors().iter().find_map(|unit| Some((*unit, *reader.cells.get(unit)?)));
            let episode =
                plot.episodes().find(|episode| episode.climax().is_some_and(|climax| climax.start == scene.start));
            if let (Some(episode), Some((actor, cell))) = (episode, actor) {
                reader.actions.deeds.push(Deed { number: episode.number, action: scene.action, actor, cell });
            }
        }
        reader.actions
    }
}

struct Reader<'a> {
    view: &'a View<'a>,
    cells: BTreeMap<UnitId, Cell>,
    action: Option<u32>,
    actions: Actions,
}

impl Reader<'_> {
    fn read(&mut self, event: &Event) {
        match *event {
            Event::Moved { unit, from, ref steps, to, .. } => {
                let mut cells: Vec<Cell> = from.into_iter().chain(cells_along(from, steps)).collect();
                if let (None, Some(&entry), Some(side)) = (from, cells.first(), self.side(unit)) {
                    cells.insert(0, entry.step(Facing::forward(side).opposite()));
                }
                self.cells.insert(unit, to);
                self.arrow(Kind::Move, unit, cells);
            }
            Event::Shifted { unit, from, to, shift, .. } => {
                let forward = matches!(shift, Shift::Advance | Shift::BreakThrough);
                self.cells.insert(unit, to);
                self.arrow(if forward { Kind::Move } else { Kind::Retreat }, unit, vec![from, to]);
            }
            Event::Shot { shooter, from, at, .. } => self.arrow(Kind::Shot, shooter, vec![from, at]),
            Event::Attack { ref attackers, at, .. } => {
                attackers.iter().for_each(|attacker| self.arrow(Kind::Fight, attacker.unit, vec![attacker.from, at]));
            }
            Event::Revealed { unit, cell, .. } => drop(self.cells.insert(unit, cell)),
            Event::Scattered { unit, at, .. } => self.loss(unit, at, false),
            Event::Destroyed { unit, at } => self.loss(unit, at, true),
            _ => {}
        }
    }

    /// A unit that has gone back to a secret reserve is still known, having been seen.
    fn side(&self, unit: UnitId) -> Option<Side> {
        self.view.state().unit(unit).map(|unit| unit.side)
    }

    fn arrow(&mut self, kind: Kind, unit: UnitId, mut cells: Vec<Cell>) {
        cells.dedup();
        let (Some(side), &[from, .., to]) = (self.side(unit), &cells[..]) else { return };
        let (action, arrows) = (self.action, &mut self.actions.arrows);
        // A winner's advance continues the move that brought it to the fight.
        let leads_here = |arrow: &&mut Arrow| {
            (arrow.kind, arrow.unit, arrow.action, arrow.cells.last()) == (Kind::Move, unit, action, Some(&from))
        };
        if let Some(approach) = arrows.iter_mut().find(leads_here).filter(|_| kind == Kind::Move) {
            approach.cells.extend(&cells[1..]);
            return;
        }
        // Shots bow to their left, so two in opposite directions already miss each other.
        let rivals = |arrow: &&Arrow| arrow.cells == [from, to] || (kind == Kind::Fight && arrow.cells == [to, from]);
        let lane = arrows.iter().filter(|arrow| arrow.kind == kind).filter(rivals).count();
        arrows.push(Arrow { kind, unit, side, action, cells, lane });
    }

    fn loss(&mut self, unit: UnitId, cell: Cell, destroyed: bool) {
        let loss = self.side(unit).map(|side| Loss { unit, side, cell, destroyed });
        self.actions.losses.extend(loss);
    }
}
