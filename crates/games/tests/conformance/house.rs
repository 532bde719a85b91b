//! The description of what can be bent agrees with the reader, and with what players are told.

use gunbai_app::{Front, Game};
use gunbai_core::{Keyword, Lang, Seed, Viewer};
use gunbai_report::house::{Kind, MARK, Setting};
use gunbai_report::{Block, MISSING, Words};
use serde_json::{Value, json};

fn game<N: Front>() -> &'static dyn Game {
    crate::games::<N>()[0]
}

fn toml(value: &Value) -> String {
    let joined = |items: Vec<String>| items.join(", ");
    match value {
        Value::Array(items) => format!("[{}]", joined(items.iter().map(toml).collect())),
        Value::Object(keys) => {
            format!("{{ {} }}", joined(keys.iter().map(|(k, v)| format!("{k} = {}", toml(v))).collect()))
        }
        plain => plain.to_string(),
    }
}

/// The game's first scenario, with these keys set.
fn bent(game: &dyn Game, changes: &[(&Setting, Value)]) -> String {
    let lines: String =
        changes.iter().map(|(setting, value)| format!("{} = {}\n", setting.key(), toml(value))).collect();
    lines + game.scenarios()[0].text
}

/// The ends of a number's range, and a step beyond each.
fn ends(setting: &Setting) -> Option<([Value; 2], [Value; 2])> {
    let number = |number: f64| if number.fract() == 0.0 { json!(number as i64) } else { json!(number) };
    let (least, most, step) = match &setting.kind {
        Kind::Whole(range) => (*range.start() as f64, *range.end() as f64, 1.0),
        Kind::Halves(range) => (*range.start(), *range.end(), 0.5),
        _ => return None,
    };
    Some(([least, most].map(number), [least - step, most + step].map(number)))
}

/// A legal value that is not the default.
fn another(game: &dyn Game, setting: &Setting) -> Value {
    let candidates = match &setting.kind {
        Kind::Whole(_) | Kind::Halves(_) => ends(setting).unwrap().0.into_iter().rev().collect(),
        Kind::Flag => vec![json!(true), json!(false)],
        Kind::Name => {
            vec![json!({ "en": format!("Another {}", setting.key()), "ru": format!("Другое {}", setting.key()) })]
        }
        Kind::Dice => vec![json!("7d3")],
        Kind::Set(words) => words.iter().map(|word| json!([word.id])).collect(),
        Kind::Faces(faces, words) => words.iter().map(|word| json!(vec![word.id; (*faces).into()])).collect(),
        Kind::Rows(_) => vec![json!(setting.value.as_array().unwrap()[..2])],
    };
    let is_legal = |value: &Value| game.describe(&bent(game, &[(setting, value.clone())])).is_ok();
    candidates
        .into_iter()
        .find(|value| *value != setting.value && is_legal(value))
        .unwrap_or_else(|| panic!("{}", setting.key()))
}

pub fn the_defaults_differ_in_nothing<N: Front>() {
    let (game, words) = (game::<N>(), Words::new(Lang::En, N::CATALOGS));
    let usual = game.rulebook();
    let spelt_out: Vec<_> = usual.settings().iter().map(|setting| (setting, setting.value.clone())).collect();
    for text in game.scenarios().iter().map(|scenario| scenario.text).chain([&*bent(game, &spelt_out)]) {
        let book = game.rulebook_of(text).unwrap();
        assert_eq!(book.settings(), usual.settings());
        assert_eq!(book.house_rules(&words).blocks, []);
    }
    assert!(!format!("{:?}", usual.whole(&words)).contains(MARK));
}

pub fn each_setting_reads_back_as_the_one_difference<N: Front>() {
    let (game, words) = (game::<N>(), Words::new(Lang::Ru, N::CATALOGS));
    for setting in game.rulebook().settings() {
        let (key, value) = (setting.key(), another(game, setting));
        let book = game.rulebook_of(&bent(game, &[(setting, value.clone())])).expect(&key);
        let changed: Vec<_> = book.settings().iter().filter(|setting| setting.is_changed()).collect();
        assert_eq!(
            changed.iter().map(|found| (found.key(), &found.value)).collect::<Vec<_>>(),
            [(key.clone(), &value)]
        );
        assert_eq!(book.changes(&words).len(), 1, "{key}");
        for rule in [&setting.rule].into_iter().chain(&setting.echoes) {
            let page = book.rule(&words, rule).unwrap().whole();
            assert!(matches!(&page.blocks[1], Block::Verdict(first) if first.starts_with(MARK)), "{key}: {page:?}");
        }
    }
}

pub fn a_number_is_refused_just_outside_its_range<N: Front>() {
    let (game, usual) = (game::<N>(), game::<N>().rulebook());
    let numbers: Vec<_> = usual.settings().iter().filter_map(|setting| Some((setting, ends(setting)?))).collect();
    for end in [0, 1] {
        let beyond: Vec<_> = numbers.iter().map(|(setting, (_, beyond))| (*setting, beyond[end].clone())).collect();
        let within: Vec<_> = numbers.iter().map(|(setting, (within, _))| (*setting, within[end].clone())).collect();
        // An army may be worth nothing at the ends, which is a fault of another kind.
        let out_of_range = |changes| {
            let faults = game.describe(&bent(game, changes)).err().unwrap_or_default();
            faults.iter().filter(|fault| fault.rule.is_none()).count()
        };
        assert_eq!([out_of_range(&within), out_of_range(&beyond)], [0, numbers.len()]);
    }
}

pub fn every_change_is_told_in_both_languages<N: Front>() {
    let (game, usual) = (game::<N>(), game::<N>().rulebook());
    let changes: Vec<_> = usual.settings().iter().map(|setting| (setting, another(game, setting))).collect();
    let battle = game.start(&bent(game, &changes), Seed::Practice(1)).unwrap();
    let book = battle.rulebook(Viewer::Public);
    assert!(book.settings().iter().all(Setting::is_changed));
    for &lang in Lang::ALL {
        let words = Words::new(lang, N::CATALOGS);
        let opening = battle.report(&words, Viewer::Public, 0, false).unwrap();
        assert!(book.house_rules(&words).blocks.iter().all(|block| opening.blocks.contains(block)));
        for line in format!("{:#?} {:#}", book.whole(&words), game.schema(&words)).lines() {
            assert!(!line.contains(MISSING), "{line}");
        }
    }
}
