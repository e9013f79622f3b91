//! Statements on PostgreSQL.
//!
//! Everything happens inside one transaction that cleans up as it ends, so a transaction pooler may stand between.

mod cancel;
pub(super) mod catalog;
mod connect;
mod tls;

use std::pin::pin;

pub(super) use connect::connect;
use futures_util::future::{BoxFuture, join};
use futures_util::{FutureExt, StreamExt};
use tokio_postgres::error::{ErrorPosition, SqlState};
use tokio_postgres::types::Type;
use tokio_postgres::{Client, SimpleQueryMessage};

use super::fetch::Fetch;
use super::link::{Job, LOCK_WAIT, Link, Mode, Peer, lost};
use super::probe::MARK;
use crate::error::root_cause;
use crate::wire::Cell;
use crate::{Dialect, Error, ErrorKind, Result, gate};

/// Prepared statements and advisory locks outlive a rollback.
const UNDO: &[&str] = &["ROLLBACK", "DEALLOCATE ALL", "SELECT pg_catalog.pg_advisory_unlock_all()"];
/// Functions whose state no statement resets. A connection that has seen one is closed in mid-transaction, which makes
/// a pooler close its own too.
const LASTING: [&str; 2] = ["hypopg", "setseed"];

struct Postgres {
    client: Client,
    peer: Peer,
    /// Whether probes have a transaction open.
    probing: bool,
    /// Whether the session holds something that must not reach another call.
    spoiled: bool,
}

impl Link for Postgres {
    fn peer(&self) -> &Peer {
        &self.peer
    }

    fn run<'a>(&'a mut self, job: Job<'a>, fetch: &'a mut Fetch) -> BoxFuture<'a, Result<()>> {
        let lower = job.sql.to_ascii_lowercase();
        self.spoiled |= LASTING.iter().any(|name| lower.contains(name));
        match job.mode {
            Mode::Read => self.read(job, fetch).boxed(),
            Mode::Probe => self.probe(job, fetch).boxed(),
            Mode::Write => self.write(job, fetch).boxed(),
            Mode::Maintain => self.maintain(job, fetch).boxed(),
        }
    }

    fn release(&mut self) -> BoxFuture<'_, bool> {
        Box::pin(async { !self.spoiled && (!std::mem::take(&mut self.probing) || self.batch(UNDO).await.is_ok()) })
    }
}

impl Postgres {
    /// Two round trips: the statement is checked as the transaction opens, and runs with the rollback behind it.
    async fn read(&mut self, job: Job<'_>, fetch: &mut Fetch) -> Result<()> {
        let described = self.open("BEGIN READ ONLY", job, fetch).await;
        let running = async { self.stream(job.sql, &described?, fetch).await };
        let (ran, undone) = join(running, self.batch(if self.spoiled { &[] } else { UNDO })).await;
        self.spoiled |= undone.is_err();
        ran
    }

    /// Commits only once the statement is known to have worked, so that a failure before then has changed nothing.
    async fn write(&mut self, job: Job<'_>, fetch: &mut Fetch) -> Result<()> {
        let types = self.open("BEGIN", job, fetch).await?;
        // These two may commit by themselves. Others that cannot run in a transaction say so before they start.
        let first = gate::tokens(job.sql, Dialect::Postgres).next();
        if !first.is_some_and(|verb| verb.is("CALL") || verb.is("DO")) {
            match self.stream(job.sql, &types, fetch).await {
                Err(error) if error.code() == Some(SqlState::ACTIVE_SQL_TRANSACTION.code()) => {}
                ran => {
                    ran.and_then(|()| fetch.proceed())?;
                    fetch.at_risk = true;
                    return self.batch(&["COMMIT", "RESET ALL", "DISCARD TEMP", "DEALLOCATE ALL"]).await;
                }
            }
        }
        self.batch(UNDO).await?;
        fetch.at_risk = true;
        self.stream(job.sql, &types, fetch).await
    }

    async fn maintain(&mut self, job: Job<'_>, fetch: &mut Fetch) -> Result<()> {
        self.open("BEGIN", job, fetch).await.and(self.batch(UNDO).await)?;
        fetch.at_risk = true;
        self.stream(job.sql, &[], fetch).await
    }

    async fn probe(&mut self, job: Job<'_>, fetch: &mut Fetch) -> Result<()> {
        if !std::mem::replace(&mut self.probing, true) {
            let locks = format!("SET LOCAL lock_timeout = {}", LOCK_WAIT.as_millis());
            self.batch(&["BEGIN READ ONLY", &time_limit(job), &locks, "SAVEPOINT probe"]).await?;
        }
        let checked = if job.sql.contains(';') { self.describe(job.sql, fetch).await.map(drop) } else { Ok(()) };
        let running = async {
            checked?;
            self.stream(job.sql, &[], fetch).await
        };
        // Moving the savepoint keeps what `SET LOCAL` did. After a failure it fails too, and the old one stands.
        let (ran, _) = join(running, self.batch(&["RELEASE probe", "SAVEPOINT probe"])).await;
        if ran.is_err() {
            self.batch(&["ROLLBACK TO probe"]).await?;
        }
        ran
    }

