//! What `general` learns by playing the battle on, with `script`'s heroes and plain attacks on both sides.

use gunbai_core::bot::{Luck, contest};
use gunbai_core::{Bot, BySide, Level, Log, Logged, Rng, Ruleset, Seat, Side, Silent, Viewer};

use super::{attempts, decide_with, imagine};
use crate::character::Who;
use crate::modifier::{Modifiers, Source};
use crate::odds::Outlook;
use crate::state::{Cause, for_side};
use crate::strategy::Strategy;
use crate::{D20Rules, Decision, Event, Field, Order, Phase, Setup, State, View};

/// What a hero's staying on their feet weighs beside a victory's 1.
const LIFE: f64 = 0.1;
/// How many battles show what the heroes of both sides are likely to do.
const SAMPLES: usize = 100;
/// Nothing further off than this changes a choice.
pub const MOST_ROUNDS: u32 = 8;
/// With more characters a round takes longer to play, so fewer are played.
const USUAL_CAST: usize = 10;

/// How many battles it may play out for one hero's choice.
fn budget(level: Level, setup: &Setup) -> usize {
    let battles = match level {
        Level::Easy => 200,
        Level::Normal => 2_000,
        Level::Hard => 20_000,
    };
    battles * USUAL_CAST / setup.everyone().count().max(USUAL_CAST)
}

/// Replaces each hero's order in a decision with the one that wins most often.
pub fn lead_heroes(view: &View<'_>, mut decision: Decision, level: Level, rng: &mut Rng) -> Decision {
    for index in 0..decision.0.len() {
        let Some((hero, others)) = other_orders(view, &decision.0[index]) else { continue };
        let with = |order| {
            let mut other = decision.clone();
            other.0[index] = order;
            other
        };
        let choices = [decision.clone()].into_iter().chain(others.into_iter().map(with).filter(|new| *new != decision));
        let battles = budget(level, view.setup);
        let best = contest(choices.collect(), battles, rng, |decision, rng| worth(view, hero, decision, rng));
        decision = best.unwrap_or(decision);
    }
    decision
}

/// The hero whom an order is for, and all that they could be told.
fn other_orders(view: &View<'_>, order: &Order) -> Option<(Who, Vec<Order>)> {
    match *order {
        Order::Place(hero, _) => {
            Some((hero, view.field.places(hero).iter().map(|&place| Order::Place(hero, place)).collect()))
        }
        Order::Take(hero, _) | Order::Pass(hero) | Order::Refuse(hero) => {
            let (attempts, otherwise) = attempts(view, hero);
            Some((hero, attempts.into_iter().map(|attempt| Order::Take(hero, attempt)).chain([otherwise]).collect()))
        }
        _ => None,
    }
}

fn worth(view: &View<'_>, hero: Who, decision: &Decision, rng: &mut Rng) -> f64 {
    let mut state = imagine(view, rng);
    play_on(view.setup, &mut state, view.viewer.seat().map(|seat| (seat, decision)), rng, &mut Silent);
    let side = view.setup[hero].side;
    let lead = f64::from(state.field.camps[side.enemy()].losses - state.field.camps[side].losses) / 100.0;
    // The lead in men tells close wins from sure ones, so fewer battles are needed.
    glory(view.setup, &state.field, side) + lead / 2.0 + if state.field.stands(hero) { LIFE } else { 0.0 }
}

/// From −1, a defeat, to 1.
fn glory(setup: &Setup, field: &Field, side: Side) -> f64 {
    match field.ending {
        Some(ending) => ending.winner.map_or(0.0, |winner| if winner == side { 1.0 } else { -1.0 }),
        None => prospects(setup, side, Side::BOTH.map(|side| field.camps[side].losses), field.position),
    }
}

