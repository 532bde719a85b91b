//! Mass combat for Pathfinder groups: two generals pick strategies in secret, while the players' heroes earn
//! valour and tip the roll.
//!
//! | Chapter | Modules |
//! |---|---|
//! | A, armies | [`army`] |
//! | B, a round | `round`, `heroes`, [`advantage`], [`clash`] |
//! | S, strategies | [`strategy`], `plans`, [`clash`] |
//! | V, opportunities | [`opportunity`], `deeds`, [`trials`] |
//! | E, the end | `ending`, [`aftermath`] |
//! | Y, between battles | [`campaign`] |

pub mod advantage;
pub mod aftermath;
pub mod army;
mod bots;
pub mod campaign;
pub mod character;
mod check;
pub mod clash;
mod deeds;
mod ending;
pub mod event;
mod heroes;
mod history;
pub mod modifier;
pub mod notation;
pub mod odds;
pub mod opportunity;
pub mod order;
mod plans;
mod prose;
mod referee;
mod round;
pub mod scenario;
pub mod setup;
pub mod state;
mod stored;
pub mod strategy;
mod subjects;
pub mod tables;
pub mod trials;

use gunbai_core::prose::{Sentence, Translation};
use gunbai_core::subject::{Changes, Subject};
use gunbai_core::toml_file::Table;
use gunbai_core::{
    Bot, Dice, Fault, Faults, Json, Lang, Log, Name, Outcome, Progress, Rng, Ruleset, Seat, SeatCard, Side, Silent,
    Viewer,
};

pub use bots::Mix;
pub use ending::DESTROYED;
pub use event::Event;
pub use order::{Decision, Order};
pub use setup::Setup;
pub use state::{Field, Phase, State, View};

use round::Play;

gunbai_core::rules! {
    A1 A2 A3 A4 A5
    B1 B2 B3 B4 B5 B6 B7 B8 B9
    S1 S2 S3 S4 S5 S6 S7 S8 S9 S10 S11 S12 S13 S14 S15 S16
    E1 E2 E3 E4
    V0 V1 V2 V3 V4 V5 V6 V7 V8 V9 V10 V11 V12 V13 V14 V15 V16 V17
    Y1 Y2 Y3
}

gunbai_core::keywords! {
    /// Every reason to roll. A hero's own seat throws for the hero, and the enemy general's for whoever opposes them.
    pub enum RollKind {
        Battle = "battle",
        Damage = "damage",
        Inspire = "inspire",
        Stealth = "stealth",
        Perception = "perception",
        Advice = "advice",
        Pursuit = "pursuit",
        Fight = "fight",
        Foe = "foe",
        Sentries = "sentries",
        Spies = "spies",
        Strategy = "strategy",
        Loyalty = "loyalty",
        Promotion = "promotion",
    }
}

/// The die of every check.
const D20: u8 = 20;

pub struct D20Rules;

impl Ruleset for D20Rules {
    const ID: &'static str = "d20";
    const VERSION: u32 = 1;
    const GUESSES: u64 = 600;

    type Rule = Rule;
    type RollKind = RollKind;
    type Setup = Setup;
    type State = State;
    type Decision = Decision;
    type Event = Event;
    type View<'a> = View<'a>;

    fn read_setup(scenario: &Table<'_>) -> Option<Setup> {
        scenario::read(scenario)
    }

    fn without_referee(setup: &mut Setup) {
        setup.refereed = false;
        setup.quick_fights = true;
    }

    fn title(setup: &Setup) -> &Name {
        &setup.title
    }

    fn seats(setup: &Setup) -> Vec<SeatCard> {
        setup.seats.clone()
    }

    fn start(setup: &Setup, _: &mut impl Dice, _: &mut impl Log<Event>) -> State {
        State::new(setup)
    }

    fn progress(setup: &Setup, state: &State) -> Progress {
        let field = &state.field;
        let ending = field.ending.filter(|_| field.phase == Phase::Over);
        let outcome = ending.map(|ending| Outcome { winner: ending.winner, fights: field.rounds.len() as u32 });
        Progress { turn: field.round, deciding: field.deciding(setup), outcome }
    }

    fn split_history(state: &State, before: &State) -> Option<(State, Json)> {
        history::split(state, before)
    }

    fn join_history(state: State, earlier: State, added: &[&Json]) -> Result<State, Fault> {
        history::join(state, earlier, added)
    }

    fn view<'a>(setup: &'a Setup, state: &State, viewer: Viewer) -> View<'a> {
        View::new(setup, state, viewer)
    }

    fn imagine(view: &View<'_>, rng: &mut Rng) -> (Setup, State) {
        (view.setup.clone(), bots::imagine(view, rng))
    }

    fn translate(view: &View<'_>, source: &str, sentences: &[&Sentence]) -> Result<Translation, Fault> {
        Ok(prose::translate(view, source, sentences))
    }

    /// §S9, §E1
    fn ends_battle(decision: &Decision) -> bool {
        let ends =
            |order: &Order| matches!(order, Order::Terms { .. } | Order::Referee(order::Intervention::Objective(_)));
        decision.0.iter().any(ends)
    }

    fn read_notation(view: &View<'_>, text: &str) -> Result<Decision, Faults> {
        notation::read(view, text)
    }

    fn write_decision(view: &View<'_>, decision: &Decision, lang: Lang) -> String {
        notation::write(view, decision, lang)
    }

    fn is_immediate(decision: &Decision) -> bool {
        decision.0.iter().all(|order| matches!(order, Order::Referee(_)))
    }

    fn act(
        setup: &Setup,
        state: &mut State,
        _: Seat,
        decision: &Decision,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) {
        Play::new(setup, state, dice, log).intervene(decision.0.iter());
    }

    fn resolve(
        setup: &Setup,
        state: &mut State,
        sealed: &[(Seat, Decision)],
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) {
        Play::new(setup, state, dice, log).resolve(sealed);
    }

    fn begin_resolving(_: &Setup, state: &mut State, sealed: &[(Seat, Decision)]) {
        // §B1: the first die of a round is thrown once the heroes have taken their places.
        if state.field.phase == Phase::Orders {
            state.field.take_places(sealed);
            state.field.phase = Phase::Deeds;
        }
    }

    fn no_orders(view: &View<'_>, _: &mut Rng) -> Decision {
        bots::no_orders(view)
    }

    fn subjects(view: &View<'_>) -> Vec<Subject> {
        subjects::subjects(view)
    }

    fn overrule(setup: &Setup, state: &mut State, subject: &str, changes: &Changes) -> Result<(), Fault> {
        Play::new(setup, state, &mut Rng::new(0), &mut Silent).overrule(subject, changes)
    }

    fn face_worth(why: RollKind, _: Side, face: u8) -> i32 {
        if why == RollKind::Damage { -i32::from(face) } else { face.into() }
    }

    fn chances(setup: &Setup, state: &State, rng: &mut Rng) -> f64 {
        bots::chances(setup, state, rng)
    }

    fn bot(bot: Bot, view: &View<'_>, rng: &mut Rng) -> Decision {
        bots::decide(bot, view, rng)
    }
}
