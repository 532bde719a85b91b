//! The JSON Schema of a scenario file, and the pieces that a game builds it from.
//!
//! It gives keys, types and ranges, with each word in the spelling of the manual. Whatever ties one value to another
//! is left to the reader.

use std::ops::RangeInclusive;

use gunbai_core::{Keyword, Message, Ruleset};
use serde_json::{Value, json};

use super::{Column, HouseRules, Kind, Word};
use crate::{Words, say};

pub fn of<H: HouseRules>(words: &Words) -> Value {
    let mut settings = table([]);
    for setting in H::default().describe() {
        let mut schema = of_kind(&setting.kind);
        schema["title"] = setting.label(words).into();
        schema["description"] = format!("§{}", setting.rule).into();
        schema["default"] = setting.value;
        graft(&mut settings, &setting.path, schema);
    }
    let mut schema = with(H::schema(settings), [("ruleset!", json!({ "const": H::Rules::ID })), ("title!", name())]);
    let short = json!({ "type": "string", "minLength": 1, "maxLength": 80 });
    schema["$schema"] = "https://json-schema.org/draft/2020-12/schema".into();
    schema["title"] = say!(words, "house-schema-title", game = Message::new("game-title")).into();
    schema["$defs"]["name"] = in_both_languages(&short);
    schema["$defs"]["prose"] = in_both_languages(&text());
    schema
}

fn of_kind(kind: &Kind) -> Value {
    let word = |words: &[Word]| json!({ "enum": words.iter().map(|word| word.id).collect::<Vec<_>>() });
    match kind {
        Kind::Whole(range) => whole(range.clone()),
        Kind::Halves(range) => {
            json!({ "type": "number", "minimum": range.start(), "maximum": range.end(), "multipleOf": 0.5 })
        }
        Kind::Flag => flag(),
        Kind::Name => name(),
        Kind::Dice => json!({ "type": "string", "pattern": "^([1-9]|1[0-9]|20)[dDдДкК]([2-9]|[1-9][0-9]|100)$" }),
        Kind::Set(words) => list(word(words)),
        Kind::Faces(faces, words) => exactly((*faces).into(), word(words)),
        Kind::Rows(columns) => {
            let mut row = table([]);
            for Column { path, kind, .. } in columns {
                graft(&mut row, path, of_kind(kind));
            }
            row["required"] = row["properties"].as_object().into_iter().flat_map(|keys| keys.keys().cloned()).collect();
            json!({ "anyOf": [{ "type": "array", "items": row, "minItems": 1 }, row] })
        }
    }
}

fn graft(schema: &mut Value, path: &[impl AsRef<str>], leaf: Value) {
    let Some((key, rest)) = path.split_first() else { return *schema = leaf };
    if schema.is_null() {
        *schema = table([]);
    }
    graft(&mut schema["properties"][key.as_ref()], rest, leaf);
}

fn in_both_languages(text: &Value) -> Value {
    let mut both = table([("en", text.clone()), ("ru", text.clone())]);
    both["minProperties"] = 1.into();
    either(text.clone(), both)
}

/// A table of these keys and no others. A key that ends in `!` is required.
pub fn table<'a>(keys: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    with(json!({ "type": "object", "properties": {}, "additionalProperties": false }), keys)
}

/// A [`table`] with more keys.
pub fn with<'a>(mut table: Value, keys: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    for (written, schema) in keys {
        let key = written.trim_end_matches('!');
        table["properties"][key] = schema;
        if key != written {
            let required = table["required"].as_array().into_iter().flatten().cloned();
            table["required"] = required.chain([key.into()]).collect();
        }
    }
    table
}

/// A table whose keys are the user's own.
pub fn named(entry: Value) -> Value {
    json!({ "type": "object", "additionalProperties": entry })
}

/// A list, for which a lone value may stand.
pub fn list(item: Value) -> Value {
    json!({ "anyOf": [{ "type": "array", "items": item }, item] })
}

/// A [`list`] of so many items, each of which is the schema's `$defs/ITEM`.
pub fn list_of(item: &str, count: RangeInclusive<usize>) -> Value {
    let mut list = list(defined(item));
    list["anyOf"][0]["minItems"] = (*count.start()).into();
    list["anyOf"][0]["maxItems"] = (*count.end()).into();
    list
}

pub fn exactly(count: usize, item: Value) -> Value {
    json!({ "type": "array", "items": item, "minItems": count, "maxItems": count })
}

pub fn either(one: Value, other: Value) -> Value {
    json!({ "anyOf": [one, other] })
}

pub fn defined(name: &str) -> Value {
    json!({ "$ref": format!("#/$defs/{name}") })
}

pub fn whole<T: Copy + Into<i64>>(range: RangeInclusive<T>) -> Value {
    let (least, most): (i64, i64) = ((*range.start()).into(), (*range.end()).into());
    json!({ "type": "integer", "minimum": least, "maximum": most })
}

pub fn keyword<K: Keyword>() -> Value {
    json!({ "enum": K::ids() })
}

pub fn flag() -> Value {
    json!({ "type": "boolean" })
}

pub fn text() -> Value {
    json!({ "type": "string" })
}

pub fn name() -> Value {
    defined("name")
}

pub fn prose() -> Value {
    defined("prose")
}