/// How a battle that goes on beyond the search looks: a lead in men counts for more as fewer are left.
pub fn prospects(setup: &Setup, side: Side, losses: [i32; 2], position: i32) -> f64 {
    let [own, enemy] = [side, side.enemy()].map(|side| f64::from(losses[side as usize]) / 100.0);
    let position = for_side(side, position);
    let holder = if position > 0 { side } else { side.enemy() };
    let ground = f64::from(position) / f64::from(setup.hosts[holder].goal);
    let lead = 2.0 * (enemy - own) / (2.2 - own - enemy) + 0.7 * ground;
    lead / (1.0 + lead * lead).sqrt()
}

/// One guess at the first side's.
pub fn chances(setup: &Setup, state: &State, rng: &mut Rng) -> f64 {
    let mut state = state.clone();
    play_on(setup, &mut state, None, rng, &mut Silent);
    (1.0 + glory(setup, &state.field, Side::First)) / 2.0
}

/// What heroes do in an average round from now on.
pub struct Heroics {
    /// What they add to the first side's lead.
    pub help: i32,
    /// Each side's chance of winning outright, by a rout or by its task (§E1).
    pub upsets: BySide<f64>,
}

impl Heroics {
    pub fn expected(view: &View<'_>, rng: &mut Rng) -> Heroics {
        let mut edges = Vec::new();
        let mut upsets = BySide([0u32; 2]);
        for _ in 0..SAMPLES {
            let mut state = round_begun(view);
            let mut log = Vec::<Logged<Event>>::new();
            play_on(view.setup, &mut state, None, rng, &mut log);
            edges.extend(log.iter().filter_map(|logged| match &logged.event {
                Event::Clash(clash) => Some(edge(clash.checks.0.each_ref().map(|check| &check.modifiers))),
                _ => None,
            }));
            let ending = state.field.ending.filter(|ending| matches!(ending.cause, Cause::Rout | Cause::Objective));
            ending.and_then(|ending| ending.winner).into_iter().for_each(|side| upsets[side] += 1);
        }
        let rounds = (edges.len() as f64 + f64::from(upsets.0.iter().sum::<u32>())).max(1.0);
        let outlook = Outlook::new(view.setup, &view.field, Side::First);
        let already = edge(outlook.matchup(Strategy::Attack, Strategy::Attack).modifiers.0.each_ref());
        let help = edges.iter().map(|edge| f64::from(edge - already)).sum::<f64>() / edges.len().max(1) as f64;
        Heroics { help: help.round() as i32, upsets: BySide(upsets.0.map(|upsets| f64::from(upsets) / rounds)) }
    }
}

/// The first side's bonus less the second's, leaving out Position, which the search follows by itself.
fn edge(modifiers: [&Modifiers; 2]) -> i32 {
    let [first, second] = modifiers.map(|all| all.total() - all.value_of(Source::Position));
    first - second
}

/// The public part of the battle, as at the start of this round.
pub fn round_begun(view: &View<'_>) -> State {
    State { field: Field { phase: Phase::Orders, ..view.field.clone() }, plans: BySide::default() }
}

/// Plays until the battle is decided, or for as many rounds as matter. One seat's first decision may be given.
fn play_on(
    setup: &Setup,
    state: &mut State,
    mut given: Option<(Seat, &Decision)>,
    rng: &mut Rng,
    log: &mut impl Log<Event>,
) {
    let mut dice = Luck::new(rng.word());
    let last_round = state.field.round + MOST_ROUNDS;
    while state.field.ending.is_none() && state.field.round < last_round {
        let decide = |seat| match given.take_if(|(whose, _)| *whose == seat) {
            Some((_, decision)) => (seat, decision.clone()),
            None => {
                let view = View::new(setup, state, Viewer::Seat(seat));
                (seat, decide_with(Bot::Script, &view, rng, |_, _| Strategy::Attack))
            }
        };
        let sealed: Vec<_> = state.field.deciding(setup).iter().map(decide).collect();
        D20Rules::resolve(setup, state, &sealed, &mut dice, log);
    }
}
