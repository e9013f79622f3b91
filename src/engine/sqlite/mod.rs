//! Statements on a SQLite file.

pub(super) mod catalog;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use futures_util::future::BoxFuture;
use rusqlite::hooks::{AuthAction, AuthContext, Authorization};
use rusqlite::types::ValueRef;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::fetch::{Fetch, hex};
use super::link::{Flavour, Job, LOCK_WAIT, Link, Peer, Server, Stopper};
use super::{blocking, lock};
use crate::wire::Cell;
use crate::{Error, ErrorKind, Result, gate};

/// How many of SQLite's instructions run between two looks at the clock.
const STEPS_BETWEEN_CHECKS: i32 = 2000;

struct Sqlite {
    path: PathBuf,
    identity: String,
    reader: Arc<Mutex<Connection>>,
    peer: Peer,
}

pub(super) fn open(path: &Path) -> Result<Box<dyn Link>> {
    let (identity, reader) = (identity(path)?, Arc::new(Mutex::new(connection(path, false)?)));
    // A running statement watches `Fetch::stopping` itself.
    let stopper: Stopper = Arc::new(|_| Box::pin(std::future::pending()));
    let peer = Peer { server: Server::new(Flavour::Sqlite, rusqlite::version()), stopper, has_odd_escapes: false };
    Ok(Box::new(Sqlite { path: path.to_owned(), identity, reader, peer }))
}

/// Differs once another file has taken the path, which an open connection would never notice.
fn identity(path: &Path) -> Result<String> {
    let file = std::fs::metadata(path).map_err(|cause| unusable(path, cause))?;
    #[cfg(unix)]
    let number = std::os::unix::fs::MetadataExt::ino(&file);
    #[cfg(not(unix))]
    let number = 0;
    Ok(format!("{number} {:?}", file.created().ok()))
}

fn connection(path: &Path, writes: bool) -> Result<Connection> {
    let access = if writes { OpenFlags::SQLITE_OPEN_READ_WRITE } else { OpenFlags::SQLITE_OPEN_READ_ONLY };
    let opening = || {
        let mut connection = Connection::open_with_flags(path, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
        connection.busy_timeout(LOCK_WAIT)?;
        connection.pragma_update(None, "query_only", !writes)?;
        // Opening reads nothing, so this is what finds a file that is not a database.
        connection.pragma_query(None, "schema_version", |_| Ok(()))?;
        connection.authorizer(Some(move |context: AuthContext<'_>| authorize(&context.action, writes)))?;
        Ok::<_, rusqlite::Error>(connection)
    };
    opening().map_err(|cause| unusable(path, cause))
}

/// A read-only connection can still attach or write other files, and change its own settings.
fn authorize(action: &AuthAction, writes: bool) -> Authorization {
    let allowed = match action {
        // VACUUM attaches a nameless scratch database.
        AuthAction::Attach { filename } => writes && filename.is_empty(),
        AuthAction::Pragma { pragma_name, pragma_value: Some(_) } => writes || gate::is_reading_pragma(pragma_name),
        AuthAction::Transaction { .. } | AuthAction::Savepoint { .. } => writes,
        AuthAction::Unknown { code, .. } => *code != rusqlite::ffi::SQLITE_ATTACH,
        _ => true,
    };
    if allowed { Authorization::Allow } else { Authorization::Deny }
}

impl Link for Sqlite {
    fn peer(&self) -> &Peer {
        &self.peer
    }

    fn run<'a>(&'a mut self, job: Job<'a>, fetch: &'a mut Fetch) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            if identity(&self.path)? != self.identity {
                return Err(
                    Error::new(ErrorKind::Unreachable, "The database file was replaced.").with_hint("Try again.")
                );
            }
            let (path, reader, sql) = (self.path.clone(), self.reader.clone(), job.sql.to_owned());
            let (writes, deadline, mut moved) = (job.mode.writes(), Instant::now() + job.limit, std::mem::take(fetch));
            // This holds only if the thread never reports back.
            fetch.at_risk = writes;
            let ran;
            (*fetch, ran) = blocking(move || {
                let ran = match writes {
                    true => {
                        connection(&path, true).and_then(|mut writer| execute(&mut writer, &sql, deadline, &mut moved))
                    }
                    false => execute(&mut lock(&reader), &sql, deadline, &mut moved),
                };
                Ok((moved, ran))
            })
            .await?;
            ran
        })
    }

    fn release(&mut self) -> BoxFuture<'_, bool> {
        Box::pin(async { true })
    }
}

