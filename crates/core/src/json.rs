//! JSON whose bytes are kept exactly, since hashes cover them.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use lz4_flex::block::{compress_prepend_size, decompress_size_prepended};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use serde_json::value::RawValue;

/// A copy shares its bytes, since a server copies a record for each change.
#[derive(Clone)]
pub struct Json(Held);

#[derive(Clone)]
enum Held {
    Plain(Arc<RawValue>),
    Packed(Arc<[u8]>),
}

impl Json {
    pub fn of(value: &impl Serialize) -> Json {
        Json(Held::Plain(to_raw(value).into()))
    }

    pub fn text(&self) -> Cow<'_, str> {
        match &self.0 {
            Held::Plain(raw) => raw.get().into(),
            Held::Packed(bytes) => {
                let text = decompress_size_prepended(bytes).ok().and_then(|bytes| String::from_utf8(bytes).ok());
                text.expect("it was compressed from a string").into()
            }
        }
    }

    /// Makes it smaller in memory, and slower to read.
    pub(crate) fn pack(&mut self) {
        if let Held::Plain(raw) = &self.0 {
            self.0 = Held::Packed(compress_prepend_size(raw.get().as_bytes()).into());
        }
    }
}

/// Writes out our own data, which cannot fail.
pub fn to_raw(value: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("our types have only string and integer map keys")
}

impl PartialEq for Json {
    fn eq(&self, other: &Json) -> bool {
        self.text() == other.text()
    }
}

impl fmt::Debug for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text())
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Held::Plain(raw) => raw.serialize(serializer),
            Held::Packed(_) => {
                RawValue::from_string(self.text().into_owned()).map_err(ser::Error::custom)?.serialize(serializer)
            }
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Json, D::Error> {
        Box::<RawValue>::deserialize(deserializer).map(|raw| Json(Held::Plain(raw.into())))
    }
}
