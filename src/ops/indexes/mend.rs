//! Vets a server's stored recommendations, in either of their two shapes.

use std::cmp::Reverse;

use serde::Deserialize;

use super::Status;
use crate::Result;
use crate::advice::tuning::Severity;
use crate::advice::vetting::{Objection, Proposal, Vetted, Vetter, Withheld};
use crate::catalog::Catalog;
use crate::ops::Report;
use crate::wire::Document;

/// The fields of a recommendation that vetting and ranking read.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Stored {
    pub id: String,
    table_name: String,
    index_name: String,
    column_names: String,
    create_statement: Option<String>,
    kind: String,
    priority: String,
    status: Option<String>,
    evidence_count: Option<i64>,
    workload_score_ms: Option<i64>,
    write_cost_score: Option<i64>,
}

impl Stored {
    pub fn drops(&self) -> bool {
        self.kind == "DROP_INDEX"
    }

    /// The shape of `top` has no status, since it holds only pending rows.
    pub fn has_status(&self, status: Status) -> bool {
        self.status.as_deref().unwrap_or(Status::Pending.as_str()) == status.as_str()
    }

    pub fn has_evidence(&self) -> bool {
        self.evidence_count.is_some_and(|count| count > 0)
    }

    pub fn net_benefit_ms(&self) -> i64 {
        self.workload_score_ms.unwrap_or(0).saturating_sub(self.write_cost_score.unwrap_or(0)).max(0)
    }

    /// The server raises any row to HIGH on its third refresh, even a guess that no query supports.
    fn priority(&self) -> Severity {
        self.priority.parse().ok().filter(|_| self.has_evidence()).unwrap_or(Severity::Low)
    }

    pub fn vet<'a>(&self, vetter: &Vetter<'a>) -> Result<Vetted<'a>, Objection> {
        if self.drops() {
            return vetter.removal(None, &self.table_name, &self.index_name);
        }
        if self.create_statement.as_ref().is_some_and(|ddl| ddl.contains(" WHERE ")) {
            return Err(Objection::Partial);
        }
        let columns: Vec<_> = self.column_names.split(',').map(str::trim).collect();
        vetter.creation(Proposal { schema: None, table: &self.table_name, columns: &columns })
    }

    /// `row` with the vetted names and DDL, or with the objection in place of its DDL.
    pub fn restate<T>(&self, row: &Document<T>, verdict: &Result<Vetted, Objection>) -> Result<Document<T>> {
        let fields = row.fields()?.set("priority", &self.priority())?;
        let fields = match verdict {
            Ok(vetted) => fields
                .set("schemaName", &vetted.table.schema)?
                .set("tableName", &vetted.table.name)?
                .set("indexName", &vetted.index)?
                .set("columnNames", &vetted.columns.join(","))?
                .set("createStatement", &vetted.statement)?,
            Err(objection) => fields.set("createStatement", &format!("-- Withheld: the advice {objection}."))?,
        };
        fields.finish()
    }
}

/// A recommendation as it was sent, with the fields that are read.
pub(super) type Row = (Stored, Document<Stored>);

pub(super) fn rows<T>(list: Document<Vec<T>>) -> Result<Vec<Row>> {
    list.cast::<Vec<Stored>>().items()
}

/// Recommendations that have been vetted, the most valuable first.
pub(super) struct Mended {
    pub rows: Vec<Row>,
    withheld: Withheld,
}

impl Mended {
    /// The best `most` of `rows`. Unsound pending ones are left out, and settled ones stay as history.
    ///
    /// Without a catalog they stay as they are.
    pub fn new(mut rows: Vec<Row>, catalog: Option<&Catalog>, most: usize) -> Result<Self> {
        let mut withheld = Withheld::default();
        let Some(vetter) = catalog.map(Vetter::new) else { return Ok(Self { rows, withheld }) };
        let is_pending = |stored: &Stored| stored.has_status(Status::Pending);
        rows.sort_by_cached_key(|(row, _)| Reverse((is_pending(row), row.priority(), row.net_benefit_ms())));
        let mut kept = Vec::new();
        for (stored, row) in rows {
            match stored.vet(&vetter) {
                Err(objection) if is_pending(&stored) => withheld.add(objection),
                verdict if kept.len() < most => {
                    let row = stored.restate(&row, &verdict)?;
                    kept.push((stored, row));
                }
                _ => {}
            }
        }
        Ok(Self { rows: kept, withheld })
    }

    pub fn into_report<T>(self) -> Result<Report<Vec<T>>> {
        let body = Document::from_items(self.rows.into_iter().map(|(_, row)| row.cast()))?;
        Ok(Report::new(body).note(self.withheld.note("recommendation")))
    }
}
