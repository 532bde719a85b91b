//! Reads actions: `#1 attack #9 with mattocks, hope, +2, pierce`.

use gunbai_core::notation::{Cursor, Token};
use gunbai_core::{Fault, msg};

use super::names;
use super::reader::{Reader, skip_filler};
use super::vocabulary::{
    self, AGAINST, ATTACK, AUTO, HOPE_OR_NOT, ICON_USES, LEAVE, REST, SAME, TASK, TASKS, WAIT, WEAPON, WITH,
};
use crate::{Action, IconUse, Order, Rule, Spend, Task, UnitId, View};

#[derive(Clone, Copy, PartialEq)]
enum Verb {
    Attack,
    /// The task of its stance, unless one is named.
    Task(Option<Task>),
    Leave,
    Wait,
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
    let (mut drafts, mut rest) = (Vec::new(), Draft::default());
    reader.each(clauses, |reader, cursor| {
        let to_rest = cursor.any(REST);
        let mut ahead = cursor.clone();
        // A lone "attack" asks for the defaults, but with more after it the unit's number has been left out.
        if cursor.any(AUTO) || cursor.any(SAME) || (ahead.any(ATTACK) && ahead.is_done() && cursor.any(ATTACK)) {
            return Ok(());
        }
        if to_rest {
            rest = draft(reader, cursor, None)?;
            return Ok(());
        }
        let Some(units) = reader.subjects(cursor)? else {
            let is_order = vocabulary::order_words().any(|list| cursor.clone().any(list));
            let nobody = Fault::unreadable(msg!("whose-order")).hint(msg!("whose-order-fix")).at(cursor.here());
            return Err(if is_order { nobody } else { reader.unexpected(cursor, &[AUTO, REST]) });
        };
        // It is read afresh for each unit, since a weapon's name means a different place in each one's list.
        let from = cursor.clone();
        for unit in units {
            *cursor = from.clone();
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

/// Takes the parts of an order, in any order, up to the next unit of the viewer's own.
fn draft(reader: &Reader<'_>, cursor: &mut Cursor<'_>, unit: Option<UnitId>) -> Result<Draft, Fault> {
    let side = reader.view.side();
    let (mut draft, mut parts) = (Draft::default(), 0);
    // "with spears" is a weapon, even if the enemy has Spearmen.
    while draft.take_word(cursor)?
        || (cursor.clone().any(WITH) && draft.take_weapon(reader, cursor, unit)?)
        || draft.take_target(reader, cursor, unit)?
        || draft.take_weapon(reader, cursor, unit)?
    {
        parts += 1;
    }
    skip_filler(cursor);
    if parts > 0 && (cursor.is_done() || cursor.clone().any(REST) || reader.is_next(cursor, side)) {
        Ok(draft)
    } else if reader.is_next(cursor, side.enemy()) {
        Err(Fault::unreadable(msg!("needless-target")).at(cursor.here()))
    } else {
        Err(reader.unexpected(cursor, &vocabulary::order_words().collect::<Vec<_>>()))
    }
}

/// Each of these takes one part of an order if it comes next, and tells whether it did.
impl Draft {
    fn take_word(&mut self, cursor: &mut Cursor<'_>) -> Result<bool, Fault> {
        let verbs = [(ATTACK, Verb::Attack), (TASK, Verb::Task(None)), (LEAVE, Verb::Leave), (WAIT, Verb::Wait)];
        let verbs = verbs.into_iter().chain(TASKS.map(|(list, task)| (list, Verb::Task(Some(task)))));
        let mut ahead = cursor.clone();
        skip_filler(&mut ahead);
        let has_plus = ahead.any("+");
        if let Some(hope) = ahead.choose(HOPE_OR_NOT) {
            self.spend.hope = hope;
        } else if has_plus {
            let dice = ahead.take_if(dice).ok_or_else(|| Fault::unreadable(msg!("pool-how-many")).at(ahead.last()))?;
            self.spend.pool = self.spend.pool.saturating_add(dice);
        } else if let Some(verb) = ahead.choose(verbs) {
            if self.verb.replace(verb).is_some_and(|earlier| earlier != Verb::Task(None)) {
                return Err(Fault::unreadable(msg!("two-actions")).at(ahead.last()));
            }
        } else if let Some(icons) = ahead.choose(ICON_USES) {
            self.icons = Some(icons);
        } else if !ahead.any(AUTO) && !ahead.any(AGAINST) {
            return Ok(false);
        }
        *cursor = ahead;
        Ok(true)
    }

    fn take_target(
        &mut self,
        reader: &Reader<'_>,
        cursor: &mut Cursor<'_>,
        unit: Option<UnitId>,
    ) -> Result<bool, Fault> {
        let (view, side) = (reader.view, reader.view.side());
        let own_task = unit.map(|unit| view.last_stance(unit).task());
        let whose = match self.verb {
            _ if self.target.is_some() => return Ok(false),
            None | Some(Verb::Attack | Verb::Leave) => side.enemy(),
            Some(Verb::Task(task)) if task.or(own_task) == Some(Task::Protect) => side,
            Some(Verb::Task(_) | Verb::Wait) => return Ok(false),
        };
        // After a comma a friend begins the next order. With none it was meant as the target, rightly or not.
        let after_comma = cursor.clone().sign(",");
        let is_target = match reader.is_next(cursor, side) && !reader.is_next(cursor, side.enemy()) {
            true => !after_comma && (whose == side || self.verb == Some(Verb::Attack)),
            false => reader.is_next(cursor, side.enemy()),
        };
        if is_target {
            self.target = reader.unit(cursor, whose)?.map(|(target, _)| target);
        }
        Ok(self.target.is_some())
    }

    fn take_weapon(
        &mut self,
        reader: &Reader<'_>,
        cursor: &mut Cursor<'_>,
        unit: Option<UnitId>,
    ) -> Result<bool, Fault> {
        let Some(unit) = unit.filter(|_| self.weapon.is_none()) else { return Ok(false) };
        let weapons = &reader.view.setup.unit(unit).weapons;
        let mut ahead = cursor.clone();
        skip_filler(&mut ahead);
        self.weapon = if ahead.any(WEAPON) {
            let place =
                ahead.take_if(|token| token.number()).filter(|&place| (1..=weapons.len() as u32).contains(&place));
            let no_such = || Fault::unreadable(msg!("want-number", least = 1, most = weapons.len())).at(ahead.last());
            Some(place.ok_or_else(no_such)? as u8 - 1)
        } else {
            names::take(&mut ahead, (0..).zip(weapons).map(|(place, weapon)| (place, &weapon.name))).first().copied()
        };
        if self.weapon.is_some() {
            *cursor = ahead;
        }
        Ok(self.weapon.is_some())
    }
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
