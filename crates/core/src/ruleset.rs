//! The trait that a game implements to be refereed.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::playout::Playout;
use crate::prose::dice::FaceNames;
use crate::prose::{self, Sentence, Translation};
use crate::subject::{Changes, Subject};
use crate::toml_file::Table;
use crate::{
    Bot, Dice, Fault, Faults, Json, Keyword, Lang, Log, Name, Rng, Seat, SeatCard, Seats, Side, Silent, Viewer,
    toml_file,
};

/// Data that goes into a battle file. Once released, its stored form must stay readable.
pub trait Stored: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync> Stored for T {}

/// What a setup allows a battle file to hold. All that is read from one is checked against these, and the rules count on
/// that. They must pass whatever a release has stored.
pub trait Limits<R: Ruleset> {
    /// Whether the setup itself keeps within what a scenario can say.
    fn is_sound(&self) -> bool;

    /// Whether it names only what the setup has, agrees with itself, and has only [small](is_small) numbers.
    fn admits_state(&self, state: &R::State) -> bool;

    fn admits_event(&self, event: &R::Event) -> bool;

    /// Whether it can be played now. It need not be legal any more.
    fn admits_decision(&self, state: &R::State, seat: Seat, decision: &R::Decision) -> bool;

    /// Whether a roll's [subject](crate::Roll::subject) exists.
    fn admits_subject(&self, why: R::RollKind, subject: u16) -> bool;
}

/// Whether sums of such numbers cannot overflow: two fit their own type, and thousands fit an `i32`.
pub fn is_small<T: Into<i64> + TryFrom<i64>>(number: T) -> bool {
    let number: i64 = number.into();
    i16::try_from(number).is_ok() && T::try_from(2 * number).is_ok()
}

/// Where a battle stands. Everyone may know all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The turn being decided, or the last one played. Turn 0 is whatever comes before the fighting.
    pub turn: u32,
    /// The seats that must seal a decision before [`Ruleset::resolve`]. With none, it runs at once.
    pub deciding: Seats,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Nobody, in a draw.
    pub winner: Option<Side>,
    /// How many fights the battle saw, as its game counts them.
    pub fights: u32,
}

impl Outcome {
    /// The first side's: 1 for a win, and a half for a draw.
    pub fn score(self) -> f64 {
        self.winner.map_or(0.5, |winner| f64::from(winner == Side::First))
    }
}

/// One turn as one viewer saw it.
pub struct Chapter<'a, R: Ruleset> {
    pub turn: u32,
    pub before: R::View<'a>,
    pub after: R::View<'a>,
    pub events: Vec<R::Event>,
    /// The battle has since ended, so nothing shown here is a secret any more.
    pub lapsed: bool,
}

