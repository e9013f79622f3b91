//! Statements on MySQL and MariaDB.

pub(super) mod catalog;
mod connect;
pub(super) mod stamp;
mod values;

use std::collections::HashSet;

pub(super) use connect::connect;
use futures_util::future::BoxFuture;
use mysql_async::Conn;
use mysql_async::prelude::Queryable;

use super::fetch::Fetch;
use super::link::{Flavour, Job, LOCK_WAIT, Link, Mode, Peer, lost};
use crate::error::root_cause;
use crate::{Dialect, Error, ErrorKind, Result, gate};

/// The server is shutting down, or has killed the connection or closed it as idle.
const CLOSING: [u16; 3] = [1053, 1927, 4031];
const CANNOT_PREPARE: u16 = 1295;
const READ_ONLY: u16 = 1792;

struct MySql {
    connection: Conn,
    peer: Peer,
    /// Whether the session has been set up since it was last reset.
    begun: bool,
}

impl Link for MySql {
    fn peer(&self) -> &Peer {
        &self.peer
    }

    fn run<'a>(&'a mut self, job: Job<'a>, fetch: &'a mut Fetch) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            if !std::mem::replace(&mut self.begun, true) {
                self.batch(&self.set_up(job, fetch)).await?;
            }
            self.require_one_statement(job.sql).await?;
            let mut ran = self.stream(job, fetch).await;
            if ran.as_ref().is_err_and(|error| error.code() == Some(&READ_ONLY.to_string()))
                && self.only_plans(job.sql).await?
            {
                ran = self.explain_write(job, fetch).await;
            }
            if job.mode == Mode::Read {
                self.release().await;
            }
            ran
        })
    }

    /// A reset rolls back, and drops locks, variables and prepared statements.
    fn release(&mut self) -> BoxFuture<'_, bool> {
        Box::pin(async {
            self.begun = self.begun && !self.connection.reset().await.is_ok_and(|done| done);
            !self.begun
        })
    }
}

impl MySql {
    fn set_up(&self, job: Job, fetch: &Fetch) -> String {
        let mut sql = "SET NAMES utf8mb4, autocommit = 1".to_owned();
        // A statement that waits for a table's lock holds up everybody behind it.
        if matches!(job.mode, Mode::Probe | Mode::Maintain) {
            sql += &format!(", lock_wait_timeout = {}", LOCK_WAIT.as_secs());
        }
        if job.mode.writes() {
            return sql;
        }
        let milliseconds = job.limit.as_micros().div_ceil(1000);
        sql += &match self.peer.server.flavour {
            Flavour::MariaDb => format!(", max_statement_time = {milliseconds} / 1000"),
            _ => format!(", max_execution_time = {milliseconds}"),
        };
        // This only spares the server work: an explicit LIMIT overrides it.
        sql.extend(fetch.rows_needed().map(|rows| format!(", sql_select_limit = {rows}")));
        // The session's mode stops DDL, which would end a read-only transaction and then run.
        sql + "; SET SESSION TRANSACTION READ ONLY; START TRANSACTION READ ONLY"
    }

    /// The driver always allows several statements in a text, but the server refuses to prepare them.
    async fn require_one_statement(&mut self, sql: &str) -> Result<()> {
        if !sql.contains(';') {
            return Ok(());
        }
        let sql_text = format!(
            "SET @deepsql = {}; PREPARE deepsql FROM @deepsql; SET @deepsql = NULL",
            Dialect::MySql.literal(sql)
        );
        match self.connection.query_drop(&sql_text).await {
            // Both come after parsing, which has then found one statement.
            Err(mysql_async::Error::Server(said)) if said.code == CANNOT_PREPARE || said.code == READ_ONLY => Ok(()),
            checked => checked.map_err(|cause| failure(&cause, sql)),
        }
    }

