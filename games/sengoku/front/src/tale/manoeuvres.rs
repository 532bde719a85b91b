//! One side's actions that touched no enemy, in as few sentences as will hold them.

use gunbai_core::{matched, msg};
use gunbai_report::{Entry, Noun, say};
use gunbai_sengoku::Event;
use gunbai_sengoku::event::Sighting;
use gunbai_sengoku::order::Step;
use gunbai_sengoku::unit::UnitId;

use super::deeds::is_worth_telling;
use super::{Prose, Tale};
use crate::scenes::Scene;

impl Tale<'_> {
    pub(super) fn manoeuvres(self, scenes: &[Scene<'_>]) -> Entry {
        let Some(&first) = scenes.first().and_then(|scene| scene.actors().first()) else { return Entry::default() };
        let events = || scenes.iter().flat_map(|scene| scene.events);
        let units = |of: &dyn Fn(&Event) -> Option<UnitId>| {
            let all: Vec<UnitId> = events().filter_map(of).collect();
            all.iter()
                .enumerate()
                .filter(|&(index, unit)| !all[..index].contains(unit))
                .map(|(_, &unit)| unit)
                .collect::<Vec<_>>()
        };
        let failed = units(
            &|event| matched!(*event, Event::Failed { unit, obstruction } if is_worth_telling(obstruction) => unit),
        );
        let missed = units(&|event| matched!(*event, Event::Shot { shooter, .. } => shooter));
        let rested = units(&|event| matched!(*event, Event::Rests { unit } => unit));
        let turned = units(&|event| match *event {
            Event::Moved { unit, ref steps, .. }
                if !steps.is_empty() && steps.iter().all(|step| matches!(step, Step::Turn(_))) =>
            {
                Some(unit).filter(|unit| !failed.contains(unit) && !missed.contains(unit))
            }
            _ => None,
        });

        let mut prose = Prose::sideless(self.teller);
        let emerged = units(&|event| matched!(*event, Event::Revealed { unit, sighting: Sighting::Acted, .. } => unit));
        self.list(&mut prose, msg!("tale-emerge"), &emerged);
        self.journeys(&mut prose, scenes);
        for event in events().filter(|_| !self.is_brief) {
            match event {
                Event::Moved { .. } => self.drill(&mut prose, event),
                Event::Restocked { .. } | Event::Posted { .. } => {
                    self.deed(&mut prose, event);
                }
                _ => {}
            }
        }
        if self.is_brief {
            self.list(&mut prose, msg!("tale-failures"), &failed);
        } else {
            self.failures(&mut prose, scenes);
            self.list(&mut prose, msg!("tale-turn"), &turned);
            self.list(&mut prose, msg!("tale-miss", variant = self.turn), &missed);
        }
        self.list(&mut prose, msg!("tale-rest"), &rested);
        self.disorder(&mut prose, scenes);

        let mut story = prose.finish();
        if story.is_empty() && !self.is_brief {
            let mut prose = Prose::sideless(self.teller);
            self.list(
                &mut prose,
                msg!("tale-stand"),
                &scenes.iter().flat_map(|scene| scene.actors()).copied().collect::<Vec<_>>(),
            );
            story = prose.finish();
        }
        let story =
            if story.is_empty() { story } else { format!("{}. {story}", self.teller.side(self.side_of(first))) };
        Entry::new(story, self.working(scenes))
    }

    /// A sentence for each way of going, in which only the first unit has a verb.
    fn journeys(self, prose: &mut Prose<'_>, scenes: &[Scene<'_>]) {
        let mut ways: Vec<(&str, Vec<String>)> = Vec::new();
        for event in scenes.iter().flat_map(|scene| scene.events) {
            let Event::Moved { unit, from, to, gallop, .. } = *event else { continue };
            if from == Some(to) {
                continue;
            }
            let who = if self.is_brief { Noun::single(self.teller.label(unit)) } else { prose.mention(unit) };
            let journey = self.journey(unit, from, to, gallop);
            let way = self.way(unit, from, to, gallop);
            match ways.iter_mut().find(|(known, _)| *known == way) {
                Some((_, parts)) => {
                    parts.push(say!(self.words, "tale-also-to", who = who.subject, to = self.destination(to)))
                }
                None => {
                    ways.push((way, vec![self.words.say(&who.does(msg!("tale-clause", deeds = who.does(journey))))]))
                }
            }
        }
        for (_, mut parts) in ways {
            let sentence = match parts.pop() {
                Some(last) if !parts.is_empty() => msg!("tale-last-of-list", first = parts.join(", "), last),
                only => msg!("as-named", name = only.unwrap_or_default()),
            };
            prose.remark(sentence);
        }
    }
}
