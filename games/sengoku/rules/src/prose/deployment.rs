//! A deployment, in which what is said of a unit may be spread over several sentences (§F1).

use gunbai_core::prose::{Line, Tone, Translation};
use gunbai_core::{Fault, Lang, Name, Span, msg};

use super::clause::Clause;
use super::deed::Deed;
use super::mention::{Mention, Scope, keep_least};
use super::phrase::{Joint, Part, Phrase, Place};
use super::term::{Mark, Pick, Prep, Site, Verb, Way, Whole};
use super::{Context, instructions, orders, postings, question};
use crate::geometry::{Cell, Facing};
use crate::notation::vocabulary::*;
use crate::unit::UnitId;

/// A cell, or none for the reserve, and where that is said.
type Stand = (Option<Cell>, Span);

/// What has been said of one unit.
#[derive(Clone, Debug)]
struct Spot {
    unit: UnitId,
    clause: Span,
    named: Span,
    stand: Option<Stand>,
    facing: Option<Facing>,
    shields: bool,
    hidden: bool,
}

struct Deployer<'d, 'v, 'a> {
    context: &'d Context<'v, 'a>,
    hq: Option<Cell>,
    spots: Vec<Spot>,
    lines: Vec<Line>,
}

pub fn translate(context: &Context<'_, '_>, mut clauses: Vec<Clause<'_>>, out: &mut Translation) {
    let mut deployer = Deployer { context, hq: None, spots: Vec::new(), lines: Vec::new() };
    // Those that are named exactly go first, so that «лучники» and «остальные» are what is left.
    clauses.sort_by_cached_key(|clause| {
        let is_for_rest = clause.subjects.iter().any(|subject| subject.scope == Scope::Others);
        let is_placing = clause.is_hq || places(clause).next().is_some();
        (!clause.is_hq && (is_for_rest || clause.subjects.is_empty()), !is_placing, clause.is_vague(context))
    });
    let is_alone = clauses.len() == 1;
    let mut officers = officers(context, &clauses);
    for mut clause in clauses {
        match deployer.read(&mut clause, is_alone) {
            Ok(true) => clause.unknown.iter().for_each(|word| out.set_aside(word.span)),
            Ok(false) => out.set_aside(clause.span),
            Err(fault) => out.refuse(fault, clause.span),
        }
    }
    let mut lines = deployer.lines;
    officers.retain(|(name, _)| lines.iter().all(|line| !line.written(Lang::En).contains(&name.en)));
    if let Some((name, span)) = officers.pop().filter(|_| out.faults.is_empty()) {
        out.refuse(Fault::unclear(msg!("character-unplaced", name)).hint(msg!("character-unplaced-hint")), span);
    }
    for spot in deployer.spots {
        spot.line().map_or_else(|fault| out.refuse(fault, spot.clause), |line| lines.push(line));
    }
    lines.sort_by_key(|line| line.span.start);
    out.lines.append(&mut lines);
}

/// Those who are named, are not said to stay in the HQ, and have no duty there. They are surely meant to be with a unit.
fn officers<'v>(context: &Context<'v, '_>, clauses: &[Clause<'_>]) -> Vec<(&'v Name, Span)> {
    let stays = |clause: &Clause<'_>| {
        clause.is_hq || places(clause).any(|(_, place)| place.is_hq()) || clause.has_verb(Verb::Stay)
    };
    let named = clauses.iter().filter(|clause| !stays(clause)).flat_map(|clause| &clause.characters);
    let named = named.map(|&(id, span)| (context.view.character(id), span));
    named.filter(|(one, _)| !one.commander && !one.adviser).map(|(one, span)| (&one.name, span)).collect()
}

fn places<'c, 'm>(clause: &'c Clause<'m>) -> impl Iterator<Item = (&'c Phrase<'m>, &'c Place)> {
    let deeds = clause.deeds.iter().filter(|deed| !deed.verb.is_some_and(Verb::turns) && !deed.is_denied);
    deeds.flat_map(Deed::places)
}

