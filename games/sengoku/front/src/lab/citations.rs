//! Which of Sengoku's rules each event shows at work.

use gunbai_sengoku::command::Queue;
use gunbai_sengoku::event::{Mishap, Phase, Test, Trial, Trigger};
use gunbai_sengoku::field::Ground;
use gunbai_sengoku::geometry::{Arc, Facing};
use gunbai_sengoku::melee::{Bout, Winner};
use gunbai_sengoku::order::{Concert, Step};
use gunbai_sengoku::shooting::Volley;
use gunbai_sengoku::state::Ending;
use gunbai_sengoku::terms::{Source, Terms};
use gunbai_sengoku::unit::Vigour;
use gunbai_sengoku::{Event, Rule, Rule::*};

use super::Notes;

/// Definitions, secrecy, and rules that only keep something from happening.
pub const UNTRACED: &[Rule] = &[F1, U1, U5, I5, I6, G2, X1, X2, X3];

struct Citer<'a, F>(&'a mut F);

impl<F: FnMut(Rule)> Citer<'_, F> {
    fn all(&mut self, rules: impl IntoIterator<Item = Rule>) {
        rules.into_iter().for_each(&mut *self.0);
    }

    fn when(&mut self, applies: bool, rule: Rule) {
        self.all(applies.then_some(rule));
    }

    fn terms(&mut self, terms: &Terms) {
        self.all(terms.iter().flat_map(|(source, _)| [Some(source.rule()), also(source)]).flatten());
    }

    fn steps(&mut self, mut facing: Facing, steps: &[Step]) {
        for &step in steps {
            self.all([match step {
                Step::Enter(_) => O7,
                Step::Go(direction) if direction != facing => M3,
                Step::Go(_) | Step::Turn(_) => M1,
                Step::Mount | Step::Dismount => M6,
                Step::CloseUp | Step::OpenOut => U11,
            }]);
            if let Step::Turn(to) = step {
                facing = to;
            }
        }
    }

    fn bout(&mut self, Bout { stance, result, .. }: &Bout) {
        self.when(stance.lead != 0, L2);
        self.when(result.is_some(), L5);
        let result = result.iter().map(|(_, terms)| terms);
        [&stance.advantages, &stance.hindrances, &stance.modifiers]
            .into_iter()
            .chain(result)
            .for_each(|terms| self.terms(terms));
    }
}

/// A modifier is filed under the sum that it goes into. This is the rule that gives rise to it, if that is another.
fn also(source: Source) -> Option<Rule> {
    Some(match source {
        Source::Quality | Source::SkillAgainstEquipment => U3,
        Source::Shields => U10,
        Source::AllRound => U11,
        Source::Ambushed => U12,
        Source::Uphill | Source::FromHill | Source::Climb | Source::HillAttack => G1,
        Source::IntoVillage | Source::VillageRest => G4,
        Source::OverRiver => G8,
        Source::OverFord => G10,
        Source::OverBridge => G11,
        Source::OverFence | Source::OverRampart | Source::Fence | Source::Rampart => G12,
        _ => return None,
    })
}

fn entered(ground: Ground) -> Option<Rule> {
    Some(match ground {
        Ground::Hill => G1,
        Ground::Forest => G3,
        Ground::Village => G4,
        Ground::Rice => G5,
        Ground::Manor => G7,
        _ => return None,
    })
}

