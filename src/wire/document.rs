//! A JSON body kept as it was sent, with a typed view on demand.

use std::fmt;
use std::marker::PhantomData;

use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::{Fields, json_tokens};
use crate::{Error, ErrorKind, Result};

/// A JSON object whose keys keep their order and whose values keep their text.
pub type Object = IndexMap<String, Box<RawValue>>;

/// A reply, byte for byte. Going through `T` and back would drop unknown fields and round numbers.
pub struct Document<T> {
    json: Box<RawValue>,
    view: PhantomData<fn() -> T>,
}

impl<T> Document<T> {
    pub(super) fn from_raw(json: Box<RawValue>) -> Self {
        Self { json, view: PhantomData }
    }

    /// The document that holds `value`.
    pub fn of(value: &T) -> Result<Self>
    where
        T: Serialize,
    {
        raw(value).map(Self::from_raw)
    }

    /// The JSON text.
    pub fn json(&self) -> &str {
        self.json.get()
    }

    /// The typed view. It is parsed on each call.
    pub fn view(&self) -> Result<T>
    where
        T: DeserializeOwned,
    {
        self.parse()
    }

    /// The fields of an object, to read or set several.
    pub fn fields(&self) -> Result<Fields<'_, T>> {
        self.parse()
    }

    /// The value of one field of an object, as a document of its own. A missing field is `null`.
    pub fn field<U>(&self, name: &str) -> Result<Document<U>> {
        Ok(self.fields()?.get(name))
    }

    /// This object with one field set, and everything else as it was.
    pub fn with_field(&self, name: &str, value: &impl Serialize) -> Result<Self> {
        self.fields()?.set(name, value)?.finish()
    }

    /// The same JSON under another view.
    pub fn cast<U>(self) -> Document<U> {
        Document::from_raw(self.json)
    }

    /// A view of another type, such as one with only the fields that are needed.
    pub(crate) fn parse<'a, U: Deserialize<'a>>(&'a self) -> Result<U> {
        serde_json::from_str(self.json()).map_err(|cause| mismatch(self.json(), &cause))
    }
}

impl<T> Document<Vec<T>> {
    /// Each element with its view, to filter or sort without losing fields. `null` has no elements.
    pub fn items(&self) -> Result<Vec<(T, Document<T>)>>
    where
        T: DeserializeOwned,
    {
        let items: Option<Vec<Document<T>>> = self.parse()?;
        items.into_iter().flatten().map(|item| Ok((item.view()?, item))).collect()
    }

    /// Whether there is no element. `null` has none.
    pub fn is_empty(&self) -> bool {
        let mut tokens = json_tokens(self.json());
        matches!([tokens.next(), tokens.next()], [Some("null"), _] | [Some("["), Some("]")])
    }

    /// The elements that pass `test`, each as it was sent.
    pub fn filtered(&self, test: impl Fn(&T) -> bool) -> Result<Self>
    where
        T: DeserializeOwned,
    {
        Self::from_items(self.items()?.into_iter().filter(|(item, _)| test(item)).map(|(_, document)| document))
    }

    /// The array of `items`.
    pub fn from_items(items: impl IntoIterator<Item = Document<T>>) -> Result<Self> {
        raw(&items.into_iter().collect::<Vec<_>>()).map(Self::from_raw)
    }
}

/// `value` as JSON text.
pub fn raw(value: &impl Serialize) -> Result<Box<RawValue>> {
    serde_json::value::to_raw_value(value)
        .map_err(|cause| Error::new(ErrorKind::Failed, format!("Cannot write a value as JSON: {cause}")))
}

/// Names the field that does not fit. Serde's own message is left out, since it can quote a secret.
fn mismatch(json: &str, cause: &serde_json::Error) -> Error {
    let line_start: usize = json.split_inclusive('\n').take(cause.line().saturating_sub(1)).map(str::len).sum();
    let path = path_to_end(&json[..json.floor_char_boundary(line_start + cause.column())]);
    let place = if path.is_empty() { path } else { format!(" at `{path}`") };
    Error::new(ErrorKind::BadReply, format!("The server's reply does not have the expected shape{place}."))
        .with_hint("Check that the URL is a DeepSQL server, version 1.2 or later.")
}

/// Where the start of a JSON text breaks off, as in `[1].id`. `serde_path_to_error` would tell too, but it compiles
/// the reader of every reply a second time, which is a megabyte.
fn path_to_end(start: &str) -> String {
    // For each open bracket: an array's index, or an object's last key.
    let mut steps: Vec<Result<usize, Option<&str>>> = Vec::new();
    let mut previous = "";
    for token in json_tokens(start) {
        match (token, steps.last_mut()) {
            ("[", _) => steps.push(Ok(0)),
            ("{", _) => steps.push(Err(None)),
            ("]" | "}", _) => drop(steps.pop()),
            (",", Some(Ok(index))) => *index += 1,
            (":", Some(Err(key))) => *key = Some(previous.trim_matches('"')),
            _ => {}
        }
        previous = token;
    }
    let step = |step: Result<_, _>| {
        step.map_or_else(|key: Option<&str>| Some(format!(".{}", key?)), |at: usize| Some(format!("[{at}]")))
    };
    steps.into_iter().filter_map(step).collect::<String>().trim_start_matches('.').to_owned()
}

impl<T> Clone for Document<T> {
    fn clone(&self) -> Self {
        Self::from_raw(self.json.clone())
    }
}

// A body can hold a token or rows, so logs get only its size.
impl<T> fmt::Debug for Document<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Document({} bytes)", self.json().len())
    }
}

impl<T> Serialize for Document<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json.serialize(serializer)
    }
}

impl<'de, T> Deserialize<'de> for Document<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Box::<RawValue>::deserialize(deserializer).map(Self::from_raw)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Deserialize)]
    struct Item {
        id: u32,
    }

    #[test]
    fn editing_one_field_keeps_the_rest_as_sent() {
        let document: Document<Item> = serde_json::from_str(r#"{"z":1.10,"id":1,"a":null}"#).unwrap();
        assert_eq!(document.with_field("id", &2).unwrap().json(), r#"{"z":1.10,"id":2,"a":null}"#);
        assert_eq!(document.view().unwrap().id, 1);
    }

    #[test]
    fn setting_a_repeated_field_leaves_no_earlier_value() {
        let document: Document<Item> = serde_json::from_str(r#"{"id":1,"a\"":2,"id":3}"#).unwrap();
        assert_eq!(document.field::<u32>("id").unwrap().json(), "3");
        assert_eq!(document.with_field("id", &4).unwrap().json(), r#"{"id":4,"a\"":2}"#);
    }

    #[test]
    fn a_mismatch_names_the_field_and_not_its_value() {
        let items = |json| serde_json::from_str::<Document<Vec<Item>>>(json).unwrap().view().unwrap_err();
        assert!(items("[{\"id\":1,\"é\":[2]},\n {\"a\":{}}]").message().ends_with("shape at `[1]`."));
        assert!(items("{}").message().ends_with("shape."));
        let error = items(r#"[{"id":1},{"id":"hunter2"}]"#);
        assert_eq!(error.message(), "The server's reply does not have the expected shape at `[1].id`.");
    }
}
