//! The readings of a move to a place: a cell, a kind of ground, or beside another unit.

use gunbai_core::prose::Line;
use gunbai_core::{Fault, msg};

use super::deed::Deed;
use super::heading::{steps, straight_line};
use super::mention::{Mention, keep_least};
use super::phrase::{Joint, Phrase, Place};
use super::propose::{Guess, Proposer, Readings, each};
use super::question;
use super::reading::Reading;
use super::term::{Mark, Pick, Prep, Site, Verb, Way};
use crate::field::Feature;
use crate::geometry::{Cell, Facing};
use crate::notation::vocabulary::*;
use crate::order::Manner;
use crate::unit::{Place as Whereabouts, Unit};

/// How many of the nearest hills or the like are tried.
const MOST_SITES: usize = 6;

impl Proposer<'_, '_, '_, '_> {
    pub fn go(&self, reading: Reading, at: usize) -> Readings {
        let deed = &self.deeds[at];
        let mut starts = deed.phrases.iter().filter(|phrase| deed.starts_at(phrase) && reading.is_unbegun());
        if let Some(phrase) = starts.find(|phrase| phrase.cell().is_some() && phrase.cell() != self.unit.cell()) {
            return Err(self.elsewhere(phrase));
        }
        let mut places: Vec<(&Phrase<'_>, &Place)> =
            deed.places().filter(|(phrase, _)| !deed.starts_at(phrase)).collect();
        places.sort_by_key(|(phrase, _)| phrase.prep != Some(Prep::Via));
        // In «на холм D3» the hill only describes the cell, as it does the move in «на клетку вперёд, на холм».
        let has_cell = places.iter().any(|(phrase, _)| phrase.cell().is_some() && phrase.prep != Some(Prep::Via));
        let is_measured = deed.distance().is_some() && deed.ways().next().is_some();
        places.retain(|&(phrase, place)| match *place {
            Place::Site(Site::Edge(Feature::Bridge | Feature::Ford), _) if has_cell => {
                matches!(phrase.prep, Some(Prep::Via | Prep::Against))
            }
            Place::Site(..) => !has_cell && !is_measured,
            _ => true,
        });
        if places.is_empty() {
            let is_goal =
                |phrase: &Phrase<'_>| phrase.prep.map_or(deed.verb == Some(Verb::Follow), |prep| prep != Prep::Via);
            let neighbour = deed.friends().chain(deed.enemies()).find(|(phrase, _)| is_goal(phrase));
            return match neighbour.filter(|_| deed.distance().is_none() && deed.ways().next().is_none()) {
                Some((phrase, other)) => Ok(self.beside(&reading, phrase, other)),
                None => self.heading(reading, at),
            };
        }
        let mut readings = vec![reading.clone()];
        for (phrase, place) in places {
            readings = each(readings, |reading| self.to(reading, deed, phrase, place))?;
        }
        // «На две клетки вперёд, на E4» must agree with itself.
        if is_measured && deed.places().count() == 1 {
            readings.extend(self.heading(reading, at)?);
        }
        Ok(readings)
    }

    /// The fault for words that say that the unit is where it is not.
    fn elsewhere(&self, phrase: &Phrase<'_>) -> Fault {
        let words = self.trial.context.typed(phrase.span);
        Fault::unclear(msg!("unit-elsewhere", unit = self.unit.id, words)).at(phrase.span)
    }

    fn to(&self, reading: Reading, deed: &Deed<'_>, phrase: &Phrase<'_>, place: &Place) -> Readings {
        let context = self.trial.context;
        let stays = deed.verb == Some(Verb::Stay) && !reading.has_moved && self.guess != Some(Guess::Attack);
        let cells: Vec<Cell> = match *place {
            Place::Cell(cell) if stays && self.unit.cell() != Some(cell) => return Err(self.elsewhere(phrase)),
            Place::Cell(cell) => vec![cell],
            Place::Of(ref owner) => {
                let owners = owner.iter().flat_map(|owner| owner.own_or_enemy(context));
                owners.filter_map(|id| context.unit(id).cell()).collect()
            }
            Place::Site(site, pick) => return self.to_site(reading, deed, phrase, (site, pick)),
        };
        each(cells, |cell| self.to_cell(reading.clone(), deed, phrase, cell))
    }

    fn to_cell(&self, reading: Reading, deed: &Deed<'_>, phrase: &Phrase<'_>, cell: Cell) -> Readings {
        let span = phrase.span;
        let is_last = self.deeds.iter().rfind(|deed| deed.has_object()).is_some_and(|last| std::ptr::eq(last, deed));
        if self.guess == Some(Guess::Attack) && is_last && self.trial.context.has_enemy(cell) {
            return self.attack(reading, deed);
        }
        let is_compound = self.is_marked(Mark::Compound) && self.deeds.iter().all(|deed| deed.joint < Joint::Then);
        let enters = self.unit.place == Whereabouts::Reserve
            && reading.is_unbegun()
            && cell.x == self.trial.plan.board().field().back_line(self.unit.side);
        let keeps_facing = self.is_marked(Mark::Unturned) || deed.has_way(Way::Back) || self.backs_from_enemy();
        Ok(match deed.verb {
            _ if self.guess == Some(Guess::March) || is_compound => vec![reading.go(MARCH, cell, span)],
            Some(Verb::March) => vec![reading.go(MARCH, cell, span)],
            Some(Verb::Trek) => vec![reading.clone().go(TO, cell, span), reading.go(MARCH, cell, span).ranked(1)],
            Some(Verb::Enter) if enters => vec![reading.go(ENTER, cell, span)],
            Some(Verb::Step) if phrase.prep.is_none() => vec![reading.go(STEP, cell, span)],
            verb if keeps_facing || matches!(verb, Some(Verb::Retreat | Verb::Step)) => {
                let unit = self.after(&reading)?;
                let routed = reading.clone().go(TO, cell, span).ranked(1);
                let routed =
                    if keeps_facing || verb == Some(Verb::Step) { routed.face(unit.facing, span) } else { routed };
                let from = unit.cell().unwrap_or(cell);
                let straight =
                    straight_line(from, cell).filter(|&(way, count)| count == 1 || way == unit.facing.opposite());
                straight
                    .map(|(way, count)| steps(reading, from, way, count, span))
                    .into_iter()
                    .chain([routed])
                    .collect()
            }
            _ => vec![reading.go(TO, cell, span)],
        })
    }

    /// «Отходит лицом к врагу»
    pub fn backs_from_enemy(&self) -> bool {
        let backs = |deed: &Deed<'_>| deed.verb == Some(Verb::Retreat) || deed.has_way(Way::Back);
        let faces = |deed: &Deed<'_>| deed.verb == Some(Verb::Turn) && deed.enemies().any(|(_, enemy)| enemy.open);
        self.deeds.iter().any(backs) && self.deeds.iter().any(faces)
    }

    fn to_site(
        &self,
        reading: Reading,
        deed: &Deed<'_>,
        phrase: &Phrase<'_>,
        (site, pick): (Site, Option<Pick>),
    ) -> Readings {
        let context = self.trial.context;
        let span = phrase.span;
        let unit = self.after(&reading)?;
        let field = &context.view.briefing().field;
        let from = unit.cell().unwrap_or(Cell { x: field.back_line(unit.side), y: 0 });
        let is_there = if phrase.is_beside() { context.is_by(from, site) } else { context.is_in(&unit, site) };
        let is_staying = is_there && (reading.has_moved || !deed.verb.is_some_and(Verb::moves));
        if is_staying || deed.manners().any(|(_, manner)| manner == Manner::Burn) {
            return Ok(vec![reading]);
        }
        if matches!(site, Site::Edge(feature) if feature != Feature::Cliff) {
            return Ok(self.to_edge(&reading, deed, phrase, site, from));
        }
        let is_own = |cell: Cell| site != Site::Hq || context.view.state().staffs[unit.side].hq == Some(cell);
        let mut cells: Vec<Cell> = context.cells_of(site).filter(|&cell| cell != from && is_own(cell)).collect();
        cells.sort_by_key(|&cell| from.distance_squared(cell));
        match pick.map(|pick| pick.way(unit.side)) {
            Some(Some(way)) => keep_least(&mut cells, |cell| -cell.along(way)),
            Some(None) => keep_least(&mut cells, |&cell| from.distance_squared(cell)),
            None => cells.truncate(MOST_SITES),
        }
        if phrase.is_beside() || deed.verb == Some(Verb::Stay) || cells.is_empty() {
            cells.truncate(2);
            return Err(question::which_cell(context, span, &Line::new(span).word(TO, span), &cells));
        }
        each(cells, |cell| self.to_cell(reading.clone(), deed, phrase, cell))
    }

    /// To the nearest bridge, ford or the like, or over it. An enemy on the far side is left to the attack that follows.
    fn to_edge(&self, reading: &Reading, deed: &Deed<'_>, phrase: &Phrase<'_>, site: Site, from: Cell) -> Vec<Reading> {
        let context = self.trial.context;
        let holds = deed.verb.is_some_and(Verb::halts) || deed.has_verb_stem("зан зай tak occ sei");
        let crosses = matches!(phrase.prep, None | Some(Prep::Via | Prep::Against | Prep::Behind)) && !holds;
        let reading = |[near, far]: [Cell; 2]| {
            let reading = reading.clone().go(TO, near, phrase.span);
            if crosses && !context.has_enemy(far) { reading.go(TO, far, phrase.span) } else { reading }
        };
        context.nearest_banks(site, from).into_iter().map(reading).collect()
    }

    /// «За гвардией», "next to #1", «к №14»
    fn beside(&self, reading: &Reading, phrase: &Phrase<'_>, mention: &Mention) -> Vec<Reading> {
        let context = self.trial.context;
        let side = if phrase.is_friend() { context.side } else { context.side.enemy() };
        let follows = matches!(phrase.prep, Some(Prep::Behind) | None);
        let cells = |other: &Unit| {
            let ways = match phrase.prep {
                _ if follows => vec![other.facing.opposite()],
                Some(Prep::Before) => vec![other.facing],
                _ => Facing::by_preference(side).to_vec(),
            };
            let around = other.cell().into_iter().flat_map(|cell| ways.iter().map(move |&way| cell.step(way)));
            // Whoever follows a unit may as well mean the cell that it leaves.
            let left = context.unit(other.id).cell().filter(|&start| follows && Some(start) != other.cell());
            around.chain(left).collect::<Vec<_>>()
        };
        let others = mention.among(context, side).into_iter().map(|id| &self.trial.plan.board().state[id]);
        others.flat_map(cells).map(|cell| reading.clone().go(TO, cell, phrase.span)).collect()
    }
}
