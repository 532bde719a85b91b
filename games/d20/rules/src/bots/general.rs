//! `general` solves the round as a game of secret strategies, whose payoffs are the solved rounds that follow.

use std::collections::HashMap;
use std::rc::Rc;

use gunbai_core::{Bot, BySide, Keyword, Level, Rng, Side, Viewer};

use super::matrix::{self, Solution};
use super::trials::{Heroics, MOST_ROUNDS, prospects, round_begun};
use crate::clash::Upshot;
use crate::ending::{self, DESTROYED};
use crate::odds::{Outlook, Prospect};
use crate::setup::Reading;
use crate::strategy::Strategy;
use crate::{Field, Setup, View};

/// Every strategy but the parley, which bots neither ask for nor grant (§S9).
const CHOICES: usize = Strategy::ALL.len() - 1;
/// What a whole army's losses weigh beside a victory's 1: enough to leave a lost battle, and no other.
const BLOOD: f64 = 0.03;
/// How far it trusts the enemy to choose by this round's odds alone, as most do. For the rest it expects the worst.
const TRUST: f64 = 0.5;
/// How many such choices of the enemy it samples.
const HABITS: usize = 8;

/// How many rounds' matrices it may solve.
fn budget(level: Level) -> usize {
    match level {
        Level::Easy => 1,
        Level::Normal => 1_500,
        Level::Hard => 100_000,
    }
}

fn choices() -> [Strategy; CHOICES] {
    let mut all = Strategy::ALL.iter().copied().filter(|&strategy| strategy != Strategy::Parley);
    std::array::from_fn(|_| all.next().unwrap_or(Strategy::Attack))
}

/// The strategies worth playing now.
#[derive(Clone, Debug)]
pub struct Mix {
    /// Each with how often to play it, the likeliest first. Against a revealed plan there is just one.
    pub shares: Vec<(Strategy, f64)>,
    /// From −1, a sure defeat, to 1, as far as the search could see.
    pub prospects: f64,
}

impl Mix {
    /// Looks as many rounds ahead as the level's budget covers.
    pub fn of(view: &View<'_>, side: Side, level: Level, rng: &mut Rng) -> Mix {
        let theirs = View::new(view.setup, &round_begun(view), Viewer::Seat(side.enemy().seat()));
        let habits: [Strategy; HABITS] =
            std::array::from_fn(|_| super::strategy(Bot::Script, &theirs, side.enemy(), rng));
        let mut search = Lookahead::new(view, side, Heroics::expected(view, rng), budget(level));
        let mut found = Solution { value: 0.0, shares: vec![1.0] };
        for rounds in 1..=MOST_ROUNDS {
            let Some(deeper) = search.present(rounds, view.plans[side.enemy()], &habits) else { break };
            found = deeper;
        }
        let mut shares: Vec<_> = choices().into_iter().zip(found.shares).filter(|&(_, share)| share > 1e-6).collect();
        shares.sort_by(|one, other| other.1.total_cmp(&one.1));
        Mix { shares, prospects: found.value.clamp(-1.0, 1.0) }
    }

    pub fn draw(&self, rng: &mut Rng) -> Strategy {
        const STEPS: usize = 1 << 20;
        let mut left = rng.below(STEPS) as f64 / STEPS as f64;
        let drawn = self.shares.iter().find(|(_, share)| {
            left -= share;
            left < 0.0
        });
        drawn.or(self.shares.first()).map_or(Strategy::Attack, |&(strategy, _)| strategy)
    }
}

/// What the generals change from round to round.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Point {
    round: u32,
    losses: [i32; 2],
    position: i32,
}

/// The odds of every pair of strategies at one point.
struct Meetings {
    results: Vec<Upshot>,
    /// For each own choice and each of the enemy's strategies: places in `results`, with their chances.
    odds: [Vec<Vec<(usize, f64)>>; CHOICES],
}

struct Lookahead<'a> {
    setup: &'a Setup,
    side: Side,
    now: Field,
    /// The field without this round's passing help, moved to whichever point is being judged.
    later: Field,
    upsets: BySide<f64>,
    budget: usize,
    meetings: HashMap<Point, Rc<Meetings>>,
    /// By the point, and the rounds looked ahead from it.
    values: HashMap<(Point, u32), f64>,
}

