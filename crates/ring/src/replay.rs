//! How things stood between the events of a turn, for showing it step by step.

use crate::{Effect, Event, Presence, Source, Task, UnitId, View};

impl View<'_> {
    /// Brings what can be seen on the field up to just after `event`. Nothing is played from the result.
    pub fn follow(&mut self, event: &Event) {
        let (setup, state) = (self.setup, &mut self.state);
        if let Some(check) = event.check() {
            let host = &mut state.hosts[check.reckoning.side];
            for modifier in &check.reckoning.modifiers {
                match modifier.source {
                    Source::Hope | Source::Inspired => host.hope = host.hope.saturating_sub(1),
                    Source::Opening => host.pool = host.pool.saturating_sub(modifier.dice as u8),
                    _ => {}
                }
            }
        }
        match *event {
            Event::Mustered { units, .. } => {
                units.iter().for_each(|unit| state.troop_mut(unit).presence = Presence::Fighting);
            }
            Event::Opened { side, ref check } => {
                let host = &mut state.hosts[side];
                host.opening = check.cast.fall.degree;
                host.pool = if setup.options.opening_dice_on_every_check { 0 } else { host.opening };
            }
            Event::TookStances { ref stances, .. } => {
                for &(unit, stance) in stances {
                    self.state.troop_mut(unit).stance = Some(stance);
                    if !stance.is_melee() {
                        self.state.disengage(unit);
                    }
                }
            }
            Event::Engaged { unit, enemy } => {
                state.troop_mut(unit).engaged.insert(enemy);
                state.troop_mut(enemy).engaged.insert(unit);
            }
            Event::Attacked { unit, target, weapon, endurance, .. } => {
                state.use_effects(unit, target, setup.unit(unit).weapon(weapon).reach);
                state.troop_mut(target).endurance = endurance;
            }
            Event::Pierced { unit, wounds, .. } => state.troop_mut(unit).wounds = wounds,
            Event::Tasked { task, ref check, on, .. } if check.cast.fall.passed() => {
                let effect = Effect { degree: check.cast.fall.degree, last_round: state.round + 1 };
                for unit in on.iter() {
                    match task {
                        Task::Intimidate => state.troop_mut(unit).daunted = Some(effect),
                        Task::Rally => state.hosts[check.reckoning.side].rallying = effect.degree,
                        Task::Protect => effect.lay_on(&mut state.troop_mut(unit).protected),
                        Task::Prepare => effect.lay_on(&mut state.troop_mut(unit).prepared),
                    }
                }
            }
            Event::Left { unit } => self.take_off(unit, Presence::Fled),
            Event::Fell { unit, .. } => self.take_off(unit, Presence::Out),
            _ => {}
        }
    }

    fn take_off(&mut self, unit: UnitId, presence: Presence) {
        self.state.disengage(unit);
        self.state.troop_mut(unit).presence = presence;
    }
}
