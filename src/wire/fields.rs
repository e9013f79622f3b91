//! An object split into its fields once, so that several can be read and set.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::{Document, raw};
use crate::Result;

/// The fields of a [`Document<T>`], in order and with repeated names kept. Those that are not set keep their text.
pub struct Fields<'a, T> {
    members: Vec<(Name<'a>, Cow<'a, RawValue>)>,
    view: PhantomData<fn() -> T>,
}

// A bare `Cow` would be copied.
#[derive(Deserialize)]
struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'a, T> Fields<'a, T> {
    /// Each name with its value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &RawValue)> {
        self.members.iter().map(|(name, value)| (&*name.0, &**value))
    }

    /// One field, as a document of its own. A missing field is `null`.
    pub fn get<U>(&self, name: &str) -> Document<U> {
        let value = self.iter().filter(|(own, _)| *own == name).last();
        Document::from_raw(value.map_or(RawValue::NULL, |(_, value)| value).to_owned())
    }

    /// Sets a field, in its place if it has one.
    pub fn set(self, name: &'a str, value: &impl Serialize) -> Result<Self> {
        Ok(self.put(name, Cow::Owned(raw(value)?)))
    }

    /// Sets each field that `other` has.
    #[must_use]
    pub fn set_all<U>(self, other: &'a Fields<U>) -> Self {
        other.iter().fold(self, |fields, (name, value)| fields.put(name, Cow::Borrowed(value)))
    }

    /// The object as it now stands.
    pub fn finish(self) -> Result<Document<T>> {
        raw(&self).map(Document::from_raw)
    }

    fn put(mut self, name: &'a str, value: Cow<'a, RawValue>) -> Self {
        let place = self.members.iter().position(|(own, _)| own.0 == name).unwrap_or(self.members.len());
        self.members.retain(|(own, _)| own.0 != name);
        self.members.insert(place, (Name(name.into()), value));
        self
    }
}

impl<T> Serialize for Fields<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de, T> Deserialize<'de> for Fields<'de, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self { members: deserializer.deserialize_map(Members)?, view: PhantomData })
    }
}

struct Members;

impl<'de> Visitor<'de> for Members {
    type Value = Vec<(Name<'de>, Cow<'de, RawValue>)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut members = Vec::with_capacity(32);
        while let Some((name, value)) = map.next_entry()? {
            members.push((name, Cow::Borrowed(value)));
        }
        Ok(members)
    }
}
