//! Trying or building a recommended index. A server runs its own stored statement, so that is checked first.

use std::str::FromStr;

use super::mend::Stored;
use super::recommendations::{evidence, find};
use crate::advice::vetting::{Vetted, Vetter};
use crate::api::types::{Connection, IndexApplication, IndexEvidence, IndexRecommendation};
use crate::ops::{Confirmation, Outcome, Report, schema};
use crate::{Dialect, Error, ErrorKind, Result, Session, gate};

/// How many of a recommendation's statements the server measures.
const MEASURED_STATEMENTS: usize = 3;

/// How far an apply goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Asks the planner what the index would save, and changes nothing.
    #[default]
    DryRun,
    /// Builds the index.
    Apply,
    /// Builds the index, and runs its evidence before and after.
    ApplyAndMeasure,
}

impl Mode {
    pub(crate) fn as_str(self) -> &'static str {
        match self {
            Self::DryRun => "DRY_RUN",
            Self::Apply => "APPLY",
            Self::ApplyAndMeasure => "APPLY_AND_MEASURE",
        }
    }
}

impl FromStr for Mode {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let all = [Self::DryRun, Self::Apply, Self::ApplyAndMeasure];
        let named = all.into_iter().find(|mode| mode.as_str().eq_ignore_ascii_case(&text.replace('-', "_")));
        named.ok_or_else(|| Error::usage(format!("`{text}` is not a mode: use dry-run, apply or apply-and-measure.")))
    }
}

/// How to apply. The default is a dry run.
#[derive(Clone, Copy, Debug, Default)]
pub struct ApplyOptions {
    /// How far to go.
    pub mode: Mode,
    /// Whether a person has agreed to change the database.
    pub confirmed: bool,
    /// Builds without `CONCURRENTLY`, which blocks writes to the table meanwhile.
    pub blocking: bool,
}

/// Tries or builds the index of the recommendation `id`. Without `connection`, every connection is searched for it.
///
/// An apply that did nothing is an error. DROP advice is never run.
pub async fn apply(
    session: &Session,
    connection: Option<&Connection>,
    id: &str,
    options: ApplyOptions,
) -> Result<Outcome<Report<IndexApplication>>> {
    let (connection, (stored, row)) = find(session, connection, id).await?;
    let row: IndexRecommendation = row.parse()?;
    let ddl = match schema::to_vet_against(session, &connection).await? {
        None if stored.drops() => return Err(never_drops(&row.create_statement)),
        None => row.create_statement.clone(),
        Some(catalog) => {
            check_server(session, &connection, &row, &stored, &Vetter::new(&catalog), options.mode).await?
        }
    };
    let writes = options.mode != Mode::DryRun;
    if writes && !options.confirmed {
        return Ok(Outcome::NeedsConfirmation(confirmation(&connection, &ddl, options)));
    }

    let request = session.api().apply_index_recommendation().recommendation_id(&row.id).mode(options.mode.as_str());
    let reply = request.confirm(writes).concurrent(!options.blocking).send().await?.into_inner();
    let result = reply.view()?;
    if result.status != "OK" {
        return Err(failure(session, &connection, &result, &ddl));
    }
    let unmeasured = result.after_cost.is_none() && result.after_wall_time_ms.is_none();
    Ok(Outcome::Done(
        Report::new(reply)
            .note(unmeasured.then_some("The gain was not measured. Compare the query's plans with `deepsql analyze`.")),
    ))
}

/// The vetted DDL, provided that the server can do the job and would run nothing else that writes.
async fn check_server(
    session: &Session,
    connection: &Connection,
    row: &IndexRecommendation,
    stored: &Stored,
    vetter: &Vetter<'_>,
    mode: Mode,
) -> Result<String> {
    if row.status == "APPLIED" {
        return Err(Error::new(ErrorKind::Failed, "That recommendation is already applied, so nothing was done.")
            .with_hint("`deepsql indexes usage TABLE` shows whether its index is used."));
    }
    let vetted = stored.vet(vetter).map_err(|objection| {
        Error::new(ErrorKind::Blocked, format!("That advice {objection}, so nothing was done."))
            .with_hint(format!("Turn it down with `deepsql indexes dismiss {}`.", row.id))
    })?;
    let ddl = &vetted.statement;
    if stored.drops() {
        return Err(never_drops(ddl));
    }
    if !connection.can_manage_content {
        return Err(Error::new(ErrorKind::Denied, "Even a dry run needs write access to the connection.")
            .with_hint(format!("Ask a workspace admin for it, or to run:\n{ddl}")));
    }
    let dialect = connection.dialect()?;
    let limit = |limit: &str| {
        Error::new(ErrorKind::Unsupported, format!("{limit}, so nothing was done.")).with_hint(by_hand(connection, ddl))
    };
    if !vetter.is_bare(vetted.table) || !stored_statement_is_right(row, &vetted, dialect) {
        return Err(limit("The server's own statement lacks the schema, quotes or letter case that this table needs"));
    }
    if mode == Mode::DryRun && dialect != Dialect::Postgres {
        return Err(limit("The server can dry-run an index only on PostgreSQL"));
    }
    let evidence = evidence(session, connection, row).await?;
    let mut measured = evidence.iter().take(MEASURED_STATEMENTS);
    if measured.all(|statement| literal_sql(statement).is_none()) {
        return Err(limit("The server needs a sample query with literal values, and shows none for this index"));
    }
    for sql in evidence.iter().filter_map(literal_sql) {
        // Every mode has the statement planned, and only measuring runs it.
        if gate::classify(sql, dialect).map_or(true, |kind| mode == Mode::ApplyAndMeasure && !kind.is_read()) {
            let message = "The server would run a sample query that is not a single read, so nothing was done.";
            return Err(Error::new(ErrorKind::Blocked, message).with_hint(by_hand(connection, ddl)));
        }
    }
    Ok(vetted.statement)
}

