//! Sengoku: a grid wargame in which both sides write a secret stack of orders each turn.
//!
//! Text becomes a checked [`Decision`] in [`notation`], against a side's [`View`]. `play` carries it out against
//! the true [`State`] and logs [`Event`]s. The rules that both need are questions on a [`Board`].

pub mod board;
mod bots;
pub mod budget;
pub mod calculator;
pub mod campaign;
pub mod character;
pub mod command;
pub mod dispatch;
pub mod event;
pub mod field;
pub mod generator;
pub mod geometry;
mod imagine;
mod instinct;
mod labels;
pub mod melee;
pub mod motive;
pub mod movement;
pub mod notation;
pub mod obstruction;
mod occupancy;
pub mod odds;
pub mod order;
pub mod plan;
mod play;
pub mod price;
pub mod priority;
mod prose;
pub mod route;
pub mod scenario;
pub mod set;
pub mod setup;
pub mod shooting;
pub mod standing;
pub mod state;
mod stored;
mod subjects;
pub mod tables;
pub mod terms;
mod umpire;
pub mod unit;
pub mod view;
pub mod weather;

use gunbai_core::prose::{Sentence, Translation};
use gunbai_core::subject::{Changes, Subject};
use gunbai_core::toml_file::Table;
use gunbai_core::{
    Bot, BySide, Dice, Fault, Faults, Lang, Log, Name, Outcome, Progress, Rng, Ruleset, Seat, SeatCard, Seats, Side,
    Silent, Viewer, keywords, rules,
};

pub use board::Board;
pub use bots::{drill, example, orders_now};
pub use event::Event;
pub use imagine::imagine;
pub use order::Decision;
use play::Play;
pub use setup::Setup;
pub use state::State;
pub use view::View;

rules! {
    F1 F2 F3 F4 F5 F6
    U1 U2 U3 U4 U5 U6 U7 U8 U9 U10 U11 U12
    C1 C2 C3 C4 C5 C6 C7 C8 C9 C10
    O1 O2 O3 O4 O5 O6 O7 O8
    P1 P2 P3 P4 P5 P6 P7 P8 P9 P10 P11 P12
    I1 I2 I3 I4 I5 I6
    M1 M2 M3 M4 M5 M6 M7 M8
    K1 K2 K3
    T1 T2 T3 T4 T5
    H1 H2 H3 H4 H5 H6
    L1 L2 L3 L4 L5 L6 L7 L8 L9
    R1 R2 R3 R4 R5 R6 R7 R8 R9
    G1 G2 G3 G4 G5 G6 G7 G8 G9 G10 G11 G12
    W1
    X1 X2 X3
    Y1 Y2 Y3 Y4 Y5 Y6
}

/// The ids of the two seats.
pub const SEATS: BySide<&str> = BySide(["west", "east"]);

/// With secret army lists, labels are drawn from 1 to this.
const SECRET_LABELS: u8 = 99;

keywords! {
    /// Every reason to roll.
    pub enum RollKind {
        Command = "command",
        Advice = "advice",
        /// Among equals, in the order of west before east and then of labels (§P12).
        Priority = "priority",
        Formation = "formation",
        Morale = "morale",
        Discipline = "discipline",
        Shot = "shot",
        /// What a unit deals in melee (§L3).
        Losses = "losses",
        /// §L5
        Result = "result",
        /// Figures lost in a retreat that goes wrong (§R3, §R4, §G8, §G9, §F6).
        Flight = "flight",
        Prisoners = "prisoners",
        /// Who stays with the banner (§R5, §R9).
        Banner = "banner",
        /// Who runs from a cornered unit (§R7).
        Stragglers = "stragglers",
        /// Stragglers who come back (§R5).
        Return = "return",
        Rest = "rest",
        Weather = "weather",
        /// §X1
        Label = "label",
    }
}

/// A roll's subject is a unit's label, or for [`RollKind::Command`] and [`RollKind::Advice`] a character.
pub mod subject {
    use gunbai_core::Side;

    use crate::character::CharacterId;

    pub fn character(id: CharacterId) -> u16 {
        u16::from_be_bytes([id.side as u8, id.index])
    }

    pub fn as_character(subject: u16) -> CharacterId {
        let [side, index] = subject.to_be_bytes();
        CharacterId { side: if side == 0 { Side::First } else { Side::Second }, index }
    }
}

pub struct Sengoku;

impl Ruleset for Sengoku {
    const ID: &'static str = "sengoku";
    const VERSION: u32 = 2;
    const GUESSES: u64 = 100;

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

    fn title(setup: &Setup) -> &Name {
        &setup.briefing.title
    }

    fn seats(setup: &Setup) -> Vec<SeatCard> {
        let card =
            |side: Side| SeatCard { id: SEATS[side].to_owned(), title: setup.briefing.camps[side].name.clone(), side };
        Side::BOTH.map(card).into()
    }

