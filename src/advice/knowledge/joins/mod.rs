//! How tables join: declared keys, and guesses from names and values that a sample then confirms.

mod composite;
mod glued;
mod keys;
mod meanings;
mod naming;
mod roles;
#[cfg(feature = "engine")]
mod sampled;
mod verdict;

#[cfg(feature = "engine")]
pub(super) use keys::unique_columns;
pub(crate) use keys::{Family, looks_like_key};
pub(crate) use naming::guesses;
pub(super) use roles::holds_people;
#[cfg(feature = "engine")]
pub(crate) use sampled::guesses_from_values;
#[cfg(any(test, feature = "engine"))]
pub(crate) use verdict::Overlap;
pub(crate) use verdict::settle;

use std::ops::Range;

use crate::api::types::Relationship;
use crate::catalog::{Catalog, Table};
use crate::text::same_ignoring_case;

/// Below this confidence a join is listed, and not used.
const TRUSTED: u8 = 50;

/// Columns that may refer to others. Tables and columns are given by their places in the catalog.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Link {
    pub from: usize,
    pub columns: Vec<usize>,
    pub to: usize,
    pub to_columns: Vec<usize>,
}

/// Why a link was guessed, from the weakest reason to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Clue {
    /// The name is a table's, and could as well be a number's, such as `rating` or `track_number`.
    Faint,
    /// The values are too distinctive to match by chance.
    Values,
    /// The name is a role that the table's rows can have.
    Role,
    /// The name holds part of the table's.
    Partial,
    /// The name is the table's, or its key's.
    Named,
}

/// A link that is yet to be confirmed.
#[derive(Clone, Debug)]
pub(crate) struct Guess {
    pub link: Link,
    clue: Clue,
    /// Decides between guesses for one column that the values support equally.
    preference: u8,
}

/// A link that is declared, or believed.
#[derive(Clone, Debug)]
pub(crate) struct Join {
    pub link: Link,
    /// From 0 to 100.
    pub confidence: u8,
    /// `None` for a declared key.
    pub reason: Option<String>,
}

/// The part of `list`, which is in the catalog's order, that is about `tables`.
fn within<'a, T>(list: &'a [T], tables: &Range<usize>, table: impl Fn(&T) -> usize) -> &'a [T] {
    let [start, end] = [tables.start, tables.end].map(|edge| list.partition_point(|item| table(item) < edge));
    &list[start..end]
}

impl Link {
    fn single(from: usize, column: usize, to: usize, to_column: usize) -> Self {
        Self { from, columns: vec![column], to, to_columns: vec![to_column] }
    }

    /// The link between the columns with these names, if they all exist.
    pub fn named(catalog: &Catalog, from: usize, columns: &[String], to: usize, to_columns: &[String]) -> Option<Self> {
        let (columns, to_columns) = (places(&catalog.tables[from], columns)?, places(&catalog.tables[to], to_columns)?);
        (!columns.is_empty() && columns.len() == to_columns.len()).then_some(Self { from, columns, to, to_columns })
    }

    /// The condition as SQL. A table that refers to itself is called `parent` on the side referred to.
    pub fn condition(&self, catalog: &Catalog) -> String {
        let (from, to) = (&catalog.tables[self.from], &catalog.tables[self.to]);
        let from_name = catalog.sql_name(from);
        let alias = if same_ignoring_case(&to.name, "parent") { "other" } else { "parent" };
        let to_name = if self.from == self.to { alias.to_owned() } else { catalog.sql_name(to) };
        let name = |table: &Table, column: usize| catalog.dialect.identifier(&table.columns[column].name).into_owned();
        let pairs = self.columns.iter().zip(&self.to_columns);
        let pairs = pairs.map(|(a, b)| format!("{from_name}.{} = {to_name}.{}", name(from, *a), name(to, *b)));
        let condition = pairs.collect::<Vec<_>>().join(" AND ");
        if self.from == self.to { format!("{condition} /* {from_name} AS {alias} */") } else { condition }
    }
}

fn places(table: &Table, names: &[String]) -> Option<Vec<usize>> {
    let place = |name: &String| {
        let column = table.column(name)?;
        table.columns.iter().position(|other| other.name == column.name)
    };
    names.iter().map(place).collect()
}

impl Join {
    pub fn is_trusted(&self) -> bool {
        self.confidence >= TRUSTED
    }

    /// The join as the API lists it.
    pub fn to_wire(&self, catalog: &Catalog, connection_id: &str) -> Relationship {
        let (from, to) = (&catalog.tables[self.link.from], &catalog.tables[self.link.to]);
        let names = |table: &Table, columns: &[usize]| -> Vec<_> {
            columns.iter().map(|column| table.columns[*column].name.clone()).collect()
        };
        let (source_columns, target_columns) = (names(from, &self.link.columns), names(to, &self.link.to_columns));
        let (source_table, target_table) = (catalog.label(from), catalog.label(to));
        let is_unique = |key: &[String]| !key.is_empty() && key.iter().all(|column| source_columns.contains(column));
        let mut unique = from.indexes.iter().filter(|index| index.unique && index.predicate.is_none());
        let is_one_to_one = is_unique(&from.primary_key) || unique.any(|index| is_unique(&index.columns));
        Relationship {
            id: format!("{source_table}({})->{target_table}", source_columns.join(",")),
            connection_id: connection_id.to_owned(),
            source_column: source_columns.first().cloned().unwrap_or_default(),
            target_column: target_columns.first().cloned().unwrap_or_default(),
            confidence_score: Some(self.confidence.into()),
            status: if self.reason.is_some() { "INFERRED" } else { "VALIDATED" }.to_owned(),
            is_self_join: Some(self.link.from == self.link.to),
            cardinality: Some(if is_one_to_one { "1:1" } else { "N:1" }.to_owned()),
            reason: Some(self.reason.clone().unwrap_or_else(|| "declared foreign key".to_owned())),
            condition: Some(self.link.condition(catalog)),
            source_table,
            target_table,
            source_columns,
            target_columns,
            ..Relationship::default()
        }
    }
}

#[cfg(test)]
mod tests;