/// A story counts if it puts somebody in a cell, in the HQ or in the reserve.
fn is_meant(clause: &Clause<'_>) -> bool {
    let is_placing = places(clause).any(|(_, place)| !matches!(place, Place::Site(Site::Ground(_) | Site::Edge(_), _)));
    let is_firm = clause.tone == Tone::Order || (is_placing && clause.tone != Tone::Doubt && clause.has_anyone());
    let is_instruction = clause.deeds.iter().any(|deed| deed.is_denied || deed.mood.is_some());
    let is_title = clause.is_heading && !clause.has_action();
    is_firm && !is_title && (clause.has_anyone() || clause.is_anchored() || is_instruction || has_host(clause))
}

/// «…к первому отряду»
fn has_host(clause: &Clause<'_>) -> bool {
    clause.deeds.iter().flat_map(Deed::friends).any(|(_, host)| host.exact)
}

impl Spot {
    fn line(&self) -> Result<Line, Fault> {
        let missing = || Fault::unreadable(msg!("place-missing", unit = self.unit)).hint(msg!("expected-cell"));
        let (cell, at) = self.stand.ok_or_else(|| missing().at(self.named))?;
        let line = Line::new(self.clause).label(self.unit.0, self.named);
        let mut line = if let Some(cell) = cell { line.text(cell, at) } else { line.word(RESERVE, at) };
        if let Some(facing) = self.facing {
            line = line.sign(',').word(FACE, self.clause).word(phrases_for(&FACINGS, facing), self.clause);
        }
        let marks = [(self.shields, SHIELDS), (self.hidden, HIDDEN)].into_iter().filter(|&(has, _)| has);
        Ok(marks.fold(line, |line, (_, word)| line.sign(',').word(word, self.clause)))
    }
}

