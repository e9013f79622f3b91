//! Guesses at undeclared joins from names and types alone.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::composite::Composites;
use super::keys::{Family, KeyName, column_prefix, is_stored};
use super::meanings::{Key, Meaning, Targets, VERY_NAME, handle, readings};
use super::{Clue, Guess, Link};
use crate::advice::knowledge::words::plain_words;
use crate::catalog::{Catalog, Table};

/// Each guess costs a query, so a column gets only its likeliest few.
pub(super) const MOST_FOR_A_COLUMN: usize = 4;

/// The undeclared links that names and types suggest.
pub(crate) fn guesses(catalog: &Catalog) -> Vec<Guess> {
    let (targets, composites) = (Targets::new(catalog), Composites::new(catalog));
    // Where each schema's tables lie. A database with a schema for each tenant has every name thousands of times.
    let mut schemas: HashMap<&str, Range<usize>> = HashMap::new();
    for (at, table) in catalog.tables.iter().enumerate() {
        schemas.entry(&table.schema).or_insert(at..at).end = at + 1;
    }
    // Most columns refer to nothing, and their names repeat from table to table.
    let mut names: HashMap<(Option<String>, &str), Option<KeyName>> = HashMap::new();
    let mut guesses = Vec::new();
    for (from, table) in catalog.tables.iter().enumerate().filter(|(_, table)| is_stored(table)) {
        let declared: HashSet<_> = table.foreign_keys.iter().flat_map(|key| &key.columns).collect();
        let (prefix, near) = (column_prefix(table), &schemas[table.schema.as_str()]);
        for (at, column) in table.columns.iter().enumerate() {
            let read =
                || Some(targets.read(&column.name).without(prefix.as_deref())).filter(|name| targets.may_refer(name));
            if let Some(name) = names.entry((prefix.clone(), &column.name)).or_insert_with(read)
                && let Some(family) = Family::of(column).filter(|_| !declared.contains(&column.name))
            {
                guesses.extend(Source { catalog, targets: &targets, from, column: at, name, family }.guesses(near));
            }
        }
        guesses.extend(composites.guesses(from, &declared, near));
    }
    guesses
}

/// A column that may refer to another.
struct Source<'a> {
    catalog: &'a Catalog,
    targets: &'a Targets,
    from: usize,
    column: usize,
    name: &'a KeyName,
    family: Family,
}

impl Source<'_> {
    /// The guesses by the surest reading that has any. `near` holds the tables of the column's own schema.
    fn guesses(&self, near: &Range<usize>) -> Vec<Guess> {
        let Self { catalog, targets, from, column, name, family } = *self;
        let table = &catalog.tables[from];
        // `followers` and `tracks` are counts.
        let written = &table.columns[column].name;
        if name.marker.is_none()
            && family != Family::Text
            && written.ends_with(['s', 'S'])
            && name.about.last().is_some_and(|word| !word.ends_with('s'))
        {
            return Vec::new();
        }
        // In a key of several columns, the one that has its table's whole name numbers that table's rows.
        if table.primary_key.len() > 1
            && table.primary_key.contains(written)
            && handle(&name.about) == handle(&targets.words[from])
        {
            return Vec::new();
        }
        let is_key = targets.keys[from].iter().any(|key| key.column == column);
        let is_primary = targets.keys[from].first().is_some_and(|key| key.column == column);
        let in_schema = |guess: &Guess| catalog.tables[guess.link.to].schema == table.schema;
        for reading in readings(name) {
            let among = |tables: &Range<usize>| {
                let meanings = targets.meanings(from, name, reading, tables);
                // A key that is named for its own table refers to nothing, unless another table has a better claim.
                let own = meanings.iter().filter(|(to, ..)| is_key && *to == from).map(|meaning| meaning.2).max();
                let claims = meanings.into_iter().filter(|(_, _, preference)| own.is_none_or(|own| *preference > own));
                let mut guesses: Vec<_> = claims.filter_map(|meaning| self.guess(meaning)).collect();
                if guesses.iter().any(|guess| guess.clue != Clue::Named) && (is_primary || is_polymorphic(table, name))
                {
                    guesses.retain(|guess| guess.clue == Clue::Named);
                }
                (guesses, own)
            };
            let (mut guesses, mut own) = among(near);
            if guesses.iter().any(in_schema) {
                guesses.retain(in_schema);
            } else {
                // No other schema has a better claim to a key that bears its table's very name.
                if own != Some(VERY_NAME) && near.len() < catalog.tables.len() {
                    (guesses, own) = among(&(0..catalog.tables.len()));
                }
                guesses.retain(|guess| name.marker.is_some() || guess.clue == Clue::Role);
            }
            guesses.sort_by_key(|guess| Reverse((guess.clue, guess.preference)));
            let best = guesses.first().map(|guess| guess.clue);
            let mut seen = HashSet::new();
            guesses.retain(|guess| Some(guess.clue) == best && seen.insert(guess.link.to));
            guesses.truncate(MOST_FOR_A_COLUMN);
            if !guesses.is_empty() || own.is_some() {
                return guesses;
            }
        }
        Vec::new()
    }

    fn guess(&self, (to, clue, preference): Meaning) -> Option<Guess> {
        let Self { catalog, targets, from, column, name, family } = *self;
        let keys = targets.keys[to].iter().filter(|key| key.family.joins(family));
        let alike = keys
            .clone()
            .find(|key| key.name.marker == name.marker && (name.marker.is_some() || key.name.about == name.about));
        // Of several unique columns, rows are referred to by a code sooner than by a name.
        let is_primary = |key: &Key| targets.keys[to].first().is_some_and(|first| first.column == key.column);
        let key = alike.or_else(|| keys.min_by_key(|key| !is_primary(key) && key.name.marker.is_none()))?;
        // `tracks.track_number` describes its own row, and `comments.comment_id` may refer to another.
        let is_own_name = to == from
            && name.about.last() == targets.words[from].last()
            && (name.about.len() == 1 || clue == Clue::Named);
        let may_be_parent = name.marker.as_deref() == Some("id")
            && clue == Clue::Named
            && catalog.tables[from].columns[column].nullable;
        let is_own_label = if is_own_name {
            !may_be_parent
        } else {
            to == from && clue != Clue::Role && !name.identifies() && alike.is_none()
        };
        if is_own_label || (to == from && key.column == column) {
            return None;
        }
        let clue = match () {
            () if is_own_name => Clue::Faint,
            () if clue == Clue::Role || name.identifies() || alike.is_some() => clue,
            () if family == Family::Integer || family == Family::Any => Clue::Faint,
            () => Clue::Values,
        };
        // Between equals, `loan_events.state_id` means the states that have `loan` in their name too.
        let is_kin =
            targets.words[to].iter().any(|word| !name.about.contains(word) && targets.words[from].contains(word));
        let preference = preference.saturating_mul(2) | u8::from(is_kin && clue != Clue::Role);
        Some(Guess { link: Link::single(from, column, to, key.column), clue, preference })
    }
}

/// Whether another column says which table each value refers to, as `owner_type` does for `owner_id`.
fn is_polymorphic(table: &Table, name: &KeyName) -> bool {
    let typed = table.columns.iter().filter(|column| column.name.to_ascii_lowercase().ends_with("type"));
    typed
        .map(|column| plain_words(&column.name))
        .any(|words| words.split_last().is_some_and(|(_, about)| about == name.about))
}
