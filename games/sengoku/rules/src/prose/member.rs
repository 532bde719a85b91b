//! The units that a clause's subjects stand for, each with its own share of what is said.

use gunbai_core::{Fault, Span, msg};

use super::clause::Clause;
use super::deed::Deed;
use super::mention::{Mention, Scope};
use super::phrase::{Joint, Part, Phrase};
use super::term::{Mark, Verb};
use super::{Context, question};
use crate::melee::MOST_ATTACKERS;
use crate::order::Manner;
use crate::unit::{Status, UnitId, labels};

/// One unit of an entry, as it was spoken of.
#[derive(Clone)]
pub struct Member<'m> {
    pub mention: Mention,
    pub candidates: Vec<UnitId>,
    pub deeds: Vec<Deed<'m>>,
}

/// `taken` are the units that have other orders, which a vague word does not mean.
pub fn members<'m>(context: &Context<'_, '_>, clause: &Clause<'m>, taken: &[UnitId]) -> Result<Vec<Member<'m>>, Fault> {
    let mut members: Vec<Member<'m>> = Vec::new();
    let swapped = clause.deeds.iter().filter(|deed| deed.verb == Some(Verb::Swap)).flat_map(Deed::friends);
    for subject in clause.subjects.iter().chain(swapped.map(|(_, friend)| friend)) {
        let mut units = subject.own(context);
        if !subject.exact && units.len() > 1 {
            units.retain(|id| !taken.contains(id) && members.iter().all(|member| member.candidates != [*id]));
            // Nobody comes out of the reserve by a word to all.
            let is_on_field = |&id: &UnitId| context.unit(id).cell().is_some();
            if subject.scope != Scope::One && !clause.has_verb(Verb::Enter) && units.iter().any(is_on_field) {
                units.retain(is_on_field);
            }
        }
        let member = |candidates| Member { mention: subject.clone(), candidates, deeds: clause.deeds.clone() };
        match subject.scope {
            _ if units.is_empty() => return Err(question::which(context, subject, &units)),
            // A bare «отряд» may be a word of some story.
            Scope::One if subject.open && units.len() > 1 => return Err(question::which(context, subject, &units)),
            Scope::One if !is_for_each(clause, units.len()) => members.push(member(units)),
            Scope::Count(count) if count < units.len() => {
                members.extend(vec![member(units); count.min(MOST_ATTACKERS)])
            }
            Scope::Count(count) if count > units.len() => {
                let fault = Fault::unclear(msg!("too-few-such", count, units = labels(&units)));
                return Err(fault.at(subject.span));
            }
            _ => members.extend(units.into_iter().map(|id| member(vec![id]))),
        }
    }
    share_cells(&mut members, clause);
    Ok(members)
}

fn is_move(deed: &Deed<'_>) -> bool {
    deed.verb.is_none_or(|verb| verb.moves() || verb.halts())
}

fn destinations(clause: &Clause<'_>) -> Vec<Span> {
    let phrases = clause.deeds.iter().filter(|deed| is_move(deed)).flat_map(|deed| &deed.phrases);
    phrases.filter(|phrase| phrase.cell().is_some() && !phrase.is_start()).map(|phrase| phrase.span).collect()
}

/// Whether a word that fits `count` units means them all: «лучники на C4 и C5», «конница вместе атакует».
fn is_for_each(clause: &Clause<'_>, count: usize) -> bool {
    let has_partner = clause.is_marked(Mark::Supported) || clause.has_verb(Verb::Support);
    let is_pair = count == 2 && clause.is_marked(Mark::Together) && !has_partner;
    clause.subjects.len() == 1 && count > 1 && (is_pair || destinations(clause).len() == count)
}

/// «№1, №2 на D4, D5»: as many cells as units are one for each.
fn share_cells(members: &mut [Member<'_>], clause: &Clause<'_>) {
    let cells = destinations(clause);
    if members.len() < 2 || cells.len() != members.len() {
        return;
    }
    for (member, own) in members.iter_mut().zip(&cells) {
        for deed in &mut member.deeds {
            deed.phrases.retain(|phrase| phrase.span == *own || !cells.contains(&phrase.span));
        }
        member.deeds.retain(|deed| !deed.phrases.is_empty());
    }
}

impl<'m> Member<'m> {
    pub fn is_same_as(&self, other: &Member<'_>) -> bool {
        matches!(self.candidates[..], [unit] if other.candidates.contains(&unit))
    }

    /// §O5: every member gets the one attack, from the side that was said of it, and at the gallop only if it is mounted.
    pub fn join(&mut self, context: &Context<'_, '_>, attack: &Deed<'m>) {
        let is_manner_of_attack = |deed: &Deed<'m>| {
            let goes_nowhere = deed.verb.is_none_or(Verb::moves) && !deed.has_target() && deed.distance().is_none();
            goes_nowhere && (deed.is_action() || deed.arc().is_some())
        };
        let own: Vec<Deed<'m>> =
            self.deeds.extract_if(.., |deed| deed.attacks() || deed.supports() || is_manner_of_attack(deed)).collect();
        let is_detail = |phrase: &&Phrase<'m>| !phrase.is_target() && !phrase.is_friend();
        let details = own.iter().flat_map(|deed| &deed.phrases).filter(is_detail);
        let charges = own.iter().any(|deed| deed.verb == Some(Verb::Charge));
        self.deeds.push(Deed {
            verb: Some(if charges { Verb::Charge } else { Verb::Attack }),
            phrases: details.chain(attack.phrases.iter().filter(|phrase| phrase.is_target())).cloned().collect(),
            joint: own.first().map_or(Joint::None, |deed| deed.joint),
            ..attack.clone()
        });
        if !self.candidates.iter().any(|&id| context.unit(id).is(Status::Mounted)) {
            for deed in &mut self.deeds {
                deed.phrases.retain(|phrase| phrase.part != Part::Manner(Manner::Gallop));
            }
        }
    }
}
