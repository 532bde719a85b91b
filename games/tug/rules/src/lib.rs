//! Tug of war: the least that a game can be. The tests play it to prove that the shared crates know no game.

mod notation;

use std::ops::RangeInclusive;

use gunbai_core::prose::{Sentence, Translation};
use gunbai_core::subject::{Changes, Field, Subject};
use gunbai_core::toml_file::Table;
use gunbai_core::{
    Bot, BySide, Dice, Fault, Faults, Lang, Limits, Log, Name, Outcome, Progress, Rng, Roll, Ruleset, Seat, SeatCard,
    Seats, Side, Thrown, Viewer, keywords, rules,
};
use serde::{Deserialize, Serialize};

rules! { T1 T2 T3 }

keywords! {
    pub enum RollKind { Pull = "pull" }
}

keywords! {
    enum Key { Stamina = "stamina" }
}

pub const SEATS: BySide<&str> = BySide(["left", "right"]);
pub const ROUNDS: RangeInclusive<u8> = 1..=20;
pub const STAMINA: RangeInclusive<u8> = 0..=20;
pub const HARDEST: RangeInclusive<u8> = 1..=6;
pub const USUAL_HARDEST: u8 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub title: Name,
    pub rounds: u8,
    pub stamina: BySide<u8>,
    /// §T1: the most that one pull may spend.
    pub hardest: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub played: u8,
    pub stamina: BySide<u8>,
    pub points: BySide<u8>,
}

/// The stamina that a side spends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effort(pub u8);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bout {
    pub pulls: BySide<(Effort, Thrown)>,
    pub winner: Option<Side>,
}

/// Only a sealed effort is secret, so a view has the whole state.
pub struct View<'a> {
    pub setup: &'a Setup,
    pub state: State,
    pub side: Option<Side>,
}

impl View<'_> {
    /// §T1
    pub fn most_effort(&self) -> u8 {
        self.side.map_or(0, |side| self.state.stamina[side].min(self.setup.hardest))
    }
}

pub fn team(side: Side) -> Name {
    BySide([Name::new("Left", "Левые"), Name::new("Right", "Правые")])[side].clone()
}

pub struct Tug;

impl Limits<Tug> for Setup {
    fn is_sound(&self) -> bool {
        ROUNDS.contains(&self.rounds) && HARDEST.contains(&self.hardest)
    }

    fn admits_state(&self, state: &State) -> bool {
        state.played <= self.rounds && state.points.0.iter().all(|&points| points <= state.played)
    }

    fn admits_event(&self, _: &Bout) -> bool {
        true
    }

    fn admits_decision(&self, state: &State, seat: Seat, effort: &Effort) -> bool {
        seat.commands().is_some_and(|side| effort.0 <= state.stamina[side])
    }

    fn admits_subject(&self, _: RollKind, _: u16) -> bool {
        false
    }
}

impl Ruleset for Tug {
    const ID: &'static str = "tug";
    const VERSION: u32 = 1;

    type Rule = Rule;
    type RollKind = RollKind;
    type Setup = Setup;
    type State = State;
    type Decision = Effort;
    type Event = Bout;
    type View<'a> = View<'a>;

    fn read_setup(scenario: &Table<'_>) -> Option<Setup> {
        let title = scenario.need("title").and_then(|title| title.name());
        let rounds = scenario.need("rounds").and_then(|rounds| rounds.number(ROUNDS));
        let hardest = scenario.number("hardest", HARDEST).unwrap_or(USUAL_HARDEST);
        let [left, right] = SEATS.0.map(|seat| scenario.need(seat)?.table()?.need("stamina")?.number(STAMINA));
        Some(Setup { title: title?, rounds: rounds?, stamina: BySide([left?, right?]), hardest })
    }

    fn title(setup: &Setup) -> &Name {
        &setup.title
    }

    fn seats(_: &Setup) -> Vec<SeatCard> {
        Side::BOTH.map(|side| SeatCard { id: SEATS[side].to_owned(), title: team(side), side }).into()
    }

    fn start(setup: &Setup, _: &mut impl Dice, _: &mut impl Log<Bout>) -> State {
        State { played: 0, stamina: setup.stamina, points: BySide::default() }
    }

    /// §T3
    fn progress(setup: &Setup, state: &State) -> Progress {
        let turn = u32::from(state.played);
        if state.played < setup.rounds {
            return Progress { turn: turn + 1, deciding: Seats::COMMANDERS, outcome: None };
        }
        Progress { turn, deciding: Seats::NONE, outcome: Some(Outcome { winner: state.points.leader(), fights: turn }) }
    }

    fn view<'a>(setup: &'a Setup, state: &State, viewer: Viewer) -> View<'a> {
        View { setup, state: *state, side: viewer.seat().and_then(Seat::commands) }
    }

    fn imagine(view: &View<'_>, _: &mut Rng) -> (Setup, State) {
        (view.setup.clone(), view.state)
    }

    fn translate(view: &View<'_>, source: &str, sentences: &[&Sentence]) -> Result<Translation, Fault> {
        Ok(notation::translate(view, source, sentences))
    }

    fn read_notation(view: &View<'_>, text: &str) -> Result<Effort, Faults> {
        Ok(notation::read(view, text)?)
    }

    fn write_decision(_: &View<'_>, effort: &Effort, lang: Lang) -> String {
        notation::write(*effort, lang)
    }

    fn is_immediate(_: &Effort) -> bool {
        false
    }

    fn act(_: &Setup, _: &mut State, _: Seat, _: &Effort, _: &mut impl Dice, _: &mut impl Log<Bout>) {}

    /// §T2
    fn resolve(
        _: &Setup,
        state: &mut State,
        sealed: &[(Seat, Effort)],
        dice: &mut impl Dice,
        log: &mut impl Log<Bout>,
    ) {
        let pull = |side: Side| (sealed[side as usize].1, dice.roll(Roll::new(side.seat(), RollKind::Pull, 6)));
        let pulls = BySide::from_fn(pull);
        let winner = BySide(pulls.0.map(|(effort, die)| i32::from(effort.0) + die.value())).leader();
        for (side, (effort, _)) in pulls.iter() {
            state.stamina[side] -= effort.0;
            state.points[side] += u8::from(winner == Some(side));
        }
        state.played += 1;
        log.tell_all(|| Bout { pulls, winner });
    }

    fn subjects(view: &View<'_>) -> Vec<Subject> {
        let subject = |side: Side| {
            let fields = vec![Field::number(Key::Stamina, view.state.stamina[side], 0..=(*STAMINA.end()).into())];
            Subject { id: SEATS[side].to_owned(), name: team(side), side: Some(side), fields }
        };
        Side::BOTH.map(subject).into()
    }

    fn overrule(_: &Setup, state: &mut State, subject: &str, changes: &Changes) -> Result<(), Fault> {
        for side in Side::BOTH.into_iter().filter(|&side| SEATS[side] == subject) {
            changes.set(Key::Stamina, &mut state.stamina[side]);
        }
        Ok(())
    }

    fn face_worth(_: RollKind, _: Side, face: u8) -> i32 {
        face.into()
    }

    fn bot(bot: Bot, view: &View<'_>, rng: &mut Rng) -> Effort {
        let wanted = if bot == Bot::Random { 1 + rng.below(view.setup.hardest.into()) as u8 } else { 1 };
        Effort(wanted.min(view.most_effort()))
    }

    fn no_orders(_: &View<'_>, _: &mut Rng) -> Effort {
        Effort(0)
    }
}
