//! JSON whose bytes are kept exactly, since hashes cover them.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use lz4_flex::block::{compress_prepend_size_with_dict, decompress_size_prepended_with_dict};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use serde_json::value::RawValue;

use crate::{Fault, msg};

const WRITABLE: &str = "our types have only string and integer map keys";

/// A copy shares its bytes, since a server copies a record for each change.
#[derive(Clone)]
pub struct Json(Held);

#[derive(Clone)]
enum Held {
    Plain(Arc<RawValue>),
    Packed(Arc<Packed>),
}

struct Packed {
    bytes: Box<[u8]>,
    /// The text that it was compressed against.
    like: Option<Json>,
}

impl Json {
    pub fn of(value: &impl Serialize) -> Json {
        Json(Held::Plain(serde_json::value::to_raw_value(value).expect(WRITABLE).into()))
    }

    pub fn text(&self) -> Cow<'_, str> {
        match &self.0 {
            Held::Plain(raw) => raw.get().into(),
            Held::Packed(packed) => {
                let bytes =
                    decompress_size_prepended_with_dict(&packed.bytes, text_of(packed.like.as_ref()).as_bytes());
                bytes.ok().and_then(|bytes| String::from_utf8(bytes).ok()).expect("it was a string").into()
            }
        }
    }

    /// Its bytes are covered by a hash, so if they are not a `T` a newer version wrote them.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        serde_json::from_str(&self.text()).map_err(|_| Fault::refused(msg!("record-too-new")))
    }

    /// Makes it smaller in memory, and slower to read. What it shares with `like` takes next to no room.
    pub(crate) fn pack(&mut self, like: Option<&Json>) {
        if let Held::Plain(raw) = &self.0 {
            let bytes = compress_prepend_size_with_dict(raw.get().as_bytes(), text_of(like).as_bytes());
            // A copy of the right size leaves no hole behind it in the heap, as shrinking would.
            self.0 = Held::Packed(Arc::new(Packed { bytes: bytes[..].into(), like: like.cloned() }));
        }
    }
}

fn text_of(json: Option<&Json>) -> Cow<'_, str> {
    json.map(Json::text).unwrap_or_default()
}

/// Writes out our own data, which cannot fail.
pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect(WRITABLE)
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
