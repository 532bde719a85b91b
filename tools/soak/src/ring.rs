//! Ring, on its built-in scenarios.

use gunbai_core::{Rng, Side};
use gunbai_ring::file::{MOST_ROUNDS, MOST_UNITS};
use gunbai_ring::{Numbers, Phase, Presence, Ring, Setup, State};

use crate::Soaked;
use crate::house::House;

const SCENARIOS: [&str; 3] = [
    include_str!("../../../games/ring/scenarios/ring-caves.toml"),
    include_str!("../../../games/ring/scenarios/ring-ford.toml"),
    include_str!("../../../games/ring/scenarios/ring-forest.toml"),
];

impl Soaked for Ring {
    fn scenario(rng: &mut Rng) -> String {
        let scenario = SCENARIOS[rng.below(SCENARIOS.len())];
        let mut house = House::new(rng);
        house.toss("options.opening_dice_on_every_check");
        house.maybe_number("rounds", 1..=MOST_ROUNDS);
        house.maybe_number("pick", 1..=MOST_UNITS);
        for entry in Numbers::default().entries() {
            house.maybe_number(format_args!("house_rules.{}", entry.key), entry.range);
        }
        house.over(scenario)
    }

    fn last_turn(setup: &Setup) -> u32 {
        setup.rounds.into()
    }

    fn check(setup: &Setup, earlier: &State, state: &State) {
        assert_eq!(state.ending.is_some(), state.phase == Phase::Over);
        for side in Side::BOTH {
            assert!(state.hosts[side].hope <= earlier.hosts[side].hope, "Hope has grown");
            for unit in setup.roster(side).iter() {
                let (was, troop) = (earlier.troop(unit), state.troop(unit));
                let is_fighting = troop.presence == Presence::Fighting;
                assert!(troop.endurance <= was.endurance && troop.wounds >= was.wounds, "{was:?} healed: {troop:?}");
                assert_eq!(troop.presence == Presence::Out, troop.is_spent(setup.unit(unit)), "{troop:?}");
                assert!(!matches!(was.presence, Presence::Out | Presence::Fled) || troop.presence == was.presence);
                assert!(is_fighting || troop.engaged.is_empty(), "engaged off the field: {troop:?}");
                for enemy in troop.engaged.iter() {
                    let is_mutual = state.troop(enemy).engaged.contains(unit);
                    assert!(is_mutual && setup.side_of(enemy) != side, "{unit:?} cannot be engaged with {enemy:?}");
                }
            }
        }
    }
}
