//! The JSON Schema of a Ring scenario.

use gunbai_report::house::schema::{
    defined, either, flag, keyword, list, list_of, name, named, prose, table, text, whole, with,
};
use gunbai_ring::file::{MOST_UNITS, MOST_WEAPONS, RATING};
use gunbai_ring::{IconUse, Trial};
use serde_json::{Value, json};

pub fn scenario(settings: Value) -> Value {
    let count = || whole(1..=MOST_UNITS);
    let keys = [
        ("story", prose()),
        ("field", list(text())),
        ("rounds", whole(1..=30)),
        ("pick", either(count(), table([("light!", count()), ("dark!", count())]))),
        ("light!", army("hope!")),
        ("dark!", army("hate!")),
    ];
    let mut schema = with(settings, keys);
    schema["$defs"] = json!({ "ability": ability(), "unit": unit(), "weapon": weapon() });
    schema
}

fn army(points: &str) -> Value {
    let leader = table([
        ("name!", name()),
        ("battle!", whole(RATING)),
        ("heart!", whole(0..=10)),
        (points, whole(0..=99)),
        ("abilities", list(text())),
    ]);
    let abilities = named(defined("ability"));
    let units = list_of("unit", 1..=MOST_UNITS.into());
    table([("name!", name()), ("leader!", leader), ("abilities", abilities), ("units!", units)])
}

fn ability() -> Value {
    let when = table([("name", name()), ("field", list(text())), ("against", list(text())), ("advantage", flag())]);
    with(when, ["favoured", "ill_favoured", "inspired"].map(|key| (key, list(keyword::<Trial>()))))
}

fn unit() -> Value {
    table([
        ("name!", name()),
        ("kinds", list(text())),
        ("tn!", whole(1..=40)),
        ("parry", whole(0..=20)),
        ("endurance!", whole(1..=250)),
        ("weary_at", whole(0..=250)),
        ("armour", whole(RATING)),
        ("might", whole(1..=9)),
        ("wounds", whole(0..=8)),
        ("tasks", whole(RATING)),
        ("icons", keyword::<IconUse>()),
        ("abilities", list(text())),
        ("melee", list_of("weapon", 0..=MOST_WEAPONS)),
        ("ranged", list_of("weapon", 0..=MOST_WEAPONS)),
    ])
}

fn weapon() -> Value {
    table([("name!", name()), ("rating!", whole(RATING)), ("damage!", whole(0..=50)), ("injury!", whole(1..=40))])
}
