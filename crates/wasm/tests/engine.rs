//! Drives an engine as the page does, with a map for the browser's storage.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use gunbai_app::App;
use gunbai_core::seed::Bits;
use gunbai_core::{Bot, Lang, Seed, Side};
use gunbai_lab::{Experiment, Export, Inquiry, Question, Threads};
use gunbai_wasm::Engine;
use serde_json::{Value, json};

const DAY: i64 = 24 * 60 * 60;

struct Page {
    engine: Engine,
    rows: BTreeMap<String, String>,
    now: i64,
    tasks: u32,
    is_spare: bool,
}

impl Page {
    fn new() -> Page {
        Page { engine: Engine::start(), rows: BTreeMap::new(), now: 1_800_000_000, tasks: 0, is_spare: true }
    }

    fn row(&self, key: &str) -> Option<String> {
        let under = || Vec::from_iter(self.rows.keys().filter_map(|whole| whole.strip_prefix(key)));
        if key.ends_with('/') { Some(json!(under()).to_string()) } else { self.rows.get(key).cloned() }
    }

    fn perform(&mut self, task: Value) -> (Value, Vec<u8>) {
        self.tasks += 1;
        let entropy = Bits::hash(format!("{} {:?}", self.tasks, self.rows).as_bytes());
        let mut given = BTreeMap::new();
        loop {
            let call = json!({
                "task": task, "lang": "en", "now": self.now, "entropy": entropy, "rows": given, "is_spare": self.is_spare
            });
            let reply = self.engine.run(&call.to_string()).unwrap();
            let outcome: Value = serde_json::from_str(&reply.outcome).unwrap();
            let missing: Vec<String> = serde_json::from_value(outcome["missing"].clone()).unwrap();
            if missing.is_empty() {
                for (key, text) in outcome["writes"].as_object().unwrap() {
                    match text.as_str() {
                        Some(text) => self.rows.insert(key.clone(), text.to_owned()),
                        None => self.rows.remove(key),
                    };
                }
                return (outcome, reply.bytes);
            }
            given.extend(missing.into_iter().map(|key| (key.clone(), self.row(&key))));
        }
    }

    /// A null `body` makes it a GET.
    fn request(&mut self, path: &str, token: &str, body: Value) -> (Value, Vec<u8>) {
        let token = Some(token).filter(|token| !token.is_empty());
        let body = (!body.is_null()).then(|| body.to_string());
        self.perform(json!({ "request": { "target": format!("/api/{path}"), "token": token, "body": body } }))
    }

    fn bytes(&mut self, path: &str, token: &str, body: Value) -> Vec<u8> {
        let (outcome, bytes) = self.request(path, token, body);
        assert_eq!(outcome["status"], 200, "{path}: {outcome} {}", String::from_utf8_lossy(&bytes));
        bytes
    }

    fn json(&mut self, path: &str, token: &str, body: Value) -> Value {
        serde_json::from_slice(&self.bytes(path, token, body)).unwrap()
    }

    /// Light against a bot, unless more is wished.
    fn start(&mut self, wish: Value) -> String {
        let mut new = json!({ "scenario": "ring-caves", "seat": "light", "bots": { "dark": "script" }, "seed": 1 });
        new.as_object_mut().unwrap().extend(wish.as_object().unwrap().clone());
        self.json("v1/battles", "", new)["token"].as_str().unwrap().to_owned()
    }

    fn state(&mut self, token: &str) -> Value {
        self.json("v1/battle", token, Value::Null)
    }

    fn decide(&mut self, token: &str, text: &str) {
        let moment = self.state(token)["you"]["moment"].clone();
        self.json("v1/battle/decision", token, json!({ "moment": moment, "text": text }));
    }

    fn file(&mut self, token: &str) -> String {
        String::from_utf8(self.bytes("device/file", token, Value::Null)).unwrap()
    }

    fn back_up(&mut self) -> Value {
        let belongings = json!({ "settings": { "lang": "ru" }, "scenarios": [["a/b", ""]], "armies": [["c", ""]] });
        let zip = self.bytes("device/backup", "", belongings);
        json!({ "file": BASE64_STANDARD.encode(zip) })
    }

    fn restore(&mut self, backup: &Value) -> Vec<String> {
        let restored = self.json("device/restore", "", backup.clone());
        assert_eq!(restored["settings"], json!({ "lang": "ru" }));
        serde_json::from_value(restored["tokens"].clone()).unwrap()
    }
}

