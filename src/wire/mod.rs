//! The hand-written types inside the generated API, which keep what crosses the wire exact and safe.

mod document;
mod fields;
mod id;
mod json;
mod rows;
mod secret;

pub use document::{Document, Object, raw};
pub use fields::Fields;
pub use id::Id;
pub use json::{Layout, json_tokens, write_json};
pub use rows::{Cell, Rows, RowsWriter};
pub use secret::Secret;
