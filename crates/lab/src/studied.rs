//! What the lab must be told about each game.

use gunbai_core::{Name, Side};
use gunbai_report::of_game::{Event, Rule, Setup, View};
use gunbai_report::{Narrator, Words};

use crate::Parameter;
use crate::census::{Census, Count, Ledger, Line};
use crate::edit::Dialect;

/// A game that the lab can study. Its sentences are the messages `lab-ID-…` of its own catalogs.
pub trait Studied: Narrator {
    /// What is remembered from one event of a battle to the next.
    type Notes;

    const TRAITS: Traits;
    /// The rules that work without leaving an event, so that nothing can be said of how often they do.
    const UNTRACED: &'static [Rule<Self>];

    fn notes(setup: &Setup<Self>) -> Self::Notes;

    /// Names each rule that the event shows at work. Naming one twice does no harm.
    fn cite(notes: &Self::Notes, event: &Event<Self>, cite: &mut impl FnMut(Rule<Self>));

    fn note(setup: &Setup<Self>, notes: &mut Self::Notes, event: &Event<Self>, census: &mut Census);

    /// Counts what a finished battle leaves: each side's score and losses, and what became of its units.
    fn conclude(view: &View<'_, Self>, notes: &Self::Notes, census: &mut Census);

    fn line_name(words: &Words, setup: &Setup<Self>, line: Line) -> String;

    fn axes(words: &Words, setup: &Setup<Self>) -> Axes;

    /// The scenario's own numbers that are worth a sweep, whether or not its file spells them out.
    fn parameters(setup: &Setup<Self>) -> Vec<Parameter>;

    /// What to change to help a side, the mildest first.
    fn levers(setup: &Setup<Self>, helped: Side) -> Vec<Lever>;

    /// The path and the value of the strength of each unit in a side's list, to take from where the levers are too
    /// coarse or too weak. `in_file` gives the number at a path, whether or not the file spells it out.
    fn strengths(_setup: &Setup<Self>, _side: Side, _in_file: &dyn Fn(&str) -> Option<i32>) -> Vec<(String, i32)> {
        Vec::new()
    }

    /// The name of a type or preset that a file gives by its id.
    fn type_name(_setup: &Setup<Self>, _id: &str) -> Option<Name> {
        None
    }
}

#[derive(Clone, Copy)]
pub struct Traits {
    /// The columns of each table of achievements. The first is the one that is charted and sorted by.
    pub ledgers: &'static [(Ledger, &'static [Measure])],
    /// The side that the game's own pictures draw in red.
    pub red: Side,
    pub dialect: Dialect,
}

/// One count over another, or over the number of battles.
#[derive(Clone, Copy)]
pub struct Measure {
    pub id: &'static str,
    pub of: Count,
    pub per: Option<Count>,
    pub times: f64,
    /// It is a part of a whole, and is shown as a percentage.
    pub is_share: bool,
}

impl Measure {
    pub const fn ratio(id: &'static str, of: Count, per: Count) -> Measure {
        Measure { id, of, per: Some(per), times: 1.0, is_share: false }
    }

    /// For each time that the thing took part.
    pub const fn each(id: &'static str, of: Count) -> Measure {
        Measure::ratio(id, of, Count::Fielded)
    }

    pub const fn share(self) -> Measure {
        Measure { is_share: true, ..self }
    }

    pub const fn times(self, times: f64) -> Measure {
        Measure { times, ..self }
    }

    pub const FIELDED: Measure = Measure { per: None, ..Measure::each("fielded", Count::Fielded) };
    pub const DEALT: Measure = Measure::each("dealt", Count::Dealt);
    pub const SUFFERED: Measure = Measure::each("suffered", Count::Suffered);
    pub const BROKEN: Measure = Measure::each("broken", Count::Broken).share();
    pub const SURVIVED: Measure = Measure::each("survived", Count::Survived).share();
}

/// What the rows and columns of the heat map stand for.
pub struct Axes {
    pub rows: Vec<String>,
    pub columns: Vec<String>,
    /// The field, if they are cells.
    pub field: Option<Backdrop>,
}

/// A picture in which cell `(x, y)` has its corner at `margin + cell * (x, y)`.
pub struct Backdrop {
    pub svg: String,
    pub margin: f32,
    pub cell: f32,
}

/// A number of the scenario that may be moved, one at a time, from what it is to a limit.
pub struct Lever {
    pub path: String,
    pub from: i32,
    pub to: i32,
}
