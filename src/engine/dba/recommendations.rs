//! Index recommendations: derived from the workload, stored, and listed.

use std::collections::HashSet;

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::derive::{self, Derived};
use super::facts::Facts;
use super::store::{self, Shelf};
use super::visit::Visit;
use crate::advice::tuning::audit::Spare;
use crate::advice::tuning::digest;
use crate::advice::tuning::proposal::Proposal;
use crate::advice::tuning::shape::Key;
use crate::advice::tuning::workload::Statement;
use crate::api::types::{
    IndexEvidence, IndexRecommendation, IndexRefresh, IndexSuggestion, IndexSuggestionMetrics, TopIndexRecommendation,
};
use crate::catalog::Catalog;
use crate::engine::Engine;
use crate::text::counted;
use crate::transport::Call;
use crate::wire::Document;
use crate::{Error, ErrorKind, Result};

/// Nothing runs on a schedule, so reading advice this old derives it again.
const STALE: SignedDuration = SignedDuration::from_mins(10);
pub(super) const PENDING: &str = "PENDING";
pub(super) const APPLIED: &str = "APPLIED";
const DISMISSED: &str = "DISMISSED";

/// A recommendation, with what it takes to try it.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Stored {
    pub row: IndexRecommendation,
    /// The keys of the index to make; none for one to drop.
    pub keys: Vec<Key>,
    /// The statements that it helps, the most helped first.
    pub evidence: Vec<Statement>,
}

/// The last time that advice was derived.
#[derive(Serialize, Deserialize)]
pub(super) struct Refresh {
    at: String,
    /// Why the workload was seen only in part, or not at all.
    gap: Option<String>,
}

impl Stored {
    pub fn is_pending(&self) -> bool {
        self.row.status == PENDING
    }

    pub fn creates(&self) -> bool {
        !self.keys.is_empty()
    }

    /// `None` if its table or a column is gone.
    pub fn proposal<'c>(&self, catalog: &'c Catalog) -> Option<Proposal<'c>> {
        let table = catalog.table(self.row.schema_name.as_deref()?, &self.row.table_name)?;
        let whole = self.keys.iter().all(|key| table.column(&key.column).is_some());
        whole.then(|| Proposal { table, keys: self.keys.clone(), rows: table.rows.unwrap_or_default() as f64 })
    }

    /// Whether someone has done what it says.
    fn is_done(&self, catalog: &Catalog) -> bool {
        self.proposal(catalog).is_some_and(|proposal| match self.creates() {
            true => proposal.exists(),
            false => proposal.table.indexes.iter().all(|index| index.name != self.row.index_name),
        })
    }
}

pub(super) async fn stored(visit: &Visit<'_>) -> Result<Vec<Stored>> {
    Ok(store::ADVICE.load(visit).await?.into_values().collect())
}

/// An index that was built on our advice has not had its chance to be used.
pub(super) fn unless_built<'c>(mut unused: Vec<Spare<'c>>, advice: &[Stored]) -> Vec<Spare<'c>> {
    let recent = |it: &&Stored| {
        it.creates() && store::is_within(it.row.updated_at.as_deref(), SignedDuration::from_hours(7 * 24))
    };
    let built: HashSet<_> = advice.iter().filter(recent).map(|it| &it.row.index_name).collect();
    unused.retain(|spare| !built.contains(&spare.index.name));
    unused
}

/// All the advice, the best first, and what the workload behind it lacked.
pub(super) async fn current(visit: &mut Visit<'_>) -> Result<(Vec<Stored>, Option<String>)> {
    let (catalog, advice) = (visit.catalog().await?, stored(visit).await?);
    let last = store::REFRESHES.load(visit).await?.swap_remove(&indexes_of(&catalog));
    match last.filter(|last| store::is_within(Some(&last.at), STALE)) {
        Some(last) if advice.iter().any(|it| it.is_pending() && it.creates()) => Ok((advice, last.gap)),
        _ => renew(visit).await,
    }
}

/// Changes when an index is made or dropped.
fn indexes_of(catalog: &Catalog) -> String {
    digest(catalog.tables.iter().flat_map(|table| &table.indexes).map(|index| &index.name))
}

pub(super) async fn renew(visit: &mut Visit<'_>) -> Result<(Vec<Stored>, Option<String>)> {
    let (catalog, facts, earlier) = (visit.catalog().await?, Facts::read(visit).await?, stored(visit).await?);
    let Derived { mut advice, gap } = derive::creations(visit, &catalog).await?;
    let audit = facts.audit(&catalog);
    let spares = audit.redundant().into_iter().chain(unless_built(audit.unused(), &earlier));
    advice.extend(spares.map(|spare| derive::removal(visit, &spare, &audit)));

    let (now, key) = (store::now(), indexes_of(&catalog));
    let refresh = Refresh { at: now.clone(), gap: gap.clone() };
    let merge = move |shelf: &mut Shelf<Stored>| {
        let (mut earlier, now) = (std::mem::take(shelf), Some(now));
        for mut new in advice {
            let old = earlier.shift_remove(&new.row.id);
            // Deriving it again from the same runs is no new occurrence.
            let calls = |advice: &Stored| advice.evidence.iter().map(|statement| statement.calls).sum::<i64>();
            let recurred = old.as_ref().is_none_or(|old| calls(old) != calls(&new));
            let old = old.map(|old| old.row).unwrap_or_default();
            new.row = IndexRecommendation {
                status: if old.status == DISMISSED { DISMISSED } else { PENDING }.to_owned(),
                occurrence_count: Some(old.occurrence_count.unwrap_or_default() + i64::from(recurred)),
                first_seen_at: old.first_seen_at.or(now.clone()),
                created_at: old.created_at.or(now.clone()),
                last_seen_at: now.clone(),
                updated_at: now.clone(),
                ..new.row
            };
            // An index that is both redundant and unused is advised once.
            shelf.entry(new.row.id.clone()).or_insert(new);
        }
        for (id, mut old) in earlier {
            if old.is_pending() && old.is_done(&catalog) {
                old.settle(APPLIED);
            }
            shelf.extend((!old.is_pending()).then_some((id, old)));
        }
    };
    store::ADVICE.update(visit, merge).await?;
    store::REFRESHES.update(visit, move |last| *last = [(key, refresh)].into()).await?;
    Ok((stored(visit).await?, gap))
}

