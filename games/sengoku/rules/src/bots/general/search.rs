//! Improves a stack by small changes, keeping those that do better in the same trials with the same dice.

use gunbai_core::bot::Luck;
use gunbai_core::{BySide, Rng, Side, Silent};

use super::World;
use super::outlook::Outlook;
use super::piece::{enemies_within, is_bridgehead};
use super::repertoire::Repertoire;
use super::scheme;
use crate::board::Board;
use crate::order::{Aim, Decision, Order, Orders, Target};
use crate::play::Play;
use crate::setup::Setup;
use crate::standing::{Change, Instruction};
use crate::state::State;
use crate::view::View;

/// The dice are changed after this many times the number of trials, lest the stack be fitted to them.
const EPOCH: usize = 40;
/// In standard errors: the lead that a new stack needs at the end, and the lag at which it is dropped on the way.
const PROOF: f32 = 0.5;
const DOUBT: f32 = 0.3;
/// The lead that an order needs to stay in the finished stack.
const EARNED: f32 = 0.4;
/// The share of the trials in which an instruction must do some good.
const TELLING: f32 = 0.4;
/// In points: for any order, so that of two stacks that do as well the plainer is kept.
const ORDER: f32 = 0.01;
/// An instruction lasts beyond the turn that is tried, and to keep an old one costs as much as to give a new one.
const INSTRUCTION: f32 = 0.12;
/// For leaving the end of a bridge or ford with an enemy so near. The weights have seen too few to know their worth.
const DESERTION: f32 = 1.0;
const BESIEGED: u8 = 3;
/// How many of its best moves a unit is offered when there is an order to spare.
const SPARE_MOVES: usize = 8;

/// What a challenger must do to win a race.
#[derive(Clone, Copy, PartialEq)]
enum Burden {
    /// Lead by more than luck would give it. If it lags, it is dropped early.
    Lead,
    /// Not lose by more than luck would.
    KeepUp,
}

/// One guess at the battle, and at what the other side orders in it.
#[derive(Clone)]
pub struct Trial<'w> {
    pub world: &'w World,
    pub reply: Decision,
}

impl Trial<'_> {
    /// The battle after a turn by the rules, in which a side has decided so.
    pub fn play(&self, side: Side, decision: &Decision, seed: u64) -> State {
        play_turn(&self.world.setup, self.world.state.clone(), side, [decision, &self.reply], seed)
    }

    /// What comes of that turn, as the side weighs it.
    pub fn worth(&self, outlook: &Outlook<'_>, side: Side, decision: &Decision, seed: u64) -> f32 {
        outlook.weigh(Board { setup: &self.world.setup, state: &self.play(side, decision, seed) }, side)
    }
}

/// Plays a side's decision and its enemy's.
pub fn play_turn(setup: &Setup, mut state: State, side: Side, [own, reply]: [&Decision; 2], seed: u64) -> State {
    let decisions = BySide::from_fn(|whose| if whose == side { own } else { reply });
    Play::new(setup, &mut state, &mut Luck::new(seed), &mut Silent).resolve(decisions);
    state
}

/// A trial with its dice, and how the best stack so far did in it.
struct Heat<'t> {
    trial: &'t Trial<'t>,
    seed: u64,
    record: f32,
}

pub struct StackSearch<'s> {
    view: &'s View<'s>,
    side: Side,
    outlook: &'s Outlook<'s>,
    repertoire: Repertoire,
    heats: usize,
    best: Orders,
    simulations: usize,
}

