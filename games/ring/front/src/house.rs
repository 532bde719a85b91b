//! What a scenario may change of Ring's rules.

use gunbai_core::{Message, msg};
use gunbai_report::house::{HouseRules, Kind, Setting};
use gunbai_report::{Table, Words};
use gunbai_ring::{Numbers, Options, Ring, Rule, Setup, View};
use serde_json::Value;

#[derive(Default)]
pub struct RingHouse {
    pub numbers: Numbers,
    options: Options,
    rounds: Option<u8>,
}

impl HouseRules for RingHouse {
    type Rules = Ring;

    fn of(setup: &Setup) -> RingHouse {
        RingHouse { numbers: setup.numbers, options: setup.options, rounds: Some(setup.rounds) }
    }

    fn seen(view: &View<'_>) -> RingHouse {
        RingHouse::of(view.setup)
    }

    fn describe(&self) -> Vec<Setting> {
        let setting = |table: &str, key: &str, rule: Rule, kind: Kind, value: Value| {
            Setting::new(&[table, key], rule, Message::new(format!("setting-{key}")), kind, value)
        };
        let Options { opening_dice_on_every_check: everywhere } = self.options;
        let option = setting("options", "opening_dice_on_every_check", Rule::N4, Kind::Flag, everywhere.into());
        let numbers = self.numbers.entries().into_iter();
        let numbers =
            numbers.map(|it| setting("house_rules", it.key, it.rules[0], Kind::Whole(it.range), it.value.into()));
        [option].into_iter().chain(numbers).collect()
    }

    fn tables(&self, _: &Words, _: Rule) -> Vec<Table> {
        Vec::new()
    }

    fn terms(&self, rule: Rule) -> Option<Message> {
        self.rounds.filter(|_| rule == Rule::Q2).map(|rounds| msg!("terms-rounds", rounds))
    }

    fn schema(settings: Value) -> Value {
        crate::schema::scenario(settings)
    }
}
