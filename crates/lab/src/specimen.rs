//! A scenario under study, whichever its game.

use std::collections::BTreeSet;

use gunbai_core::{Fault, Faults, Keyword, Name, SeatCard, Side, msg, sheet};
use gunbai_report::Words;
use gunbai_report::house::Setting;
use serde::Serialize;

use crate::census::{self, Census, Line};
use crate::games::{Axes, Lever, Traits};
use crate::{Experiment, Knob, Studied, Tally, Watcher, edit, knob};

/// A number that a file leaves unsaid is looked for from 0 up to this.
const LARGEST_IMPLIED: u8 = 99;

/// One value to set in a scenario.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Change {
    pub path: String,
    pub value: String,
}

/// What the lab asks of a scenario that has been read, with its game's types left behind.
pub(crate) trait Subject: Send + Sync {
    fn read_another(&self, text: &str) -> Result<Box<dyn Subject>, Faults>;

    /// Whether another file gives the very same battle.
    fn is_also(&self, text: &str) -> bool;

    fn simulate(&self, experiment: &Experiment, watcher: &dyn Watcher) -> Result<Tally, Fault>;

    fn census(&self, experiment: &Experiment, watcher: &dyn Watcher) -> Result<Census, Fault>;

    /// Each rule's id, and whether it leaves a trace.
    fn rules(&self) -> Vec<(&'static str, bool)>;

    fn line_name(&self, words: &Words, line: Line) -> String;

    fn axes(&self, words: &Words) -> Axes;

    fn levers(&self, helped: Side) -> Vec<Lever>;
}

struct Read<R: Studied>(R::Setup);

impl<R: Studied> Subject for Read<R> {
    fn read_another(&self, text: &str) -> Result<Box<dyn Subject>, Faults> {
        Ok(Box::new(Read::<R>(R::read_scenario(text)?)))
    }

    fn is_also(&self, text: &str) -> bool {
        R::read_scenario(text).is_ok_and(|setup| setup == self.0)
    }

    fn simulate(&self, experiment: &Experiment, watcher: &dyn Watcher) -> Result<Tally, Fault> {
        crate::simulate::<R>(&self.0, experiment, watcher)
    }

    fn census(&self, experiment: &Experiment, watcher: &dyn Watcher) -> Result<Census, Fault> {
        census::take::<R>(&self.0, experiment, watcher)
    }

    fn rules(&self) -> Vec<(&'static str, bool)> {
        let is_traced = |id| R::UNTRACED.iter().all(|untraced| untraced.id() != id);
        R::Rule::ids().into_iter().map(|id| (id, is_traced(id))).collect()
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
}

pub struct Specimen {
    pub ruleset: &'static str,
    pub title: Name,
    /// The two commanders first.
    pub seats: Vec<SeatCard>,
    /// All that is known to be worth varying. Any other path may be tried too.
    pub knobs: Vec<Knob>,
    pub(crate) text: String,
    pub(crate) traits: Traits,
    pub(crate) subject: Box<dyn Subject>,
}

impl Specimen {
    /// Reads a scenario. The game's `house_rules` join its knobs.
    pub fn read<R: Studied>(
        text: &str,
        house_rules: impl FnOnce(&R::Setup) -> Vec<Setting>,
    ) -> Result<Specimen, Faults> {
        let setup = R::read_scenario(text)?;
        let mended = sheet::as_read(text);
        let in_file = edit::leaves(&mended).into_iter().map(Knob::of_leaf);
        let mut paths = BTreeSet::new();
        let mut of_house: Vec<Knob> = house_rules(&setup).into_iter().filter_map(Knob::of_setting).collect();
        // Tables, then options, then numbers.
        of_house.sort_by(|one, other| other.group.key.cmp(&one.group.key));
        let knobs = R::knobs(&setup).into_iter().chain(of_house).chain(in_file);
        Ok(Specimen {
            ruleset: R::ID,
            title: R::title(&setup).clone(),
            seats: R::seats(&setup),
            knobs: knobs.filter(|knob| paths.insert(knob.path.clone())).collect(),
            text: text.to_owned(),
            traits: R::TRAITS,
            subject: Box::new(Read::<R>(setup)),
        })
    }

    pub(crate) fn knob(&self, path: &str) -> Knob {
        let listed = self.knobs.iter().find(|knob| knob.path == path).cloned();
        listed.unwrap_or_else(|| {
            let mended = sheet::as_read(&self.text);
            let written = edit::get(&mended, path).map(|value| value.trim_matches(['"', '\'']).to_owned());
            Knob::unlisted(path, written.or_else(|| self.implied(path)).as_deref())
        })
    }

    /// The value that a file leaves unsaid, such as a unit's figures: the one that changes nothing when it is written.
    fn implied(&self, path: &str) -> Option<String> {
        let mut values = [false, true]
            .map(|flag| flag.to_string())
            .into_iter()
            .chain((0..=LARGEST_IMPLIED).map(|number| number.to_string()));
        values.find(|value| {
            edit::set(&self.text, self.traits.dialect, path, value).is_ok_and(|text| self.subject.is_also(&text))
        })
    }

    /// The file with some values changed.
    pub(crate) fn rewritten(&self, changes: &[Change]) -> Result<String, Fault> {
        let set = |text: String, change: &Change| {
            edit::set(&text, self.traits.dialect, &change.path, &knob::literal(&change.value))
        };
        changes.iter().try_fold(self.text.clone(), set)
    }

    /// The scenario with some values changed. Its faults name the change, since nobody has seen the changed text.
    pub(crate) fn varied(&self, changes: &[Change]) -> Result<Box<dyn Subject>, Faults> {
        let blame = |fault: Fault| {
            let message = msg!("lab-change-refused", change = Change::written(changes), cause = *fault.message);
            Fault::refused(message).hint(fault.hint.map(|hint| *hint))
        };
        self.subject.read_another(&self.rewritten(changes)?).map_err(|faults| faults.into_iter().map(blame).collect())
    }
}

impl Change {
    /// `west.points = 2, east.points = 0`.
    pub fn written(changes: &[Change]) -> String {
        let each = changes.iter().map(|change| format!("{} = {}", change.path, knob::literal(&change.value)));
        each.collect::<Vec<_>>().join(", ")
    }
}
