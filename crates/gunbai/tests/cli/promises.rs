//! What other programs and old files may rely on. The lists in `tests/promises` may only grow.

use std::collections::BTreeSet;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::{env, fs};

use serde_json::Value;

use crate::desk::{Desk, commands};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/promises");

type Lines = BTreeSet<String>;

fn promised(list: &str) -> Lines {
    fs::read_to_string(format!("{FOLDER}/{list}")).unwrap().lines().map(str::to_owned).collect()
}

/// Fails if a line of the list is no longer offered. With `PROMISE=1` it adds those that are new.
#[track_caller]
fn assert_kept(list: &str, offered: &Lines) {
    let broken: Vec<String> = promised(list).difference(offered).cloned().collect();
    assert!(broken.is_empty(), "{list} promises what is gone: {broken:#?}");
    if env::var_os("PROMISE").is_some() {
        fs::write(format!("{FOLDER}/{list}"), offered.iter().flat_map(|line| [line, "\n"]).collect::<String>())
            .unwrap();
    }
}

#[test]
fn commands_and_flags_are_kept() {
    let lines = commands().iter().flat_map(|(command, flags)| {
        flags.iter().map(move |flag| format!("{command} {flag}")).chain([command.clone()])
    });
    assert_kept("commands.txt", &lines.collect());
}

/// Run in this order, they bring out every key of every command but `serve`.
const TOUR: &[&str] = &[
    "scenarios",
    "scenarios ring-caves",
    "demo ring-caves --seed 1",
    "generate --seed 1 -o generated.toml",
    "schema ring",
    "completions bash",
    "recover cut -o mended",
    "rules sengoku",
    "rules sengoku C1 --scenario house.toml",
    "house house.toml",
    "new house.toml b --seed 1 --every 1d",
    "status b",
    "deadline b --pause",
    "advise b --allow script",
    "advise b --as west",
    "submit b --as west --bot script",
    "submit b --as east --bot script",
    "resolve b",
    "forum b -o posts",
    "sandbox b --as west blank --seed 1",
    "dice b --as west --enter all",
    "submit b --as west roll.txt",
    "roll b --as west 3 4",
    "dice b --as west --enter none",
    "override b",
    "override b 1",
    "override b 1 fatigue=1 --reason tired",
    "rewind b",
    "rewind b --turn 1 --reason again",
    "note b roll.txt",
    "report b",
    "map b -o map.svg",
    "chronicle b",
    "export b",
    "export b -o views.json",
    "autoplay b",
    "audit b",
    "coach b",
    "verify b",
    "simulate house.toml --battles 1 --seed 1",
    "lab settings house.toml",
    "lab study house.toml --battles 2 --seed 1",
    "lab sweep house.toml west.points 0,1 --battles 1 --seed 1",
    "lab even house.toml west.points 0,1 --battles 1 --seed 1",
    "odds melee samurai-spears samurai-bows",
    "odds shot samurai-bows samurai-spears",
    "odds command --war 1 --calm 1 --passion 1",
    "odds strategy attack 0 defence 0",
    "odds check --dice 1 --tn 14",
    "army d20-army.csv d20-army.toml",
    "new d20-field d --seed 1",
    "odds round d",
    "autoplay d",
    "survivors d --as baron --healed",
    "new ring-caves r --seed 1",
    "autoplay r",
    "survivors r --as light",
    "survivors r --as light -o left.toml",
    "enlist ring-ford ring-army.toml",
    "enlist ring-ford ring-army.toml -o next.toml",
    "hero raider.txt",
    "tournament new cup --scenario ring-caves --players A,B --seed 1",
    "tournament status cup",
    "tournament result cup r1m1 --winner A --reason away",
    "tournament next cup",
    "tournament verify cup",
    "tournament export cup -o cup.saved",
    "tournament import cup.saved cup-copy",
    "tournament new open --scenario ring-caves --players A,B,C,D --grace 1h --seed 1",
    "tournament check-in open A",
    "tournament extend open 1h",
    "tournament withdraw open B",
    "tournament return open B",
    "tournament replace open C --bot script",
    "campaign new ring-moria war",
    "campaign status war --as referee",
    "campaign advance war",
    "campaign battle war expedition deeps",
    "campaign settle war",
    "campaign list",
    "campaign list ring-moria",
    "campaign new sengoku-clans clans --seed 1",
    "campaign result clans kai echigo --winner echigo --loss kai:2:captured=1 --loss kai:5:captured=1,unhorsed",
    "campaign ransom clans kai b1-1 10",
    "campaign strike-off clans b1-2 --reason fled",
    "campaign replace clans kai 5",
    "campaign refit clans kai 5",
    "campaign hire clans kai ashigaru-spears",
    "campaign new d20-barony barony --seed 1",
    "campaign army barony host",
    "campaign army barony host -o host.toml",
    "campaign split barony host 1 50",
    "campaign merge barony host 1 10",
    "campaign rename barony host 1 Levy",
    "campaign resize barony host 1 80 --reason recount",
    "campaign fate barony host 9 dead --reason fever",
    "campaign dismiss barony host 8",
    "campaign detach barony host 3 --name Scouts",
    "campaign transfer barony host barony.2 1",
    "campaign unite barony host barony.2",
    "campaign battle barony host horde",
    "campaign call-off barony b1 --reason rain",
    "campaign stand-down barony host",
    "campaign call-up barony host",
    "campaign found barony Rebels",
    "campaign raise barony rebels host.toml --reason revolt",
    "campaign reinforce barony rebels.1 d20-army.toml --free --reason allies",
    "campaign rewrite barony rebels.1 host.toml --reason mistake",
    "campaign disband barony rebels.1 --reason peace",
    "campaign set barony barony --treasury 9000 --reason gift",
    "campaign set-time barony 5 --reason winter",
    "campaign note barony Peace",
    "campaign chronicle barony",
    "campaign history barony barony 1",
    "campaign verify barony",
    "campaign export barony -o barony.saved",
    "campaign import barony.saved barony-copy",
    "backup --data data copy.sqlite",
    "battles --data data",
    "links --data data 1",
    "delete --data data 1 --yes",
];

