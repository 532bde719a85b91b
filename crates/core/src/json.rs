//! JSON whose bytes are kept exactly, since hashes cover them.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use serde_json::value::RawValue;

/// It is held compressed and shared: a server keeps hundreds of records in memory, and copies one for each change.
#[derive(Clone, PartialEq, Eq)]
pub struct Json(Arc<[u8]>);

impl Json {
    pub fn of(value: &impl Serialize) -> Json {
        Json::keep(to_raw(value).get())
    }

    /// Keeps text that is known to be JSON.
    pub(crate) fn keep(text: &str) -> Json {
        Json(lz4_flex::block::compress_prepend_size(text.as_bytes()).into())
    }

    pub fn text(&self) -> String {
        let bytes = lz4_flex::block::decompress_size_prepended(&self.0).ok();
        bytes.and_then(|bytes| String::from_utf8(bytes).ok()).expect("it was compressed from a string")
    }
}

/// Writes out our own data, which cannot fail.
pub fn to_raw(value: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("our types have only string and integer map keys")
}

impl fmt::Debug for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text())
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(self.text()).map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Json, D::Error> {
        Box::<RawValue>::deserialize(deserializer).map(|raw| Json::keep(raw.get()))
    }
}
