//! Armies that outlast a battle, for any game: chapter Y of each rule set.
//!
//! [`Game::armies`](crate::Game::armies) gives a game's [`Armies`], under the house rules that set its prices. An
//! [`Army`] is stored data that only they look into. Every method takes armies as they were and gives new ones, so a
//! refusal changes nothing, and the same arguments always give the same answer. Money and prisoners are the
//! caller's to keep: a method only says what is to be paid, and who was taken.
//!
//! A game implements [`ArmyRules`], and gets [`Armies`] from that.

mod army;
mod change;
mod files;
mod history;
mod losses;
mod rules;
mod sheet;
pub mod transcript;
mod typed;

use gunbai_core::{BySide, Fault, Faults, Lang, Name, Side};
use gunbai_report::Words;

pub use army::{Army, Duty, Id, Ids, Member};
pub use change::{Altered, Change};
pub use files::{ArmyFile, Unfit, enlist};
pub(crate) use files::{named_side, survivors};
pub use history::{Happening, Line};
pub use losses::{Captive, CharacterLoss, Count, Fate, Losses, Prisoner, Toll, UnitLoss};
pub use rules::{ArmyRules, Casualties, Suffered, Terms, Typed, UnitFacts};
pub use sheet::{CharacterSheet, Offer, Sheet, UnitSheet};
pub use typed::numbered;

use crate::AnyBattle;
use transcript::{CharacterSource, Transcript};

pub trait Armies: Send + Sync {
    fn terms(&self) -> Terms;

    /// Reads an army file, and gives each unit and character a new id.
    fn read(&self, file: &str, ids: &mut Ids) -> Result<Army, Faults>;

    /// The army as a file, which has those who are fit to fight and no ids.
    fn file(&self, words: &Words, army: &Army) -> Result<ArmyFile, Fault>;

    /// The parts that a character from elsewhere could play on a side. With a sheet of another game there are none.
    fn transcribe(&self, lang: Lang, source: &CharacterSource, side: Option<Side>) -> Vec<Transcript>;

    /// Refuses stored data that is no army of this game. Every other method does so too.
    fn check(&self, army: &Army) -> Result<(), Fault>;

    /// Its units and characters.
    fn roll(&self, army: &Army) -> Result<Vec<(Id, Name)>, Fault>;

    /// 0 in a game with no money.
    fn price(&self, army: &Army) -> Result<u64, Fault>;

    /// For one step of the calendar, as the army now stands.
    fn upkeep(&self, army: &Army) -> Result<u64, Fault>;

    /// The army for people, with the price of all that can be done to each unit.
    fn sheet(&self, words: &Words, army: &Army) -> Result<Sheet, Fault>;

    /// What it may hire.
    fn offers(&self, words: &Words, army: &Army) -> Result<Vec<Offer>, Fault>;

    fn change(&self, army: &Army, change: &Change, ids: &mut Ids) -> Result<Altered, Fault>;

    /// One step of the calendar, for which its upkeep was or was not `paid`. The wounded heal.
    fn rest(&self, army: &Army, paid: bool) -> Result<Altered, Fault>;

    /// Makes a new army of some of its units and characters. It gives the old army, then the new.
    fn detach(&self, army: &Army, members: &[Id], name: Name) -> Result<[Army; 2], Fault>;

    /// Moves some units and characters. It gives `from`, then `to`.
    fn transfer(&self, from: &Army, to: &Army, members: &[Id]) -> Result<[Army; 2], Fault>;

    /// One army of two.
    fn unite(&self, army: &Army, other: &Army) -> Result<Army, Fault>;

    /// The side of a scenario that it belongs on, if it has one.
    fn side(&self, scenario: &str, army: &Army) -> Result<Option<Side>, Faults>;

    /// The scenario with these armies in place of its own. It refuses an army that cannot fight. Faults with a place
    /// point into `scenario`.
    fn enlist(&self, scenario: &str, armies: BySide<Option<&Army>>) -> Result<String, Faults>;

    /// A side of a battle as it began it, with new ids.
    fn in_battle(&self, battle: &dyn AnyBattle, side: Side, ids: &mut Ids) -> Result<Army, Fault>;

    /// What a finished battle did to the army that was enlisted on a side. It refuses any other army.
    fn losses(&self, battle: &dyn AnyBattle, side: Side, army: &Army) -> Result<Losses, Fault>;

    /// The army after a battle, whose `losses` are those of [`Armies::losses`] or were typed from a tabletop. Each
    /// figure is then in the ranks, wounded, among the prisoners, or dead or missing in one of the lines.
    fn settle(&self, army: &Army, losses: &Losses, ids: &mut Ids) -> Result<Altered, Fault>;
}