/// Two armies that cannot meet in their one turn.
const HOUSE: &str = r#"ruleset = "sengoku"
title = "Standoff"
turns = 1
house.low_target = 12
field.map = "...............\n...............\n..............."
west = { home_columns = 1, units = ["ashigaru-spears"], characters = [{ name = "Oda", commander = true }] }
east = { home_columns = 1, units = ["ashigaru-spears"] }"#;

/// What lies under these keys depends on the game or the scenario.
const OPEN_ENDED: &[&str] = &[
    ".achievements",
    ".endings",
    ".value",
    ".default",
    ".changes",
    "hero .entry",
    "sandbox .wins",
    "schema .properties",
    "schema .$defs",
];

/// Adds the path of every key. Numbers, as in a distribution, are data and not keys.
fn keys(path: &str, value: &Value, lines: &mut Lines) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| keys(&format!("{path}[]"), item, lines)),
        Value::Object(fields) => {
            let is_measure = |key: &str| path == "sandbox .rows[]" && !["table", "subject"].contains(&key);
            for (key, value) in fields.iter().filter(|(key, _)| key.parse::<f64>().is_err() && !is_measure(key)) {
                let path = format!("{path}.{key}");
                if !OPEN_ENDED.iter().any(|end| path.ends_with(end)) {
                    keys(&path, value, lines);
                }
                lines.insert(path);
            }
        }
        _ => {}
    }
}

