//! The trait that gives a rule set its words and pictures.

use gunbai_core::{Bot, Chapter, Rng, Ruleset};

use self::of_game::{Decision, Event, RollKind, Setup, View};
use crate::animation::Animation;
use crate::house::HouseRules;
use crate::measure::Measure;
use crate::story::{Epilogue, Lead};
use crate::{Catalog, Document, Words};

/// A scenario built into the binary.
#[derive(Clone, Copy, Debug)]
pub struct Scenario {
    pub id: &'static str,
    pub text: &'static str,
}

/// Embeds `ID.toml` for each id, from the `scenarios` folder beside the calling crate.
#[macro_export]
macro_rules! scenarios {
    ($($id:literal),+ $(,)?) => {
        &[$($crate::Scenario {
            id: $id,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../scenarios/", $id, ".toml")),
        }),+]
    };
}

/// What a seat must decide now.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prompt {
    /// The task, and what the seat needs to know for it.
    pub task: Document,
    /// A decision that would be accepted as it stands.
    pub example: String,
}

/// Short names for the types of a narrator's rules.
pub mod of_game {
    use gunbai_core::Ruleset;

    use crate::Narrator;

    pub type Rule<N> = <<N as Narrator>::Rules as Ruleset>::Rule;
    pub type RollKind<N> = <<N as Narrator>::Rules as Ruleset>::RollKind;
    pub type Setup<N> = <<N as Narrator>::Rules as Ruleset>::Setup;
    pub type State<N> = <<N as Narrator>::Rules as Ruleset>::State;
    pub type Decision<N> = <<N as Narrator>::Rules as Ruleset>::Decision;
    pub type Event<N> = <<N as Narrator>::Rules as Ruleset>::Event;
    pub type View<'a, N> = <<N as Narrator>::Rules as Ruleset>::View<'a>;
}

/// Tells of a rule set's battles. It is given views, never the state, so it has no secret to let slip.
///
/// Its catalogs also hold the name of the game (`game-title`), a name for each kind of roll (`roll-ID`), the
/// faults of the rule set, and the rule reference as [`crate::rulebook`] describes.
pub trait Narrator: 'static {
    type Rules: Ruleset;
    type House: HouseRules<Rules = Self::Rules>;

    const CATALOGS: &'static [Catalog];
    const SCENARIOS: &'static [Scenario];

    /// What a turn is called: "Deployment", "Turn 3 of 7".
    fn turn_title(words: &Words, setup: &Setup<Self>, turn: u32) -> String;

    /// The headline and summary that a turn's report opens with.
    fn lead(words: &Words, chapter: &Chapter<'_, Self::Rules>) -> Lead;

    /// The rest of the report: the story, then how things stand.
    fn report(words: &Words, chapter: &Chapter<'_, Self::Rules>) -> Document;

    /// The same for a chat. Any working is left out of it afterwards.
    fn brief(words: &Words, chapter: &Chapter<'_, Self::Rules>) -> Document {
        Self::report(words, chapter)
    }

    /// The story of a whole battle, whose chapters begin with turn 0 and end with the `last`.
    fn epilogue(words: &Words, chapters: &[Chapter<'_, Self::Rules>], last: &Chapter<'_, Self::Rules>) -> Epilogue;

    /// The SVG picture of a turn. Of a chapter with no events it is the plain position.
    fn picture(words: &Words, chapter: &Chapter<'_, Self::Rules>) -> String;

    /// The turn step by step.
    fn animation(words: &Words, chapter: &Chapter<'_, Self::Rules>) -> Animation {
        Animation::still(Self::picture(words, chapter))
    }

    /// What came of an immediate decision, for the seat that made it.
    fn reply(words: &Words, view: &View<'_, Self>, events: &[Event<Self>]) -> Document;

    /// What the seat must know of a decision that it has just sealed, such as that a part of it is dropped.
    fn sealed(_words: &Words, _view: &View<'_, Self>, _decision: &Decision<Self>) -> Document {
        Document::default()
    }

    /// What the view's seat, which is deciding, must decide.
    fn prompt(words: &Words, view: &View<'_, Self>) -> Prompt;

    /// What anyone may be told of the decision that a seat owes: a line of the task, and a made-up example.
    fn public_prompt(words: &Words, view: &View<'_, Self>, seat: gunbai_core::Seat) -> Prompt;

    /// How a decision was read, with its costs and odds.
    fn preview(words: &Words, view: &View<'_, Self>, decision: &Decision<Self>) -> Document;

    /// What a bot would decide for the view's seat, and why. By default the reasons are the decision's preview.
    fn advice(words: &Words, view: &View<'_, Self>, bot: Bot, rng: &mut Rng) -> (Decision<Self>, Document) {
        let decision = Self::Rules::bot(bot, view, rng);
        let reasons = Self::preview(words, view, &decision);
        (decision, reasons)
    }

    /// The rolls that the view's seat may make before it seals a decision, each with a few words for a button.
    fn rolls(_words: &Words, _view: &View<'_, Self>) -> Vec<(String, Decision<Self>)> {
        Vec::new()
    }

    /// If the view's seat must roll before it seals a decision, the roll that could allow it the most.
    fn boldest_roll(_view: &View<'_, Self>) -> Option<Decision<Self>> {
        None
    }

    /// What the sandbox adds up over many plays of a turn. The rows and columns depend only on the view before it.
    fn measure(chapter: &Chapter<'_, Self::Rules>) -> Vec<Measure>;

    /// The name of a roll's [subject](gunbai_core::Roll::subject).
    fn roll_subject(words: &Words, view: &View<'_, Self>, why: RollKind<Self>, subject: u16) -> String;
}
