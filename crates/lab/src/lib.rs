//! Plays many battles between bots, by the same rule code that plays real ones.

use gunbai_core::{Bot, BySide, Fault, Outcome, Rng, Ruleset, Seat, SeatCard, Side, Silent, Viewer, msg};
use rayon::prelude::*;

/// Progress is reported after this many battles.
const BATCH: u64 = 64;

#[derive(Clone, Copy, Debug)]
pub struct Experiment {
    pub battles: u64,
    pub bots: [Bot; 2],
    pub seed: u64,
    /// The bots change sides every other battle.
    pub swap: bool,
    /// One for each core, if not given. The results do not depend on it.
    pub threads: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    fn add(self, other: Tally) -> Tally {
        Tally {
            battles: self.battles + other.battles,
            wins: [0, 1].map(|bot| self.wins[bot] + other.wins[bot]),
            side_wins: BySide::from_fn(|side| self.side_wins[side] + other.side_wins[side]),
            turns: self.turns + other.turns,
            fights: self.fights + other.fights,
        }
    }
}

/// Runs an experiment, calling `done` with the size of each batch that finishes.
pub fn simulate<R: Ruleset>(
    setup: &R::Setup,
    experiment: &Experiment,
    done: &(dyn Fn(u64) + Sync),
) -> Result<Tally, Fault> {
    let seats = R::seats(setup);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(experiment.threads.unwrap_or(0)).build();
    let batch = |batch: u64| {
        let battles = batch * BATCH..experiment.battles.min((batch + 1) * BATCH);
        let mut sealed = Vec::new();
        let tallies = battles.map(|index| tally_battle::<R>(setup, &seats, experiment, index, &mut sealed));
        let tally = tallies.fold(Tally::default(), Tally::add);
        done(tally.battles);
        tally
    };
    let batches = (0..experiment.battles.div_ceil(BATCH)).into_par_iter().map(batch);
    Ok(pool.map_err(|_| Fault::refused(msg!("no-threads")))?.install(|| batches.reduce(Tally::default, Tally::add)))
}

fn tally_battle<R: Ruleset>(
    setup: &R::Setup,
    seats: &[SeatCard],
    experiment: &Experiment,
    index: u64,
    sealed: &mut Vec<(Seat, R::Decision)>,
) -> Tally {
    let swapped = experiment.swap && index % 2 == 1;
    let bot_of = |side: Side| side as usize ^ usize::from(swapped);
    let bots = BySide::from_fn(|side| experiment.bots[bot_of(side)]);
    let mut rng = Rng::nth(experiment.seed, index);
    let (outcome, turns) = play::<R>(setup, |seat| bot_for(seats, bots, seat), &mut rng, sealed);
    let mut tally = Tally { battles: 1, turns: turns.into(), fights: outcome.fights.into(), ..Tally::default() };
    if let Some(side) = outcome.winner {
        tally.wins[bot_of(side)] = 1;
        tally.side_wins[side] = 1;
    }
    tally
}

/// The bot that plays a seat: its side's, and `script` for the referee.
pub fn bot_for(seats: &[SeatCard], bots: BySide<Bot>, seat: Seat) -> Bot {
    seats.get(usize::from(seat.0)).map_or(Bot::Script, |card| bots[card.side])
}

/// Plays one battle to its end, and gives its outcome and last turn.
fn play<R: Ruleset>(
    setup: &R::Setup,
    bot: impl Fn(Seat) -> Bot,
    rng: &mut Rng,
    sealed: &mut Vec<(Seat, R::Decision)>,
) -> (Outcome, u32) {
    let mut state = R::start(setup, rng, &mut Silent);
    sealed.clear();
    loop {
        let progress = R::progress(setup, &state);
        if let Some(outcome) = progress.outcome {
            return (outcome, progress.turn);
        }
        let Some(seat) = progress.deciding.iter().find(|seat| sealed.iter().all(|(done, _)| done != seat)) else {
            sealed.retain(|&(seat, _)| progress.deciding.contains(seat));
            sealed.sort_by_key(|&(seat, _)| seat);
            R::resolve(setup, &mut state, sealed, rng, &mut Silent);
            sealed.clear();
            continue;
        };
        let decision = R::bot(bot(seat), &R::view(setup, &state, Viewer::Seat(seat)), rng);
        if R::is_immediate(&decision) {
            R::act(setup, &mut state, seat, &decision, rng, &mut Silent);
        } else {
            sealed.push((seat, decision));
        }
    }
}
