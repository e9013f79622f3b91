//! Problems in a schema and its indexes, each with its evidence and the SQL that fixes it.

use std::cmp::Reverse;
use std::collections::HashMap;

use bytesize::ByteSize;

use super::Severity;
use super::proposal::qualified;
use crate::Dialect;
use crate::advice::vetting::Vetter;
use crate::api::types::{DuplicateIndex, Finding, UnusedIndex};
use crate::catalog::{Catalog, Index, Table, TableKind};
use crate::text::counted;

/// An index is bloated past this multiple of its packed size. Random inserts alone leave about 1.5.
const BLOAT: f64 = 2.0;
const MIN_WASTE_BYTES: i64 = 1024 * 1024;

/// What the database knows of an index beyond the catalog.
#[derive(Clone, Debug, Default)]
pub(crate) struct IndexFacts {
    pub schema: String,
    pub table: String,
    pub name: String,
    pub bytes: Option<i64>,
    /// What it would take if built now.
    pub packed_bytes: Option<i64>,
    /// PostgreSQL's scans, or the rows that MySQL read through it. `None` if use is not counted.
    pub uses: Option<i64>,
    pub entries_read: Option<i64>,
    pub rows_fetched: Option<i64>,
    /// For each key, all that makes it sort differently (direction, collation, class, length), joined by commas.
    pub traits: String,
    /// Whether replication or clustering depends on it.
    pub pinned: bool,
}

/// A counter that numbers rows.
#[derive(Debug)]
pub(crate) struct Sequence {
    pub schema: String,
    /// PostgreSQL's sequence.
    pub name: Option<String>,
    pub table: Option<String>,
    pub column: Option<String>,
    /// The part of its range that is spent.
    pub spent: f64,
    /// How many values are left.
    pub left: f64,
}

/// An index that can be dropped.
pub(crate) struct Spare<'c> {
    pub table: &'c Table,
    pub index: &'c Index,
    /// The one that does its job, if it is redundant.
    pub dominant: Option<&'c Index>,
    pub drop: String,
}

pub(crate) struct Audit<'c> {
    catalog: &'c Catalog,
    vetter: Vetter<'c>,
    facts: HashMap<[&'c str; 3], &'c IndexFacts>,
    /// When use began to be counted.
    since: &'c str,
}

impl<'c> Audit<'c> {
    pub fn new(catalog: &'c Catalog, facts: &'c [IndexFacts], since: &'c str) -> Self {
        let facts = facts.iter().map(|it| ([it.schema.as_str(), &it.table, &it.name], it)).collect();
        Self { catalog, vetter: Vetter::new(catalog), facts, since }
    }

