//! Figures for each statement and day. A server gets them only from a slow-query log.

use crate::api::types::{
    Connection, LogAnalysis, QueryRegression, QuerySample, SlowQueryCustomer, TimelinePoint, TrackedQuery,
};
use crate::ops::range::bounded;
use crate::ops::{Lookup, Named, Report};
use crate::text::counted;
use crate::wire::Document;
use crate::{Error, ErrorKind, Result, Session};

const TRACKED: Lookup = Lookup { noun: "tracked query", listing: "slow-queries trends" };
const FINGERPRINT_LENGTH: usize = 16;

/// The statements of the latest analysed day, by total time.
pub async fn tracked(session: &Session, connection: &Connection) -> Result<Report<Vec<TrackedQuery>>> {
    let mut rows = tracked_rows(session, connection).await?.items()?;
    rows.sort_by(|(a, _), (b, _)| b.total_ms().total_cmp(&a.total_ms()));
    let is_unexplained = rows.is_empty() && session.is_embedded();
    let mut report = or_how_to_get_data(session, Document::from_items(rows.into_iter().map(|(_, row)| row))?);
    if is_unexplained {
        report.notes.extend(crate::ops::indexes::gaps(session, connection).await?);
    }
    Ok(report)
}

pub(super) async fn tracked_rows(session: &Session, connection: &Connection) -> Result<Document<Vec<TrackedQuery>>> {
    Ok(session.api().list_tracked_queries().connection_id(&connection.id).send().await?.into_inner())
}

/// One statement's figures day by day. The start of its fingerprint is enough.
pub async fn timeline(
    session: &Session,
    connection: &Connection,
    fingerprint: &str,
) -> Result<Report<Vec<TimelinePoint>>> {
    let fingerprint = match fingerprint.len() {
        ..FINGERPRINT_LENGTH => find(tracked_rows(session, connection).await?.view()?, fingerprint)?.fingerprint,
        _ => fingerprint.to_owned(),
    };
    let request = session.api().get_slow_query_timeline().connection_id(&connection.id).fingerprint(&fingerprint);
    let report = or_how_to_get_data(session, request.send().await?.into_inner());
    let is_digest = fingerprint.len() > FINGERPRINT_LENGTH && !report.notes.is_empty();
    Ok(report
        .note(is_digest.then_some("MySQL's digests have no timeline. Take an id from `deepsql slow-queries trends`.")))
}

/// The statements that got at least `min_factor` (1.5) times slower on the latest analysed day.
pub async fn regressions(
    session: &Session,
    connection: &Connection,
    min_factor: Option<f64>,
) -> Result<Report<Vec<QueryRegression>>> {
    let factor = min_factor.unwrap_or(1.5);
    if !factor.is_finite() || factor < 1.0 {
        return Err(Error::usage("The least factor must be 1 or more.").with_hint("2 means twice as slow."));
    }
    let request = session.api().get_query_regressions().connection_id(&connection.id).min_factor(factor);
    let rows = request.send().await?.into_inner();
    if !rows.is_empty() {
        return Ok(Report::new(rows));
    }
    let tracked = tracked_rows(session, connection).await?.view()?;
    let compared = tracked.iter().filter(|query| query.regression_factor.is_some()).count();
    Ok(Report::new(rows).note(Some(match compared {
        0 => format!("Not checked: no statement has earlier figures to compare with. {}", how_to_get_data(session)),
        _ => format!("Compared {}; none got {factor} times slower.", counted(compared, "statement")),
    })))
}

/// The tenants whose queries took the most time.
pub async fn customers(session: &Session, connection: &Connection) -> Result<Report<Vec<SlowQueryCustomer>>> {
    let request = session.api().get_slow_query_customers().connection_id(&connection.id);
    Ok(or_how_to_get_data(session, request.send().await?.into_inner()))
}

/// The `limit` (10) slowest runs of one statement, with their literal values. The start of its fingerprint is enough.
pub async fn samples(
    session: &Session,
    connection: &Connection,
    fingerprint: &str,
    limit: Option<i64>,
) -> Result<Report<Vec<QuerySample>>> {
    let limit = bounded("limit", limit, 10, 1..=100)?;
    let query = match find(tracked_rows(session, connection).await?.view()?, fingerprint) {
        // Only the latest day's statements are listed, and an older one still has samples.
        Err(_) if fingerprint.len() >= FINGERPRINT_LENGTH => {
            TrackedQuery { fingerprint: fingerprint.to_owned(), ..TrackedQuery::default() }
        }
        found => found?,
    };
    let request = session.api().get_query_samples().connection_id(&connection.id).fingerprint(&query.fingerprint);
    let (mut rows, mut swapped) = (Vec::new(), false);
    for (sample, row) in request.send().await?.into_inner().items()?.into_iter().take(limit as usize) {
        let fits = query.normalized_sql.as_deref().zip(sample.raw_sql).is_none_or(|(form, sql)| has_form(&sql, form));
        swapped |= !fits;
        rows.push(if fits { row } else { row.with_field("rawSql", &())? });
    }
    let report = or_how_to_get_data(session, Document::from_items(rows)?);
    Ok(report.note(swapped.then_some("A sample's SQL is left out where the server gave another statement's.")))
}

/// Whether `sql` has every word of the normalized statement `form`.
fn has_form(sql: &str, form: &str) -> bool {
    let sql = sql.to_lowercase();
    let mut words = form.split(|c: char| !c.is_alphabetic() && c != '_');
    words.all(|word| sql.contains(&word.to_lowercase()))
}

/// Reads the new entries of the connection's slow-query log now. Finding none is an error.
pub async fn trigger(session: &Session, connection: &Connection) -> Result<Report<LogAnalysis>> {
    let reply = session.api().trigger_slow_query_analysis().connection_id(&connection.id).send().await?.into_inner();
    let LogAnalysis { success: false, message, code, .. } = reply.view()? else { return Ok(Report::new(reply)) };
    Err(Error::new(ErrorKind::Failed, format!("Nothing was analysed. {}", message.unwrap_or_default()))
        .with_code(code.unwrap_or_else(|| "ANALYSIS_FAILED".to_owned()))
        .with_hint("The server says the same when it cannot fetch the log, so check the log source in the web app."))
}

fn find(tracked: Vec<TrackedQuery>, fingerprint: &str) -> Result<TrackedQuery> {
    let named = |item: TrackedQuery| Named { id: item.fingerprint.clone(), names: Vec::new(), item };
    TRACKED.find(fingerprint, tracked.into_iter().map(named))
}

fn or_how_to_get_data<T>(session: &Session, rows: Document<Vec<T>>) -> Report<Vec<T>> {
    let none = rows.is_empty().then(|| format!("Nothing is recorded. {}", how_to_get_data(session)));
    Report::new(rows).note(none)
}

fn how_to_get_data(session: &Session) -> &'static str {
    if session.is_embedded() {
        "Each run of `deepsql slow-queries analyze` adds figures."
    } else {
        "These figures come from a slow-query log: set its source in the web app, then run `deepsql slow-queries trigger`."
    }
}

impl TrackedQuery {
    /// The time that the day's calls took together.
    pub fn total_ms(&self) -> f64 {
        self.mean_exec_ms.unwrap_or(0.0) * self.calls_delta.unwrap_or(0) as f64
    }
}