#[test]
fn the_first_storage_and_the_first_backup_open_whole() {
    let rows = serde_json::from_str(include_str!("fixtures/storage-1.json")).unwrap();
    let mut restored = Page::new();
    restored.restore(&json!({ "file": BASE64_STANDARD.encode(include_bytes!("fixtures/backup-1.zip")) }));
    for mut page in [Page { rows, ..Page::new() }, restored] {
        let token = page.json("device/battles", "", Value::Null)[0]["token"].as_str().unwrap().to_owned();
        let state = page.state(&token);
        assert_eq!([&state["you"]["seat"], &state["seats"][1]["bot"]], ["light", "script"]);
        assert_eq!(page.json("internal/draft", &token, Value::Null)["text"], "a draft");
        assert!(page.file(&token).contains("1 2 3 5 6"));
        let advice = page.json("internal/advice", &token, Value::Null);
        page.decide(&token, advice["text"].as_str().unwrap());
    }
}

#[test]
fn a_change_that_was_not_stored_has_not_happened() {
    let mut page = Page::new();
    let token = page.start(json!({}));
    let (rows, before) = (page.rows.clone(), page.state(&token));
    page.decide(&token, "1 2 3 5 6");
    assert_ne!(page.state(&token), before);
    page.rows = rows;
    assert_eq!(page.state(&token), before);
}

#[test]
fn a_replaced_link_is_dead_and_a_deleted_battle_leaves_no_row() {
    let mut page = Page::new();
    let old = page.start(json!({}));
    let new = page.json("v1/battle/links", &old, json!({ "old": old }))["token"].as_str().unwrap().to_owned();
    assert_eq!(page.request("v1/battle", &old, Value::Null).0["status"], 401);
    page.decide(&new, "1 2 3 5 6");
    page.json("v1/battle/delete", &new, json!({ "confirm": true }));
    assert_eq!(page.rows, BTreeMap::new());
}

#[test]
fn long_work_is_left_to_a_spare_engine() {
    let mut page = Page { is_spare: false, ..Page::new() };
    let token = page.start(json!({ "adviser": "general", "bots": { "dark": "general-easy" } }));
    let (outcome, _) = page.request("internal/advice?adviser=general", &token, Value::Null);
    let (battle, chores) = outcome["chores"].as_object().unwrap().iter().next().unwrap();
    assert_eq!([&outcome["is_slow"], &chores["awaits_bot"]], [true, true]);
    page.perform(json!({ "think": battle }));
    assert_eq!(page.state(&token)["waiting_for"], json!(["light"]));
}

#[test]
fn searching_bots_leave_the_same_record_as_on_the_command_line() {
    let mut page = Page::new();
    let token = page.start(json!({ "seat": "referee", "bots": { "light": "general-easy", "dark": "general-easy" } }));
    let id = page.json("device/battles", "", Value::Null)[0]["id"].clone();
    let (game, scenario) = gunbai_games::GAMES.scenarios().find(|(_, scenario)| scenario.id == "ring-caves").unwrap();
    let mut battle = game.start(scenario.text, Seed::Practice(1)).unwrap();
    let app = App::new(gunbai_games::GAMES, &[]);
    for side in Side::BOTH {
        page.perform(json!({ "think": id }));
        battle.submit_bot(app.words(Lang::En, Some(game.id())), side.seat(), Bot::GeneralEasy).unwrap();
    }
    battle.resolve().unwrap();
    assert_eq!(page.file(&token), battle.record().write());
}

#[test]
fn a_deadline_is_applied_unless_it_passed_in_a_backup() {
    let mut page = Page::new();
    let token = page.start(json!({ "allowance": DAY, "late": "bot" }));
    let (backup, before) = (page.back_up(), page.state(&token));
    let (outcome, _) = page.request("v1/battle", &token, Value::Null);
    let (battle, chores) = outcome["chores"].as_object().unwrap().iter().next().unwrap();
    assert_eq!(chores["alarm"], page.now + DAY);
    let mut elsewhere = Page::new();
    for page in [&mut page, &mut elsewhere] {
        page.now += 2 * DAY;
        page.restore(&backup);
        page.perform(json!({ "deadline": battle }));
    }
    assert_ne!(page.state(&token)["you"]["moment"], before["you"]["moment"]);
    assert_eq!(elsewhere.state(&token)["you"]["moment"], before["you"]["moment"]);
}

#[test]
fn restoring_adds_what_is_lacking_and_overwrites_nothing() {
    let mut home = Page::new();
    let token = home.start(json!({}));
    let early = home.back_up();
    home.decide(&token, "1 2 3 5 6");
    let late = home.back_up();

    let mut behind = Page::new();
    assert_eq!([behind.restore(&early), behind.restore(&late)], [[token.as_str()]; 2]);
    assert!(behind.restore(&early).is_empty() && behind.restore(&late).is_empty());
    assert_eq!(Page { rows: behind.rows, ..Page::new() }.file(&token), home.file(&token));

    let mut apart = Page::new();
    apart.restore(&early);
    apart.decide(&token, "1 2 3 4 5");
    let own = apart.file(&token);
    let copies = apart.restore(&late);
    assert_eq!([apart.file(&token), apart.file(&copies[0])], [own, home.file(&token)]);
    assert!(apart.restore(&late).is_empty());
}

