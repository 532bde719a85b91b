//! Plays an experiment's battles, spread over threads.

use std::ops::{AddAssign, Range};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};

use gunbai_core::playout::Playout;
use gunbai_core::{Bot, BySide, Log, Rng, Ruleset, Seat, SeatCard, Side, Silent};
use serde::{Deserialize, Serialize};

/// The most battles that a thread takes at a time.
const LARGEST_BATCH: u64 = 64;
/// A small experiment is cut into this many batches a thread, so that the threads finish together.
const BATCHES_A_THREAD: u64 = 32;

#[derive(Clone, Copy, Debug)]
pub struct Experiment {
    pub battles: u64,
    pub bots: [Bot; 2],
    pub seed: u64,
    /// The bots change sides every other battle.
    pub swap: bool,
    /// The results do not depend on them.
    pub threads: Threads,
}

/// The threads that the lab is lent. It starts none itself, since a page has none to give.
#[derive(Clone, Copy, Debug)]
pub struct Threads {
    pub count: usize,
    /// Calls a function on up to so many threads at once, and waits for them all.
    pub run: fn(usize, &(dyn Fn() + Sync)),
}

impl Threads {
    /// The caller's own.
    pub const ONE: Threads = Threads { count: 1, run: |_, work| work() };

    /// What `work` makes of each item, in their order.
    pub fn map<T: Sync, U: Send + Sync>(self, items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
        let results: Vec<OnceLock<U>> = items.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        (self.run)(self.count, &|| {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for index in indices.take_while(|&index| index < items.len()) {
                results[index].get_or_init(|| work(&items[index]));
            }
        });
        results.into_iter().filter_map(OnceLock::into_inner).collect()
    }
}

impl Experiment {
    fn batch(&self) -> u64 {
        let searches = self.bots.iter().any(|bot| bot.level().is_some());
        let share = self.battles / (self.threads.count as u64 * BATCHES_A_THREAD);
        if searches { 1 } else { share.clamp(1, LARGEST_BATCH) }
    }
}

/// Whoever waits for an experiment.
pub trait Watcher: Sync {
    /// So many more battles are in the results.
    fn played(&self, battles: u64);

    /// Asked before every decision, so it must be quick. On `false` unfinished batches are dropped.
    fn wants_more(&self) -> bool;

    /// So many of the first battles are played elsewhere.
    fn skipped(&self) -> u64 {
        0
    }
}

/// A function is told of progress, and lets the experiment run to its end.
impl<F: Fn(u64) + Sync> Watcher for F {
    fn played(&self, battles: u64) {
        self(battles);
    }

    fn wants_more(&self) -> bool {
        true
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub battles: u64,
    /// By bot, in the order of [`Experiment::bots`].
    pub wins: [u64; 2],
    pub side_wins: BySide<u64>,
    pub turns: u64,
    pub fights: u64,
}

impl Tally {
    pub fn draws(&self) -> u64 {
        self.battles - self.wins[0] - self.wins[1]
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        self.battles += other.battles;
        self.wins = [0, 1].map(|bot| self.wins[bot] + other.wins[bot]);
        self.side_wins = BySide::from_fn(|side| self.side_wins[side] + other.side_wins[side]);
        self.turns += other.turns;
        self.fights += other.fights;
    }
}

/// Counts only the outcomes, and so never builds an event.
pub fn simulate<R: Ruleset>(setup: &R::Setup, experiment: &Experiment, watcher: &dyn Watcher) -> Tally {
    in_batches(experiment, watcher, |battles| {
        let (mut arena, mut tally) = (Arena::<R>::new(setup, experiment, watcher), Tally::default());
        for index in battles {
            tally += arena.fight(index, &mut Silent)?.0;
        }
        Some(tally)
    })
}

/// The sum of what `play` makes of each batch of battles. It gives `None` for a batch that was stopped.
pub(crate) fn in_batches<T: Default + AddAssign + Send>(
    experiment: &Experiment,
    watcher: &dyn Watcher,
    play: impl Fn(Range<u64>) -> Option<T> + Sync,
) -> T {
    let batch = experiment.batch();
    let next = AtomicU64::new(watcher.skipped());
    let total = Mutex::new(T::default());
    let take = || {
        let first = next.fetch_add(batch, Ordering::Relaxed);
        (first < experiment.battles).then(|| first..experiment.battles.min(first + batch))
    };
    (experiment.threads.run)(experiment.threads.count, &|| {
        let mut sum = T::default();
        while let Some(battles) = take()
            && let Some(counted) = play(battles.clone())
        {
            sum += counted;
            watcher.played(battles.end - battles.start);
        }
        *total.lock().unwrap_or_else(PoisonError::into_inner) += sum;
    });
    total.into_inner().unwrap_or_else(PoisonError::into_inner)
}

/// The bot that plays a seat: its side's, and `script` for the referee.
pub fn bot_for(seats: &[SeatCard], bots: BySide<Bot>, seat: Seat) -> Bot {
    seats.get(usize::from(seat.0)).map_or(Bot::Script, |card| bots[card.side])
}

/// Where one thread's battles are fought.
pub(crate) struct Arena<'a, R: Ruleset> {
    setup: &'a R::Setup,
    experiment: &'a Experiment,
    watcher: &'a dyn Watcher,
    seats: Vec<SeatCard>,
    playout: Playout<'a, R>,
}

impl<'a, R: Ruleset> Arena<'a, R> {
    pub fn new(setup: &'a R::Setup, experiment: &'a Experiment, watcher: &'a dyn Watcher) -> Arena<'a, R> {
        Arena { setup, experiment, watcher, seats: R::seats(setup), playout: Playout::new(setup, Vec::new()) }
    }

    /// Plays the experiment's `index`th battle to its end, unless the watcher stops it.
    pub fn fight(&mut self, index: u64, log: &mut impl Log<R::Event>) -> Option<(Tally, R::State)> {
        let Arena { setup, experiment, watcher, seats, playout } = self;
        let swapped = experiment.swap && index % 2 == 1;
        let bot_of = |side: Side| side as usize ^ usize::from(swapped);
        let bots = BySide::from_fn(|side| experiment.bots[bot_of(side)]);
        let rng = &mut Rng::nth(experiment.seed, index);
        let mut state = R::start(setup, rng, log);
        playout.sealed.clear();
        while watcher.wants_more() {
            let progress = R::progress(setup, &state);
            if let Some(outcome) = progress.outcome {
                let (turns, fights) = (progress.turn.into(), outcome.fights.into());
                let mut tally = Tally { battles: 1, turns, fights, ..Tally::default() };
                if let Some(side) = outcome.winner {
                    tally.wins[bot_of(side)] = 1;
                    tally.side_wins[side] = 1;
                }
                return Some((tally, state));
            }
            let bot = |seat| bot_for(seats, bots, seat);
            if !playout.ask_next(&mut state, progress.deciding, bot, rng, log) {
                R::resolve(setup, &mut state, &playout.sealed, rng, log);
                playout.sealed.clear();
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn batches_are_small_for_few_battles_and_for_a_bot_that_searches() {
        let batch = |battles, bot| {
            Experiment {
                battles,
                bots: [Bot::Script, bot],
                seed: 0,
                swap: false,
                threads: Threads { count: 2, ..Threads::ONE },
            }
            .batch()
        };
        assert_eq!([10, 640, 1_000_000].map(|battles| batch(battles, Bot::Random)), [1, 10, 64]);
        assert_eq!(batch(1_000_000, Bot::GeneralEasy), 1);
    }
}
