//! Battle files that were changed under a mended chain of hashes.

use gunbai_core::record::{Entry, Record};
use serde_json::{Value, json};

use crate::desk::Desk;

/// Puts a value at a JSON pointer in the last entry that has one there, and gives that entry's line.
fn forge(desk: &Desk, pointer: &str, value: Value) -> usize {
    let mut entries = Record::read(&desk.read("b")).unwrap().entries().to_vec();
    let as_json = |entry: &Entry| serde_json::to_value(entry).unwrap();
    let at = entries.iter().rposition(|entry| as_json(entry).pointer(pointer).is_some()).expect(pointer);
    let mut json = as_json(&entries[at]);
    *json.pointer_mut(pointer).unwrap() = value;
    entries[at] = serde_json::from_str(&json.to_string()).unwrap();
    let mut forged = Record::default();
    entries.into_iter().for_each(|entry| forged.push(entry));
    desk.write("x", forged.write());
    // After the file's own first line.
    at + 2
}

fn battle(scenario: &str, commands: &[&str]) -> Desk {
    let desk = Desk::new();
    desk.run(&format!("new {scenario} b --seed 1"));
    commands.iter().for_each(|command| drop(desk.run(command)));
    desk
}

const DEPLOY: [&str; 3] = ["submit b --as west --bot script", "submit b --as east --bot script", "resolve b"];

#[test]
fn a_scenario_that_no_file_could_give_does_not_verify() {
    for (scenario, changes) in [
        ("sengoku-first", [("briefing/tables/costs/step", 0), ("briefing/camps/0/home_columns", 0)]),
        ("d20-coast", [("last_round", 2_000_000_000), ("hosts/0/units/0/cr/1", 0)]),
        ("ring-caves", [("armies/0/units/0/abilities/0", 64), ("armies/0/units/0/might", 0)]),
    ] {
        let desk = battle(scenario, &[]);
        for (place, value) in changes {
            forge(&desk, &format!("/opened/setup/{place}"), json!(value));
            assert!(desk.refused("verify x").contains("would not have accepted"), "{place}");
        }
    }
}

#[test]
fn a_position_that_trips_the_rules_is_refused_at_its_line() {
    let desk = battle("sengoku-first", &DEPLOY);
    let line = forge(&desk, "/played/state/staffs/0/postings/0/post", json!({ "unit": 200 }));
    for command in ["status x", "map x -o map.svg", "autoplay x"] {
        let errors = desk.refused(command);
        assert!(errors.contains(&format!("(line {line})")) && !errors.contains("panicked"), "{command}: {errors}");
    }
    assert_eq!(desk.json("recover x -o y")["turn"], 0);
}

#[test]
fn a_step_must_have_its_own_turn() {
    let desk = battle("sengoku-first", &DEPLOY);
    let line = forge(&desk, "/played/turn", json!(u32::MAX));
    assert!(desk.refused("verify x").contains(&format!("(line {line})")));
}

#[test]
fn a_question_for_dice_and_its_answer_must_fit_the_step() {
    let desk = battle("sengoku-first", &DEPLOY);
    desk.run("dice b --as west --enter command");
    desk.submit("west", "command low");
    let line = forge(&desk, "/stopped/asked/subject", json!(200));
    assert!(desk.refused("verify x").contains(&format!("(line {line})")));
    // A decision by a character who does not exist.
    forge(&desk, "/declared/decision/command/0/index", json!(200));
    assert!(!desk.refused("verify x").contains("panicked"));

    let stopped = Record::read(&desk.read("b")).unwrap().entries().last().cloned();
    let Some(Entry::Stopped { asked, .. }) = stopped else { panic!("{stopped:?}") };
    desk.run(&format!("roll b --as west{}", " 1".repeat(asked.count.into())));
    let line = forge(&desk, "/entered/faces/0", json!(asked.sides + 1));
    assert!(desk.refused("verify x").contains(&format!("(line {line})")));
}

#[test]
fn a_forged_decision_that_trips_the_rules_is_refused_and_changes_nothing() {
    let desk = battle("sengoku-first", &DEPLOY[..2]);
    forge(&desk, "/sealed/decision/deploy/placements/0/unit", json!(200));
    let before = desk.read("x");
    assert!(desk.refused("resolve x").contains("the file was edited"));
    assert!(desk.read("x") == before);
}