impl<'a> Lookahead<'a> {
    fn new(view: &'a View<'_>, side: Side, Heroics { help, upsets }: Heroics, budget: usize) -> Lookahead<'a> {
        let mut now = view.field.clone();
        let mut later = view.field.clone();
        later.boons.retain(|boon| boon.lasting);
        later.deeds.clear();
        later.camps.0.iter_mut().for_each(|camp| camp.favour = 0);
        [&mut now, &mut later].into_iter().for_each(|field| field.camps[Side::First].favour += help);
        Lookahead {
            setup: view.setup,
            side,
            now,
            later,
            upsets,
            budget,
            meetings: HashMap::new(),
            values: HashMap::new(),
        }
    }

    /// The present round, or nothing once the budget is spent.
    fn present(&mut self, rounds: u32, revealed: Option<Strategy>, habits: &[Strategy]) -> Option<Solution> {
        let Field { round, position, ref camps, .. } = self.now;
        let point = Point { round, losses: Side::BOTH.map(|side| camps[side].losses), position };
        let payoffs = self.payoffs(point, rounds)?;
        Some(matrix::solve(&match revealed {
            Some(enemy) => payoffs.map(|row| [row[enemy as usize]; CHOICES]),
            None => with_changes_of_plan(&payoffs).map(|row| {
                let against = |habit| choices().into_iter().zip(row).filter(move |(enemy, _)| enemy == habit);
                let usual =
                    habits.iter().flat_map(against).map(|(_, payoff)| payoff).sum::<f64>() / habits.len() as f64;
                row.map(|payoff| TRUST * usual + (1.0 - TRUST) * payoff)
            }),
        }))
    }

    /// What each own choice is worth against each of the enemy's strategies.
    fn payoffs(&mut self, point: Point, rounds: u32) -> Option<Payoffs> {
        self.budget = self.budget.checked_sub(1)?;
        let meetings = self.meetings(point);
        let worths = meetings.results.iter().map(|result| self.worth(point, result, rounds - 1));
        let worths: Vec<f64> = worths.collect::<Option<_>>()?;
        let mean = |odds: &[(usize, f64)]| odds.iter().map(|&(result, chance)| worths[result] * chance).sum();
        Some(meetings.odds.each_ref().map(|row| std::array::from_fn(|enemy| mean(&row[enemy]))))
    }

    fn worth(&mut self, from: Point, result: &Upshot, rounds: u32) -> Option<f64> {
        let losses = Side::BOTH.map(|side| (from.losses[side as usize] + result.losses[side]).min(DESTROYED));
        let point = Point { round: from.round + 1, losses, position: from.position + result.shift };
        let [own, enemy] = [self.side, self.side.enemy()].map(|side| f64::from(losses[side as usize]) / 100.0);
        self.go_to(from);
        if let Some(ending) = ending::judge(self.setup, &self.later, result) {
            let glory = ending.winner.map_or(0.0, |winner| if winner == self.side { 1.0 } else { -1.0 });
            return Some(glory + BLOOD * (enemy - own));
        }
        let value = if rounds == 0 {
            prospects(self.setup, self.side, losses, point.position)
        } else {
            self.value(point, rounds)?
        };
        // The heroes act first, and may leave no round to fight.
        let [wins, loses] = [self.side, self.side.enemy()].map(|side| self.upsets[side]);
        Some(wins - loses + (1.0 - wins - loses) * value)
    }

    fn value(&mut self, point: Point, rounds: u32) -> Option<f64> {
        if let Some(&known) = self.values.get(&(point, rounds)) {
            return Some(known);
        }
        let value = matrix::solve(&with_changes_of_plan(&self.payoffs(point, rounds)?)).value;
        self.values.insert((point, rounds), value);
        Some(value)
    }

    fn go_to(&mut self, point: Point) {
        self.later.round = point.round;
        self.later.position = point.position;
        Side::BOTH.into_iter().for_each(|side| self.later.camps[side].losses = point.losses[side as usize]);
    }

    fn meetings(&mut self, point: Point) -> Rc<Meetings> {
        // Later rounds share their odds, which losses change only under one reading of §B4.
        let weakens = self.setup.rules.reads(Reading::LossesReduceStrength);
        let is_now = point.round == self.now.round;
        let losses = if weakens { point.losses.map(|losses| losses / 10 * 10) } else { [0; 2] };
        let like = Point { round: self.now.round + u32::from(!is_now), losses, ..point };
        self.go_to(like);
        let setup = self.setup;
        let side = self.side;
        let field = if is_now { &self.now } else { &self.later };
        self.meetings.entry(like).or_insert_with(|| Rc::new(Meetings::of(&Outlook::new(setup, field, side)))).clone()
    }
}

impl Meetings {
    fn of(outlook: &Outlook<'_>) -> Meetings {
        let mut results: Vec<Upshot> = Vec::new();
        let mut odds_of = |own, enemy| {
            let mut odds: Vec<(usize, f64)> = Vec::new();
            for (result, ways) in outlook.matchup(own, enemy).spans() {
                let result = Upshot { lead: 0, ..result };
                let chance = f64::from(ways) / f64::from(Prospect::FALLS);
                match odds.last_mut() {
                    Some((last, sum)) if results[*last] == result => *sum += chance,
                    _ => {
                        let known = results.iter().position(|known| *known == result);
                        odds.push((known.unwrap_or(results.len()), chance));
                        results.extend(known.is_none().then_some(result));
                    }
                }
            }
            odds
        };
        let odds = choices().map(|own| Strategy::ALL.iter().map(|&enemy| odds_of(own, enemy)).collect());
        Meetings { results, odds }
    }
}

type Payoffs = [[f64; Strategy::ALL.len()]; CHOICES];

/// §S15: a slow strategy that meets a quick one gets the best answer to it instead.
fn with_changes_of_plan(payoffs: &Payoffs) -> [[f64; CHOICES]; CHOICES] {
    let choices = choices();
    let worst = payoffs.map(|row| choices.iter().map(|&enemy| row[enemy as usize]).fold(f64::INFINITY, f64::min));
    let best = choices.map(|enemy| payoffs.iter().map(|row| row[enemy as usize]).fold(f64::NEG_INFINITY, f64::max));
    std::array::from_fn(|own| {
        std::array::from_fn(|enemy| match (choices[own].is_slow(), choices[enemy].is_slow()) {
            (true, false) => worst[own],
            (false, true) => best[enemy],
            _ => payoffs[own][choices[enemy] as usize],
        })
    })
}
