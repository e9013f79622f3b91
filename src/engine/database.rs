//! What a handler holds of one database, for the length of one call.

use std::sync::Arc;
use std::time::Duration;

use super::budget::Budget;
use super::fetch::Fetch;
use super::link::{Job, Mode, Server};
use super::pool::Pool;
use super::probe::{Probe, Writer};
use crate::api::types::Connection;
use crate::catalog::Catalog;
use crate::error::WRITE_FORBIDDEN;
use crate::{Dialect, Error, ErrorKind, Result};

const CATALOG_TIME: Duration = Duration::from_secs(60);

/// A connection's database, under one call's deadline and cancellation.
#[derive(Clone)]
pub(super) struct Database {
    pool: Arc<Pool>,
    connection: Arc<Connection>,
    budget: Budget,
}

impl Database {
    pub fn new(pool: Arc<Pool>, connection: Connection, budget: Budget) -> Self {
        Self { pool, connection: Arc::new(connection), budget }
    }

    /// The connection, as it is listed.
    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    pub fn dialect(&self) -> Dialect {
        self.pool.address().dialect()
    }

    /// Names the database in stored state. It is the same for any user and any way of naming the connection.
    pub fn key(&self) -> String {
        self.pool.address().key()
    }

    pub fn allows_writes(&self) -> bool {
        self.connection.allow_writes == Some(true)
    }

    pub fn allows_sampling(&self) -> bool {
        self.connection.enable_data_sampling != Some(false)
    }

    /// Fails, with the way to allow them, unless writes are allowed.
    pub fn require_writes(&self) -> Result<()> {
        if self.allows_writes() {
            return Ok(());
        }
        let message = format!("The connection `{}` is read-only.", self.connection.connection_name);
        Err(Error::new(ErrorKind::Denied, message).with_status(403).with_code(WRITE_FORBIDDEN).with_hint(
            "To write, start deepsql with --allow-writes, or save the connection with it. Each write is then confirmed.",
        ))
    }

    /// What is left of the call.
    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// The product and its version.
    pub async fn server(&self) -> Result<Server> {
        match self.pool.server() {
            Some(server) => Ok(server),
            None => self.pool.lease(&self.budget).await?.server(),
        }
    }

    /// The structure as it is now. While nothing changes it is the same `Arc`.
    pub async fn catalog(&self) -> Result<Arc<Catalog>> {
        let mut probe = self.probe(CATALOG_TIME).await?;
        self.pool.catalog.current(self.pool.address(), &mut probe, &self.budget).await
    }

    /// A read-only session in which each statement may take `limit`.
    pub async fn probe(&self, limit: Duration) -> Result<Probe> {
        Probe::new(self.pool.lease(&self.budget).await?, self.budget.clone(), limit)
    }

    /// A session for statements that the user has confirmed. It is an error unless writes are allowed.
    pub async fn writer(&self) -> Result<Writer> {
        self.require_writes()?;
        Ok(Writer::new(self.pool.lease(&self.budget).await?, self.budget.clone()))
    }

    /// Runs a user's statement in a session of its own.
    pub async fn run(&self, sql: &str, mode: Mode, limit: Duration, fetch: &mut Fetch) -> Result<()> {
        if mode.writes() {
            self.require_writes()?;
        }
        let mut lease = self.pool.lease(&self.budget).await?;
        lease.run(Job { sql, mode, limit: self.budget.allow(limit) }, fetch, &self.budget).await
    }
}
