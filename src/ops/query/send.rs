//! Sends SQL once, and stops it in the database if the caller gives up. Hanging up alone stops nothing.

use std::time::{Duration, Instant};

use super::{DEFAULT_LIMIT, DEFAULT_TIMEOUT, Options};
use crate::api::types::{Connection, QueryReply, QueryRequest};
use crate::gate::Statement;
use crate::{CancellationToken, Error, ErrorKind, Result, Session};

/// The server adds one to the limit, in 32 bits.
const LARGEST_LIMIT: i64 = i32::MAX as i64 - 1;
/// Time for the server to connect and to send the rows, on top of the statement's own.
const GRACE: Duration = Duration::from_secs(30);
/// The waits before each try at cancelling: a query that was only just sent has not been registered yet.
const CANCEL_WAITS_MS: [u64; 5] = [0, 100, 200, 400, 800];
const CANCEL_TIMEOUT: Duration = Duration::from_secs(3);

pub(super) struct Call<'a> {
    pub session: &'a Session,
    pub connection: &'a Connection,
    pub statement: &'a Statement<'a>,
    pub options: &'a Options,
}

impl Call<'_> {
    pub async fn send(&self, sql: &str) -> Result<QueryReply> {
        let Options { limit, timeout, confirmed } = *self.options;
        let id = uuid::Uuid::new_v4().to_string();
        let request = QueryRequest {
            query: sql.to_owned(),
            limit: i64::try_from(limit.unwrap_or(DEFAULT_LIMIT))
                .ok()
                .filter(|limit| (1..=LARGEST_LIMIT).contains(limit)),
            timeout_seconds: timeout.map(|timeout| timeout.as_secs_f64().ceil() as i64),
            mutation_confirmed: Some(confirmed),
            execution_id: Some(id.clone()),
        };
        let timeout = timeout.unwrap_or(DEFAULT_TIMEOUT);
        // The server gives its count of a cut result the same time again.
        let session = self.session.clone().with_timeout_at_most(timeout * 2 + GRACE.min(timeout * 2));
        let (sender, rows) = std::sync::mpsc::channel();
        let (session, started) = (session.with_rows_to(sender), Instant::now());
        let sending = session.api().execute_sql().connection_id(self.connection.id.as_str()).body(request).send();
        let error = match sending.await {
            Ok(reply) => {
                let mut reply = reply.into_inner().view()?;
                if let (Some(result), Ok(rows)) = (&mut reply.result, rows.try_recv()) {
                    result.rows = rows;
                }
                return Ok(reply);
            }
            Err(error) => Error::from(error),
        };
        if !session.is_embedded() && matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::Timeout) {
            self.cancel(&id).await;
        }
        let unknown = error.outcome_unknown() && confirmed && !self.statement.is_read();
        let cancelled = ["due to user request", "due to timeout"].iter().any(|text| error.message().contains(text));
        if cancelled && started.elapsed() >= timeout {
            let message = format!("The statement was stopped at its time limit of {} s.", timeout.as_secs());
            return Err(error
                .restated(ErrorKind::Timeout, message)
                .with_hint("Narrow it, or allow up to 600 seconds."));
        }
        Err(error.with_outcome_unknown(unknown))
    }

    /// A failure here is not reported: the caller's own error matters more, and the time limit still applies.
    async fn cancel(&self, id: &str) {
        let session = self.session.clone().with_cancellation(CancellationToken::new()).with_timeout(CANCEL_TIMEOUT);
        for wait in CANCEL_WAITS_MS {
            tokio::time::sleep(Duration::from_millis(wait)).await;
            let request = session.api().cancel_query().connection_id(self.connection.id.as_str()).execution_id(id);
            if !request.send().await.is_ok_and(|reply| reply.view().is_ok_and(|reply| !reply.cancelled)) {
                return;
            }
        }
    }
}
