//! A value that is both TOML and JSON. Unlike `serde_json`'s it keeps keys in their order, which readers rely on: a
//! unit type can only be `like` an earlier one.

use std::fmt;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Serialize)]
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
        match self.get(key) {
            Some(Node::Table(table)) => table.clone(),
            _ => Table::default(),
        }
    }

    pub fn only(&self, keys: &[&str]) -> Table {
        Table(self.0.iter().filter(|(key, _)| keys.contains(&key.as_str())).cloned().collect())
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.0.iter().find(|(known, _)| known == key).map(|(_, value)| value)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Node> {
        self.0.iter_mut().find(|(known, _)| known == key).map(|(_, value)| value)
    }

    /// Replaces the value under `key`, or adds it.
    pub fn set(&mut self, key: &str, value: Node) {
        match self.get_mut(key) {
            Some(old) => *old = value,
            None => self.0.push((key.to_owned(), value)),
        }
    }

    /// Takes these keys from `other`, and loses those of them that `other` lacks.
    pub fn take_from(&mut self, other: &Table, keys: &[&str]) {
        let taken = other.only(keys);
        self.0.retain(|(key, _)| !keys.contains(&key.as_str()) || taken.0.iter().any(|(kept, _)| kept == key));
        taken.0.into_iter().for_each(|(key, value)| self.set(&key, value));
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
        let Node::Table(table) = Node::deserialize(deserializer)? else { return Err(Error::custom("not an object")) };
        Ok(table)
    }
}

/// Derived, this would copy a value once for each list or table that it lies in.
impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Node, D::Error> {
        deserializer.deserialize_any(AnyNode)
    }
}

struct AnyNode;

impl<'de> Visitor<'de> for AnyNode {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value that TOML has")
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Node, E> {
        Ok(Node::Flag(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Node, E> {
        Ok(Node::Number(number.into()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Node, E> {
        Ok(Node::Number(number.into()))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Node, E> {
        serde_json::Number::from_f64(number).map(Node::Number).ok_or_else(|| E::custom("the number is not finite"))
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        Ok(Node::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Node, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Node::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Node, A::Error> {
        std::iter::from_fn(|| entries.next_entry().transpose()).collect::<Result<_, _>>().map(Table).map(Node::Table)
    }
}
