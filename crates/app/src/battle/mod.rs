//! A battle of any rule set, with its words and pictures.

/// Implements methods as those of the same names that a [`Battle`] has.
macro_rules! forward {
    ($(fn $name:ident(&self $(, $argument:ident: $type:ty)*) -> $result:ty;)+) => {
        $(fn $name(&self $(, $argument: $type)*) -> $result { self.0.$name($($argument),*) })+
    };
}

mod advice;
mod audit;
pub mod deadline;
mod export;
mod reading;
mod recovery;
mod rulings;
mod status;
mod story;
mod throws;

use std::any::Any;

pub use advice::{Advice, Advising};
pub use audit::{Audit, Findings};
pub use export::{Export, chronicle, export};
pub use reading::{Receipt, Understood};
pub use rulings::{RewindPoint, Rulings};
use serde_json::{Value, json};
pub use status::Status;
pub use story::{BattleStory, Drawing, Highlight, Stories, Telling, TurnReport};

use gunbai_core::prose::dice;
use gunbai_core::record::{Asked, Record};
use gunbai_core::seed::Bits;
use gunbai_core::{
    Bot, BySide, Fault, Faults, Keyword, Lang, Name, Progress, Ruleset, Seat, SeatCard, Seats, Seed, Side, Viewer,
};
use gunbai_referee::deadline::Timekeeper;
use gunbai_referee::{Battle, Verified};
use gunbai_report::house::HouseRules;
use gunbai_report::rulebook::{AnyRulebook, Rulebook};
use gunbai_report::{Document, Prompt, Words, say};

use crate::armies::ArmyFile;
use crate::coach::Coaching;
use crate::sandbox::{AnySandbox, Sandbox};
use crate::{Front, Game, Registered};

/// What can be done with a battle without knowing its game. The methods are those of [`Battle`], and whatever
/// takes a seat or a viewer gives back only what that seat or viewer may know.
pub trait AnyBattle: Advising + Coaching + Rulings + Stories + Any + Send + Sync {
    /// A copy to change, which takes the salts of its decisions from `entropy`.
    fn duplicate(&self, entropy: Bits) -> Box<dyn AnyBattle>;

    /// A copy to try a change on.
    fn scratch(&self) -> Box<dyn AnyBattle> {
        self.duplicate(Bits::default())
    }

    /// A new battle of the same scenario.
    fn restart(&self, seed: Seed) -> Result<Box<dyn AnyBattle>, Fault>;

    fn ruleset(&self) -> &'static str;
    fn title(&self) -> &Name;
    fn record(&self) -> &Record;
    fn pack(&mut self);
    fn progress(&self) -> Progress;
    fn is_over(&self) -> bool {
        self.progress().outcome.is_some()
    }
    /// Who has won, in a sentence, once the battle is over.
    fn tell_outcome(&self, words: &Words) -> Option<String> {
        let won = |side: Side| say!(words, "status-won", seat = self.seat_title(words, side.seat()));
        Some(self.progress().outcome?.winner.map_or_else(|| say!(words, "status-drawn"), won))
    }
    fn tell_waiting(&self, words: &Words) -> String {
        say!(
            words,
            "status-waiting",
            seats = words.and(self.waiting_for().iter().map(|seat| self.seat_title(words, seat)))
        )
    }
    /// The game's own [`Front::score`] of each side.
    fn scores(&self) -> BySide<i32>;
    fn seats(&self) -> &[SeatCard];
    fn seat(&self, name: &str) -> Result<Seat, Fault>;
    fn seat_id(&self, seat: Seat) -> &str;
    fn waiting_for(&self) -> Seats;
    fn last_turn(&self) -> u32;
    fn promise(&self) -> Bits;
    fn timekeeper(&self) -> &dyn Timekeeper;
    fn timekeeper_mut(&mut self) -> &mut dyn Timekeeper;
    fn verify(&self) -> Result<Verified, Fault>;
    /// What anyone may know of the dice: the promise, and once the battle is over all the rest.
    fn audit(&self, words: &Words) -> Result<Audit, Fault>;