impl<'s> StackSearch<'s> {
    pub fn new(view: &'s View<'s>, side: Side, outlook: &'s Outlook<'s>, heats: usize) -> StackSearch<'s> {
        let repertoire = Repertoire::new(view.board(), side, outlook, |_| true);
        StackSearch { view, side, outlook, repertoire, heats, best: scheme::first(view, side), simulations: 0 }
    }

    /// Goes on from another stack.
    pub fn take_up(&mut self, orders: Orders) {
        self.best = orders;
    }

    pub fn best(&self) -> &Orders {
        &self.best
    }

    pub fn improve(&mut self, trials: &[Trial<'_>], simulations: usize, rng: &mut Rng) {
        let end = self.simulations + simulations;
        while self.simulations < end {
            let mut heats = self.draw_heats(trials, self.heats, rng);
            let epoch_end = end.min(self.simulations + EPOCH * self.heats);
            while self.simulations < epoch_end {
                // A change that comes to nothing counts too, so that the search ends when there is none to make.
                self.simulations += 1;
                let changed = scheme::changed(self.view, self.side, &self.repertoire, &self.best, rng);
                if changed != self.best {
                    let first = rng.below(heats.len());
                    heats.rotate_left(first);
                    self.race(changed, &mut heats, Burden::Lead);
                }
            }
        }
    }

    /// With fresh dice, takes out whatever does no good, and offers the orders that are left to idle units.
    pub fn finish(&mut self, trials: &[Trial<'_>], simulations: usize, rng: &mut Rng) {
        let [halfway, end] = [simulations / 2, simulations].map(|more| self.simulations.saturating_add(more));
        let mut heats = self.draw_heats(trials, 2 * self.heats, rng);
        self.prune_orders(&mut heats, halfway);
        self.prune_instructions(&mut heats);
        for unit in 0..self.repertoire.moves.len() {
            if self.simulations >= end {
                return;
            }
            let spare = |order| scheme::with_spare(self.view, self.side, &self.best, order);
            let moves = self.repertoire.moves[unit].iter().filter_map(|one| spare(&one.order));
            for fuller in moves.take(SPARE_MOVES).collect::<Vec<_>>() {
                if self.race(fuller, &mut heats, Burden::Lead) {
                    break;
                }
            }
        }
        for task in 0..self.repertoire.tasks.len() {
            if self.simulations >= end {
                return;
            }
            if let Some(fuller) = scheme::with_spare(self.view, self.side, &self.best, &self.repertoire.tasks[task]) {
                self.race(fuller, &mut heats, Burden::Lead);
            }
        }
    }

    fn prune_orders(&mut self, heats: &mut [Heat<'_>], end: usize) {
        let mut tried = 0;
        while self.simulations < end
            && let Some(plainer) = scheme::plainer(self.view, self.side, &self.best).nth(tried)
        {
            if self.charge(&plainer) >= self.charge(&self.best) || !self.race(plainer, heats, Burden::KeepUp) {
                tried += 1;
            }
        }
    }

    /// An instruction against something that seldom happens would look like one that does nothing.
    fn prune_instructions(&mut self, heats: &mut [Heat<'_>]) {
        for index in (0..self.best.instructions.len()).rev() {
            let mut without = self.best.clone();
            if matches!(without.instructions.remove(index), Instruction::Unit(_, Change::Reset)) {
                continue;
            }
            let decision = Decision::Orders(without.clone());
            let results: Vec<f32> = heats.iter().map(|heat| self.play(&decision, heat.trial, heat.seed)).collect();
            let helped =
                heats.iter().zip(&results).filter(|&(heat, &result)| heat.record > result + INSTRUCTION).count();
            if (helped as f32) < TELLING * heats.len() as f32 {
                self.adopt(without, heats, results);
            }
        }
    }

    fn draw_heats<'t>(&mut self, trials: &'t [Trial<'t>], count: usize, rng: &mut Rng) -> Vec<Heat<'t>> {
        let best = Decision::Orders(self.best.clone());
        let mut heat = |trial| {
            let seed = rng.word();
            Heat { trial, seed, record: self.play(&best, trial, seed) }
        };
        let mut heats: Vec<Heat<'t>> = trials.iter().cycle().take(count.max(trials.len())).map(&mut heat).collect();
        rng.shuffle(&mut heats);
        heats
    }

    /// Runs a stack against the best, and says whether it has taken its place.
    fn race(&mut self, orders: Orders, heats: &mut [Heat<'_>], burden: Burden) -> bool {
        let head_start = self.charge(&self.best) - self.charge(&orders);
        let challenger = Decision::Orders(orders);
        let mut results = Vec::with_capacity(heats.len());
        let mut sum = 0.0;
        let mut squares = 0.0;
        for heat in heats.iter() {
            let result = self.play(&challenger, heat.trial, heat.seed);
            let gain = result - heat.record + head_start;
            results.push(result);
            sum += gain;
            squares += gain * gain;

            let run = results.len() as f32;
            let spread = (squares - sum * sum / run).max(0.0).sqrt();
            let is_beaten = match (burden, results.len() == heats.len()) {
                (Burden::Lead, true) => sum <= PROOF * spread,
                (Burden::Lead, false) => results.len() >= 3 && sum <= -DOUBT * spread,
                (Burden::KeepUp, is_last) => is_last && sum <= -EARNED * spread,
            };
            if is_beaten {
                return false;
            }
        }
        if let Decision::Orders(orders) = challenger {
            self.adopt(orders, heats, results);
        }
        true
    }

    /// Makes a stack the best, with its results in the heats.
    fn adopt(&mut self, orders: Orders, heats: &mut [Heat<'_>], results: Vec<f32>) {
        heats.iter_mut().zip(results).for_each(|(heat, result)| heat.record = result);
        self.best = orders;
    }

    /// What a stack must gain, in points, to be worth the writing.
    fn charge(&self, orders: &Orders) -> f32 {
        let board = self.view.board();
        let is_besieged = |cell| enemies_within(board, self.side, cell, BESIEGED).next().is_some();
        let deserts = |order: &&Order| {
            let holds = |cell| is_bridgehead(board, self.side, cell) && is_besieged(cell) && !board.is_last_turn();
            board.state[order.unit].cell().is_some_and(holds)
                && order.leg().steps.iter().any(|step| step.changes_cell())
        };
        fuss(orders) + DESERTION * orders.entries.iter().flat_map(|entry| &entry.orders).filter(deserts).count() as f32
    }

    fn play(&mut self, decision: &Decision, trial: &Trial<'_>, seed: u64) -> f32 {
        self.simulations += 1;
        trial.worth(self.outlook, self.side, decision, seed)
    }
}

/// For the length of a stack, and for whatever is unusual in it.
fn fuss(orders: &Orders) -> f32 {
    let of_order = |order: &Order| {
        let aim = match order.aim {
            Aim::Attack { target: Target::Cell(_), .. } => ORDER,
            Aim::Attack { break_through: true, .. } | Aim::Shoot { massed: true, .. } => 0.4 * ORDER,
            Aim::Shoot { .. } => 0.2 * ORDER,
            _ => 0.0,
        };
        ORDER + aim + 0.1 * ORDER * order.leg().steps.len() as f32
    };
    let of_instruction = |given: &Instruction| match given {
        Instruction::Unit(_, Change::Reset) => -INSTRUCTION,
        _ => INSTRUCTION,
    };
    let all = orders.entries.iter().flat_map(|entry| &entry.orders);
    all.map(of_order).chain(orders.instructions.iter().map(of_instruction)).sum()
}
