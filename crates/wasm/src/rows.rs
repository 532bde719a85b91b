//! The browser's storage, as texts by key. It can be read only between calls, so a call notes what it lacks.

use std::collections::{BTreeMap, BTreeSet};

use gunbai_app::Refusal;
use gunbai_core::json;
use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Default)]
pub struct Rows {
    /// Null for a row that is known not to exist.
    given: BTreeMap<String, Option<String>>,
    missing: BTreeSet<String>,
    writes: BTreeMap<String, Option<String>>,
}

impl Rows {
    pub fn new(given: BTreeMap<String, Option<String>>) -> Rows {
        Rows { given, missing: BTreeSet::new(), writes: BTreeMap::new() }
    }

    /// Fails unless all these rows were given. Nobody sees that refusal, since the task is then tried again.
    pub fn require(&mut self, keys: impl IntoIterator<Item = String>) -> Result<(), Refusal> {
        let is_missing = |key: &String| !self.given.contains_key(key) && !self.writes.contains_key(key);
        self.missing.extend(keys.into_iter().filter(is_missing));
        if self.missing.is_empty() { Ok(()) } else { Err(Refusal::broken("rows are missing")) }
    }

    pub fn text(&mut self, key: &str) -> Result<Option<&str>, Refusal> {
        self.require([key.to_owned()])?;
        Ok(self.writes.get(key).or(self.given.get(key)).and_then(Option::as_deref))
    }

    pub fn read<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, Refusal> {
        self.text(key)?.map(serde_json::from_str).transpose().map_err(Refusal::broken)
    }

    /// The rest of each stored key that begins so. The page reads a key that ends in `/` as that list.
    pub fn list(&mut self, folder: &str) -> Result<Vec<String>, Refusal> {
        Ok(self.read(folder)?.unwrap_or_default())
    }

    pub fn write_text(&mut self, key: String, text: String) {
        self.writes.insert(key, Some(text));
    }

    pub fn write(&mut self, key: String, value: &impl Serialize) {
        self.write_text(key, json::write(value));
    }

    pub fn delete(&mut self, key: String) {
        self.writes.insert(key, None);
    }

    /// What was lacking, and what is to be written.
    pub fn finish(self) -> (Vec<String>, BTreeMap<String, Option<String>>) {
        (self.missing.into_iter().collect(), self.writes)
    }
}