impl Stored {
    fn settle(&mut self, status: &str) {
        self.row.status = status.to_owned();
        self.row.updated_at = Some(store::now());
        self.row.applied_at = self.row.updated_at.clone().filter(|_| status == APPLIED);
    }
}

/// Stores a new status.
pub(super) async fn settle(visit: &Visit<'_>, mut advice: Stored, status: &str) -> Result<IndexRecommendation> {
    advice.settle(status);
    let row = advice.row.clone();
    store::ADVICE.update(visit, move |shelf| drop(shelf.insert(advice.row.id.clone(), advice))).await?;
    Ok(row)
}

pub(super) async fn named<'e>(engine: &'e Engine, call: &Call) -> Result<(Visit<'e>, Stored)> {
    let found = store::ADVICE.find(engine, call, call.path("recommendationId")?).await?;
    found.ok_or_else(|| {
        Error::new(ErrorKind::NotFound, "There is no such recommendation.")
            .with_hint("`deepsql indexes top` lists them.")
    })
}

async fn listed(engine: &Engine, call: &Call) -> Result<impl Iterator<Item = Stored>> {
    Ok(current(&mut Visit::of(engine, call).await?).await?.0.into_iter())
}

pub(super) async fn all(engine: &Engine, call: &Call) -> Result<Vec<IndexRecommendation>> {
    Ok(listed(engine, call).await?.map(|it| it.row).collect())
}

pub(super) async fn pending(engine: &Engine, call: &Call) -> Result<Vec<IndexRecommendation>> {
    Ok(listed(engine, call).await?.filter(Stored::is_pending).map(|it| it.row).collect())
}

pub(super) async fn top(engine: &Engine, call: &Call) -> Result<Vec<TopIndexRecommendation>> {
    let evidence = |statement: Statement| {
        let ran = statement.calls > 0;
        IndexEvidence {
            calls: ran.then_some(statement.calls),
            mean_exec_time_ms: ran.then(|| statement.mean_ms()),
            total_exec_time_ms: ran.then_some(statement.total_ms),
            rows_examined: statement.examined,
            fingerprint: statement.fingerprint,
            example_sql: Some(statement.sql),
            role: None,
        }
    };
    let top = |Stored { row, evidence: statements, .. }| {
        Ok(TopIndexRecommendation {
            net_benefit_ms: row.workload_score_ms.map(|saved| saved - row.write_cost_score.unwrap_or_default()),
            top_evidence: statements.into_iter().map(evidence).collect(),
            // The two shapes share all their other fields.
            ..Document::of(&row)?.cast().view()?
        })
    };
    listed(engine, call).await?.filter(Stored::is_pending).take(call.query("limit")?.unwrap_or(5)).map(top).collect()
}

pub(super) async fn missing(engine: &Engine, call: &Call) -> Result<Vec<IndexSuggestion>> {
    let suggestion = |Stored { row, keys, .. }| IndexSuggestion {
        id: Some(row.id),
        connection_id: Some(row.connection_id),
        schema_name: row.schema_name,
        table_name: Some(row.table_name),
        columns: Some(keys.iter().map(|key| key.label().to_owned()).collect()),
        index_type: Some(Key::index_type(&keys)),
        priority: Some(row.priority),
        reasoning: row.reason,
        suggested_sql: Some(row.create_statement),
        detected_at: row.first_seen_at,
        applied: Some(false),
        metrics: Some(IndexSuggestionMetrics {
            estimated_disk_space_bytes: row.estimated_size_bytes,
            estimated_improvement_percent: row.estimated_impact,
            ..IndexSuggestionMetrics::default()
        }),
    };
    Ok(listed(engine, call).await?.filter(|it| it.is_pending() && it.creates()).map(suggestion).collect())
}

pub(super) async fn refresh(engine: &Engine, call: &Call) -> Result<IndexRefresh> {
    let (advice, _) = renew(&mut Visit::of(engine, call).await?).await?;
    let rows: Vec<_> = advice.into_iter().filter(Stored::is_pending).map(|it| it.row).collect();
    let message = Some(format!("Found {}.", counted(rows.len(), "recommendation")));
    Ok(IndexRefresh { success: true, message, count: rows.len() as i64, recommendations: Some(rows) })
}

pub(super) async fn dismiss(engine: &Engine, call: &Call) -> Result<IndexRecommendation> {
    let (visit, advice) = named(engine, call).await?;
    settle(&visit, advice, DISMISSED).await
}
