//! Reads the database's own record of the statements that it has run.

use std::collections::HashMap;

use super::explain::PREPARE;
use super::visit::{Visit, optional};
use crate::advice::tuning::workload::{Statement, gather};
use crate::engine::link::Flavour;
use crate::engine::probe::MARK;
use crate::engine::record::Record;
use crate::gate;
use crate::text::counted;
use crate::{Dialect, Error, ErrorKind, Result};

/// MySQL drops comments from a digest, so our own statements are known by the names in them.
const OWN_NAMES: [&str; 5] = ["information_schema", "performance_schema", "mysql", "sys", super::sampling::ALIAS];

/// The statements of one database.
#[derive(Default)]
pub(super) struct Workload {
    /// The most total time first.
    pub statements: Vec<Statement>,
    pub source: &'static str,
    /// What is missing from it, and how to get that.
    pub gap: Option<String>,
}

/// Fails as [`ErrorKind::Unsupported`] where there is no such record, with the way to turn it on.
pub(super) async fn read(visit: &mut Visit<'_>) -> Result<Workload> {
    let mut workload = match visit.dialect {
        Dialect::Postgres => postgres(visit).await?,
        Dialect::MySql => mysql(visit).await?,
        Dialect::Sqlite => {
            return Err(missing(
                "SQLite keeps no statement statistics.",
                "Give the slow statement to `deepsql analyze`.",
            ));
        }
    };
    workload.statements = gather(workload.statements, visit.dialect);
    Ok(workload)
}

/// The inner error says why there is no such record.
pub(super) async fn read_if_kept(visit: &mut Visit<'_>) -> Result<Result<Workload, String>> {
    match read(visit).await {
        Err(error) if error.kind() == ErrorKind::Unsupported => Ok(Err(error.in_full())),
        read => read.map(Ok),
    }
}

fn missing(cause: &str, hint: &str) -> Error {
    Error::new(ErrorKind::Unsupported, cause).with_hint(hint)
}

async fn postgres(visit: &mut Visit<'_>) -> Result<Workload> {
    let off = |cause: &str| {
        missing(
            cause,
            "Add pg_stat_statements to shared_preload_libraries and restart PostgreSQL, unless it is there. \
            Then run `CREATE EXTENSION pg_stat_statements` in this database.",
        )
    };
    let schema = visit.extension("pg_stat_statements").await?;
    let schema = schema.ok_or_else(|| off("This database does not have the extension pg_stat_statements."))?;
    let reset =
        optional(visit.value(&format!("SELECT stats_reset::text FROM {schema}.pg_stat_statements_info")).await)?;
    // Read through JSON, since each version of the extension has other columns.
    let time = |name| format!("coalesce(j->>'{name}_exec_time', j->>'{name}_time')::float8 AS {name}_ms");
    let sql = format!(
        "SELECT coalesce(query, '') AS sql, calls, rows, j->>'stats_since' AS since, {}
         FROM (SELECT *, to_jsonb(s) - 'query' AS j FROM {schema}.pg_stat_statements s
               WHERE dbid = (SELECT oid FROM pg_database WHERE datname = current_database())) s
         WHERE coalesce((j->>'toplevel')::bool, true)",
        ["total", "min", "max"].map(time).join(", ")
    );
    let rows = visit.rows(&sql).await.map_err(|error| match error.code() {
        Some("55000") => off("PostgreSQL has not loaded pg_stat_statements."),
        Some("42501") => missing(
            "This role may not read pg_stat_statements.",
            "Grant it SELECT on that view, and pg_read_all_stats.",
        ),
        _ => error,
    })?;
    let hidden = rows.iter().filter(|row| row.text("sql") == "<insufficient privilege>").count();
    // Planning a statement can give our text to the entry that the application's runs of it are counted under.
    let is_own = |sql: &str| sql.contains(MARK) && !sql.starts_with(PREPARE);
    let statements = rows.iter().filter(|row| !is_own(row.text("sql"))).map(statement);
    let statements =
        statements.map(|it| Statement { since: it.since.or_else(|| reset.clone().flatten()), ..it }).collect();
    let gap = (hidden > 0).then(|| {
        format!("{} of other roles, hidden from this one. Grant it pg_read_all_stats.", counted(hidden, "statement"))
    });
    Ok(Workload { statements, source: "pg_stat_statements", gap })
}