impl Deployer<'_, '_, '_> {
    /// Tells whether the clause says anything about the deployment.
    fn read(&mut self, clause: &mut Clause<'_>, is_alone: bool) -> Result<bool, Fault> {
        let context = self.context;
        if let Some(whole) = clause.deeds.iter().find_map(Deed::whole).filter(|&whole| whole != Whole::NoOrders) {
            self.lines.extend(is_alone.then(|| orders::whole(whole, clause.span)));
            return Ok(is_alone);
        }
        if !is_meant(clause) {
            return Ok(false);
        }
        clause.fault.take().map_or(Ok(()), Err)?;
        let has_characters = !clause.characters.is_empty();
        let postings = postings::take(context, clause, |cell| self.unit_in(cell))?;
        let instructions = instructions::take(context, clause, has_characters)?;
        let is_of_staff = has_characters || !instructions.is_empty();
        self.lines.extend(postings.into_iter().chain(instructions));
        let stands = self.stands(clause)?;
        match (clause.is_hq, stands.first()) {
            (true, Some(&(Some(cell), at))) => {
                self.hq = Some(cell);
                self.lines.push(Line::new(clause.span).word(HQ, clause.span).text(cell, at));
            }
            (true, _) if !is_of_staff => return Err(self.nowhere(clause)),
            _ => {}
        }
        if clause.subjects.is_empty() {
            let is_stray =
                !clause.is_hq && !is_of_staff && (!stands.is_empty() || has_host(clause)) && clause.unknown.len() < 2;
            return if is_stray { Err(question::nobody(context, clause)) } else { Ok(clause.is_hq || is_of_staff) };
        }
        let is_marked =
            clause.is_marked(Mark::Shields) || clause.is_marked(Mark::Hidden) || self.facing(clause).is_some();
        let is_placed = clause.subjects.iter().all(|subject| self.is_placed(subject));
        if !is_marked && (stands.is_empty() || (is_placed && !clause.has_cell() && clause.is_vague(context))) {
            let is_lost = !is_of_staff && !is_placed && (clause.is_anchored() || clause.has_action());
            return if is_lost { Err(self.nowhere(clause)) } else { Ok(is_of_staff) };
        }
        self.place(clause, stands).map(|()| true)
    }

    fn place(&mut self, clause: &Clause<'_>, stands: Vec<Stand>) -> Result<(), Fault> {
        let stands = filled_in(clause, stands);
        let facing = self.facing(clause);
        for (index, (unit, named)) in self.units(clause, &stands)?.into_iter().enumerate() {
            let stand = stands.get(index).or(stands.last()).copied();
            let has =
                |mark| clause.is_marked(mark) && stand.is_none_or(|(_, at)| is_said_of(clause, mark, at, &stands));
            // A unit that is placed twice has two lines, for the checker to refuse.
            let known =
                self.spots.iter().position(|spot| spot.unit == unit && (stand.is_none() || spot.stand.is_none()));
            let at = known.unwrap_or(self.spots.len());
            let new =
                Spot { unit, clause: clause.span, named, stand: None, facing: None, shields: false, hidden: false };
            self.spots.extend(known.is_none().then_some(new));
            let spot = &mut self.spots[at];
            spot.stand = stand.or(spot.stand);
            spot.facing = if clause.is_general() { spot.facing.or(facing) } else { facing.or(spot.facing) };
            spot.shields |= has(Mark::Shields);
            spot.hidden |= has(Mark::Hidden);
        }
        Ok(())
    }

    fn nowhere(&self, clause: &Clause<'_>) -> Fault {
        let context = self.context;
        match clause.unknown.first().filter(|word| context.scanner.slip(word).is_some()) {
            Some(word) => context.unknown(word),
            None => {
                Fault::unreadable(msg!("place-unknown", words = context.typed(clause.span))).hint(msg!("expected-cell"))
            }
        }
    }

    fn stand_of(&self, unit: UnitId) -> Option<Stand> {
        self.spots.iter().filter(|spot| spot.unit == unit).find_map(|spot| spot.stand)
    }

    fn unit_in(&self, cell: Cell) -> Option<UnitId> {
        self.spots.iter().find(|spot| spot.stand.is_some_and(|(own, _)| own == Some(cell))).map(|spot| spot.unit)
    }

    fn is_placed(&self, subject: &Mention) -> bool {
        subject.own(self.context).into_iter().all(|id| self.stand_of(id).is_some())
    }

    fn stands(&self, clause: &Clause<'_>) -> Result<Vec<Stand>, Fault> {
        let context = self.context;
        let cells: Vec<Stand> =
            places(clause).filter_map(|(phrase, _)| Some((Some(phrase.cell()?), phrase.span))).collect();
        let behind = clause.deeds.iter().flat_map(Deed::friends).find(|(phrase, _)| phrase.prep == Some(Prep::Behind));
        let site = places(clause).find(|(_, place)| !(clause.is_hq && place.is_hq()));
        Ok(match (site.map(|(phrase, place)| (place, phrase.span)), behind) {
            _ if !cells.is_empty() => cells,
            (Some((Place::Site(Site::Reserve, _), span)), _) => vec![(None, span)],
            (Some((Place::Site(Site::Hq, _), span)), _) => self.hq.map(|hq| (Some(hq), span)).into_iter().collect(),
            (Some((&Place::Site(site, pick), span)), _) => {
                vec![(Some(self.cell_of(site, pick, clause.is_hq, span)?), span)]
            }
            (_, Some((phrase, friend))) => {
                let back = Facing::forward(context.side).opposite();
                let ahead = friend.own(context).into_iter().filter_map(|id| self.stand_of(id)?.0);
                ahead.map(|cell| (Some(cell.step(back)), phrase.span)).collect()
            }
            _ => Vec::new(),
        })
    }

    /// The one cell of a site in the side's own columns that has room.
    fn cell_of(&self, site: Site, pick: Option<Pick>, is_for_hq: bool, span: Span) -> Result<Cell, Fault> {
        let context = self.context;
        let is_open = |&cell: &Cell| {
            context.view.briefing().is_home(context.side, cell) && (is_for_hq || self.unit_in(cell).is_none())
        };
        let mut cells: Vec<Cell> = context.cells_of(site).filter(is_open).collect();
        if let Some(way) = pick.and_then(|pick| pick.way(context.side)) {
            keep_least(&mut cells, |cell| -cell.along(way));
        }
        if let [cell] = cells[..] {
            Ok(cell)
        } else {
            Err(question::which_cell(context, span, &Line::new(span), &cells))
        }
    }

    /// «С севера на юг» is no facing, but the order of a list.
    fn facing(&self, clause: &Clause<'_>) -> Option<Facing> {
        let is_forward = |deed: &Deed<'_>| deed.has_way(Way::Forward) || deed.enemies().next().is_some();
        let facing = |deed: &Deed<'_>| match deed.compass().next() {
            Some(facing) => deed.ways().all(|(phrase, _)| !phrase.is_start()).then_some(facing),
            None => {
                (deed.verb.is_some_and(Verb::turns) && is_forward(deed)).then(|| Facing::forward(self.context.side))
            }
        };
        clause.deeds.iter().find_map(facing)
    }

    /// The units that a clause is about, one for each of its cells.
    fn units(&self, clause: &Clause<'_>, stands: &[Stand]) -> Result<Vec<(UnitId, Span)>, Fault> {
        let context = self.context;
        let is_on_field = stands.first().is_some_and(|(cell, _)| cell.is_some());
        let mut units: Vec<(UnitId, Span)> = Vec::new();
        for subject in &clause.subjects {
            let mut among = subject.own(context);
            if !stands.is_empty() && !subject.exact {
                among.retain(|&id| self.stand_of(id).is_none() && units.iter().all(|&(other, _)| other != id));
            }
            let wanted = match subject.scope {
                Scope::Count(count) => count,
                Scope::One if is_on_field && clause.subjects.len() == 1 => stands.len(),
                Scope::One if is_on_field => 1,
                _ => among.len(),
            };
            // Units that differ only in name may be taken in any order.
            let kind = |id: &UnitId| (context.view.unit_type(*id), context.unit(*id).figures);
            if among.len() > wanted && among.iter().any(|id| kind(id) != kind(&among[0])) {
                return Err(question::which(context, subject, &among));
            }
            units.extend(among.into_iter().take(wanted).map(|id| (id, subject.span)));
        }
        if is_on_field && (units.is_empty() || (stands.len() > 1 && units.len() != stands.len())) {
            return Err(Fault::unclear(msg!("cells-for-units", cells = stands.len(), units = units.len())));
        }
        Ok(units)
    }
}

