//! The scenario editor: files into documents and back, and faults with their paths.

use axum::body::to_bytes;
use axum::http::{Request, StatusCode};
use gunbai_core::Seed;
use serde_json::{Value, json};

use crate::site::{Site, list, text};

/// Opens a file and proves it. The document travels as text, since a `Value` would sort its keys.
async fn proof(site: &Site, file: &str) -> Value {
    let post =
        |route: &str| Request::post(format!("/api/internal/editor/{route}")).header("content-type", "application/json");
    let opened = site.raw(post("open").body(json!({ "text": file }).to_string().into()).unwrap()).await;
    assert_eq!(opened.status(), StatusCode::OK, "{file}");
    let document = to_bytes(opened.into_body(), usize::MAX).await.unwrap();
    site.send(post("proof").body(document.into()).unwrap()).await.ok()
}

async fn rewritten(site: &Site, file: &str) -> String {
    text(&proof(site, file).await["text"])
}

/// The record of a new battle, which holds its whole setup.
fn setup(file: &str) -> Vec<String> {
    let battle = gunbai_games::GAMES.of_scenario(file).unwrap().start(file, Seed::Practice(1)).unwrap();
    battle.record().lines().iter().map(|line| line.to_string()).collect()
}

async fn paths(site: &Site, file: &str) -> Value {
    list(&proof(site, file).await["faults"]).iter().map(|fault| fault["path"].clone()).collect()
}

fn uncommented(document: Value) -> Value {
    json!({ "document": document, "comments": [] })
}

#[tokio::test]
async fn every_built_in_scenario_comes_back_the_same() {
    let site = Site::new();
    for (_, scenario) in gunbai_games::GAMES.scenarios() {
        let proof = proof(&site, scenario.text).await;
        let file = text(&proof["text"]);
        assert_eq!(proof["faults"], json!([]), "{}", scenario.id);
        assert_eq!(setup(&file), setup(scenario.text), "{}", scenario.id);
        assert_eq!(rewritten(&site, &file).await, file, "{}", scenario.id);
        for comment in scenario.text.lines().filter(|line| line.starts_with('#')) {
            assert!(file.contains(comment), "{}: {comment}", scenario.id);
        }
    }
}

#[tokio::test]
async fn a_tidy_file_is_written_as_it_was() {
    // `archers` is like `zealots`, so sorting the types would break it.
    let file = r##"# For Friday.
ruleset = "sengoku"
title = { en = "The \"Bridge\" #2", ru = "Мост" }

[field]
map = """
  A B C D E F
1 . F . . . .
2 . . . H . .
"""
# It can be waded.
river = ["C1-C2 east"]

[west]
units = [
  { type = "zealots", name = { en = "The Red Company", ru = "Красная дружина" }, count = 3 },
  "archers",
  "samurai-bows",
]

[east]
units = "archers"

[types.zealots]
like = "ashigaru-spears"
move = 2.5

# Zealots with bows.
[types.archers]
like = "zealots"
"##;
    let proof = proof(&Site::new(), file).await;
    assert_eq!(proof, json!({ "text": file, "faults": [] }));
}

#[tokio::test]
async fn a_file_from_a_word_processor_is_opened_as_it_was_meant() {
    let text = "[code]Title\u{a0}= «Брод»\r[Types.Monks]\rMove = 2,5[/code]";
    let opened = Site::new().post("", "internal/editor/open", &json!({ "text": text })).await.ok();
    assert_eq!(opened["document"], json!({ "title": "Брод", "types": { "Monks": { "move": 2.5 } } }));
}

#[tokio::test]
async fn odd_keys_and_texts_survive() {
    let site = Site::new();
    let long = format!("  {}end\" ", "a \\ \"long\"   line ".repeat(20));
    let texts = ["", "\"\"\"", "a\\\nb\"", "\nfirst\r\n\tsecond\u{0}\u{7f}\u{202e}", "# no comment", &long];
    for odd in texts {
        let name = json!({ "en": odd, "ru": long });
        let key = &odd[..odd.len().min(80)];
        let document = json!({ key: odd, "name": name, "t": { key: { key: [{ key: { "x": [] } }, {}] } }, "u": [[name], 1.5, {}] });
        let proof = site.post("", "internal/editor/proof", &uncommented(document.clone())).await.ok();
        let opened = site.post("", "internal/editor/open", &json!({ "text": proof["text"] })).await.ok();
        assert_eq!(opened, uncommented(document), "{}", proof["text"]);
    }
    assert_eq!(
        rewritten(&site, "a = 0x10\nb = 1600-10-21\nc = inf").await,
        "a = 16\nb = \"1600-10-21\"\nc = \"inf\"\n"
    );
}

#[tokio::test]
async fn a_comment_outlives_its_key_and_stays_a_comment() {
    let comments = json!([{ "above": "gone", "text": " one\nturns = 1" }]);
    let document = json!({ "document": { "a": 1 }, "comments": comments });
    let proof = Site::new().post("", "internal/editor/proof", &document).await.ok();
    assert_eq!(proof["text"], "# oneturns = 1\na = 1\n");
}

