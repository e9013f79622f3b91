//! One analysis of the database's statement statistics, ranked and cleared of the server's mistakes.

use std::str::FromStr;

use crate::advice::vetting::{Vetter, Withheld};
use crate::api::types::{Connection, LatestSlowQueryRun, SlowQuery, SlowQueryAnalysis, SlowQueryAnalysisRequest};
use crate::ops::indexes::vet_suggestions;
use crate::ops::range::bounded;
use crate::ops::{Report, schema};
use crate::text::counted;
use crate::wire::Document;
use crate::{Error, ErrorKind, Result, Session};

const SERVER_THRESHOLD_MS: f64 = 100.0;
pub(super) const NO_ANALYSIS: &str = "No analysis is saved. Make one with `deepsql slow-queries analyze`.";
const NONE_SLOW: &str = "No statement was slow enough. Let the application run, then try a lower threshold: \
    `deepsql slow-queries analyze --threshold-ms 1`.";
/// The server applies the limit first, so its own statements can take every place.
const ONLY_PROBES: &str = "No other statement is listed. Ask for more: \
    `deepsql slow-queries analyze --limit 100 --threshold-ms 1`.";
/// How the server's advice starts when it could not collect anything. It still reports EXCELLENT health.
const COLLECTION_FAILED: [&str; 4] =
    ["Unable to analyze slow", "Install pg_stat_statements", "Enable Performance Schema", "Enable slow query log: "];
/// Lower-case marks of the statements with which the server profiles columns and reads the catalog.
const PROBES: [&str; 12] = [
    "information_schema",
    "performance_schema",
    "pg_catalog",
    "pg_stat",
    "pg_attribute",
    "pg_index",
    "pg_total_relation_size",
    "table_size_bytes",
    "null_count",
    "orphan_count",
    " as val, count(*) as cnt ",
    "explain (",
];

/// The period that an analysis is labelled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeRange(&'static str);

impl FromStr for TimeRange {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const NAMES: [&str; 5] = ["LAST_HOUR", "LAST_24_HOURS", "LAST_7_DAYS", "LAST_30_DAYS", "ALL_TIME"];
        let named = NAMES.into_iter().find(|name| name.eq_ignore_ascii_case(&text.replace('-', "_")));
        named.map(Self).ok_or_else(|| Error::usage(format!("`{text}` is not a time range: use {}.", NAMES.join(", "))))
    }
}

/// What to collect.
#[derive(Clone, Copy, Debug, Default)]
pub struct AnalyzeOptions {
    /// The period.
    pub time_range: Option<TimeRange>,
    /// The least mean time of a statement: 100 ms on a server, and none on the engine.
    pub threshold_ms: Option<f64>,
    /// How many statements to collect (10; at most 500).
    pub limit: Option<i64>,
}

/// Collects the slow statements now, ranked by total time, and saves the analysis.
pub async fn analyze(
    session: &Session,
    connection: &Connection,
    options: AnalyzeOptions,
) -> Result<Report<SlowQueryAnalysis>> {
    if options.threshold_ms.is_some_and(|ms| !ms.is_finite() || ms < 0.0) {
        return Err(Error::usage("The threshold must be 0 ms or more."));
    }
    let on_server = !session.is_embedded();
    let request = SlowQueryAnalysisRequest {
        connection_id: connection.id.clone(),
        time_range: options.time_range.map(|range| range.0).or(on_server.then_some("LAST_24_HOURS")).map(str::to_owned),
        threshold_ms: options.threshold_ms.or(on_server.then_some(SERVER_THRESHOLD_MS)),
        limit: Some(bounded("limit", options.limit, 10, 1..=500)?),
    };
    let reply = session.api().analyze_slow_queries().body(request).send().await?.into_inner();
    let label_only = "The time range is only a label: the figures run from the last reset of the statistics.";
    Ok(mend(session, connection, reply).await?.note(options.time_range.map(|_| label_only)))
}

/// The newest saved analysis, or `null`.
pub async fn latest(session: &Session, connection: &Connection) -> Result<Report<LatestSlowQueryRun>> {
    let run = latest_run(session, connection).await?;
    let fields = (run.json() != "null").then(|| run.fields()).transpose()?;
    let analysis = fields.as_ref().map(|fields| fields.get("analysisData")).filter(|data| data.json() != "null");
    let Some((fields, analysis)) = fields.zip(analysis) else { return Ok(Report::new(run).note(Some(NO_ANALYSIS))) };
    let Report { notes, body } = mend(session, connection, analysis).await?;
    Ok(Report { notes, body: fields.set("analysisData", &body)?.finish()? })
}