/// With the cells between the two ends of a run: `C2-C5`, «с C2 по C5».
fn filled_in(clause: &Clause<'_>, stands: Vec<Stand>) -> Vec<Stand> {
    let is_run = clause.deeds.iter().skip(1).any(|deed| deed.joint == Joint::Colon && deed.has_cell())
        || places(clause).any(|(phrase, _)| matches!(phrase.prep, Some(Prep::Against | Prep::From)));
    let (&[(Some(from), start), (Some(to), end)], true) = (&stands[..], is_run) else { return stands };
    let run = std::iter::successors(Some(from), |&cell| (cell != to).then(|| cell.step(cell.toward(to))));
    run.map(|cell| (Some(cell), start.to(end))).collect()
}

/// Whether a mark is said of the cell at `at`: it follows that cell, as in «C2 (щиты), C3», or stands before or after all.
fn is_said_of(clause: &Clause<'_>, mark: Mark, at: Span, stands: &[Stand]) -> bool {
    let marks = clause.phrases().filter(|phrase| phrase.part == Part::Mark(mark));
    let owners: Vec<Option<usize>> =
        marks.map(|mark| stands.iter().rposition(|(_, cell)| cell.start < mark.span.start)).collect();
    let is_for_all = matches!(owners[..], [owner] if owner.is_none_or(|last| last + 1 == stands.len()));
    is_for_all || owners.into_iter().flatten().any(|index| stands[index].1 == at)
}
