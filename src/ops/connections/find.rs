//! Listing connections, and finding the one that a call means.

use crate::api::types::Connection;
use crate::ops::{Lookup, Named};
use crate::wire::Document;
use crate::{Dialect, Error, ErrorKind, Result, Session};

const CONNECTIONS: Lookup = Lookup { noun: "connection", listing: "connections list" };

/// The connections that the caller can see, newest first. A secret in one would read `(set)`.
pub async fn list(session: &Session) -> Result<Document<Vec<Connection>>> {
    let rows: Option<Vec<_>> = session.api().list_connections().send().await?.parse()?;
    Document::from_items(rows.into_iter().flatten().map(super::fields::masked).collect::<Result<Vec<_>>>()?)
}

/// The connection named by `wanted`; else the session's default; else the only one there is.
///
/// Even an id is looked up: the gate needs the dialect, and many routes take an unknown id for "nothing yet".
pub async fn resolve(session: &Session, wanted: Option<&str>) -> Result<Connection> {
    choose(list(session).await?.view()?, wanted.or(session.default_connection()))
}

/// Like [`resolve`], but gives the connection's row as it is listed.
pub async fn show(session: &Session, wanted: Option<&str>) -> Result<Document<Connection>> {
    let rows = list(session).await?.items()?;
    let chosen = choose(rows.iter().map(|(view, _)| view.clone()).collect(), wanted.or(session.default_connection()))?;
    let row = rows.into_iter().find(|(view, _)| view.id == chosen.id).map(|(_, row)| row);
    row.map_or_else(|| Document::of(&chosen), Ok)
}

/// What to save as the pin for `connection`: its name, or its id where one of `connections` shares the name.
pub fn pin_for<'a>(connection: &'a Connection, connections: &[Connection]) -> &'a str {
    let shared = |other: &Connection| other.id != connection.id && other.connection_name == connection.connection_name;
    if connections.iter().any(shared) { &connection.id } else { &connection.connection_name }
}

/// The one of `connections` that `wanted` names, or the only one.
pub fn choose(connections: Vec<Connection>, wanted: Option<&str>) -> Result<Connection> {
    if let Some(wanted) = wanted {
        // The look-up would quote it, password and all.
        if wanted.contains("://") && !connections.iter().any(|connection| connection.connection_name == wanted) {
            return Err(Error::usage("A connection is named by its name or id, not by a URL.")
                .with_hint("Give a database URL in --db, or save it with `deepsql connections add`."));
        }
        let named = |item: Connection| Named { id: item.id.clone(), names: vec![item.connection_name.clone()], item };
        return CONNECTIONS.find(wanted, connections.into_iter().map(named));
    }
    match <[_; 1]>::try_from(connections) {
        Ok([only]) => Ok(only),
        Err(none) if none.is_empty() => Err(Error::new(ErrorKind::NotFound, "You have no connections yet.")
            .with_hint("Add one with `deepsql connections add`, or ask an admin for access.")),
        Err(several) => {
            let names: Vec<_> = several.iter().take(20).map(|connection| connection.connection_name.as_str()).collect();
            Err(Error::usage(format!("Say which connection to use: {}.", names.join(", ")))
                .with_hint("Name it in the call, or pin one with `deepsql connections use NAME`."))
        }
    }
}

impl Connection {
    /// The SQL that this connection's database speaks.
    pub fn dialect(&self) -> Result<Dialect> {
        Dialect::from_db_type(&self.db_type)
    }
}
