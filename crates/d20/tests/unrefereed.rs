//! A scenario that is played with no referee, whatever it says itself.

use gunbai_core::Ruleset;
use gunbai_d20::{D20Rules, scenario};

#[test]
fn fights_are_quick_and_talks_are_the_generals() {
    let field = include_str!("../../../scenarios/d20-field.toml");
    for said in ["", "referee = true # at the table\n", "referee = false\r\n", "quick_fights = false\n"] {
        let text = scenario::without_referee(&format!("{said}{field}"));
        let setup = D20Rules::read_scenario(&text).unwrap();
        assert!(setup.quick_fights && !setup.refereed, "{said}");
    }
}
