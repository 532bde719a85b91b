//! Reads actions: `#1 attack #9, weapon 2, hope, +2, pierce`.

use gunbai_core::notation::{Cursor, Token};
use gunbai_core::{Fault, msg};

use super::reader::Reader;
use super::takes_hope;
use super::vocabulary::{ATTACK, AUTO, ICON_USES, LEAVE, REST, TASK, TASKS, WAIT, WEAPON};
use crate::{Action, IconUse, Order, Rule, Spend, Task, UnitId, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Attack,
    /// The task of its stance, unless one is named.
    Task(Option<Task>),
    Leave,
    Wait,
}

impl Verb {
    pub fn all() -> Vec<(&'static str, Verb)> {
        let verbs = [(ATTACK, Verb::Attack), (TASK, Verb::Task(None)), (LEAVE, Verb::Leave), (WAIT, Verb::Wait)];
        verbs.into_iter().chain(TASKS.map(|(phrases, task)| (phrases, Verb::Task(Some(task))))).collect()
    }
}

/// An order as it was typed, with its gaps not yet filled.
#[derive(Clone, Copy, Default, PartialEq)]
struct Draft {
    verb: Option<Verb>,
    target: Option<UnitId>,
    weapon: Option<u8>,
    spend: Spend,
    icons: Option<IconUse>,
}

pub fn read(reader: &mut Reader<'_>, clauses: Vec<Cursor<'_>>) -> Vec<Order> {
    let view = reader.view;
    let mut drafts = Vec::new();
    let mut rest = Draft::default();
    reader.each(clauses, |reader, cursor| {
        if cursor.any(REST) {
            rest = draft(reader, cursor, None)?;
        } else if !cursor.any(AUTO) {
            let unit = reader.subject(cursor)?.ok_or_else(|| cursor.unexpected())?;
            drafts.push((unit, draft(reader, cursor, Some(unit))?));
        }
        Ok(())
    });
    let actors = view.actors(view.side());
    drafts.extend((reader.unnamed() & actors).iter().map(|unit| (unit, rest)));

    // Spoken orders come first, so that no default takes the one Rally of the round from them.
    drafts.sort_by_key(|(_, draft)| draft.verb.is_none());
    let mut orders: Vec<Order> = Vec::new();
    for (unit, draft) in drafts {
        let may_rally = !orders.iter().any(|order| matches!(order.action, Action::Task { task: Task::Rally, .. }));
        let action = match actors.contains(unit) {
            true => action(view, unit, draft, may_rally),
            false => Err(Fault::illegal(Rule::Z6, msg!("no-ranged-weapon", unit = view.label(unit)))),
        };
        match action {
            Ok(action) => orders.push(Order { unit, action, spend: draft.spend, icons: draft.icons }),
            Err(fault) => reader.blame(Some(unit), fault),
        }
    }
    orders.sort_by_key(|order| order.unit);
    orders
}

/// Takes the parts of an order, each of which may be left out.
fn draft(reader: &Reader<'_>, cursor: &mut Cursor<'_>, unit: Option<UnitId>) -> Result<Draft, Fault> {
    let view = reader.view;
    cursor.any(AUTO);
    let verb = cursor.choose(Verb::all());
    let own_task = unit.map(|unit| view.last_stance(unit).task());
    let whose = match verb {
        None | Some(Verb::Attack | Verb::Leave) => Some(view.side().enemy()),
        Some(Verb::Task(task)) if task.or(own_task) == Some(Task::Protect) => Some(view.side()),
        Some(Verb::Task(_) | Verb::Wait) => None,
    };
    let target = whose.map(|side| reader.unit(cursor, side)).transpose()?.flatten().map(|(target, _)| target);
    if cursor.clone().any("#") {
        return Err(Fault::unreadable(msg!("needless-target")).at(cursor.here()));
    }
    let weapon = cursor.any(WEAPON).then(|| weapon(view, cursor, unit)).transpose()?;
    let hope = takes_hope(cursor);
    let pool = cursor.any("+").then(|| cursor.take_if(dice).ok_or_else(|| Fault::unreadable(msg!("pool-how-many"))));
    let spend = Spend { hope, pool: pool.transpose()?.unwrap_or(0) };
    Ok(Draft { verb, target, weapon, spend, icons: cursor.choose(ICON_USES) })
}

/// A weapon's place in its unit's list, which is written from 1.
fn weapon(view: &View<'_>, cursor: &mut Cursor<'_>, unit: Option<UnitId>) -> Result<u8, Fault> {
    let most = unit.map_or(0, |unit| view.setup.unit(unit).weapons.len());
    let place = cursor.take_if(Token::number).filter(|&place| (1..=most as u32).contains(&place));
    place.map(|place| place as u8 - 1).ok_or_else(|| Fault::unreadable(msg!("want-number", least = 1, most)))
}

/// `2`, `2d` or `2к`.
fn dice(token: &Token) -> Option<u8> {
    token.text.trim_end_matches(['d', 'к', 'д']).parse().ok()
}

/// The best action that agrees with all that the draft says.
fn action(view: &View<'_>, unit: UnitId, draft: Draft, may_rally: bool) -> Result<Action, Fault> {
    let agrees =
        |target, weapon| draft.target.is_none_or(|it| it == target) && draft.weapon.is_none_or(|it| it == weapon);
    match draft.verb {
        None if draft.target.is_none() && draft.weapon.is_none() => Ok(view.default_action(unit, may_rally)),
        None | Some(Verb::Attack) => {
            let fits = |action| matches!(action, Action::Attack { target, weapon } if agrees(target, weapon));
            view.best_choice(unit, fits).ok_or_else(|| view.why_no_attack(unit, draft.target, draft.weapon))
        }
        Some(Verb::Task(task)) => {
            let task = task.unwrap_or(view.last_stance(unit).task());
            let spoken = Action::Task { task, friend: draft.target };
            let fits = |action| draft.target.is_none() && matches!(action, Action::Task { task: it, .. } if it == task);
            Ok(view.best_choice(unit, fits).unwrap_or(spoken))
        }
        Some(Verb::Leave) => {
            let fits = |action| matches!(action, Action::BreakAway { target, weapon } if agrees(target, weapon));
            let is_held = view.best_choice(unit, |action| matches!(action, Action::BreakAway { .. })).is_some();
            let chosen = if is_held { view.best_choice(unit, fits) } else { Some(Action::Leave) };
            chosen.ok_or_else(|| view.why_no_attack(unit, draft.target, draft.weapon))
        }
        Some(Verb::Wait) => Ok(Action::Wait),
    }
}
