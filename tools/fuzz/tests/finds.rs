//! Input that was once accepted and did not read back the same.

use gunbai_core::{Lang, Rng, Ruleset, Seat};
use gunbai_d20::army::Army;
use gunbai_d20::order::Intervention;
use gunbai_d20::{D20Rules, Order};
use gunbai_ring::Ring;
use gunbai_soak::Driver;

#[test]
fn a_description_ends_with_its_line_however_that_is_broken() {
    let setup = D20Rules::read_scenario(include_str!("../../../games/d20/scenarios/d20-field.toml")).unwrap();
    let view = Driver::<D20Rules>::new(&setup, Rng::new(1)).view(Seat::REFEREE);
    for text in ["describe: Fog\u{2028}baron: loyalty", "describe: Fog[br]baron: loyalty"] {
        let orders = D20Rules::read_decision(&view, text).unwrap().0;
        let [Order::Referee(Intervention::Describe(said)), Order::Referee(Intervention::Loyalty(_))] = &orders[..]
        else {
            panic!("{orders:?}")
        };
        assert!(said.starts_with("Fog") && !said.contains("loyalty"), "{said}");
    }
}

/// §A5
#[test]
fn a_preset_that_is_made_an_engine_has_no_cr() {
    let army = Army::read("units = [{ preset = 'militia', modifiers = 'engine' }]").unwrap();
    assert_eq!(Army::read(&army.to_toml()), Ok(army));
    let faults = Army::read("units = [{ preset = 'militia', modifiers = 'engine', cr = 2 }]").unwrap_err();
    assert_eq!(faults[0].message.key, "engine-with-cr");
}

#[test]
fn a_name_that_looks_like_something_else_survives_a_spreadsheet() {
    for name in ["'=1", "a=b", "[b]Levy", "[[Levy]]", "```Levy"] {
        let army = Army::read(&format!("name = {name:?}\nunits = [{{ name = {name:?}, men = 1, cr = 1 }}]")).unwrap();
        assert_eq!(Army::read(&army.to_csv(Lang::En)), Ok(army));
    }
}

#[test]
fn abilities_must_be_told_apart_by_their_ids() {
    for id in ["\"\"", "WAR-HORNS", "\"war-horns \""] {
        let text = format!(
            "{}[light.abilities.{id}]\nadvantage = true",
            include_str!("../../../games/ring/scenarios/ring-caves.toml")
        );
        assert_eq!(Ring::read_scenario(&text).unwrap_err()[0].message.key, "ability-id", "{id}");
    }
}
