//! The embedded engine: the spec's operations, answered in this process from PostgreSQL, MySQL or SQLite.
//!
//! ```no_run
//! use std::sync::Arc;
//!
//! use deepsql::engine::Engine;
//! use deepsql::profile::Environment;
//!
//! # fn run() -> deepsql::Result<()> {
//! let engine = Engine::for_database("postgres://app@localhost/shop", &Environment::of_process())?;
//! let session = deepsql::Session::embedded(Arc::new(engine))?;
//! # Ok(())
//! # }
//! ```

// What only a driver uses is unused in a build that leaves it out.
#![cfg_attr(not(all(feature = "postgres", feature = "mysql", feature = "sqlite")), allow(dead_code, unused_imports))]

// A handler starts from `engine.database_of(&call)`, or `engine.database(&call, id)`. That `Database` gives the
// catalog, read-only `Probe` sessions and a `Writer`, all under the call's deadline and cancellation. What must outlast
// the process goes to `engine.store()`, under the database's `key()`.

mod address;
mod brain;
mod budget;
mod catalog_cache;
mod connections;
mod database;
mod dba;
mod escapes;
mod execute;
mod fetch;
mod link;
#[cfg(feature = "mysql")]
mod mysql;
mod pool;
#[cfg(feature = "postgres")]
mod postgres;
mod preview;
mod probe;
mod record;
mod saved;
#[cfg(feature = "sqlite")]
mod sqlite;
mod store;
#[cfg(any(feature = "postgres", feature = "mysql"))]
mod tunnel;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures_util::future::BoxFuture;

use self::address::Address;
pub use self::address::database_file;
use self::budget::Budget;
use self::database::Database;
use self::pool::Pool;
use self::store::Store;
use crate::api::types::{CurrentUser, DatabaseObjectsReply, SchemaReply};
use crate::profile::Environment;
use crate::transport::{Backend, Call, Reply};
use crate::{Error, ErrorKind, Result};

/// Answers the spec's operations straight from a database. It connects on first use, and reuses its connections.
pub struct Engine {
    /// The one database, or `None` for the saved connections.
    only: Option<Arc<Pool>>,
    allow_writes: bool,
    environment: Environment,
    store: Store,
    /// The pools of the saved connections, by id.
    pools: Mutex<HashMap<String, Arc<Pool>>>,
    running: execute::Running,
    surveys: brain::Surveys,
}

/// Answers one operation.
type Handler = for<'a> fn(&'a Engine, Call) -> BoxFuture<'a, Result<Reply>>;

impl Engine {
    /// An engine for one database: a URL, the path of a SQLite file, or a `$VAR` or `@file:` reference to either.
    ///
    /// `environment` supplies what the URL leaves out, such as `PGPASSWORD`, and the folder for notes and history.
    pub fn for_database(database: &str, environment: &Environment) -> Result<Self> {
        let address = Address::parse(environment.expand(database)?.expose(), environment)?;
        Ok(Self::new(Some(Pool::new(address)), environment.config_folder(), environment))
    }

    /// An engine for the connections that are saved in `folder`, usually [`Environment::config_folder`].
    pub fn for_saved_connections(folder: impl Into<PathBuf>, environment: &Environment) -> Self {
        Self::new(None, Ok(folder.into()), environment)
    }

    /// Lets confirmed writes run on every connection. Without it, only a connection saved with that right takes them.
    #[must_use]
    pub fn allow_writes(mut self, allow: bool) -> Self {
        self.allow_writes = allow;
        self
    }

    fn new(only: Option<Arc<Pool>>, folder: Result<PathBuf>, environment: &Environment) -> Self {
        Self {
            only,
            allow_writes: false,
            environment: environment.clone(),
            store: Store::new(folder),
            pools: Mutex::default(),
            running: execute::Running::default(),
            surveys: brain::Surveys::default(),
        }
    }