/// A desk with the stored scenarios and armies on it.
fn stocked() -> Desk {
    let desk = Desk::new();
    for file in fs::read_dir(format!("{FOLDER}/files")).unwrap().map(Result::unwrap) {
        desk.write(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
    }
    desk
}

/// What `serve --json` prints, and the server's description of its API.
fn served() -> [Value; 2] {
    let desk = Desk::new();
    let (server, mut answer) = (desk.serve("serve"), String::new());
    let mut socket = TcpStream::connect(server.address()).unwrap();
    socket.write_all(b"GET /api/v1/openapi.json HTTP/1.0\r\n\r\n").unwrap();
    socket.read_to_string(&mut answer).unwrap();
    [server.printed.clone(), serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap()]
}

#[test]
fn json_keys_are_kept() {
    let (desk, mut lines) = (stocked(), Lines::new());
    for (name, text) in [("house.toml", HOUSE), ("blank", ""), ("roll.txt", "command low")] {
        desk.write(name, text);
    }
    desk.write("raider.txt", "Marsh Raider\nAttribute Level 5");
    desk.write("cut", include_str!("../fixtures/format-1-ring.gunbai").trim_end().trim_end_matches('}'));
    desk.keep_old_database();

    let mut toured = BTreeSet::from(["serve"]);
    keys("serve ", &served()[0], &mut lines);
    for line in TOUR {
        let command = commands().keys().find(|command| format!("{line} ").starts_with(&format!("{command} "))).unwrap();
        keys(&format!("{command} "), &desk.json(line), &mut lines);
        toured.insert(command);
    }
    let missed: Vec<_> = commands().keys().filter(|command| !toured.contains(command.as_str())).collect();
    assert!(missed.is_empty() || env::var_os("PROMISE").is_none(), "add to TOUR: {missed:?}");
    keys("(a file of views) ", &serde_json::from_str(&desk.read("views.json")).unwrap(), &mut lines);
    keys("(a refusal) ", &serde_json::from_str(&desk.refused("status nothing --json")).unwrap(), &mut lines);
    assert_kept("json.txt", &lines);
}

/// Adds every key of a schema with its type, less what is marked internal.
fn fields(api: &Value, path: &str, schema: &Value, lines: &mut Lines) {
    if schema["x-internal"] == true {
        return;
    }
    if let Some(place) = schema["$ref"].as_str() {
        return fields(api, path, api.pointer(&place[1..]).unwrap(), lines);
    }
    let each = |key: &str| schema[key].as_array().into_iter().flatten();
    each("anyOf").chain(each("oneOf")).for_each(|choice| fields(api, path, choice, lines));
    let types: Vec<&str> = each("type").chain([&schema["type"]]).filter_map(Value::as_str).collect();
    lines.extend((!types.is_empty()).then(|| format!("{path}: {}", types.join(" or "))));
    for (key, inner) in schema["properties"].as_object().into_iter().flatten() {
        fields(api, &format!("{path}.{key}"), inner, lines);
    }
    for (key, mark) in [("items", "[]"), ("additionalProperties", ".*")] {
        schema.get(key).into_iter().for_each(|inner| fields(api, &format!("{path}{mark}"), inner, lines));
    }
}

#[test]
fn the_api_is_kept() {
    let ([_, api], mut lines, before) = (served(), Lines::new(), promised("api.txt"));
    fields(&api, "(a refusal) ", &api["components"]["schemas"]["Refused"], &mut lines);
    for (path, methods) in api["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let route = format!("{path} {}", method.to_uppercase());
            let body = &operation["requestBody"]["content"]["application/json"]["schema"];
            let body = body["$ref"].as_str().map_or(body, |place| api.pointer(&place[1..]).unwrap());
            fields(&api, &format!("{route} takes "), body, &mut lines);
            let mut needs: Vec<&Value> = body["required"].as_array().into_iter().flatten().collect();
            for parameter in operation["parameters"].as_array().into_iter().flatten() {
                let name = parameter["name"].as_str().unwrap();
                fields(&api, &format!("{route} takes ?{name}"), &parameter["schema"], &mut lines);
                needs.extend((parameter["required"] == true).then_some(&parameter["name"]));
            }
            for (kind, content) in operation["responses"]["200"]["content"].as_object().unwrap() {
                lines.insert(format!("{route} answers in {kind}"));
                fields(&api, &format!("{route} gives "), &content["schema"], &mut lines);
            }

            // A route may come to need less, and never more.
            let prefix = format!("{route} needs:");
            let link = operation["security"][0].is_object().then_some("(link)");
            let needs: Vec<&str> = link.into_iter().chain(needs.into_iter().filter_map(Value::as_str)).collect();
            let line = before.iter().find(|line| line.starts_with(&prefix)).cloned();
            let line = line.unwrap_or_else(|| format!("{prefix} {}", needs.join(" ")).trim_end().to_owned());
            assert!(needs.iter().all(|need| line.split(' ').any(|word| word == *need)), "{line}, but now {needs:?}");
            lines.insert(line);
        }
    }
    assert_kept("api.txt", &lines);
}

#[test]
fn stored_scenarios_and_armies_are_still_read() {
    let desk = stocked();
    for game in gunbai_games::GAMES.iter().map(|game| game.id()) {
        assert_eq!(desk.json(&format!("new {game}-scenario.toml {game} --seed 1"))["ruleset"], game);
    }
    // 300 ACR for 100 riders of CR 2, and 24 for 20 bowmen of CR 1.
    for file in ["d20-army.csv", "d20-army.toml"] {
        assert_eq!(desk.json(&format!("army {file}"))["acr"], 324);
    }
    desk.run("enlist ring-ford ring-army.toml -o next.toml");
    assert!(desk.run("new next.toml next --seed 1").contains("Gimli's expedition"));
}
