//! Tables whose figures the program also gives.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::page::{Table, in_both_languages};
use crate::desk::Desk;

#[test]
fn the_odds_of_sengokus_tactics_are_the_calculators() {
    let desk = Desk::new();
    for page in in_both_languages("sengoku") {
        let is_of_odds = |table: &&Table| table.header[1].text.starts_with("gunbai odds melee");
        for row in &page.tables.iter().find(is_of_odds).unwrap().rows {
            let odds = desk.json(&format!("odds melee {}", row[1].text));
            let wins = odds["attacker_wins"].as_str().unwrap();
            let (ways, all) = wins.split_once('/').unwrap_or((wins, "1"));
            let percent = 100.0 * ways.parse::<f64>().unwrap() / all.parse::<f64>().unwrap();
            assert_eq!(row[2].text, format!("{percent:.0}%"), "{}: {}", page.name, row[1].text);
        }
    }
}

#[test]
fn sengokus_house_rules_are_listed_with_their_defaults_ranges_and_rules() {
    let settings = Desk::new().json("house sengoku-first --all");
    let number = |value: &Value| value.as_f64().unwrap();
    let row = |setting: &Value| {
        let path = setting["path"].as_array().unwrap();
        let (key, table) = path.split_last().unwrap();
        [json!(["house"]), json!(["house", "movement"])].contains(&json!(table)).then(|| {
            let range = format!("{}–{}", number(&setting["range"][0]), number(&setting["range"][1]));
            let rule = format!("§{}", setting["rule"].as_str().unwrap());
            (key.as_str().unwrap().to_owned(), [number(&setting["default"]).to_string(), range, rule])
        })
    };
    let expected: BTreeMap<_, _> = settings.as_array().unwrap().iter().filter_map(row).collect();
    for page in in_both_languages("sengoku-scenarios") {
        let has_ranges =
            |table: &&Table| table.header.iter().any(|column| ["Range", "Пределы"].contains(&&*column.text));
        let rows = page.tables.iter().filter(has_ranges).flat_map(|table| &table.rows);
        let listed = rows.map(|row| (row[0].text.clone(), [1, 2, 4].map(|column| row[column].text.clone())));
        assert_eq!(listed.collect::<BTreeMap<_, _>>(), expected, "{}", page.name);
    }
}