pub(super) async fn latest_run(session: &Session, connection: &Connection) -> Result<Document<LatestSlowQueryRun>> {
    Ok(session.api().get_latest_slow_query_analysis().connection_id(&connection.id).send().await?.into_inner())
}

async fn mend(
    session: &Session,
    connection: &Connection,
    analysis: Document<SlowQueryAnalysis>,
) -> Result<Report<SlowQueryAnalysis>> {
    let mut fields = analysis.fields()?;
    let queries = fields.get::<Vec<SlowQuery>>("topSlowQueries");
    let mut advice = fields.get::<Option<Vec<String>>>("generalRecommendations").view()?.unwrap_or_default();
    if session.is_embedded() {
        // A role that may not see the statistics gets an empty list, and must be told why.
        let gaps = if queries.is_empty() { advice } else { Vec::new() };
        let none = (queries.is_empty() && gaps.is_empty()).then_some(NONE_SLOW);
        return Ok(Report { notes: gaps, body: analysis }.note(none));
    }
    let mut queries = queries.items()?;
    if queries.is_empty() && advice.iter().any(|line| COLLECTION_FAILED.iter().any(|start| line.starts_with(start))) {
        let error = Error::new(ErrorKind::Failed, "Not checked: the server could not read the statement statistics.");
        let error = advice.into_iter().fold(error, Error::with_hint);
        return Err(error.with_hint("Then run `deepsql slow-queries analyze`."));
    }
    // The server compares a fraction with 90, and so always finds the cache too small.
    let ratios: Vec<_> = queries.iter().filter_map(|(query, _)| query.cache_hit_ratio).collect();
    let hit_percent = 100.0 * ratios.iter().sum::<f64>() / ratios.len() as f64;
    advice.retain(|line| !line.starts_with("Low buffer cache hit ratio"));
    if hit_percent < 90.0 {
        advice.push(format!("Only {hit_percent:.0}% of these statements' reads hit the buffer cache."));
    }

    let collected = queries.len();
    queries.retain(|(query, _)| !is_probe(query.query_text.as_deref()));
    queries.sort_by(|(a, _), (b, _)| b.total_ms().total_cmp(&a.total_ms()));
    let probes = collected - queries.len();

    const INDEXES: &str = "suggestedIndexes";
    let (general, mut withheld) = (fields.get(INDEXES), Withheld::default());
    let suggests = |query: &SlowQuery| query.suggested_indexes.as_ref().is_some_and(|indexes| !indexes.is_empty());
    if !general.is_empty() || queries.iter().any(|(query, _)| suggests(query)) {
        let catalog = schema::catalog(session, connection).await?;
        let vetter = Vetter::new(&catalog);
        fields = fields.set(INDEXES, &vet_suggestions(&general, &vetter, &mut withheld)?)?;
        for (_, query) in queries.iter_mut().filter(|(query, _)| suggests(query)) {
            let own = query.fields()?;
            let vetted = vet_suggestions(&own.get(INDEXES), &vetter, &mut withheld)?;
            *query = own.set(INDEXES, &vetted)?.finish()?;
        }
    }
    let queries: Vec<_> = queries.into_iter().map(|(_, query)| query).collect();

    Ok(Report::new(fields.set("generalRecommendations", &advice)?.set("topSlowQueries", &queries)?.finish()?)
        .note(probes_note(probes))
        .note(withheld.note("index suggestion"))
        .note(queries.is_empty().then_some(if probes > 0 { ONLY_PROBES } else { NONE_SLOW })))
}

pub(crate) fn is_probe(sql: Option<&str>) -> bool {
    let sql = sql.unwrap_or_default().to_lowercase();
    PROBES.iter().any(|mark| sql.contains(mark))
}

pub(crate) fn probes_note(count: usize) -> Option<String> {
    (count > 0).then(|| format!("Left out {}: column profiling and reads of the catalog.", counted(count, "statement")))
}

impl SlowQuery {
    /// The time that all its calls took together.
    pub fn total_ms(&self) -> f64 {
        let from_mean = || self.avg_execution_time_ms.unwrap_or(0.0) * self.call_count.unwrap_or(1) as f64;
        self.total_execution_time_ms.unwrap_or_else(from_mean)
    }
}
