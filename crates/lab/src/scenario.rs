//! A scenario under study, whichever its game.

use std::collections::BTreeSet;

use gunbai_core::{Fault, Faults, Keyword, Name, Ruleset, SeatCard, Side, msg, toml_file};
use gunbai_report::Words;
use gunbai_report::house::{self, HouseRules};
use gunbai_report::of_game::{Rule, Setup};
use serde::Serialize;

use crate::census::{self, Census, Line};
use crate::edit::Leaf;
use crate::studied::{Axes, Lever, Traits};
use crate::{Experiment, Parameter, Studied, Tally, Watcher, edit, parameter};

/// A number that a file leaves unsaid is looked for from 0 up to this.
const LARGEST_IMPLIED: u8 = 99;

/// One value to set in a scenario.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Change {
    pub path: String,
    pub value: String,
}

/// What the lab asks of a scenario that has been read, with its game's types left behind.
pub(crate) trait AnyScenario: Send + Sync {
    fn read_another(&self, text: &str) -> Result<Box<dyn AnyScenario>, Faults>;

    /// Whether another file gives the very same battle.
    fn is_also(&self, text: &str) -> bool;

    fn simulate(&self, experiment: &Experiment, watcher: &dyn Watcher) -> Tally;

    fn census(&self, experiment: &Experiment, watcher: &dyn Watcher) -> Census;

    /// Each rule's id, and whether it leaves a trace.
    fn rules(&self) -> Vec<(&'static str, bool)>;

    fn line_name(&self, words: &Words, line: Line) -> String;

    fn axes(&self, words: &Words) -> Axes;

    fn levers(&self, helped: Side) -> Vec<Lever>;

    fn strengths(&self, side: Side, in_file: &dyn Fn(&str) -> Option<i32>) -> Vec<(String, i32)>;

    fn type_name(&self, id: &str) -> Option<Name>;
}

struct Read<R: Studied>(Setup<R>);

impl<R: Studied> AnyScenario for Read<R> {
    fn read_another(&self, text: &str) -> Result<Box<dyn AnyScenario>, Faults> {
        Ok(Box::new(Read::<R>(R::Rules::read_scenario(text)?)))
    }

    fn is_also(&self, text: &str) -> bool {
        R::Rules::read_scenario(text).is_ok_and(|setup| setup == self.0)
    }

    fn simulate(&self, experiment: &Experiment, watcher: &dyn Watcher) -> Tally {
        crate::simulate::<R::Rules>(&self.0, experiment, watcher)
    }

    fn census(&self, experiment: &Experiment, watcher: &dyn Watcher) -> Census {
        census::take::<R>(&self.0, experiment, watcher)
    }

    fn rules(&self) -> Vec<(&'static str, bool)> {
        let is_traced = |id| R::UNTRACED.iter().all(|untraced| untraced.id() != id);
        Rule::<R>::ids().into_iter().map(|id| (id, is_traced(id))).collect()
    }

    fn line_name(&self, words: &Words, line: Line) -> String {
        R::line_name(words, &self.0, line)
    }

    fn axes(&self, words: &Words) -> Axes {
        R::axes(words, &self.0)
    }

    fn levers(&self, helped: Side) -> Vec<Lever> {
        R::levers(&self.0, helped)
    }

    fn strengths(&self, side: Side, in_file: &dyn Fn(&str) -> Option<i32>) -> Vec<(String, i32)> {
        R::strengths(&self.0, side, in_file)
    }

    fn type_name(&self, id: &str) -> Option<Name> {
        R::type_name(&self.0, id)
    }
}

pub struct LabScenario {
    pub ruleset: &'static str,
    pub title: Name,
    /// The two commanders first.
    pub seats: Vec<SeatCard>,
    /// All that is known to be worth varying. Any other path may be tried too.
    pub parameters: Vec<Parameter>,
    pub(crate) text: String,
    pub(crate) traits: Traits,
    pub(crate) rules: Box<dyn AnyScenario>,
}

impl LabScenario {
    /// Reads a scenario. The game's house rules join its parameters.
    pub fn read<R: Studied>(text: &str) -> Result<LabScenario, Faults> {
        let setup = R::Rules::read_scenario(text)?;
        let seats = R::Rules::seats(&setup);
        let in_file = parameters_in(text, &seats, &|id| R::type_name(&setup, id));
        let mut paths = BTreeSet::new();
        let mut of_house: Vec<Parameter> =
            house::settings(&R::House::of(&setup)).into_iter().filter_map(Parameter::of_setting).collect();
        // Tables, then options, then numbers.
        of_house.sort_by(|one, other| other.group.key.cmp(&one.group.key));
        let parameters = R::parameters(&setup).into_iter().chain(of_house).chain(in_file);
        Ok(LabScenario {
            ruleset: R::Rules::ID,
            title: R::Rules::title(&setup).clone(),
            seats,
            parameters: parameters.filter(|parameter| paths.insert(parameter.path.clone())).collect(),
            text: text.to_owned(),
            traits: R::TRAITS,
            rules: Box::new(Read::<R>(setup)),
        })
    }

