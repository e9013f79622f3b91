//! The answer to a question: what writing its SQL needs, and nothing else.

use std::fmt::Write;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::joins::Join;
use super::values::Values;
use super::{Question, Remarks};
use crate::Result;
use crate::advice::tuning::audit::Audit;
use crate::api::types::TableAntiPattern;
use crate::catalog::{Catalog, Table, TableKind};
use crate::wire::{Document, Object};

/// A column with more choices than this shows only those that the question names.
const MOST_SHOWN: usize = 12;

/// The tables that bear on a question, with their joins, notes and rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Briefing {
    /// What the answer lacks, and why.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    /// The tables, best first: unquoted, and with their schema unless that is the default one.
    pub rag_table_names: Vec<String>,
    /// Those tables, in the same order.
    pub tables: Vec<TableBrief>,
    /// How they join.
    pub joins: Vec<JoinBrief>,
    /// The rules that are about no table in particular.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<String>,
    /// What else a server knows: example queries, business terms and company knowledge.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub knowledge: Vec<String>,
}

/// What writing SQL on one table needs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct TableBrief {
    /// Its name, as SQL.
    pub name: String,
    /// Whether it is a view.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_view: bool,
    /// The catalog's estimate of its rows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row_count: Option<i64>,
    /// The comment stored in the database.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
    /// Each column's type, then `PK` or `NOT NULL`, by its name as SQL.
    pub columns: IndexMap<String, String>,
    /// The columns' comments.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub comments: IndexMap<String, String>,
    /// Typical values of status-like columns, commonest first.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub values: IndexMap<String, Vec<String>>,
    /// The notes on it. One on a column starts with the column's name.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// The rules about it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<String>,
    /// Its design problems.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub anti_patterns: Vec<String>,
}

/// A join, ready to paste.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JoinBrief {
    /// The condition, as SQL.
    pub on: String,
    /// From 0 to 100. A declared key has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub confidence: Option<u8>,
}

/// All that is known about a database.
pub(crate) struct Knowledge<'a> {
    pub catalog: &'a Catalog,
    pub joins: &'a [Join],
    pub remarks: &'a Remarks,
    pub values: &'a Values,
}

impl Knowledge<'_> {
    /// The briefing on `tables`, which were chosen for `question`.
    pub fn brief(&self, question: &Question, tables: &[usize]) -> Briefing {
        if tables.is_empty() {
            let warning = "No table matches the question. Try other words, or list the tables with the schema.";
            return Briefing {
                warnings: vec![warning.to_owned()],
                rules: self.remarks.general_rules.clone(),
                ..Briefing::default()
            };
        }
        let is_inside = |join: &&Join| tables.contains(&join.link.from) && tables.contains(&join.link.to);
        let joins = self.joins.iter().filter(|join| join.is_trusted()).filter(is_inside).map(|join| JoinBrief {
            on: join.link.condition(self.catalog),
            confidence: join.reason.as_ref().map(|_| join.confidence),
        });
        Briefing {
            rag_table_names: tables.iter().map(|table| self.catalog.label(&self.catalog.tables[*table])).collect(),
            tables: tables.iter().map(|table| self.table(question, *table)).collect(),
            joins: joins.collect(),
            rules: self.remarks.general_rules.clone(),
            ..Briefing::default()
        }
    }

    fn table(&self, question: &Question, at: usize) -> TableBrief {
        let table = &self.catalog.tables[at];
        let name = |column: usize| self.catalog.dialect.identifier(&table.columns[column].name).into_owned();
        let comments =
            table.columns.iter().enumerate().filter_map(|(at, column)| Some((name(at), column.comment.clone()?)));
        let mut typical: Vec<_> = self.values.on(at).iter().collect();
        typical.sort_by_key(|typical| typical.column);
        let values = typical.into_iter().filter_map(|typical| {
            let shows_all = typical.repeat && typical.values.len() <= MOST_SHOWN;
            let shown: Vec<_> = typical
                .values
                .iter()
                .filter(|value| shows_all || question.quotes(value))
                .take(MOST_SHOWN)
                .cloned()
                .collect();
            let is_in_type = table.columns[typical.column].data_type.starts_with("enum(");
            (!shown.is_empty() && !is_in_type).then(|| (name(typical.column), shown))
        });
        TableBrief {
            name: self.catalog.sql_name(table),
            is_view: matches!(table.kind, TableKind::View | TableKind::MaterializedView),
            row_count: table.rows,
            comment: table.comment.clone(),
            columns: (0..table.columns.len()).map(|column| (name(column), definition(table, column))).collect(),
            comments: comments.collect(),
            values: values.collect(),
            notes: self.remarks.notes.get(&at).cloned().unwrap_or_default(),
            rules: self.remarks.rules.get(&at).cloned().unwrap_or_default(),
            anti_patterns: design_problems(self.catalog, table).iter().map(finding_line).collect(),
        }
    }
}

