//! The index audits.

use std::collections::HashSet;

use bytesize::ByteSize;

use super::facts::{self, Facts};
use super::recommendations;
use super::visit::Visit;
use crate::advice::tuning::Severity;
use crate::advice::tuning::audit::{Audit, Spare};
use crate::api::types::{DuplicateIndex, Finding, IndexHealth, IndexTotals, IndexUsage, UnusedIndex};

use crate::engine::Engine;
use crate::text::counted;
use crate::transport::Call;
use crate::{Dialect, Result};

pub(super) const NOT_CHECKED: &str = "NOT_CHECKED";

/// Every finding but the unused indexes, and what could not be checked.
pub(super) async fn findings(visit: &mut Visit<'_>, audit: &Audit<'_>) -> Result<Vec<Finding>> {
    let (sequences, hidden) = facts::sequences(visit).await?;
    let mut findings = audit.findings(&sequences);
    if hidden > 0 {
        findings.push(not_checked(format!(
            "{} hidden from this role, which needs SELECT on each.",
            counted(hidden, "sequence")
        )));
    }
    Ok(findings)
}

fn not_checked(what: String) -> Finding {
    let (type_, severity) = (NOT_CHECKED.to_owned(), Severity::Info.to_string());
    Finding { type_, severity, evidence: format!("Not checked: {what}"), ..Finding::default() }
}

pub(super) fn level(finding: &Finding) -> Severity {
    finding.severity.parse().unwrap_or(Severity::Info)
}

pub(super) async fn health(engine: &Engine, call: &Call) -> Result<IndexHealth> {
    let mut visit = Visit::of(engine, call).await?;
    let (catalog, facts) = (visit.catalog().await?, Facts::read(&mut visit).await?);
    let (advice, gap) = recommendations::current(&mut visit).await?;
    let audit = facts.audit(&catalog);
    let (unused, redundant) = (recommendations::unless_built(audit.unused(), &advice), audit.redundant());
    // Advice to drop is among the findings already.
    let pending: Vec<_> = advice.into_iter().filter(|it| it.is_pending() && it.creates()).map(|it| it.row).collect();

    let mut findings = findings(&mut visit, &audit).await?;
    let listed: HashSet<_> = redundant.iter().map(|spare| std::ptr::from_ref(spare.index).addr()).collect();
    let only_unused = unused.iter().filter(|spare| !listed.contains(&std::ptr::from_ref(spare.index).addr()));
    findings.extend(only_unused.map(|spare| audit.finding(spare)));
    findings.sort_by_key(|finding| std::cmp::Reverse(level(finding)));
    findings.extend(gap.map(|gap| not_checked(format!("missing indexes. {gap}"))));
    findings
        .extend(facts.since.as_ref().err().map(|error| not_checked(format!("unused indexes. {}", error.in_full()))));
    if catalog.dialect != Dialect::Postgres {
        findings
            .push(not_checked(format!("bloat, which {} does not show without reading each index.", catalog.dialect)));
    }

    let problems = findings.iter().map(level).filter(|level| *level > Severity::Info);
    let summary =
        format!("{} and {}.", counted(problems.clone().count(), "problem"), counted(pending.len(), "missing index"));
    let score = Severity::score(problems.chain(pending.iter().map(|_| Severity::Low)));
    let wasted: i64 = unused.iter().filter_map(|spare| audit.bytes(spare)).sum();
    let total = facts.indexes.iter().filter_map(|index| index.bytes).reduce(|sum, bytes| sum + bytes);
    Ok(IndexHealth {
        health_score: Some(score),
        health_grade: Some(IndexHealth::grade(score).to_owned()),
        summary: Some(summary),
        unused_index_count: facts.since.is_ok().then_some(unused.len() as i64),
        unused_index_wasted_bytes: Some(wasted),
        unused_index_wasted_formatted: Some(size(wasted)),
        unused_indexes: unused.iter().map(|spare| unused_row(spare, &audit, &facts)).collect(),
        duplicate_index_count: Some(redundant.len() as i64),
        duplicate_indexes: redundant.iter().map(duplicate_row).collect(),
        pending_recommendation_count: Some(pending.len() as i64),
        pending_recommendations: pending,
        overall_stats: Some(IndexTotals {
            total_indexes: Some(facts.indexes.len() as i64),
            total_index_size_bytes: total,
            total_index_size_formatted: total.map(size),
            ..IndexTotals::default()
        }),
        stats_since: facts.since.clone().ok(),
        findings,
        error: None,
    })
}

