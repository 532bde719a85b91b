//! A double oracle: each side in turn searches for an answer to the other's mixture of stacks, and adds it to its own.

use gunbai_core::{Rng, Side};

use super::mixture::{Game, Mixture};
use super::outlook::Outlook;
use super::search::{StackSearch, Trial};
use super::{Effort, World, marches, scheme};
use crate::order::{Decision, Orders};
use crate::view::View;

/// The share of the budget that is spent on the enemy's behalf, and in how many trials its stacks race.
const RIVALS_SHARE: f32 = 0.35;
const RIVALS_TRIALS: usize = 8;
/// How far it expects the enemy to play by habit.
const HABIT: f32 = 0.25;
/// Each pair of stacks meets once for so many trials of a race.
const TRIALS_A_MEETING: usize = 6;

/// The enemy in one guess at its secrets, and the stacks that have been found for it.
struct Rival<'a> {
    world: &'a World,
    view: &'a View<'a>,
    search: StackSearch<'a>,
    stacks: Vec<Trial<'a>>,
    /// What each of our stacks wins against each of these.
    payoffs: Vec<Vec<f32>>,
}

struct Wargame<'a> {
    side: Side,
    outlook: &'a Outlook<'a>,
    effort: Effort,
    stacks: Vec<Decision>,
    /// What an enemy orders who does not search, and what each of our stacks wins against that.
    habits: Vec<Trial<'a>>,
    against_habits: Vec<f32>,
    rivals: Vec<Rival<'a>>,
    /// All stacks meet with the same dice.
    dice: u64,
}

pub fn orders(view: &View<'_>, side: Side, outlook: &Outlook<'_>, effort: Effort, rng: &mut Rng) -> Orders {
    let enemy = side.enemy();
    let mut worlds: Vec<World> = (0..effort.trials / 2).map(|_| World::imagine(view, rng)).collect();
    let replies: Vec<Decision> =
        worlds.iter_mut().enumerate().map(|(index, world)| habit(world, enemy, index, rng)).collect();
    let habits: Vec<Trial<'_>> = worlds.iter().zip(replies).map(|(world, reply)| Trial { world, reply }).collect();
    let mut search = StackSearch::new(view, side, outlook, effort.trials);
    if effort.rivals == 0 {
        search.improve(&habits, effort.simulations, rng);
        search.finish(&habits, effort.tidying, rng);
        return search.best().clone();
    }

    let mut guesses: Vec<World> = (0..effort.rivals).map(|_| World::imagine(view, rng)).collect();
    guesses.iter_mut().for_each(|world| world.roll(enemy, rng));
    let views: Vec<View<'_>> = guesses.iter().map(|world| world.view(enemy)).collect();
    let rivals = guesses.iter().zip(&views).map(|(world, view)| {
        let search = StackSearch::new(view, enemy, outlook, RIVALS_TRIALS);
        Rival { world, view, search, stacks: Vec::new(), payoffs: Vec::new() }
    });
    let stacks = vec![Decision::Orders(search.best().clone())];
    let rivals = rivals.collect();
    let mut wargame =
        Wargame { side, outlook, effort, stacks, habits, against_habits: Vec::new(), rivals, dice: rng.word() };

    let theirs = (effort.simulations as f32 * RIVALS_SHARE) as usize;
    let share = (effort.simulations - theirs) / (2 * effort.rounds + 1);
    search.improve(&wargame.habits, share, rng);
    wargame.stacks.push(Decision::Orders(search.best().clone()));
    for _ in 0..effort.rounds {
        wargame.answer_for_enemy(theirs / effort.rounds / effort.rivals, rng);
        for _ in 0..2 {
            search.improve(&wargame.expected(rng), share, rng);
            wargame.stacks.push(Decision::Orders(search.best().clone()));
        }
    }
    let drawn = wargame.solve().0.draw(rng);
    search.take_up(wargame.stacks[drawn].orders().cloned().unwrap_or_default());
    let trials = wargame.expected(rng);
    search.finish(&trials, effort.tidying, rng);
    marches::extend(view, side, outlook, search.best().clone(), &trials, rng)
}

