//! Whether the engine had a workload to draw advice from. Without one, a short list must not read as "all is well".

use super::mend::Row;
use crate::api::types::Connection;
use crate::{Dialect, Error, ErrorKind, Result, Session};

const NONE_PENDING: &str = "No recommendation is pending. To get some, run `deepsql slow-queries analyze \
    --threshold-ms 1` after a period of real load, then `deepsql indexes refresh`.";

/// What the engine could not see of the workload, or the error that says why it saw none.
pub(crate) async fn gaps(session: &Session, connection: &Connection) -> Result<Vec<String>> {
    let run = session.api().get_latest_slow_query_analysis().connection_id(&connection.id).send().await?.view()?;
    Ok(run.0.and_then(|run| run.analysis_data?.general_recommendations).unwrap_or_default())
}

/// The notes for a list of recommendations.
pub(super) async fn notes(session: &Session, connection: &Connection, rows: &[Row]) -> Result<Vec<String>> {
    // SQLite never has a workload, and its advice comes from analysing one statement.
    let is_answered = connection.dialect()? == Dialect::Sqlite && rows.iter().any(|(stored, _)| !stored.drops());
    if !session.is_embedded() || is_answered {
        return Ok(rows.is_empty().then(|| NONE_PENDING.to_owned()).into_iter().collect());
    }
    let mut notes = gaps(session, connection).await.or_else(|error| unseen(error).map(|note| vec![note]))?;
    if rows.is_empty() && notes.is_empty() {
        notes.push("No index is advised for the statements that the database has recorded so far.".to_owned());
    }
    Ok(notes)
}

/// The note for a workload that the database does not record. Any other error stays one.
pub(super) fn unseen(error: Error) -> Result<String> {
    if error.kind() != ErrorKind::Unsupported {
        return Err(error);
    }
    Ok(format!("Missing indexes were not looked for in the workload. {}", error.in_full()))
}