pub(super) async fn unused(engine: &Engine, call: &Call) -> Result<Vec<UnusedIndex>> {
    let mut visit = Visit::of(engine, call).await?;
    let (catalog, facts) = (visit.catalog().await?, Facts::read(&mut visit).await?);
    facts.since.clone()?;
    let (audit, advice) = (facts.audit(&catalog), recommendations::stored(&visit).await?);
    Ok(recommendations::unless_built(audit.unused(), &advice)
        .iter()
        .map(|spare| unused_row(spare, &audit, &facts))
        .collect())
}

pub(super) async fn duplicates(engine: &Engine, call: &Call) -> Result<Vec<DuplicateIndex>> {
    let mut visit = Visit::of(engine, call).await?;
    let (catalog, facts) = (visit.catalog().await?, Facts::read(&mut visit).await?);
    Ok(facts.audit(&catalog).redundant().iter().map(duplicate_row).collect())
}

pub(super) async fn usage(engine: &Engine, call: &Call) -> Result<Vec<IndexUsage>> {
    let mut visit = Visit::of(engine, call).await?;
    let (catalog, facts) = (visit.catalog().await?, Facts::read(&mut visit).await?);
    let (audit, table) = (facts.audit(&catalog), catalog.find(&call.path("tableName")?)?);
    let rows = table.indexes.iter().map(|index| {
        let known = audit.facts(table, index).cloned().unwrap_or_default();
        let uses = |dialect| known.uses.filter(|_| catalog.dialect == dialect);
        IndexUsage {
            schema_name: Some(table.schema.clone()),
            table_name: table.name.clone(),
            index_name: index.name.clone(),
            is_unique: index.unique,
            is_primary: index.primary,
            is_unused: known.uses.map(|uses| uses == 0),
            index_size_bytes: known.bytes,
            index_size: known.bytes.map(size),
            index_definition: index.definition.clone(),
            index_scans: uses(Dialect::Postgres),
            rows_selected: uses(Dialect::MySql),
            tuples_read: known.entries_read,
            tuples_fetched: known.rows_fetched,
            columns: Some(index.columns.join(",")),
            index_type: index.method.clone(),
            ..IndexUsage::default()
        }
    });
    Ok(rows.collect())
}

fn size(bytes: i64) -> String {
    ByteSize(bytes.unsigned_abs()).to_string()
}

fn unused_row<'c>(spare: &Spare<'c>, audit: &Audit<'c>, facts: &Facts) -> UnusedIndex {
    UnusedIndex {
        schema_name: Some(spare.table.schema.clone()),
        table_name: spare.table.name.clone(),
        index_name: spare.index.name.clone(),
        index_size_bytes: audit.bytes(spare),
        index_size: audit.bytes(spare).map(size),
        index_scans: Some(0),
        rows_selected: None,
        stats_since: facts.since.clone().ok(),
        fix_sql: Some(spare.drop.clone()),
    }
}

fn duplicate_row(spare: &Spare) -> DuplicateIndex {
    DuplicateIndex {
        schema_name: Some(spare.table.schema.clone()),
        table_name: spare.table.name.clone(),
        redundant_index_name: Some(spare.index.name.clone()),
        redundant_index_columns: Some(spare.index.columns.join(",")),
        dominant_index_name: spare.dominant.map(|index| index.name.clone()),
        dominant_index_columns: spare.dominant.map(|index| index.columns.join(",")),
        drop_statement: Some(spare.drop.clone()),
        fix_sql: Some(spare.drop.clone()),
        ..DuplicateIndex::default()
    }
}
