//! Indexes that the database lacks.

use super::mend::Mended;
use super::recommendations::pending;
use super::workload;
use crate::advice::vetting::{Proposal, Vetter, Withheld};
use crate::api::types::{Connection, IndexRecommendation, IndexSuggestion};
use crate::ops::{Report, schema};
use crate::wire::Document;
use crate::{Dialect, Error, ErrorKind, Result, Session};

/// The indexes that would help, each with its DDL.
///
/// A server's own search always fails on PostgreSQL, so the advice that it drew from the workload is added.
pub async fn missing(session: &Session, connection: &Connection) -> Result<Report<Vec<IndexSuggestion>>> {
    let search =
        async { Ok(session.api().get_missing_indexes().connection_id(&connection.id).send().await?.into_inner()) };
    if session.is_embedded() {
        let body = search.await?;
        let notes = match workload::gaps(session, connection).await {
            // With nothing to show, the reason is the answer.
            Err(error) if !body.is_empty() => vec![workload::unseen(error)?],
            gaps => gaps?,
        };
        return Ok(Report { notes, body });
    }
    let can_search = connection.dialect()? != Dialect::Postgres;
    // The search also waits for a model, so it is skipped where it cannot succeed.
    let found = async { if can_search { search.await } else { Document::of(&Vec::new()) } };
    let (found, mut advised, catalog) =
        tokio::try_join!(found, pending(session, connection), schema::catalog(session, connection))?;

    let mut withheld = Withheld::default();
    let mut rows = vet_suggestions(&found, &Vetter::new(&catalog), &mut withheld)?;
    advised.retain(|(stored, _)| !stored.drops() && stored.has_evidence());
    for (_, row) in Mended::new(advised, Some(&catalog), usize::MAX)?.rows {
        rows.push(Document::of(&suggestion(row.parse()?))?);
    }
    let limit = match (can_search, rows.is_empty()) {
        (false, true) => {
            let message = "Not checked: the server cannot search PostgreSQL for missing indexes, and has drawn none \
                from slow queries.";
            return Err(Error::new(ErrorKind::Unsupported, message)
                .with_hint("Run `deepsql slow-queries analyze --threshold-ms 1`, then `deepsql indexes refresh`.")
                .with_hint("Or ask the database itself: `deepsql --db URL indexes missing`."));
        }
        (false, false) => "The server cannot search PostgreSQL for missing indexes. These come from its slow queries.",
        (true, _) => "The server looks only at the schema and at saved slow queries, so others may be missing.",
    };
    Ok(Report::new(Document::from_items(rows)?).note(withheld.note("suggestion")).note(Some(limit)))
}

fn suggestion(row: IndexRecommendation) -> IndexSuggestion {
    IndexSuggestion {
        id: Some(row.id),
        connection_id: Some(row.connection_id),
        schema_name: row.schema_name,
        table_name: Some(row.table_name),
        columns: Some(row.column_names.split(',').map(str::to_owned).collect()),
        priority: Some(row.priority),
        reasoning: row.reason,
        suggested_sql: Some(row.create_statement),
        ..IndexSuggestion::default()
    }
}

/// The suggestions that fit the schema, with DDL that runs.
pub(crate) fn vet_suggestions(
    rows: &Document<Vec<IndexSuggestion>>,
    vetter: &Vetter,
    withheld: &mut Withheld,
) -> Result<Vec<Document<IndexSuggestion>>> {
    let mut kept = Vec::new();
    for (view, row) in rows.items()? {
        let columns: Vec<_> = view.columns.iter().flatten().map(String::as_str).collect();
        let table = view.table_name.as_deref().unwrap_or_default();
        match vetter.creation(Proposal { schema: view.schema_name.as_deref(), table, columns: &columns }) {
            Ok(vetted) => kept.push(row.with_field("suggestedSQL", &vetted.statement)?),
            Err(objection) => withheld.add(objection),
        }
    }
    Ok(kept)
}
