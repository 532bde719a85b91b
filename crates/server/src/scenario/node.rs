//! A value that is both TOML and JSON. Unlike `serde_json`'s it keeps keys in their order, which readers rely on: a
//! unit type can only be `like` an earlier one.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Node {
    Flag(bool),
    Number(serde_json::Number),
    Text(String),
    List(Vec<Node>),
    Table(Table),
}

#[derive(Clone, Default)]
pub struct Table(pub Vec<(String, Node)>);

impl Table {
    /// The table under `key`, or an empty one.
    pub fn table(&self, key: &str) -> Table {
        match self.0.iter().find(|(known, _)| known == key) {
            Some((_, Node::Table(table))) => table.clone(),
            _ => Table::default(),
        }
    }

    pub fn only(&self, keys: &[&str]) -> Table {
        Table(self.0.iter().filter(|(key, _)| keys.contains(&key.as_str())).cloned().collect())
    }

    /// Adds a key that it does not have yet.
    pub fn with(mut self, key: &str, value: Node) -> Table {
        self.0.push((key.to_owned(), value));
        self
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<'de> Deserialize<'de> for Table {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Table, D::Error> {
        deserializer.deserialize_map(Table::default())
    }
}

impl<'de> Visitor<'de> for Table {
    type Value = Table;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Table, A::Error> {
        while let Some(entry) = entries.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
