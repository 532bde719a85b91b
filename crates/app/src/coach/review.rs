//! Goes over a finished battle: the chances after each turn, what the dice did, and what each decision cost.
//!
//! A decision is played many times against what the others really decided, and so is the one that the general makes
//! from the same seat's view, with the same dice. All chances are from 0 to 1.

use gunbai_core::bot::Luck;
use gunbai_core::{Bot, Outcome, Rng, Ruleset, Seat, Side, Silent, Viewer};
use gunbai_lab::Threads;
use gunbai_referee::Resolution;

/// The general thinks about this many decisions at most. Where there are more, its quickest level picks them.
const MOST_EXAMINED: usize = 16;
/// It picks among this many at most: those of the steps that went worst for their side, luck apart.
const MOST_SCREENED: usize = 64;
/// A battle's size is its decisions times its units and characters. A larger one gets fewer guesses for each estimate.
const USUAL_SIZE: u64 = 1_000;
const LEAST_GUESSES: u64 = 10;
/// A decision that cost less is no mistake.
const TRIFLE: f64 = 0.03;

pub struct Review<R: Ruleset> {
    /// The first side's, before anything was decided.
    pub start: f64,
    pub turns: Vec<Turn>,
    /// The costliest first.
    pub choices: Vec<Choice<R>>,
}

pub struct Turn {
    pub number: u32,
    /// The first side's, after it.
    pub chances: f64,
    /// How far the dice raised them above what the decisions deserved.
    pub luck: f64,
}

/// A seat's decision, beside the general's.
pub struct Choice<R: Ruleset> {
    /// Which resolution played it.
    pub step: usize,
    pub seat: Seat,
    pub side: Side,
    pub made: R::Decision,
    pub advised: R::Decision,
    /// The side's chances with each of the two.
    pub chances: [f64; 2],
    /// The standard error of their difference.
    error: f64,
}

impl<R: Ruleset> Choice<R> {
    pub fn cost(&self) -> f64 {
        self.chances[1] - self.chances[0]
    }

    /// Whether it cost something, and more than the sampling could make it seem to.
    pub fn is_mistake(&self) -> bool {
        self.cost() >= TRIFLE.max(2.0 * self.error)
    }
}

pub struct Reviewer<'a, R: Ruleset> {
    setup: &'a R::Setup,
    steps: &'a [Resolution<R>],
    threads: Threads,
    guesses: u64,
}

impl<'a, R: Ruleset> Reviewer<'a, R> {
    pub fn new(setup: &'a R::Setup, steps: &'a [Resolution<R>], threads: Threads) -> Self {
        let decisions: usize = steps.iter().map(|step| step.sealed.len()).sum();
        let subjects = steps.last().map_or(0, |step| R::subjects(&R::view(setup, &step.before, Viewer::REFEREE)).len());
        let guesses = R::GUESSES * USUAL_SIZE / USUAL_SIZE.max((decisions * subjects) as u64);
        Reviewer { setup, steps, threads, guesses: guesses.max(LEAST_GUESSES) }
    }

