//! Indexes that another one makes redundant.

use std::collections::HashSet;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::audit::{require_reachable, unused_rows, usage_rows};
use crate::advice::vetting::{Definition, Objection, Vetter, Withheld};
use crate::api::types::{Connection, DuplicateIndex, IndexUsage, UnusedIndex};
use crate::catalog::{Catalog, Table};
use crate::ops::{Report, schema};
use crate::wire::Document;
use crate::{Dialect, Result, Session};

const REQUESTS_AT_ONCE: usize = 4;

/// Each redundant index, with the one that does its job and the SQL that drops it.
pub async fn duplicates(session: &Session, connection: &Connection) -> Result<Report<Vec<DuplicateIndex>>> {
    let rows =
        async { Ok(session.api().get_duplicate_indexes().connection_id(&connection.id).send().await?.into_inner()) };
    let (rows, catalog) = tokio::try_join!(rows, schema::to_vet_against(session, connection))?;
    let Some(catalog) = catalog else { return Ok(Report::new(rows)) };
    let unused = if rows.is_empty() {
        require_reachable(session, connection).await?;
        Document::from_items([])?
    } else {
        unused_rows(session, connection).await?
    };
    vet_duplicates(session, connection, &rows, &unused, &catalog).await
}

pub(super) async fn vet_duplicates(
    session: &Session,
    connection: &Connection,
    rows: &Document<Vec<DuplicateIndex>>,
    unused: &Document<Vec<UnusedIndex>>,
    catalog: &Catalog,
) -> Result<Report<Vec<DuplicateIndex>>> {
    let mut rows = rows.items()?;
    if catalog.dialect == Dialect::Postgres {
        for pair in prefix_pairs(session, connection, catalog).await? {
            let row = Document::of(&pair)?;
            rows.push((pair, row));
        }
    }
    let vetter = Vetter::new(catalog);
    let unused = unused.items()?;
    let unused: HashSet<_> =
        unused.iter().map(|(row, _)| (row.schema_name.as_deref(), row.index_name.as_str())).collect();
    let (mut kept, mut withheld) = (Vec::new(), Withheld::default());
    for (pair, row) in &rows {
        let schema = pair.schema_name.as_deref();
        let removal = |index: &str| vetter.removal(schema, &pair.table_name, index).map(|vetted| vetted.statement);
        let [redundant, dominant] = match (&pair.index1_name, &pair.index2_name) {
            (Some(first), Some(second)) => {
                let definition = |sql| Definition(Option::as_deref(sql).unwrap_or_default());
                if !definition(&pair.index1_definition).is_like(definition(&pair.index2_definition)) {
                    withheld.add(Objection::NotAlike);
                    continue;
                }
                // One order for all pairs, which agrees with the list of unused indexes, so that one copy stays.
                let mut names = [second.as_str(), first];
                names.sort_by_key(|name| (removal(name).is_err(), !unused.contains(&(schema, *name))));
                names
            }
            _ => {
                [&pair.redundant_index_name, &pair.dominant_index_name].map(|name| name.as_deref().unwrap_or_default())
            }
        };
        let fix = match removal(redundant) {
            Err(Objection::DropsKey) => {
                withheld.add(Objection::DropsKey);
                continue;
            }
            fix => fix.ok(),
        };
        let fields = row.fields()?.set("redundantIndexName", &redundant)?.set("dominantIndexName", &dominant)?;
        kept.push(fields.set("dropStatement", &fix)?.set("fixSql", &fix)?.finish()?);
    }
    Ok(Report::new(Document::from_items(kept)?).note(withheld.note("pair")))
}

/// On PostgreSQL the server finds only equal column lists. The schema suggests prefixes, and definitions prove them.
async fn prefix_pairs(session: &Session, connection: &Connection, catalog: &Catalog) -> Result<Vec<DuplicateIndex>> {
    let mut requests = Vec::new();
    for table in catalog.tables.iter().filter(|table| may_hold_prefix(table)) {
        requests.push(async move {
            let indexes = usage_rows(session, connection, &table.name).await?.view()?;
            Ok(indexes.iter().filter_map(|index| prefix_pair(table, index, &indexes)).collect::<Vec<_>>())
        });
    }
    stream::iter(requests).buffered(REQUESTS_AT_ONCE).try_concat().await
}

fn may_hold_prefix(table: &Table) -> bool {
    let extended = |keys: &[String]| {
        table.indexes.iter().any(|wider| wider.columns.len() > keys.len() && wider.columns.starts_with(keys))
    };
    table.indexes.iter().any(|index| !index.unique && extended(&index.columns))
}

fn prefix_pair(table: &Table, index: &IndexUsage, indexes: &[IndexUsage]) -> Option<DuplicateIndex> {
    let narrow = Definition(index.index_definition.as_deref().filter(|_| !index.is_unique)?);
    let covers =
        |other: &&IndexUsage| other.index_definition.as_deref().is_some_and(|sql| narrow.is_prefix_of(Definition(sql)));
    let wider = indexes.iter().filter(|_| narrow.is_in(&table.schema)).find(covers)?;
    let columns = |name: &str| Some(table.indexes.iter().find(|index| index.name == name)?.columns.join(","));
    Some(DuplicateIndex {
        schema_name: Some(table.schema.clone()),
        table_name: table.name.clone(),
        redundant_index_name: Some(index.index_name.clone()),
        redundant_index_columns: columns(&index.index_name),
        dominant_index_name: Some(wider.index_name.clone()),
        dominant_index_columns: columns(&wider.index_name),
        ..DuplicateIndex::default()
    })
}