    /// Whether `sql` runs nothing. Planning may call a stored function, also through a view, and a rollback does not
    /// undo what that writes to a table without transactions.
    async fn only_plans(&mut self, sql: &str) -> Result<bool> {
        if !only_explains(sql) {
            return Ok(false);
        }
        let stored = "SELECT ROUTINE_NAME FROM information_schema.ROUTINES WHERE ROUTINE_TYPE = 'FUNCTION'
            UNION ALL SELECT TABLE_NAME FROM information_schema.TABLES WHERE TABLE_TYPE = 'VIEW' LIMIT 1000000";
        let stored: Vec<String> = self.connection.query(stored).await.map_err(|cause| failure(&cause, ""))?;
        let plain = |name: &str| name.replace(['`', '"'], "").to_lowercase();
        let stored: HashSet<_> = stored.iter().map(|name| plain(name)).collect();
        Ok(!gate::tokens(sql, Dialect::MySql).any(|token| stored.contains(&plain(token.text))))
    }

    /// The server will not even plan a write in read-only mode.
    async fn explain_write(&mut self, job: Job<'_>, fetch: &mut Fetch) -> Result<()> {
        self.batch("ROLLBACK; START TRANSACTION READ WRITE").await?;
        let ran = self.stream(job, fetch).await;
        self.batch("ROLLBACK; START TRANSACTION READ ONLY").await.and(ran)
    }

    async fn stream(&mut self, job: Job<'_>, fetch: &mut Fetch) -> Result<()> {
        fetch.start()?;
        fetch.at_risk = job.mode.writes();
        let streaming = async {
            let mut result = self.connection.query_iter(job.sql).await?;
            let columns = result.columns().unwrap_or_default();
            fetch.affected = result.affected_rows();
            fetch.columns = columns.iter().map(|column| column.name_str().into_owned()).collect();
            fetch.types = columns.iter().map(values::type_name).collect();
            while let Some(row) = result.next().await? {
                fetch.push(columns.iter().enumerate().map(|(at, column)| values::cell(row.as_ref(at), column)));
                fetch.give_way().await;
            }
            // A procedure may return further results, and fail after the first.
            result.drop_result().await
        };
        streaming.await.map_err(|cause| failure(&cause, job.sql))
    }

    async fn batch(&mut self, sql: &str) -> Result<()> {
        self.connection.query_drop(sql).await.map_err(|cause| failure(&cause, ""))
    }
}

/// Whether `sql` is an EXPLAIN that runs nothing.
fn only_explains(sql: &str) -> bool {
    gate::classify(sql, Dialect::MySql).is_ok_and(|statement| {
        let writes =
            |token: gate::Token| ["INSERT", "UPDATE", "DELETE", "REPLACE"].into_iter().any(|verb| token.is(verb));
        statement.is_read()
            && statement.query_type() == "EXPLAIN"
            && statement.tokens().any(writes)
            && !statement.tokens().any(|token| token.is("ANALYZE"))
    })
}

fn failure(cause: &mysql_async::Error, sql: &str) -> Error {
    match cause {
        mysql_async::Error::Server(said) if CLOSING.contains(&said.code) => lost(&said.message),
        mysql_async::Error::Server(said) => {
            Error::new(ErrorKind::Database, format!("{} (SQLSTATE {})", said.message, said.state))
                .with_code(said.code.to_string())
                .with_position(position(&said.message, sql))
        }
        other => lost(&root_cause(other)),
    }
}

/// A syntax error ends with `near '<the next 80 characters>' at line <n>`.
fn position(message: &str, sql: &str) -> Option<usize> {
    let (near, line) = message.split_once(" near '")?.1.rsplit_once("' at line ")?;
    let lines_before = line.parse::<usize>().ok()?.saturating_sub(1);
    let sql = sql.trim_end();
    let at = if sql.ends_with(near) {
        sql.len() - near.len()
    } else {
        let start: usize = sql.split_inclusive('\n').take(lines_before).map(str::len).sum();
        start + sql.get(start..)?.find(near.trim_end_matches("..."))?
    };
    Some(sql.get(..at)?.chars().count() + 1)
}
