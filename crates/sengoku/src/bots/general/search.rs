//! Improves a stack by small changes, keeping those that do better in the same trials with the same dice.

use gunbai_core::{BySide, Rng, Side, Silent};

use super::World;
use super::luck::Luck;
use super::outlook::Outlook;
use super::repertoire::Repertoire;
use super::scheme::{self, fuss};
use crate::board::Board;
use crate::order::{Decision, Orders};
use crate::play::Play;
use crate::view::View;

/// The dice are changed after this many times the number of trials, lest the stack be fitted to them.
const EPOCH: usize = 40;
/// In standard errors: the lead that a new stack needs at the end, and the lag at which it is dropped on the way.
const PROOF: f32 = 0.7;
const DOUBT: f32 = 0.3;
/// The lead that an order needs to stay in the finished stack.
const EARNED: f32 = 0.4;

/// What a challenger must do to win a race.
#[derive(Clone, Copy, PartialEq)]
enum Burden {
    /// Lead by more than luck would give it. If it lags, it is dropped early.
    Lead,
    /// Not lose by more than luck would.
    KeepUp,
}

/// One guess at the battle, and at what the other side orders in it.
pub struct Trial<'w> {
    pub world: &'w World,
    pub reply: Decision,
}

/// A trial with its dice, and how the best stack so far did in it.
struct Heat<'t> {
    trial: &'t Trial<'t>,
    seed: u64,
    record: f32,
}

pub struct Search<'s> {
    view: &'s View<'s>,
    side: Side,
    outlook: &'s Outlook,
    repertoire: Repertoire,
    heats: usize,
    best: Orders,
    simulations: usize,
}

impl<'s> Search<'s> {
    pub fn new(view: &'s View<'s>, side: Side, outlook: &'s Outlook, heats: usize) -> Search<'s> {
        let (repertoire, best) = (Repertoire::new(view, side, outlook), scheme::first(view, side));
        Search { view, side, outlook, repertoire, heats, best, simulations: 0 }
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
    pub fn finish(&mut self, trials: &[Trial<'_>], rng: &mut Rng) {
        let mut heats = self.draw_heats(trials, 2 * self.heats, rng);
        let mut tried = 0;
        while let Some(plainer) = scheme::plainer(self.view, self.side, &self.best).nth(tried) {
            if fuss(&plainer) >= fuss(&self.best) || !self.race(plainer, &mut heats, Burden::KeepUp) {
                tried += 1;
            }
        }
        for unit in 0..self.repertoire.moves.len() {
            for fuller in scheme::fuller(self.view, self.side, &self.best, &self.repertoire.moves[unit]) {
                if self.race(fuller, &mut heats, Burden::Lead) {
                    break;
                }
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
        let head_start = fuss(&self.best) - fuss(&orders);
        let (challenger, mut results) = (Decision::Orders(orders), Vec::with_capacity(heats.len()));
        let (mut sum, mut squares) = (0.0, 0.0);
        for heat in heats.iter() {
            let result = self.play(&challenger, heat.trial, heat.seed);
            let gain = result - heat.record + head_start;
            results.push(result);
            (sum, squares) = (sum + gain, squares + gain * gain);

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
        heats.iter_mut().zip(results).for_each(|(heat, result)| heat.record = result);
        if let Decision::Orders(orders) = challenger {
            self.best = orders;
        }
        true
    }

    /// Plays the turn by the rules, and weighs what comes of it.
    fn play(&mut self, decision: &Decision, trial: &Trial<'_>, seed: u64) -> f32 {
        self.simulations += 1;
        let (setup, mut state) = (&trial.world.setup, trial.world.state.clone());
        let decisions = BySide::from_fn(|side| if side == self.side { decision } else { &trial.reply });
        Play::new(setup, &mut state, &mut Luck::new(seed), &mut Silent).resolve(decisions);
        self.outlook.weigh(Board { setup, state: &state }, self.side)
    }
}
