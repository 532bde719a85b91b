//! A game, whichever it is, and the list of them.

use std::marker::PhantomData;
use std::ops::Deref;

use gunbai_core::record::Record;
use gunbai_core::{Fault, Faults, Keyword, Name, Ruleset, SeatCard, Seed, keyword, msg, text, toml_file};
use gunbai_lab::{Experiment, LabScenario, Tally, Threads, Watcher};
use gunbai_referee::Battle;
use gunbai_report::house::{HouseRules, schema};
use gunbai_report::rulebook::{AnyRulebook, Rulebook};
use gunbai_report::{Catalog, Scenario, Words};

use crate::api::Api;
use crate::armies::Armies;
use crate::{AnyBattle, Front, NarratedBattle, routes};

/// Declares `GAMES`, the [`Games`] of these [`Front`]s, and `COMMANDS`, which they add to the command line. The two are
/// apart so that a program with no command line leaves the second out.
#[macro_export]
macro_rules! games {
    ($($front:ty),+) => {
        pub static GAMES: $crate::Games = $crate::Games(&[$(&$crate::Registered::<$front>::GAME),+]);
        /// In the order of [`GAMES`].
        pub static COMMANDS: &[$crate::cli::Commands] = &[$(<$front as $crate::Front>::COMMANDS),+];
    };
}

#[derive(Clone, Copy)]
pub struct Games(pub &'static [&'static dyn Game]);

impl Deref for Games {
    type Target = [&'static dyn Game];

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

impl Games {
    pub fn by_id(self, id: &str) -> Result<&'static dyn Game, Fault> {
        let found = self.iter().copied().find(|game| game.id() == text::fold(id));
        found.ok_or_else(|| keyword::unknown_word(id, &self.iter().map(|game| game.id()).collect::<Vec<_>>()))
    }

    /// The game that a scenario file names.
    pub fn of_scenario(self, text: &str) -> Result<&'static dyn Game, Faults> {
        toml_file::read(text, |scenario| {
            scenario.skip_rest();
            let ruleset = scenario.need("ruleset")?;
            ruleset.accept(self.by_id(ruleset.text()?))
        })
    }

    /// The game that a battle was started in.
    pub fn of_record(self, record: &Record) -> Result<&'static dyn Game, Fault> {
        let opening = record.opening().ok_or_else(|| Fault::refused(msg!("record-not-a-battle")))?;
        self.by_id(&opening.ruleset).map_err(|_| Fault::refused(msg!("record-too-new")))
    }

    pub fn open(self, record: Record) -> Result<Box<dyn AnyBattle>, Fault> {
        self.of_record(&record)?.open(record)
    }

    /// Every built-in campaign.
    pub fn campaigns(self) -> impl Iterator<Item = (&'static dyn Game, Scenario)> {
        self.0.iter().flat_map(|&game| game.campaigns().iter().map(move |&campaign| (game, campaign)))
    }

    /// Every built-in scenario.
    pub fn scenarios(self) -> impl Iterator<Item = (&'static dyn Game, Scenario)> {
        self.0.iter().flat_map(|&game| game.scenarios().iter().map(move |&scenario| (game, scenario)))
    }
}

pub trait Game: Sync {
    fn id(&self) -> &'static str;

    fn catalogs(&self) -> &'static [Catalog];

    fn scenarios(&self) -> &'static [Scenario];

    fn campaigns(&self) -> &'static [Scenario];

    /// The title and seats of a scenario.
    fn describe(&self, scenario: &str) -> Result<(Name, Vec<SeatCard>), Faults>;

    fn start(&self, scenario: &str, seed: Seed) -> Result<Box<dyn AnyBattle>, Faults>;

    /// The same, for a battle in which a bot takes the referee's seat.
    fn start_without_referee(&self, scenario: &str, seed: Seed) -> Result<Box<dyn AnyBattle>, Faults>;

    fn open(&self, record: Record) -> Result<Box<dyn AnyBattle>, Fault>;

    fn simulate(&self, scenario: &str, experiment: &Experiment, watcher: &dyn Watcher) -> Result<Tally, Faults>;

    /// A scenario, read for the lab.
    fn lab_scenario(&self, scenario: &str) -> Result<LabScenario, Faults>;

