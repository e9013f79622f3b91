//! How much each index is used.

use crate::advice::vetting::{Definition, Objection, Vetter, Withheld};
use crate::api::types::{Connection, IndexUsage, UnusedIndex};
use crate::catalog::Catalog;
use crate::ops::{Report, connections, schema};
use crate::wire::Document;
use crate::{Dialect, Error, ErrorKind, Result, Session};

/// The indexes that no query has used, largest first. One that backs a key is never listed.
pub async fn unused(session: &Session, connection: &Connection) -> Result<Report<Vec<UnusedIndex>>> {
    let (rows, catalog) =
        tokio::try_join!(unused_rows(session, connection), schema::to_vet_against(session, connection))?;
    let Some(catalog) = catalog else { return Ok(Report::new(rows)) };
    if rows.is_empty() {
        require_reachable(session, connection).await?;
    }
    vet_unused(&rows, &catalog)
}

pub(super) async fn unused_rows(session: &Session, connection: &Connection) -> Result<Document<Vec<UnusedIndex>>> {
    Ok(session.api().get_unused_indexes().connection_id(&connection.id).send().await?.into_inner())
}

pub(super) fn vet_unused(rows: &Document<Vec<UnusedIndex>>, catalog: &Catalog) -> Result<Report<Vec<UnusedIndex>>> {
    let vetter = Vetter::new(catalog);
    let (mut kept, mut withheld, mut unchecked) = (Vec::new(), Withheld::default(), false);
    for (index, row) in rows.items()? {
        match vetter.removal(index.schema_name.as_deref(), &index.table_name, &index.index_name) {
            Ok(vetted) => kept.push(row.with_field("fixSql", &vetted.statement)?),
            Err(Objection::DropsKey) => withheld.add(Objection::DropsKey),
            // The server's schema is cached, and lacks indexes on expressions.
            Err(_) => {
                unchecked = true;
                kept.push(row);
            }
        }
    }
    let caveat = if !kept.is_empty() {
        Some("Use is counted on this database server only, since its statistics were last reset.")
    } else {
        (catalog.dialect == Dialect::MySql)
            .then_some("On MySQL the server also reports no unused index when it cannot read the `sys` schema.")
    };
    Ok(Report::new(Document::from_items(kept)?).note(withheld.note("unused index")).note(caveat).note(
        unchecked
            .then_some("An index without SQL is not in the server's schema. It may back a key, so check it first."),
    ))
}

/// Each index of `table`, with its use and size.
pub async fn usage(session: &Session, connection: &Connection, table: &str) -> Result<Report<Vec<IndexUsage>>> {
    if session.is_embedded() {
        return usage_rows(session, connection, table).await.map(Report::new);
    }
    let catalog = schema::catalog(session, connection).await?;
    let table = catalog.find(table)?;
    let mut rows = usage_rows(session, connection, &table.name).await?.items()?;
    // The route takes no schema, and so mixes in every table of that name.
    rows.retain(|(row, _)| row.index_definition.as_deref().is_none_or(|sql| Definition(sql).is_in(&table.schema)));
    if rows.is_empty() {
        require_reachable(session, connection).await?;
    }
    let caveat = rows.is_empty().then_some("A partitioned table's indexes are counted under each partition.");
    Ok(Report::new(Document::from_items(rows.into_iter().map(|(_, row)| row))?).note(caveat))
}

pub(super) async fn usage_rows(
    session: &Session,
    connection: &Connection,
    table: &str,
) -> Result<Document<Vec<IndexUsage>>> {
    let request = session.api().get_table_index_usage().connection_id(&connection.id).table_name(table);
    Ok(request.send().await?.into_inner())
}

/// The server's audits find nothing when the database is down, which must not pass for a clean result.
pub(super) async fn require_reachable(session: &Session, connection: &Connection) -> Result<()> {
    let explain =
        |error: Error| if error.kind() == ErrorKind::Interrupted { error } else { not_checked(error.message()) };
    connections::ping(session, &connection.id).await.map_err(explain)
}

pub(super) fn not_checked(cause: &str) -> Error {
    Error::new(ErrorKind::Failed, format!("The indexes were not checked: {cause}"))
        .with_hint("Check the database with `deepsql connections test`.")
}
