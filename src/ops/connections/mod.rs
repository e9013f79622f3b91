//! The databases that a back end knows.

mod draft;
mod fields;
mod find;
mod from_url;
mod init;
mod merge;
mod save;
mod trial;

pub use draft::Draft;
pub use fields::{Field, FileSchema};
pub use find::{choose, list, pin_for, resolve, show};
pub use init::{reinit, wait_for_init};
pub use save::{SAVED_BUT_UNUSABLE, Saved, add, remove, update};
pub use trial::{ping, test, test_draft};