fn definition(table: &Table, column: usize) -> String {
    let column = &table.columns[column];
    // PostgreSQL's own short names for its longest type names.
    let data_type =
        column.data_type.replace("timestamp with time zone", "timestamptz").replace(" without time zone", "");
    let data_type = data_type.replace("character varying", "varchar");
    let constraint = match () {
        () if table.primary_key.contains(&column.name) => " PK",
        () if column.nullable => "",
        () => " NOT NULL",
    };
    format!("{data_type}{constraint}").trim_start().to_owned()
}

/// The problems that a table's own definition shows, such as a missing key or a foreign key without an index.
///
/// They come with no fix: a server does not say which tables are partitioned, and the SQL depends on that.
pub(crate) fn design_problems(catalog: &Catalog, table: &Table) -> Vec<TableAntiPattern> {
    let findings = Audit::new(&catalog.with_only(table), &[], "").findings(&[]);
    let problems = findings.into_iter().map(|found| TableAntiPattern {
        type_: found.type_,
        severity: found.severity,
        impact: Some(found.evidence),

        ..TableAntiPattern::default()
    });
    problems.collect()
}

impl Catalog {
    /// A catalog of `table` alone.
    pub(crate) fn with_only(&self, table: &Table) -> Self {
        Self {
            dialect: self.dialect,
            database: self.database.clone(),
            default_schema: self.default_schema.clone(),
            tables: vec![table.clone()],
            routines: Vec::new(),
            enums: Vec::new(),
        }
    }
}

/// A design problem in one line.
pub(crate) fn finding_line(finding: &TableAntiPattern) -> String {
    let advice = finding
        .recommendation
        .as_ref()
        .or(finding.impact.as_ref())
        .map(|advice| format!(": {advice}"))
        .unwrap_or_default();
    format!("{} {}{advice}", finding.severity, finding.type_)
}

impl TableBrief {
    /// The table as plain text, for a prompt.
    pub fn text(&self) -> String {
        let mut text = format!("{} {}", if self.is_view { "View" } else { "Table" }, self.name);
        text.extend(self.comment.iter().map(|comment| format!(": {comment}")));
        for (name, definition) in &self.columns {
            let _ = write!(text, "\n  {name} {definition}");
            text.extend(self.values.get(name).map(|values| format!(" [{}]", values.join(", "))));
            text.extend(self.comments.get(name).map(|comment| format!(" -- {comment}")));
        }
        for (label, lines) in [("Note", &self.notes), ("Rule", &self.rules), ("Anti-pattern", &self.anti_patterns)] {
            text.extend(lines.iter().map(|line| format!("\n  {label}: {line}")));
        }
        text
    }
}

impl Briefing {
    /// `reply` with this briefing's fields, in place of any of the same name.
    pub(crate) fn added_to(&self, reply: &Document<Object>) -> Result<Document<Object>> {
        reply.fields()?.set_all(&Document::of(self)?.fields()?).finish()
    }

    /// The tables, joins and rules as plain text, for a prompt.
    pub fn text(&self) -> String {
        let joins = self.joins.iter().map(|join| format!("Join: {}", join.on));
        let rules = self.rules.iter().map(|rule| format!("Rule: {rule}"));
        self.tables.iter().map(TableBrief::text).chain(joins).chain(rules).collect::<Vec<_>>().join("\n")
    }
}