fn execute(connection: &mut Connection, sql: &str, deadline: Instant, fetch: &mut Fetch) -> Result<()> {
    fetch.start()?;
    let stopping = fetch.stopping.clone();
    let stop = move || stopping.is_cancelled() || Instant::now() >= deadline;
    let mut running = || {
        connection.progress_handler(STEPS_BETWEEN_CHECKS, Some(stop.clone()))?;
        let mut statement = connection.prepare(sql)?;
        fetch.columns = statement.column_names().map(str::to_owned).collect();
        fetch.types = statement.columns().map(|column| column.decl_type().unwrap_or_default().into()).collect();
        let (reads, mut numbers) = (statement.readonly(), vec![String::new(); fetch.columns.len()]);
        let mut rows = statement.query([])?;
        while let Some(row) = rows.next()? {
            let value = |at: usize| row.get_ref(at).unwrap_or(ValueRef::Null);
            // An expression has no declared type, so it takes that of its first value.
            for (at, name) in
                fetch.types.iter_mut().enumerate().filter(|(at, name)| name.is_empty() && value(*at) != ValueRef::Null)
            {
                *name = value(at).data_type().to_string().to_ascii_uppercase();
            }
            if !fetch.push(numbers.iter_mut().enumerate().map(|(at, digits)| cell(value(at), digits))) && reads {
                break;
            }
        }
        fetch.types.iter_mut().filter(|name| name.is_empty()).for_each(|name| name.push_str("NULL"));
        fetch.affected = connection.changes();
        fetch.at_risk = !reads && fetch.failure.is_some();
        Ok(())
    };
    running().map_err(|cause| failure(cause, sql))
}

/// Bytes are written as the shell writes them in its quote mode.
fn cell<'a>(value: ValueRef<'a>, digits: &'a mut String) -> Cell<'a> {
    let quoted = |bytes| format!("X'{}'", hex(bytes)).into();
    *digits = match value {
        ValueRef::Null => return Cell::Null,
        ValueRef::Text(bytes) => return Cell::Text(str::from_utf8(bytes).map_or_else(|_| quoted(bytes), Into::into)),
        ValueRef::Blob(bytes) => return Cell::Text(quoted(bytes)),
        ValueRef::Real(real) if real.is_infinite() => {
            return Cell::Text(if real > 0.0 { "Inf" } else { "-Inf" }.into());
        }
        ValueRef::Real(real) => real_digits(real),
        ValueRef::Integer(integer) => integer.to_string(),
    };
    Cell::Number(digits)
}

/// The shortest digits that read back as `real`, with an exponent in SQLite's form: `1.0e+20`.
fn real_digits(real: f64) -> String {
    let shortest = format!("{real:?}");
    let Some((mantissa, exponent)) = shortest.split_once('e') else { return shortest };
    let point = if mantissa.contains('.') { "" } else { ".0" };
    format!("{mantissa}{point}e{:+03}", exponent.parse::<i32>().unwrap_or_default())
}

fn failure(cause: rusqlite::Error, sql: &str) -> Error {
    let (said, message, position) = match cause {
        rusqlite::Error::SqlInputError { error, msg, offset, .. } => {
            let before = usize::try_from(offset).ok().and_then(|offset| sql.get(..offset));
            (Some(error.code), msg, before.map(|before| before.chars().count() + 1))
        }
        other => (other.sqlite_error_code(), other.to_string(), None),
    };
    let code = match said {
        Some(ErrorCode::ReadOnly) => "SQLITE_READONLY",
        Some(ErrorCode::AuthorizationForStatementDenied) => "SQLITE_AUTH",
        Some(ErrorCode::ConstraintViolation) => "SQLITE_CONSTRAINT",
        Some(ErrorCode::DatabaseBusy) => "SQLITE_BUSY",
        Some(ErrorCode::DatabaseCorrupt) => "SQLITE_CORRUPT",
        Some(ErrorCode::DiskFull) => "SQLITE_FULL",
        Some(ErrorCode::TypeMismatch) => "SQLITE_MISMATCH",
        Some(ErrorCode::TooBig) => "SQLITE_TOOBIG",
        _ => "SQLITE_ERROR",
    };
    Error::new(ErrorKind::Database, message).with_code(code).with_position(position)
}

fn unusable(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::file("open", path, cause).with_hint("Give the path of a SQLite file that exists, or a database's URL.")
}