    /// The rules as this battle plays them, as far as the viewer may know.
    fn rulebook(&self, viewer: Viewer) -> Box<dyn AnyRulebook>;
    /// Who must decide what, with an example of what to type.
    fn status(&self, words: &Words, viewer: Viewer) -> Document;
    /// Whether `seat` is asked for dice from the table.
    fn is_asked(&self, seat: Seat) -> bool;
    /// Whether the sealed decisions are being played, and have stopped for dice. Everyone may know it.
    fn is_resolving(&self) -> bool;
    /// The dice that `seat` is asked for, and the request in words.
    fn ask(&self, words: &Words, seat: Seat) -> Option<(&Asked, String)>;
    /// What came of the throw before that one, if it was in the same step.
    fn last_throw(&self, words: &Words, seat: Seat) -> Document;
    /// The roll that may be entered with that one.
    fn sequel(&self, seat: Seat) -> Option<Asked>;
    /// The faces that a text gives, as people write them.
    fn read_dice(&self, text: &str) -> Result<Vec<u32>, Fault>;
    /// What `seat` must decide, for as long as it may seal a decision or replace one.
    fn prompt(&self, words: &Words, seat: Seat) -> Option<Prompt>;
    fn sealed_text(&self, seat: Seat) -> Option<&str>;
    fn turn_title(&self, words: &Words, turn: u32) -> String;
    fn seat_title(&self, words: &Words, seat: Seat) -> String;
    /// How a message would be read. Nothing changes.
    fn preview(&self, words: &Words, seat: Seat, text: &str) -> Result<Receipt, Faults>;
    /// Whether `text` is a sound decision that would be played at once, and not sealed.
    fn is_immediate(&self, seat: Seat, text: &str) -> bool;
    /// The rolls that `seat` may make now: a few words for each, and the text that makes it.
    fn rolls(&self, words: &Words, seat: Seat) -> Vec<(String, String)>;
    fn sandbox(&self, seat: Seat) -> Result<Box<dyn AnySandbox>, Fault>;
    /// The report of a turn, with its picture if it is `illustrated`.
    fn report(&self, words: &Words, viewer: Viewer, turn: u32, illustrated: bool) -> Result<Document, Fault> {
        Ok(self.tell(words, viewer, turn, Telling { illustrated, ..Telling::default() })?.document)
    }
    fn picture(&self, words: &Words, viewer: Viewer, turn: u32) -> Result<String, Fault> {
        self.draw(words, viewer, turn, Drawing::Turn, Telling::default())
    }
    /// The game's own [`Front::Board`].
    fn board(&self, words: &Words, viewer: Viewer) -> Result<Value, Fault>;
    /// The game's own [`Front::Scenes`] of a turn, as it was seen at the time.
    fn scenes(&self, words: &Words, viewer: Viewer, turn: u32) -> Result<Value, Fault>;
    /// What is left of a commander's army when the battle is over.
    fn survivors(&self, words: &Words, seat: Seat, healed: bool) -> Result<ArmyFile, Fault>;
    fn bot_text(&self, seat: Seat, bot: Bot, lang: Lang) -> Result<String, Fault>;
    /// The ids of the kinds of roll, and whether `seat` throws each at the table.
    fn roll_kinds(&self, seat: Seat) -> Vec<(&'static str, bool)>;

    /// Takes a message, and tells the seat what came of it. After a fault the battle may be half changed.
    fn submit(&mut self, words: &Words, seat: Seat, text: &str) -> Result<Receipt, Faults> {
        self.submit_with(words, seat, text, &[])
    }
    /// The same, with the dice of its rolls, which were thrown elsewhere.
    fn submit_with(&mut self, words: &Words, seat: Seat, text: &str, thrown: &[u32]) -> Result<Receipt, Faults>;
    fn submit_bot(&mut self, words: &Words, seat: Seat, bot: Bot) -> Result<Document, Faults>;
    /// Takes what `bot_text` gave, and records it as `submit_bot` would.
    fn submit_bot_text(&mut self, seat: Seat, text: &str) -> Result<(), Faults>;
    fn resolve(&mut self) -> Result<(), Fault>;
    fn autoplay(&mut self, bots: BySide<Bot>, lang: Lang) -> Result<(), Faults>;
    /// `kinds` are ids of kinds of roll, or `all` or `none`.
    fn throw_by_hand(&mut self, seat: Seat, kinds: &[String]) -> Result<(), Fault>;
    fn enter_dice(&mut self, words: &Words, seat: Seat, faces: &[u32]) -> Result<Document, Fault>;
}

impl dyn AnyBattle {
    /// The battle with its own game's types, if it is of that game.
    pub fn of_game<F: Front>(&self) -> Option<&Battle<F::Rules>> {
        (self as &dyn Any).downcast_ref::<NarratedBattle<F>>().map(|narrated| &narrated.0)
    }

