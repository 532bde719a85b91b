//! d20, on its built-in scenarios.

use gunbai_core::numbers::Entry;
use gunbai_core::{Keyword, Rng, Side};
use gunbai_d20::army::Trait;
use gunbai_d20::character::Place;
use gunbai_d20::opportunity::Opportunity;
use gunbai_d20::scenario::{
    DICE, GOAL, Heading, LAST_ROUND, LEAD_HEADINGS, LOYALTY_DC, SIDES, SIZE_HEADINGS, VALOUR_GAINED,
};
use gunbai_d20::setup::Reading;
use gunbai_d20::strategy::Strategy;
use gunbai_d20::tables::{Gear, Numbers, Stakes, Tactics};
use gunbai_d20::{D20Rules, Phase, Setup, State};

use crate::Soaked;
use crate::house::{House, some_of, within};

const SCENARIOS: [&str; 3] = [
    include_str!("../../../games/d20/scenarios/d20-coast.toml"),
    include_str!("../../../games/d20/scenarios/d20-field.toml"),
    include_str!("../../../games/d20/scenarios/d20-siege.toml"),
];

fn maybe_each(house: &mut House<'_>, table: &str, entries: Vec<Entry<gunbai_d20::Rule>>) {
    for entry in entries {
        house.maybe_number(format_args!("house_rules.{table}{}", entry.key), entry.range);
    }
}

/// A table whose first column rises from its least.
fn rows(rng: &mut Rng, headings: &[Heading]) -> String {
    let mut row = |first: i32| {
        let others = headings[1..].iter().map(|(key, range)| format!(", {key} = {}", within(rng, range)));
        format!("{{ {} = {first}{} }}", headings[0].0, others.collect::<String>())
    };
    format!("[{}]", [0, 5, 50].map(|rise| row(headings[0].1.start() + rise)).join(", "))
}

/// §B2's table, with one row for every roll.
fn valour(rng: &mut Rng) -> String {
    let cell = |place| {
        let (dice, sides, valour) = (within(rng, &DICE), within(rng, &SIDES), within(rng, &VALOUR_GAINED.1));
        format!(", {place} = {{ damage = \"{dice}d{sides}\", valour = {valour} }}")
    };
    format!("[{{ from = 1{} }}]", Place::ids().into_iter().map(cell).collect::<String>())
}

impl Soaked for D20Rules {
    fn scenario(rng: &mut Rng) -> String {
        let scenario = SCENARIOS[rng.below(SCENARIOS.len())];
        let mut house = House::new(rng);
        Reading::ids().into_iter().for_each(|option| house.toss(format!("options.{option}")));
        ["coast", "referee", "quick_fights"].into_iter().for_each(|flag| house.toss(flag));
        house.maybe_number(GOAL.key, GOAL.range);
        house.maybe_number(LOYALTY_DC.key, LOYALTY_DC.range);
        house.maybe_number(LAST_ROUND.key, LAST_ROUND.range);
        maybe_each(&mut house, "", Numbers::default().entries());
        for kind in Trait::ids() {
            maybe_each(&mut house, &format!("modifiers.{kind}."), Gear::default().entries());
        }
        for kind in Strategy::ids() {
            maybe_each(&mut house, &format!("strategies.{kind}."), Tactics::default().entries());
        }
        for kind in Opportunity::ids() {
            maybe_each(&mut house, &format!("opportunities.{kind}."), Stakes::default().entries());
            house.maybe(format_args!("house_rules.opportunities.{kind}.places"), some_of::<Place>);
        }
        house.maybe("house_rules.size", |rng| rows(rng, &SIZE_HEADINGS));
        house.maybe("house_rules.leads", |rng| rows(rng, &LEAD_HEADINGS));
        house.maybe("house_rules.valour", valour);
        house.over(scenario)
    }

    fn last_turn(setup: &Setup) -> u32 {
        setup.last_round
    }

    fn check(setup: &Setup, earlier: &State, state: &State) {
        let (was, field) = (&earlier.field, &state.field);
        assert!(field.rounds.starts_with(&was.rounds) && field.deeds.starts_with(&was.deeds), "the past has changed");
        assert_eq!(field.ending.is_some(), matches!(field.phase, Phase::Promotion(_) | Phase::Over), "{field:?}");
        assert!(was.ending.is_none() || field.ending == was.ending, "the ending has changed");
        for side in Side::BOTH {
            let camp = &field.camps[side];
            assert!(camp.losses >= was.camps[side].losses, "losses have shrunk: {camp:?}");
            assert!(camp.general.is_none_or(|general| setup[general].side == side), "led by an enemy: {camp:?}");
        }
        for who in setup.everyone() {
            assert!(field[who].hp <= setup[who].hp, "more hit points than at the start: {:?}", field[who]);
            assert!(field[who].ward.is_none_or(|ward| setup[ward].side == setup[who].side), "an enemy is guarded");
        }
    }
}
