//! Quick battles of the general against itself, as `tools/fit` needs them.

use gunbai_core::{BySide, Rng, Ruleset, Side, Silent};

pub use super::features::Thing;
use super::outlook::{self, Outlook};
use super::search::play_turn;
pub use super::weights::{LANES, Lanes, Network, Weights};
use super::{Effort, World, deployment, posts, scheme, wargame};
use crate::order::Decision;
use crate::{Board, Sengoku, Setup};

/// With how many other dice a turn is played again, to tell how lucky it was.
const REPLAYS: usize = 12;
/// One stack in this many is jumbled, so that the weights also see what a search would avoid.
const SLIPS: usize = 5;

/// The battle after one turn. All leads are the first side's.
pub struct Position {
    /// By the score as it stands.
    pub lead: f32,
    /// The things on the field, each with what its worth is multiplied by.
    pub things: Vec<(Thing, f32)>,
    /// Theirs, end to end.
    pub features: Vec<f32>,
    /// How far the dice and the slips of this turn raised the expected lead.
    pub luck: f32,
}

/// Plays a battle with a search of so many simulations a stack, or with `script` if there are none. The last
/// position is the result.
pub fn battle(setup: Setup, weights: &Weights, simulations: usize, rng: &mut Rng) -> Vec<Position> {
    let state = Sengoku::start(&setup, rng, &mut Silent);
    let mut world = World { setup, state };
    let mut positions = Vec::new();
    while world.state.verdict.is_none() {
        let outlook = Outlook::new(world.board(), weights);
        let meant = BySide::from_fn(|side| decide(&mut world, side, &outlook, simulations, rng));
        let given = BySide::from_fn(|side| match meant[side].orders().filter(|_| rng.one_in(SLIPS)) {
            Some(orders) => Decision::Orders(scheme::jumbled(&world.view(side), orders, rng)),
            None => meant[side].clone(),
        });
        let setup = &world.setup;
        let mut play = |decisions: &BySide<Decision>| {
            play_turn(setup, world.state.clone(), Side::First, decisions.0.each_ref(), rng.word())
        };
        let expected: f32 = (0..REPLAYS).map(|_| outlook.lead(Board { setup, state: &play(&meant) })).sum();
        world.state = play(&given);

        let board = world.board();
        let luck = outlook.lead(board) - expected / REPLAYS as f32;
        let mut position = Position { lead: outlook::present_lead(board), things: vec![], features: vec![], luck };
        outlook.describe(board, |thing, factor, features| {
            position.things.push((thing, factor));
            position.features.extend(features);
        });
        positions.push(position);
    }
    positions
}

fn decide(world: &mut World, side: Side, outlook: &Outlook<'_>, simulations: usize, rng: &mut Rng) -> Decision {
    if world.state.turn == 0 {
        return Decision::Deploy(deployment::sound(&world.view(side), side, 1, rng));
    }
    let plain = world.script(side, rng);
    if simulations == 0 {
        return plain;
    }
    let view = world.view(side);
    let mut orders = wargame::orders(
        &view,
        side,
        outlook,
        Effort { simulations, tidying: usize::MAX, trials: 4, rivals: 0, rounds: 0 },
        rng,
    );
    orders.assignments = posts::transfers(&view, side, &orders);
    Decision::Orders(orders)
}
