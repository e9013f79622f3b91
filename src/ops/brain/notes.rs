//! Notes on tables and columns, and suggestions for new ones.

use serde::Serialize;

use super::{Gaps, check_may_change, not_blank};
use crate::advice::knowledge::{Places, with_line};
use crate::api::types::{Connection, Note, NoteRequest, NoteSuggestion, NoteSuggestions};
use crate::catalog::{Catalog, Table};
use crate::ops::{Lookup, Named, range, schema};
use crate::text::{closest, same_ignoring_case};
use crate::wire::Document;
use crate::{Error, ErrorKind, Result, Session};

const NOTES: Lookup = Lookup { noun: "note", listing: "brain notes" };
const DEFAULT_SUGGESTIONS: u32 = 10;
const MOST_SUGGESTIONS: u32 = 1000;

/// A table, or one of its columns, as a person names it.
#[derive(Clone, Copy, Debug)]
pub struct Subject<'a> {
    /// The table.
    pub table: &'a str,
    /// The column.
    pub column: Option<&'a str>,
}

impl Subject<'_> {
    /// The table, and the column's true name.
    pub(crate) fn find<'c>(&self, catalog: &'c Catalog) -> Result<(&'c Table, Option<String>)> {
        let table = catalog.find(self.table)?;
        let Some(wanted) = self.column else { return Ok((table, None)) };
        if let Some(column) = table.column(wanted).or_else(|| table.column(wanted.trim_matches(['"', '`']))) {
            return Ok((table, Some(column.name.clone())));
        }
        let label = catalog.label(table);
        let hint = match closest(wanted, table.columns.iter().map(|column| column.name.as_str())) {
            Some(near) => format!("Did you mean `{near}`?"),
            None => "The schema lists its columns.".to_owned(),
        };
        Err(Error::new(ErrorKind::NotFound, format!("`{label}` has no column `{wanted}`.")).with_hint(hint))
    }
}

/// A note as it now stands.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Remembered {
    /// The note.
    #[serde(flatten)]
    pub note: Note,
    /// What it said before, if it existed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previous_text: Option<String>,
}

pub(crate) async fn all_notes(session: &Session, connection: &Connection) -> Result<Document<Vec<Note>>> {
    Ok(session.api().list_brain_notes().connection_id(&connection.id).send().await?.into_inner())
}

/// The notes, last changed first: all of them, or those on one table or on columns of one name.
pub async fn notes(
    session: &Session,
    connection: &Connection,
    table: Option<&str>,
    column: Option<&str>,
) -> Result<Document<Vec<Note>>> {
    let is_on_column = |note: &Note| {
        column.is_none_or(|wanted| note.column_name.as_ref().is_some_and(|name| same_ignoring_case(name, wanted)))
    };
    let Some(wanted) = table else { return all_notes(session, connection).await?.filtered(is_on_column) };
    let (notes, catalog) = tokio::join!(all_notes(session, connection), schema::catalog(session, connection));
    let notes = notes?;
    let is_named = |note: &Note| same_ignoring_case(&note.table_name, wanted);
    let place = catalog.and_then(|catalog| {
        let (table, _) = Subject { table: wanted, column }.find(&catalog)?;
        let places = Places::new(&catalog);
        Ok((places.find(&catalog.label(table)), places))
    });
    match place {
        Ok((place, places)) => notes.filtered(|note| places.find(&note.table_name) == place && is_on_column(note)),
        // A note outlives its table, and needs no schema to be read.
        Err(_) if notes.view()?.iter().any(|note| is_named(note) && is_on_column(note)) => {
            notes.filtered(|note| is_named(note) && is_on_column(note))
        }
        Err(error) => Err(error),
    }
}

/// Saves `text` on `subject`, which must exist.
///
/// A subject has one note. Further text is added to it as a new line, unless `replace` is set.
pub async fn remember(
    session: &Session,
    connection: &Connection,
    subject: Subject<'_>,
    text: &str,
    replace: bool,
) -> Result<Remembered> {
    let text = not_blank(text, "note")?;
    check_may_change(connection)?;
    let (catalog, notes) = tokio::try_join!(schema::catalog(session, connection), all_notes(session, connection))?;
    let (table, column) = subject.find(&catalog)?;
    let is_by_a_person = |note: &Note| note.source.as_deref().is_none_or(|source| source == "USER");
    let earlier = on_subject(notes.view()?, &catalog, table, column.as_deref()).into_iter().find(is_by_a_person);
    let previous_text = earlier.as_ref().map(|note| note.note_text.clone());
    // The engine adds the line itself, in one step, so that two writers cannot lose each other's.
    let earlier = earlier.filter(|_| replace || !session.is_embedded());
    let note_text = with_line(earlier.as_ref().filter(|_| !replace).map(|note| note.note_text.as_str()), text);
    let request = NoteRequest {
        connection_id: connection.id.clone(),
        scope_type: if column.is_some() { "COLUMN" } else { "TABLE" }.to_owned(),
        table_name: earlier.as_ref().map_or_else(|| catalog.label(table), |note| note.table_name.clone()),
        column_name: column,
        note_text,
        created_by: None,
    };
    let note = match earlier {
        Some(note) if note.note_text == request.note_text => note,
        Some(note) => session.api().update_brain_note().note_id(&note.id).body(request).send().await?.view()?,
        None => session.api().save_brain_note().body(request).send().await?.view()?,
    };
    Ok(Remembered { note, previous_text })
}