    pub(crate) fn parameter(&self, path: &str) -> Parameter {
        let listed = self.parameters.iter().find(|parameter| parameter.path == path).cloned();
        listed.unwrap_or_else(|| {
            let mended = toml_file::as_read(&self.text);
            let written = edit::get(&mended, path).map(|value| value.trim_matches(['"', '\'']).to_owned());
            Parameter::unlisted(path, written.or_else(|| self.implied(path)).as_deref())
        })
    }

    /// Takes up to a third off each unit of a side in turn.
    pub(crate) fn weakening(&self, side: Side) -> Vec<Lever> {
        let strengths = self.rules.strengths(side, &|path| self.parameter(path).current?.parse().ok());
        let levers = strengths.into_iter().map(|(path, from)| Lever { path, from, to: from - from / 3 });
        let is_allowed = |Lever { path, to, .. }: &Lever| {
            self.varied(&[Change { path: path.clone(), value: to.to_string() }]).is_ok()
        };
        levers.filter(is_allowed).collect()
    }

    /// Changes as a form would name them, for a reader who has never seen the file.
    pub(crate) fn tell(&self, words: &Words, changes: &[Change]) -> String {
        let text = self.rewritten(changes).unwrap_or_default();
        let in_file = parameters_in(&text, &self.seats, &|id| self.rules.type_name(id));
        let told = |change: &Change| match self.parameters.iter().chain(&in_file).find(|one| one.path == change.path) {
            Some(parameter) => format!("{} = {}", parameter.label(words), parameter.spell(words, &change.value)),
            None => Change::written(std::slice::from_ref(change)),
        };
        changes.iter().map(told).collect::<Vec<_>>().join("; ")
    }

    /// The value that a file leaves unsaid, such as a unit's figures: the one that changes nothing when it is written.
    fn implied(&self, path: &str) -> Option<String> {
        let flags = [false, true].map(|flag| flag.to_string());
        let mut values = flags.into_iter().chain((0..=LARGEST_IMPLIED).map(|number| number.to_string()));
        values.find(|value| {
            edit::set(&self.text, self.traits.dialect, path, value).is_ok_and(|text| self.rules.is_also(&text))
        })
    }

    /// The file with some values changed.
    pub(crate) fn rewritten(&self, changes: &[Change]) -> Result<String, Fault> {
        let set = |text: String, change: &Change| {
            edit::set(&text, self.traits.dialect, &change.path, &parameter::literal(&change.value))
        };
        changes.iter().try_fold(self.text.clone(), set)
    }

    /// The scenario with some values changed. Its faults name the values, since nobody has seen the changed text.
    pub(crate) fn varied(&self, changes: &[Change]) -> Result<Box<dyn AnyScenario>, Faults> {
        let blame = |fault: Fault| {
            let values: Vec<&str> = changes.iter().map(|change| change.value.as_str()).collect();
            let message = msg!("lab-change-refused", value = values.join(", "), cause = *fault.message);
            Fault::refused(message).hint(fault.hint.map(|hint| *hint))
        };
        self.rules.read_another(&self.rewritten(changes)?).map_err(|faults| faults.into_iter().map(blame).collect())
    }
}

/// The numbers and flags that a file spells out.
fn parameters_in(text: &str, seats: &[SeatCard], type_name: &dyn Fn(&str) -> Option<Name>) -> Vec<Parameter> {
    let parameter = |Leaf { path, value, owners }| {
        let side = seats.iter().find(|card| path.split('.').any(|key| key == card.id)).map(|card| card.title.clone());
        let named = owners.into_iter().map(|[en, ru]| type_name(&en).unwrap_or(Name { en, ru }));
        let mut owners: Vec<Name> = side.into_iter().chain(named).collect();
        owners.dedup();
        Parameter { owners, ..Parameter::unlisted(&path, Some(&value)) }
    };
    edit::leaves(&toml_file::as_read(text)).into_iter().map(parameter).collect()
}

impl Change {
    /// `west.points = 2, east.points = 0`.
    pub fn written(changes: &[Change]) -> String {
        let each = changes.iter().map(|change| format!("{} = {}", change.path, parameter::literal(&change.value)));
        each.collect::<Vec<_>>().join(", ")
    }
}
