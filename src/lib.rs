//! A typed client for DeepSQL, and an embedded engine that answers the same API with no server.
//!
//! Open a [`Session`], then call the functions in [`ops`]. They look up names, apply the policy [`gate`] and mend
//! what the server gets wrong. The generated operations in [`api`] are the bare routes underneath.
//!
//! ```no_run
//! use deepsql::{Session, ops};
//!
//! # async fn run() -> deepsql::Result<()> {
//! // The login that `deepsql login` saved.
//! let session = Session::from_saved_login()?;
//! for connection in ops::connections::list(&session).await?.view()? {
//!     println!("{} ({})", connection.connection_name, connection.db_type);
//! }
//! # Ok(())
//! # }
//! ```
//!
//! With default features off, the crate holds no command-line, MCP or database-driver code. The features
//! `postgres`, `mysql` and `sqlite` add the engine, and `login` adds the sign-in flows.

#![deny(missing_docs)]

// The generated code names our types by the crate's name.
extern crate self as deepsql;

pub mod advice;
pub mod api;
pub mod catalog;
mod database_url;
mod dialect;
#[cfg(feature = "engine")]
pub mod engine;
mod error;
pub mod files;
pub mod gate;
pub mod limits;
#[cfg(feature = "login")]
pub mod login;
pub mod ops;
pub mod profile;
mod session;
pub mod text;
pub mod transport;
pub mod wire;

pub use dialect::Dialect;
pub use error::{Error, ErrorKind, Result};
pub use session::{Session, SessionBuilder};
pub use tokio_util::sync::CancellationToken;