/// Those of `notes` that are on this very table or column, however they spell it.
fn on_subject(mut notes: Vec<Note>, catalog: &Catalog, table: &Table, column: Option<&str>) -> Vec<Note> {
    let places = Places::new(catalog);
    let place = places.find(&catalog.label(table));
    notes.retain(|note| {
        let its_column = note.column_name.as_deref().unwrap_or_default();
        places.find(&note.table_name) == place && same_ignoring_case(its_column, column.unwrap_or_default())
    });
    notes
}

/// Removes the note with this id, or on this `table` or `table.column`, and returns it.
pub async fn forget(session: &Session, connection: &Connection, wanted: &str) -> Result<Note> {
    check_may_change(connection)?;
    let notes = all_notes(session, connection).await?.view()?;
    let named = |name: String, note: Note| Named { id: note.id.clone(), names: vec![name], item: note };
    let note = match NOTES.find(wanted, notes.iter().map(|note| named(note.subject(), note.clone()))) {
        // The note may spell its table with or without the schema.
        Err(missing) if missing.kind() == ErrorKind::NotFound => {
            let Ok(catalog) = schema::catalog(session, connection).await else { return Err(missing) };
            let readings = [Some((wanted, None)), wanted.rsplit_once('.').map(|(table, column)| (table, Some(column)))];
            let subject =
                readings.into_iter().flatten().find_map(|(table, column)| Some((catalog.find(table).ok()?, column)));
            let found = subject.map(|(table, column)| on_subject(notes, &catalog, table, column));
            let found = found.filter(|found| !found.is_empty()).ok_or(missing)?;
            NOTES.find(wanted, found.into_iter().map(|note| named(wanted.to_owned(), note)))?
        }
        found => found?,
    };
    session.api().delete_brain_note().note_id(&note.id).send().await?;
    Ok(note)
}

/// At most `limit` (10 unless given) tables and columns that deserve a note, the most deserving first.
pub async fn recommendations(
    session: &Session,
    connection: &Connection,
    limit: Option<u32>,
) -> Result<Recommendations> {
    let limit = range::bounded("limit", limit, DEFAULT_SUGGESTIONS, 1..=MOST_SUGGESTIONS)?;
    // A server also suggests the catalog tables that its own statements read, so some are spare.
    let asked = if session.is_embedded() { limit } else { limit + 50 };
    let request = session.api().list_brain_recommendations().connection_id(&connection.id).limit(i64::from(asked));
    let (reply, catalog) = tokio::join!(request.send(), schema::to_vet_against(session, connection));
    let reply: Document<NoteSuggestions> = reply?.into_inner();
    let mut gaps = Gaps::default();
    let places =
        gaps.allow("The suggestions are not vetted. The schema", catalog)?.flatten().map(|it| Places::new(&it));
    let exists = |found: &NoteSuggestion| {
        places.as_ref().zip(found.table_name.as_ref()).is_none_or(|(places, table)| places.knows(table))
    };
    let found = reply.field::<Vec<NoteSuggestion>>("suggestions")?.items()?;
    if !session.is_embedded() && found.is_empty() {
        gaps.0.push(
            "A server has suggestions only once `deepsql connections init` has classified the tables.".to_owned(),
        );
    }
    let kept = found.into_iter().filter(|(found, _)| exists(found));
    Ok(Recommendations {
        suggestions: Document::from_items(kept.map(|(_, found)| found).take(limit as usize))?,
        warnings: gaps.0,
    })
}

/// The tables and columns that deserve a note.
#[derive(Clone, Debug, Serialize)]
pub struct Recommendations {
    /// What could not be read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    /// The most deserving first.
    pub suggestions: Document<Vec<NoteSuggestion>>,
}

impl Note {
    /// What it is on: `table`, or `table.column`.
    pub fn subject(&self) -> String {
        self.column_name
            .as_ref()
            .map_or_else(|| self.table_name.clone(), |column| format!("{}.{column}", self.table_name))
    }
}
