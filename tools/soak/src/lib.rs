//! Random battles under random rules, with what must hold checked after every step. A breach is a panic.

mod d20;
mod driver;
mod house;
mod ring;
mod sengoku;

use gunbai_core::{Bot, Rng, Ruleset, Seat, Silent};

pub use driver::Driver;

/// Reading a scenario takes longer than playing it, so each serves for this many battles.
pub const BATTLES_A_SCENARIO: u64 = 10;
/// One battle in this many is logged, and its decisions are written out and read back, which is slow.
const THOROUGH_EVERY: u64 = 101;
/// `random` seldom comes to blows by itself, so one seat in this many is played by `script`.
const SCRIPT_ONE_IN: usize = 8;

/// A rule set that can be played at random.
pub trait Soaked: Ruleset {
    /// A scenario with each option thrown for, and none, some or all of the numbers.
    fn scenario(rng: &mut Rng) -> String;

    /// The last turn that a battle can have.
    fn last_turn(setup: &Self::Setup) -> u32;

    /// Panics unless the state could follow the earlier one.
    fn check(setup: &Self::Setup, earlier: &Self::State, state: &Self::State);
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub battles: u64,
    pub steps: u64,
    pub fights: u64,
}

/// The scenario with this number. One whose house rules are at odds, or leave an army worth nothing, is drawn again.
pub fn scenario<R: Soaked>(number: u64) -> (String, R::Setup) {
    let is_unlucky = |key: &str| ["army-cannot-fight", "thresholds-out-of-order"].contains(&key);
    let mut rng = Rng::new(number);
    loop {
        let text = R::scenario(&mut rng);
        match R::read_scenario(&text) {
            Ok(setup) => return (text, setup),
            Err(faults) => assert!(faults.iter().all(|fault| is_unlucky(&fault.message.key)), "{faults:?}"),
        }
    }
}

/// Plays the battles of the scenario with this number.
pub fn soak<R: Soaked>(setup: &R::Setup, number: u64, totals: &mut Totals) {
    for battle in number * BATTLES_A_SCENARIO..(number + 1) * BATTLES_A_SCENARIO {
        let mut table = Driver::<R>::new(setup, Rng::nth(number, battle));
        let scripted: Vec<bool> = (0..=Seat::REFEREE.0).map(|_| table.rng.one_in(SCRIPT_ONE_IN)).collect();
        let bot = |seat: Seat| if scripted[usize::from(seat.0)] { Bot::Script } else { Bot::Random };
        let outcome = loop {
            if let Some(outcome) = table.progress().outcome {
                break outcome;
            }
            match battle % THOROUGH_EVERY {
                0 => table.step_thoroughly(bot),
                _ => table.step(bot, &mut Silent),
            }
        };
        totals.battles += 1;
        totals.steps += table.steps;
        totals.fights += u64::from(outcome.fights);
    }
}