    /// The state file. It is opened on first use.
    fn store(&self) -> &Store {
        &self.store
    }

    /// The database of the call's path parameter `connectionId`.
    async fn database_of(&self, call: &Call) -> Result<Database> {
        self.database(call, &call.path("connectionId")?).await
    }

    /// The database of a connection, under the deadline and cancellation of `call`. Nothing connects yet.
    async fn database(&self, call: &Call, connection_id: &str) -> Result<Database> {
        let (pool, connection) = match &self.only {
            Some(pool) if connection_id == connections::ONLY_ID => (pool.clone(), connections::only(pool.address())),
            Some(_) => return Err(saved::no_such_connection(connection_id)),
            None => {
                let saved = saved::find(self.store(), connection_id).await?;
                let address = Address::of_config(&saved.config, &self.environment)?;
                let mut pools = lock(&self.pools);
                // Another process may have changed the connection, or a file that it refers to.
                let current = pools.get(connection_id).filter(|pool| *pool.address() == address).cloned();
                let pool = current.unwrap_or_else(|| Pool::new(address));
                pools.insert(connection_id.to_owned(), pool.clone());
                (pool, saved.shown)
            }
        };
        Ok(Database::new(pool, self.with_rights(connection), Budget::of(call)))
    }

    fn route(&self, operation: &str) -> Option<Handler> {
        Some(match operation {
            "get_current_user" => |_, _| Box::pin(async { current_user() }),
            "execute_sql" => |engine, call| Box::pin(execute::execute_sql(engine, call)),
            "cancel_query" => |engine, call| Box::pin(execute::cancel_query(engine, call)),
            "get_schema" => |engine, call| Box::pin(get_schema(engine, call)),
            "get_database_objects" => |engine, call| Box::pin(get_database_objects(engine, call)),
            _ => connections::route(operation).or_else(|| brain::route(operation)).or_else(|| dba::route(operation))?,
        })
    }
}

impl Backend for Engine {
    fn serves(&self, operation: &str) -> bool {
        self.route(operation).is_some()
    }

    fn call(&self, call: Call) -> BoxFuture<'_, Result<Reply>> {
        Box::pin(async move {
            let reply = self.route(call.operation.id).ok_or_else(needs_server)?(self, call).await;
            // The caller may stop driving the runtime once it has its answer, and no lock may be left held.
            let pools: Vec<_> = self.only.iter().chain(lock(&self.pools).values()).cloned().collect();
            for pool in pools {
                pool.settle().await;
            }
            reply
        })
    }
}

fn needs_server() -> Error {
    Error::new(ErrorKind::Unsupported, "This needs a DeepSQL server; the embedded engine does not do it.")
        .with_status(501)
        .with_code("NEEDS_SERVER")
        .with_hint("Log in with `deepsql login`, and name that server with --url in place of --db or `--url local`.")
}

/// There are no accounts: whoever runs the engine manages its connections, and the database's roles do the rest.
fn current_user() -> Result<Reply> {
    Reply::json(&CurrentUser { username: "local".to_owned(), role: "ADMIN".to_owned(), ..Default::default() })
}

async fn get_schema(engine: &Engine, call: Call) -> Result<Reply> {
    let catalog = engine.database_of(&call).await?.catalog().await?;
    Reply::json(&SchemaReply { success: true, schema: catalog.to_schema() })
}

async fn get_database_objects(engine: &Engine, call: Call) -> Result<Reply> {
    let catalog = engine.database_of(&call).await?.catalog().await?;
    Reply::json(&DatabaseObjectsReply { success: true, objects: catalog.to_objects() })
}

/// Every value behind these locks is whole between two statements, so a panic elsewhere spoils none.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs work that blocks, as SQLite's does, off the runtime's thread.
async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    let ended = tokio::task::spawn_blocking(work).await;
    ended.map_err(|_| Error::new(ErrorKind::Failed, "The engine's work ended unexpectedly."))?
}
