//! What an action is worth, counted in enemy units put out.

use crate::{Action, Blow, IconUse, Order, Spend, Task, UnitId, View};

/// What any passed check is worth, since the army that passes more gains a die at the close (§Q2).
const PASS: f64 = 0.02;
/// What one degree of a task is worth: about one die on one attack.
const DEGREE: f64 = 0.05;

/// The first of the items that score highest.
pub(super) fn best<T>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f64) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}

impl View<'_> {
    /// The mean share of what keeps the target on the field that an attack takes.
    pub(super) fn harm(&self, unit: UnitId, target: UnitId, weapon: u8, spend: Spend, icons: IconUse) -> f64 {
        let arms = self.setup.unit(unit).weapon(weapon);
        let struck = self.troop(target);
        let fails = self.reckon_armour(target, unit, arms).check().risk();
        let wound = fails / f64::from(self.setup.unit(target).might.saturating_sub(struck.wounds).max(1));
        self.reckon_attack(unit, target, weapon, spend).check().mean(|fall| {
            Blow::of(fall, arms, icons, &self.setup.numbers).map_or(0.0, |blow| {
                let worn = (f64::from(blow.damage) / f64::from(struck.endurance.max(1))).min(1.0);
                PASS + worn + if blow.piercing { (1.0 - worn) * wound } else { 0.0 }
            })
        })
    }

    pub(super) fn worth(&self, order: &Order) -> f64 {
        let unit = order.unit;
        let spend = order.spend;
        match order.action {
            Action::Attack { target, weapon } => {
                self.harm(unit, target, weapon, spend, order.icons.unwrap_or(self.troop(unit).icons))
            }
            Action::Task { task, friend } => {
                let weight = match task {
                    _ if self.state.round == self.setup.rounds && task != Task::Intimidate => 0.0,
                    Task::Rally => f64::from(self.wards(unit).len()) / 2.0,
                    _ => friend.map_or(1.0, |friend| self.peril(friend)),
                };
                let value = |degree| if degree == 0 { 0.0 } else { PASS + DEGREE * weight * f64::from(degree) };
                self.reckon_task(unit, task, spend).check().mean(|fall| value(fall.degree))
            }
            Action::BreakAway { target, weapon } => {
                self.reckon_attack(unit, target, weapon, spend).check().mean(|fall| f64::from(fall.passed())) - 2.0
            }
            Action::Leave => -1.0,
            Action::Wait => 0.0,
        }
    }

    /// How much a unit needs protecting: about 1 for a fresh one in a fair fight.
    fn peril(&self, unit: UnitId) -> f64 {
        let troop = self.troop(unit);
        let stats = self.setup.unit(unit);
        let hurt = 1.0 - f64::from(troop.endurance) / f64::from(stats.endurance);
        (1.0 + f64::from(troop.engaged.len())) / 2.0 + hurt + f64::from(troop.wounds) / f64::from(stats.might)
    }

    /// The best of a unit's choices that `fits`, which fills in whatever an order leaves unsaid.
    pub fn best_choice(&self, unit: UnitId, fits: impl Fn(Action) -> bool) -> Option<Action> {
        best(self.choices(unit).into_iter().filter(|&action| fits(action)), |&action| {
            self.worth(&Order::new(unit, action))
        })
    }

    /// What a unit does when it is given no order: its best attack, or else its task.
    pub fn default_action(&self, unit: UnitId, may_rally: bool) -> Action {
        let is_task = |action| matches!(action, Action::Task { task, .. } if may_rally || task != Task::Rally);
        let attack = self.best_choice(unit, |action| matches!(action, Action::Attack { .. }));
        attack.or_else(|| self.best_choice(unit, is_task)).unwrap_or(Action::Wait)
    }
}
