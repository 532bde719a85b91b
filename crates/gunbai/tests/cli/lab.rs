use serde_json::json;

use crate::desk::Desk;

/// The armies begin out of each other's reach, and in the one turn nobody can score. So the starting points decide.
const STANDOFF: &str = r#"ruleset = "sengoku"
title = "<b>Standoff"
turns = 1
[field]
map = """
  A B C D E F G H I J K L M N O
1 . . . . . . . . . . . . . . .
2 . . . . . . . . . . . . . . .
3 . . . . . . . . . . . . . . .
"""
[west]
name = "=HYPERLINK(1)"
home_columns = 1
units = ["ashigaru-spears"]
[east] # the favourite
home_columns = 1
points = 3
units = ["ashigaru-spears"]
"#;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("s.toml", STANDOFF);
    desk
}

#[test]
fn a_study_plays_the_battles_of_simulate_on_any_threads() {
    let desk = Desk::new();
    let [one, three] = [1, 3]
        .map(|threads| desk.run(&format!("lab study ring-caves --battles 6 --seed 3 --threads {threads} --json")));
    assert_eq!(one, three);
    let (study, plain) =
        (desk.json("lab study ring-caves --battles 6 --seed 3"), desk.json("simulate ring-caves --battles 6 --seed 3"));
    assert_eq!(json!([study["wins"][0]["count"], study["wins"][1]["count"]]), plain["wins"]);
    assert_eq!(study["mean_fights"], plain["mean_fights"]);
}

#[test]
fn a_study_tells_rules_that_never_fired_from_those_that_leave_no_trace() {
    let desk = desk();
    let told = desk.run("lab study s.toml --battles 20 --seed 1 -o r.html -o r.csv");
    // All of 20 reaches down to 20 / (20 + 1.96²).
    assert!(
        told.contains("Ahead: East, with 100% of the battles that had a winner (95% interval 83.9–100%)"),
        "{told}"
    );
    let (never, untraced) = told.split_once("Never fired").unwrap().1.split_once("no trace").unwrap();
    assert!(never.contains("§L3") && !never.contains("§F5") && !never.contains("§X1") && untraced.contains("§X1"));

    let (page, sheet) = (desk.read("r.html"), desk.read("r.csv"));
    assert!(page.contains("<svg") && page.contains("&lt;b&gt;Standoff") && !page.contains("<b>Standoff"));
    assert!(sheet.contains("outcome,west,'=HYPERLINK(1),wins,0,0,0.161125\n"), "{sheet}");
    assert!(!sheet.contains(",=H"));
}

#[test]
fn a_sweep_sets_a_value_that_the_file_does_not_have() {
    let desk = desk();
    let sweep = desk.json("lab sweep s.toml west.points 2..4 --battles 5 --lang ru -o r.csv");
    let counts = |place: usize| {
        ["/wins/0/count", "/draws/count", "/wins/1/count"].map(|key| sweep["points"][place].pointer(key).cloned())
    };
    assert_eq!(json!([counts(0), counts(1), counts(2)]), json!([[0, 0, 5], [0, 5, 0], [5, 0, 0]]));
    assert!(desk.read("r.csv").contains("\nwest.points = 4;4;5;1;0,565518;1;"));
    for asked in ["west.units.1.figures", "options.waiting_units_hold true,false", "house.movement.step 0.5..1:0.5"] {
        assert!(desk.run(&format!("lab sweep s.toml {asked} --battles 1")).contains("East"));
    }
}

#[test]
fn the_handicap_is_found_and_written_or_said_to_be_missing() {
    let desk = desk();
    let told = desk.run("lab even s.toml --battles 10 -o even.toml");
    assert!(
        told.contains("even with east.points = 0") && told.contains("Line 17, under [east], should read: points = 0"),
        "{told}"
    );
    assert_eq!(desk.read("even.toml"), STANDOFF.replace("points = 3", "points = 0"));
    assert_eq!(desk.json("lab even even.toml --battles 10")["verdict"], "already-even");

    let found = desk.json("lab even s.toml west.points --battles 10");
    assert_eq!(found["points"][found["best"].as_u64().unwrap() as usize]["value"], "3");
    assert_eq!(desk.json("lab even s.toml west.points 0,2,4 --battles 10")["verdict"], "nearest");
    assert!(desk.run("lab even s.toml west.shields 0..3 --battles 10").contains("No handicap was found"));
}

#[test]
fn where_a_point_is_too_coarse_figures_are_taken_from_the_leader() {
    let desk = desk();
    let found = desk.json("lab even sengoku-manor --battles 2000 --seed 1");
    let changes = found["points"][found["best"].as_u64().unwrap() as usize]["changes"].to_string();
    assert!(found["verdict"] == "even" && changes.contains("units.1.figures"), "{found}");
}

#[test]
fn mistakes_are_refused_before_any_battle() {
    let desk = desk();
    for (asked, cause) in [
        ("sweep s.toml turns 29..31", "value 31 will not do: expected a whole number from 1 to 30"),
        ("sweep s.toml turms", "Did you mean “turns”?"),
        ("sweep s.toml west.pints 1", "Did you mean “points”?"),
        ("sweep s.toml west.units.2.figures 1", "no place for"),
        ("sweep s.toml turns 5..1", "neither a value nor a range"),
        ("study s.toml -o r.pdf", "must end in"),
        ("study s.toml -o nowhere/r.csv", "no such file"),
        ("even s.toml -o s.toml", "already exists"),
    ] {
        let errors = desk.refused(&format!("lab {asked} --battles 1000000000"));
        assert!(errors.contains(cause), "{asked}: {errors}");
    }
    let settings = desk.json("lab settings s.toml");
    let points = settings.as_array().unwrap().iter().find(|setting| setting["path"] == "east.points").unwrap();
    assert_eq!((&points["current"], &points["values"]), (&json!("3"), &json!("0..99")));
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupt_gives_the_results_so_far() {
    use std::process::{Command, Stdio};

    let desk = desk();
    let child = desk
        .command("lab study s.toml --battles 1000000000 --threads 1 --json")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let catches_interrupt = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(caught.trim(), 16).unwrap() & 0b10 != 0 || status.contains("zombie")
    };
    while !catches_interrupt() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    std::thread::sleep(std::time::Duration::from_millis(100));
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    let study: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(output.status.success() && study["stopped"] == true);
    assert_eq!(study["wins"][1]["count"], study["battles"]);
}
