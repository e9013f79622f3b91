//! Guesses at joins to keys of several columns.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::keys::{Family, KeyName, column_prefix};
use super::naming::MOST_FOR_A_COLUMN;
use super::{Clue, Guess, Link, within};
use crate::catalog::{Catalog, Table};

/// The tables with a key of several columns.
pub(super) struct Composites<'a> {
    catalog: &'a Catalog,
    /// By the last column of the key.
    by_last: HashMap<String, Vec<usize>>,
}

impl<'a> Composites<'a> {
    pub fn new(catalog: &'a Catalog) -> Self {
        let mut by_last: HashMap<_, Vec<_>> = HashMap::new();
        for (at, table) in catalog.tables.iter().enumerate() {
            if let [_, .., last] = table.primary_key.as_slice() {
                by_last.entry(bare(table, last).to_lowercase()).or_default().push(at);
            }
        }
        Self { catalog, by_last }
    }

    /// The keys of several columns whose every column `from` has too. `near` holds the tables of its schema.
    pub fn guesses(&self, from: usize, declared: &HashSet<&String>, near: &Range<usize>) -> Vec<Guess> {
        let table = &self.catalog.tables[from];
        if self.by_last.is_empty() {
            return Vec::new();
        }
        let names: Vec<_> = table.columns.iter().map(|column| bare(table, &column.name).to_lowercase()).collect();
        let guess = |to: &usize| {
            let target = &self.catalog.tables[*to];
            let place = |key: &String| names.iter().position(|name| name.eq_ignore_ascii_case(bare(target, key)));
            let link = Link {
                from,
                columns: target.primary_key.iter().map(place).collect::<Option<_>>()?,
                to: *to,
                to_columns: super::places(target, &target.primary_key)?,
            };
            let own = || link.columns.iter().map(|column| &table.columns[*column]);
            let is_own_key = table.primary_key.len() == link.columns.len()
                && own().all(|column| table.primary_key.contains(&column.name));
            let mut pairs = own().zip(&link.to_columns).map(|(a, b)| (Family::of(a), Family::of(&target.columns[*b])));
            // Keys such as (tenant_id, id) or (account_id, day) share their names with no reference between them.
            let fits = pairs.all(|pair| matches!(pair, (Some(a), Some(b)) if a.joins(b)))
                && own().all(|column| !KeyName::new(&column.name).about.is_empty());
            let is_new = !own().all(|column| declared.contains(&column.name));
            (fits && is_new && !is_own_key && target.schema == table.schema).then_some(Guess {
                link,
                clue: Clue::Partial,
                preference: 0,
            })
        };
        names
            .iter()
            .filter_map(|name| self.by_last.get(name))
            .flat_map(|all| within(all, near, |table| *table))
            .filter_map(guess)
            .take(MOST_FOR_A_COLUMN)
            .collect()
    }
}

/// A column's name without its table's prefix, to compare it across tables.
fn bare<'a>(table: &Table, column: &'a str) -> &'a str {
    column.split_once('_').filter(|_| column_prefix(table).is_some()).map_or(column, |(_, rest)| rest)
}