    fn start(setup: &Setup, dice: &mut impl Dice, _: &mut impl Log<Event>) -> State {
        play::muster(setup, dice)
    }

    fn progress(setup: &Setup, state: &State) -> Progress {
        let outcome = state.verdict.map(|verdict| Outcome { winner: verdict.winner, fights: state.fights });
        let deciding = match outcome {
            Some(_) => Seats::NONE,
            None if state.choosing => setup.choosers().map(Side::seat).collect(),
            None => Seats::COMMANDERS,
        };
        Progress { turn: state.turn.into(), deciding, outcome }
    }

    fn view<'a>(setup: &'a Setup, state: &State, viewer: Viewer) -> View<'a> {
        View::new(setup, state, viewer)
    }

    fn renew_view<'a>(view: &mut View<'a>, setup: &'a Setup, state: &State, viewer: Viewer) {
        view.renew(setup, state, viewer);
    }

    fn catch_up<'a>(view: &mut View<'a>, _: &'a Setup, state: &State, _: Seat) {
        view.catch_up(state);
    }

    fn imagine(view: &View<'_>, rng: &mut Rng) -> (Setup, State) {
        imagine(view, rng)
    }

    fn translate(view: &View<'_>, source: &str, sentences: &[&Sentence]) -> Result<Translation, Fault> {
        prose::translate(view, source, sentences)
    }

    fn read_notation(view: &View<'_>, text: &str) -> Result<Decision, Faults> {
        notation::read(view, text)
    }

    fn write_decision(view: &View<'_>, decision: &Decision, lang: Lang) -> String {
        notation::write(view, decision, lang)
    }

    fn is_immediate(decision: &Decision) -> bool {
        match decision {
            Decision::Command(..) | Decision::Consult(..) | Decision::Concede | Decision::Accept => true,
            Decision::Dispatch(dispatch) => dispatch.orders.is_none(),
            Decision::Choose(_) | Decision::Deploy(_) | Decision::Orders(_) | Decision::GeneralRetreat => false,
        }
    }

    fn ends_battle(decision: &Decision) -> bool {
        matches!(decision, Decision::Concede | Decision::Accept | Decision::GeneralRetreat)
    }

    fn unfold(view: &View<'_>, decision: Decision) -> (Option<Decision>, Option<Decision>) {
        match (decision, view.side()) {
            (Decision::Dispatch(dispatch), Some(side)) => dispatch.unfold(view.board(), side),
            (decision, _) => (Some(decision), None),
        }
    }

    fn act(
        setup: &Setup,
        state: &mut State,
        seat: Seat,
        decision: &Decision,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) {
        if let Some(side) = seat.commands() {
            Play::new(setup, state, dice, log).act(side, decision);
        }
    }

    fn resolve(
        setup: &Setup,
        state: &mut State,
        sealed: &[(Seat, Decision)],
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) {
        if state.choosing {
            play::enlist(setup, state, sealed, dice);
        } else if let [(_, west), (_, east)] = sealed {
            Play::new(setup, state, dice, log).resolve(BySide([west, east]));
        }
    }

    fn no_orders(view: &View<'_>, rng: &mut Rng) -> Decision {
        view.sensible_army(rng).unwrap_or_else(|| bots::no_orders(view, rng))
    }

    fn subjects(view: &View<'_>) -> Vec<Subject> {
        subjects::subjects(view)
    }

    fn overrule(setup: &Setup, state: &mut State, subject: &str, changes: &Changes) -> Result<(), Fault> {
        Play::new(setup, state, &mut Rng::new(0), &mut Silent).overrule(subject, changes)
    }

    fn face_worth(why: RollKind, _: Side, face: u8) -> i32 {
        let costs = matches!(why, RollKind::Flight | RollKind::Prisoners | RollKind::Stragglers);
        if costs { -i32::from(face) } else { face.into() }
    }

    fn bot(bot: Bot, view: &View<'_>, rng: &mut Rng) -> Decision {
        view.sensible_army(rng).unwrap_or_else(|| bots::decide(bot, view, rng))
    }

    fn bot_without_rolling(bot: Bot, view: &View<'_>, rng: &mut Rng) -> Decision {
        let decided = view.sensible_army(rng).or_else(|| orders_now(bot, view, rng));
        decided.unwrap_or_else(|| bots::decide(bot, view, rng))
    }

    fn chances(setup: &Setup, state: &State, rng: &mut Rng) -> f64 {
        // There are no armies to judge yet (§Y6).
        if state.choosing { 0.5 } else { bots::chances(setup, state, rng) }
    }

    fn bot_using_up(bot: Bot, view: &mut View<'_>, rng: &mut Rng) -> Decision {
        view.sensible_army(rng).unwrap_or_else(|| bots::decide_using_up(bot, view, rng))
    }
}
