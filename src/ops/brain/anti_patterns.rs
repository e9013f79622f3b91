//! Problems in the design of tables, and wasteful habits in statements.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::str::FromStr;

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value;

use super::Gaps;
use crate::advice::knowledge::{Places, design_problems};
use crate::advice::tuning::Severity;
use crate::api::types::{Connection, QueryAntiPattern, TableAntiPattern, TableAntiPatterns, TableAntiPatternsByTable};
use crate::catalog::{Catalog, Table};
use crate::ops::schema;
use crate::ops::slow_queries::{is_probe, probes_note};
use crate::text::counted;
use crate::wire::Document;
use crate::{Error, ErrorKind, Result, Session};

const MISSING_TIMESTAMP: &str = "MISSING_TIMESTAMP";

/// Where to look for anti-patterns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AntiPatternKind {
    /// In the design of tables.
    #[default]
    Table,
    /// In the statements that were run.
    Query,
}

impl FromStr for AntiPatternKind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.to_ascii_lowercase().as_str() {
            "table" => Ok(Self::Table),
            "query" => Ok(Self::Query),
            _ => Err(Error::usage(format!("`{text}` is not a kind of anti-pattern: use table or query."))),
        }
    }
}

/// The anti-patterns of one kind.
#[derive(Clone, Debug, Serialize)]
pub struct AntiPatterns {
    /// False if there may be others that nothing looked for.
    pub checked: bool,
    /// What the list lacks, and why.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    /// Tables' by severity, and statements' by total time.
    pub items: Vec<AntiPattern>,
    /// The back end's reply: an object by table, or a list of statements.
    #[serde(skip)]
    pub document: Document<Value>,
}

/// One problem, in a table or in a statement.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct AntiPattern {
    /// How much it matters.
    pub severity: Severity,
    /// Its kind, such as `WIDE_TABLE` or `SELECT_STAR`.
    #[serde(rename = "type")]
    pub kind: String,
    /// The table that has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table_name: Option<String>,
    /// The statement that has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub query_text: Option<String>,
    /// How often that statement ran.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub occurrences: Option<i64>,
    /// How long it ran in all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub total_execution_time_ms: Option<i64>,
    /// What was seen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence: Option<String>,
    /// What to do about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recommendation: Option<String>,
    /// SQL that fixes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix_sql: Option<String>,
}

impl AntiPatterns {
    /// Fails if a finding is at least as severe as `threshold`, or if there is a threshold and the check is incomplete.
    pub fn fail_on(&self, threshold: Option<Severity>) -> Result<()> {
        if threshold.is_some() && !self.checked {
            return Err(Error::new(ErrorKind::Failed, "The check is incomplete, so it cannot pass."));
        }
        Severity::fail_on(threshold, self.items.iter().map(|found| found.severity))
    }
}

/// The anti-patterns of one `kind`, or the first `limit` of them.
pub async fn anti_patterns(
    session: &Session,
    connection: &Connection,
    kind: AntiPatternKind,
    limit: Option<u32>,
) -> Result<AntiPatterns> {
    // As on the server, 0 means all.
    let limit = limit.filter(|limit| *limit > 0);
    match kind {
        AntiPatternKind::Table => in_tables(session, connection, limit).await,
        AntiPatternKind::Query => in_queries(session, connection, limit).await,
    }
}

pub(super) async fn by_table(session: &Session, connection: &Connection) -> Result<Document<TableAntiPatternsByTable>> {
    Ok(session.api().get_table_anti_patterns().connection_id(&connection.id).send().await?.into_inner())
}

/// On MariaDB a server misses the timestamp columns that a table has.
pub(super) fn is_real(found: &TableAntiPattern, table: &Table) -> bool {
    let is_timestamp =
        |name: String| ["created", "inserted", "updated", "modified"].iter().any(|word| name.contains(word));
    found.type_ != MISSING_TIMESTAMP || !table.columns.iter().any(|column| is_timestamp(column.name.to_lowercase()))
}