#[tokio::test]
async fn each_fault_has_the_path_of_its_value() {
    let site = Site::new();
    let file = r#"
        ruleset = "sengoku"
        seeson = "winter"
        field = { map = "..X...\n......", bridge = ["A1 east"] }
        west.units = ["samurai-bows", { type = "samurai-bows", figures = 500 }, "dragons"]
        east = { units = { count = 2 } }
        types.monks = { like = "samurai-bows", move = 9 }
    "#;
    let expected = json!([
        ["title"],
        ["seeson"],
        ["field", "map"],
        ["field", "bridge", 0],
        ["west", "units", 1, "figures"],
        ["west", "units", 2],
        ["east", "units", "type"],
        ["types", "monks", "move"],
    ]);
    assert_eq!(paths(&site, file).await, expected);
    let faults = proof(&site, file).await["faults"].clone();
    let strays: Vec<_> = list(&faults).iter().filter(|fault| fault["stray"] == true).collect();
    assert_eq!(strays, [&faults[1]]);
    assert_eq!((&faults[0]["missing"], &faults[1]["missing"]), (&json!(true), &json!(false)));
    assert_eq!(faults[4]["message"], "expected a whole number from 1 to 99");

    assert_eq!(paths(&site, "title = 'No game'").await, json!([["ruleset"]]));
    assert_eq!(paths(&site, "ruleset = 'chess'").await, json!([["ruleset"]]));
}

#[tokio::test]
async fn faults_are_found_in_lists_of_tables_with_headings() {
    let file = r#"
        ruleset = "ring"
        title = "Ford"
        [light]
        name = "Watch"
        leader = { name = "Hild", battle = 3, heart = 5 }
        abilities.idle = { name = "Idle" }
        units = [
          { name = "A", endurance = 9, melee = { name = "axes", rating = 1, damage = 1, injury = 1 } },
          { name = "B", tn = 9, endurance = 9, melee = { name = "axes", rating = 11, damage = 1, injury = 1 } },
          { name = "C", tn = 9, endurance = 9 },
        ]
    "#;
    let expected = json!([
        ["dark"],
        ["light", "leader", "hope"],
        ["light", "abilities", "idle"],
        ["light", "units", 0, "tn"],
        ["light", "units", 1, "melee", "rating"],
        ["light", "units", 2],
    ]);
    assert_eq!(paths(&Site::new(), file).await, expected);
}

#[tokio::test]
async fn what_is_not_toml_or_would_be_too_long_is_refused() {
    let site = Site::new();
    let refused = site.post("", "internal/editor/open", &json!({ "text": "a = 1\nb = \"open" })).await;
    assert_eq!((refused.status, &refused.body["errors"][0]["line"]), (StatusCode::UNPROCESSABLE_ENTITY, &json!(2)));

    // Each of the headings repeats the long key.
    let many: serde_json::Map<_, _> = (0..5000).map(|number| (format!("t{number}"), json!({}))).collect();
    let swollen = uncommented(json!({ "k".repeat(100_000): many }));
    assert_eq!(site.post("", "internal/editor/proof", &swollen).await.status, StatusCode::UNPROCESSABLE_ENTITY);
}

#[tokio::test]
async fn sengoku_is_surveyed_and_drawn_in_spite_of_faults() {
    let site = Site::new();
    let question = uncommented(json!({
        "season": "summer",
        "field": { "map": "MMMM........\n".repeat(5), "ford": ["A1 east", "nowhere"] },
        "west": { "zone": ["G", "H"] },
        "types": { "monks": { "like": "samurai-spears", "name": "Monks", "figures": 7, "skill": 99 } },
    }));
    let survey = site.post("", "internal/games/sengoku/calculators/survey", &question).await.ok();
    // §F1, §F3: a third of 12 columns, the two before the middle, and all rows but the outer ones.
    assert_eq!((&survey["turns"], &survey["zone_rows"]), (&json!(8), &json!([2, 4])));
    assert_eq!((&survey["camps"][0]["home_columns"], &survey["camps"][0]["zone"]), (&json!(4), &json!(["F", "E"])));
    let monks = list(&survey["types"]).last().unwrap();
    assert_eq!((&monks["name"], &monks["figures"]), (&json!("Monks"), &json!(7)));

    let picture = site.post("", "internal/games/sengoku/calculators/field-picture", &question).await.ok();
    assert_eq!((&picture["columns"], &picture["rows"]), (&json!(12), &json!(5)));
    assert_eq!(text(&picture["svg"]).matches("href=\"#sengoku-marsh\"").count(), 20);
    assert_eq!(picture["runs"], json!({ "A1 east": [{ "x": 0, "y": 0, "side": "east" }], "nowhere": [] }));

    // A heading, Cyrillic look-alikes, an unknown letter, a short row, and a lone run that leaves the field.
    let ragged = uncommented(json!({ "field": { "map": "  A B C D E\n1 . н ? с f\n2 v\n", "fence": "Е2-Е3 север" } }));
    let picture = site.post("", "internal/games/sengoku/calculators/field-picture", &ragged).await.ok();
    assert_eq!(picture["grid"], json!([[".", "H", "?", "C", "F"], ["V", ".", ".", ".", "."]]));
    let edges = [1, 2].map(|y| json!({ "x": 4, "y": y, "side": "north" }));
    assert_eq!(picture["runs"], json!({ "Е2-Е3 север": edges }));
}

#[tokio::test]
async fn a_generated_scenario_opens_with_no_fault() {
    let (site, route) = (Site::new(), "internal/games/sengoku/calculators/generate");
    let refused = site.post("", route, &json!({ "seed": 1, "season": "monsoon" })).await;
    assert_eq!(refused.status, StatusCode::UNPROCESSABLE_ENTITY);

    let file = text(&site.post("", route, &json!({ "seed": 1, "season": "winter" })).await.ok());
    assert!(file.contains("season = \"winter\""), "{file}");
    assert_eq!(setup(&rewritten(&site, &file).await), setup(&file));
}
