//! House rules: all that a scenario may change of a rule set, described once. The forms, the JSON Schemas, the rule
//! reference and the list of differences are all made from this description.

mod changes;
pub mod schema;
mod setting;

use gunbai_core::{Message, Ruleset};
use serde_json::Value;

pub use changes::{Change, MARK, changes, marked};
pub use setting::{Column, Kind, Setting, Word};

use crate::{Table, Words};

pub(crate) type Rule<H> = <<H as HouseRules>::Rules as Ruleset>::Rule;

/// A rule set's tables and options as one scenario has them. The default is the rules as they are written.
pub trait HouseRules: Default + Send + Sync + 'static {
    type Rules: Ruleset;

    fn of(setup: &<Self::Rules as Ruleset>::Setup) -> Self;

    /// As [`HouseRules::of`], less whatever would give away a secret.
    fn seen(view: &<Self::Rules as Ruleset>::View<'_>) -> Self;

    /// Every setting with its value here. [`settings`] adds the defaults.
    fn describe(&self) -> Vec<Setting>;

    /// The tables that belong under a rule in the reference.
    fn tables(&self, words: &Words, rule: Rule<Self>) -> Vec<Table>;

    /// What the scenario chose, where a rule leaves that to it but names a usual figure.
    fn terms(&self, rule: Rule<Self>) -> Option<Message>;

    /// The JSON Schema of a scenario file, given that of the keys which [`HouseRules::describe`] names.
    fn schema(settings: Value) -> Value;
}

/// Every setting that bears on play, with its default.
pub fn settings<H: HouseRules>(house: &H) -> Vec<Setting> {
    let usual = H::default().describe();
    let with_default = |setting: Setting| {
        let default = usual.iter().find(|usual| usual.path == setting.path).map(|usual| usual.value.clone());
        Setting { default, ..setting }
    };
    house.describe().into_iter().filter(|setting| !setting.idle).map(with_default).collect()
}