/// The server's own test of whether it can plan a statement.
fn literal_sql(evidence: &IndexEvidence) -> Option<&str> {
    evidence.example_sql.as_deref().filter(|sql| !sql.trim().is_empty() && !sql.contains("$1") && !sql.contains('?'))
}

/// Whether the stored statement, whose names are never quoted, builds the vetted index and does nothing else.
fn stored_statement_is_right(row: &IndexRecommendation, vetted: &Vetted, dialect: Dialect) -> bool {
    let is_plain = |name: &str| name.chars().all(|c| c.is_alphanumeric() || c == '_');
    let columns: Vec<_> = row.column_names.split(',').map(str::trim).collect();
    let means_the_same = match dialect {
        Dialect::Postgres => {
            let mut names = columns.iter().zip(&vetted.columns);
            row.table_name.to_lowercase() == vetted.table.name && names.all(|(bare, name)| bare.to_lowercase() == *name)
        }
        _ => row.table_name == vetted.table.name,
    };
    let squeezed = |sql: &str| sql.trim_end_matches(';').replace(' ', "");
    let expected = format!("CREATE INDEX {} ON {} ({})", row.index_name, row.table_name, row.column_names);
    means_the_same
        && [row.index_name.as_str(), &row.table_name].into_iter().chain(columns).all(is_plain)
        && squeezed(&row.create_statement) == squeezed(&expected)
}

fn confirmation(connection: &Connection, ddl: &str, options: ApplyOptions) -> Confirmation {
    let shown = if options.blocking { ddl.replace(" INDEX CONCURRENTLY ", " INDEX ") } else { ddl.to_owned() };
    let mut warnings = vec![format!("This builds an index on {}:\n{shown}", connection.connection_name)];
    if options.blocking {
        warnings.push("Writes to the table may be blocked until it is built.".to_owned());
    }
    if options.mode == Mode::ApplyAndMeasure {
        warnings.push("Its sample queries run before and after.".to_owned());
    }
    Confirmation { query_type: "CREATE INDEX".to_owned(), warnings }
}

fn failure(session: &Session, connection: &Connection, result: &IndexApplication, ddl: &str) -> Error {
    let said = result.message.as_deref().unwrap_or("no reason was given");
    let error = |cause: &str| Error::new(ErrorKind::Failed, cause).with_code(&result.status);
    let failed = error(&format!("No index was built: {said}"));
    if session.is_embedded() {
        failed
    } else if said.contains("HypoPG") {
        // The server blames HypoPG whatever went wrong.
        error("The dry run failed. The server needs the HypoPG extension for it, and names no other cause.")
            .with_hint("Have an admin run `CREATE EXTENSION hypopg`, or build the index with the mode `apply`.")
    } else if said.contains("already exists") || said.contains("Duplicate key name") {
        failed.with_hint("`deepsql indexes usage TABLE` shows the indexes that exist.")
    } else if said.contains("partitioned table") {
        failed.with_hint("Apply it with --no-concurrent. That blocks writes to the table while the index is built.")
    } else {
        failed.with_hint(by_hand(connection, ddl))
    }
}

fn never_drops(ddl: &str) -> Error {
    Error::new(ErrorKind::Blocked, "Advice to drop an index is printed and never run.")
        .with_hint(format!("If no replica or rare job needs it, run this in your database's own client:\n{ddl}"))
}

/// The command names the connection, since the recommendation may not be from the pinned one.
fn by_hand(connection: &Connection, ddl: &str) -> String {
    let quoted = |word: &str| format!("'{}'", word.replace('\'', r"'\''"));
    let (name, ddl) = (quoted(&connection.connection_name), quoted(ddl));
    format!("An admin can build it with:\ndeepsql query --connection {name} --write {ddl}")
}
