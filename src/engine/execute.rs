//! Running a user's statement: the gate, the confirmation, and the result.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::database::Database;
use super::fetch::Fetch;
use super::link::Mode;
use super::{Engine, escapes, lock, preview};
use crate::api::types::{Cancellation, QueryReply, QueryRequest, QueryResult};
use crate::transport::{Call, Reply};
use crate::wire::Cell;
use crate::{CancellationToken, Error, Result, gate};

const DEFAULT_SECONDS: i64 = 30;
const MOST_SECONDS: i64 = 600;

/// The statements that can be cancelled, by execution id.
pub(super) type Running = Mutex<HashMap<String, CancellationToken>>;

/// An entry in [`Running`], for as long as its call lasts.
struct Registered<'a>(&'a Running, &'a str);

impl Drop for Registered<'_> {
    fn drop(&mut self) {
        lock(self.0).remove(self.1);
    }
}

pub(super) async fn execute_sql(engine: &Engine, call: Call) -> Result<Reply> {
    let request: QueryRequest = call.body()?;
    let database = engine.database_of(&call).await?;
    let _registered = request.execution_id.as_deref().map(|id| {
        lock(&engine.running).insert(id.to_owned(), database.budget().cancellation.clone());
        Registered(&engine.running, id)
    });

    let statement = gate::classify(&request.query, database.dialect())?;
    escapes::refuse_escapes(&statement)?;
    let confirmed = request.mutation_confirmed == Some(true) && database.allows_writes();
    if !confirmed && (!statement.is_read() || escapes::writes_quietly(&statement)) {
        return Reply::json(&preview::confirmation(&database, &statement).await?);
    }
    let mode = if confirmed { Mode::Write } else { Mode::Read };
    Reply::json(&match run(&database, statement.text(), mode, &request).await {
        Ok(result) => {
            let result = QueryResult { rows: call.hand_over(result.rows), ..result };
            QueryReply { success: Some(true), result: Some(result), ..Default::default() }
        }
        Err(error) if mode == Mode::Read && tried_to_write(&error) => {
            if let Err(denial) = database.require_writes() {
                let (kind, message) = (denial.kind(), format!("{denial} The database says: {error}"));
                return Err(error.code().into_iter().fold(denial.reworded(kind, message), Error::with_code));
            }
            preview::confirmation(&database, &statement).await?
        }
        Err(error) => {
            let position = error.position().map(|position| position + statement.offset());
            return Err(error.with_position(position));
        }
    })
}

/// Whether the database's read-only mode stopped the statement.
fn tried_to_write(error: &Error) -> bool {
    matches!(error.code(), Some("25006" | "1792" | "SQLITE_READONLY" | "SQLITE_AUTH"))
}

async fn run(database: &Database, sql: &str, mode: Mode, request: &QueryRequest) -> Result<QueryResult> {
    let seconds = request.timeout_seconds.filter(|seconds| *seconds > 0).unwrap_or(DEFAULT_SECONDS).min(MOST_SECONDS);
    let limit = request.limit.and_then(|limit| usize::try_from(limit).ok()).filter(|limit| *limit > 0);
    let mut fetch = Fetch::of_rows(limit);
    let started = Instant::now();
    database.run(sql, mode, Duration::from_secs(seconds.unsigned_abs()), &mut fetch).await?;

    let mut count = fetch.rows.count().try_into();
    // The server's form for a write that returns no rows.
    if mode.writes() && fetch.columns.is_empty() {
        (fetch.columns, fetch.types) = (["affected_rows".to_owned()].into(), vec!["bigint".to_owned()]);
        fetch.rows.push([Cell::Number(&fetch.affected.to_string())])?;
        count = fetch.affected.try_into();
    }
    Ok(QueryResult {
        columns: fetch.columns.to_vec(),
        column_types: fetch.types,
        rows: fetch.rows.finish()?,
        row_count: count.ok(),
        is_limited: Some(fetch.cut),
        execution_time_ms: started.elapsed().as_millis().try_into().ok(),
        query: Some(request.query.clone()),
        ..Default::default()
    })
}

pub(super) async fn cancel_query(engine: &Engine, call: Call) -> Result<Reply> {
    let cancelled = lock(&engine.running).get(&call.path("executionId")?).map(CancellationToken::cancel).is_some();
    let message = if cancelled { "The query is being stopped." } else { "No such query is running." };
    Reply::json(&Cancellation { success: true, cancelled, message: Some(message.to_owned()) })
}