    async fn open(&self, begin: &str, job: Job<'_>, fetch: &mut Fetch) -> Result<Vec<Type>> {
        let (begun, types) = join(self.batch(&[begin, &time_limit(job)]), self.describe(job.sql, fetch)).await;
        begun.and(types)
    }

    /// Learns the columns' types, which a text result lacks. The database refuses to prepare two statements.
    async fn describe(&self, sql: &str, fetch: &mut Fetch) -> Result<Vec<Type>> {
        let statement = self.client.prepare(sql).await.map_err(|cause| match cause.code() {
            // The driver's own statement for looking up types went with an earlier clean-up.
            Some(&SqlState::INVALID_SQL_STATEMENT_NAME) if sql_is_not_execute(sql) => lost("its session was reset"),
            _ => failure(&cause),
        })?;
        fetch.types = statement.columns().iter().map(|column| type_name(column.type_())).collect();
        Ok(statement.columns().iter().map(|column| column.type_().clone()).collect())
    }

    async fn stream(&self, sql: &str, types: &[Type], fetch: &mut Fetch) -> Result<()> {
        fetch.start()?;
        let mut messages = pin!(self.client.simple_query_raw(sql).await.map_err(|cause| failure(&cause))?);
        while let Some(message) = messages.next().await {
            match message.map_err(|cause| failure(&cause))? {
                SimpleQueryMessage::RowDescription(columns) => {
                    fetch.columns = columns.iter().map(|column| column.name().to_owned()).collect();
                }
                SimpleQueryMessage::Row(row) => {
                    let mut unreadable = false;
                    let text = |at| row.try_get(at).inspect_err(|_| unreadable = true).ok().flatten();
                    fetch.push((0..row.len()).map(text).enumerate().map(|(at, text)| cell(text, types.get(at))));
                    if unreadable {
                        fetch.failure = Some(Error::new(ErrorKind::BadReply, "A value is not text in UTF-8."));
                    }
                }
                SimpleQueryMessage::CommandComplete(count) => fetch.affected = count,
                _ => {}
            }
            fetch.give_way().await;
        }
        Ok(())
    }

    /// Sends our own statements as one message.
    async fn batch(&self, statements: &[&str]) -> Result<()> {
        let marked: String = statements.iter().flat_map(|statement| [statement, " ", MARK, ";"]).collect();
        self.client.batch_execute(&marked).await.map_err(|cause| failure(&cause))
    }
}

fn sql_is_not_execute(sql: &str) -> bool {
    !gate::tokens(sql, Dialect::Postgres).any(|token| token.is("EXECUTE"))
}

fn time_limit(job: Job) -> String {
    // Rounded up, so that a statement which the database stops has had all its time.
    format!("SET LOCAL statement_timeout = {}", job.limit.as_micros().div_ceil(1000))
}

fn cell<'a>(text: Option<&'a str>, of: Option<&Type>) -> Cell<'a> {
    let Some(text) = text else { return Cell::Null };
    match of {
        Some(&Type::BOOL) => Cell::Bool(text == "t"),
        Some(&(Type::INT2 | Type::INT4 | Type::INT8 | Type::OID)) => Cell::Number(text),
        Some(&(Type::FLOAT4 | Type::FLOAT8 | Type::NUMERIC)) => Cell::number_or_text(text),
        _ => Cell::Text(text.into()),
    }
}

/// The name that a person would write in a cast.
fn type_name(of: &Type) -> String {
    let name = match *of {
        Type::BOOL => "boolean",
        Type::INT2 => "smallint",
        Type::INT4 => "integer",
        Type::INT8 => "bigint",
        Type::FLOAT4 => "real",
        Type::FLOAT8 => "double precision",
        Type::BPCHAR => "character",
        Type::VARCHAR => "character varying",
        _ => match of.kind() {
            tokio_postgres::types::Kind::Array(element) => return format!("{}[]", type_name(element)),
            _ => of.name(),
        },
    };
    name.to_owned()
}

fn failure(cause: &tokio_postgres::Error) -> Error {
    let Some(said) = cause.as_db_error() else { return lost(&root_cause(cause)) };
    if matches!(said.severity(), "FATAL" | "PANIC") || said.code().code().starts_with("57P") {
        return lost(said.message()).with_code(said.code().code());
    }
    let message = [Some(said.message()), said.detail()].into_iter().flatten().collect::<Vec<_>>().join(". ");
    let position = match said.position() {
        Some(ErrorPosition::Original(position)) => usize::try_from(*position).ok(),
        _ => None,
    };
    let error = Error::new(ErrorKind::Database, message).with_code(said.code().code()).with_position(position);
    said.hint().into_iter().fold(error, Error::with_hint)
}
