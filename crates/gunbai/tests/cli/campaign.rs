use std::fs;

use serde_json::{Value, json};

use crate::desk::Desk;

fn factions(desk: &Desk) -> Value {
    desk.json("campaign status war --as referee")["factions"].take()
}

#[test]
fn each_built_in_campaign_fights_settles_once_and_moves() {
    for listed in Desk::new().json("campaign list").as_array().unwrap() {
        let desk = Desk::new();
        desk.run(&format!("campaign new {} war --seed 1", listed["id"].as_str().unwrap()));
        assert!(!desk.json("campaign status war")["factions"].to_string().contains("treasury"));
        let before = factions(&desk);
        let [first, second] = [0, 1].map(|index| before[index]["armies"][0]["id"].as_str().unwrap());
        desk.run("campaign advance war");
        let [treasury, income, upkeep] =
            [&before[0]["treasury"], &before[0]["income"], &before[0]["armies"][0]["upkeep"]];
        assert_eq!(
            factions(&desk)[0]["treasury"],
            treasury.as_i64().unwrap() + income.as_i64().unwrap() - upkeep.as_i64().unwrap()
        );

        let battle = format!("campaign battle war {second} {first}");
        let file = desk.json(&battle)["file"].take();
        assert!(desk.refused(&battle).contains("is in battle b1"));
        assert_eq!(desk.json("campaign settle war")["settled"], 0);
        desk.run(&format!("autoplay {}", file.as_str().unwrap()));
        assert_eq!(desk.json("campaign settle war")["settled"], 1);
        let record = desk.read("war/campaign.jsonl");
        assert_eq!(
            (&desk.json("campaign settle war")["settled"], desk.read("war/campaign.jsonl")),
            (&json!(0), record)
        );
        assert_ne!(factions(&desk)[0]["armies"], before[0]["armies"]);

        for lang in ["en", "ru"] {
            for command in ["status war --as referee", "chronicle war --as referee", &format!("army war {first}")] {
                desk.run(&format!("campaign {command} --lang {lang}"));
            }
        }
        assert!(
            desk.run(&format!("campaign history war {} 1", before[0]["id"].as_str().unwrap())).contains("battle 1")
        );
        desk.run("campaign export war -o saved");
        desk.run("campaign import saved copy");
        assert_eq!(desk.json("campaign verify copy")["battles"], 1);
        assert_eq!(desk.json("campaign status copy --as referee")["factions"], factions(&desk));
    }
}

#[test]
fn every_order_and_correction_is_told_in_both_languages() {
    let desk = Desk::new();
    desk.run("campaign new sengoku-clans war");
    desk.run("campaign army war sagami -o army.toml");
    for line in [
        "result war kai echigo --winner kai --loss kai:1:dead=2,captured=1,fought --loss kai:8:captured --loss kai:5:unhorsed",
        "ransom war kai b1-1 10",
        "strike-off war b1-2 --reason died",
        "replace war kai 1",
        "refit war kai 5",
        "hire war kai ashigaru-spears --figures 4 --name Recruits --free --reason gift",
        "split war kai 2 3",
        "rename war kai 11 Scouts",
        "merge war kai 2 11",
        "resize war kai 3 5 --reason plague",
        "detach war kai 3,4 --name Van",
        "transfer war kai takeda.2 2",
        "unite war kai takeda.2",
        "dismiss war kai 6",
        "fate war echigo 8 dead --reason illness",
        "found war Oda",
        "raise war oda army.toml --reason new",
        "reinforce war oda.1 army.toml --free --reason allies",
        "rewrite war sagami army.toml --reason typo",
        "battle war kai sagami --scenario sengoku-river",
        "call-off war b2 --reason snow",
        "disband war oda.1 --reason gone",
        "set war hojo --treasury 0 --income 0 --points -1 --reason famine",
        "advance war",
        "set-time war 5 --reason truce",
        "note war Peace --for hojo",
    ] {
        desk.run(&format!("campaign {line}"));
    }
    desk.run("campaign chronicle war --as referee --lang ru");
    let [own, other] = ["hojo", "uesugi"].map(|id| desk.run(&format!("campaign chronicle war --as {id}")));
    for secret in ["famine", "not enough to pay Army of Sagami", "Peace"] {
        assert!(own.contains(secret) && !other.contains(secret), "{secret}");
    }
    assert!(own.contains("Summer 1562"));

    let record = desk.read("war/campaign.jsonl");
    for (line, cause) in [
        ("hire war sagami ashigaru-spears", "the treasury has 0"),
        ("resize war kai 1 3", "give a reason"),
        ("battle war kai kai", "cannot fight itself"),
        ("battle war kai echigo --scenario ring-caves", "is for ring"),
        ("result war kai echigo --draw --loss kai:1:dead=99", "more than"),
        ("result war kai echigo --draw --loss kai:dead", "is not a loss"),
        ("call-off war b1 --reason late", "already"),
    ] {
        assert!(desk.refused(&format!("campaign {line}")).contains(cause), "{line}");
    }
    assert_eq!(desk.read("war/campaign.jsonl"), record);
}

#[test]
fn a_faulty_campaign_file_is_shown_with_all_its_faults() {
    let desk = Desk::new();
    let sound = desk.json("campaign list sengoku-clans")["text"].take();
    let faulty =
        sound.as_str().unwrap().replacen("treasury = 500", "treasury = -5", 1).replace("\"sagami\"", "\"kai\"");
    desk.write("own.toml", faulty.replacen("\"heavy-cavalry\"", "\"heavy-cavalri\"", 1));
    let faults = desk.refused("campaign new own.toml war");
    assert!(["-5", "taken", "heavy-cavalry"].iter().all(|cause| faults.contains(cause)), "{faults}");
    assert!(!desk.path("war").exists());
}

#[test]
fn no_cut_or_changed_campaign_file_brings_a_panic() {
    let mut rng = gunbai_core::Rng::new(1);
    let games = gunbai_games::GAMES;
    for (_, built_in) in games.campaigns() {
        let lines: Vec<&str> = built_in.text.lines().collect();
        for _ in 0..40 {
            let mut changed = lines.clone();
            changed[rng.below(lines.len())] = lines[rng.below(lines.len())];
            changed.truncate(lines.len() - rng.below(lines.len()) * usize::from(rng.one_in(3)));
            let read = gunbai_app::league::campaign::Plan::read(games, &changed.join("\n"));
            assert!(read.err().is_none_or(|faults| !faults.is_empty()));
        }
    }
}

#[test]
fn campaigns_of_the_first_format_play_on() {
    for game in ["sengoku", "d20", "ring"] {
        let desk = Desk::new();
        let fixture = format!("{}/tests/fixtures/league-1-{game}.json", env!("CARGO_MANIFEST_DIR"));
        fs::copy(fixture, desk.path("saved")).unwrap();
        desk.run("campaign import saved war");
        desk.run("autoplay war/b2.gunbai");
        assert_eq!(desk.json("campaign settle war")["settled"], 1);
        desk.run("campaign advance war");
        desk.run("campaign chronicle war --as referee");
    }
}