    /// As [`Front::new_field`].
    fn new_field(&self, seed: u64, threads: Threads) -> Result<Option<String>, Faults>;

    fn rule_ids(&self) -> Vec<&'static str>;

    /// The rules as they are written, with all that a scenario may change of them.
    fn rulebook(&self) -> Box<dyn AnyRulebook>;

    /// The rules as a scenario plays them.
    fn rulebook_of(&self, scenario: &str) -> Result<Box<dyn AnyRulebook>, Faults>;

    /// The JSON Schema of its scenario files.
    fn schema(&self, words: &Words) -> serde_json::Value;

    /// What can be done with its armies between battles, at the prices of `rules`. A game may have nothing of the kind.
    fn armies(&self, rules: Box<dyn AnyRulebook>) -> Result<Box<dyn Armies>, Fault>;

    /// The routes of its own pages.
    fn api(&self) -> Api;
}

/// The [`Game`] of a [`Front`].
pub struct Registered<F>(PhantomData<fn() -> F>);

impl<F> Registered<F> {
    pub const GAME: Registered<F> = Registered(PhantomData);
}

impl<F: Front> Game for Registered<F> {
    fn id(&self) -> &'static str {
        F::Rules::ID
    }

    fn catalogs(&self) -> &'static [Catalog] {
        F::CATALOGS
    }

    fn scenarios(&self) -> &'static [Scenario] {
        F::SCENARIOS
    }

    fn campaigns(&self) -> &'static [Scenario] {
        F::CAMPAIGNS
    }

    fn describe(&self, scenario: &str) -> Result<(Name, Vec<SeatCard>), Faults> {
        let setup = F::Rules::read_scenario(scenario)?;
        Ok((F::Rules::title(&setup).clone(), F::Rules::seats(&setup)))
    }

    fn start(&self, scenario: &str, seed: Seed) -> Result<Box<dyn AnyBattle>, Faults> {
        Ok(Box::new(NarratedBattle::<F>(Battle::start(F::Rules::read_scenario(scenario)?, seed)?)))
    }

    fn start_without_referee(&self, scenario: &str, seed: Seed) -> Result<Box<dyn AnyBattle>, Faults> {
        let mut setup = F::Rules::read_scenario(scenario)?;
        F::Rules::without_referee(&mut setup);
        Ok(Box::new(NarratedBattle::<F>(Battle::start(setup, seed)?)))
    }

    fn open(&self, record: Record) -> Result<Box<dyn AnyBattle>, Fault> {
        Ok(Box::new(NarratedBattle::<F>(Battle::open(record)?)))
    }

    fn simulate(&self, scenario: &str, experiment: &Experiment, watcher: &dyn Watcher) -> Result<Tally, Faults> {
        Ok(gunbai_lab::simulate::<F::Rules>(&F::Rules::read_scenario(scenario)?, experiment, watcher))
    }

    fn lab_scenario(&self, scenario: &str) -> Result<LabScenario, Faults> {
        LabScenario::read::<F>(scenario)
    }

    fn new_field(&self, seed: u64, threads: Threads) -> Result<Option<String>, Faults> {
        F::new_field(self, seed, threads)
    }

    fn rule_ids(&self) -> Vec<&'static str> {
        <F::Rules as Ruleset>::Rule::ids()
    }

    fn rulebook(&self) -> Box<dyn AnyRulebook> {
        Box::new(Rulebook::<F::House>::default())
    }

    fn rulebook_of(&self, scenario: &str) -> Result<Box<dyn AnyRulebook>, Faults> {
        let setup = F::Rules::read_scenario(scenario)?;
        Ok(Box::new(Rulebook::new(F::House::of(&setup), Some(F::Rules::title(&setup)))))
    }

    fn schema(&self, words: &Words) -> serde_json::Value {
        schema::of::<F::House>(words)
    }

    fn armies(&self, rules: Box<dyn AnyRulebook>) -> Result<Box<dyn Armies>, Fault> {
        F::armies(rules.into_house()).ok_or_else(|| Fault::refused(msg!("armies-none")))
    }

    fn api(&self) -> Api {
        routes::of_game::<F>()
    }
}