    /// The players' seats.
    pub fn players(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..).map(Seat).take(self.seats().len())
    }
}

/// A battle with its game's words and pictures.
pub struct NarratedBattle<F: Front>(pub Battle<F::Rules>);

impl<F: Front> NarratedBattle<F> {
    pub(crate) fn titled(&self, words: &Words, turn: u32) -> Document {
        let turn = self.turn_title(words, turn);
        Document::titled(say!(words, "report-title", battle = self.title(), turn = turn))
    }
}

impl<F: Front> AnyBattle for NarratedBattle<F> {
    forward! {
        fn record(&self) -> &Record;
        fn progress(&self) -> Progress;
        fn seats(&self) -> &[SeatCard];
        fn seat(&self, name: &str) -> Result<Seat, Fault>;
        fn seat_id(&self, seat: Seat) -> &str;
        fn waiting_for(&self) -> Seats;
        fn last_turn(&self) -> u32;
        fn promise(&self) -> Bits;
        fn verify(&self) -> Result<Verified, Fault>;
        fn is_resolving(&self) -> bool;
        fn sequel(&self, seat: Seat) -> Option<Asked>;
        fn sealed_text(&self, seat: Seat) -> Option<&str>;
        fn bot_text(&self, seat: Seat, bot: Bot, lang: Lang) -> Result<String, Fault>;
    }
    fn duplicate(&self, entropy: Bits) -> Box<dyn AnyBattle> {
        let mut battle = self.0.clone();
        battle.set_entropy(entropy);
        Box::new(NarratedBattle::<F>(battle))
    }

    fn restart(&self, seed: Seed) -> Result<Box<dyn AnyBattle>, Fault> {
        Ok(Box::new(NarratedBattle::<F>(Battle::start(self.0.setup().clone(), seed)?)))
    }

