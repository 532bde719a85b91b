//! Checks a record: its promise, every die, and every step that today's rules played.

use std::collections::BTreeMap;

use gunbai_core::record::{Cause, Entry, Step};
use gunbai_core::seed::{self, Bits};
use gunbai_core::{Fault, Logged, Message, Ruleset, Seats, msg};

use crate::Battle;
use crate::battle::{from_json, run_step};
use crate::ledger::Ledger;
use crate::table_dice::TableDice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Verified {
    pub steps: usize,
    /// Steps played again with the same result. The rest were played by another version of the rules.
    pub replayed: usize,
    pub derived_rolls: usize,
    pub entered_rolls: usize,
}

impl<R: Ruleset> Battle<R> {
    /// The chain of hashes was already checked when the record was read.
    pub fn verify(&self) -> Result<Verified, Fault> {
        let opening = self.record().opening().filter(|opening| opening.promise == Bits::hash(&opening.seed.0));
        let seed = opening.ok_or_else(|| Fault::refused(msg!("verify-promise")))?.seed;
        let mut verified = Verified::default();
        let mut ledger = Ledger::default();
        let mut state: Option<R::State> = None;
        for (index, entry) in self.record().entries().iter().enumerate() {
            let fault =
                |message: Message, turn: u32| Fault::refused(message.with("turn", turn).with("line", index + 2));
            let progress = state.as_ref().map(|state| R::progress(self.setup(), state));
            let deciding = progress.map_or(Seats::NONE, |progress| progress.deciding);
            let (cause, rolls) = match entry {
                Entry::Played(step) => (step.cause, &step.rolls[..]),
                Entry::Stopped { cause, so_far, .. } => (*cause, &so_far[..]),
                _ => (Cause::Start, &[][..]),
            };
            let key = ledger.step_key(&seed, cause, deciding);
            let entered = ledger.stops.get(&cause).map_or(&[][..], |stop| &stop.so_far);
            let sound = rolls.iter().enumerate().all(|(index, rolled)| match rolled.thrown.entered {
                true => entered.get(index) == Some(rolled),
                false => rolled.thrown == seed::throw(&key, index, rolled.asked.dice()),
            });
            if !sound {
                return Err(fault(msg!("verify-dice"), progress.map_or(0, |progress| progress.turn)));
            }
            if let Entry::Played(step) = entry {
                if step.rules == R::VERSION {
                    if !self.replays(step, state, &ledger, key, deciding)? {
                        return Err(fault(msg!("verify-result"), step.turn));
                    }
                    verified.replayed += 1;
                }
                let by_hand = rolls.iter().filter(|rolled| rolled.thrown.entered).count();
                verified.steps += 1;
                verified.entered_rolls += by_hand;
                verified.derived_rolls += rolls.len() - by_hand;
                state = Some(from_json(&step.state)?);
            }
            ledger.enter(entry);
        }
        Ok(verified)
    }

    fn replays(
        &self,
        step: &Step,
        before: Option<R::State>,
        ledger: &Ledger,
        key: Bits,
        deciding: Seats,
    ) -> Result<bool, Fault> {
        let nobody = BTreeMap::new();
        let mut dice = TableDice::new(key, &step.rolls, &nobody);
        let mut log = Vec::new();
        let state = match before {
            None => R::start(self.setup(), &mut dice, &mut log),
            Some(mut state) => {
                let submissions = ledger.submissions(step.cause, deciding);
                log = run_step::<R>(self.setup(), &mut state, step.cause, &submissions, &mut dice)?;
                state
            }
        };
        let same_events = log == from_json::<Vec<Logged<R::Event>>>(&step.events)?;
        Ok(same_events && dice.rolls == step.rolls && state == from_json(&step.state)?)
    }
}
