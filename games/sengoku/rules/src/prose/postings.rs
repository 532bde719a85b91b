//! Where characters are to be (§C6 to §C8), which costs no order.

use gunbai_core::prose::{Line, Tone};
use gunbai_core::{Fault, Span, msg};

use super::clause::Clause;
use super::deed::Deed;
use super::mention::Mention;
use super::phrase::Place;
use super::term::{Mark, Prep, Site, Verb};
use super::{Context, question};
use crate::character::{CharacterId, Post};
use crate::geometry::{Arc, Cell};
use crate::notation::vocabulary::*;
use crate::unit::UnitId;

/// Takes the characters out of a clause, and writes their lines. What is left is an order to their unit, if anything.
/// `unit_in` gives the unit that is, or will be, in a cell.
pub fn take(
    context: &Context<'_, '_>,
    clause: &mut Clause<'_>,
    unit_in: impl Fn(Cell) -> Option<UnitId>,
) -> Result<Vec<Line>, Fault> {
    let characters = std::mem::take(&mut clause.characters);
    let Some(&(first, named)) = characters.first() else { return Ok(Vec::new()) };
    let state = context.view.state();
    let span = clause.span;
    if let Some(lines) = take_habit(context, clause, &characters) {
        return Ok(lines);
    }
    let rank = rank(clause);
    let post = take_post(context, clause, (state[first].post, named), unit_in)?;
    let mut lines = Vec::new();
    for (id, _) in characters {
        let name = &context.view.character(id).name;
        let is_moved = post.is_some_and(|post| post != state[id].post || context.is_deploying());
        if is_moved && clause.is_escorted && !context.is_deploying() && !clause.has_verb(Verb::Join) {
            return Err(Fault::unclear(msg!("character-elsewhere", name)));
        }
        // A character who is told to do what only a unit can speaks for the unit that he is with.
        if let (None, Post::Unit(unit), true) = (post, state[id].post, clause.has_action()) {
            clause.subjects = vec![Mention::of(vec![unit], span)];
        }
        let line = Line::new(span).name(name.clone(), span);
        let line = match post {
            Some(Post::Unit(unit)) if is_moved || !clause.has_action() => line.word(AT, span).label(unit.0, span),
            Some(Post::Hq) if !context.is_deploying() || clause.tone == Tone::Order => line.word(TO_HQ, span),
            Some(Post::Reserve) => line.word(AT, span).word(RESERVE, span),
            _ if rank.is_some() => line,
            _ => continue,
        };
        lines.push(rank.into_iter().fold(line, |line, rank| line.sign(',').word(rank, span)));
    }
    Ok(lines)
}

/// §C7: whether those in the HQ join a unit there that is attacked, if that is what the clause says.
fn take_habit(
    context: &Context<'_, '_>,
    clause: &mut Clause<'_>,
    characters: &[(CharacterId, Span)],
) -> Option<Vec<Line>> {
    let state = context.view.state();
    let span = clause.span;
    let stays = clause.deeds.iter().any(|deed| match deed.verb {
        Some(Verb::JoinIfAttacked) => deed.is_denied,
        Some(verb) if verb.halts() => !deed.has_object() || deed.places().any(|(_, place)| place.is_hq()),
        verb => deed.is_denied && verb.is_some_and(Verb::moves),
    });
    let is_standing = clause.is_marked(Mark::Standing);
    let is_in_hq = is_standing || context.is_deploying() || state[characters[0].0].post == Post::Hq;
    let is_habit = clause.has_verb(Verb::JoinIfAttacked) || (stays && is_in_hq && clause.subjects.is_empty());
    if !is_habit {
        return None;
    }
    clause.deeds.retain(|deed| clause.is_hq && deed.places().next().is_some());
    let is_news = |id: &CharacterId| !stays || is_standing || state[*id].joins;
    let line = |id| {
        let line = Line::new(span).word(STANDING, span).sign(':').name(context.view.character(id).name.clone(), span);
        line.word(if stays { STAYS } else { JOINS }, span)
    };
    Some(characters.iter().map(|&(id, _)| id).filter(is_news).map(line).collect())
}

fn rank(clause: &Clause<'_>) -> Option<&'static str> {
    let arc = clause.deeds.iter().filter(|deed| !deed.aims()).find_map(Deed::arc);
    if clause.is_marked(Mark::RearRank) || arc == Some(Arc::Rear) {
        return Some(REAR_RANK);
    }
    (clause.is_marked(Mark::FrontRank) || arc.is_some()).then_some(FRONT_RANK)
}

/// Where the clause sends its characters. The deeds that say so are taken out, and a unit becomes the subject.
fn take_post(
    context: &Context<'_, '_>,
    clause: &mut Clause<'_>,
    (present, named): (Post, Span),
    unit_in: impl Fn(Cell) -> Option<UnitId>,
) -> Result<Option<Post>, Fault> {
    if clause.is_hq && clause.subjects.iter().all(|subject| named.start < subject.span.start) {
        return Ok(Some(Post::Hq));
    }
    let mut post = None;
    let has_host = !clause.subjects.is_empty();
    for deed in std::mem::take(&mut clause.deeds) {
        let is_bare_attack = deed.attacks() && !deed.has_object() && !has_host;
        let is_posting =
            is_bare_attack || deed.verb.is_none_or(|verb| verb.moves() || verb.halts() || verb == Verb::Join);
        let host = deed.friends().find(|(phrase, _)| phrase.prep != Some(Prep::From));
        let goal = deed.places().find(|(phrase, _)| !deed.starts_at(phrase));
        let has_way = deed.ways().next().is_some();
        let is_for_host = has_host && deed.has_object() && (clause.is_escorted || has_way || deed.has_cell());
        let found = match (host, goal.map(|(_, place)| place)) {
            _ if !is_posting || deed.enemies().next().is_some() => None,
            (Some((_, host)), _) => {
                clause.subjects = vec![host.clone()];
                continue;
            }
            _ if is_for_host => None,
            (_, Some(Place::Site(Site::Hq, _))) => Some(Post::Hq),
            (_, Some(Place::Site(Site::Reserve, _))) => Some(Post::Reserve),
            // One who is with a unit takes it along.
            (_, Some(&Place::Cell(cell))) if !matches!(present, Post::Unit(_)) || deed.verb == Some(Verb::Join) => {
                unit_in(cell).map(Post::Unit)
            }
            (_, None) if !has_way => continue,
            _ => None,
        };
        // «Такэда в ставке на B4» also places the HQ.
        let places_hq = context.is_deploying() && found == Some(Post::Hq) && deed.places().count() > 1;
        clause.is_hq |= places_hq;
        post = found.or(post);
        clause.deeds.extend((found.is_none() || places_hq).then_some(deed));
    }
    let Some(host) = clause.subjects.last().filter(|_| post.is_none() || clause.is_escorted) else {
        clause.subjects.clear();
        return Ok(post);
    };
    match (&host.own(context)[..], present) {
        (&[unit], _) => Ok(Some(Post::Unit(unit))),
        // «Баба ведёт самураев в атаку» means those that he is with.
        (among, Post::Unit(own)) if among.contains(&own) && clause.has_action() => {
            clause.subjects = vec![Mention::of(vec![own], host.span)];
            Ok(Some(present))
        }
        (among, _) => Err(question::which(context, host, among)),
    }
}
