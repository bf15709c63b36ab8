//! Rescues the start of a file whose JSON is broken.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

/// The fields that come before the fault, with every whole item of a `log`, `matches` or `competitions`.
pub fn sound_beginning(text: &str) -> Value {
    let mut fields = Map::new();
    // The fault is already known: what matters is what was read before it.
    _ = serde_json::Deserializer::from_str(text).deserialize_map(Fields(&mut fields));
    Value::Object(fields)
}

struct Fields<'a>(&'a mut Map<String, Value>);

impl<'de> Visitor<'de> for Fields<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            if ["log", "matches", "competitions"].contains(&key.as_str()) {
                let mut items = Vec::new();
                let read = map.next_value_seed(Items(&mut items));
                self.0.insert(key, Value::Array(items));
                read?;
            } else {
                self.0.insert(key, map.next_value()?);
            }
        }
        Ok(())
    }
}

struct Items<'a>(&'a mut Vec<Value>);

impl<'de> DeserializeSeed<'de> for Items<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Items<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            self.0.push(item);
        }
        Ok(())
    }
}