pub fn cite(notes: &Notes, event: &Event, cite: &mut impl FnMut(Rule)) {
    let mut cite = Citer(cite);
    match event {
        // A command roll is told again, to everyone, in `Commanded`.
        Event::CommandRolled(_) => {}
        Event::Weather { .. } => cite.all([W1]),
        Event::Commanded { rolls, orders, .. } => {
            cite.when(!rolls.is_empty(), C1);
            cite.when(rolls.len() > 1, C2);
            rolls.iter().map(|roll| &roll.bonus).chain([orders]).for_each(|terms| cite.terms(terms));
        }
        Event::Unpaid { .. } => cite.all([C10]),
        Event::Ordered { queue, .. } => cite.all([O2].into_iter().chain((*queue == Queue::Far).then_some(C4))),
        Event::Phase(phase) => cite.all([O1, O8].into_iter().filter(|_| *phase == Phase::End)),
        Event::First { rule, .. } | Event::Straggled { rule, .. } | Event::Posted { rule, .. } => cite.all([*rule]),
        Event::Acts { concert, trigger, .. } => {
            cite.when(*concert == Concert::Together, O5);
            cite.when(*concert == Concert::Swap, M4);
            cite.all([match *trigger {
                Trigger::Order(_) => O3,
                Trigger::March => O4,
                Trigger::Initiative(rule) => rule,
            }]);
        }
        Event::Moved { from, faced, steps, to, gallop, .. } => {
            cite.steps(*faced, steps);
            cite.when(*gallop, M5);
            cite.all(notes.ground(*to).filter(|_| *from != Some(*to)).and_then(entered));
        }
        Event::Failed { obstruction, .. } => {
            let is_traced = |rule: &Rule| !UNTRACED.contains(rule);
            cite.all([O6, obstruction.rule()].into_iter().filter(is_traced));
        }
        Event::Barred { .. } | Event::Retargeted { .. } => cite.all([O6]),
        Event::March { .. } => cite.all([O4]),
        Event::Rests { .. } => cite.all([T5]),
        Event::Restocked { .. } => cite.all([G7, H2]),
        Event::Burnt { .. } => cite.all([G4]),
        Event::Revealed { sighting, .. } => cite.all([U12, sighting.rule()]),
        Event::Overrun { .. } => cite.all([C7]),
        Event::Shot { volley, shot, .. } => {
            cite.all([H1, H3, H4, H5]);
            cite.when(*volley == Volley::Massed, H2);
            [&shot.efficiency, &shot.modifiers].into_iter().for_each(|terms| cite.terms(terms));
        }
        Event::Attack { attackers, at, .. } => {
            cite.all([M8]);
            cite.when(attackers.iter().any(|attacker| attacker.arc != Arc::Front), U4);
            cite.when(attackers.iter().any(|attacker| attacker.from.x != at.x && attacker.from.y != at.y), M2);
        }
        Event::CalledOff { .. } => cite.all([H6]),
        Event::Melee { bouts, supports, counter_charge, winner } => {
            cite.all([L3]);
            cite.when(*winner == Winner::Attacker, L6);
            cite.when(!supports.is_empty(), L8);
            cite.when(*counter_charge, L9);
            bouts.iter().for_each(|bout| cite.bout(bout));
        }
        Event::Test(Test { trial, bonus, passed, .. }) => {
            cite.all([U2, trial.rule()]);
            cite.when(!passed && trial.keeps_formation(), K1);
            cite.when(!passed && *trial == Trial::Break, R4);
            cite.terms(bonus);
        }
        Event::Unformed { disorder, .. } => cite.all([K1, disorder.rule()]),
        Event::Formed { .. } => cite.all([K2]),
        Event::Shifted { shift, .. } => cite.all([shift.rule()]),
        Event::Suffered { mishap, .. } => cite.all([mishap.rule()]),
        Event::Scattered { mishap, .. } => {
            cite.all([R6, mishap.rule()]);
            cite.when(*mishap == Mishap::Marsh, G6);
        }
        Event::Destroyed { .. } => {}
        Event::Returned { .. } => cite.all([R5]),
        Event::Reformed { .. } | Event::CutOff { .. } => cite.all([R6]),
        Event::ShieldsDropped { .. } | Event::ShieldsLost { .. } => cite.all([U10]),
        Event::HorsesLost { .. } => cite.all([M6]),
        Event::Fatigue { change, was, vigour, .. } => {
            cite.terms(change);
            cite.when(was != vigour && *vigour == Vigour::Tired, T2);
            cite.when(was != vigour && *vigour == Vigour::Exhausted, T3);
        }
        Event::Departed { .. } | Event::Stranded { .. } => cite.all([C6]),
        Event::CharacterLost { .. } => cite.all([C8]),
        Event::Conceding { .. } | Event::GeneralRetreat { .. } => cite.all([F6]),
        Event::Ended { verdict, scores } => {
            cite.when(verdict.ending == Ending::Points, F2);
            cite.all([if matches!(verdict.ending, Ending::Points | Ending::NoUnits) { F5 } else { F6 }]);
            scores.0.iter().for_each(|score| cite.terms(score));
        }
    }
}
