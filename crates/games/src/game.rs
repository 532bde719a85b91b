//! A rule set, whichever it is.

use std::marker::PhantomData;

use gunbai_core::record::Record;
use gunbai_core::{Fault, Faults, Keyword, Name, Ruleset, SeatCard};
use gunbai_lab::{Experiment, Tally};
use gunbai_referee::Battle;
use gunbai_report::{Catalog, Document, Narrator, Scenario, Words, rulebook};

use crate::{AnyBattle, Told};

/// One rule of the reference.
pub struct RulePage {
    pub id: &'static str,
    pub title: String,
    /// Its text, by who decided it: `original`, `base`, `ruling`, `option`.
    pub parts: Vec<(&'static str, String)>,
    pub page: Document,
}

pub trait Game: Sync {
    fn id(&self) -> &'static str;

    fn catalogs(&self) -> &'static [Catalog];

    fn scenarios(&self) -> &'static [Scenario];

    /// The title and seats of a scenario.
    fn describe(&self, scenario: &str) -> Result<(Name, Vec<SeatCard>), Faults>;

    fn start(&self, scenario: &str, practice: Option<u64>) -> Result<Box<dyn AnyBattle>, Faults>;

    fn open(&self, record: Record) -> Result<Box<dyn AnyBattle>, Fault>;

    fn simulate(&self, scenario: &str, experiment: &Experiment, done: &(dyn Fn(u64) + Sync)) -> Result<Tally, Faults>;

    fn rulebook(&self, words: &Words) -> Document;

    fn rule_ids(&self) -> Vec<&'static str>;

    fn rule(&self, words: &Words, id: &str) -> Result<RulePage, Fault>;
}

pub(crate) struct Rules<N>(PhantomData<fn() -> N>);

impl<N> Rules<N> {
    pub(crate) const GAME: Rules<N> = Rules(PhantomData);
}

impl<N: Narrator> Game for Rules<N> {
    fn id(&self) -> &'static str {
        N::Rules::ID
    }

    fn catalogs(&self) -> &'static [Catalog] {
        N::CATALOGS
    }

    fn scenarios(&self) -> &'static [Scenario] {
        N::SCENARIOS
    }

    fn describe(&self, scenario: &str) -> Result<(Name, Vec<SeatCard>), Faults> {
        let setup = N::Rules::read_scenario(scenario)?;
        Ok((N::Rules::title(&setup).clone(), N::Rules::seats(&setup)))
    }

    fn start(&self, scenario: &str, practice: Option<u64>) -> Result<Box<dyn AnyBattle>, Faults> {
        Ok(Box::new(Told::<N>(Battle::start(N::Rules::read_scenario(scenario)?, practice)?)))
    }

    fn open(&self, record: Record) -> Result<Box<dyn AnyBattle>, Fault> {
        Ok(Box::new(Told::<N>(Battle::open(record)?)))
    }

    fn simulate(&self, scenario: &str, experiment: &Experiment, done: &(dyn Fn(u64) + Sync)) -> Result<Tally, Faults> {
        Ok(gunbai_lab::simulate::<N::Rules>(&N::Rules::read_scenario(scenario)?, experiment, done)?)
    }

    fn rulebook(&self, words: &Words) -> Document {
        rulebook::whole::<N>(words)
    }

    fn rule_ids(&self) -> Vec<&'static str> {
        <N::Rules as Ruleset>::Rule::ids()
    }

    fn rule(&self, words: &Words, id: &str) -> Result<RulePage, Fault> {
        let rule: <N::Rules as Ruleset>::Rule = rulebook::find(id)?;
        let (title, parts) = (words.term("rule", rule), rulebook::parts(words, rule));
        Ok(RulePage { id: rule.id(), title, parts, page: rulebook::page::<N>(words, rule) })
    }
}
