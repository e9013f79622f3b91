//! Checks index advice against the schema, and writes its DDL with the schema and quotes that it needs.

mod definition;
mod objection;

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

pub(crate) use definition::Definition;
pub use objection::{Objection, Withheld};

use crate::Dialect;
use crate::advice::tuning::proposal;
use crate::catalog::{Catalog, Index, Table, TableKind};
use crate::text::same_ignoring_case;

const SYSTEM_SCHEMAS: [&str; 5] = ["pg_catalog", "information_schema", "mysql", "performance_schema", "sys"];

/// An index that someone advises, in names that may lack their schema or their letter case.
#[derive(Clone, Copy, Debug)]
pub struct Proposal<'a> {
    /// The table's schema, if known.
    pub schema: Option<&'a str>,
    /// The table.
    pub table: &'a str,
    /// The key columns, in order.
    pub columns: &'a [&'a str],
}

/// Advice that fits the schema.
#[derive(Clone, Debug)]
pub struct Vetted<'a> {
    /// The table that it is about.
    pub table: &'a Table,
    /// The index's name.
    pub index: String,
    /// Its key columns, as the schema spells them.
    pub columns: Vec<String>,
    /// The DDL, which runs as it is.
    pub statement: String,
}

/// Judges advice about one database.
#[derive(Debug)]
pub struct Vetter<'a> {
    catalog: &'a Catalog,
    by_lower_name: HashMap<String, Vec<&'a Table>>,
    /// Each schema's names of tables and indexes, in lower case.
    taken: OnceLock<HashSet<(&'a str, String)>>,
}

impl<'a> Vetter<'a> {
    /// A judge of advice about `catalog`.
    pub fn new(catalog: &'a Catalog) -> Self {
        let mut by_lower_name = HashMap::<_, Vec<_>>::new();
        for table in catalog.tables.iter().filter(|table| !SYSTEM_SCHEMAS.contains(&table.schema.as_str())) {
            by_lower_name.entry(table.name.to_lowercase()).or_default().push(table);
        }
        Self { catalog, by_lower_name, taken: OnceLock::new() }
    }

    /// Vets advice to create an index.
    pub fn creation(&self, proposal: Proposal) -> Result<Vetted<'a>, Objection> {
        let spelled = |table: &Table| -> Option<Vec<String>> {
            let names = proposal.columns.iter().map(|name| Some(table.column(name)?.name.clone()));
            names.collect::<Option<Vec<_>>>().filter(|names| !names.is_empty())
        };
        let (table, columns) = self.pick(proposal.schema, proposal.table, spelled, Objection::NoSuchColumn)?;
        if !matches!(table.kind, TableKind::Table | TableKind::MaterializedView) {
            return Err(Objection::View);
        }
        for index in table.indexes.iter().filter(|index| index.predicate.is_none() && !index.invalid) {
            let finds_one_row = index.unique && !index.columns.is_empty() && columns.starts_with(&index.columns);
            if finds_one_row || index.columns.starts_with(&columns) {
                return Err(Objection::AlreadyServed);
            }
        }
        self.new_index(table, columns).ok_or(Objection::NoSuchColumn)
    }

    /// An index on `columns` of `table`, under a name that is free.
    pub(crate) fn new_index(&self, table: &'a Table, columns: Vec<String>) -> Option<Vetted<'a>> {
        let taken = self.taken.get_or_init(|| {
            let names = |table: &'a Table| table.names().map(|name| (&*table.schema, name.to_ascii_lowercase()));
            self.catalog.tables.iter().flat_map(names).collect()
        });
        let made = proposal::Proposal::of_columns(table, &columns)?;
        let index = made.name_unless(|name| taken.contains(&(&table.schema, name.to_owned())));
        let statement = proposal::script(&made.builds_as(&index, self.catalog.dialect, true));
        Some(Vetted { table, index, columns, statement })
    }

    /// Vets advice to drop the index called `index`.
    pub fn removal(&self, schema: Option<&str>, table: &str, index: &str) -> Result<Vetted<'a>, Objection> {
        let named = |table: &'a Table| table.indexes.iter().find(|candidate| candidate.name == index);
        let (table, index) = self.pick(schema, table, named, Objection::NoSuchIndex)?;
        if index.primary || index.unique || index.constraint || self.foreign_key_needs(table, index) {
            return Err(Objection::DropsKey);
        }
        let dialect = self.catalog.dialect;
        let name = proposal::qualified(dialect, &table.schema, &index.name);
        let statement = match dialect {
            // It is run in another client, whose current database may differ.
            Dialect::MySql => {
                let [database, table, index] =
                    [&table.schema, &table.name, &index.name].map(|name| dialect.identifier(name));
                format!("ALTER TABLE {database}.{table} DROP INDEX {index};")
            }
            Dialect::Postgres if !proposal::is_partitioned(table) => {
                format!("DROP INDEX CONCURRENTLY {name};")
            }
            _ => format!("DROP INDEX {name};"),
        };
        Ok(Vetted { table, index: index.name.clone(), columns: index.columns.clone(), statement })
    }

    /// The one table called `name` in which `part` finds what the advice needs.
    fn pick<T>(
        &self,
        schema: Option<&str>,
        name: &str,
        part: impl Fn(&'a Table) -> Option<T>,
        lacking: Objection,
    ) -> Result<(&'a Table, T), Objection> {
        let named = self.by_lower_name.get(&name.to_lowercase()).into_iter().flatten().copied();
        let in_schema = |table: &&Table| schema.is_none_or(|schema| same_ignoring_case(&table.schema, schema));
        let mut named = named.filter(in_schema).peekable();
        named.peek().ok_or(Objection::NoSuchTable)?;
        let mut fitting: Vec<_> = named.filter_map(|table| Some((table, part(table)?))).collect();
        if fitting.len() > 1 {
            // A bare name means what it would mean in SQL.
            fitting.retain(|(table, _)| table.name == name && (schema.is_some() || self.is_bare(table)));
            return <[_; 1]>::try_from(fitting).map(|[only]| only).map_err(|_| Objection::Ambiguous);
        }
        fitting.pop().ok_or(lacking)
    }

    /// Whether SQL finds `table` without its schema.
    pub fn is_bare(&self, table: &Table) -> bool {
        table.schema == self.catalog.default_schema
    }

    /// MySQL refuses to drop the last index that starts with a foreign key's columns.
    fn foreign_key_needs(&self, table: &Table, index: &Index) -> bool {
        let alone_serves = |columns: &[String]| {
            let mut serving = table.indexes.iter().filter(|other| other.columns.starts_with(columns));
            index.columns.starts_with(columns) && serving.all(|other| other.name == index.name)
        };
        self.catalog.dialect == Dialect::MySql && table.foreign_keys.iter().any(|key| alone_serves(&key.columns))
    }
}

#[cfg(test)]
mod tests;