/// `script`'s stack. People also write the same orders in another sequence, leave some out, or stand still.
fn habit(world: &mut World, side: Side, index: usize, rng: &mut Rng) -> Decision {
    match (world.script(side, rng), index % 8) {
        (Decision::Orders(orders), 1 | 3 | 5) => Decision::Orders(scheme::jumbled(&world.view(side), &orders, rng)),
        (_, 7) => Decision::Orders(Orders::default()),
        (reply, _) => reply,
    }
}

impl<'a> Wargame<'a> {
    /// Gives each rival one more stack.
    fn answer_for_enemy(&mut self, simulations: usize, rng: &mut Rng) {
        let (own, _) = self.solve();
        for rival in &mut self.rivals {
            let world = rival.world;
            // It knows our mixture only in part.
            let mut meet = |index: usize| {
                let stack = if index.is_multiple_of(2) { own.draw(rng) } else { rng.below(self.stacks.len()) };
                Trial { world, reply: self.stacks[stack].clone() }
            };
            let trials: Vec<Trial<'_>> = (0..RIVALS_TRIALS).map(&mut meet).collect();
            rival.search.improve(&trials, simulations, rng);
            rival.stacks.push(Trial { world, reply: Decision::Orders(rival.search.best().clone()) });
        }
    }

    /// A sample of what the enemy may order. Against a few exact stacks a search would learn tricks that work on those
    /// alone, so the enemy's mixture is blurred with its other stacks, and with their entries in other sequences.
    fn expected(&mut self, rng: &mut Rng) -> Vec<Trial<'a>> {
        let (_, mixtures) = self.solve();
        let habitual = (self.effort.trials as f32 * HABIT) as usize;
        let mut trials: Vec<Trial<'a>> = (0..habitual).filter_map(|_| rng.pick(&self.habits).cloned()).collect();
        for (rival, mixture) in self.rivals.iter().zip(&mixtures).cycle().take(self.effort.trials - habitual) {
            let stack = if rng.one_in(2) { mixture.draw(rng) } else { rng.below(rival.stacks.len()) };
            let mut trial = rival.stacks[stack].clone();
            if let Some(orders) = trial.reply.orders().filter(|_| rng.one_in(2)) {
                trial.reply = Decision::Orders(scheme::jumbled(rival.view, orders, rng));
            }
            trials.push(trial);
        }
        trials
    }

    /// Plays the pairs of stacks that have not met, and solves the game between all.
    fn solve(&mut self) -> (Mixture, Vec<Mixture>) {
        let Wargame { side, outlook, effort, dice, .. } = *self;
        let mean = |trials: &mut dyn Iterator<Item = &Trial<'_>>, count: usize, first: usize, stack: &Decision| {
            let seeds = (first..first + count).map(|index| dice.wrapping_add((index as u64) << 32));
            trials.zip(seeds).map(|(trial, seed)| trial.worth(outlook, side, stack, seed)).sum::<f32>() / count as f32
        };
        for stack in &self.stacks[self.against_habits.len()..] {
            self.against_habits.push(HABIT * mean(&mut self.habits.iter(), self.habits.len(), 0, stack));
        }
        let likelihood = (1.0 - HABIT) / self.rivals.len() as f32;
        let meetings = effort.trials / TRIALS_A_MEETING;
        for (index, rival) in self.rivals.iter_mut().enumerate() {
            rival.payoffs.resize(rival.stacks.len(), Vec::new());
            for (trial, payoffs) in rival.stacks.iter().zip(&mut rival.payoffs) {
                for stack in &self.stacks[payoffs.len()..] {
                    payoffs.push(likelihood * mean(&mut std::iter::repeat(trial), meetings, index * meetings, stack));
                }
            }
        }
        let rivals = self.rivals.iter().filter(|rival| !rival.stacks.is_empty()).map(|rival| rival.payoffs.clone());
        Game { habits: self.against_habits.clone(), rivals: rivals.collect() }.solve()
    }
}
