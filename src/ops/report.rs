//! An answer together with what its reader must know about it.

use serde::Serialize;

use crate::wire::Document;

/// An answer in the server's shape, with its caveats.
#[derive(Clone, Debug, Serialize)]
#[serde(bound = "")]
pub struct Report<T> {
    /// What was left out or not checked, and how to get data where there is none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// The answer.
    pub body: Document<T>,
}

impl<T> Report<T> {
    pub(crate) fn new(body: Document<T>) -> Self {
        Self { notes: Vec::new(), body }
    }

    pub(crate) fn note(mut self, notes: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.notes.extend(notes.into_iter().map(Into::into));
        self
    }
}