    /// Only the decisions of these `sides` are examined. The result does not depend on the threads.
    pub fn review(&self, sides: &[Side]) -> Review<R> {
        let mut turns: Vec<Turn> = Vec::new();
        let judged = |step: &Resolution<R>| (self.chances(&step.after), mean(&self.replays(step, &step.sealed, 0)));
        let start = self.steps.first().map_or(0.5, |step| self.chances(&step.before));
        // What each step's decisions did to the first side's chances.
        let mut swings = Vec::new();
        for (step, (chances, deserved)) in self.steps.iter().zip(self.threads.map(self.steps, judged)) {
            swings.push(deserved - turns.last().map_or(start, |turn| turn.chances));
            let earlier = turns.pop_if(|turn| turn.number == step.turn).map_or(0.0, |turn| turn.luck);
            turns.push(Turn { number: step.turn, chances, luck: earlier + chances - deserved });
        }

        let cards = R::seats(self.setup);
        let side_of = |seat: Seat| cards.get(usize::from(seat.0)).map(|card| card.side);
        let mut suspects: Vec<(usize, Seat, Side)> = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            suspects.extend(step.sealed.iter().filter_map(|&(seat, _)| Some((index, seat, side_of(seat)?))));
        }
        suspects.retain(|(.., side)| sides.contains(side));
        if suspects.len() > MOST_EXAMINED {
            let gain = |&(index, _, side): &(usize, Seat, Side)| gain_of(side, swings[index]);
            suspects.sort_by(|one, other| gain(one).total_cmp(&gain(other)));
            suspects.truncate(MOST_SCREENED);
            let screened = self.examine(&suspects, Bot::GeneralEasy).into_iter().take(MOST_EXAMINED);
            suspects = screened.map(|choice| (choice.step, choice.seat, choice.side)).collect();
        }
        Review { start, turns, choices: self.examine(&suspects, Bot::General) }
    }

    fn examine(&self, suspects: &[(usize, Seat, Side)], bot: Bot) -> Vec<Choice<R>> {
        let choices = self.threads.map(suspects, |&suspect| self.compare(suspect, bot));
        let mut choices: Vec<Choice<R>> = choices.into_iter().flatten().collect();
        choices.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
        choices
    }

    fn compare(&self, (index, seat, side): (usize, Seat, Side), bot: Bot) -> Option<Choice<R>> {
        let step = &self.steps[index];
        // Each level has dice of its own, lest a decision that was unlucky in the screening be so again.
        let seed = (index as u64) << 16 | u64::from(seat.0) << 8 | bot as u64;
        let view = R::view(self.setup, &step.before, Viewer::Seat(seat));
        let advised = R::bot_without_rolling(bot, &view, &mut Rng::new(seed));
        let mut otherwise = step.sealed.clone();
        let (_, decision) = otherwise.iter_mut().find(|(whose, _)| *whose == seat)?;
        let made = std::mem::replace(decision, advised.clone());
        if R::is_immediate(&advised) {
            return None;
        }
        let samples = [&step.sealed, &otherwise].map(|sealed| self.replays(step, sealed, seed));
        let gains: Vec<f64> = samples[1].iter().zip(&samples[0]).map(|(advised, made)| advised - made).collect();
        let gain = mean(&gains);
        let squares: Vec<f64> = gains.iter().map(|one| (one - gain) * (one - gain)).collect();
        let error = (mean(&squares) / gains.len() as f64).sqrt();
        let chances = samples.map(|samples| of_side(side, mean(&samples)));
        Some(Choice { step: index, seat, side, made, advised, chances, error })
    }

    fn chances(&self, state: &R::State) -> f64 {
        let guesses = (0..self.guesses).map(|index| self.guess(state, &mut Rng::nth(0, 2 * index + 1)));
        mean(&guesses.collect::<Vec<f64>>())
    }

    /// The first side's chances after a step, each time with other dice.
    fn replays(&self, step: &Resolution<R>, sealed: &[(Seat, R::Decision)], seed: u64) -> Vec<f64> {
        let replay = |index: u64| {
            let mut state = step.before.clone();
            R::resolve(self.setup, &mut state, sealed, &mut Luck::new(Rng::nth(seed, 2 * index).word()), &mut Silent);
            self.guess(&state, &mut Rng::nth(seed, 2 * index + 1))
        };
        (0..self.guesses).map(replay).collect()
    }

    fn guess(&self, state: &R::State, rng: &mut Rng) -> f64 {
        R::progress(self.setup, state).outcome.map_or_else(|| R::chances(self.setup, state, rng), Outcome::score)
    }
}

/// What a change in the first side's chances is to a side.
pub fn gain_of(side: Side, gain: f64) -> f64 {
    if side == Side::First { gain } else { -gain }
}

/// A side's chances, given the first side's.
fn of_side(side: Side, chances: f64) -> f64 {
    if side == Side::First { chances } else { 1.0 - chances }
}

fn mean(samples: &[f64]) -> f64 {
    samples.iter().sum::<f64>() / samples.len() as f64
}
