//! A random Sengoku scenario, which bots have played until it is fair.

use gunbai_app::Game;
use gunbai_core::{Bot, Fault, Faults, Keyword, Rng, msg};
use gunbai_lab::{Experiment, Tally, Threads};
use gunbai_sengoku::generator::{Armies, Country, DRAWN_BUDGETS, Sketch, Wishes};
use gunbai_sengoku::weather::Season;

/// A quick trial steers the handicap, and a long one confirms it: battles, and the most that either side may take
/// of those decided, in percent. The long one's 56 is four standard deviations below the 65 that is promised.
const TRIALS: [(u64, u64); 2] = [(96, 60), (576, 56)];
/// At least this many battles in a hundred must be decided.
const DECIDED: u64 = 60;
/// A sketch that needs more starting points than this is lopsided, and is thrown away.
const MOST_HANDICAP: i8 = 3;
/// A side that wins fewer than one battle in this many is past helping.
const HOPELESS: u64 = 8;
const MOST_SKETCHES: usize = 500;

/// With `field_only` the armies are left to the players, or to army files.
pub fn wishes(country: Option<Country>, budget: Option<u32>, field_only: bool) -> Result<Wishes, Fault> {
    if budget.is_some_and(|budget| !DRAWN_BUDGETS.contains(&budget)) {
        let (least, most) = DRAWN_BUDGETS.into_inner();
        return Err(Fault::refused(msg!("budget-not-drawn", least, most)));
    }
    let armies = if field_only { Armies::Chosen(budget) } else { budget.map_or(Armies::Any, Armies::Bought) };
    Ok(Wishes { country, armies })
}

/// The first fair sketch of a seed, if there is one, and its long trial. `tick` is called as battles are played.
pub fn fair_scenario(
    game: &dyn Game,
    seed: u64,
    season: Option<Season>,
    wishes: Wishes,
    threads: Threads,
    tick: &(dyn Fn() + Sync),
) -> Result<Option<(Sketch, Tally)>, Faults> {
    let mut rng = Rng::new(seed);
    let season = season.unwrap_or(Season::ALL[rng.below(Season::ALL.len())]);
    (0..MOST_SKETCHES)
        .find_map(|_| evened(game, Sketch::drawn_to(&mut rng, season, wishes), threads, tick).transpose())
        .transpose()
}

/// Gives the weaker side starting points until the sketch passes both trials, if it ever does.
fn evened(
    game: &dyn Game,
    mut sketch: Sketch,
    threads: Threads,
    tick: &(dyn Fn() + Sync),
) -> Result<Option<(Sketch, Tally)>, Faults> {
    let mut tried = Vec::new();
    while !tried.contains(&sketch.handicap) && sketch.handicap.abs() <= MOST_HANDICAP {
        tried.push(sketch.handicap);
        let scenario = sketch.to_string();
        let (mut tally, mut fair) = (Tally::default(), false);
        for (battles, most) in TRIALS {
            // Each trial has a seed of its own, so that the long one does not repeat the quick one.
            let experiment = Experiment { battles, bots: [Bot::Script; 2], seed: battles, swap: false, threads };
            tally = game.simulate(&scenario, &experiment, &|_| tick())?;
            let decided = battles - tally.draws();
            fair = 100 * decided >= DECIDED * battles && tally.wins.iter().all(|&wins| 100 * wins <= most * decided);
            if !fair {
                break;
            }
        }
        if fair {
            return Ok(Some((sketch, tally)));
        }
        if HOPELESS * tally.wins[0].min(tally.wins[1]) < tally.battles {
            break;
        }
        sketch.handicap += if tally.wins[0] < tally.wins[1] { 1 } else { -1 };
    }
    Ok(None)
}
