//! The `general` bot: it evolves stacks of orders for both sides, each to answer the other's, and draws one of its own.
//!
//! Every stack is tried by the real rules, in battles imagined from the side's view. `docs/bots.md` tells how.

mod council;
mod danger;
mod deployment;
pub mod drill;
mod features;
mod marches;
mod mixture;
mod outlook;
mod piece;
mod posts;
mod repertoire;
mod roads;
mod scheme;
mod search;
mod wargame;
mod weights;

use gunbai_core::{Bot, Level, Rng, Ruleset, Side, Silent, Viewer};

use crate::order::Decision;
use crate::view::View;
use crate::{Board, Sengoku, Setup, State, imagine};
use outlook::Outlook;
use weights::FITTED;

/// How hard a level thinks.
#[derive(Clone, Copy)]
struct Effort {
    /// The turns that it plays out for one decision.
    simulations: usize,
    /// And at most so many more to tidy its stack, which takes more for each unit that it has.
    tidying: usize,
    /// In how many trials a stack must prove itself.
    trials: usize,
    /// For how many guesses at the enemy's secrets it searches on the enemy's behalf, and how often for each.
    rivals: usize,
    rounds: usize,
}

impl Effort {
    /// The budgets are for armies of this many units together.
    const UNITS: usize = 24;
    /// With more, even to list an army's moves takes long, so it does that for few of the enemy's, or for none.
    const LARGE: usize = 40;
    const VAST: usize = 100;

    fn of(level: Level, view: &View<'_>, side: Side) -> Effort {
        let (simulations, trials, rivals, rounds) = match level {
            Level::Easy => (600, 8, 0, 0),
            Level::Normal => (16_000, 24, 4, 4),
            Level::Hard => (128_000, 64, 8, 4),
        };
        // A turn of larger armies takes longer to play, so fewer are played.
        let units = view.state().units().count().max(2 * view.state().units_of(side).count()).max(Self::UNITS);
        let simulations = simulations * Self::UNITS / units;
        if units > Self::LARGE {
            let rivals = if units > Self::VAST { 0 } else { rivals / 4 };
            let simulations = simulations / 2;
            return Effort { simulations, tidying: simulations, trials: (trials / 2).max(8), rivals, rounds };
        }
        Effort { simulations, tidying: usize::MAX, trials, rivals, rounds }
    }
}

pub fn decide(level: Level, view: &View<'_>, side: Side, rng: &mut Rng) -> Decision {
    let roll = (view.state().turn > 0).then(|| council::roll(view.board(), side));
    roll.flatten().unwrap_or_else(|| seal(level, view, side, rng))
}

/// Its deployment, or its stack for the orders that it has by now.
pub fn seal(level: Level, view: &View<'_>, side: Side, rng: &mut Rng) -> Decision {
    let effort = Effort::of(level, view, side);
    let outlook = Outlook::new(view.board(), &FITTED);
    if view.state().turn == 0 {
        return Decision::Deploy(deployment::choose(view, side, &outlook, effort.trials, rng));
    }
    let mut orders = wargame::orders(view, side, &outlook, effort, rng);
    orders.assignments = posts::transfers(view, side, &orders);
    Decision::Orders(orders)
}

/// The first side's, by the fitted weights. Armies that have yet to deploy do so as `script` might.
pub fn chances(setup: &Setup, state: &State, rng: &mut Rng) -> f64 {
    let mut state = state.clone();
    if state.turn == 0 {
        let board = Board { setup, state: &state };
        let sealed =
            Side::BOTH.map(|side| (side.seat(), Decision::Deploy(super::deployment::script(board, side, rng))));
        Sengoku::resolve(setup, &mut state, &sealed, rng, &mut Silent);
    }
    let board = Board { setup, state: &state };
    (1.0 + f64::from(Outlook::new(board, &FITTED).prospects(board))) / 2.0
}

/// One guess at the whole battle.
struct World {
    setup: Setup,
    state: State,
}

impl World {
    fn imagine(view: &View<'_>, rng: &mut Rng) -> World {
        let (setup, state) = imagine(view, rng);
        World { setup, state }
    }

    fn board(&self) -> Board<'_> {
        Board { setup: &self.setup, state: &self.state }
    }

    fn view(&self, side: Side) -> View<'_> {
        View::new(&self.setup, &self.state, Viewer::Seat(side.seat()))
    }

    /// What `script` would seal for a side, after making its rolls here.
    fn script(&mut self, side: Side, rng: &mut Rng) -> Decision {
        loop {
            let decision = Sengoku::bot(Bot::Script, &self.view(side), rng);
            if !Sengoku::is_immediate(&decision) {
                return decision;
            }
            Sengoku::act(&self.setup, &mut self.state, side.seat(), &decision, rng, &mut Silent);
        }
    }

    /// Makes a side's rolls as the general would.
    fn roll(&mut self, side: Side, rng: &mut Rng) {
        while let Some(roll) = council::roll(self.view(side).board(), side) {
            Sengoku::act(&self.setup, &mut self.state, side.seat(), &roll, rng, &mut Silent);
        }
    }
}