#[test]
fn a_tournament_is_played_kept_in_a_backup_and_deleted() {
    let mut page = Page::new();
    let cup = page.json("internal/tournaments", "", json!({ "scenario": "ring-caves", "seed": 1 }))["token"].clone();
    let look = |page: &mut Page, link: &Value| page.json("internal/tournament", "", json!({ "link": link }));
    let links = look(&mut page, &cup)["seat"]["links"].clone();
    let entry = &links.as_array().unwrap().iter().find(|link| link["role"] == "entrant").unwrap()["token"];
    let players = ["a", "b"].map(|digit| json!(digit.repeat(32)));
    for (token, name) in players.iter().zip(["Ann", "Bob"]) {
        page.json("internal/tournament/join", "", json!({ "link": entry, "name": name, "token": token }));
    }
    let step = |page: &mut Page, link: &Value, action: Value| {
        page.json(
            "internal/tournament/step",
            "",
            json!({ "link": link, "request": action.to_string(), "action": action }),
        )
    };
    step(&mut page, &cup, json!({ "do": "begin" }));
    let seats = players.each_ref().map(|player| {
        let battles = look(&mut page, player)["seat"]["battles"].clone();
        battles.as_object().unwrap().values().next().unwrap().as_str().unwrap().to_owned()
    });
    let begun = page.back_up();
    while page.state(&seats[0])["finished"] == false {
        for seat in &seats {
            let state = page.state(seat);
            if state["waiting_for"].as_array().unwrap().contains(&state["you"]["seat"]) {
                let advice = page.json("internal/advice", seat, Value::Null);
                page.decide(seat, advice["text"].as_str().unwrap());
            }
        }
    }
    let table = look(&mut page, &cup)["status"].clone();
    let ended = page.back_up();

    let mut elsewhere = Page::new();
    elsewhere.restore(&begun);
    assert_ne!(look(&mut elsewhere, &cup)["status"], table);
    elsewhere.restore(&ended);
    assert_eq!(look(&mut elsewhere, &cup)["status"], table);
    elsewhere.json("internal/league/delete", "", json!({ "link": cup }));
    assert_eq!(elsewhere.rows, BTreeMap::new());

    let mut apart = Page::new();
    apart.restore(&begun);
    step(&mut apart, &cup, json!({ "do": "withdraw", "player": "Ann" }));
    for _ in 0..2 {
        apart.restore(&ended);
        assert_eq!(apart.json("device/leagues", "", Value::Null).as_array().unwrap().len(), 2);
    }
}

#[test]
fn the_lab_finds_the_same_however_its_battles_are_shared() {
    let app = App::new(gunbai_games::GAMES, &[]);
    let (game, scenario) = app.games.scenarios().find(|(_, scenario)| scenario.id == "sengoku-first").unwrap();
    let (setting, values) = ("west.points", "0..6");
    let questions = [
        ("study", Question::Study),
        ("sweep", Question::Sweep { setting, values: Some(values) }),
        ("even", Question::Even { setting: Some(setting), values: Some(values) }),
    ];
    for (name, question) in questions {
        let mut page = Page::new();
        let order = json!({
            "source": { "scenario": scenario.id }, "question": name, "setting": setting, "values": values,
            "battles": 20, "first_bot": "script", "second_bot": "random", "swap": true, "seed": 7
        });
        let job = page.json("internal/lab/start", "", order)["id"].clone();
        loop {
            let dealt = [3, 4].map(|most| page.perform(json!({ "deal": { "job": job, "most": most } })).1);
            let shares = dealt.map(|share| String::from_utf8(share).unwrap());
            if shares[0] == "null" {
                break;
            }
            for share in shares.iter().rev().filter(|share| *share != "null") {
                let census = String::from_utf8(page.perform(json!({ "play": share })).1).unwrap();
                page.perform(json!({ "gather": { "job": job, "census": census } }));
            }
        }
        let file = page.json(&format!("internal/lab/file?ending=json&id={}", job.as_str().unwrap()), "", Value::Null);

        let bots = [Bot::Script, Bot::Random];
        let experiment = Experiment { battles: 20, bots, seed: 7, swap: true, threads: Threads::ONE };
        let whole = Inquiry::new(game.lab_scenario(scenario.text).unwrap(), question, experiment).unwrap();
        let expected = whole.run(&|_| {}).unwrap().export(app.words(Lang::En, Some(game.id())), Export::Json);
        assert_eq!(file["text"], expected.unwrap(), "{name}");
    }
}
