//! Groups a turn's events into scenes, in the order of play.

use std::collections::BTreeSet;

use gunbai_core::matched;
use gunbai_sengoku::Event;
use gunbai_sengoku::event::{Mishap, Phase, Shift, Sighting, Test, Trial, Trigger};
use gunbai_sengoku::geometry::Cell;
use gunbai_sengoku::unit::UnitId;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// None before the first queue.
    pub phase: Option<Phase>,
    /// It comes before the first compound order, as do attacks on flanks that were left open last turn (§I1).
    pub is_opening: bool,
    /// Which action of the turn it is, from 1. Whatever happens between actions is none.
    pub action: Option<u32>,
    /// How many of the turn's events come before it.
    pub start: usize,
    /// An action begins with its `Acts`, or with the `First` just before that.
    pub events: &'a [Event],
}

pub fn scenes(events: &[Event]) -> Vec<Scene<'_>> {
    let goes_on = |last: &Event, next: &Event| match (last, next) {
        (Event::First { .. }, Event::Acts { .. }) => true,
        (_, Event::First { .. } | Event::Acts { .. } | Event::Phase(_)) | (Event::Phase(_), _) => false,
        _ => true,
    };
    let (mut phase, mut actions) = (None, 0);
    let mut has_marched = false;
    let mut end = 0;
    let mut scenes = Vec::new();
    for events in events.chunk_by(goes_on) {
        let start = end;
        end += events.len();
        if let [Event::Phase(next)] = events {
            phase = Some(*next);
            continue;
        }
        let is_action = events.iter().any(|event| matches!(event, Event::Acts { .. }));
        actions += u32::from(is_action);
        has_marched |= events.iter().any(|event| matches!(event, Event::Acts { trigger: Trigger::March, .. }));
        let is_opening = phase == Some(Phase::Compound) && !has_marched;
        scenes.push(Scene { phase, is_opening, action: is_action.then_some(actions), start, events });
    }
    scenes
}

impl<'a> Scene<'a> {
    /// The units whose action it is.
    pub fn actors(self) -> &'a [UnitId] {
        let acts = self.events.iter().find_map(|event| matched!(event, Event::Acts { units, .. } => &units[..]));
        acts.unwrap_or_default()
    }

    pub fn is_fight(self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Attack { .. }))
    }

    /// The unit that is attacked or shot at, and where it stands.
    pub fn aim(self) -> Option<(UnitId, Cell)> {
        self.events.iter().find_map(
            |event| matched!(*event, Event::Attack { target, at, .. } | Event::Shot { target, at, .. } => (target, at)),
        )
    }

    pub fn target(self) -> Option<UnitId> {
        self.aim().map(|(target, _)| target)
    }

    /// Every unit that does or suffers something in it.
    pub fn units(self) -> BTreeSet<UnitId> {
        let others = self.events.iter().filter_map(|event| match *event {
            Event::Shot { shooter: unit, .. }
            | Event::Revealed { unit, .. }
            | Event::Test(Test { unit, passed: false, .. }) => Some(unit),
            _ => None,
        });
        self.actors().iter().copied().chain(self.target()).chain(others).collect()
    }

    /// How much it mattered, where a figure killed is 1. An action that touched no enemy weighs nothing.
    pub fn weight(self) -> u32 {
        self.events.iter().map(weight).sum()
    }
}

fn weight(event: &Event) -> u32 {
    match *event {
        Event::Shot { ref shot, .. } => shot.losses.into(),
        Event::Melee { ref bouts, .. } => bouts.iter().map(|bout| u32::from(bout.killed)).sum(),
        Event::Suffered { lost, .. } => lost.into(),
        Event::Attack { .. }
        | Event::Shifted { shift: Shift::Retreat | Shift::RetreatThrough | Shift::FallBack, .. } => 3,
        Event::Revealed { sighting: Sighting::Adjacent | Sighting::FromHill | Sighting::StumbledOn, .. } => 2,
        Event::Burnt { .. } | Event::Test(Test { trial: Trial::Panic | Trial::Cornered, passed: false, .. }) => 5,
        Event::Test(Test { trial: Trial::Break, passed: false, .. }) | Event::CharacterLost { .. } => 9,
        Event::Destroyed { .. }
        | Event::CutOff { .. }
        | Event::Scattered { mishap: Mishap::OffField | Mishap::GreatRiver, .. } => 16,
        Event::Scattered { .. } => 11,
        Event::Overrun { .. } => 25,
        _ => 0,
    }
}
