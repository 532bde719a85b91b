//! Armies from battle to battle, and characters from their sheets.

use serde_json::{Value, json};

use crate::desk::Desk;

fn with_sheet(name: &str) -> Desk {
    let desk = Desk::new();
    desk.write(name, std::fs::read(format!("{}/tests/sheets/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap());
    desk
}

fn is_estimated(hero: &Value, title: &str) -> bool {
    let fact = hero["facts"].as_array().unwrap().iter().find(|fact| fact["title"] == title);
    !fact.unwrap_or_else(|| panic!("no {title} in {hero}"))["estimated"].is_null()
}

#[test]
fn survivors_of_every_game_fight_on() {
    for (scenario, seat, has_prices) in
        [("sengoku-first", "west", true), ("d20-field", "baron", true), ("ring-caves", "light", false)]
    {
        let desk = Desk::new();
        desk.run(&format!("new {scenario} b --seed 1"));
        desk.refused(&format!("survivors b --as {seat}"));
        desk.run("autoplay b");
        let left = desk.json(&format!("survivors b --as {seat} -o left.toml"));
        let read = desk.json("army left.toml");
        assert_eq!((&read["price"], read["price"].is_u64()), (&left["price"], has_prices), "{scenario}");
        assert!(!desk.run("--lang ru army left.toml").contains(gunbai_report::MISSING));
        desk.run(&format!("enlist {scenario} left.toml --as {seat} -o next.toml"));
        desk.run("new next.toml next --seed 1");
        desk.run("autoplay next");
        assert_eq!(desk.json("verify next")["ok"], true);
    }
}

#[test]
fn a_sengoku_army_is_priced_and_takes_the_place_of_a_choice() {
    let desk = Desk::new();
    desk.write("clan.toml", "ruleset = 'sengoku'\nshields = 1\nunits = ['samurai-spears', 'ashigaru-spears']");
    // §Y4: 12 figures at 23, 16 at 6, and shields at 10.
    assert_eq!(desk.json("army clan.toml")["price"], 382);
    let side = "units = 'chosen'\nbudget = 1000";
    desk.write("field.toml", format!("ruleset = 'sengoku'\ntitle = 'Choice'\n[west]\n{side}\n[east]\n{side}"));
    desk.run("enlist field.toml clan.toml --as east -o next.toml");
    desk.run("new next.toml b --seed 1");
    assert_eq!(desk.json("status b")["waiting_for"], json!(["west"]));
    desk.write("choice", "5 heavy cavalry");
    assert!(desk.refused("submit b --as west choice").contains("Y4"));
    desk.submit("west", "3 heavy cavalry");
    desk.run("autoplay b");
    assert_eq!(desk.json("verify b")["ok"], true);
}

#[test]
fn a_stat_block_gives_a_hero() {
    let hero = with_sheet("pathfinder.txt").json("hero pathfinder.txt");
    assert_eq!((&hero["ruleset"], &hero["role"]), (&json!("d20"), &json!("heroes")));
    let read = ["name", "level", "bab", "hp", "strategy", "perception", "stealth", "foot_soldier"];
    assert_eq!(json!(read.map(|key| &hero["entry"][key])), json!(["Sergeant Maud Orrel", 8, 7, 84, 9, 11, -2, true]));
    assert!(!is_estimated(&hero, "Stealth") && is_estimated(&hero, "Inspire"));
}

#[test]
fn an_adversary_keeps_what_its_block_says_and_the_rest_is_estimated() {
    let unit = with_sheet("adversary.txt").json("hero adversary.txt --role unit");
    let read = ["name", "endurance", "might", "armour"];
    assert_eq!(json!(read.map(|key| &unit["entry"][key])), json!(["Marsh Raider", 18, 1, 2]));
    assert!(!is_estimated(&unit, "Endurance") && is_estimated(&unit, "Weary at"));
}

#[test]
fn every_sheet_joins_an_army_of_its_own_game_only() {
    let d20 = ["pathfinder.txt", "pathfinder.ru.txt", "pf1.json"].map(|name| (name, "d20.toml", "ring.toml"));
    let ring = ["adversary.txt", "tor2e-hero.json", "tor2e-adversary.json"].map(|name| (name, "ring.toml", "d20.toml"));
    for (name, own, other) in d20.into_iter().chain(ring) {
        let desk = with_sheet(name);
        desk.write("d20.toml", "name = 'Host'\nunits = [{ name = 'Pikes', men = 60, cr = 1 }]");
        desk.run("new ring-caves b --seed 1");
        desk.run("autoplay b");
        desk.run("survivors b --as light -o ring.toml");
        let hero = desk.json(&format!("hero {name} --army {own} -o joined.toml"));
        assert!(desk.run("army joined.toml").contains(hero["entry"]["name"].as_str().unwrap()), "{name}");
        assert!(!desk.run(&format!("--lang ru hero {name}")).contains(gunbai_report::MISSING));
        desk.refused(&format!("hero {name} --army {other} -o mixed.toml"));
    }
}
