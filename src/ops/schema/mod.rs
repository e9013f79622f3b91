//! A database's tables, views and routines.

mod description;
mod listing;

pub use description::{Description, Referrer, describe};
pub(super) use listing::to_vet_against;
pub use listing::{catalog, objects, tables};