/// A game: who must decide what, how a decision is checked and played, and who sees what.
///
/// Most decisions are *sealed*: kept secret and replaceable until every deciding seat has one, then played
/// together by [`resolve`](Ruleset::resolve). An *immediate* one is played by [`act`](Ruleset::act) as it is
/// submitted, once and for good.
pub trait Ruleset: Sized + 'static {
    const ID: &'static str;
    /// Raise it when the same decisions and dice would give another result. Older steps are then not replayed.
    const VERSION: u32;
    /// How many of [`chances`](Ruleset::chances)' guesses make an estimate.
    const GUESSES: u64 = 200;

    /// Declared with [`rules!`](crate::rules).
    type Rule: Keyword;
    /// Every reason to roll dice.
    type RollKind: Keyword;
    /// A scenario with every table resolved. It never changes during a battle.
    type Setup: Stored + Limits<Self>;
    type State: Stored;
    type Decision: Stored;
    type Event: Stored;
    /// What one viewer knows, and nothing more. Reports, previews, errors and bots get only this.
    type View<'a>;

    /// Reads the top table of a scenario file, whose `ruleset` key is already read. It returns `None` only
    /// after noting a fault.
    fn read_setup(scenario: &Table<'_>) -> Option<Self::Setup>;

    /// Changes a setup for a battle in which no person referees.
    fn without_referee(_setup: &mut Self::Setup) {}

    fn title(setup: &Self::Setup) -> &Name;

    /// The players' seats, the two commanders first.
    fn seats(setup: &Self::Setup) -> Vec<SeatCard>;

    /// Nobody can throw these dice by hand, so roll here only for what a referee would draw in secret.
    fn start(setup: &Self::Setup, dice: &mut impl Dice, log: &mut impl Log<Self::Event>) -> Self::State;

    fn progress(setup: &Self::Setup, state: &Self::State) -> Progress;

    /// A state that keeps a history, such as a list of past rounds, would make the record grow with the square of the
    /// turns. This gives the state without it, and what has been added to it since the state `before`.
    fn split_history(_state: &Self::State, _before: &Self::State) -> Option<(Self::State, Json)> {
        None
    }

    /// Gives such a state its history back: that of an `earlier` one, and all that was `added` since.
    fn join_history(state: Self::State, _earlier: Self::State, _added: &[&Json]) -> Result<Self::State, Fault> {
        Ok(state)
    }

    fn view<'a>(setup: &'a Self::Setup, state: &Self::State, viewer: Viewer) -> Self::View<'a>;

    /// Makes an old view what [`view`](Ruleset::view) would give. A rule set may do so in the memory that it has.
    fn renew_view<'a>(view: &mut Self::View<'a>, setup: &'a Self::Setup, state: &Self::State, viewer: Viewer) {
        *view = Self::view(setup, state, viewer);
    }

    /// The same, when nothing has happened since the view was made but an immediate decision of its own seat.
    fn catch_up<'a>(view: &mut Self::View<'a>, setup: &'a Self::Setup, state: &Self::State, seat: Seat) {
        Self::renew_view(view, setup, state, Viewer::Seat(seat));
    }

    /// A whole battle that the viewer could not tell from the real one, with whatever is hidden made up.
    fn imagine(view: &Self::View<'_>, rng: &mut Rng) -> (Self::Setup, Self::State);

    /// Turns the sentences of a message into plain notation. It fails only if the seat may say nothing at all.
    fn translate(view: &Self::View<'_>, source: &str, sentences: &[&Sentence]) -> Result<Translation, Fault>;

    /// Reads and checks plain notation. Any seat may try at any time before the end; a sealed decision from a seat
    /// that is not deciding is then refused by the referee.
    fn read_notation(view: &Self::View<'_>, text: &str) -> Result<Self::Decision, Faults>;

    /// Writes a decision in plain notation, so that it reads back the same.
    fn write_decision(view: &Self::View<'_>, decision: &Self::Decision, lang: Lang) -> String;

    /// Reads and checks what the view's seat typed, in whatever words.
    fn read_decision(view: &Self::View<'_>, text: &str) -> Result<Self::Decision, Faults> {
        prose::read::<Self>(view, text).map(|reading| reading.decision)
    }

    /// Whether nothing of it is sealed.
    fn is_immediate(decision: &Self::Decision) -> bool;

    /// Whether it gives up or ends the battle, which only a message of its own may do.
    fn ends_battle(_decision: &Self::Decision) -> bool {
        false
    }

    /// For a decision that is several in one, such as a roll and the orders that wait for it: the part to take now, and
    /// what is left to unfold once that is played. Only such parts are stored and played.
    fn unfold(_view: &Self::View<'_>, decision: Self::Decision) -> (Option<Self::Decision>, Option<Self::Decision>) {
        (Some(decision), None)
    }

    /// The names that faces go by, beside their numbers.
    fn face_names() -> FaceNames {
        None
    }

    /// Whether the roll after this one belongs to the same check, so that both are entered at once.
    fn has_sequel(_why: Self::RollKind) -> bool {
        false
    }

    /// Plays an immediate decision. The seat's own sealed decision, if it had one, is withdrawn.
    fn act(
        setup: &Self::Setup,
        state: &mut Self::State,
        seat: Seat,
        decision: &Self::Decision,
        dice: &mut impl Dice,
        log: &mut impl Log<Self::Event>,
    );

    /// Plays one sealed decision from each deciding seat, given in the order of the seats.
    fn resolve(
        setup: &Self::Setup,
        state: &mut Self::State,
        sealed: &[(Seat, Self::Decision)],
        dice: &mut impl Dice,
        log: &mut impl Log<Self::Event>,
    );

    /// Does what [`resolve`](Ruleset::resolve) does in everyone's sight before its first die, to be shown while dice are
    /// awaited from the table.
    fn begin_resolving(_setup: &Self::Setup, _state: &mut Self::State, _sealed: &[(Seat, Self::Decision)]) {}

    /// What the referee may override, with the values that the viewer knows. Whoever would see no difference here is
    /// not told of an override, so all that one can change in a view must show here too.
    fn subjects(view: &Self::View<'_>) -> Vec<Subject>;

    /// Changes one of the referee's [`subjects`](Ruleset::subjects), with whatever follows from that without a die.
    /// It refuses to make a state that play could not go on from, and the state is then thrown away.
    fn overrule(setup: &Self::Setup, state: &mut Self::State, subject: &str, changes: &Changes) -> Result<(), Fault>;

    /// How good a face is for the side that throws it: the face itself, or its negative where low is better.
    fn face_worth(why: Self::RollKind, side: Side, face: u8) -> i32;

    /// A legal decision for a deciding seat, the referee's included. After an immediate one it is asked again.
    fn bot(bot: Bot, view: &Self::View<'_>, rng: &mut Rng) -> Self::Decision;

    /// What [`bot`](Ruleset::bot) would decide. For a sealed decision it may plan on the view itself, which must then
    /// be renewed.
    fn bot_using_up(bot: Bot, view: &mut Self::View<'_>, rng: &mut Rng) -> Self::Decision {
        Self::bot(bot, view, rng)
    }

    /// What [`bot`](Ruleset::bot) would seal if it could make no more immediate decisions.
    fn bot_without_rolling(bot: Bot, view: &Self::View<'_>, rng: &mut Rng) -> Self::Decision {
        Self::bot(bot, view, rng)
    }

    /// One guess at the first side's [score](Outcome::score) in a battle that is not over. By default `script` plays it out.
    fn chances(setup: &Self::Setup, state: &Self::State, rng: &mut Rng) -> f64 {
        let mut state = state.clone();
        let mut playout = Playout::<Self>::new(setup, Vec::new());
        loop {
            let Progress { deciding, outcome, .. } = Self::progress(setup, &state);
            if let Some(outcome) = outcome {
                return outcome.score();
            }
            if !playout.ask_next(&mut state, deciding, |_| Bot::Script, rng, &mut Silent) {
                Self::resolve(setup, &mut state, &std::mem::take(&mut playout.sealed), rng, &mut Silent);
            }
        }
    }

    /// What a deciding seat does if it gives no orders: as little as the rules allow, spending nothing. After an
    /// immediate decision it is asked again.
    fn no_orders(view: &Self::View<'_>, rng: &mut Rng) -> Self::Decision;

    /// Reads a whole scenario file.
    fn read_scenario(text: &str) -> Result<Self::Setup, Faults> {
        toml_file::read(text, |scenario| {
            scenario.need("ruleset")?.choice(&[Self::ID])?;
            Self::read_setup(scenario)
        })
    }
}