async fn mysql(visit: &mut Visit<'_>) -> Result<Workload> {
    const DIGESTS: &str = "performance_schema.events_statements_summary_by_digest";

    require_performance_schema(visit).await?;
    let sql = format!(
        "SELECT (SELECT COUNT(*) FROM performance_schema.setup_consumers WHERE NAME = 'statements_digest' AND ENABLED = 'YES') AS digests,
                (SELECT COUNT(*) FROM {DIGESTS} WHERE DIGEST IS NULL) AS lost"
    );
    let Some(state) = visit.rows(&sql).await.map_err(denied)?.pop().filter(|state| state.flag("digests")) else {
        let enable =
            "Run `UPDATE performance_schema.setup_consumers SET ENABLED = 'YES' WHERE NAME = 'statements_digest'`.";
        return Err(missing("performance_schema is not collecting statements.", enable));
    };
    let sql = |sample| {
        format!(
            "SELECT DIGEST_TEXT AS `sql`, {sample} AS sample, COUNT_STAR AS calls, SUM_TIMER_WAIT / 1e9 AS total_ms,
                    MIN_TIMER_WAIT / 1e9 AS min_ms, MAX_TIMER_WAIT / 1e9 AS max_ms, SUM_ROWS_EXAMINED AS examined,
                    SUM_ROWS_SENT + SUM_ROWS_AFFECTED AS `rows`, CAST(FIRST_SEEN AS CHAR) AS since
             FROM {DIGESTS} WHERE SCHEMA_NAME = DATABASE() AND DIGEST_TEXT IS NOT NULL AND COUNT_STAR > SUM_ERRORS"
        )
    };
    let has_samples = visit.flavour().await? == Flavour::MySql && visit.database.server().await?.version >= (8, 0, 3);
    let rows = visit.rows(&sql(if has_samples { "QUERY_SAMPLE_TEXT" } else { "NULL" })).await.map_err(denied)?;
    let mut statements: Vec<_> = rows.iter().filter(|row| !is_own(row.text("sql"))).map(statement).collect();
    // A digest puts a name that is also a keyword in capitals, and a table's name is case-sensitive.
    let tables = visit.rows("SELECT TABLE_NAME FROM information_schema.TABLES WHERE TABLE_SCHEMA = DATABASE()").await?;
    let spellings: HashMap<_, _> = tables.iter().map(|row| (row.text(0).to_ascii_uppercase(), row.text(0))).collect();
    for statement in &mut statements {
        let words = statement.sql.split(' ').map(|word| spellings.get(word).copied().unwrap_or(word));
        statement.sql = words.collect::<Vec<_>>().join(" ");
    }
    let gap = "statements that did not fit in performance_schema. Raise performance_schema_digests_size.";
    Ok(Workload { statements, source: "performance_schema", gap: state.flag("lost").then(|| gap.to_owned()) })
}

fn statement(row: &Record) -> Statement {
    let (sql, ms) = (row.text("sql"), |name: &str| row.float(name).unwrap_or_default());
    Statement {
        fingerprint: String::new(),
        sql: sql.replace(MARK, ""),
        // MySQL marks a text that it has cut with dots, which also stand for the rest of a list.
        truncated: sql.len() > 900 && sql.trim_end().ends_with("..."),
        sample: row.filled("sample").filter(|sample| !sample.ends_with("...")),
        calls: row.int("calls").unwrap_or_default(),
        total_ms: ms("total_ms"),
        min_ms: ms("min_ms"),
        max_ms: ms("max_ms"),
        rows: row.int("rows").unwrap_or_default(),
        examined: row.int("examined"),
        since: row.filled("since"),
    }
}

fn is_own(digest: &str) -> bool {
    let tokens: Vec<_> = gate::tokens(digest, Dialect::MySql).collect();
    let named = |name: &str| OWN_NAMES.iter().any(|own| own.eq_ignore_ascii_case(name));
    // Drivers ask for variables and the like, which reads no table.
    let reads_nothing =
        tokens.first().is_some_and(|verb| verb.is("SELECT")) && !tokens.iter().any(|token| token.is("FROM"));
    tokens.iter().filter_map(|token| token.name()).any(|name| named(&name))
        || (reads_nothing
            && ["@", "SCHEMA", "VERSION", "CONNECTION_ID", "USER"].iter().any(|word| digest.contains(word)))
}

pub(super) async fn require_performance_schema(visit: &mut Visit<'_>) -> Result<()> {
    match visit.value("SELECT @@performance_schema").await?.as_deref() {
        Some("1" | "ON") => Ok(()),
        _ => Err(missing(
            "performance_schema is off.",
            "Set performance_schema=ON in the server's configuration, and restart it.",
        )),
    }
}

/// MySQL's codes for a missing right, as the way to get it.
pub(super) fn denied(error: Error) -> Error {
    if matches!(error.code(), Some("1044" | "1142" | "1143")) {
        missing("This user may not read performance_schema.", "Run `GRANT SELECT ON performance_schema.* TO` the user.")
    } else {
        error
    }
}