    pub fn facts(&self, table: &'c Table, index: &'c Index) -> Option<&'c IndexFacts> {
        self.facts.get(&[table.schema.as_str(), &table.name, &index.name]).copied()
    }

    fn uses(&self, table: &'c Table, index: &'c Index) -> Option<i64> {
        self.facts(table, index)?.uses
    }

    /// `None` if something depends on the index.
    fn spare(&self, table: &'c Table, index: &'c Index, dominant: Option<&'c Index>) -> Option<Spare<'c>> {
        let free = !index.invalid && !self.facts(table, index)?.pinned;
        let drop = self.vetter.removal(Some(&table.schema), &table.name, &index.name).ok().filter(|_| free)?.statement;
        Some(Spare { table, index, dominant, drop })
    }

    /// Exact and prefix duplicates. The index that each one yields to is never in the list.
    pub fn redundant(&self) -> Vec<Spare<'c>> {
        self.catalog.tables.iter().flat_map(|table| self.redundant_in(table)).collect()
    }

    fn redundant_in(&self, table: &'c Table) -> Vec<Spare<'c>> {
        let mut indexes: Vec<_> = table.indexes.iter().filter(|index| !index.invalid).collect();
        indexes.sort_by_cached_key(|it| {
            let needed = self.spare(table, it, None).is_none();
            (Reverse((it.columns.len(), it.include.len(), needed, self.uses(table, it))), &it.name)
        });
        let (mut kept, mut spares): (Vec<&Index>, _) = (Vec::new(), Vec::new());
        for index in indexes {
            let dominant = kept.iter().find(|wider| self.covers(table, wider, index));
            match dominant.and_then(|dominant| self.spare(table, index, Some(dominant))) {
                Some(spare) => spares.push(spare),
                None => kept.push(index),
            }
        }
        spares
    }

    fn covers(&self, table: &'c Table, wider: &'c Index, index: &'c Index) -> bool {
        let traits = self.facts(table, wider).zip(self.facts(table, index));
        let sorted = index.method.as_ref().is_none_or(|method| method.eq_ignore_ascii_case("btree"));
        (&wider.method, &wider.predicate) == (&index.method, &index.predicate)
            && wider.columns.starts_with(&index.columns)
            && (sorted || wider.columns.len() == index.columns.len())
            && traits.is_some_and(|(wider, own)| format!("{},", wider.traits).starts_with(&format!("{},", own.traits)))
            && index.include.iter().all(|name| wider.include.contains(name) || wider.columns.contains(name))
    }

    /// The indexes that nothing has read, the largest first.
    pub fn unused(&self) -> Vec<Spare<'c>> {
        let mut spares = Vec::new();
        for table in &self.catalog.tables {
            let redundant = self.redundant_in(table);
            for index in table.indexes.iter().filter(|index| self.uses(table, index) == Some(0)) {
                let yields =
                    |spare: &Spare<'c>| spare.dominant == Some(index) && self.uses(table, spare.index) != Some(0);
                let is_redundant = redundant.iter().any(|spare| spare.index == index);
                // A foreign key's index is read only when a parent row goes, and is badly missed then.
                let guards = !is_redundant && table.foreign_keys.iter().any(|key| serves(&index.columns, &key.columns));
                spares.extend(self.spare(table, index, None).filter(|_| !guards && !redundant.iter().any(yields)));
            }
        }
        spares.sort_by_key(|spare| Reverse(self.bytes(spare)));
        spares
    }

    pub fn bytes(&self, spare: &Spare<'c>) -> Option<i64> {
        self.facts(spare.table, spare.index)?.bytes
    }

    pub fn finding(&self, spare: &Spare<'c>) -> Finding {
        let (name, keys) = (&spare.index.name, spare.index.columns.join(", "));
        let size =
            self.bytes(spare).map(|bytes| format!(" It takes {}.", ByteSize(bytes.unsigned_abs()))).unwrap_or_default();
        let altered = if self.catalog.dialect == Dialect::MySql { ", or since its table was altered" } else { "" };
        let (kind, severity, evidence) = match spare.dominant {
            Some(other) if other.columns.len() == spare.index.columns.len() => (
                "DUPLICATE_INDEX",
                DuplicateIndex::SEVERITY,
                format!("{name} ({keys}) has the same keys as {}.", other.name),
            ),
            Some(other) => {
                let evidence = format!("{name} ({keys}) is a prefix of {} ({}).", other.name, other.columns.join(", "));
                ("DUPLICATE_INDEX", DuplicateIndex::SEVERITY, evidence)
            }
            None => (
                "UNUSED_INDEX",
                UnusedIndex::SEVERITY,
                format!("{name} ({keys}) has not been read on this server since {}{altered}.", self.since),
            ),
        };
        Finding {
            index_name: Some(name.clone()),
            ..finding(kind, severity, spare.table, evidence + &size, spare.drop.clone())
        }
    }

    /// All but the unused indexes.
    pub fn findings(&self, sequences: &[Sequence]) -> Vec<Finding> {
        let mut findings: Vec<_> = self.redundant().iter().map(|spare| self.finding(spare)).collect();
        for table in &self.catalog.tables {
            findings.extend(table.indexes.iter().filter_map(|index| self.damage(table, index)));
            findings.extend(self.unindexed_keys(table).chain(self.keyless(table)));
        }
        findings.extend(sequences.iter().filter_map(|sequence| self.running_out(sequence)));
        findings
    }

    fn damage(&self, table: &'c Table, index: &'c Index) -> Option<Finding> {
        let name = &index.name;
        let rebuild = format!("REINDEX INDEX CONCURRENTLY {};", qualified(Dialect::Postgres, &table.schema, name));
        let found = if index.invalid && self.catalog.dialect == Dialect::Postgres {
            let evidence = format!("{name} is left from a build that failed or is still running. No query can use it.");
            finding("INVALID_INDEX", Severity::High, table, evidence, rebuild)
        } else {
            let facts = self.facts(table, index)?;
            let (bytes, packed) = facts.bytes.zip(facts.packed_bytes)?;
            (bytes as f64 > packed as f64 * BLOAT && bytes - packed >= MIN_WASTE_BYTES).then_some(())?;
            let [bytes, packed] = [bytes, packed].map(|size| ByteSize(size.unsigned_abs()));
            let evidence = format!("{name} takes {bytes}, and its entries need about {packed}.");
            finding("BLOATED_INDEX", Severity::Medium, table, evidence, rebuild)
        };
        Some(Finding { index_name: Some(name.clone()), ..found })
    }

    fn unindexed_keys(&self, table: &'c Table) -> impl Iterator<Item = Finding> {
        table.foreign_keys.iter().filter_map(move |key| {
            let usable = table.indexes.iter().filter(|index| !index.invalid).map(|index| &index.columns);
            (!usable.chain([&table.primary_key]).any(|columns| serves(columns, &key.columns))).then_some(())?;
            let fix = self.vetter.new_index(table, key.columns.clone())?.statement;
            let rows = table.rows.map_or_else(|| "the whole table".to_owned(), |rows| counted(rows, "row"));
            let (columns, parent) = (key.columns.join(", "), &key.to_table);
            let evidence = format!("No index starts with ({columns}), so each delete from {parent} reads {rows}.");
            let severity = super::judge::by_rows(table.rows.unwrap_or_default() as f64).min(Severity::Medium);
            Some(finding("UNINDEXED_FOREIGN_KEY", severity, table, evidence, fix))
        })
    }

    fn keyless(&self, table: &Table) -> Option<Finding> {
        let dialect = self.catalog.dialect;
        let required =
            |name: &String| dialect == Dialect::Sqlite || table.column(name).is_some_and(|column| !column.nullable);
        let is_key = |index: &Index| index.unique && index.predicate.is_none() && index.columns.iter().all(required);
        (table.kind == TableKind::Table && table.primary_key.is_empty() && !table.indexes.iter().any(is_key))
            .then_some(())?;
        let name = qualified(dialect, &table.schema, &table.name);
        let id = if table.column("id").is_some() { "row_id" } else { "id" };
        // A partitioned table's key has to hold the columns that it is partitioned by.
        let shared = table
            .partition_key
            .iter()
            .filter_map(|key| Some(format!(", {}", key.split_once('(')?.1.strip_suffix(')')?)));
        let key = format!("ADD PRIMARY KEY ({id}{})", shared.collect::<String>());
        let fix = match dialect {
            Dialect::Postgres => format!("ALTER TABLE {name} ADD COLUMN {id} bigserial, {key};"),
            Dialect::MySql => format!("ALTER TABLE {name} ADD COLUMN {id} bigint NOT NULL AUTO_INCREMENT, {key};"),
            Dialect::Sqlite => {
                let index = dialect.quote(&format!("{}_key", table.name));
                format!(
                    "ALTER TABLE {name} ADD COLUMN {id} integer;\nUPDATE {name} SET {id} = rowid WHERE {id} IS NULL;\nCREATE UNIQUE INDEX {index} ON {name} ({id});"
                )
            }
        };
        let evidence = "It has no primary key, so nothing tells two equal rows apart. Adding one rewrites the table.";
        Some(finding("NO_PRIMARY_KEY", Severity::Medium, table, evidence.to_owned(), fix))
    }

    fn running_out(&self, sequence: &Sequence) -> Option<Finding> {
        let severity = match sequence.spent {
            0.9.. => Severity::Critical,
            0.75.. => Severity::High,
            0.5.. => Severity::Medium,
            _ => return None,
        };
        let dialect = self.catalog.dialect;
        let column = sequence.table.as_ref().zip(sequence.column.as_ref());
        let widen = column.map(|(table, column)| {
            let (table, column) = (qualified(dialect, &sequence.schema, table), dialect.identifier(column));
            match dialect {
                Dialect::MySql => format!("ALTER TABLE {table} MODIFY {column} bigint NOT NULL AUTO_INCREMENT;"),
                _ => format!("ALTER TABLE {table} ALTER COLUMN {column} TYPE bigint;"),
            }
        });
        let extend = sequence.name.as_ref().map(|name| {
            format!("ALTER SEQUENCE {} AS bigint NO MAXVALUE;", qualified(dialect, &sequence.schema, name))
        });
        let counter = sequence.name.as_ref().or(sequence.column.as_ref())?;
        let (percent, left) = ((sequence.spent * 100.0) as u64, counted(sequence.left as u64, "value"));
        Some(Finding {
            type_: "SEQUENCE_NEAR_END".to_owned(),
            severity: severity.to_string(),
            schema_name: Some(sequence.schema.clone()),
            table_name: sequence.table.clone().or(sequence.name.clone()),
            evidence: format!("{counter} has used {percent}% of its range, with {left} left. Inserts fail after that."),
            fix_sql: Some(widen.into_iter().chain(extend).collect::<Vec<_>>().join("\n")),
            ..Finding::default()
        })
    }
}

/// Whether an index on `keys` finds the rows of a foreign key on `columns`.
fn serves(keys: &[String], columns: &[String]) -> bool {
    let leading = keys.get(..columns.len()).is_some_and(|leading| columns.iter().all(|name| leading.contains(name)));
    leading || (!keys.is_empty() && columns.starts_with(keys))
}

fn finding(kind: &str, severity: Severity, table: &Table, evidence: String, fix: String) -> Finding {
    Finding {
        type_: kind.to_owned(),
        severity: severity.to_string(),
        schema_name: Some(table.schema.clone()),
        table_name: Some(table.name.clone()),
        evidence,
        fix_sql: Some(fix),
        ..Finding::default()
    }
}