async fn in_tables(session: &Session, connection: &Connection, limit: Option<u32>) -> Result<AntiPatterns> {
    let (reply, catalog) = tokio::join!(by_table(session, connection), schema::to_vet_against(session, connection));
    let mut entries: IndexMap<String, Document<TableAntiPatterns>> = reply?.cast().view()?;
    let mut gaps = Gaps::default();
    // A server lists clean tables too, so an empty reply means that its probe failed, as it always does on PostgreSQL.
    let checked = session.is_embedded() || !entries.is_empty();
    let catalog = gaps.allow("The findings are not vetted. The schema", catalog)?.flatten();
    if !checked {
        let partly = if catalog.is_some() { ", beyond the keys that the schema shows" } else { "" };
        gaps.0.push(format!(
            "Not checked{partly}: the server's probe gave nothing. The embedded engine (`--db URL`) checks more."
        ));
        entries = catalog.as_ref().map_or(Ok(entries), from_schema)?;
    }
    let known = catalog.as_ref().map(|catalog| (catalog, Places::new(catalog)));

    let mut items = Vec::new();
    for document in entries.values_mut() {
        let mut entry = document.view()?;
        if let Some((catalog, table)) = known
            .as_ref()
            .and_then(|(catalog, places)| Some((catalog, &catalog.tables[places.find(&entry.table_name)?])))
        {
            entry.table_name = catalog.label(table);
            if entry.anti_patterns.extract_if(.., |found| !is_real(found, table)).count() > 0 {
                *document = entry_of(entry.table_name.clone(), entry.anti_patterns.clone())?;
            }
        }
        items.extend(entry.anti_patterns.into_iter().map(|found| of_table(&entry.table_name, found)));
    }
    items.sort_by_cached_key(|found| (Reverse(found.severity), found.kind.clone(), found.table_name.clone()));
    if let Some(limit) = limit.map(|limit| limit as usize).filter(|limit| *limit < items.len()) {
        gaps.0.push(format!("Only the first {limit} of {} are listed.", counted(items.len(), "finding")));
        items.truncate(limit);
    }
    Ok(AntiPatterns { checked, warnings: gaps.0, items, document: Document::of(&entries)?.cast() })
}

fn from_schema(catalog: &Catalog) -> Result<IndexMap<String, Document<TableAntiPatterns>>> {
    let found = catalog.tables.iter().map(|table| (catalog.label(table), design_problems(catalog, table)));
    let entries = found.filter(|(_, problems)| !problems.is_empty());
    entries.map(|(table, problems)| Ok((table.to_lowercase(), entry_of(table, problems)?))).collect()
}

fn entry_of(table_name: String, anti_patterns: Vec<TableAntiPattern>) -> Result<Document<TableAntiPatterns>> {
    let worst = anti_patterns.iter().map(|found| severity(&found.severity)).max();
    let overall_severity = worst.map_or("NONE", Severity::as_str).to_owned();
    let anti_pattern_count = anti_patterns.len() as i64;
    // Set apart, since the generated type would leave an empty list out.
    Document::of(&TableAntiPatterns { table_name, anti_pattern_count, overall_severity, anti_patterns: Vec::new() })?
        .with_field("antiPatterns", &anti_patterns)
}

async fn in_queries(session: &Session, connection: &Connection, limit: Option<u32>) -> Result<AntiPatterns> {
    // The limit is applied here, since the server would count its own statements towards it.
    let reply = session.api().get_query_anti_patterns().connection_id(&connection.id).send().await?.into_inner();
    let mut found: Vec<_> = reply.items()?.into_iter().map(|(found, document)| (of_query(found), document)).collect();
    let checked = session.is_embedded() || !found.is_empty();
    let probes = found.extract_if(.., |(found, _)| !session.is_embedded() && is_probe(found.query_text.as_deref()));
    let probes: HashSet<_> = probes.map(|(found, _)| found.query_text).collect();
    found.truncate(limit.map_or(usize::MAX, |limit| limit as usize));
    let (items, documents): (Vec<_>, Vec<_>) = found.into_iter().unzip();
    let unchecked = "Not checked, or none found: a server lists these only after its own analysis of the slow-query history. \
                     Run that in the web app, or use the embedded engine (`--db URL`).";
    let warnings = (!checked).then(|| unchecked.to_owned()).into_iter().chain(probes_note(probes.len())).collect();
    Ok(AntiPatterns { checked, warnings, items, document: Document::from_items(documents)?.cast() })
}

/// A severity that is not known is not taken for a small one.
fn severity(name: &str) -> Severity {
    name.parse().unwrap_or(Severity::High)
}

fn of_table(table: &str, found: TableAntiPattern) -> AntiPattern {
    let details = found.details.unwrap_or_default();
    let listed = || details.iter().map(|(name, value)| format!("{name}: {value}")).reduce(|a, b| format!("{a}, {b}"));
    AntiPattern {
        severity: severity(&found.severity),
        kind: found.type_,
        table_name: Some(table.to_owned()),
        query_text: None,
        occurrences: None,
        total_execution_time_ms: None,
        evidence: details.get("evidence").and_then(Value::as_str).map(str::to_owned).or_else(listed).or(found.impact),
        recommendation: found.recommendation,
        fix_sql: found.fix_sql,
    }
}

fn of_query(found: QueryAntiPattern) -> AntiPattern {
    AntiPattern {
        severity: severity(&found.severity),
        kind: found.pattern_type,
        table_name: None,
        query_text: found.query_text.or(found.example_query).or(found.query_fingerprint),
        occurrences: found.occurrences,
        total_execution_time_ms: found.total_execution_time_ms,
        evidence: found.description.or(found.title),
        recommendation: found.recommendation,
        fix_sql: found.fix_sql,
    }
}
