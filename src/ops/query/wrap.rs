//! Fetches a PostgreSQL read again as text, when the server cannot send one of its values intact.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::send::Call;
use super::{database_error, unreadable};
use crate::api::types::QueryResult;
use crate::gate::Statement;
use crate::ops::account;
use crate::wire::{Cell, Fields, RowsWriter};
use crate::{Dialect, Error, ErrorKind, Result};

/// The error for a reply that an array broke. It stops in the first array's column.
pub(super) fn array_failure(statement: &Statement, broken: &QueryResult) -> Error {
    let rows: Vec<Vec<&RawValue>> = serde_json::from_str(broken.rows.json()).unwrap_or_default();
    let column = rows.last().and_then(|row| broken.columns.get(row.len().checked_sub(1)?));
    failure(statement, "an array", column.map(String::as_str))
}

/// The error for a value that the server cannot send right. `culprit` is its kind, with an article.
pub(super) fn failure(statement: &Statement, culprit: &str, column: Option<&str>) -> Error {
    let ran = if statement.is_read() { "" } else { " The statement ran, so do not send it again." };
    let name = column.map_or("column".into(), |name| statement.dialect().identifier(name));
    let cast = if statement.dialect() == Dialect::Postgres {
        format!("{name}::text")
    } else {
        format!("CAST({name} AS CHAR)")
    };
    Error::new(ErrorKind::BadReply, format!("The server cannot send {culprit} intact.{ran}"))
        .with_hint(format!("Cast each such column to text, as in `{cast}`."))
}

/// The result as text, or `otherwise` where the statement cannot be wrapped.
pub(super) async fn fetch_again(call: &Call<'_>, otherwise: Error) -> Result<QueryResult> {
    let statement = call.statement;
    let can_wrap = statement.dialect() == Dialect::Postgres && statement.is_plain_select();
    // Only an admin has no data policy, so only an admin's statement is rewritten.
    if !can_wrap || !account::current_user(call.session).await?.view()?.is_admin() {
        return Err(otherwise);
    }
    // The record has each value as psql prints it. The JSON has the names, and tells numbers from text.
    let sql = format!("SELECT (q.*)::text, row_to_json(q.*)::text FROM (\n{}\n) AS q", statement.text());
    let reply = call.send(&sql).await.map_err(|error| database_error(error, |_| None))?;
    let wrapped = reply.result.filter(|_| reply.success == Some(true)).ok_or_else(unreadable)?;
    let (mut columns, mut rows) = (Vec::new(), RowsWriter::default());
    for row in wrapped.rows.iter() {
        let row = row?;
        let [Cell::Text(record), Cell::Text(json)] = row.as_slice() else { return Err(unreadable()) };
        let members: Fields<()> = serde_json::from_str(json).map_err(|_| unreadable())?;
        let fields = fields(record).filter(|fields| fields.len() == members.iter().len()).ok_or_else(unreadable)?;
        rows.push(fields.iter().zip(members.iter()).map(|(field, (_, json))| match (field, json.get()) {
            (None, _) => Cell::Null,
            (Some(text), truth @ ("true" | "false")) if text != truth => Cell::Bool(truth == "true"),
            (Some(text), json) if text == json => Cell::number_or_text(text),
            (Some(text), _) => Cell::Text(Cow::Borrowed(text)),
        }))?;
        columns = members.iter().map(|(name, _)| name.to_owned()).collect();
    }
    Ok(QueryResult { columns, rows: rows.finish()?, ..wrapped })
}

/// The fields of a record such as `(1,"a ""b""",)`. One with no characters at all is NULL.
fn fields(record: &str) -> Option<Vec<Option<String>>> {
    let mut characters = record.strip_prefix('(')?.strip_suffix(')')?.chars().peekable();
    let (mut fields, mut quoted) = (vec![None::<String>], false);
    while let Some(c) = characters.next() {
        if c == ',' && !quoted {
            fields.push(None);
            continue;
        }
        let field = fields.last_mut()?.get_or_insert_default();
        match c {
            '\\' => field.push(characters.next()?),
            '"' if quoted && characters.next_if_eq(&'"').is_some() => field.push('"'),
            '"' => quoted = !quoted,
            _ => field.push(c),
        }
    }
    Some(fields)
}