    fn ruleset(&self) -> &'static str {
        F::Rules::ID
    }

    fn title(&self) -> &Name {
        F::Rules::title(self.0.setup())
    }

    fn pack(&mut self) {
        self.0.pack();
    }

    fn scores(&self) -> BySide<i32> {
        let view = self.0.view(Viewer::REFEREE);
        BySide::from_fn(|side| F::score(&view, side))
    }

    fn timekeeper(&self) -> &dyn Timekeeper {
        &self.0
    }

    fn timekeeper_mut(&mut self) -> &mut dyn Timekeeper {
        &mut self.0
    }

    fn audit(&self, words: &Words) -> Result<Audit, Fault> {
        self.tell_audit(words)
    }

    fn rulebook(&self, viewer: Viewer) -> Box<dyn AnyRulebook> {
        Box::new(Rulebook::new(F::House::seen(&self.0.view(viewer)), Some(self.title())))
    }

    fn status(&self, words: &Words, viewer: Viewer) -> Document {
        self.tell_status(words, viewer)
    }

    fn is_asked(&self, seat: Seat) -> bool {
        self.0.asked(seat).is_some()
    }

    fn ask(&self, words: &Words, seat: Seat) -> Option<(&Asked, String)> {
        self.0.asked(seat).map(|asked| (asked, self.tell_roll(words, asked)))
    }

    fn last_throw(&self, words: &Words, seat: Seat) -> Document {
        self.tell_last_throw(words, seat)
    }

    fn read_dice(&self, text: &str) -> Result<Vec<u32>, Fault> {
        dice::find(text, F::Rules::face_names()).unwrap_or_else(|| dice::read(text, F::Rules::face_names()))
    }

    fn prompt(&self, words: &Words, seat: Seat) -> Option<Prompt> {
        let Progress { deciding, outcome, .. } = self.progress();
        let open = outcome.is_none() && deciding.contains(seat) && !self.0.is_resolving() && !self.is_asked(seat);
        open.then(|| self.prompt_for(words, seat))
    }

    fn turn_title(&self, words: &Words, turn: u32) -> String {
        F::turn_title(words, self.0.setup(), turn)
    }

    fn seat_title(&self, words: &Words, seat: Seat) -> String {
        let card = self.0.seats().get(usize::from(seat.0));
        card.map_or_else(|| say!(words, "seat-referee"), |card| words.name(&card.title).to_owned())
    }

    fn preview(&self, words: &Words, seat: Seat, text: &str) -> Result<Receipt, Faults> {
        self.tell_preview(words, seat, text)
    }

    fn is_immediate(&self, seat: Seat, text: &str) -> bool {
        self.0.check(seat, text).is_ok_and(|decision| F::Rules::is_immediate(&decision))
    }

    fn rolls(&self, words: &Words, seat: Seat) -> Vec<(String, String)> {
        let view = self.0.view(Viewer::Seat(seat));
        let written = |(label, roll)| (label, F::Rules::write_decision(&view, &roll, words.lang()));
        F::rolls(words, &view).into_iter().map(written).filter(|(_, text)| self.is_immediate(seat, text)).collect()
    }

    fn sandbox(&self, seat: Seat) -> Result<Box<dyn AnySandbox>, Fault> {
        Ok(Box::new(Sandbox::<F>::new(&self.0.view(Viewer::Seat(seat)), seat)?))
    }

    fn board(&self, words: &Words, viewer: Viewer) -> Result<Value, Fault> {
        Ok(json!(F::board(words, &self.0.live_view(viewer)?)))
    }

    fn scenes(&self, words: &Words, viewer: Viewer, turn: u32) -> Result<Value, Fault> {
        Ok(json!(F::scenes(words, &self.0.chapter_as_seen(viewer, turn)?)))
    }

    fn survivors(&self, words: &Words, seat: Seat, healed: bool) -> Result<ArmyFile, Fault> {
        let armies = Registered::<F>::GAME.armies(self.rulebook(Viewer::Public))?;
        crate::armies::survivors(&*armies, words, self, seat, healed)
    }

    fn roll_kinds(&self, seat: Seat) -> Vec<(&'static str, bool)> {
        let by_hand = |id: &'static str| (id, self.0.by_hand(seat).iter().any(|kind| kind == id));
        <F::Rules as Ruleset>::RollKind::ids().into_iter().map(by_hand).collect()
    }

    fn submit_with(&mut self, words: &Words, seat: Seat, text: &str, thrown: &[u32]) -> Result<Receipt, Faults> {
        self.take_message(words, seat, text, thrown)
    }

    fn submit_bot(&mut self, words: &Words, seat: Seat, bot: Bot) -> Result<Document, Faults> {
        let submitted = self.0.submit_bot(seat, bot, words.lang())?;
        Ok(self.receipt(words, seat, submitted)?)
    }

    fn submit_bot_text(&mut self, seat: Seat, text: &str) -> Result<(), Faults> {
        self.0.submit_bot_text(seat, text).map(drop)
    }

    fn resolve(&mut self) -> Result<(), Fault> {
        self.0.resolve()
    }

    fn autoplay(&mut self, bots: BySide<Bot>, lang: Lang) -> Result<(), Faults> {
        let seats = self.seats().to_vec();
        self.0.autoplay(|seat| gunbai_lab::bot_for(&seats, bots, seat), lang)
    }

    fn throw_by_hand(&mut self, seat: Seat, kinds: &[String]) -> Result<(), Fault> {
        let kinds = match kinds {
            [word] if word == "all" => <F::Rules as Ruleset>::RollKind::ALL.to_vec(),
            [word] if word == "none" => Vec::new(),
            kinds => kinds.iter().map(|id| Keyword::read(id)).collect::<Result<_, _>>()?,
        };
        self.0.throw_by_hand(seat, &kinds)
    }

    fn enter_dice(&mut self, words: &Words, seat: Seat, faces: &[u32]) -> Result<Document, Fault> {
        let submitted = self.0.enter_dice(seat, faces)?;
        self.receipt(words, seat, submitted)
    }
}
